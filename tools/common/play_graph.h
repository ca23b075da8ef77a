/* The PLAY options for a graph: --graph, its --time, and --set. */
#ifndef CLI_PLAY_GRAPH_H
#define CLI_PLAY_GRAPH_H

#include "common/arguments/options.h"

#include <ossein/graph.h>

/* For the table of play.c. */
cli_setter cli_set_graph, cli_set_graph_time, cli_add_graph_value;

/* NULL without --graph. */
const char *cli_graph_path(void);

/* Reads the file again, and gives its contents to those that play it. */
bool cli_graph_reload(void);

typedef struct cli_graph {
    osn_graph_player *player;
    double time; /* tells which --set is due */
} cli_graph;

/* Gives the instance a player, if there is a graph, and plays that to its --time. */
bool cli_graph_start(osn_instance *instance);

/* Call it before destroying an instance that may have been started. Accepts NULL. */
void cli_graph_stop(osn_instance *instance);

/* NULL unless it was started on a graph. */
cli_graph *cli_graph_of(const osn_instance *instance);

/* Goes back to time 0 and the first values. */
void cli_graph_rewind(cli_graph *playing);

/* Plays on in frames, as a game would, with each --set at its time. */
void cli_graph_advance(cli_graph *playing, double seconds);

/* Warns of each --set that comes more than `seconds` after the graph's --time. */
void cli_graph_warn_of_late_values(double seconds);

/* The nodes that have weight. End with free. */
osn_graph_activity *cli_graph_activity(const cli_graph *playing, size_t *count);

#endif
