#include "model/skeleton/links.h"

#include "base/os/thread.h"
#include "base/report.h"

#include <math.h>
#include <string.h>

static struct {
    osn_mutex mutex;
    _Atomic(const void *) holder;
    size_t depth;
} lock = {.mutex = OSN_MUTEX_INITIALISER};

void osn_links_lock(void) {
    if (atomic_load(&lock.holder) != osn_thread_token()) {
        osn_mutex_lock(&lock.mutex);
        atomic_store(&lock.holder, osn_thread_token());
    }
    lock.depth++;
}

void osn_links_unlock(void) {
    if (--lock.depth)
        return;
    atomic_store(&lock.holder, NULL);
    osn_mutex_unlock(&lock.mutex);
}

osn_skeleton *osn_links_forward(const osn_skeleton *skeleton) {
    osn_skeleton *first = (osn_skeleton *)skeleton, *last = first;
    first->came_from = first->next_forward = NULL;
    first->links_followed = first->reached_depth = 0;
    first->reached_scale = 1;
    first->reached_by = NULL;
    first->seen_forward = true;
    for (osn_skeleton *at = first; at;) {
        if (at->links_followed == at->link_count) {
            at = at->came_from;
            continue;
        }
        const osn_link_record *link = at->links[at->links_followed++];
        osn_skeleton *target = link->target;
        if (!target || target->seen_forward)
            continue;
        target->seen_forward = true;
        target->came_from = at;
        target->reached_by = link;
        target->next_forward = NULL;
        target->links_followed = 0;
        target->reached_scale = at == first ? link->scale : at->reached_scale;
        target->reached_depth = at->reached_depth + 1;
        at = last = last->next_forward = target;
    }
    for (osn_skeleton *at = first; at; at = at->next_forward)
        at->seen_forward = false;
    return first;
}

/* With `until_referenced` it stops at the first skeleton that has a reference, and says so. */
static bool walk_backward(osn_skeleton *first, bool until_referenced) {
    osn_skeleton *last = first;
    first->next_backward = NULL;
    first->seen_backward = true;
    bool stop = until_referenced && atomic_load(&first->references);
    for (osn_skeleton *at = first; at && !stop; at = at->next_backward) {
        for (osn_link_record *link = at->first_in; link && !stop; link = link->next_in) {
            osn_skeleton *owner = link->owner;
            if (owner->seen_backward)
                continue;
            owner->seen_backward = true;
            owner->next_backward = NULL;
            last = last->next_backward = owner;
            stop = until_referenced && atomic_load(&owner->references);
        }
    }
    for (osn_skeleton *at = first; at; at = at->next_backward)
        at->seen_backward = false;
    return stop;
}

osn_skeleton *osn_links_backward(osn_skeleton *skeleton) {
    walk_backward(skeleton, false);
    return skeleton;
}

/* Returns the old target. */
static osn_skeleton *retarget(osn_link_record *link, osn_skeleton *target) {
    osn_skeleton *old = link->target;
    if (old) {
        *(link->previous_in ? &link->previous_in->next_in : &old->first_in) = link->next_in;
        if (link->next_in)
            link->next_in->previous_in = link->previous_in;
    }
    link->target = target;
    link->previous_in = NULL;
    link->next_in = target ? target->first_in : NULL;
    if (link->next_in)
        link->next_in->previous_in = link;
    if (target)
        target->first_in = link;
    return old;
}

static void add_suspect(osn_skeleton **suspects, osn_skeleton *skeleton) {
    if (!skeleton || skeleton->suspect || skeleton->dead)
        return;
    skeleton->suspect = true;
    skeleton->next_suspect = *suspects;
    *suspects = skeleton;
}

/* Ends a skeleton that nothing referenced leads to, and then whatever only it kept alive. */
static void collect(osn_skeleton *skeleton) {
    osn_skeleton *suspects = NULL, *dead = NULL;
    add_suspect(&suspects, skeleton);
    while (suspects) {
        osn_skeleton *suspect = suspects;
        suspects = suspect->next_suspect;
        suspect->suspect = false;
        if (suspect->dead || walk_backward(suspect, true))
            continue;
        for (osn_skeleton *at = suspect; at; at = at->next_backward) {
            at->dead = true;
            at->came_from = dead;
            dead = at;
            for (size_t i = 0; i < at->link_count; i++)
                add_suspect(&suspects, retarget(at->links[i], NULL));
        }
    }
    while (dead) {
        osn_skeleton *next = dead->came_from;
        osn_skeleton_free(dead);
        dead = next;
    }
}

