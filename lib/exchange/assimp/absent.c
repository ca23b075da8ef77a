/* Stands for this folder in a build without Assimp. */
#include "base/report.h"
#include "exchange/source.h"

bool osn_read_collada(const osn_import_source *source, osn_scene *scene, osn_error *error) {
    (void)source;
    (void)scene;
    return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                    "COLLADA needs Assimp, and this Ossein was built without it: export the model "
                    "as glTF instead");
}
