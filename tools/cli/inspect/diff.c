#include "cli/commands.h"
#include "common/files.h"

#include <float.h>

static struct {
    osn_diff_options options;
    bool json;
} settings;

static cli_json json;

static const char *set_tolerance(const cli_option *option, const char *text) {
    float *tolerance = option->target;
    if (!osn_float_from_text(text, tolerance) || *tolerance < 0)
        return "needs a number from 0 up";
    /* To the library, 0 means the default. */
    *tolerance = *tolerance > 0 ? *tolerance : FLT_MIN;
    return NULL;
}

static void report(void *user, const osn_difference *difference) {
    static const char *const kinds[] = {"model",    "bone",     "animation",
                                        "playback", "geometry", "pose"};
    (void)user;
    if (!settings.json) {
        cli_line("%s", difference->message);
        return;
    }
    cli_json_object(&json, NULL);
    cli_json_text(&json, "kind", kinds[difference->kind]);
    cli_json_text(&json, "name", difference->name);
    cli_json_float(&json, "amount", difference->amount);
    cli_json_text(&json, "message", difference->message);
    cli_json_end(&json);
}

/* A converted copy often lies apart from what it names, so what is missing is only a warning. */
static osn_skeleton *seek(cli_input *input, const char *name, bool *ok) {
    osn_error error;
    osn_skeleton *skeleton = osn_manager_load_skeleton(input->manager, name, &error);
    if (!skeleton && error.code == OSN_ERROR_NOT_FOUND)
        cli_warning("%s: %s; it is not compared", input->path, error.message);
    else if (!skeleton)
        *ok = cli_check(false, &error);
    return skeleton;
}

static bool follow_links(cli_input *input, bool *complete) {
    bool ok = (input->manager = cli_create_manager(input->path)) != NULL;
    if (ok && !input->skeleton && osn_mesh_skeleton_name(input->mesh))
        input->skeleton = seek(input, osn_mesh_skeleton_name(input->mesh), &ok);
    for (size_t i = 0; ok && !input->mesh && i < osn_skeleton_link_count(input->skeleton); i++) {
        osn_skeleton *target = seek(input, osn_skeleton_link(input->skeleton, i).name, &ok);
        osn_skeleton_resolve_link(input->skeleton, i, target);
        osn_skeleton_release(target);
        *complete &= target != NULL;
    }
    return ok && cli_add_links(input->manager, input->skeleton);
}

static void drop_links(osn_skeleton *skeleton) {
    for (size_t i = 0; skeleton && i < osn_skeleton_link_count(skeleton); i++)
        osn_skeleton_resolve_link(skeleton, i, NULL);
}

static bool open_both(cli_input *inputs, const char *const *paths) {
    bool complete = true;
    for (int i = 0; i < 2; i++)
        if (!cli_open(&inputs[i], paths[i], CLI_ALONE) || !follow_links(&inputs[i], &complete))
            return false;
    for (int i = 0; i < 2; i++) {
        if (!complete)
            drop_links(inputs[i].skeleton);
        if (!inputs[!i].mesh && !inputs[i].skeleton) {
            cli_error("%s has no skeleton to compare with %s", paths[i], paths[!i]);
            return false;
        }
        /* Other formats hold their skeleton, and have no name for it. */
        const char *name = inputs[!i].mesh ? osn_mesh_skeleton_name(inputs[!i].mesh) : NULL;
        if (name && inputs[i].mesh && inputs[i].skeleton && cli_needs_import(paths[i]))
            osn_mesh_set_skeleton(inputs[i].mesh, name, inputs[i].skeleton, NULL);
    }
    return true;
}

static bool compare(const cli_input *a, const cli_input *b, size_t *count) {
    osn_diff_options options = settings.options;
    options.report = report;
    options.progress = cli_progress;
    options.user = "comparing";
    json.out = stdout;
    if (settings.json) {
        cli_json_object(&json, NULL);
        cli_json_array(&json, "differences");
    }
    osn_error error;
    size_t in_meshes = 0, in_skeletons = 0;
    bool ok =
        (!a->mesh || !b->mesh || osn_mesh_diff(a->mesh, b->mesh, &options, &in_meshes, &error)) &&
        (!a->skeleton || !b->skeleton ||
         osn_skeleton_diff(a->skeleton, b->skeleton, &options, &in_skeletons, &error));
    *count = in_meshes + in_skeletons;
    if (settings.json) {
        cli_json_end(&json);
        cli_json_end(&json);
    } else if (ok && !*count) {
        cli_line("no differences");
    }
    return cli_check(ok, &error);
}

static int run(const cli_call *call) {
    cli_input inputs[2] = {{0}, {0}};
    size_t count = 0;
    bool ok = open_both(inputs, call->operands) && compare(&inputs[0], &inputs[1], &count);
    cli_close(&inputs[0]);
    cli_close(&inputs[1]);
    return ok && !count ? CLI_OK : CLI_FAILED;
}

static const cli_option options[] = {
    {"--tolerance", "X", set_tolerance, &settings.options.tolerance,
     "ignore movements up to X model units (size / 10,000)"},
    {"--skin-distance", "D", cli_set_positive, &settings.options.skin_distance,
     "measure points this far from each bone (size / 20)"},
    {"--json", NULL, cli_set_flag, &settings.json, "print JSON"},
    {0},
};

const cli_command cli_diff_command = {
    .name = "diff",
    .summary = "Compare bones, vertices, clips and played poses, across formats",
    .usage = "A B [--tolerance X]",
    .details =
        "The status is 1 if they differ. Two meshes are compared with their skeletons; against\n"
        "a skeleton, a mesh stands for its own.",
    .example = "ossein diff hero.skeleton hero.skeleton.xml --tolerance 0.001",
    .min_operands = 2,
    .max_operands = 2,
    .options = {options, cli_search_options, cli_read_options},
    .run = run,
};
