/* Pose buffers as an engine's own blend tree uses them. */
#include "support/chain.h"

enum { MOST_BONES = 300, POSES = 3 };

static void *memory[POSES];

/* One byte in, since any alignment must do. */
static osn_pose_buffer *pose_of(osn_skeleton *skeleton, int which) {
    const osn_rig *rig = osn_animset_rig(osn_skeleton_animset(skeleton, NULL));
    size_t bytes = osn_pose_buffer_size(rig);
    free(memory[which]);
    memory[which] = malloc(bytes + 1);
    osn_pose_buffer *pose = osn_pose_buffer_init((char *)memory[which] + 1, bytes, rig);
    ck_assert_ptr_nonnull(pose);
    return pose;
}

static void free_poses(void) {
    for (int i = 0; i < POSES; i++) {
        free(memory[i]);
        memory[i] = NULL;
    }
}

static const osn_clip *clip_of(osn_skeleton *skeleton, const char *name) {
    return osn_animset_find_clip(osn_skeleton_animset(skeleton, NULL), name);
}

static osn_vec3 position(osn_pose_buffer *pose, int bone) {
    return osn_pose_buffer_get(pose, bone, OSN_SPACE_MODEL).position;
}

static float gap_between(osn_pose_buffer *a, osn_pose_buffer *b) {
    static osn_matrix first[MOST_BONES], second[MOST_BONES];
    size_t bones = osn_pose_buffer_matrices(a, false, first, MOST_BONES);
    ck_assert_uint_eq(osn_pose_buffer_matrices(b, false, second, MOST_BONES), bones);
    return test_palette_gap(first, second, bones);
}

static osn_skeleton *random_rig(int seed) {
    test_random random = {(uint64_t)seed};
    test_rig rig = {.bones = seed % 8 ? 1 + seed * 3 : MOST_BONES,
                    .clips = 2,
                    .binding_scale = (test_scale)(seed % 3),
                    .key_scale = (test_scale)(seed / 3 % 3),
                    .odd_bones = seed % 5 == 4,
                    .modes.interpolation =
                        seed % 4 == 3 ? OSN_INTERPOLATION_SPLINE : OSN_INTERPOLATION_LINEAR};
    return test_random_rig(&random, &rig, NULL);
}

