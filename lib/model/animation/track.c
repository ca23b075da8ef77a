/* A track's keys and settings. */
#include "model/animation/animation.h"

#include "base/report.h"
#include "base/sort.h"
#include "math/checks.h"
#include "model/animation/value.h"

#include <string.h>

static const size_t key_sizes[] = {sizeof(osn_transform_key), sizeof(osn_numeric_key),
                                   sizeof(osn_morph_key), sizeof(osn_pose_key)};
static const char *const kind_names[] = {"node", "numeric", "morph", "pose"};

size_t osn_track_key_size(const osn_track *track) {
    return key_sizes[track->kind];
}

static void *key_at(const osn_track *track, const void *keys, size_t index) {
    return (char *)keys + index * key_sizes[track->kind];
}

static bool all_finite(const osn_vec3 *vectors, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!osn_vec3_is_finite(vectors[i]))
            return false;
    return true;
}

static bool key_is_finite(const osn_track *track, const void *key) {
    if (!isfinite(*(const float *)key))
        return false;
    if (track->kind == OSN_TRACK_NODE)
        return osn_transform_is_finite(&((const osn_transform_key *)key)->offset);
    if (track->kind == OSN_TRACK_NUMERIC)
        return osn_value_is_finite(track->value_type, ((const osn_numeric_key *)key)->value);
    if (track->kind == OSN_TRACK_MORPH) {
        const osn_morph_key *morph = key;
        return all_finite(morph->positions, morph->vertex_count) &&
               (!morph->normals || all_finite(morph->normals, morph->vertex_count));
    }
    const osn_pose_key *pose = key;
    for (uint32_t i = 0; i < pose->ref_count; i++)
        if (!isfinite(pose->refs[i].influence))
            return false;
    return true;
}

/* Gives a key its own copy of the arrays it points to. A morph's two share one block. */
static bool copy_payload(const osn_track *track, void *key, osn_error *error) {
    const osn_env *env = track->animation->env;
    if (track->kind == OSN_TRACK_POSE) {
        osn_pose_key *pose = key;
        pose->refs = osn_alloc_copy(env, pose->refs, pose->ref_count, sizeof *pose->refs, error);
        return pose->refs != NULL;
    }
    osn_morph_key *morph = key;
    size_t count = morph->vertex_count, arrays = morph->normals ? 2 : 1;
    osn_vec3 *block = osn_alloc(env, count, arrays * sizeof *block, error);
    if (!block)
        return false;
    for (size_t i = 0; count && i < arrays; i++)
        memcpy(block + i * count, i ? morph->normals : morph->positions, count * sizeof *block);
    morph->positions = block;
    morph->normals = morph->normals ? block + count : NULL;
    return true;
}

static bool has_payloads(const osn_track *track) {
    return track->kind == OSN_TRACK_MORPH || track->kind == OSN_TRACK_POSE;
}

static void free_payloads(const osn_track *track, const void *keys, size_t first, size_t end) {
    for (size_t i = first; has_payloads(track) && i < end; i++) {
        if (track->kind == OSN_TRACK_MORPH)
            osn_free(track->animation->env, ((const osn_morph_key *)keys)[i].positions);
        else
            osn_free(track->animation->env, ((const osn_pose_key *)keys)[i].refs);
    }
}

static bool check_keys(const osn_track *track, osn_track_kind kind, const void *keys, size_t count,
                       osn_error *error) {
    const char *name = track->animation->name;
    if (track->kind != kind)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "animation '%s': a %s track takes no %s keys",
                        name, kind_names[track->kind], kind_names[kind]);
    for (size_t i = 0; i < count; i++)
        if (!key_is_finite(track, key_at(track, keys, i)))
            return osn_fail(error, OSN_ERROR_ARGUMENT,
                            "animation '%s', track %d: key %zu has a number that is not finite",
                            name, track->handle, i);
    return true;
}

/* Puts the keys after the last one. They may lie in the track's own array, which growing moves. */
static bool stage_keys(osn_track *track, const void *keys, size_t count, osn_error *error) {
    size_t size = key_sizes[track->kind], old = track->key_count;
    uintptr_t offset = (uintptr_t)keys - (uintptr_t)track->keys;
    if (!osn_reserve(track->animation->env, &track->keys, &track->key_capacity, old + count, size,
                     error))
        return false;
    if (offset < old * size)
        keys = (char *)track->keys + offset;
    memcpy(key_at(track, track->keys, old), keys, count * size);
    return true;
}

static bool add_keys(osn_track *track, osn_track_kind kind, const void *keys, size_t count,
                     osn_error *error) {
    if (!check_keys(track, kind, keys, count, error))
        return false;
    if (!count)
        return true;
    if (!stage_keys(track, keys, count, error))
        return false;
    size_t old = track->key_count, total = old + count, copied = has_payloads(track) ? old : total;
    while (copied < total && copy_payload(track, key_at(track, track->keys, copied), error))
        copied++;
    bool in_order = true;
    for (size_t i = old ? old : 1; in_order && i < total; i++)
        in_order =
            !osn_float_before(key_at(track, track->keys, i), key_at(track, track->keys, i - 1));
    if (copied < total || !(in_order || osn_sort(track->animation->env, track->keys, total,
                                                 key_sizes[kind], osn_float_before, error))) {
        free_payloads(track, track->keys, old, copied);
        return false;
    }
    track->key_count = total;
    osn_animation_touch(track->animation);
    return true;
}

