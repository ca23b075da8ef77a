/* Builds a graph in code. Each call is one statement of a graph file, and docs/graphs.md says what
 * they mean. A name must be added before it is used. Parameters, masks and nodes each have their
 * own names. The node "none" is always there, and plays nothing. A call that fails adds nothing. */
#ifndef OSSEIN_GRAPH_BUILDER_H
#define OSSEIN_GRAPH_BUILDER_H

#include <ossein/graph.h>

OSN_BEGIN_DECLS

typedef struct osn_graph_builder osn_graph_builder;

/* `name` becomes the graph's, for messages; it may be NULL. */
OSN_API osn_graph_builder *osn_graph_builder_create(const char *name, const osn_options *options,
                                                    osn_error *error);
OSN_API void osn_graph_builder_destroy(osn_graph_builder *builder);

OSN_API bool osn_graph_builder_add_parameter(osn_graph_builder *builder,
                                             const osn_graph_parameter *parameter,
                                             osn_error *error);

/* Gives a bone and all below it a weight from 0 to 1. A new mask has 0 for every other bone. */
OSN_API bool osn_graph_builder_add_to_mask(osn_graph_builder *builder, const char *mask,
                                           const char *bone, float weight, osn_error *error);

typedef enum osn_graph_curve {
    OSN_GRAPH_LINEAR,
    OSN_GRAPH_SMOOTH,   /* slow at both ends */
    OSN_GRAPH_EASE_IN,  /* slow at the start */
    OSN_GRAPH_EASE_OUT, /* slow at the end */
    OSN_GRAPH_INERTIAL  /* cuts, and lets the difference in position and velocity die away */
} osn_graph_curve;

typedef enum osn_graph_playback {
    OSN_GRAPH_LOOP,
    OSN_GRAPH_ONCE, /* and stays at its end */
    OSN_GRAPH_STILL /* stays at `time` */
} osn_graph_playback;

/* A constant times a parameter. */
typedef struct osn_graph_factor {
    float constant;        /* 0 means 1 */
    const char *parameter; /* or NULL */
} osn_graph_factor;

/* Each kind reads its own fields. Times are in seconds. */
typedef struct osn_graph_node {
    const char *name;
    osn_graph_node_kind kind;

    /* A clip. */
    const char *clip; /* by default the node's name */
    osn_graph_playback playback;
    osn_graph_factor speed;
    float time;    /* a loop's sync mark, by default the clip's own; or where a still clip stays */
    int sync;      /* its group, by default its blend space or else the clip's own group */
    bool unsynced; /* it keeps its own time, even in a blend space */

    /* A blend space or an aim offset: the parameters of its axes. The second may be NULL. */
    const char *x, *y;

    /* A layer, an additive node, an aim offset (whose input is its points) or a one-shot. */
    const char *base, *input;
    const char *mask; /* or NULL */
    osn_graph_factor weight;

    /* An additive node adds the difference from this clip node's first pose, or for NULL from the
     * bind pose. */
    const char *reference;

    /* A one-shot: the parameter that fires it, and one that fades it out early or NULL. */
    const char *trigger, *cancel;
    float fade_in, fade_out;
    osn_graph_curve curve;
    uint64_t reserved[6];
} osn_graph_node;

OSN_API bool osn_graph_builder_add_node(osn_graph_builder *builder, const osn_graph_node *node,
                                        osn_error *error);

/* Both add to the last node: a blend space or an aim offset for a point, otherwise a
 * machine, which starts in its first state. Each use of a node plays a copy of its own. */
OSN_API bool osn_graph_builder_add_point(osn_graph_builder *builder, const char *node, float x,
                                         float y, osn_error *error);
OSN_API bool osn_graph_builder_add_state(osn_graph_builder *builder, const char *node,
                                         osn_error *error);

/* Which transitions may be taken while this one fades. */
typedef enum osn_graph_interruption {
    OSN_GRAPH_BY_ANY,
    OSN_GRAPH_BY_EARLIER, /* those that were added before it */
    OSN_GRAPH_BY_NONE
} osn_graph_interruption;

typedef struct osn_graph_transition {
    const char *from; /* NULL for any state */
    const char *to;
    const char *when; /* such as "speed > 0.1 and not crouched"; NULL for always */
    float exit;       /* waits for this share of the state's clip, up to 1; 0 does not wait */
    float fade;       /* seconds, or 0 to cut */
    osn_graph_curve curve;
    osn_graph_interruption interruption;
    bool ahead;  /* the fade ends at the exit, where otherwise it starts */
    bool resume; /* the state goes on from where it was left */
    uint64_t reserved[4];
} osn_graph_transition;

/* Adds to the last machine. Of the transitions that are open, the first that was added is taken. */
OSN_API bool osn_graph_builder_add_transition(osn_graph_builder *builder,
                                              const osn_graph_transition *transition,
                                              osn_error *error);

/* An event that this graph fires for a clip, beside the clip's own. */
OSN_API bool osn_graph_builder_add_event(osn_graph_builder *builder, const char *clip, float time,
                                         const char *name, osn_error *error);

/* As osn_controller_set_root_motion, for every player of the graph. */
OSN_API bool osn_graph_builder_set_root_motion(osn_graph_builder *builder,
                                               const osn_root_motion_options *options,
                                               osn_error *error);

/* Makes the graph whose pose is the node `output`. On success the builder is left empty. */
OSN_API osn_graph *osn_graph_builder_finish(osn_graph_builder *builder, const char *output,
                                            osn_error *error);

OSN_END_DECLS
#endif
