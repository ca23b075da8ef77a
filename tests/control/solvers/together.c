/* What holds for every solver, tried with one of each on the same instance. */
#include "control/solvers/bones.h"

enum { BONES = 9, ROOM = 2048 };

typedef struct solvers {
    osn_instance *instance;
    osn_feet *feet;
    osn_ik *chain, *look;
    osn_spring *spring;
    osn_ragdoll *ragdoll;
    osn_ground ground;
} solvers;

static bool report(void *user, size_t leg, osn_vec3 ankle, osn_ground *ground) {
    (void)leg;
    (void)ankle;
    *ground = ((solvers *)user)->ground;
    return true;
}

static bool make(solvers *all, osn_skeleton *skeleton, osn_error *failure) {
    static const osn_leg leg = {.hip = "b1", .knee = "b2", .ankle = "b3"};
    static const char *const bones[] = {"b3", "b4", "b6"};
    osn_instance *at = osn_instance_create(skeleton, failure);
    *all = (solvers){.instance = at};
    if (at)
        all->feet = osn_feet_create(at, "b0", &leg, 1, report, all,
                                    &(osn_feet_options){.smoothing = 0.1f}, failure);
    if (all->feet)
        all->chain = osn_ik_create_chain(at, "b2", "b7", NULL, failure);
    if (all->chain)
        all->look = osn_ik_create_look_at(at, bones, NULL, 3, NULL, failure);
    if (all->look)
        all->ragdoll = osn_ragdoll_create(at, bones, 3, NULL, failure);
    if (all->ragdoll)
        all->spring =
            osn_spring_create(at, "b3", "b8", &(osn_spring_options){.tip = {1, 0, 0}}, failure);
    return all->spring != NULL;
}

static void destroy(solvers *all) {
    osn_feet_destroy(all->feet);
    osn_ik_destroy(all->chain);
    osn_ik_destroy(all->look);
    osn_spring_destroy(all->spring);
    osn_ragdoll_destroy(all->ragdoll);
    osn_instance_destroy(all->instance);
}

static osn_vec3 any_vector(test_random *random, bool wild) {
    return wild ? awkward(random, 13) : test_random_vec3(random, -3, 3);
}

/* Most settings stay from frame to frame, so a snapshot has to keep them. */
static void change_something(solvers *all, test_random *random, bool wild) {
    osn_vec3 v = any_vector(random, wild);
    osn_transform bodies[3] = {random_binding(random)};
    bodies[0].position = v;
    bodies[1] = random_binding(random);
    bodies[1].scale = wild ? awkward(random, 13) : bodies[1].scale;
    bodies[2] = random_binding(random);
    float weight = (float)test_below(random, 4) / 3;
    switch (test_below(random, 8)) {
    case 0:
        osn_ik_set_target(all->chain, v);
        osn_ik_set_weight(all->look, weight);
        break;
    case 1:
        osn_ik_set_target(all->look, v);
        osn_ik_set_weight(all->chain, weight);
        break;
    case 2:
        osn_ik_set_pole(all->chain, &v);
        osn_feet_set_weight(all->feet, weight);
        break;
    case 3:
        osn_spring_set_acceleration(all->spring, v);
        osn_spring_set_weight(all->spring, weight);
        break;
    case 4:
        osn_ragdoll_set_pose(all->ragdoll, bodies, 3);
        osn_ragdoll_set_weight(all->ragdoll, weight / 2);
        break;
    case 5:
        osn_ragdoll_set_body_weight(all->ragdoll, test_below(random, 3), weight);
        break;
    default:
        osn_spring_set_placement(all->spring, &bodies[test_below(random, 2)]);
    }
}

/* Gives the frame its inputs, and returns its step. */
static float set_inputs(solvers *all, uint32_t frame, bool wild) {
    test_random random = {frame * 7919 + 1};
    change_something(all, &random, wild);
    all->ground.point = any_vector(&random, wild);
    all->ground.normal = osn_vec3_add(any_vector(&random, wild), osn_vec3_make(0, 4, 0));
    return wild ? awkward(&random, 11).x : test_uniform(&random, 0, 0.05f);
}

static void play(solvers *all, uint32_t frame, bool wild, osn_matrix matrices[BONES]) {
    osn_instance_advance(all->instance, set_inputs(all, frame, wild));
    osn_instance_evaluate(all->instance, matrices, BONES);
}

