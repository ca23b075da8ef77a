#include "edit/clip/flat_rig.h"

#include "base/report.h"
#include "model/node/node.h"

#include <math.h>

float osn_vec3_largest(osn_vec3 v) {
    float x = fabsf(v.x), y = fabsf(v.y), z = fabsf(v.z);
    float most = x > y ? x : y;
    return most > z ? most : z;
}

osn_transform osn_flat_bone_inherit(const osn_flat_bone *bone, const osn_transform *parent,
                                    osn_transform local) {
    return parent ? osn_inherit(parent, &local, bone->inherits_orientation, bone->inherits_scale)
                  : local;
}

static void fill(osn_flat_rig *rig, const osn_skeleton *skeleton) {
    osn_skeleton_bone_order(skeleton, rig->order);
    osn_box box = osn_box_empty();
    for (int i = 0; i < rig->count; i++) {
        osn_flat_bone *bone = &rig->bones[rig->order[i]];
        bone->parent = osn_skeleton_bone_parent(skeleton, rig->order[i]);
        const osn_node *node = osn_skeleton_bone(skeleton, rig->order[i]);
        bone->inherits_orientation = node->inherits_orientation;
        bone->inherits_scale = node->inherits_scale;
        bone->binding = osn_skeleton_binding(skeleton, rig->order[i]);
        bone->binding.orientation = osn_quat_normalise(bone->binding.orientation);
        bone->model = osn_flat_bone_inherit(
            bone, bone->parent == OSN_NO_BONE ? NULL : &rig->bones[bone->parent].model,
            bone->binding);
        osn_box_add_point(&box, bone->model.position);
    }
    float size = rig->count ? osn_vec3_length(osn_vec3_sub(box.max, box.min)) : 0;
    rig->size = size > 0 && isfinite(size) ? size : 1;
}

bool osn_flat_rig_init(osn_flat_rig *rig, const osn_skeleton *skeleton, float skin_distance,
                       const osn_env *env, osn_error *error) {
    *rig = (osn_flat_rig){.env = env, .count = osn_skeleton_bone_count(skeleton)};
    if (!(skin_distance >= 0 && isfinite(skin_distance)))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the skin distance must be finite, from 0 up");
    if (!(rig->order = osn_alloc(env, (size_t)rig->count, sizeof *rig->order, error)) ||
        !(rig->bones = osn_alloc(env, (size_t)rig->count, sizeof *rig->bones, error)))
        return false;
    fill(rig, skeleton);
    rig->skin_distance = skin_distance > 0 ? skin_distance : rig->size / 20;
    for (int i = 0; i < rig->count; i++) {
        float scale = osn_vec3_largest(rig->bones[i].model.scale);
        rig->bones[i].skin = rig->skin_distance / (scale > 1e-20f ? scale : 1);
    }
    return true;
}

void osn_flat_rig_free(osn_flat_rig *rig) {
    if (rig->order)
        osn_free(rig->env, rig->order);
    if (rig->bones)
        osn_free(rig->env, rig->bones);
}

void osn_flat_rig_count_below(const osn_flat_rig *rig, int *counts) {
    for (int bone = 0; bone < rig->count; bone++)
        counts[bone] = 1;
    for (int i = rig->count; i-- > 0;) {
        int bone = rig->order[i], parent = rig->bones[bone].parent;
        if (parent != OSN_NO_BONE)
            counts[parent] += counts[bone];
    }
}

osn_flat_rig osn_flat_rig_of_one(const osn_flat_rig *rig, int bone, osn_lone_bone *storage) {
    *storage = (osn_lone_bone){0, rig->bones[bone]};
    storage->bone.parent = OSN_NO_BONE;
    osn_flat_rig one = *rig;
    one.count = 1;
    one.order = &storage->order;
    one.bones = &storage->bone;
    return one;
}

osn_transform osn_flat_bone_local(const osn_flat_bone *bone, const osn_track *track, float time) {
    if (!track)
        return bone->binding;
    osn_transform key = osn_track_sample_transform(track, time);
    return (osn_transform){
        osn_vec3_add(bone->binding.position, key.position),
        osn_quat_normalise(osn_quat_mul(bone->binding.orientation, key.orientation)),
        osn_vec3_mul(bone->binding.scale, key.scale)};
}

void osn_flat_rig_pose(const osn_flat_rig *rig, const osn_track *const *tracks, float time,
                       osn_transform *pose) {
    for (int i = 0; i < rig->count; i++) {
        int handle = rig->order[i];
        const osn_flat_bone *bone = &rig->bones[handle];
        pose[handle] =
            osn_flat_bone_inherit(bone, bone->parent == OSN_NO_BONE ? NULL : &pose[bone->parent],
                                  osn_flat_bone_local(bone, tracks[handle], time));
    }
}

float osn_transform_gap(const osn_transform *a, const osn_transform *b, float reach) {
    osn_quat delta = osn_quat_mul(osn_quat_conjugate(a->orientation), b->orientation);
    float chord = 2 * sqrtf(delta.x * delta.x + delta.y * delta.y + delta.z * delta.z);
    float spread =
        chord * osn_vec3_largest(a->scale) + osn_vec3_largest(osn_vec3_sub(a->scale, b->scale));
    return osn_vec3_length(osn_vec3_sub(a->position, b->position)) + reach * spread;
}

size_t osn_pose_budget(size_t keys) {
    return ((size_t)1 << 21) + 8 * keys;
}
