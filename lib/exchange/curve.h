/* Keys for a motion that is known only by sampling it. Two formats seldom interpolate alike, so
 * keys are added until the one that will play them agrees with the one they came from. */
#ifndef OSN_EXCHANGE_CURVE_H
#define OSN_EXCHANGE_CURVE_H

#include "base/sort.h"

#include <ossein/math.h>

/* Times at which a motion may have a corner. A failed allocation is remembered, and fails the fit.
 */
typedef struct osn_corners {
    const osn_env *env;
    float *items;
    size_t count, capacity;
    bool failed;
} osn_corners;

void osn_corners_add(osn_corners *corners, float time);

/* A jump becomes a ramp this long, since glTF's key times may not repeat. */
float osn_jump_time(float time);

/* What a value is, and how the keys will be played. */
typedef enum osn_curve_kind {
    OSN_CURVE_NUMBERS,   /* each is lerped */
    OSN_CURVE_ROTATION,  /* an osn_quat, slerped as glTF does */
    OSN_CURVE_TRANSFORMS /* osn_transforms, played as Ogre does by default */
} osn_curve_kind;

enum { OSN_TRANSFORM_FLOATS = sizeof(osn_transform) / sizeof(float) };

/* Set the first four fields and zero the rest. */
typedef struct osn_curve {
    osn_curve_kind kind;
    size_t width; /* floats in a value */
    float unit;   /* errors in numbers and positions count as a share of this */
    int depth;    /* bones in the longest chain */
    float *times, *values;
    size_t count, time_capacity, value_capacity;
} osn_curve;

typedef void osn_sample_fn(void *user, float time, float *value);

/* Replaces the keys with ones from `start` to `end`, in strictly rising time. Empties `corners`. */
bool osn_curve_fit(osn_curve *curve, osn_corners *corners, float start, float end,
                   osn_sample_fn *sample, void *user, osn_error *error);

/* The curve must have keys. Outside them it holds the nearest. */
void osn_curve_sample(const osn_curve *curve, float time, float *value);

/* Whether every key is this value, but for rounding. */
bool osn_curve_stays_at(const osn_curve *curve, const float *value);

/* The same for two values of a curve with one transform. */
bool osn_transforms_alike(const osn_transform *a, const osn_transform *b, float unit);

void osn_curve_free(osn_curve *curve, const osn_env *env);

/* How far a scale is from being the same on every axis, as a share of its largest part. */
float osn_non_uniformity(osn_vec3 scale);

/* The farthest apart that two matrices put any point of a box, which must not be empty. */
float osn_matrices_gap(const osn_matrix *a, const osn_matrix *b, const osn_box *box);

/* The length of the diagonal, or 1 for a box without any. */
float osn_box_size(const osn_box *box);

#endif
