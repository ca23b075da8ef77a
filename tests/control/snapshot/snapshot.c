/* What restoring takes and refuses. */
#include "control/fixtures.h"
#include "control/snapshot/character.h"

#include "control/snapshot/frame.h"

static osn_skeleton *skeleton;
static character who;
static snapshot stored;

/* v1.snapshot has "walk" and "run" in phase, halfway from the one to the other, with root motion
 * and "idle" queued. Under a mask on layer 1, "strike" is halfway into itself. Both solvers have a
 * target, and the spine is manual. */
static void set_up(void) {
    osn_options options = test_allocator_options(&allocator);
    skeleton = character_skeleton(&options);
    character_create(&who, skeleton);
    FILE *file = fopen(TEST_SOURCE_DIR "/tests/control/snapshot/v1.snapshot", "rb");
    ck_assert_ptr_nonnull(file);
    stored.size = fread(stored.bytes, 1, sizeof stored.bytes, file);
    fclose(file);
}

static void tear_down(void) {
    character_destroy(&who);
    osn_skeleton_release(skeleton);
    ck_assert_uint_eq(allocator.blocks, 0);
}

static bool restore(const snapshot *saved) {
    return osn_instance_restore(who.instance, saved->bytes, saved->size, &error);
}

static osn_state *named(const char *clip) {
    return osn_instance_find_state(who.instance, clip);
}

static void assert_refused(const snapshot *saved, int code, const char *cause) {
    snapshot before = character_save(&who);
    ASSERT_FAILS(restore(saved), (osn_status)code, cause);
    snapshot after = character_save(&who);
    ck_assert(same_snapshot(&before, &after));
}

START_TEST(version_1_is_read_whole) {
    ASSERT_OK(restore(&stored));
    ASSERT_NEAR(osn_state_weight(named("walk")), 0.5, 1e-6);
    ASSERT_NEAR(osn_state_time(named("walk")) - 0.25, osn_state_time(named("run")) / 0.625, 1e-6);
    ASSERT_NEAR(osn_state_time(named("strike")), 0.125, 1e-6);
    ASSERT_NEAR(osn_state_weight(named("strike")), 0.5, 1e-6);
    ck_assert(osn_state_layer(named("strike")) == 1 && osn_state_mask(named("strike"), 0) == 0);
    ck_assert(osn_instance_is_manual(who.instance, 1));
    ck_assert_float_gt(osn_vec3_length(osn_controller_motion(who.controller).position), 0.001f);
    ASSERT_VEC3(test_bone(who.instance, 6).position, 0, -1.25f, 0.5f, 1e-4);
    osn_instance_advance(who.instance, 3);
    ck_assert(osn_state_enabled(named("idle")) && !osn_state_enabled(named("strike")));
}
END_TEST

START_TEST(a_short_buffer_gets_the_size_and_no_more) {
    ASSERT_OK(restore(&stored));
    snapshot whole = character_save(&who);
    ck_assert_uint_eq(osn_instance_save(who.instance, NULL, SIZE_MAX), whole.size);
    for (size_t room = 1; room <= whole.size; room++) {
        unsigned char *bytes = calloc(room + 2, 1);
        bytes[room + 1] = 77;
        ck_assert(osn_instance_save(who.instance, bytes + 1, room) == whole.size &&
                  bytes[room + 1] == 77);
        ck_assert(osn_instance_restore(who.instance, bytes + 1, room, NULL) ==
                  (room == whole.size));
        free(bytes);
    }
}
END_TEST

START_TEST(every_cut_and_every_changed_byte_is_refused) {
    for (size_t at = 0; at < stored.size; at++) {
        snapshot damaged = stored;
        damaged.bytes[at] ^= (unsigned char)(1u << at % 8);
        assert_refused(&damaged, at / 4 == 1 ? OSN_ERROR_UNSUPPORTED : OSN_ERROR_FORMAT,
                       "snapshot");
        damaged = stored;
        damaged.size = at;
        assert_refused(&damaged, OSN_ERROR_FORMAT, "snapshot");
    }
    ASSERT_FAILS(osn_instance_restore(who.instance, NULL, stored.size, &error), OSN_ERROR_FORMAT,
                 "not a snapshot");
}
END_TEST

