/* Models as the scene's nodes. */
#include "exchange/fbx/fbx.h"

#include <math.h>

/* FBX's InheritType. Only the second multiplies as matrices do. */
enum { SCALE_AFTER_ROTATION, AS_MATRICES, COMPENSATED };

#define NON_UNIFORM 1e-3f /* less is an exporter's rounding */

osn_quat osn_fbx_euler(osn_vec3 degrees, int order) {
    static const char orders[][4] = {"xyz", "xzy", "yzx", "yxz", "zxy", "zyx"};
    const float angles[] = {degrees.x, degrees.y, degrees.z};
    osn_quat rotation = osn_quat_identity();
    for (const char *name = orders[order]; *name; name++) {
        osn_vec3 axis =
            osn_vec3_make((float)(*name == 'x'), (float)(*name == 'y'), (float)(*name == 'z'));
        float radians = (float)(fmod(angles[*name - 'x'], 720) * (3.14159265358979323846 / 180));
        rotation = osn_quat_mul(osn_quat_from_axis_angle(axis, radians), rotation);
    }
    return rotation;
}

static float reciprocal(float scale) {
    return fabsf(scale) > 1e-20f ? 1 / scale : 1;
}

/* FBX scales about one pivot and then rotates about another, each with an offset after it. All of
 * that only adds to the position. */
osn_transform osn_fbx_local(const osn_fbx_model *model, bool compensator, osn_transform pose,
                            osn_vec3 parent_scale) {
    osn_quat rotation = osn_quat_mul(osn_quat_mul(model->pre_rotation, pose.orientation),
                                     osn_quat_conjugate(model->post_rotation));
    osn_vec3 scaled = osn_vec3_sub(osn_vec3_add(model->scaling_offset, model->scaling_pivot),
                                   osn_vec3_mul(pose.scale, model->scaling_pivot));
    osn_vec3 rotated = osn_quat_rotate(rotation, osn_vec3_sub(scaled, model->rotation_pivot));
    osn_vec3 position = osn_vec3_add(osn_vec3_add(pose.position, model->rotation_offset),
                                     osn_vec3_add(model->rotation_pivot, rotated));
    if (compensator)
        return (osn_transform){position, osn_quat_identity(),
                               osn_vec3_make(reciprocal(parent_scale.x), reciprocal(parent_scale.y),
                                             reciprocal(parent_scale.z))};
    return (osn_transform){model->compensator == OSN_NO_NODE ? position : (osn_vec3){0}, rotation,
                           pose.scale};
}

static int choice(const osn_fbx *file, const osn_fbx_record *record, const char *name, int count) {
    double number = osn_fbx_number(file, record, name, 0);
    return number >= 0 && number < count ? (int)number : 0;
}

static osn_fbx_model read_model(const osn_fbx *file, osn_fbx_object *object, size_t parent) {
    const osn_fbx_record *record = object->record;
    osn_fbx_model model = {.object = object,
                           .parent = parent,
                           .depth = parent == SIZE_MAX ? 1 : file->models.items[parent].depth + 1,
                           .values = {osn_fbx_vector(file, record, "Lcl Translation", 0),
                                      osn_fbx_vector(file, record, "Lcl Rotation", 0),
                                      osn_fbx_vector(file, record, "Lcl Scaling", 1)},
                           .rotation_offset = osn_fbx_vector(file, record, "RotationOffset", 0),
                           .rotation_pivot = osn_fbx_vector(file, record, "RotationPivot", 0),
                           .scaling_offset = osn_fbx_vector(file, record, "ScalingOffset", 0),
                           .scaling_pivot = osn_fbx_vector(file, record, "ScalingPivot", 0),
                           .pre_rotation = osn_quat_identity(),
                           .post_rotation = osn_quat_identity(),
                           .inherit = choice(file, record, "InheritType", 3),
                           .compensator = OSN_NO_NODE};
    if (osn_fbx_number(file, record, "RotationActive", 1) != 0) {
        model.pre_rotation = osn_fbx_euler(osn_fbx_vector(file, record, "PreRotation", 0), 0);
        model.post_rotation = osn_fbx_euler(osn_fbx_vector(file, record, "PostRotation", 0), 0);
        model.order = choice(file, record, "RotationOrder", 6);
    }
    return model;
}

static int add_helper(osn_fbx *file, const char *name, int parent, osn_transform transform) {
    int node = osn_scene_add_node(file->scene, name, parent, &transform, file->error);
    if (node != OSN_NO_NODE)
        file->scene->nodes.items[node].helper = true;
    return node;
}