static void copy_state(const solvers *from, solvers *to) {
    unsigned char bytes[ROOM];
    size_t size = osn_instance_save(from->instance, bytes, ROOM);
    if (size > ROOM || !osn_instance_restore(to->instance, bytes, size, &error))
        ck_abort_msg("%zu bytes: %s", size, error.message);
}

START_TEST(rollback_and_looking_ahead_give_the_same_bits_and_allocate_nothing) {
    lengthen(BONES);
    test_ramp(chain, "sway", 0, test_rotation_z(-60));
    solvers plain, other;
    ASSERT_OK(make(&plain, chain, &error) && make(&other, chain, &error));
    test_play(plain.instance, "sway", 0, 1);
    static unsigned char memory[4096];
    osn_pose_buffer *pose =
        osn_pose_buffer_init(memory, sizeof memory, osn_instance_rig(plain.instance));
    size_t calls = allocator.calls;
    for (uint32_t frame = 0; frame < 240; frame++) {
        osn_matrix wanted[BONES], got[BONES], ahead[BONES];
        if (frame % 6 == 0) {
            for (uint32_t astray = 0; astray < 5; astray++)
                play(&other, 1000 + frame + astray, false, got);
            copy_state(&plain, &other);
        }
        play(&plain, frame, false, wanted);
        float seconds = set_inputs(&other, frame, false);
        osn_instance_look_ahead(other.instance, 0.3f, pose, NULL, NULL);
        osn_instance_look_ahead(other.instance, seconds, pose, NULL, NULL);
        osn_pose_buffer_matrices(pose, false, ahead, BONES);
        play(&other, frame, false, got);
        if (!test_same_bytes(got, wanted, sizeof got) || !test_same_bytes(ahead, got, sizeof got))
            ck_abort_msg("frame %u differs", frame);
    }
    ck_assert_uint_eq(allocator.calls, calls);
    destroy(&plain);
    destroy(&other);
}
END_TEST

/* This pins the layout, and the bits that the solvers give on every machine at the scalar level. */
START_TEST(a_stored_snapshot_opens_and_is_what_playing_gives) {
    unsigned char stored[ROOM], bytes[ROOM];
    FILE *file = fopen(TEST_SOURCE_DIR "/tests/control/solvers/v1.snapshot", "rb");
    ck_assert_ptr_nonnull(file);
    size_t size = fread(stored, 1, ROOM, file);
    fclose(file);
    lengthen(BONES);
    osn_skeleton *scalar = osn_skeleton_clone(chain, &(osn_options){.cpu = OSN_CPU_SCALAR}, &error);
    solvers all = {0};
    ASSERT_OK(scalar && make(&all, scalar, &error));
    for (uint32_t frame = 0; !_i && frame < 100; frame++) {
        osn_instance_advance(all.instance, set_inputs(&all, frame, false));
        osn_feet_set_weight(all.feet, 1);
        osn_spring_set_weight(all.spring, 1);
        test_bone(all.instance, 0);
    }
    if (_i)
        ASSERT_OK(osn_instance_restore(all.instance, stored, size, &error));
    ck_assert_uint_eq(osn_instance_save(all.instance, bytes, ROOM), size);
    ck_assert(test_same_bytes(bytes, stored, size));
    destroy(&all);
    osn_skeleton_release(scalar);
}
END_TEST

START_TEST(nothing_gives_nan_or_a_snapshot_that_is_refused) {
    test_random random = {2};
    lengthen(BONES);
    for (uint32_t round = 0; round < 100; round++) {
        for (int bone = 0; bone < BONES; bone++) {
            osn_transform binding = test_rotation_z(90 * (float)test_below(&random, 4));
            binding.position = awkward(&random, round % 2 ? 4 : 9);
            binding.scale = test_below(&random, 8) ? binding.scale : awkward(&random, 6);
            set_binding(bone, binding);
        }
        solvers all;
        ASSERT_OK(make(&all, chain, &error));
        for (uint32_t frame = 0; frame < 30; frame++) {
            osn_matrix matrices[BONES];
            play(&all, 30 * round + frame, true, matrices);
            copy_state(&all, &all);
            for (int bone = 0; bone < BONES; bone++)
                if (test_matrix_gap(matrices[bone], matrices[bone]) != 0)
                    ck_abort_msg("bone %d in round %u, frame %u is not finite", bone, round, frame);
        }
        destroy(&all);
    }
}
END_TEST

static void rename_and_commit(int bone, const char *name) {
    ASSERT_OK(osn_skeleton_rename_bone(chain, bone, name, &error) &&
              osn_skeleton_commit(chain, &error));
}

