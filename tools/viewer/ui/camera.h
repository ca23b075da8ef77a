/* A camera that orbits a point, in a world where y is up. */
#ifndef VIEWER_CAMERA_H
#define VIEWER_CAMERA_H

#include "viewer/gl/gl.h"

/* The tangent of half the vertical field of view: a long lens distorts a figure little. */
#define CAMERA_SLOPE 0.25f

typedef struct camera {
    osn_vec3 target;
    float distance;
    float yaw, pitch; /* degrees; at 0 the camera is on the +z side, and at yaw 90 on the +x side */
} camera;

typedef struct camera_axes {
    osn_vec3 right, up, back;
} camera_axes;

camera_axes camera_axes_of(const camera *view);
osn_vec3 camera_eye(const camera *view);

/* World to clip space, for a picture whose width is `aspect` times its height. */
mat4 camera_matrix(const camera *view, float aspect);

/* These follow a pointer that moved by a share of the picture's height, with y downward. */
void camera_orbit(camera *view, float dx, float dy);
void camera_pan(camera *view, float dx, float dy);

/* Applies `affine`, then `m`. */
mat4 mat4_after(const mat4 *m, const osn_matrix *affine);

/* Pixels from the top left to clip space. */
mat4 mat4_screen(float width, float height);

#endif
