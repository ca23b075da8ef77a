/* Random play on a character, rolled back, looked ahead of, and compared between machines. */
#include "control/fixtures.h"
#include "control/snapshot/character.h"

enum { FRAMES = 200 };

static void direct_clip(character *who, test_random *random, const char *clip) {
    osn_play_options options = {.ending = (osn_ending)test_below(random, 3)};
    options.fade = (float)test_below(random, 4) / 7;
    options.weight = (float)test_below(random, 4) / 3;
    uint32_t choice = test_below(random, 9);
    if (choice < 4)
        osn_controller_play(who->controller, clip, &options, NULL);
    else if (choice < 6)
        osn_controller_fade(who->controller, clip, options.weight, options.fade, NULL);
    else if (choice == 6)
        osn_controller_queue(who->controller, clip, &options, NULL);
    else if (choice == 7)
        osn_controller_stop(who->controller, (int)options.ending, options.fade, NULL);
    else
        osn_controller_set_sync(who->controller, clip, (int)options.ending, options.fade, NULL);
}

static void set_state(osn_state *changed, test_random *random) {
    float value = test_uniform(random, 0, 1);
    uint32_t number = test_below(random, 7);
    switch (test_below(random, 8)) {
    case 0:
        osn_state_set_time(changed, value);
        break;
    case 1:
        osn_state_set_weight(changed, value);
        break;
    case 2:
        osn_state_set_speed(changed, (float)number / 2 - 1);
        break;
    case 3:
        osn_state_set_enabled(changed, number % 2);
        break;
    case 4:
        osn_state_set_loop(changed, number % 2);
        break;
    case 5:
        osn_state_set_layer(changed, (int)number % 2, number == 6);
        break;
    case 6:
        osn_state_set_mask(changed, (int)number, value, NULL);
        break;
    default:
        osn_state_remove_mask(changed);
    }
}

static void steer(character *who, test_random *random) {
    osn_transform place = osn_transform_identity();
    place.position.x = test_uniform(random, -2, 2);
    place.position.z = test_uniform(random, -2, 2);
    int number = (int)test_below(random, 7);
    osn_root_motion_options root = {
        .bone = "root", .travel = 7 - (unsigned)number, .turn = number % 3 ? OSN_AXIS_Y : 0};
    switch (test_below(random, 7)) {
    case 0:
        osn_ik_set_target(number % 2 ? who->leg : who->look, place.position);
        break;
    case 1:
        osn_ik_set_weight(number % 2 ? who->leg : who->look, (float)number / 6);
        break;
    case 2:
        osn_instance_set_manual(who->instance, number % 4, (osn_manual_mode)(number % 2),
                                (osn_space)(number % 3), &place, NULL);
        break;
    case 3:
        osn_instance_clear_manual(who->instance, number % 4);
        break;
    case 4:
        osn_instance_set_blend_mode(who->instance,
                                    number > 2 ? OSN_BLEND_LAYERED : (osn_blend_mode)number);
        break;
    default:
        osn_controller_set_root_motion(who->controller, number ? &root : NULL, NULL);
    }
}

/* Makes a frame's calls, which depend on nothing but the two numbers, and returns its step. */
static float give_inputs(character *who, int seed, int frame) {
    test_random random = {(uint64_t)seed * 1000003 + (uint64_t)frame};
    while (test_below(&random, 5) < 2) {
        const char *clip = character_clips[test_below(&random, CHARACTER_CLIPS)];
        uint32_t kind = test_below(&random, 4);
        if (kind < 2)
            direct_clip(who, &random, clip);
        else if (kind == 2)
            set_state(osn_instance_find_state(who->instance, clip), &random);
        else
            steer(who, &random);
    }
    return test_below(&random, 8) ? 1.0f / 30 : (float)test_below(&random, 12) / 10 - 0.2f;
}

typedef struct outcome {
    uint64_t events;
    osn_transform motion;
    osn_matrix matrices[CHARACTER_BONES];
} outcome;

static outcome play_step(character *who, float seconds) {
    outcome got;
    who->events = 0;
    osn_instance_advance(who->instance, seconds);
    osn_instance_evaluate(who->instance, got.matrices, CHARACTER_BONES);
    got.motion = osn_controller_motion(who->controller);
    got.events = who->events;
    return got;
}

static bool same_outcome(const outcome *a, const outcome *b) {
    return a->events == b->events && test_same_bytes(&a->motion, &b->motion, sizeof a->motion) &&
           test_same_bytes(a->matrices, b->matrices, sizeof a->matrices);
}

