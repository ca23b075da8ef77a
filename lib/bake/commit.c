/* Baking a skeleton and handing the result to its instances. */
#include "runtime/rig/baked.h"

#include "bake/bake.h"
#include "base/os/thread.h"
#include "base/report.h"
#include "model/skeleton/links.h"
#include "model/skeleton/playable.h"

static void destroy_baked(osn_baked_header *header) {
    osn_baked *baked = (osn_baked *)header;
    const osn_env *env = baked->arena.env;
    osn_names_free(&baked->clip_names, env);
    osn_names_free(&baked->rig.names, env);
    osn_arena_free(&baked->arena);
    osn_free(env, baked);
}

/* How one owner's tracks reach the rig, and those that do not. */
typedef struct binding {
    const osn_skeleton *owner;
    int *handles;
    size_t capacity, lost_tracks;
    osn_playable first_lost;
    int first_lost_bone;
} binding;

static void report_lost_tracks(const osn_skeleton *skeleton, binding *bound) {
    if (bound->lost_tracks)
        osn_warn(&skeleton->env,
                 "%s: left out %zu track%s of the linked %s with no bone to drive, first for bone "
                 "'%s' in animation '%s'",
                 skeleton->name, bound->lost_tracks, bound->lost_tracks == 1 ? "" : "s",
                 bound->owner->name, osn_skeleton_bone_name(bound->owner, bound->first_lost_bone),
                 bound->first_lost.animation->name);
    bound->lost_tracks = 0;
}

static bool bind(const osn_skeleton *skeleton, const osn_playable *playable, binding *bound,
                 osn_error *error) {
    const osn_skeleton *owner = playable->owner;
    if (!bound->handles || owner != bound->owner) {
        report_lost_tracks(skeleton, bound);
        bound->owner = owner;
        if (!OSN_RESERVE(&skeleton->env, bound->handles, bound->capacity, owner->bone_count + 1,
                         error))
            return false;
        if (osn_skeleton_match_bones(skeleton, owner, bound->handles))
            osn_warn(&skeleton->env,
                     "%s: the linked %s numbers its bones differently, so its tracks bind by name",
                     skeleton->name, owner->name);
    }
    const osn_animation *animation = playable->animation;
    for (size_t i = 0; owner != skeleton && i < animation->track_count; i++) {
        const osn_track *track = animation->tracks[i];
        if (track->kind == OSN_TRACK_NODE && bound->handles[track->handle] == OSN_NO_BONE &&
            !bound->lost_tracks++) {
            bound->first_lost = *playable;
            bound->first_lost_bone = track->handle;
        }
    }
    return true;
}

static bool bake_clips(osn_baked *baked, const osn_skeleton *skeleton,
                       const osn_playable *playables, osn_error *error) {
    binding bound = {0};
    osn_base_finder bases = {.env = &skeleton->env};
    bool sound = OSN_ARENA_ARRAY(&baked->arena, baked->clips, baked->clip_count, error) &&
                 osn_names_reserve(&baked->clip_names, &skeleton->env, baked->clip_count, error);
    for (size_t i = 0; sound && i < baked->clip_count; i++) {
        osn_clip *clip = &baked->clips[i];
        osn_playable base;
        sound = bind(skeleton, &playables[i], &bound, error) &&
                osn_base_find(&bases, &playables[i], &base, error) &&
                osn_clip_bake(clip, &playables[i], &base, bound.handles, &baked->rig, &baked->arena,
                              error) &&
                osn_names_put(&baked->clip_names, &skeleton->env, clip->name, i, error);
        clip->order = (uint32_t)i;
    }
    if (sound)
        report_lost_tracks(skeleton, &bound);
    osn_free(&skeleton->env, bound.handles);
    osn_base_finder_free(&bases);
    return sound;
}

static osn_baked *bake(const osn_skeleton *skeleton, osn_error *error) {
    const osn_env *env = &skeleton->env;
    if (!osn_skeleton_check_links(skeleton, error))
        return NULL;
    osn_baked *baked = osn_alloc_zero(env, 1, sizeof *baked, error);
    if (!baked)
        return NULL;
    atomic_init(&baked->header.references, 1);
    baked->header.destroy = destroy_baked;
    baked->arena.env = env;
    baked->blend_mode = skeleton->blend_mode;
    baked->kernels = OSN_PICK_KERNELS(osn_pose_kernels, env->cpu);
    baked->clip_count = osn_skeleton_playables(skeleton, NULL, 0);
    osn_playable *playables = osn_alloc(env, baked->clip_count, sizeof *playables, error);
    if (playables)
        osn_skeleton_playables(skeleton, playables, baked->clip_count);
    bool sound = playables && osn_rig_bake(&baked->rig, skeleton, &baked->arena, error) &&
                 bake_clips(baked, skeleton, playables, error);
    osn_free(env, playables);
    if (!sound) {
        destroy_baked(&baked->header);
        return NULL;
    }
    baked->header.bytes = sizeof *baked + baked->arena.bytes +
                          osn_names_memory(&baked->clip_names) +
                          osn_names_memory(&baked->rig.names);
    return baked;
}

/* Held for a few instructions, between reading the pointer and counting the reference. */
static void lock_publishing(osn_skeleton *skeleton) {
    while (atomic_flag_test_and_set(&skeleton->publishing))
        osn_thread_yield();
}

osn_baked *osn_baked_acquire(osn_skeleton *skeleton) {
    lock_publishing(skeleton);
    osn_baked_header *header = atomic_load(&skeleton->baked);
    if (header)
        atomic_fetch_add(&header->references, 1);
    atomic_flag_clear(&skeleton->publishing);
    return (osn_baked *)header;
}

