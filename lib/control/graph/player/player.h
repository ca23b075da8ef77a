/* The inside of a graph player. All that depends on the graph's definition is in its run, which a
 * reload replaces whole. */
#ifndef OSN_CONTROL_GRAPH_PLAYER_H
#define OSN_CONTROL_GRAPH_PLAYER_H

#include "control/graph/definition.h"
#include "control/playback/root_motion.h"
#include "runtime/instance/instance.h"

enum {
    OSN_GRAPH_STACK_LEAVES = 24, /* up to so many clips at once are worked on in the stack */
    OSN_GRAPH_STACK_BLOCKS = 20  /* and so many blocks of scratch poses */
};

typedef struct osn_parameter_state {
    float target;   /* as it was last set; a trigger's is cleared when a step takes it */
    float value;    /* what nodes read */
    float velocity; /* of the smoothing; for a trigger, the seconds that it still waits */
    /* The rest is no part of a snapshot. */
    float tested; /* what conditions read during this step */
    double decay; /* of the smoothing, over `decay_seconds` */
    float decay_seconds;
    bool used; /* a transition has just used this trigger */
} osn_parameter_state;

typedef enum osn_leaf_status {
    OSN_LEAF_IDLE,
    OSN_LEAF_PAUSED, /* it was the last of its group to play, so it has the group's phase */
    OSN_LEAF_PLAYING
} osn_leaf_status;

typedef struct osn_leaf_state {
    double time, rate; /* `rate` is in seconds of the clip for each one of the last sub-step */
    uint8_t status;
    bool fresh; /* as in osn_playback */

    /* From the clip and the graph. */
    uint8_t playback;
    bool moves_root;
    int group;
    float length, mark;
    const osn_clip *clip;
    const osn_clip_marks *events; /* the graph's, or NULL */
    osn_factor_def speed;

    /* From weighing. */
    float weight;     /* from the output down */
    float in_mean;    /* within the largest node above it that is one weighted mean */
    float root_share; /* of the root's pose */
    uint16_t play;    /* its place among the playbacks of a sub-step */
} osn_leaf_state;

/* During a fade each state has its weight from the fade's start, times what is left of the fade.
 * The current state has the rest too. */
typedef struct osn_machine_state {
    double progress, duration;  /* of the fade: from 0 to 1, and in seconds */
    uint16_t current, previous; /* among its states */
    uint16_t fading;            /* the transition, among its own; or absent */

    /* The rest is no part of a snapshot. */
    uint16_t due, chosen; /* the transition whose exit comes next, and the one to take now */
    bool running;         /* no machine above it has left it */
    double rate;          /* of `progress`, in this sub-step */
    double wait, due_fade;
} osn_machine_state;

/* Saves looking up the weights while the axes stay as they are. */
typedef struct osn_blend_state {
    float x, y;
    osn_blend_weights weights; /* none at first */
} osn_blend_state;

/* A node that plays now. They are listed each before its children. */
typedef struct osn_live_node {
    const osn_tree_node *node;
    float local, weight;           /* within its parent, and from the output down */
    uint16_t end;                  /* in the list, after its children */
    uint16_t first_leaf, end_leaf; /* in `playing` */
} osn_live_node;

/* What an inertial transition left over: the old pose's offset from the new one, and its velocity.
 * Rotations are stored less the identity, so that all of it decays to 0. */
typedef struct osn_inertia {
    double elapsed, duration; /* there is none if `duration` is 0 */
    osn_lanes *offset, *velocity;
    osn_scaling scaling;
    osn_arc root_velocity;
} osn_inertia;

typedef struct osn_graph_room {
    osn_playback *plays;
    osn_root_input *root_inputs;
    osn_blend_input *inputs;
} osn_graph_room;

/* It starts a block that holds its arrays too. What every frame reads comes first. */
typedef struct osn_graph_run {
    osn_graph_def *def; /* held */
    osn_instance *instance;
    osn_parameter_state *parameters;
    osn_machine_state *machines;
    osn_leaf_state *leaves;
    osn_blend_state *blends;
    float *fade_weights; /* for every machine's states */
    osn_live_node *live;
    uint16_t *playing; /* the leaves among `live` */
    uint32_t live_count, playing_count, fade_count;
    uint32_t revision; /* the instance's, when the clips were found */
    bool bound;        /* false if memory ran out for that */
    osn_mask *const *masks;
    const osn_clip **clips; /* for each of the definition's */
    osn_lanes *scratch;     /* if the stack's is too small */
    osn_inertia inertia;
    osn_root_motion root;
    osn_graph_room room; /* if the stack has too little */
    void *lanes_block;   /* behind `scratch` and `inertia` */
    size_t bytes, lanes_bytes;
    uint32_t rig_revision;
} osn_graph_run;

struct osn_graph_player {
    osn_driver driver;
    osn_graph_run *run;
    osn_graph *graph;
    osn_event_listener listener;
    unsigned graph_revision;
    bool refused;              /* the graph's contents did not fit the instance, */
    uint32_t refused_revision; /* as that was then */
    osn_stateful stateful;
};

static inline const osn_transition_def *osn_machine_transitions(const osn_graph_run *run,
                                                                const osn_tree_node *machine) {
    return run->def->transitions.items + machine->def->first_transition;
}

static inline double osn_graph_factor_value(const osn_graph_run *run, osn_factor_def factor) {
    return factor.parameter == OSN_GRAPH_ABSENT
               ? factor.constant
               : (double)factor.constant * run->parameters[factor.parameter].value;
}

