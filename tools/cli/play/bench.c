#include "cli/play/bench.h"
#include "cli/play/deform.h"

#include <math.h>
#include <stdlib.h>

static cli_bench settings = {.instances = 1000, .frames = 100, .threads = 1};

bool cli_bench_start(osn_instance *instance, size_t index, const char *file) {
    if (!cli_play_instance(instance, file))
        return false;
    /* The golden ratio spreads any number of instances evenly over the clip. */
    double share = fmod((double)index * 0.618034, 1);
    if (cli_graph_of(instance))
        osn_instance_advance(instance, (float)share);
    osn_states *states = osn_instance_states(instance);
    for (osn_state *state = NULL; (state = osn_states_next_enabled(states, state));) {
        float length = osn_state_length(state);
        osn_state_set_time(state, (float)(share * (isfinite(length) ? length : 1)));
    }
    return true;
}

void cli_bench_report(const cli_bench *bench, cli_json *json, const char *unit, size_t items,
                      double seconds) {
    const char *kernel = osn_cpu_name(osn_cpu_select(OSN_CPU_BEST));
    double frame = seconds / bench->frames;
    double each = frame * 1e9 / ((double)bench->instances * (double)items);
    if (!bench->json) {
        cli_line("kernel     %s", kernel);
        cli_line("instances  %u", bench->instances);
        cli_line("frames     %u", bench->frames);
        cli_line("threads    %u", bench->threads);
        cli_line("a frame    %.4g ms", frame * 1e3);
        cli_line("a %-8s %.3g ns (%zu in each instance)", unit, each, items);
        return;
    }
    char *key = cli_format("ns_per_%s", unit);
    cli_json_object(json, NULL);
    cli_json_text(json, "kernel", kernel);
    cli_json_float(json, key, (float)each);
    cli_json_float(json, "ms_per_frame", (float)(frame * 1e3));
    cli_json_integer(json, "instances", bench->instances);
    cli_json_integer(json, "frames", bench->frames);
    cli_json_integer(json, "threads", bench->threads);
    free(key);
}

static bool start_pool(void) {
    if (settings.threads == 1)
        return true;
    osn_error error;
    settings.pool = osn_pool_create(settings.threads, NULL, &error);
    return cli_check(settings.pool != NULL, &error);
}

static int run(const cli_call *call) {
    cli_input input;
    if (!cli_open(&input, call->operands[0], CLI_WITH_LINKS))
        return CLI_FAILED;
    cli_deform_prepare(&input);
    bool ok = start_pool() && (input.mesh ? cli_bench_mesh : cli_bench_skeleton)(&settings, &input);
    if (ok && cli_play_count() == 0 && !cli_graph_path())
        cli_warning("no --anim was given, so this is the time for standing still");
    cli_graph_warn_of_late_values(0);
    osn_pool_destroy(settings.pool);
    cli_close(&input);
    return ok ? CLI_OK : CLI_FAILED;
}

static const cli_option options[] = {
    {"--instances", "N", cli_set_count, &settings.instances, "characters (1000)"},
    {"--frames", "F", cli_set_count, &settings.frames, "steps of 1/60 s to time (100)"},
    {"--threads", "T", cli_set_count, &settings.threads, "threads that share each frame (1)"},
    {"--json", NULL, cli_set_flag, &settings.json, "print JSON"},
    {0},
};

const cli_command cli_bench_command = {
    .name = "bench",
    .summary = "Time a crowd playing a skeleton or a mesh",
    .usage = "FILE PLAY [--json]",
    .details = "Instances start spread over each clip, whatever --time says. Each frame advances\n"
               "every instance and writes its result to a buffer of its own.",
    .example = "ossein bench walker.skeleton --anim walk --instances 5000",
    .min_operands = 1,
    .max_operands = 1,
    .options = {options, cli_play_options, cli_deform_options, cli_search_options,
                cli_read_options},
    .run = run,
};
