/* The nodes of all an instance's bones. */
#include "scene/scene.h"

#include "base/report.h"

#include <string.h>

static osn_transform local_of(const osn_node *node) {
    const osn_instance_scene *scene = node->owner;
    return osn_pose_buffer_get(&scene->tree->pose, node->handle, OSN_SPACE_PARENT);
}

static osn_transform derive(const osn_node *node) {
    const osn_instance_scene *scene = node->owner;
    osn_transform model = osn_pose_buffer_get(&scene->tree->pose, node->handle, OSN_SPACE_MODEL);
    return osn_transform_combine(&scene->node->derived, &model);
}

static const osn_node_role role = {.fixed = true, .local = local_of, .derive = derive};

static size_t pose_bytes(const osn_rig *rig) {
    return OSN_CACHE_LINE + OSN_POSE_BYTES((size_t)rig->block_count);
}

void osn_bone_tree_free(const osn_env *env, osn_bone_tree *tree) {
    if (!tree)
        return;
    for (size_t i = 0; i < tree->count; i++)
        if (tree->nodes[i] && !tree->nodes[i]->owner)
            osn_node_free(tree->nodes[i]);
    osn_free(env, tree->nodes);
    osn_free(env, tree->memory);
    osn_free(env, tree);
}

size_t osn_bone_tree_memory(const osn_bone_tree *tree) {
    size_t bytes = sizeof *tree + pose_bytes(tree->pose.rig);
    for (size_t i = 0; i < tree->count; i++)
        bytes += sizeof(osn_node *) + osn_node_memory(tree->nodes[i]);
    return bytes;
}

static osn_node *present_node(const osn_instance_scene *scene, size_t index) {
    return scene->tree ? scene->tree->nodes[index] : scene->anchors[index].node;
}

static bool list_nodes(const osn_instance_scene *scene, const osn_rig *rig, osn_bone_tree *tree,
                       osn_error *error) {
    const osn_env *env = scene->instance->states.env;
    size_t present = scene->tree ? scene->tree->count : scene->anchor_count,
           count = rig->bone_count;
    for (size_t i = 0; i < present; i++)
        count += osn_rig_find_bone(rig, present_node(scene, i)->name) == OSN_NO_BONE;
    tree->nodes = osn_alloc_zero(env, count, sizeof(osn_node *), error);
    if (!tree->nodes)
        return false;
    tree->count = rig->bone_count;
    for (size_t i = 0; i < present; i++) {
        osn_node *node = present_node(scene, i);
        int handle = osn_rig_find_bone(rig, node->name);
        tree->nodes[handle == OSN_NO_BONE ? tree->count++ : (size_t)handle] = node;
    }
    for (int handle = 0; handle < (int)rig->bone_count; handle++) {
        if (!tree->nodes[handle])
            tree->nodes[handle] =
                osn_node_new(env, osn_rig_bone_name(rig, handle), &role, NULL, error);
        if (!tree->nodes[handle])
            return false;
    }
    return true;
}

osn_bone_tree *osn_bone_tree_prepare(const osn_instance_scene *scene, const osn_rig *rig,
                                     osn_error *error) {
    const osn_env *env = scene->instance->states.env;
    osn_bone_tree *tree = osn_alloc_zero(env, 1, sizeof *tree, error);
    if (tree)
        tree->memory = osn_alloc(env, pose_bytes(rig), 1, error);
    if (!tree || !tree->memory || !list_nodes(scene, rig, tree, error)) {
        osn_bone_tree_free(env, tree);
        return NULL;
    }
    tree->pose = osn_pose_place(rig, osn_align(tree->memory));
    return tree;
}

static void mark_stale(const osn_instance_scene *scene) {
    for (osn_node *child = scene->node->first_child; child; child = child->next)
        if (child->role == &role)
            osn_node_mark_stale(child);
}

/* Bones come before the user's nodes. A bone that is gone rests at the origin. */
static void link_nodes(osn_instance_scene *scene) {
    const osn_rig *rig = scene->instance->rig;
    const osn_bone_tree *tree = scene->tree;
    for (size_t i = 0; i < tree->count; i++) {
        tree->nodes[i]->role = &role;
        tree->nodes[i]->owner = scene;
        osn_scene_describe_bone(tree->nodes[i], osn_rig_find(rig, (int)i));
    }
    /* Parents first, so that no ring forms on the way. */
    for (size_t i = 0; i < tree->count; i++) {
        int above = i < rig->bone_count ? rig->bones[i].parent : OSN_NO_BONE;
        osn_node *node = tree->nodes[i < rig->bone_count ? rig->handles[i] : i];
        osn_node *parent = above == OSN_NO_BONE ? scene->node : tree->nodes[rig->handles[above]];
        if (node->parent != parent)
            osn_node_link(node, parent);
    }
    for (size_t i = rig->bone_count; i--;)
        osn_node_put_first(tree->nodes[rig->handles[i]]);
    mark_stale(scene);
}

bool osn_bone_tree_reveal(osn_instance_scene *scene, osn_error *error) {
    if (scene->tree)
        return true;
    osn_bone_tree *tree = osn_bone_tree_prepare(scene, scene->instance->rig, error);
    if (!tree)
        return false;
    scene->tree = tree;
    osn_pose_settle(&tree->pose);
    link_nodes(scene);
    osn_free(scene->instance->states.env, scene->anchors);
    scene->anchors = NULL;
    scene->anchor_count = 0;
    osn_scene_first_pose(scene, &tree->pose);
    mark_stale(scene);
    return true;
}

void osn_bone_tree_reveal_or_warn(void *scene) {
    if (!osn_bone_tree_reveal(scene, NULL))
        osn_warn(((osn_instance_scene *)scene)->instance->states.env,
                 "out of memory: only the bones that were asked for have nodes");
}

void osn_bone_tree_move(osn_instance_scene *scene, const osn_rig *old_rig) {
    const osn_rig *rig = scene->instance->rig;
    osn_bone_tree *old = scene->tree, *tree = scene->next_tree;
    osn_pose_settle(&tree->pose);
    for (int handle = 0; handle < (int)rig->bone_count; handle++) {
        int was = osn_rig_find_bone(old_rig, osn_rig_bone_name(rig, handle));
        osn_transform offset = osn_pose_buffer_get(&old->pose, was, OSN_SPACE_BIND_OFFSET);
        osn_pose_buffer_set(&tree->pose, handle, OSN_SPACE_BIND_OFFSET, &offset);
    }
    scene->tree = tree;
    scene->next_tree = NULL;
    osn_bone_tree_free(scene->instance->states.env, old);
    link_nodes(scene);
}

void osn_bone_tree_follow(osn_instance_scene *scene, const osn_pose_buffer *pose) {
    osn_pose_buffer *kept = &scene->tree->pose;
    memcpy(kept->lanes, pose->lanes, kept->rig->block_count * sizeof *kept->lanes);
    kept->scaling = pose->scaling;
    osn_pose_forget_joints(kept);
    mark_stale(scene);
}
