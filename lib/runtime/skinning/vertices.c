/* Putting vertices into lanes. */
#include "runtime/skinning/skinning.h"

#include <math.h>

void osn_load_lanes(const osn_skin_kernels *kernels, float *lanes, const void *first, size_t stride,
                    size_t count) {
    size_t blocks = count / kernels->width, whole = blocks * kernels->width;
    kernels->load(lanes, first, stride, blocks);
    if (whole == count)
        return;
    osn_vec3 rest[OSN_MAX_WIDTH] = {{0, 0, 0}};
    for (size_t i = whole; i < count; i++)
        memcpy(&rest[i - whole], (const char *)first + i * stride, sizeof *rest);
    kernels->load(lanes + 3 * whole, rest, sizeof *rest, 1);
}

static bool all_unit(osn_const_stream values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        osn_vec3 v;
        memcpy(&v, (const char *)values.data + i * values.stride, sizeof v);
        if (!(fabsf(osn_vec3_dot(v, v) - 1) <= 2 * OSN_UNIT_TOLERANCE))
            return false;
    }
    return true;
}

bool osn_bind_vertices_set(osn_bind_vertices *bind, int attribute, osn_const_stream values,
                           size_t count, const osn_skin_kernels *kernels, osn_arena *arena,
                           osn_error *error) {
    float *lanes = osn_arena_take(arena, osn_block_count(count, kernels->width),
                                  kernels->width * sizeof(osn_vec3), error);
    if (!lanes)
        return false;
    osn_load_lanes(kernels, lanes, values.data, values.stride, count);
    bind->lanes[attribute] = lanes;
    bind->unit[attribute] = all_unit(values, count);
    return true;
}
