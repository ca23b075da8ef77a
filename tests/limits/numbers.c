/* Numbers that are not finite, and locales that spell numbers another way. */
#include "limits/suite.h"

#include "support/rigs.h"

#include <float.h>
#include <locale.h>

static const float not_finite[] = {NAN, INFINITY, -INFINITY};

static osn_error error;
static osn_skeleton *chain;
static osn_track *track;
static osn_mesh *mesh;
static osn_instance *hero;
static osn_entity *entity;
static osn_state *up;

#define ASSERT_WRONG(call) ASSERT_FAILS(call, OSN_ERROR_ARGUMENT, "")

/* Halfway through "up", which lifts bone 0 by 4, and with half of the pose "smile". */
static void begin(void) {
    chain = test_chain(4, NULL);
    track = test_ramp(chain, "up", 0, test_shift(0, 4, 0));
    hero = test_instance(chain);
    up = test_play(hero, "up", 0.5f, 1);
    mesh = whole_asset(true, NULL).mesh;
    entity = osn_entity_create(mesh, hero, NULL, &error);
    ASSERT_OK(entity && osn_entity_set_pose_weight(entity, 0, 0.5f));
}

/* Vertex 2 starts at (0, 4, 0), follows bone 3, and rises by 1 in the pose. */
static void assert_unharmed_and_end(void) {
    osn_vec3 positions[3] = {{0, 0, 0}};
    ASSERT_OK(
        osn_skeleton_commit(chain, &error) && osn_mesh_commit(mesh, &error) &&
        osn_entity_update(entity, NULL, 0, &error) &&
        osn_entity_skin(entity, &(osn_skin_job){.count = 3, .positions = {positions, 0}}, &error));
    ASSERT_VEC3(test_bone(hero, 3).position, 3, 2, 0, 1e-6);
    ASSERT_VEC3(positions[2], 0, 4 + 2 + 0.5f, 0, 1e-5);
    ASSERT_VEC3(osn_node_derived(osn_skeleton_bone(chain, 3)).position, 3, 0, 0, 0);
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
    osn_instance_destroy(hero);
    osn_skeleton_release(chain);
}

START_TEST(playing_refuses_them) {
    float bad = not_finite[_i];
    osn_transform moved = test_shift(bad, 0, 0), sample;
    osn_matrix matrices[4] = {osn_matrix_from_transform(&moved)};
    osn_crowd_member member = {hero, matrices, 4};
    ck_assert(!osn_state_set_time(up, bad) && !osn_state_add_time(up, bad));
    ck_assert(!osn_state_set_weight(up, bad) && !osn_state_set_speed(up, bad));
    ck_assert(!osn_instance_advance(hero, bad) &&
              !osn_states_advance(osn_instance_states(hero), bad));
    ck_assert(!osn_crowd_evaluate(&member, 1, &(osn_crowd_options){.seconds = bad}));
    ck_assert(!osn_state_sample(up, 0, bad, &sample) &&
              !osn_entity_set_pose_weight(entity, 0, bad));
    ASSERT_WRONG(osn_state_fill_mask(up, bad, &error));
    ASSERT_WRONG(osn_state_set_mask(up, 0, bad, &error));
    ASSERT_WRONG(osn_state_set_mask_by_name(up, "b0", true, bad, &error));
    ASSERT_WRONG(
        osn_instance_set_manual(hero, 0, OSN_MANUAL_OFFSET, OSN_SPACE_WORLD, &moved, &error));
    ASSERT_WRONG(osn_instance_create_tag_point(hero, "b0", &moved, &error));
    ASSERT_WRONG(osn_entity_update(entity, matrices, 4, &error));
    ck_assert(!osn_state_has_mask(up) && !osn_instance_is_manual(hero, 0));
}

START_TEST(posing_the_tree_refuses_them) {
    float bad = not_finite[_i];
    osn_animation *clip = osn_skeleton_animation(chain, 0);
    ck_assert(osn_track_set_node(track, osn_skeleton_bone(chain, 0)));
    ck_assert(!osn_animation_apply(clip, bad, 1, 1) && !osn_animation_apply(clip, 1, bad, 1) &&
              !osn_animation_apply(clip, 1, 1, bad));
    ASSERT_WRONG(osn_skeleton_apply(chain, "up", bad, 1, NULL, &error));
    ASSERT_WRONG(osn_skeleton_apply(chain, "up", 1, bad, NULL, &error));
    ASSERT_FAILS(osn_skeleton_apply(chain, "up", 1, 1, (float[]){1, 1, bad, 1}, &error),
                 OSN_ERROR_ARGUMENT, "'b2'");
}

