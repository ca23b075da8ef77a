#include "model/playable.h"

#include "base/report.h"
#include "model/links.h"
#include "model/node.h"
#include "model/sample.h"

#include <math.h>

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

size_t osn_skeleton_playables(const osn_skeleton *skeleton, osn_playable *playables,
                              size_t capacity) {
    size_t count = 0;
    osn_links_lock();
    osn_skeleton *first = osn_links_forward(skeleton);
    for (osn_skeleton *at = first; at; at = at->next_forward) {
        for (size_t i = 0; i < at->animations.count; i++) {
            osn_playable earlier, playable = {at->animations.items[i], at, at->reached_scale};
            if (find_before(first, at, playable.animation->name, &earlier))
                continue;
            if (count < capacity)
                playables[count] = playable;
            count++;
        }
    }
    osn_links_unlock();
    return count;
}

bool osn_skeleton_find_playable(const osn_skeleton *skeleton, const char *name,
                                osn_playable *playable) {
    osn_links_lock();
    bool found = find_before(osn_links_forward(skeleton), NULL, name, playable);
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

bool osn_playable_base(const osn_playable *playable, osn_playable *base) {
    const char *name = playable->animation->base_name;
    *base = *playable;
    return name && (!*name || osn_skeleton_find_playable(playable->owner, name, base));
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
    if (!osn_skeleton_find_playable(skeleton, name, &playable))
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "%s: no animation '%s'", skeleton->name, name);
    const osn_animation *animation = playable.animation;
    bool by_name = binds_by_name(skeleton, playable.owner);
    bool based = osn_playable_base(&playable, &base);
    time = osn_animation_fold_time(animation, time);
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
