/* Modifiers, and the posture that they are given. */
#include "base/report.h"
#include "runtime/instance/instance.h"

#include <string.h>

osn_steering *osn_steering_need(osn_instance *instance, osn_error *error) {
    if (!instance->steering)
        instance->steering =
            osn_alloc_zero(instance->states.env, 1, sizeof *instance->steering, error);
    return instance->steering;
}

void osn_steering_free(osn_instance *instance) {
    const osn_steering *steering = instance->steering;
    if (!steering)
        return;
    for (size_t i = 0; i < steering->manual_count; i++)
        osn_release(steering->manuals[i].last_rig);
    osn_free(instance->states.env, steering->manuals);
    osn_free(instance->states.env, steering->modifiers);
    osn_free(instance->states.env, steering);
}

size_t osn_steering_memory(const osn_steering *steering) {
    return sizeof *steering + steering->manual_capacity * sizeof *steering->manuals +
           steering->modifier_capacity * sizeof *steering->modifiers + steering->solver_bytes;
}

void osn_steering_apply(osn_posture *posture) {
    const osn_steering *steering = posture->instance->steering;
    if (steering->manual_count)
        osn_manuals_apply(steering, posture->pose);
    for (size_t i = 0; i < steering->modifier_count; i++)
        steering->modifiers[i].modify(steering->modifiers[i].user, posture);
}

bool osn_instance_add_modifier(osn_instance *instance, osn_modifier_fn *modifier, void *user,
                               int order, osn_error *error) {
    if (!modifier)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a modifier needs a function");
    osn_steering *steering = osn_steering_need(instance, error);
    if (!steering || !OSN_RESERVE(instance->states.env, steering->modifiers,
                                  steering->modifier_capacity, steering->modifier_count + 1, error))
        return false;
    size_t index = steering->modifier_count++;
    for (; index && steering->modifiers[index - 1].order > order; index--)
        steering->modifiers[index] = steering->modifiers[index - 1];
    steering->modifiers[index] = (osn_modifier){modifier, user, order, 0};
    return true;
}

bool osn_instance_remove_modifier(osn_instance *instance, osn_modifier_fn *modifier, void *user) {
    osn_steering *steering = instance->steering;
    for (size_t i = 0; steering && i < steering->modifier_count; i++) {
        osn_modifier *at = &steering->modifiers[i];
        if (at->modify == modifier && at->user == user) {
            memmove(at, at + 1, (--steering->modifier_count - i) * sizeof *at);
            return true;
        }
    }
    return false;
}

const osn_instance *osn_posture_instance(const osn_posture *posture) {
    return posture->instance;
}

osn_pose_buffer *osn_posture_buffer(osn_posture *posture) {
    return posture->pose;
}

float osn_posture_seconds(const osn_posture *posture) {
    return posture->seconds;
}

osn_transform osn_posture_get(osn_posture *posture, int bone, osn_space space) {
    return osn_pose_buffer_get(posture->pose, bone, space);
}

bool osn_posture_set(osn_posture *posture, int bone, osn_space space,
                     const osn_transform *transform) {
    return osn_pose_buffer_set(posture->pose, bone, space, transform);
}
