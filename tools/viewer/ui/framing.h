/* Where to put the camera and the floor so that a model fills the picture. */
#ifndef VIEWER_FRAMING_H
#define VIEWER_FRAMING_H

#include "viewer/app/moments.h"
#include "viewer/ui/camera.h"

typedef struct stage {
    osn_vec3 centre; /* on the floor, under the model */
    float size;      /* the model's longest side */
    float width;     /* its longest side along the floor */
    /* The clip travels, so the camera keeps up: this centre and the camera's target are then
     * relative to framing_anchor. */
    bool follows;
    float unseen_gap; /* from the floor to the model, if that is too far to take in; else 0 */
} stage;

/* The camera of the options. Without --yaw it is near the front, which the feet show. The scene
 * must be in its bind pose. */
camera framing_first_camera(const scene *shown);

/* Keeps the camera's direction, and moves it to hold the model at every one of the moments. */
stage framing_fit(const moments *run, camera *view, float aspect);

/* A point at height 0 that moves along with the model. */
osn_vec3 framing_anchor(const scene *shown);

#endif
