#include "fuzz/import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (osn_file_kind_of(data, size) == OSN_FILE_BVH)
        fuzz_import(data, size);
    return 0;
}
