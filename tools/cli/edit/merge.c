#include "cli/commands.h"
#include "cli/edit/editing.h"
#include "common/files/files.h"

#include <stdlib.h>

static struct {
    int match, fix;
    bool add_bones;
} settings;

static bool open_mesh(cli_input *input, const char *path) {
    if (!cli_open(input, path, CLI_ALONE))
        return false;
    if (!input->mesh)
        cli_error("%s is a skeleton; merge it into the mesh's skeleton, not the mesh", path);
    return input->mesh != NULL;
}

static bool merge_one(cli_input *base, const cli_input *other, const osn_merge_options *options,
                      bool mesh) {
    osn_error error;
    if (mesh)
        return cli_check_transfer(osn_mesh_merge(base->mesh, other->mesh, options, &error), &error);
    osn_link link = osn_skeleton_link(other->skeleton, 0);
    if (link.name && !link.skeleton)
        cli_warning("%s: the animations of its link %s are not copied", other->path, link.name);
    return cli_check_transfer(osn_skeleton_merge(base->skeleton, other->skeleton, options, &error),
                              &error);
}

typedef struct merging {
    cli_input *inputs; /* BASE, and then the others */
    size_t count;
    const osn_merge_options *options;
    bool mesh;
} merging;

static bool merge_all(void *context) {
    const merging *job = context;
    const char *only = job->options->clips.only;
    for (size_t i = 1; i < job->count; i++)
        if ((!only || cli_has_animation(&job->inputs[i], only, job->mesh)) &&
            !merge_one(&job->inputs[0], &job->inputs[i], job->options, job->mesh))
            return false;
    return true;
}

static int run(const cli_call *call) {
    static const osn_bone_match matches[] = {OSN_MATCH_NAME, OSN_MATCH_HANDLE, OSN_MATCH_NONE};
    osn_merge_options options = {.match = matches[settings.match],
                                 .fix = (osn_binding_fix)settings.fix,
                                 .add_bones = settings.add_bones,
                                 .progress = cli_progress,
                                 .progress_user = "merging"};
    osn_bone_map *map;
    int status = cli_begin_transfer(call, &options.clips, &map);
    if (status != CLI_OK)
        return status;
    options.map = map;
    bool mesh = osn_file_kind_for_name(cli_output) != OSN_FILE_SKELETON &&
                osn_file_kind_at(call->operands[0]) == OSN_FILE_MESH;
    bool ok = !(mesh && map);
    if (!ok)
        cli_error("--map pairs bones, and this merges meshes");
    cli_input *inputs = cli_allocate(call->count, sizeof *inputs);
    for (size_t i = 0; ok && i < call->count; i++)
        ok = (mesh ? open_mesh : i ? cli_open_source : cli_open_rig)(&inputs[i], call->operands[i]);
    ok = ok && cli_check_map(map, inputs[0].skeleton, inputs + 1, call->count - 1) &&
         cli_for_each_choice(inputs + 1, call->count - 1, mesh, &options.clips, merge_all,
                             &(merging){inputs, call->count, &options, mesh}) &&
         (mesh ? cli_save_mesh(inputs[0].mesh, cli_output)
               : cli_save_skeleton(inputs[0].skeleton, cli_output, true));
    for (size_t i = 0; i < call->count; i++)
        cli_close(&inputs[i]);
    free(inputs);
    osn_bone_map_destroy(map);
    return ok ? CLI_OK : CLI_FAILED;
}

static const cli_option options[] = {
    {"--match", "name|handle|none", cli_set_choice, &settings.match,
     "how bones pair, where the map is silent"},
    {"--correct", "all|tracked|none", cli_set_choice, &settings.fix,
     "which bones take OTHER's bind pose in its clips"},
    {"--add-bones", NULL, cli_set_flag, &settings.add_bones, "add the bones that BASE lacks"},
    {0},
};

const cli_command cli_merge_command = {
    .name = "merge",
    .summary = "Copy animations in from rigs that are built alike",
    .usage = "BASE OTHER... -o OUT [--map FILE]",
    .details =
        "Keys are corrected for a different bind pose, as in Ogre, and for the bone axes\n"
        "and units that an editor gave the same rig. Between meshes it copies morph and pose\n"
        "animations. For rigs that differ more, use retarget.",
    .example = "ossein merge hero.skeleton walk.skeleton run.skeleton -o all.skeleton",
    .min_operands = 2,
    .max_operands = CLI_ANY_NUMBER,
    .options = {cli_transfer_options, options, cli_read_options, cli_write_options},
    .run = run,
};
