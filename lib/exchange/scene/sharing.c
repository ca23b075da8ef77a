/* Sets of vertices that several primitives draw. */
#include "exchange/scene/scene.h"

#include <string.h>

/* The vertices of one set that one primitive draws. */
typedef struct selection {
    osn_scene *scene;
    osn_error *error;
    uint32_t *numbers;   /* by old number: the new one + 1, or 0 if it is not drawn */
    uint32_t *originals; /* by new number: the old one */
    size_t count;
    bool failed;
} selection;

static void *take(selection *chosen, size_t count, size_t size) {
    void *block = chosen->failed ? NULL : osn_scene_take(chosen->scene, count, size, chosen->error);
    chosen->failed = !block;
    return block;
}

static const void *select_attribute(selection *chosen, const void *values, size_t size) {
    char *copy = values ? take(chosen, chosen->count, size) : NULL;
    for (size_t i = 0; copy && i < chosen->count; i++)
        memcpy(copy + i * size, (const char *)values + chosen->originals[i] * size, size);
    return copy;
}

static void select_weights(selection *chosen, osn_scene_vertices *set) {
    const size_t *old = set->weight_starts;
    size_t *starts = take(chosen, chosen->count + 1, sizeof *starts);
    if (!starts)
        return;
    for (size_t i = 0; i < chosen->count; i++)
        starts[i + 1] = starts[i] + old[chosen->originals[i] + 1] - old[chosen->originals[i]];
    osn_scene_weight *weights = take(chosen, starts[chosen->count], sizeof *weights);
    for (size_t i = 0; weights && i < chosen->count; i++)
        memcpy(weights + starts[i], set->weights + old[chosen->originals[i]],
               (starts[i + 1] - starts[i]) * sizeof *weights);
    set->weight_starts = starts;
    set->weights = weights;
}

static osn_scene_morph select_morph(selection *chosen, const osn_scene_morph *from) {
    size_t count = 0;
    for (size_t i = 0; i < from->count; i++)
        count += chosen->numbers[from->vertices[i]] != 0;
    uint32_t *vertices = take(chosen, count, sizeof *vertices);
    osn_vec3 *offsets = take(chosen, count, sizeof *offsets);
    osn_vec3 *normals = from->normal_offsets ? take(chosen, count, sizeof *normals) : NULL;
    for (size_t i = 0, at = 0; vertices && offsets && i < from->count; i++) {
        if (!chosen->numbers[from->vertices[i]])
            continue;
        if (normals)
            normals[at] = from->normal_offsets[i];
        offsets[at] = from->offsets[i];
        vertices[at++] = chosen->numbers[from->vertices[i]] - 1;
    }
    return (osn_scene_morph){from->name, count, vertices, offsets, normals};
}

static bool separate(selection *chosen, osn_scene_primitive *primitive) {
    osn_scene *scene = chosen->scene;
    osn_scene_vertices set = scene->vertices.items[primitive->vertices];
    uint32_t *indices = take(chosen, primitive->index_count, sizeof *indices);
    chosen->count = 0;
    for (size_t i = 0; indices && i < primitive->index_count; i++) {
        uint32_t *number = &chosen->numbers[primitive->indices[i]];
        if (!*number) {
            chosen->originals[chosen->count++] = primitive->indices[i];
            *number = (uint32_t)chosen->count;
        }
        indices[i] = *number - 1;
    }
    set.count = chosen->count;
    set.positions = select_attribute(chosen, set.positions, sizeof(osn_vec3));
    set.normals = select_attribute(chosen, set.normals, sizeof(osn_vec3));
    set.tangents = select_attribute(chosen, set.tangents, 4 * sizeof(float));
    for (size_t i = 0; i < OSN_SCENE_UV_SETS; i++)
        set.uvs[i] = select_attribute(chosen, set.uvs[i], 2 * sizeof(float));
    for (size_t i = 0; i < OSN_SCENE_COLOUR_SETS; i++)
        set.colours[i] = select_attribute(chosen, set.colours[i], 4 * sizeof(float));
    if (set.weights)
        select_weights(chosen, &set);
    osn_scene_morph *morphs = take(chosen, set.morph_count, sizeof *morphs);
    for (size_t i = 0; morphs && i < set.morph_count; i++)
        morphs[i] = select_morph(chosen, &set.morphs[i]);
    set.morphs = morphs;
    for (size_t i = 0; i < chosen->count; i++)
        chosen->numbers[chosen->originals[i]] = 0;
    primitive->indices = indices;
    primitive->vertices = (int)scene->vertices.count;
    return !chosen->failed && OSN_SCENE_ADD(scene, vertices, &set, chosen->error);
}

typedef struct usage {
    const osn_scene_instance *first;
    bool several_primitives, several_places;
} usage;

/* Returns the largest set that can be Ogre's shared vertices: all that draw it are in one place. */
static int find_usage(const osn_scene *scene, usage *sets) {
    for (size_t i = 0; i < scene->instances.count; i++) {
        const osn_scene_instance *instance = &scene->instances.items[i];
        usage *set = &sets[scene->primitives.items[instance->primitive].vertices];
        set->first = set->first ? set->first : instance;
        set->several_primitives |= set->first->primitive != instance->primitive;
        set->several_places |= set->first->node != instance->node;
    }
    int shared = OSN_SCENE_NONE;
    const osn_scene_vertices *all = scene->vertices.items;
    for (size_t i = 0; i < scene->vertices.count; i++)
        if (sets[i].several_primitives && !sets[i].several_places &&
            (shared == OSN_SCENE_NONE || all[i].count > all[shared].count))
            shared = (int)i;
    return shared;
}

bool osn_scene_separate_vertices(osn_scene *scene, osn_error *error) {
    usage *sets = osn_alloc_zero(scene->env, scene->vertices.count, sizeof *sets, error);
    if (!sets)
        return false;
    int shared = find_usage(scene, sets);
    size_t most = 0;
    for (size_t i = 0; i < scene->vertices.count; i++)
        if (sets[i].several_primitives && scene->vertices.items[i].count > most)
            most = scene->vertices.items[i].count;
    uint32_t *room = osn_alloc_zero(scene->env, most, 2 * sizeof *room, error);
    selection chosen = {scene, error, room, room ? room + most : NULL, 0, false};
    bool ok = room != NULL;
    for (size_t i = 0; ok && i < scene->primitives.count; i++) {
        osn_scene_primitive *primitive = &scene->primitives.items[i];
        if (primitive->vertices != shared && sets[primitive->vertices].several_primitives)
            ok = separate(&chosen, primitive);
    }
    osn_free(scene->env, room);
    osn_free(scene->env, sets);
    return ok;
}

bool osn_scene_separate_from(osn_scene *scene, size_t first, osn_error *error) {
    size_t count = scene->vertices.items[scene->primitives.items[first].vertices].count;
    uint32_t *room = osn_alloc_zero(scene->env, count, 2 * sizeof *room, error);
    selection chosen = {scene, error, room, room ? room + count : NULL, 0, false};
    bool ok = room != NULL;
    for (size_t i = first; ok && i < scene->primitives.count; i++)
        ok = separate(&chosen, &scene->primitives.items[i]);
    osn_free(scene->env, room);
    return ok;
}
