/* .osn files as skeletons. */
#include "runtime/packed/common.h"

static osn_skeleton *read_packed(osn_skeleton *skeleton, float tolerance,
                                 const osn_options *options) {
    osn_bytes bytes = pack_or_fail(skeleton, tolerance, NULL);
    osn_skeleton *unpacked = osn_skeleton_read(bytes.data, bytes.size, "a.osn", options, &error);
    ASSERT_OK(unpacked);
    osn_bytes_release(&bytes);
    return unpacked;
}

static osn_skeleton *saved_copy(const osn_skeleton *skeleton) {
    osn_bytes bytes;
    ASSERT_OK(osn_skeleton_write(skeleton, NULL, &bytes, &error));
    osn_skeleton *copy = osn_skeleton_read(bytes.data, bytes.size, NULL, NULL, &error);
    ASSERT_OK(copy);
    osn_bytes_release(&bytes);
    return copy;
}

START_TEST(the_keys_play_what_the_packed_clips_do) {
    test_random random = {(uint64_t)_i};
    osn_skeleton *source = _i == 0
                               ? stored_rig()
                               : test_random_rig(&random,
                                                 &(test_rig){.bones = 9,
                                                             .clips = 1,
                                                             .binding_scale = (test_scale)(_i % 3),
                                                             .key_scale = (test_scale)(_i % 2 * 2),
                                                             .shared_times = _i == 2,
                                                             .odd_keys = _i % 2,
                                                             .close_keys = true},
                                                 NULL);
    osn_skeleton *unpacked = read_packed(source, 0.01f, NULL), *saved = saved_copy(unpacked);
    ck_assert_int_eq(osn_skeleton_format(unpacked).kind, OSN_FILE_PACKED);
    osn_animset *packed = osn_skeleton_animset(unpacked, NULL),
                *keys = osn_skeleton_animset(saved, NULL);
    for (size_t i = 0; i < osn_skeleton_animation_count(source); i++) {
        const char *name = osn_animation_name(osn_skeleton_animation(source, i));
        ck_assert(is_packed(packed, name) && !is_packed(keys, name));
        ck_assert_float_lt(played_gap(packed, keys, name, 0.1f, 53), 2e-4f);
    }
    osn_skeleton_release(saved);
    osn_skeleton_release(unpacked);
    osn_skeleton_release(source);
}

START_TEST(an_edit_plays_the_keys_and_keeps_the_events) {
    test_warnings warnings = {0};
    osn_skeleton *source = small_rig(2, NULL);
    osn_skeleton *skeleton =
        read_packed(source, 1e-3f, &(osn_options){.warn = test_warn, .warn_user = &warnings});
    test_ramp(skeleton, "lift", 1, test_shift(0, 0, 4));
    osn_instance *instance = test_instance(skeleton);
    test_play(instance, "lift", 0.5f, 1);
    ASSERT_VEC3(test_bone(instance, 1).position, 1, 1, 2, 1e-3);
    osn_animset *animset = osn_skeleton_animset(skeleton, NULL);
    ck_assert(!is_packed(animset, "lift") && is_packed(animset, "bend"));
    ck_assert_uint_eq(osn_clip_event_count(osn_animset_find_clip(animset, "lift")), 1);

    ck_assert_int_eq(osn_skeleton_add_bone(skeleton, "more", 0, NULL, &error), 3);
    ck_assert(!is_packed(osn_skeleton_animset(skeleton, NULL), "bend"));
    osn_skeleton_release(saved_copy(skeleton));
    ck_assert_ptr_nonnull(strstr(warnings.text, "only an .osn file holds"));
    osn_instance_destroy(instance);
    osn_skeleton_release(skeleton);
    osn_skeleton_release(source);
}

START_TEST(a_link_plays_packed_clips_on_the_same_bones_and_keys_on_others) {
    osn_skeleton *source = small_rig(2, NULL), *library = read_packed(source, 1e-3f, NULL);
    osn_skeleton *owner = test_chain(3 + _i, NULL);
    ASSERT_OK(osn_skeleton_add_link(owner, "a.osn", library, 3, &error));
    osn_instance *instance = test_instance(owner);
    test_play(instance, "lift", 0.5f, 1);
    ASSERT_VEC3(test_bone(instance, 0).position, 0, 3, 0, 3e-3);
    ck_assert(is_packed(osn_skeleton_animset(owner, NULL), "lift") == (_i == 0));
    osn_instance_destroy(instance);
    osn_skeleton_release(owner);
    osn_skeleton_release(library);
    osn_skeleton_release(source);
}

START_TEST(keys_count_toward_the_limit_on_files) {
    osn_skeleton *source = stored_rig();
    osn_bytes bytes = pack_or_fail(source, 0.01f, NULL);
    osn_options options = {.limits.file_bytes = bytes.size};
    ASSERT_FAILS(osn_skeleton_read(bytes.data, bytes.size, "a.osn", &options, &error),
                 OSN_ERROR_LIMIT, "a.osn: its keys");
    osn_bytes_release(&bytes);
    osn_skeleton_release(source);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("unpacking");
    TCase *tests = test_case(suite, "unpacking");
    tcase_add_loop_test(tests, the_keys_play_what_the_packed_clips_do, 0, 6);
    tcase_add_test(tests, an_edit_plays_the_keys_and_keeps_the_events);
    tcase_add_loop_test(tests, a_link_plays_packed_clips_on_the_same_bones_and_keys_on_others, 0,
                        2);
    tcase_add_test(tests, keys_count_toward_the_limit_on_files);
    return suite;
}
