/* Cross-fades, and what follows a clip on its layer. */
#include "control/controller/controller.h"

#include "base/report.h"

#include <string.h>

static bool only_added(const osn_state *state) {
    return state->added && !state->clip->data;
}

/* Whether playing one replaces the other. */
static bool rivals(const osn_voice *a, const osn_voice *b) {
    return a->state->layer == b->state->layer && a->state->additive == b->state->additive &&
           only_added(a->state) == only_added(b->state);
}

static float goal_of(const osn_voice *voice) {
    return !voice->state->enabled    ? 0
           : voice->fade.seconds > 0 ? voice->fade.to
                                     : voice->state->weight;
}

/* The one that has the layer: the last played of those that are not on their way out. */
static osn_voice *holder(const osn_controller *controller, const osn_voice *rival) {
    osn_voice *best = NULL;
    EACH_VOICE(voice, controller)
        if (rivals(voice, rival) && goal_of(voice) > 0 &&
            (!best || voice->started > best->started ||
             (voice->started == best->started && goal_of(voice) > goal_of(best))))
            best = voice;
    return best;
}

static void settle(osn_voice *voice, float weight) {
    voice->fade = (osn_weight_fade){0};
    osn_state_set_weight(voice->state, weight);
    if (weight == 0)
        osn_state_set_enabled(voice->state, false);
}

static void fade_to(osn_voice *voice, float weight, float seconds) {
    float now = (float)osn_voice_weight(voice, 0);
    voice->returns &= weight > 0;
    if (seconds > 0)
        voice->fade = (osn_weight_fade){now, weight, seconds, 0};
    else
        settle(voice, weight);
}

void osn_voice_advance_fade(osn_voice *voice, double seconds) {
    osn_weight_fade *fade = &voice->fade;
    if (fade->seconds == 0)
        return;
    /* One that ends with a hand-over ends before it, whichever way the two were rounded. */
    if (seconds >= fade->seconds * (1 - 1e-13) - fade->elapsed) {
        settle(voice, fade->to);
        return;
    }
    fade->elapsed += seconds;
    osn_state_set_weight(voice->state, (float)osn_voice_weight(voice, 0));
}

static void wake(osn_voice *voice) {
    if (voice->state->enabled)
        return;
    settle(voice, 0);
    voice->returns = false;
    voice->gathered = voice->started = 0;
    osn_state_set_enabled(voice->state, true);
}

static void rewind_voice(osn_voice *voice, int sign) {
    voice->length = fmaxf(osn_state_length(voice->state), 0);
    bool from_end = voice->state->speed * (float)sign < 0 && isfinite(voice->length);
    osn_voice_set_time(voice, from_end ? voice->length : 0);
    voice->fresh = true;
    voice->gathered = 0;
}

static void remember_layer(osn_controller *controller, const osn_voice *one_shot) {
    const osn_voice *before = holder(controller, one_shot);
    if (before && before->returns)
        return;
    for (size_t i = 0; i < controller->voice_count; i++) {
        osn_voice *voice = &controller->voices[i];
        if (rivals(voice, one_shot))
            voice->return_weight = voice == one_shot ? 0 : goal_of(voice);
    }
}

static bool is_heading_for(const osn_controller *controller, const osn_voice *voice, float weight) {
    EACH_VOICE(other, controller)
        if (rivals(other, voice) &&
            (other == voice ? goal_of(other) != weight
                            : other->fade.seconds == 0 || other->fade.to != 0))
            return false;
    return true;
}

/* A clip that has to fade both in and out would not be seen if either took more than half of it. */
static float fade_for(const osn_voice *voice, const osn_play_options *options) {
    float speed = fabsf(voice->state->speed);
    bool both_ways = options->ending == OSN_ENDING_RETURN && speed > 0;
    return both_ways ? fminf(options->fade, voice->length / speed / 2) : options->fade;
}

/* The voices have been gathered, and are again afterwards. */
static void start(osn_controller *controller, osn_voice *voice, const osn_play_options *options,
                  int sign) {
    bool loop = options->ending == OSN_ENDING_LOOP;
    bool carries_on = loop && voice->state->enabled && voice->state->loop;
    float weight = options->weight > 0 ? options->weight : 1;
    /* Asking for the same thing in every frame must not keep the fade from ending. */
    if (carries_on && options->fade > 0 && is_heading_for(controller, voice, weight))
        return;
    if (options->ending == OSN_ENDING_RETURN)
        remember_layer(controller, voice);
    wake(voice);
    osn_state_set_loop(voice->state, loop);
    if (!carries_on)
        rewind_voice(voice, sign);
    /* It takes its phase now, since a cut leaves nothing to take it from. */
    osn_controller_gather(controller);
    float seconds = fade_for(voice, options);
    EACH_VOICE(other, controller)
        if (rivals(other, voice))
            fade_to(other, other == voice ? weight : 0, seconds);
    voice->started = ++controller->starts;
    voice->returns = options->ending == OSN_ENDING_RETURN;
    voice->return_fade = seconds;
    osn_controller_gather(controller);
}

static void go_back(osn_controller *controller, osn_voice *one_shot) {
    one_shot->return_weight = 0;
    for (size_t i = 0; i < controller->voice_count; i++) {
        osn_voice *voice = &controller->voices[i];
        if (voice->return_weight > 0 && rivals(voice, one_shot))
            wake(voice);
    }
    osn_controller_gather(controller);
    EACH_VOICE(voice, controller)
        if (rivals(voice, one_shot))
            fade_to(voice, fmaxf(voice->return_weight, 0), one_shot->return_fade);
    osn_controller_gather(controller);
}

