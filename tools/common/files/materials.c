#include "common/files/materials.h"

#include "common/files/files.h"
#include "common/files/input.h"
#include "common/print/terminal.h"

#include <stdlib.h>

static bool lacks_image(const osn_materials *set, const osn_texture *texture) {
    return texture->image && !osn_materials_find_image(set, texture->image);
}

static bool lacks_something(const osn_materials *set, const osn_mesh *mesh) {
    for (size_t i = 0; i < osn_mesh_submesh_count(mesh); i++) {
        const osn_material *material =
            osn_materials_find(set, osn_submesh_material(osn_mesh_submesh(mesh, i)));
        if (!material || lacks_image(set, &material->base) || lacks_image(set, &material->normal))
            return true;
    }
    return false;
}

osn_materials *cli_load_materials(const char *path, const osn_mesh *mesh,
                                  const osn_material_options *options) {
    osn_manager *manager = cli_create_manager(path);
    if (!manager)
        return NULL;
    char *folder = cli_folder_of(path);
    size_t warnings = cli_warning_count();
    osn_error error;
    osn_materials *set = !cli_is_folder(folder) || osn_manager_add_game(manager, folder, &error)
                             ? osn_manager_load_materials(manager, mesh, options, &error)
                             : NULL;
    if (cli_check(set != NULL, &error) && mesh && !(options && options->missing_is_fine) &&
        cli_warning_count() > warnings && lacks_something(set, mesh))
        cli_note("--path adds a folder, a zip or a resources.cfg to search for materials");
    free(folder);
    osn_manager_destroy(manager);
    return set;
}
