/* The bones first take the whole of the ragdoll's pose, parents before children, which gives each
 * its place relative to its parent. That is then blended with what the animation had. */
#include <ossein/ragdoll.h>

#include "base/report.h"
#include "control/solvers/posing.h"
#include "math/checks.h"

#include <stdlib.h>

#define FURTHEST 1e15f

typedef struct rigid_body {
    osn_transform model; /* with a scale of 1 */
    float weight;
} rigid_body;

typedef struct ragdoll_link {
    uint16_t index, body;
    bool moves;             /* it takes its body's position */
    osn_transform animated; /* its baked offset, for one evaluation */
} ragdoll_link;

struct osn_ragdoll {
    osn_solver solver;
    bool has_pose, keep_lengths;
    ragdoll_link *links; /* by index */
    size_t count;
    rigid_body bodies[];
};

static int by_index(const void *a, const void *b) {
    return ((const ragdoll_link *)a)->index - ((const ragdoll_link *)b)->index;
}

static bool bind_ragdoll(osn_solver *solver, const osn_rig *rig, osn_error *error) {
    osn_ragdoll *ragdoll = (osn_ragdoll *)solver;
    ragdoll_link *links = ragdoll->links;
    for (size_t i = 0; i < ragdoll->count; i++) {
        links[i].body = (uint16_t)i;
        if (!osn_solver_find(solver, i, OSN_NO_BONE, &links[i].index, error))
            return false;
    }
    qsort(links, ragdoll->count, sizeof *links, by_index);
    int subtree_end = 0;
    for (size_t i = 0; i < ragdoll->count; i++) {
        const osn_rig_bone *bone = &rig->bones[links[i].index];
        if (i && links[i].index == links[i - 1].index)
            return osn_fail(error, OSN_ERROR_ARGUMENT, "bone '%s' has two bodies", bone->name);
        bool topmost = links[i].index >= subtree_end;
        if (topmost)
            subtree_end = bone->subtree_end;
        links[i].moves = topmost || !ragdoll->keep_lengths;
    }
    return true;
}

static void blend_back(osn_pose_buffer *pose, const ragdoll_link *at, float weight) {
    osn_lanes *lanes = &pose->lanes[at->index / OSN_BLOCK];
    osn_transform limp = osn_pose_baked(pose, at->index), result = at->animated;
    if (weight > 0) {
        result.position = osn_vec3_lerp(result.position, limp.position, weight);
        result.orientation = osn_quat_slerp(osn_quat_normalise(result.orientation),
                                            osn_quat_normalise(limp.orientation), weight, true);
    }
    osn_lanes_put_vector(lanes->translation, at->index % OSN_BLOCK, result.position);
    osn_lanes_put_rotation(lanes, at->index % OSN_BLOCK, result.orientation);
    osn_pose_forget_subtree(pose, at->index);
}

static void solve(void *user, osn_posture *posture) {
    osn_ragdoll *ragdoll = user;
    if (!osn_solver_is_ready(&ragdoll->solver, posture->instance) || !ragdoll->has_pose ||
        ragdoll->solver.weight == 0)
        return;
    osn_pose_buffer *pose = posture->pose;
    ragdoll_link *end = ragdoll->links + ragdoll->count;
    for (ragdoll_link *at = ragdoll->links; at < end; at++) {
        const osn_transform *model = &ragdoll->bodies[at->body].model;
        osn_quat frame = pose->rig->bones[at->index].frame;
        osn_vec3 position = osn_pose_joint(pose, at->index)->position;
        at->animated = osn_pose_baked(pose, at->index);
        osn_pose_orient(pose, at->index,
                        osn_quat_mul(model->orientation, osn_quat_conjugate(frame)));
        if (at->moves)
            osn_pose_shift(pose, at->index, osn_vec3_sub(model->position, position));
    }
    for (const ragdoll_link *at = ragdoll->links; at < end; at++) {
        float weight = ragdoll->solver.weight * ragdoll->bodies[at->body].weight;
        if (weight < 1)
            blend_back(pose, at, weight);
    }
}

