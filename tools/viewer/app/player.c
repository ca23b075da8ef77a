#include "viewer/app/player.h"

#include "common/memory.h"

#include <math.h>
#include <stdlib.h>

#define ENDLESS_SPAN 10.0f

float state_span(const osn_state *state) {
    float length = osn_state_length(state);
    return isfinite(length) ? fmaxf(length, 0) : ENDLESS_SPAN;
}

osn_state *player_state(const player *deck, int clip) {
    return clip == NO_CLIP ? NULL : osn_states_at(deck->states, (size_t)clip);
}

bool player_plays(const player *deck, int clip) {
    return clip != NO_CLIP && deck->fades[clip].to != 0;
}

static int first_playing(const player *deck) {
    for (int i = 0; i < deck->count; i++)
        if (player_plays(deck, i))
            return i;
    return NO_CLIP;
}

static float weight_now(const player *deck, int clip) {
    const osn_state *state = player_state(deck, clip);
    return osn_state_enabled(state) ? osn_state_weight(state) : 0;
}

void player_open(player *deck, osn_states *states) {
    size_t count = osn_states_count(states);
    *deck = (player){.states = states,
                     .fades = cli_allocate(count, sizeof(fade)),
                     .count = (int)count,
                     .progress = 1,
                     .speed = 1,
                     .fade_seconds = 0.3f};
    for (int i = 0; i < deck->count; i++)
        deck->fades[i].to = weight_now(deck, i);
    deck->current = first_playing(deck);
}

void player_close(player *deck) {
    free(deck->fades);
}

static void set_progress(player *deck, float progress) {
    deck->progress = fminf(progress, 1);
    float u = deck->progress * deck->progress * (3 - 2 * deck->progress);
    for (int i = 0; i < deck->count; i++) {
        osn_state *state = player_state(deck, i);
        fade weights = deck->fades[i];
        bool enabled = weights.to != 0 || (weights.from != 0 && deck->progress < 1);
        if (enabled != osn_state_enabled(state)) {
            osn_state_set_enabled(state, enabled);
            deck->revision++;
        }
        osn_state_set_weight(state, weights.from * (1 - u) + weights.to * u);
    }
}

void player_move(player *deck, osn_states *states) {
    set_progress(deck, 1);
    player old = *deck;
    for (osn_state *on; (on = osn_states_next_enabled(states, NULL));)
        osn_state_set_enabled(on, false);
    const osn_state *current = NULL;
    for (osn_state *was = NULL; (was = osn_states_next_enabled(old.states, was));) {
        osn_state *state = osn_states_find(states, osn_state_name(was));
        if (!osn_state_set_enabled(state, true))
            continue;
        osn_state_set_time(state, osn_state_time(was));
        osn_state_set_weight(state, osn_state_weight(was));
        current = was == player_state(&old, old.current) ? state : current;
    }
    player_open(deck, states);
    for (int i = 0; i < deck->count; i++)
        deck->current = player_state(deck, i) == current ? i : deck->current;
    deck->speed = old.speed;
    deck->fade_seconds = old.fade_seconds;
    deck->paused = old.paused;
    deck->revision = old.revision + 1;
    player_close(&old);
}

/* From the weights as they stand, so that a fade can cut into another without a jump. */
static void begin_fade(player *deck) {
    for (int i = 0; i < deck->count; i++) {
        deck->fades[i].from = weight_now(deck, i);
        if (deck->fades[i].from == 0 && player_plays(deck, i))
            osn_state_set_time(player_state(deck, i), 0);
    }
    set_progress(deck, deck->fade_seconds > 0 ? 0 : 1);
}

void player_choose(player *deck, int clip) {
    for (int i = 0; i < deck->count; i++)
        deck->fades[i].to = i == clip ? 1 : 0;
    deck->current = clip;
    begin_fade(deck);
}

void player_toggle(player *deck, int clip) {
    if (clip == NO_CLIP)
        return;
    deck->fades[clip].to = player_plays(deck, clip) ? 0 : 1;
    if (!player_plays(deck, deck->current))
        deck->current = first_playing(deck);
    begin_fade(deck);
}

void player_advance(player *deck, float seconds) {
    if (deck->progress < 1)
        set_progress(deck,
                     deck->fade_seconds > 0 ? deck->progress + seconds / deck->fade_seconds : 1);
    if (!deck->paused)
        osn_states_advance(deck->states, seconds * deck->speed);
}

void player_seek(player *deck, float time) {
    osn_state *current = player_state(deck, deck->current);
    deck->paused = true;
    if (!current)
        return;
    osn_states_advance(deck->states, time - osn_state_time(current));
    osn_state_set_time(current, time);
}
