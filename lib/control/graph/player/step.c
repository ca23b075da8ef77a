/* One step, in sub-steps. Each but the last reaches an exit, follows a piece of a fade or reverses
 * a sync group. */
#include "control/graph/player/player.h"

/* States may lead round in a ring. After this many sub-steps a step takes no more transitions. */
enum { MOST_SUB_STEPS = 1024 };

typedef struct stack_room {
    osn_playback plays[OSN_GRAPH_STACK_LEAVES];
    osn_root_input root_inputs[OSN_GRAPH_STACK_LEAVES];
} stack_room;

typedef struct sub_step {
    osn_playback *plays;
    osn_root_input *root_inputs; /* one for each of the plays */
    size_t count;
} sub_step;

static sub_step find_room(const osn_graph_run *run, stack_room *stack) {
    return run->playing_count > OSN_GRAPH_STACK_LEAVES
               ? (sub_step){run->room.plays, run->room.root_inputs, 0}
               : (sub_step){stack->plays, stack->root_inputs, 0};
}

/* Visits the clips that play and are not still. */
#define EACH_MOVING(leaf, run)                                              \
    for (size_t at_ = 0; at_ < (run)->playing_count; at_++)                 \
        for (osn_leaf_state * (leaf) = &(run)->leaves[(run)->playing[at_]]; \
             (leaf) && (leaf)->playback != OSN_GRAPH_STILL; (leaf) = NULL)

static inline sub_step describe(osn_graph_run *run, stack_room *stack, int sign) {
    sub_step step = find_room(run, stack);
    EACH_MOVING(leaf, run) {
        osn_playback *play = &step.plays[step.count];
        play->clip = leaf->clip;
        play->state = NULL;
        play->extra = leaf->events;
        play->weight = leaf->weight;
        play->weight_slope = 0;
        play->speed = sign * osn_graph_factor_value(run, leaf->speed);
        play->length = leaf->length;
        play->group = leaf->group;
        play->loop = leaf->playback == OSN_GRAPH_LOOP;
        play->fresh = leaf->fresh;
        step.root_inputs[step.count] = (osn_root_input){leaf->clip, play, leaf->root_share, false};
        leaf->play = (uint16_t)step.count++;
    }
    return step;
}

/* Returns the seconds until a group reverses. A steady group's speed is worked out only once. */
static inline double set_clocks(const sub_step *step) {
    double seconds = INFINITY;
    for (osn_playback *play = step->plays; play < step->plays + step->count; play++) {
        if (!play->group)
            play->clock = osn_clock_steady(play->speed);
        else if (play > step->plays && play[-1].group == play->group &&
                 osn_clock_is_steady(&play[-1].clock))
            play->clock = osn_clock_steady(play[-1].clock.pace * play->length / play[-1].length);
        else
            seconds = fmin(seconds, osn_playback_set_clock(play, step->plays, step->count));
    }
    return seconds;
}

static void add_motion(osn_graph_run *run, const sub_step *step, double seconds) {
    size_t count = 0;
    for (size_t i = 0; i < step->count; i++)
        if (step->root_inputs[i].share != 0)
            step->root_inputs[count++] = step->root_inputs[i];
    if (count)
        osn_root_motion_add(&run->root, step->root_inputs, count, seconds, NULL, NULL);
}

static inline void arrive(osn_leaf_state *leaf, osn_playback *play, double seconds) {
    osn_playback_arrive(play, seconds);
    const osn_time_range *range = &play->range;
    leaf->time = range->to;
    leaf->fresh &= !range->direction;
    double distance = osn_clock_distance(&play->clock, seconds);
    bool stopped =
        !osn_playback_wraps(play) && fabs(distance) > fabs(range->to - range->from) + 1e-6;
    leaf->rate = stopped                             ? 0
                 : osn_clock_is_steady(&play->clock) ? play->clock.pace
                                                     : distance / seconds;
}

