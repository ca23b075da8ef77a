#include "common/play.h"

#include "common/play_graph.h"
#include "common/print/suggest.h"
#include "common/print/terminal.h"

#include <ossein/file.h>

#include <stdlib.h>
#include <string.h>

typedef struct mask_entry {
    char *bone;
    float weight;
} mask_entry;

typedef struct played_state {
    const char *name;
    float time, weight;
    int layer;
    bool no_loop, additive;
    bool has_time, has_weight, has_layer;
    mask_entry *masks;
    size_t mask_count;
} played_state;

enum { FILES_BLEND = -1, TOP_LAYER = 255 };

static struct {
    played_state *states;
    size_t count;
    int blend, interpolation, rotation, after_last, inherit;
    bool layers_given;
    bool after_graph; /* --graph came after the last --anim */
    bool warned_of_graph;
} play = {.blend = FILES_BLEND};

static const char *add_state(const cli_option *option, const char *text) {
    for (size_t i = 0; i < play.count; i++)
        if (strcmp(play.states[i].name, text) == 0)
            cli_warning(
                "%s %s is given more than once; it is one state, with the last time and weight",
                option->name, text);
    play.states = cli_grow(play.states, play.count, sizeof *play.states);
    play.states[play.count++] = (played_state){.name = text, .weight = 1};
    play.after_graph = false;
    return NULL;
}

static const char *set_graph(const cli_option *option, const char *text) {
    play.after_graph = true;
    return cli_set_graph(option, text);
}

static const char *add_mask(played_state *state, const char *text) {
    const char *equals = strrchr(text, '=');
    float weight;
    if (!equals || !osn_float_from_text(equals + 1, &weight))
        return "needs a name, an equals sign and a number";
    size_t length = (size_t)(equals - text);
    for (size_t i = 0; i < state->mask_count; i++)
        if (strncmp(state->masks[i].bone, text, length) == 0 && !state->masks[i].bone[length])
            cli_warn_of_repeat("--mask for one bone", text);
    state->masks = cli_grow(state->masks, state->mask_count, sizeof *state->masks);
    state->masks[state->mask_count++] =
        (mask_entry){cli_format("%.*s", (int)(equals - text), text), weight};
    return NULL;
}

static const char *set_layer(played_state *state, const char *text) {
    char *end;
    long layer = strtol(text, &end, 10);
    if (end == text || *end || layer < 0 || layer > TOP_LAYER)
        return "needs a whole number from 0 to 255";
    state->layer = (int)layer;
    play.layers_given = true;
    return NULL;
}

static void mark_given(bool *given, const cli_option *option, const char *text) {
    if (*given)
        cli_warn_of_repeat(option->name, text);
    *given = true;
}

static const char *set_in_state(const cli_option *option, const char *text) {
    if (play.after_graph && strcmp(option->name, "--time") == 0)
        return cli_set_graph_time(option, text);
    if (play.count == 0 || play.after_graph)
        return "must follow an --anim";
    played_state *state = &play.states[play.count - 1];
    if (strcmp(option->name, "--time") == 0) {
        mark_given(&state->has_time, option, text);
        return cli_set_float(&(cli_option){.target = &state->time}, text);
    }
    if (strcmp(option->name, "--weight") == 0) {
        mark_given(&state->has_weight, option, text);
        return cli_set_float(&(cli_option){.target = &state->weight}, text);
    }
    if (strcmp(option->name, "--mask") == 0)
        return add_mask(state, text);
    if (strcmp(option->name, "--layer") == 0) {
        mark_given(&state->has_layer, option, text);
        return set_layer(state, text);
    }
    if (strcmp(option->name, "--additive") == 0)
        state->additive = play.layers_given = true;
    else
        state->no_loop = true;
    return NULL;
}

/* The words of each choice are in the order of the library's enumeration. */
const cli_option cli_play_options[] = {
    {"--anim", "NAME", add_state, NULL, "enable one more state; the next six apply to it"},
    {"--time", "T", set_in_state, NULL, "its time in seconds (0)"},
    {"--weight", "W", set_in_state, NULL, "its weight (1)"},
    {"--no-loop", NULL, set_in_state, NULL, "clamp its time rather than wrap it"},
    {"--mask", "BONE=WEIGHT", set_in_state, NULL, "its weight for one bone (1); may repeat"},
    {"--layer", "N", set_in_state, NULL, "its layer in layered blending (0)"},
    {"--additive", NULL, set_in_state, NULL, "make it add to its layer, in layered blending"},
    {"--graph", "FILE", set_graph, NULL, "play a graph, for as long as a --time after it says"},
    {"--set", "NAME[=V][@T]", cli_add_graph_value, NULL,
     "set its parameter to V (1) at T seconds (0); may repeat"},
    {"--blend", "average|cumulative|layered", cli_set_choice, &play.blend,
     "how states combine (the file's)"},
    {"--interp", "linear|spline|timed-spline", cli_set_choice, &play.interpolation,
     "the curve between keys (linear)"},
    {"--rotation", "linear|spherical", cli_set_choice, &play.rotation,
     "how rotations are mixed (linear)"},
    {"--after-last", "hold|wrap", cli_set_choice, &play.after_last,
     "past the last key: as Ogre 14 (hold) or as 1.12"},
    {"--inherit", "ogre|matrix", cli_set_choice, &play.inherit,
     "parents' scale: as Ogre (ogre) or sheared, as glTF"},
    {0},
};

