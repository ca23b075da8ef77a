#include "formats/io/paths.h"

#include "base/os/file.h"
#include "base/report.h"
#include "formats/io/gzip.h"

#include <ossein/file_set.h>

osn_write_options osn_options_for_path(const osn_write_options *options, const char *path) {
    osn_write_options chosen = options ? *options : (osn_write_options){0};
    if (chosen.form == OSN_FORM_DEFAULT && osn_path_has_ending(path, ".xml"))
        chosen.form = OSN_FORM_XML;
    return chosen;
}

bool osn_store_bytes(const osn_env *env, const char *path, osn_bytes *bytes, osn_error *error) {
    const osn_file_entry file = {.path = path, .data = bytes->data, .size = bytes->size};
    bool done = osn_file_set_save(&file, 1, env, error);
    osn_bytes_release(bytes);
    return done;
}

bool osn_file_load(const char *path, const osn_options *options, osn_bytes *bytes,
                   osn_error *error) {
    osn_env env = osn_env_make(options);
    if (!osn_os_read(&env, path, bytes, error))
        return false;
    if (osn_unpack(&env, bytes->data, bytes->size, bytes, error))
        return true;
    osn_error_prefix(error, "%s", path);
    return false;
}
