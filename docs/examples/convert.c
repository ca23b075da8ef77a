/* A step of an asset pipeline: turns a skeleton or a mesh in centimetres, binary or XML, into a
 * small file in metres. usage: convert IN OUT */
#include <ossein/ossein.h>

#include <stdio.h>

#define METRES_A_CENTIMETRE 0.01f
#define TOLERANCE_IN_METRES 0.0001f

static void warn(void *user, const char *message) {
    fprintf(user, "warning: %s\n", message);
}

static bool convert_skeleton(osn_skeleton *skeleton, const char *out, osn_error *error) {
    osn_reduce_report report;
    bool ok = skeleton &&
              osn_skeleton_transform(skeleton, METRES_A_CENTIMETRE, osn_quat_identity(), error) &&
              osn_skeleton_reduce(skeleton, TOLERANCE_IN_METRES, NULL, &report, error) &&
              osn_skeleton_save(skeleton, out, NULL, error);
    if (ok)
        printf("kept %zu of %zu keys\n", report.keys_after, report.keys_before);
    osn_skeleton_release(skeleton);
    return ok;
}

/* Read without a manager, the mesh has only its skeleton's name, so that file stays as it is. */
static bool convert_mesh(osn_mesh *mesh, const char *out, osn_error *error) {
    if (mesh)
        osn_mesh_optimise(mesh);
    bool ok = mesh && osn_mesh_transform(mesh, METRES_A_CENTIMETRE, osn_quat_identity(), error) &&
              osn_mesh_save(mesh, out, NULL, error);
    if (ok)
        printf("%.3f m tall\n", osn_mesh_bounds(mesh).box.max.y - osn_mesh_bounds(mesh).box.min.y);
    osn_mesh_release(mesh);
    return ok;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: convert IN OUT"};
    osn_options options = {.warn = warn, .warn_user = stderr, .limits.file_bytes = 64 << 20};
    osn_bytes file = {0};
    bool ok = argc == 3 && osn_file_load(argv[1], &options, &file, &error);
    if (ok && osn_file_identify(file.data, file.size).kind == OSN_FILE_MESH)
        ok = convert_mesh(osn_mesh_read(file.data, file.size, argv[1], &options, &error), argv[2],
                          &error);
    else if (ok)
        ok = convert_skeleton(osn_skeleton_read(file.data, file.size, argv[1], &options, &error),
                              argv[2], &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_bytes_release(&file);
    return !ok;
}
