#include "runtime/rig/rig.h"

#include "base/report.h"
#include "model/node/node.h"
#include "model/skeleton/skeleton.h"

#include <math.h>
#include <string.h>

#define ONES \
    { 1, 1, 1, 1, 1, 1, 1, 1 }
const osn_lanes osn_identity_lanes = {.rotation = {ONES}, .scale = {ONES, ONES, ONES}};

static float largest(osn_vec3 v) {
    float x = fabsf(v.x), y = fabsf(v.y), z = fabsf(v.z), xy = x > y ? x : y;
    return xy > z ? xy : z;
}

static bool can_divide_by(osn_vec3 scale) {
    return fminf(fabsf(scale.x), fminf(fabsf(scale.y), fabsf(scale.z))) > 1e-15f &&
           largest(scale) < 1e15f;
}

static bool is_uniform(const osn_rig *rig, osn_vec3 scale) {
    return largest(osn_vec3_make(0, scale.y - scale.x, scale.z - scale.x)) <=
           rig->noise * fabsf(scale.x);
}

osn_scaling osn_rig_scaling(const osn_rig *rig, size_t slot, osn_vec3 scale) {
    if (largest(osn_vec3_sub(scale, osn_vec3_make(1, 1, 1))) <= rig->noise)
        return OSN_SCALING_NONE;
    if (is_uniform(rig, scale))
        return OSN_SCALING_UNIFORM;
    return (size_t)rig->bones[slot].subtree_end == slot + 1 ? OSN_SCALING_LEAVES : OSN_SCALING_ANY;
}

static void place_bone(osn_rig *rig, int slot, const osn_node *node, const char *name) {
    osn_rig_bone *bone = &rig->bones[slot];
    int parent = node->parent->handle;
    *bone = (osn_rig_bone){.name = name,
                           .handle = node->handle,
                           .parent = parent == OSN_NO_BONE ? parent : rig->slots[parent],
                           .subtree_end = slot + 1,
                           .inherits_orientation = node->inherits_orientation,
                           .inherits_scale = node->inherits_scale,
                           .local = node->initial};
    bone->local.orientation = osn_quat_normalise(bone->local.orientation);
    osn_transform above =
        parent == OSN_NO_BONE ? osn_transform_identity() : rig->bones[bone->parent].model;
    bone->model =
        osn_inherit(&above, &bone->local, node->inherits_orientation, node->inherits_scale);
    bone->frame = bone->model.orientation;
    bone->parent_frame = above.orientation;
    bone->parent_scale = above.scale;

    osn_matrix *chain = &rig->inverse_chains[node->handle];
    *chain = osn_matrix_from_transform(&bone->local);
    if (parent != OSN_NO_BONE)
        *chain = osn_matrix_mul(&rig->inverse_chains[parent], chain);

    rig->slots[node->handle] = (uint16_t)slot;
    rig->handles[slot] = (uint16_t)node->handle;
    rig->size = fmaxf(rig->size, largest(bone->model.position));
    rig->uniform_binding &= is_uniform(rig, bone->local.scale);
    rig->irregular |=
        !node->inherits_orientation || !node->inherits_scale || !can_divide_by(bone->model.scale);
}

static void put_vector(float columns[3][OSN_GROUP], size_t lane, osn_vec3 v) {
    columns[0][lane] = v.x;
    columns[1][lane] = v.y;
    columns[2][lane] = v.z;
}

