#include "formats/io/paths.h"

#include "base/os/file.h"
#include "base/report.h"
#include "formats/io/gzip.h"

osn_write_options osn_options_for_path(const osn_write_options *options, const char *path) {
    osn_write_options chosen = options ? *options : (osn_write_options){0};
    if (chosen.form == OSN_FORM_DEFAULT && osn_path_has_ending(path, ".xml"))
        chosen.form = OSN_FORM_XML;
    return chosen;
}

typedef bool recode_fn(const osn_env *env, const void *data, size_t size, osn_bytes *bytes,
                       osn_error *error);

static bool recode(recode_fn *through, const osn_env *env, const char *path, osn_bytes *bytes,
                   osn_error *error) {
    osn_bytes before = *bytes;
    bool done = through(env, before.data, before.size, bytes, error);
    osn_bytes_release(&before);
    if (!done)
        osn_error_prefix(error, "%s", path);
    return done;
}

bool osn_store_bytes(const osn_env *env, const char *path, osn_bytes *bytes, osn_error *error) {
    bool done =
        (!osn_path_has_ending(path, ".gz") || recode(osn_gzip_deflate, env, path, bytes, error)) &&
        osn_file_replace(path, bytes->data, bytes->size, error);
    osn_bytes_release(bytes);
    return done;
}

bool osn_file_load(const char *path, const osn_options *options, osn_bytes *bytes,
                   osn_error *error) {
    osn_env env = osn_env_make(options);
    if (!osn_os_read(&env, path, bytes, error))
        return false;
    return !osn_is_gzip(bytes->data, bytes->size) ||
           recode(osn_gzip_inflate, &env, path, bytes, error);
}
