/* Reading and setting single bones of a blended pose. */
#include "runtime/instance/instance.h"

#include "math/checks.h"
#include "model/node/node.h"

#include <string.h>

bool osn_posture_buffers_make(osn_posture_buffers *buffers, const osn_env *env, const osn_rig *rig,
                              osn_error *error) {
    size_t count = rig->bone_count;
    buffers->bytes =
        OSN_CACHE_LINE + rig->group_count * sizeof *buffers->lanes +
        count * (sizeof *buffers->stamps + sizeof *buffers->model + sizeof *buffers->path);
    buffers->block = osn_alloc(env, buffers->bytes, 1, error);
    if (!buffers->block)
        return false;
    buffers->lanes = osn_align(buffers->block);
    buffers->stamps = (uint64_t *)(buffers->lanes + rig->group_count);
    buffers->model = (osn_transform *)(buffers->stamps + count);
    buffers->path = (uint16_t *)(buffers->model + count);
    memset(buffers->stamps, 0, count * sizeof *buffers->stamps);
    for (size_t i = 0; i < rig->group_count; i++)
        buffers->lanes[i] = osn_identity_lanes;
    return true;
}

osn_posture *osn_posture_need(osn_instance *instance, osn_error *error) {
    const osn_env *env = instance->states.env;
    osn_posture posture = {.instance = instance};
    if (!instance->posture &&
        osn_posture_buffers_make(&posture.buffers, env, osn_instance_rig(instance), error)) {
        instance->posture = osn_alloc_copy(env, &posture, 1, sizeof posture, error);
        if (!instance->posture)
            osn_free(env, posture.buffers.block);
    }
    return instance->posture;
}

void osn_posture_free(osn_posture *posture) {
    if (!posture)
        return;
    const osn_env *env = posture->instance->states.env;
    osn_free(env, posture->buffers.block);
    osn_free(env, posture->manuals);
    osn_free(env, posture->modifiers);
    osn_free(env, posture);
}

size_t osn_posture_memory(const osn_posture *posture) {
    return posture ? sizeof *posture + posture->buffers.bytes +
                         posture->manual_capacity * sizeof *posture->manuals +
                         posture->modifier_capacity * sizeof *posture->modifiers
                   : 0;
}

const osn_instance *osn_posture_instance(const osn_posture *posture) {
    return posture->instance;
}

static osn_transform offset_of(const osn_posture *posture, size_t slot) {
    return osn_lanes_get(&posture->buffers.lanes[slot / OSN_GROUP],
                         osn_instance_rig(posture->instance), slot);
}

osn_transform osn_posture_local(const osn_posture *posture, size_t slot) {
    osn_transform offset = offset_of(posture, slot);
    return osn_rig_offset_to_local(&osn_instance_rig(posture->instance)->bones[slot], &offset);
}

/* Works out only the chain above the bone, from the nearest bone that is already known. */
static osn_transform model_of(osn_posture *posture, int slot) {
    const osn_rig_bone *bones = osn_instance_rig(posture->instance)->bones;
    osn_posture_buffers *known = &posture->buffers;
    size_t length = 0;
    for (; slot != OSN_NO_BONE && known->stamps[slot] != posture->stamp; slot = bones[slot].parent)
        known->path[length++] = (uint16_t)slot;
    osn_transform model = slot == OSN_NO_BONE ? osn_transform_identity() : known->model[slot];
    while (length) {
        slot = known->path[--length];
        osn_transform local = osn_posture_local(posture, (size_t)slot);
        model = osn_inherit(&model, &local, bones[slot].inherits_orientation,
                            bones[slot].inherits_scale);
        known->model[slot] = model;
        known->stamps[slot] = posture->stamp;
    }
    return model;
}

osn_transform osn_posture_get(osn_posture *posture, int bone, osn_space space) {
    const osn_rig *rig = osn_instance_rig(posture->instance);
    if (!osn_rig_find(rig, bone))
        return osn_transform_identity();
    uint16_t slot = rig->slots[bone];
    if (space == OSN_SPACE_WORLD)
        return model_of(posture, slot);
    return space == OSN_SPACE_PARENT ? osn_posture_local(posture, slot) : offset_of(posture, slot);
}

/* A bone is known only if its parent is, so an unknown bone's subtree needs no visit. */
static void forget_subtree(osn_posture *posture, const osn_rig_bone *bones, int top) {
    uint64_t *stamps = posture->buffers.stamps;
    for (int slot = top; slot < bones[top].subtree_end;) {
        bool known = stamps[slot] == posture->stamp;
        stamps[slot] = 0;
        slot = known ? slot + 1 : bones[slot].subtree_end;
    }
}

bool osn_posture_set(osn_posture *posture, int bone, osn_space space,
                     const osn_transform *transform) {
    const osn_rig *rig = osn_instance_rig(posture->instance);
    const osn_rig_bone *found = osn_rig_find(rig, bone);
    if (!found)
        return false;
    osn_transform value = *transform;
    if (space == OSN_SPACE_WORLD) {
        osn_transform parent = model_of(posture, found->parent);
        value = osn_disinherit(&parent, &value, found->inherits_orientation, found->inherits_scale);
    }
    if (space != OSN_SPACE_LOCAL)
        value = osn_rig_local_to_offset(found, &value);
    if (!osn_transform_is_finite(&value))
        return false;
    uint16_t slot = rig->slots[bone];
    osn_lanes_set(&posture->buffers.lanes[slot / OSN_GROUP], rig, slot, &value);
    osn_scaling scaling = osn_rig_scaling(rig, slot, value.scale);
    posture->scaling = scaling > posture->scaling ? scaling : posture->scaling;
    forget_subtree(posture, rig->bones, slot);
    return true;
}
