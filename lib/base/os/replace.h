/* Replacing files safely. ossein/file.h declares osn_file_replace, which does it for one. */
#ifndef OSN_BASE_OS_REPLACE_H
#define OSN_BASE_OS_REPLACE_H

#include "base/env.h"

typedef struct osn_os_output {
    const char *path;
    const char *access_from; /* the file whose owner and permissions it gets, if that exists */
    const void *data;
    size_t size;
} osn_os_output;

/* Writes the bytes as they are, with the promises of osn_file_set_save. */
bool osn_os_replace_all(const osn_env *env, const osn_os_output *files, size_t count,
                        osn_error *error);

#endif