START_TEST(a_sample_is_what_the_tree_plays_however_it_is_read) {
    static osn_matrix got[MOST_BONES], want[MOST_BONES];
    static osn_transform all[MOST_BONES];
    osn_skeleton *skeleton = random_rig(_i);
    osn_pose_buffer *pose = pose_of(skeleton, 0);
    ck_assert(osn_pose_buffer_sample(pose, clip_of(skeleton, "clip0"), 0.4f));
    ASSERT_OK(osn_skeleton_apply(skeleton, "clip0", 0.4f, 1, NULL, &error));
    size_t bones = osn_pose_buffer_transforms(pose, OSN_SPACE_MODEL, all, MOST_BONES);
    for (int one_by_one = 0; one_by_one < 2; one_by_one++) {
        for (int bone = 0; bone < (int)bones; bone++) {
            osn_transform model =
                one_by_one ? osn_pose_buffer_get(pose, bone, OSN_SPACE_MODEL) : all[bone];
            got[bone] = osn_matrix_from_transform(&model);
            want[bone] = osn_node_matrix(osn_skeleton_bone(skeleton, bone));
        }
        ck_assert_float_lt(test_palette_gap(got, want, bones), 4e-5f);
    }
    osn_pose_buffer_matrices(pose, false, got, MOST_BONES);
    osn_skeleton_matrices(skeleton, want);
    ck_assert_float_lt(test_palette_gap(got, want, bones), 4e-5f);
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(a_pose_goes_out_to_physics_and_comes_back) {
    static osn_transform transforms[MOST_BONES];
    osn_skeleton *skeleton = random_rig(_i);
    osn_pose_buffer *pose = pose_of(skeleton, 0), *back = pose_of(skeleton, 1);
    ck_assert(osn_pose_buffer_sample(pose, clip_of(skeleton, "clip1"), 0.7f));
    for (osn_space space = OSN_SPACE_LOCAL; space <= OSN_SPACE_WORLD; space++) {
        size_t bones = osn_pose_buffer_transforms(pose, space, transforms, MOST_BONES);
        osn_pose_buffer_reset(back);
        ck_assert(!osn_pose_buffer_set_transforms(back, space, transforms, bones - 1));
        ck_assert(osn_pose_buffer_set_transforms(back, space, transforms, bones));
        ck_assert_float_lt(gap_between(back, pose), 1e-4f);
    }
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(adding_a_difference_to_its_reference_gives_the_pose) {
    osn_skeleton *skeleton = random_rig(_i);
    osn_pose_buffer *pose = pose_of(skeleton, 0), *reference = pose_of(skeleton, 1),
                    *difference = pose_of(skeleton, 2);
    ck_assert(osn_pose_buffer_sample(pose, clip_of(skeleton, "clip0"), 0.3f) &&
              osn_pose_buffer_sample(reference, clip_of(skeleton, "clip1"), 0.6f) &&
              osn_pose_buffer_copy(difference, pose) &&
              osn_pose_buffer_subtract(difference, reference) &&
              osn_pose_buffer_add(reference, &(osn_blend_input){.pose = difference, .weight = 1}));
    ck_assert_float_lt(gap_between(reference, pose), 1e-4f);
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(a_blend_is_a_weighted_mean_laid_over_the_pose) {
    test_ramp(chain, "up", 0, test_shift(0, 4, 0));
    test_ramp(chain, "out", 0, test_shift(0, 0, 8));
    test_ramp(chain, "out", 2, test_shift(0, 0, 1));
    osn_pose_buffer *pose = pose_of(chain, 0), *other = pose_of(chain, 1);
    const osn_clip *up = clip_of(chain, "up"), *out = clip_of(chain, "out");
    osn_blend_input space[] = {{.clip = up, .time = 1, .weight = 3},
                               {.clip = out, .time = 0.5f, .weight = 1}};
    ck_assert(osn_pose_buffer_blend(pose, space, 2));
    /* Only "out" has a track for b2, which so takes all of it. */
    ASSERT_VEC3(position(pose, 2), 2, 3, 1.5f, 1e-6);

    ck_assert(osn_pose_buffer_sample(other, out, 1) &&
              osn_pose_buffer_blend(pose, &(osn_blend_input){.pose = other, .weight = 0.5f}, 1));
    ASSERT_VEC3(position(pose, 2), 2, 1.5f, 4.5f + 0.75f, 1e-6);
}
END_TEST

START_TEST(a_mask_scales_a_layer_and_an_additive_clip) {
    for (int bone = 0; bone < 3; bone++)
        test_ramp(chain, "up", bone, test_shift(0, 4, 0));
    osn_pose_buffer *pose = pose_of(chain, 0);
    osn_mask *mask = osn_mask_create(osn_animset_rig(osn_skeleton_animset(chain, NULL)), 0, &error);
    ASSERT_OK(osn_mask_set(mask, "b1", true, 0.5f, &error));
    osn_blend_input input = {.clip = clip_of(chain, "up"), .mask = mask, .time = 1, .weight = 1};
    ck_assert(osn_pose_buffer_blend(pose, &input, 1));
    ASSERT_VEC3(position(pose, 0), 0, 0, 0, 1e-6);
    ASSERT_VEC3(position(pose, 2), 2, 4, 0, 1e-6);
    input.weight = 0.5f;
    ck_assert(osn_pose_buffer_add(pose, &input));
    ASSERT_VEC3(position(pose, 2), 2, 6, 0, 1e-6);
    osn_mask_release(mask);
}
END_TEST

START_TEST(children_follow_a_bone_that_is_set) {
    osn_pose_buffer *pose = pose_of(chain, 0);
    ASSERT_VEC3(position(pose, 2), 2, 0, 0, 0);
    osn_transform place = {{5, 5, 0}, test_rotation_z(90).orientation, {2, 2, 2}};
    ck_assert(osn_pose_buffer_set(pose, 1, OSN_SPACE_MODEL, &place));
    ASSERT_VEC3(position(pose, 2), 5, 7, 0, 1e-5);
    ASSERT_VEC3(osn_pose_buffer_get(pose, 1, OSN_SPACE_BIND_OFFSET).position, 4, 5, 0, 1e-5);
}
END_TEST

START_TEST(an_instance_evaluates_into_a_buffer) {
    test_ramp(chain, "raise", 0, test_rotation_z(90));
    hero = test_instance(chain);
    test_play(hero, "raise", 1, 1);
    osn_pose_buffer *pose = pose_of(chain, 0);
    ck_assert(osn_instance_pose(hero, pose));
    ASSERT_VEC3(position(pose, 2), 0, 2, 0, 1e-6);
}
END_TEST

START_TEST(what_was_made_for_other_bones_is_refused) {
    osn_skeleton *longer = test_chain(4, NULL);
    test_ramp(longer, "up", 0, test_shift(0, 4, 0));
    test_ramp(chain, "up", 0, test_shift(0, 4, 0));
    hero = test_instance(longer);
    osn_pose_buffer *pose = pose_of(chain, 0), *other = pose_of(longer, 1);
    osn_mask *mask = osn_mask_create(osn_instance_rig(hero), 1, &error);
    const osn_clip *own = clip_of(chain, "up"), *strange = clip_of(longer, "up");
    const osn_blend_input bad[] = {{.clip = strange, .time = 1, .weight = 1},
                                   {.pose = other, .weight = 1},
                                   {.clip = own, .mask = mask, .time = 1, .weight = 1},
                                   {.clip = own, .time = NAN, .weight = 1},
                                   {.clip = own, .time = 1, .weight = INFINITY},
                                   {.weight = 1}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        ck_assert(!osn_pose_buffer_blend(pose, &bad[i], 1) && !osn_pose_buffer_add(pose, &bad[i]));
    ck_assert(!osn_pose_buffer_sample(pose, strange, 1) && !osn_pose_buffer_sample(pose, NULL, 1) &&
              !osn_pose_buffer_copy(pose, other) && !osn_pose_buffer_subtract(pose, other) &&
              !osn_instance_pose(hero, pose));
    ASSERT_VEC3(position(pose, 2), 2, 0, 0, 0);
    char little[16];
    ck_assert_ptr_null(osn_pose_buffer_init(little, sizeof little, osn_instance_rig(hero)));
    osn_mask_release(mask);
    osn_skeleton_release(longer);
}
END_TEST

START_TEST(a_clip_that_was_not_found_can_be_passed_on) {
    const osn_clip *none = osn_animset_find_clip(osn_skeleton_animset(chain, NULL), "typo");
    float mark = 1;
    ck_assert(!osn_clip_name(none) && osn_clip_length(none) == 0 &&
              osn_clip_event_count(none) == 0 && !osn_clip_event_at(none, 0, NULL) &&
              osn_clip_sync(none, &mark) == 0 && mark == 0 && !osn_clip_packing(none, NULL, NULL));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("pose buffers");
    TCase *tests = chain_case(suite);
    tcase_add_checked_fixture(tests, NULL, free_poses);
    tcase_add_loop_test(tests, a_sample_is_what_the_tree_plays_however_it_is_read, 0, 18);
    tcase_add_loop_test(tests, a_pose_goes_out_to_physics_and_comes_back, 0, 18);
    tcase_add_loop_test(tests, adding_a_difference_to_its_reference_gives_the_pose, 0, 18);
    tcase_add_test(tests, a_blend_is_a_weighted_mean_laid_over_the_pose);
    tcase_add_test(tests, a_mask_scales_a_layer_and_an_additive_clip);
    tcase_add_test(tests, children_follow_a_bone_that_is_set);
    tcase_add_test(tests, an_instance_evaluates_into_a_buffer);
    tcase_add_test(tests, what_was_made_for_other_bones_is_refused);
    tcase_add_test(tests, a_clip_that_was_not_found_can_be_passed_on);
    return suite;
}
