#include "formats/packed/packed.h"

static void release_bytes(void *user) {
    osn_bytes *bytes = user;
    osn_allocator allocator = bytes->allocator;
    osn_bytes_release(bytes);
    allocator.release(allocator.user, bytes);
}

bool osn_packed_file_own(osn_packed_file *file, osn_bytes *bytes, const char *name,
                         const osn_env *env, osn_error *error) {
    osn_bytes *kept = osn_alloc_copy(env, bytes, 1, sizeof *bytes, error);
    if (!kept) {
        osn_bytes_release(bytes);
        return false;
    }
    *file = (osn_packed_file){.data = kept->data,
                              .size = kept->size,
                              .name = name,
                              .release = release_bytes,
                              .user = kept};
    return true;
}

bool osn_packed_file_copy(osn_packed_file *file, const void *data, size_t size, const char *name,
                          const osn_env *env, osn_error *error) {
    osn_bytes copy = {osn_alloc_copy(env, data, size, 1, error), size, env->allocator};
    return copy.data && osn_packed_file_own(file, &copy, name, env, error);
}

osn_animset *osn_animset_load(const char *path, const osn_options *options, osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_bytes bytes;
    osn_packed_file file;
    return osn_file_load(path, &env, &bytes, error) &&
                   osn_packed_file_own(&file, &bytes, path, &env, error)
               ? osn_animset_open(&file, &env, error)
               : NULL;
}
