#include "cli/commands.h"
#include "cli/edit/editing.h"

#include <math.h>

static struct {
    float tolerance;
    osn_reduce_options options;
    bool json;
} settings = {.tolerance = NAN, .options = {.progress = cli_progress, .progress_user = "reducing"}};

typedef struct outcome {
    osn_reduce_report report;
    long long bytes_before, bytes_after;
    const char *animation, *bone;
} outcome;

static void print_json(const outcome *o) {
    cli_json json = {.out = stdout};
    cli_json_object(&json, NULL);
    cli_json_integer(&json, "keys_before", (long long)o->report.keys_before);
    cli_json_integer(&json, "keys_after", (long long)o->report.keys_after);
    cli_json_integer(&json, "bytes_before", o->bytes_before);
    cli_json_integer(&json, "bytes_after", o->bytes_after);
    cli_json_float(&json, "skin_distance", o->report.skin_distance);
    cli_json_float(&json, "worst_error", o->report.worst_error);
    cli_json_text(&json, "worst_animation", o->animation);
    cli_json_text(&json, "worst_bone", o->bone);
    cli_json_end(&json);
}

static void print_change(const char *what, long long before, long long after) {
    cli_line("%-12s %lld -> %lld (%.1f%%)", what, before, after,
             before ? 100 * (double)after / (double)before : 100);
}

static void print_text(const outcome *o) {
    print_change("keys", (long long)o->report.keys_before, (long long)o->report.keys_after);
    print_change("bytes", o->bytes_before, o->bytes_after);
    if (o->bone)
        cli_line("worst error  %.3g, within %.3g of bone %s in %s", o->report.worst_error,
                 o->report.skin_distance, o->bone, o->animation);
    else
        cli_line("worst error  0");
}

static bool reduce(const cli_input *input) {
    const char *only = settings.options.only;
    if (only && !osn_skeleton_find_animation(input->skeleton, only)) {
        cli_no_such_animation(input->skeleton, only);
        return false;
    }
    osn_error error;
    outcome o = {.bytes_before = cli_file_size(input->path)};
    if (!cli_check(osn_skeleton_reduce(input->skeleton, settings.tolerance, &settings.options,
                                       &o.report, &error),
                   &error) ||
        !cli_save_skeleton(input->skeleton, cli_output, true) || !cli_commit())
        return false;
    o.bytes_after = cli_file_size(cli_output);
    o.bone = osn_skeleton_bone_name(input->skeleton, o.report.worst_bone);
    o.animation = o.bone ? osn_animation_name(o.report.worst_animation) : NULL;
    (settings.json ? print_json : print_text)(&o);
    return true;
}

static int run(const cli_call *call) {
    if (!cli_has_output(call))
        return CLI_USAGE;
    if (!(settings.tolerance >= 0))
        return cli_usage_error(call->command, "--tolerance X is needed, from 0 up");
    cli_input input;
    bool ok = cli_open_skeleton(&input, call->operands[0], CLI_ALONE) && reduce(&input);
    cli_close(&input);
    return ok ? CLI_OK : CLI_FAILED;
}

static const cli_option options[] = {
    {"--tolerance", "X", cli_set_float, &settings.tolerance,
     "the most a bone may move, in model units"},
    {"--skin-distance", "D", cli_set_positive, &settings.options.skin_distance,
     "also hold points this far from each bone (size / 20)"},
    {"--only", "NAME", cli_set_text, &settings.options.only, "reduce this animation alone"},
    {"--json", NULL, cli_set_flag, &settings.json, "print the report as JSON"},
    {0},
};

const cli_command cli_reduce_command = {
    .name = "reduce",
    .summary = "Drop key frames under a bound on the error in model space",
    .usage = "IN -o OUT --tolerance X",
    .details = "IN is a skeleton. Reports keys and bytes before and after, and the worst error.",
    .example = "ossein reduce hero.skeleton -o small.skeleton --tolerance 0.001",
    .min_operands = 1,
    .max_operands = 1,
    .options = {cli_output_option, options, cli_read_options, cli_write_options},
    .run = run,
};
