#include "base/os/file.h"
#include "base/os/replace.h"
#include "base/report.h"
#include "formats/io/gzip.h"

#include <ossein/file.h>
#include <ossein/file_set.h>

/* The files to write, each backup before the file that it saves. */
typedef struct output_list {
    osn_os_output *outputs;
    osn_bytes *owned; /* for each output, the block that was made for it, if any */
    size_t count;
} output_list;

static void add_owned(output_list *list, const char *path, const char *access_from) {
    const osn_bytes *bytes = &list->owned[list->count];
    list->outputs[list->count++] = (osn_os_output){path, access_from, bytes->data, bytes->size};
}

static bool add_backup(const osn_env *env, const osn_file_entry *file, output_list *list,
                       osn_error *error) {
    osn_path_status old;
    if (!file->backup || !osn_os_stat(file->path, &old, NULL) || old.kind != OSN_PATH_FILE)
        return true;
    if (!osn_os_read(env, file->path, &list->owned[list->count], error))
        return false;
    add_owned(list, file->backup, file->path);
    return true;
}

static bool add_contents(const osn_env *env, const osn_file_entry *file, output_list *list,
                         osn_error *error) {
    if (!osn_path_has_ending(file->path, ".gz")) {
        list->outputs[list->count++] =
            (osn_os_output){file->path, file->path, file->data, file->size};
        return true;
    }
    if (!osn_gzip_deflate(env, file->data, file->size, &list->owned[list->count], error)) {
        osn_error_prefix(error, "%s", file->path);
        return false;
    }
    add_owned(list, file->path, file->path);
    return true;
}

bool osn_file_set_save(const osn_file_entry *files, size_t count, const osn_options *options,
                       osn_error *error) {
    osn_env env = osn_env_make(options);
    output_list list = {.outputs = osn_alloc(&env, count, 2 * sizeof *list.outputs, error)};
    list.owned = list.outputs ? osn_alloc_zero(&env, count, 2 * sizeof *list.owned, error) : NULL;
    bool ok = list.owned != NULL;
    for (size_t i = 0; ok && i < count; i++)
        ok = add_backup(&env, &files[i], &list, error) &&
             add_contents(&env, &files[i], &list, error);
    ok = ok && osn_os_replace_all(&env, list.outputs, list.count, error);
    for (size_t i = 0; i < list.count; i++)
        osn_bytes_release(&list.owned[i]);
    osn_free(&env, list.outputs);
    osn_free(&env, list.owned);
    return ok;
}
