/* Valid glTF that Assimp would misread or crash on is mended first, or refused. */
#include "exchange/assimp/source.h"

enum { MAX_DEPTH = 1000 }; /* Assimp recurses on the tree */

json_t *osn_foreign_item(const osn_foreign *source, const char *list, const json_t *index) {
    if (!json_is_integer(index) || json_integer_value(index) < 0 ||
        json_integer_value(index) > INT32_MAX)
        return NULL;
    return json_array_get(json_object_get(source->json, list), (size_t)json_integer_value(index));
}

static bool out_of_memory(osn_error *error) {
    return osn_fail(error, OSN_ERROR_MEMORY, "out of memory");
}

static bool parse(osn_foreign *source, osn_error *error) {
    const unsigned char *text = source->data;
    size_t size = source->size;
    if (source->format == OSN_FOREIGN_GLB) {
        if (size < OSN_GLB_HEADER_BYTES || osn_get_uint(text + 12) > size - OSN_GLB_HEADER_BYTES)
            return osn_fail(error, OSN_ERROR_FORMAT, "the file ends inside its JSON");
        size = osn_get_uint(text + 12);
        text += OSN_GLB_HEADER_BYTES;
        size_t end = OSN_GLB_HEADER_BYTES + (size + 3) / 4 * 4;
        source->body = source->data + (end < source->size ? end : source->size);
        source->body_size = (size_t)(source->data + source->size - source->body);
        while (size && !text[size - 1])
            size--;
    } else {
        text += osn_utf8_mark(text, size);
        size -= (size_t)(text - source->data);
    }
    json_error_t fault;
    source->json = json_loadb((const char *)text, size, 0, &fault);
    return source->json ||
           osn_fail(error, OSN_ERROR_FORMAT, "line %d of the JSON: %s", fault.line, fault.text);
}

static bool check_features(const osn_foreign *source, osn_error *error) {
    const char *version =
        json_string_value(json_object_get(json_object_get(source->json, "asset"), "version"));
    if (!version || version[0] != '2')
        return osn_fail(error, OSN_ERROR_UNSUPPORTED, "only glTF 2 can be read, and this is %s",
                        version ? version : "of no version");
    const json_t *required = json_object_get(source->json, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (name && (strstr(name, "_mesh_quantization") || strstr(name, "_meshopt_") ||
                     strstr(name, "_instancing")))
            return osn_fail(error, OSN_ERROR_UNSUPPORTED, "Assimp cannot read the extension %s",
                            name);
    }
    return true;
}

static bool check_depth(const osn_foreign *source, osn_error *error) {
    const json_t *nodes = json_object_get(source->json, "nodes");
    size_t count = json_array_size(nodes);
    size_t *above = osn_alloc_zero(source->env, count + 1, sizeof *above, error); /* index + 1 */
    if (!above)
        return false;
    bool tree = true;
    for (size_t i = 0; i < count; i++) {
        const json_t *children = json_object_get(json_array_get(nodes, i), "children");
        for (size_t k = 0; k < json_array_size(children); k++) {
            const json_t *child = json_array_get(children, k);
            if (!osn_foreign_item(source, "nodes", child))
                continue;
            tree &= !above[json_integer_value(child) + 1];
            above[json_integer_value(child) + 1] = i + 1;
        }
    }
    int depth = 0;
    for (size_t i = 1; i <= count && depth <= MAX_DEPTH; i++) {
        depth = 0;
        for (size_t at = i; at && depth <= MAX_DEPTH; at = above[at])
            depth++;
    }
    osn_free(source->env, above);
    if (!tree)
        return osn_fail(error, OSN_ERROR_FORMAT, "a node has more than one parent");
    return depth <= MAX_DEPTH ||
           osn_fail(error, OSN_ERROR_LIMIT, "the nodes form a ring, or pass the limit of %d levels",
                    MAX_DEPTH);
}

/* Assimp ties joints and channels to nodes by name, which glTF lets be absent or repeated. */
static bool name_nodes(const osn_foreign *source, osn_error *error) {
    enum { LONGEST = 900 }; /* Assimp drops a name that it has no room for */
    const json_t *nodes = json_object_get(source->json, "nodes");
    osn_names taken = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(nodes); i++) {
        json_t *node = json_array_get(nodes, i);
        const char *name = json_string_value(json_object_get(node, "name"));
        if (!json_is_object(node))
            continue;
        while (ok && (!name || !*name || strlen(name) > LONGEST ||
                      osn_names_find(&taken, name) != OSN_ABSENT)) {
            const char *stem = name && *name && strlen(name) <= LONGEST ? name : "node";
            ok = !json_object_set_new(node, "name", json_sprintf("%s_%zu", stem, i)) ||
                 out_of_memory(error);
            name = json_string_value(json_object_get(node, "name"));
        }
        ok = ok && osn_names_put(&taken, source->env, name, i, error);
    }
    osn_names_free(&taken, source->env);
    return ok;
}

/* The index of the new item, or -1. */
static json_int_t append(const osn_foreign *source, const char *list, json_t *item) {
    if (!json_is_array(json_object_get(source->json, list)))
        json_object_set_new(source->json, list, json_array());
    json_t *array = json_object_get(source->json, list);
    return json_array_append_new(array, item) ? -1 : (json_int_t)json_array_size(array) - 1;
}

