/* One of Assimp's animations as keys in seconds on the nodes. */
#include "exchange/scene/scene.h"

#include <math.h>

#define DEFAULT_TICKS_PER_SECOND 25.0

static bool take_vectors(osn_scene *scene, osn_keys *keys, const struct aiVectorKey *from,
                         unsigned count, double rate) {
    for (unsigned i = 0; i < count; i++) {
        struct aiVector3D v = from[i].mValue;
        osn_foreign_key key = {.time = (float)(from[i].mTime / rate), .value = {v.x, v.y, v.z}};
        if (!osn_keys_add(keys, scene->env, &key, scene->error))
            return false;
    }
    return true;
}

/* For an FBX node with a pre- or post-rotation, Assimp 5.2 makes pivot nodes and yet puts the whole
 * transform in the node's own keys, with the post-rotation the wrong way round. Returns the turn
 * that mends that. */
static osn_quat bypass_pivots(osn_scene *scene, const osn_scene_node *node) {
    osn_quat mend = osn_quat_identity();
    size_t length = strlen(node->source->mName.data);
    for (int at = node->parent; !node->pivot && at != OSN_NO_NODE; at = scene->nodes[at].parent) {
        osn_scene_node *above = &scene->nodes[at];
        const char *name = above->source->mName.data;
        if (!above->pivot || strncmp(name, node->source->mName.data, length) != 0 ||
            strncmp(name + length, "_$AssimpFbx$_", strlen("_$AssimpFbx$_")) != 0)
            break;
        above->bypassed = true;
        if (osn_has_ending(name, "_postrotation"))
            mend = osn_quat_mul(above->parts.orientation, above->parts.orientation);
    }
    return mend;
}

static bool take_node_channel(osn_scene *scene, const struct aiNodeAnim *channel, double rate) {
    int index = osn_scene_find_node(scene, channel->mNodeName.data);
    osn_scene_node *node = index == OSN_NO_NODE ? NULL : &scene->nodes[index];
    if (!node || node->keys[OSN_PATH_ROTATION].count) {
        scene->doubts[OSN_SCENE_LOOSE_CHANNELS]++;
        return true;
    }
    osn_quat mend = bypass_pivots(scene, node);
    for (unsigned i = 0; i < channel->mNumRotationKeys; i++) {
        const struct aiQuatKey *from = &channel->mRotationKeys[i];
        osn_quat q = osn_quat_mul(
            osn_quat_make(from->mValue.w, from->mValue.x, from->mValue.y, from->mValue.z), mend);
        osn_foreign_key key = {.time = (float)(from->mTime / rate), .value = {q.w, q.x, q.y, q.z}};
        if (!osn_keys_add(&node->keys[OSN_PATH_ROTATION], scene->env, &key, scene->error))
            return false;
    }
    return take_vectors(scene, &node->keys[OSN_PATH_POSITION], channel->mPositionKeys,
                        channel->mNumPositionKeys, rate) &&
           take_vectors(scene, &node->keys[OSN_PATH_SCALE], channel->mScalingKeys,
                        channel->mNumScalingKeys, rate);
}

/* The node, with a place for the keys of each of its morph targets; in `found`, NULL if it has
 * none. */
static bool find_weighted(osn_scene *scene, const char *name, osn_scene_node **found) {
    int index = osn_scene_find_node(scene, name);
    osn_scene_node *node = index == OSN_NO_NODE ? NULL : &scene->nodes[index];
    size_t count = 0;
    for (unsigned i = 0; node && i < node->source->mNumMeshes; i++) {
        unsigned mesh = node->source->mMeshes[i];
        if (mesh < scene->ai->mNumMeshes && scene->ai->mMeshes[mesh]->mNumAnimMeshes > count)
            count = scene->ai->mMeshes[mesh]->mNumAnimMeshes;
    }
    scene->doubts[OSN_SCENE_LOOSE_CHANNELS] += !count;
    *found = count ? node : NULL;
    if (!count || node->weights)
        return true;
    node->weights = osn_alloc_zero(scene->env, count, sizeof *node->weights, scene->error);
    node->weight_count = node->weights ? count : 0;
    return node->weights != NULL;
}

/* A key may have only some of the targets, and each goes from one of its own keys to the next. */
static bool take_morph_channel(osn_scene *scene, const struct aiMeshMorphAnim *channel,
                               double rate) {
    struct aiString name = channel->mName;
    char *star = scene->source->format == OSN_FOREIGN_FBX ? strrchr(name.data, '*') : NULL;
    if (star)
        *star = '\0'; /* what follows is the number of the node's geometry */
    osn_scene_node *node;
    if (!find_weighted(scene, name.data, &node))
        return false;
    for (unsigned i = 0; node && i < channel->mNumKeys; i++) {
        const struct aiMeshMorphKey *from = &channel->mKeys[i];
        for (unsigned k = 0; k < from->mNumValuesAndWeights; k++) {
            osn_foreign_key key = {.time = (float)(from->mTime / rate),
                                   .value = {(float)from->mWeights[k]}};
            if (from->mValues[k] < node->weight_count &&
                !osn_keys_add(&node->weights[from->mValues[k]], scene->env, &key, scene->error))
                return false;
        }
    }
    return true;
}