/* With the checksum made right, each word is left to the check of its own value. */
START_TEST(a_wrong_value_is_refused_or_plays) {
    static const unsigned char fills[] = {0, 1, 0x7f, 0xff};
    snapshot initial = character_save(&who);
    for (size_t at = OSN_SNAPSHOT_HEADER; at < stored.size; at += 4) {
        snapshot forged = stored;
        memset(forged.bytes + at, fills[_i], 4);
        osn_snapshot_seal(forged.bytes, forged.size);
        if (restore(&forged)) {
            ASSERT_OK(osn_controller_advance(who.controller, 2, &error));
            snapshot later = character_save(&who);
            ASSERT_OK(restore(&later) && restore(&initial));
        }
        snapshot now = character_save(&who);
        ck_assert(same_snapshot(&now, &initial));
    }
}
END_TEST

START_TEST(other_assets_are_refused) {
    static const char *const causes[] = {"other bones", "another bind pose", "animation 'run'",
                                         "animation",   "a solver",          "another solver"};
    osn_transform moved = test_shift(1, 2, 3);
    if (_i == 0)
        osn_skeleton_add_bone(skeleton, "tail", 0, NULL, NULL);
    if (_i == 1)
        osn_skeleton_set_binding(skeleton, 2, &moved);
    if (_i == 2 || _i == 3)
        osn_skeleton_remove_animation(skeleton, "run");
    if (_i == 2)
        test_ramp(skeleton, "run", 0, moved);
    if (_i >= 4) {
        osn_ik_destroy(who.look);
        who.look = _i == 5 ? osn_ik_create_aim(who.instance, "arm", NULL, NULL) : NULL;
    }
    ASSERT_OK(osn_skeleton_commit(skeleton, &error));
    assert_refused(&stored, OSN_ERROR_ARGUMENT, causes[_i]);
}
END_TEST

START_TEST(a_snapshot_outlasts_added_clips) {
    test_ramp(skeleton, "added", 0, test_shift(1, 0, 0));
    ASSERT_OK(osn_skeleton_commit(skeleton, &error) &&
              osn_controller_play(who.controller, "added", NULL, &error));
    ASSERT_OK(restore(&stored));
    ck_assert(!osn_state_enabled(named("added")) && osn_state_enabled(named("walk")));
}
END_TEST

START_TEST(memory_may_run_out_at_first_and_is_then_not_needed) {
    int failures = 0;
    snapshot initial = character_save(&who);
    for (;; failures++) {
        allocator.fail_at = allocator.calls + 1 + (size_t)failures;
        if (restore(&stored))
            break;
        snapshot now = character_save(&who);
        ck_assert(error.code == OSN_ERROR_MEMORY && same_snapshot(&now, &initial));
    }
    ck_assert_int_gt(failures, 0);
    allocator.fail_at = 0;
    size_t calls = allocator.calls;
    osn_transform motion;
    osn_instance_advance(who.instance, 3);
    ASSERT_OK(restore(&stored) && osn_instance_look_ahead(who.instance, 3, NULL, &motion, &error));
    ck_assert_uint_eq(allocator.calls, calls);
}
END_TEST

static void meddle(void *calls, const osn_clip_event *event) {
    (void)event;
    ++*(int *)calls;
    ck_assert_uint_eq(osn_instance_save(who.instance, NULL, 0), 0);
    ASSERT_FAILS(restore(&stored), OSN_ERROR_BUSY, "listener");
    ASSERT_FAILS(osn_instance_look_ahead(who.instance, 1, NULL, NULL, &error), OSN_ERROR_BUSY,
                 "listener");
}

START_TEST(a_listener_cannot_save_or_restore) {
    int calls = 0;
    ASSERT_OK(restore(&stored));
    osn_controller_set_listener(who.controller, meddle, &calls);
    osn_instance_advance(who.instance, 1);
    ck_assert_int_gt(calls, 0);
}
END_TEST

void add_snapshot_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, version_1_is_read_whole);
    tcase_add_test(tests, a_short_buffer_gets_the_size_and_no_more);
    tcase_add_test(tests, every_cut_and_every_changed_byte_is_refused);
    tcase_add_loop_test(tests, a_wrong_value_is_refused_or_plays, 0, 4);
    tcase_add_loop_test(tests, other_assets_are_refused, 0, 6);
    tcase_add_test(tests, a_snapshot_outlasts_added_clips);
    tcase_add_test(tests, memory_may_run_out_at_first_and_is_then_not_needed);
    tcase_add_test(tests, a_listener_cannot_save_or_restore);
}
