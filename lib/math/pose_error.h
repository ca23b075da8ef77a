/* The one measure of how far a bone is from where it should be, for all that changes a clip within
 * a tolerance: in model space, for the bone and for a skin around it. */
#ifndef OSN_MATH_POSE_ERROR_H
#define OSN_MATH_POSE_ERROR_H

#include <ossein/math.h>

#include <math.h>

/* The share of a tolerance that is held back for the times between those that are measured. */
#define OSN_TOLERANCE_MARGIN 0.03f

/* The largest component, without its sign. */
static inline float osn_vec3_largest(osn_vec3 v) {
    float x = fabsf(v.x), y = fabsf(v.y), z = fabsf(v.z);
    float most = x > y ? x : y;
    return most > z ? most : z;
}

/* The diagonal of the box around a bind pose, or 1 if that is a point. */
static inline float osn_model_size(const osn_box *box) {
    float size = osn_vec3_length(osn_vec3_sub(box->max, box->min));
    return size > 0 && isfinite(size) ? size : 1;
}

/* A distance of 0 asks for the default. */
static inline float osn_skin_distance(float distance, float model_size) {
    return distance > 0 ? distance : model_size / 20;
}

/* The same in the units of a bone with this model-space scale. */
static inline float osn_skin_reach(float distance, osn_vec3 bind_scale) {
    float scale = osn_vec3_largest(bind_scale);
    return distance / (scale > 1e-20f ? scale : 1);
}

/* A bound on how far a point within `reach` of a bone, in its own units, moves from `a` to `b`. */
static inline float osn_transform_gap(const osn_transform *a, const osn_transform *b, float reach) {
    osn_quat between = osn_quat_mul(osn_quat_conjugate(a->orientation), b->orientation);
    float chord = 2 * sqrtf(between.x * between.x + between.y * between.y + between.z * between.z);
    float spread =
        chord * osn_vec3_largest(a->scale) + osn_vec3_largest(osn_vec3_sub(a->scale, b->scale));
    return osn_vec3_length(osn_vec3_sub(a->position, b->position)) + reach * spread;
}

#endif
