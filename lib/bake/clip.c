/* What all clips share: binding tracks to slots, and turning their keys into model space. */
#include "bake/bake.h"

#include "base/report.h"
#include "base/sort.h"
#include "math/curves.h"
#include "model/animation/sample.h"
#include "model/skeleton/playable.h"

static bool slot_before(const void *a, const void *b) {
    return ((const osn_bake_track *)a)->slot < ((const osn_bake_track *)b)->slot;
}

/* Returns how many keys the tracks need. */
static size_t bind_tracks(osn_bake *bake, const osn_playable *playable, const osn_playable *base,
                          const int *handles) {
    const osn_animation *animation = playable->animation;
    bool based = base->animation != NULL;
    if (animation->base_name && !based)
        osn_warn(bake->arena->env,
                 "%s: animation '%s' plays without its base key frame: there is no animation '%s'",
                 playable->owner->name, animation->name, animation->base_name);
    size_t key_count = 0;
    for (size_t i = 0; i < animation->track_count; i++) {
        const osn_track *track = animation->tracks[i];
        if (track->kind != OSN_TRACK_NODE || !track->key_count || handles[track->handle] < 0)
            continue;
        const osn_track *base_track = based ? osn_playable_base_track(playable, base, track) : NULL;
        bake->tracks[bake->track_count++] =
            (osn_bake_track){bake->rig->slots[handles[track->handle]], track,
                             osn_base_offset(animation, base_track), NULL, 0};
        key_count += track->key_count + 1;
    }
    return key_count;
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
    key->offset = osn_rig_bake_offset(&bake->rig->bones[track->slot], offset);
    /* A half turn has no shorter arc. Ogre then keeps the stored side, so w must keep a sign. */
    if (offset->orientation.w == 0)
        key->offset.orientation.w =
            osn_quat_dot(offset->orientation, offset->orientation) > 0 ? 1e-20f : 1;
    if (offset->scale.x == 1 && offset->scale.y == 1 && offset->scale.z == 1)
        return;
    osn_scaling scaling = osn_rig_scaling(bake->rig, track->slot, offset->scale);
    if (scaling > bake->clip->scaling)
        bake->clip->scaling = scaling;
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

static bool starts_group(const osn_bake *bake, size_t track) {
    return !track ||
           bake->tracks[track].slot / OSN_GROUP != bake->tracks[track - 1].slot / OSN_GROUP;
}

static bool list_groups(osn_bake *bake) {
    osn_clip *clip = bake->clip;
    size_t group_count = 0, listener_count = 0;
    for (size_t i = 0; i < bake->track_count; i++) {
        group_count += starts_group(bake, i);
        listener_count += bake->tracks[i].source->listener != NULL;
    }
    osn_clip_listener *listeners;
    if (!OSN_ARENA_ARRAY(bake->arena, bake->groups, group_count, bake->error) ||
        !OSN_ARENA_ARRAY(bake->arena, listeners, listener_count, bake->error))
        return false;
    clip->groups = bake->groups;
    clip->listeners = listeners;
    clip->plain = !clip->curved && !listener_count;
    for (size_t i = 0; i < bake->track_count; i++) {
        const osn_track *source = bake->tracks[i].source;
        uint32_t slot = bake->tracks[i].slot;
        if (starts_group(bake, i))
            bake->groups[clip->group_count++] =
                (osn_clip_group){.index = (uint16_t)(slot / OSN_GROUP)};
        osn_clip_group *group = &bake->groups[clip->group_count - 1];
        group->tracked |= (uint8_t)(1u << slot % OSN_GROUP);
        group->long_arc |= (uint8_t)((unsigned)!source->shortest_arc << slot % OSN_GROUP);
        clip->plain &= source->shortest_arc;
        if (source->listener)
            listeners[clip->listener_count++] =
                (osn_clip_listener){slot, source->handle, source->listener, source->listener_user};
    }
    return true;
}

static bool bake_tracks(osn_bake *bake, osn_transform_key *keys) {
    if (!osn_sort(bake->arena->env, bake->tracks, bake->track_count, sizeof *bake->tracks,
                  slot_before, bake->error) ||
        !list_groups(bake))
        return false;
    for (size_t i = 0; i < bake->track_count; i++) {
        bake->tracks[i].keys = keys;
        bake_keys(bake, &bake->tracks[i]);
        keys += bake->tracks[i].key_count;
    }
    /* A listener may give any scale. */
    if (bake->clip->listener_count)
        bake->clip->scaling = OSN_SCALING_ANY;
    return bake->clip->curved ? osn_bake_curves(bake) : osn_bake_rows(bake);
}

bool osn_clip_bake(osn_clip *clip, const osn_playable *playable, const osn_playable *base,
                   const int *handles, const osn_rig *rig, osn_arena *arena, osn_error *error) {
    const osn_animation *animation = playable->animation;
    bool spherical = animation->modes.rotation == OSN_ROTATION_SPHERICAL;
    bool spline = animation->modes.interpolation != OSN_INTERPOLATION_LINEAR;
    *clip = (osn_clip){.length = animation->length,
                       .link_scale = playable->scale,
                       .curved = spherical || spline,
                       .spline = spline,
                       .spherical = spherical,
                       .baked = true,
                       .name = osn_arena_string(arena, animation->name, error)};
    osn_bake bake = {rig, arena, error, clip, NULL, NULL, 0};
    bake.tracks = osn_alloc(arena->env, animation->track_count, sizeof *bake.tracks, error);
    osn_transform_key *keys = NULL;
    if (clip->name && bake.tracks)
        keys =
            osn_alloc(arena->env, bind_tracks(&bake, playable, base, handles), sizeof *keys, error);
    bool baked = keys && bake_tracks(&bake, keys);
    osn_free(arena->env, keys);
    osn_free(arena->env, bake.tracks);
    return baked;
}
