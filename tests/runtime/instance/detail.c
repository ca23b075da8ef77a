/* Detail levels, against twins at full detail. */
#include "support/rigs.h"

enum { MOST_BONES = 300 };

static osn_error error;

static osn_detail *make_level(const osn_instance *instance, osn_detail_options options) {
    osn_detail *level = osn_detail_create(osn_instance_rig(instance), &options, &error);
    ASSERT_OK(level);
    return level;
}

static void set_level(osn_instance *instance, osn_detail_options options, size_t phase) {
    osn_detail *level = make_level(instance, options);
    ASSERT_OK(osn_instance_set_detail(instance, level, phase, &error));
    osn_detail_release(level);
}

static osn_mask *mask_without(const osn_instance *instance, const char *bone) {
    osn_mask *mask = osn_mask_create(osn_instance_rig(instance), 1, &error);
    ASSERT_OK(mask && osn_mask_set(mask, bone, true, 0, &error));
    return mask;
}

/* In one second b0 goes 64 along z, and b2 rises by 8. */
static osn_skeleton *moving_chain(const osn_options *options) {
    osn_skeleton *chain = test_chain(4, options);
    test_ramp(chain, "go", 0, test_shift(0, 0, 64));
    test_ramp(chain, "go", 2, test_shift(0, 8, 0));
    return chain;
}

static osn_vec3 shift_of(osn_instance *instance, int bone) {
    osn_matrix matrices[8];
    ck_assert_uint_le(osn_instance_evaluate(instance, matrices, 8), 8);
    return osn_matrix_point(&matrices[bone], osn_vec3_make(0, 0, 0));
}

/* Gives a random mask, and marks the bones that a level keeps for it. */
static osn_mask *choose_bones(const osn_instance *instance, test_random *random, bool *kept) {
    const osn_rig *rig = osn_instance_rig(instance);
    osn_mask *mask = osn_mask_create(rig, 0, &error);
    for (int bone = 0; bone < osn_rig_bone_count(rig); bone++) {
        kept[bone] |= osn_rig_bone_parent(rig, bone) == OSN_NO_BONE;
        if (test_below(random, 12))
            continue;
        ASSERT_OK(osn_mask_set(mask, osn_rig_bone_name(rig, bone), false, 0.5f, &error));
        for (int above = bone; above != OSN_NO_BONE; above = osn_rig_bone_parent(rig, above))
            kept[above] = true;
    }
    return mask;
}

static osn_instance *playing(osn_skeleton *skeleton, int round) {
    osn_instance *instance = test_instance(skeleton);
    osn_instance_set_blend_mode(instance, (osn_blend_mode)(round / 2 % 3));
    osn_instance_set_matrix_inheritance(instance, round % 7 == 3);
    test_play(instance, "clip0", 0.4f, round % 2 ? 0.7f : 1);
    if (round % 2)
        ASSERT_OK(osn_state_set_mask(test_play(instance, "clip1", 0.6f, 0.5f), 1, 0, &error));
    return instance;
}

START_TEST(kept_bones_play_in_full_and_dropped_ones_follow) {
    static osn_matrix got[MOST_BONES], want[MOST_BONES];
    static osn_transform offsets[MOST_BONES], full_offsets[MOST_BONES];
    test_random random = {(uint64_t)_i};
    test_rig rig = {.bones = _i % 8 ? 2 + (int)test_below(&random, 90) : MOST_BONES,
                    .clips = 2,
                    .key_scale = (test_scale)(_i % 3),
                    .uniform_parents = _i % 4 == 0,
                    .odd_bones = _i % 11 == 5,
                    .modes = {.interpolation = (osn_interpolation)(_i / 5 % 3 == 1)}};
    osn_options options = {.cpu = osn_cpu_select((osn_cpu)(OSN_CPU_SCALAR + _i % 5))};
    osn_skeleton *skeleton = test_random_rig(&random, &rig, &options);
    osn_instance *far = playing(skeleton, _i), *near = playing(skeleton, _i);
    bool kept[MOST_BONES] = {0};
    osn_mask *mask = choose_bones(far, &random, kept);
    set_level(far, (osn_detail_options){.bones = mask, .interval = _i % 4 == 1 ? 3 : 0}, 0);
    osn_mask_release(mask);
    osn_instance_evaluate(far, got, MOST_BONES);
    osn_instance_transforms(far, OSN_SPACE_LOCAL, offsets, MOST_BONES);
    osn_instance_evaluate_both(near, want, OSN_SPACE_LOCAL, full_offsets, MOST_BONES);
    for (int bone = 0; bone < rig.bones; bone++) {
        int source = bone;
        while (!kept[source])
            source = osn_instance_bone_parent(far, source);
        /* A layer rounds otherwise where only one of its clips has a kept bone in a vector. */
        ck_assert_float_le(test_palette_gap(&got[source], &want[source], 1), 1e-5f);
        ck_assert(test_same_bytes(&got[bone], &got[source], sizeof *got));
        osn_transform offset = kept[bone] ? full_offsets[bone] : osn_transform_identity();
        ck_assert_float_le(test_transform_gap(offsets[bone], offset), 1e-6f);
    }
    osn_instance_destroy(far);
    osn_instance_destroy(near);
    osn_skeleton_release(skeleton);
}
END_TEST

