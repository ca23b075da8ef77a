/* An animation's settings and its set of tracks. */
#include "model/animation/animation.h"

#include "base/report.h"
#include "base/shared.h"

#include <math.h>
#include <string.h>

typedef struct free_animation {
    osn_animation animation;
    osn_env env;
} free_animation;

bool osn_check_name(const osn_env *env, const char *what, const char *name, osn_error *error) {
    if (!name)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the %s needs a name", what);
    return strlen(name) <= env->limits.name_bytes ||
           osn_fail(error, OSN_ERROR_LIMIT, "the %s name '%.40s...' is past the limit of %u bytes",
                    what, name, (unsigned)env->limits.name_bytes);
}

static void drop_baked_forms(osn_animation *animation) {
    for (osn_baked_form *form; (form = animation->baked_forms);) {
        animation->baked_forms = form->next;
        osn_release(form->keys);
    }
}

void osn_animation_touch(osn_animation *animation) {
    osn_animation_list *list = animation->list;
    drop_baked_forms(animation);
    animation->packed.current = false;
    if (!list)
        return;
    osn_journal_add(&list->journal, animation);
    if (list->changed)
        list->changed(list->owner);
}

osn_animation *osn_animation_new(osn_animation_list *list, const osn_options *options,
                                 const char *name, float length, osn_error *error) {
    osn_env env = list ? *list->env : osn_env_make(options);
    if (!osn_check_name(&env, "animation", name, error))
        return NULL;
    if (isnan(length)) {
        osn_error_set(error, OSN_ERROR_ARGUMENT, "animation '%s': the length is NaN", name);
        return NULL;
    }
    char *copy = osn_string_copy(&env, name, error);
    size_t size = list ? sizeof(osn_animation) : sizeof(free_animation);
    osn_animation *animation = copy ? osn_alloc(&env, 1, size, error) : NULL;
    if (!animation) {
        osn_free(&env, copy);
        return NULL;
    }
    *animation = (osn_animation){.list = list, .name = copy, .length = length};
    animation->env =
        list ? list->env : memcpy(&((free_animation *)animation)->env, &env, sizeof env);
    return animation;
}

osn_animation *osn_animation_create(const char *name, float length, const osn_options *options,
                                    osn_error *error) {
    return osn_animation_new(NULL, options, name, length, error);
}

bool osn_animation_copy_contents(osn_animation *target, const osn_animation *source,
                                 osn_error *error) {
    target->modes = source->modes;
    /* An animation that is its own base by name stays so under another name. */
    const char *base = source->base_name;
    if (base && strcmp(base, source->name) == 0 && strcmp(base, target->name) != 0)
        base = "";
    if (!osn_animation_set_base(target, base, source->base_time, error))
        return false;
    for (size_t i = 0; i < source->track_count; i++) {
        const osn_track *track = source->tracks[i];
        osn_track *copy = osn_animation_add_track(target, track->kind, track->handle, error);
        if (!copy || !osn_track_copy_contents(copy, track, error))
            return false;
    }
    return true;
}

bool osn_animation_given(const osn_animation *animation, osn_error *error) {
    if (!animation)
        osn_fail(error, OSN_ERROR_ARGUMENT, "the animation is NULL");
    return animation != NULL;
}

osn_animation *osn_animation_clone(const osn_animation *source, const char *name,
                                   osn_error *error) {
    if (!osn_animation_given(source, error))
        return NULL;
    osn_animation *clone =
        osn_animation_create(name ? name : source->name, source->length, source->env, error);
    if (clone && !osn_animation_copy_contents(clone, source, error)) {
        osn_animation_free(clone);
        return NULL;
    }
    return clone;
}

void osn_animation_free(osn_animation *animation) {
    const osn_env *env = animation->env;
    drop_baked_forms(animation);
    osn_release(animation->packed.clip);
    if (animation->list)
        osn_journal_remove(&animation->list->journal, animation);
    for (size_t i = 0; i < animation->track_count; i++)
        osn_track_free(animation->tracks[i]);
    osn_free(env, animation->tracks);
    osn_free(env, animation->lookup);
    osn_free(env, animation->name);
    osn_free(env, animation->base_name);
    osn_free(env, animation);
}

