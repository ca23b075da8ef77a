/* From a pose to skinning matrices: each bone's local matrix, eight at a time, then one product
 * with its parent's.
 *
 * With scales that are the same on every axis, the local matrix scales and turns about the bone's
 * binding position and then translates. Otherwise Ogre's rule is not a product of matrices. The
 * scales then run down the tree first, the products use rigid matrices about the scaled binding
 * positions, and each result is scaled last. */
#include "runtime/kernels/wide.h"

typedef struct wide_matrix {
    wide_vec3 rows[3];
} wide_matrix;

/* `size` times the rotation. The factor 2 / |q|^2 does the normalising. */
OSN_INLINE wide_matrix rotation_matrix(wide_quat q, vf size) {
    vf factor = vf_div(vf_add(size, size), vf_max(quat_dot(q, q), vf_set(TINY)));
    wide_vec3 v = q.v, f = vec3_scale(v, factor), w = vec3_scale(f, q.w);
    vf less_x = vf_fnma(v.x, f.x, size), less_y = vf_fnma(v.y, f.y, size);
    vf xy = vf_mul(v.x, f.y), xz = vf_mul(v.x, f.z), yz = vf_mul(v.y, f.z);
    return (wide_matrix){{{vf_fnma(v.z, f.z, less_y), vf_sub(xy, w.z), vf_add(xz, w.y)},
                          {vf_add(xy, w.z), vf_fnma(v.z, f.z, less_x), vf_sub(yz, w.x)},
                          {vf_sub(xz, w.y), vf_add(yz, w.x), vf_fnma(v.y, f.y, less_x)}}};
}

OSN_INLINE void store_row(float *row, wide_vec3 linear, wide_vec3 pivot, vf arrival) {
    vf shift =
        vf_fnma(linear.z, pivot.z, vf_fnma(linear.y, pivot.y, vf_fnma(linear.x, pivot.x, arrival)));
#if defined(OSN_LEVEL_AVX2)
    vf rows[4] = {linear.x, linear.y, linear.z, shift};
    vf_transpose_halves(rows);
    for (size_t i = 0; i < 4; i++)
        vf_store(row + i * OSN_LOCAL_LANE, rows[i]);
#else
    vf_store_rows(row, OSN_LOCAL_LANE, linear.x, linear.y, linear.z, shift);
#endif
}

/* The matrix that applies `linear` and takes `pivot` to `arrival`. */
OSN_INLINE void store_local(float *local, wide_matrix linear, wide_vec3 pivot, wide_vec3 arrival) {
    store_row(local, linear.rows[0], pivot, arrival.x);
    store_row(local + OSN_LOCAL_ROW, linear.rows[1], pivot, arrival.y);
    store_row(local + 2 * OSN_LOCAL_ROW, linear.rows[2], pivot, arrival.z);
}

OSN_INLINE void fetch_upcoming(const osn_output *output, size_t group) {
    uintptr_t first = (uintptr_t)output->upcoming + group * OSN_GROUP * sizeof(osn_matrix);
    for (size_t at = 0; at < OSN_GROUP * sizeof(osn_matrix); at += OSN_CACHE_LINE)
        OSN_PREFETCH((const void *)(first + at)); // NOLINT(performance-no-int-to-ptr): may overrun
}

OSN_INLINE void make_locals(const osn_rig *rig, osn_groups groups, const osn_lanes *pose,
                            bool scaled, const osn_output *output, float *locals) {
    for (size_t group = groups.first; group < groups.end;
         group++, pose++, locals += OSN_LOCAL_GROUP) {
        fetch_upcoming(output, group);
        EACH_LANE(lane) {
            wide_offset offset = offset_load(pose, lane, scaled);
            wide_vec3 pivot = vec3_load((const float *)rig->pivots[group] + lane, OSN_GROUP);
            store_local(locals + osn_local_offset((uint32_t)lane),
                        rotation_matrix(offset.rotation, offset.scale.x), pivot,
                        vec3_add(pivot, offset.translation));
        }
    }
}

/* Leaves in scales[slot + 1] the product of the scale offsets down to each bone, with a 1 last. */
static void inherit_scales(const osn_rig *rig, osn_groups groups, const osn_lanes *pose,
                           uint32_t end, float (*scales)[4]) {
    v4_store(scales[0], v4_set(1));
    for (size_t group = groups.first; group < groups.end; group++, pose++)
        EACH_LANE(lane) {
            wide_vec3 own = offset_load(pose, lane, true).scale;
            vf_store_rows(scales[group * OSN_GROUP + lane + 1], 4, own.x, own.y, own.z, vf_set(1));
        }
    for (uint32_t i = groups.first * OSN_GROUP; i < end; i++) {
        size_t slot = rig->join_slots[i];
        const float *parent = scales[rig->stretches[slot / OSN_GROUP].parents[slot % OSN_GROUP]];
        v4_store(scales[slot + 1], v4_mul(v4_load(parent), v4_load(scales[slot + 1])));
    }
}

OSN_INLINE wide_vec3 gather_scales(const float *const rows[WIDTH]) {
    vf columns[4];
    vf_load_rows(columns, rows, 0);
    return (wide_vec3){columns[0], columns[1], columns[2]};
}

