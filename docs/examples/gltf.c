/* Exports a character to glTF with its textures, imports that again, and fits it onto the original,
 * as after a visit to an editor. It links ossein-exchange. usage: gltf FOLDER MESH OUT.glb */
#include <ossein/exchange.h>
#include <ossein/ossein.h>

#include <stdio.h>

static bool export_mesh(osn_manager *manager, const osn_mesh *mesh, const char *path,
                        osn_error *error) {
    osn_materials *materials = osn_manager_load_materials(manager, mesh, NULL, error);
    osn_gltf_options options = {.materials = materials};
    bool ok = materials && osn_gltf_save(NULL, mesh, path, &options, NULL, error);
    osn_materials_destroy(materials);
    return ok;
}

static void count_clips(void *user, osn_fit_part part, osn_fit_outcome outcome, const char *name) {
    (void)name;
    int *counts = user;
    if (part == OSN_FIT_ANIMATION)
        counts[outcome != OSN_FIT_KEPT]++;
}

static bool import_like(osn_mesh *mesh, const char *path, osn_error *error) {
    osn_import *import = osn_import_load(path, NULL, NULL, error);
    if (!import)
        return false;
    int counts[2] = {0};
    osn_fit_options options = {.report = count_clips, .user = counts};
    osn_fit_model edited = {.skeleton = osn_import_skeleton(import),
                            .mesh = osn_import_mesh(import)};
    osn_fit_model original = {.skeleton = osn_mesh_skeleton(mesh), .mesh = mesh}, fitted;
    bool ok = osn_fit_to_original(&edited, &original, &options, &fitted, error);
    if (ok)
        printf("%d clips came back bit for bit, and %d did not\n", counts[0], counts[1]);
    osn_mesh_release(fitted.mesh);
    osn_skeleton_release(fitted.skeleton);
    osn_import_destroy(import);
    return ok;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: gltf FOLDER MESH OUT.glb"};
    osn_manager *manager = argc == 4 ? osn_manager_create(NULL, &error) : NULL;
    bool ok = manager && osn_manager_add_location(manager, argv[1], NULL, &error);
    osn_mesh *mesh = ok ? osn_manager_load_mesh(manager, argv[2], &error) : NULL;
    ok = mesh && export_mesh(manager, mesh, argv[3], &error) && import_like(mesh, argv[3], &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_mesh_release(mesh);
    osn_manager_destroy(manager);
    return !ok;
}
