/* Making a rig, and what it tells of its bones. */
#include "runtime/rig/rig.h"

#include "base/hash.h"
#include "base/report.h"
#include "base/text/nearest.h"
#include "math/checks.h"
#include "math/inherit.h"
#include "math/pose_error.h"
#include "runtime/kernels/kernels.h"

#include <string.h>

static bool can_divide_by(osn_vec3 scale) {
    return fabsf(scale.x) > 1e-15f && fabsf(scale.y) > 1e-15f && fabsf(scale.z) > 1e-15f &&
           osn_vec3_largest(scale) < 1e15f;
}

static bool is_uniform(const osn_rig *rig, osn_vec3 scale) {
    return osn_vec3_largest(osn_vec3_make(0, scale.y - scale.x, scale.z - scale.x)) <=
           rig->noise * fabsf(scale.x);
}

osn_scaling osn_rig_scaling(const osn_rig *rig, size_t index, osn_vec3 scale) {
    if (osn_vec3_largest(osn_vec3_sub(scale, osn_vec3_make(1, 1, 1))) <= rig->noise)
        return OSN_SCALING_NONE;
    if (is_uniform(rig, scale))
        return OSN_SCALING_UNIFORM;
    return (size_t)rig->bones[index].subtree_end == index + 1 ? OSN_SCALING_LEAVES
                                                              : OSN_SCALING_ANY;
}

static void hash_bone(osn_rig *rig, const osn_bone_desc *desc) {
    uint64_t binding = osn_hash_word(rig->binding_hash, (uint32_t)desc->parent);
    binding = osn_hash_word(binding, 2u * desc->inherits_orientation + desc->inherits_scale);
    rig->binding_hash = osn_hash_floats(binding, &desc->local, sizeof desc->local);
    uint64_t layout = osn_hash_word(rig->layout_hash, (uint32_t)desc->parent);
    rig->layout_hash = osn_hash_text(osn_hash_word(layout, (uint32_t)desc->handle), desc->name);
}

/* In depth-first order a bone's parent is the bone before it, or one of that bone's ancestors. */
static bool follows_in_order(const osn_rig *rig, int index, int parent) {
    int above = index - 1;
    while (above > parent && above != OSN_NO_BONE)
        above = rig->bones[above].parent;
    return above == parent;
}

static bool check_bone(const osn_rig *rig, int index, const osn_bone_desc *desc, osn_error *error) {
    const char *fault = NULL;
    if ((uint32_t)desc->handle >= rig->bone_count || rig->indices[desc->handle] != UINT16_MAX)
        fault = "its handle is out of range, or taken";
    else if (!follows_in_order(rig, index, desc->parent))
        fault = "it does not follow its parent";
    else if (osn_names_find(&rig->names, desc->name) != OSN_ABSENT)
        fault = "its name is taken";
    else if (!osn_transform_is_finite(&desc->local))
        fault = "its bind pose is not finite";
    return !fault || osn_fail(error, OSN_ERROR_FORMAT, "bone '%s': %s", desc->name, fault);
}

static void place_bone(osn_rig *rig, int index, const osn_bone_desc *desc, const char *name) {
    bool is_root = desc->parent == OSN_NO_BONE;
    const osn_rig_bone *parent = &rig->bones[is_root ? 0 : desc->parent];
    osn_transform above = is_root ? osn_transform_identity() : parent->model;
    osn_rig_bone *bone = &rig->bones[index];
    *bone = (osn_rig_bone){.name = name,
                           .handle = desc->handle,
                           .parent = desc->parent,
                           .subtree_end = index + 1,
                           .depth = is_root ? 0 : (uint16_t)(parent->depth + 1),
                           .inherits_orientation = desc->inherits_orientation,
                           .inherits_scale = desc->inherits_scale,
                           .local = desc->local,
                           .parent_frame = above.orientation,
                           .parent_scale = above.scale};
    bone->local.orientation = osn_quat_normalise(bone->local.orientation);
    bone->model =
        osn_inherit(&above, &bone->local, bone->inherits_orientation, bone->inherits_scale);
    bone->frame = bone->model.orientation;
    bone->from_parent =
        osn_quat_rotate(above.orientation, osn_vec3_mul(above.scale, bone->local.position));
    rig->indices[desc->handle] = (uint16_t)index;
    rig->handles[index] = (uint16_t)desc->handle;
}

static bool place_bones(osn_rig *rig, const osn_bone_desc *bones, osn_error *error) {
    size_t count = rig->bone_count, name_bytes = 0;
    for (size_t i = 0; i < count; i++)
        name_bytes += strlen(bones[i].name) + 1;
    char *names;
    if (!OSN_ARENA_ARRAY(&rig->arena, rig->bones, count, error) ||
        !OSN_ARENA_ARRAY(&rig->arena, rig->indices, count, error) ||
        !OSN_ARENA_ARRAY(&rig->arena, rig->handles, count, error) ||
        !OSN_ARENA_ARRAY(&rig->arena, names, name_bytes, error) ||
        !osn_names_reserve(&rig->names, &rig->env, count, error))
        return false;
    memset(rig->indices, 0xFF, count * sizeof *rig->indices);
    for (int i = 0; i < (int)count; i++) {
        if (!check_bone(rig, i, &bones[i], error))
            return false;
        size_t size = strlen(bones[i].name) + 1;
        place_bone(rig, i, &bones[i], memcpy(names, bones[i].name, size));
        osn_names_put(&rig->names, &rig->env, names, (size_t)bones[i].handle, NULL);
        hash_bone(rig, &bones[i]);
        names += size;
    }
    return true;
}

