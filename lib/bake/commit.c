/* Baking a skeleton into its animset, whole or just where it changed. */
#include "bake/bake.h"

#include "base/report.h"
#include "model/skeleton/links.h"

/* A skeleton's next table, before it is published. */
typedef struct pending {
    osn_skeleton *skeleton;
    osn_animset *animset; /* the skeleton's, or a new one if it has none yet */
    bool is_first, has_bases, lacks_bases;
    osn_clip_view view;
} pending;

static void retain_owner(void *skeleton) {
    osn_skeleton_retain(skeleton);
}

static void release_owner(void *skeleton) {
    osn_skeleton_release(skeleton);
}

static void abandon(pending *next) {
    osn_release(next->view.table);
    if (next->is_first)
        osn_release(next->animset);
    *next = (pending){.skeleton = next->skeleton};
}

/* A rig that comes out the same stays, so that instances, masks and poses need not move. */
static const osn_rig *bake_rig(const pending *next, osn_error *error) {
    const osn_rig *rig = osn_bake_rig(next->skeleton, error);
    if (!rig || next->is_first || !osn_rig_equal(rig, osn_animset_rig(next->animset)))
        return rig;
    osn_release(rig);
    return osn_retain(osn_animset_rig(next->animset));
}

static bool prepare(pending *next, osn_error *error) {
    osn_skeleton *skeleton = next->skeleton;
    if (!osn_skeleton_check_links(skeleton, error))
        return false;
    next->is_first = !next->animset;
    if (next->is_first)
        next->animset = osn_animset_create(&skeleton->env, error);
    osn_clip_batch batch = {.skeleton = skeleton,
                            .rig = next->animset ? bake_rig(next, error) : NULL};
    bool ok =
        batch.rig && osn_batch_add_all(&batch, error) &&
        osn_animset_prepare(next->animset, batch.rig, batch.clips, batch.count, &next->view, error);
    next->has_bases = batch.has_bases;
    next->lacks_bases = batch.lacks_bases;
    osn_batch_free(&batch);
    osn_release(batch.rig);
    if (!ok)
        abandon(next);
    return ok;
}

static void number_clips(const osn_animset *animset, osn_animation *const *animations,
                         size_t count) {
    for (size_t i = 0; i < count; i++)
        animations[i]->clip_id = osn_view_id(&animset->view, animations[i]->name) + 1;
}

/* From here on, a function that does not take the link lock itself must be called with it held. */
static void mark_fresh(osn_skeleton *skeleton) {
    skeleton->animations.journal = (osn_journal){.complete = true};
    atomic_store(&skeleton->stale, false);
    atomic_store(&skeleton->announced, false);
}

static void publish(const pending *next) {
    osn_skeleton *skeleton = next->skeleton;
    osn_animset_publish(next->animset, &next->view, skeleton->blend_mode);
    if (next->is_first) {
        next->animset->owner = (osn_animset_owner){skeleton, retain_owner, release_owner};
        atomic_store(&skeleton->animset, next->animset);
    }
    skeleton->has_bases = next->has_bases;
    skeleton->lacks_bases = next->lacks_bases;
    number_clips(next->animset, skeleton->animations.items, skeleton->animations.count);
    mark_fresh(skeleton);
    for (osn_skeleton *source = osn_links_forward(skeleton); source; source = source->next_forward)
        atomic_store(&source->announced, false);
}

/* The skeleton first, then those that link to it and have been baked before. With `only_stale` it
 * passes over those that are up to date, or committing each of a ring would bake it all again. */
static pending *list_affected(osn_skeleton *skeleton, bool only_stale, size_t *count,
                              osn_error *error) {
    size_t most = 0;
    for (osn_skeleton *at = osn_links_backward(skeleton); at; at = at->next_backward)
        most++;
    pending *list = osn_alloc(&skeleton->env, most, sizeof *list, error);
    *count = 0;
    for (osn_skeleton *at = skeleton; list && at; at = at->next_backward) {
        osn_animset *animset = atomic_load(&at->animset);
        if (at == skeleton || (animset && (!only_stale || atomic_load(&at->stale))))
            list[(*count)++] = (pending){.skeleton = at, .animset = animset};
    }
    return list;
}

/* Publishes every affected skeleton, or none. A skeleton that links to this one but has a fault of
 * its own keeps its old data, and does not fail the commit. */
static bool commit_all(osn_skeleton *skeleton, bool only_stale, osn_error *error) {
    size_t count;
    pending *list = list_affected(skeleton, only_stale, &count, error);
    bool sound = list != NULL;
    for (size_t i = 0; sound && i < count; i++) {
        osn_error cause;
        if (prepare(&list[i], &cause))
            continue;
        sound = i > 0 && cause.code != OSN_ERROR_MEMORY;
        if (sound)
            osn_warn(&list[i].skeleton->env, "%s; its instances keep their old data",
                     cause.message);
        else if (error)
            *error = cause;
    }
    for (size_t i = 0; list && i < count; i++) {
        if (sound && list[i].view.table)
            publish(&list[i]);
        else
            abandon(&list[i]);
    }
    osn_free(&skeleton->env, list);
    return sound;
}

/* Whether it is enough to bake the clips that the journal lists, because no link or base key frame
 * carries their edits to another clip. */
