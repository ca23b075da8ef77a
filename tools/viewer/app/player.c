#include "viewer/app/player.h"

#include "common/memory.h"

#include <math.h>
#include <stdlib.h>

#define ENDLESS_SPAN 10.0f

float state_span(const osn_state *state) {
    float length = osn_state_length(state);
    return isfinite(length) ? fmaxf(length, 0) : ENDLESS_SPAN;
}

osn_state *player_state(const player *playback, int clip) {
    return clip == NO_CLIP ? NULL : osn_states_at(playback->states, (size_t)clip);
}

bool player_plays(const player *playback, int clip) {
    return clip != NO_CLIP && playback->fades[clip].to != 0;
}

static int first_playing(const player *playback) {
    for (int i = 0; i < playback->count; i++)
        if (player_plays(playback, i))
            return i;
    return NO_CLIP;
}

static float weight_now(const player *playback, int clip) {
    const osn_state *state = player_state(playback, clip);
    return osn_state_enabled(state) ? osn_state_weight(state) : 0;
}

void player_open(player *playback, osn_states *states) {
    size_t count = osn_states_count(states);
    *playback = (player){.states = states,
                         .fades = cli_allocate(count, sizeof(fade)),
                         .count = (int)count,
                         .progress = 1,
                         .speed = 1,
                         .fade_seconds = 0.3f};
    for (int i = 0; i < playback->count; i++)
        playback->fades[i].to = weight_now(playback, i);
    playback->current = first_playing(playback);
}

void player_close(player *playback) {
    free(playback->fades);
}

static void set_progress(player *playback, float progress) {
    playback->progress = fminf(progress, 1);
    float u = playback->progress * playback->progress * (3 - 2 * playback->progress);
    for (int i = 0; i < playback->count; i++) {
        osn_state *state = player_state(playback, i);
        fade weights = playback->fades[i];
        bool enabled = weights.to != 0 || (weights.from != 0 && playback->progress < 1);
        if (enabled != osn_state_enabled(state)) {
            osn_state_set_enabled(state, enabled);
            playback->revision++;
        }
        osn_state_set_weight(state, weights.from * (1 - u) + weights.to * u);
    }
}

void player_move(player *playback, osn_states *states) {
    set_progress(playback, 1);
    player old = *playback;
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
    player_open(playback, states);
    for (int i = 0; i < playback->count; i++)
        playback->current = player_state(playback, i) == current ? i : playback->current;
    playback->speed = old.speed;
    playback->fade_seconds = old.fade_seconds;
    playback->paused = old.paused;
    playback->revision = old.revision + 1;
    player_close(&old);
}

/* A fade starts from the current weights, so that it can interrupt another without a jump. */
static void begin_fade(player *playback) {
    for (int i = 0; i < playback->count; i++) {
        playback->fades[i].from = weight_now(playback, i);
        if (playback->fades[i].from == 0 && player_plays(playback, i))
            osn_state_set_time(player_state(playback, i), 0);
    }
    set_progress(playback, playback->fade_seconds > 0 ? 0 : 1);
}

void player_choose(player *playback, int clip) {
    for (int i = 0; i < playback->count; i++)
        playback->fades[i].to = i == clip ? 1 : 0;
    playback->current = clip;
    begin_fade(playback);
}

void player_toggle(player *playback, int clip) {
    if (clip == NO_CLIP)
        return;
    playback->fades[clip].to = player_plays(playback, clip) ? 0 : 1;
    if (!player_plays(playback, playback->current))
        playback->current = first_playing(playback);
    begin_fade(playback);
}

void player_advance(player *playback, float seconds) {
    if (playback->progress < 1)
        set_progress(playback, playback->fade_seconds > 0
                                   ? playback->progress + seconds / playback->fade_seconds
                                   : 1);
    if (!playback->paused)
        osn_states_advance(playback->states, seconds * playback->speed);
}

void player_seek(player *playback, float time) {
    osn_state *current = player_state(playback, playback->current);
    playback->paused = true;
    if (!current)
        return;
    osn_states_advance(playback->states, time - osn_state_time(current));
    osn_state_set_time(current, time);
}
