/* Reading a record's file and running its loader. No lock is held meanwhile. */
#include "base/report.h"
#include "formats/packed/packed.h"
#include "resource/manager/loading.h"
#include "resource/manager/manager.h"

#include <string.h>

typedef struct parsing {
    osn_loading loading; /* first, so that osn_loading_read can find the rest */
    osn_record *record;
    osn_found *file;
    osn_contents *contents;
    osn_file_kind kind;
} parsing;

static osn_query query_for(const osn_record *record, const char *name, const char *what) {
    const char *group = *record->group ? record->group : NULL;
    return (osn_query){.name = name, .what = what, .group = group, .home = record->home};
}

static osn_found *current_file(osn_manager *manager, const osn_record *record) {
    osn_mutex_lock(&manager->lock);
    osn_found *file = osn_found_retain(record->file);
    osn_mutex_unlock(&manager->lock);
    return file;
}

/* Locations may have come and gone since the record was declared. */
static osn_found *seek_again(osn_manager *manager, osn_record *record, osn_error *error) {
    osn_query query = query_for(record, record->name, "file");
    osn_found *file = osn_seek(manager, &query, NULL, error);
    if (!file)
        return NULL;
    osn_mutex_lock(&manager->lock);
    bool ok = osn_record_set_file_locked(manager, record, file, error);
    osn_mutex_unlock(&manager->lock);
    if (!ok)
        osn_found_release(file);
    return ok ? file : NULL;
}

static osn_found *read_record(osn_manager *manager, osn_record *record, osn_bytes *bytes,
                              uint64_t *version, osn_error *error) {
    osn_found *file =
        record->seek_again ? seek_again(manager, record, error) : current_file(manager, record);
    if (file && osn_found_read(file, bytes, version, error))
        return file;
    osn_found_release(file);
    return NULL;
}

bool osn_read_record(osn_manager *manager, osn_record *record, osn_bytes *bytes, uint64_t *version,
                     osn_error *error) {
    osn_found *file = read_record(manager, record, bytes, version, error);
    bool ok = file != NULL;
    osn_found_release(file);
    return ok;
}

static bool watch(const osn_env *env, osn_contents *contents, osn_found *file, uint64_t version,
                  osn_error *error) {
    if (!OSN_RESERVE(env, contents->files, contents->file_capacity, contents->file_count + 1,
                     error))
        return false;
    contents->files[contents->file_count++] = osn_found_retain(file);
    contents->version = osn_version_mix(contents->version, version);
    return true;
}

bool osn_loading_read(osn_loading *loading, const char *name, osn_bytes *bytes, osn_error *error) {
    parsing *p = (parsing *)loading;
    osn_query query = query_for(p->record, name, "file");
    query.named_by = p->file;
    query.relative_first = true;
    osn_error local;
    uint64_t version = 0;
    *bytes = (osn_bytes){0};
    osn_found *file = osn_seek(loading->manager, &query, NULL, &local);
    bool ok = file && osn_found_read(file, bytes, &version, &local) &&
              watch(&loading->manager->env, p->contents, file, version, &local);
    osn_found_release(file);
    if (!ok)
        osn_bytes_release(bytes);
    return osn_pass_error(ok, &local, error);
}

osn_file_kind osn_loading_kind(const osn_loading *loading) {
    return ((const parsing *)loading)->kind;
}

static bool choose_loader(osn_manager *manager, const osn_loading *loading, osn_loader *loader) {
    for (size_t i = 0;; i++) {
        osn_mutex_lock(&manager->lock);
        bool listed = i < manager->loader_count;
        if (listed)
            *loader = manager->loaders[i];
        osn_mutex_unlock(&manager->lock);
        if (!listed || loader->accepts(loader->user, loading))
            return listed;
    }
}

/* A packed file is a skeleton, unless an animset is wanted. NULL for a file that is not ours. */
static const osn_resource_type *type_of(osn_file_kind kind, const osn_resource_type *wanted) {
    if (kind == OSN_FILE_PACKED && wanted == osn_animset_type())
        return wanted;
    return kind == OSN_FILE_GRAPH ? osn_graph_type() : osn_ogre_type(kind);
}

/* Ogre's files, .osn files and graphs are ours, and the program's loaders are asked about the rest.
 */
