/* What both kinds of exact clip share: their blocks, and their keys along the model's axes. */
#include "bake/keys.h"

#include "base/sort.h"
#include "math/curves.h"
#include "model/animation/sample.h"

static bool index_before(const void *a, const void *b) {
    return ((const osn_bake_track *)a)->index < ((const osn_bake_track *)b)->index;
}

static inline void add_key(const osn_bake *bake, osn_bake_track *track, float time,
                           const osn_transform *offset) {
    osn_transform rebased;
    if (track->source->animation->base_name) {
        rebased = osn_rebase(offset, &track->base);
        offset = &rebased;
    }
    osn_transform_key *key = &track->keys[track->key_count++];
    key->time = time;
    key->offset = osn_rig_bake_offset(&bake->rig->bones[track->index], offset);
    /* A half turn has no shorter arc. Ogre then keeps the stored side, so w must keep a sign. */
    if (offset->orientation.w == 0)
        key->offset.orientation.w =
            osn_quat_dot(offset->orientation, offset->orientation) > 0 ? 1e-20f : 1;
    if (offset->scale.x == 1 && offset->scale.y == 1 && offset->scale.z == 1)
        return;
    osn_scaling scaling = osn_rig_scaling(bake->rig, track->index, offset->scale);
    if (scaling > bake->data->scaling)
        bake->data->scaling = scaling;
}

/* The value that a wrapping track reaches at the clip's length. On a linear curve it is left
 * unnormalised, which keeps the way there as it was. */
static osn_transform value_at_length(const osn_track *track, const osn_key_span *span) {
    const osn_transform_key *keys = track->keys;
    osn_transform value = osn_track_sample_transform(track, track->animation->length);
    if (track->animation->modes.rotation == OSN_ROTATION_SPHERICAL)
        return value;
    osn_quat from = keys[span->from].offset.orientation, to = keys[span->to].offset.orientation;
    bool flip = track->shortest_arc && osn_quat_dot(from, to) < 0;
    value.orientation = osn_quat_mix(from, 1 - span->u, to, flip ? -span->u : span->u);
    return value;
}

static void bake_keys(const osn_bake *bake, osn_bake_track *track) {
    const osn_track *source = track->source;
    const osn_transform_key *keys = source->keys;
    for (size_t i = 0; i < source->key_count; i++)
        add_key(bake, track, keys[i].time, &keys[i].offset);
    osn_key_span span;
    float length = source->animation->length;
    if (osn_track_find_keys(source, length, &span) && span.to < span.from) {
        osn_transform last = value_at_length(source, &span);
        add_key(bake, track, length, &last);
    }
}

static bool starts_block(const osn_bake *bake, size_t track) {
    return !track ||
           bake->tracks[track].index / OSN_BLOCK != bake->tracks[track - 1].index / OSN_BLOCK;
}

static bool list_blocks(osn_bake *bake) {
    osn_clip_data *data = bake->data;
    size_t block_count = 0, listener_count = 0;
    for (size_t i = 0; i < bake->track_count; i++) {
        block_count += starts_block(bake, i);
        listener_count += bake->tracks[i].source->listener != NULL;
    }
    osn_clip_block *blocks;
    osn_clip_listener *listeners;
    bake->group_count = 2 * block_count;
    if (!OSN_ARENA_ARRAY(bake->arena, blocks, block_count, bake->error) ||
        !OSN_ARENA_ARRAY(bake->arena, bake->groups, bake->group_count, bake->error) ||
        !OSN_ARENA_ARRAY(bake->arena, listeners, listener_count, bake->error))
        return false;
    for (size_t i = 0; i < bake->group_count; i++)
        bake->groups[i] = osn_still_group;
    data->blocks = blocks;
    data->groups = (const osn_clip_group(*)[2])bake->groups;
    data->listeners = listeners;
    data->fused = data->kind == OSN_CLIP_ROWS && !listener_count;
    for (size_t i = 0; i < bake->track_count; i++) {
        const osn_track *source = bake->tracks[i].source;
        uint32_t index = bake->tracks[i].index;
        if (starts_block(bake, i))
            blocks[data->block_count++] = (osn_clip_block){.index = (uint16_t)(index / OSN_BLOCK)};
        osn_clip_block *block = &blocks[data->block_count - 1];
        block->tracked |= (uint16_t)(1u << index % OSN_BLOCK);
        block->long_arc |= (uint16_t)((unsigned)!source->shortest_arc << index % OSN_BLOCK);
        data->fused &= source->shortest_arc;
        if (source->listener)
            listeners[data->listener_count++] =
                (osn_clip_listener){index, source->handle, source->listener, source->listener_user};
    }
    return true;
}

static bool bake_tracks(osn_bake *bake, osn_transform_key *keys) {
    if (!osn_sort(bake->arena->env, bake->tracks, bake->track_count, sizeof *bake->tracks,
                  index_before, bake->error) ||
        !list_blocks(bake))
        return false;
    for (size_t i = 0; i < bake->track_count; i++) {
        bake->tracks[i].keys = keys;
        bake_keys(bake, &bake->tracks[i]);
        keys += bake->tracks[i].key_count;
    }
    /* A listener may give any scale. */
    if (bake->data->listener_count)
        bake->data->scaling = OSN_SCALING_ANY;
    return bake->data->kind == OSN_CLIP_CURVES ? osn_bake_curves(bake) : osn_bake_rows(bake);
}

bool osn_bake_keys(osn_bake *bake) {
    osn_clip_data *data = bake->data;
    data->spherical = bake->animation->modes.rotation == OSN_ROTATION_SPHERICAL;
    data->spline = bake->animation->modes.interpolation != OSN_INTERPOLATION_LINEAR;
    data->kind = data->spherical || data->spline ? OSN_CLIP_CURVES : OSN_CLIP_ROWS;
    size_t key_count = 0;
    for (size_t i = 0; i < bake->track_count; i++)
        key_count += bake->tracks[i].source->key_count + 1;
    osn_transform_key *keys = osn_alloc(bake->arena->env, key_count, sizeof *keys, bake->error);
    bool baked = keys && bake_tracks(bake, keys);
    osn_free(bake->arena->env, keys);
    return baked;
}
