#include "math/checks.h"

osn_matrix osn_matrix_from_transform(const osn_transform *t) {
    osn_quat q = osn_quat_normalise(t->orientation);
    osn_vec3 s = t->scale, p = t->position;
    float xx = 2 * q.x * q.x, yy = 2 * q.y * q.y, zz = 2 * q.z * q.z;
    float xy = 2 * q.x * q.y, xz = 2 * q.x * q.z, yz = 2 * q.y * q.z;
    float wx = 2 * q.w * q.x, wy = 2 * q.w * q.y, wz = 2 * q.w * q.z;
    return (osn_matrix){{{(1 - yy - zz) * s.x, (xy - wz) * s.y, (xz + wy) * s.z, p.x},
                         {(xy + wz) * s.x, (1 - xx - zz) * s.y, (yz - wx) * s.z, p.y},
                         {(xz - wy) * s.x, (yz + wx) * s.y, (1 - xx - yy) * s.z, p.z}}};
}

osn_matrix osn_matrix_mul(const osn_matrix *a, const osn_matrix *b) {
    osn_matrix product;
    for (int row = 0; row < 3; row++) {
        const float *left = a->m[row];
        for (int column = 0; column < 4; column++)
            product.m[row][column] =
                left[0] * b->m[0][column] + left[1] * b->m[1][column] + left[2] * b->m[2][column];
        product.m[row][3] += left[3];
    }
    return product;
}

static double cofactor(const osn_matrix *m, int row, int column) {
    const float *a = m->m[(row + 1) % 3], *b = m->m[(row + 2) % 3];
    int first = (column + 1) % 3, second = (column + 2) % 3;
    return (double)a[first] * b[second] - (double)a[second] * b[first];
}

static double determinant(const osn_matrix *m) {
    return m->m[0][0] * cofactor(m, 0, 0) + m->m[0][1] * cofactor(m, 0, 1) +
           m->m[0][2] * cofactor(m, 0, 2);
}

bool osn_matrix_invert(const osn_matrix *m, osn_matrix *inverse) {
    double volume = determinant(m);
    osn_matrix result;
    bool exists = volume != 0;
    for (int row = 0; exists && row < 3; row++) {
        double offset = 0;
        for (int column = 0; column < 3; column++) {
            double value = cofactor(m, column, row) / volume;
            result.m[row][column] = (float)value;
            offset -= value * m->m[column][3];
            exists = exists && isfinite(result.m[row][column]);
        }
        result.m[row][3] = (float)offset;
        exists = exists && isfinite(result.m[row][3]);
    }
    *inverse = exists ? result : osn_matrix_identity();
    return exists;
}

/* Divides by the largest component, so that half turns are as accurate as any other. */
static osn_quat quat_from_axes(const osn_vec3 axes[3]) {
    osn_vec3 x = axes[0], y = axes[1], z = axes[2];
    const osn_quat candidates[] = {{1 + x.x + y.y + z.z, y.z - z.y, z.x - x.z, x.y - y.x},
                                   {y.z - z.y, 1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z},
                                   {z.x - x.z, x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y},
                                   {x.y - y.x, z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z}};
    const float pivots[] = {candidates[0].w, candidates[1].x, candidates[2].y, candidates[3].z};
    int best = 0;
    for (int i = 1; i < 4; i++)
        if (pivots[i] > pivots[best])
            best = i;
    return osn_quat_normalise(candidates[best]);
}

/* Makes unit axes, some of which may be zero or parallel, into a right-handed frame. */
static bool square_up(osn_vec3 axes[3]) {
    for (int first = 0; first < 3; first++) {
        int second = (first + 1) % 3, third = (first + 2) % 3;
        osn_vec3 normal = osn_vec3_cross(axes[first], axes[second]);
        if (osn_vec3_length(normal) > 1e-4f) {
            axes[third] = osn_vec3_normalise(normal);
            axes[second] = osn_vec3_cross(axes[third], axes[first]);
            return true;
        }
    }
    return false;
}

osn_transform osn_matrix_decompose(const osn_matrix *m) {
    osn_vec3 axes[3];
    float scale[3];
    int longest = 0;
    for (int i = 0; i < 3; i++) {
        osn_vec3 column = osn_vec3_make(m->m[0][i], m->m[1][i], m->m[2][i]);
        scale[i] = osn_vec3_length(column);
        axes[i] = osn_vec3_normalise(column);
        if (scale[i] > scale[longest])
            longest = i;
    }
    if (determinant(m) < 0) {
        scale[0] = -scale[0];
        axes[0] = osn_vec3_scale(axes[0], -1);
    }
    static const osn_vec3 units[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    osn_quat orientation =
        square_up(axes) ? quat_from_axes(axes) : osn_quat_between(units[longest], axes[longest]);
    return (osn_transform){
        {m->m[0][3], m->m[1][3], m->m[2][3]}, orientation, {scale[0], scale[1], scale[2]}};
}
