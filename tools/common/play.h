/* The PLAY options: which animations play, when, and how. */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "common/arguments/options.h"

#include <ossein/instance.h>

/* A command that plays lists this table and cli_search_options. */
extern const cli_option cli_play_options[];

/* How many times --anim was given. */
size_t cli_play_count(void);

/* Gives an animation --interp, --rotation and --after-last. */
void cli_play_set_modes(osn_animation *animation);

/* The same for all that the skeleton can play. Call it before making instances. */
void cli_play_prepare(osn_skeleton *skeleton);

/* Enables each --anim in order, with its options. `file` is for messages. */
bool cli_play_states(osn_states *states, const char *file);

/* The same for an instance, with masks, --blend, --inherit and --graph. Add the states of a mesh's
 * own animations first. End with cli_graph_stop, even if it fails. */
bool cli_play_instance(osn_instance *instance, const char *file);

#endif