static bool is_sane(const osn_transform *model) {
    osn_quat q = model->orientation;
    return osn_vec3_length(model->position) <= FURTHEST && osn_quat_is_finite(q) &&
           !osn_quat_equal(q, osn_quat_make(0, 0, 0, 0));
}

static void save(const osn_stateful *part, osn_snapshot_writer *out) {
    const osn_ragdoll *ragdoll = (const osn_ragdoll *)part;
    osn_snapshot_put_word(out, ragdoll->solver.setup->hash);
    osn_snapshot_put_float(out, ragdoll->solver.weight);
    osn_snapshot_put_word(out, ragdoll->has_pose);
    for (const rigid_body *at = ragdoll->bodies; at < ragdoll->bodies + ragdoll->count; at++) {
        osn_snapshot_put_float(out, at->weight);
        if (ragdoll->has_pose)
            osn_solver_put_transform(out, &at->model);
    }
}

static bool restore(osn_stateful *part, osn_snapshot_reader *in, osn_error *error) {
    osn_ragdoll *ragdoll = (osn_ragdoll *)part;
    if (!osn_solver_check_hash(&ragdoll->solver, in, error))
        return false;
    float weight = osn_solver_read_weight(in);
    uint32_t has_pose = osn_snapshot_get_word(in);
    osn_snapshot_require(in, has_pose <= 1);
    for (size_t i = 0; i < ragdoll->count; i++) {
        rigid_body saved = {osn_transform_identity(), osn_solver_read_weight(in)};
        if (has_pose)
            saved.model = osn_solver_read_transform(in);
        osn_snapshot_require(in, is_sane(&saved.model));
        if (in->apply)
            ragdoll->bodies[i] = saved;
    }
    if (in->apply) {
        ragdoll->solver.weight = weight;
        ragdoll->has_pose = has_pose;
    }
    return true;
}

osn_ragdoll *osn_ragdoll_create(osn_instance *instance, const char *const *bones, size_t count,
                                const osn_ragdoll_options *options, osn_error *error) {
    static const osn_solver_type type = {
        {OSN_STATEFUL_RAGDOLL, "a ragdoll", save, restore}, "the ragdoll", solve, bind_ragdoll};
    osn_ragdoll_options given = options ? *options : (osn_ragdoll_options){0};
    osn_ragdoll *ragdoll = osn_solver_create(
        instance, sizeof *ragdoll + count * (sizeof(rigid_body) + sizeof(ragdoll_link)), bones,
        count, error);
    if (!ragdoll)
        return NULL;
    ragdoll->keep_lengths = given.keep_lengths;
    ragdoll->links = (ragdoll_link *)(ragdoll->bodies + count);
    ragdoll->count = count;
    for (size_t i = 0; i < count; i++)
        ragdoll->bodies[i].weight = 1;
    return osn_solver_start(&ragdoll->solver, &type, given.order, error) ? ragdoll : NULL;
}

void osn_ragdoll_destroy(osn_ragdoll *ragdoll) {
    if (ragdoll)
        osn_solver_destroy(&ragdoll->solver);
}

bool osn_ragdoll_set_pose(osn_ragdoll *ragdoll, const osn_transform *bodies, size_t count) {
    if (!bodies || count != ragdoll->count)
        return false;
    for (size_t i = 0; i < count; i++)
        if (!is_sane(&bodies[i]))
            return false;
    for (size_t i = 0; i < count; i++)
        ragdoll->bodies[i].model = (osn_transform){
            bodies[i].position, osn_quat_normalise(bodies[i].orientation), {1, 1, 1}};
    ragdoll->has_pose = true;
    return true;
}

bool osn_ragdoll_set_weight(osn_ragdoll *ragdoll, float weight) {
    return osn_solver_set_weight(&ragdoll->solver, weight);
}

bool osn_ragdoll_set_body_weight(osn_ragdoll *ragdoll, size_t body, float weight) {
    if (body >= ragdoll->count || !(weight >= 0 && weight <= 1))
        return false;
    ragdoll->bodies[body].weight = weight;
    return true;
}