static void *load_file(osn_manager *manager, osn_loading *loading, bool *accepted,
                       osn_error *error) {
    osn_task task;
    osn_task_begin(&task, loading->path, loading->options, error);
    osn_task_open(&task, loading->data, loading->size);
    ((parsing *)loading)->kind = task.format.kind;
    const osn_resource_type *found = type_of(task.format.kind, loading->type);
    const osn_resource_type *type = loading->type ? loading->type : found;
    *accepted = found && type == found;
    osn_loader loader;
    if (*accepted || !choose_loader(manager, loading, &loader))
        return type == osn_animset_type() ? osn_load_animset(&task, loading)
               : type == osn_graph_type() ? osn_load_graph(&task, loading)
                                          : osn_load_ogre_file(&task, loading);
    osn_task_end(&task);
    *accepted = true;
    return loader.load(loader.user, loading, error);
}

static void record_type(osn_manager *manager, osn_record *record, const osn_resource_type *made) {
    osn_mutex_lock(&manager->lock);
    if (!record->loaded) {
        if (made || record->type_assumed)
            record->type = made;
        record->type_assumed = false;
        record->type_refuted = !made && record->type;
    }
    osn_mutex_unlock(&manager->lock);
}

static bool run_loader(osn_manager *manager, parsing *p, osn_error *error) {
    osn_loading *loading = &p->loading;
    const osn_resource_type *wanted = loading->type;
    osn_loader loader = p->record->loader;
    bool accepted = true;
    osn_error_set(error, OSN_ERROR_FORMAT, "%s: its loader failed", loading->path);
    void *object = loader.load ? loader.load(loader.user, loading, error)
                               : load_file(manager, loading, &accepted, error);
    if (!object) {
        if (!accepted)
            record_type(manager, p->record, NULL);
        return false;
    }
    if (!loading->type)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "%s: its loader gave no type", loading->path);
    p->contents->object = object;
    p->contents->type = loading->type;
    if (wanted && wanted != loading->type) {
        record_type(manager, p->record, NULL);
        return osn_fail(error, OSN_ERROR_FORMAT, "%s: it is a %s, not a %s", loading->path,
                        loading->type->name, wanted->name);
    }
    record_type(manager, p->record, loading->type);
    return true;
}

bool osn_declare_links(osn_manager *manager, osn_record *record, osn_contents *contents,
                       osn_error *error) {
    const osn_resource_type *type = contents->type;
    size_t count = type->link_count ? type->link_count(contents->object) : 0;
    if (!count)
        return true;
    contents->links = osn_alloc_zero(&manager->env, count, sizeof *contents->links, error);
    if (!contents->links)
        return false;
    contents->link_count = count;
    for (size_t i = 0; i < count; i++) {
        const osn_resource_type *target_type = NULL;
        const char *name = type->link_name(contents->object, i, &target_type);
        if (!name)
            continue;
        osn_record *target = osn_declare_link(manager, record, name, target_type, error);
        if (!target) {
            osn_error_prefix(error, "%s: link", osn_record_label(manager, record));
            return false;
        }
        contents->links[i] = target->handle;
        osn_record_unpin(manager, target);
    }
    return true;
}

bool osn_parse(osn_manager *manager, osn_record *record, osn_contents *contents, bool *own_fault,
               osn_error *error) {
    parsing p = {.loading = {manager, &manager->env, record->name, record->name, NULL, 0, NULL},
                 .record = record,
                 .contents = contents};
    osn_mutex_lock(&manager->lock);
    osn_bytes bytes = record->prepared;
    uint64_t version = record->prepared_version;
    bool has_file = record->file != NULL;
    p.loading.type = record->type;
    if (bytes.data) {
        p.file = osn_found_retain(record->file);
        record->prepared = (osn_bytes){0};
        osn_record_set_bytes_locked(manager, record, 0);
    }
    osn_mutex_unlock(&manager->lock);

    bool ok =
        has_file || record->loader.load ||
        osn_fail(error, OSN_ERROR_NOT_FOUND, "%s: it has no file and no loader", record->name);
    if (has_file) {
        if (!p.file)
            p.file = read_record(manager, record, &bytes, &version, error);
        ok = p.file && watch(&manager->env, contents, p.file, version, error);
        p.loading.path = ok ? p.file->path : NULL;
        p.loading.data = bytes.data;
        p.loading.size = bytes.size;
    }
    ok = ok && run_loader(manager, &p, error);
    *own_fault = !ok && error->code != OSN_ERROR_MEMORY && error->code != OSN_ERROR_IO &&
                 error->code != OSN_ERROR_NOT_FOUND;
    osn_bytes_release(&bytes);
    osn_found_release(p.file);
    ok = ok && osn_declare_links(manager, record, contents, error);
    if (!ok)
        osn_contents_free(&manager->env, contents);
    return ok;
}
