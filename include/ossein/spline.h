/* Ogre's two splines: Catmull-Rom through positions, squad through orientations. Points are evenly
 * spaced in the parameter. A spline whose first and last points are exactly equal is a loop.
 *
 * A spline is a view of the caller's array, which must outlive it. Nothing here allocates or fails,
 * and any number of threads may sample one. An empty spline gives zero or the identity. */
#ifndef OSSEIN_SPLINE_H
#define OSSEIN_SPLINE_H

#include <ossein/math.h>

OSN_BEGIN_DECLS

typedef struct osn_position_spline {
    const osn_vec3 *points;
    size_t count;
} osn_position_spline;

typedef struct osn_rotation_spline {
    const osn_quat *points;
    size_t count;
} osn_rotation_spline;

/* Along the whole spline; `u` is clamped to 0..1. */
OSN_API osn_vec3 osn_position_spline_sample(const osn_position_spline *spline, float u);
OSN_API osn_quat osn_rotation_spline_sample(const osn_rotation_spline *spline, float u,
                                            bool shortest);

/* From point `index`, where u is 0, to the next. From the last point on, that point. */
OSN_API osn_vec3 osn_position_spline_segment(const osn_position_spline *spline, size_t index,
                                             float u);
OSN_API osn_quat osn_rotation_spline_segment(const osn_rotation_spline *spline, size_t index,
                                             float u, bool shortest);

OSN_END_DECLS
#endif
