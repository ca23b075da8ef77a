/* Where a sub-step takes a clip. */
#include "control/playback/playback.h"

#include <float.h>

void osn_playback_arrive_near_edge(osn_playback *play, double distance) {
    osn_time_range *range = &play->range;
    bool backward = range->direction < 0, endless = isinf(play->length);
    double length = endless ? FLT_MAX : play->length, edge = backward ? 0 : length;
    double ahead = fabs(edge - range->from), slack = endless ? 0 : OSN_EDGE_SLACK * length;
    bool reaches = range->direction && distance >= ahead - slack;
    range->to = reaches ? edge : range->from + range->direction * distance;
    range->ends = reaches && !play->loop && (ahead > 0 || play->fresh);
    if (reaches && osn_playback_wraps(play)) {
        double beyond = distance > ahead + slack ? distance - ahead : 0;
        double rest = beyond < length ? beyond : fmod(beyond, length);
        range->laps = beyond < length ? 1 : 1 + round((beyond - rest) / length);
        range->to = backward ? length - rest : rest;
    }
}
