/* From an instance's states to its matrices or transforms. */
#include "runtime/instance/instance.h"

#include "model/node/node.h"

#include <string.h>

/* Gives the pose chunk by chunk: from the posture if there is one, else blended on the spot. */
typedef struct poser {
    osn_instance *instance;
    osn_mix mix;
    osn_groups groups;
    const osn_lanes *lanes;
    osn_lanes chunk[OSN_CHUNK_GROUPS];
} poser;

static bool next_groups(const osn_rig *rig, osn_groups *groups) {
    uint32_t first = groups->end, left = rig->group_count - first;
    *groups = (osn_groups){first, first + (left < OSN_CHUNK_GROUPS ? left : OSN_CHUNK_GROUPS)};
    return left > 0;
}

static void fill_posture(osn_instance *instance, osn_mix *mix) {
    osn_posture *posture = instance->posture;
    mix->scaled = true;
    for (osn_groups groups = {0, 0}; next_groups(osn_instance_rig(instance), &groups);)
        osn_mix_groups(instance, mix, groups, posture->buffers.lanes + groups.first);
    posture->scaling = mix->scaling;
    osn_posture_steer(posture);
    mix->scaling = posture->scaling;
    if (instance->scene)
        osn_scene_mark_stale(instance->scene);
}

static inline void start_posing(poser *from, osn_instance *instance) {
    from->instance = instance;
    from->mix = osn_mix_plan(instance);
    from->groups = (osn_groups){0, 0};
    from->lanes = from->chunk;
    if (instance->posture)
        fill_posture(instance, &from->mix);
}

static inline bool next_chunk(poser *from) {
    osn_instance *instance = from->instance;
    if (!next_groups(osn_instance_rig(instance), &from->groups))
        return false;
    from->lanes =
        instance->posture ? instance->posture->buffers.lanes + from->groups.first : from->chunk;
    if (!instance->posture)
        osn_mix_groups(instance, &from->mix, from->groups, from->chunk);
    return true;
}

/* For slots in rising order, from 0. */
static osn_transform next_offset(poser *from, size_t slot) {
    from->mix.scaled = true;
    if (slot % OSN_CHUNK == 0)
        next_chunk(from);
    return osn_lanes_get(&from->lanes[slot % OSN_CHUNK / OSN_GROUP],
                         osn_instance_rig(from->instance), slot);
}

/* By handle, `stride` bytes apart, so that an array of matrices can hold them for a while. */
static void write_transforms(poser *from, osn_space space, void *out, size_t stride) {
    const osn_rig *rig = osn_instance_rig(from->instance);
    for (size_t slot = 0; slot < rig->bone_count; slot++) {
        const osn_rig_bone *bone = &rig->bones[slot];
        osn_transform value = next_offset(from, slot), parent;
        if (space != OSN_SPACE_LOCAL)
            value = osn_rig_offset_to_local(bone, &value);
        if (space == OSN_SPACE_WORLD && bone->parent != OSN_NO_BONE) {
            memcpy(&parent, (char *)out + rig->handles[bone->parent] * stride, sizeof parent);
            value = osn_inherit(&parent, &value, bone->inherits_orientation, bone->inherits_scale);
        }
        memcpy((char *)out + (size_t)bone->handle * stride, &value, sizeof value);
    }
}

static void compose_irregular(poser *from, osn_matrix *matrices) {
    const osn_rig *rig = osn_instance_rig(from->instance);
    write_transforms(from, OSN_SPACE_WORLD, matrices, sizeof *matrices);
    for (size_t handle = 0; handle < rig->bone_count; handle++) {
        osn_transform derived;
        memcpy(&derived, &matrices[handle], sizeof derived);
        matrices[handle] = osn_skinning_matrix(&derived, &rig->bones[rig->slots[handle]].model);
    }
}

static void compose_sheared(poser *from, osn_matrix *matrices) {
    const osn_rig *rig = osn_instance_rig(from->instance);
    for (size_t slot = 0; slot < rig->bone_count; slot++) {
        const osn_rig_bone *bone = &rig->bones[slot];
        osn_transform offset = next_offset(from, slot),
                      local = osn_rig_offset_to_local(bone, &offset);
        osn_matrix own = osn_matrix_from_transform(&local);
        matrices[bone->handle] = bone->parent == OSN_NO_BONE
                                     ? own
                                     : osn_matrix_mul(&matrices[rig->handles[bone->parent]], &own);
    }
    for (size_t handle = 0; handle < rig->bone_count; handle++)
        matrices[handle] = osn_matrix_mul(&matrices[handle], &rig->inverse_chains[handle]);
}

size_t osn_instance_write(osn_instance *instance, osn_matrix *matrices, size_t capacity,
                          const osn_matrix *upcoming) {
    const osn_baked *baked = instance->states.baked;
    const osn_rig *rig = &baked->rig;
    if (rig->bone_count > capacity)
        return rig->bone_count;
    _Alignas(16) float scales[OSN_STACK_GROUPS * OSN_GROUP + 1][4];
    osn_output output = {matrices, upcoming,
                         rig->group_count > OSN_STACK_GROUPS ? instance->scales : scales};
    poser from;
    start_posing(&from, instance);
    /* While every scale is uniform, the two rules of inheritance agree. */
    if (rig->irregular)
        compose_irregular(&from, matrices);
    else if (instance->matrix_inheritance &&
             (from.mix.scaling > OSN_SCALING_UNIFORM || !rig->uniform_binding))
        compose_sheared(&from, matrices);
    else
        while (next_chunk(&from))
            baked->kernels->compose(rig, from.groups, from.lanes, from.mix.scaling, &output);
    return rig->bone_count;
}

size_t osn_instance_evaluate(osn_instance *instance, osn_matrix *matrices, size_t capacity) {
    osn_instance_keep_up(instance);
    return osn_instance_write(instance, matrices, capacity, matrices);
}

size_t osn_instance_transforms(osn_instance *instance, osn_space space, osn_transform *transforms,
                               size_t capacity) {
    osn_instance_keep_up(instance);
    size_t count = osn_instance_rig(instance)->bone_count;
    if (count > capacity)
        return count;
    poser from;
    start_posing(&from, instance);
    write_transforms(&from, space, transforms, sizeof *transforms);
    return count;
}
