/* The inside of an animset: it publishes tables of clips, which instances take up. One thread at a
 * time changes it, while any number take views. */
#ifndef OSN_RUNTIME_ANIMSET_H
#define OSN_RUNTIME_ANIMSET_H

#include "runtime/animset/table.h"

#include <ossein/skeleton.h>

/* An animset that is part of something else is kept alive by references to that. */
typedef struct osn_animset_owner {
    void *object;
    void (*retain)(void *object);
    void (*release)(void *object);
} osn_animset_owner;

struct osn_animset {
    osn_shared shared;
    atomic_uint revision; /* counts every change */
    atomic_flag locked;   /* guards the next two */
    osn_clip_view view;
    osn_blend_mode blend_mode;
    osn_animset_owner owner;
    osn_env env;
};

/* It has no rig until something is published. osn_release ends one that has an owner. */
osn_animset *osn_animset_create(const osn_env *env, osn_error *error);

/* Makes the table that would replace all that the animset has, with these clips in this order.
 * Their names differ. The caller publishes it, or releases `view->table`. */
bool osn_animset_prepare(const osn_animset *animset, const osn_rig *rig, const osn_clip_desc *clips,
                         size_t count, osn_clip_view *view, osn_error *error);
void osn_animset_publish(osn_animset *animset, const osn_clip_view *view,
                         osn_blend_mode blend_mode);

/* Changes only these clips, all or none. A new name goes last, and a clip without data is taken
 * away. No new name may appear twice. */
bool osn_animset_put(osn_animset *animset, const osn_clip_desc *clips, size_t count,
                     osn_error *error);

/* What an instance takes. Any thread. The caller releases `view.table`. */
typedef struct osn_animset_version {
    osn_clip_view view;
    osn_blend_mode blend_mode;
    unsigned revision;
} osn_animset_version;
osn_animset_version osn_animset_acquire(osn_animset *animset);

/* Keys that several animsets share count toward the one whose rig they were baked with. Any
 * thread. */
size_t osn_animset_memory(osn_animset *animset);

#endif
