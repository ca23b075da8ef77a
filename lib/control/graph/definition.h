/* What a graph is: its statements as they were added, and the tree that they expand to. A node
 * that is used twice is in the tree twice. Nothing here changes once it is finished. */
#ifndef OSN_CONTROL_GRAPH_DEFINITION_H
#define OSN_CONTROL_GRAPH_DEFINITION_H

#include "base/shared.h"
#include "control/graph/blend_space.h"
#include "runtime/clip/clip.h"

#include <ossein/graph_builder.h>

enum {
    OSN_GRAPH_VERSION = 1,
    OSN_GRAPH_MOST_PARAMETERS = 256,
    OSN_GRAPH_MOST_STATES = 256, /* of one machine */
    OSN_GRAPH_MOST_TESTS = 32,   /* of one condition */
    OSN_GRAPH_MOST_ITEMS = 4096, /* of any other list, and nodes of the tree */
    OSN_GRAPH_MOST_DEPTH = 32,
    OSN_GRAPH_MOST_SCRATCH = 32, /* poses in use at once */
    OSN_GRAPH_ABSENT = UINT16_MAX
};

#define OSN_GRAPH_LIST(type)    \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

/* Starts each item that is found by name. The line is 0 for what was built in code. */
typedef struct osn_graph_label {
    const char *name;
    osn_graph_id id;
    uint32_t line;
} osn_graph_label;

typedef struct osn_parameter_def {
    osn_graph_label label;
    osn_graph_parameter info;
} osn_parameter_def;

typedef struct osn_mask_bone_def {
    osn_graph_label bone;
    uint16_t mask;
    float weight;
} osn_mask_bone_def;

typedef struct osn_event_def {
    const char *name;
    uint32_t line;
    uint16_t clip;
    float time;
} osn_event_def;

typedef struct osn_factor_def {
    float constant;
    uint16_t parameter; /* or absent */
} osn_factor_def;

/* A comparison holds when the parameter is on one of the sides that it has a bit for. */
enum { OSN_TEST_BELOW = 1, OSN_TEST_EQUAL = 2, OSN_TEST_ABOVE = 4 };
typedef struct osn_test_def {
    float value;
    uint16_t parameter;
    uint8_t sides;
    bool last; /* of the tests that must hold together; an alternative may follow */
} osn_test_def;

typedef struct osn_transition_def {
    uint16_t from, to; /* among the machine's states; `from` is absent for any */
    uint16_t test_count;
    const osn_test_def *tests;
    float exit, fade;
    osn_graph_curve curve;
    osn_graph_interruption interruption;
    bool ahead, resume;
    bool repeats; /* it may lead to the state that it leaves */
} osn_transition_def;

/* A point or a state. */
typedef struct osn_input_def {
    uint16_t node;
    float x, y;
} osn_input_def;

/* Indices that do not apply are absent. The first node is "none", a clip node without a clip. */
typedef struct osn_node_def {
    osn_graph_label label;
    osn_graph_node_kind kind;
    uint16_t clip, axes[2], base, input, mask, reference;
    uint16_t first_input, input_count, first_transition, transition_count;
    osn_factor_def factor; /* the speed or the weight */
    osn_graph_playback playback;
    float time;
    int sync;
    bool unsynced;
    osn_blend_space space;
} osn_node_def;

/* An aim offset expands to an additive node over a blend space, and a one-shot to a layer over a
 * machine of two states. Both parts point to the one statement. */
typedef enum osn_tree_kind {
    OSN_TREE_NONE,
    OSN_TREE_CLIP,
    OSN_TREE_BLEND,
    OSN_TREE_MACHINE,
    OSN_TREE_LAYER,
    OSN_TREE_ADDITIVE
} osn_tree_kind;

/* The children of a layer or an additive node. The input comes first because the base's share of
 * the root motion depends on it. */
enum { OSN_TREE_INPUT, OSN_TREE_BASE };

typedef struct osn_tree_node {
    const osn_node_def *def;
    const struct osn_tree_node *children;
    uint16_t child_count;
    uint8_t kind;
    bool flat;     /* it is one weighted mean of clips */
    bool has_once; /* some clip in it plays once */
    /* What it holds, numbered depth first. A clip, blend space or machine is the first of its
     * range. */
    uint16_t first_leaf, end_leaf, first_machine, end_machine, blend;
    uint16_t most_playing; /* of its leaves at once */
    uint16_t first_state;  /* a machine's, among the states of all machines */
    uint64_t key;          /* from the names on its path: finds it again after a reload */
} osn_tree_node;

typedef struct osn_tree_leaf {
    const osn_tree_node *node;
    const osn_tree_node *space; /* the outermost blend space that keeps it in phase, or NULL */
    osn_graph_playback playback;
    bool additive; /* it is in the input of an additive node */
    bool relative; /* and that node has a reference */
} osn_tree_leaf;

typedef struct osn_graph_def {
    osn_shared shared;
    osn_env env;
    osn_arena arena;
    const char *name;

    OSN_GRAPH_LIST(osn_parameter_def) parameters;
    OSN_GRAPH_LIST(osn_graph_label) clips, masks;
    OSN_GRAPH_LIST(osn_mask_bone_def) mask_bones;
    OSN_GRAPH_LIST(osn_event_def) events;
    OSN_GRAPH_LIST(osn_node_def) nodes;
    OSN_GRAPH_LIST(osn_input_def) inputs;
    OSN_GRAPH_LIST(osn_transition_def) transitions;
    osn_root_motion_options root_motion;
    uint32_t root_motion_line;

    osn_tree_node *tree; /* the output comes first */
    osn_tree_leaf *leaves;
    const osn_tree_node **machines;
    osn_clip_marks *clip_events; /* for each of `clips` */
    osn_graph_id *parameter_ids;
    uint32_t tree_count, leaf_count, machine_count, blend_count, state_count;
    uint32_t scratch_count; /* poses that an evaluation needs beside its result */
    bool inertial;          /* some transition may inertialise */
    uint64_t hash;          /* of all that a player's state depends on */

    /* The masks made so far, for each layout of bones. The list only grows, and without a lock. */
    _Atomic(struct osn_graph_mask_set *) mask_sets;
} osn_graph_def;

/* A reload swaps the definition. Players hold the one that they run. */
struct osn_graph {
    osn_shared shared;
    osn_env env;
    atomic_flag swapping;
    atomic_uint revision;
    osn_graph_def *def;
};

/* graph.c */
osn_graph_def *osn_graph_def_create(const char *name, const osn_env *env, osn_error *error);
osn_graph *osn_graph_wrap(osn_graph_def *def, osn_error *error); /* takes it on success */
osn_graph_def *osn_graph_take_def(osn_graph *graph, unsigned *revision);
size_t osn_graph_memory(osn_graph *graph);

/* Puts the graph's name, and the line unless it is 0, before the message. Returns false. */
bool osn_graph_blame(const osn_graph_def *def, uint32_t line, osn_error *error);

/* expand.c: checks that every node is whole, and makes the tree. */
bool osn_graph_expand(osn_graph_def *def, uint16_t output, osn_error *error);

/* hash.c. Snapshots store it, so it never changes. Comments, spacing and events play no part. */
uint64_t osn_graph_hash(const osn_graph_def *def, uint16_t output);

/* masks.c: the graph's masks for a rig, which last as long as the definition. They leave out the
 * bones that the rig lacks. Any thread. */
osn_mask *const *osn_graph_masks(osn_graph_def *def, const osn_rig *rig, osn_error *error);
void osn_graph_free_masks(osn_graph_def *def);

#endif
