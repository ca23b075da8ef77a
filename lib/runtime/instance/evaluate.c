/* From an instance's states to its pose, matrices or transforms. */
#include "runtime/instance/instance.h"

static void drop_bones(const osn_detail *detail, osn_pose_buffer *pose) {
    if (!detail->dropped_count)
        return;
    pose->rig->kernels->drop(pose->rig, detail->kept, pose->scaling != OSN_SCALING_NONE,
                             pose->lanes);
    osn_pose_forget_joints(pose);
}

/* Blending skips whole vectors of dropped bones, so what the others hold depends on the CPU level.
 * They are put at rest before a modifier can read them, and again after it may have moved them. */
static void steer_at_detail(osn_posture *posture, const osn_detail *detail) {
    const osn_steering *steering = posture->instance->steering;
    drop_bones(detail, posture->pose);
    if (!steering || (detail->skip_modifiers && !steering->manual_count))
        return;
    if (detail->skip_modifiers)
        osn_manuals_apply(steering, posture->pose);
    else
        osn_steering_apply(posture);
    drop_bones(detail, posture->pose);
}

void osn_instance_make_pose(osn_instance *instance, float seconds, osn_pose_buffer *pose) {
    osn_driver *driver = instance->driver;
    const osn_detail *detail = osn_instance_fitted_detail(instance);
    instance->posing = true;
    pose->wanted = detail && detail->dropped_count ? detail->kept : NULL;
    if (driver && driver->calls->pose)
        driver->calls->pose(driver, pose);
    else
        osn_instance_blend_states(instance, pose);
    osn_pose_settle(pose);
    if (driver && driver->calls->adjust)
        driver->calls->adjust(driver, pose);
    pose->wanted = NULL;
    if (detail)
        steer_at_detail(&(osn_posture){instance, pose, seconds}, detail);
    else if (instance->steering)
        osn_steering_apply(&(osn_posture){instance, pose, seconds});
    instance->posing = false;
}

/* In a crowd little of a character is in the cache, and each stage leaves time to fetch what the
 * next one needs. */
static void next_pose(osn_instance *instance, osn_pose_buffer *pose) {
    const osn_steering *steering = instance->steering;
    for (size_t i = 0; steering && i < steering->modifier_count; i++)
        osn_prefetch_range((uintptr_t)steering->modifiers[i].user, (size_t)3 * OSN_CACHE_LINE);
    osn_instance_make_pose(instance, instance->elapsed, pose);
    instance->elapsed = 0;
    if (instance->observer)
        instance->observer->calls->expect(instance->observer);
}

static void show_pose(osn_instance *instance, osn_pose_buffer *pose, const osn_matrix *matrices) {
    if (instance->observer)
        instance->observer->calls->posed(instance->observer, pose,
                                         instance->matrix_inheritance ? NULL : matrices);
}

void osn_instance_evaluate_pose(osn_instance *instance, osn_pose_buffer *pose) {
    next_pose(instance, pose);
    show_pose(instance, pose, NULL);
}

static inline size_t evaluate(osn_instance *instance, osn_matrix *matrices,
                              const osn_matrix *upcoming, osn_space space,
                              osn_transform *transforms, size_t capacity) {
    size_t count = instance->rig->bone_count;
    if (count > capacity)
        return count;
    if (osn_instance_fitted_detail(instance)) {
        osn_instance_write_at_detail(instance, matrices, upcoming, space, transforms);
        return count;
    }
    osn_pose_room room;
    osn_pose_buffer pose = osn_instance_place_pose(instance, &room);
    next_pose(instance, &pose);
    if (transforms)
        osn_pose_write_transforms(&pose, space, transforms);
    if (matrices)
        osn_pose_write_matrices(&pose, instance->matrix_inheritance, matrices, upcoming);
    show_pose(instance, &pose, matrices);
    return count;
}

size_t osn_instance_write(osn_instance *instance, osn_matrix *matrices, size_t capacity,
                          const osn_matrix *upcoming) {
    return evaluate(instance, matrices, upcoming, OSN_SPACE_MODEL, NULL, capacity);
}

size_t osn_instance_evaluate(osn_instance *instance, osn_matrix *matrices, size_t capacity) {
    osn_instance_keep_up(instance);
    return osn_instance_write(instance, matrices, capacity, matrices);
}

size_t osn_instance_evaluate_both(osn_instance *instance, osn_matrix *matrices, osn_space space,
                                  osn_transform *transforms, size_t capacity) {
    osn_instance_keep_up(instance);
    return evaluate(instance, matrices, matrices, space, transforms, capacity);
}

size_t osn_instance_transforms(osn_instance *instance, osn_space space, osn_transform *transforms,
                               size_t capacity) {
    return osn_instance_evaluate_both(instance, NULL, space, transforms, capacity);
}

bool osn_instance_pose(osn_instance *instance, osn_pose_buffer *pose) {
    osn_instance_keep_up(instance);
    if (!osn_rig_equal(pose->rig, instance->rig))
        return false;
    osn_pose_start(pose);
    osn_instance_evaluate_pose(instance, pose);
    return true;
}
