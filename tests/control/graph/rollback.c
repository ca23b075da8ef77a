/* Random graphs on random rigs, exact and packed, with random input: rolling back gives the same
 * bits, looking ahead changes nothing, and no frame allocates. */
#include "control/graph/fixtures.h"

#include <stdarg.h>

enum { SEEDS = 40, CLIPS = 5, NODES = 12, FRAMES = 120, MOST_BONES = 70, SNAPSHOT = 16384 };

typedef struct writer {
    test_random *random;
    char text[8192];
    size_t size;
} writer;

static void __attribute__((format(printf, 2, 3))) put(writer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    out->size +=
        (size_t)vsnprintf(out->text + out->size, sizeof out->text - out->size, format, arguments);
    va_end(arguments);
    ck_assert_uint_lt(out->size, sizeof out->text);
}

#define PUT_ONE_OF(out, ...)                                                             \
    do {                                                                                 \
        static const char *const words[] = {__VA_ARGS__};                                \
        put(out, " %s", words[test_below((out)->random, sizeof words / sizeof *words)]); \
    } while (0)

static void put_fade(writer *out) {
    PUT_ONE_OF(out, "", "fade 0.3", "fade 0.1 curve smooth", "fade 0.25 curve inertial",
               "fade 0.4 curve ease-out interrupt earlier", "fade 0.2 interrupt none resume");
}

static void put_machine(writer *out, unsigned index) {
    unsigned first = test_below(out->random, index - 2), states[] = {first, first + 1, index - 1};
    put(out, "machine n%u\nstate n%u\nstate n%u\nstate n%u", index, states[0], states[1],
        states[2]);
    for (unsigned i = 0; i < 5; i++) {
        if (i < 4)
            put(out, "\ntransition n%u", states[i % 3]);
        else
            put(out, "\ntransition any");
        put(out, " -> n%u", states[i < 3 ? (i + 1) % 3 : test_below(out->random, 3)]);
        if (test_below(out->random, 6) == 0) {
            put(out, " exit 1 ahead fade 0.2");
            continue;
        }
        put_fade(out);
        PUT_ONE_OF(out, "when t", "when late and f", "when u > 0.3", "when not f and v < 0 or t",
                   "exit 0.6", "exit 1 when f");
    }
}

/* Its last input is the node before, so that every node is used. */
static void put_node(writer *out, unsigned index) {
    unsigned kind = test_below(out->random, 8), other = test_below(out->random, index);
    static const char *const layers[] = {"layer", "additive", "one-shot", "aim"};
    if (kind >= 6) {
        put_machine(out, index);
    } else if (kind >= 4) {
        put(out, "blend n%u x u y v\npoint n%u -1 0\npoint n1 1 %u\npoint n%u 0 0\npoint n2 0.5 0",
            index, other, kind - 4, index - 1);
    } else {
        put(out, "%s n%u base n%u", layers[kind], index, index - 1);
        PUT_ONE_OF(out, "", "mask m");
        PUT_ONE_OF(out, "", "weight v", "weight 0.5*f");
        if (kind == 3)
            put(out, " x v\npoint n0 0\npoint n%u 1", other);
        else
            put(out, " input n%u", other);
        if (kind == 1)
            PUT_ONE_OF(out, "", "reference n1");
        if (kind == 2)
            PUT_ONE_OF(out, "trigger t", "trigger t cancel f fade-in 0.1 fade-out 0.2",
                       "trigger late fade-in 0.2 fade-out 0.2 curve inertial");
    }
}

static osn_graph *random_graph(test_random *random, const osn_skeleton *skeleton) {
    writer out = {.random = random};
    int root = 0;
    while (osn_skeleton_bone_parent(skeleton, root) != OSN_NO_BONE)
        root = osn_skeleton_bone_parent(skeleton, root);
    put(&out,
        "number u range -1 1 smooth 0.1\nnumber v\nflag f\ntrigger t\ntrigger late hold 0.3\n"
        "mask m %s 0.75\nevent c0 0 start\nevent c1 0.1 step\n",
        osn_skeleton_bone_name(skeleton, 1));
    if (test_below(random, 3))
        put(&out, "root-motion %s travel xz turn y\n", osn_skeleton_bone_name(skeleton, root));
    for (unsigned i = 0; i < CLIPS; i++) {
        put(&out, "clip n%u play c%u", i, i);
        PUT_ONE_OF(&out, "", "", "once", "once speed -2", "at 0.1", "speed 2*u", "sync 1 mark 0.1",
                   "sync 1", "unsynced");
        put(&out, "\n");
    }
    for (unsigned i = CLIPS; i < NODES; i++) {
        put_node(&out, i);
        put(&out, "\n");
    }
    put(&out, "output n%d", NODES - 1);
    return read_graph(out.text);
}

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

static osn_animset *random_animset(test_random *random, int seed, osn_skeleton **skeleton) {
    osn_options options = test_allocator_options(&allocator);
    const test_rig rig = {.bones = seed % 5 ? 4 + seed % 20 : MOST_BONES,
                          .clips = CLIPS,
                          .key_scale = (test_scale)(seed % 3),
                          .close_keys = true,
                          .even_parents = true,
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

START_TEST(rolling_back_and_looking_ahead_give_the_same_bits) {
    static character twin;
    test_random random = {(uint64_t)_i + 1};
    osn_skeleton *skeleton;
    osn_animset *animset = random_animset(&random, _i, &skeleton);
    ASSERT_OK(animset);
    ASSERT_OK(graph = random_graph(&random, skeleton));
    start_character(&lead, osn_instance_create_from(animset, NULL, &error));
    start_character(&twin, osn_instance_create_from(animset, NULL, &error));
    size_t calls = allocator.calls;
    record(_i);
    look_ahead_throughout(&twin, _i, osn_animset_rig(animset));
    for (int i = 0; i < 16; i++)
        replay(i % 2 ? &lead : &twin, _i, (int)test_below(&random, FRAMES));
    ck_assert_uint_eq(allocator.calls, calls);
    end_character(&lead);
    end_character(&twin);
    osn_animset_release(animset);
    osn_bytes_release(&packed);
    osn_skeleton_release(skeleton);
}

void add_graph_rollback_tests(TCase *tests) {
    tcase_add_loop_test(tests, rolling_back_and_looking_ahead_give_the_same_bits, 0, SEEDS);
}
