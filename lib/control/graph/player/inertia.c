/* Inertialisation. When a transition cuts, the old pose's offset from the new one and the velocity
 * of that offset are measured, and then decay along a cubic that ends at rest. Both are measured
 * from the clips, not from earlier frames, so the result is the same however often a pose was asked
 * for.
 */
#include "control/graph/player/player.h"

/* The seconds over which a velocity is measured: well inside a frame, and well above rounding. */
#define PROBE (1.0 / 512)

typedef struct motion {
    osn_pose_buffer pose, velocity;
    osn_scaling scaling;
    osn_arc root_velocity;
} motion;

static osn_transform get(const osn_pose_buffer *pose, uint32_t index) {
    return osn_lanes_get(&pose->lanes[index / OSN_BLOCK], index % OSN_BLOCK, true);
}

static void put(const osn_pose_buffer *pose, uint32_t index, osn_transform value) {
    osn_lanes_put(&pose->lanes[index / OSN_BLOCK], index % OSN_BLOCK, &value);
}

static osn_quat quat_sum(osn_quat a, float of_a, osn_quat b, float of_b) {
    return osn_quat_make(a.w * of_a + b.w * of_b, a.x * of_a + b.x * of_b, a.y * of_a + b.y * of_b,
                         a.z * of_a + b.z * of_b);
}

static osn_quat times(osn_quat q, float factor) {
    return quat_sum(q, factor, q, 0);
}

/* Leaves a pose with scales, and with unit rotations on the side of the identity. */
static void sample(osn_graph_run *run, osn_graph_probe probe, motion *into, osn_pose_buffer *pose,
                   osn_lanes *scratch) {
    osn_pose_start(pose);
    osn_graph_make_pose(run, probe, pose, scratch);
    into->scaling = osn_scaling_max(into->scaling, pose->scaling);
    osn_pose_allow_scaling(pose, OSN_SCALING_UNIFORM);
    for (uint32_t i = 0; i < pose->rig->bone_count; i++) {
        osn_lanes *lanes = &pose->lanes[i / OSN_BLOCK];
        osn_quat q = osn_quat_normalise(osn_lanes_rotation(lanes, i % OSN_BLOCK));
        osn_lanes_put_rotation(lanes, i % OSN_BLOCK, q.w < 0 ? times(q, -1) : q);
    }
}

static bool crosses_seam(const osn_graph_run *run, double seconds) {
    for (size_t i = 0; i < run->playing_count; i++) {
        const osn_leaf_state *leaf = &run->leaves[run->playing[i]];
        double to = leaf->time + leaf->rate * seconds;
        if (leaf->playback == OSN_GRAPH_LOOP && (to < 0 || to > leaf->length))
            return true;
    }
    return false;
}

/* The pose now, and its velocity over the next `seconds`; or over the last ones if negative. */
static motion measure(osn_graph_run *run, double seconds, osn_lanes *pose, osn_lanes *velocity,
                      osn_lanes *scratch) {
    motion made = {osn_graph_place_pose(run, pose),
                   osn_graph_place_pose(run, velocity),
                   OSN_SCALING_NONE,
                   {{0}, 0}};
    osn_machines_pace_fades(run, PROBE);
    osn_graph_weigh_at(run, seconds, (float)seconds);
    sample(run, (osn_graph_probe){seconds, true}, &made, &made.velocity, scratch);
    osn_graph_weigh(run);
    sample(run, (osn_graph_probe){seconds, false}, &made, &made.pose, scratch);
    float rate = (float)(1 / seconds);
    for (uint32_t i = 0; i < made.pose.rig->bone_count; i++) {
        osn_transform from = get(&made.pose, i), to = get(&made.velocity, i);
        float side = osn_quat_dot(from.orientation, to.orientation) < 0 ? -1 : 1;
        put(&made.velocity, i,
            (osn_transform){osn_vec3_scale(osn_vec3_sub(to.position, from.position), rate),
                            times(quat_sum(to.orientation, side, from.orientation, -1), rate),
                            osn_vec3_scale(osn_vec3_sub(to.scale, from.scale), rate)});
    }
    if (crosses_seam(run, seconds))
        sample(run, (osn_graph_probe){0}, &made, &made.pose, scratch);
    if (run->root.rig)
        made.root_velocity = osn_graph_root_velocity(run, seconds);
    return made;
}

/* Turns `now` into the offset from itself to `old`. A rotation's offset is now^-1 old, whose
 * velocity follows by the product rule. */
