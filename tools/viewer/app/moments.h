/* Evenly spaced moments of whatever a scene is playing, from its states' times on. */
#ifndef VIEWER_MOMENTS_H
#define VIEWER_MOMENTS_H

#include "viewer/app/scene.h"

typedef struct moments {
    scene *shown;
    size_t count;
    float step;     /* seconds */
    float *starts;  /* of the enabled states, in order */
    void *snapshot; /* of the first moment, if a graph plays */
    size_t snapshot_size;
    double graph_time;
} moments;

/* The last is `span` seconds after the first. For 0 they cover one second of a graph; or else one
 * cycle of the first clip, or reach its end if it does not loop. */
moments moments_begin(scene *shown, size_t count, float span);

void moments_pose(const moments *run, size_t index);

/* Returns the scene to the first moment. */
void moments_end(moments *run);

#endif