/* A glTF sampler's numbers. Each key has `width` of them, or for cubic keys three times as many. */
typedef struct sampler {
    float *times, *values;
    size_t count, value_count, width;
    osn_keys_mode mode;
} sampler;

/* Replaces the keys with `width` of the sampler's numbers, from the one at `first`. */
static bool take_numbers(osn_scene *scene, const sampler *from, size_t first, size_t width,
                         osn_keys *keys) {
    bool cubic = from->mode == OSN_KEYS_CUBIC;
    keys->count = 0;
    keys->mode = from->mode;
    for (size_t i = 0; i < from->count; i++) {
        osn_foreign_key key = {.time = from->times[i]};
        for (size_t k = 0; k < width; k++) {
            const float *at = from->values + i * from->width * (cubic ? 3 : 1) + first + k;
            size_t place = width == 4 ? (k + 1) % 4 : k; /* glTF has w last */
            key.value[place] = at[cubic ? from->width : 0];
            key.slope_in[place] = cubic ? at[0] : 0;
            key.slope_out[place] = cubic ? at[2 * from->width] : 0;
        }
        if (!osn_keys_add(keys, scene->env, &key, scene->error))
            return false;
    }
    return true;
}

/* `path` is OSN_PATHS for morph weights. */
static bool take_sampler(osn_scene *scene, const json_t *json, osn_keys_mode mode,
                         osn_scene_node *node, int path) {
    sampler from = {.mode = mode,
                    .width = path == OSN_PATHS           ? node->weight_count
                             : path == OSN_PATH_ROTATION ? 4
                                                         : 3};
    from.times = osn_foreign_read_accessor(scene->source, json_object_get(json, "input"),
                                           &from.count, scene->error);
    if (from.times)
        from.values = osn_foreign_read_accessor(scene->source, json_object_get(json, "output"),
                                                &from.value_count, scene->error);
    bool ok =
        from.times && from.values &&
        (from.value_count == (uint64_t)from.count * from.width * (mode == OSN_KEYS_CUBIC ? 3 : 1) ||
         osn_fail(scene->error, OSN_ERROR_FORMAT, "a sampler has the wrong number of values"));
    if (ok && path != OSN_PATHS)
        ok = take_numbers(scene, &from, 0, from.width, &node->keys[path]);
    for (size_t i = 0; ok && path == OSN_PATHS && i < from.width; i++)
        ok = take_numbers(scene, &from, i, 1, &node->weights[i]);
    osn_free(scene->env, from.times);
    osn_free(scene->env, from.values);
    return ok;
}

static bool says(const json_t *object, const char *key, const char *text) {
    const char *value = json_string_value(json_object_get(object, key));
    return value && strcmp(value, text) == 0;
}

static float component(const json_t *node, const char *key, size_t index, float absent) {
    const json_t *number = json_array_get(json_object_get(node, key), index);
    return number ? (float)json_number_value(number) : absent;
}

/* A matrix cannot tell which axis is mirrored, nor how a flattened node is turned. */
static osn_transform stated_parts(const json_t *node) {
    float p[3], q[4], s[3];
    for (size_t i = 0; i < 4; i++)
        q[i] = component(node, "rotation", i, (float)(i == 3));
    for (size_t i = 0; i < 3; i++) {
        p[i] = component(node, "translation", i, 0);
        s[i] = component(node, "scale", i, 1);
    }
    return (osn_transform){{p[0], p[1], p[2]},
                           osn_quat_normalise(osn_quat_make(q[3], q[0], q[1], q[2])),
                           {s[0], s[1], s[2]}};
}

/* Assimp plays glTF's steps and splines as straight lines, misreads rotations stored as integers,
 * raises negative weights to zero, and guesses absent channels from a matrix. So channels are read
 * from the file itself. */
