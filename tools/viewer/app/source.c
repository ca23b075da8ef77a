#include "viewer/app/source.h"

#include "common/cli.h"
#include "common/files/materials.h"

#include <stdlib.h>

#ifdef VIEWER_IMPORTS
#include <ossein/exchange.h>

/* cli_open would import it too, but by way of Ogre's formats, which hold no textures. */
static bool open_import(source *opened, const char *path, const osn_material_options *materials) {
    osn_options options = cli_library_options();
    osn_error error;
    osn_import *import =
        osn_import_load(path, &(osn_import_options){.allow_still = true}, &options, &error);
    if (!cli_check(import != NULL, &error))
        return false;
    osn_mesh *mesh = osn_import_mesh(import);
    cli_input *input = &opened->input;
    *input = (cli_input){.path = path,
                         .manager = cli_create_manager(path),
                         .mesh = mesh ? osn_mesh_retain(mesh) : NULL,
                         .skeleton = osn_skeleton_retain(osn_import_skeleton(import))};
    opened->imported = true;
    bool ok = input->manager && cli_add_links(input->manager, input->skeleton);
    if (ok && mesh) {
        opened->materials = osn_import_load_materials(import, input->manager, materials, &error);
        ok = cli_check(opened->materials != NULL, &error);
    }
    osn_import_destroy(import);
    return ok;
}
#endif

static bool open_any(source *opened, const char *path, const osn_material_options *materials) {
#ifdef VIEWER_IMPORTS
    if (cli_needs_import(path))
        return open_import(opened, path, materials);
#endif
    if (!cli_open(&opened->input, path, CLI_WITH_LINKS))
        return false;
    if (opened->input.mesh)
        opened->materials = cli_load_materials(path, opened->input.mesh, materials);
    return opened->materials || !opened->input.mesh;
}

static void watch_file(void *files, const char *path) {
    watch_add(files, path);
}

static void watch_links(osn_manager *manager, watch *files) {
    size_t count = osn_manager_list(manager, NULL, NULL, NULL, 0);
    osn_resource *resources = cli_allocate(count, sizeof *resources);
    osn_manager_list(manager, NULL, NULL, resources, count);
    for (size_t i = 0; i < count; i++) {
        osn_resource_info info;
        if (osn_manager_info(manager, resources[i], &info) && info.path)
            watch_add(files, info.path);
    }
    free(resources);
}

bool source_open(source *opened, const char *path, watch *files) {
    *opened = (source){0};
    watch_add(files, path);
    if (!open_any(opened, path, &(osn_material_options){.used = watch_file, .used_user = files}))
        return false;
    watch_links(opened->input.manager, files);
    return true;
}

void source_close(source *opened) {
    cli_close(&opened->input);
    osn_materials_destroy(opened->materials);
    *opened = (source){0};
}