static void count_and_lift(void *calls, osn_posture *posture) {
    ++*(int *)calls;
    osn_transform lifted = test_shift(0, 100, 0);
    osn_posture_set(posture, 3, OSN_SPACE_LOCAL, &lifted);
}

START_TEST(an_interval_trails_the_clip_smoothly) {
    int interval = 2 + _i / 4, phase = _i % 4 % interval, calls = 0;
    osn_skeleton *chain = moving_chain(NULL);
    osn_instance *hero = test_instance(chain);
    test_play(hero, "go", 0, 1);
    ASSERT_OK(osn_instance_add_modifier(hero, count_and_lift, &calls, 0, &error));
    osn_detail *level = make_level(hero, (osn_detail_options){.interval = (unsigned)interval});
    float last = 0;
    for (int frame = 0; frame < 40; frame++) {
        ASSERT_OK(osn_instance_set_detail(hero, level, (size_t)_i % 4, &error));
        float z = shift_of(hero, 1).z;
        ck_assert(z >= last && z <= last + 1.0001f);
        if (frame >= phase + interval)
            ASSERT_NEAR(z, frame - (interval - 1), 1e-4);
        ck_assert_int_eq(calls, frame <= phase ? 1 : 2 + (frame - phase - 1) / interval);
        last = z;
        osn_instance_advance(hero, 1.0f / 64);
    }
    for (int paused = 0; paused < 2 * interval; paused++)
        last = shift_of(hero, 1).z;
    ASSERT_NEAR(last, 40, 1e-4);
    osn_detail_release(level);
    osn_instance_destroy(hero);
    osn_skeleton_release(chain);
}
END_TEST

START_TEST(a_held_interval_writes_only_when_it_evaluates) {
    osn_skeleton *chain = moving_chain(NULL);
    osn_instance *hero = test_instance(chain);
    test_play(hero, "go", 0, 1);
    osn_node_set_position(osn_instance_node(hero, &error), osn_vec3_make(0, 0, 100));
    size_t bytes = osn_instance_memory(hero);
    set_level(hero, (osn_detail_options){.interval = 3, .hold = true}, 4);
    ck_assert_uint_eq(osn_instance_memory(hero), bytes);
    static const float shown[] = {0, 0, 2, 2, 2, 5, 5, 5, 8, 8};
    osn_matrix matrices[4];
    for (size_t frame = 0; frame < sizeof shown / sizeof *shown; frame++) {
        ck_assert_uint_eq(_i ? osn_instance_evaluate_relative(hero, NULL, matrices, 4)
                             : osn_instance_evaluate(hero, matrices, 4),
                          4);
        ASSERT_NEAR(matrices[1].m[2][3], shown[frame] + (_i ? 100 : 0), 1e-4);
        osn_instance_advance(hero, 1.0f / 64);
    }
    osn_instance_destroy(hero);
    osn_skeleton_release(chain);
}
END_TEST

START_TEST(nothing_is_blended_across_a_jump) {
    osn_skeleton *chain = moving_chain(NULL);
    osn_instance *hero = test_instance(chain);
    unsigned char saved[1024];
    osn_state *go = test_play(hero, "go", 0.5f, 1);
    size_t size = osn_instance_save(hero, saved, sizeof saved);
    set_level(hero, (osn_detail_options){.interval = 8}, 5);
    osn_state_set_time(go, 0);
    ASSERT_NEAR(shift_of(hero, 0).z, 0, 1e-6);
    osn_state_set_time(go, 0.5f);
    osn_matrix matrices[4];
    osn_transform transforms[4];
    if (_i == 0)
        ASSERT_OK(osn_instance_restore(hero, saved, size, &error));
    else if (_i == 1)
        set_level(hero, (osn_detail_options){.interval = 7}, 5);
    else if (_i == 2)
        osn_instance_evaluate_both(hero, matrices, OSN_SPACE_MODEL, transforms, 4);
    else if (_i == 3)
        ASSERT_OK(osn_skeleton_set_binding(chain, 3,
                                           &(osn_transform){{2, 0, 0}, {1, 0, 0, 0}, {1, 1, 1}}) &&
                  osn_skeleton_commit(chain, &error));
    else
        ASSERT_OK(osn_instance_set_detail(hero, NULL, 0, &error));
    ASSERT_NEAR(shift_of(hero, 0).z, 32, 1e-4);
    osn_instance_destroy(hero);
    osn_skeleton_release(chain);
}
END_TEST

