/* Memory, changes to the skeleton, and crowds. */
#include "control/fixtures.h"

static osn_ik *give_everything(actor *who) {
    begin(who);
    follow_root(who, "b0", OSN_AXIS_X, OSN_AXIS_Z);
    osn_controller *controller = who->controller;
    ASSERT_OK(osn_controller_add_event(controller, "b", 0.75f, "x", &error) &&
              osn_controller_play(controller, "a", NULL, &error) &&
              osn_controller_play(controller, "b", &(osn_play_options){.fade = 1}, &error));
    osn_ik *ik = osn_ik_create_two_bone(who->instance, "b0", "b1", "b2", NULL, &error);
    ASSERT_OK(ik && osn_ik_set_target(ik, osn_vec3_make(0, 1, 1)));
    return ik;
}

static void add_clips(void) {
    add_clip("spare", 1, test_shift(0, 0, 0));
    add_clip("a", 1, test_shift(1, 0, 0));
    add_clip("b", 1, test_shift(1, 0, 0));
}

START_TEST(a_frame_allocates_nothing) {
    add_clips();
    osn_ik *ik = give_everything(&hero);
    size_t calls = allocator.calls;
    SYNC("a", 1, 0);
    SYNC("b", 1, 0);
    for (int round = 0; round < 5; round++) {
        osn_matrix matrices[3];
        PLAY("spare", .fade = 0.2f, .ending = OSN_ENDING_RETURN);
        QUEUE("b", .fade = 0.3f);
        step(&hero, 2);
        FADE("a", 0.5f, 1);
        ASSERT_OK(osn_controller_stop(hero.controller, 0, 1, &error));
        step(&hero, 0.5f);
        osn_instance_evaluate(hero.instance, matrices, 3);
    }
    ck_assert_uint_ge(hero.heard_count, 15);
    ck_assert_uint_eq(allocator.calls, calls);
    osn_ik_destroy(ik);
}
END_TEST

START_TEST(reserved_room_keeps_many_clips_from_allocating) {
    enum { CLIPS = 30 };
    char names[CLIPS][8];
    add_clips();
    for (int i = 0; i < CLIPS; i++) {
        snprintf(names[i], sizeof names[i], "c%d", i);
        add_clip(names[i], 1, test_shift(1, 0, 0));
    }
    osn_ik *ik = give_everything(&hero);
    ASSERT_OK(osn_controller_reserve(hero.controller, CLIPS + 3, &error));
    size_t calls = allocator.calls;
    for (int i = 0; i < CLIPS; i++) {
        SYNC(names[i], 1, 0);
        FADE(names[i], 0.1f, 1);
    }
    step(&hero, 0.5f);
    ck_assert_uint_eq(allocator.calls, calls);
    osn_ik_destroy(ik);
}
END_TEST

static bool attempt(const osn_options *options, osn_error *failure) {
    osn_skeleton *skeleton = osn_skeleton_clone(chain, options, failure);
    osn_instance *instance = skeleton ? osn_instance_create(skeleton, failure) : NULL;
    osn_controller *controller = instance ? osn_controller_create(instance, failure) : NULL;
    osn_root_motion_options root = {.bone = "b0", .travel = OSN_AXIS_X};
    bool ok = controller && osn_controller_set_root_motion(controller, &root, failure) &&
              osn_controller_add_event(controller, "a", 0, "x", failure) &&
              osn_controller_play(controller, "a", NULL, failure);
    osn_ik *limb = ok ? osn_ik_create_two_bone(instance, "b0", "b1", "b2", NULL, failure) : NULL;
    ok = limb && osn_skeleton_add_animation(skeleton, "new", 1, failure) &&
         osn_skeleton_commit(skeleton, failure);
    if (ok) {
        ok = osn_controller_advance(controller, 0.5f, failure);
        ck_assert(ok || osn_controller_advance(controller, 0.5f, NULL));
        ASSERT_VEC3(osn_controller_motion(controller).position, 0.5f, 0, 0, 1e-6);
    }
    osn_ik_destroy(limb);
    osn_controller_destroy(controller);
    osn_instance_destroy(instance);
    osn_skeleton_release(skeleton);
    return ok;
}

START_TEST(any_allocation_may_fail) {
    add_clips();
    test_sweep_allocations(attempt);
}
END_TEST

static void rename_bone(int bone, const char *name) {
    ASSERT_OK(osn_skeleton_rename_bone(chain, bone, name, &error));
}

