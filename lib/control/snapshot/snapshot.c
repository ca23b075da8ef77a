/* Saving and restoring an instance. After the header come the rig's two hashes, the instance's own
 * settings, its states, its manual bones and modifiers, and then each driver and solver. */
#include <ossein/snapshot.h>

#include "base/report.h"
#include "control/snapshot/frame.h"
#include "control/snapshot/states.h"
#include "control/snapshot/steering.h"
#include "runtime/instance/instance.h"

enum { BLEND_MODE = 3, OWN_BLEND_MODE = 4, MATRIX_INHERITANCE = 8, ALL_SETTINGS = 15 };

/* Up to this size, looking ahead keeps its snapshot on the stack. */
enum { STACK_SNAPSHOT = 8192 };

void osn_instance_add_stateful(osn_instance *instance, osn_stateful *part,
                               const osn_stateful_type *type) {
    osn_stateful **link = &instance->stateful;
    while (*link && (*link)->type->kind <= type->kind)
        link = &(*link)->next;
    *part = (osn_stateful){type, *link};
    *link = part;
}

void osn_instance_remove_stateful(osn_instance *instance, osn_stateful *part) {
    osn_stateful **link = &instance->stateful;
    while (*link && *link != part)
        link = &(*link)->next;
    if (*link)
        *link = part->next;
}

/* The user is being called, in the middle of a step or an evaluation. */
static bool is_busy(const osn_instance *instance) {
    return instance->posing || instance->looking_ahead ||
           (instance->driver && instance->driver->busy);
}

/* Leaves the header unwritten. */
static size_t write_body(const osn_instance *instance, void *bytes, size_t capacity) {
    osn_snapshot_writer out = {bytes, OSN_SNAPSHOT_HEADER, capacity};
    osn_snapshot_put_long(&out, instance->rig->layout_hash);
    osn_snapshot_put_long(&out, instance->rig->binding_hash);
    osn_snapshot_put_word(&out, (uint32_t)(instance->blend_mode |
                                           instance->own_blend_mode * OWN_BLEND_MODE |
                                           instance->matrix_inheritance * MATRIX_INHERITANCE));
    osn_snapshot_put_float(&out, isfinite(instance->elapsed) ? instance->elapsed : 0);
    osn_states_save(&instance->states, &out);
    osn_steering_save(instance, &out);
    for (const osn_stateful *part = instance->stateful; part; part = part->next) {
        osn_snapshot_put_word(&out, part->type->kind);
        part->type->save(part, &out);
    }
    osn_snapshot_put_word(&out, 0);
    return out.size;
}

size_t osn_instance_save(osn_instance *instance, void *bytes, size_t capacity) {
    if (is_busy(instance))
        return 0;
    osn_instance_keep_up(instance);
    size_t size = write_body(instance, bytes, bytes ? capacity : 0);
    if (bytes && size <= capacity)
        osn_snapshot_seal(bytes, size);
    return size;
}

static bool restore_settings(osn_instance *instance, osn_snapshot_reader *in, osn_error *error) {
    uint64_t layout = osn_snapshot_get_long(in), binding = osn_snapshot_get_long(in);
    if (!in->damaged &&
        (layout != instance->rig->layout_hash || binding != instance->rig->binding_hash))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the snapshot was made with %s",
                        layout != instance->rig->layout_hash ? "other bones" : "another bind pose");
    uint32_t settings = osn_snapshot_get_word(in);
    float elapsed = osn_snapshot_get_float(in);
    osn_snapshot_require(in,
                         settings <= ALL_SETTINGS && (settings & BLEND_MODE) <= OSN_BLEND_LAYERED);
    if (in->apply) {
        instance->blend_mode = settings & BLEND_MODE;
        instance->own_blend_mode = settings & OWN_BLEND_MODE;
        instance->matrix_inheritance = settings & MATRIX_INHERITANCE;
        instance->elapsed = elapsed;
    }
    return true;
}

static bool restore_parts(const osn_instance *instance, osn_snapshot_reader *in, osn_error *error) {
    for (osn_stateful *part = instance->stateful;; part = part->next) {
        uint32_t kind = osn_snapshot_get_word(in);
        if (in->damaged || (!part && !kind))
            return true;
        if (!part || (kind && kind < (uint32_t)part->type->kind))
            return osn_fail(
                error, OSN_ERROR_ARGUMENT,
                "the snapshot has a controller, a graph or a solver that the instance lacks");
        if (kind != (uint32_t)part->type->kind)
            return osn_fail(error, OSN_ERROR_ARGUMENT,
                            "the instance has %s that the snapshot lacks", part->type->name);
        if (!part->type->restore(part, in, error))
            return false;
    }
}

