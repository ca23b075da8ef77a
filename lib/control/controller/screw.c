#include "control/controller/screw.h"

#include <math.h>

/* Turns and stretches the travel across the axis. */
static osn_screw swing(osn_screw motion, double angle, double factor) {
    double cosine = cos(angle) * factor, sine = sin(angle) * factor;
    const double *at = motion.travel;
    return (osn_screw){{at[0] * cosine - at[1] * sine, at[0] * sine + at[1] * cosine, at[2]},
                       motion.turn};
}

static double shortest(double angle) {
    return remainder(angle, 2 * M_PI);
}

static double chord_over_arc(double angle) {
    return angle == 0 ? 1 : sin(angle / 2) / (angle / 2);
}

osn_screw osn_arc_add(osn_screw sum, osn_screw arc, double weight) {
    for (int i = 0; i < 3; i++)
        sum.travel[i] += arc.travel[i] * weight;
    sum.turn += arc.turn * weight;
    return sum;
}

osn_screw osn_screw_then(osn_screw first, osn_screw second) {
    osn_screw sum = osn_arc_add(first, swing(second, first.turn, 1), 1);
    sum.turn = shortest(sum.turn);
    return sum;
}

osn_screw osn_screw_inverse(osn_screw motion) {
    return osn_arc_add((osn_screw){0}, swing(motion, -motion.turn, 1), -1);
}

osn_screw osn_screw_to_arc(osn_screw motion) {
    motion.turn = shortest(motion.turn);
    return swing(motion, -motion.turn / 2, 1 / chord_over_arc(motion.turn));
}

osn_screw osn_screw_from_arc(osn_screw arc) {
    return swing(arc, arc.turn / 2, chord_over_arc(arc.turn));
}

osn_screw osn_screw_repeat(osn_screw motion, double times) {
    return osn_screw_from_arc(osn_arc_add((osn_screw){0}, osn_screw_to_arc(motion), times));
}
