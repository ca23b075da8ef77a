#include "resource/material/index.h"

#include "base/os/file.h"
#include "base/report.h"
#include "base/sort.h"
#include "base/text/ascii.h"
#include "resource/location/filename.h"

#include <string.h>

/* A mesh may lie in a home folder, and nobody means all of that to be searched. */
enum { MOST_FILES_BELOW = 50000 };

typedef struct listing {
    osn_file_index *index;
    osn_location *location;
    bool below; /* take only the files in subfolders */
    size_t seen;
} listing;

static bool add_file(void *context, const char *name, osn_error *error) {
    listing *l = context;
    osn_file_index *index = l->index;
    if (l->below && ++l->seen > MOST_FILES_BELOW)
        return osn_fail(error, OSN_ERROR_LIMIT, "only the first %d files below it were searched",
                        MOST_FILES_BELOW);
    if (l->below && !strchr(name, '/'))
        return true;
    osn_indexed_file *file;
    if (!OSN_RESERVE(index->env, index->files, index->capacity, index->count + 1, error) ||
        !OSN_ARENA_ARRAY(&index->arena, file, 1, error))
        return false;
    *file = (osn_indexed_file){.location = l->location,
                               .name = osn_arena_string(&index->arena, name, error)};
    if (file->name)
        index->files[index->count++] = file;
    return file->name != NULL;
}

static bool name_before(const void *a, const void *b) {
    return strcmp((*(osn_indexed_file *const *)a)->name, (*(osn_indexed_file *const *)b)->name) < 0;
}

/* Listings come in no order, and the first script with a material must always be the same. */
static bool sort_and_hash(osn_file_index *index, size_t first) {
    if (first < index->count && !osn_sort(index->env, index->files + first, index->count - first,
                                          sizeof *index->files, name_before, index->error))
        return false;
    for (size_t i = first; i < index->count; i++) {
        osn_indexed_file *file = index->files[i];
        char *lowered =
            osn_arena_string(&index->arena, osn_filename_last(file->name), index->error);
        if (!lowered)
            return false;
        osn_make_lower(lowered);
        file->next_alike = osn_names_find(&index->by_lowered, lowered);
        if (!osn_names_put(&index->by_lowered, index->env, lowered, i, index->error))
            return false;
    }
    return true;
}

static bool is_flat_folder(const osn_location *location) {
    return !location->recursive && location->identity[0] != ':';
}

static bool add_location(osn_file_index *index, osn_location *location, bool below) {
    listing l = {index, location, below, 0};
    size_t first = index->count;
    bool listed = is_flat_folder(location) && !below
                      ? osn_os_list(location->identity, add_file, &l, index->error)
                      : location->kind->list(location, NULL, true, add_file, &l, index->error);
    if (!listed && index->error->code == OSN_ERROR_MEMORY)
        return false;
    if (!listed)
        osn_warn(index->env, "%s: %s", location->label, index->error->message);
    return sort_and_hash(index, first);
}

bool osn_file_index_open(osn_file_index *index, osn_manager *manager, bool subfolders,
                         osn_error *error) {
    *index = (osn_file_index){.subfolders_left = subfolders,
                              .env = &manager->env,
                              .error = error,
                              .arena = {.env = &manager->env}};
    bool ok = osn_search_path_make(manager, NULL, NULL, &index->path, error);
    for (size_t i = 0; ok && i < index->path.count; i++)
        ok = add_location(index, index->path.locations[i], false);
    return ok;
}

void osn_file_index_free(osn_file_index *index, const osn_manager *manager) {
    osn_search_path_free(manager, &index->path);
    osn_names_free(&index->by_lowered, index->env);
    osn_free(index->env, index->files);
    osn_arena_free(&index->arena);
}

bool osn_file_index_add_subfolders(osn_file_index *index) {
    bool ok = true;
    for (size_t i = 0; ok && index->subfolders_left && i < index->path.count; i++)
        ok = !is_flat_folder(index->path.locations[i]) ||
             add_location(index, index->path.locations[i], true);
    index->subfolders_left = false;
    return ok;
}

static size_t folder_length(const char *name) {
    return (size_t)(osn_filename_last(name) - name);
}

