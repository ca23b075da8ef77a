/* An animset's life, and publishing its changes. */
#include "runtime/animset/animset.h"

#include <string.h>

static void destroy(osn_shared *shared) {
    osn_animset *animset = (osn_animset *)shared;
    osn_release(animset->view.table);
    osn_free(&animset->env, animset);
}

osn_animset *osn_animset_create(const osn_env *env, osn_error *error) {
    osn_animset *animset = osn_alloc_zero(env, 1, sizeof *animset, error);
    if (!animset)
        return NULL;
    osn_shared_init(&animset->shared, destroy);
    atomic_init(&animset->revision, 0);
    atomic_flag_clear(&animset->locked);
    animset->env = *env;
    return animset;
}

osn_animset *osn_animset_retain(osn_animset *animset) {
    if (animset && animset->owner.object)
        animset->owner.retain(animset->owner.object);
    else
        osn_retain(animset);
    return animset;
}

void osn_animset_release(osn_animset *animset) {
    if (animset && animset->owner.object)
        animset->owner.release(animset->owner.object);
    else
        osn_release(animset);
}

/* Held only briefly, and never in a steady frame. */
static void lock(osn_animset *animset) {
    while (atomic_flag_test_and_set(&animset->locked))
        continue;
}

static void unlock(osn_animset *animset) {
    atomic_flag_clear(&animset->locked);
}

osn_animset_version osn_animset_acquire(osn_animset *animset) {
    lock(animset);
    osn_animset_version version = {animset->view, animset->blend_mode,
                                   atomic_load(&animset->revision)};
    osn_retain(version.view.table);
    unlock(animset);
    return version;
}

void osn_animset_publish(osn_animset *animset, const osn_clip_view *view,
                         osn_blend_mode blend_mode) {
    osn_clip_table *old = animset->view.table;
    lock(animset);
    animset->view = *view;
    animset->blend_mode = blend_mode;
    atomic_fetch_add(&animset->revision, 1);
    unlock(animset);
    osn_release(old);
}

static bool is_unchanged(const osn_clip *old, const osn_rig *rig, const osn_clip_desc *desc) {
    return old->rig == rig && old->data == desc->data && old->length == desc->length &&
           old->link_scale == desc->link_scale && old->listed == (desc->data && !desc->unlisted) &&
           old->pinned == desc->pinned && (!desc->marks || desc->marks == &old->marks);
}

/* The clip for an id that had `old`, which may be NULL. */
static const osn_clip *renew(const osn_rig *rig, uint32_t id, const osn_clip *old,
                             osn_clip_desc desc, osn_error *error) {
    if (old && !desc.data)
        desc = (osn_clip_desc){.name = old->name, .length = old->length, .link_scale = 1};
    if (old && is_unchanged(old, rig, &desc))
        return osn_retain(old);
    if (old && !desc.marks)
        desc.marks = &old->marks;
    return osn_clip_create(rig, id, &desc, error);
}

static bool place(osn_clip_view *view, const osn_clip *clip) {
    if (clip)
        osn_view_place(view, clip);
    return clip != NULL;
}

/* Gives each id that was in use its clip. `given` has, by id, one more than the index of its
 * description, or 0. */
static bool renew_old_ids(const osn_clip_view *old, const osn_clip_desc *clips,
                          const uint32_t *given, osn_clip_view *view, osn_error *error) {
    const osn_rig *rig = view->table->rig;
    for (uint32_t id = 0; id < old->count; id++) {
        const osn_clip *was = old->table->clips[id];
        bool stays = was->pinned && was->rig->binding_hash == rig->binding_hash;
        osn_clip_desc desc = given[id] ? clips[given[id] - 1]
                             : stays   ? osn_clip_describe(was)
                                       : (osn_clip_desc){0};
        if (!place(view, renew(rig, id, was, desc, error)))
            return false;
    }
    return true;
}

