#include "control/playback/clock.h"

#include "math/trig.h"

#include <math.h>

double osn_clock_integrate(const osn_clock *clock, double seconds) {
    /* Weights that all rise from 0 keep their proportions. */
    if (clock->weight == 0)
        return seconds * clock->pace_slope / clock->weight_slope;
    /* Where they all fall to 0 the logarithm has a pole, but its two terms cancel. */
    double growth = clock->weight_slope * seconds / clock->weight;
    growth = growth > -1 + 1e-12 ? growth : -1 + 1e-12;
    double level, sloped;
    if (fabs(growth) < 1e-4) {
        sloped = 0.5 - growth / 3 + growth * growth / 4;
        level = 1 - growth * sloped;
    } else {
        level = osn_log1p(growth) / growth;
        sloped = (1 - level) / growth;
    }
    return seconds * ((clock->pace * level + clock->pace_slope * seconds * sloped) / clock->weight);
}

double osn_clock_seconds(const osn_clock *clock, double distance, double limit) {
    if (distance <= 0)
        return 0;
    if (clock->pace_slope == 0 && clock->weight_slope == 0)
        return clock->pace == 0 ? INFINITY : distance / fabs(clock->pace / clock->weight);
    if (fabs(osn_clock_integrate(clock, limit)) < distance)
        return INFINITY;
    double early = 0, late = limit;
    for (int halvings = 0; halvings < 52; halvings++) {
        double middle = (early + late) / 2;
        if (fabs(osn_clock_integrate(clock, middle)) < distance)
            early = middle;
        else
            late = middle;
    }
    return late;
}
