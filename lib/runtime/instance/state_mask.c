/* A state's weight for each bone. */
#include "base/report.h"
#include "runtime/instance/states.h"

static const osn_rig *rig_of(const osn_state *state, osn_error *error) {
    if (!osn_state_check(state, error))
        return NULL;
    if (state->set->view.table)
        return state->set->view.table->rig;
    osn_error_set(error, OSN_ERROR_ARGUMENT,
                  "state '%s' has no bones to mask: it is not an instance's", state->clip->name);
    return NULL;
}

static bool take_mask(osn_state *state, osn_mask *mask) {
    if (!mask)
        return false;
    osn_release(state->mask);
    state->mask = mask;
    return true;
}

bool osn_state_own_mask(osn_state *state, osn_error *error) {
    return (state->mask && !state->mask->users_own) ||
           take_mask(state, osn_mask_make(state->set->view.table->rig, state->mask, error));
}

bool osn_state_use_mask(osn_state *state, const osn_mask *mask, osn_error *error) {
    const osn_rig *rig = rig_of(state, error);
    if (rig && !mask)
        osn_state_remove_mask(state);
    return rig &&
           (!mask || take_mask(state, osn_mask_fits(mask, rig) ? osn_retain(mask)
                                                               : osn_mask_make(rig, mask, error)));
}

static bool fill(osn_state *state, int first, int end, float weight, osn_error *error) {
    if (!osn_mask_check_weight(weight, error)) {
        osn_error_prefix(error, "state '%s'", state->clip->name);
        return false;
    }
    if (!osn_state_own_mask(state, error))
        return false;
    osn_mask_fill(state->mask, first, end, weight);
    return true;
}

bool osn_state_fill_mask(osn_state *state, float weight, osn_error *error) {
    const osn_rig *rig = rig_of(state, error);
    return rig && fill(state, 0, (int)rig->bone_count, weight, error);
}

bool osn_state_set_mask(osn_state *state, int bone, float weight, osn_error *error) {
    const osn_rig *rig = rig_of(state, error);
    if (rig && !osn_rig_find(rig, bone))
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "no bone has the handle %d", bone);
    return rig && fill(state, rig->indices[bone], rig->indices[bone] + 1, weight, error);
}

bool osn_state_set_mask_by_name(osn_state *state, const char *bone, bool subtree, float weight,
                                osn_error *error) {
    const osn_rig *rig = rig_of(state, error);
    if (!rig)
        return false;
    int index = osn_rig_require(rig, bone, error);
    if (index == OSN_NO_BONE)
        return false;
    return fill(state, index, subtree ? rig->bones[index].subtree_end : index + 1, weight, error);
}

void osn_state_remove_mask(osn_state *state) {
    if (!state)
        return;
    osn_release(state->mask);
    state->mask = NULL;
}

bool osn_state_has_mask(const osn_state *state) {
    return state && state->mask;
}

float osn_state_mask(const osn_state *state, int bone) {
    return osn_state_has_mask(state) ? osn_mask_weight(state->mask, bone) : 1;
}
