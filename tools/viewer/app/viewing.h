/* All that the window shows, and the changes that the user can make to it. */
#ifndef VIEWER_VIEWING_H
#define VIEWER_VIEWING_H

#include "viewer/app/crowd.h"
#include "viewer/gl/renderer.h"

enum { LARGEST_CROWD = 10000 };

/* What the user has made a number or a flag of the graph. */
typedef struct graph_value {
    osn_graph_id parameter;
    float value;
} graph_value;

typedef struct viewing {
    const char *path;
    scene *shown;
    player playback;
    shot taken;
    float aspect;
    crowd *people; /* NULL for a single model */
    size_t crowd_size;
    graph_value *values;
    size_t value_count;
    unsigned reloads;
    bool reload_failed, help;
    double frame_seconds, pose_seconds; /* smoothed */
} viewing;

/* Needs an OpenGL context. On failure there is nothing to close. */
bool viewing_open(viewing *live, const char *path, float aspect);
void viewing_close(viewing *live);

/* Reads everything anew, and keeps the camera and the clips. On failure the old model stays. */
void viewing_reload(viewing *live);

/* Moves the camera to hold the whole clip, or the whole crowd. */
void viewing_frame(viewing *live);

/* 0 for a single model. */
void viewing_set_crowd(viewing *live, size_t size);

/* NULL unless a graph plays. It then takes the place of the playback's clips. The next three are
 * for it, and reach the crowd too. */
static inline cli_graph *viewing_graph(const viewing *live) {
    return cli_graph_of(live->shown->instance);
}
void viewing_set_parameter(viewing *live, const osn_graph_parameter *parameter, float value);
void viewing_advance_graph(viewing *live, float seconds);

/* Goes back to time 0, with the values that the user gave. */
void viewing_rewind_graph(viewing *live);

/* NULL if the user has not set it. */
graph_value *viewing_find_value(const viewing *live, osn_graph_id parameter);

/* Whether the next frame would differ from the last without any input. */
bool viewing_is_moving(const viewing *live);

/* Advances by `seconds`, and draws. */
void viewing_draw(viewing *live, renderer *drawing, float seconds, int width, int height);

/* One line: the file, the clips, and what is not as usual. End with free. */
char *viewing_describe(const viewing *live);

#endif
