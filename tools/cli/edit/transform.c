#include "cli/commands.h"
#include "cli/edit/each_file.h"
#include "common/files/index.h"
#include "common/files/links.h"

#include <stdlib.h>

enum { UP_KEPT = -1, UP_Y, UP_Z };

static struct {
    float scale;
    int up;
    bool mesh_only;
} settings = {.up = UP_KEPT};

static bool transform(const cli_input *input, bool many) {
    const float quarter = 1.57079632679f;
    float angle = settings.up == UP_Z ? quarter : settings.up == UP_Y ? -quarter : 0;
    osn_quat rotation = osn_quat_from_axis_angle(osn_vec3_make(1, 0, 0), angle);
    float scale = settings.scale > 0 ? settings.scale : 1;
    osn_error error;
    /* A skeleton's one warning is that its links need the same change, which a batch gives them. */
    cli_route_messages(NULL, many && !input->mesh);
    bool ok = input->mesh ? osn_mesh_transform(input->mesh, scale, rotation, &error)
                          : osn_skeleton_transform(input->skeleton, scale, rotation, &error);
    cli_route_messages(NULL, false);
    if (!cli_check(ok, &error))
        return false;
    cli_expect_transformed_skeletons();
    if (!input->mesh && !many)
        cli_warn_of_other_meshes(input->skeleton, cli_output);
    if (!input->mesh || !input->skeleton || settings.mesh_only)
        return cli_save_input(input);
    return many ? cli_save_model(input->mesh, input->skeleton, cli_output)
                : cli_save_mesh_and_skeleton(input, true);
}

/* Among many, each file is changed alone and links keep their names, so a shared skeleton is
 * changed once. The batch holds all that they link to, or has warned of it. */
static cli_outcome transform_file(const char *path, bool many) {
    bool mesh = osn_file_kind_at(path) == OSN_FILE_MESH;
    if (many && settings.mesh_only && cli_kind_of(path) == OSN_FILE_SKELETON)
        return CLI_FILE_LEFT;
    bool whole = mesh && !many && !settings.mesh_only &&
                 osn_file_kind_for_name(cli_output) != OSN_FILE_SKELETON;
    cli_input input;
    bool ok = whole ? cli_open(&input, path, CLI_WITH_LINKS) : cli_open_for_output(&input, path);
    ok = ok && transform(&input, many);
    cli_close(&input);
    return ok ? CLI_FILE_WRITTEN : CLI_FILE_FAILED;
}

static void warn_in_folder(const char *folder, const cli_index *skeletons) {
    cli_list names = {0};
    cli_list_folder(folder, &names);
    osn_manager *manager = cli_create_silent_manager();
    for (size_t i = 0; i < names.count; i++) {
        char *mesh = cli_join_path(folder, names.items[i]);
        bool other = osn_file_kind_for_name(mesh) == OSN_FILE_MESH && !cli_will_replace(mesh);
        char *skeleton = other ? cli_find_skeleton_of(manager, mesh) : NULL;
        char *real = skeleton ? cli_real_path(skeleton) : NULL;
        if (cli_index_find(skeletons, real, NULL))
            cli_warning("%s uses %s too, and no longer fits it", mesh, skeleton);
        free(real);
        free(skeleton);
        free(mesh);
    }
    osn_manager_destroy(manager);
    cli_free_files(&names);
}

/* The meshes beside a skeleton that came with a folder are all in the batch. Any other skeleton's
 * folder is searched, once however many it holds. */
static bool warn_of_other_meshes(const cli_batch *batch, const char *output, bool in_place) {
    cli_index skeletons = {0}, seen = {0};
    cli_list folders = {0};
    for (size_t i = 0; in_place && !settings.mesh_only && i < batch->count; i++) {
        char *target = cli_join_path(output, batch->files[i].name);
        char *real = !batch->files[i].in_folder && cli_kind_of(target) == OSN_FILE_SKELETON
                         ? cli_real_path(target)
                         : NULL;
        char *folder = cli_folder_of(target);
        if (real)
            cli_index_add(&skeletons, real, 0);
        if (real && !cli_index_find(&seen, folder, NULL)) {
            cli_index_add(&seen, folder, 0);
            cli_list_add(&folders, cli_format("%s", folder));
        }
        free(folder);
        free(real);
        free(target);
    }
    for (size_t i = 0; i < folders.count; i++)
        warn_in_folder(folders.items[i], &skeletons);
    cli_free_files(&folders);
    cli_index_free(&seen);
    cli_index_free(&skeletons);
    return true;
}

static int run(const cli_call *call) {
    if (!cli_has_output(call))
        return CLI_USAGE;
    if (settings.scale == 0 && settings.up == UP_KEPT)
        return cli_usage_error(call->command, "give --scale, --up or both");
    return cli_edit_each_file(
        call, &(cli_file_edit){.label = "transforming",
                               .follow = settings.mesh_only ? CLI_FOLLOW_NONE : CLI_FOLLOW_ALL,
                               .imports_meshes = true,
                               .edit = transform_file,
                               .finish = warn_of_other_meshes});
}

static const cli_option options[] = {
    {"--scale", "S", cli_set_positive, &settings.scale, "multiply every length by S"},
    {"--up", "y|z", cli_set_choice, &settings.up, "the new up axis; IN is taken to have the other"},
    {"--mesh-only", NULL, cli_set_flag, &settings.mesh_only,
     "leave a mesh's skeleton and link alone"},
    {0},
};

const cli_command cli_transform_command = {
    .name = "transform",
    .summary = "Resize a model or change its up axis",
    .usage = "IN... -o OUT [--scale S] [--up y|z]",
    .details = "A mesh takes its poses, morphs, skeleton and animations along: for x.mesh as OUT,\n"
               "x.skeleton is written beside it. For a folder or several files, OUT is a\n"
               "folder, and each skeleton that they link to is changed once.",
    .example = "ossein transform hero.mesh -o metres/hero.mesh --scale 0.01 --up y",
    .min_operands = 1,
    .max_operands = CLI_ANY_NUMBER,
    .options = {cli_output_option, options, cli_search_options, cli_read_options,
                cli_write_options},
    .run = run,
};
