/* Parameters, and each node but the state machine, against values that are worked out beside them.
 */
#include "control/graph/fixtures.h"

#define CLOSE 1e-5

static float get(const char *parameter) {
    return osn_graph_player_get(lead.player, osn_graph_id_of(parameter));
}

START_TEST(a_clip_loops_ends_or_stays) {
    static const struct {
        const char *options;
        float x;
    } cases[] = {{"", 5},          {"once", 20},         {"at 0.75", 7.5f},   {"speed 0.5", 12.5f},
                 {"speed -1", 15}, {"speed 2*pace", 15}, {"once speed -1", 0}};
    add_slide("a", 2, 0, 20);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[128];
        snprintf(text, sizeof text, "number pace initial 1.5\nclip n play a %s\noutput n",
                 cases[i].options);
        run_graph(text);
        advance(2.5f);
        ASSERT_NEAR(root_x(), cases[i].x, CLOSE);
    }
}

/* A critically damped spring has 1 - (1 + k t) exp(-k t) of the way behind it. */
START_TEST(a_number_is_held_in_range_and_smoothed_at_any_step) {
    for (int steps = 1; steps <= 64; steps *= 8) {
        run_graph("number n range -2 8 smooth 0.25\noutput none");
        set("n", 100);
        for (int i = 0; i < steps; i++)
            advance(0.25f / (float)steps);
        ASSERT_NEAR(get("n"), 4, 1e-4);
        advance(0.25f);
        ASSERT_NEAR(get("n"), 8 * (1 - (1 + 3.356694) * exp(-3.356694)), 1e-4);
        advance(10);
        ck_assert_float_eq(get("n"), 8);
    }
    set("n", -1);
    osn_graph_player_restart(lead.player);
    ck_assert_float_eq(get("n"), -1);
    ck_assert(!osn_graph_player_set(lead.player, osn_graph_id_of("n"), NAN));
    ck_assert(!osn_graph_player_set(lead.player, osn_graph_id_of("m"), 1));
}

START_TEST(a_line_of_points_blends_its_two_nearest) {
    add_slide("a", 1, 10, 10);
    add_slide("b", 1, 20, 20);
    add_slide("c", 1, 60, 60);
    run_graph("number v\nclip a\nclip b\nclip c\n"
              "blend s x v\npoint c 5\npoint a 0\npoint b 1\noutput s");
    static const float cases[][2] = {{-3, 10}, {0.25f, 12.5f}, {1, 20}, {4, 50}, {1e30f, 60}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        set("v", cases[i][0]);
        advance(0.1f);
        ASSERT_NEAR(root_x(), cases[i][1], CLOSE);
    }
}

/* Each clip stands at its own point, so inside the diamond the pose is the place itself. */
START_TEST(a_plane_of_points_gives_barycentric_weights) {
    static const float points[][2] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < 5; i++) {
        osn_transform at = test_shift(points[i][0], points[i][1], 0);
        add_track((char[]){(char)('a' + i), 0}, 1, 0, at, at);
    }
    run_graph("number u\nnumber v\nclip a\nclip b\nclip c\nclip d\nclip e\nblend s x u y v\n"
              "point a 0 0\npoint b 1 0\npoint c 0 1\npoint d -1 0\npoint e 0 -1\noutput s");
    static const float cases[][4] = {{0.25f, 0.5f, 0.25f, 0.5f}, {-0.1f, -0.7f, -0.1f, -0.7f},
                                     {1, 1, 0.5f, 0.5f},         {-1, 0.5f, -0.75f, 0.25f},
                                     {0.5f, -9, 0, -1},          {0.2f, 0.3f, 0.2f, 0.3f}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        set("u", cases[i][0]);
        set("v", cases[i][1]);
        advance(0.1f);
        ASSERT_VEC3(local_pose(0).position, cases[i][2], cases[i][3], 0, CLOSE);
    }
    ASSERT_NEAR(node_weight("a"), 0.5, CLOSE);
    ASSERT_NEAR(node_weight("b"), 0.2, CLOSE);
    ASSERT_NEAR(node_weight("c"), 0.3, CLOSE);
}

