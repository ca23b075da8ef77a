#include "edit/bodies.h"

#define HIPS_AT(time) place_at(body, "walk", time, "hips")

static osn_skeleton *body;

/* The hips go from (3, 1, 1) to (3, 1.2, 5) and lean, passing `sway` to the side at 1 s. */
static void make_walk(uint64_t axes, float sway) {
    body = make_body((build){.names = BLENDER, .size = 1, .axes = axes}, NULL);
    osn_transform_key keys[] = {key_at(0, 3, 0), key_at(1, 3 + sway, 0), key_at(2, 3, 20)};
    for (int k = 0; k < 3; k++) {
        keys[k].offset.position.y = 0.1f * (float)k;
        keys[k].offset.position.z = 1 + 2 * (float)k;
    }
    add_keys(add_clip(body, "walk", 2), osn_skeleton_find_bone(body, "hips"), keys, 3);
}

START_TEST(in_place_keeps_the_height_and_a_small_sway) {
    static const struct {
        osn_sway rule;
        float sway, left;
    } cases[] = {{OSN_SWAY_AUTO, 0.05f, 0.05f},
                 {OSN_SWAY_AUTO, 2, 0},
                 {OSN_SWAY_KEEP, 2, 2},
                 {OSN_SWAY_DROP, 0.05f, 0}};
    osn_error error;
    make_walk(_i, cases[_i].sway);
    ASSERT_OK(osn_skeleton_remove_travel(body, "walk",
                                         &(osn_travel_options){.sway = cases[_i].rule}, &error));
    ASSERT_VEC3(HIPS_AT(1), 3 + cases[_i].left, 1.1f, 1, 1e-5);
    ASSERT_VEC3(HIPS_AT(2), 3, 1.2f, 1, 1e-5);
    ASSERT_VEC3(place_at(body, "walk", 2, "r2"), 0, 0, 0, 0);
    osn_skeleton_release(body);
}
END_TEST

START_TEST(recentring_and_rotating_move_the_whole_body) {
    osn_error error;
    make_walk(_i, 0);
    osn_vec3 hand = place_at(body, "walk", 1.6f, "hand.L");
    ASSERT_OK(osn_skeleton_recentre_clip(body, "walk", NULL, &error));
    ASSERT_VEC3(HIPS_AT(0), 0, 1, 0, 1e-5);
    ASSERT_OK(osn_skeleton_rotate_clip(body, "walk", TEST_PI / 2, NULL, &error));
    ASSERT_VEC3(HIPS_AT(2), 4, 1.2f, 0, 1e-5);
    ASSERT_VEC3(place_at(body, "walk", 1.6f, "hand.L"), hand.z - 1, hand.y, 3 - hand.x, 1e-5);
    ASSERT_FAILS(
        osn_skeleton_recentre_clip(body, "walk", &(osn_travel_options){.root = "x"}, &error),
        OSN_ERROR_NOT_FOUND, "no bone 'x'");
    osn_skeleton_release(body);
}
END_TEST

START_TEST(a_travelling_loop_still_covers_its_ground) {
    osn_error error;
    make_walk(3, 0.05f);
    osn_vec3 hand = place_at(body, "walk", 0, "hand.L");
    ASSERT_OK(osn_skeleton_close_loop(body, "walk", 0, NULL, &error));
    ASSERT_VEC3(place_at(body, "walk", 2, "hand.L"), hand.x, hand.y, hand.z + 4, 1e-5);
    osn_skeleton_release(body);
}
END_TEST

void add_travel_tests(TCase *tests) {
    tcase_add_loop_test(tests, in_place_keeps_the_height_and_a_small_sway, 0, 4);
    tcase_add_loop_test(tests, recentring_and_rotating_move_the_whole_body, 0, 3);
    tcase_add_test(tests, a_travelling_loop_still_covers_its_ground);
}
