/* Finding a named file, in the order that ossein/location.h gives. */
#include "base/buffer.h"
#include "base/report.h"
#include "base/text/ascii.h"
#include "resource/location/filename.h"
#include "resource/manager/manager.h"

#include <inttypes.h>
#include <string.h>

enum { SPELLINGS = 4, MOST_READINGS = 3 };

typedef enum strictness { EXACT, ANY_CASE, ANY_FOLDER, OTHER_FOLDER } strictness;

/* One way to take the name, with each ending that it may have. */
typedef struct reading {
    char *spellings[SPELLINGS];
    bool beside; /* only in the location of the file that named it */
} reading;

typedef struct search {
    const osn_env *env;
    const osn_query *query;
    osn_search_path path;
    reading readings[MOST_READINGS];
    size_t count;
    osn_found *found;
} search;

static char *toggle_xml(const osn_env *env, const char *name, osn_error *error) {
    size_t length = strlen(name);
    if (length < 5 || !osn_ends_with(name, length, ".xml"))
        return osn_concatenate(env, name, ".xml", "", error);
    return osn_string_copy_n(env, name, length - 4, error);
}

/* Takes `name` in the folder `within`, unless it leaves the location or has been taken so. */
static bool add_reading(search *s, const char *within, const char *name, bool beside,
                        osn_error *error) {
    char *whole = osn_concatenate(s->env, within, name, "", error);
    if (!whole)
        return false;
    bool wanted = osn_filename_clean(whole);
    for (size_t i = 0; wanted && beside && i < s->count; i++)
        wanted = !s->readings[i].beside || strcmp(s->readings[i].spellings[0], whole) != 0;
    if (!wanted) {
        osn_free(s->env, whole);
        return true;
    }
    s->readings[s->count].beside = beside;
    char **spellings = s->readings[s->count++].spellings;
    spellings[0] = whole;
    spellings[1] = toggle_xml(s->env, whole, error);
    if (!spellings[1])
        return false;
    spellings[2] = osn_concatenate(s->env, spellings[0], ".gz", "", error);
    spellings[3] = osn_concatenate(s->env, spellings[1], ".gz", "", error);
    return spellings[2] && spellings[3];
}

static bool add_readings(search *s, osn_error *error) {
    const osn_query *query = s->query;
    const char *name = query->name;
    if (!query->named_by)
        return add_reading(s, "", name, false, error);
    const char *owner = query->named_by->name;
    char *within =
        osn_string_copy_n(s->env, owner, (size_t)(osn_filename_last(owner) - owner), error);
    bool relative = name[0] != '/' && name[0] != '\\', early = query->relative_first;
    bool ok = within && (!relative || !early || add_reading(s, within, name, true, error)) &&
              add_reading(s, "", name, false, error) &&
              add_reading(s, within, osn_filename_last(name), true, error) &&
              (!relative || early || add_reading(s, within, name, true, error));
    osn_free(s->env, within);
    return ok;
}

typedef struct choice {
    const osn_env *env;
    const char *wanted;
    bool any_folder;
    char *best;
    size_t matches;
} choice;

/* Listings come in no order, so the choice among several must not depend on it. */
static bool is_better(const char *name, const char *best) {
    size_t length = strlen(name), best_length = strlen(best);
    return length != best_length ? length < best_length : strcmp(name, best) < 0;
}

static bool consider(void *context, const char *name, osn_error *error) {
    choice *c = context;
    size_t length = strlen(name), wanted = strlen(c->wanted);
    if (!osn_ends_with(name, length, c->wanted) ||
        (length > wanted && (!c->any_folder || name[length - wanted - 1] != '/')))
        return true;
    c->matches++;
    if (c->best && !is_better(name, c->best))
        return true;
    osn_free(c->env, c->best);
    c->best = osn_string_copy(c->env, name, error);
    return c->best != NULL;
}

static bool accept(search *s, osn_location *location, const char *name, osn_error *error) {
    s->found = osn_found_create(location, name, error);
    return s->found != NULL;
}

