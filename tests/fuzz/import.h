#ifndef TEST_FUZZ_IMPORT_H
#define TEST_FUZZ_IMPORT_H

#include "fuzz/support.h"

void fuzz_import(const uint8_t *data, size_t size);

#endif
