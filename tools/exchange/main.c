/* The part of `ossein convert` that needs Assimp or Jansson. It gets one IN and one OUT. */
#include "common/cli.h"
#include "common/files/materials.h"
#include "like.h"
#include "materials.h"
#include "open.h"

#include <ossein/exchange.h>

#include <string.h>

static bool optimise;
static const char *without_mesh;

static bool unbind(osn_mesh *mesh) {
    osn_error error;
    bool ok = osn_mesh_set_skeleton(mesh, NULL, NULL, &error);
    for (int target = 0; ok && (size_t)target <= osn_mesh_submesh_count(mesh); target++) {
        osn_geometry *geometry = osn_mesh_geometry(mesh, target);
        ok = !geometry || osn_geometry_set_assignments(geometry, NULL, 0, &error);
    }
    return cli_check(ok, &error);
}

static bool open_import(cli_input *input, const char *path, osn_import **kept) {
    osn_options options = cli_library_options();
    cli_exchange_settings given = cli_exchange_chosen();
    osn_import_options chosen = {.allow_still = given.allow_still || given.rigid || given.like};
    osn_error error;
    osn_import *import = *kept = osn_import_load(path, &chosen, &options, &error);
    if (!cli_check(import != NULL, &error)) {
        if (strstr(error.message, "nothing in it is animated"))
            cli_note("--allow-still imports it anyway, and --rigid as a mesh without a skeleton");
        return false;
    }
    input->skeleton = osn_skeleton_retain(osn_import_skeleton(import));
    input->mesh = osn_import_mesh(import) ? osn_mesh_retain(osn_import_mesh(import)) : NULL;
    return (!cli_has_links() || ((input->manager = cli_create_manager(path)) &&
                                 cli_add_links(input->manager, input->skeleton)));
}

/* `import` stays NULL for an Ogre file. */
static bool open_input(cli_input *input, const char *path, bool linked, osn_import **import) {
    *input = (cli_input){.path = path};
    cli_declare_input(path);
    if (cli_needs_import(path))
        return open_import(input, path, import);
    return linked ? cli_open(input, path, CLI_WITH_LINKS) : open_with_own_skeleton(input, path);
}

static bool save_gltf(const cli_input *input, const osn_materials *materials, const char *path,
                      bool linked) {
    if (path[cli_without_gz(path)]) {
        cli_error("%s: glTF is not written compressed", path);
        return false;
    }
    if (!linked && input->skeleton && osn_skeleton_link_count(input->skeleton))
        cli_warning("%s: the animations of linked skeletons are left out without --linked",
                    input->path);
    osn_options options = cli_library_options();
    osn_gltf_options chosen = {.form = osn_path_has_ending(path, ".gltf") ? OSN_GLTF_TEXT
                                                                          : OSN_GLTF_BINARY,
                               .linked_animations = linked,
                               .materials = materials,
                               .plain_joints = cli_exchange_chosen().plain_joints};
    osn_error error;
    osn_bytes bytes;
    bool ok =
        cli_check(osn_gltf_write(input->skeleton, input->mesh, &chosen, &options, &bytes, &error),
                  &error) &&
        cli_write_file(path, bytes.data, bytes.size);
    osn_bytes_release(&bytes);
    return ok;
}

static bool save_mesh(const cli_input *input, const osn_materials *materials, const char *path) {
    if (!input->mesh) {
        cli_error("%s holds no mesh: convert it to a .skeleton", input->path);
        return false;
    }
    return (cli_exchange_chosen().rigid ? unbind(input->mesh) && cli_save_mesh(input->mesh, path)
                                        : cli_save_model(input->mesh, input->skeleton, path)) &&
           (!materials || materials_save(materials, input->mesh, path, NULL));
}

static bool save_skeleton(const cli_input *input, const char *path) {
    if (input->mesh && osn_mesh_animation_count(input->mesh))
        cli_warning("%s: morph animation needs a mesh, and is left out of a skeleton", input->path);
    return cli_save_skeleton(input->skeleton, path, true);
}

static bool save(const cli_input *input, const osn_import *import, const char *target,
                 bool linked) {
    bool to_gltf = cli_is_gltf_name(target),
         to_mesh = osn_file_kind_for_name(target) == OSN_FILE_MESH;
    osn_materials *materials = NULL;
    if (input->mesh && !cli_exchange_chosen().no_materials && (to_gltf || (to_mesh && import)) &&
        !(materials = import ? materials_of_import(import, input->path)
                             : cli_load_materials(input->path, input->mesh, NULL)))
        return false;
    bool ok = to_gltf   ? save_gltf(input, materials, target, linked)
              : to_mesh ? save_mesh(input, materials, target)
                        : save_skeleton(input, target);
    osn_materials_destroy(materials);
    return ok;
}

static int run(const cli_call *call) {
    const char *target = call->operands[1];
    cli_exchange_settings chosen = cli_exchange_chosen();
    if (chosen.rigid && (chosen.like || osn_file_kind_for_name(target) != OSN_FILE_MESH))
        return cli_usage_error(call->command, "--rigid is for an import to a mesh, without --like");
    /* `ossein` adds --backup if the user did not name it. */
    cli_declare_output(target, CLI_MAIN_OUTPUT);
    cli_set_subject(call->operands[0]);
    bool linked = chosen.linked || cli_has_links();
    cli_input input;
    osn_import *import = NULL;
    bool ok = open_input(&input, call->operands[0], linked, &import);
    if (ok && !input.mesh && without_mesh)
        cli_declare_output(target = without_mesh, CLI_MAIN_OUTPUT);
    if (ok && optimise)
        cli_optimise(&input);
    ok = ok &&
         (chosen.like ? like_save(&input, import, target) : save(&input, import, target, linked));
    osn_import_destroy(import);
    cli_close(&input);
    return ok ? CLI_OK : CLI_FAILED;
}

static const cli_option options[] = {
    {"--optimise", NULL, cli_set_flag, &optimise, "drop idle tracks and repeated keys"},
    {"--without-mesh", "FILE", cli_set_text, &without_mesh, "write this instead if IN has no mesh"},
    {0},
};

static const cli_command convert = {
    .name = "convert",
    .summary = "Convert to glTF, or from glTF, COLLADA, FBX or BVH",
    .usage = "IN OUT",
    .example = "ossein convert walker.mesh walker.glb",
    .min_operands = 2,
    .max_operands = 2,
    .options = {options, cli_exchange_options, cli_write_options, cli_read_options,
                cli_search_options},
    .run = run,
    .relayed = true,
};

int main(int argc, char **argv) {
    return cli_main((const cli_command *const[]){&convert, NULL}, argc, argv);
}
