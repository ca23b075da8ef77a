#include "control/snapshot/steering.h"

#include "base/report.h"
#include "math/checks.h"
#include "runtime/instance/instance.h"

#include <ossein/snapshot.h>

enum { TRANSFORM_WORDS = sizeof(osn_transform) / 4 };

static const osn_steering no_steering;

static const osn_steering *steering_of(const osn_instance *instance) {
    return instance->steering ? instance->steering : &no_steering;
}

bool osn_instance_set_modifier_state(osn_instance *instance, osn_modifier_fn *modifier, void *user,
                                     size_t size) {
    const osn_steering *steering = steering_of(instance);
    for (size_t i = 0;
         size <= OSN_MAX_MODIFIER_STATE && (user || !size) && i < steering->modifier_count; i++) {
        osn_modifier *at = &steering->modifiers[i];
        if (at->modify == modifier && at->user == user) {
            at->state_size = (uint32_t)size;
            return true;
        }
    }
    return false;
}

/* Bones that a reload took away come last. They are not saved, and restoring leaves them alone. */
static size_t count_present(const osn_steering *steering) {
    size_t count = steering->manual_count;
    while (count && steering->manuals[count - 1].index == OSN_ABSENT_BONE)
        count--;
    return count;
}

/* The user's bytes keep their order, and are padded with zeros. */
static void put_bytes(osn_snapshot_writer *out, const void *bytes, size_t size) {
    size_t at = out->size;
    out->size += (size + 3) / 4 * 4;
    if (out->size > out->capacity)
        return;
    osn_snapshot_store(out->bytes + out->size - 4, 0);
    memcpy(out->bytes + at, bytes, size);
}

void osn_steering_save(const osn_instance *instance, osn_snapshot_writer *out) {
    const osn_steering *steering = steering_of(instance);
    size_t count = count_present(steering);
    osn_snapshot_put_word(out, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        const osn_manual *manual = &steering->manuals[i];
        osn_snapshot_put_word(out, manual->index << 4 | (uint32_t)manual->mode << 2 |
                                       (uint32_t)manual->space);
        osn_snapshot_put_words(out, &manual->transform, TRANSFORM_WORDS);
    }
    for (size_t i = 0; i < steering->modifier_count; i++) {
        const osn_modifier *modifier = &steering->modifiers[i];
        if (!modifier->state_size)
            continue;
        osn_snapshot_put_word(out, modifier->state_size);
        put_bytes(out, modifier->user, modifier->state_size);
    }
    osn_snapshot_put_word(out, 0);
}

static bool restore_manuals(osn_instance *instance, osn_snapshot_reader *in, osn_error *error) {
    size_t count = osn_snapshot_get_word(in), present = count_present(steering_of(instance));
    size_t absent = steering_of(instance)->manual_count - present;
    if (!osn_snapshot_require(in, count <= instance->rig->bone_count) || (!count && !present))
        return true;
    osn_steering *steering = osn_steering_need(instance, error);
    if (!steering || !OSN_RESERVE(instance->states.env, steering->manuals,
                                  steering->manual_capacity, count + absent, error))
        return false;
    if (in->apply) {
        memmove(steering->manuals + count, steering->manuals + present,
                absent * sizeof *steering->manuals);
        steering->manual_count = count + absent;
    }
    for (uint32_t i = 0, least = 0; i < count; i++) {
        uint32_t word = osn_snapshot_get_word(in), index = word >> 4, mode = word >> 2 & 3,
                 space = word & 3;
        osn_manual manual = {
            .index = index, .mode = (osn_manual_mode)mode, .space = (osn_space)space};
        osn_snapshot_get_words(in, &manual.transform, TRANSFORM_WORDS);
        osn_snapshot_require(in, index >= least && index < instance->rig->bone_count &&
                                     mode <= OSN_MANUAL_OFFSET && space <= OSN_SPACE_MODEL &&
                                     osn_transform_is_finite(&manual.transform));
        least = index + 1;
        if (in->apply)
            steering->manuals[i] = manual;
    }
    return true;
}

static bool restore_modifiers(const osn_steering *steering, osn_snapshot_reader *in,
                              osn_error *error) {
    bool fits = true;
    for (size_t i = 0; fits && i < steering->modifier_count; i++) {
        const osn_modifier *modifier = &steering->modifiers[i];
        if (!modifier->state_size)
            continue;
        fits = osn_snapshot_get_word(in) == modifier->state_size;
        const unsigned char *bytes =
            fits ? osn_snapshot_skip(in, (modifier->state_size + 3) / 4) : NULL;
        if (bytes && in->apply)
            memcpy(modifier->user, bytes, modifier->state_size);
    }
    return (fits && osn_snapshot_get_word(in) == 0) || in->damaged ||
           osn_fail(error, OSN_ERROR_ARGUMENT,
                    "the snapshot and the instance differ in their modifiers that have state");
}

bool osn_steering_restore(osn_instance *instance, osn_snapshot_reader *in, osn_error *error) {
    return restore_manuals(instance, in, error) &&
           restore_modifiers(steering_of(instance), in, error);
}
