/* A controller's life, and the calls by which its instance drives it. */
#include "control/controller/controller.h"

#include "base/report.h"

void osn_controller_rebind(osn_controller *controller) {
    const osn_instance *instance = controller->instance;
    controller->revision = instance->revision;
    osn_root_motion_bind(&controller->root, instance->states.env, instance->rig);
}

bool osn_controller_refuse_listener(osn_error *error) {
    return osn_fail(error, OSN_ERROR_BUSY, "a controller cannot be changed by its listener");
}

osn_state *osn_controller_state(osn_controller *controller, const char *clip, osn_error *error) {
    return osn_controller_ready(controller, error)
               ? osn_states_need_named(&controller->instance->states, clip, error)
               : NULL;
}

void osn_controller_set_listener(osn_controller *controller, osn_clip_event_fn *listener,
                                 void *user) {
    controller->listener = (osn_event_listener){listener, user};
}

static bool advance(osn_driver *driver, float seconds) {
    return osn_controller_advance((osn_controller *)driver, seconds, NULL);
}

static void pose(osn_driver *driver, osn_pose_buffer *buffer) {
    osn_controller *controller = (osn_controller *)driver;
    if (controller->has_outgoing)
        osn_outgoing_follow(controller);
    osn_instance_blend_states(controller->instance, buffer);
}

static void forget(osn_driver *driver, osn_state *state) {
    osn_controller *controller = (osn_controller *)driver;
    osn_slot *slot = osn_slot_of(controller, state);
    if (slot) {
        osn_queue_drop(controller, slot);
        slot->return_weight = slot->base_weight = 0;
        /* If this state is a one-shot, disabling it lets osn_controller_gather bring back the clips
         * that it had replaced. */
        osn_state_set_enabled(state, false);
        osn_controller_gather(controller, NULL);
    }
    if (state->driver_slot)
        osn_slot_free(controller, osn_slot_of(controller, state));
    osn_outgoing_stop(controller, state);
    osn_marks_forget(controller, state);
}

static osn_transform motion(const osn_driver *driver) {
    return osn_controller_motion((const osn_controller *)driver);
}

static size_t memory(const osn_driver *driver) {
    const osn_controller *controller = (const osn_controller *)driver;
    return sizeof *controller + osn_slots_memory(controller) + osn_marks_memory(controller);
}

static const osn_driver_calls calls = {.advance = advance,
                                       .pose = pose,
                                       .adjust = osn_controller_remove_motion,
                                       .forget = forget,
                                       .motion = motion,
                                       .memory = memory};

osn_controller *osn_controller_create(osn_instance *instance, osn_error *error) {
    if (instance->driver) {
        osn_error_set(error, OSN_ERROR_EXISTS, "the instance has a controller or a graph already");
        return NULL;
    }
    osn_controller *controller = osn_alloc_zero(instance->states.env, 1, sizeof *controller, error);
    if (!controller)
        return NULL;
    controller->driver.calls = &calls;
    controller->instance = instance;
    controller->slots = controller->first_slots;
    controller->slot_capacity = OSN_FIRST_SLOTS;
    controller->marks = controller->first_marks;
    controller->marks_capacity = OSN_FIRST_MARKS;
    osn_instance_set_blend_mode(instance, OSN_BLEND_LAYERED);
    osn_instance_add_stateful(instance, &controller->stateful, &osn_controller_stateful);
    instance->driver = &controller->driver;
    return controller;
}

void osn_controller_destroy(osn_controller *controller) {
    if (!controller)
        return;
    osn_instance *instance = controller->instance;
    const osn_env *env = instance->states.env;
    instance->driver = NULL;
    osn_instance_remove_stateful(instance, &controller->stateful);
    osn_root_motion_configure(&controller->root, instance->rig, NULL, NULL);
    osn_slots_clear(controller);
    osn_marks_free(controller);
    if (controller->slots != controller->first_slots)
        osn_free(env, controller->slots);
    osn_free(env, controller);
}
