/* Closing the loop of tracks that drive no bone. Each goes through 1, 5 and 3 at 0, 1 and 2 s. */
#include "edit/fixtures.h"

static const float VALUES[] = {1, 5, 3};

/* The gap from the end to the start is -2. With no blend, half of it is made up at 1 s. A blend of
 * 0.5 s adds a key at 1.5 s, and leaves all before it. */
static const struct {
    float blend;
    size_t count;
    float times[4], values[4];
} CLOSED[] = {{0, 3, {0, 1, 2}, {1, 4, 1}}, {0.5f, 4, {0, 1, 1.5f, 2}, {1, 5, 4, 1}}};

static osn_animation *make_clip(const osn_options *options, osn_error *error) {
    osn_animation *clip = osn_animation_create("clip", 2, options, error);
    osn_track *morphs = clip ? osn_animation_add_track(clip, OSN_TRACK_MORPH, 0, error) : NULL;
    osn_track *poses = morphs ? osn_animation_add_track(clip, OSN_TRACK_POSE, 1, error) : NULL;
    bool ok = poses;
    for (size_t i = 0; ok && i < 3; i++) {
        /* Only the last key refers to pose 7. */
        const osn_pose_ref refs[] = {{2, VALUES[i]}, {7, 1}};
        const osn_vec3 position = {VALUES[i], 8, 0};
        const osn_vec3 normal = i == 2 ? osn_vec3_make(1, 0, 0) : osn_vec3_make(0, 1, 0);
        ok = osn_track_add_morph_keys(morphs, &(osn_morph_key){(float)i, 1, &position, &normal}, 1,
                                      error) &&
             osn_track_add_pose_keys(poses, &(osn_pose_key){(float)i, i == 2 ? 2 : 1, refs}, 1,
                                     error);
    }
    if (!ok)
        osn_animation_destroy(clip);
    return ok ? clip : NULL;
}

static float influence_of(const osn_pose_key *key, uint32_t pose) {
    float sum = 0;
    for (uint32_t i = 0; i < key->ref_count; i++)
        sum += key->refs[i].pose == pose ? key->refs[i].influence : 0;
    return sum;
}

START_TEST(morphs_and_poses_make_up_the_gap) {
    osn_error error;
    osn_animation *clip = make_clip(NULL, &error);
    ASSERT_OK(clip && osn_animation_close_loop(clip, CLOSED[_i].blend, &error));
    const osn_track *morphs = osn_animation_track(clip, 0), *poses = osn_animation_track(clip, 1);
    size_t count = CLOSED[_i].count;
    ck_assert_uint_eq(osn_track_key_count(morphs), count);
    ck_assert_uint_eq(osn_track_key_count(poses), count);
    for (size_t i = 0; i < count; i++) {
        const osn_morph_key *morph = &osn_track_morph_keys(morphs)[i];
        const osn_pose_key *pose = &osn_track_pose_keys(poses)[i];
        ck_assert(morph->time == CLOSED[_i].times[i] && pose->time == morph->time);
        ASSERT_VEC3(morph->positions[0], CLOSED[_i].values[i], 8, 0, 1e-6);
        ASSERT_NEAR(influence_of(pose, 2), CLOSED[_i].values[i], 1e-6);
    }
    ASSERT_VEC3(osn_track_morph_keys(morphs)[count - 1].normals[0], 0, 1, 0, 1e-6);
    ck_assert_float_eq(influence_of(&osn_track_pose_keys(poses)[count - 1], 7), 0);
    osn_animation_destroy(clip);
}
END_TEST

START_TEST(numbers_fade_to_their_start) {
    osn_error error;
    osn_animation *clip = osn_animation_create("clip", 2, NULL, &error);
    osn_track *track = osn_animation_add_track(clip, OSN_TRACK_NUMERIC, 0, &error);
    for (size_t i = 0; i < 3; i++)
        ASSERT_OK(osn_track_add_numeric_keys(track, &(osn_numeric_key){(float)i, {{VALUES[i]}}}, 1,
                                             &error));
    ASSERT_OK(osn_animation_close_loop(clip, 0, &error));
    static const float wanted[] = {1, (5 + 1) / 2.0f, 1};
    for (size_t i = 0; i < 3; i++)
        ck_assert_float_eq(
            osn_track_sample_value(osn_animation_track(clip, 0), (float)i).numbers[0], wanted[i]);
    osn_animation_destroy(clip);
}
END_TEST

static bool close_a_clip(const osn_options *options, osn_error *error) {
    osn_animation *clip = make_clip(options, error);
    bool ok = clip && osn_animation_close_loop(clip, 0.5f, error);
    if (clip)
        ck_assert_uint_eq(osn_track_key_count(osn_animation_track(clip, 1)), ok ? 4 : 3);
    osn_animation_destroy(clip);
    return ok;
}

START_TEST(closing_survives_failed_allocations) {
    test_sweep_allocations(close_a_clip);
}
END_TEST

void add_loop_tests(TCase *tests) {
    tcase_add_loop_test(tests, morphs_and_poses_make_up_the_gap, 0, 2);
    tcase_add_test(tests, numbers_fade_to_their_start);
    tcase_add_test(tests, closing_survives_failed_allocations);
}
