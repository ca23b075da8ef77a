/* Files that every later release must open. v1.osn is stored_rig packed at STORED_TOLERANCE, and
 * v1-clips.osn its clip "steps" alone. Neither they nor stored_rig may change. */
#include "runtime/packed/common.h"

#define STORED(name) TEST_SOURCE_DIR "/tests/runtime/packed/" name
#define STORED_TOLERANCE 0.002f

static void add_keys(osn_animation *clip, int bone, const osn_transform_key *keys, size_t count) {
    osn_track *track = osn_animation_add_track(clip, OSN_TRACK_NODE, bone, &error);
    ASSERT_OK(track && osn_track_add_transform_keys(track, keys, count, &error));
}

static void add_long_clip(osn_skeleton *skeleton) {
    enum { KEYS = 300 };
    static osn_transform_key keys[KEYS];
    osn_animation *clip = osn_skeleton_add_animation(skeleton, "long", (KEYS - 1) / 32.0f, &error);
    for (int bone = 1; bone < 130; bone += 64) {
        for (int i = 0; i < KEYS; i++) {
            keys[i] = (osn_transform_key){(float)i / 32, test_turn_z((float)(i * i % 97 + bone))};
            keys[i].offset.position = osn_vec3_make((float)(i % 7) / 8, 0, (float)i / 64);
        }
        add_keys(clip, bone, keys, KEYS);
    }
}

osn_skeleton *stored_rig(void) {
    osn_skeleton *skeleton = osn_skeleton_create("stored", NULL, &error);
    for (int bone = 0; bone < 130; bone++) {
        char name[8];
        snprintf(name, sizeof name, "%d", bone);
        osn_transform binding = {{(float)(bone % 3) / 4, 0.5f, 0},
                                 bone % 2 ? osn_quat_make(0.5f, 0.5f, 0.5f, 0.5f)
                                          : osn_quat_make(1, 0, 0, 0),
                                 {1, bone == 100 ? 2 : 1, 1}};
        ck_assert_int_eq(osn_skeleton_add_bone(skeleton, name, bone ? (bone - 1) / 4 : OSN_NO_BONE,
                                               &binding, &error),
                         bone);
    }
    add_long_clip(skeleton);
    const osn_transform_key steps[] = {{0, test_shift(0, 0, 0)},
                                       {0.25f, test_stretch(1, 2, 0.5f)},
                                       {0.25f, test_turn_z(170)},
                                       {0.875f, test_shift(1, 2, 3)}},
                            held = {0, {{1, 0, -1}, {0.8f, 0, 0.6f, 0}, {2, 2, 2}}};
    osn_animation *clip = osn_skeleton_add_animation(skeleton, "steps", 1, &error);
    add_keys(clip, 2, steps, sizeof steps / sizeof *steps);
    add_keys(clip, 20, &held, 1);
    ASSERT_OK(osn_skeleton_add_animation(skeleton, "empty", 2, &error));
    osn_skeleton_set_blend_mode(skeleton, OSN_BLEND_CUMULATIVE);
    osn_animset *animset = osn_skeleton_animset(skeleton, &error);
    ASSERT_OK(animset && osn_animset_add_event(animset, "steps", 0.25f, "step", &error) &&
              osn_animset_set_sync(animset, "steps", 2, 0.5f, &error));
    return skeleton;
}

static void check_steps(osn_animset *animset, osn_animset *exact) {
    const osn_clip *clip = osn_animset_find_clip(animset, "steps");
    float time, mark;
    ck_assert(is_packed(animset, "steps"));
    ck_assert_float_le(played_gap(animset, exact, "steps", 0.05f, 101), STORED_TOLERANCE);
    ck_assert_str_eq(osn_clip_event_at(clip, 0, &time), "step");
    ck_assert(osn_clip_sync(clip, &mark) == 2 && mark == 0.5f && time == 0.25f);
}

START_TEST(version_1_plays) {
    osn_skeleton *source = stored_rig();
    osn_animset *exact = osn_skeleton_animset(source, NULL);
    osn_options options = {.cpu = _i ? OSN_CPU_SCALAR : OSN_CPU_BEST};
    osn_animset *animset = osn_animset_load(STORED("v1.osn"), &options, &error);
    ASSERT_OK(animset);
    ck_assert_uint_eq(osn_animset_clip_count(animset), 3);
    ck_assert_float_le(played_gap(animset, exact, "long", 0.05f, 101), STORED_TOLERANCE);
    ck_assert_float_le(played_gap(animset, exact, "empty", 0.05f, 1), 1e-5f);
    check_steps(animset, exact);
    osn_animset_release(animset);
    osn_skeleton_release(source);
}

/* This also holds the hash by which clips know their rig. */
START_TEST(version_1_clips_join_their_rig) {
    osn_skeleton *source = stored_rig(), *target = stored_rig();
    osn_animset *animset = osn_skeleton_animset(target, NULL);
    osn_bytes bytes;
    ASSERT_OK(osn_file_load(STORED("v1-clips.osn"), NULL, &bytes, &error) &&
              osn_animset_add_packed(
                  animset, &(osn_packed_file){.data = bytes.data, .size = bytes.size}, &error));
    check_steps(animset, osn_skeleton_animset(source, NULL));
    osn_skeleton_release(target);
    osn_skeleton_release(source);
    osn_bytes_release(&bytes);
}

void add_stored_tests(Suite *suite) {
    TCase *tests = test_case(suite, "stored");
    tcase_add_loop_test(tests, version_1_plays, 0, 2);
    tcase_add_test(tests, version_1_clips_join_their_rig);
}
