#include "exchange/scene/scene.h"

#include "base/report.h"
#include "base/sort.h"

#include <math.h>
#include <string.h>

/* The valid input that grows most is a number of two bytes of text that becomes a key. */
enum { BYTES_FOR_A_FILE_BYTE = 32 };

osn_scene osn_scene_make(const osn_env *env) {
    uint64_t limit = env->limits.file_bytes;
    return (osn_scene){
        .env = env, .arena = {.env = env}, .bytes_left = limit < INT64_MAX ? limit : INT64_MAX};
}

void osn_scene_credit(osn_scene *scene, size_t file_bytes) {
    scene->bytes_left += (uint64_t)file_bytes * BYTES_FOR_A_FILE_BYTE;
}

bool osn_scene_charge(osn_scene *scene, uint64_t count, uint64_t size, osn_error *error) {
    if (size && count > scene->bytes_left / size)
        return osn_fail(error, OSN_ERROR_LIMIT,
                        "what it describes passes the limit on a file's bytes");
    scene->bytes_left -= count * size;
    return true;
}

void osn_scene_discard(osn_scene *scene) {
    const void *lists[] = {scene->nodes.items,      scene->skins.items,     scene->vertices.items,
                           scene->primitives.items, scene->instances.items, scene->materials.items,
                           scene->channels.items,   scene->animations.items};
    for (size_t i = 0; i < OSN_COUNT_OF(lists); i++)
        osn_free(scene->env, lists[i]);
    json_decref(scene->gltf);
    osn_arena_free(&scene->arena);
}

void *osn_scene_take(osn_scene *scene, size_t count, size_t size, osn_error *error) {
    void *block = osn_scene_charge(scene, count, size, error)
                      ? osn_arena_take(&scene->arena, count, size, error)
                      : NULL;
    return block ? memset(block, 0, count * size) : NULL;
}

const char *osn_scene_text(osn_scene *scene, const char *text, size_t length, osn_error *error) {
    char *copy = osn_scene_take(scene, length + 1, 1, error);
    return copy ? memcpy(copy, text, length) : NULL;
}

int osn_scene_add_node(osn_scene *scene, const char *name, int parent, const osn_transform *parts,
                       osn_error *error) {
    osn_scene_node node = {.name = name,
                           .parent = parent,
                           .number = scene->nodes.count,
                           .rest = osn_matrix_from_transform(parts),
                           .parts = *parts};
    return OSN_SCENE_ADD(scene, nodes, &node, error) ? (int)node.number : OSN_NO_NODE;
}

bool osn_scene_add_root(osn_scene *scene, const char *name, osn_error *error) {
    osn_transform identity = osn_transform_identity();
    if (osn_scene_add_node(scene, name, OSN_NO_NODE, &identity, error) == OSN_NO_NODE)
        return false;
    scene->nodes.items[0].implicit = true;
    return true;
}

bool osn_scene_add_channel(osn_scene *scene, const osn_scene_channel *channel, osn_error *error) {
    osn_scene_animation *animation = &scene->animations.items[scene->animations.count - 1];
    const osn_keys *keys = &channel->keys;
    for (size_t i = 0; i < keys->count; i++) {
        const osn_scene_key *key = &keys->items[i];
        for (int k = 0; k < 4; k++)
            if (!isfinite(key->time + key->value[k] + key->slope_in[k] + key->slope_out[k]))
                return osn_fail(error, OSN_ERROR_FORMAT,
                                "animation \"%s\": node \"%s\": key %zu is not finite",
                                animation->name, scene->nodes.items[channel->node].name, i);
        animation->start = fminf(animation->start, key->time);
        animation->end = fmaxf(animation->end, key->time);
    }
    if (!keys->count)
        return true;
    if (!animation->channel_count++)
        animation->first_channel = scene->channels.count;
    return osn_sort(scene->env, keys->items, keys->count, sizeof *keys->items, osn_float_before,
                    error) &&
           OSN_SCENE_ADD(scene, channels, channel, error);
}

bool osn_weight_list_add(osn_scene *scene, osn_weight_list *list, size_t vertex,
                         osn_scene_weight weight, osn_error *error) {
    if (weight.weight == 0)
        return true;
    if (!osn_scene_charge(scene, 1, sizeof *list->items, error) ||
        !OSN_RESERVE(scene->env, list->items, list->capacity, list->count + 1, error))
        return false;
    list->items[list->count++] = (osn_vertex_weight){vertex, weight};
    return true;
}

