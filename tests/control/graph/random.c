/* Writes seeded graphs that have every kind of node. */
#include "control/graph/fixtures.h"

#include <stdarg.h>

enum { NODES = 12 };

typedef struct writer {
    test_random *random;
    char text[8192];
    size_t size;
    bool cuts;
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
    if (!out->cuts || test_below(out->random, 6))
        PUT_ONE_OF(out, "fade 0.3", "fade 0.1 curve smooth", "fade 0.25 curve inertial",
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
        if (kind == 2 && out->cuts && test_below(out->random, 3) == 0)
            put(out, " trigger t");
        else if (kind == 2)
            PUT_ONE_OF(out, "trigger t cancel f fade-in 0.1 fade-out 0.2",
                       "trigger late fade-in 0.2 fade-out 0.2 curve inertial");
    }
}

osn_graph *random_graph(test_random *random, const osn_skeleton *skeleton, bool cuts) {
    writer out = {.random = random, .cuts = cuts};
    int root = 0;
    while (osn_skeleton_bone_parent(skeleton, root) != OSN_NO_BONE)
        root = osn_skeleton_bone_parent(skeleton, root);
    put(&out,
        "number u range -1 1 smooth 0.1\nnumber v\nflag f\ntrigger t\ntrigger late hold 0.3\n"
        "mask m %s 0.75\nevent c0 0 start\nevent c1 0.1 step\n",
        osn_skeleton_bone_name(skeleton, 1));
    if (test_below(random, 3))
        put(&out, "root-motion %s travel xz turn y\n", osn_skeleton_bone_name(skeleton, root));
    for (unsigned i = 0; i < RANDOM_CLIPS; i++) {
        put(&out, "clip n%u play c%u", i, i);
        PUT_ONE_OF(&out, "", "", "once", "once speed -2", "at 0.1", "speed 2*u", "sync 1 mark 0.1",
                   "sync 1", "unsynced");
        put(&out, "\n");
    }
    for (unsigned i = RANDOM_CLIPS; i < NODES; i++) {
        put_node(&out, i);
        put(&out, "\n");
    }
    put(&out, "output n%d", NODES - 1);
    return read_graph(out.text);
}