void osn_animation_destroy(osn_animation *animation) {
    if (animation && !animation->list)
        osn_animation_free(animation);
}

size_t osn_animation_memory(const osn_animation *animation) {
    size_t bytes = (animation->list ? sizeof *animation : sizeof(free_animation)) +
                   strlen(animation->name) + 1 +
                   (animation->base_name ? strlen(animation->base_name) + 1 : 0) +
                   (animation->track_capacity + animation->lookup_capacity) * sizeof(osn_track *);
    for (size_t i = 0; i < animation->track_count; i++)
        bytes += osn_track_memory(animation->tracks[i]);
    return bytes;
}

const char *osn_animation_name(const osn_animation *animation) {
    return animation ? animation->name : NULL;
}

float osn_animation_length(const osn_animation *animation) {
    return animation ? animation->length : 0;
}

bool osn_animation_set_length(osn_animation *animation, float length) {
    if (!animation || isnan(length))
        return false;
    animation->length = length;
    osn_animation_touch(animation);
    return true;
}

osn_animation_modes osn_animation_modes_of(const osn_animation *animation) {
    return animation ? animation->modes : (osn_animation_modes){0};
}

bool osn_animation_set_modes(osn_animation *animation, const osn_animation_modes *modes) {
    osn_animation_modes chosen = modes ? *modes : (osn_animation_modes){0};
    if (!animation || (unsigned)chosen.interpolation > OSN_INTERPOLATION_TIMED_SPLINE ||
        (unsigned)chosen.rotation > OSN_ROTATION_SPHERICAL ||
        (unsigned)chosen.after_last > OSN_AFTER_LAST_WRAP)
        return false;
    animation->modes = chosen;
    osn_animation_touch(animation);
    return true;
}

bool osn_animation_set_base(osn_animation *animation, const char *name, float time,
                            osn_error *error) {
    if (!osn_animation_given(animation, error))
        return false;
    if (!isfinite(time))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "animation '%s': the base key frame's time is not finite", animation->name);
    char *copy = NULL;
    if (name && osn_check_name(animation->env, "base animation", name, error))
        copy = osn_string_copy(animation->env, name, error);
    if (name && !copy)
        return false;
    if (copy && animation->list)
        animation->list->bases_marked = false;
    osn_free(animation->env, animation->base_name);
    animation->base_name = copy;
    animation->base_time = name ? time : 0;
    osn_animation_touch(animation);
    return true;
}

const char *osn_animation_base_name(const osn_animation *animation) {
    return animation ? animation->base_name : NULL;
}

float osn_animation_base_time(const osn_animation *animation) {
    return animation ? animation->base_time : 0;
}

/* Morph and pose tracks compete for the same handle. */
static uint32_t lookup_key(osn_track_kind kind, int handle) {
    return (uint32_t)handle << 2 | (uint32_t)(kind == OSN_TRACK_POSE ? OSN_TRACK_MORPH : kind);
}

/* The entry that holds the key's track, or the empty one where it would go. */
static osn_track **probe(const osn_animation *animation, uint32_t key) {
    size_t mask = animation->lookup_capacity - 1;
    for (size_t at = (key * UINT32_C(0x9E3779B1)) >> 12;; at++) {
        osn_track **entry = &animation->lookup[at & mask];
        if (!*entry || lookup_key((*entry)->kind, (*entry)->handle) == key)
            return entry;
    }
}

static void fill_lookup(osn_animation *animation) {
    memset(animation->lookup, 0, animation->lookup_capacity * sizeof *animation->lookup);
    for (size_t i = 0; i < animation->track_count; i++) {
        osn_track *track = animation->tracks[i];
        *probe(animation, lookup_key(track->kind, track->handle)) = track;
    }
}

