/* Bone maps as text. */
#include "base/report.h"
#include "edit/bone_map.h"

#include <ossein/file.h>

#include <string.h>

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

static char *skip_blanks(char *text) {
    while (is_blank(*text))
        text++;
    return text;
}

/* A name within a line. Its end is not marked until the whole line has been understood. */
typedef struct field {
    char *start, *end;
    bool present;
} field;

/* Unquotes in place. Returns what follows the closing quote, or NULL without one. */
static char *read_quoted(char *text, field *name) {
    *name = (field){text, text, true};
    for (text++; *text != '"' || text[1] == '"'; text++) {
        if (!*text)
            return NULL;
        text += *text == '"';
        *name->end++ = *text;
    }
    return skip_blanks(text + 1);
}

static char *read_name(char *text, field *name) {
    text = skip_blanks(text);
    if (*text == '"')
        return read_quoted(text, name);
    *name = (field){text, text, false};
    for (; *text && *text != '='; text++) {
        if (*text == '#' && (text == name->start || is_blank(text[-1])))
            break;
        if (!is_blank(*text))
            name->end = text + 1;
    }
    name->present = name->end > name->start;
    return text;
}

static bool at_end(const char *text) {
    return !*text || *text == '#';
}

/* Returns what is wrong with the line, or NULL. */
static const char *split(char *text, field *source, field *target) {
    const char *unclosed = "a quoted name has no closing quote";
    if (!(text = read_name(text, source)))
        return unclosed;
    if (*text != '=')
        return "expected SOURCE = TARGET";
    if (!source->present)
        return "no source bone before the =";
    if (!(text = read_name(text + 1, target)))
        return unclosed;
    if (*text == '=')
        return "more than one =; put a name that has one in double quotes";
    return at_end(text) ? NULL : "text after a quoted name";
}

static bool read_line(osn_bone_map *map, char *text, size_t line, osn_error *error) {
    if (at_end(skip_blanks(text)))
        return true;
    field source, target;
    const char *fault = split(text, &source, &target);
    if (fault)
        return osn_fail(error, OSN_ERROR_FORMAT, "%s", fault);
    *source.end = *target.end = 0;
    osn_bone_pair pair = {source.start, target.present ? target.start : NULL, line};
    if (osn_bone_map_add_pair(map, pair, error))
        return true;
    if (error && error->code == OSN_ERROR_EXISTS)
        error->code = OSN_ERROR_FORMAT;
    return false;
}

/* `text` has a zero byte at `end`, and is cut up as it is read. */
static bool read_lines(osn_bone_map *map, char *text, const char *end, osn_error *error) {
    for (size_t line = 1; text < end; line++) {
        /* Files that were joined have a byte order mark at the start of each. */
        if (!strncmp(text, "\xEF\xBB\xBF", 3))
            text += 3;
        char *stop = text + strcspn(text, "\r\n");
        char *next = stop + (stop < end) + (stop[0] == '\r' && stop[1] == '\n');
        bool ok = *stop || stop == end ||
                  osn_fail(error, OSN_ERROR_FORMAT, "a zero byte; save the map as UTF-8 text");
        *stop = 0;
        if (!ok || !read_line(map, text, line, error)) {
            osn_error_prefix(error, "%s:%zu", map->name, line);
            return false;
        }
        text = next;
    }
    return true;
}

static bool read_text(osn_bone_map *map, const char *data, size_t size, osn_error *error) {
    if (size > map->env.limits.file_bytes || size == SIZE_MAX)
        return osn_fail(error, OSN_ERROR_LIMIT, "%s: larger than the limit on a file", map->name);
    if (size >= 2 && (!memcmp(data, "\xFF\xFE", 2) || !memcmp(data, "\xFE\xFF", 2)))
        return osn_fail(error, OSN_ERROR_FORMAT, "%s:1: this is UTF-16; save the map as UTF-8",
                        map->name);
    char *text = osn_string_copy_n(&map->env, size ? data : "", size, error);
    bool ok = text && read_lines(map, text, text + size, error);
    osn_free(&map->env, text);
    if (ok && !map->count)
        osn_warn(&map->env, "%s: the map has no pairs", map->name);
    return ok;
}

osn_bone_map *osn_bone_map_read(const void *data, size_t size, const char *name,
                                const osn_options *options, osn_error *error) {
    osn_bone_map *map = osn_bone_map_create(name, options, error);
    if (map && read_text(map, data, size, error))
        return map;
    osn_bone_map_destroy(map);
    return NULL;
}

osn_bone_map *osn_bone_map_load(const char *path, const osn_options *options, osn_error *error) {
    osn_bytes bytes;
    if (!osn_file_load(path, options, &bytes, error))
        return NULL;
    osn_bone_map *map = osn_bone_map_read(bytes.data, bytes.size, path, options, error);
    osn_bytes_release(&bytes);
    return map;
}

static char *write_name(char *out, const char *name) {
    size_t length = strlen(name);
    bool quoted = !length || strpbrk(name, "\"=#\xEF\xFE\xFF") || is_blank(name[0]) ||
                  is_blank(name[length - 1]);
    if (quoted)
        *out++ = '"';
    for (; *name; name++) {
        if (*name == '"')
            *out++ = '"';
        *out++ = *name;
    }
    if (quoted)
        *out++ = '"';
    return out;
}

bool osn_bone_map_save(const osn_bone_map *map, const char *path, osn_error *error) {
    size_t room = 0;
    for (size_t i = 0; i < map->count; i++) {
        const char *source = map->pairs[i].source;
        const char *target = map->pairs[i].target ? map->pairs[i].target : "";
        if (strpbrk(source, "\r\n") || strpbrk(target, "\r\n"))
            return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                            "%s: the pair for '%s' has a line break in a name", path, source);
        room += 2 * (strlen(source) + strlen(target)) + sizeof "\"\" = \"\"\n";
    }
    char *text = osn_alloc(&map->env, room, 1, error), *out = text;
    if (!text)
        return false;
    for (size_t i = 0; i < map->count; i++) {
        out = write_name(out, map->pairs[i].source);
        *out++ = ' ';
        *out++ = '=';
        if (map->pairs[i].target) {
            *out++ = ' ';
            out = write_name(out, map->pairs[i].target);
        }
        *out++ = '\n';
    }
    bool ok = osn_file_replace(path, text, (size_t)(out - text), error);
    osn_free(&map->env, text);
    return ok;
}
