/* A primitive's attributes, weights and morph targets. */
#include "exchange/gltf/import/reader.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct attributes {
    osn_gltf_reader *reader;
    const json_t *json;
    size_t count; /* of vertices */
} attributes;

static size_t find(const attributes *from, const char *name) {
    return osn_gltf_index(from->reader, json_object_get(from->json, name), "accessors");
}

static size_t find_numbered(const attributes *from, const char *stem, size_t number) {
    char name[40];
    snprintf(name, sizeof name, "%s_%zu", stem, number);
    return find(from, name);
}

static const float *read_attribute(const attributes *from, size_t index, size_t width,
                                   bool fractions) {
    size_t count;
    if (index == OSN_ABSENT)
        return NULL;
    const float *values = osn_gltf_read_floats(from->reader, index, width, fractions, &count);
    if (count == from->count)
        return values;
    osn_gltf_fail(from->reader, OSN_ERROR_FORMAT, "accessors[%zu] has %zu items for %zu vertices",
                  index, count, from->count);
    return NULL;
}

static const float *read_colours(const attributes *from, size_t index) {
    if (index == OSN_ABSENT || osn_gltf_width(from->reader, index) != 3)
        return read_attribute(from, index, 4, true);
    const float *given = read_attribute(from, index, 3, true);
    float *opaque = osn_gltf_take(from->reader, from->count, 4 * sizeof *opaque);
    for (size_t i = 0; given && opaque && i < 4 * from->count; i++)
        opaque[i] = i % 4 == 3 ? 1 : given[i / 4 * 3 + i % 4];
    return opaque;
}

static const json_t *uv_transform(osn_gltf_reader *reader, const json_t *primitive) {
    return osn_gltf_extension(osn_gltf_base_texture(reader, primitive), "KHR_texture_transform");
}

static const float *transform_uvs(const attributes *from, const float *uvs, const json_t *json) {
    float offset[2] = {0, 0}, scale[2] = {1, 1};
    float angle = osn_gltf_number(from->reader, json, "rotation", 0);
    osn_gltf_read_numbers(from->reader, json, "offset", offset, 2);
    osn_gltf_read_numbers(from->reader, json, "scale", scale, 2);
    float *moved = osn_gltf_take(from->reader, from->count, 2 * sizeof *moved);
    for (size_t i = 0; moved && i < 2 * from->count; i += 2) {
        float u = uvs[i] * scale[0], v = uvs[i + 1] * scale[1];
        moved[i] = offset[0] + cosf(angle) * u + sinf(angle) * v;
        moved[i + 1] = offset[1] - sinf(angle) * u + cosf(angle) * v;
    }
    return moved;
}

/* The colour texture's transform goes into its coordinates. Quantised ones, which may be whole
 * numbers, have no meaning without it. */
static void read_uvs(const attributes *from, const json_t *primitive, osn_scene_vertices *set) {
    osn_gltf_reader *reader = from->reader;
    const json_t *transform = uv_transform(reader, primitive);
    size_t moved = osn_gltf_uv_set(reader, osn_gltf_base_texture(reader, primitive));
    for (size_t i = 0; i < OSN_SCENE_UV_SETS; i++) {
        set->uvs[i] = read_attribute(from, find_numbered(from, "TEXCOORD", i), 2, !transform);
        if (set->uvs[i] && transform && i == moved)
            set->uvs[i] = transform_uvs(from, set->uvs[i], transform);
    }
}

static void read_weights(const attributes *from, osn_scene_vertices *set) {
    osn_gltf_reader *reader = from->reader;
    size_t sets = 0;
    while (find_numbered(from, "JOINTS", sets) != OSN_ABSENT)
        sets++;
    if (!sets)
        return;
    const float **arrays = osn_gltf_take(reader, sets, 2 * sizeof *arrays);
    for (size_t i = 0; arrays && i < sets; i++) {
        arrays[2 * i] = read_attribute(from, find_numbered(from, "JOINTS", i), 4, false);
        arrays[2 * i + 1] = read_attribute(from, find_numbered(from, "WEIGHTS", i), 4, true);
        if (!arrays[2 * i + 1])
            osn_gltf_fail(reader, OSN_ERROR_FORMAT, "JOINTS_%zu has no WEIGHTS_%zu", i, i);
        if (!arrays[2 * i] || !arrays[2 * i + 1])
            return;
    }
    size_t *starts = osn_gltf_take(reader, from->count + 1, sizeof *starts), count = 0;
    osn_scene_weight *weights = osn_gltf_take(reader, from->count, 4 * sets * sizeof *weights);
    for (size_t i = 0; arrays && starts && weights && i < from->count; i++) {
        for (size_t k = 0; k < 4 * sets; k++) {
            float joint = arrays[k / 4 * 2][4 * i + k % 4];
            float weight = arrays[k / 4 * 2 + 1][4 * i + k % 4];
            if (weight != 0)
                weights[count++] = (osn_scene_weight){
                    joint >= 0 && joint < 1e9f ? (uint32_t)joint : UINT32_MAX, weight};
        }
        starts[i + 1] = count;
    }
    set->weight_starts = starts;
    set->weights = weights;
}