/* The first entry for the voice's layer, or the length of the queue. */
static size_t next_queued(const osn_controller *controller, const osn_voice *voice) {
    size_t index = 0;
    while (index < controller->queued && !rivals(controller->queue[index].voice, voice))
        index++;
    return index;
}

static osn_queued_play dequeue(osn_controller *controller, size_t index) {
    osn_queued_play *at = &controller->queue[index], play = *at;
    memmove(at, at + 1, (--controller->queued - index) * sizeof *at);
    return play;
}

void osn_queue_start_unblocked(osn_controller *controller, int sign) {
    for (size_t i = 0; i < controller->queued;) {
        if (holder(controller, controller->queue[i].voice)) {
            i++;
            continue;
        }
        osn_queued_play play = dequeue(controller, i);
        start(controller, play.voice, &play.options, sign);
    }
}

bool osn_voice_has_successor(const osn_controller *controller, const osn_voice *voice) {
    return (voice->returns || next_queued(controller, voice) < controller->queued) &&
           holder(controller, voice) == voice;
}

double osn_voice_wait(const osn_controller *controller, const osn_voice *voice, double limit) {
    if (!osn_voice_has_successor(controller, voice))
        return INFINITY;
    const osn_passage *passage = &voice->passage;
    double ahead = passage->direction < 0 ? passage->from : voice->length - passage->from;
    double seconds = osn_clock_seconds(&passage->clock, ahead, limit);
    if (osn_voice_loops(voice))
        return seconds;
    size_t index = next_queued(controller, voice);
    return fmax(0, seconds - (index < controller->queued ? controller->queue[index].options.fade
                                                         : voice->return_fade));
}

void osn_voice_hand_over(osn_controller *controller, osn_voice *voice, int sign) {
    size_t index = next_queued(controller, voice);
    if (index == controller->queued) {
        go_back(controller, voice);
        return;
    }
    osn_queued_play play = dequeue(controller, index);
    start(controller, play.voice, &play.options, sign);
}

static bool is_amount(float value) {
    return isfinite(value) && value >= 0;
}

static osn_voice *voice_to_play(osn_controller *controller, const char *clip,
                                const osn_play_options *options, osn_error *error) {
    if (!is_amount(options->fade) || !is_amount(options->weight)) {
        osn_error_set(error, OSN_ERROR_ARGUMENT,
                      "animation '%s': a fade's seconds and weight must be finite and not negative",
                      clip);
        return NULL;
    }
    if ((unsigned)options->ending > OSN_ENDING_RETURN) {
        osn_error_set(error, OSN_ERROR_ARGUMENT, "animation '%s': unknown ending", clip);
        return NULL;
    }
    osn_voice *voice = osn_controller_voice(controller, clip, error);
    if (voice)
        osn_controller_gather(controller);
    return voice;
}

bool osn_controller_play(osn_controller *controller, const char *clip,
                         const osn_play_options *options, osn_error *error) {
    osn_play_options given = options ? *options : (osn_play_options){0};
    osn_voice *voice = voice_to_play(controller, clip, &given, error);
    if (!voice)
        return false;
    for (size_t i = controller->queued; i--;)
        if (rivals(controller->queue[i].voice, voice))
            dequeue(controller, i);
    start(controller, voice, &given, 1);
    return true;
}

bool osn_controller_queue(osn_controller *controller, const char *clip,
                          const osn_play_options *options, osn_error *error) {
    osn_play_options given = options ? *options : (osn_play_options){0};
    osn_voice *voice = voice_to_play(controller, clip, &given, error);
    if (!voice)
        return false;
    if (controller->queued == OSN_MAX_QUEUED)
        return osn_fail(error, OSN_ERROR_LIMIT, "animation '%s': %d clips are queued already", clip,
                        OSN_MAX_QUEUED);
    controller->queue[controller->queued++] = (osn_queued_play){voice, given};
    osn_queue_start_unblocked(controller, 1);
    return true;
}

bool osn_controller_fade(osn_controller *controller, const char *clip, float weight, float seconds,
                         osn_error *error) {
    osn_play_options given = {.fade = seconds, .weight = weight};
    osn_voice *voice = voice_to_play(controller, clip, &given, error);
    if (!voice)
        return false;
    const osn_voice *one_shot = holder(controller, voice);
    if (one_shot && one_shot->returns && one_shot != voice) {
        voice->return_weight = weight;
        return true;
    }
    if (!voice->state->enabled) {
        if (weight == 0)
            return true;
        wake(voice);
        rewind_voice(voice, 1);
        osn_controller_gather(controller);
    }
    if (seconds == 0 || voice->fade.seconds == 0 || voice->fade.to != weight)
        fade_to(voice, weight, seconds);
    return true;
}

static bool is_on_layer(const osn_voice *voice, int layer) {
    return voice->state->layer == layer && !only_added(voice->state);
}

bool osn_controller_stop(osn_controller *controller, int layer, float seconds, osn_error *error) {
    if (layer < 0 || layer > UINT8_MAX || !is_amount(seconds))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "stopping needs a layer from 0 to 255, and seconds from 0 up");
    if (!osn_controller_ready(controller, error))
        return false;
    for (size_t i = controller->queued; i--;)
        if (is_on_layer(controller->queue[i].voice, layer))
            dequeue(controller, i);
    osn_controller_gather(controller);
    bool under_way = seconds > 0;
    EACH_VOICE(voice, controller)
        under_way &= !is_on_layer(voice, layer) || (voice->fade.seconds > 0 && voice->fade.to == 0);
    EACH_VOICE(voice, controller)
        if (!under_way && is_on_layer(voice, layer))
            fade_to(voice, 0, seconds);
    return true;
}
