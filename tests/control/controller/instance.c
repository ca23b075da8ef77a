/* What holds for an instance both with a controller and, in odd rounds, without one. */
#include "control/fixtures.h"

static void begin_round(int round) {
    begin(&hero);
    if (round % 2) {
        osn_controller_destroy(hero.controller);
        hero.controller = NULL;
    }
    osn_instance_set_blend_mode(hero.instance, OSN_BLEND_LAYERED);
}

START_TEST(additive_clips_on_one_layer_add_up) {
    osn_transform small = test_rotation_z(20), large = test_rotation_z(100);
    small.position.x = 2;
    large.position.x = 6;
    add_clip("small", 2, small);
    add_clip("large", 2, large);
    begin_round(_i);
    osn_state_set_layer(test_play(hero.instance, "small", 1, 1), _i / 2, true);
    osn_state_set_layer(test_play(hero.instance, "large", 1, 1), _i / 2, true);
    ASSERT_QUAT(test_bone(hero.instance, 0).orientation, test_rotation_z(60).orientation, 1e-5f);
    ASSERT_VEC3(test_bone(hero.instance, 0).position, 4, 0, 0, 1e-5);
}
END_TEST

START_TEST(a_tag_point_keeps_its_place_through_a_commit) {
    add_clip("go", 1, test_shift(0, 8, 0));
    begin_round(_i);
    osn_node *sword = osn_instance_create_tag_point(hero.instance, "b2", NULL, &error);
    test_play(hero.instance, "go", 0.5f, 1);
    test_bone(hero.instance, 0);
    add_clip("new", 1, test_shift(1, 0, 0));
    if (_i / 2)
        ASSERT_OK(osn_skeleton_add_bone(chain, "tail", 0, NULL, &error) != OSN_NO_BONE);
    ASSERT_OK(osn_skeleton_commit(chain, &error));
    osn_instance_advance(hero.instance, 0);
    ck_assert_ptr_nonnull(state("new"));
    ASSERT_VEC3(osn_node_derived(sword).position, 2, 4, 0, 1e-5);
    osn_node_destroy(sword);
}
END_TEST

START_TEST(small_steps_do_not_drift) {
    add_clip("long", 2000, test_shift(1, 0, 0));
    begin_round(_i);
    osn_state *played = test_play(hero.instance, "long", 0, 1);
    osn_state_set_loop(played, _i / 2);
    for (int frame = 0; frame < 1200 * 240; frame++)
        osn_instance_advance(hero.instance, 1.0f / 240);
    ASSERT_NEAR(osn_state_time(played), 1200, 1e-3);
}
END_TEST

void add_instance_tests(TCase *tests) {
    tcase_add_loop_test(tests, additive_clips_on_one_layer_add_up, 0, 4);
    tcase_add_loop_test(tests, a_tag_point_keeps_its_place_through_a_commit, 0, 4);
    tcase_add_loop_test(tests, small_steps_do_not_drift, 0, 4);
}