osn_skeleton *osn_skeleton_retain(osn_skeleton *skeleton) {
    if (skeleton)
        atomic_fetch_add(&skeleton->references, 1);
    return skeleton;
}

void osn_skeleton_release(osn_skeleton *skeleton) {
    if (!skeleton)
        return;
    /* The last reference goes under the lock, or another thread could collect it first. */
    for (size_t count = atomic_load(&skeleton->references); count > 1;)
        if (atomic_compare_exchange_weak(&skeleton->references, &count, count - 1))
            return;
    osn_links_lock();
    if (atomic_fetch_sub(&skeleton->references, 1) == 1)
        collect(skeleton);
    osn_links_unlock();
}

size_t osn_skeleton_references(const osn_skeleton *skeleton) {
    return atomic_load(&((osn_skeleton *)skeleton)->references);
}

void osn_skeleton_announce(osn_skeleton *skeleton) {
    if (atomic_load_explicit(&skeleton->announced, memory_order_relaxed))
        return;
    osn_links_lock();
    for (osn_skeleton *at = osn_links_backward(skeleton); at; at = at->next_backward)
        atomic_store(&at->stale, true);
    atomic_store(&skeleton->announced, true);
    osn_links_unlock();
}

void osn_skeleton_touch_settings(osn_skeleton *skeleton) {
    skeleton->animations.journal.complete = false;
    osn_skeleton_announce(skeleton);
}

void osn_skeleton_touch(osn_skeleton *skeleton) {
    skeleton->edits++;
    osn_skeleton_touch_settings(skeleton);
}

bool osn_skeleton_append_link(osn_skeleton *skeleton, const char *name, osn_skeleton *target,
                              float scale, osn_error *error) {
    const osn_env *env = &skeleton->env;
    if (!name && target)
        name = target->name;
    if (!osn_check_name(env, "link", name, error))
        return false;
    if (!isfinite(scale))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "link '%s': the scale is not finite", name);
    osn_link_record record = {
        .name = osn_string_copy(env, name, error), .scale = scale, .owner = skeleton};
    osn_link_record *link =
        record.name ? osn_alloc_copy(env, &record, 1, sizeof record, error) : NULL;
    osn_links_lock();
    bool room = link && OSN_RESERVE(env, skeleton->links, skeleton->link_capacity,
                                    skeleton->link_count + 1, error);
    if (room) {
        retarget(link, target);
        osn_link_restore(link, skeleton->link_count);
    } else {
        osn_free(env, record.name);
        osn_free(env, link);
    }
    osn_links_unlock();
    return room;
}

osn_link_record *osn_link_take(osn_skeleton *skeleton, size_t index) {
    osn_link_record **slot = &skeleton->links[index], *link = *slot;
    memmove(slot, slot + 1, (--skeleton->link_count - index) * sizeof *slot);
    osn_skeleton_touch_settings(skeleton);
    return link;
}

void osn_link_restore(osn_link_record *link, size_t index) {
    osn_link_record **slot = &link->owner->links[index];
    memmove(slot + 1, slot, (link->owner->link_count++ - index) * sizeof *slot);
    *slot = link;
    osn_skeleton_touch_settings(link->owner);
}

void osn_link_free(osn_link_record *link) {
    osn_skeleton *target = retarget(link, NULL);
    osn_free(&link->owner->env, link->name);
    osn_free(&link->owner->env, link);
    collect(target);
}

bool osn_skeleton_resolve_link(osn_skeleton *skeleton, size_t index, osn_skeleton *target) {
    osn_links_lock();
    bool exists = index < skeleton->link_count;
    if (exists && skeleton->links[index]->target != target) {
        osn_skeleton *old = retarget(skeleton->links[index], target);
        skeleton->links[index]->from_file = false;
        osn_skeleton_touch_settings(skeleton);
        collect(old);
    }
    osn_links_unlock();
    return exists;
}

size_t osn_skeleton_link_count(const osn_skeleton *skeleton) {
    return skeleton->link_count;
}

osn_link osn_skeleton_link(const osn_skeleton *skeleton, size_t index) {
    if (index >= skeleton->link_count)
        return (osn_link){NULL, 0, NULL};
    const osn_link_record *link = skeleton->links[index];
    return (osn_link){link->name, link->scale, link->target};
}
