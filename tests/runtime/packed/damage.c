/* Every cut and every changed byte of a file. Each is opened from a block of its exact size, so
 * that a sanitizer sees any read past it. */
#include "runtime/packed/common.h"
#include "runtime/packed/format.h"

enum { BONES = 5 };

static osn_bytes whole;

static void make_file(void) {
    test_random random = {2};
    osn_skeleton *skeleton = test_random_rig(
        &random,
        &(test_rig){.bones = BONES, .clips = 1, .close_keys = true, .key_scale = TEST_ANY_SCALE},
        NULL);
    test_ramp(skeleton, "lift", 0, test_shift(0, 1, 0));
    ASSERT_OK(osn_animset_add_event(osn_skeleton_animset(skeleton, NULL), "lift", 1, "e", &error));
    whole = pack_or_fail(skeleton, 0.05f, NULL);
    osn_skeleton_release(skeleton);
}

static void free_file(void) {
    osn_bytes_release(&whole);
}

static void play_all(osn_animset *animset) {
    osn_instance *instance = osn_instance_create_from(animset, NULL, &error);
    ASSERT_OK(instance);
    osn_matrix matrices[BONES];
    for (size_t i = 0; i < osn_animset_clip_count(animset); i++) {
        test_play(instance, osn_clip_name(osn_animset_clip(animset, i)), 0, 1);
        for (int step = 0; step < 4; step++) {
            osn_instance_evaluate(instance, matrices, BONES);
            osn_instance_advance(instance, 0.33f);
        }
    }
    osn_instance_destroy(instance);
}

/* With `seal`, the size and the checksum are made to fit, so that the other checks are reached. */
static bool opens(size_t size, size_t at, unsigned flipped, bool seal) {
    uint8_t *copy = at < size ? malloc(size) : NULL;
    if (!copy)
        abort();
    memcpy(copy, whole.data, size);
    copy[at] ^= (uint8_t)flipped;
    if (seal) {
        osn_store_number(copy + OSN_PACKED_SIZE_AT, size, 4);
        osn_store_number(copy + OSN_PACKED_CHECKSUM_AT, osn_packed_checksum(copy, size), 8);
    }
    osn_animset *animset =
        osn_animset_open(&(osn_packed_file){.data = copy, .size = size, .name = "a"}, NULL, &error);
    bool opened = animset != NULL;
    if (opened) {
        play_all(animset);
        osn_skeleton_release(osn_skeleton_read(copy, size, NULL, NULL, NULL));
    } else if (error.code == OSN_OK || strncmp(error.message, "a: ", 3) != 0) {
        ck_abort_msg("byte %zu of %zu: \"%s\"", at, size, error.message);
    }
    osn_animset_release(animset);
    free(copy);
    return opened;
}

START_TEST(every_cut_is_an_error) {
    ck_assert(opens(whole.size, 0, 0, false));
    for (size_t size = 1; size < whole.size; size++)
        if (opens(size, 0, 0, false) || !strstr(error.message, "cut short") ||
            (size >= OSN_PACKED_HEADER_BYTES && opens(size, 0, 0, true)))
            ck_abort_msg("cut at %zu: \"%s\"", size, error.message);
}

START_TEST(every_changed_byte_is_an_error) {
    for (size_t at = 0; at < whole.size; at++)
        if (opens(whole.size, at, 1u << at % 8, false))
            ck_abort_msg("byte %zu went unseen", at);
    ck_assert(!opens(whole.size, OSN_PACKED_MAGIC_BYTES, 3, false));
    ck_assert(error.code == OSN_ERROR_UNSUPPORTED && strstr(error.message, "version 2"));
}

START_TEST(damage_under_a_right_checksum_is_refused_or_plays) {
    static const unsigned flips[] = {0x01, 0x80, 0x7F};
    size_t refused = 0;
    for (size_t at = OSN_PACKED_FLAGS_AT; at < whole.size - OSN_PACKED_PADDING; at++)
        refused += !opens(whole.size, at, flips[_i], true);
    ck_assert_uint_gt(refused, 100);
}

void add_damage_tests(Suite *suite) {
    TCase *tests = test_case(suite, "damage");
    tcase_add_checked_fixture(tests, make_file, free_file);
    tcase_add_test(tests, every_cut_is_an_error);
    tcase_add_test(tests, every_changed_byte_is_an_error);
    tcase_add_loop_test(tests, damage_under_a_right_checksum_is_refused_or_plays, 0, 3);
}
