/* How far a clip has played, some seconds into a sub-step. */
#ifndef OSN_CONTROL_PLAYBACK_CLOCK_H
#define OSN_CONTROL_PLAYBACK_CLOCK_H

#include <stdbool.h>

/* The speed at t is (pace + pace_slope t) / (weight + weight_slope t): a weighted mean of speeds,
 * with weights that fade. It is integrated exactly, so the size of the steps does not matter. */
typedef struct osn_clock {
    double pace, pace_slope, weight, weight_slope;
} osn_clock;

static inline osn_clock osn_clock_steady(double speed) {
    return (osn_clock){speed, 0, 1, 0};
}

static inline bool osn_clock_is_steady(const osn_clock *clock) {
    return clock->pace_slope == 0 && clock->weight_slope == 0 && clock->weight == 1;
}

double osn_clock_integrate(const osn_clock *clock, double seconds);

/* Negative for backward play. */
static inline double osn_clock_distance(const osn_clock *clock, double seconds) {
    return osn_clock_is_steady(clock) ? seconds * clock->pace : osn_clock_integrate(clock, seconds);
}

/* When the clock has gone `distance`, whichever way it runs. If that is after `limit`, so is the
 * result. The speed must keep its sign until then. */
double osn_clock_seconds(const osn_clock *clock, double distance, double limit);

#endif
