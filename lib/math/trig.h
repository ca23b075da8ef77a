/* Elementary functions that give the same bits on every machine, for whatever runs in a frame. The
 * C library's differ in the last place from one system to the next, which would break a replay.
 * These use only operations that IEEE 754 defines exactly, and are good to about 1e-15. */
#ifndef OSN_MATH_TRIG_H
#define OSN_MATH_TRIG_H

#define OSN_PI 3.14159265358979323846

typedef struct osn_sin_cos {
    double sin, cos;
} osn_sin_cos;

/* The error grows with the angle, by about 1e-16 for each radian. */
osn_sin_cos osn_sin_cos_of(double angle);

/* From -pi to pi, and 0 at the origin. */
double osn_atan2(double y, double x);

/* Clamps its argument to -1 to 1. */
double osn_acos(double cosine);

/* The logarithm of 1 + x, for a finite x above -1. */
double osn_log1p(double x);

double osn_exp(double x);

#endif
