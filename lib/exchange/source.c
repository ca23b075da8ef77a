/* The files that an imported file names. */
#include "exchange/source.h"

#include "base/buffer.h"
#include "base/os/file.h"
#include "base/os/path.h"
#include "base/report.h"

bool osn_import_read_side(const osn_import_source *source, const char *path, osn_bytes *bytes,
                          osn_error *error) {
    if (!source->read_side)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "it names \"%s\", so load it from a file",
                        path);
    return source->read_side(source->user, path, bytes, error);
}

/* The real path of `name` in the folder of the source's file. */
static char *real_path_beside(const osn_import_source *source, const char *name, osn_error *error) {
    osn_buffer path = {.env = source->env};
    osn_buffer_append(&path, source->name, (size_t)(osn_path_name(source->name) - source->name));
    osn_buffer_append_text(&path, name);
    const char *text = osn_buffer_text(&path);
    char *real = text ? osn_os_real_path(source->env, text, error) : NULL;
    if (!text)
        osn_error_set(error, OSN_ERROR_MEMORY, "out of memory");
    osn_buffer_free(&path);
    return real;
}

bool osn_import_read_beside(void *user, const char *name, osn_bytes *bytes, osn_error *error) {
    const osn_import_source *source = user;
    char *folder = real_path_beside(source, ".", error);
    bool absolute = osn_path_root_length(name) > 0;
    char *path = folder && !absolute ? real_path_beside(source, name, error) : NULL;
    size_t length = folder ? strlen(folder) - (folder[strlen(folder) - 1] == '/') : 0;
    osn_path_status status;
    bool ok = folder && (path || absolute);
    if (ok && (!path || strncmp(path, folder, length) != 0 || path[length] != '/'))
        ok = osn_fail(error, OSN_ERROR_NOT_FOUND, "it names \"%s\", which is outside its folder",
                      name);
    ok = ok && osn_os_stat(path, &status, error) &&
         (status.kind == OSN_PATH_FILE ||
          osn_fail(error, OSN_ERROR_IO, "it names \"%s\", which is not a file", name)) &&
         osn_os_read(source->env, path, bytes, error);
    osn_free(source->env, path);
    osn_free(source->env, folder);
    return ok;
}