/* An event in every frame keeps the twin off the short path that steady frames take. */
START_TEST(steady_frames_give_the_bits_of_any_other) {
    osn_skeleton *skeleton = character_skeleton(NULL);
    character quiet, twin;
    character_create(&quiet, skeleton);
    character_create(&twin, skeleton);
    for (size_t i = 0; i < CHARACTER_CLIPS; i++) {
        float length = osn_state_length(osn_instance_find_state(twin.instance, character_clips[i]));
        for (int tick = 0; tick < 200; tick++)
            ASSERT_OK(osn_controller_add_event(twin.controller, character_clips[i],
                                               length * (float)tick / 200, "tick", &error));
    }
    for (int frame = 0; frame < 8 * FRAMES; frame++) {
        if (frame % 20 == 0) {
            give_inputs(&quiet, _i, frame);
            give_inputs(&twin, _i, frame);
        }
        float seconds = frame % 100 < 90 ? 1.0f / 30 : -1.0f / 60;
        outcome got = play_step(&quiet, seconds), want = play_step(&twin, seconds);
        want.events = got.events;
        ck_assert(same_outcome(&got, &want));
    }
    character_destroy(&quiet);
    character_destroy(&twin);
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(a_rollback_replays_the_same_bits) {
    static snapshot before[FRAMES + 1];
    static outcome outcomes[FRAMES];
    osn_skeleton *skeletons[2] = {character_skeleton(NULL), character_skeleton(NULL)};
    character players[2];
    for (int i = 0; i < 2; i++)
        character_create(&players[i], skeletons[i]);
    before[0] = character_save(players);
    for (int frame = 0; frame < FRAMES; frame++) {
        outcomes[frame] = play_step(players, give_inputs(players, _i, frame));
        before[frame + 1] = character_save(players);
    }
    test_random random = {(uint64_t)_i};
    for (int round = 0; round < 40; round++) {
        character *who = &players[test_below(&random, 2)];
        int frame = (int)test_below(&random, FRAMES), end = frame + (int)test_below(&random, 40);
        ASSERT_OK(
            osn_instance_restore(who->instance, before[frame].bytes, before[frame].size, &error));
        for (; frame < end && frame < FRAMES; frame++) {
            snapshot now = character_save(who);
            outcome got = play_step(who, give_inputs(who, _i, frame));
            if (!same_snapshot(&now, &before[frame]) || !same_outcome(&got, &outcomes[frame]))
                ck_abort_msg("round %d differs at frame %d", round, frame);
        }
    }
    for (int i = 0; i < 2; i++) {
        character_destroy(&players[i]);
        osn_skeleton_release(skeletons[i]);
    }
}
END_TEST

/* One of the twins looks ahead in every frame, and the other never does. */
START_TEST(looking_ahead_foretells_and_changes_nothing) {
    osn_skeleton *skeleton = character_skeleton(NULL);
    character seer, twin;
    character_create(&seer, skeleton);
    character_create(&twin, skeleton);
    size_t size = osn_pose_buffer_size(osn_instance_rig(seer.instance));
    void *memory = malloc(size);
    osn_pose_buffer *pose = osn_pose_buffer_init(memory, size, osn_instance_rig(seer.instance));
    for (int frame = 0; frame < FRAMES; frame++) {
        float seconds = give_inputs(&seer, _i, frame);
        give_inputs(&twin, _i, frame);
        outcome foretold;
        seer.events = 0;
        ASSERT_OK(osn_instance_look_ahead(seer.instance, 1.7f, NULL, &foretold.motion, &error) &&
                  osn_instance_look_ahead(seer.instance, seconds, pose, &foretold.motion, &error));
        osn_pose_buffer_matrices(pose, false, foretold.matrices, CHARACTER_BONES);
        ck_assert_uint_eq(seer.events, 0);
        outcome got = play_step(&seer, seconds), want = play_step(&twin, seconds);
        ck_assert(same_outcome(&got, &want));
        ck_assert(test_same_bytes(&foretold.motion, &want.motion, sizeof want.motion));
        ck_assert_float_le(test_palette_gap(foretold.matrices, want.matrices, CHARACTER_BONES),
                           1e-5f);
    }
    free(memory);
    character_destroy(&seer);
    character_destroy(&twin);
    osn_skeleton_release(skeleton);
}
END_TEST

/* A change that moves these numbers makes two versions of the library disagree in a networked game.
 * Set them anew only on purpose. */
#define PINNED_PLAY UINT64_C(0x716cc1448c53a2e5)
#define PINNED_SCALAR_MATRICES UINT64_C(0xfe0afff57a1f2b77)

START_TEST(the_bits_are_the_same_on_every_machine) {
    osn_skeleton *skeleton = character_skeleton(&(osn_options){.cpu = (osn_cpu)_i});
    uint64_t play = 0, matrices = 0;
    for (int seed = 0; seed < 8; seed++) {
        character who;
        character_create(&who, skeleton);
        for (int frame = 0; frame < FRAMES; frame++) {
            outcome got = play_step(&who, give_inputs(&who, seed, frame));
            play = hash_words(play ^ got.events, &got.motion, sizeof got.motion);
            matrices = hash_words(matrices, got.matrices, sizeof got.matrices);
        }
        /* A modifier's own bytes are saved in the machine's order. */
        who.sway = 0;
        snapshot last = character_save(&who);
        for (size_t i = 0; i < last.size; i++)
            play = hash_words(play, &(uint32_t){last.bytes[i]}, sizeof(uint32_t));
        character_destroy(&who);
    }
    osn_skeleton_release(skeleton);
    ck_assert_msg(play == PINNED_PLAY &&
                      (_i != OSN_CPU_SCALAR || matrices == PINNED_SCALAR_MATRICES),
                  "play gives %#llx, and the matrices %#llx", (unsigned long long)play,
                  (unsigned long long)matrices);
}
END_TEST

void add_rollback_tests(TCase *tests) {
    tcase_add_loop_test(tests, steady_frames_give_the_bits_of_any_other, 0, 8);
    tcase_add_loop_test(tests, a_rollback_replays_the_same_bits, 0, 24);
    tcase_add_loop_test(tests, looking_ahead_foretells_and_changes_nothing, 0, 8);
    tcase_add_loop_test(tests, the_bits_are_the_same_on_every_machine, OSN_CPU_SCALAR,
                        OSN_CPU_AVX512 + 1);
}