/* 3/4 of 1 loop a second and 1/4 of 2 are 1.25. */
START_TEST(a_blend_space_keeps_its_clips_in_phase) {
    add_slide("idle", 4, 0, 0);
    add_slide("walk", 1, 0, 0);
    add_slide("run", 0.5f, 0, 0);
    run_graph("number v initial 1\nevent walk 0.5 step\nevent run 0.35 step\n"
              "clip idle unsynced\nclip walk\nclip run mark 0.1\n"
              "blend s x v\npoint idle 0\npoint walk 1\npoint run 2\noutput s");
    advance(0.25f);
    set("v", 1.25f);
    ck_assert_ptr_nonnull(strstr(advance(0.3f), "~run:step@0.2 "));
    ck_assert_ptr_nonnull(strstr(lead.heard, "walk:step@0.2 "));
    ck_assert_ptr_null(strstr(lead.heard, "~walk"));
    ASSERT_NEAR(node_time("walk"), 0.625, CLOSE);
    ASSERT_NEAR(node_time("run"), 0.1 + 0.625 * 0.5, CLOSE);
    set("v", 0.5f);
    advance(0.125f);
    ASSERT_NEAR(node_time("walk"), 0.75, CLOSE);
    ASSERT_NEAR(node_time("idle"), 0.125, CLOSE);
}

static void add_rise(const char *clip, int from_bone, int to_bone, float y) {
    for (int bone = from_bone; bone <= to_bone; bone++)
        add_track(clip, 1, bone, test_shift(0, y, 0), test_shift(0, y, 0));
}

START_TEST(a_layer_replaces_by_weight_and_mask) {
    add_rise("base", 0, 2, 10);
    add_rise("top", 0, 2, 50);
    add_rise("tip", 2, 2, 90);
    run_graph("number w initial 0.5\nmask m b1\nmask m b2 0.5\nclip base\nclip top\n"
              "layer l base base input top mask m weight w\noutput l");
    ASSERT_NEAR(local_pose(0).position.y, 10, CLOSE);
    ASSERT_NEAR(local_pose(1).position.y, 30, CLOSE);
    ASSERT_NEAR(local_pose(2).position.y, 20, CLOSE);
    run_graph("clip base\nclip tip\nlayer l base base input tip\noutput l");
    ASSERT_NEAR(local_pose(1).position.y, 10, CLOSE);
    ASSERT_NEAR(local_pose(2).position.y, 90, CLOSE);
}

/* The points are 10 + 40/2, 10 + 50 and 10, and the layer over them takes half of what is left. */
START_TEST(layers_nest_in_blends_and_in_layers) {
    add_rise("base", 0, 0, 10);
    add_rise("top", 0, 0, 50);
    run_graph("number u initial 0.25\nnumber v initial 0.5\nclip base\nclip top\n"
              "layer l base base input top weight 0.5\nadditive a base base input top\n"
              "blend s x u y v\npoint l 0 0\npoint a 1 0\npoint base 0 1\n"
              "layer all base top input s weight 0.5\noutput all");
    ASSERT_NEAR(local_pose(0).position.y, (50 + (0.25 * 30 + 0.25 * 60 + 0.5 * 10)) / 2, CLOSE);
}

START_TEST(additive_nodes_sum_their_differences) {
    add_track("base", 1, 1, test_rotation_z(5), test_rotation_z(5));
    add_track("ten", 1, 1, test_rotation_z(10), test_rotation_z(10));
    add_track("nod", 1, 1, test_rotation_z(20), test_rotation_z(80));
    run_graph("clip base\nclip ten\nclip nod\nadditive a base base input ten\n"
              "additive b base a input nod\noutput b");
    advance(0.5f);
    ASSERT_NEAR(angle_about_z(1), 5 + 10 + 50, 1e-3);
    run_graph("clip base\nclip nod\nadditive a base base input nod reference nod weight 0.5\n"
              "output a");
    advance(0.5f);
    ASSERT_NEAR(angle_about_z(1), 5 + (50 - 20) / 2.0, 1e-3);
}