static bool make_room_for_track(osn_animation *animation, osn_error *error) {
    size_t count = animation->track_count + 1;
    if (!OSN_RESERVE(animation->env, animation->tracks, animation->track_capacity, count, error))
        return false;
    if (count <= animation->lookup_capacity / 2)
        return true;
    size_t capacity = animation->lookup_capacity ? animation->lookup_capacity * 2 : 4;
    if (!OSN_RESERVE(animation->env, animation->lookup, animation->lookup_capacity, capacity,
                     error))
        return false;
    fill_lookup(animation);
    return true;
}

static bool check_new_track(const osn_animation *animation, osn_track_kind kind, int handle,
                            osn_error *error) {
    const osn_animation_list *list = animation->list;
    if ((unsigned)kind > OSN_TRACK_POSE || handle < 0 || handle > UINT16_MAX)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "a track needs a kind and a handle of 0 to 65535");
    if (animation->track_count && *probe(animation, lookup_key(kind, handle)))
        return osn_fail(error, OSN_ERROR_EXISTS, "handle %d has a track already", handle);
    return !list || !list->accepts_track || list->accepts_track(list->owner, kind, handle, error);
}

osn_track *osn_animation_add_track(osn_animation *animation, osn_track_kind kind, int handle,
                                   osn_error *error) {
    if (!osn_animation_given(animation, error))
        return NULL;
    if (!check_new_track(animation, kind, handle, error)) {
        osn_error_prefix(error, "animation '%s'", animation->name);
        return NULL;
    }
    if (!make_room_for_track(animation, error))
        return NULL;
    osn_track *track = osn_alloc(animation->env, 1, sizeof *track, error);
    if (!track)
        return NULL;
    *track = (osn_track){.animation = animation,
                         .kind = kind,
                         .handle = handle,
                         .shortest_arc = true,
                         .value_type = OSN_VALUE_FLOAT};
    animation->tracks[animation->track_count++] = track;
    *probe(animation, lookup_key(kind, handle)) = track;
    osn_animation_touch(animation);
    return track;
}

osn_track *osn_animation_add_animable_track(osn_animation *animation, int handle,
                                            osn_animable *animable, osn_error *error) {
    osn_track *track = osn_animation_add_track(animation, OSN_TRACK_NUMERIC, handle, error);
    if (track) {
        track->value_type = osn_animable_type(animable);
        track->animable = animable;
    }
    return track;
}

size_t osn_animation_track_count(const osn_animation *animation) {
    return animation ? animation->track_count : 0;
}

osn_track *osn_animation_track(const osn_animation *animation, size_t index) {
    return index < osn_animation_track_count(animation) ? animation->tracks[index] : NULL;
}

osn_track *osn_animation_find_track(const osn_animation *animation, osn_track_kind kind,
                                    int handle) {
    osn_track *track =
        osn_animation_track_count(animation) ? *probe(animation, lookup_key(kind, handle)) : NULL;
    return track && track->kind == kind && track->handle == handle ? track : NULL;
}

/* Entries after the hole may have probed past it, so each is placed again. */
static void remove_from_lookup(osn_animation *animation, const osn_track *track) {
    size_t mask = animation->lookup_capacity - 1;
    size_t at =
        (size_t)(probe(animation, lookup_key(track->kind, track->handle)) - animation->lookup);
    animation->lookup[at] = NULL;
    for (at = (at + 1) & mask; animation->lookup[at]; at = (at + 1) & mask) {
        osn_track *moved = animation->lookup[at];
        animation->lookup[at] = NULL;
        *probe(animation, lookup_key(moved->kind, moved->handle)) = moved;
    }
}

bool osn_animation_remove_track(osn_animation *animation, osn_track *track) {
    if (!track || track->animation != animation)
        return false;
    /* Searching from the end makes removing tracks from last to first cheap. */
    size_t index = --animation->track_count;
    while (animation->tracks[index] != track)
        index--;
    memmove(&animation->tracks[index], &animation->tracks[index + 1],
            (animation->track_count - index) * sizeof *animation->tracks);
    remove_from_lookup(animation, track);
    osn_track_free(track);
    osn_animation_touch(animation);
    return true;
}
