/* Morph and pose playback. */
#include "skinning/fixtures.h"

static osn_mesh *mesh;
static osn_entity *entity;

/* Vertex 1 rests at (1, 1, 0). Pose 0 moves it 10 along x, and pose 1 moves it 100 along y. */
static void set_up(void) {
    mesh = test_row_mesh(3, NULL);
    test_add_pose(mesh, "smile", 1, osn_vec3_make(10, 0, 0), &(osn_vec3){1, 0, 0});
    test_add_pose(mesh, "frown", 1, osn_vec3_make(0, 100, 0), &(osn_vec3){0, 1, 0});
    const osn_pose_ref refs[] = {{0, 0.2f}, {0, 1}, {1, 0.4f}, {1, 0.8f}};
    const osn_pose_key talk[] = {{0, 1, refs}, {1, 2, refs + 1}, {2, 1, refs + 3}};
    test_add_pose_clip(mesh, "talk", 4, talk, 3);
    test_add_pose_clip(mesh, "sulk", 1, &(osn_pose_key){0, 1, refs + 2}, 1);
    entity = NULL;
}

static void tear_down(void) {
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}

static void start(void) {
    entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
}

static osn_vec3 played(const char *name, float time, float weight) {
    test_play(entity, name, time, weight);
    test_update(entity, NULL, 0);
    return test_position(entity, 1);
}

static void add_morph(const char *name, float z, bool normals) {
    const osn_vec3 from[] = {{0, 0, 0}, {4, 0, 0}, {0, 0, 0}},
                   to[] = {{0, 0, 0}, {4, 0, z}, {0, 0, 0}};
    const osn_vec3 along_x[] = {{1, 0, 0}, {1, 0, 0}, {1, 0, 0}};
    const osn_vec3 along_y[] = {{0, 1, 0}, {0, 1, 0}, {0, 1, 0}};
    const osn_morph_key keys[] = {{0, 3, from, normals ? along_x : NULL},
                                  {1, 3, to, normals ? along_y : NULL}};
    test_add_morph_clip(mesh, name, 2, keys, 2);
}

START_TEST(influences_are_lerped_weighted_and_summed) {
    start();
    ASSERT_VEC3(test_position(entity, 1), 1, 1, 0, 0);
    ASSERT_VEC3(played("talk", 0.5f, 1), 7, 21, 0, 1e-5f);
    ASSERT_VEC3(played("talk", 1.5f, 1), 6, 61, 0, 1e-5f);
    ASSERT_VEC3(played("talk", 3, 0.5f), 1, 41, 0, 1e-5f);
    ASSERT_VEC3(played("sulk", 0, 2), 1, 121, 0, 1e-5f);
    ASSERT_VEC3(test_position(entity, 2), 2, 1, 0, 0);
    osn_state_set_enabled(test_play(entity, "talk", 0, 1), false);
    ASSERT_VEC3(played("sulk", 0, 0), 1, 1, 0, 0);
}
END_TEST

START_TEST(the_mesh_normal_fills_what_poses_leave) {
    start();
    played("sulk", 0, 1);
    float length = sqrtf(0.4f * 0.4f + 0.6f * 0.6f);
    ASSERT_VEC3(test_normal(entity, 1), 0, 0.4f / length, 0.6f / length, 1e-6f);
    ASSERT_VEC3(test_normal(entity, 0), 0, 0, 1, 1e-6f);
    played("sulk", 0, 5);
    ASSERT_VEC3(test_normal(entity, 1), 0, 1, 0, 1e-6f);
}
END_TEST

START_TEST(direct_weights_add_to_the_states) {
    start();
    int smile = osn_entity_find_pose(entity, "smile");
    ck_assert_int_eq(smile, 0);
    ck_assert_int_eq(osn_entity_find_pose(entity, "grin"), OSN_NO_POSE);
    ck_assert_int_eq(osn_entity_pose_count(entity), 2);
    ck_assert(osn_entity_set_pose_weight(entity, smile, -0.5f));
    ck_assert(!osn_entity_set_pose_weight(entity, smile, NAN));
    ck_assert(!osn_entity_set_pose_weight(entity, 2, 1));
    ck_assert(!osn_entity_set_pose_weight(entity, OSN_NO_POSE, 1));
    ck_assert_float_eq(osn_entity_pose_weight(entity, smile), -0.5f);
    ck_assert_float_eq(osn_entity_pose_weight(entity, 2), 0);
    ASSERT_VEC3(test_position(entity, 1), 1, 1, 0, 0);
    ASSERT_VEC3(played("talk", 0, 1), -2, 1, 0, 1e-6f);
    ASSERT_VEC3(played("talk", 0, 1), -2, 1, 0, 1e-6f);
}
END_TEST

START_TEST(offsets_under_a_thousandth_are_dropped_as_in_ogre) {
    test_add_pose(mesh, "tiny", 0, osn_vec3_make(0.0009f, 0, 0), NULL);
    test_add_pose(mesh, "small", 0, osn_vec3_make(0, 0, 0.0011f), NULL);
    test_add_pose(mesh, "turning", 2, osn_vec3_make(0, 0, 0.0005f), &(osn_vec3){1, 0, 0});
    start();
    for (int pose = 2; pose < 5; pose++)
        osn_entity_set_pose_weight(entity, pose, 1);
    test_update(entity, NULL, 0);
    ASSERT_VEC3(test_position(entity, 0), 0, 1, 0.0011f, 0);
    ASSERT_VEC3(test_position(entity, 2), 2, 1, 0.0005f, 0);
    ck_assert_uint_eq(osn_mesh_pose(mesh, 2)->count, 1);
}
END_TEST

