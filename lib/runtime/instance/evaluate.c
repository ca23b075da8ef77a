/* From an instance's states to its pose, matrices or transforms. */
#include "runtime/instance/instance.h"

void osn_instance_make_pose(osn_instance *instance, float seconds, osn_pose_buffer *pose) {
    osn_driver *driver = instance->driver;
    instance->posing = true;
    if (driver && driver->calls->pose)
        driver->calls->pose(driver, pose);
    else
        osn_instance_blend_states(instance, pose);
    osn_pose_settle(pose);
    if (driver && driver->calls->adjust)
        driver->calls->adjust(driver, pose);
    if (instance->steering)
        osn_steering_apply(&(osn_posture){instance, pose, seconds});
    instance->posing = false;
}

static void evaluate_pose(osn_instance *instance, osn_pose_buffer *pose) {
    osn_instance_make_pose(instance, instance->elapsed, pose);
    instance->elapsed = 0;
    if (instance->observer)
        instance->observer->calls->posed(instance->observer, pose);
}

static inline size_t evaluate(osn_instance *instance, osn_matrix *matrices,
                              const osn_matrix *upcoming, osn_space space,
                              osn_transform *transforms, size_t capacity) {
    size_t count = instance->rig->bone_count;
    if (count > capacity)
        return count;
    osn_pose_room room;
    osn_pose_buffer pose = osn_instance_place_pose(instance, &room);
    evaluate_pose(instance, &pose);
    if (transforms)
        osn_pose_write_transforms(&pose, space, transforms);
    if (matrices)
        osn_pose_write_matrices(&pose, instance->matrix_inheritance, matrices, upcoming);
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
    evaluate_pose(instance, pose);
    return true;
}
