#include "control/snapshot/states.h"

#include "base/report.h"

/* A state's flags lie above its layer. The list of states ends with a word of 0. */
enum {
    LISTED = 1 << 8,
    ENABLED = 1 << 9,
    LOOP = 1 << 10,
    ADDITIVE = 1 << 11,
    PLAYED_ONCE = 1 << 12,
    MOVED = 1 << 13,
    MASKED = 1 << 14,
    ALL_FLAGS = (1 << 15) - 1
};

/* Beside an id, for a clip that moves no bones. */
#define NO_DATA (UINT32_C(1) << 31)

static uint32_t bits_of(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

void osn_snapshot_put_state(osn_snapshot_writer *out, const osn_state *state) {
    const osn_clip *clip = state->clip;
    const uint32_t words[] = {clip->data ? clip->id : clip->id | NO_DATA, (uint32_t)clip->name_hash,
                              (uint32_t)(clip->name_hash >> 32), bits_of(clip->length)};
    osn_snapshot_put_words(out, words, OSN_COUNT_OF(words));
}

/* The id is right unless the clips were loaded in another order. */
static osn_state *find(osn_states *states, uint32_t id, uint64_t name_hash, osn_error *error) {
    const osn_clip *const *clips = states->view.table->clips;
    if (id >= states->view.count || clips[id]->name_hash != name_hash)
        for (id = 0; id < states->view.count && clips[id]->name_hash != name_hash;)
            id++;
    if (id < states->view.count)
        return id < states->block_count ? &states->block[id] : osn_states_need(states, id, error);
    for (size_t i = 0; states->more && i < states->more->added_count; i++)
        if (states->more->added[i]->clip.name_hash == name_hash)
            return states->more->added[i]->state;
    osn_error_set(error, OSN_ERROR_ARGUMENT,
                  "the snapshot has an animation or an added state that the instance lacks");
    return NULL;
}

osn_state *osn_snapshot_get_state(osn_snapshot_reader *in, osn_states *states, osn_error *error) {
    uint32_t words[4];
    osn_snapshot_get_words(in, words, OSN_COUNT_OF(words));
    osn_state *state =
        in->damaged ? NULL
                    : find(states, words[0] & ~NO_DATA, words[1] | (uint64_t)words[2] << 32, error);
    if (!state ||
        (bits_of(state->clip->length) == words[3] && !state->clip->data == (words[0] >= NO_DATA)))
        return state;
    osn_error_set(error, OSN_ERROR_ARGUMENT, "the snapshot was made with another animation '%s'",
                  state->clip->name);
    return NULL;
}

void osn_snapshot_get_time(osn_snapshot_reader *in, osn_state *state) {
    float time = state->time = osn_snapshot_get_float(in);
    state->time_residual = osn_snapshot_get_float(in);
    osn_snapshot_require(in, (time == 0 || (time > 0 && time <= state->clip->length)) &&
                                 fabsf(state->time_residual) <= time * 0x1p-22f);
}

void osn_snapshot_drop_claims(osn_states *states) {
    for (size_t id = 0; id < states->block_count; id++)
        states->block[id].claimed = false;
    size_t cursor = states->block_count;
    for (osn_state *state; states->more && (state = osn_states_each(states, &cursor));)
        state->claimed = false;
}

static uint32_t flags_of(const osn_state *state) {
    return (uint32_t)(LISTED | state->layer | state->enabled * ENABLED | state->loop * LOOP |
                      state->additive * ADDITIVE | state->played_once * PLAYED_ONCE |
                      state->moved * MOVED | (state->mask ? MASKED : 0));
}

static void save_state(const osn_state *state, osn_snapshot_writer *out) {
    osn_snapshot_put_word(out, flags_of(state));
    osn_snapshot_put_state(out, state);
    osn_snapshot_put_words(
        out, (float[]){state->time, state->time_residual, state->weight, state->speed}, 4);
    if (state->mask)
        osn_snapshot_put_words(out, state->mask->weights, state->mask->rig->bone_count);
}

static bool is_initial(const osn_state *state) {
    return flags_of(state) == (LISTED | LOOP) && !bits_of(state->time) &&
           !bits_of(state->time_residual) && state->weight == 1 && state->speed == 1;
}

/* The state of a clip that a reload took away, which nothing plays any more. */
static bool is_left_behind(const osn_state *state) {
    return !state->clip->data && !state->added && !state->driver_slot;
}

static inline osn_state *next_state(const osn_states *states, size_t *cursor) {
    return *cursor < states->block_count ? &states->block[(*cursor)++]
                                         : osn_states_each(states, cursor);
}

void osn_states_save(const osn_states *states, osn_snapshot_writer *out) {
    for (const osn_state *state = states->first_enabled; state; state = state->next)
        if (!state->unnamed)
            save_state(state, out);
    size_t cursor = 0;
    for (const osn_state *state; (state = next_state(states, &cursor));)
        if (!state->enabled && !is_initial(state) && !is_left_behind(state))
            save_state(state, out);
    osn_snapshot_put_word(out, 0);
}

static bool has_weights(const osn_mask *mask, const unsigned char *words, size_t count) {
    uint32_t differences = 0;
    for (size_t i = 0; i < count; i++)
        differences |= bits_of(mask->weights[i]) ^ osn_snapshot_load(words + 4 * i);
    return !differences;
}

/* A mask that has the weights already stays, so a crowd goes on sharing it. */
static void restore_mask(osn_state *state, osn_snapshot_reader *in, osn_spare_masks *spares) {
    size_t count = state->set->view.table->rig->bone_count;
    const unsigned char *words = osn_snapshot_skip(in, count);
    if (!words || (state->mask && has_weights(state->mask, words, count)))
        return;
    if (!state->mask || state->mask->users_own) {
        if (in->apply) {
            osn_release(state->mask);
            state->mask = spares->masks[--spares->count];
        } else {
            spares->count++;
        }
    }
    in->at = words;
    for (int index = 0; index < (int)count; index++) {
        float weight = osn_snapshot_get_float(in);
        if (in->apply)
            osn_mask_fill(state->mask, index, index + 1, weight);
    }
}

static void take_settings(osn_state *state, const osn_state *saved, uint32_t flags) {
    state->time = saved->time;
    state->time_residual = saved->time_residual;
    state->weight = saved->weight;
    state->speed = saved->speed;
    state->layer = (uint8_t)flags;
    state->loop = flags & LOOP;
    state->additive = flags & ADDITIVE;
    state->played_once = flags & PLAYED_ONCE;
    state->moved = flags & MOVED;
    if (state->enabled || flags & ENABLED)
        osn_state_set_enabled(state, flags & ENABLED);
    if (state->mask && !(flags & MASKED))
        osn_state_remove_mask(state);
}

static bool restore_listed(osn_states *states, osn_snapshot_reader *in, osn_spare_masks *spares,
                           osn_error *error) {
    for (uint32_t flags; (flags = osn_snapshot_get_word(in));) {
        osn_snapshot_require(in, flags & LISTED && flags <= ALL_FLAGS);
        osn_state *state = osn_snapshot_get_state(in, states, error);
        if (!state || !osn_snapshot_claim(in, state))
            return in->damaged;
        osn_state saved = {.clip = state->clip};
        osn_snapshot_get_time(in, &saved);
        saved.weight = osn_snapshot_get_float(in);
        saved.speed = osn_snapshot_get_float(in);
        if (flags & MASKED)
            restore_mask(state, in, spares);
        if (in->apply)
            take_settings(state, &saved, flags);
    }
    return true;
}

bool osn_states_restore(osn_states *states, osn_snapshot_reader *in, osn_spare_masks *spares,
                        osn_error *error) {
    bool fits = restore_listed(states, in, spares, error);
    const osn_state initial = osn_state_initial(NULL, NULL);
    size_t cursor = 0;
    for (osn_state *state; (state = next_state(states, &cursor));) {
        if (in->apply && !state->claimed && !is_initial(state) &&
            (state->enabled || !is_left_behind(state)))
            take_settings(state, &initial, LOOP);
        state->claimed = false;
    }
    return fits;
}