static inline float osn_parameter_limit(const osn_graph_parameter *info, float value) {
    if (info->kind != OSN_GRAPH_NUMBER)
        return value != 0 ? 1.0f : 0.0f;
    return info->low == info->high ? value
           : value < info->low     ? info->low
           : value > info->high    ? info->high
                                   : value;
}

/* run.c. A new run has its clips, and the initial parameters; restart it next. It takes `def`, even
 * if it fails. */
osn_graph_run *osn_graph_run_create(osn_instance *instance, osn_graph_def *def, osn_error *error);
void osn_graph_run_destroy(osn_graph_run *run);
void osn_graph_run_restart(osn_graph_run *run);

/* Finds the clips again once the instance has taken new ones. False if memory runs out. */
bool osn_graph_run_rebind(osn_graph_run *run, osn_error *error);
static inline bool osn_graph_run_keep_up(osn_graph_run *run, osn_error *error) {
    return (run->revision == run->instance->revision && run->bound) ||
           osn_graph_run_rebind(run, error);
}

/* names.c: whether the instance has all that the graph names. */
bool osn_graph_fits(const osn_graph_def *def, const osn_instance *instance, osn_error *error);

/* reload.c: takes the graph's new contents. False if memory runs out. */
bool osn_graph_player_reload(osn_graph_player *player, osn_error *error);

/* parameters.c, in the order of a step. Those that return bool say whether a value changed. */
void osn_parameters_begin(osn_graph_run *run);
bool osn_parameters_jump(osn_graph_run *run);
bool osn_parameters_smooth(osn_graph_run *run, float seconds);
void osn_parameters_expire(osn_graph_run *run, float seconds);

/* transitions.c */

/* Puts a node's clips at their starts, and its machines where the conditions lead. */
void osn_graph_enter(osn_graph_run *run, const osn_tree_node *node);

/* Sets `running` and `fade_count` from the machines' states. */
void osn_machines_survey(osn_graph_run *run);

/* Takes the transitions that are open now, if any. `sign` is the step's. */
void osn_machines_decide(osn_graph_run *run, int sign);

/* Marks the next exits as due, and returns how many of the seconds pass before the first. */
double osn_machines_find_exits(osn_graph_run *run, const osn_playback *plays, double seconds);

/* Sets the fades' rates, and returns for how many of the seconds the weights are near to linear. */
double osn_machines_pace_fades(osn_graph_run *run, double seconds);

/* Moves the fades on. True if one ended or an exit is reached, so that there is more to decide. */
bool osn_machines_advance(osn_graph_run *run, double seconds);

/* weigh.c */

/* A state's weight in its machine, when the fade has gone on for `seconds` more. */
float osn_machine_weight(const osn_graph_run *run, const osn_tree_node *machine, size_t state,
                         double seconds);

/* Lists the nodes that play, with their weights once the fades have gone on for `fade_seconds` and
 * the smoothing for `smoothing_seconds`. Neither changes which nodes those are. */
void osn_graph_weigh_at(osn_graph_run *run, double fade_seconds, float smoothing_seconds);
static inline void osn_graph_weigh(osn_graph_run *run) {
    osn_graph_weigh_at(run, 0, 0);
}

/* phase.c: brings the clips that start to play into their groups' phases, and records those that
 * stop. `all` is for when lengths or groups may have changed. */
void osn_graph_line_up(osn_graph_run *run, bool all);

/* step.c */
void osn_graph_step(osn_graph_player *player, float seconds);

/* Sets each clip's `rate` to the one that it is about to play at. */
void osn_graph_set_rates(osn_graph_run *run, int sign);

/* The root's motion for each second, if the clips went on at their rates for `seconds`, which may
 * be negative. */
osn_arc osn_graph_root_velocity(osn_graph_run *run, double seconds);

/* pose.c */

/* Samples the clips at other times than their own, to measure velocities: `seconds` on at their
 * rates if `moved`. A loop that would cross its seam on the way sets out from the far side of it,
 * moved or not, since it may jump there. */
typedef struct osn_graph_probe {
    double seconds;
    bool moved;
} osn_graph_probe;

typedef struct osn_graph_scratch {
    osn_lanes lanes[OSN_GRAPH_STACK_BLOCKS];
} osn_graph_scratch;

/* An inertial transition measures into two poses more. */
static inline size_t osn_graph_scratch_blocks(const osn_graph_def *def, const osn_rig *rig) {
    size_t poses =
        def->inertial ? (def->scratch_count ? def->scratch_count : 1) + 2 : def->scratch_count;
    return poses * rig->block_count;
}

/* A started pose without joints, which only blends may use. */
static inline osn_pose_buffer osn_graph_place_pose(const osn_graph_run *run, osn_lanes *lanes) {
    return (osn_pose_buffer){.rig = run->instance->rig, .lanes = lanes, .blank = true};
}

/* Makes a started pose the graph's, without the root's motion, and settles it. */
void osn_graph_make_pose(osn_graph_run *run, osn_graph_probe probe, osn_pose_buffer *pose,
                         osn_lanes *scratch);

/* inertia.c */

/* Makes a change, and hides the jump in the pose that it causes over `seconds`. */
void osn_inertia_start(osn_graph_run *run, double seconds, int sign,
                       void (*change)(osn_graph_run *run));

/* Adds what is left `seconds` from now to a settled pose. */
void osn_inertia_apply(const osn_graph_run *run, double seconds, osn_pose_buffer *pose,
                       osn_lanes *scratch);

/* Lets it decay, and adds what is left of the root's velocity to the motion. */
void osn_inertia_advance(osn_graph_run *run, double seconds);

/* save.c */
extern const osn_stateful_type osn_graph_player_stateful;

#endif
