#include "fuzz/import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    osn_file_kind kind = osn_file_kind_of(data, size);
    if (kind == OSN_FILE_GLTF || kind == OSN_FILE_GLB)
        fuzz_import(data, size);
    return 0;
}
