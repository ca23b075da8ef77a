/* What a layer comes back to after an OSN_ENDING_RETURN clip. That is what it had just before. A
 * clip cannot come back to its own held pose, so the layer also remembers its base: what it had
 * before any clip that plays once. */
#include "control/controller/controller.h"

static bool has_base(const osn_controller *controller, const osn_slot *rival) {
    EACH_RIVAL(slot, controller, rival)
        if (slot->base_weight > 0)
            return true;
    return false;
}

void osn_layer_remember(osn_controller *controller, const osn_slot *starting, osn_ending ending) {
    const osn_slot *holder = osn_layer_holder(controller, starting);
    bool interrupts = holder ? holder->returns : false;
    /* A one-shot that was just cut short has no weight, so it is not the holder. The new clip still
     * interrupts it. */
    EACH_RIVAL(slot, controller, starting)
        interrupts |= !holder && slot->returns;
    bool keeps_base =
        interrupts || (holder && !holder->state->loop && has_base(controller, starting));
    EACH_RIVAL(slot, controller, starting) {
        float goal = fmaxf(osn_slot_goal(slot), 0);
        bool loops = slot->state->loop;
        if (ending == OSN_ENDING_LOOP || !keeps_base) {
            slot->base_weight = ending != OSN_ENDING_LOOP && (loops || slot != starting) ? goal : 0;
            slot->base_loops = loops;
        }
        if (ending != OSN_ENDING_RETURN || !interrupts) {
            slot->return_weight = ending == OSN_ENDING_RETURN ? goal : 0;
            slot->return_loops = loops;
        }
    }
}

static void pass_over_own_pose(osn_controller *controller, osn_slot *one_shot) {
    if (one_shot->return_weight == 0 || one_shot->return_loops)
        return;
    one_shot->return_weight = 0;
    EACH_RIVAL(slot, controller, one_shot)
        if (slot->return_weight > 0)
            return;
    EACH_RIVAL(slot, controller, one_shot) {
        slot->return_weight = slot != one_shot || slot->base_loops ? slot->base_weight : 0;
        slot->return_loops = slot->base_loops;
    }
}

void osn_layer_return(osn_controller *controller, osn_slot *one_shot, float seconds, bool paced,
                      int sign) {
    osn_slot *leaving = one_shot;
    one_shot->returns = false;
    pass_over_own_pose(controller, one_shot);
    EACH_RIVAL(slot, controller, one_shot) {
        if (slot->return_weight == 0)
            continue;
        if (slot->return_loops && slot->state->played_once) {
            osn_slot *outgoing = osn_slot_restart(controller, slot, true, seconds > 0, sign);
            leaving = slot == one_shot ? outgoing : leaving;
        }
        osn_slot_wake(slot);
    }
    osn_controller_line_up(controller);
    EACH_ENABLED(slot, controller) {
        if (!osn_slots_compete(slot, one_shot))
            continue;
        osn_slot_fade(slot, slot->return_weight, seconds);
        slot->return_weight = 0;
    }
    osn_layer_tie_fades(controller, leaving, paced, true);
}
