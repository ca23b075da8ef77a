#include "commands.h"
#include "common/files.h"
#include "editing.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { UP_KEPT = -1, UP_Y, UP_Z };

static struct {
    float scale;
    int up;
    bool mesh_only;
} settings = {.up = UP_KEPT};

static bool same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* x.skeleton for x.mesh, and x.skeleton.xml for x.mesh.xml. */
static char *skeleton_path(void) {
    char *stem = cli_format("%.*s", (int)cli_without_gz(cli_output), cli_output);
    bool xml = cli_ends_with(stem, ".xml");
    stem[strlen(stem) - (xml ? strlen(".xml") : 0)] = 0;
    stem[strlen(stem) - (cli_ends_with(stem, ".mesh") ? strlen(".mesh") : 0)] = 0;
    char *path = cli_format("%s.skeleton%s", stem, xml ? ".xml" : "");
    free(stem);
    return path;
}

/* The old mesh would be left with a skeleton that no longer fits it. */
static bool spares_input(const cli_input *input, const char *path) {
    char *folder = cli_folder_of(input->path);
    char *linked = cli_join_path(folder, osn_mesh_skeleton_name(input->mesh));
    char *other = cli_other_name(linked);
    bool hits = same_file(path, same_file(linked, linked) ? linked : other) &&
                !same_file(input->path, cli_output);
    if (hits)
        cli_error("the new skeleton would replace %s, which %s needs; choose another OUT", path,
                  input->path);
    free(folder);
    free(linked);
    free(other);
    return !hits;
}

/* Links name the binary file by custom, but that must not lead to an older one beside it. */
static bool link_to(osn_mesh *mesh, const char *path) {
    char *binary = cli_ends_with(path, ".xml") ? cli_other_name(path) : NULL;
    const char *chosen = binary && !same_file(binary, binary) ? binary : path;
    const char *slash = strrchr(chosen, '/');
    osn_error error;
    bool ok =
        osn_mesh_set_skeleton(mesh, slash ? slash + 1 : chosen, osn_mesh_skeleton(mesh), &error);
    free(binary);
    return cli_check(ok, &error);
}

static bool save_both(const cli_input *input) {
    char *path = skeleton_path();
    bool ok = spares_input(input, path) && link_to(input->mesh, path) &&
              cli_save_mesh(input->mesh, cli_output) &&
              cli_save_skeleton(input->skeleton, path, false);
    if (ok)
        cli_line("wrote %s and %s", cli_output, path);
    free(path);
    return ok;
}

static bool transform(const cli_input *input) {
    const float quarter = 1.57079632679f;
    float angle = settings.up == UP_Z ? quarter : settings.up == UP_Y ? -quarter : 0;
    osn_quat turn = osn_quat_from_axis_angle(osn_vec3_make(1, 0, 0), angle);
    float scale = settings.scale > 0 ? settings.scale : 1;
    osn_error error;
    bool ok = input->mesh ? osn_mesh_transform(input->mesh, scale, turn, &error)
                          : osn_skeleton_transform(input->skeleton, scale, turn, &error);
    if (!cli_check(ok, &error))
        return false;
    return input->mesh && input->skeleton && !settings.mesh_only ? save_both(input)
                                                                 : cli_save_input(input);
}

static int run(const cli_call *call) {
    if (!cli_has_output(call))
        return CLI_USAGE;
    if (settings.scale == 0 && settings.up == UP_KEPT)
        return cli_usage_error(call->command, "give --scale, --up or both");
    const char *path = call->operands[0];
    bool whole = !settings.mesh_only && cli_kind_by_content(path) == OSN_FILE_MESH &&
                 cli_kind_by_name(cli_output) != OSN_FILE_SKELETON;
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