bool osn_track_add_transform_keys(osn_track *track, const osn_transform_key *keys, size_t count,
                                  osn_error *error) {
    return add_keys(track, OSN_TRACK_NODE, keys, count, error);
}

bool osn_track_add_numeric_keys(osn_track *track, const osn_numeric_key *keys, size_t count,
                                osn_error *error) {
    return add_keys(track, OSN_TRACK_NUMERIC, keys, count, error);
}

bool osn_track_add_morph_keys(osn_track *track, const osn_morph_key *keys, size_t count,
                              osn_error *error) {
    return add_keys(track, OSN_TRACK_MORPH, keys, count, error);
}

bool osn_track_add_pose_keys(osn_track *track, const osn_pose_key *keys, size_t count,
                             osn_error *error) {
    return add_keys(track, OSN_TRACK_POSE, keys, count, error);
}

bool osn_track_set_transform(osn_track *track, size_t index, const osn_transform *offset) {
    if (track->kind != OSN_TRACK_NODE || index >= track->key_count ||
        !osn_transform_is_finite(offset))
        return false;
    ((osn_transform_key *)track->keys)[index].offset = *offset;
    osn_animation_touch(track->animation);
    return true;
}

bool osn_track_set_value(osn_track *track, size_t index, osn_value value) {
    if (track->kind != OSN_TRACK_NUMERIC || index >= track->key_count ||
        !osn_value_is_finite(track->value_type, value))
        return false;
    ((osn_numeric_key *)track->keys)[index].value = value;
    osn_animation_touch(track->animation);
    return true;
}

void osn_track_remove_keys(osn_track *track, size_t first, size_t count) {
    if (first >= track->key_count)
        return;
    size_t end = count < track->key_count - first ? first + count : track->key_count;
    free_payloads(track, track->keys, first, end);
    memmove(key_at(track, track->keys, first), key_at(track, track->keys, end),
            (track->key_count - end) * key_sizes[track->kind]);
    track->key_count -= end - first;
    osn_animation_touch(track->animation);
}

bool osn_track_copy_contents(osn_track *target, const osn_track *source, osn_error *error) {
    target->shortest_arc = source->shortest_arc;
    target->value_type = source->value_type;
    target->node = source->node;
    target->animable = source->animable;
    target->listener = source->listener;
    target->listener_user = source->listener_user;
    return add_keys(target, source->kind, source->keys, source->key_count, error);
}

void osn_track_free(osn_track *track) {
    free_payloads(track, track->keys, 0, track->key_count);
    osn_free(track->animation->env, track->keys);
    osn_free(track->animation->env, track);
}

size_t osn_track_memory(const osn_track *track) {
    size_t bytes = sizeof *track + track->key_capacity * key_sizes[track->kind];
    const osn_morph_key *morphs = osn_track_morph_keys(track);
    const osn_pose_key *poses = osn_track_pose_keys(track);
    for (size_t i = 0; morphs && i < track->key_count; i++)
        bytes += sizeof(osn_vec3) * morphs[i].vertex_count * (morphs[i].normals ? 2 : 1);
    for (size_t i = 0; poses && i < track->key_count; i++)
        bytes += sizeof(osn_pose_ref) * poses[i].ref_count;
    return bytes;
}

osn_track_kind osn_track_kind_of(const osn_track *track) {
    return track->kind;
}

int osn_track_handle(const osn_track *track) {
    return track->handle;
}

size_t osn_track_key_count(const osn_track *track) {
    return track->key_count;
}

float osn_track_key_time(const osn_track *track, size_t index) {
    return index < track->key_count ? *(const float *)key_at(track, track->keys, index) : 0;
}

const osn_transform_key *osn_track_transform_keys(const osn_track *track) {
    return track->kind == OSN_TRACK_NODE ? track->keys : NULL;
}

const osn_numeric_key *osn_track_numeric_keys(const osn_track *track) {
    return track->kind == OSN_TRACK_NUMERIC ? track->keys : NULL;
}

const osn_morph_key *osn_track_morph_keys(const osn_track *track) {
    return track->kind == OSN_TRACK_MORPH ? track->keys : NULL;
}

const osn_pose_key *osn_track_pose_keys(const osn_track *track) {
    return track->kind == OSN_TRACK_POSE ? track->keys : NULL;
}

bool osn_track_shortest_arc(const osn_track *track) {
    return track->shortest_arc;
}

void osn_track_set_shortest_arc(osn_track *track, bool shortest) {
    track->shortest_arc = shortest;
    osn_animation_touch(track->animation);
}

osn_node *osn_track_node(const osn_track *track) {
    return track->node;
}

bool osn_track_set_node(osn_track *track, osn_node *node) {
    if (track->kind != OSN_TRACK_NODE)
        return false;
    track->node = node;
    return true;
}

osn_animable *osn_track_animable(const osn_track *track) {
    return track->animable;
}

bool osn_track_set_animable(osn_track *track, osn_animable *animable) {
    if (track->kind != OSN_TRACK_NUMERIC ||
        (animable && osn_animable_type(animable) != track->value_type))
        return false;
    track->animable = animable;
    return true;
}

bool osn_track_set_listener(osn_track *track, osn_track_listener_fn *listener, void *user) {
    if (has_payloads(track))
        return false;
    track->listener = listener;
    track->listener_user = user;
    osn_animation_touch(track->animation);
    return true;
}