static bool fill(const osn_clip_view *old, const osn_clip_desc *clips, size_t count,
                 const uint32_t *given, osn_clip_view *view, osn_error *error) {
    osn_clip_table *table = view->table;
    if (!renew_old_ids(old, clips, given, view, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        uint32_t id = osn_view_id(old, clips[i].name);
        if (id == OSN_NO_CLIP) {
            id = view->count;
            if (!place(view, renew(table->rig, id, NULL, clips[i], error)))
                return false;
        }
        if (table->clips[id]->listed)
            table->order[view->listed++] = id;
    }
    for (uint32_t id = 0; id < old->count; id++)
        if (!given[id] && table->clips[id]->listed)
            table->order[view->listed++] = id;
    view->epoch = old->epoch + 1;
    return true;
}

bool osn_animset_prepare(const osn_animset *animset, const osn_rig *rig, const osn_clip_desc *clips,
                         size_t count, osn_clip_view *view, osn_error *error) {
    const osn_clip_view *old = &animset->view;
    uint32_t *given = osn_alloc_zero(&animset->env, old->count, sizeof *given, error);
    size_t total = old->count;
    for (size_t i = 0; given && i < count; i++) {
        uint32_t id = osn_view_id(old, clips[i].name);
        if (id == OSN_NO_CLIP)
            total++;
        else
            given[id] = (uint32_t)i + 1;
    }
    *view = (osn_clip_view){0};
    bool made = given && osn_view_create(view, rig, total, error) &&
                fill(old, clips, count, given, view, error);
    osn_free(&animset->env, given);
    if (!made) {
        osn_release(view->table);
        view->table = NULL;
    }
    return made;
}

/* Searches from the end, where the latest clips are. */
static void unlist(osn_clip_view *view, uint32_t id) {
    uint32_t *order = view->table->order, at = --view->listed;
    for (uint32_t next = order[at]; next != id;) {
        uint32_t moved = next;
        next = order[--at];
        order[at] = moved;
    }
}

static void put_clips(osn_clip_view *view, const osn_clip *const *clips, size_t count,
                      bool appends) {
    for (size_t i = 0; i < count; i++) {
        const osn_clip *clip = clips[i];
        bool was_listed = clip->id < view->count && view->table->clips[clip->id]->listed;
        if (was_listed && !clip->listed)
            unlist(view, clip->id);
        else if (!was_listed && clip->listed)
            view->table->order[view->listed++] = clip->id;
        osn_view_place(view, clip);
    }
    view->epoch += !appends;
}

/* Takes over the clips if it succeeds. */
static bool publish_clips(osn_animset *animset, const osn_clip *const *clips, size_t count,
                          size_t new_count, osn_error *error) {
    osn_clip_view *view = &animset->view, copy;
    bool appends = new_count == count;
    lock(animset);
    bool in_place = view->count + new_count <= view->table->capacity &&
                    (appends || osn_is_sole_holder(view->table));
    if (in_place) {
        put_clips(view, clips, count, appends);
        atomic_fetch_add(&animset->revision, 1);
    }
    unlock(animset);
    if (in_place)
        return true;
    if (!osn_view_copy(&copy, view, new_count, error))
        return false;
    put_clips(&copy, clips, count, appends);
    osn_animset_publish(animset, &copy, animset->blend_mode);
    return true;
}

bool osn_animset_put(osn_animset *animset, const osn_clip_desc *clips, size_t count,
                     osn_error *error) {
    const osn_clip_view *view = &animset->view;
    const osn_clip **made = osn_alloc(&animset->env, count, sizeof(osn_clip *), error);
    size_t made_count = 0;
    uint32_t new_count = 0;
    bool sound = made != NULL;
    for (size_t i = 0; sound && i < count; i++) {
        uint32_t id = osn_view_id(view, clips[i].name);
        const osn_clip *old = id == OSN_NO_CLIP ? NULL : view->table->clips[id];
        if (!old && !clips[i].data)
            continue;
        made[made_count] =
            renew(view->table->rig, old ? id : view->count + new_count++, old, clips[i], error);
        sound = made[made_count++] != NULL;
    }
    sound = sound && publish_clips(animset, made, made_count, new_count, error);
    for (size_t i = 0; !sound && i < made_count; i++)
        osn_release(made[i]);
    osn_free(&animset->env, made);
    return sound;
}

size_t osn_animset_memory(osn_animset *animset) {
    osn_clip_view view = osn_animset_acquire(animset).view;
    const osn_rig *rig = view.table->rig;
    size_t bytes = sizeof *animset + view.table->bytes + osn_rig_memory(rig);
    for (size_t id = 0; id < view.count; id++) {
        const osn_clip *clip = view.table->clips[id];
        bytes += clip->bytes + (clip->data && clip->data->rig == rig ? clip->data->bytes : 0);
    }
    osn_release(view.table);
    return bytes;
}

const osn_rig *osn_animset_rig(const osn_animset *animset) {
    return animset->view.table->rig;
}

size_t osn_animset_clip_count(const osn_animset *animset) {
    return animset->view.listed;
}

const osn_clip *osn_animset_clip(const osn_animset *animset, size_t index) {
    const osn_clip_table *table = animset->view.table;
    return index < animset->view.listed ? table->clips[table->order[index]] : NULL;
}

const osn_clip *osn_animset_find_clip(const osn_animset *animset, const char *name) {
    return osn_view_find(&animset->view, name);
}
