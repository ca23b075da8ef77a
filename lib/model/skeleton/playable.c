#include "model/skeleton/playable.h"

#include "base/report.h"
#include "model/animation/sample.h"
#include "model/node/node.h"
#include "model/skeleton/links.h"

#include <math.h>
#include <string.h>

static bool find_before(osn_skeleton *first, const osn_skeleton *end, const char *name,
                        osn_playable *playable) {
    for (osn_skeleton *at = first; at != end; at = at->next_forward) {
        *playable = (osn_playable){osn_skeleton_find_animation(at, name), at, at->reached_scale};
        if (playable->animation)
            return true;
    }
    *playable = (osn_playable){NULL, NULL, 0};
    return false;
}

/* Asking each earlier skeleton for each name would cost the square of the linked files, so names
 * go into a table. Asking remains for when there is no memory for that. */
void osn_skeleton_each_playable(const osn_skeleton *skeleton, osn_playable_fn *visit,
                                void *context) {
    osn_names seen = {0};
    osn_links_lock();
    osn_skeleton *first = osn_links_forward(skeleton);
    bool tabled = first->next_forward != NULL;
    for (osn_skeleton *at = first; at; at = at->next_forward) {
        for (size_t i = 0; i < at->animations.count; i++) {
            osn_playable earlier, playable = {at->animations.items[i], at, at->reached_scale};
            const char *name = playable.animation->name;
            bool hidden = tabled ? osn_names_find(&seen, name) != OSN_ABSENT
                                 : find_before(first, at, name, &earlier);
            tabled = tabled && osn_names_put(&seen, &skeleton->env, name, 0, NULL);
            visit(context, &playable, hidden ? at->reached_by->name : NULL);
        }
    }
    osn_links_unlock();
    osn_names_free(&seen, &skeleton->env);
}

typedef struct listing {
    osn_playable *playables;
    size_t count, capacity;
} listing;

static void list(void *context, const osn_playable *playable, const char *link) {
    listing *into = context;
    if (!link && into->count++ < into->capacity)
        into->playables[into->count - 1] = *playable;
}

size_t osn_skeleton_playables(const osn_skeleton *skeleton, osn_playable *playables,
                              size_t capacity) {
    listing into = {playables, 0, capacity};
    osn_skeleton_each_playable(skeleton, list, &into);
    return into.count;
}

/* By "LINK:name". */
static bool find_hidden(osn_skeleton *first, const char *name, osn_playable *playable) {
    for (osn_skeleton *at = first->next_forward; at; at = at->next_forward) {
        size_t length = strlen(at->reached_by->name);
        if (strncmp(name, at->reached_by->name, length) != 0 || name[length] != ':')
            continue;
        osn_playable earlier,
            found = {osn_skeleton_find_animation(at, name + length + 1), at, at->reached_scale};
        if (found.animation && find_before(first, at, found.animation->name, &earlier)) {
            *playable = found;
            return true;
        }
    }
    return false;
}

bool osn_skeleton_find_playable(const osn_skeleton *skeleton, const char *name,
                                osn_playable *playable) {
    osn_links_lock();
    osn_skeleton *first = osn_links_forward(skeleton);
    bool found = find_before(first, NULL, name, playable) || find_hidden(first, name, playable);
    osn_links_unlock();
    return found;
}

bool osn_skeleton_check_links(const osn_skeleton *skeleton, osn_error *error) {
    bool sound = true;
    uint32_t limit = skeleton->env.limits.link_depth;
    osn_links_lock();
    for (osn_skeleton *at = osn_links_forward(skeleton); at && sound; at = at->next_forward) {
        if (at->reached_depth > limit)
            sound =
                osn_fail(error, OSN_ERROR_LIMIT, "%s: its links are deeper than the limit of %u",
                         skeleton->name, (unsigned)limit);
        for (size_t i = 0; i < at->link_count && sound; i++)
            if (!at->links[i]->target)
                sound = osn_fail(error, OSN_ERROR_NOT_FOUND,
                                 "%s: the link to '%s' is not resolved; load it through a manager",
                                 at->name, at->links[i]->name);
    }
    osn_links_unlock();
    return sound;
}

static bool binds_by_name(const osn_skeleton *skeleton, const osn_skeleton *owner) {
    for (size_t i = 0; skeleton != owner && i < owner->bone_count; i++) {
        int namesake = osn_skeleton_find_bone(skeleton, owner->bones[i]->name);
        if (namesake != OSN_NO_BONE && (size_t)namesake != i)
            return true;
    }
    return false;
}

