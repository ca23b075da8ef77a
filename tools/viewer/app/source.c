#include "viewer/app/source.h"

#include "common/cli.h"
#include "common/files.h"

#include <stdlib.h>
#include <string.h>

#ifdef VIEWER_IMPORTS
#include <ossein/exchange.h>

static bool is_foreign(const char *path) {
    if (cli_needs_import(path))
        return true;
    osn_bytes bytes;
    bool foreign = osn_file_load(path, NULL, &bytes, NULL) &&
                   osn_file_identify(bytes.data, bytes.size).kind == OSN_FILE_UNKNOWN &&
                   osn_import_recognises(bytes.data, bytes.size);
    osn_bytes_release(&bytes);
    return foreign;
}

/* cli_open would import it too, but by way of Ogre's formats, which hold no textures. */
static bool open_foreign(source *opened, const char *path) {
    osn_options options = cli_library_options();
    osn_error error;
    opened->import =
        osn_import_load(path, &(osn_import_options){.allow_still = true}, &options, &error);
    if (!opened->import) {
        cli_fail(&error);
        return false;
    }
    osn_mesh *mesh = osn_import_mesh(opened->import);
    cli_input *input = &opened->input;
    *input = (cli_input){.path = path,
                         .manager = cli_create_manager(path),
                         .mesh = mesh ? osn_mesh_retain(mesh) : NULL,
                         .skeleton = osn_skeleton_retain(osn_import_skeleton(opened->import))};
    return input->manager && cli_add_links(input->manager, input->skeleton);
}

static source_look imported_look(const osn_import *import, size_t submesh) {
    const osn_import_material *given = osn_import_submesh_material(import, submesh);
    source_look look = {.known = true,
                        .material = {{1, 1, 1}, given->texture_name, false},
                        .embedded = given->texture_data,
                        .embedded_size = given->texture_size};
    /* Beside a texture, most formats' colour is a leftover that their own tools ignore. */
    if (!given->texture_name)
        memcpy(look.material.colour, given->diffuse, sizeof look.material.colour);
    return look;
}
#endif

bool source_read(source *opened, const char *name, osn_bytes *bytes, osn_error *error) {
    if (!osn_manager_read_file(opened->input.manager, name, bytes, error))
        return false;
    const char *path = opened->input.path, *slash = strrchr(path, '/');
    char *beside = cli_format("%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, name);
    watch_add(&opened->files, beside);
    free(beside);
    return true;
}

static bool read_script(void *context, const char *name) {
    source *opened = context;
    osn_bytes bytes;
    osn_error error;
    if (source_read(opened, name, &bytes, &error))
        material_parse(&opened->materials, (const char *)bytes.data);
    else
        cli_warning("%s", error.message);
    osn_bytes_release(&bytes);
    return true;
}

static bool open_ogre(source *opened, const char *path) {
    if (!cli_open(&opened->input, path, CLI_WITH_LINKS))
        return false;
    osn_error error;
    if (opened->input.mesh && !osn_manager_list_files(opened->input.manager, NULL, "*.material",
                                                      read_script, opened, &error))
        cli_warning("%s", error.message);
    return true;
}

static void watch_links(source *opened) {
    osn_manager *manager = opened->input.manager;
    size_t count = osn_manager_list(manager, NULL, NULL, NULL, 0);
    osn_resource *resources = cli_allocate(count, sizeof *resources);
    osn_manager_list(manager, NULL, NULL, resources, count);
    for (size_t i = 0; i < count; i++) {
        osn_resource_info info;
        if (osn_manager_info(manager, resources[i], &info) && info.path)
            watch_add(&opened->files, info.path);
    }
    free(resources);
}

bool source_open(source *opened, const char *path) {
    *opened = (source){0};
    watch_add(&opened->files, path);
#ifdef VIEWER_IMPORTS
    bool ok = is_foreign(path) ? open_foreign(opened, path) : open_ogre(opened, path);
#else
    bool ok = open_ogre(opened, path);
#endif
    if (ok)
        watch_links(opened);
    else
        source_close(opened);
    return ok;
}

void source_close(source *opened) {
    cli_close(&opened->input);
#ifdef VIEWER_IMPORTS
    osn_import_destroy(opened->import);
#endif
    material_clear(&opened->materials);
    watch_clear(&opened->files);
    *opened = (source){0};
}

source_look source_submesh_look(source *opened, size_t submesh) {
#ifdef VIEWER_IMPORTS
    if (opened->import)
        return imported_look(opened->import, submesh);
#endif
    const char *name = osn_submesh_material(osn_mesh_submesh(opened->input.mesh, submesh));
    source_look look = {0};
    look.known = material_find(&opened->materials, name, &look.material);
    return look;
}
