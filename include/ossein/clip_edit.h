/* Everyday edits of one clip. Each call is an edit of the skeleton or mesh that owns the clip, and
 * changes nothing if it fails. Other clips whose base key frame lies in it play as before. Times
 * are in seconds and angles in radians. trim.h cuts a clip, and osn_skeleton_copy_animation and
 * osn_mesh_copy_animation copy one. */
#ifndef OSSEIN_CLIP_EDIT_H
#define OSSEIN_CLIP_EDIT_H

#include <ossein/bone_map.h>
#include <ossein/skeleton.h>

OSN_BEGIN_DECLS

/* Whether its name fits a pattern, in which * stands for any run of bytes and ? for one. A NULL
 * pattern fits all. */
OSN_API bool osn_animation_matches(const osn_animation *animation, const char *pattern);

/* Makes it play `factor` times as fast: 2 halves the length. A negative factor also reverses it. */
OSN_API bool osn_animation_change_speed(osn_animation *animation, float factor, osn_error *error);

/* Replaces each track's keys by one for each frame from 0 on, and one at the end. What happens
 * between two frames is lost. Fails with OSN_ERROR_LIMIT if the keys would take more than the
 * limit `file_bytes`. */
OSN_API bool osn_animation_resample(osn_animation *animation, float frames_per_second,
                                    osn_error *error);

/* Makes it end in the pose that it starts in. The difference is spread evenly over the last `blend`
 * seconds, or with 0 over the whole clip. A root that travels comes back too; compare
 * osn_skeleton_close_loop. */
OSN_API bool osn_animation_close_loop(osn_animation *animation, float blend, osn_error *error);

/* Subtracts from its keys what `base`, which may be the clip itself, plays at `time`. In cumulative
 * blending it then adds only that difference. As with Ogre's base key frames, a bone that the clip
 * has no track for stays without one. Fails for morph tracks, which cannot be added. */
OSN_API bool osn_animation_make_additive(osn_animation *animation, const osn_animation *base,
                                         float time, osn_error *error);

/* The rest take the name of one of the skeleton's own clips. NULL or zeroed options are the
 * defaults. */

typedef struct osn_mirror_options {
    /* Pairs of bones in this skeleton, either way round. A bone without a target keeps its own
     * motion. The others pair by Left and Right or L and R in their names, else by their places. */
    const osn_bone_map *pairs;
    osn_vec3 normal; /* of the mirror, in model space; zero: the axis that parts the pairs most */
    uint32_t reserved[5];
} osn_mirror_options;

/* Swaps left and right, in a mirror through the middle of the bind pose. Bones may have any
 * axes, and the bind pose may hold the two sides differently; bones keep their lengths. */
OSN_API bool osn_skeleton_mirror_clip(osn_skeleton *skeleton, const char *name,
                                      const osn_mirror_options *options, osn_error *error);

/* What is left of the root's level movement in a clip that is put in place. */
typedef enum osn_sway {
    OSN_SWAY_AUTO, /* kept if it stays within a tenth of the skeleton's size, else dropped */
    OSN_SWAY_KEEP, /* only a steady travel from start to end is removed */
    OSN_SWAY_DROP  /* the root only rises and falls */
} osn_sway;

typedef struct osn_travel_options {
    /* The bone that carries the character. NULL: of those that have most of the skeleton below
     * them, the one whose keys move it farthest over the ground. */
    const char *root;
    osn_vec3 up; /* in model space; zero: +y */
    osn_sway sway;
    uint32_t reserved[4];
} osn_travel_options;

/* Keeps the character where the clip starts. Its height and its rotation stay. */
OSN_API bool osn_skeleton_remove_travel(osn_skeleton *skeleton, const char *name,
                                        const osn_travel_options *options, osn_error *error);

/* Moves the whole motion over the ground, so that the root starts straight above the origin. */
OSN_API bool osn_skeleton_recentre_clip(osn_skeleton *skeleton, const char *name,
                                        const osn_travel_options *options, osn_error *error);

/* Rotates the whole motion about the upright through the root's start, anticlockwise from above. */
OSN_API bool osn_skeleton_rotate_clip(osn_skeleton *skeleton, const char *name, float angle,
                                      const osn_travel_options *options, osn_error *error);

/* As osn_animation_close_loop, but the root still covers its ground, for root motion. */
OSN_API bool osn_skeleton_close_loop(osn_skeleton *skeleton, const char *name, float blend,
                                     const osn_travel_options *options, osn_error *error);

OSN_END_DECLS
#endif
