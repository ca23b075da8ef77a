#include <ossein/math.h>

#include <float.h>
#include <math.h>

osn_box osn_box_empty(void) {
    return (osn_box){{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
}

bool osn_box_is_empty(const osn_box *box) {
    return box->min.x > box->max.x || box->min.y > box->max.y || box->min.z > box->max.z;
}

static void widen(float *low, float *high, float value) {
    *low = value < *low ? value : *low;
    *high = value > *high ? value : *high;
}

void osn_box_add_point(osn_box *box, osn_vec3 point) {
    widen(&box->min.x, &box->max.x, point.x);
    widen(&box->min.y, &box->max.y, point.y);
    widen(&box->min.z, &box->max.z, point.z);
}

void osn_box_add_box(osn_box *box, const osn_box *other) {
    if (osn_box_is_empty(other))
        return;
    osn_box_add_point(box, other->min);
    osn_box_add_point(box, other->max);
}

osn_box osn_box_transform(const osn_box *box, const osn_matrix *m) {
    if (osn_box_is_empty(box))
        return osn_box_empty();
    osn_vec3 half = osn_vec3_scale(osn_vec3_sub(box->max, box->min), 0.5f);
    osn_vec3 centre = osn_matrix_point(m, osn_vec3_add(box->min, half));
    osn_matrix spread;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            spread.m[row][column] = fabsf(m->m[row][column]);
    osn_vec3 reach = osn_matrix_direction(&spread, half);
    return (osn_box){osn_vec3_sub(centre, reach), osn_vec3_add(centre, reach)};
}
