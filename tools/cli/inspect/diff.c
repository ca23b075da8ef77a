#include "cli/commands.h"
#include "common/files/files.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

static struct {
    osn_diff_options options;
    bool json;
} settings;

static cli_json json;

/* Among many files, the one whose differences are being reported. */
static const char *current_file;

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
        cli_line("%s%s%s", current_file ? current_file : "", current_file ? ": " : "",
                 difference->message);
        return;
    }
    cli_json_object(&json, NULL);
    if (current_file)
        cli_json_text(&json, "file", current_file);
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
    for (int i = 0; i < 2; i++) {
        cli_set_subject(paths[i]);
        /* Among many, a linked file is compared once, on its own. */
        if (!cli_open(&inputs[i], paths[i], CLI_ALONE) ||
            (!current_file && !follow_links(&inputs[i], &complete)))
            return false;
    }
    cli_set_subject(NULL);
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

static void report_misfit(char *message, size_t *count) {
    report(NULL, &(osn_difference){.kind = OSN_DIFFERENCE_MODEL, .name = "", .message = message});
    free(message);
    ++*count;
}

/* Says what the differences mean for the first's meshes, which know their bones by handle. */
static void check_fit(const cli_input *a, const cli_input *b, size_t *count) {
    int renumbered = 0;
    for (int bone = 0; bone < osn_skeleton_bone_count(a->skeleton); bone++) {
        int other = osn_skeleton_find_bone(b->skeleton, osn_skeleton_bone_name(a->skeleton, bone));
        renumbered += other != OSN_NO_BONE && other != bone;
    }
    osn_error error;
    const cli_input *skin = a->mesh ? a : b, *rig = a->mesh ? b : a;
    if (renumbered)
        report_misfit(cli_format("%d bone(s) have other handles, so a mesh made for one skeleton "
                                 "does not fit the other; convert --like keeps the handles",
                                 renumbered),
                      count);
    else if (skin->mesh && !osn_mesh_check_fit(skin->mesh, rig->skeleton, &error))
        report_misfit(cli_format("%s does not fit the skeleton of %s: %s", skin->path, rig->path,
                                 error.message),
                      count);
}

static bool compare(const cli_input *a, const cli_input *b, size_t *count) {
    osn_diff_options options = settings.options;
    options.report = report;
    options.progress = current_file ? NULL : cli_progress;
    options.user = "comparing";
    char *both = cli_format("%s and %s", a->path, b->path);
    cli_set_subject(both);
    free(both);
    osn_error error;
    size_t in_meshes = 0, in_skeletons = 0;
    bool ok =
        (!a->mesh || !b->mesh || osn_mesh_diff(a->mesh, b->mesh, &options, &in_meshes, &error)) &&
        (!a->skeleton || !b->skeleton ||
         osn_skeleton_diff(a->skeleton, b->skeleton, &options, &in_skeletons, &error));
    *count += in_meshes + in_skeletons;
    if (ok && in_skeletons)
        check_fit(a, b, count);
    return cli_check(ok, &error);
}

static void begin_json(void) {
    if (settings.json && !json.out) {
        json.out = stdout;
        cli_json_object(&json, NULL);
        cli_json_array(&json, "differences");
    }
}

static bool diff_pair(const char *const *paths, size_t *count) {
    cli_input inputs[2] = {{0}, {0}};
    bool ok = open_both(inputs, paths);
    if (ok)
        begin_json();
    ok = ok && compare(&inputs[0], &inputs[1], count);
    cli_close(&inputs[0]);
    cli_close(&inputs[1]);
    return ok;
}

/* The place in `names` of this name, or else of the same file in the other form or compressed. */
static size_t find_namesake(const cli_list *names, const char *name) {
    char *plain = cli_format("%.*s", (int)cli_without_gz(name), name);
    char *other = cli_other_name(name);
    char *spellings[] = {cli_format("%s", name), plain, cli_format("%s.gz", plain), other,
                         cli_format("%s.gz", other)};
    size_t found = names->count;
    for (size_t i = 0; i < CLI_COUNT(spellings); i++) {
        if (found == names->count)
            found = cli_find_file(names, spellings[i]);
        free(spellings[i]);
    }
    return found;
}

static void report_lone_file(const char *name, const char *path, size_t *count) {
    char *message = cli_format("only on one side, as %s", path);
    current_file = name;
    report(NULL, &(osn_difference){.name = name, .message = message});
    free(message);
    ++*count;
}

/* Compares each file with its namesake in the folder that is the last operand. */
static bool diff_many(const cli_call *call, size_t *count) {
    const char *folder = call->operands[call->count - 1];
    cli_batch batch = cli_list_batch(call->operands, call->count - 1, CLI_FOLLOW_MESHES);
    cli_list names = {0};
    bool ok = cli_list_tree(folder, &names, NULL) && batch.complete;
    bool *compared = cli_allocate(names.count, sizeof *compared);
    begin_json();
    for (size_t i = 0; i < batch.count; i++) {
        const cli_batch_file *file = &batch.files[i];
        cli_begin_file(&batch, i, "comparing");
        size_t at = find_namesake(&names, file->name);
        if (!cli_exists(file->path)) {
            ok = cli_error("there is no such file") == CLI_OK;
        } else if (at == names.count) {
            report_lone_file(file->name, file->path, count);
        } else {
            char *other = cli_join_path(folder, names.items[at]);
            current_file = file->name;
            ok &= diff_pair((const char *[]){file->path, other}, count);
            compared[at] = true;
            free(other);
        }
    }
    bool two_folders = call->count == 2 && cli_is_folder(call->operands[0]);
    for (size_t i = 0; two_folders && i < names.count; i++) {
        char *path = cli_join_path(folder, names.items[i]);
        if (!compared[i])
            report_lone_file(names.items[i], path, count);
        free(path);
    }
    current_file = NULL;
    free(compared);
    cli_free_files(&names);
    cli_free_batch(&batch);
    return ok;
}

static int run(const cli_call *call) {
    bool many = cli_is_folder(call->operands[call->count - 1]);
    if (!many && cli_is_batch(call->operands, call->count - 1))
        return cli_usage_error(call->command,
                               "for a folder or several files, the last name must be a folder");
    if (many && cli_has_links())
        return cli_usage_error(call->command, "--link is for one pair of files at a time");
    size_t count = 0;
    bool ok = many ? diff_many(call, &count) : diff_pair(call->operands, &count);
    while (json.depth > 0)
        cli_json_end(&json);
    if (ok && !count && !settings.json)
        cli_line("no differences");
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
    .usage = "A... B [--tolerance X]",
    .details =
        "The status is 1 if they differ. Two meshes are compared with their skeletons; against\n"
        "a skeleton, a mesh stands for its own. If B is a folder, A may be a folder or several\n"
        "files, and each is compared with its namesake in B.",
    .example = "ossein diff hero.skeleton hero.skeleton.xml --tolerance 0.001",
    .min_operands = 2,
    .max_operands = CLI_ANY_NUMBER,
    .options = {options, cli_search_options, cli_read_options},
    .run = run,
};
