/* What the binary and the text form have in common. */
#include "exchange/fbx/records.h"

#include "formats/io/encoding.h"

enum { OLDEST_VERSION = 7100 };

bool osn_fbx_is(osn_fbx_text text, const char *word) {
    return text.size == strlen(word) && (!text.size || memcmp(text.data, word, text.size) == 0);
}

const osn_fbx_record *osn_fbx_child(const osn_fbx_record *record, const char *name) {
    const osn_fbx_record *child = record ? record->child : NULL;
    while (child && !osn_fbx_is(child->name, name))
        child = child->next;
    return child;
}

osn_fbx_value osn_fbx_value_at(const osn_fbx_records *file, const osn_fbx_record *record,
                               size_t index) {
    osn_fbx_value value = {0};
    for (size_t i = 0, at = record ? record->values_start : 0; record && i <= index; i++)
        if (!(file->binary ? osn_fbx_binary_value : osn_fbx_text_value)(file, &at,
                                                                        record->values_end, &value))
            return (osn_fbx_value){0};
    return value;
}

bool osn_fbx_read_array(osn_fbx_records *file, const osn_fbx_record *record, const char *name,
                        bool bits, osn_fbx_array *array) {
    const osn_fbx_record *child = osn_fbx_child(record, name);
    *array = (osn_fbx_array){0};
    return !child || (file->binary ? osn_fbx_binary_array(file, child, bits, array)
                                   : osn_fbx_text_array(file, child, array));
}

bool osn_fbx_fault(const osn_fbx_records *file, size_t place, const char *cause) {
    return osn_fail(file->error, OSN_ERROR_FORMAT, "%s %zu: %s", file->binary ? "byte" : "line",
                    file->binary ? place : osn_line_at(file->data, place), cause);
}

void *osn_fbx_take(osn_fbx_records *file, osn_arena *arena, size_t count, size_t size) {
    void *block = osn_scene_charge(file->scene, count, size, file->error)
                      ? osn_arena_take(arena, count, size, file->error)
                      : NULL;
    return block ? memset(block, 0, count * size) : NULL;
}

bool osn_fbx_parse(osn_fbx_records *file, const osn_import_source *source, osn_scene *scene,
                   osn_error *error) {
    size_t mark = osn_starts_with(source->data, source->size, OSN_BYTE_ORDER_MARK);
    *file = (osn_fbx_records){.scene = scene,
                              .error = error,
                              .data = source->data + mark,
                              .size = source->size - mark,
                              .arena.env = scene->env,
                              .arrays.env = scene->env};
    file->binary = osn_starts_with(file->data, file->size, "Kaydara FBX Binary");
    if (!(file->binary ? osn_fbx_parse_binary : osn_fbx_parse_text)(file))
        return false;
    const osn_fbx_record *header = osn_fbx_child(&file->root, "FBXHeaderExtension");
    if (!file->binary)
        file->version = osn_fbx_value_at(file, osn_fbx_child(header, "FBXVersion"), 0).integer;
    if (!file->version)
        return osn_fbx_fault(file, 0, "the file has no FBXVersion");
    return file->version >= OLDEST_VERSION ||
           osn_fail(error, OSN_ERROR_UNSUPPORTED,
                    "FBX version %d is too old: export it as FBX 2011 or later",
                    (int)file->version);
}

void osn_fbx_close_records(osn_fbx_records *file) {
    osn_arena_free(&file->arena);
    osn_arena_free(&file->arrays);
}
