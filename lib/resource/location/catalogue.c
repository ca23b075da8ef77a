#include "resource/location/catalogue.h"

#include "resource/location/filename.h"

static char *folded_last(const osn_env *env, const char *name, osn_error *error) {
    char *folded = osn_string_copy(env, osn_filename_last(name), error);
    if (folded)
        osn_filename_fold(folded);
    return folded;
}

osn_catalogue_entry *osn_catalogue_find(const osn_catalogue *catalogue, const char *name) {
    size_t index = osn_names_find(&catalogue->by_name, name);
    return index == OSN_ABSENT ? NULL : &catalogue->entries[index];
}

osn_catalogue_entry *osn_catalogue_add(osn_catalogue *catalogue, const osn_env *env,
                                       const char *name, osn_error *error) {
    osn_catalogue_entry *known = osn_catalogue_find(catalogue, name);
    if (known)
        return known;
    size_t index = catalogue->count;
    if (!OSN_RESERVE(env, catalogue->entries, catalogue->capacity, index + 1, error) ||
        !osn_names_reserve(&catalogue->by_name, env, index + 1, error) ||
        !osn_names_reserve(&catalogue->by_folded, env, index + 1, error))
        return NULL;
    osn_catalogue_entry entry = {.name = osn_string_copy(env, name, error)};
    entry.folded = entry.name ? folded_last(env, name, error) : NULL;
    if (!entry.folded) {
        osn_free(env, entry.name);
        return NULL;
    }
    entry.next_alike = osn_names_find(&catalogue->by_folded, entry.folded);
    osn_names_put(&catalogue->by_name, env, entry.name, index, NULL);
    osn_names_put(&catalogue->by_folded, env, entry.folded, index, NULL);
    catalogue->entries[catalogue->count++] = entry;
    return &catalogue->entries[index];
}

bool osn_catalogue_list(const osn_catalogue *catalogue, const osn_env *env, const char *like,
                        osn_visit_fn *visit, void *context, osn_error *error) {
    size_t at = 0;
    if (like) {
        char *folded = folded_last(env, like, error);
        if (!folded)
            return false;
        at = osn_names_find(&catalogue->by_folded, folded);
        osn_free(env, folded);
    }
    for (; at < catalogue->count; at = like ? catalogue->entries[at].next_alike : at + 1)
        if (!visit(context, catalogue->entries[at].name, error))
            return false;
    return true;
}

void osn_catalogue_free(osn_catalogue *catalogue, const osn_env *env) {
    for (size_t i = 0; i < catalogue->count; i++) {
        osn_free(env, catalogue->entries[i].name);
        osn_free(env, catalogue->entries[i].folded);
        osn_bytes_release(&catalogue->entries[i].bytes);
    }
    osn_free(env, catalogue->entries);
    osn_names_free(&catalogue->by_name, env);
    osn_names_free(&catalogue->by_folded, env);
    *catalogue = (osn_catalogue){0};
}
