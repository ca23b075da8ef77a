/* What fuzz targets share. Whatever loads must play, and must load again once it is written. */
#ifndef TEST_FUZZ_SUPPORT_H
#define TEST_FUZZ_SUPPORT_H

#include <ossein/ossein.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Small limits, and a warning callback that reads each message. */
osn_options fuzz_options(void);

/* Aborts, showing `what` and the error if there is one, unless `holds`. */
void fuzz_require(bool holds, const char *what, const osn_error *error);

/* Aborts unless the error has a code, and names the file "input". */
void fuzz_require_named(const osn_error *error);

/* The same for a text format, whose errors may go on with a line: "input:3: ". */
void fuzz_require_placed(const osn_error *error);

/* Adds a clip that turns every bone. */
void fuzz_add_clip(osn_skeleton *skeleton);

/* Writes the skeleton in both forms, reads those back, and plays it. `size` picks the modes. */
void fuzz_use_skeleton(osn_skeleton *skeleton, size_t size);

/* These do nothing unless the bytes are in this form, which keeps each corpus to its own parser. */
void fuzz_skeleton(const uint8_t *data, size_t size, osn_form form);
void fuzz_mesh(const uint8_t *data, size_t size, osn_form form);

#endif
