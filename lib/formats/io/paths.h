/* What the _save calls share. A _load call is osn_file_load and then _read. */
#ifndef OSN_FORMATS_IO_PATHS_H
#define OSN_FORMATS_IO_PATHS_H

#include "base/env.h"

#include <ossein/file.h>

/* The options, which may be NULL, with a default form replaced by the one that the ending names. */
OSN_INTERNAL osn_write_options osn_options_for_path(const osn_write_options *options,
                                                    const char *path);

/* Replaces the file, compressed if its name ends in .gz, and releases the bytes either way. */
OSN_INTERNAL bool osn_store_bytes(const osn_env *env, const char *path, osn_bytes *bytes,
                                  osn_error *error);

#endif