START_TEST(modifiers_may_be_skipped_and_move_no_dropped_bone) {
    osn_skeleton *chain = moving_chain(NULL);
    osn_instance *hero = test_instance(chain);
    int calls = 0;
    osn_transform put = test_shift(0, 5, 0);
    osn_node *sword = osn_instance_create_tag_point(hero, "b3", NULL, &error);
    ASSERT_OK(osn_instance_add_modifier(hero, count_and_lift, &calls, 0, &error) &&
              osn_instance_set_manual(hero, 1, (osn_manual_mode)0, OSN_SPACE_LOCAL, &put, &error));
    test_play(hero, "go", 0.5f, 1);
    osn_mask *mask = mask_without(hero, "b2");
    set_level(hero, (osn_detail_options){.bones = _i ? NULL : mask, .skip_modifiers = _i}, 0);
    ASSERT_VEC3(shift_of(hero, 3), 0, _i ? 9 : 5, 32, 1e-4);
    ASSERT_VEC3(osn_node_derived(sword).position, 3, _i ? 9 : 5, 32, 1e-4);
    ck_assert_int_eq(calls, !_i);
    osn_mask_release(mask);
    osn_node_destroy(sword);
    osn_instance_destroy(hero);
    osn_skeleton_release(chain);
}
END_TEST

static void count_event(void *count, const osn_clip_event *event) {
    *(int *)count += event->kind == OSN_CLIP_EVENT_NAMED;
}

/* At full detail, unseen, paused after half a second, and at half speed. */
START_TEST(each_member_has_its_own_level_and_step) {
    enum { MEMBERS = 4 };
    osn_skeleton *chain = moving_chain(NULL);
    osn_crowd_member members[MEMBERS];
    osn_controller *controllers[MEMBERS];
    osn_matrix matrices[MEMBERS][4] = {0}, untouched[4] = {0};
    int heard[MEMBERS] = {0};
    float travelled[MEMBERS] = {0}, steps[MEMBERS] = {1.0f / 32, 1.0f / 32, 1.0f / 32, 1.0f / 64};
    for (size_t i = 0; i < MEMBERS; i++) {
        members[i] = (osn_crowd_member){test_instance(chain), matrices[i], 4};
        osn_controller *controller = controllers[i] =
            osn_controller_create(members[i].instance, &error);
        osn_controller_set_listener(controller, count_event, &heard[i]);
        osn_root_motion_options root = {.bone = "b0", .travel = OSN_AXIS_Z};
        ASSERT_OK(osn_controller_add_event(controller, "go", 0.7f, "step", &error) &&
                  osn_controller_set_root_motion(controller, &root, &error) &&
                  osn_controller_play(controller, "go", NULL, &error));
    }
    set_level(members[1].instance, (osn_detail_options){.unseen = true, .interval = 3}, 0);
    for (int frame = 0; frame < 56; frame++) {
        steps[2] = frame < 16 ? steps[2] : 0;
        ck_assert(
            osn_crowd_evaluate_steps(members, steps, MEMBERS, &(osn_crowd_options){.seconds = 9}));
        for (size_t i = 0; i < MEMBERS; i++)
            travelled[i] += osn_controller_motion(controllers[i]).position.z;
    }
    ck_assert_float_le(test_gap(travelled, (float[]){112, 112, 32, 56}, MEMBERS), 1e-3f);
    ck_assert(heard[0] == 2 && heard[1] == 2 && heard[2] == 0 && heard[3] == 1);
    ASSERT_NEAR(matrices[2][2].m[1][3], 4, 1e-5);
    ck_assert_uint_eq(osn_instance_evaluate_relative(members[1].instance, NULL, matrices[1], 4), 4);
    ck_assert(test_same_bytes(matrices[1], untouched, sizeof untouched));
    ASSERT_VEC3(test_bone(members[1].instance, 2).position, 2, 6, 0, 1e-4);

    ASSERT_OK(osn_instance_set_detail(members[1].instance, NULL, 0, &error));
    steps[3] = NAN;
    ck_assert(!osn_crowd_evaluate_steps(members, steps, MEMBERS, NULL));
    ck_assert(test_same_bytes(matrices[1], matrices[0], sizeof matrices[0]));
    ASSERT_NEAR(matrices[3][2].m[1][3], 7, 1e-5);
    for (size_t i = 0; i < MEMBERS; i++) {
        osn_controller_destroy(controllers[i]);
        osn_instance_destroy(members[i].instance);
    }
    osn_skeleton_release(chain);
}
END_TEST