size_t cli_play_count(void) {
    return play.count;
}

void cli_play_set_modes(osn_animation *animation) {
    osn_animation_modes modes = {.interpolation = (osn_interpolation)play.interpolation,
                                 .rotation = (osn_rotation_mode)play.rotation,
                                 .after_last = (osn_after_last)play.after_last};
    osn_animation_modes old = osn_animation_modes_of(animation);
    if (old.interpolation != modes.interpolation || old.rotation != modes.rotation ||
        old.after_last != modes.after_last)
        osn_animation_set_modes(animation, &modes);
}

void cli_play_prepare(osn_skeleton *skeleton) {
    size_t count = osn_skeleton_playables(skeleton, NULL, 0);
    osn_playable *playables = cli_allocate(count, sizeof *playables);
    osn_skeleton_playables(skeleton, playables, count);
    for (size_t i = 0; i < count; i++)
        cli_play_set_modes(playables[i].animation);
    /* One that is played as LINK:NAME is not listed. */
    osn_playable named;
    for (size_t i = 0; i < play.count; i++)
        if (osn_skeleton_find_playable(skeleton, play.states[i].name, &named))
            cli_play_set_modes(named.animation);
    free(playables);
}

static osn_state *find_state(osn_states *states, const char *name, const char *file) {
    osn_state *state = osn_states_find(states, name);
    if (state)
        return state;
    osn_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < osn_states_count(states); i++)
        osn_nearest_offer(&nearest, osn_state_name(osn_states_at(states, i)));
    cli_no_such(&nearest, file, "animation");
    return NULL;
}

bool cli_play_states(osn_states *states, const char *file) {
    if (play.layers_given && play.blend != OSN_BLEND_LAYERED) {
        cli_warning("--layer and --additive do nothing without --blend layered");
        play.layers_given = false; /* a crowd comes here once for each instance */
    }
    for (size_t i = 0; i < play.count; i++) {
        const played_state *wanted = &play.states[i];
        osn_state *state = find_state(states, wanted->name, file);
        if (!state)
            return false;
        osn_state_set_loop(state, !wanted->no_loop);
        osn_state_set_time(state, wanted->time);
        osn_state_set_weight(state, wanted->weight);
        osn_state_set_layer(state, wanted->layer, wanted->additive);
        osn_state_set_enabled(state, true);
    }
    return true;
}

static bool apply_masks(osn_instance *instance, const played_state *wanted) {
    osn_state *state = osn_instance_find_state(instance, wanted->name);
    for (size_t i = 0; i < wanted->mask_count; i++) {
        const mask_entry *mask = &wanted->masks[i];
        int bone = osn_instance_find_bone(instance, mask->bone);
        osn_error error;
        if (bone == OSN_NO_BONE) {
            cli_no_such_bone(osn_instance_skeleton(instance), mask->bone);
            return false;
        }
        if (!cli_check(osn_state_set_mask(state, bone, mask->weight, &error), &error))
            return false;
    }
    return true;
}

static void warn_of_states_under_graph(const osn_instance *instance) {
    for (size_t i = 0; !play.warned_of_graph && i < play.count; i++)
        if (osn_animset_find_clip(osn_instance_animset(instance), play.states[i].name))
            cli_warning("--anim %s moves no bone, since the graph makes the pose",
                        play.states[i].name);
    play.warned_of_graph = true;
}

bool cli_play_instance(osn_instance *instance, const char *file) {
    if (play.blend != FILES_BLEND)
        osn_instance_set_blend_mode(instance, (osn_blend_mode)play.blend);
    osn_instance_set_matrix_inheritance(instance, play.inherit != 0);
    if (cli_graph_path())
        warn_of_states_under_graph(instance);
    /* The graph plays first, or it would move the states on from their own times. */
    bool ok = cli_graph_start(instance) && cli_play_states(osn_instance_states(instance), file);
    for (size_t i = 0; ok && i < play.count; i++)
        ok = apply_masks(instance, &play.states[i]);
    return ok;
}
