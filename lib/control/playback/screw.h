/* Rigid motions that rotate about one fixed axis. */
#ifndef OSN_CONTROL_PLAYBACK_SCREW_H
#define OSN_CONTROL_PLAYBACK_SCREW_H

#include "math/trig.h"

#include <math.h>

/* Rotates about the third axis, then travels. The rotation is kept as a quaternion keeps it, by the
 * cosine and sine of half the angle, so that joining two needs no trigonometry. */
typedef struct osn_screw {
    double travel[3], cos, sin;
} osn_screw;

/* The steady arc that makes a motion, with its travel measured along the way. Arcs can be weighted
 * and summed, which motions cannot. */
typedef struct osn_arc {
    double travel[3], half_angle;
} osn_arc;

/* Up to this half angle, four terms of a series are good to 1e-11. A frame's rotation is smaller.
 */
#define OSN_SMALL_HALF_ANGLE 0.05

static inline osn_screw osn_screw_identity(void) {
    return (osn_screw){{0, 0, 0}, 1, 0};
}

/* `first`, and then `second` from where that leads. */
static inline osn_screw osn_screw_then(osn_screw first, osn_screw second) {
    double cosine = 1 - 2 * first.sin * first.sin, sine = 2 * first.cos * first.sin;
    const double *from = first.travel, *by = second.travel;
    return (osn_screw){{from[0] + (by[0] * cosine - by[1] * sine),
                        from[1] + (by[0] * sine + by[1] * cosine), from[2] + by[2]},
                       first.cos * second.cos - first.sin * second.sin,
                       first.cos * second.sin + first.sin * second.cos};
}

/* The motion that leads from one place to another, seen from the first. */
static inline osn_screw osn_screw_between(osn_screw from, osn_screw to) {
    for (int i = 0; i < 3; i++)
        to.travel[i] -= from.travel[i];
    return osn_screw_then((osn_screw){{0, 0, 0}, from.cos, -from.sin}, to);
}

/* It takes the shorter way round. */
static inline osn_arc osn_screw_to_arc(osn_screw motion) {
    double half, along; /* `along` is half / tan(half) */
    if (fabs(motion.sin) < OSN_SMALL_HALF_ANGLE) {
        double tangent = motion.sin / motion.cos, square = tangent * tangent;
        along = (1 - square * (1.0 / 3)) + square * square * (1.0 / 5 - square * (1.0 / 7));
        half = tangent * along;
    } else {
        half = osn_atan2(motion.cos < 0 ? -motion.sin : motion.sin, fabs(motion.cos));
        along = half * motion.cos / motion.sin;
    }
    const double *chord = motion.travel;
    return (osn_arc){
        {chord[0] * along + chord[1] * half, chord[1] * along - chord[0] * half, chord[2]}, half};
}

static inline osn_screw osn_screw_from_arc(osn_arc arc) {
    double half = arc.half_angle, square = half * half, chord_share;
    osn_sin_cos rotation;
    if (fabs(half) < OSN_SMALL_HALF_ANGLE) {
        double fourth = square * square;
        chord_share = (1 - square * (1.0 / 6)) + fourth * (1.0 / 120 - square * (1.0 / 5040));
        rotation = (osn_sin_cos){half * chord_share,
                                 (1 - square * 0.5) + fourth * (1.0 / 24 - square * (1.0 / 720))};
    } else {
        rotation = osn_sin_cos_of(half);
        chord_share = rotation.sin / half;
    }
    double x = arc.travel[0] * chord_share, y = arc.travel[1] * chord_share;
    return (osn_screw){
        {x * rotation.cos - y * rotation.sin, x * rotation.sin + y * rotation.cos, arc.travel[2]},
        rotation.cos,
        rotation.sin};
}

static inline osn_arc osn_arc_add(osn_arc sum, osn_arc arc, double weight) {
    for (int i = 0; i < 3; i++)
        sum.travel[i] += arc.travel[i] * weight;
    sum.half_angle += arc.half_angle * weight;
    return sum;
}

/* A whole number of times, which may be negative. */
static inline osn_screw osn_screw_repeat(osn_screw motion, double times) {
    return times == 1
               ? motion
               : osn_screw_from_arc(osn_arc_add((osn_arc){0}, osn_screw_to_arc(motion), times));
}

#endif