START_TEST(a_base_key_frame_is_taken_from_the_poses_that_a_key_names) {
    osn_animation *talk = osn_mesh_find_animation(mesh, "talk");
    ck_assert(osn_animation_set_base(talk, "", 0.5f, NULL));
    ck_assert(osn_animation_set_base(osn_mesh_find_animation(mesh, "sulk"), "talk", 2, NULL));
    start();
    ASSERT_VEC3(played("talk", 0, 1), -3, 1, 0, 1e-5f);
    ASSERT_VEC3(played("talk", 1, 1), 5, 21, 0, 1e-5f);
    played("talk", 0, 0);
    ASSERT_VEC3(played("sulk", 0, 1), 1, -39, 0, 1e-5f);
    ck_assert_float_eq(osn_track_pose_keys(osn_animation_track(talk, 0))[0].refs[0].influence,
                       0.2f);
}
END_TEST

START_TEST(wrapping_goes_on_toward_the_first_key) {
    osn_animation_modes modes = {.after_last = OSN_AFTER_LAST_WRAP};
    osn_animation_set_modes(osn_mesh_find_animation(mesh, "talk"), &modes);
    start();
    ASSERT_VEC3(played("talk", 3, 1), 2, 41, 0, 1e-5f);
}
END_TEST

START_TEST(the_last_morph_wins_whatever_its_weight) {
    add_morph("rise", 8, true);
    add_morph("sink", -8, false);
    test_add_morph_clip(mesh, "keyless", 1, NULL, 0);
    test_add_pose_clip(mesh, "blank", 1, NULL, 0);
    start();
    ASSERT_VEC3(played("rise", 0.5f, 0.1f), 4, 0, 4, 0);
    ASSERT_VEC3(test_normal(entity, 1), sqrtf(0.5f), sqrtf(0.5f), 0, 1e-6f);
    ASSERT_VEC3(played("sink", 0.25f, 0), 4, 0, -2, 0);
    ASSERT_VEC3(test_normal(entity, 1), 0, 0, 1, 0);
    ASSERT_VEC3(played("rise", 1.5f, 1), 4, 0, 8, 0);
    ASSERT_VEC3(played("keyless", 0, 1), 4, 0, 8, 0);
    ASSERT_VEC3(played("blank", 0, 1), 4, 0, 8, 0);
    ASSERT_VEC3(played("sulk", 0, 1), 4, 40, 8, 1e-5f);
}
END_TEST

START_TEST(one_state_drives_bones_and_a_shorter_clip_repeats) {
    const osn_pose_key keys[] = {{0, 0, NULL}, {1, 1, &(osn_pose_ref){0, 1}}};
    test_add_pose_clip(mesh, "move", 1, keys, 2);
    test_assign(mesh, &(osn_bone_assignment){1, 0, 1}, 1);
    test_link_letters(mesh, "a", NULL);
    start();
    ck_assert_uint_eq(osn_states_count(osn_instance_states(osn_entity_instance(entity))), 3);
    ASSERT_VEC3(played("move", 0.5f, 1), 6, 1, 0.5f, 1e-5f);
    ASSERT_VEC3(played("move", 1.25f, 1), 3.5f, 1, 1.25f, 1e-5f);
}
END_TEST

START_TEST(poses_apply_before_bones) {
    test_assign(mesh, &(osn_bone_assignment){1, 0, 1}, 1);
    test_link_letters(mesh, "a", NULL);
    start();
    osn_entity_set_pose_weight(entity, 0, 1);
    test_update(entity, &(osn_matrix){{{0, -1, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}}}, 1);
    ASSERT_VEC3(test_position(entity, 1), -1, 11, 0, 1e-6f);
    ASSERT_VEC3(test_normal(entity, 1), 0, 1, 0, 1e-6f);
}
END_TEST

START_TEST(a_removed_state_stops_playing_until_it_is_added_again) {
    start();
    osn_states *states = osn_instance_states(osn_entity_instance(entity));
    ASSERT_VEC3(played("sulk", 0, 1), 1, 41, 0, 1e-5f);
    ck_assert(osn_states_remove(states, osn_states_find(states, "sulk")));
    ck_assert(osn_states_add(states, "none", 1, NULL));
    ASSERT_VEC3(played("none", 0, 1), 1, 1, 0, 0);
    ck_assert(osn_states_add(states, "sulk", 1, NULL));
    ASSERT_VEC3(played("sulk", 0, 0.5f), 1, 21, 0, 1e-5f);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("vertex tracks");
    TCase *tests = test_case(suite, "playback");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, influences_are_lerped_weighted_and_summed);
    tcase_add_test(tests, the_mesh_normal_fills_what_poses_leave);
    tcase_add_test(tests, direct_weights_add_to_the_states);
    tcase_add_test(tests, offsets_under_a_thousandth_are_dropped_as_in_ogre);
    tcase_add_test(tests, a_base_key_frame_is_taken_from_the_poses_that_a_key_names);
    tcase_add_test(tests, wrapping_goes_on_toward_the_first_key);
    tcase_add_test(tests, the_last_morph_wins_whatever_its_weight);
    tcase_add_test(tests, one_state_drives_bones_and_a_shorter_clip_repeats);
    tcase_add_test(tests, poses_apply_before_bones);
    tcase_add_test(tests, a_removed_state_stops_playing_until_it_is_added_again);
    return suite;
}
