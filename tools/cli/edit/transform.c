#include "cli/commands.h"
#include "cli/edit/editing.h"

enum { UP_KEPT = -1, UP_Y, UP_Z };

static struct {
    float scale;
    int up;
    bool mesh_only;
} settings = {.up = UP_KEPT};

static bool transform(const cli_input *input) {
    const float quarter = 1.57079632679f;
    float angle = settings.up == UP_Z ? quarter : settings.up == UP_Y ? -quarter : 0;
    osn_quat rotation = osn_quat_from_axis_angle(osn_vec3_make(1, 0, 0), angle);
    float scale = settings.scale > 0 ? settings.scale : 1;
    osn_error error;
    bool ok = input->mesh ? osn_mesh_transform(input->mesh, scale, rotation, &error)
                          : osn_skeleton_transform(input->skeleton, scale, rotation, &error);
    if (!cli_check(ok, &error))
        return false;
    cli_expect_transformed_skeletons();
    if (!input->mesh)
        cli_warn_of_other_meshes(input->skeleton, cli_output);
    return input->mesh && input->skeleton && !settings.mesh_only
               ? cli_save_mesh_and_skeleton(input, true)
               : cli_save_input(input);
}

static int run(const cli_call *call) {
    if (!cli_has_output(call))
        return CLI_USAGE;
    if (settings.scale == 0 && settings.up == UP_KEPT)
        return cli_usage_error(call->command, "give --scale, --up or both");
    const char *path = call->operands[0];
    bool whole = !settings.mesh_only && osn_file_kind_at(path) == OSN_FILE_MESH &&
                 osn_file_kind_for_name(cli_output) != OSN_FILE_SKELETON;
    cli_input input;
    bool ok =
        (whole ? cli_open(&input, path, CLI_WITH_LINKS) : cli_open_for_output(&input, path)) &&
        transform(&input);
    cli_close(&input);
    return ok ? CLI_OK : CLI_FAILED;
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
    .usage = "IN -o OUT [--scale S] [--up y|z]",
    .details = "A mesh takes its poses, morphs, skeleton and animations along: for x.mesh as OUT,\n"
               "x.skeleton is written beside it.",
    .example = "ossein transform hero.mesh -o metres/hero.mesh --scale 0.01 --up y",
    .min_operands = 1,
    .max_operands = 1,
    .options = {cli_output_option, options, cli_search_options, cli_read_options,
                cli_write_options},
    .run = run,
};
