/* Whole gzip files, in memory. Messages name the cause but not the file. */
#ifndef OSN_FORMATS_IO_GZIP_H
#define OSN_FORMATS_IO_GZIP_H

#include "base/env.h"

#include <ossein/file.h>

bool osn_is_gzip(const void *data, size_t size);

/* If the bytes are gzip, `bytes` is released and given the plain ones, within the limit on a file;
 * otherwise it is left alone. `data` may lie in `bytes`. */
bool osn_unpack(const osn_env *env, const void *data, size_t size, osn_bytes *bytes,
                osn_error *error);

/* As much of the start as fits, without allocating. Returns its length. */
size_t osn_gzip_peek(const void *data, size_t size, unsigned char *start, size_t capacity);

bool osn_gzip_deflate(const osn_env *env, const void *data, size_t size, osn_bytes *bytes,
                      osn_error *error);

#endif
