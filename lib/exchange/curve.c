#include "exchange/curve.h"

#include "base/report.h"
#include "base/sort.h"

#include <math.h>
#include <string.h>

#define ROUNDING 1e-6f

enum { MAX_SPLITS = 10 };

void osn_corners_add(osn_corners *corners, float time) {
    if (OSN_RESERVE(corners->env, corners->items, corners->capacity, corners->count + 1, NULL))
        corners->items[corners->count++] = time;
    else
        corners->failed = true;
}

float osn_jump_time(float time) {
    return fmaxf(1e-6f, fabsf(time) * 4e-7f);
}

static osn_quat quat_at(const float *value) {
    return osn_quat_make(value[0], value[1], value[2], value[3]);
}

static osn_transform transform_at(const float *value) {
    osn_transform transform;
    memcpy(&transform, value, sizeof transform);
    return transform;
}

static void blend(const osn_curve *curve, const float *a, const float *b, float u, float *value) {
    for (size_t i = 0; i < curve->width; i++)
        value[i] = a[i] + (b[i] - a[i]) * u;
    if (curve->kind == OSN_CURVE_NUMBERS)
        return;
    bool slerped = curve->kind == OSN_CURVE_ROTATION;
    for (size_t i = slerped ? 0 : 3; i < curve->width; i += OSN_TRANSFORM_FLOATS) {
        osn_quat rotation = slerped ? osn_quat_slerp(quat_at(a + i), quat_at(b + i), u, true)
                                    : osn_quat_nlerp(quat_at(a + i), quat_at(b + i), u, true);
        memcpy(value + i, &rotation, sizeof rotation);
    }
}

/* NaN counts as within tolerance, since more keys would not help. */
static bool numbers_near(const float *a, const float *b, size_t count, float allowed) {
    for (size_t i = 0; i < count; i++)
        if (fabsf(a[i] - b[i]) > allowed + ROUNDING * fabsf(a[i]))
            return false;
    return true;
}

static bool vectors_near(osn_vec3 a, osn_vec3 b, float allowed) {
    return numbers_near((float[]){a.x, a.y, a.z}, (float[]){b.x, b.y, b.z}, 3, allowed);
}

static bool transforms_near(osn_transform a, osn_transform b, float unit, float share) {
    return vectors_near(a.position, b.position, share * unit) &&
           vectors_near(a.scale, b.scale, share) &&
           !(osn_quat_angle(a.orientation, b.orientation) > share);
}

bool osn_transforms_alike(const osn_transform *a, const osn_transform *b, float unit) {
    return transforms_near(*a, *b, unit, ROUNDING);
}

static bool values_near(const osn_curve *curve, const float *a, const float *b, float share) {
    if (curve->kind == OSN_CURVE_NUMBERS)
        return numbers_near(a, b, curve->width, share * curve->unit);
    if (curve->kind == OSN_CURVE_ROTATION)
        return !(osn_quat_angle(quat_at(a), quat_at(b)) > share);
    for (size_t i = 0; i < curve->width; i += OSN_TRANSFORM_FLOATS)
        if (!transforms_near(transform_at(a + i), transform_at(b + i), curve->unit, share))
            return false;
    return true;
}

bool osn_curve_stays_at(const osn_curve *curve, const float *value) {
    for (size_t i = 0; i < curve->count; i++)
        if (!values_near(curve, value, curve->values + i * curve->width, ROUNDING))
            return false;
    return true;
}

static float *last_value(const osn_curve *curve) {
    return curve->values + (curve->count - 1) * curve->width;
}

/* A run of equal values keeps only its ends. */
static bool append(osn_curve *curve, const osn_env *env, float time, const float *value,
                   osn_error *error) {
    size_t bytes = curve->width * sizeof *value;
    for (size_t i = 0; i < curve->width; i++)
        if (!isfinite(value[i]))
            return osn_fail(error, OSN_ERROR_FORMAT, "the motion is too large to be finite");
    if (curve->count >= 2 && !memcmp(last_value(curve), value, bytes) &&
        !memcmp(last_value(curve) - curve->width, value, bytes)) {
        curve->times[curve->count - 1] = time;
        return true;
    }
    size_t count = curve->count + 1;
    if ((uint64_t)count * bytes > env->limits.file_bytes)
        return osn_fail(error, OSN_ERROR_LIMIT, "the keys pass the limit on a file's bytes");
    if (!OSN_RESERVE(env, curve->times, curve->time_capacity, count, error) ||
        !OSN_RESERVE(env, curve->values, curve->value_capacity, count * curve->width, error))
        return false;
    curve->times[curve->count++] = time;
    memcpy(last_value(curve), value, bytes);
    return true;
}

typedef struct fitting {
    osn_curve *curve;
    const osn_env *env;
    osn_sample_fn *sample;
    void *user;
    float *wanted, *played;
    float *pending; /* the values of keys not yet added, the nearest last */
} fitting;

