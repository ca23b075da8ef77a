/* Playing states on trees of nodes, the slow and plain way. */
#include "model/skeleton/skeleton.h"
#include "runtime/instance/states.h"

osn_state *osn_states_add_animation(osn_states *states, const osn_animation *animation,
                                    osn_error *error) {
    if (!osn_animation_given(animation, error))
        return NULL;
    osn_state *state = osn_states_add(states, animation->name, animation->length, error);
    if (state)
        osn_added_find(states, animation->name)->animation = animation;
    return state;
}

/* An added state's clip is the start of its record, unless a clip with bones has taken over. */
static const osn_animation *animation_of(const osn_state *state) {
    return state->clip->rig ? NULL : ((const osn_added_state *)state->clip)->animation;
}

void osn_states_apply(const osn_states *states) {
    for (const osn_state *state = states->first_enabled; state; state = state->next) {
        const osn_animation *animation = animation_of(state);
        for (size_t i = 0; animation && i < animation->track_count; i++) {
            const osn_track *track = animation->tracks[i];
            if (track->node)
                osn_node_reset(track->node);
            if (track->animable)
                osn_animable_reset(track->animable);
        }
    }
    for (const osn_state *state = states->first_enabled; state; state = state->next)
        if (animation_of(state))
            osn_animation_apply(animation_of(state), state->time, state->weight, 1);
}

bool osn_skeleton_apply_states(osn_skeleton *skeleton, const osn_states *states, osn_error *error) {
    float *mask = osn_alloc(&skeleton->env, skeleton->bone_count, sizeof *mask, error), total = 0;
    if (!mask)
        return false;
    osn_playable playable;
    for (const osn_state *state = states->first_enabled; state; state = state->next)
        if (osn_skeleton_find_playable(skeleton, state->clip->name, &playable))
            total += state->weight;
    float factor = skeleton->blend_mode == OSN_BLEND_AVERAGE && total > 1 ? 1 / total : 1;
    osn_skeleton_reset(skeleton);
    for (const osn_state *state = states->first_enabled; state; state = state->next) {
        for (int bone = 0; state->mask && bone < (int)skeleton->bone_count; bone++) {
            int own = osn_rig_find_bone(state->mask->rig, osn_skeleton_bone_name(skeleton, bone));
            mask[bone] = own == OSN_NO_BONE ? 1 : osn_state_mask(state, own);
        }
        /* States that name no playable are someone else's, such as a mesh's. */
        osn_skeleton_apply(skeleton, state->clip->name, state->time, state->weight * factor,
                           state->mask ? mask : NULL, NULL);
    }
    osn_free(&skeleton->env, mask);
    return true;
}
