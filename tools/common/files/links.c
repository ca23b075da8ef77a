#include "common/files/links.h"

#include "common/files/files.h"
#include "common/files/input.h"
#include "common/memory.h"

#include <ossein/location.h>
#include <ossein/resource.h>

#include <stdlib.h>

static const osn_declaration BY_PATH = {.is_path = true};

bool cli_search_tree(osn_manager *manager, const char *folder, osn_error *error) {
    /* If it is there as a --path, it is not recursive. */
    osn_manager_remove_location(manager, folder);
    return osn_manager_add_location(
        manager, folder, &(osn_location_options){.recursive = true, .indexed = true}, error);
}

char *cli_find_link(osn_manager *manager, const char *path, const char *name) {
    if (!manager)
        return NULL;
    osn_declaration link = {.type = osn_skeleton_type(),
                            .named_by = osn_manager_declare(manager, path, &BY_PATH, NULL)};
    osn_resource_info info;
    bool found = osn_manager_info(manager, osn_manager_declare(manager, name, &link, NULL), &info);
    return found && info.path ? cli_format("%s", info.path) : NULL;
}

char *cli_find_skeleton_of(osn_manager *manager, const char *mesh_path) {
    osn_options options = cli_library_options();
    options.warn = NULL;
    osn_mesh *mesh = osn_mesh_load(mesh_path, &options, NULL);
    const char *name = mesh ? osn_mesh_skeleton_name(mesh) : NULL;
    char *found = name ? cli_find_link(manager, mesh_path, name) : NULL;
    osn_mesh_release(mesh);
    return found;
}

void cli_list_linked_files(const char *const *paths, size_t count, cli_list *files) {
    osn_manager *manager = cli_create_silent_manager();
    if (!manager)
        return;
    for (size_t i = 0; i < count; i++) {
        osn_file_kind kind = osn_file_kind_at(paths[i]);
        osn_resource file =
            cli_is_ogre_kind(kind) ? osn_manager_declare(manager, paths[i], &BY_PATH, NULL) : 0;
        /* What was found stays declared even if a later link is missing. */
        if (file && osn_manager_apply(manager, file, OSN_LOAD, NULL) && kind == OSN_FILE_MESH)
            osn_manager_apply(manager, file, OSN_UNLOAD, NULL);
    }
    size_t found = osn_manager_list(manager, NULL, NULL, NULL, 0);
    osn_resource *resources = cli_allocate(found, sizeof *resources);
    osn_manager_list(manager, NULL, NULL, resources, found);
    osn_resource_info info;
    for (size_t i = 0; i < found; i++)
        if (osn_manager_info(manager, resources[i], &info) && info.path)
            cli_list_add(files, cli_format("%s", info.path));
    free(resources);
    osn_manager_destroy(manager);
}
