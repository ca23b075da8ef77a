/* Accessors: typed items in a buffer view, or zeros without one, and sparse changes to either. */
#include "exchange/gltf/import/reader.h"

#include "exchange/gltf/bytes.h"

#include <math.h>

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, MOST_NUMBERS = 16 };

/* Items that all lie inside their view. */
typedef struct array {
    const unsigned char *data;
    size_t stride, type;
} array;

typedef struct accessor {
    size_t count, width, change_count;
    bool normalised;
    array dense, changed, changes; /* the last two are the sparse indices and values */
} accessor;

static size_t type_bytes(size_t type) {
    return type <= UNSIGNED_BYTE ? 1 : type <= OSN_GL_UNSIGNED_SHORT ? 2 : 4;
}

static size_t read_type(osn_gltf_reader *reader, const json_t *object) {
    size_t type = osn_gltf_integer(reader, object, "componentType", 0);
    if (type < BYTE || type > OSN_GL_FLOAT || type == OSN_GL_UNSIGNED_INT - 1)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "%zu is no component type", type);
    return type;
}

static void require_unsigned(osn_gltf_reader *reader, size_t type) {
    if (type != UNSIGNED_BYTE && type != OSN_GL_UNSIGNED_SHORT && type != OSN_GL_UNSIGNED_INT)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "its indices are not unsigned integers");
}

/* `place` has the view and the offset in it. */
static array find_array(osn_gltf_reader *reader, const json_t *place, size_t type, size_t count,
                        size_t width) {
    size_t index = osn_gltf_needed_index(reader, place, "bufferView", "bufferViews");
    size_t start = osn_gltf_integer(reader, place, "byteOffset", 0),
           size = type_bytes(type) * width;
    size_t stride =
        osn_gltf_integer(reader, osn_gltf_item(reader, "bufferViews", index), "byteStride", 0);
    stride = stride ? stride : size;
    osn_gltf_span view = reader->failed ? (osn_gltf_span){0} : osn_gltf_read_view(reader, index);
    if (stride < size)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "its items are longer than their view's stride");
    if (count && start + (uint64_t)(count - 1) * stride + size > view.size)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "its %zu items do not fit their view", count);
    return reader->failed || !count ? (array){0} : (array){view.data + start, stride, type};
}

static uint32_t read_bits(const array *from, size_t item, size_t component) {
    unsigned char bytes[4] = {0};
    size_t size = type_bytes(from->type);
    if (from->data)
        memcpy(bytes, from->data + item * from->stride + component * size, size);
    return osn_get_uint(bytes);
}

static void read_item(const accessor *all, const array *from, size_t item, float *values) {
    bool is_signed = from->type == BYTE || from->type == SHORT;
    float range = from->type <= UNSIGNED_BYTE           ? 256
                  : from->type <= OSN_GL_UNSIGNED_SHORT ? 65536
                                                        : 0x1p32f;
    for (size_t i = 0; i < all->width; i++) {
        uint32_t bits = read_bits(from, item, i);
        float whole = (float)bits - (is_signed && (float)bits >= range / 2 ? range : 0);
        if (from->type == OSN_GL_FLOAT)
            memcpy(&values[i], &bits, sizeof bits);
        else if (all->normalised)
            values[i] = fmaxf(whole / ((is_signed ? range / 2 : range) - 1), -1);
        else
            values[i] = whole;
    }
}

static void open_sparse(osn_gltf_reader *reader, const json_t *sparse, size_t type, accessor *all) {
    const json_t *indices = osn_gltf_member(reader, sparse, "indices", JSON_OBJECT);
    size_t count = all->change_count = osn_gltf_integer(reader, sparse, "count", 0);
    size_t index_type = read_type(reader, indices);
    require_unsigned(reader, index_type);
    all->changed = find_array(reader, indices, index_type, count, 1);
    all->changes = find_array(reader, json_object_get(sparse, "values"), type, count, all->width);
    for (size_t i = 0; !reader->failed && i < count; i++) {
        uint32_t item = read_bits(&all->changed, i, 0);
        if (item >= all->count || (i && item <= read_bits(&all->changed, i - 1, 0)))
            osn_gltf_fail(reader, OSN_ERROR_FORMAT,
                          "sparse index %zu is out of range, or out of order", i);
    }
}

size_t osn_gltf_width(osn_gltf_reader *reader, size_t index) {
    static const char *const types[MOST_NUMBERS + 1] = {
        [1] = "SCALAR", [2] = "VEC2", [3] = "VEC3", [4] = "VEC4", [16] = "MAT4"};
    const char *type = osn_gltf_text(reader, osn_gltf_item(reader, "accessors", index), "type");
    for (size_t width = 1; width <= MOST_NUMBERS; width++)
        if (types[width] && strcmp(type, types[width]) == 0)
            return width;
    return 0;
}

