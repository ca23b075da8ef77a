#include "cli/play/bench.h"

#include <stdlib.h>

static bool fill_crowd(osn_crowd_member *members, size_t count, const cli_input *input) {
    for (size_t i = 0; i < count; i++) {
        osn_error error;
        members[i].instance = osn_instance_create(input->skeleton, &error);
        if (!cli_check(members[i].instance != NULL, &error) ||
            !cli_bench_start(members[i].instance, i, input->path))
            return false;
    }
    return true;
}

static double time_frames(const cli_bench *bench, const osn_crowd_member *members) {
    osn_crowd_options options = {.parallel_for = bench->pool ? osn_pool_parallel_for : NULL,
                                 .parallel_for_user = bench->pool};
    /* An untimed frame that does not advance, so that the system has mapped the buffers. */
    osn_crowd_evaluate(members, bench->instances, &options);
    options.seconds = CLI_BENCH_STEP;
    double seconds = 0;
    for (unsigned frame = 0; frame < bench->frames; frame++) {
        double start = cli_seconds();
        osn_crowd_evaluate(members, bench->instances, &options);
        seconds += cli_seconds() - start;
        cli_progress("timing", frame + 1, bench->frames);
    }
    return seconds;
}

static void report(const cli_bench *bench, const osn_crowd_member *last, double seconds) {
    cli_json json = {.out = stdout};
    cli_bench_report(bench, &json, "bone", last->capacity, seconds);
    if (!bench->json)
        return;
    cli_json_integer(&json, "bytes_per_instance", (long long)osn_instance_memory(last->instance));
    cli_json_array(&json, "last");
    for (size_t bone = 0; bone < last->capacity; bone++)
        cli_json_matrix(&json, NULL, &last->matrices[bone]);
    cli_json_end(&json);
    cli_json_end(&json);
}

bool cli_bench_skeleton(const cli_bench *bench, const cli_input *input) {
    size_t bones = (size_t)osn_skeleton_bone_count(input->skeleton), count = bench->instances;
    if (bones == 0) {
        cli_error("%s has no bones to time", input->path);
        return false;
    }
    osn_matrix *matrices = cli_allocate(count, bones * sizeof *matrices);
    osn_crowd_member *members = cli_allocate(count, sizeof *members);
    for (size_t i = 0; i < count; i++)
        members[i] = (osn_crowd_member){.matrices = matrices + i * bones, .capacity = bones};
    bool ok = fill_crowd(members, count, input);
    if (ok)
        report(bench, &members[count - 1], time_frames(bench, members));
    for (size_t i = 0; i < count; i++) {
        cli_graph_stop(members[i].instance);
        osn_instance_destroy(members[i].instance);
    }
    free(members);
    free(matrices);
    return ok;
}