static void fill_lane(osn_rig *rig, size_t slot) {
    const osn_rig_bone *bone = &rig->bones[slot];
    size_t lane = slot % OSN_GROUP;
    osn_rig_stretch *stretch = &rig->stretches[slot / OSN_GROUP];
    osn_transform turn = {{0, 0, 0}, bone->parent_frame, {1, 1, 1}};
    osn_matrix axes = osn_matrix_from_transform(&turn);
    osn_vec3 reach = osn_vec3_mul(bone->parent_scale, bone->local.position);
    for (int row = 0; row < 3; row++)
        put_vector(stretch->parent_axes[row], lane,
                   osn_vec3_make(axes.m[row][0], axes.m[row][1], axes.m[row][2]));
    put_vector(stretch->reach, lane, reach);
    put_vector(stretch->parent_pivots, lane,
               bone->parent == OSN_NO_BONE ? osn_vec3_make(0, 0, 0)
                                           : rig->bones[bone->parent].model.position);
    stretch->parents[lane] = 4 * (uint32_t)(bone->parent + 1);
    put_vector(rig->pivots[slot / OSN_GROUP], lane, bone->model.position);
}

/* A counting sort of one chunk's bones by their depth within it. Roots alone have depth 0. */
static void order_joins(osn_rig *rig, uint32_t first, uint32_t count) {
    uint8_t depths[OSN_CHUNK];
    uint32_t starts[OSN_CHUNK + 2] = {0};
    for (uint32_t i = 0; i < count; i++) {
        int parent = rig->bones[first + i].parent, within = parent - (int)first;
        depths[i] = parent == OSN_NO_BONE ? 0 : within < 0 ? 1 : (uint8_t)(depths[within] + 1);
        starts[depths[i] + 1]++;
    }
    rig->root_counts[first / OSN_CHUNK] = (uint8_t)starts[1];
    for (uint32_t depth = 1; depth <= OSN_CHUNK; depth++)
        starts[depth] += starts[depth - 1];
    for (uint32_t i = 0; i < count; i++) {
        const osn_rig_bone *bone = &rig->bones[first + i];
        uint32_t at = first + starts[depths[i]]++;
        uint32_t parent = bone->parent == OSN_NO_BONE ? 0 : rig->handles[bone->parent];
        rig->joins[at] = (osn_join){(uint32_t)bone->handle * 12, parent * 12, osn_local_offset(i)};
    }
}

static void finish(osn_rig *rig) {
    memset(rig->pivots, 0, rig->group_count * sizeof *rig->pivots);
    memset(rig->stretches, 0, rig->group_count * sizeof *rig->stretches);
    for (size_t slot = rig->bone_count; slot--;) {
        osn_rig_bone *bone = &rig->bones[slot];
        if (bone->parent != OSN_NO_BONE && rig->bones[bone->parent].subtree_end < bone->subtree_end)
            rig->bones[bone->parent].subtree_end = bone->subtree_end;
        if (rig->irregular) {
            bone->frame = bone->parent_frame = osn_quat_identity();
            bone->parent_scale = osn_vec3_make(1, 1, 1);
        }
        fill_lane(rig, slot);
        osn_matrix_invert(&rig->inverse_chains[slot], &rig->inverse_chains[slot]);
    }
    for (uint32_t first = 0; first < rig->bone_count; first += OSN_CHUNK)
        order_joins(rig, first,
                    rig->bone_count - first < OSN_CHUNK ? rig->bone_count - first : OSN_CHUNK);
}

