/* The binary form. A record starts with its end, the count of its values and their bytes; a record
 * of zeros ends a list. All numbers are little-endian. */
#include "exchange/fbx/records.h"

#include <zlib.h>

enum {
    VERSION_PLACE = 23,
    HEADER_BYTES = 27,
    ARRAY_HEADER_BYTES = 13, /* type, count, whether it is deflated, and stored bytes */
    ARRAY_ITEM_COST = 32     /* about what Assimp makes of a number in an array */
};

static uint64_t get(const unsigned char *bytes, size_t count) {
    uint64_t value = 0;
    while (count--)
        value = value << 8 | bytes[count];
    return value;
}

/* Of a value of this type or, in lower case, of an item of such an array. 0 for other types. */
static size_t number_bytes(unsigned char type) {
    switch (type | ' ') {
    case 'b':
    case 'c':
        return 1;
    case 'y':
        return 2;
    case 'i':
    case 'f':
        return 4;
    case 'l':
    case 'd':
        return 8;
    default:
        return 0;
    }
}

static bool is_array(unsigned char type) {
    return type >= 'a' && number_bytes(type);
}

static osn_fbx_value get_number(unsigned char type, const unsigned char *bytes) {
    size_t size = number_bytes(type);
    uint64_t bits = get(bytes, size);
    int64_t integer = size == 2 ? (int16_t)bits : size == 4 ? (int32_t)bits : (int64_t)bits;
    osn_fbx_value value = {.integer = integer, .number = (double)integer};
    if ((type | ' ') == 'd') {
        memcpy(&value.number, &bits, sizeof bits);
    } else if ((type | ' ') == 'f') {
        float number;
        memcpy(&number, &(uint32_t){(uint32_t)bits}, sizeof number);
        value.number = number;
    }
    return value;
}

bool osn_fbx_binary_value(const osn_fbx_records *file, size_t *at, size_t end,
                          osn_fbx_value *value) {
    if (*at >= end)
        return false;
    const unsigned char *bytes = file->data + *at;
    bool text = *bytes == 'S' || *bytes == 'R', array = is_array(*bytes);
    size_t head = text ? 5 : array ? ARRAY_HEADER_BYTES : 1;
    if (head > end - *at)
        return false;
    uint64_t body = head > 1 ? get(bytes + head - 4, 4) : number_bytes(*bytes);
    if (body > end - *at - head || (head == 1 && !body))
        return false;
    *value = head > 1 ? (osn_fbx_value){.text = {(const char *)bytes + head, (size_t)body}}
                      : get_number(*bytes, bytes + 1);
    value->start = *at;
    value->end = *at += head + (size_t)body;
    return true;
}

/* Every array is charged here, since Assimp inflates those that we never read. */
static bool check_values(osn_fbx_records *file, const osn_fbx_record *record) {
    for (size_t at = record->values_start; at < record->values_end;) {
        const unsigned char *bytes = file->data + at;
        osn_fbx_value value;
        if (!osn_fbx_binary_value(file, &at, record->values_end, &value))
            return osn_fbx_fault(file, at, "a value is cut short, or of no known type");
        if (!is_array(*bytes))
            continue;
        uint64_t count = get(bytes + 1, 4), encoding = get(bytes + 5, 4);
        if (encoding > 1 || (!encoding && count * number_bytes(*bytes) != value.text.size))
            return osn_fbx_fault(file, value.start, "an array does not fit its length");
        if (!osn_scene_charge(file->scene, count, ARRAY_ITEM_COST, file->error))
            return false;
    }
    return true;
}

static bool parse_children(osn_fbx_records *file, osn_fbx_record *parent, int depth) {
    size_t word = osn_fbx_word_bytes(file), head = 3 * word + 1;
    osn_fbx_record **link = &parent->child;
    for (size_t at = parent->values_end; at < parent->end;) {
        const unsigned char *bytes = file->data + at;
        if (head > parent->end - at)
            return osn_fbx_fault(file, at, "a record is cut short");
        uint64_t end = get(bytes, word), value_bytes = get(bytes + 2 * word, word);
        size_t values = at + head + bytes[head - 1];
        if (!end)
            break;
        if (end > parent->end || end < values || value_bytes > end - values)
            return osn_fbx_fault(file, at, "a record is cut short");
        if (depth == OSN_FBX_DEPTH)
            return osn_fbx_fault(file, at, "records are nested too deeply");
        osn_fbx_record *record = *link = osn_fbx_take(file, &file->arena, 1, sizeof *record);
        if (!record)
            return false;
        *record = (osn_fbx_record){.name = {(const char *)bytes + head, bytes[head - 1]},
                                   .start = at,
                                   .values_start = values,
                                   .values_end = values + (size_t)value_bytes,
                                   .end = (size_t)end};
        if (!check_values(file, record) || !parse_children(file, record, depth + 1))
            return false;
        link = &record->next;
        at = record->end;
    }
    return true;
}

bool osn_fbx_parse_binary(osn_fbx_records *file) {
    if (file->size < HEADER_BYTES)
        return osn_fbx_fault(file, file->size, "the file is cut short");
    file->version = (int64_t)get(file->data + VERSION_PLACE, 4);
    file->root = (osn_fbx_record){.values_end = HEADER_BYTES, .end = file->size};
    return parse_children(file, &file->root, 0);
}

bool osn_fbx_binary_array(osn_fbx_records *file, const osn_fbx_record *record, bool bits,
                          osn_fbx_array *array) {
    osn_fbx_value value = osn_fbx_value_at(file, record, 0);
    const unsigned char *head = file->data + value.start;
    if (!value.end || !is_array(*head))
        return osn_fbx_fault(file, record->start, "an array should stand here");
    size_t count = (size_t)get(head + 1, 4), size = number_bytes(*head);
    const unsigned char *bytes = head + ARRAY_HEADER_BYTES;
    if (count && get(head + 5, 4)) {
        unsigned char *inflated = osn_fbx_take(file, &file->arrays, count, size);
        uLongf made = (uLongf)(count * size);
        if (!inflated)
            return false;
        if (uncompress(inflated, &made, bytes, (uLong)value.text.size) != Z_OK ||
            made != count * size)
            return osn_fbx_fault(file, value.start, "a compressed array is corrupt");
        bytes = inflated;
    }
    double *items = osn_fbx_take(file, &file->arrays, count, sizeof *items);
    for (size_t i = 0; items && i < count; i++)
        items[i] = get_number(bits && *head == 'f' ? 'i' : *head, bytes + i * size).number;
    *array = (osn_fbx_array){items, count};
    return items != NULL;
}
