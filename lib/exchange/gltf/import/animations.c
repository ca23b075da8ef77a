/* Animations: each channel's sampler as keys. */
#include "exchange/gltf/import/reader.h"

#include <math.h>
#include <string.h>

typedef struct sampler {
    const float *times;
    size_t count;
    size_t output;
    osn_keys_mode mode;
    size_t parts; /* of a key: its value, or for a spline also a slope before and one after that */
} sampler;

static bool read_sampler(osn_gltf_reader *reader, const json_t *json, sampler *from) {
    const char *mode = osn_gltf_text(reader, json, "interpolation");
    from->mode = strcmp(mode, "STEP") == 0          ? OSN_KEYS_STEP
                 : strcmp(mode, "CUBICSPLINE") == 0 ? OSN_KEYS_CUBIC
                                                    : OSN_KEYS_LINEAR;
    if (from->mode == OSN_KEYS_LINEAR && *mode && strcmp(mode, "LINEAR") != 0)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "\"%s\" is no interpolation", mode);
    from->parts = from->mode == OSN_KEYS_CUBIC ? 3 : 1;
    from->output = osn_gltf_needed_index(reader, json, "output", "accessors");
    from->times = osn_gltf_read_floats(
        reader, osn_gltf_needed_index(reader, json, "input", "accessors"), 1, false, &from->count);
    return !reader->failed;
}

static bool check_count(osn_gltf_reader *reader, const sampler *from, size_t values, size_t each) {
    return (!reader->failed && values == (uint64_t)from->count * from->parts * each) ||
           osn_gltf_fail(reader, OSN_ERROR_FORMAT,
                         "a sampler has the wrong number of values: %zu for %zu keys", values,
                         from->count);
}

static float *key_part(const sampler *from, osn_scene_key *key, size_t part) {
    return from->parts == 1 || part == 1 ? key->value : part ? key->slope_out : key->slope_in;
}

static void add_channel(osn_gltf_reader *reader, const osn_scene_channel *channel) {
    if (reader->failed)
        return;
    reader->failed = !osn_scene_add_channel(reader->scene, channel, reader->error);
    reader->placed = reader->failed;
}

static void read_transform_keys(osn_gltf_reader *reader, const sampler *from, int node,
                                osn_key_path path) {
    size_t width = path == OSN_PATH_ROTATION ? 4 : 3, count;
    const float *values = osn_gltf_read_floats(reader, from->output, width, width == 4, &count);
    osn_scene_key *keys = check_count(reader, from, count, 1)
                              ? osn_gltf_take(reader, from->count, sizeof *keys)
                              : NULL;
    for (size_t i = 0; keys && i < count; i++) {
        osn_scene_key *key = &keys[i / from->parts];
        key->time = from->times[i / from->parts];
        for (size_t k = 0; k < width; k++) /* glTF has w last */
            key_part(from, key, i % from->parts)[width == 4 ? (k + 1) % 4 : k] =
                values[i * width + k];
    }
    add_channel(reader, &(osn_scene_channel){node, path, 0, {keys, from->count, from->mode}});
}

typedef struct target {
    osn_keys keys;
    size_t values; /* that are not 0 */
    size_t next;   /* the sampler's key after the last that it has */
} target;

/* The target gets the sampler's key, and those beside it, from which its weight rises and falls. */
static osn_scene_key *claim_key(const sampler *from, target *to, size_t index) {
    if (index > to->next + 1)
        to->next = index - 1;
    for (; to->next <= index + 1 && to->next < from->count; to->next++)
        to->keys.items[to->keys.count++].time = from->times[to->next];
    return &to->keys.items[to->keys.count - (to->next - index)];
}

/* A sampler has every target's weight at every key, and most are 0. Each target takes only the keys
 * around its other weights, so that memory grows with those alone. */