START_TEST(an_aim_offset_adds_the_way_from_its_centre) {
    add_track("base", 1, 1, test_rotation_z(5), test_rotation_z(5));
    add_track("sweep", 2, 1, test_rotation_z(-30), test_rotation_z(50));
    run_graph("number pitch\nclip base\nclip down play sweep at 0\nclip level play sweep at 1\n"
              "clip up play sweep at 2\naim a base base x pitch\n"
              "point down -1\npoint level 0\npoint up 1\noutput a");
    static const float cases[][2] = {{0, 5}, {1, 45}, {0.5f, 25}, {-0.5f, -15}, {-7, -35}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        set("pitch", cases[i][0]);
        advance(0.3f);
        ASSERT_NEAR(angle_about_z(1), cases[i][1], 1e-3);
    }
}

static void run_one_shot(void) {
    add_slide("base", 10, 100, 100);
    add_slide("hit", 1, 0, 10);
    run_graph("trigger go\ntrigger stop\nevent hit 0.5 blow\nclip base\nclip hit\n"
              "one-shot o base base input hit trigger go cancel stop fade-in 0.25 fade-out 0.25\n"
              "output o");
    set("go", 1);
}

START_TEST(a_one_shot_fades_in_and_is_gone_by_its_end) {
    run_one_shot();
    advance(0.125f);
    ASSERT_NEAR(root_x(), (100 + 1.25) / 2, 1e-4);
    ck_assert_str_eq(advance(0.5f), "hit:blow@0.375 ");
    ASSERT_NEAR(root_x(), 6.25, 1e-4);
    ck_assert(in_state("hit"));
    advance(0.25f);
    ASSERT_NEAR(root_x(), (100 + 8.75) / 2, 1e-4);
    ck_assert_str_eq(advance(2), "hit:end@0.125 ");
    ASSERT_NEAR(root_x(), 100, 1e-4);
    ck_assert(!in_state("hit"));
}

START_TEST(a_one_shot_is_struck_again_without_a_jump_or_cancelled) {
    run_one_shot();
    advance(0.625f);
    set("go", 1);
    advance(0);
    ASSERT_NEAR(root_x(), 6.25, 1e-4);
    ck_assert_str_eq(advance(0.5f), "hit:blow@0.5 ");
    ASSERT_NEAR(root_x(), 5, 1e-4);
    set("stop", 1);
    advance(0.125f);
    ASSERT_NEAR(root_x(), (100 + 6.25) / 2, 1e-4);
    ck_assert_str_eq(advance(1), "");
}

/* In phase at 1.5 loops a second, with a mean stride of 1.5. */
START_TEST(root_motion_is_blended_and_leaves_the_pose) {
    add_slide("walk", 1, 0, 1);
    add_slide("run", 0.5f, 0, 2);
    add_slide("lunge", 1, 0, 50);
    run_graph("number v initial 0.5\nmask m b1\nroot-motion b0 travel x\nclip walk\nclip run\n"
              "clip lunge\nblend s x v\npoint walk 0\npoint run 1\n"
              "layer l base s input lunge mask m\noutput l");
    advance(0.3f);
    advance(1.9f);
    ASSERT_VEC3(lead.place.position, 2.2f * 1.5f * 1.5f, 0, 0, 1e-4);
    ASSERT_NEAR(root_x(), 0, CLOSE);
    advance(-2.2f);
    ASSERT_VEC3(lead.place.position, 0, 0, 0, 1e-4);
}

