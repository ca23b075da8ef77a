#include "cli/commands.h"
#include "cli/edit/each_file.h"

#include <math.h>
#include <stdlib.h>

static struct {
    float tolerance;
    osn_reduce_options options;
    bool json;
} settings = {.tolerance = NAN};

typedef struct outcome {
    char *path, *target;
    osn_reduce_report report;
    long long bytes_before;
    char *animation, *bone; /* NULL if nothing moved */
} outcome;

/* Reports wait for the end, when the files are in place and have their sizes. */
static struct {
    outcome *items;
    size_t count;
    bool written;
} outcomes;

static void add_json(cli_json *json, const outcome *o, bool many) {
    cli_json_object(json, NULL);
    if (many)
        cli_json_text(json, "file", o->path);
    cli_json_integer(json, "keys_before", (long long)o->report.keys_before);
    cli_json_integer(json, "keys_after", (long long)o->report.keys_after);
    cli_json_integer(json, "bytes_before", o->bytes_before);
    cli_json_integer(json, "bytes_after", cli_file_size(o->target));
    cli_json_float(json, "skin_distance", o->report.skin_distance);
    cli_json_float(json, "worst_error", o->report.worst_error);
    cli_json_text(json, "worst_animation", o->animation);
    cli_json_text(json, "worst_bone", o->bone);
    cli_json_end(json);
}

static void print_change(const char *what, long long before, long long after) {
    cli_line("%-12s %lld -> %lld (%.1f%%)", what, before, after,
             before ? 100 * (double)after / (double)before : 100);
}

static void print_text(const outcome *o) {
    print_change("keys", (long long)o->report.keys_before, (long long)o->report.keys_after);
    print_change("bytes", o->bytes_before, cli_file_size(o->target));
    if (o->bone)
        cli_line("worst error  %.3g, within %.3g of bone %s in %s", o->report.worst_error,
                 o->report.skin_distance, o->bone, o->animation);
    else
        cli_line("worst error  0");
}

static void print_outcomes(bool many) {
    cli_json json = {.out = stdout};
    if (settings.json && many) {
        cli_json_object(&json, NULL);
        cli_json_array(&json, "files");
    }
    for (size_t i = 0; i < outcomes.count; i++) {
        if (settings.json) {
            add_json(&json, &outcomes.items[i], many);
            continue;
        }
        if (i > 0)
            putchar('\n');
        if (many)
            cli_line("%s", outcomes.items[i].path);
        print_text(&outcomes.items[i]);
    }
    while (json.depth > 0)
        cli_json_end(&json);
}

static bool reduce(const cli_input *input, bool many) {
    osn_reduce_options options = settings.options;
    options.progress = many ? NULL : cli_progress;
    options.progress_user = "reducing";
    osn_error error;
    outcome o = {.bytes_before = cli_file_size(input->path)};
    if (!cli_check(
            osn_skeleton_reduce(input->skeleton, settings.tolerance, &options, &o.report, &error),
            &error) ||
        !cli_save_skeleton(input->skeleton, cli_output, true) || (!many && !cli_commit()))
        return false;
    o.path = cli_format("%s", input->path);
    o.target = cli_format("%s", cli_output);
    const char *bone = osn_skeleton_bone_name(input->skeleton, o.report.worst_bone);
    if (bone) {
        o.bone = cli_format("%s", bone);
        o.animation = cli_format("%s", osn_animation_name(o.report.worst_animation));
    }
    outcomes.items = cli_grow(outcomes.items, outcomes.count, sizeof *outcomes.items);
    outcomes.items[outcomes.count++] = o;
    return true;
}

static cli_outcome reduce_file(const char *path, bool many) {
    if (many && osn_file_kind_at(path) == OSN_FILE_MESH)
        return CLI_FILE_LEFT;
    cli_input input;
    if (!cli_open_skeleton(&input, path, CLI_ALONE))
        return CLI_FILE_FAILED;
    const char *only = settings.options.only;
    cli_outcome result = many ? CLI_FILE_LEFT : CLI_FILE_FAILED;
    if (!only || osn_skeleton_find_animation(input.skeleton, only))
        result = reduce(&input, many) ? CLI_FILE_WRITTEN : CLI_FILE_FAILED;
    else if (!many)
        cli_no_such_animation(input.skeleton, only);
    cli_close(&input);
    return result;
}

static bool check_any_reduced(const cli_batch *batch, const char *folder, bool in_place) {
    (void)folder;
    outcomes.written = !in_place;
    if (outcomes.count > 0 || batch->count == 0)
        return true;
    if (settings.options.only)
        cli_error("no skeleton with an animation \"%s\" was reduced", settings.options.only);
    else
        cli_error("no skeleton was reduced");
    return false;
}

static int run(const cli_call *call) {
    if (!cli_has_output(call))
        return CLI_USAGE;
    if (!(settings.tolerance >= 0))
        return cli_usage_error(call->command, "--tolerance X is needed, from 0 up");
    int status = cli_edit_each_file(call, &(cli_file_edit){.label = "reducing",
                                                           .follow = CLI_FOLLOW_MESHES,
                                                           .quiet = true,
                                                           .edit = reduce_file,
                                                           .finish = check_any_reduced});
    if (status == CLI_OK || outcomes.written)
        print_outcomes(cli_edits_many(call));
    for (size_t i = 0; i < outcomes.count; i++) {
        free(outcomes.items[i].path);
        free(outcomes.items[i].target);
        free(outcomes.items[i].animation);
        free(outcomes.items[i].bone);
    }
    free(outcomes.items);
    return status;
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
    .usage = "IN... -o OUT --tolerance X",
    .details = "IN is a skeleton. Reports keys and bytes before and after, and the worst error.\n"
               "For a folder or several files, OUT is a folder, and a mesh brings its skeleton.",
    .example = "ossein reduce hero.skeleton -o small.skeleton --tolerance 0.001",
    .min_operands = 1,
    .max_operands = CLI_ANY_NUMBER,
    .options = {cli_output_option, options, cli_read_options, cli_write_options},
    .run = run,
};