/* What depends on all the bones together. */
static bool survey(osn_rig *rig, osn_error *error) {
    uint32_t depth = 0;
    for (size_t i = rig->bone_count; i--;) {
        const osn_rig_bone *bone = &rig->bones[i];
        if (bone->parent != OSN_NO_BONE && rig->bones[bone->parent].subtree_end < bone->subtree_end)
            rig->bones[bone->parent].subtree_end = bone->subtree_end;
        depth = bone->depth < depth ? depth : bone->depth + 1u;
        float reach = osn_vec3_largest(bone->model.position);
        rig->size = reach > rig->size ? reach : rig->size;
        rig->irregular |= !bone->inherits_orientation || !bone->inherits_scale ||
                          !can_divide_by(bone->model.scale);
    }
    rig->noise = depth > 15 ? 3e-5f / (float)depth : 2e-6f;
    rig->uniform_binding = true;
    for (osn_rig_bone *bone = rig->bones; bone < rig->bones + rig->bone_count; bone++) {
        rig->uniform_binding &= is_uniform(rig, bone->local.scale);
        if (rig->irregular) {
            bone->frame = bone->parent_frame = osn_quat_identity();
            bone->parent_scale = osn_vec3_make(1, 1, 1);
        }
    }
    return depth <= rig->env.limits.tree_depth ||
           osn_fail(error, OSN_ERROR_LIMIT, "its bones are deeper than the limit of %u",
                    (unsigned)rig->env.limits.tree_depth);
}

static void destroy(osn_shared *shared) {
    osn_rig *rig = (osn_rig *)shared;
    osn_names_free(&rig->names, &rig->env);
    osn_arena_free(&rig->arena);
    osn_free(&rig->env, rig);
}

osn_rig *osn_rig_create(const osn_env *env, const osn_bone_desc *bones, size_t count,
                        osn_error *error) {
    if (count > OSN_MAX_BONES) {
        osn_error_set(error, OSN_ERROR_LIMIT, "it has more than %d bones", OSN_MAX_BONES);
        return NULL;
    }
    osn_rig *rig = osn_alloc_zero(env, 1, sizeof *rig, error);
    if (!rig)
        return NULL;
    osn_shared_init(&rig->shared, destroy);
    rig->env = *env;
    rig->arena.env = &rig->env;
    rig->kernels = OSN_PICK_KERNELS(osn_pose_kernels, env->cpu);
    rig->bone_count = (uint32_t)count;
    rig->block_count = (rig->bone_count + OSN_BLOCK - 1) / OSN_BLOCK;
    rig->layout_hash = rig->binding_hash = count;
    if (place_bones(rig, bones, error) && survey(rig, error) && osn_rig_make_tables(rig, error))
        return rig;
    destroy(&rig->shared);
    return NULL;
}

const osn_rig *osn_rig_retain(const osn_rig *rig) {
    return osn_retain(rig);
}

void osn_rig_release(const osn_rig *rig) {
    osn_release(rig);
}

size_t osn_rig_memory(const osn_rig *rig) {
    return sizeof *rig + rig->arena.bytes + osn_names_memory(&rig->names);
}

int osn_rig_bone_count(const osn_rig *rig) {
    return (int)rig->bone_count;
}

int osn_rig_find_bone(const osn_rig *rig, const char *name) {
    size_t handle = osn_names_find(&rig->names, name);
    return handle == OSN_ABSENT ? OSN_NO_BONE : (int)handle;
}

int osn_rig_index(const osn_rig *rig, const char *name) {
    int handle = osn_rig_find_bone(rig, name);
    return handle == OSN_NO_BONE ? OSN_NO_BONE : rig->indices[handle];
}

int osn_rig_require(const osn_rig *rig, const char *name, osn_error *error) {
    int index = osn_rig_index(rig, name);
    if (index == OSN_NO_BONE) {
        osn_nearest nearest = {.wanted = name ? name : ""};
        for (size_t i = 0; error && i < rig->bone_count; i++)
            osn_nearest_offer(&nearest, rig->bones[i].name);
        osn_error_no_such(error, &nearest, "bone");
    }
    return index;
}

const char *osn_rig_bone_name(const osn_rig *rig, int bone) {
    const osn_rig_bone *found = osn_rig_find(rig, bone);
    return found ? found->name : NULL;
}

int osn_rig_bone_parent(const osn_rig *rig, int bone) {
    const osn_rig_bone *found = osn_rig_find(rig, bone);
    return found && found->parent != OSN_NO_BONE ? rig->handles[found->parent] : OSN_NO_BONE;
}

osn_transform osn_rig_binding(const osn_rig *rig, int bone) {
    const osn_rig_bone *found = osn_rig_find(rig, bone);
    return found ? found->local : osn_transform_identity();
}

osn_transform osn_rig_unbake_offset(const osn_rig_bone *bone, const osn_transform *baked) {
    osn_vec3 shift = osn_quat_rotate(osn_quat_conjugate(bone->parent_frame), baked->position);
    osn_quat rotation = osn_seen_from(osn_quat_conjugate(bone->frame), baked->orientation);
    return (osn_transform){osn_vec3_div(shift, bone->parent_scale), osn_quat_normalise(rotation),
                           baked->scale};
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
