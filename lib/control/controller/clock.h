/* How far a clip has played, some seconds into a stretch of time. */
#ifndef OSN_CONTROL_CONTROLLER_CLOCK_H
#define OSN_CONTROL_CONTROLLER_CLOCK_H

/* The rate at t is (pace + pace_slope t) / (weight + weight_slope t): a weighted mean of speeds,
 * with weights that fade. Integrating it exactly makes the size of the steps play no part. */
typedef struct osn_clock {
    double pace, pace_slope, weight, weight_slope;
} osn_clock;

/* Negative for backward play. */
double osn_clock_distance(const osn_clock *clock, double seconds);

/* When the clock has gone `distance`, whichever way it runs. If that is after `limit`, so is the
 * result. The rate must keep its sign until then. */
double osn_clock_seconds(const osn_clock *clock, double distance, double limit);

#endif