/* The whole name in a location is what Ogre takes. Failing that, the folders that the script gives
 * count most, then lying near the script, then the letter case. */
static size_t rank(const osn_indexed_file *file, const char *name, const osn_indexed_file *script) {
    if (!strcmp(file->name, name))
        return SIZE_MAX;
    size_t shared = 0;
    bool folders_match = osn_ends_with(file->name, strlen(file->name), name);
    if (script && file->location == script->location)
        for (size_t i = 0, end = folder_length(file->name);
             i < end && file->name[i] == script->name[i]; i++)
            shared += file->name[i] == '/';
    bool same_case = !strcmp(osn_filename_last(file->name), osn_filename_last(name));
    return ((size_t)folders_match << 24) + 2 * shared + same_case;
}

static osn_indexed_file *best_file(const osn_file_index *index, const char *name,
                                   const char *lowered, const osn_indexed_file *script) {
    osn_indexed_file *best = NULL;
    size_t best_rank = 0;
    for (size_t i = osn_names_find(&index->by_lowered, lowered); i != OSN_ABSENT;
         i = index->files[i]->next_alike) {
        size_t ranked = rank(index->files[i], name, script);
        if (ranked >= best_rank) {
            best = index->files[i];
            best_rank = ranked;
        }
    }
    return best;
}

/* A name is only ever compared with listed files, so none can lead outside the locations. */
bool osn_file_index_find(osn_file_index *index, const char *name, const osn_indexed_file *script,
                         osn_indexed_file **found) {
    *found = NULL;
    char *clean = osn_string_copy(index->env, name, index->error);
    char *lowered = osn_string_copy(index->env, osn_filename_last(name), index->error);
    bool ok = clean && lowered;
    if (ok) {
        const char *wanted = osn_filename_clean(clean) ? clean : osn_filename_last(name);
        osn_make_lower(lowered);
        *found = best_file(index, wanted, lowered, script);
        if (!*found || folder_length(wanted)) {
            ok = osn_file_index_add_subfolders(index);
            *found = best_file(index, wanted, lowered, script);
        }
    }
    osn_free(index->env, clean);
    osn_free(index->env, lowered);
    return ok;
}

bool osn_real_path_lies_in(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return length && !strncmp(path, folder, length) &&
           (strchr("/\\", path[length]) || folder[length - 1] == '/');
}

/* A texture's bytes are copied into the user's output, so a link in a downloaded mod must not fetch
 * a private file. */
static bool check_confined(const osn_file_index *index, const osn_indexed_file *file,
                           const char *shown) {
    if (file->location->is_zip || file->location->identity[0] == ':')
        return true;
    char *path = osn_filename_join(index->env, file->location->identity, file->name, index->error);
    char *real = path ? osn_os_real_path(index->env, path, index->error) : NULL;
    bool inside = false;
    for (size_t i = 0; real && !inside && i < index->path.count; i++)
        inside = osn_real_path_lies_in(real, index->path.locations[i]->identity);
    if (real && !inside)
        osn_error_set(index->error, OSN_ERROR_NOT_FOUND,
                      "%s is not read: a symbolic link leads outside the locations, to %s", shown,
                      real);
    osn_free(index->env, path);
    osn_free(index->env, real);
    return inside;
}

bool osn_file_index_read(osn_file_index *index, const osn_indexed_file *file, const char **path,
                         osn_bytes *bytes) {
    *path = NULL;
    *bytes = (osn_bytes){0};
    if (!file)
        return true;
    uint64_t version;
    osn_found *found = osn_found_create(file->location, file->name, index->error);
    bool ok = found &&
              file->location->kind->probe(file->location, file->name, &version, index->error) &&
              (!version || (check_confined(index, file, found->path) &&
                            osn_found_read(found, bytes, &version, index->error) &&
                            (*path = osn_arena_string(&index->arena, found->path, index->error))));
    osn_found_release(found);
    if (ok)
        return true;
    osn_bytes_release(bytes);
    if (index->error->code == OSN_ERROR_MEMORY)
        return false;
    osn_warn(index->env, "%s", index->error->message);
    return true;
}
