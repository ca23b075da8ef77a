/* The plain definition of playback. The runtime bakes from it, and its kernels are held to it. */
#ifndef OSN_MODEL_ANIMATION_SAMPLE_H
#define OSN_MODEL_ANIMATION_SAMPLE_H

#include "model/animation/animation.h"

/* A time past the length wraps, as when Ogre applies an animation directly. */
float osn_animation_wrap_time(const osn_animation *animation, float time);

/* Whether the track goes on toward its first key after its last, and when it would get there. */
bool osn_track_wraps(const osn_track *track, float *arrival);

/* The spline's controls as it comes into a key and goes out of it: tangents for the position and
 * the scale, and the inner point of the squad for the orientation. */
void osn_track_controls(const osn_track *track, size_t index, osn_transform *in,
                        osn_transform *out);

/* An offset relative to a base key frame. */
OSN_INTERNAL osn_transform osn_rebase(const osn_transform *offset, const osn_transform *base);

/* The base key frame of an animation's track, taken from `base_track`, which may be NULL. */
OSN_INTERNAL osn_transform osn_base_offset(const osn_animation *animation,
                                           const osn_track *base_track);

/* Adds a node track's offset to a node. */
void osn_track_apply(const osn_track *track, const osn_track *base_track, osn_node *node,
                     float time, float weight, float scale);

#endif
