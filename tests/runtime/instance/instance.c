/* Playback with answers worked out by hand. */
#include "support/chain.h"

START_TEST(a_rotation_carries_the_children) {
    test_ramp(chain, "bend", 1, test_rotation_z(90));
    hero = test_instance(chain);
    ASSERT_VEC3(skinned(2, 3, 0, 0), 3, 0, 0, 0);
    test_play(hero, "bend", 1, 1);
    ASSERT_VEC3(skinned(2, 3, 0, 0), 1, 2, 0, 1e-6);
    osn_transform locals[3], offsets[3];
    ck_assert_uint_eq(osn_instance_transforms(hero, OSN_SPACE_PARENT, locals, 3), 3);
    ck_assert_uint_eq(osn_instance_transforms(hero, OSN_SPACE_LOCAL, offsets, 3), 3);
    ASSERT_VEC3(locals[1].position, 1, 0, 0, 0);
    ck_assert_float_lt(test_transform_gap(offsets[1], test_rotation_z(90)), 1e-6f);
}
END_TEST

START_TEST(too_small_a_buffer_is_left_alone) {
    hero = test_instance(chain);
    osn_matrix matrices[2] = {{{{7}}}};
    ck_assert_uint_eq(osn_instance_evaluate(hero, matrices, 2), 3);
    ck_assert_uint_eq(osn_instance_evaluate_relative(hero, NULL, matrices, 2), 3);
    ck_assert_uint_eq(osn_instance_transforms(hero, OSN_SPACE_WORLD, NULL, 0), 3);
    ck_assert_float_eq(matrices[0].m[0][0], 7);
}
END_TEST

START_TEST(the_instance_describes_its_bones) {
    hero = test_instance(chain);
    ck_assert(osn_instance_skeleton(hero) == chain && osn_instance_bone_count(hero) == 3);
    ck_assert(osn_instance_find_bone(hero, "b2") == 2 &&
              osn_instance_find_bone(hero, "x") == OSN_NO_BONE);
    ck_assert_str_eq(osn_instance_bone_name(hero, 1), "b1");
    ck_assert(!osn_instance_bone_name(hero, 3) && osn_instance_bone_parent(hero, 2) == 1);
    ck_assert(osn_instance_bone_parent(hero, 0) == OSN_NO_BONE &&
              osn_instance_bone_parent(hero, -5) == OSN_NO_BONE);
    ASSERT_VEC3(osn_instance_binding(hero, 2).position, 1, 0, 0, 0);
    ASSERT_VEC3(osn_instance_binding(hero, 9).scale, 1, 1, 1, 0);
    osn_instance_set_user_data(hero, &error);
    ck_assert_ptr_eq(osn_instance_user_data(hero), &error);
    ck_assert(!osn_instance_set_blend_mode(hero, (osn_blend_mode)7) &&
              !osn_instance_advance(hero, NAN));
}
END_TEST

START_TEST(average_scales_weights_down_and_cumulative_does_not) {
    test_ramp(chain, "up", 0, test_shift(0, 4, 0));
    test_ramp(chain, "out", 0, test_shift(0, 0, 8));
    hero = test_instance(chain);
    test_play(hero, "up", 1, 1);
    test_play(hero, "out", 1, 3);
    osn_state *clock = osn_states_add(osn_instance_states(hero), "not a clip", 1, &error);
    osn_state_set_enabled(clock, true);
    ASSERT_VEC3(skinned(0, 0, 0, 0), 0, 1, 6, 1e-6);
    osn_instance_set_blend_mode(hero, OSN_BLEND_CUMULATIVE);
    ASSERT_VEC3(skinned(0, 0, 0, 0), 0, 4, 24, 1e-6);
}
END_TEST

