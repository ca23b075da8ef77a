/* All that the window shows, and the changes that the user can make to it. */
#ifndef VIEWER_VIEWING_H
#define VIEWER_VIEWING_H

#include "viewer/app/crowd.h"
#include "viewer/gl/renderer.h"

enum { LARGEST_CROWD = 10000 };

typedef struct viewing {
    const char *path;
    scene *shown;
    player deck;
    shot taken;
    float aspect;
    crowd *people; /* NULL for a single model */
    size_t crowd_size;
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

/* Whether the next frame would differ from the last without any input. */
bool viewing_is_moving(const viewing *live);

/* Advances by `seconds`, and draws. */
void viewing_draw(viewing *live, renderer *drawing, float seconds, int width, int height);

/* One line: the file, the clips, and what is not as usual. End with free. */
char *viewing_describe(const viewing *live);

#endif