static void take_difference(const motion *old, const motion *now) {
    for (uint32_t i = 0; i < now->pose.rig->bone_count; i++) {
        osn_transform from = get(&now->pose, i), from_velocity = get(&now->velocity, i);
        osn_transform to = get(&old->pose, i), to_velocity = get(&old->velocity, i);
        osn_quat back = osn_quat_conjugate(from.orientation),
                 offset = osn_quat_mul(back, to.orientation);
        float side = offset.w < 0 ? -1 : 1;
        osn_quat velocity = quat_sum(
            osn_quat_mul(back, to_velocity.orientation), side,
            osn_quat_mul(osn_quat_conjugate(from_velocity.orientation), to.orientation), side);
        put(&now->pose, i,
            (osn_transform){osn_vec3_sub(to.position, from.position),
                            quat_sum(offset, side, osn_quat_identity(), -1),
                            osn_vec3_sub(to.scale, from.scale)});
        put(&now->velocity, i,
            (osn_transform){osn_vec3_sub(to_velocity.position, from_velocity.position), velocity,
                            osn_vec3_sub(to_velocity.scale, from_velocity.scale)});
    }
}

/* The cubic's share of the offset, at a share `u` of its duration. */
static double offset_share(double u) {
    return (1 - u) * (1 - u) * (1 + 2 * u);
}

void osn_inertia_start(osn_graph_run *run, double seconds, int sign,
                       void (*change)(osn_graph_run *run)) {
    osn_graph_scratch stack;
    osn_lanes *room = run->scratch ? run->scratch : stack.lanes;
    size_t blocks = run->instance->rig->block_count;
    osn_inertia *inertia = &run->inertia;
    /* Track listeners may run. */
    run->instance->driver->busy = true;
    motion old = measure(run, -PROBE, room, room + blocks, room + 2 * blocks);
    if (inertia->duration > 0) {
        old.root_velocity = osn_arc_add(old.root_velocity, inertia->root_velocity,
                                        offset_share(inertia->elapsed / inertia->duration));
        seconds = fmax(seconds, inertia->duration - inertia->elapsed);
    }
    inertia->duration = 0;
    change(run);
    osn_graph_set_rates(run, sign);
    motion now = measure(run, PROBE, inertia->offset, inertia->velocity, room + 2 * blocks);
    take_difference(&old, &now);
    inertia->scaling = osn_scaling_max(old.scaling, now.scaling);
    inertia->root_velocity = osn_arc_add(old.root_velocity, now.root_velocity, -1);
    inertia->elapsed = 0;
    inertia->duration = seconds;
    run->instance->driver->busy = false;
}

static inline void mix_row(float *restrict row, float rest, const float *restrict offset,
                           float of_offset, const float *restrict velocity, float of_velocity) {
    for (size_t lane = 0; lane < OSN_BLOCK; lane++)
        row[lane] = rest + (offset[lane] * of_offset + velocity[lane] * of_velocity);
}

void osn_inertia_apply(const osn_graph_run *run, double seconds, osn_pose_buffer *pose,
                       osn_lanes *scratch) {
    const osn_inertia *inertia = &run->inertia;
    double time = inertia->elapsed + seconds, u = fmin(time / inertia->duration, 1);
    /* A probe may look back to before the start, where the cubic of a short one would run away. */
    u = u < 0 ? 0 : u;
    float of_offset = (float)offset_share(u), of_velocity = (float)(time * (1 - u) * (1 - u));
    osn_pose_buffer left = osn_graph_place_pose(run, scratch);
    left.blank = false;
    for (size_t block = 0; block < pose->rig->block_count; block++) {
        const osn_lanes *offset = &inertia->offset[block], *velocity = &inertia->velocity[block];
        for (size_t i = 0; i < 4; i++)
            mix_row(scratch[block].rotation[i], i == 0 ? 1.0f : 0.0f, offset->rotation[i],
                    of_offset, velocity->rotation[i], of_velocity);
        for (size_t i = 0; i < 3; i++)
            mix_row(scratch[block].translation[i], 0, offset->translation[i], of_offset,
                    velocity->translation[i], of_velocity);
    }
    osn_pose_add(pose, &(osn_blend_input){.pose = &left, .weight = 1}, NULL);
    /* Scales are added, since no factor leads away from a scale of 0. */
    osn_pose_allow_scaling(pose, inertia->scaling);
    for (size_t i = 0; inertia->scaling != OSN_SCALING_NONE && i < pose->rig->bone_count; i++) {
        size_t block = i / OSN_BLOCK, lane = i % OSN_BLOCK;
        for (size_t axis = 0; axis < 3; axis++)
            pose->lanes[block].scale[axis][lane] +=
                inertia->offset[block].scale[axis][lane] * of_offset +
                inertia->velocity[block].scale[axis][lane] * of_velocity;
    }
}

/* The integral of offset_share from 0. */
static double offset_area(double u) {
    return u * (1 + u * u * (u / 2 - 1));
}

void osn_inertia_advance(osn_graph_run *run, double seconds) {
    osn_inertia *inertia = &run->inertia;
    double from = inertia->elapsed / inertia->duration;
    inertia->elapsed += seconds;
    double to = fmin(inertia->elapsed / inertia->duration, 1);
    if (run->root.rig) {
        osn_arc arc = osn_arc_add((osn_arc){0}, inertia->root_velocity,
                                  (offset_area(to) - offset_area(from)) * inertia->duration);
        run->root.motion = osn_screw_then(run->root.motion, osn_screw_from_arc(arc));
    }
    if (to == 1)
        inertia->duration = 0;
}
