/* Files that every later release must open. v1.osn is stored_rig packed at STORED_TOLERANCE, and
 * v1-clips.osn its clip "steps" alone. Neither they nor stored_rig may change. */
#include "runtime/packed/common.h"

#define STORED(name) TEST_SOURCE_DIR "/tests/runtime/packed/" name
#define STORED_TOLERANCE 0.002f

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
