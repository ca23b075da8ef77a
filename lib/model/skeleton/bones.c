/* A skeleton's bones and their bind pose. */
#include "model/skeleton/skeleton.h"

#include "base/report.h"
#include "math/checks.h"
#include "model/node/node.h"

#include <string.h>

static void edited(void *skeleton) {
    osn_skeleton_touch(skeleton);
}

osn_node *osn_skeleton_bone(const osn_skeleton *skeleton, int bone) {
    return bone >= 0 && (size_t)bone < skeleton->bone_count ? skeleton->bones[bone] : NULL;
}

static osn_node *need_bone(const osn_skeleton *skeleton, int bone, osn_error *error) {
    osn_node *node = osn_skeleton_bone(skeleton, bone);
    if (!node)
        osn_error_set(error, OSN_ERROR_NOT_FOUND, "no bone has the handle %d", bone);
    return node;
}

static osn_node *need_parent(const osn_skeleton *skeleton, int parent, osn_error *error) {
    return parent == OSN_NO_BONE ? skeleton->root : need_bone(skeleton, parent, error);
}

static bool check_new_name(const osn_skeleton *skeleton, const char *name, osn_error *error) {
    return osn_check_name(&skeleton->env, "bone", name, error) &&
           (osn_skeleton_find_bone(skeleton, name) == OSN_NO_BONE ||
            osn_fail(error, OSN_ERROR_EXISTS, "there is a bone '%s' already", name));
}

static bool make_room_for_bone(osn_skeleton *skeleton, osn_error *error) {
    const osn_env *env = &skeleton->env;
    size_t count = skeleton->bone_count + 1;
    if (count > env->limits.bones)
        return osn_fail(error, OSN_ERROR_LIMIT, "more bones than the limit of %u",
                        (unsigned)env->limits.bones);
    return OSN_RESERVE(env, skeleton->bones, skeleton->bone_capacity, count, error) &&
           osn_names_reserve(&skeleton->bone_names, env, count, error);
}

int osn_skeleton_add_bone(osn_skeleton *skeleton, const char *name, int parent,
                          const osn_transform *binding, osn_error *error) {
    static const osn_node_role role = {.fixed = true, .edited = edited};
    osn_node *above = need_parent(skeleton, parent, error);
    if (!above || !check_new_name(skeleton, name, error) || !make_room_for_bone(skeleton, error))
        return OSN_NO_BONE;
    if (binding && !osn_transform_is_finite(binding)) {
        osn_error_set(error, OSN_ERROR_ARGUMENT, "bone '%s': the bind pose is not finite", name);
        return OSN_NO_BONE;
    }
    osn_node *bone = osn_node_new(&skeleton->env, name, &role, skeleton, error);
    if (!bone)
        return OSN_NO_BONE;
    bone->handle = (int)skeleton->bone_count;
    osn_names_put(&skeleton->bone_names, &skeleton->env, bone->name, skeleton->bone_count, NULL);
    skeleton->bones[skeleton->bone_count++] = bone;
    osn_node_link(bone, above);
    osn_skeleton_set_binding(skeleton, bone->handle, binding ? binding : &bone->initial);
    return bone->handle;
}

bool osn_skeleton_set_parent(osn_skeleton *skeleton, int bone, int parent, osn_error *error) {
    osn_node *node = need_bone(skeleton, bone, error);
    osn_node *above = node ? need_parent(skeleton, parent, error) : NULL;
    if (!above)
        return false;
    if (node == above)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "bone '%s' cannot be its own parent",
                        node->name);
    if (osn_node_contains(node, above))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "putting bone '%s' under '%s' would make a ring",
                        node->name, above->name);
    osn_node_link(node, above);
    osn_skeleton_touch(skeleton);
    return true;
}

bool osn_skeleton_rename_bone(osn_skeleton *skeleton, int bone, const char *name,
                              osn_error *error) {
    osn_node *node = need_bone(skeleton, bone, error);
    if (!node)
        return false;
    if (name && strcmp(name, node->name) == 0)
        return true;
    char *copy =
        check_new_name(skeleton, name, error) ? osn_string_copy(&skeleton->env, name, error) : NULL;
    if (!copy)
        return false;
    osn_names_remove(&skeleton->bone_names, node->name);
    osn_names_put(&skeleton->bone_names, &skeleton->env, copy, (size_t)bone, NULL);
    osn_free(&skeleton->env, node->name);
    node->name = copy;
    osn_skeleton_touch(skeleton);
    return true;
}

int osn_skeleton_bone_count(const osn_skeleton *skeleton) {
    return (int)skeleton->bone_count;
}

int osn_skeleton_find_bone(const osn_skeleton *skeleton, const char *name) {
    size_t handle = osn_names_find(&skeleton->bone_names, name);
    return handle == OSN_ABSENT ? OSN_NO_BONE : (int)handle;
}

