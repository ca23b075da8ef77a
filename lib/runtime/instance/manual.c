/* Bones under manual control. */
#include "runtime/instance/instance.h"

#include "base/report.h"
#include "base/sort.h"
#include "math/checks.h"

#include <string.h>

/* Where the first manual bone at or after a bone's index lies. */
static size_t seek_manual(const osn_steering *steering, uint32_t index) {
    return osn_first_at_least(steering->manuals, steering->manual_count, sizeof *steering->manuals,
                              index);
}

static osn_manual *find_manual(const osn_instance *instance, int bone) {
    const osn_rig *rig = instance->rig;
    const osn_steering *steering = instance->steering;
    if (!steering || !osn_rig_find(rig, bone))
        return NULL;
    size_t at = seek_manual(steering, rig->indices[bone]);
    bool found = at < steering->manual_count && steering->manuals[at].index == rig->indices[bone];
    return found ? &steering->manuals[at] : NULL;
}

static osn_manual *insert_manual(osn_instance *instance, uint32_t index, osn_error *error) {
    osn_steering *steering = osn_steering_need(instance, error);
    if (!steering || !OSN_RESERVE(instance->states.env, steering->manuals,
                                  steering->manual_capacity, steering->manual_count + 1, error))
        return NULL;
    size_t at = seek_manual(steering, index);
    osn_manual *manual = &steering->manuals[at];
    memmove(manual + 1, manual, (steering->manual_count++ - at) * sizeof *manual);
    return manual;
}

bool osn_instance_set_manual(osn_instance *instance, int bone, osn_manual_mode mode,
                             osn_space space, const osn_transform *transform, osn_error *error) {
    const osn_rig *rig = instance->rig;
    if (!osn_rig_find(rig, bone))
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "no bone has the handle %d", bone);
    if ((unsigned)mode > OSN_MANUAL_OFFSET || (unsigned)space > OSN_SPACE_WORLD ||
        !osn_transform_is_finite(transform))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "bone '%s': manual control needs a mode, a space and a finite transform",
                        osn_rig_find(rig, bone)->name);
    osn_manual *manual = find_manual(instance, bone);
    if (!manual)
        manual = insert_manual(instance, rig->indices[bone], error);
    if (!manual)
        return false;
    *manual = (osn_manual){rig->indices[bone], mode, space, *transform, 0, NULL};
    manual->transform.orientation = osn_quat_normalise(transform->orientation);
    return true;
}

void osn_instance_clear_manual(osn_instance *instance, int bone) {
    osn_manual *manual = find_manual(instance, bone);
    if (!manual)
        return;
    const osn_manual *last = instance->steering->manuals + --instance->steering->manual_count;
    memmove(manual, manual + 1, (size_t)(last - manual) * sizeof *manual);
}

bool osn_instance_is_manual(const osn_instance *instance, int bone) {
    return find_manual(instance, bone) != NULL;
}

static bool index_before(const void *a, const void *b) {
    return ((const osn_manual *)a)->index < ((const osn_manual *)b)->index;
}

osn_manual *osn_manuals_remap(const osn_instance *instance, const osn_rig *rig, osn_error *error) {
    const osn_env *env = instance->states.env;
    size_t count = instance->steering->manual_count;
    osn_manual *manuals = osn_alloc(env, count, sizeof *manuals, error);
    for (size_t i = 0; manuals && i < count; i++) {
        osn_manual *manual = &manuals[i];
        *manual = instance->steering->manuals[i];
        if (!manual->last_rig) {
            manual->last_rig = instance->rig;
            manual->last_index = (int)manual->index;
        }
        int index = osn_rig_index(rig, manual->last_rig->bones[manual->last_index].name);
        manual->index = index == OSN_NO_BONE ? OSN_ABSENT_BONE : (uint32_t)index;
        if (index != OSN_NO_BONE)
            manual->last_rig = NULL;
    }
    if (manuals && osn_sort(env, manuals, count, sizeof *manuals, index_before, error))
        return manuals;
    osn_free(env, manuals);
    return NULL;
}

void osn_manuals_move(osn_instance *instance, osn_manual *manuals) {
    osn_steering *steering = instance->steering;
    for (size_t i = 0; i < steering->manual_count; i++)
        osn_retain(manuals[i].last_rig);
    for (size_t i = 0; i < steering->manual_count; i++)
        osn_release(steering->manuals[i].last_rig);
    osn_free(instance->states.env, steering->manuals);
    steering->manuals = manuals;
    steering->manual_capacity = steering->manual_count;
}

static void apply_offset(osn_pose_buffer *pose, int bone, osn_space space,
                         const osn_transform *by) {
    bool own_axes = space == OSN_SPACE_LOCAL;
    space = own_axes ? OSN_SPACE_PARENT : space;
    osn_transform value = osn_pose_buffer_get(pose, bone, space);
    osn_quat was = value.orientation;
    value.position =
        osn_vec3_add(value.position, own_axes ? osn_quat_rotate(was, by->position) : by->position);
    value.orientation =
        own_axes ? osn_quat_mul(was, by->orientation) : osn_quat_mul(by->orientation, was);
    value.scale = osn_vec3_mul(value.scale, by->scale);
    osn_pose_buffer_set(pose, bone, space, &value);
}

void osn_manuals_apply(const osn_steering *steering, osn_pose_buffer *pose) {
    const osn_manual *end = steering->manuals + steering->manual_count;
    for (const osn_manual *at = steering->manuals; at < end && at->index != OSN_ABSENT_BONE; at++) {
        int bone = pose->rig->handles[at->index];
        if (at->mode == OSN_MANUAL_OVERRIDE)
            osn_pose_buffer_set(pose, bone, at->space, &at->transform);
        else
            apply_offset(pose, bone, at->space, &at->transform);
    }
}