START_TEST(bones_may_go_and_come_back_with_other_handles) {
    lengthen(BONES - 1);
    add_bone("b8", BONES - 2, test_shift(0, 1, 0));
    add_bone("spare", BONES - 2, test_shift(0, 0, 1));
    solvers live, fresh;
    osn_transform got[BONES + 1], wanted[BONES + 1];
    ASSERT_OK(make(&live, chain, &error));
    for (uint32_t frame = 0; frame < 40; frame++)
        osn_instance_advance(live.instance, set_inputs(&live, frame, false));
    rename_and_commit(3, "gone");
    rename_and_commit(2, "gone too");
    for (int twice = 0; twice < 2; twice++)
        ASSERT_VEC3(test_bone(live.instance, 7).position, 7, 0, 0, 0);
    ck_assert_int_eq(warnings.count, 5);
    copy_state(&live, &live);

    rename_and_commit(2, "b2");
    rename_and_commit(3, "b3");
    rename_and_commit(8, "was b8");
    rename_and_commit(9, "b8");
    ASSERT_OK(make(&fresh, chain, &error));
    for (uint32_t frame = 0; frame < 40; frame++)
        set_inputs(&fresh, frame, false);
    osn_spring_set_weight(fresh.spring, 1);
    osn_spring_set_weight(live.spring, 1);
    osn_instance_transforms(fresh.instance, OSN_SPACE_MODEL, wanted, BONES + 1);
    if (_i)
        copy_state(&fresh, &live); /* before its solvers have seen the reload */
    osn_instance_transforms(live.instance, OSN_SPACE_MODEL, got, BONES + 1);
    ck_assert(test_same_bytes(got, wanted, sizeof got));
    ck_assert_float_gt(gap(got[7].position, osn_vec3_make(7, 0, 0)), 0.1f);
    ck_assert_int_eq(warnings.count, 5);
    destroy(&live);
    destroy(&fresh);
}
END_TEST

START_TEST(a_snapshot_of_another_solver_is_refused) {
    unsigned char bytes[ROOM];
    begin(&hero);
    osn_spring *spring = osn_spring_create(hero.instance, "b0", "b2", NULL, &error);
    joint(0);
    size_t size = osn_instance_save(hero.instance, bytes, ROOM);
    osn_spring_destroy(spring);
    spring = osn_spring_create(hero.instance, _i ? "b0" : "b1", "b2",
                               &(osn_spring_options){.tip = {1, 0, 0}}, &error);
    ASSERT_FAILS(osn_instance_restore(hero.instance, bytes, size, &error), OSN_ERROR_ARGUMENT,
                 _i ? "another number of bones" : "another solver");
    osn_spring_destroy(spring);
}
END_TEST

static bool attempt(const osn_options *options, osn_error *failure) {
    osn_skeleton *skeleton = osn_skeleton_clone(chain, options, failure);
    solvers all = {0};
    bool ok = skeleton && make(&all, skeleton, failure) &&
              osn_skeleton_set_binding(skeleton, 1,
                                       &(osn_transform){{0, 1, 0}, {1, 0, 0, 0}, {1, 1, 1}}) &&
              osn_skeleton_commit(skeleton, failure);
    if (ok) {
        /* An allocation that fails after the reload is tried again. */
        osn_ik_set_target(all.chain, osn_vec3_make(1, 1, 3));
        test_bone(all.instance, 0);
        ASSERT_VEC3(test_bone(all.instance, 7).position, 1, 1, 3, 1e-4);
    }
    destroy(&all);
    osn_skeleton_release(skeleton);
    return ok;
}

START_TEST(any_allocation_may_fail) {
    lengthen(BONES);
    test_sweep_allocations(attempt);
}
END_TEST

void add_all_solver_tests(TCase *tests) {
    tcase_add_test(tests, rollback_and_looking_ahead_give_the_same_bits_and_allocate_nothing);
    tcase_add_loop_test(tests, a_stored_snapshot_opens_and_is_what_playing_gives, 0, 2);
    tcase_add_test(tests, nothing_gives_nan_or_a_snapshot_that_is_refused);
    tcase_add_loop_test(tests, bones_may_go_and_come_back_with_other_handles, 0, 2);
    tcase_add_loop_test(tests, a_snapshot_of_another_solver_is_refused, 0, 2);
    tcase_add_test(tests, any_allocation_may_fail);
}
