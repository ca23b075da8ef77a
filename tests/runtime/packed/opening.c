/* Opening files where they lie, adding clips alone, and replacing. */
#include "runtime/packed/common.h"

static osn_bytes small_file(float height, const osn_pack_options *options) {
    osn_skeleton *skeleton = small_rig(height, NULL);
    osn_bytes bytes = pack_or_fail(skeleton, 1e-3f, options);
    osn_skeleton_release(skeleton);
    return bytes;
}

static void count_release(void *count) {
    ++*(int *)count;
}

START_TEST(bytes_play_at_any_alignment_until_the_last_user_lets_go) {
    osn_bytes bytes = small_file(2, NULL);
    char *block = malloc(bytes.size + 1);
    int releases = 0;
    osn_packed_file file = {.data = memcpy(block + 1, bytes.data, bytes.size),
                            .size = bytes.size,
                            .release = count_release,
                            .user = &releases};
    osn_animset *animset = osn_animset_open(&file, NULL, &error);
    ASSERT_OK(animset);
    float time;
    ck_assert_str_eq(osn_clip_event_at(osn_animset_find_clip(animset, "lift"), 0, &time), "top");
    ck_assert_float_eq(time, 1);
    ck_assert_int_eq(osn_clip_sync(osn_animset_find_clip(animset, "bend"), &time), 3);
    ck_assert_float_eq(time, 0.25f);
    osn_instance *instance = osn_instance_create_from(animset, NULL, &error);
    osn_animset_release(animset);
    test_play(instance, "lift", 0.5f, 1);
    ASSERT_VEC3(test_bone(instance, 2).position, 2, 1, 0, 1e-3);
    ck_assert_int_eq(releases, 0);
    osn_instance_destroy(instance);
    ck_assert_int_eq(releases, 1);

    file.size--;
    ASSERT_FAILS(osn_animset_open(&file, NULL, &error), OSN_ERROR_FORMAT, "cut short");
    ck_assert_int_eq(releases, 2);
    free(block);
    osn_bytes_release(&bytes);
}

START_TEST(clips_alone_join_the_rig_that_they_were_packed_for) {
    const char *const only[] = {"lift"};
    osn_bytes bytes =
        small_file(6, &(osn_pack_options){.clips_only = true, .only = only, .only_count = 1});
    osn_packed_file file = {.data = bytes.data, .size = bytes.size, .name = "more.osn"};
    osn_packed_info info;
    ASSERT_OK(osn_packed_describe(bytes.data, bytes.size, &info, &error));
    ck_assert(!info.has_rig && info.bone_count == 3 && info.clip_count == 1 &&
              info.tolerance == 1e-3f);
    ASSERT_FAILS(osn_animset_open(&file, NULL, &error), OSN_ERROR_UNSUPPORTED,
                 "more.osn: it holds clips alone");

    osn_skeleton *skeleton = test_chain(3, NULL), *other = test_chain(4, NULL);
    ASSERT_FAILS(osn_animset_add_packed(osn_skeleton_animset(other, NULL), &file, &error),
                 OSN_ERROR_ARGUMENT, "other bones");
    ASSERT_OK(osn_animset_add_packed(osn_skeleton_animset(skeleton, NULL), &file, &error));
    test_ramp(skeleton, "own", 1, test_rotation_z(10));
    osn_instance *instance = test_instance(skeleton);
    test_play(instance, "lift", 0.5f, 1);
    ASSERT_VEC3(test_bone(instance, 0).position, 0, 3, 0, 1e-3);
    osn_instance_destroy(instance);
    osn_skeleton_release(skeleton);
    osn_skeleton_release(other);
    osn_bytes_release(&bytes);
}

START_TEST(replacing_keeps_states_and_added_events) {
    osn_bytes old = small_file(2, NULL), new = small_file(8, NULL);
    osn_animset *animset = open_bytes(&old, NULL), *fresh = open_bytes(&new, NULL);
    ASSERT_OK(osn_animset_add_event(animset, "lift", 0.5f, "half", &error));
    osn_instance *instance = osn_instance_create_from(animset, NULL, &error);
    test_play(instance, "lift", 0.5f, 1);
    ASSERT_OK(osn_animset_replace(animset, fresh, &error));
    osn_animset_release(fresh);
    ASSERT_VEC3(test_bone(instance, 0).position, 0, 4, 0, 1e-3);
    ck_assert_uint_eq(osn_clip_event_count(osn_animset_find_clip(animset, "lift")), 2);
    osn_instance_destroy(instance);
    osn_animset_release(animset);
    osn_bytes_release(&old);
    osn_bytes_release(&new);
}

