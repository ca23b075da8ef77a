/* Joins equal vertices. All start in one class, and each attribute splits the classes further. */
#include "exchange/scene/scene.h"

#include <string.h>

typedef struct welding {
    const osn_env *env;
    size_t *classes, *before; /* by vertex, and by item of the attribute at hand */
    size_t class_count;
    uint32_t *table; /* items plus 1 */
} welding;

static size_t hash(size_t seed, const unsigned char *bytes, size_t size) {
    uint64_t value = seed * UINT64_C(0x9E3779B97F4A7C15);
    for (size_t i = 0; i < size; i++)
        value = (value ^ bytes[i]) * UINT64_C(0x100000001B3) + 1;
    return (size_t)(value ^ value >> 32);
}

/* Gives the listed vertices, or with NULL the first `count`, a new class for each pair of an old
 * class and a value. Does nothing if `values` is NULL. */
static void split(welding *weld, const uint32_t *vertices, size_t count, const void *values,
                  size_t size) {
    const unsigned char *bytes = values;
    size_t capacity = 2 * count + 1;
    if (!values)
        return;
    memset(weld->table, 0, capacity * sizeof *weld->table);
    for (size_t i = 0; i < count; i++) {
        size_t vertex = vertices ? vertices[i] : i, same = i;
        weld->before[i] = weld->classes[vertex];
        size_t slot = hash(weld->before[i], bytes + i * size, size) % capacity;
        for (; weld->table[slot] && same == i; slot = (slot + 1) % capacity) {
            size_t other = weld->table[slot] - 1;
            if (weld->before[other] == weld->before[i] &&
                !memcmp(bytes + other * size, bytes + i * size, size))
                same = other;
        }
        if (same == i)
            weld->table[slot] = (uint32_t)i + 1;
        weld->classes[vertex] =
            same == i ? ++weld->class_count : weld->classes[vertices ? vertices[same] : same];
    }
}

/* By every vertex's first weight, then by the second of those that have one, and so on. */
static bool split_by_weights(welding *weld, const osn_scene_vertices *set, osn_error *error) {
    uint32_t *vertices = osn_alloc(weld->env, set->count, sizeof *vertices, error);
    osn_scene_weight *weights = osn_alloc(weld->env, set->count, sizeof *weights, error);
    bool ok = vertices && weights;
    for (size_t place = 0, count = set->count; ok && count; place++) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            uint32_t vertex = place ? vertices[i] : (uint32_t)i;
            if (set->weight_starts[vertex] + place < set->weight_starts[vertex + 1]) {
                weights[kept] = set->weights[set->weight_starts[vertex] + place];
                vertices[kept++] = vertex;
            }
        }
        count = kept;
        split(weld, vertices, count, weights, sizeof *weights);
    }
    osn_free(weld->env, vertices);
    osn_free(weld->env, weights);
    return ok;
}

static bool classify(welding *weld, const osn_scene_vertices *set, osn_error *error) {
    split(weld, NULL, set->count, set->positions, sizeof(osn_vec3));
    split(weld, NULL, set->count, set->normals, sizeof(osn_vec3));
    split(weld, NULL, set->count, set->tangents, 4 * sizeof(float));
    for (size_t i = 0; i < OSN_SCENE_UV_SETS; i++)
        split(weld, NULL, set->count, set->uvs[i], 2 * sizeof(float));
    for (size_t i = 0; i < OSN_SCENE_COLOUR_SETS; i++)
        split(weld, NULL, set->count, set->colours[i], 4 * sizeof(float));
    for (const osn_scene_morph *morph = set->morphs;
         morph && morph < set->morphs + set->morph_count; morph++) {
        split(weld, morph->vertices, morph->count, morph->offsets, sizeof(osn_vec3));
        split(weld, morph->vertices, morph->count, morph->normal_offsets, sizeof(osn_vec3));
    }
    return !set->weights || split_by_weights(weld, set, error);
}

/* A last pass with no attribute numbers the classes in the order of their first vertices. */
static bool redirect(welding *weld, osn_scene *scene, size_t first, size_t count,
                     osn_error *error) {
    size_t base = weld->class_count + 1, *firsts = weld->before;
    split(weld, NULL, count, "", 0);
    for (size_t i = count; i-- > 0;)
        firsts[weld->classes[i] - base] = i;
    for (size_t i = first; i < scene->primitives.count; i++) {
        osn_scene_primitive *primitive = &scene->primitives.items[i];
        uint32_t *indices;
        if (!OSN_SCENE_ARRAY(scene, indices, primitive->index_count, error))
            return false;
        for (size_t k = 0; k < primitive->index_count; k++)
            indices[k] = (uint32_t)firsts[weld->classes[primitive->indices[k]] - base];
        primitive->indices = indices;
    }
    return true;
}

bool osn_scene_weld_from(osn_scene *scene, size_t first, osn_error *error) {
    const osn_env *env = scene->env;
    const osn_scene_vertices *set = &scene->vertices.items[scene->primitives.items[first].vertices];
    welding weld = {env, osn_alloc_zero(env, set->count, sizeof(size_t), error),
                    osn_alloc(env, set->count, sizeof(size_t), error), 0,
                    osn_alloc(env, set->count + 1, 2 * sizeof(uint32_t), error)};
    bool ok = weld.classes && weld.before && weld.table && classify(&weld, set, error) &&
              redirect(&weld, scene, first, set->count, error);
    osn_free(env, weld.classes);
    osn_free(env, weld.before);
    osn_free(env, weld.table);
    return ok && osn_scene_separate_from(scene, first, error);
}