static bool read_body(osn_instance *instance, const unsigned char *bytes, size_t size, bool apply,
                      osn_spare_masks *spares, osn_error *error) {
    osn_snapshot_reader in = {bytes + OSN_SNAPSHOT_HEADER, bytes + size, false, apply};
    bool fits = restore_settings(instance, &in, error) &&
                osn_states_restore(&instance->states, &in, spares, error) &&
                (in.damaged || osn_steering_restore(instance, &in, error)) &&
                restore_parts(instance, &in, error);
    if (in.damaged || (fits && in.at != in.end))
        return osn_fail(error, OSN_ERROR_FORMAT,
                        "the snapshot is damaged: it has a wrong value near byte %zu",
                        (size_t)(in.at - bytes));
    return fits;
}

/* On failure `count` is the number that were made. */
static bool make_masks(const osn_instance *instance, osn_spare_masks *spares, osn_error *error) {
    size_t wanted = spares->count;
    spares->count = 0;
    if (wanted)
        spares->masks = osn_alloc(instance->states.env, wanted, sizeof(osn_mask *), error);
    while (spares->masks && spares->count < wanted &&
           (spares->masks[spares->count] = osn_mask_make(instance->rig, NULL, error)))
        spares->count++;
    return spares->count == wanted;
}

bool osn_instance_restore(osn_instance *instance, const void *bytes, size_t size,
                          osn_error *error) {
    if (is_busy(instance))
        return osn_fail(error, OSN_ERROR_BUSY,
                        "an instance cannot be restored by its listener or modifier");
    osn_instance_keep_up(instance);
    osn_spare_masks spares = {0};
    size = osn_snapshot_verify(bytes, size, error);
    if (!size || !read_body(instance, bytes, size, false, &spares, error))
        return false;
    bool restored = make_masks(instance, &spares, error) &&
                    read_body(instance, bytes, size, true, &spares, error);
    /* A detail level must not go on from the pose of another time. */
    instance->in_interval &= !restored;
    while (spares.count)
        osn_release(spares.masks[--spares.count]);
    osn_free(instance->states.env, spares.masks);
    return restored;
}

/* No reload is taken meanwhile and no mask changes, so the way back needs no check and no memory.
 */
static bool step_and_come_back(osn_instance *instance, const unsigned char *bytes, size_t size,
                               float seconds, osn_pose_buffer *pose, osn_transform *motion) {
    const osn_driver *driver = instance->driver;
    instance->looking_ahead = true;
    bool stepped = osn_instance_step(instance, seconds);
    if (stepped && motion)
        *motion = driver && driver->calls->motion ? driver->calls->motion(driver)
                                                  : osn_transform_identity();
    if (stepped && pose) {
        osn_pose_start(pose);
        osn_instance_make_pose(instance, instance->elapsed, pose);
    }
    read_body(instance, bytes, size, true, &(osn_spare_masks){0}, NULL);
    instance->looking_ahead = false;
    return stepped;
}

bool osn_instance_look_ahead(osn_instance *instance, float seconds, osn_pose_buffer *pose,
                             osn_transform *motion, osn_error *error) {
    if (is_busy(instance))
        return osn_fail(error, OSN_ERROR_BUSY, "a listener or a modifier cannot look ahead");
    if (!isfinite(seconds))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a step must be a finite number of seconds");
    osn_instance_keep_up(instance);
    if (pose && !osn_rig_equal(pose->rig, instance->rig))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the pose buffer was made for other bones");
    unsigned char stack[STACK_SNAPSHOT], *heap = NULL;
    size_t size = write_body(instance, stack, sizeof stack);
    if (size > sizeof stack) {
        heap = osn_alloc(instance->states.env, size, 1, error);
        if (!heap)
            return false;
        write_body(instance, heap, size);
    }
    bool stepped = step_and_come_back(instance, heap ? heap : stack, size, seconds, pose, motion);
    osn_free(instance->states.env, heap);
    if (!stepped && instance->driver)
        return osn_fail(error, OSN_ERROR_MEMORY, "out of memory for the step to look ahead by");
    return stepped || osn_fail(error, OSN_ERROR_ARGUMENT,
                               "the step to look ahead by takes a time out of range");
}