/* With the allocation numbered `_i` failing, when the level follows the new bones. */
START_TEST(a_level_outlasts_a_reload_and_frames_do_not_allocate) {
    test_allocator allocator = {0};
    osn_options options = test_allocator_options(&allocator);
    osn_skeleton *chain = moving_chain(&options);
    osn_instance *hero = test_instance(chain);
    test_play(hero, "go", 0.5f, 1);
    osn_mask *mask = mask_without(hero, "b2");
    osn_detail *level = make_level(hero, (osn_detail_options){.bones = mask, .interval = 2});
    size_t bytes = osn_instance_memory(hero);
    ASSERT_OK(osn_instance_set_detail(hero, level, 0, &error));
    ck_assert_uint_ge(osn_instance_memory(hero), bytes + 4 * sizeof(osn_matrix));
    size_t calls = allocator.calls;
    for (int frame = 0; frame < 9; frame++) {
        ASSERT_OK(osn_instance_set_detail(hero, frame % 3 == 1 ? NULL : level, 0, &error));
        ASSERT_VEC3(shift_of(hero, 3), 0, frame % 3 == 1 ? 4 : 0, 32, 1e-4);
    }
    ck_assert_uint_eq(allocator.calls, calls);

    int tail = osn_skeleton_add_bone(chain, "tail", 0, NULL, &error);
    test_ramp(chain, "go", tail, test_shift(6, 0, 0));
    ASSERT_OK(osn_skeleton_commit(chain, &error) && osn_instance_bone_count(hero) == 5);
    allocator.fail_at = _i ? allocator.calls + (size_t)_i : 0;
    ASSERT_VEC3(shift_of(hero, tail), 3, 0, 32, 1e-4);
    ASSERT_VEC3(shift_of(hero, 3), 0, 0, 32, 1e-4);
    calls = allocator.calls;
    ASSERT_OK(osn_instance_set_detail(hero, level, 0, &error));
    ASSERT_VEC3(shift_of(hero, tail), 3, 0, 32, 1e-4);
    ck_assert_uint_eq(allocator.calls, calls);
    osn_detail_release(level);
    osn_mask_release(mask);
    osn_instance_destroy(hero);
    osn_skeleton_release(chain);
    ck_assert_uint_eq(allocator.blocks, 0);
}
END_TEST

static void change_level(void *instance, osn_posture *posture) {
    (void)posture;
    ASSERT_FAILS(osn_instance_set_detail(instance, NULL, 0, &error), OSN_ERROR_BUSY, "evaluated");
}

START_TEST(wrong_uses_are_refused) {
    osn_skeleton *chain = moving_chain(NULL);
    osn_instance *hero = test_instance(chain);
    ASSERT_FAILS(
        osn_detail_create(osn_instance_rig(hero), &(osn_detail_options){.interval = 256}, &error),
        OSN_ERROR_ARGUMENT, "at most 255");
    set_level(hero, (osn_detail_options){0}, 0);
    ASSERT_OK(osn_instance_add_modifier(hero, change_level, hero, 0, &error));
    shift_of(hero, 0);
    ck_assert_int_eq(error.code, OSN_ERROR_BUSY);
    osn_detail_release(NULL);
    osn_instance_destroy(hero);
    osn_skeleton_release(chain);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("detail");
    TCase *tests = test_case(suite, "levels");
    tcase_add_loop_test(tests, kept_bones_play_in_full_and_dropped_ones_follow, 0, 60);
    tcase_add_loop_test(tests, an_interval_trails_the_clip_smoothly, 0, 12);
    tcase_add_loop_test(tests, a_held_interval_writes_only_when_it_evaluates, 0, 2);
    tcase_add_loop_test(tests, nothing_is_blended_across_a_jump, 0, 5);
    tcase_add_loop_test(tests, modifiers_may_be_skipped_and_move_no_dropped_bone, 0, 2);
    tcase_add_test(tests, each_member_has_its_own_level_and_step);
    tcase_add_loop_test(tests, a_level_outlasts_a_reload_and_frames_do_not_allocate, 0, 4);
    tcase_add_test(tests, wrong_uses_are_refused);
    return suite;
}
