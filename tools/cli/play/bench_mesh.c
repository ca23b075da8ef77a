#include "cli/play/bench.h"
#include "cli/play/deform.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct crowd {
    osn_entity **entities;
    cli_vertex *vertices;
    size_t vertex_count; /* in each entity */
    float step;
    atomic_bool failed;
    osn_error error; /* the first */
} crowd;

static void play_range(void *context, size_t first, size_t end) {
    crowd *all = context;
    for (size_t i = first; i < end; i++) {
        osn_error error;
        osn_instance_advance(osn_entity_instance(all->entities[i]), all->step);
        if (!cli_deform(all->entities[i], all->vertices + i * all->vertex_count, &error) &&
            !atomic_exchange(&all->failed, true))
            all->error = error;
    }
}

static double play_frame(const cli_bench *bench, crowd *all) {
    double start = cli_seconds();
    if (bench->pool)
        osn_pool_parallel_for(bench->pool, bench->instances, play_range, all);
    else
        play_range(all, 0, bench->instances);
    return cli_seconds() - start;
}

static bool time_frames(const cli_bench *bench, crowd *all) {
    /* An untimed frame that does not advance, so that the system has mapped the buffers. */
    play_frame(bench, all);
    all->step = CLI_BENCH_STEP;
    double seconds = 0;
    for (unsigned frame = 0; frame < bench->frames; frame++) {
        seconds += play_frame(bench, all);
        cli_progress("timing", frame + 1, bench->frames);
    }
    if (!cli_check(!atomic_load(&all->failed), &all->error))
        return false;
    cli_json json = {.out = stdout};
    cli_bench_report(bench, &json, "vertex", all->vertex_count, seconds);
    if (bench->json) {
        size_t last = bench->instances * all->vertex_count - 1;
        cli_json_vec3(&json, "last_position", all->vertices[last].position);
        cli_json_end(&json);
    }
    return true;
}

static bool fill_crowd(crowd *all, size_t count, const cli_input *input) {
    for (size_t i = 0; i < count; i++) {
        all->entities[i] = cli_deform_create(input);
        if (!all->entities[i] ||
            !cli_bench_start(osn_entity_instance(all->entities[i]), i, input->path))
            return false;
    }
    all->vertex_count = cli_deform_count(all->entities[0]);
    if (all->vertex_count == 0) {
        cli_error("%s has no vertices to time", input->path);
        return false;
    }
    all->vertices = cli_allocate(count, all->vertex_count * sizeof *all->vertices);
    return true;
}

bool cli_bench_mesh(const cli_bench *bench, const cli_input *input) {
    crowd all = {.entities = cli_allocate(bench->instances, sizeof *all.entities)};
    bool ok = fill_crowd(&all, bench->instances, input) && time_frames(bench, &all);
    for (size_t i = 0; i < bench->instances && all.entities[i]; i++) {
        cli_graph_stop(osn_entity_instance(all.entities[i]));
        osn_entity_destroy(all.entities[i]);
    }
    free(all.entities);
    free(all.vertices);
    return ok;
}
