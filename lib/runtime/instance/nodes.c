/* An instance's bones as nodes. They hold no transforms of their own but read the posture when
 * asked, so a frame pays only for the bones that something looks at. */
#include "runtime/instance/instance.h"

#include "base/report.h"
#include "model/node/node.h"

#include <string.h>

struct osn_scene {
    osn_node *node;
    osn_scene_nodes bones;
};

static osn_transform bone_local(void *owner, int handle) {
    const osn_instance *instance = owner;
    const osn_rig *rig = osn_instance_rig(instance);
    return osn_rig_find(rig, handle) ? osn_posture_local(instance->posture, rig->slots[handle])
                                     : osn_transform_identity();
}

static const osn_node_role bone_role = {.fixed = true, .local = bone_local}, placement_role = {0};

/* A node that was made for a move has no owner until that happens. */
void osn_scene_abandon(const osn_instance *instance, const osn_scene_nodes *nodes) {
    for (size_t i = 0; nodes->nodes && i < nodes->count; i++)
        if (nodes->nodes[i] && !nodes->nodes[i]->owner)
            osn_node_free(nodes->nodes[i]);
    osn_free(instance->states.env, nodes->nodes);
}

bool osn_scene_prepare(osn_instance *instance, const osn_rig *rig, osn_scene_nodes *nodes,
                       osn_error *error) {
    const osn_env *env = instance->states.env;
    osn_scene_nodes old = instance->scene ? instance->scene->bones : (osn_scene_nodes){NULL, 0};
    nodes->count = rig->bone_count;
    nodes->nodes = osn_alloc_zero(env, rig->bone_count + old.count, sizeof *nodes->nodes, error);
    if (!nodes->nodes)
        return false;
    for (size_t i = 0; i < old.count; i++) {
        int handle = osn_rig_handle(rig, old.nodes[i]->name);
        nodes->nodes[handle == OSN_NO_BONE ? nodes->count++ : (size_t)handle] = old.nodes[i];
    }
    for (size_t i = 0; i < rig->bone_count; i++) {
        if (!nodes->nodes[i])
            nodes->nodes[i] =
                osn_node_new(env, rig->bones[rig->slots[i]].name, &bone_role, NULL, error);
        if (!nodes->nodes[i])
            return false;
    }
    return true;
}

void osn_scene_move(osn_instance *instance, const osn_scene_nodes *nodes) {
    const osn_rig *rig = osn_instance_rig(instance);
    osn_scene *scene = instance->scene;
    osn_free(instance->states.env, scene->bones.nodes);
    scene->bones = *nodes;
    for (size_t i = 0; i < nodes->count; i++) {
        nodes->nodes[i]->owner = instance;
        nodes->nodes[i]->handle = i < rig->bone_count ? (int)i : OSN_NO_BONE;
    }
    /* Parents first, so that no ring forms on the way. A bone that is gone rests at the origin. */
    for (size_t slot = 0; slot < nodes->count; slot++) {
        const osn_rig_bone *bone = slot < rig->bone_count ? &rig->bones[slot] : NULL;
        osn_node *node = nodes->nodes[bone ? (size_t)bone->handle : slot];
        osn_node *parent = bone && bone->parent != OSN_NO_BONE
                               ? nodes->nodes[rig->handles[bone->parent]]
                               : scene->node;
        node->initial = bone ? bone->local : osn_transform_identity();
        /* A root inherits from the instance's node whatever its flags say. */
        node->inherits_orientation = parent == scene->node || bone->inherits_orientation;
        node->inherits_scale = parent == scene->node || bone->inherits_scale;
        if (node->parent != parent)
            osn_node_link(node, parent);
    }
    osn_scene_mark_stale(scene);
}

void osn_scene_mark_stale(const osn_scene *scene) {
    for (osn_node *child = scene->node->first_child; child; child = child->next)
        if (child->role == &bone_role)
            osn_node_mark_stale(child);
}

static osn_scene *need_scene(osn_instance *instance, osn_error *error) {
    const osn_env *env = instance->states.env;
    if (instance->scene || !osn_posture_need(instance, error))
        return instance->scene;
    osn_scene_nodes bones = {NULL, 0};
    osn_scene *scene = osn_alloc_zero(env, 1, sizeof *scene, error);
    osn_node *node = osn_node_new(env, NULL, &placement_role, instance, error);
    if (!scene || !node ||
        !osn_scene_prepare(instance, osn_instance_rig(instance), &bones, error)) {
        osn_scene_abandon(instance, &bones);
        osn_node_free(node);
        osn_free(env, scene);
        return NULL;
    }
    scene->node = node;
    instance->scene = scene;
    osn_scene_move(instance, &bones);
    return scene;
}

void osn_scene_free(osn_instance *instance) {
    osn_scene *scene = instance->scene;
    if (!scene)
        return;
    for (size_t i = 0; i < scene->bones.count; i++)
        osn_node_free(scene->bones.nodes[i]);
    osn_node_free(scene->node);
    osn_free(instance->states.env, scene->bones.nodes);
    osn_free(instance->states.env, scene);
}

size_t osn_scene_memory(const osn_scene *scene) {
    if (!scene)
        return 0;
    size_t bytes = sizeof *scene + sizeof *scene->node + 1;
    for (size_t i = 0; i < scene->bones.count; i++)
        bytes += sizeof(osn_node *) + sizeof(osn_node) + strlen(scene->bones.nodes[i]->name) + 1;
    return bytes;
}

osn_node *osn_instance_node(osn_instance *instance, osn_error *error) {
    osn_scene *scene = need_scene(instance, error);
    return scene ? scene->node : NULL;
}

osn_node *osn_instance_bone(osn_instance *instance, int bone, osn_error *error) {
    if (!osn_rig_find(osn_instance_rig(instance), bone)) {
        osn_error_set(error, OSN_ERROR_NOT_FOUND, "no bone has the handle %d", bone);
        return NULL;
    }
    osn_scene *scene = need_scene(instance, error);
    return scene ? scene->bones.nodes[bone] : NULL;
}

osn_node *osn_instance_create_tag_point(osn_instance *instance, const char *bone,
                                        const osn_transform *offset, osn_error *error) {
    int handle = osn_instance_find_bone(instance, bone);
    if (handle == OSN_NO_BONE) {
        osn_error_set(error, OSN_ERROR_NOT_FOUND, "no bone '%s'", bone);
        return NULL;
    }
    osn_node *parent = osn_instance_bone(instance, handle, error);
    return parent ? osn_node_create_child(parent, NULL, offset, error) : NULL;
}

size_t osn_instance_evaluate_relative(osn_instance *instance, osn_node *root, osn_matrix *matrices,
                                      size_t capacity) {
    osn_instance_keep_up(instance);
    /* A root among the instance's own bones must show this evaluation, not the last. */
    size_t count = osn_instance_write(instance, matrices, capacity, matrices);
    if (count > capacity)
        return count;
    osn_matrix placement =
        instance->scene ? osn_node_matrix(instance->scene->node) : osn_matrix_identity();
    if (root) {
        osn_matrix world = osn_node_matrix(root), back;
        osn_matrix_invert(&world, &back);
        placement = osn_matrix_mul(&back, &placement);
    }
    instance->states.baked->kernels->place(&placement, matrices, count);
    return count;
}
