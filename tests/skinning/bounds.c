/* Boxes hold every skinned vertex, and are no looser than they need be. */
#include "skinning/fixtures.h"

#define ASSERT_BOX(box, x0, y0, z0, x1, y1, z1, tolerance) \
    do {                                                   \
        osn_box box_ = (box);                              \
        ASSERT_VEC3(box_.min, x0, y0, z0, tolerance);      \
        ASSERT_VEC3(box_.max, x1, y1, z1, tolerance);      \
    } while (0)

static void assert_inside(const osn_entity *entity, osn_box box) {
    static osn_vec3 out[RANDOM_VERTICES];
    osn_skin_job job = {.target = TARGET, .positions = {out, 0}};
    job.count = osn_entity_target(entity, TARGET).vertex_count;
    bool ok = osn_entity_skin(entity, &job, NULL);
    for (size_t i = 0; i < job.count; i++)
        if (!(ok && out[i].x >= box.min.x && out[i].y >= box.min.y && out[i].z >= box.min.z &&
              out[i].x <= box.max.x && out[i].y <= box.max.y && out[i].z <= box.max.z))
            ck_abort_msg("vertex %zu at (%g, %g, %g) is outside", i, out[i].x, out[i].y, out[i].z);
}

static osn_skin_method method_of(int index) {
    return index % 2 ? OSN_SKIN_DUAL_QUATERNION : OSN_SKIN_LINEAR;
}