static void make_rigid_locals(const osn_rig *rig, osn_groups groups, const osn_lanes *pose,
                              const osn_output *output, float *locals) {
    for (size_t group = groups.first; group < groups.end;
         group++, pose++, locals += OSN_LOCAL_GROUP) {
        const osn_rig_stretch *stretch = &rig->stretches[group];
        fetch_upcoming(output, group);
        EACH_LANE(lane) {
            const float *own[WIDTH], *parents[WIDTH];
            for (size_t i = 0; i < WIDTH; i++) {
                own[i] = output->scales[group * OSN_GROUP + lane + i + 1];
                parents[i] = output->scales[stretch->parents[lane + i]];
            }
            wide_vec3 above = gather_scales(parents), axes[3];
            for (size_t row = 0; row < 3; row++)
                axes[row] = vec3_load((const float *)stretch->parent_axes[row] + lane, OSN_GROUP);

            /* The parent's scale acts along its own axes, so the way to the bone goes through them.
             */
            wide_offset offset = offset_load(pose, lane, false);
            wide_vec3 t = offset.translation;
            wide_vec3 reach = vec3_load((const float *)stretch->reach + lane, OSN_GROUP);
            reach = vec3_fma(axes[2], t.z, vec3_fma(axes[1], t.y, vec3_fma(axes[0], t.x, reach)));
            reach = vec3_mul(reach, above);
            wide_vec3 start =
                vec3_mul(above, vec3_load((const float *)stretch->parent_pivots + lane, OSN_GROUP));
            wide_vec3 arrival = {vec3_dot_add(axes[0], reach, start.x),
                                 vec3_dot_add(axes[1], reach, start.y),
                                 vec3_dot_add(axes[2], reach, start.z)};
            wide_vec3 pivot = vec3_load((const float *)rig->pivots[group] + lane, OSN_GROUP);
            store_local(locals + osn_local_offset((uint32_t)lane),
                        rotation_matrix(offset.rotation, vf_set(1)),
                        vec3_mul(gather_scales(own), pivot), arrival);
        }
    }
}

OSN_INLINE v4 multiply_row(v4 row, v4 x, v4 y, v4 z) {
    v4 sum = v4_fma(v4_splat(row, 0), x, v4_only_last(row));
    return v4_fma(v4_splat(row, 2), z, v4_fma(v4_splat(row, 1), y, sum));
}

OSN_INLINE void multiply(float *product, const float *parent, const float *local) {
#if defined(OSN_LEVEL_AVX2)
    /* The first two rows share a register. */
    vf x = _mm256_broadcast_ps((const v4 *)local);
    vf y = _mm256_broadcast_ps((const v4 *)(local + OSN_LOCAL_ROW));
    vf z = _mm256_broadcast_ps((const v4 *)(local + 2 * OSN_LOCAL_ROW));
    vf rows = vf_load(parent);
    v4 last = multiply_row(v4_load(parent + 8), _mm256_castps256_ps128(x),
                           _mm256_castps256_ps128(y), _mm256_castps256_ps128(z));
    vf sum = vf_fma(_mm256_shuffle_ps(rows, rows, 0x00), x, _mm256_blend_ps(vf_set(0), rows, 0x88));
    sum = vf_fma(_mm256_shuffle_ps(rows, rows, 0x55), y, sum);
    vf_store(product, vf_fma(_mm256_shuffle_ps(rows, rows, 0xAA), z, sum));
    v4_store(product + 8, last);
#else
    v4 x = v4_load(local), y = v4_load(local + OSN_LOCAL_ROW),
       z = v4_load(local + 2 * OSN_LOCAL_ROW);
    for (size_t row = 0; row < 12; row += 4)
        v4_store(product + row, multiply_row(v4_load(parent + row), x, y, z));
#endif
}

static void apply_scales(const osn_rig *rig, const osn_output *output) {
    for (size_t slot = 0; slot < rig->bone_count; slot++) {
        v4 scale = v4_load(output->scales[slot + 1]);
        float *matrix = (float *)&output->matrices[rig->handles[slot]];
        for (size_t row = 0; row < 12; row += 4)
            v4_store(matrix + row, v4_mul(v4_load(matrix + row), scale));
    }
}

void OSN_KERNEL(osn_kernel_compose)(const osn_rig *rig, osn_groups groups, const osn_lanes *pose,
                                    osn_scaling scaling, const osn_output *output) {
    _Alignas(32) float locals[OSN_CHUNK_GROUPS * OSN_LOCAL_GROUP];
    bool last_chunk = groups.end == rig->group_count;
    uint32_t end = last_chunk ? rig->bone_count : groups.end * OSN_GROUP;
    if (scaling == OSN_SCALING_NONE) {
        make_locals(rig, groups, pose, false, output, locals);
    } else if (scaling == OSN_SCALING_UNIFORM) {
        make_locals(rig, groups, pose, true, output, locals);
    } else {
        inherit_scales(rig, groups, pose, end, output->scales);
        make_rigid_locals(rig, groups, pose, output, locals);
    }

    static const float identity[12] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};
    float *matrices = (float *)output->matrices;
    const osn_join *join = rig->joins + groups.first * OSN_GROUP, *stop = rig->joins + end;
    for (size_t roots = rig->root_counts[groups.first / OSN_CHUNK_GROUPS]; roots; roots--, join++)
        multiply(matrices + join->own, identity, locals + join->local);
    for (; join < stop; join++)
        multiply(matrices + join->own, matrices + join->parent, locals + join->local);
    if (last_chunk && scaling == OSN_SCALING_ANY)
        apply_scales(rig, output);
}

void OSN_KERNEL(osn_kernel_place)(const osn_matrix *placement, osn_matrix *matrices, size_t count) {
    const v4 rows[3] = {v4_load(placement->m[0]), v4_load(placement->m[1]),
                        v4_load(placement->m[2])};
    for (osn_matrix *at = matrices; at < matrices + count; at++) {
        v4 x = v4_load(at->m[0]), y = v4_load(at->m[1]), z = v4_load(at->m[2]);
        for (size_t row = 0; row < 3; row++)
            v4_store(at->m[row], multiply_row(rows[row], x, y, z));
    }
}
