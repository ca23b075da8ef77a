/* Bone maps as text. */
#include "base/buffer.h"
#include "base/report.h"
#include "base/text/lines.h"
#include "edit/retarget/bone_map.h"
#include "formats/io/task.h"

#include <string.h>

/* A name within a line. Its end is not marked until the whole line has been understood. */
typedef struct field {
    char *start, *end;
    bool present;
} field;

static char *read_name(char *text, field *name) {
    text = osn_skip_blanks(text);
    *name = (field){text, text, *text == '"'};
    if (name->present) {
        text = osn_unquote(text, &name->end);
        return text ? osn_skip_blanks(text) : NULL;
    }
    for (; *text && *text != '='; text++) {
        if (*text == '#' && (text == name->start || osn_is_blank(text[-1])))
            break;
        if (!osn_is_blank(*text))
            name->end = text + 1;
    }
    name->present = name->end > name->start;
    return text;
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
    return osn_line_is_over(text) ? NULL : "text after a quoted name";
}

static bool read_line(void *map, char *text, size_t line, osn_error *error) {
    field source, target;
    const char *fault = split(text, &source, &target);
    if (fault)
        return osn_fail(error, OSN_ERROR_FORMAT, "%s", fault);
    *source.end = *target.end = 0;
    osn_bone_pair pair = {source.start, target.present ? target.start : NULL, line};
    return osn_bone_map_add_pair(map, pair, error);
}

static bool read_text(osn_bone_map *map, const void *data, size_t size, osn_error *error) {
    osn_bytes text;
    if (!osn_text_read(&map->env, map->name, data, size, NULL, &text, error))
        return false;
    char *start = (char *)text.data;
    bool ok = osn_lines_visit(map->name, start, start + text.size, read_line, map, error);
    osn_bytes_release(&text);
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

static void write_name(osn_buffer *out, const char *name) {
    size_t length = strlen(name);
    bool quoted = !length || strpbrk(name, "\"=#\xEF\xFE\xFF") || osn_is_blank(name[0]) ||
                  osn_is_blank(name[length - 1]);
    osn_buffer_append(out, "\"", quoted);
    for (; *name; name++) {
        osn_buffer_append(out, "\"", *name == '"');
        osn_buffer_append(out, name, 1);
    }
    osn_buffer_append(out, "\"", quoted);
}

bool osn_bone_map_write(const osn_bone_map *map, osn_bytes *bytes, osn_error *error) {
    *bytes = (osn_bytes){0};
    osn_buffer out = {.env = &map->env};
    for (size_t i = 0; i < map->count; i++) {
        const char *source = map->pairs[i].source, *target = map->pairs[i].target;
        if (strpbrk(source, "\r\n") || (target && strpbrk(target, "\r\n"))) {
            osn_buffer_free(&out);
            return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                            "the pair for '%s' has a line break in a name", source);
        }
        write_name(&out, source);
        osn_buffer_append_text(&out, target ? " = " : " =");
        if (target)
            write_name(&out, target);
        osn_buffer_append_text(&out, "\n");
    }
    return osn_buffer_finish(&out, bytes, error);
}

bool osn_bone_map_save(const osn_bone_map *map, const char *path, osn_error *error) {
    osn_bytes bytes;
    if (!osn_bone_map_write(map, &bytes, error)) {
        osn_error_prefix(error, "%s", path);
        return false;
    }
    bool ok = osn_file_replace(path, bytes.data, bytes.size, error);
    osn_bytes_release(&bytes);
    return ok;
}