static bool add_mesh(osn_fbx *file, const osn_fbx_object *model, const osn_fbx_object *geometry) {
    osn_scene *scene = file->scene;
    osn_transform geometric = {
        osn_fbx_vector(file, model->record, "GeometricTranslation", 0),
        osn_fbx_euler(osn_fbx_vector(file, model->record, "GeometricRotation", 0), 0),
        osn_fbx_vector(file, model->record, "GeometricScaling", 1)};
    osn_fbx_mesh mesh = {
        .model = model,
        .geometry = geometry,
        .node = add_helper(file, scene->nodes.items[model->node].name, model->node, geometric)};
    if (mesh.node == OSN_NO_NODE || !osn_fbx_read_targets(file, &mesh) ||
        !OSN_RESERVE(scene->env, file->meshes.items, file->meshes.capacity, file->meshes.count + 1,
                     file->error))
        return false;
    scene->nodes.items[mesh.node].attachment = true;
    file->meshes.items[file->meshes.count++] = mesh;
    return true;
}

static bool add_model(osn_fbx *file, osn_fbx_object *object, size_t parent) {
    osn_scene *scene = file->scene;
    osn_fbx_model model = read_model(file, object, parent);
    const char *name = osn_fbx_name(file, object);
    if (!name)
        return false;
    osn_transform pose = {model.values[OSN_PATH_POSITION],
                          osn_fbx_euler(model.values[OSN_PATH_ROTATION], model.order),
                          model.values[OSN_PATH_SCALE]};
    int above = object->parent->node;
    if (model.inherit == COMPENSATED && parent != SIZE_MAX) {
        osn_vec3 scale = file->models.items[parent].values[OSN_PATH_SCALE];
        above = add_helper(file, name, above, osn_fbx_local(&model, true, pose, scale));
        if ((model.compensator = above) == OSN_NO_NODE)
            return false;
    }
    osn_transform local = osn_fbx_local(&model, false, pose, (osn_vec3){0});
    if ((object->node = osn_scene_add_node(scene, name, above, &local, file->error)) ==
            OSN_NO_NODE ||
        !OSN_RESERVE(scene->env, file->models.items, file->models.capacity, file->models.count + 1,
                     file->error))
        return false;
    file->models.items[file->models.count++] = model;
    scene->nodes.items[object->node].number = file->models.count;
    scene->nodes.items[object->node].attachment =
        osn_fbx_find(object->children, OSN_FBX_ATTACHMENT) != NULL;
    OSN_FBX_EACH(link, object, OSN_FBX_GEOMETRY) {
        if (!add_mesh(file, object, link->object))
            return false;
    }
    return true;
}

/* Depth first without recursion, since a chain may be long. */
bool osn_fbx_read_nodes(osn_fbx *file) {
    osn_fbx_records *records = &file->records;
    const osn_fbx_link **later = /* by depth: the links still to visit */
        (const osn_fbx_link **)osn_fbx_take(records, &records->arena, file->object_count + 1,
                                            sizeof(void *));
    if (!later || !osn_scene_add_root(file->scene, "RootNode", file->error))
        return false;
    later[0] = file->root.children;
    for (size_t depth = 0, parent = SIZE_MAX;;) {
        const osn_fbx_link *link = osn_fbx_find(later[depth], OSN_FBX_MODEL);
        if (link) {
            if (!add_model(file, link->object, parent))
                return false;
            later[depth++] = link->next;
            later[depth] = link->object->children;
            parent = file->models.count - 1;
        } else if (depth--) {
            parent = file->models.items[parent].parent;
        } else {
            return true;
        }
    }
}

/* Scale that is inherited after the child's rotation differs from a product of matrices only where
 * it is non-uniform, and the child rotates. */
bool osn_fbx_check_inheritance(osn_fbx *file) {
    osn_scene *scene = file->scene;
    struct {
        bool non_uniform, rotates;
    } *nodes =
        osn_fbx_take(&file->records, &file->records.arena, scene->nodes.count, sizeof *nodes);
    if (!nodes)
        return false;
    for (size_t i = 0; i < scene->channels.count; i++) {
        const osn_scene_channel *channel = &scene->channels.items[i];
        for (size_t k = 0; k < channel->keys.count; k++) {
            const float *value = channel->keys.items[k].value;
            nodes[channel->node].rotates |=
                channel->path == OSN_PATH_ROTATION && fabsf(value[0]) < 1 - 1e-6f;
            nodes[channel->node].non_uniform |=
                channel->path == OSN_PATH_SCALE &&
                osn_non_uniformity(osn_vec3_make(value[0], value[1], value[2])) > NON_UNIFORM;
        }
    }
    for (size_t i = 0; i < file->models.count; i++) {
        const osn_fbx_model *model = &file->models.items[i];
        int node = model->object->node;
        const osn_transform *rest = &scene->nodes.items[node].parts;
        bool above = nodes[model->object->parent->node].non_uniform;
        scene->warnings[OSN_WARN_SCALE_INHERITANCE] +=
            above && model->inherit == SCALE_AFTER_ROTATION &&
            (nodes[node].rotates || fabsf(rest->orientation.w) < 1 - 1e-6f);
        nodes[node].non_uniform |= above || osn_non_uniformity(rest->scale) > NON_UNIFORM;
    }
    return true;
}
