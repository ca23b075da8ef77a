#include "exchange/influences.h"

bool osn_influences_add(osn_influences *influences, int bone, float weight) {
    bool full = influences->weights[OSN_INFLUENCES - 1] > 0;
    int at = OSN_INFLUENCES;
    for (; at > 0 && influences->weights[at - 1] <= weight; at--) {
        if (at < OSN_INFLUENCES) {
            influences->bones[at] = influences->bones[at - 1];
            influences->weights[at] = influences->weights[at - 1];
        }
    }
    if (at < OSN_INFLUENCES) {
        influences->bones[at] = bone;
        influences->weights[at] = weight;
    }
    return full;
}

bool osn_influences_finish(osn_influences *influences, int fallback) {
    double sum = 0, shares[OSN_INFLUENCES] = {0};
    for (int i = 0; i < OSN_INFLUENCES; i++) {
        int first = 0;
        while (influences->bones[first] != influences->bones[i])
            first++;
        shares[first] += influences->weights[i];
        sum += influences->weights[i];
    }
    osn_influences finished = {0};
    for (int i = 0; i < OSN_INFLUENCES && sum > 0; i++) {
        float weight = (float)(shares[i] / sum);
        if (weight > 0)
            osn_influences_add(&finished, influences->bones[i], weight);
    }
    if (sum == 0)
        osn_influences_add(&finished, fallback, 1);
    *influences = finished;
    return sum > 0;
}