static void read_weight_keys(osn_gltf_reader *reader, const sampler *from,
                             const osn_gltf_node *node) {
    size_t count = node->morph_count;
    osn_gltf_sparse weights = osn_gltf_nonzero(reader, from->output, 1, true);
    target *targets = check_count(reader, from, weights.total, count) && from->count
                          ? osn_gltf_take(reader, count, sizeof *targets)
                          : NULL;
    if (!targets)
        return;
    for (size_t i = 0; i < weights.count; i++)
        targets[weights.items[i] % count].values++;
    for (size_t i = 0; i < count; i++) {
        /* One key at 0 overrides a default weight, and shows that the file is animated. */
        bool zero =
            !targets[i].values && (i == 0 || (node->morph_weights && node->morph_weights[i] != 0));
        size_t most = 3 * targets[i].values < from->count ? 3 * targets[i].values : from->count;
        targets[i].keys =
            (osn_keys){osn_gltf_take(reader, most + zero, sizeof(osn_scene_key)), zero, from->mode};
    }
    for (size_t i = 0; !reader->failed && i < weights.count; i++) {
        size_t row = weights.items[i] / count;
        osn_scene_key *key = claim_key(from, &targets[weights.items[i] % count], row / from->parts);
        *key_part(from, key, row % from->parts) = weights.values[i];
    }
    for (size_t i = 0; i < count; i++)
        add_channel(reader, &(osn_scene_channel){node->place, OSN_PATH_WEIGHT, i, targets[i].keys});
}

static void read_channel(osn_gltf_reader *reader, const json_t *samplers, const json_t *json) {
    static const char *const paths[] = {[OSN_PATH_POSITION] = "translation",
                                        [OSN_PATH_ROTATION] = "rotation",
                                        [OSN_PATH_SCALE] = "scale",
                                        [OSN_PATH_WEIGHT] = "weights"};
    osn_scene *scene = reader->scene;
    const json_t *aim = osn_gltf_member(reader, json, "target", JSON_OBJECT);
    size_t index = osn_gltf_index(reader, json_object_get(aim, "node"), "nodes"), path = 0;
    while (path < OSN_COUNT_OF(paths) &&
           strcmp(osn_gltf_text(reader, aim, "path"), paths[path]) != 0)
        path++;
    if (index == OSN_ABSENT || path == OSN_COUNT_OF(paths)) {
        scene->warnings[OSN_WARN_LOOSE_CHANNELS]++;
        return;
    }
    const json_t *keys =
        json_array_get(samplers, osn_gltf_integer(reader, json, "sampler", SIZE_MAX));
    if (!keys)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "a channel names no sampler");
    sampler from;
    if (!read_sampler(reader, keys, &from))
        return;
    osn_scene_animation *animation = &scene->animations.items[scene->animations.count - 1];
    if (from.count && isfinite(from.times[from.count - 1]))
        animation->end = fmaxf(animation->end, from.times[from.count - 1]);
    const osn_gltf_node *node = &reader->nodes[index];
    if (node->place == OSN_NO_NODE || (path == OSN_PATH_WEIGHT && !node->morph_count))
        scene->warnings[OSN_WARN_LOOSE_CHANNELS]++;
    else if (path == OSN_PATH_WEIGHT)
        read_weight_keys(reader, &from, node);
    else
        read_transform_keys(reader, &from, node->place, (osn_key_path)path);
}

bool osn_gltf_read_animations(osn_gltf_reader *reader) {
    for (size_t i = 0; i < osn_gltf_count(reader, "animations"); i++) {
        const json_t *json = osn_gltf_item(reader, "animations", i);
        const json_t *channels = osn_gltf_member(reader, json, "channels", JSON_ARRAY);
        const json_t *samplers = osn_gltf_member(reader, json, "samplers", JSON_ARRAY);
        osn_scene_animation animation = {.name = osn_gltf_text(reader, json, "name"),
                                         .extras = json_object_get(json, "extras")};
        (void)OSN_GLTF_ADD(reader, animations, &animation);
        for (size_t k = 0; !reader->failed && k < json_array_size(channels); k++)
            read_channel(reader, samplers, json_array_get(channels, k));
        if (!osn_gltf_place(reader, "animations", i))
            return false;
        reader->scene->animations.items[i].length = reader->scene->animations.items[i].end;
    }
    return true;
}
