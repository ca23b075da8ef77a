/* Slerp of WIDTH quaternions at once. */
#ifndef OSN_RUNTIME_KERNELS_SLERP_H
#define OSN_RUNTIME_KERNELS_SLERP_H

#include "math/curves.h"
#include "runtime/kernels/wide.h"

#define PI 3.14159265358979f

/* Coefficients run from the highest power down. */
OSN_INLINE vf polynomial(vf x, const float *coefficients, size_t count) {
    vf sum = vf_set(coefficients[0]);
    for (size_t i = 1; i < count; i++)
        sum = vf_fma(sum, x, vf_set(coefficients[i]));
    return sum;
}

/* For -1 to 1, within 2e-8: Abramowitz and Stegun's formula 4.4.46. */
OSN_INLINE vf arc_cosine(vf x) {
    static const float terms[] = {-0.0012624911f, 0.0066700901f, -0.0170881256f, 0.0308918810f,
                                  -0.0501743046f, 0.0889789874f, -0.2145988016f, 1.5707963050f};
    vf size = vf_abs(x);
    vf angle =
        vf_mul(vf_sqrt(vf_sub(vf_set(1), size)), polynomial(size, terms, OSN_COUNT_OF(terms)));
    return vf_select(vf_less(x, vf_set(0)), vf_sub(vf_set(PI), angle), angle);
}

/* For -pi to pi: Taylor's series, after mirroring into half that range. */
OSN_INLINE vf sine(vf x) {
    static const float terms[] = {-1.0f / 39916800.0f, 1.0f / 362880, -1.0f / 5040,
                                  1.0f / 120,          -1.0f / 6,     1};
    x = vf_max(vf_min(x, vf_sub(vf_set(PI), x)), vf_sub(vf_set(-PI), x));
    return vf_mul(x, polynomial(vf_mul(x, x), terms, OSN_COUNT_OF(terms)));
}

OSN_INLINE vf wrap_angle(vf angle) {
    vf rounder = vf_set(12582912); /* 1.5 * 2^23: adding it drops the fraction */
    vf revolutions = vf_sub(vf_fma(angle, vf_set(0.5f / PI), rounder), rounder);
    return vf_fnma(revolutions, vf_set(2 * PI), angle);
}

/* On the arc as given. `beyond` allows a `u` outside 0 to 1. */
OSN_INLINE wide_quat quat_slerp(wide_quat a, wide_quat b, vf u, bool beyond) {
    vf cosine = quat_dot(a, b), limit = vf_set(OSN_SLERP_LIMIT), rest = vf_sub(vf_set(1), u);
    vm apart = vf_less(vf_abs(cosine), limit);
    vf angle = arc_cosine(vf_select(apart, cosine, limit));
    vf behind = vf_mul(rest, angle), ahead = vf_mul(u, angle);
    behind = vf_select(apart, sine(beyond ? wrap_angle(behind) : behind), rest);
    ahead = vf_select(apart, sine(beyond ? wrap_angle(ahead) : ahead), u);
    wide_quat mixed = quat_fma(b, ahead, quat_scale(a, behind));
    /* One root serves both cases: the arc's sine, or the length of the lerp. */
    vf square = vf_select(apart, vf_fnma(cosine, cosine, vf_set(1)), quat_dot(mixed, mixed));
    return quat_scale(mixed, vf_div(vf_set(1), vf_sqrt(vf_max(square, vf_set(TINY)))));
}

/* Below this cosine the series that follows is no longer good to a float's precision. */
#define NEAR_COSINE 0.85f

/* sin(u * angle) / sin(angle), as a power series in `drop`, which is cos(angle) - 1. Term n is the
 * one before times drop * (u^2 - n^2) / (n * (2n + 1)). */
OSN_INLINE vf sine_ratio(vf u, vf drop) {
    vf square = vf_mul(u, u), sum = vf_set(1);
    for (int n = 5; n > 0; n--) {
        float below = (float)(n * (2 * n + 1));
        vf step = vf_fma(square, vf_set(1 / below), vf_set((float)(-n * n) / below));
        sum = vf_fma(vf_mul(step, drop), sum, vf_set(1));
    }
    return vf_mul(u, sum);
}

/* As quat_slerp for a `u` within 0 to 1, and quicker between neighbouring keys, which mostly lie
 * close. Without `true_length` only the result's direction is right. */
OSN_INLINE wide_quat quat_slerp_near(wide_quat a, wide_quat b, vf u, bool true_length) {
    vf cosine = quat_dot(a, b), rest = vf_sub(vf_set(1), u);
    if (vm_any(vf_less(cosine, vf_set(NEAR_COSINE))))
        return quat_slerp(a, b, u, false);
    vm apart = vf_less(cosine, vf_set(OSN_SLERP_LIMIT));
    if (vm_any(apart)) {
        vf drop = vf_select(apart, vf_sub(cosine, vf_set(1)), vf_set(0));
        u = sine_ratio(u, drop);
        rest = sine_ratio(rest, drop);
    }
    wide_quat mixed = quat_fma(b, u, quat_scale(a, rest));
    return true_length ? quat_scale(mixed, vf_select(apart, vf_set(1), quat_inverse_length(mixed)))
                       : mixed;
}

#endif
