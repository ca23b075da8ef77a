#include "resource/location/catalogue.h"

#include "base/text/ascii.h"
#include "resource/location/filename.h"

static char *lowered_last(const osn_env *env, const char *name, osn_error *error) {
    char *lowered = osn_string_copy(env, osn_filename_last(name), error);
    if (lowered)
        osn_make_lower(lowered);
    return lowered;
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
        !osn_names_reserve(&catalogue->by_lowered, env, index + 1, error))
        return NULL;
    osn_catalogue_entry entry = {.name = osn_string_copy(env, name, error)};
    entry.lowered = entry.name ? lowered_last(env, name, error) : NULL;
    if (!entry.lowered) {
        osn_free(env, entry.name);
        return NULL;
    }
    entry.next_alike = osn_names_find(&catalogue->by_lowered, entry.lowered);
    osn_names_put(&catalogue->by_name, env, entry.name, index, NULL);
    osn_names_put(&catalogue->by_lowered, env, entry.lowered, index, NULL);
    catalogue->entries[catalogue->count++] = entry;
    return &catalogue->entries[index];
}

bool osn_catalogue_list(const osn_catalogue *catalogue, const osn_env *env, const char *like,
                        osn_visit_fn *visit, void *context, osn_error *error) {
    size_t at = 0;
    if (like) {
        char *lowered = lowered_last(env, like, error);
        if (!lowered)
            return false;
        at = osn_names_find(&catalogue->by_lowered, lowered);
        osn_free(env, lowered);
    }
    for (; at < catalogue->count; at = like ? catalogue->entries[at].next_alike : at + 1)
        if (!visit(context, catalogue->entries[at].name, error))
            return false;
    return true;
}

void osn_catalogue_free(osn_catalogue *catalogue, const osn_env *env) {
    for (size_t i = 0; i < catalogue->count; i++) {
        osn_free(env, catalogue->entries[i].name);
        osn_free(env, catalogue->entries[i].lowered);
        osn_bytes_release(&catalogue->entries[i].bytes);
    }
    osn_free(env, catalogue->entries);
    osn_names_free(&catalogue->by_name, env);
    osn_names_free(&catalogue->by_lowered, env);
    *catalogue = (osn_catalogue){0};
}
