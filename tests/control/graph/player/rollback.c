/* Random graphs on random rigs, exact and packed, with random input: rolling back gives the same
 * bits, looking ahead changes nothing, and no frame allocates. */
#include "control/graph/fixtures.h"

enum { SEEDS = 40, FRAMES = 120, MOST_BONES = 70, SNAPSHOT = 16384 };

typedef struct frame {
    osn_matrix matrices[MOST_BONES];
    osn_transform motion;
    char heard[256];
} frame;

/* Sets the parameters of a frame, and returns its step. */
static float give_input(character *who, int seed, int index) {
    static const char *const names[] = {"u", "v", "f", "t", "late"};
    test_random random = {(uint64_t)seed * 1000 + (uint64_t)index};
    for (int i = 0; i < 5; i++) {
        float value = i == 2 ? (float)test_below(&random, 2) : test_uniform(&random, -1.2f, 1.2f);
        if (test_below(&random, 9) == 0)
            osn_graph_player_set(who->player, osn_graph_id_of(names[i]), value);
    }
    static const float steps[] = {0, -0.05f, 0.7f, 0.1f, 1 / 30.0f, 1 / 60.0f, 1 / 60.0f, 0.004f};
    return steps[test_below(&random, 8)];
}

static void play_frame(character *who, float seconds, frame *result) {
    memset(result, 0, sizeof *result);
    snprintf(result->heard, sizeof result->heard, "%.255s", step_character(who, seconds));
    result->motion = osn_graph_player_motion(who->player);
    osn_instance_evaluate(who->instance, result->matrices, MOST_BONES);
}

static osn_bytes packed;

static osn_animset *random_animset(test_random *random, int seed, osn_cpu cpu,
                                   osn_skeleton **skeleton) {
    osn_options options = test_allocator_options(&allocator);
    options.cpu = cpu;
    const test_rig rig = {.bones = seed % 5 ? 4 + seed % 20 : MOST_BONES,
                          .clips = RANDOM_CLIPS,
                          .key_scale = (test_scale)(seed % 3),
                          .close_keys = true,
                          .uniform_parents = true,
                          .prefix = "c"};
    *skeleton = test_random_rig(random, &rig, &options);
    if (seed % 4 != 3)
        return osn_animset_retain(osn_skeleton_animset(*skeleton, &error));
    ASSERT_OK(osn_skeleton_pack(*skeleton, 5, NULL, &packed, &error));
    return osn_animset_open(&(osn_packed_file){.data = packed.data, .size = packed.size}, &options,
                            &error);
}

static void expect_frame(const frame *got, const frame *want, int seed, int index,
                         const char *what) {
    if (!test_same_bytes(got, want, sizeof *got))
        ck_abort_msg("seed %d, frame %d: %s differs by %g; heard \"%s\" and \"%s\"", seed, index,
                     what, test_palette_gap(got->matrices, want->matrices, MOST_BONES), got->heard,
                     want->heard);
}

static frame frames[FRAMES];
static struct {
    unsigned char bytes[SNAPSHOT];
    size_t size;
} snapshots[FRAMES];

static void record(int seed) {
    for (int i = 0; i < FRAMES; i++) {
        snapshots[i].size = osn_instance_save(lead.instance, snapshots[i].bytes, SNAPSHOT);
        play_frame(&lead, give_input(&lead, seed, i), &frames[i]);
        if (!isfinite(frames[i].matrices[1].m[0][0] + frames[i].motion.position.x))
            ck_abort_msg("seed %d, frame %d is not finite", seed, i);
    }
}

static void replay(character *who, int seed, int from) {
    unsigned char bytes[SNAPSHOT];
    frame again;
    ASSERT_OK(
        osn_instance_restore(who->instance, snapshots[from].bytes, snapshots[from].size, &error));
    if (from > 0) {
        again = frames[from - 1];
        osn_instance_evaluate(who->instance, again.matrices, MOST_BONES);
        expect_frame(&again, &frames[from - 1], seed, from, "the restored pose");
    }
    for (int i = from; i < FRAMES && i < from + 15; i++) {
        size_t size = osn_instance_save(who->instance, bytes, sizeof bytes);
        if (size != snapshots[i].size || memcmp(bytes, snapshots[i].bytes, size) != 0)
            ck_abort_msg("seed %d, frame %d: the snapshot differs after a replay from %d", seed, i,
                         from);
        play_frame(who, give_input(who, seed, i), &again);
        expect_frame(&again, &frames[i], seed, i, "the replay");
    }
}