static bool open_accessor(osn_gltf_reader *reader, size_t index, size_t width, bool fractions,
                          accessor *all) {
    const json_t *json = osn_gltf_item(reader, "accessors", index);
    *all = (accessor){.count = osn_gltf_integer(reader, json, "count", 0),
                      .width = width,
                      .normalised = fractions || json_is_true(json_object_get(json, "normalized"))};
    if (osn_gltf_width(reader, index) != width)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT,
                      "its type is \"%s\", where items have %zu number(s)",
                      osn_gltf_text(reader, json, "type"), width);
    size_t type = all->dense.type = read_type(reader, json);
    if (osn_gltf_member(reader, json, "bufferView", JSON_REAL) && all->count)
        all->dense = find_array(reader, json, type, all->count, width);
    const json_t *sparse = osn_gltf_member(reader, json, "sparse", JSON_OBJECT);
    if (sparse)
        open_sparse(reader, sparse, type, all);
    return osn_gltf_place(reader, "accessors", index);
}

/* Whether an accessor that was decoded before can serve again. */
static bool is_reusable(osn_gltf_reader *reader, size_t index, size_t width, bool fractions) {
    return reader->accessors[index].fractions == fractions &&
           osn_gltf_width(reader, index) == width;
}

const float *osn_gltf_read_floats(osn_gltf_reader *reader, size_t index, size_t width,
                                  bool fractions, size_t *count) {
    *count = 0;
    if (reader->failed)
        return NULL;
    osn_gltf_decoded *decoded = &reader->accessors[index];
    if (decoded->values && is_reusable(reader, index, width, fractions)) {
        *count = osn_gltf_integer(reader, osn_gltf_item(reader, "accessors", index), "count", 0);
        return decoded->values;
    }
    accessor all;
    float *values = open_accessor(reader, index, width, fractions, &all)
                        ? osn_gltf_take(reader, all.count, width * sizeof *values)
                        : NULL;
    if (!osn_gltf_place(reader, "accessors", index) || !values)
        return NULL;
    for (size_t i = 0; all.dense.data && i < all.count; i++)
        read_item(&all, &all.dense, i, values + i * width);
    for (size_t i = 0; i < all.change_count; i++)
        read_item(&all, &all.changes, i, values + read_bits(&all.changed, i, 0) * width);
    decoded->values = values;
    decoded->fractions = fractions;
    decoded->sparse.items = NULL;
    *count = all.count;
    return values;
}

/* Counts the items that are not zero, and writes them too if it is given the room. Without a view,
 * it visits only the changes. */
static size_t list_nonzero(const accessor *all, uint32_t *items, float *values) {
    size_t count = 0, change = 0;
    for (size_t i = 0; i < (all->dense.data ? all->count : all->change_count); i++) {
        uint32_t item = all->dense.data ? (uint32_t)i : read_bits(&all->changed, i, 0);
        float value[MOST_NUMBERS];
        if (change < all->change_count && read_bits(&all->changed, change, 0) == item)
            read_item(all, &all->changes, change++, value);
        else
            read_item(all, &all->dense, item, value);
        bool zero = true;
        for (size_t k = 0; k < all->width; k++)
            zero &= value[k] == 0;
        if (!zero && items) {
            items[count] = item;
            memcpy(values + count * all->width, value, all->width * sizeof *value);
        }
        count += !zero;
    }
    return count;
}

osn_gltf_sparse osn_gltf_nonzero(osn_gltf_reader *reader, size_t index, size_t width,
                                 bool fractions) {
    if (reader->failed)
        return (osn_gltf_sparse){0};
    osn_gltf_decoded *decoded = &reader->accessors[index];
    if (decoded->sparse.items && is_reusable(reader, index, width, fractions))
        return decoded->sparse;
    accessor all;
    /* Zeros take no memory, but many accessors over one view of them would take time. */
    if (!open_accessor(reader, index, width, fractions, &all) ||
        !osn_gltf_check(reader, osn_scene_charge(reader->scene,
                                                 all.dense.data ? all.count : all.change_count,
                                                 width, reader->error)))
        return (osn_gltf_sparse){0};
    size_t count = list_nonzero(&all, NULL, NULL);
    uint32_t *items = osn_gltf_take(reader, count, sizeof *items);
    float *values = osn_gltf_take(reader, count, width * sizeof *values);
    if (!items || !values)
        return (osn_gltf_sparse){0};
    list_nonzero(&all, items, values);
    decoded->sparse = (osn_gltf_sparse){count, all.count, items, values};
    decoded->fractions = fractions;
    decoded->values = NULL;
    return decoded->sparse;
}

uint32_t *osn_gltf_read_indices(osn_gltf_reader *reader, size_t index, size_t *count) {
    accessor all;
    *count = 0;
    if (!open_accessor(reader, index, 1, false, &all))
        return NULL;
    require_unsigned(reader, all.dense.type);
    uint32_t *indices = osn_gltf_take(reader, all.count, sizeof *indices);
    if (!osn_gltf_place(reader, "accessors", index) || !indices)
        return NULL;
    for (size_t i = 0; all.dense.data && i < all.count; i++)
        indices[i] = read_bits(&all.dense, i, 0);
    for (size_t i = 0; i < all.change_count; i++)
        indices[read_bits(&all.changed, i, 0)] = read_bits(&all.changes, i, 0);
    *count = all.count;
    return indices;
}
