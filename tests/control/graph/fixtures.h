/* A graph that plays on the chain of control/fixtures.h. */
#ifndef TEST_CONTROL_GRAPH_FIXTURES_H
#define TEST_CONTROL_GRAPH_FIXTURES_H

#include "control/fixtures.h"

typedef struct character {
    osn_instance *instance;
    osn_graph_player *player;
    osn_transform place; /* where root motion has taken it */
    char heard[16384];   /* in the last step: "clip:event@offset " for each */
} character;

extern osn_graph *graph;
extern character lead;

/* A clip, made if need be, in which a bone's offset goes steadily from one value to another. */
void add_track(const char *clip, float length, int bone, osn_transform from, osn_transform to);

/* The same for b0, along x. */
void add_slide(const char *clip, float length, float from, float to);

/* `text` is a graph file without its first line, and is named "g". */
osn_graph *read_graph(const char *text);

/* It plays the clips "c0" and on, with the numbers u and v, the flag f, and the triggers t and
 * late. Without `cuts`, every transition has a fade. */
enum { RANDOM_CLIPS = 5 };
osn_graph *random_graph(test_random *random, const osn_skeleton *skeleton, bool cuts);

/* Makes it the graph, and starts the lead on it. */
void run_graph(const char *text);

/* Takes the instance. */
void start_character(character *who, osn_instance *instance);
void end_character(character *who);

/* Returns what was heard. */
const char *step_character(character *who, float seconds);

/* These are the lead's. */
const char *advance(float seconds);
void set(const char *parameter, float value);
bool in_state(const char *node);
float node_weight(const char *node); /* summed over its uses */
float node_time(const char *node);   /* -1 without weight */
osn_transform local_pose(int bone);
float root_x(void);
float angle_about_z(int bone); /* local, in degrees */

void add_graph_file_tests(TCase *tests);
void add_graph_inertia_tests(TCase *tests);
void add_graph_machine_tests(TCase *tests);
void add_graph_node_tests(TCase *tests);
void add_graph_reload_tests(TCase *tests);
void add_graph_rollback_tests(TCase *tests);

#endif
