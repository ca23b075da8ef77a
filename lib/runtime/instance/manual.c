/* What steers an instance's posture: manual bones and modifiers. */
#include "runtime/instance/instance.h"

#include "base/report.h"
#include "base/sort.h"
#include "math/checks.h"

#include <string.h>

/* The index of the first manual bone at or after a slot. */
static size_t seek_manual(const osn_posture *posture, uint32_t slot) {
    return osn_first_at_least(posture->manuals, posture->manual_count, sizeof *posture->manuals,
                              slot);
}

static osn_manual *find_manual(const osn_instance *instance, int bone) {
    const osn_rig *rig = osn_instance_rig(instance);
    const osn_posture *posture = instance->posture;
    if (!posture || !osn_rig_find(rig, bone))
        return NULL;
    size_t index = seek_manual(posture, rig->slots[bone]);
    bool found = index < posture->manual_count && posture->manuals[index].slot == rig->slots[bone];
    return found ? &posture->manuals[index] : NULL;
}

static osn_manual *insert_manual(osn_instance *instance, uint32_t slot, osn_error *error) {
    osn_posture *posture = osn_posture_need(instance, error);
    if (!posture || !OSN_RESERVE(instance->states.env, posture->manuals, posture->manual_capacity,
                                 posture->manual_count + 1, error))
        return NULL;
    size_t index = seek_manual(posture, slot);
    osn_manual *manual = &posture->manuals[index];
    memmove(manual + 1, manual, (posture->manual_count++ - index) * sizeof *manual);
    return manual;
}

bool osn_instance_set_manual(osn_instance *instance, int bone, osn_manual_mode mode,
                             osn_space space, const osn_transform *transform, osn_error *error) {
    const osn_rig *rig = osn_instance_rig(instance);
    if (!osn_rig_find(rig, bone))
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "no bone has the handle %d", bone);
    if ((unsigned)mode > OSN_MANUAL_OFFSET || (unsigned)space > OSN_SPACE_WORLD ||
        !osn_transform_is_finite(transform))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "bone '%s': manual control needs a mode, a space and a finite transform",
                        osn_rig_find(rig, bone)->name);
    osn_manual *manual = find_manual(instance, bone);
    if (!manual)
        manual = insert_manual(instance, rig->slots[bone], error);
    if (!manual)
        return false;
    *manual = (osn_manual){rig->slots[bone], mode, space, *transform};
    manual->transform.orientation = osn_quat_normalise(transform->orientation);
    return true;
}

void osn_instance_clear_manual(osn_instance *instance, int bone) {
    osn_manual *manual = find_manual(instance, bone);
    if (!manual)
        return;
    const osn_manual *last = instance->posture->manuals + --instance->posture->manual_count;
    memmove(manual, manual + 1, (size_t)(last - manual) * sizeof *manual);
}

bool osn_instance_is_manual(const osn_instance *instance, int bone) {
    return find_manual(instance, bone) != NULL;
}

static bool slot_before(const void *a, const void *b) {
    return ((const osn_manual *)a)->slot < ((const osn_manual *)b)->slot;
}

bool osn_manuals_remap(const osn_posture *posture, const osn_rig *rig, osn_manual **manuals,
                       size_t *count, osn_error *error) {
    const osn_env *env = posture->instance->states.env;
    osn_manual *kept = *manuals = osn_alloc(env, posture->manual_count, sizeof *kept, error);
    *count = 0;
    for (size_t i = 0; kept && i < posture->manual_count; i++) {
        int slot =
            osn_rig_match(rig, osn_instance_rig(posture->instance), posture->manuals[i].slot);
        kept[*count] = posture->manuals[i];
        kept[*count].slot = (uint32_t)slot;
        *count += slot != OSN_NO_BONE;
    }
    return kept && osn_sort(env, kept, *count, sizeof *kept, slot_before, error);
}

bool osn_instance_add_modifier(osn_instance *instance, osn_modifier_fn *modifier, void *user,
                               int order, osn_error *error) {
    if (!modifier)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a modifier needs a function");
    osn_posture *posture = osn_posture_need(instance, error);
    if (!posture || !OSN_RESERVE(instance->states.env, posture->modifiers,
                                 posture->modifier_capacity, posture->modifier_count + 1, error))
        return false;
    size_t index = posture->modifier_count++;
    for (; index && posture->modifiers[index - 1].order > order; index--)
        posture->modifiers[index] = posture->modifiers[index - 1];
    posture->modifiers[index] = (osn_modifier){modifier, user, order};
    return true;
}

bool osn_instance_remove_modifier(osn_instance *instance, osn_modifier_fn *modifier, void *user) {
    osn_posture *posture = instance->posture;
    for (size_t i = 0; posture && i < posture->modifier_count; i++) {
        osn_modifier *at = &posture->modifiers[i];
        if (at->modify == modifier && at->user == user) {
            memmove(at, at + 1, (--posture->modifier_count - i) * sizeof *at);
            return true;
        }
    }
    return false;
}

static void apply_offset(osn_posture *posture, int bone, osn_space space, const osn_transform *by) {
    bool own_axes = space == OSN_SPACE_LOCAL;
    space = own_axes ? OSN_SPACE_PARENT : space;
    osn_transform value = osn_posture_get(posture, bone, space);
    osn_quat turn = value.orientation;
    value.position =
        osn_vec3_add(value.position, own_axes ? osn_quat_rotate(turn, by->position) : by->position);
    value.orientation =
        own_axes ? osn_quat_mul(turn, by->orientation) : osn_quat_mul(by->orientation, turn);
    value.scale = osn_vec3_mul(value.scale, by->scale);
    osn_posture_set(posture, bone, space, &value);
}

void osn_posture_steer(osn_posture *posture) {
    const osn_rig *rig = osn_instance_rig(posture->instance);
    posture->stamp++;
    for (size_t i = 0; i < posture->manual_count; i++) {
        const osn_manual *manual = &posture->manuals[i];
        int bone = rig->handles[manual->slot];
        if (manual->mode == OSN_MANUAL_OVERRIDE)
            osn_posture_set(posture, bone, manual->space, &manual->transform);
        else
            apply_offset(posture, bone, manual->space, &manual->transform);
    }
    for (size_t i = 0; i < posture->modifier_count; i++)
        posture->modifiers[i].modify(posture->modifiers[i].user, posture);
}
