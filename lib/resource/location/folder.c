/* A folder on disk. It is reached by its real path, so changing directory does not move it. */
#include "base/names.h"
#include "base/os/file.h"
#include "base/report.h"
#include "base/text/ascii.h"
#include "resource/location/catalogue.h"
#include "resource/location/filename.h"
#include "resource/location/location.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct folder_location {
    osn_location location;
    osn_catalogue index;          /* never changes once the folder is open */
    struct folder_location *tree; /* whose index serves: itself, one that it retains, or NULL */
    const char *place;            /* its own name in that tree */
} folder_location;

static bool probe(osn_location *folder, const char *name, uint64_t *version, osn_error *error) {
    char *path = osn_filename_join(folder->env, folder->identity, name, error);
    if (!path)
        return false;
    /* A name in a file must not lead to a pipe or a device, whose reading may never end. */
    *version = osn_version_on_disk(path, true);
    /* One file must have one name, and the search must go as it does on other systems. */
    if (*version && !osn_os_has_case(path, strlen(name)))
        *version = 0;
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
    return osn_is_word(rest, strcspn(rest, "/"), entry);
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

static bool list_on_disk(osn_location *folder, const char *like, bool anywhere, osn_visit_fn *visit,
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

typedef struct subtree {
    const char *place;
    osn_visit_fn *visit;
    void *context;
} subtree;

/* What follows `folder` and a slash in `path`, or NULL. */
static const char *path_below(const char *folder, const char *path) {
    size_t length = strlen(folder);
    if (strncmp(folder, path, length) != 0)
        return NULL;
    if (!length || !path[length] || folder[length - 1] == '/')
        return path + length;
    return path[length] == '/' ? path + length + 1 : NULL;
}

static bool visit_subtree(void *context, const char *name, osn_error *error) {
    const subtree *s = context;
    const char *below = path_below(s->place, name);
    return !below || !*below || s->visit(s->context, below, error);
}

static bool list(osn_location *location, const char *like, bool anywhere, osn_visit_fn *visit,
                 void *context, osn_error *error) {
    const folder_location *folder = (const folder_location *)location;
    if (!folder->tree)
        return list_on_disk(location, like, anywhere, visit, context, error);
    return osn_catalogue_list(&folder->tree->index, location->env, like, visit_subtree,
                              &(subtree){folder->place, visit, context}, error);
}

static void close_folder(osn_location *location) {
    folder_location *folder = (folder_location *)location;
    osn_catalogue_free(&folder->index, location->env);
    if (folder->tree && folder->tree != folder)
        osn_location_release(&folder->tree->location);
}

static const osn_location_kind FOLDER_KIND = {probe, read_file, list, close_folder};

static bool add_to_index(void *context, const char *name, osn_error *error) {
    folder_location *folder = context;
    return osn_catalogue_add(&folder->index, folder->location.env, name, error) != NULL;
}

osn_location *osn_folder_open(const osn_env *env, const char *label,
                              const osn_location_options *options, osn_error *error) {
    osn_location *location = osn_location_create(env, &FOLDER_KIND, sizeof(folder_location), label,
                                                 *label ? label : ".", options, error);
    if (!location || !options || !options->indexed)
        return location;
    folder_location *folder = (folder_location *)location;
    folder->tree = folder;
    folder->place = "";
    osn_error cause = {0};
    if (list_on_disk(location, NULL, true, add_to_index, folder, &cause))
        return location;
    osn_error_set(error, cause.code, "%s", cause.message);
    osn_location_release(location);
    return NULL;
}

bool osn_folder_share_index(osn_location *folder, osn_location *tree) {
    const char *place = path_below(tree->identity, folder->identity);
    if (!place || tree->kind != &FOLDER_KIND || !((folder_location *)tree)->tree)
        return false;
    ((folder_location *)folder)->tree = (folder_location *)osn_location_retain(tree);
    ((folder_location *)folder)->place = place;
    return true;
}