static bool try_name(search *s, osn_location *location, const char *name, strictness level,
                     osn_error *error) {
    if (level == EXACT) {
        uint64_t version = 0;
        return location->kind->probe(location, name, &version, error) &&
               (!version || accept(s, location, name, error));
    }
    if ((level == ANY_FOLDER && !location->recursive) ||
        (level == OTHER_FOLDER && !location->is_zip))
        return true;
    choice c = {.env = s->env, .wanted = name, .any_folder = level >= ANY_FOLDER};
    bool ok = location->kind->list(location, name, c.any_folder, consider, &c, error) &&
              (!c.best || accept(s, location, c.best, error));
    if (ok && c.matches > 1)
        osn_warn(s->env, "%s: taken for \"%s\", which %zu files there could be", s->found->path,
                 s->query->name, c.matches);
    osn_free(s->env, c.best);
    return ok;
}

static bool try_reading(search *s, const reading *r, strictness level, osn_error *error) {
    /* In subfolders, a name from a file comes down to its last component, in every location. */
    bool confined = r->beside && level < ANY_FOLDER;
    osn_location *const *locations = confined ? &s->query->named_by->location : s->path.locations;
    size_t count = confined ? 1 : s->path.count;
    for (size_t spelling = 0; spelling < SPELLINGS; spelling++) {
        const char *name = r->spellings[spelling];
        if (r->beside && !confined)
            name = osn_filename_last(name);
        for (size_t i = 0; i < count && !s->found; i++)
            if (!try_name(s, locations[i], name, level, error))
                return false;
    }
    return true;
}

/* As in Ogre, a zip also has a file that is asked for under a folder where it is not. A name from
 * inside a file has been tried so already. */
static bool try_other_folders(search *s, bool *anyone, osn_error *error) {
    const char *last = osn_filename_last(s->query->name);
    size_t count = s->count;
    if (s->query->named_by || last == s->query->name)
        return true;
    bool ok = add_reading(s, "", last, false, error) &&
              (s->count == count || try_reading(s, &s->readings[count], OTHER_FOLDER, error));
    if (s->found && anyone)
        *anyone = s->found->location != s->query->home;
    s->count = count;
    return ok;
}

static void say_where(const search *s, osn_error *error) {
    osn_buffer places = {.env = s->env};
    for (size_t i = 0; i < s->path.count; i++) {
        const char *label = s->path.locations[i]->label;
        osn_buffer_append_text(&places, i ? ", " : "looked in ");
        osn_buffer_append_text(&places, *label ? label : "the current folder");
    }
    if (!s->path.count)
        osn_buffer_append_text(&places, "no location has been added");
    if (!s->count || (s->readings[0].beside && !s->query->relative_first))
        osn_buffer_append_text(&places, "; a name cannot lead outside the locations");
    const char *text = osn_buffer_text(&places);
    if (text)
        osn_error_set(error, OSN_ERROR_NOT_FOUND, "cannot find the %s \"%s\": %s", s->query->what,
                      s->query->name, text);
    else
        osn_error_set(error, OSN_ERROR_MEMORY, "out of memory");
    osn_buffer_free(&places);
}

osn_found *osn_seek(osn_manager *manager, const osn_query *query, bool *anyone, osn_error *error) {
    search s = {.env = &manager->env, .query = query};
    if (strlen(query->name) > s.env->limits.name_bytes) {
        osn_error_set(error, OSN_ERROR_LIMIT,
                      "the name \"%.40s...\" is past the limit of %" PRIu32 " bytes", query->name,
                      s.env->limits.name_bytes);
        return NULL;
    }
    bool ok = osn_search_path_make(manager, query->home, query->group, &s.path, error) &&
              add_readings(&s, error);
    for (strictness level = EXACT; level <= ANY_FOLDER; level++)
        for (size_t i = 0; ok && !s.found && i < s.count; i++) {
            ok = try_reading(&s, &s.readings[i], level, error);
            if (s.found && anyone)
                *anyone = !s.readings[i].beside && s.found->location != query->home;
        }
    ok = ok && (s.found || try_other_folders(&s, anyone, error));
    if (ok && !s.found)
        say_where(&s, error);
    for (size_t i = 0; i < MOST_READINGS; i++)
        for (size_t spelling = 0; spelling < SPELLINGS; spelling++)
            osn_free(s.env, s.readings[i].spellings[spelling]);
    osn_search_path_free(manager, &s.path);
    return s.found;
}