START_TEST(all_goes_on_when_handles_change) {
    add_clips();
    osn_ik *ik = give_everything(&hero);
    QUEUE("a", 0);
    step(&hero, 0.5f);

    /* The chain now runs 2, 1, 0, and the clips have other places. */
    ASSERT_OK(osn_skeleton_set_parent(chain, 2, OSN_NO_BONE, &error) &&
              osn_skeleton_set_parent(chain, 1, 2, &error) &&
              osn_skeleton_set_parent(chain, 0, 1, &error));
    osn_transform origin = test_shift(0, 0, 0), along = test_shift(1, 0, 0);
    osn_skeleton_set_binding(chain, 2, &origin);
    osn_skeleton_set_binding(chain, 0, &along);
    rename_bone(0, "old");
    rename_bone(2, "b0");
    rename_bone(0, "b2");
    while (osn_skeleton_animation_count(chain))
        osn_skeleton_remove_animation(chain, osn_animation_name(osn_skeleton_animation(chain, 0)));
    test_ramp(chain, "b", 2, test_shift(2, 0, 0));
    test_ramp(chain, "a", 2, test_shift(2, 0, 0));
    ASSERT_OK(osn_skeleton_commit(chain, &error));

    ASSERT_VEC3(test_bone(hero.instance, 0).position, 0, 1, 1, 1e-5);
    ck_assert_str_eq(events_of(0.25f), "b:x");
    ck_assert_float_eq(weight("b"), 0.75f);
    step(&hero, 0.5f);
    ck_assert(weight("a") == 1 && weight("b") == -1);
    ASSERT_VEC3(hero.place.position, 2, 0, 0, 1e-5);
    ASSERT_FAILS(osn_controller_play(hero.controller, "spare", NULL, &error), OSN_ERROR_NOT_FOUND,
                 "'spare'");
    ck_assert_int_eq(warnings.count, 0);
    osn_ik_destroy(ik);
}
END_TEST

START_TEST(a_bone_may_go_and_come_back) {
    add_clips();
    osn_ik *ik = give_everything(&hero);
    rename_bone(0, "other");
    ASSERT_OK(osn_skeleton_commit(chain, &error));
    for (int i = 1; i <= 2; i++) {
        step(&hero, 0.25f);
        ASSERT_VEC3(test_bone(hero.instance, 2).position, 2 + 0.25f * (float)i, 0, 0, 1e-6);
    }
    ASSERT_VEC3(hero.place.position, 0, 0, 0, 0);
    ck_assert_int_eq(warnings.count, 2);
    ck_assert(strstr(warnings.text, "the bone 'b0' is gone") &&
              strstr(warnings.text, "no bone 'b0'"));
    rename_bone(0, "b0");
    ASSERT_OK(osn_skeleton_commit(chain, &error));
    step(&hero, 0.25f);
    ASSERT_VEC3(hero.place.position, 0.25f, 0, 0, 1e-6);
    ASSERT_VEC3(test_bone(hero.instance, 2).position, 0, 1, 1, 1e-5);
    osn_ik_destroy(ik);
}
END_TEST

static void set_length(const char *clip, float length) {
    osn_animation_set_length(osn_skeleton_find_animation(chain, clip), length);
    ASSERT_OK(osn_skeleton_commit(chain, &error));
}

START_TEST(a_clip_may_be_cut_short_or_removed) {
    add_clips();
    begin(&hero);
    add_event("a", 0.9f, "late");
    PLAY("a", .ending = OSN_ENDING_HOLD);
    step(&hero, 0.75f);
    set_length("a", 0.5f);
    ck_assert_str_eq(events_of(0.1f), "a:end");
    set_length("a", 0.25f);
    ck_assert_str_eq(events_of(0.1f), "");
    PLAY("a", 0);
    ck_assert_str_eq(events_of(0.5f), "a:loop a:loop");
    PLAY("b", .ending = OSN_ENDING_RETURN);
    osn_skeleton_remove_animation(chain, "b");
    ASSERT_OK(osn_skeleton_commit(chain, &error));
    ck_assert_str_eq(events_of(1.125f), "b:end");
    ck_assert_float_eq(weight("a"), 1);
}
END_TEST

START_TEST(a_removed_state_is_forgotten) {
    add_clips();
    begin(&hero);
    osn_states *states = osn_instance_states(hero.instance);
    osn_state *blink = osn_states_add(states, "blink", 1, &error);
    ASSERT_OK(osn_states_add(states, "smile", 1, &error));
    add_event("blink", 0, "shut");
    PLAY("smile", 0);
    QUEUE("blink", 0);
    ck_assert(osn_states_remove(states, blink));
    ck_assert_str_eq(events_of(2), "smile:loop smile:loop");
}
END_TEST