START_TEST(root_motion_follows_a_curve) {
    add_arc("arc", 1, 2, 90);
    run_graph("root-motion b0 travel xy turn z\nclip arc\noutput arc");
    for (int i = 0; i < 5; i++)
        advance(0.4f);
    ASSERT_VEC3(lead.place.position, 0, 4, 0, 1e-3);
    ASSERT_QUAT(lead.place.orientation, test_rotation_z(180).orientation, 1e-4);
}

START_TEST(an_instance_has_one_driver_which_its_advance_runs) {
    add_slide("a", 2, 0, 20);
    run_graph("clip a\noutput a");
    ASSERT_FAILS(osn_graph_player_create(lead.instance, graph, &error), OSN_ERROR_EXISTS,
                 "already");
    ASSERT_FAILS(osn_controller_create(lead.instance, &error), OSN_ERROR_EXISTS, "already");
    ASSERT_FAILS(osn_graph_player_advance(lead.player, NAN, &error), OSN_ERROR_ARGUMENT, "finite");
    ck_assert(osn_instance_advance(lead.instance, 0.5f));
    ASSERT_NEAR(root_x(), 5, CLOSE);
}

/* The lean has no track for b2, so there it leaves the centre as it is. */
START_TEST(an_aim_offset_adds_nothing_where_a_point_has_no_track) {
    add_rise("centre", 1, 2, 10);
    add_rise("lean", 1, 1, 14);
    run_graph("number n initial 0.5\nclip centre\nclip lean\naim a base none x n\n"
              "point centre 0\npoint lean 1\noutput a");
    for (int i = 1; i <= 2; i++) {
        set("n", 0.5f * (float)i);
        advance(0);
        ASSERT_NEAR(local_pose(1).position.y, 2 * i, CLOSE);
        ASSERT_NEAR(local_pose(2).position.y, 0, CLOSE);
    }
}

START_TEST(a_loop_keeps_its_time_once_a_clip_of_its_group_has_ended) {
    add_slide("a", 1, 0, 0);
    run_graph("flag f\nclip loop play a sync 1\nclip once play a once sync 1\nclip other play a\n"
              "layer l base loop input once\nblend s x f\npoint none 0\npoint other 1\n"
              "layer all base l input s\noutput all");
    advance(1.25f);
    set("f", 1);
    advance(0.25f);
    ASSERT_NEAR(node_time("once"), 1, CLOSE);
    ASSERT_NEAR(node_time("loop"), 0.5, CLOSE);
}

void add_graph_node_tests(TCase *tests) {
    tcase_add_test(tests, a_clip_loops_ends_or_stays);
    tcase_add_test(tests, a_number_is_held_in_range_and_smoothed_at_any_step);
    tcase_add_test(tests, a_line_of_points_blends_its_two_nearest);
    tcase_add_test(tests, a_plane_of_points_gives_barycentric_weights);
    tcase_add_test(tests, a_blend_space_keeps_its_clips_in_phase);
    tcase_add_test(tests, a_layer_replaces_by_weight_and_mask);
    tcase_add_test(tests, layers_nest_in_blends_and_in_layers);
    tcase_add_test(tests, additive_nodes_sum_their_differences);
    tcase_add_test(tests, an_aim_offset_adds_the_way_from_its_centre);
    tcase_add_test(tests, a_one_shot_fades_in_and_is_gone_by_its_end);
    tcase_add_test(tests, a_one_shot_is_struck_again_without_a_jump_or_cancelled);
    tcase_add_test(tests, root_motion_is_blended_and_leaves_the_pose);
    tcase_add_test(tests, root_motion_follows_a_curve);
    tcase_add_test(tests, an_instance_has_one_driver_which_its_advance_runs);
    tcase_add_test(tests, an_aim_offset_adds_nothing_where_a_point_has_no_track);
    tcase_add_test(tests, a_loop_keeps_its_time_once_a_clip_of_its_group_has_ended);
}
