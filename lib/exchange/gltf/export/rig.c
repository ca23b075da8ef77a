/* Bones as nodes, and the skin. */
#include "exchange/gltf/export/export.h"

#include "exchange/gltf/handles.h"

#include <math.h>

/* A binding scale this near to 1 is only rounding. */
#define UNSCALED 1e-5f

enum { MAX_JOINTS = 65536 };

osn_vec3 osn_gltf_translation(const osn_gltf *gltf, int bone, osn_vec3 position) {
    int parent = osn_skeleton_bone_parent(gltf->skeleton, bone);
    return parent == OSN_NO_BONE ? position
                                 : osn_vec3_mul(position, gltf->joints[parent].model.scale);
}

static void plan_joint(osn_gltf *gltf, int bone) {
    osn_gltf_joint *joint = &gltf->joints[bone];
    int parent = osn_skeleton_bone_parent(gltf->skeleton, bone);
    osn_transform binding = osn_skeleton_binding(gltf->skeleton, bone);
    binding.orientation = osn_quat_normalise(binding.orientation);
    joint->model = parent == OSN_NO_BONE
                       ? binding
                       : osn_transform_combine(&gltf->joints[parent].model, &binding);
    joint->rest = (osn_transform){osn_gltf_translation(gltf, bone, binding.position),
                                  binding.orientation, osn_vec3_make(1, 1, 1)};
    joint->reach = osn_box_empty();
    osn_box_add_point(&joint->reach, joint->model.position);
    joint->skin_joint = bone;
    joint->depth = parent == OSN_NO_BONE ? 1 : gltf->joints[parent].depth + 1;
    gltf->depth = joint->depth > gltf->depth ? joint->depth : gltf->depth;
    const osn_node *node = osn_skeleton_bone(gltf->skeleton, bone);
    gltf->warnings[OSN_GLTF_UNINHERITED] +=
        !osn_node_inherits_orientation(node) || !osn_node_inherits_scale(node);
}

/* Without a mesh, each bone is taken to move a small cube of flesh. */
static void guess_reach(osn_gltf *gltf) {
    float half = gltf->size / 40;
    for (int bone = 0; bone < gltf->bone_count; bone++) {
        osn_box *reach = &gltf->joints[bone].reach;
        reach->min = osn_vec3_sub(reach->min, osn_vec3_make(half, half, half));
        reach->max = osn_vec3_add(reach->max, osn_vec3_make(half, half, half));
    }
}

bool osn_gltf_plan_rig(osn_gltf *gltf) {
    gltf->bone_count = gltf->skeleton ? osn_skeleton_bone_count(gltf->skeleton) : 0;
    size_t count = (size_t)gltf->bone_count;
    if (!(gltf->joints = osn_alloc_zero(gltf->env, count, sizeof *gltf->joints, gltf->error)) ||
        !(gltf->order = osn_alloc(gltf->env, count, sizeof *gltf->order, gltf->error)) ||
        !(gltf->driven = osn_alloc(gltf->env, count, sizeof *gltf->driven, gltf->error)))
        return false;
    if (count)
        osn_skeleton_bone_order(gltf->skeleton, gltf->order);
    osn_box box = osn_box_empty();
    for (size_t i = 0; i < count; i++)
        plan_joint(gltf, gltf->order[i]);
    if (!gltf->mesh || !osn_mesh_submesh_count(gltf->mesh) || !count) {
        for (size_t i = 0; i < count; i++)
            osn_box_add_box(&box, &gltf->joints[i].reach);
        gltf->size = osn_box_size(&box);
        guess_reach(gltf);
        return true;
    }
    return osn_gltf_measure_weights(gltf);
}

static int add_node(osn_gltf *gltf, json_t *name, const osn_transform *rest) {
    osn_vec3 p = rest->position;
    osn_quat q = rest->orientation;
    json_t *node = json_pack("{so}", "name", name);
    if (p.x != 0 || p.y != 0 || p.z != 0)
        osn_gltf_set(gltf, node, "translation",
                     osn_gltf_numbers(gltf, (float[]){p.x, p.y, p.z}, 3));
    if (q.x != 0 || q.y != 0 || q.z != 0)
        osn_gltf_set(gltf, node, "rotation",
                     osn_gltf_numbers(gltf, (float[]){q.x, q.y, q.z, q.w}, 4));
    return osn_gltf_add(gltf, gltf->root, "nodes", node);
}

static void adopt(osn_gltf *gltf, int parent, int child) {
    if (parent == OSN_NO_BONE)
        gltf->failed |= json_array_append_new(gltf->scene_nodes, json_integer(child)) != 0;
    else
        osn_gltf_add(gltf, osn_gltf_node(gltf, parent), "children", json_integer(child));
}

