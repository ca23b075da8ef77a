/* Baking an animation once for each bind pose, however many skeletons link to it. The animation
 * keeps what was baked from it, under a signature of everything else that went in. */
#include "bake/keys.h"

#include "base/hash.h"
#include "model/animation/sample.h"
#include "model/skeleton/links.h"
#include "runtime/clip/clip.h"

#include <math.h>
#include <string.h>

typedef struct baked_keys {
    osn_clip_data data;
    osn_arena arena;
    osn_baked_form form;
} baked_keys;

static void bind_tracks(osn_bake *bake, const osn_playable *playable, const osn_playable *base,
                        const int *handles) {
    const osn_animation *animation = playable->animation;
    for (size_t i = 0; i < animation->track_count; i++) {
        const osn_track *track = animation->tracks[i];
        if (track->kind != OSN_TRACK_NODE || !track->key_count || handles[track->handle] < 0)
            continue;
        const osn_track *base_track =
            base->animation ? osn_playable_base_track(playable, base, track) : NULL;
        bake->tracks[bake->track_count++] =
            (osn_bake_track){bake->rig->indices[handles[track->handle]], track,
                             osn_base_offset(animation, base_track), NULL, 0};
    }
}

static uint64_t signature_of(const osn_bake *bake, const osn_skeleton *owner) {
    uint64_t hash = osn_hash_word(bake->rig->binding_hash, bake->rig->env.cpu);
    hash = osn_hash_floats(osn_hash_word(hash, owner->edits),
                           &(float){fmaxf(1, fabsf(bake->link_scale))}, sizeof(float));
    for (size_t i = 0; i < bake->track_count; i++) {
        const osn_bake_track *track = &bake->tracks[i];
        hash = osn_hash_word(hash, (uint64_t)track->source->handle << 32 | track->index);
        if (bake->animation->base_name)
            hash = osn_hash_floats(hash, &track->base, sizeof track->base);
    }
    return hash;
}

/* Keys outlive the skeleton that baked them, so they must not need its allocator. */
static bool may_share(const osn_rig *rig, const osn_animation *animation) {
    const osn_allocator *a = &rig->env.allocator, *b = &animation->env->allocator;
    return a->allocate == b->allocate && a->release == b->release && a->user == b->user;
}

/* Finds the keys that were baked under this signature. While it searches, it drops those that no
 * skeleton plays any more. */
static const osn_clip_data *find_form(osn_animation *animation, uint64_t signature) {
    const osn_clip_data *found = NULL;
    osn_links_lock();
    for (osn_baked_form **link = &animation->baked_forms, *form; !found && (form = *link);) {
        if (form->signature == signature) {
            found = osn_retain(form->keys);
        } else if (osn_is_sole_holder(form->keys)) {
            *link = form->next;
            osn_release(form->keys);
        } else {
            link = &form->next;
        }
    }
    osn_links_unlock();
    return found;
}

/* The packed clip that the animation was unpacked from, as long as neither its keys nor the bind
 * pose have changed since. NULL otherwise. */
static const osn_clip_data *find_packed(const osn_bake *bake, const osn_skeleton *owner) {
    const osn_packed_source *source = &bake->animation->packed;
    const osn_clip *clip = source->clip;
    bool same = source->current && source->edits == owner->edits &&
                clip->rig->binding_hash == bake->rig->binding_hash &&
                bake->track_count == bake->animation->track_count;
    for (size_t i = 0; same && i < bake->track_count; i++)
        same = bake->tracks[i].index == clip->rig->indices[bake->tracks[i].source->handle];
    return same ? osn_retain(clip->data) : NULL;
}

static void keep_form(osn_animation *animation, baked_keys *keys, uint64_t signature) {
    osn_links_lock();
    keys->form = (osn_baked_form){animation->baked_forms, osn_retain(keys), signature};
    animation->baked_forms = &keys->form;
    osn_links_unlock();
}

static void destroy(osn_shared *shared) {
    baked_keys *keys = (baked_keys *)shared;
    const osn_rig *rig = keys->data.rig;
    osn_arena_free(&keys->arena);
    osn_free(&rig->env, keys);
    osn_release(rig);
}

static baked_keys *bake_anew(osn_bake *bake) {
    const osn_env *env = &bake->rig->env;
    baked_keys *keys = osn_alloc_zero(env, 1, sizeof *keys, bake->error);
    if (!keys)
        return NULL;
    osn_shared_init(&keys->data.shared, destroy);
    keys->data.rig = osn_retain(bake->rig);
    keys->arena.env = env;
    bake->data = &keys->data;
    bake->arena = &keys->arena;
    if (!osn_bake_keys(bake)) {
        osn_release(keys);
        return NULL;
    }
    keys->data.bytes = sizeof *keys + keys->arena.bytes;
    return keys;
}

const osn_clip_data *osn_bake_shared_keys(const osn_rig *rig, const osn_playable *playable,
                                          const osn_playable *base, const int *handles,
                                          osn_error *error) {
    osn_animation *animation = playable->animation;
    osn_bake bake = {
        .rig = rig, .animation = animation, .link_scale = playable->scale, .error = error};
    bake.tracks = osn_alloc(&rig->env, animation->track_count, sizeof *bake.tracks, error);
    if (!bake.tracks)
        return NULL;
    bind_tracks(&bake, playable, base, handles);
    bool shares = may_share(rig, animation);
    uint64_t signature = signature_of(&bake, playable->owner);
    const osn_clip_data *data = shares ? find_packed(&bake, playable->owner) : NULL;
    if (shares && !data)
        data = find_form(animation, signature);
    baked_keys *keys = data ? NULL : bake_anew(&bake);
    if (keys && shares)
        keep_form(animation, keys, signature);
    osn_free(&rig->env, bake.tracks);
    return keys ? &keys->data : data;
}
