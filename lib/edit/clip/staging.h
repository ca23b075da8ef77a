/* New animations for a skeleton or a mesh, built aside so that it takes all of them or none. */
#ifndef OSN_EDIT_CLIP_STAGING_H
#define OSN_EDIT_CLIP_STAGING_H

#include "edit/clip/flat_clip.h"

#include <ossein/merge.h>

typedef struct osn_staging {
    osn_animation_list *target;
    osn_animation_list staged;
    osn_clip_choice choice;
    const char *source_name;
    osn_progress_fn *progress;
    void *progress_user;
} osn_staging;

/* Fills in an animation that has its name, length and modes. */
typedef bool osn_stage_fn(void *user, const osn_playable *source, osn_animation *animation,
                          osn_error *error);

/* Builds one animation for each chosen source. The caller has set all fields but `staged`. */
bool osn_staging_build(osn_staging *staging, const osn_playable *sources, size_t count,
                       osn_stage_fn *fill, void *user, osn_error *error);

/* The same for all that a skeleton can play. `choice.only` may then be LINK:name. */
bool osn_staging_build_from(osn_staging *staging, const osn_skeleton *source, osn_stage_fn *fill,
                            void *user, osn_error *error);

/* Whether the source's animation of this name is taken. */
bool osn_staging_takes(const osn_staging *staging, const char *name);

/* Gives `animation` the base key frame of `source`, whose base must be taken too, or itself. */
bool osn_staging_copy_base(const osn_staging *staging, osn_animation *animation,
                           const osn_animation *source, osn_error *error);

/* With `ok`, moves the animations into the target, which cannot fail. Frees the rest, and returns
 * `ok`. */
bool osn_staging_end(osn_staging *staging, bool ok);

#endif