START_TEST(masks_go_by_name_and_subtree) {
    for (int bone = 0; bone < 3; bone++)
        test_ramp(chain, "up", bone, test_shift(0, 1, 0));
    hero = test_instance(chain);
    osn_state *up = test_play(hero, "up", 1, 1);
    ASSERT_OK(osn_state_fill_mask(up, 0, &error) &&
              osn_state_set_mask_by_name(up, "b1", true, 0.5f, &error));
    ASSERT_VEC3(test_bone(hero, 2).position, 2, 1, 0, 1e-6);
    ASSERT_OK(osn_state_set_mask_by_name(up, "b0", false, 2, &error));
    ASSERT_VEC3(skinned(2, 2, 0, 0), 2, 3, 0, 1e-6);
    ASSERT_FAILS(osn_state_set_mask_by_name(up, "tail", true, 1, &error), OSN_ERROR_NOT_FOUND,
                 "tail");
    ASSERT_FAILS(osn_state_set_mask(up, 3, 1, &error), OSN_ERROR_NOT_FOUND, "3");
    ASSERT_FAILS(osn_state_set_mask(up, 0, NAN, &error), OSN_ERROR_ARGUMENT, "finite");
    ASSERT_VEC3(skinned(2, 2, 0, 0), 2, 3, 0, 1e-6);
}
END_TEST

/* b0 is stretched along x, and b1 turned to point along y. */
START_TEST(matrix_inheritance_scales_along_the_parents_axis) {
    test_ramp(chain, "odd", 0, test_scaling(3, 1, 1));
    test_ramp(chain, "odd", 1, test_rotation_z(90));
    hero = test_instance(chain);
    test_play(hero, "odd", 1, 1);
    ASSERT_VEC3(skinned(1, 2, 1, 0), 2, 3, 0, 1e-5);
    osn_instance_set_matrix_inheritance(hero, true);
    ck_assert(osn_instance_matrix_inheritance(hero));
    ASSERT_VEC3(skinned(1, 2, 1, 0), 0, 1, 0, 1e-5);
    ASSERT_VEC3(skinned(2, 2, 0, 0), 3, 1, 0, 1e-5);
}
END_TEST

START_TEST(a_bone_scaled_to_nothing_gives_no_nan) {
    osn_transform flat = {{1, 0, 0}, {1, 0, 0, 0}, {0, 0, 0}};
    osn_skeleton_set_binding(chain, 1, &flat);
    test_ramp(chain, "up", 0, test_shift(0, 2, 0));
    hero = test_instance(chain);
    test_play(hero, "up", 1, 1);
    ASSERT_VEC3(skinned(2, 1, 0, 0), 1, 2, 0, 1e-6);
}
END_TEST

START_TEST(a_stored_half_turn_keeps_its_side) {
    for (int side = -1; side <= 1; side += 2) {
        osn_track *track = test_ramp(chain, side < 0 ? "back" : "forth", 0, test_rotation_z(0));
        osn_track_set_transform(track, 1,
                                &(osn_transform){{0, 0, 0}, {0, 0, 0, (float)side}, {1, 1, 1}});
    }
    hero = test_instance(chain);
    osn_state *back = test_play(hero, "back", 1, 0.5f);
    ASSERT_VEC3(skinned(1, 1, 0, 0), 0, -1, 0, 1e-6);
    osn_state_set_enabled(back, false);
    test_play(hero, "forth", 1, 0.5f);
    ASSERT_VEC3(skinned(1, 1, 0, 0), 0, 1, 0, 1e-6);
}
END_TEST

static void lift_by_user_data(void *calls, osn_track_sample *sample) {
    ++*(int *)calls;
    ck_assert(sample->handle == 1 && sample->time == 0.5f);
    ASSERT_VEC3(sample->transform.position, 0, 1, 0, 1e-6);
    sample->transform.position.z = *(float *)osn_instance_user_data(sample->instance);
}