START_TEST(random_frames_stay_inside) {
    test_random random = {(uint64_t)_i + 1};
    osn_mesh *mesh = test_random_mesh(&random, NULL);
    test_link_letters(mesh, RANDOM_NAMES, NULL);
    osn_entity *entity = test_entity(mesh, _i < 2 ? 4 : 8, method_of(_i));
    for (int frame = 0; frame < 60; frame++) {
        osn_matrix matrices[RANDOM_BONES];
        test_random_matrices(&random, frame % 2, matrices);
        osn_state_set_enabled(test_play(entity, "morph", test_uniform(&random, 0, 1), 1),
                              frame % 3);
        for (int pose = 0; pose < RANDOM_POSES; pose++)
            osn_entity_set_pose_weight(entity, pose, frame % 5 ? test_uniform(&random, -4, 4) : 0);
        test_update(entity, matrices, RANDOM_BONES);
        assert_inside(entity, osn_entity_bounds(entity));
    }
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

/* With one vertex the boxes are points, so nothing but the margins can cover a blend. */
START_TEST(a_lone_blended_vertex_stays_inside) {
    test_random random = {5};
    for (int round = 0; round < 200; round++) {
        osn_mesh *mesh = test_row_mesh(1, NULL);
        osn_bone_assignment weights[4] = {{0, 0, 1}};
        for (int i = 1; i < 4; i++)
            weights[i] = (osn_bone_assignment){0, i, test_uniform(&random, -0.3f, 1)};
        test_assign(mesh, weights, 1 + (size_t)round % 4);
        test_link_letters(mesh, "abcd", NULL);
        osn_entity *entity = test_entity(mesh, 0, method_of(_i));
        osn_matrix matrices[RANDOM_BONES];
        test_random_matrices(&random, round % 3, matrices);
        test_update(entity, matrices, 4);
        assert_inside(entity, osn_entity_bounds(entity));
        osn_entity_destroy(entity);
        osn_mesh_release(mesh);
    }
}
END_TEST

START_TEST(boxes_follow_bones_and_poses_at_once) {
    osn_mesh *mesh = test_row_mesh(4, NULL);
    const osn_bone_assignment weights[] = {{0, 0, 1}, {1, 0, 1}, {2, 1, 1}};
    test_assign(mesh, weights, COUNT_OF(weights));
    test_add_pose(mesh, "up", 0, osn_vec3_make(0, 4, 0), NULL);
    test_link_letters(mesh, "ab", NULL);
    osn_entity *entity = test_entity(mesh, 0, method_of(_i));
    ASSERT_BOX(osn_entity_bounds(entity), 0, 1, 0, 3, 1, 0, 1e-4f);
    test_update(entity, (osn_matrix[]){test_shift(1, 0, 5), test_shift(0, 0, -2)}, 2);
    /* Vertex 3 has no weights, and follows bone 0. */
    ASSERT_BOX(osn_entity_bounds(entity), 1, 1, -2, 4, 1, 5, 1e-4f);
    osn_entity_set_pose_weight(entity, 0, -0.5f);
    test_update(entity, NULL, 0);
    ASSERT_BOX(osn_entity_bounds(entity), 0, -1, 0, 3, 1, 0, 1e-4f);
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(a_morph_without_bones_has_its_own_box) {
    osn_mesh *mesh = test_row_mesh(2, NULL);
    const osn_vec3 shapes[3][2] = {
        {{0, 0, 0}, {1, 0, 0}}, {{0, 8, 0}, {1, 8, 0}}, {{0, 0, 0}, {1, 0, 4}}};
    const osn_morph_key keys[] = {
        {0, 2, shapes[0], NULL}, {1, 2, shapes[1], NULL}, {2, 2, shapes[2], NULL}};
    test_add_morph_clip(mesh, "hop", INFINITY, keys, 3);
    osn_entity *entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    test_play(entity, "hop", 0.25f, 1);
    test_update(entity, NULL, 0);
    osn_box box;
    osn_error error;
    ASSERT_OK(osn_entity_clip_bounds(entity, "hop", &box, &error));
    ASSERT_BOX(box, 0, 0, 0, 1, 8, 4, 0.03f);
    ASSERT_BOX(osn_entity_bounds(entity), 0, 2, 0, 1, 2, 0, 1e-4f);
    ASSERT_FAILS(osn_entity_clip_bounds(entity, "skip", &box, &error), OSN_ERROR_NOT_FOUND, "skip");
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(no_vertices_give_empty_boxes) {
    osn_mesh *mesh = osn_mesh_create(NULL, NULL, NULL);
    test_link_letters(mesh, "a", NULL);
    osn_entity *entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    osn_box box = osn_entity_bounds(entity);
    ck_assert(osn_box_is_empty(&box));
    ck_assert(osn_entity_clip_bounds(entity, "move", &box, NULL) && osn_box_is_empty(&box));
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

static osn_transform_key key_at(float time, float angle, float z) {
    osn_transform_key key = {time, osn_transform_identity()};
    key.offset.orientation = osn_quat_from_axis_angle(osn_vec3_make(0, 0, 1), angle);
    key.offset.position.z = z;
    return key;
}

/* The arm passes x = -1 between two keys. It then spikes for 2 ms, and later jumps. */
START_TEST(a_clip_box_holds_arcs_spikes_and_jumps) {
    osn_mesh *mesh = test_row_mesh(2, NULL);
    test_assign(mesh, (osn_bone_assignment[]){{0, 0, 1}, {1, 0, 0}}, 2);
    osn_skeleton *skeleton = test_link_letters(mesh, "a", NULL);
    const osn_transform_key keys[] = {
        key_at(0, 0, 0),    key_at(1, 2.5f, 0),  key_at(1.001f, 2.5f, 3), key_at(1.002f, 2.5f, 0),
        key_at(5, 2.5f, 0), key_at(5, 2.5f, -2), key_at(6, 2.5f, 0),      key_at(20, 2.5f, 0)};
    test_add_bone_keys(osn_skeleton_add_animation(skeleton, "swing", 9, NULL), 0, keys, 8);
    osn_entity *entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    osn_box box;
    ck_assert(osn_entity_clip_bounds(entity, "swing", &box, NULL));
    ASSERT_BOX(box, -1, cosf(2.5f), -2, 1, 1, 3, 0.025f);
    ck_assert(box.min.x <= -1 && box.min.z <= -2 && box.max.z >= 3);
    ck_assert(!osn_state_enabled(osn_instance_find_state(osn_entity_instance(entity), "swing")));
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(random_clips_stay_inside) {
    test_random random = {11};
    osn_mesh *mesh = test_random_mesh(&random, NULL);
    osn_skeleton *skeleton = test_link_letters(mesh, RANDOM_NAMES, NULL);
    osn_animation *clip = osn_skeleton_add_animation(skeleton, "morph", 2.5f, NULL);
    osn_animation_set_modes(clip,
                            &(osn_animation_modes){.interpolation = OSN_INTERPOLATION_SPLINE});
    for (int bone = 0; bone < RANDOM_BONES; bone++) {
        ck_assert(osn_skeleton_set_parent(skeleton, bone, bone % 3 ? bone - 1 : OSN_NO_BONE, NULL));
        osn_transform_key keys[3];
        for (int i = 0; i < 3; i++) {
            keys[i] = key_at((float)i + test_uniform(&random, 0, 0.5f), 0, 0);
            keys[i].offset.position = test_random_vec3(&random, -2, 2);
            keys[i].offset.orientation = test_random_quat(&random);
        }
        test_add_bone_keys(clip, bone, keys, 3);
    }
    osn_entity *entity = test_entity(mesh, 0, method_of(_i));
    osn_box box;
    ck_assert(osn_entity_clip_bounds(entity, "morph", &box, NULL));
    for (int i = 0; i < 300; i++) {
        test_play(entity, "morph", test_uniform(&random, 0, 2.5f), 1);
        test_update(entity, NULL, 0);
        assert_inside(entity, box);
    }
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("bounds");
    TCase *tests = test_case(suite, "bounds");
    tcase_add_loop_test(tests, random_frames_stay_inside, 0, 4);
    tcase_add_loop_test(tests, a_lone_blended_vertex_stays_inside, 0, 2);
    tcase_add_loop_test(tests, boxes_follow_bones_and_poses_at_once, 0, 2);
    tcase_add_test(tests, a_morph_without_bones_has_its_own_box);
    tcase_add_test(tests, no_vertices_give_empty_boxes);
    tcase_add_test(tests, a_clip_box_holds_arcs_spikes_and_jumps);
    tcase_add_loop_test(tests, random_clips_stay_inside, 0, 2);
    return suite;
}