/* Needs the link lock. */
static void publish(osn_skeleton *skeleton, osn_baked *baked) {
    lock_publishing(skeleton);
    osn_baked_header *old = atomic_exchange(&skeleton->baked, &baked->header);
    atomic_flag_clear(&skeleton->publishing);
    osn_baked_release(old);
    atomic_store(&skeleton->stale, false);
    for (osn_skeleton *source = osn_links_forward(skeleton); source; source = source->next_forward)
        atomic_store(&source->announced, false);
}

typedef struct pending {
    osn_skeleton *skeleton;
    osn_baked *baked;
} pending;

/* The skeleton first, then those that link to it and have been baked before. With `only_stale` it
 * passes over those that are up to date, or committing each of a ring would bake it all again. */
static pending *list_affected(osn_skeleton *skeleton, bool only_stale, size_t *count,
                              osn_error *error) {
    size_t most = 0;
    for (osn_skeleton *at = osn_links_backward(skeleton); at; at = at->next_backward)
        most++;
    pending *list = osn_alloc(&skeleton->env, most, sizeof *list, error);
    *count = 0;
    for (osn_skeleton *at = skeleton; list && at; at = at->next_backward)
        if (at == skeleton || (atomic_load(&at->baked) && (!only_stale || atomic_load(&at->stale))))
            list[(*count)++] = (pending){at, NULL};
    return list;
}

/* Publishes all or none. One that links here and cannot be played for reasons of its own keeps its
 * old data. Needs the link lock. */
static bool commit_all(osn_skeleton *skeleton, bool only_stale, osn_error *error) {
    size_t count;
    pending *list = list_affected(skeleton, only_stale, &count, error);
    bool sound = list != NULL;
    for (size_t i = 0; sound && i < count; i++) {
        osn_error cause;
        list[i].baked = bake(list[i].skeleton, &cause);
        sound = list[i].baked || (i > 0 && cause.code != OSN_ERROR_MEMORY);
        if (!sound && error)
            *error = cause;
        else if (sound && !list[i].baked)
            osn_warn(&list[i].skeleton->env, "%s; its instances keep their old data",
                     cause.message);
    }
    for (size_t i = 0; list && i < count; i++) {
        if (list[i].baked && sound)
            publish(list[i].skeleton, list[i].baked);
        else if (list[i].baked)
            destroy_baked(&list[i].baked->header);
    }
    osn_free(&skeleton->env, list);
    return sound;
}

/* A first bake that reads no other skeleton runs outside the lock, so that loads overlap. */
static bool commit(osn_skeleton *skeleton, bool only_if_stale, osn_error *error) {
    osn_links_lock();
    bool sound = true, needed = !only_if_stale || atomic_load(&skeleton->stale);
    if (needed && !skeleton->link_count && !skeleton->first_in && !atomic_load(&skeleton->baked)) {
        osn_links_unlock();
        osn_baked *baked = bake(skeleton, error);
        osn_links_lock();
        sound = baked != NULL;
        if (baked && atomic_load(&skeleton->baked))
            destroy_baked(&baked->header);
        else if (baked)
            publish(skeleton, baked);
    } else if (needed) {
        sound = commit_all(skeleton, true, error);
    }
    osn_links_unlock();
    return sound;
}

bool osn_skeleton_commit(osn_skeleton *skeleton, osn_error *error) {
    return commit(skeleton, false, error);
}

bool osn_skeleton_freshen(osn_skeleton *skeleton, osn_error *error) {
    return !atomic_load(&skeleton->stale) || commit(skeleton, true, error);
}

bool osn_skeleton_replace(osn_skeleton *skeleton, osn_skeleton *fresh, osn_error *error) {
    osn_links_lock();
    osn_skeleton_swap(skeleton, fresh);
    bool replaced = commit_all(skeleton, false, error);
    if (replaced)
        osn_skeleton_touch(fresh);
    else
        osn_skeleton_swap(skeleton, fresh);
    osn_links_unlock();
    return replaced;
}

/* Whether instances could show a change to its links: its own, or those of one that links here. */
static bool is_live(osn_skeleton *skeleton) {
    osn_skeleton *at = osn_links_backward(skeleton);
    while (at && !atomic_load(&at->baked))
        at = at->next_backward;
    return at && osn_skeleton_check_links(skeleton, NULL);
}

bool osn_skeleton_add_link(osn_skeleton *skeleton, const char *name, osn_skeleton *target,
                           float scale, osn_error *error) {
    osn_links_lock();
    bool live = target && is_live(skeleton);
    bool added = osn_skeleton_append_link(skeleton, name, target, scale, error);
    if (added && live && !commit_all(skeleton, false, error)) {
        osn_link_free(osn_link_take(skeleton, skeleton->link_count - 1));
        added = false;
    }
    osn_links_unlock();
    return added;
}

bool osn_skeleton_remove_link(osn_skeleton *skeleton, size_t index, osn_error *error) {
    if (index >= skeleton->link_count)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "%s: no link %zu", skeleton->name, index);
    osn_links_lock();
    osn_link_record *link = osn_link_take(skeleton, index);
    bool removed = !is_live(skeleton) || commit_all(skeleton, false, error);
    if (removed)
        osn_link_free(link);
    else
        osn_link_restore(link, index);
    osn_links_unlock();
    return removed;
}

size_t osn_skeleton_baked_memory(const osn_skeleton *skeleton) {
    osn_baked *baked = osn_baked_acquire((osn_skeleton *)skeleton);
    if (!baked)
        return 0;
    size_t bytes = baked->header.bytes;
    osn_baked_release(&baked->header);
    return bytes;
}
