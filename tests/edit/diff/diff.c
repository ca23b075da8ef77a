#include "edit/fixtures.h"

static void collect(void *found, const osn_difference *difference) {
    test_warn(found, difference->message);
}

static test_warnings compare(const osn_skeleton *a, const osn_skeleton *b, float tolerance) {
    osn_error error;
    test_warnings found = {0};
    osn_diff_options options = {tolerance, 0.5f, collect, .user = &found};
    size_t count;
    ASSERT_OK(osn_skeleton_diff(a, b, &options, &count, &error));
    ck_assert_uint_eq(count, (size_t)found.count);
    return found;
}

#define ASSERT_FOUND(part) ck_assert_msg(strstr(found.text, part), "%s", found.text)

START_TEST(bones_settings_and_clips) {
    osn_skeleton *a = make_chain("abcx", 1, NULL), *b = make_chain("acby", 1, NULL);
    osn_skeleton_set_blend_mode(b, OSN_BLEND_CUMULATIVE);
    osn_skeleton_add_link(a, "same.skeleton", NULL, 1, NULL);
    osn_skeleton_add_link(b, "same.skeleton.xml", NULL, 1, NULL);
    osn_skeleton_add_link(a, "m", NULL, 1, NULL);
    osn_skeleton_add_link(b, "m", NULL, 2.5f, NULL);
    osn_skeleton_add_link(b, "n", NULL, 1, NULL);
    add_clip(a, "left", 1);
    add_clip(b, "right", 1);
    add_clip(a, "both", 1);
    add_clip(b, "both", INFINITY);
    test_warnings found = compare(a, b, 0);
    ASSERT_FOUND("the blend mode is average against cumulative");
    ASSERT_FOUND("link 1 is to 'm' at scale 1 against 'm' at 2.5");
    ASSERT_FOUND("the link to 'n' is only in the second");
    ASSERT_FOUND("bone 'b' has the handle 1 against 2");
    ASSERT_FOUND("bone 'c' has the parent 'b' against 'a'");
    ASSERT_FOUND("bone 'c' is 1 away in the bind pose");
    ASSERT_FOUND("bone 'x' is only in the first");
    ASSERT_FOUND("bone 'y' is only in the second");
    ASSERT_FOUND("animation 'left' is only in the first");
    ASSERT_FOUND("animation 'right' is only in the second");
    ASSERT_FOUND("animation 'both' lasts 1 s against inf s");
    ck_assert_int_eq(found.count, 15);
    osn_skeleton_release(a);
    osn_skeleton_release(b);
}
END_TEST

START_TEST(poses_count_and_keys_do_not) {
    osn_skeleton *a = make_chain("ab", 1, NULL), *b = make_chain("ab", 1, NULL);
    osn_animation *first = add_clip(a, "x", 2), *second = add_clip(b, "x", 2);
    ADD_KEYS(first, 0, key_at(0, 0, 0), key_at(2, 4, 0));
    ADD_KEYS(second, 0, key_at(0, 10, 0), key_at(1, 12, 0), key_at(2, 14, 0));
    osn_animation_set_base(second, "", 0, NULL);
    ck_assert_int_eq(compare(a, b, 0).count, 0);

    /* A leaf's turn moves no bone, only the skin: by a chord of 60 degrees. */
    ADD_KEYS(first, 1, key_at(1, 0, 0), key_at(1, 0, 60), key_at(1.5f, 0, 0));
    test_warnings found = compare(a, b, 0.49f);
    ASSERT_FOUND("animation 'x' puts bone 'b' 0.5 away at 1.0000001 s");
    ck_assert_int_eq(compare(a, b, 0.51f).count, 0);
    osn_skeleton_release(a);
    osn_skeleton_release(b);
}
END_TEST

START_TEST(one_key_among_scattered_times_is_found) {
    osn_skeleton *a = make_scattered_chain(500, 10), *b = osn_skeleton_clone(a, NULL, NULL);
    ck_assert_int_eq(compare(a, b, 0).count, 0);
    osn_transform moved = key_at(0, 1, 0).offset;
    osn_track_set_transform(osn_animation_track(osn_skeleton_animation(b, 0), 321), 4, &moved);
    test_warnings found = compare(a, b, 0);
    ASSERT_FOUND("puts bone '321' 1 away at 0.4642 s");
    osn_skeleton_release(a);
    osn_skeleton_release(b);
}
END_TEST

static osn_skeleton *swept;

static bool attempt_diff(const osn_options *options, osn_error *error) {
    osn_skeleton *copy = osn_skeleton_clone(swept, options, error);
    size_t count;
    bool ok = copy && osn_skeleton_diff(copy, swept, NULL, &count, error);
    osn_skeleton_release(copy);
    return ok;
}

START_TEST(wrong_calls_and_failed_allocations) {
    osn_error error;
    size_t count;
    swept = make_random_rig(2, 2);
    ASSERT_FAILS(
        osn_skeleton_diff(swept, swept, &(osn_diff_options){.tolerance = NAN}, &count, &error),
        OSN_ERROR_ARGUMENT, "tolerance");
    osn_diff_options options = {.progress = cancel_later, .user = &(int){1}};
    ASSERT_FAILS(osn_skeleton_diff(swept, swept, &options, &count, &error), OSN_ERROR_CANCELLED,
                 "");
    test_sweep_allocations(attempt_diff);
    osn_skeleton_release(swept);
}
END_TEST

void add_diff_tests(TCase *tests) {
    tcase_add_test(tests, bones_settings_and_clips);
    tcase_add_test(tests, poses_count_and_keys_do_not);
    tcase_add_test(tests, one_key_among_scattered_times_is_found);
    tcase_add_test(tests, wrong_calls_and_failed_allocations);
}