START_TEST(editing_refuses_them) {
    float bad = not_finite[_i];
    osn_transform moved = test_shift(0, bad, 0), rest = osn_transform_identity();
    osn_animation *clip = osn_skeleton_animation(chain, 0), *talk = osn_mesh_animation(mesh, 0);
    osn_track *poses = osn_animation_track(talk, 0), *morphs = osn_animation_track(talk, 1);
    ck_assert(!osn_skeleton_set_binding(chain, 0, &moved) &&
              !osn_track_set_transform(track, 1, &moved));
    ASSERT_WRONG(osn_track_add_transform_keys(track, &(osn_transform_key){bad, rest}, 1, &error));
    ASSERT_WRONG(osn_track_add_transform_keys(track, &(osn_transform_key){0.5f, moved}, 1, &error));
    ASSERT_WRONG(osn_track_add_pose_keys(poses, &(osn_pose_key){bad, 0, NULL}, 1, &error));
    ASSERT_WRONG(
        osn_track_add_pose_keys(poses, &(osn_pose_key){0, 1, &(osn_pose_ref){0, bad}}, 1, &error));
    ASSERT_WRONG(osn_track_add_morph_keys(
        morphs, &(osn_morph_key){bad, 2, (osn_vec3[2]){{0, 0, 0}}, NULL}, 1, &error));
    ASSERT_WRONG(osn_animation_set_base(clip, "", bad, &error));
    ASSERT_WRONG(osn_skeleton_add_link(chain, "self", chain, bad, &error));
    ASSERT_WRONG(osn_geometry_set_assignments(osn_mesh_geometry(mesh, 0),
                                              &(osn_bone_assignment){2, 3, bad}, 1, &error));
    ASSERT_WRONG(osn_mesh_set_pose(
        mesh, 0, &(osn_pose){"smile", 0, 1, (uint32_t[]){2}, &moved.position, NULL}, &error));
    ASSERT_WRONG(osn_animation_trim(clip, bad, 1, &error));
    ASSERT_WRONG(osn_skeleton_transform(chain, bad, rest.orientation, &error));
    ASSERT_WRONG(osn_mesh_transform(mesh, bad, rest.orientation, &error));
    ASSERT_WRONG(osn_skeleton_reduce(chain, bad, NULL, NULL, &error));
    ASSERT_WRONG(
        osn_skeleton_reduce(chain, 1, &(osn_reduce_options){.skin_distance = bad}, NULL, &error));
}

/* The frame itself may overflow, but nothing of it stays for the next. */
START_TEST(huge_numbers_leave_no_trace) {
    ck_assert(osn_instance_set_blend_mode(hero, (osn_blend_mode)_i));
    ck_assert(osn_state_set_speed(up, FLT_MAX) && !osn_instance_advance(hero, FLT_MAX));
    ck_assert(osn_state_set_weight(up, FLT_MAX) && osn_state_fill_mask(up, FLT_MAX, &error) &&
              osn_entity_set_pose_weight(entity, 0, FLT_MAX) && osn_instance_bone(hero, 3, &error));
    osn_entity_update(entity, NULL, 0, NULL);
    ck_assert(osn_state_set_weight(up, 1) && osn_state_fill_mask(up, 1, &error) &&
              osn_entity_set_pose_weight(entity, 0, 0.5f));
    ASSERT_OK(osn_entity_update(entity, NULL, 0, &error));
    ASSERT_VEC3(osn_node_derived(osn_instance_bone(hero, 3, &error)).position, 3, 2, 0, 1e-6);
}

START_TEST(a_decimal_comma_changes_no_file_and_no_message) {
    asset whole = whole_asset(_i, NULL);
    osn_bytes xml = write_asset(whole, AS_XML), binary = write_asset(whole, AS_BINARY);
    release_asset(whole);
    use_decimal_comma();
    whole = whole_asset(_i, NULL);
    assert_same_bytes(write_asset(whole, AS_XML), &xml);
    assert_same_bytes(write_asset(whole, AS_BINARY), &binary);
    osn_skeleton_release(read_text(sample_with("length=\"2\"", "length=\"-1234.5\""), NULL, NULL));
    assert_warning("-1234.5");
    float value = 0;
    ck_assert(osn_float_from_text("1234.5", &value) && value == 1234.5f);
    setlocale(LC_NUMERIC, "C");
    osn_bytes_release(&xml);
    osn_bytes_release(&binary);
    release_asset(whole);
}

void add_number_tests(Suite *suite) {
    TCase *tests = test_case(suite, "not finite");
    tcase_add_checked_fixture(tests, begin, assert_unharmed_and_end);
    tcase_add_loop_test(tests, playing_refuses_them, 0, COUNT(not_finite));
    tcase_add_loop_test(tests, posing_the_tree_refuses_them, 0, COUNT(not_finite));
    tcase_add_loop_test(tests, editing_refuses_them, 0, COUNT(not_finite));
    tcase_add_loop_test(tests, huge_numbers_leave_no_trace, OSN_BLEND_AVERAGE,
                        OSN_BLEND_LAYERED + 1);
    tcase_add_loop_test(folder_case(suite, "locale"),
                        a_decimal_comma_changes_no_file_and_no_message, 0, 2);
}
