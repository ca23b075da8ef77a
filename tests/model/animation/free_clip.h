/* A free animation, four seconds long, with one empty node track, for each test. */
#ifndef TEST_MODEL_FREE_CLIP_H
#define TEST_MODEL_FREE_CLIP_H

#include "support/rigs.h"

static osn_error error;
static osn_animation *clip;
static osn_track *track;

static void make_clip(void) {
    clip = osn_animation_create("clip", 4, NULL, &error);
    ASSERT_OK(clip);
    track = osn_animation_add_track(clip, OSN_TRACK_NODE, 0, &error);
    ASSERT_OK(track);
}

static void free_clip(void) {
    osn_animation_destroy(clip);
}

static inline TCase *clip_case(Suite *suite) {
    TCase *tests = test_case(suite, "clip");
    tcase_add_checked_fixture(tests, make_clip, free_clip);
    return tests;
}

/* A key that moves `value` along x and turns as many degrees about z. */
static inline void add_key(float time, float value) {
    osn_transform_key key = {time, {{value, 0, 0}, test_rotation_z(value).orientation, {1, 1, 1}}};
    ASSERT_OK(osn_track_add_transform_keys(track, &key, 1, &error));
}

#endif
