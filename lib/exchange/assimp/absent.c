/* Stands for COLLADA and FBX in a build without Assimp. */
#include "base/report.h"
#include "exchange/source.h"

static bool refuse(const char *format, osn_error *error) {
    return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                    "%s needs Assimp, and this Ossein was built without it: export the model as "
                    "glTF instead",
                    format);
}

bool osn_read_collada(const osn_import_source *source, osn_scene *scene, osn_error *error) {
    (void)source;
    (void)scene;
    return refuse("COLLADA", error);
}

bool osn_read_fbx(const osn_import_source *source, osn_scene *scene, osn_error *error) {
    (void)source;
    (void)scene;
    return refuse("FBX", error);
}