static bool take_gltf_channel(osn_scene *scene, const json_t *animation, const json_t *channel) {
    static const char *const paths[] = {"translation", "rotation", "scale", "weights"};
    const json_t *target = json_object_get(channel, "target");
    const json_t *json =
        json_array_get(json_object_get(animation, "samplers"),
                       (size_t)json_integer_value(json_object_get(channel, "sampler")));
    const json_t *item = osn_foreign_item(scene->source, "nodes", json_object_get(target, "node"));
    const char *name = json_string_value(json_object_get(item, "name"));
    osn_keys_mode mode = says(json, "interpolation", "STEP")          ? OSN_KEYS_STEP
                         : says(json, "interpolation", "CUBICSPLINE") ? OSN_KEYS_CUBIC
                                                                      : OSN_KEYS_LINEAR;
    int path = 0, index = name ? osn_scene_find_node(scene, name) : OSN_NO_NODE;
    while (path <= OSN_PATHS && !says(target, "path", paths[path]))
        path++;
    scene->doubts[OSN_SCENE_LOOSE_CHANNELS] += index == OSN_NO_NODE || path > OSN_PATHS;
    if (index == OSN_NO_NODE || path > OSN_PATHS)
        return true;
    osn_scene_node *node = &scene->nodes[index];
    if (path == OSN_PATHS)
        return find_weighted(scene, name, &node) &&
               (!node || take_sampler(scene, json, mode, node, path));
    if (!json_object_get(item, "matrix"))
        node->parts = stated_parts(item);
    return take_sampler(scene, json, mode, node, path);
}

/* A node's paths, then its weights. */
static osn_keys *keys_of(osn_scene_node *node, size_t index) {
    return index < OSN_PATHS ? &node->keys[index] : &node->weights[index - OSN_PATHS];
}

static bool finish_keys(osn_scene *scene) {
    scene->start = scene->end = 0;
    for (size_t i = 0; i < scene->node_count; i++) {
        osn_scene_node *node = &scene->nodes[i];
        for (size_t k = 0; k < OSN_PATHS + node->weight_count; k++) {
            osn_keys *keys = keys_of(node, k);
            if (keys->count &&
                !osn_keys_finish(keys, scene->env, &scene->start, &scene->end, scene->error)) {
                osn_error_prefix(scene->error, "node \"%s\"", node->source->mName.data);
                return false;
            }
        }
    }
    return true;
}

/* Cuts the clip out of the file's time line. Some exporters give a clip's place on their own time
 * line, and yet keys that count from the clip's start: those end at its length. */
static void cut_clip(osn_scene *scene, const osn_foreign_clip *clip) {
    bool ends = clip->end > clip->start;
    float length = fmaxf((ends ? clip->end : scene->end) - clip->start, 0);
    float shift = ends && fabsf(scene->end - length) < 1e-4f ? 0 : clip->start;
    for (size_t i = 0; i < scene->node_count; i++) {
        osn_scene_node *node = &scene->nodes[i];
        for (size_t k = 0; k < OSN_PATHS + node->weight_count; k++) {
            osn_keys *keys = keys_of(node, k);
            for (size_t key = 0; key < keys->count; key++)
                keys->items[key].time -= shift;
        }
    }
    scene->start = 0;
    scene->end = scene->length = length;
}

bool osn_scene_take_animation(osn_scene *scene, unsigned index, const osn_foreign_clip *clip) {
    const struct aiAnimation *from = scene->ai->mAnimations[index];
    if (scene->source->format == OSN_FOREIGN_BVH && from->mDuration > 0 &&
        !(from->mTicksPerSecond > 0 && isfinite(from->mTicksPerSecond)))
        return osn_fail(scene->error, OSN_ERROR_FORMAT, "the frame time is not above zero");
    double rate = from->mTicksPerSecond > 0 ? from->mTicksPerSecond : DEFAULT_TICKS_PER_SECOND;
    const json_t *json = json_array_get(json_object_get(scene->source->json, "animations"), index);
    const json_t *channels = json_object_get(json, "channels");
    bool ok = true;
    for (unsigned i = 0; ok && !json && i < from->mNumChannels; i++)
        ok = take_node_channel(scene, from->mChannels[i], rate);
    for (unsigned i = 0; ok && !json && i < from->mNumMorphMeshChannels; i++)
        ok = take_morph_channel(scene, from->mMorphMeshChannels[i], rate);
    for (size_t i = 0; ok && i < json_array_size(channels); i++)
        ok = take_gltf_channel(scene, json, json_array_get(channels, i));
    if (!ok || !finish_keys(scene))
        return false;
    float length = (float)(from->mDuration / rate);
    scene->length = !json && length > 0 && isfinite(length) ? length : scene->end;
    scene->end = fmaxf(scene->end, scene->length);
    if (clip)
        cut_clip(scene, clip);
    return true;
}

void osn_scene_drop_animation(osn_scene *scene) {
    for (size_t i = 0; i < scene->node_count; i++) {
        osn_scene_node *node = &scene->nodes[i];
        for (size_t k = 0; k < OSN_PATHS; k++)
            osn_keys_free(&node->keys[k], scene->env);
        while (node->weight_count)
            osn_keys_free(&node->weights[--node->weight_count], scene->env);
        osn_free(scene->env, node->weights);
        node->weights = NULL;
        node->bypassed = false;
    }
}