/* What an import needs to make this very bone again. */
static void write_extras(osn_gltf *gltf, int bone) {
    const osn_gltf_joint *joint = &gltf->joints[bone];
    osn_vec3 s = joint->model.scale;
    json_t *extras = json_pack("{si}", OSN_EXTRA_HANDLE, bone);
    if (fmaxf(fmaxf(fabsf(s.x - 1), fabsf(s.y - 1)), fabsf(s.z - 1)) >= UNSCALED)
        osn_gltf_set(gltf, extras, OSN_EXTRA_SCALE,
                     osn_gltf_numbers(gltf, (float[]){s.x, s.y, s.z}, 3));
    if (bone == 0 && osn_skeleton_blend_mode(gltf->skeleton) == OSN_BLEND_CUMULATIVE)
        osn_gltf_set(gltf, extras, OSN_EXTRA_CUMULATIVE, json_integer(1));
    osn_gltf_set(gltf, osn_gltf_node(gltf, bone), "extras", extras);
}

/* glTF wants a skin's joints under one root, and every skinned vertex to have a joint. */
static void write_tree(osn_gltf *gltf) {
    int roots = 0, top = OSN_NO_BONE;
    for (int bone = 0; bone < gltf->bone_count; bone++) {
        const char *name = osn_skeleton_bone_name(gltf->skeleton, bone);
        add_node(gltf, osn_gltf_name(gltf, name), &gltf->joints[bone].rest);
        write_extras(gltf, bone);
        roots += osn_skeleton_bone_parent(gltf->skeleton, bone) == OSN_NO_BONE;
    }
    for (int bone = 0; bone < gltf->bone_count; bone++) {
        osn_gltf_joint *joint = &gltf->joints[bone];
        if (!joint->split)
            continue;
        osn_transform rest = osn_transform_identity();
        rest.orientation = osn_quat_normalise(osn_quat_conjugate(joint->model.orientation));
        const char *name = json_string_value(json_object_get(osn_gltf_node(gltf, bone), "name"));
        joint->skin_joint =
            add_node(gltf, json_sprintf("%s" OSN_SCALE_JOINT_ENDING, name ? name : ""), &rest);
        adopt(gltf, bone, joint->skin_joint);
    }
    if (roots > 1 || gltf->has_loose_vertices) {
        osn_transform identity = osn_transform_identity();
        top = add_node(gltf, json_string(OSN_ROOT_LABEL), &identity);
        adopt(gltf, OSN_NO_BONE, top);
    }
    gltf->still_joint = gltf->has_loose_vertices ? top : OSN_NO_BONE;
    for (int bone = 0; bone < gltf->bone_count; bone++) {
        int parent = osn_skeleton_bone_parent(gltf->skeleton, bone);
        adopt(gltf, parent == OSN_NO_BONE ? top : parent, bone);
    }
}

/* Column by column. */
static void put_inverse(float *columns, osn_vec3 position, osn_quat orientation) {
    osn_transform inverse = osn_transform_identity();
    inverse.orientation = osn_quat_conjugate(osn_quat_normalise(orientation));
    inverse.position = osn_transform_point(&inverse, osn_vec3_scale(position, -1));
    osn_matrix matrix = osn_matrix_from_transform(&inverse);
    for (int i = 0; i < 16; i++)
        columns[i] = i % 4 < 3 ? matrix.m[i % 4][i / 4] : (float)(i == 15);
}

bool osn_gltf_write_rig(osn_gltf *gltf) {
    if (!gltf->bone_count)
        return true;
    write_tree(gltf);
    size_t count = (size_t)gltf->bone_count + gltf->has_loose_vertices;
    for (int bone = 0; bone < gltf->bone_count; bone++)
        count += gltf->joints[bone].split;
    if (count > MAX_JOINTS)
        return osn_fail(gltf->error, OSN_ERROR_LIMIT,
                        "%zu joints are more than a glTF skin can have; ask for plain joints",
                        count);
    if (gltf->failed && !gltf->overflowed)
        return osn_fail(gltf->error, OSN_ERROR_MEMORY, "out of memory");
    float *matrices = osn_alloc(gltf->env, count, 16 * sizeof *matrices, gltf->error);
    if (!matrices)
        return false;
    put_inverse(matrices + 16 * (count - 1), (osn_vec3){0}, osn_quat_identity());
    for (int bone = 0; bone < gltf->bone_count; bone++) {
        const osn_gltf_joint *joint = &gltf->joints[bone];
        const osn_transform *model = &joint->model;
        put_inverse(matrices + 16 * (size_t)bone, model->position, model->orientation);
        if (joint->split)
            put_inverse(matrices + 16 * (size_t)joint->skin_joint, model->position,
                        osn_quat_identity());
    }
    json_t *skin = json_pack("{si}", "inverseBindMatrices",
                             osn_gltf_floats(gltf, matrices, count, 16, OSN_GLTF_DATA, false));
    for (size_t i = 0; i < count; i++)
        osn_gltf_add(gltf, skin, "joints", json_integer((json_int_t)i));
    osn_gltf_add(gltf, gltf->root, "skins", skin);
    osn_free(gltf->env, matrices);
    return true;
}
