/* Times a crowd with the runtime alone, so that the same program runs natively and in WebAssembly.
 * usage: crowd FILE.osn CLIP [CLIP]. It prints the level, and the least nanoseconds for a bone. */
#include <ossein/runtime.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MEMBERS = 1000, FRAMES = 200, MOST_BYTES = 1 << 23 };

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static void require(bool ok, const char *message) {
    if (!ok) {
        fprintf(stderr, "%s\n", message);
        exit(EXIT_FAILURE);
    }
}

static osn_crowd_member make_member(osn_animset *animset, char **clips, int count, float time) {
    osn_error error;
    osn_instance *instance = osn_instance_create_from(animset, NULL, &error);
    require(instance, error.message);
    for (int i = 0; i < count; i++) {
        osn_state *state = osn_instance_find_state(instance, clips[i]);
        require(osn_state_set_enabled(state, true), "there is no such clip");
        osn_state_set_weight(state, 1.0f / (float)count);
        osn_state_set_time(state, time);
    }
    size_t bones = (size_t)osn_instance_bone_count(instance);
    osn_matrix *matrices = calloc(bones, sizeof *matrices);
    require(matrices, "out of memory");
    return (osn_crowd_member){instance, matrices, bones};
}

int main(int argc, char **argv) {
    static unsigned char bytes[MOST_BYTES];
    FILE *stream = argc >= 3 ? fopen(argv[1], "rb") : NULL;
    require(stream, "usage: crowd FILE.osn CLIP [CLIP]");
    osn_packed_file file = {.data = bytes, .size = fread(bytes, 1, sizeof bytes, stream)};
    fclose(stream);
    osn_error error;
    osn_animset *animset = osn_animset_open(&file, NULL, &error);
    require(animset, error.message);

    static osn_crowd_member members[MEMBERS];
    for (int i = 0; i < MEMBERS; i++)
        members[i] = make_member(animset, argv + 2, argc - 2, 0.0137f * (float)i);
    double least = 1e9;
    for (int frame = 0; frame < FRAMES; frame++) {
        double start = seconds_now();
        require(osn_crowd_evaluate(members, MEMBERS, &(osn_crowd_options){.seconds = 1.0f / 60}),
                "the crowd cannot be evaluated");
        double taken = seconds_now() - start;
        least = taken < least ? taken : least;
    }
    printf("%s %.2f\n", osn_cpu_name(osn_cpu_select(OSN_CPU_BEST)),
           1e9 * least / MEMBERS / (double)members[0].capacity);
    return EXIT_SUCCESS;
}