/* In radians, or as a share of the unit. Errors can add up all the way down a chain of bones. */
static float tolerance(const osn_curve *curve) {
    return 4e-4f / fminf(fmaxf((float)curve->depth, 8), 100);
}

/* Lerp and slerp agree at the midpoint and differ most near the quarter points, while a spline
 * differs most at the midpoint. So all three are tested. */
static bool follows(const fitting *fit, float end, const float *end_value) {
    const osn_curve *curve = fit->curve;
    float start = curve->times[curve->count - 1];
    if (end - start <= 4 * osn_jump_time(end))
        return true;
    for (int quarter = 1; quarter < 4; quarter++) {
        float time = start + (end - start) * 0.25f * (float)quarter;
        fit->sample(fit->user, time, fit->wanted);
        blend(curve, last_value(curve), end_value, (time - start) / (end - start), fit->played);
        if (!values_near(curve, fit->wanted, fit->played, tolerance(curve)))
            return false;
    }
    return true;
}

/* Adds a key at `end`, and as many before it as the motion needs. */
static bool reach(const fitting *fit, float end, osn_error *error) {
    osn_curve *curve = fit->curve;
    float times[MAX_SPLITS + 1] = {end};
    int splits[MAX_SPLITS + 1] = {0};
    fit->sample(fit->user, end, fit->pending);
    for (int top = 0; top >= 0;) {
        float *value = fit->pending + (size_t)top * curve->width;
        if (!curve->count || splits[top] == MAX_SPLITS || follows(fit, times[top], value)) {
            if (!append(curve, fit->env, times[top--], value, error))
                return false;
            continue;
        }
        times[top + 1] = curve->times[curve->count - 1] / 2 + times[top] / 2;
        splits[top + 1] = ++splits[top];
        fit->sample(fit->user, times[++top], value + curve->width);
    }
    return true;
}

bool osn_curve_fit(osn_curve *curve, osn_corners *corners, float start, float end,
                   osn_sample_fn *sample, void *user, osn_error *error) {
    const osn_env *env = corners->env;
    osn_corners_add(corners, end);
    size_t count = corners->count;
    corners->count = curve->count = 0;
    if (corners->failed)
        return osn_fail(error, OSN_ERROR_MEMORY, "out of memory");
    float *room = osn_alloc(env, curve->width, (MAX_SPLITS + 3) * sizeof *room, error);
    if (!room)
        return false;
    fitting fit = {curve, env, sample, user, room, room + curve->width, room + 2 * curve->width};
    bool ok = osn_sort(env, corners->items, count, sizeof(float), osn_float_before, error) &&
              reach(&fit, start, error);
    for (size_t i = 0; ok && i < count && corners->items[i] <= end; i++)
        if (corners->items[i] > curve->times[curve->count - 1])
            ok = reach(&fit, corners->items[i], error);
    osn_free(env, room);
    return ok;
}

void osn_curve_sample(const osn_curve *curve, float time, float *value) {
    size_t to = osn_first_at_or_after(curve->times, curve->count - 1, sizeof(float), time);
    const float *next = curve->values + to * curve->width;
    if (to == 0 || time >= curve->times[to]) {
        memcpy(value, next, curve->width * sizeof *value);
        return;
    }
    float u = (time - curve->times[to - 1]) / (curve->times[to] - curve->times[to - 1]);
    blend(curve, next - curve->width, next, u, value);
}

void osn_curve_free(osn_curve *curve, const osn_env *env) {
    osn_free(env, curve->times);
    osn_free(env, curve->values);
    *curve = (osn_curve){0};
}

float osn_non_uniformity(osn_vec3 scale) {
    float low = fminf(scale.x, fminf(scale.y, scale.z));
    float high = fmaxf(scale.x, fmaxf(scale.y, scale.z));
    return high == low ? 0 : (high - low) / fmaxf(fabsf(low), fabsf(high));
}

float osn_matrices_gap(const osn_matrix *a, const osn_matrix *b, const osn_box *box) {
    float gap = 0;
    for (int i = 0; i < 8; i++) {
        osn_vec3 corner =
            osn_vec3_make(i & 1 ? box->max.x : box->min.x, i & 2 ? box->max.y : box->min.y,
                          i & 4 ? box->max.z : box->min.z);
        osn_vec3 apart = osn_vec3_sub(osn_matrix_point(a, corner), osn_matrix_point(b, corner));
        gap = fmaxf(gap, osn_vec3_length(apart));
    }
    return gap;
}

float osn_box_size(const osn_box *box) {
    float size = osn_box_is_empty(box) ? 0 : osn_vec3_length(osn_vec3_sub(box->max, box->min));
    return size > 0 && isfinite(size) ? size : 1;
}
