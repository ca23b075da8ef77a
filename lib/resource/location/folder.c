/* A folder on disk. It is reached by its real path, so changing directory does not move it. */
#include "base/names.h"
#include "base/os/file.h"
#include "base/report.h"
#include "resource/location/filename.h"
#include "resource/location/location.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool probe(osn_location *folder, const char *name, uint64_t *version, osn_error *error) {
    char *path = osn_filename_join(folder->env, folder->identity, name, error);
    if (!path)
        return false;
    /* A name in a file must not lead to a pipe or a device, whose reading may never end. */
    *version = osn_version_on_disk(path, true);
    osn_free(folder->env, path);
    return true;
}

static bool read_file(osn_location *folder, const char *name, osn_bytes *bytes, osn_error *error) {
    char *path = osn_filename_join(folder->env, folder->identity, name, error);
    if (!path)
        return false;
    bool ok = osn_os_read(folder->env, path, bytes, error);
    size_t length = strlen(path);
    if (!ok && strncmp(error->message, path, length) == 0 && error->message[length] == ':')
        osn_error_set(error, error->code, "%s", error->message + length + 2);
    osn_free(folder->env, path);
    return ok;
}

typedef struct subfolder {
    char *name, *identity;
} subfolder;

typedef struct walk {
    osn_location *folder;
    const char *like; /* NULL to see everything */
    osn_visit_fn *visit;
    void *context;
    subfolder *queue;
    size_t at, count, capacity;
    osn_names seen; /* symbolic links can lead to one folder twice, or in a circle */
    bool failed;
} walk;

static bool enqueue(walk *w, const char *name, const osn_path_status *status, osn_error *error) {
    const osn_env *env = w->folder->env;
    char identity[64];
    snprintf(identity, sizeof identity, "%" PRIx64 ":%" PRIx64 ":%zx", status->device,
             status->inode, w->like ? strlen(name) : 0);
    if (osn_names_find(&w->seen, identity) != OSN_ABSENT)
        return true;
    if (!OSN_RESERVE(env, w->queue, w->capacity, w->count + 1, error))
        return false;
    subfolder *next = &w->queue[w->count++];
    *next = (subfolder){osn_string_copy(env, name, error), osn_string_copy(env, identity, error)};
    return next->name && next->identity && osn_names_put(&w->seen, env, next->identity, 0, error);
}

static bool leads_to(const char *like, const char *parent, const char *entry) {
    const char *rest = like + strlen(parent);
    if (*parent && *rest++ != '/')
        return false;
    size_t length = strcspn(rest, "/");
    return length == strlen(entry) && osn_filename_alike(rest, entry, length);
}

static bool meet(void *context, const char *entry, osn_error *error) {
    walk *w = context;
    const osn_env *env = w->folder->env;
    const char *parent = w->queue[w->at].name;
    if (w->like && !leads_to(w->like, parent, entry))
        return true;
    char *name = osn_filename_join(env, parent, entry, error);
    char *path = name ? osn_filename_join(env, w->folder->identity, name, error) : NULL;
    osn_path_status status;
    bool ok = path != NULL;
    if (ok && osn_os_stat(path, &status, NULL)) {
        if (status.kind == OSN_PATH_FOLDER)
            ok = enqueue(w, name, &status, error);
        else if (status.kind == OSN_PATH_FILE)
            ok = w->visit(w->context, name, error);
    }
    osn_free(env, name);
    osn_free(env, path);
    w->failed = !ok;
    return ok;
}

static bool list(osn_location *folder, const char *like, bool anywhere, osn_visit_fn *visit,
                 void *context, osn_error *error) {
    walk w = {.folder = folder, .like = anywhere ? NULL : like, .visit = visit, .context = context};
    osn_path_status status;
    w.failed = osn_os_stat(folder->identity, &status, NULL) && !enqueue(&w, "", &status, error);
    for (; !w.failed && w.at < w.count; w.at++) {
        char *path = osn_filename_join(folder->env, folder->identity, w.queue[w.at].name, error);
        /* A subfolder that cannot be opened holds nothing that could be read. */
        if (!path || (!osn_os_list(path, meet, &w, error) && error->code == OSN_ERROR_MEMORY))
            w.failed = true;
        osn_free(folder->env, path);
    }
    for (size_t i = 0; i < w.count; i++) {
        osn_free(folder->env, w.queue[i].name);
        osn_free(folder->env, w.queue[i].identity);
    }
    osn_free(folder->env, w.queue);
    osn_names_free(&w.seen, folder->env);
    return !w.failed;
}

osn_location *osn_folder_open(const osn_env *env, const char *label,
                              const osn_location_options *options, osn_error *error) {
    static const osn_location_kind kind = {probe, read_file, list, NULL};
    return osn_location_create(env, &kind, sizeof(osn_location), label, *label ? label : ".",
                               options, error);
}
