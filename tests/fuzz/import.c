/* Whatever is imported must play, and must load again once it is written. */
#include "fuzz/import.h"

#include <ossein/exchange.h>

void fuzz_import(const uint8_t *data, size_t size) {
    osn_error error = {0};
    osn_options options = fuzz_options();
    osn_import *import = osn_import_read(
        data, size, "input", &(osn_import_options){.allow_still = true}, &options, &error);
    if (!import) {
        fuzz_require_named(&error);
        return;
    }
    if (osn_import_mesh(import)) {
        osn_bytes bytes;
        fuzz_require(osn_mesh_write(osn_import_mesh(import), NULL, &bytes, &error),
                     "the mesh can be written", &error);
        osn_mesh *again = osn_mesh_read(bytes.data, bytes.size, "written", NULL, &error);
        fuzz_require(again != NULL, "the written mesh loads", &error);
        osn_mesh_release(again);
        osn_bytes_release(&bytes);
    }
    fuzz_use_skeleton(osn_import_skeleton(import), size);
    osn_import_destroy(import);
}