const char *osn_skeleton_bone_name(const osn_skeleton *skeleton, int bone) {
    const osn_node *node = osn_skeleton_bone(skeleton, bone);
    return node ? node->name : NULL;
}

int osn_skeleton_bone_parent(const osn_skeleton *skeleton, int bone) {
    const osn_node *node = osn_skeleton_bone(skeleton, bone);
    return node ? node->parent->handle : OSN_NO_BONE;
}

const osn_node *osn_skeleton_next_bone(const osn_skeleton *skeleton, const osn_node *bone) {
    const osn_node *at = osn_node_walk(skeleton->root, bone ? bone : skeleton->root, true);
    /* Other nodes may hang from a bone, but no bone hangs from them. */
    while (at && at->owner != skeleton)
        at = osn_node_walk(skeleton->root, at, false);
    return at;
}

void osn_skeleton_bone_order(const osn_skeleton *skeleton, int *handles) {
    for (const osn_node *at = NULL; (at = osn_skeleton_next_bone(skeleton, at));)
        *handles++ = at->handle;
}

size_t osn_skeleton_depth(const osn_skeleton *skeleton) {
    size_t depth = 0, deepest = 0;
    const osn_node *last = skeleton->root;
    for (const osn_node *at = NULL; (at = osn_skeleton_next_bone(skeleton, at)); last = at) {
        for (depth++; last != at->parent; last = last->parent)
            depth--;
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest;
}

osn_transform osn_skeleton_binding(const osn_skeleton *skeleton, int bone) {
    const osn_node *node = osn_skeleton_bone(skeleton, bone);
    return node ? node->initial : osn_transform_identity();
}

bool osn_skeleton_set_binding(osn_skeleton *skeleton, int bone, const osn_transform *binding) {
    osn_node *node = osn_skeleton_bone(skeleton, bone);
    if (!node || !osn_node_set_local(node, binding))
        return false;
    node->initial = *binding;
    osn_skeleton_touch(skeleton);
    return true;
}

void osn_skeleton_set_binding_pose(osn_skeleton *skeleton) {
    for (size_t i = 0; i < skeleton->bone_count; i++)
        osn_node_set_initial_state(skeleton->bones[i]);
}

void osn_skeleton_reset(osn_skeleton *skeleton) {
    for (size_t i = 0; i < skeleton->bone_count; i++)
        osn_node_reset(skeleton->bones[i]);
}

/* Writes model-space bindings `stride` bytes apart, so that an array of matrices can hold them
 * until each is turned into its matrix. */
static void write_model_bindings(const osn_skeleton *skeleton, void *out, size_t stride) {
    for (const osn_node *at = NULL; (at = osn_skeleton_next_bone(skeleton, at));) {
        osn_transform parent = osn_transform_identity(), local = at->initial;
        if (at->parent != skeleton->root)
            memcpy(&parent, (char *)out + (size_t)at->parent->handle * stride, sizeof parent);
        local.orientation = osn_quat_normalise(local.orientation);
        local = osn_inherit(&parent, &local, at->inherits_orientation, at->inherits_scale);
        memcpy((char *)out + (size_t)at->handle * stride, &local, sizeof local);
    }
}

void osn_skeleton_model_bindings(const osn_skeleton *skeleton, osn_transform *transforms) {
    write_model_bindings(skeleton, transforms, sizeof *transforms);
}

void osn_skeleton_inverse_bindings(const osn_skeleton *skeleton, osn_matrix *matrices) {
    write_model_bindings(skeleton, matrices, sizeof *matrices);
    for (size_t i = 0; i < skeleton->bone_count; i++) {
        osn_transform binding;
        memcpy(&binding, &matrices[i], sizeof binding);
        osn_matrix forward = osn_matrix_from_transform(&binding);
        osn_matrix_invert(&forward, &matrices[i]);
    }
}

osn_matrix osn_skinning_matrix(const osn_transform *derived, const osn_transform *binding) {
    osn_transform offset = {
        {0, 0, 0},
        osn_quat_mul(derived->orientation, osn_quat_conjugate(binding->orientation)),
        osn_vec3_div(derived->scale, binding->scale)};
    offset.position =
        osn_vec3_sub(derived->position, osn_transform_point(&offset, binding->position));
    return osn_matrix_from_transform(&offset);
}

void osn_skeleton_matrices(osn_skeleton *skeleton, osn_matrix *matrices) {
    write_model_bindings(skeleton, matrices, sizeof *matrices);
    for (size_t i = 0; i < skeleton->bone_count; i++) {
        osn_transform binding, derived = osn_node_derived(skeleton->bones[i]);
        memcpy(&binding, &matrices[i], sizeof binding);
        matrices[i] = osn_skinning_matrix(&derived, &binding);
    }
}