START_TEST(linked_clips_are_packed_on_request_with_their_scale) {
    test_warnings warnings = {0};
    osn_skeleton *library = small_rig(2, NULL);
    osn_skeleton *owner = test_chain(3, &(osn_options){.warn = test_warn, .warn_user = &warnings});
    ASSERT_OK(osn_skeleton_add_link(owner, "library", library, 3, &error));
    osn_bytes bare = pack_or_fail(owner, 1e-3f, NULL);
    ck_assert_ptr_nonnull(strstr(warnings.text, "left out 2 linked clips"));
    osn_bytes bytes = pack_or_fail(owner, 1e-3f, &(osn_pack_options){.linked = true});
    osn_animset *animset = open_bytes(&bytes, NULL);
    ck_assert_float_le(played_gap(animset, osn_skeleton_animset(owner, NULL), "lift", 0, 9), 1e-3f);
    osn_animset_release(animset);
    osn_bytes_release(&bare);
    osn_bytes_release(&bytes);
    osn_skeleton_release(owner);
    osn_skeleton_release(library);
}

static bool stop_halfway(void *user, size_t done, size_t total) {
    (void)user;
    return 2 * done < total;
}

START_TEST(packing_says_why_it_fails) {
    osn_skeleton *skeleton = small_rig(2, NULL);
    const char *const only[] = {"run"};
    osn_bytes bytes;
    ASSERT_FAILS(osn_skeleton_pack(skeleton, 0, NULL, &bytes, &error), OSN_ERROR_ARGUMENT,
                 "above 0");
    ASSERT_FAILS(osn_skeleton_pack(skeleton, 1e-9f, NULL, &bytes, &error), OSN_ERROR_LIMIT,
                 "no tolerance under");
    ASSERT_FAILS(osn_skeleton_pack(skeleton, 1, &(osn_pack_options){.only = only, .only_count = 1},
                                   &bytes, &error),
                 OSN_ERROR_NOT_FOUND, "'run'");
    ASSERT_FAILS(osn_skeleton_pack(skeleton, 1, &(osn_pack_options){.progress = stop_halfway},
                                   &bytes, &error),
                 OSN_ERROR_CANCELLED, "cancelled");
    ck_assert_ptr_null(bytes.data);
    osn_skeleton_release(skeleton);
}

/* With the rig, as a skeleton, and as clips for that skeleton. */
static bool pack_and_open(const osn_options *options, osn_error *failure) {
    static osn_bytes source;
    if (!source.data)
        source = small_file(2, NULL);
    osn_packed_file file = {.data = source.data, .size = source.size};
    osn_bytes bytes = {0};
    osn_animset *animset = osn_animset_open(&file, options, failure);
    osn_skeleton *skeleton = animset && osn_animset_add_packed(animset, &file, failure) &&
                                     osn_animset_replace(animset, animset, failure)
                                 ? osn_skeleton_read(file.data, file.size, NULL, options, failure)
                                 : NULL;
    osn_skeleton *clips =
        skeleton ? osn_skeleton_read_clips(file.data, file.size, NULL, skeleton, failure) : NULL;
    bool done = clips && osn_skeleton_pack(clips, 0.01f, NULL, &bytes, failure);
    osn_bytes_release(&bytes);
    osn_skeleton_release(clips);
    osn_skeleton_release(skeleton);
    osn_animset_release(animset);
    if (done)
        osn_bytes_release(&source);
    return done;
}

START_TEST(any_allocation_may_fail) {
    test_sweep_allocations(pack_and_open);
}

void add_opening_tests(Suite *suite) {
    TCase *tests = test_case(suite, "opening");
    tcase_add_test(tests, bytes_play_at_any_alignment_until_the_last_user_lets_go);
    tcase_add_test(tests, clips_alone_join_the_rig_that_they_were_packed_for);
    tcase_add_test(tests, replacing_keeps_states_and_added_events);
    tcase_add_test(tests, linked_clips_are_packed_on_request_with_their_scale);
    tcase_add_test(tests, packing_says_why_it_fails);
    tcase_add_test(tests, any_allocation_may_fail);
}
