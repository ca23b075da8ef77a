/* Each function brings its argument near 0, and sums a Taylor series there. */
#include "math/trig.h"

#include <math.h>
#include <stddef.h>

#define LN_2 0.69314718055994530942
#define ROOT_2 1.41421356237309504880

/* The terms go from the lowest power up. Even and odd ones are summed side by side, which halves
 * the chain of dependent operations; so their number must be even. */
static inline double polynomial(const double *terms, size_t count, double x) {
    double even = terms[count - 2], odd = terms[count - 1], square = x * x;
    for (size_t i = count - 2; i; i -= 2) {
        even = even * square + terms[i - 2];
        odd = odd * square + terms[i - 1];
    }
    return even + odd * x;
}
#define POLYNOMIAL(terms, x) polynomial(terms, sizeof(terms) / sizeof *(terms), x)

/* 1 / n! for even n, and for odd n. */
static const double even_factorials[] = {
    1,           1.0 / 2,       1.0 / 24,        1.0 / 720,
    1.0 / 40320, 1.0 / 3628800, 1.0 / 479001600, 1.0 / 87178291200};
static const double odd_factorials[] = {1,
                                        1.0 / 6,
                                        1.0 / 120,
                                        1.0 / 5040,
                                        1.0 / 362880,
                                        1.0 / 39916800,
                                        1.0 / 6227020800,
                                        1.0 / 1307674368000};
static const double odd_reciprocals[] = {1,        1.0 / 3,  1.0 / 5,  1.0 / 7,
                                         1.0 / 9,  1.0 / 11, 1.0 / 13, 1.0 / 15,
                                         1.0 / 17, 1.0 / 19, 1.0 / 21, 1.0 / 23};

static int nearest_whole(double x) {
    return (int)(x < 0 ? x - 0.5 : x + 0.5);
}

osn_sin_cos osn_sin_cos_of(double angle) {
    if (!(fabs(angle) < 1e6))
        angle = fmod(angle, 2 * OSN_PI);
    if (isnan(angle))
        return (osn_sin_cos){angle, angle};
    int quarters = nearest_whole(angle * (2 / OSN_PI));
    double rest = angle - quarters * (OSN_PI / 2);
    double sine = rest * POLYNOMIAL(odd_factorials, -rest * rest);
    double cosine = POLYNOMIAL(even_factorials, -rest * rest);
    osn_sin_cos result =
        (unsigned)quarters & 1 ? (osn_sin_cos){cosine, -sine} : (osn_sin_cos){sine, cosine};
    return (unsigned)quarters & 2 ? (osn_sin_cos){-result.sin, -result.cos} : result;
}

/* For 0 <= y <= x. It rotates the point back by 0, 22.5 or 45 degrees, whichever is nearest. */
static double angle_in_first_octant(double y, double x) {
    int steps = (y > 0.2 * x) + (y > 0.67 * x);
    double tangent = steps == 2 ? 1 : steps * (ROOT_2 - 1);
    double rest = (y - tangent * x) / (x + tangent * y);
    return steps * (OSN_PI / 8) + rest * POLYNOMIAL(odd_reciprocals, -rest * rest);
}

double osn_atan2(double y, double x) {
    double across = fabs(x), up = fabs(y);
    if (across == 0 && up == 0)
        return 0;
    double angle = up <= across ? angle_in_first_octant(up, across)
                                : OSN_PI / 2 - angle_in_first_octant(across, up);
    return copysign(x < 0 ? OSN_PI - angle : angle, y);
}

double osn_acos(double cosine) {
    cosine = cosine < -1 ? -1 : cosine > 1 ? 1 : cosine;
    return osn_atan2(sqrt((1 - cosine) * (1 + cosine)), cosine);
}

double osn_log1p(double x) {
    int exponent = 0;
    if (x < ROOT_2 / 2 - 1 || x > ROOT_2 - 1) {
        double fraction = frexp(1 + x, &exponent);
        int low = fraction < ROOT_2 / 2;
        exponent -= low;
        x = fraction * (1 + low) - 1;
    }
    double ratio = x / (2 + x);
    return exponent * LN_2 + 2 * ratio * POLYNOMIAL(odd_reciprocals, ratio * ratio);
}

double osn_exp(double x) {
    if (!(fabs(x) < 750))
        return x < 0 ? 0 : x * INFINITY;
    int doublings = nearest_whole(x * (1 / LN_2));
    double rest = x - doublings * LN_2, square = rest * rest;
    return ldexp(POLYNOMIAL(even_factorials, square) + rest * POLYNOMIAL(odd_factorials, square),
                 doublings);
}
