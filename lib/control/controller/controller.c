/* A controller's life, and keeping its voices true to the instance's states. */
#include "control/controller/controller.h"

#include "base/report.h"

#include <string.h>

static size_t osn_states_index(const osn_states *states, const char *name) {
    const osn_state *state = osn_states_find(states, name);
    for (size_t i = 0; state && i < osn_states_count(states); i++)
        if (osn_states_at(states, i) == state)
            return i;
    return OSN_ABSENT;
}

static osn_voice *make_voices(const osn_states *states, osn_error *error) {
    size_t bytes = osn_states_count(states) * sizeof(osn_voice);
    for (size_t i = 0; i < osn_states_count(states); i++)
        bytes += strlen(osn_state_name(osn_states_at(states, i))) + 1;
    osn_voice *voices = osn_alloc(states->env, bytes, 1, error);
    if (!voices)
        return NULL;
    char *names = (char *)(voices + osn_states_count(states));
    for (size_t i = 0; i < osn_states_count(states); i++) {
        osn_state *state = osn_states_at(states, i);
        size_t size = strlen(osn_state_name(state)) + 1;
        voices[i] = (osn_voice){.state = state,
                                .name = memcpy(names, osn_state_name(state), size),
                                .shown_time = NAN,
                                .fresh = true};
        names += size;
    }
    return voices;
}

static void carry_over(osn_controller *controller, osn_voice *voices) {
    const osn_states *states = &controller->instance->states;
    for (size_t i = 0; i < controller->voice_count; i++) {
        osn_voice kept = controller->voices[i];
        size_t index = osn_states_index(states, kept.name);
        if (index == OSN_ABSENT) {
            osn_events_free(controller->env, &kept);
            continue;
        }
        kept.state = voices[index].state;
        kept.name = voices[index].name;
        voices[index] = kept;
    }
    size_t count = controller->queued;
    controller->queued = 0;
    for (size_t i = 0; i < count; i++) {
        osn_queued_play play = controller->queue[i];
        size_t index = osn_states_index(states, play.voice->name);
        if (index != OSN_ABSENT)
            controller->queue[controller->queued++] =
                (osn_queued_play){&voices[index], play.options};
    }
}

bool osn_controller_ready(osn_controller *controller, osn_error *error) {
    if (controller->busy)
        return osn_fail(error, OSN_ERROR_BUSY, "a controller cannot be changed by its listener");
    osn_instance *instance = controller->instance;
    const osn_states *states = osn_instance_states(instance);
    if (controller->voices && controller->instance_revision == instance->revision &&
        controller->states_revision == states->revision)
        return true;
    osn_voice *voices = make_voices(states, error);
    if (!voices)
        return false;
    if (controller->voices)
        carry_over(controller, voices);
    osn_free(controller->env, controller->voices);
    controller->voices = voices;
    controller->voice_count = osn_states_count(states);
    controller->enabled = NULL;
    controller->instance_revision = instance->revision;
    controller->states_revision = states->revision;
    if (controller->root_name &&
        osn_rig_find_bone(osn_instance_rig(instance), controller->root_name) == OSN_NO_BONE)
        osn_warn(controller->env, "no root motion: the bone '%s' is gone", controller->root_name);
    return true;
}

osn_voice *osn_controller_voice(osn_controller *controller, const char *clip, osn_error *error) {
    if (!osn_controller_ready(controller, error))
        return NULL;
    const osn_states *states = &controller->instance->states;
    size_t index = osn_states_index(states, clip);
    if (index != OSN_ABSENT)
        return &controller->voices[index];
    osn_error_set(error, OSN_ERROR_NOT_FOUND, "no animation '%s'", clip);
    return NULL;
}

static bool drive(osn_driver *driver, float seconds) {
    return osn_controller_advance((osn_controller *)driver, seconds, NULL);
}

osn_controller *osn_controller_create(osn_instance *instance, osn_error *error) {
    if (instance->driver) {
        osn_error_set(error, OSN_ERROR_EXISTS, "the instance has a controller already");
        return NULL;
    }
    static const osn_driver_calls calls = {.advance = drive};
    const osn_env *env = instance->states.env;
    osn_controller *controller = osn_alloc(env, 1, sizeof *controller, error);
    if (!controller)
        return NULL;
    *controller = (osn_controller){
        .driver = {&calls, false}, .instance = instance, .env = env, .gatherings = 1};
    if (!osn_controller_ready(controller, error)) {
        osn_free(env, controller);
        return NULL;
    }
    osn_instance_set_blend_mode(instance, OSN_BLEND_LAYERED);
    instance->driver = &controller->driver;
    return controller;
}

void osn_controller_destroy(osn_controller *controller) {
    if (!controller)
        return;
    controller->instance->driver = NULL;
    osn_root_motion_end(controller);
    for (size_t i = 0; i < controller->voice_count; i++)
        osn_events_free(controller->env, &controller->voices[i]);
    osn_free(controller->env, controller->voices);
    osn_free(controller->env, controller);
}

void osn_voice_set_time(osn_voice *voice, double time) {
    voice->time = osn_voice_loops(voice) && time >= voice->length ? 0 : time;
    float shown = (float)voice->time;
    /* Rounding up must not show an end that has not been reached. */
    if (voice->time < voice->length && shown >= voice->length)
        shown = nextafterf(voice->length, 0);
    osn_state_set_time(voice->state, shown);
    voice->shown_time = voice->state->time;
}

/* The table's order holds, unless a listener's look-up took a reload in the middle of a step. */
static osn_voice *voice_of(const osn_controller *controller, const osn_state *state) {
    size_t index = osn_states_index(state->set, osn_state_name(state));
    if (index < controller->voice_count && controller->voices[index].state == state)
        return &controller->voices[index];
    for (size_t i = 0; i < controller->voice_count; i++)
        if (controller->voices[i].state == state)
            return &controller->voices[i];
    return NULL;
}

/* Returns whether the state's time was set from outside. */
static bool take_in(osn_voice *voice) {
    const osn_state *state = voice->state;
    bool was_over = voice->shown_time >= voice->length;
    voice->length = fmaxf(osn_state_length(state), 0);
    if (state->time == voice->shown_time)
        return false;
    /* A clip that had ended does not end again because a reload cut it shorter. */
    voice->fresh |= !was_over || state->time < voice->length;
    voice->time = voice->shown_time = state->time;
    return true;
}

void osn_controller_gather(osn_controller *controller) {
    osn_voice **link = &controller->enabled;
    for (osn_state *state = controller->instance->states.first_enabled; state;
         state = state->next) {
        osn_voice *voice = voice_of(controller, state);
        if (!voice)
            continue;
        bool was_playing = voice->gathered == controller->gatherings, was_set = take_in(voice);
        voice->claim = was_playing ? 1 + was_set : 0;
        voice->gathered = controller->gatherings + 1;
        *link = voice;
        link = &voice->next;
    }
    *link = NULL;
    controller->gatherings++;
    osn_sync_align(controller);
}