/* Frees `data`, and gives the index of a new view of it, or -1. */
static json_int_t add_view(const osn_foreign *source, osn_buffer *data) {
    json_int_t at = data->failed ? -1
                                 : append(source, "buffers",
                                          osn_json_buffer(source->env, data->data, data->size));
    if (at >= 0)
        at = append(source, "bufferViews",
                    json_pack("{sIsI}", "buffer", at, "byteLength", (json_int_t)data->size));
    osn_buffer_free(data);
    return at;
}

static json_t *float_accessor(json_int_t view, json_int_t count, const char *type) {
    return view < 0 ? NULL
                    : json_pack("{sIsisIss}", "bufferView", view, "componentType", OSN_GL_FLOAT,
                                "count", count, "type", type);
}

static json_int_t add_identities(const osn_foreign *source, size_t count) {
    osn_buffer data = {.env = source->env};
    for (size_t i = 0; i < 16 * count; i++)
        osn_put_float(&data, (float)(i % 16 % 5 == 0));
    return append(source, "accessors",
                  float_accessor(add_view(source, &data), (json_int_t)count, "MAT4"));
}

/* One without data of its own is Draco's, or all zero. */
static bool widen_accessor(osn_foreign *source, const json_t *index, osn_error *error) {
    const json_t *accessor = osn_foreign_item(source, "accessors", index);
    const char *type = json_string_value(json_object_get(accessor, "type"));
    if (!type || json_integer_value(json_object_get(accessor, "componentType")) == OSN_GL_FLOAT ||
        (!json_object_get(accessor, "bufferView") && !json_object_get(accessor, "sparse")))
        return true;
    size_t count;
    float *values = osn_foreign_read_accessor(source, index, &count, error);
    if (!values)
        return false;
    osn_buffer data = {.env = source->env};
    for (size_t i = 0; i < count; i++)
        osn_put_float(&data, values[i]);
    osn_free(source->env, values);
    json_t *wide = float_accessor(add_view(source, &data),
                                  json_integer_value(json_object_get(accessor, "count")), type);
    return !json_array_set_new(json_object_get(source->json, "accessors"),
                               (size_t)json_integer_value(index), wide) ||
           out_of_memory(error);
}

/* These attributes may be integers that stand for fractions, whose bits Assimp takes for floats. */
static bool widen_attributes(osn_foreign *source, json_t *attributes, osn_error *error) {
    static const char *const kinds[] = {"WEIGHTS_", "TEXCOORD_", "COLOR_"};
    for (void *at = json_object_iter(attributes); at; at = json_object_iter_next(attributes, at))
        for (size_t i = 0; i < OSN_COUNT_OF(kinds); i++)
            if (strncmp(json_object_iter_key(at), kinds[i], strlen(kinds[i])) == 0 &&
                !widen_accessor(source, json_object_iter_value(at), error))
                return false;
    return true;
}

static bool widen_meshes(osn_foreign *source, osn_error *error) {
    const json_t *meshes = json_object_get(source->json, "meshes");
    for (size_t i = 0; i < json_array_size(meshes); i++) {
        const json_t *primitives = json_object_get(json_array_get(meshes, i), "primitives");
        for (size_t k = 0; k < json_array_size(primitives); k++)
            if (!widen_attributes(
                    source, json_object_get(json_array_get(primitives, k), "attributes"), error))
                return false;
    }
    return true;
}

/* Inverse bind matrices are optional, but Assimp reads one for each joint regardless. */
static bool complete_skins(const osn_foreign *source, osn_error *error) {
    const json_t *skins = json_object_get(source->json, "skins");
    for (size_t i = 0; i < json_array_size(skins); i++) {
        json_t *skin = json_array_get(skins, i);
        size_t joints = json_array_size(json_object_get(skin, "joints"));
        const json_t *index = json_object_get(skin, "inverseBindMatrices");
        const json_t *count =
            json_object_get(osn_foreign_item(source, "accessors", index), "count");
        if (!joints || (index && json_integer_value(count) < (json_int_t)joints))
            return osn_fail(error, OSN_ERROR_FORMAT, "skin %zu lacks joints, or their matrices", i);
        json_int_t added = index ? 0 : add_identities(source, joints);
        if (added < 0 ||
            (!index && json_object_set_new(skin, "inverseBindMatrices", json_integer(added))))
            return out_of_memory(error);
    }
    return true;
}

bool osn_foreign_mend_gltf(osn_foreign *source, osn_error *error) {
    if (!parse(source, error) || !check_features(source, error) || !check_depth(source, error) ||
        !name_nodes(source, error) || !complete_skins(source, error) ||
        !widen_meshes(source, error))
        return false;
    if (source->format == OSN_FOREIGN_GLTF)
        osn_put_json(&source->mended, source->json);
    else if (!osn_put_glb_start(&source->mended, source->json, source->body_size, error))
        return false;
    osn_buffer_append(&source->mended, source->body, source->body_size);
    return !source->mended.failed || out_of_memory(error);
}
