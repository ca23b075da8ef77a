/* Animation graphs. A graph turns parameters, such as speed or a jump, into a pose: it has clips,
 * blend spaces, layers and state machines. It is an immutable asset that a whole crowd shares, read
 * from text (docs/graphs.md) or made with graph_builder.h. A player runs one on one instance.
 *
 * A player is part of its instance for the thread rules. Setting, advancing and evaluating take no
 * lock, look up no name and allocate nothing, except once after the graph or the clips change. */
#ifndef OSSEIN_GRAPH_H
#define OSSEIN_GRAPH_H

#include <ossein/controller.h>

OSN_BEGIN_DECLS

typedef struct osn_graph osn_graph;

/* `name` starts each message, and may be NULL. Clips and bones are only named here: creating a
 * player finds them, so one graph serves every rig that has those names. */
OSN_API osn_graph *osn_graph_read(const void *data, size_t size, const char *name,
                                  const osn_options *options, osn_error *error);

/* Any thread. Retain returns its argument. */
OSN_API osn_graph *osn_graph_retain(osn_graph *graph);
OSN_API void osn_graph_release(osn_graph *graph);

/* Gives `graph` the contents of `source`, as a manager's reload does. Any thread. Each player takes
 * them at its next advance, and keeps its parameters, states and times by name. One whose instance
 * lacks a clip or a bone that they name warns, and plays on with what it had. */
OSN_API void osn_graph_replace(osn_graph *graph, osn_graph *source);

/* Stands for a parameter's or a node's name in a frame. It depends on the name alone, so it lasts
 * through reloads and serves every graph. Any thread. */
typedef uint32_t osn_graph_id;

/* Hashes the name, so call it once and keep the result. */
OSN_API osn_graph_id osn_graph_id_of(const char *name);

typedef enum osn_graph_parameter_kind {
    OSN_GRAPH_NUMBER,
    OSN_GRAPH_FLAG,   /* 0 or 1 */
    OSN_GRAPH_TRIGGER /* a flag that clears itself */
} osn_graph_parameter_kind;

typedef struct osn_graph_parameter {
    const char *name;
    osn_graph_parameter_kind kind;
    float initial;
    float low, high; /* a number is held within these, unless both are 0 */
    float smoothing; /* the seconds in which a number, from rest, goes half way to what was set */
    float hold;      /* the seconds that a trigger waits to be used; by default one step */
    uint32_t reserved[6];
} osn_graph_parameter;

typedef struct osn_graph_player osn_graph_player;

/* Holds a reference to the graph, and borrows the instance: destroy the player first. It fails if
 * the instance has a controller or a player already, or lacks a clip or a bone that the graph
 * names. The graph then makes the instance's pose, in place of its skeletal states; a mesh's
 * vertex animation still plays from its own. */
OSN_API osn_graph_player *osn_graph_player_create(osn_instance *instance, osn_graph *graph,
                                                  osn_error *error);
OSN_API void osn_graph_player_destroy(osn_graph_player *player);

/* Takes effect with the next advance. Any value but 0 sets a flag or a trigger. False if there is
 * no such parameter, or the value is not finite. */
OSN_API bool osn_graph_player_set(osn_graph_player *player, osn_graph_id parameter, float value);

/* The value that the graph sees, after smoothing; 0 if there is no such parameter. */
OSN_API float osn_graph_player_get(const osn_graph_player *player, osn_graph_id parameter);

/* Parameters in the order of the graph, or NULL past the last. Borrowed until the next advance. */
OSN_API const osn_graph_parameter *osn_graph_player_parameter(const osn_graph_player *player,
                                                              size_t index);

/* Starts again as if the parameters had always been as they were last set: nothing is smoothed or
 * faded. Use it when a character appears. Not from the listener. */
OSN_API void osn_graph_player_restart(osn_graph_player *player);

/* Takes transitions and moves the clips on. osn_instance_advance and a crowd's `seconds` do the
 * same, but cannot say why they failed. Negative seconds play the clips backward, while fades and
 * smoothing still go on. The work has a bound that does not depend on `seconds`. */
OSN_API bool osn_graph_player_advance(osn_graph_player *player, float seconds, osn_error *error);

/* As for a controller. An event's `state` stands in for the clip, to ask its name and length. A
 * clip without weight is silent. The listener may set parameters, which count from the next
 * advance. */
OSN_API void osn_graph_player_set_listener(osn_graph_player *player, osn_clip_event_fn *listener,
                                           void *user);

/* The root motion of the last step, as osn_controller_motion gives it. */
OSN_API osn_transform osn_graph_player_motion(const osn_graph_player *player);

typedef enum osn_graph_node_kind {
    OSN_GRAPH_CLIP,
    OSN_GRAPH_BLEND,    /* a blend space of one or two dimensions */
    OSN_GRAPH_LAYER,    /* one node in place of another, by weight and mask */
    OSN_GRAPH_ADDITIVE, /* one node added to another */
    OSN_GRAPH_AIM,      /* a blend space of poses, added to a node */
    OSN_GRAPH_ONE_SHOT, /* a layer that a trigger plays once */
    OSN_GRAPH_MACHINE   /* a state machine */
} osn_graph_node_kind;

/* A node that plays now. Its strings are borrowed until the next advance. */
typedef struct osn_graph_activity {
    const char *name;
    const char *state; /* a machine's current one, or NULL */
    osn_graph_node_kind kind;
    int depth;    /* the output's is 0 */
    float weight; /* the product of the weights from the output down to it, before masks */
    float time;   /* a clip's, in seconds */
    uint32_t reserved[4];
} osn_graph_activity;

/* Lists the nodes that have weight, each before its inputs. Writes at most `capacity`, and returns
 * how many there are. */
OSN_API size_t osn_graph_player_activity(const osn_graph_player *player, osn_graph_activity *nodes,
                                         size_t capacity);

/* Whether a machine that runs has this node as its current state, or a one-shot is playing it. */
OSN_API bool osn_graph_player_in_state(const osn_graph_player *player, osn_graph_id node);

OSN_END_DECLS
#endif