START_TEST(a_listener_knows_which_instance_plays) {
    int calls = 0;
    float lifts[] = {6, NAN};
    osn_track_set_listener(test_ramp(chain, "up", 1, test_shift(0, 2, 0)), lift_by_user_data,
                           &calls);
    hero = test_instance(chain);
    osn_state *up = test_play(hero, "up", 0.5f, 0.5f);
    osn_instance_set_user_data(hero, &lifts[0]);
    ASSERT_VEC3(skinned(2, 2, 0, 0), 2, 0.5f, 3, 1e-6);
    osn_instance_set_user_data(hero, &lifts[1]);
    ASSERT_VEC3(skinned(2, 2, 0, 0), 2, 0.5f, 0, 1e-6);
    ASSERT_OK(osn_state_set_mask(up, 1, 0, &error));
    ASSERT_VEC3(skinned(2, 2, 0, 0), 2, 0, 0, 1e-6);
    ck_assert_int_eq(calls, 2);
}
END_TEST

START_TEST(a_state_samples_one_bone) {
    osn_skeleton *moves = test_chain(3, NULL);
    test_ramp(moves, "up", 1, (osn_transform){{0, 2, 0}, {1, 0, 0, 0}, {2, 2, 2}});
    ASSERT_OK(osn_skeleton_add_link(chain, NULL, moves, 3, &error));
    osn_skeleton_release(moves);
    hero = test_instance(chain);
    osn_state *up = osn_instance_find_state(hero, "up");
    osn_transform offset;
    ck_assert(osn_state_sample(up, 1, 0.5f, &offset));
    ASSERT_VEC3(offset.position, 0, 3, 0, 1e-6);
    ASSERT_VEC3(offset.scale, 2.5f, 2.5f, 2.5f, 1e-6);
    ck_assert(!osn_state_sample(up, 0, 0.5f, &offset) && !osn_state_sample(up, 5, 0.5f, &offset));
    ck_assert(!osn_state_sample(up, 1, NAN, &offset) && offset.scale.x == 1);
}
END_TEST

START_TEST(frames_allocate_nothing_and_an_instance_is_small) {
    test_allocator counts = {0};
    osn_options options = test_allocator_options(&counts);
    test_random random = {5};
    test_rig rig = {.bones = 69, .clips = 13, .key_scale = TEST_ANY_SCALE};
    osn_skeleton *skeleton = test_random_rig(&random, &rig, &options);
    size_t model_bytes = counts.bytes;
    ck_assert(osn_skeleton_memory(skeleton) == model_bytes &&
              osn_skeleton_baked_memory(skeleton) == 0);
    ASSERT_OK(osn_skeleton_commit(skeleton, &error));
    ck_assert_uint_eq(osn_skeleton_baked_memory(skeleton), counts.bytes - model_bytes);
    size_t shared_bytes = counts.bytes;
    osn_instance *instance = test_instance(skeleton);
    test_play(instance, "clip1", 0, 0.5f);
    osn_state *second = test_play(instance, "clip2", 0, 0.5f);
    ck_assert_uint_lt(counts.bytes - shared_bytes, 1024);

    osn_node *tag = osn_instance_create_tag_point(instance, "b9", NULL, &error);
    osn_transform turn = test_rotation_z(10);
    ASSERT_OK(
        tag && osn_state_set_mask(second, 3, 0, &error) &&
        osn_instance_set_manual(instance, 4, OSN_MANUAL_OFFSET, OSN_SPACE_WORLD, &turn, &error));
    size_t calls = counts.calls;
    osn_matrix matrices[69];
    for (int mode = OSN_BLEND_AVERAGE; mode <= OSN_BLEND_LAYERED; mode++) {
        osn_instance_set_blend_mode(instance, (osn_blend_mode)mode);
        osn_instance_advance(instance, 0.1f);
        osn_instance_set_manual(instance, 4, OSN_MANUAL_OVERRIDE, OSN_SPACE_LOCAL, &turn, NULL);
        osn_instance_evaluate(instance, matrices, 69);
        osn_node_derived(tag);
    }
    ck_assert_uint_eq(counts.calls, calls);
    osn_node_destroy(tag);
    ck_assert_uint_eq(osn_instance_memory(instance), counts.bytes - shared_bytes);
    osn_instance_destroy(instance);
    osn_skeleton_release(skeleton);
    ck_assert_uint_eq(counts.blocks, 0);
}
END_TEST

