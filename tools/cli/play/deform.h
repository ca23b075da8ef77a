/* What `skin` and `bench` on a mesh share. */
#ifndef CLI_DEFORM_H
#define CLI_DEFORM_H

#include "cli/commands.h"

/* --pose, --influences and --method. */
extern const cli_option cli_deform_options[];

/* Gives the PLAY modes to the input's skeleton and mesh, whichever it has. */
void cli_deform_prepare(const cli_input *input);

/* An entity of the input's mesh with those options, and no state enabled yet. */
osn_entity *cli_deform_create(const cli_input *input);

typedef struct cli_vertex {
    osn_vec3 position, normal;
} cli_vertex;

/* The vertices of all targets. */
size_t cli_deform_count(const osn_entity *entity);

/* Updates the entity and writes them, target after target. Normals that it lacks are left alone. */
bool cli_deform(osn_entity *entity, cli_vertex *vertices, osn_error *error);

#endif
