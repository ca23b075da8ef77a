#include "fuzz/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_mesh(data, size, OSN_FORM_XML);
    return 0;
}
