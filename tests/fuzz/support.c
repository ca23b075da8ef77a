#include "fuzz/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BONES = 512, MOST_PLAYED = 4 };

void fuzz_require(bool holds, const char *what, const osn_error *error) {
    if (holds)
        return;
    fprintf(stderr, "failed: %s: %s\n", what, error ? error->message : "");
    abort();
}

void fuzz_require_named(const osn_error *error) {
    fuzz_require(error->code != OSN_OK && strncmp(error->message, "input: ", 7) == 0,
                 "an error names the file", error);
}

void fuzz_require_placed(const osn_error *error) {
    fuzz_require(error->code != OSN_OK && strncmp(error->message, "input:", 6) == 0,
                 "an error names the file", error);
}

static void read_warning(void *user, const char *message) {
    (void)user;
    fuzz_require(strlen(message) > 0, "a warning says something", NULL);
}

osn_options fuzz_options(void) {
    return (osn_options){.warn = read_warning,
                         .limits = {.file_bytes = 1 << 24, .bones = MOST_BONES}};
}

static osn_bytes write_as(const osn_skeleton *skeleton, osn_form form) {
    osn_error error;
    osn_bytes bytes;
    bool written = osn_skeleton_write(skeleton, &(osn_write_options){.form = form}, &bytes, &error);
    fuzz_require(written || (form == OSN_FORM_BINARY && strstr(error.message, "line break")),
                 "it can be written", &error);
    return bytes;
}

/* Binary comes back byte for byte; XML rounds rotations, which changes no length. */
static void save_again(const osn_skeleton *skeleton, osn_form form) {
    osn_bytes saved = write_as(skeleton, form);
    if (!saved.data)
        return;
    osn_error error;
    osn_options options = fuzz_options();
    osn_skeleton *again = osn_skeleton_read(saved.data, saved.size, NULL, &options, &error);
    fuzz_require(again != NULL, "what was written loads", &error);
    for (int bone = 0; bone < osn_skeleton_bone_count(skeleton); bone++)
        fuzz_require(osn_skeleton_find_bone(again, osn_skeleton_bone_name(skeleton, bone)) == bone,
                     "bones keep their names", NULL);
    if (form == OSN_FORM_BINARY) {
        osn_bytes second = write_as(again, form);
        fuzz_require(second.size == saved.size && memcmp(second.data, saved.data, saved.size) == 0,
                     "binary is stable", NULL);
        osn_bytes_release(&second);
    }
    osn_skeleton_release(again);
    osn_bytes_release(&saved);
}

/* The input's size picks the modes, which no file stores. */
static void play(osn_skeleton *skeleton, size_t size) {
    static osn_matrix matrices[MOST_BONES];
    osn_animation_modes modes = {.interpolation = (osn_interpolation)(size % 3),
                                 .rotation = (osn_rotation_mode)(size / 3 % 2),
                                 .after_last = (osn_after_last)(size / 6 % 2)};
    size_t count = osn_skeleton_animation_count(skeleton);
    for (size_t i = 0; i < count; i++)
        osn_animation_set_modes(osn_skeleton_animation(skeleton, i), &modes);
    for (size_t i = 0; i < osn_skeleton_link_count(skeleton); i++)
        osn_skeleton_resolve_link(skeleton, i, skeleton);
    osn_instance *instance = osn_instance_create(skeleton, NULL);
    for (size_t i = 0; i < count && i < MOST_PLAYED; i++) {
        const char *name = osn_animation_name(osn_skeleton_animation(skeleton, i));
        osn_skeleton_apply(skeleton, name, 0.4F, 0.7F, NULL, NULL);
        osn_skeleton_matrices(skeleton, matrices);
        osn_state *state = instance ? osn_instance_find_state(instance, name) : NULL;
        if (!state)
            continue;
        osn_state_set_enabled(state, true);
        for (int step = 0; step < 3; step++) {
            osn_instance_advance(instance, step == 2 ? -1.1F : 0.3F);
            osn_instance_evaluate(instance, matrices, MOST_BONES);
        }
    }
    osn_instance_destroy(instance);
}

void fuzz_add_clip(osn_skeleton *skeleton) {
    static const osn_transform_key keys[] = {{0, {{0, 0, 0}, {1, 0, 0, 0}, {1, 1, 1}}},
                                             {1, {{0, 0, 0}, {0.8F, 0.6F, 0, 0}, {1, 1, 1}}}};
    osn_error error;
    osn_animation *clip = osn_skeleton_add_animation(skeleton, "turn", 1, &error);
    fuzz_require(clip != NULL, "a clip is added", &error);
    for (int bone = 0; bone < osn_skeleton_bone_count(skeleton); bone++) {
        osn_track *track = osn_animation_add_track(clip, OSN_TRACK_NODE, bone, &error);
        fuzz_require(track && osn_track_add_transform_keys(track, keys, 2, &error),
                     "a track is added", &error);
    }
}

void fuzz_use_skeleton(osn_skeleton *skeleton, size_t size) {
    save_again(skeleton, OSN_FORM_BINARY);
    save_again(skeleton, OSN_FORM_XML);
    play(skeleton, size);
}

void fuzz_skeleton(const uint8_t *data, size_t size, osn_form form) {
    if (osn_file_identify(data, size).form != form)
        return;
    osn_error error = {0};
    osn_options options = fuzz_options();
    osn_skeleton *skeleton = osn_skeleton_read(data, size, "input", &options, &error);
    if (!skeleton) {
        fuzz_require_named(&error);
        return;
    }
    fuzz_use_skeleton(skeleton, size);
    osn_skeleton_release(skeleton);
}