START_TEST(the_longest_chain_plays) {
    enum { LAST = OSN_MAX_BONES - 1 };
    osn_skeleton *skeleton = test_chain(OSN_MAX_BONES, NULL);
    test_ramp(skeleton, "go", 0,
              (osn_transform){{0, 0, 0}, test_rotation_z(90).orientation, {2, 1, 1}});
    osn_instance *instance = test_instance(skeleton);
    test_play(instance, "go", 1, 1);
    osn_node *tip = osn_instance_bone(instance, LAST, &error);
    osn_matrix *matrices = calloc(OSN_MAX_BONES, sizeof *matrices);
    ck_assert(tip && matrices);
    osn_instance_evaluate(instance, matrices, OSN_MAX_BONES);
    ASSERT_VEC3(osn_matrix_point(&matrices[LAST], osn_vec3_make(LAST, 0, 0)), 0, 2 * LAST, 0,
                1e-4 * LAST);
    ASSERT_VEC3(osn_node_derived(tip).position, 0, 2 * LAST, 0, 1e-4 * LAST);
    free(matrices);
    osn_instance_destroy(instance);
    osn_skeleton_release(skeleton);
}
END_TEST

static size_t baked_bytes(int bones, int clips, int keys) {
    osn_skeleton *skeleton = test_chain(bones, NULL);
    for (int clip = 0; clip < clips; clip++) {
        char name[16];
        snprintf(name, sizeof name, "%d", clip);
        for (int bone = 0; bone < (clips > 1 ? 1 : bones); bone++) {
            osn_track *track = test_ramp(skeleton, name, bone, test_rotation_z(30));
            for (int key = 0; key < keys; key++) {
                osn_transform_key own = {1 + (float)(key * bones + bone) / 1024,
                                         test_rotation_z((float)key)};
                osn_track_add_transform_keys(track, &own, 1, NULL);
            }
        }
    }
    ASSERT_OK(osn_skeleton_commit(skeleton, &error));
    size_t bytes = osn_skeleton_baked_memory(skeleton);
    osn_skeleton_release(skeleton);
    return bytes;
}

/* No two tracks share a key time, the worst case for shared timelines. */
START_TEST(baked_size_grows_in_step_with_the_data) {
    size_t base = baked_bytes(160, 1, 10);
    ck_assert_uint_lt(baked_bytes(1600, 1, 10), 11 * base);
    ck_assert_uint_lt(baked_bytes(160, 1, 100), 11 * base);
    ck_assert_uint_lt(baked_bytes(1600, 1000, 1), 12 * baked_bytes(160, 100, 1));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("instance");
    TCase *tests = chain_case(suite);
    tcase_add_test(tests, a_rotation_carries_the_children);
    tcase_add_test(tests, too_small_a_buffer_is_left_alone);
    tcase_add_test(tests, the_instance_describes_its_bones);
    tcase_add_test(tests, average_scales_weights_down_and_cumulative_does_not);
    tcase_add_test(tests, masks_go_by_name_and_subtree);
    tcase_add_test(tests, matrix_inheritance_scales_along_the_parents_axis);
    tcase_add_test(tests, a_bone_scaled_to_nothing_gives_no_nan);
    tcase_add_test(tests, a_stored_half_turn_keeps_its_side);
    tcase_add_test(tests, a_listener_knows_which_instance_plays);
    tcase_add_test(tests, a_state_samples_one_bone);
    tcase_add_test(tests, frames_allocate_nothing_and_an_instance_is_small);
    tcase_add_test(tests, the_longest_chain_plays);
    tcase_add_test(tests, baked_size_grows_in_step_with_the_data);
    return suite;
}
