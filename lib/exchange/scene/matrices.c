#include "exchange/scene/matrices.h"

#include <math.h>

bool osn_matrix_is_finite(const osn_matrix *matrix) {
    for (int i = 0; i < 12; i++)
        if (!isfinite(matrix->m[i / 4][i % 4]))
            return false;
    return true;
}

static osn_vec3 column(const osn_matrix *matrix, int i) {
    return osn_vec3_make(matrix->m[0][i], matrix->m[1][i], matrix->m[2][i]);
}

bool osn_matrix_mirrors(const osn_matrix *matrix) {
    return osn_vec3_dot(column(matrix, 0), osn_vec3_cross(column(matrix, 1), column(matrix, 2))) <
           0;
}

bool osn_matrix_is_uniform(const osn_matrix *matrix) {
    float square = osn_vec3_dot(column(matrix, 0), column(matrix, 0));
    for (int i = 0; i < 3; i++) {
        osn_vec3 axis = column(matrix, i);
        if (fabsf(osn_vec3_dot(axis, axis) - square) > 2 * OSN_NON_UNIFORM * square ||
            fabsf(osn_vec3_dot(axis, column(matrix, (i + 1) % 3))) > OSN_NON_UNIFORM * square)
            return false;
    }
    return !osn_matrix_mirrors(matrix);
}

/* The inverse transpose, but for its scale, is made of the columns' cross products. */
osn_vec3 osn_matrix_normal(const osn_matrix *matrix, osn_vec3 normal) {
    const float shares[] = {normal.x, normal.y, normal.z};
    float side = osn_matrix_mirrors(matrix) ? -1 : 1;
    osn_vec3 sum = {0};
    for (int i = 0; i < 3; i++) {
        osn_vec3 across = osn_vec3_cross(column(matrix, (i + 1) % 3), column(matrix, (i + 2) % 3));
        sum = osn_vec3_add(sum, osn_vec3_scale(across, side * shares[i]));
    }
    return isfinite(sum.x + sum.y + sum.z) ? osn_vec3_normalise(sum) : (osn_vec3){0};
}
