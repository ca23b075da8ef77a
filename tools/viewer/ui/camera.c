#include "viewer/ui/camera.h"

#include <math.h>

#define DEGREE 0.017453292f
#define NEAR_SHARE 0.02f /* of the distance to the target */

camera_axes camera_axes_of(const camera *view) {
    float yaw = view->yaw * DEGREE, pitch = view->pitch * DEGREE;
    osn_vec3 right = {cosf(yaw), 0, -sinf(yaw)};
    osn_vec3 back = {sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch)};
    return (camera_axes){right, osn_vec3_cross(back, right), back};
}

osn_vec3 camera_eye(const camera *view) {
    return osn_vec3_add(view->target, osn_vec3_scale(camera_axes_of(view).back, view->distance));
}

mat4 camera_matrix(const camera *view, float aspect) {
    camera_axes axes = camera_axes_of(view);
    osn_vec3 eye = camera_eye(view), r = axes.right, u = axes.up, b = axes.back;
    osn_matrix to_view = {{{r.x, r.y, r.z, -osn_vec3_dot(r, eye)},
                           {u.x, u.y, u.z, -osn_vec3_dot(u, eye)},
                           {b.x, b.y, b.z, -osn_vec3_dot(b, eye)}}};
    /* There is no far plane, so neither a crowd nor a travelling clip is ever cut off. */
    mat4 lens = {{{1 / (CAMERA_SLOPE * aspect), 0, 0, 0},
                  {0, 1 / CAMERA_SLOPE, 0, 0},
                  {0, 0, -1, -1},
                  {0, 0, -2 * NEAR_SHARE * view->distance, 0}}};
    return mat4_after(&lens, &to_view);
}

void camera_orbit(camera *view, float dx, float dy) {
    view->yaw = remainderf(view->yaw - 240 * dx, 360);
    view->pitch = fmaxf(-90, fminf(90, view->pitch + 240 * dy));
}

void camera_pan(camera *view, float dx, float dy) {
    camera_axes axes = camera_axes_of(view);
    float height = 2 * CAMERA_SLOPE * view->distance;
    view->target = osn_vec3_add(view->target, osn_vec3_scale(axes.right, -dx * height));
    view->target = osn_vec3_add(view->target, osn_vec3_scale(axes.up, dy * height));
}

mat4 mat4_after(const mat4 *m, const osn_matrix *affine) {
    mat4 product;
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++) {
            float sum = column == 3 ? m->m[3][row] : 0;
            for (int k = 0; k < 3; k++)
                sum += m->m[k][row] * affine->m[k][column];
            product.m[column][row] = sum;
        }
    return product;
}

mat4 mat4_screen(float width, float height) {
    return (mat4){{{2 / width, 0, 0, 0}, {0, -2 / height, 0, 0}, {0, 0, 1, 0}, {-1, 1, 0, 1}}};
}