static void fire_events(osn_graph_player *player, const sub_step *step, double offset,
                        double seconds) {
    for (osn_playback *play = step->plays; play < step->plays + step->count; play++)
        if (play->weight == 0 && play->weight_slope == 0)
            play->range.direction = 0;
    player->driver.busy = true;
    osn_playback_fire_events(step->plays, step->count, offset, seconds, &player->listener);
    player->driver.busy = false;
}

/* Plays at most `left` seconds, and returns how many. The weights hold for now, before and after.
 */
static double play_sub_step(osn_graph_player *player, double offset, double left, int sign,
                            bool may_leave) {
    osn_graph_run *run = player->run;
    stack_room stack;
    sub_step step = describe(run, &stack, sign);
    bool fades = run->fade_count > 0;
    double piece = fades ? osn_machines_pace_fades(run, left) : left;
    if (fades) {
        osn_graph_weigh_at(run, piece, 0);
        EACH_MOVING(leaf, run)
        step.plays[leaf->play].weight_slope =
            (leaf->weight - step.plays[leaf->play].weight) / piece;
    }
    double steady = set_clocks(&step), seconds = may_leave && steady < piece ? steady : piece;
    EACH_MOVING(leaf, run)
    osn_playback_set_out(&step.plays[leaf->play], leaf->time, seconds);
    if (may_leave)
        seconds = osn_machines_find_exits(run, step.plays, seconds);
    if (seconds > 0) {
        EACH_MOVING(leaf, run) {
            arrive(leaf, &step.plays[leaf->play], seconds);
            float *share = &step.root_inputs[leaf->play].share;
            if (fades)
                *share += (leaf->root_share - *share) * (float)(seconds / piece / 2);
        }
        if (run->root.rig)
            add_motion(run, &step, seconds);
        if (run->inertia.duration > 0)
            osn_inertia_advance(run, seconds);
        if (player->listener.hear && !run->instance->looking_ahead)
            fire_events(player, &step, offset, seconds);
    }
    bool more = osn_machines_advance(run, seconds);
    if (fades && (more || seconds < piece))
        osn_graph_weigh(run);
    if (more && may_leave)
        osn_machines_decide(run, sign);
    return seconds;
}

void osn_graph_step(osn_graph_player *player, float seconds) {
    osn_graph_run *run = player->run;
    int sign = seconds < 0 ? -1 : 1;
    seconds = fabsf(seconds);
    osn_root_motion_clear(&run->root);
    osn_parameters_begin(run);
    osn_machines_decide(run, sign);
    bool jumped = osn_parameters_jump(run);
    if (osn_parameters_smooth(run, seconds) || jumped)
        osn_graph_weigh(run);
    double offset = 0, left = seconds;
    for (int count = 0; left > 0; count++) {
        double played = play_sub_step(player, offset, left, sign, count < MOST_SUB_STEPS);
        offset += played;
        left -= played;
    }
    osn_parameters_expire(run, seconds);
}

void osn_graph_set_rates(osn_graph_run *run, int sign) {
    stack_room stack;
    sub_step step = describe(run, &stack, sign);
    set_clocks(&step);
    EACH_MOVING(leaf, run)
    leaf->rate = step.plays[leaf->play].clock.pace;
}

osn_arc osn_graph_root_velocity(osn_graph_run *run, double seconds) {
    stack_room stack;
    sub_step step = describe(run, &stack, 1);
    EACH_MOVING(leaf, run) {
        osn_playback *play = &step.plays[leaf->play];
        play->clock = osn_clock_steady(seconds < 0 ? -leaf->rate : leaf->rate);
        osn_playback_set_out(play, leaf->time, fabs(seconds));
        osn_playback_arrive(play, fabs(seconds));
    }
    osn_screw kept = run->root.motion;
    osn_root_motion_clear(&run->root);
    add_motion(run, &step, fabs(seconds));
    osn_arc velocity = osn_arc_add((osn_arc){0}, osn_screw_to_arc(run->root.motion), 1 / seconds);
    run->root.motion = kept;
    return velocity;
}
