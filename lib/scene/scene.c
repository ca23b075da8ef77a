/* A scene's life, and the calls that place an instance among nodes. */
#include "scene/scene.h"

#include "base/report.h"

void osn_scene_first_pose(const osn_instance_scene *scene, osn_pose_buffer *pose) {
    osn_instance *instance = scene->instance;
    if (!scene->posed || instance->posing)
        return;
    bool was_looking = instance->looking_ahead;
    instance->looking_ahead = true;
    osn_pose_start(pose);
    osn_instance_make_pose(instance, 0, pose);
    instance->looking_ahead = was_looking;
}

void osn_scene_describe_bone(osn_node *node, const osn_rig_bone *bone) {
    bool is_root = !bone || bone->parent == OSN_NO_BONE;
    node->handle = bone ? bone->handle : OSN_NO_BONE;
    node->initial = bone ? bone->local : osn_transform_identity();
    node->inherits_orientation = is_root || bone->inherits_orientation;
    node->inherits_scale = is_root || bone->inherits_scale;
}

static void expect(const osn_observer *observer) {
    const osn_instance_scene *scene = (const osn_instance_scene *)observer;
    osn_prefetch_range((uintptr_t)scene->node, OSN_NODE_HOT_BYTES);
    for (size_t i = 0; i < scene->anchor_count; i++) {
        const osn_node *node = scene->anchors[i].node;
        osn_prefetch_range((uintptr_t)node, OSN_NODE_HOT_BYTES);
        if (node->first_child)
            osn_prefetch_range((uintptr_t)node->first_child, OSN_NODE_HOT_BYTES);
    }
}

static void posed(osn_observer *observer, osn_pose_buffer *pose, const osn_matrix *matrices) {
    osn_instance_scene *scene = (osn_instance_scene *)observer;
    scene->posed = true;
    if (scene->tree)
        osn_bone_tree_follow(scene, pose);
    else
        osn_anchors_follow(scene, pose, matrices);
}

static bool prepare(osn_observer *observer, const osn_rig *rig) {
    osn_instance_scene *scene = (osn_instance_scene *)observer;
    return !scene->tree || (scene->next_tree = osn_bone_tree_prepare(scene, rig, NULL)) != NULL;
}

static void finish(osn_observer *observer, const osn_rig *old_rig) {
    osn_instance_scene *scene = (osn_instance_scene *)observer;
    if (scene->tree)
        osn_bone_tree_move(scene, old_rig);
    else
        osn_anchors_move(scene, old_rig);
}

static size_t memory(const osn_observer *observer) {
    const osn_instance_scene *scene = (const osn_instance_scene *)observer;
    size_t bytes = sizeof *scene + osn_node_memory(scene->node);
    for (size_t i = 0; i < scene->anchor_count; i++)
        bytes += sizeof *scene->anchors + osn_node_memory(scene->anchors[i].node);
    return bytes + (scene->tree ? osn_bone_tree_memory(scene->tree) : 0);
}

static void destroy(osn_observer *observer) {
    osn_instance_scene *scene = (osn_instance_scene *)observer;
    const osn_env *env = scene->instance->states.env;
    for (size_t i = 0; i < scene->anchor_count; i++)
        osn_node_free(scene->anchors[i].node);
    for (size_t i = 0; scene->tree && i < scene->tree->count; i++) {
        osn_node_free(scene->tree->nodes[i]);
        scene->tree->nodes[i] = NULL;
    }
    /* Its listener may still look for children. */
    scene->node->role = NULL;
    osn_node_free(scene->node);
    osn_bone_tree_free(env, scene->tree);
    osn_free(env, scene->anchors);
    osn_free(env, scene);
}

static osn_instance_scene *need_scene(osn_instance *instance, osn_error *error) {
    static const osn_observer_calls calls = {expect, posed, prepare, finish, memory, destroy};
    static const osn_node_role role = {.reveal = osn_bone_tree_reveal_or_warn};
    const osn_env *env = instance->states.env;
    if (instance->observer)
        return (osn_instance_scene *)instance->observer;
    osn_instance_scene *scene = osn_alloc(env, 1, sizeof *scene, error);
    osn_node *node = scene ? osn_node_new(env, NULL, &role, scene, error) : NULL;
    if (!node) {
        osn_free(env, scene);
        return NULL;
    }
    *scene = (osn_instance_scene){.observer = {&calls}, .node = node, .instance = instance};
    instance->observer = &scene->observer;
    return scene;
}

osn_node *osn_instance_node(osn_instance *instance, osn_error *error) {
    osn_instance_scene *scene = need_scene(instance, error);
    return scene ? scene->node : NULL;
}

osn_node *osn_instance_bone(osn_instance *instance, int bone, osn_error *error) {
    if (!osn_rig_find(instance->rig, bone)) {
        osn_error_set(error, OSN_ERROR_NOT_FOUND, "no bone has the handle %d", bone);
        return NULL;
    }
    osn_instance_scene *scene = need_scene(instance, error);
    osn_node *anchor = scene ? osn_anchors_find(scene, bone) : NULL;
    if (!scene || anchor)
        return anchor;
    if (!scene->tree && scene->anchor_count < OSN_MOST_ANCHORS)
        return osn_anchors_add(scene, bone, error);
    return osn_bone_tree_reveal(scene, error) ? scene->tree->nodes[bone] : NULL;
}

osn_node *osn_instance_create_tag_point(osn_instance *instance, const char *bone,
                                        const osn_transform *offset, osn_error *error) {
    osn_instance_keep_up(instance);
    int index = osn_rig_require(instance->rig, bone, error);
    if (index == OSN_NO_BONE)
        return NULL;
    osn_node *parent = osn_instance_bone(instance, instance->rig->handles[index], error);
    return parent ? osn_node_create_child(parent, NULL, offset, error) : NULL;
}

size_t osn_instance_evaluate_relative(osn_instance *instance, osn_node *root, osn_matrix *matrices,
                                      size_t capacity) {
    osn_instance_keep_up(instance);
    bool skips = osn_instance_skips_matrices(instance);
    /* Evaluate before asking for the placements, since `root` may be one of this instance's own
     * bones. */
    size_t count = osn_instance_write(instance, matrices, capacity, matrices);
    if (count > capacity || skips)
        return count;
    const osn_instance_scene *scene = (const osn_instance_scene *)instance->observer;
    osn_matrix placement = scene ? osn_node_matrix(scene->node) : osn_matrix_identity();
    if (root) {
        osn_matrix world = osn_node_matrix(root), back;
        osn_matrix_invert(&world, &back);
        placement = osn_matrix_mul(&back, &placement);
    }
    instance->rig->kernels->place(&placement, matrices, count);
    return count;
}