static osn_gltf_sparse read_offsets(const attributes *target, size_t index) {
    if (index == OSN_ABSENT)
        return (osn_gltf_sparse){0};
    osn_gltf_sparse offsets = osn_gltf_nonzero(target->reader, index, 3, false);
    if (offsets.total != target->count)
        osn_gltf_fail(target->reader, OSN_ERROR_FORMAT,
                      "accessors[%zu] has %zu offsets for %zu vertices", index, offsets.total,
                      target->count);
    return offsets;
}

/* The target changes each vertex that either of its lists has. */
static osn_scene_morph read_morph(const attributes *target) {
    osn_gltf_reader *reader = target->reader;
    osn_gltf_sparse positions = read_offsets(target, find(target, "POSITION"));
    osn_gltf_sparse normals = read_offsets(target, find(target, "NORMAL"));
    size_t most = positions.count + normals.count, count = 0;
    uint32_t *vertices = osn_gltf_take(reader, most, sizeof *vertices);
    osn_vec3 *offsets = osn_gltf_take(reader, most, sizeof *offsets);
    osn_vec3 *normal_offsets = normals.total ? osn_gltf_take(reader, most, sizeof *offsets) : NULL;
    for (size_t p = 0, n = 0; !reader->failed && p + n < most; count++) {
        uint32_t moved = p < positions.count ? positions.items[p] : UINT32_MAX;
        uint32_t lit = n < normals.count ? normals.items[n] : UINT32_MAX;
        vertices[count] = moved < lit ? moved : lit;
        if (moved <= lit)
            memcpy(&offsets[count], positions.values + 3 * p++, sizeof *offsets);
        if (lit <= moved && normal_offsets)
            memcpy(&normal_offsets[count], normals.values + 3 * n++, sizeof *offsets);
    }
    return (osn_scene_morph){"", count, vertices, offsets, normal_offsets};
}

static const json_t *target_names(const json_t *mesh) {
    return json_object_get(json_object_get(mesh, "extras"), "targetNames");
}

static void read_morphs(osn_gltf_reader *reader, const json_t *mesh, const json_t *primitive,
                        osn_scene_vertices *set) {
    const json_t *targets = osn_gltf_member(reader, primitive, "targets", JSON_ARRAY);
    set->morph_count = json_array_size(targets);
    osn_scene_morph *morphs = osn_gltf_take(reader, set->morph_count, sizeof *morphs);
    for (size_t i = 0; !reader->failed && i < set->morph_count; i++) {
        const char *name = json_string_value(json_array_get(target_names(mesh), i));
        morphs[i] = read_morph(&(attributes){reader, json_array_get(targets, i), set->count});
        morphs[i].name = name ? name : "";
    }
    set->morphs = morphs;
}

static bool alike(const json_t *a, const json_t *b) {
    return a == b || json_equal(a, b);
}

static bool has_same_vertices(osn_gltf_reader *reader, const osn_gltf_decoded *last,
                              const json_t *mesh, const json_t *primitive) {
    return last->primitive &&
           alike(json_object_get(last->primitive, "attributes"),
                 json_object_get(primitive, "attributes")) &&
           alike(json_object_get(last->primitive, "targets"),
                 json_object_get(primitive, "targets")) &&
           alike(target_names(last->mesh), target_names(mesh)) &&
           alike(uv_transform(reader, last->primitive), uv_transform(reader, primitive));
}

int osn_gltf_read_vertices(osn_gltf_reader *reader, const json_t *mesh, const json_t *primitive) {
    attributes from = {reader, osn_gltf_member(reader, primitive, "attributes", JSON_OBJECT), 0};
    size_t positions = find(&from, "POSITION");
    if (positions == OSN_ABSENT)
        return OSN_SCENE_NONE;
    osn_gltf_decoded *last = &reader->accessors[positions];
    if (has_same_vertices(reader, last, mesh, primitive))
        return last->vertices;
    osn_scene_vertices set = {0};
    set.positions = (const osn_vec3 *)osn_gltf_read_floats(reader, positions, 3, false, &set.count);
    from.count = set.count;
    set.normals = (const osn_vec3 *)read_attribute(&from, find(&from, "NORMAL"), 3, false);
    set.tangents = read_attribute(&from, find(&from, "TANGENT"), 4, false);
    for (size_t i = 0; i < OSN_SCENE_COLOUR_SETS; i++)
        set.colours[i] = read_colours(&from, find_numbered(&from, "COLOR", i));
    read_uvs(&from, primitive, &set);
    read_weights(&from, &set);
    read_morphs(reader, mesh, primitive, &set);
    if (!OSN_GLTF_ADD(reader, vertices, &set))
        return OSN_SCENE_NONE;
    last->primitive = primitive;
    last->mesh = mesh;
    return last->vertices = (int)reader->scene->vertices.count - 1;
}
