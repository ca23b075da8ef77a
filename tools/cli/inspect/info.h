/* The parts of `info`, each as text and as members of an open JSON object. */
#ifndef CLI_INFO_H
#define CLI_INFO_H

#include "cli/commands.h"

void cli_info_skeleton(const osn_skeleton *skeleton);
void cli_info_skeleton_json(cli_json *json, const osn_skeleton *skeleton);

void cli_info_mesh(const osn_mesh *mesh);
void cli_info_mesh_json(cli_json *json, const osn_mesh *mesh);

/* A row of a table that starts with CLI_INFO_ANIMATION_HEADING, or an element of an array. */
#define CLI_INFO_ANIMATION_HEADING "name|length|tracks|keys|base key frame"
void cli_info_animation(cli_table *table, const osn_animation *animation);
void cli_info_animation_json(cli_json *json, const osn_animation *animation);

/* Prints "TITLE: COUNT" after an empty line, and starts the table if there will be rows. */
void cli_info_section(cli_table *table, const char *title, size_t count, const char *heading);

#endif