static void look_ahead_throughout(character *who, int seed, const osn_rig *rig) {
    static unsigned char memory[SNAPSHOT];
    osn_pose_buffer *pose = osn_pose_buffer_init(memory, sizeof memory, rig);
    for (int i = 0; i < FRAMES; i++) {
        float seconds = give_input(who, seed, i);
        frame seen = frames[i];
        if (!osn_instance_look_ahead(who->instance, 0.9f, NULL, NULL, &error) ||
            !osn_instance_look_ahead(who->instance, seconds, pose, &seen.motion, &error))
            ck_abort_msg("%s", error.message);
        osn_pose_buffer_matrices(pose, false, seen.matrices, MOST_BONES);
        expect_frame(&seen, &frames[i], seed, i, "the look ahead");
        play_frame(who, seconds, &seen);
        expect_frame(&seen, &frames[i], seed, i, "the frame after a look ahead");
    }
}

static character twin;

/* Starts the lead and its twin on the seed's rig and graph. */
static void start_seed(int seed, osn_cpu cpu, bool cuts) {
    test_random random = {(uint64_t)seed + 1};
    osn_skeleton *skeleton;
    osn_animset *animset = random_animset(&random, seed, cpu, &skeleton);
    ASSERT_OK(animset);
    ASSERT_OK(graph = random_graph(&random, skeleton, cuts));
    start_character(&lead, osn_instance_create_from(animset, NULL, &error));
    start_character(&twin, osn_instance_create_from(animset, NULL, &error));
    osn_animset_release(animset);
    osn_skeleton_release(skeleton);
}

static void end_seed(void) {
    end_character(&lead);
    end_character(&twin);
    osn_graph_release(graph);
    graph = NULL;
    osn_bytes_release(&packed);
}

START_TEST(rolling_back_and_looking_ahead_give_the_same_bits) {
    test_random random = {(uint64_t)_i};
    start_seed(_i, OSN_CPU_BEST, true);
    size_t calls = allocator.calls;
    record(_i);
    look_ahead_throughout(&twin, _i, osn_instance_rig(twin.instance));
    for (int i = 0; i < 16; i++)
        replay(i % 2 ? &lead : &twin, _i, (int)test_below(&random, FRAMES));
    ck_assert_uint_eq(allocator.calls, calls);
    end_seed();
}

START_TEST(events_and_root_motion_are_the_same_at_every_level) {
    start_seed(_i, OSN_CPU_SCALAR, true);
    record(_i);
    end_seed();
    start_seed(_i, OSN_CPU_BEST, true);
    for (int i = 0; i < FRAMES; i++) {
        frame got;
        play_frame(&lead, give_input(&lead, _i, i), &got);
        memcpy(got.matrices, frames[i].matrices, sizeof got.matrices);
        expect_frame(&got, &frames[i], _i, i, "the best level");
    }
    end_seed();
}

/* Whatever a trigger sets off, and whatever that cuts into, the pose at that moment stays. */
START_TEST(no_transition_with_a_fade_makes_the_pose_jump) {
    start_seed(_i, OSN_CPU_BEST, false);
    for (int i = 0; i < FRAMES; i++) {
        frame before, after;
        play_frame(&lead, give_input(&lead, _i, i), &before);
        set(i % 2 ? "t" : "late", (float)(i % 3 == 0));
        play_frame(&lead, 0, &after);
        float gap = test_palette_gap(after.matrices, before.matrices, MOST_BONES);
        if (!(gap < 1e-3f))
            ck_abort_msg("seed %d, frame %d: the pose jumps by %g", _i, i, gap);
    }
    end_seed();
}

START_TEST(a_detail_level_changes_no_bone_that_it_keeps) {
    start_seed(_i, OSN_CPU_BEST, true);
    record(_i);
    const osn_rig *rig = osn_instance_rig(twin.instance);
    osn_mask *kept = osn_mask_create(rig, 0, &error);
    ASSERT_OK(osn_mask_set(kept, osn_instance_bone_name(twin.instance, 2), false, 1, &error));
    osn_detail *detail = osn_detail_create(rig, &(osn_detail_options){.bones = kept}, &error);
    ASSERT_OK(detail && osn_instance_set_detail(twin.instance, detail, 0, &error));
    for (int i = 0; i < FRAMES; i++) {
        frame got;
        play_frame(&twin, give_input(&twin, _i, i), &got);
        if (!(test_palette_gap(&got.matrices[2], &frames[i].matrices[2], 1) < 1e-3f))
            ck_abort_msg("seed %d, frame %d: the kept bone differs", _i, i);
    }
    osn_detail_release(detail);
    osn_mask_release(kept);
    end_seed();
}

void add_graph_rollback_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_detail_level_changes_no_bone_that_it_keeps, 0, SEEDS / 4);
    tcase_add_loop_test(tests, rolling_back_and_looking_ahead_give_the_same_bits, 0, SEEDS);
    tcase_add_loop_test(tests, events_and_root_motion_are_the_same_at_every_level, 0, SEEDS / 4);
    tcase_add_loop_test(tests, no_transition_with_a_fade_makes_the_pose_jump, 0, SEEDS);
}