bool osn_rig_bake(osn_rig *rig, const osn_skeleton *skeleton, osn_arena *arena, osn_error *error) {
    uint32_t count = (uint32_t)skeleton->bone_count, groups = (count + OSN_GROUP - 1) / OSN_GROUP;
    size_t depth = osn_skeleton_depth(skeleton);
    *rig = (osn_rig){.bone_count = count,
                     .group_count = groups,
                     .uniform_binding = true,
                     .noise = depth > 15 ? 3e-5f / (float)depth : 2e-6f};
    if (depth > skeleton->env.limits.tree_depth)
        return osn_fail(error, OSN_ERROR_LIMIT, "%s: its bones are deeper than the limit of %u",
                        skeleton->name, (unsigned)skeleton->env.limits.tree_depth);
    if (!OSN_ARENA_ARRAY(arena, rig->pivots, groups, error) ||
        !OSN_ARENA_ARRAY(arena, rig->joins, count, error) ||
        !OSN_ARENA_ARRAY(arena, rig->root_counts, count / OSN_CHUNK + 1, error) ||
        !OSN_ARENA_ARRAY(arena, rig->slots, count, error) ||
        !OSN_ARENA_ARRAY(arena, rig->handles, count, error) ||
        !OSN_ARENA_ARRAY(arena, rig->stretches, groups, error) ||
        !OSN_ARENA_ARRAY(arena, rig->bones, count, error) ||
        !OSN_ARENA_ARRAY(arena, rig->inverse_chains, count, error) ||
        !osn_names_reserve(&rig->names, arena->env, count, error))
        return false;
    int slot = 0;
    for (const osn_node *node = NULL; (node = osn_skeleton_next_bone(skeleton, node)); slot++) {
        const char *name = osn_arena_string(arena, node->name, error);
        if (!name || !osn_names_put(&rig->names, arena->env, name, (size_t)node->handle, error))
            return false;
        place_bone(rig, slot, node, name);
    }
    finish(rig);
    return true;
}

int osn_rig_handle(const osn_rig *rig, const char *name) {
    size_t handle = osn_names_find(&rig->names, name);
    return handle == OSN_ABSENT ? OSN_NO_BONE : (int)handle;
}

int osn_rig_match(const osn_rig *rig, const osn_rig *other, size_t slot) {
    int handle = osn_rig_handle(rig, other->bones[slot].name);
    return handle == OSN_NO_BONE ? OSN_NO_BONE : rig->slots[handle];
}

static osn_vec3 get_vector(const float columns[3][OSN_GROUP], size_t lane) {
    return osn_vec3_make(columns[0][lane], columns[1][lane], columns[2][lane]);
}

osn_transform osn_lanes_get(const osn_lanes *lanes, const osn_rig *rig, size_t slot) {
    const osn_rig_bone *bone = &rig->bones[slot];
    size_t lane = slot % OSN_GROUP;
    osn_quat turn = {lanes->rotation[0][lane], lanes->rotation[1][lane], lanes->rotation[2][lane],
                     lanes->rotation[3][lane]};
    osn_vec3 shift = osn_quat_rotate(osn_quat_conjugate(bone->parent_frame),
                                     get_vector(lanes->translation, lane));
    return (osn_transform){osn_vec3_div(shift, bone->parent_scale),
                           osn_quat_normalise(osn_seen_from(osn_quat_conjugate(bone->frame), turn)),
                           get_vector(lanes->scale, lane)};
}

void osn_lanes_set(osn_lanes *lanes, const osn_rig *rig, size_t slot, const osn_transform *offset) {
    osn_transform baked = osn_rig_bake_offset(&rig->bones[slot], offset);
    osn_quat turn = osn_quat_normalise(baked.orientation);
    size_t lane = slot % OSN_GROUP;
    lanes->rotation[0][lane] = turn.w;
    lanes->rotation[1][lane] = turn.x;
    lanes->rotation[2][lane] = turn.y;
    lanes->rotation[3][lane] = turn.z;
    put_vector(lanes->translation, lane, baked.position);
    put_vector(lanes->scale, lane, baked.scale);
}

osn_transform osn_rig_offset_to_local(const osn_rig_bone *bone, const osn_transform *offset) {
    return (osn_transform){osn_vec3_add(bone->local.position, offset->position),
                           osn_quat_mul(bone->local.orientation, offset->orientation),
                           osn_vec3_mul(bone->local.scale, offset->scale)};
}

osn_transform osn_rig_local_to_offset(const osn_rig_bone *bone, const osn_transform *local) {
    return (osn_transform){
        osn_vec3_sub(local->position, bone->local.position),
        osn_quat_mul(osn_quat_conjugate(bone->local.orientation), local->orientation),
        osn_vec3_div(local->scale, bone->local.scale)};
}