static bool journal_suffices(const osn_skeleton *skeleton) {
    const osn_journal *journal = &skeleton->animations.journal;
    bool suffices =
        journal->complete && !skeleton->link_count && !skeleton->first_in && !skeleton->has_bases;
    for (size_t i = 0; suffices && i < journal->edited_count; i++)
        suffices = !journal->edited[i]->base_name;
    return suffices;
}

static bool commit_journal(osn_skeleton *skeleton, osn_error *error) {
    const osn_journal *journal = &skeleton->animations.journal;
    osn_animset *animset = atomic_load(&skeleton->animset);
    osn_clip_batch batch = {.skeleton = skeleton, .rig = osn_animset_rig(animset)};
    bool sound = true;
    for (size_t i = 0; sound && i < journal->removed_count; i++)
        sound = osn_batch_add_removal(&batch, animset->view.table->clips[journal->removed[i]]->name,
                                      error);
    sound = sound &&
            osn_batch_add(&batch, skeleton, journal->edited, journal->edited_count, 1, error) &&
            osn_animset_put(animset, batch.clips, batch.count, error);
    osn_batch_free(&batch);
    if (sound) {
        number_clips(animset, journal->edited, journal->edited_count);
        mark_fresh(skeleton);
    }
    return sound;
}

/* A first bake that reads no other skeleton lets go of the lock, so that loads overlap. */
static bool commit_first(osn_skeleton *skeleton, osn_error *error) {
    pending next = {.skeleton = skeleton};
    osn_links_unlock();
    bool ok = prepare(&next, error);
    osn_links_lock();
    if (ok && !atomic_load(&skeleton->animset))
        publish(&next);
    else
        abandon(&next);
    return ok;
}

static bool commit(osn_skeleton *skeleton, bool only_if_stale, osn_error *error) {
    osn_links_lock();
    bool sound;
    if (only_if_stale && !atomic_load(&skeleton->stale))
        sound = true;
    else if (!skeleton->link_count && !skeleton->first_in && !atomic_load(&skeleton->animset))
        sound = commit_first(skeleton, error);
    else if (journal_suffices(skeleton))
        sound = commit_journal(skeleton, error);
    else
        sound = commit_all(skeleton, true, error);
    osn_links_unlock();
    return sound;
}

bool osn_skeleton_commit(osn_skeleton *skeleton, osn_error *error) {
    return commit(skeleton, false, error);
}

osn_animset *osn_skeleton_animset(osn_skeleton *skeleton, osn_error *error) {
    bool fresh = !atomic_load(&skeleton->stale) || commit(skeleton, true, error);
    return fresh ? atomic_load(&skeleton->animset) : NULL;
}

bool osn_skeleton_replace(osn_skeleton *skeleton, osn_skeleton *fresh, osn_error *error) {
    osn_links_lock();
    osn_skeleton_swap(skeleton, fresh);
    bool replaced = commit_all(skeleton, false, error);
    if (replaced)
        osn_skeleton_touch_settings(fresh);
    else
        osn_skeleton_swap(skeleton, fresh);
    osn_links_unlock();
    return replaced;
}

/* Whether the skeleton, or one that links to it, has been baked, so that instances may be playing
 * what its links give. */
static bool is_live(osn_skeleton *skeleton) {
    osn_skeleton *at = osn_links_backward(skeleton);
    while (at && !atomic_load(&at->animset))
        at = at->next_backward;
    return at && osn_skeleton_check_links(skeleton, NULL);
}

/* Whether a new link would do no more than add the target's own clips at the end. */
static bool only_appends(osn_skeleton *skeleton, const osn_skeleton *target) {
    const osn_animset *animset = atomic_load(&skeleton->animset);
    bool appends = animset && !atomic_load(&skeleton->stale) && !skeleton->first_in &&
                   !skeleton->lacks_bases && target != skeleton && !target->link_count;
    for (size_t i = 0; appends && i < target->animations.count; i++)
        appends = !osn_animset_find_clip(animset, target->animations.items[i]->name);
    return appends;
}

static bool append_clips(osn_skeleton *skeleton, osn_skeleton *target, float scale,
                         osn_error *error) {
    osn_animset *animset = atomic_load(&skeleton->animset);
    osn_clip_batch batch = {.skeleton = skeleton, .rig = osn_animset_rig(animset)};
    bool appended = osn_batch_add(&batch, target, target->animations.items,
                                  target->animations.count, scale, error) &&
                    osn_animset_put(animset, batch.clips, batch.count, error);
    osn_batch_free(&batch);
    if (appended) {
        skeleton->has_bases |= batch.has_bases;
        mark_fresh(skeleton);
        atomic_store(&target->announced, false);
    }
    return appended;
}

bool osn_skeleton_add_link(osn_skeleton *skeleton, const char *name, osn_skeleton *target,
                           float scale, osn_error *error) {
    osn_links_lock();
    bool appends = target && only_appends(skeleton, target),
         live = appends || (target && is_live(skeleton));
    bool added = osn_skeleton_append_link(skeleton, name, target, scale, error);
    if (added && live &&
        !(appends ? append_clips(skeleton, target, scale, error)
                  : commit_all(skeleton, false, error))) {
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
    osn_animset *animset = atomic_load(&((osn_skeleton *)skeleton)->animset);
    return animset ? osn_animset_memory(animset) : 0;
}
