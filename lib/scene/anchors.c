/* The nodes of single bones. */
#include "scene/scene.h"

static const osn_anchor *anchor_of(const osn_node *node) {
    const osn_anchor *anchor = ((const osn_instance_scene *)node->owner)->anchors;
    while (anchor->node != node)
        anchor++;
    return anchor;
}

static osn_transform local_of(const osn_node *node) {
    const osn_rig_bone *bone =
        osn_rig_find(((osn_instance_scene *)node->owner)->instance->rig, node->handle);
    if (!bone)
        return osn_transform_identity();
    osn_transform offset = osn_rig_unbake_offset(bone, &node->local);
    return osn_rig_offset_to_local(bone, &offset);
}

static osn_transform derive(const osn_node *node) {
    return osn_transform_combine(&node->parent->derived, &anchor_of(node)->model);
}

static const osn_node_role role = {
    .fixed = true, .local = local_of, .derive = derive, .reveal = osn_bone_tree_reveal_or_warn};

static void follow(osn_anchor *anchor, osn_pose_buffer *pose, const osn_matrix *matrices) {
    osn_pose_model(pose, anchor->index, matrices, &anchor->model);
    anchor->node->local = osn_pose_baked(pose, (uint32_t)anchor->index);
    osn_node_mark_stale(anchor->node);
}

void osn_anchors_follow(osn_instance_scene *scene, osn_pose_buffer *pose,
                        const osn_matrix *matrices) {
    for (size_t i = 0; i < scene->anchor_count; i++)
        if (scene->anchors[i].index != OSN_NO_BONE)
            follow(&scene->anchors[i], pose, matrices);
}

osn_node *osn_anchors_find(const osn_instance_scene *scene, int handle) {
    for (size_t i = 0; i < scene->anchor_count; i++)
        if (scene->anchors[i].node->handle == handle)
            return scene->anchors[i].node;
    return NULL;
}

static void rest(osn_anchor *anchor, const osn_rig_bone *bone) {
    anchor->model = bone ? bone->model : osn_transform_identity();
    anchor->node->local = osn_transform_identity();
}

osn_node *osn_anchors_add(osn_instance_scene *scene, int handle, osn_error *error) {
    osn_instance *instance = scene->instance;
    const osn_env *env = instance->states.env;
    const osn_rig_bone *bone = osn_rig_find(instance->rig, handle);
    osn_node *node = osn_node_new(env, bone->name, &role, scene, error);
    osn_anchor *anchors =
        node ? osn_resize(env, scene->anchors, scene->anchor_count + 1, sizeof *anchors, error)
             : NULL;
    if (!anchors) {
        osn_node_free(node);
        return NULL;
    }
    scene->anchors = anchors;
    osn_anchor *anchor = &anchors[scene->anchor_count++];
    *anchor = (osn_anchor){.node = node, .index = instance->rig->indices[handle]};
    osn_scene_describe_bone(node, bone);
    osn_node_link(node, scene->node);
    osn_node_put_first(node);
    rest(anchor, bone);
    /* During an evaluation the instance's workspace is in use, and that evaluation places the
     * anchor itself. */
    if (scene->posed && !instance->posing) {
        osn_pose_room room;
        osn_pose_buffer pose = osn_instance_place_pose(instance, &room);
        osn_scene_first_pose(scene, &pose);
        follow(anchor, &pose, NULL);
    }
    return node;
}

void osn_anchors_move(osn_instance_scene *scene, const osn_rig *old_rig) {
    const osn_rig *rig = scene->instance->rig;
    for (osn_anchor *anchor = scene->anchors;
         anchor && anchor < scene->anchors + scene->anchor_count; anchor++) {
        osn_node *node = anchor->node;
        const osn_rig_bone *was = osn_rig_find(old_rig, node->handle);
        anchor->index = osn_rig_index(rig, node->name);
        const osn_rig_bone *bone = anchor->index == OSN_NO_BONE ? NULL : &rig->bones[anchor->index];
        if (scene->posed && was && bone) {
            osn_transform offset = osn_rig_unbake_offset(was, &node->local);
            node->local = osn_rig_bake_offset(bone, &offset);
        } else {
            rest(anchor, bone);
        }
        osn_scene_describe_bone(node, bone);
        osn_node_mark_stale(node);
    }
}