/* Each vertex's start is first made its end, and moves back as its weights are put in. */
bool osn_scene_set_weights(osn_scene *scene, osn_scene_vertices *set, const osn_weight_list *list,
                           osn_error *error) {
    size_t *starts;
    osn_scene_weight *weights;
    if (!OSN_SCENE_ARRAY(scene, starts, set->count + 1, error) ||
        !OSN_SCENE_ARRAY(scene, weights, list->count, error))
        return false;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].vertex < set->count)
            starts[list->items[i].vertex]++;
        else
            scene->warnings[OSN_WARN_BAD_WEIGHTS]++;
    }
    for (size_t i = 0; i < set->count; i++)
        starts[i + 1] += starts[i];
    for (size_t i = list->count; i-- > 0;)
        if (list->items[i].vertex < set->count)
            weights[--starts[list->items[i].vertex]] = list->items[i].weight;
    set->weight_starts = starts;
    set->weights = weights;
    return true;
}

osn_scene_material osn_scene_plain_material(void) {
    return (osn_scene_material){.name = "",
                                .colour = {1, 1, 1, 1},
                                .roughness = 1,
                                .alpha_cutoff = 0.5f,
                                .base.name = "",
                                .normal.name = ""};
}

static const char *const warning_texts[OSN_SCENE_WARNINGS] = {
    [OSN_WARN_SHARED_NAMES] =
        "joint(s) share a name with another node, so their keys and weights may be that node's",
    [OSN_WARN_LOOSE_CHANNELS] = "channel(s) that drive no node or morph target were left out",
    [OSN_WARN_UNGROUPED_CLIPS] = ("animation(s) are as Assimp groups them: clips are read only "
                                  "from well-formed XML"),
    [OSN_WARN_DROPPED_MORPHS] =
        "morph target(s) that are missing, or lack the faces of their mesh, were left out",
    [OSN_WARN_STRAIGHTENED] =
        "channel(s) with steps or curves now go straight from key to key: export them baked",
    [OSN_WARN_AUTOMATIC_TANGENTS] =
        ("curve(s) with automatic or TCB tangents are estimated between "
         "their keys: bake the animation on export"),
    [OSN_WARN_EXTRAPOLATION] = ("curve(s) that cycle or carry on outside their keys now hold still "
                                "there: bake the animation on export"),
    [OSN_WARN_MIXED_LAYERS] = ("rotation(s) with a layer by channel above one by layer are blended "
                               "by layer: bake the animation on export"),
    [OSN_WARN_UNPLAYED_PROPERTIES] =
        ("curve(s) of visibility, pivots or a layer's weight were left "
         "out: bake the animation on export, and hide things by their scale"),
    [OSN_WARN_SCALE_INHERITANCE] =
        ("node(s) that inherit non-uniform scale after their rotation now "
         "inherit it before: apply the scale, or export as glTF"),
    [OSN_WARN_CONSTRAINTS] =
        ("constraint(s) or vertex cache(s) are not applied: bake the animation "
         "on export, and leave constraints out"),
    [OSN_WARN_IN_BETWEENS] =
        "channel(s) with in-between shapes lack their FullWeights, and are spaced evenly",
    [OSN_WARN_DUAL_QUATERNIONS] = "mesh(es) with dual quaternion skinning are now skinned linearly",
    [OSN_WARN_DROPPED_MESHES] = ("mesh(es) that are not polygons, or that Assimp cannot read, were "
                                 "left out: convert them to polygons"),
    [OSN_WARN_OTHER_SCENES] = "mesh(es) outside the file's default scene were left out",
    [OSN_WARN_NO_POSITIONS] = "primitive(s) without positions were left out",
    [OSN_WARN_GPU_INSTANCES] = "mesh(es) with EXT_mesh_gpu_instancing come in once, at their node",
    [OSN_WARN_UNPLAYED_WEIGHTS] =
        "default morph weight(s) were left out: Ogre keeps them in clips, and the file has none",
    [OSN_WARN_TWINS] = "bone(s) were added for meshes that disagree about a bind pose",
    [OSN_WARN_MERGED_NODES] =
        "still node(s) that skin nothing got no bone, to fit Ogre's 256 bones",
    [OSN_WARN_MANY_WEIGHTS] = "weight(s) past a vertex's four largest were left out",
    [OSN_WARN_NO_WEIGHTS] = "vertex(es) without weights follow their mesh's node",
    [OSN_WARN_BAD_WEIGHTS] =
        "weight(s) that are negative, not finite or for no vertex or joint were left out",
    [OSN_WARN_BAD_ATTRIBUTES] = "texture coordinate(s) or colour(s) that are not finite are now 0",
    [OSN_WARN_DROPPED_FACES] =
        "face(s) were left out: points or lines among triangles, or with a missing vertex",
};

void osn_scene_warn(const osn_scene *scene, const char *file) {
    for (size_t kind = 0; kind < OSN_SCENE_WARNINGS; kind++)
        if (scene->warnings[kind])
            osn_warn(scene->env, "%s: %zu %s", file, scene->warnings[kind], warning_texts[kind]);
}
