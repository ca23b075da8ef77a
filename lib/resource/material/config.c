/* resources.cfg: the list of a game's folders and zip archives, in sections. */
#include "base/os/file.h"
#include "base/report.h"
#include "formats/io/task.h"
#include "resource/location/filename.h"
#include "resource/material/index.h"

#include <ossein/material.h>

#include <string.h>

enum { MOST_ENTRIES = 4096, MOST_FOLDERS_UP = 8 };

typedef struct entry {
    const char *group;
    char *path; /* as the process can open it */
    size_t line;
} entry;

typedef struct config {
    const osn_env *env;
    osn_error *error;
    const char *path;
    bool chosen; /* by the user, who then hears of its faults */
    osn_bytes text;
    entry *entries;
    size_t count, capacity;
} config;

static char *trim(char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length && strchr(" \t", text[length - 1]))
        text[--length] = '\0';
    return text;
}

static char *resolve(const config *c, char *path) {
    for (char *at = path; (at = strchr(at, '\\'));)
        *at = '/';
    bool absolute = path[0] == '/' || (path[0] && path[1] == ':');
    char *folder = osn_string_copy_n(
        c->env, c->path, absolute ? 0 : (size_t)(osn_filename_last(c->path) - c->path), c->error);
    char *whole = folder ? osn_concatenate(c->env, folder, path, "", c->error) : NULL;
    osn_free(c->env, folder);
    return whole;
}

static bool add_entry(config *c, char *line, size_t number, const char *group) {
    size_t length = strcspn(line, "\t:=");
    char *path = trim(line + length + strspn(line + length, "\t:="));
    line[length] = '\0';
    const char *type = trim(line);
    if (!*path || (strcmp(type, "FileSystem") != 0 && strcmp(type, "Zip") != 0)) {
        if (c->chosen)
            osn_warn(c->env, "%s:%zu: left out: a line must read FileSystem=FOLDER or Zip=FILE",
                     c->path, number);
        return true;
    }
    if (c->count == MOST_ENTRIES)
        return osn_fail(c->error, OSN_ERROR_LIMIT, "%s:%zu: past the limit of %d locations",
                        c->path, number, MOST_ENTRIES);
    if (!OSN_RESERVE(c->env, c->entries, c->capacity, c->count + 1, c->error))
        return false;
    c->entries[c->count] = (entry){group, resolve(c, path), number};
    return c->entries[c->count++].path != NULL;
}

static bool read_config(config *c) {
    osn_bytes bytes;
    if (!osn_os_read(c->env, c->path, &bytes, c->error))
        return false;
    bool ok = osn_text_read(c->env, c->path, bytes.data, bytes.size, NULL, &c->text, c->error);
    osn_bytes_release(&bytes);
    const char *group = "";
    char *next = (char *)c->text.data;
    for (size_t number = 1; ok && *next; number++) {
        char *line = next, *end = line + strcspn(line, "\r\n");
        next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        line = trim(line);
        if (*line == '[') {
            line[strcspn(line, "]")] = '\0';
            group = line + 1;
        } else if (*line && *line != '#' && *line != '@') {
            ok = add_entry(c, line, number, group);
        }
    }
    return ok;
}

static void free_config(config *c) {
    for (size_t i = 0; i < c->count; i++)
        osn_free(c->env, c->entries[i].path);
    osn_free(c->env, c->entries);
    osn_bytes_release(&c->text);
}

static bool add_locations(osn_manager *manager, const config *c) {
    for (const entry *e = c->entries; e && e < c->entries + c->count; e++) {
        osn_location_options options = {.group = e->group};
        if (!e->path || osn_manager_add_location(manager, e->path, &options, c->error))
            continue;
        if (c->error->code == OSN_ERROR_MEMORY)
            return false;
        osn_warn(c->env, "%s:%zu: left out: %s", c->path, e->line, c->error->message);
    }
    return true;
}

bool osn_manager_add_config(osn_manager *manager, const char *path, osn_error *error) {
    osn_error local;
    config c = {.env = &manager->env, .error = &local, .path = path, .chosen = true};
    bool ok = read_config(&c) && add_locations(manager, &c);
    free_config(&c);
    return osn_pass_error(ok, &local, error);
}

/* Drops the entries outside `game`, and tells whether one of the others is in or around `start`. */
static bool confine(config *c, const char *game, const char *start, bool *belongs) {
    for (size_t i = 0; i < c->count; i++) {
        char *real = osn_os_real_path(c->env, c->entries[i].path, c->error);
        if (!real && c->error->code == OSN_ERROR_MEMORY)
            return false;
        osn_free(c->env, c->entries[i].path);
        c->entries[i].path = real && osn_real_path_lies_in(real, game) ? real : NULL;
        if (c->entries[i].path)
            *belongs |= osn_real_path_lies_in(real, start) || osn_real_path_lies_in(start, real);
        else
            osn_free(c->env, real);
    }
    return true;
}

static bool try_config(osn_manager *manager, const char *game, const char *name, const char *start,
                       bool *found, osn_error *error) {
    char *path = osn_filename_join(&manager->env, game, name, error);
    config c = {.env = &manager->env, .error = error, .path = path};
    bool ok = path && (!osn_version_on_disk(path, true) ||
                       (read_config(&c) && confine(&c, game, start, found) &&
                        (!*found || add_locations(manager, &c))));
    if (!ok && error->code != OSN_ERROR_MEMORY)
        osn_warn(c.env, "%s", error->message);
    free_config(&c);
    osn_free(c.env, path);
    return ok || error->code != OSN_ERROR_MEMORY;
}

bool osn_manager_add_game(osn_manager *manager, const char *folder, osn_error *error) {
    static const char *const names[] = {"resources.cfg", "bin/resources.cfg",
                                        "bin/release/resources.cfg", "bin/Release/resources.cfg"};
    osn_error local;
    char *start = osn_os_real_path(&manager->env, *folder ? folder : ".", &local);
    char *game = start ? osn_string_copy(&manager->env, start, &local) : NULL;
    bool ok = game != NULL, found = false;
    /* The root of a disk is no game's folder. */
    for (int up = 0; ok && !found && up <= MOST_FOLDERS_UP; up++) {
        size_t last = (size_t)(osn_filename_last(game) - game);
        if (!last || !game[last])
            break;
        for (size_t i = 0; ok && !found && i < OSN_COUNT_OF(names); i++)
            ok = try_config(manager, game, names[i], start, &found, &local);
        game[last - 1] = '\0';
    }
    osn_free(&manager->env, start);
    osn_free(&manager->env, game);
    return osn_pass_error(ok, &local, error);
}
