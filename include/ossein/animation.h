/* A named set of tracks with a length in seconds. One that a skeleton or a mesh made belongs to it
 * and lasts until it is removed; changing it is an edit of that skeleton or mesh. */
#ifndef OSSEIN_ANIMATION_H
#define OSSEIN_ANIMATION_H

#include <ossein/track.h>

OSN_BEGIN_DECLS

typedef struct osn_animation osn_animation;

typedef enum osn_interpolation {
    OSN_INTERPOLATION_LINEAR,
    OSN_INTERPOLATION_SPLINE,      /* Ogre's, which ignores the spacing of keys */
    OSN_INTERPOLATION_TIMED_SPLINE /* tangents follow the spacing, so uneven keys never run back */
} osn_interpolation;

typedef enum osn_rotation_mode { OSN_ROTATION_LINEAR, OSN_ROTATION_SPHERICAL } osn_rotation_mode;

typedef enum osn_after_last {
    OSN_AFTER_LAST_HOLD, /* keep the last key, as Ogre 14 does */
    OSN_AFTER_LAST_WRAP  /* go on toward the first key, as Ogre 1.12 and older do */
} osn_after_last;

/* How keys are played. No file format stores these. */
typedef struct osn_animation_modes {
    osn_interpolation interpolation;
    osn_rotation_mode rotation;
    osn_after_last after_last;
    uint32_t reserved[3];
} osn_animation_modes;

/* A free animation, for plain nodes and animables. The length may be infinite, but not NaN. */
OSN_API osn_animation *osn_animation_create(const char *name, float length,
                                            const osn_options *options, osn_error *error);

/* A free copy. A NULL `name` keeps the source's. */
OSN_API osn_animation *osn_animation_clone(const osn_animation *source, const char *name,
                                           osn_error *error);

/* Does nothing to an animation that belongs to a skeleton or a mesh. */
OSN_API void osn_animation_destroy(osn_animation *animation);

OSN_API const char *osn_animation_name(const osn_animation *animation);

/* Fails if its owner has another of that name. Base key frames that name it there follow. */
OSN_API bool osn_animation_rename(osn_animation *animation, const char *name, osn_error *error);

OSN_API float osn_animation_length(const osn_animation *animation);
OSN_API bool osn_animation_set_length(osn_animation *animation, float length);

OSN_API osn_animation_modes osn_animation_modes_of(const osn_animation *animation);
OSN_API bool osn_animation_set_modes(osn_animation *animation, const osn_animation_modes *modes);

/* Makes the keys play relative to the animation `name` at `time`: "" is this one, and NULL turns
 * the base key frame off. The stored keys do not change. */
OSN_API bool osn_animation_set_base(osn_animation *animation, const char *name, float time,
                                    osn_error *error);
OSN_API const char *osn_animation_base_name(const osn_animation *animation); /* NULL when off */
OSN_API float osn_animation_base_time(const osn_animation *animation);

/* A handle, 0 to 65,535, has one node track, one numeric track and one vertex track (morph or pose)
 * at most. In a skeleton, a node track's bone must exist. */
OSN_API osn_track *osn_animation_add_track(osn_animation *animation, osn_track_kind kind,
                                           int handle, osn_error *error);

/* A numeric track with the animable's value type, which drives it. */
OSN_API osn_track *osn_animation_add_animable_track(osn_animation *animation, int handle,
                                                    osn_animable *animable, osn_error *error);

/* Tracks of all kinds, in the order they were added. */
OSN_API size_t osn_animation_track_count(const osn_animation *animation);
OSN_API osn_track *osn_animation_track(const osn_animation *animation, size_t index);
OSN_API osn_track *osn_animation_find_track(const osn_animation *animation, osn_track_kind kind,
                                            int handle);

/* Destroys the track. False if it is not this animation's. */
OSN_API bool osn_animation_remove_track(osn_animation *animation, osn_track *track);

/* Adds the offsets at `time` to the tracks' nodes and animables, which it therefore needs alone.
 * `scale` multiplies translations and numeric values. Reset the targets first, or use
 * osn_states_apply, which does. */
OSN_API bool osn_animation_apply(const osn_animation *animation, float time, float weight,
                                 float scale);

OSN_END_DECLS
#endif