static int match_bone(const osn_skeleton *skeleton, const osn_skeleton *owner, int handle,
                      bool by_name) {
    if (by_name)
        return osn_skeleton_find_bone(skeleton, owner->bones[handle]->name);
    return (size_t)handle < skeleton->bone_count ? handle : OSN_NO_BONE;
}

bool osn_skeleton_match_bones(const osn_skeleton *skeleton, const osn_skeleton *owner,
                              int *handles) {
    bool by_name = binds_by_name(skeleton, owner);
    for (size_t i = 0; i < owner->bone_count; i++)
        handles[i] = match_bone(skeleton, owner, (int)i, by_name);
    return by_name;
}

/* The base if it is one of the owner's own animations, which come before any link's. */
static osn_playable own_base(const osn_playable *playable) {
    osn_playable base = *playable;
    base.animation = (osn_animation *)osn_animation_base(playable->animation);
    return base;
}

bool osn_playable_base(const osn_playable *playable, osn_playable *base) {
    const char *name = playable->animation->base_name;
    *base = own_base(playable);
    return base->animation || (name && osn_skeleton_find_playable(playable->owner, name, base));
}

void osn_base_finder_free(osn_base_finder *finder) {
    osn_names_free(&finder->names, finder->env);
    osn_free(finder->env, finder->playables);
    *finder = (osn_base_finder){.env = finder->env};
}

static bool index_playables(osn_base_finder *finder, const osn_skeleton *owner, osn_error *error) {
    osn_base_finder_free(finder);
    size_t count = osn_skeleton_playables(owner, NULL, 0);
    finder->playables = osn_alloc(finder->env, count, sizeof *finder->playables, error);
    if (!finder->playables || !osn_names_reserve(&finder->names, finder->env, count, error))
        return false;
    osn_skeleton_playables(owner, finder->playables, count);
    for (size_t i = 0; i < count; i++)
        osn_names_put(&finder->names, finder->env, finder->playables[i].animation->name, i, NULL);
    finder->owner = owner;
    return true;
}

bool osn_base_find(osn_base_finder *finder, const osn_playable *playable, osn_playable *base,
                   osn_error *error) {
    const char *name = playable->animation->base_name;
    *base = own_base(playable);
    if (base->animation || !name)
        return true;
    if (finder->owner != playable->owner && !index_playables(finder, playable->owner, error))
        return false;
    size_t index = osn_names_find(&finder->names, name);
    if (index != OSN_ABSENT)
        *base = finder->playables[index];
    return true;
}

const osn_track *osn_playable_base_track(const osn_playable *playable, const osn_playable *base,
                                         const osn_track *track) {
    int namesake = osn_skeleton_find_bone(base->owner, playable->owner->bones[track->handle]->name);
    return osn_animation_find_track(base->animation, OSN_TRACK_NODE,
                                    namesake == OSN_NO_BONE ? track->handle : namesake);
}

bool osn_skeleton_apply(osn_skeleton *skeleton, const char *name, float time, float weight,
                        const float *mask, osn_error *error) {
    osn_playable playable, base;
    if (!isfinite(time) || !isfinite(weight))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the time and the weight must be finite");
    for (size_t bone = 0; mask && bone < skeleton->bone_count; bone++)
        if (!isfinite(mask[bone]))
            return osn_fail(error, OSN_ERROR_ARGUMENT,
                            "the mask's weight for bone '%s' must be finite",
                            skeleton->bones[bone]->name);
    if (!osn_skeleton_find_playable(skeleton, name, &playable))
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "%s: no animation '%s'", skeleton->name, name);
    const osn_animation *animation = playable.animation;
    bool by_name = binds_by_name(skeleton, playable.owner);
    bool based = osn_playable_base(&playable, &base);
    time = osn_animation_wrap_time(animation, time);
    for (size_t i = 0; i < animation->track_count; i++) {
        const osn_track *track = animation->tracks[i];
        if (track->kind != OSN_TRACK_NODE)
            continue;
        int bone = match_bone(skeleton, playable.owner, track->handle, by_name);
        if (bone != OSN_NO_BONE)
            osn_track_apply(track, based ? osn_playable_base_track(&playable, &base, track) : NULL,
                            skeleton->bones[bone], time, mask ? weight * mask[bone] : weight,
                            playable.scale);
    }
    return true;
}