static void reload(void *user, const osn_clip_event *event) {
    (void)user;
    if (event->kind == OSN_CLIP_EVENT_NAMED && osn_skeleton_remove_animation(chain, "spare"))
        ASSERT_OK(osn_skeleton_commit(chain, &error) && state("a"));
}

START_TEST(a_reload_may_arrive_during_a_step) {
    add_clips();
    osn_ik *ik = give_everything(&hero);
    osn_controller_set_listener(hero.controller, reload, NULL);
    step(&hero, 2.5f);
    ck_assert_ptr_null(state("spare"));
    ASSERT_VEC3(hero.place.position, 2.5f, 0, 0, 1e-5);
    ck_assert_float_eq(clip_time("b"), 0.5f);
    osn_ik_destroy(ik);
}
END_TEST

enum { MEMBERS = 6 };

static void step_members(void *crowd, size_t first, size_t end) {
    for (size_t i = first; i < end; i++)
        step((actor *)crowd + i, 0.3f * (float)i);
}

START_TEST(a_crowd_gives_what_each_would_alone) {
    static actor crowd[MEMBERS];
    osn_matrix got[MEMBERS][3], wanted[3];
    osn_crowd_member members[MEMBERS];
    osn_ik *solvers[MEMBERS];
    add_arc("a", 1, 1, 60);
    add_clip("b", 1, test_shift(1, 1, 0));
    for (int i = 0; i < MEMBERS; i++) {
        solvers[i] = give_everything(&crowd[i]);
        members[i] = (osn_crowd_member){crowd[i].instance, got[i], 3};
    }
#ifdef __EMSCRIPTEN__ /* built without threads */
    osn_pool *pool = osn_pool_create(1, NULL, &error);
#else
    osn_pool *pool = osn_pool_create(3, NULL, &error);
#endif
    ASSERT_OK(pool);
    osn_pool_parallel_for(pool, MEMBERS, step_members, crowd);
    osn_crowd_options options = {.parallel_for = osn_pool_parallel_for, .parallel_for_user = pool};
    ck_assert(osn_crowd_evaluate(members, MEMBERS, &options));
    osn_pool_destroy(pool);
    for (int i = 0; i < MEMBERS; i++) {
        osn_ik *ik = give_everything(&hero);
        step(&hero, 0.3f * (float)i);
        osn_instance_evaluate(hero.instance, wanted, 3);
        ck_assert_float_eq(test_palette_gap(got[i], wanted, 3), 0);
        ASSERT_VEC3(osn_matrix_point(&got[i][2], osn_vec3_make(2, 0, 0)), 0, 1, 1, 1e-5);
        osn_ik_destroy(ik);
        osn_ik_destroy(solvers[i]);
        finish(&crowd[i]);
    }
}
END_TEST

START_TEST(every_way_of_advancing_goes_through_the_controller) {
    add_clip("a", 4, test_shift(1, 0, 0));
    begin(&hero);
    ASSERT_FAILS(osn_controller_create(hero.instance, &error), OSN_ERROR_EXISTS, "already");
    PLAY("a", .fade = 1);
    ck_assert(osn_instance_advance(hero.instance, 0.25f));
    ASSERT_NEAR(weight("a"), 0.25, 1e-6);
    osn_matrix matrices[3];
    osn_crowd_member member = {hero.instance, matrices, 3};
    ck_assert(osn_crowd_evaluate(&member, 1, &(osn_crowd_options){.seconds = 0.5f}));
    ASSERT_NEAR(weight("a"), 0.75, 1e-6);

    osn_controller_destroy(hero.controller);
    hero.controller = NULL;
    ck_assert(osn_instance_advance(hero.instance, 0.25f));
    ASSERT_NEAR(weight("a"), 0.75, 1e-6);
    ASSERT_NEAR(clip_time("a"), 1, 1e-6);
}
END_TEST

void add_life_tests(TCase *tests) {
    tcase_add_test(tests, every_way_of_advancing_goes_through_the_controller);
    tcase_add_test(tests, a_frame_allocates_nothing);
    tcase_add_test(tests, reserved_room_keeps_many_clips_from_allocating);
    tcase_add_test(tests, any_allocation_may_fail);
    tcase_add_test(tests, all_goes_on_when_handles_change);
    tcase_add_test(tests, a_bone_may_go_and_come_back);
    tcase_add_test(tests, a_clip_may_be_cut_short_or_removed);
    tcase_add_test(tests, a_removed_state_is_forgotten);
    tcase_add_test(tests, a_reload_may_arrive_during_a_step);
    tcase_add_test(tests, a_crowd_gives_what_each_would_alone);
}
