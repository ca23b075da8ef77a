/* A state's weight for each bone. */
#include "runtime/instance/states.h"

#include "base/report.h"

float *osn_mask_make(const osn_env *env, const osn_rig *rig, const float *old,
                     const osn_rig *old_rig, osn_error *error) {
    size_t count = (size_t)rig->group_count * OSN_GROUP;
    float *mask = osn_alloc(env, count, sizeof *mask, error);
    for (size_t slot = 0; mask && slot < count; slot++) {
        int old_slot =
            old && slot < rig->bone_count ? osn_rig_match(old_rig, rig, slot) : OSN_NO_BONE;
        mask[slot] = old_slot == OSN_NO_BONE ? 1 : old[old_slot];
    }
    return mask;
}

static const osn_rig *rig_of(const osn_state *state, osn_error *error) {
    if (state->set->baked)
        return &state->set->baked->rig;
    osn_error_set(error, OSN_ERROR_ARGUMENT,
                  "state '%s' has no bones to mask: it is not an instance's", state->clip->name);
    return NULL;
}

static bool fill_slots(osn_state *state, int first, int end, float weight, osn_error *error) {
    if (!isfinite(weight))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "state '%s': a mask's weight must be finite",
                        state->clip->name);
    if (!state->mask)
        state->mask = osn_mask_make(state->set->env, &state->set->baked->rig, NULL, NULL, error);
    for (int slot = first; state->mask && slot < end; slot++)
        state->mask[slot] = weight;
    return state->mask != NULL;
}

bool osn_state_fill_mask(osn_state *state, float weight, osn_error *error) {
    const osn_rig *rig = rig_of(state, error);
    return rig && fill_slots(state, 0, (int)rig->bone_count, weight, error);
}

bool osn_state_set_mask(osn_state *state, int bone, float weight, osn_error *error) {
    const osn_rig *rig = rig_of(state, error);
    if (rig && !osn_rig_find(rig, bone))
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "no bone has the handle %d", bone);
    return rig && fill_slots(state, rig->slots[bone], rig->slots[bone] + 1, weight, error);
}

bool osn_state_set_mask_by_name(osn_state *state, const char *bone, bool subtree, float weight,
                                osn_error *error) {
    const osn_rig *rig = rig_of(state, error);
    if (!rig)
        return false;
    const osn_rig_bone *found = osn_rig_find(rig, osn_rig_handle(rig, bone));
    if (!found)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "no bone '%s'", bone);
    int slot = rig->slots[found->handle];
    return fill_slots(state, slot, subtree ? found->subtree_end : slot + 1, weight, error);
}

void osn_state_remove_mask(osn_state *state) {
    osn_free(state->set->env, state->mask);
    state->mask = NULL;
}

bool osn_state_has_mask(const osn_state *state) {
    return state->mask != NULL;
}

float osn_state_mask(const osn_state *state, int bone) {
    if (!state->mask)
        return 1;
    const osn_rig *rig = &state->set->baked->rig;
    return osn_rig_find(rig, bone) ? state->mask[rig->slots[bone]] : 0;
}
