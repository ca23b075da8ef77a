/* Setting the events and sync marks that a crowd shares. A clip never changes, so each call puts a
 * new one in its place, over the same keys. */
#include "base/report.h"
#include "runtime/animset/animset.h"

#include <math.h>
#include <string.h>

static const osn_clip *find(const osn_animset *animset, const char *name, osn_error *error) {
    const osn_clip *clip = osn_animset_find_clip(animset, name);
    if (!clip)
        osn_error_set(error, OSN_ERROR_NOT_FOUND, "no animation '%s'", name);
    return clip;
}

static bool check_time(const osn_clip *clip, float time, const char *what, osn_error *error) {
    return (isfinite(time) && time >= 0 && time <= fmaxf(clip->length, 0)) ||
           osn_fail(error, OSN_ERROR_ARGUMENT,
                    "animation '%s': %s must lie between 0 and its length", clip->name, what);
}

static bool put(osn_animset *animset, const osn_clip *clip, const osn_clip_marks *marks,
                osn_error *error) {
    osn_clip_desc desc = osn_clip_describe(clip);
    desc.marks = marks;
    return osn_animset_put(animset, &desc, 1, error);
}

/* Drops the events that `dropped` names, or all for NULL, unless there is one to add. */
static bool change_events(osn_animset *animset, const osn_clip *clip, const osn_event_key *added,
                          const char *dropped, osn_error *error) {
    osn_clip_marks marks = clip->marks;
    osn_event_key *events =
        osn_alloc(&animset->env, marks.event_count + (size_t)1, sizeof *events, error);
    if (!events)
        return false;
    uint32_t count = 0;
    for (size_t i = 0; i < marks.event_count; i++)
        if (added || (dropped && strcmp(marks.events[i].name, dropped) != 0))
            events[count++] = marks.events[i];
    if (added) {
        size_t at = count++;
        for (; at && events[at - 1].time > added->time; at--)
            events[at] = events[at - 1];
        events[at] = *added;
    }
    marks.events = events;
    marks.event_count = count;
    bool changed = put(animset, clip, &marks, error);
    osn_free(&animset->env, events);
    return changed;
}

bool osn_animset_add_event(osn_animset *animset, const char *clip, float time, const char *name,
                           osn_error *error) {
    const osn_clip *found = find(animset, clip, error);
    if (found && !name)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "animation '%s': an event needs a name", clip);
    return found && check_time(found, time, "an event", error) &&
           change_events(animset, found, &(osn_event_key){time, name}, NULL, error);
}

bool osn_animset_remove_events(osn_animset *animset, const char *clip, const char *name,
                               osn_error *error) {
    const osn_clip *found = find(animset, clip, error);
    return found && change_events(animset, found, NULL, name, error);
}

bool osn_animset_set_sync(osn_animset *animset, const char *clip, int group, float mark,
                          osn_error *error) {
    const osn_clip *found = find(animset, clip, error);
    if (!found || !check_time(found, mark, "the sync mark", error))
        return false;
    osn_clip_marks marks = found->marks;
    marks.sync_group = group;
    marks.sync_mark = mark;
    return put(animset, found, &marks, error);
}
