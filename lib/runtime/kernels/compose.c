/* From a pose to skinning matrices: each bone's local matrix, eight at a time, then one product
 * with its parent's.
 *
 * While every parent's scale is the same on all axes, the local matrix scales and turns about the
 * bone's binding position and then translates. Otherwise Ogre's rule is not a product of such
 * matrices. The scales then run down the tree first, and each local matrix takes its parent's scale
 * out again before it turns. */
#include "runtime/kernels/wide.h"

/* Stands in for an inherited scale of zero, which could not be taken out. */
#define LEAST_SCALE 1e-12f

/* A rotation matrix is the identity plus `factor` times `rows`. The factor is 2 / |q|^2, which does
 * the normalising; nothing else waits for that division. */
typedef struct wide_turn {
    wide_vec3 rows[3];
    vf factor;
} wide_turn;

OSN_INLINE wide_turn turn_of(wide_quat q) {
    vf w = q.w, x = q.v.x, y = q.v.y, z = q.v.z;
    vf less_xx = vf_fnma(x, x, vf_set(0)), less_yy = vf_fnma(y, y, vf_set(0));
    vf less_yy_zz = vf_fnma(z, z, less_yy);
    vf square = vf_sub(vf_fma(x, x, vf_fma(w, w, vf_set(TINY))), less_yy_zz);
    vf xy = vf_mul(x, y), xz = vf_mul(x, z), yz = vf_mul(y, z);
    return (wide_turn){{{less_yy_zz, vf_fnma(w, z, xy), vf_fma(w, y, xz)},
                        {vf_fma(w, z, xy), vf_fnma(z, z, less_xx), vf_fnma(w, x, yz)},
                        {vf_fnma(w, y, xz), vf_fma(w, x, yz), vf_add(less_xx, less_yy)}},
                       vf_div(vf_set(2), square)};
}

OSN_INLINE vf component(wide_vec3 v, size_t axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

/* A row of `factor` times the turn's rows, plus `size` times the identity. */
OSN_INLINE wide_vec3 turn_row(const wide_turn *turn, size_t row, vf factor, vf size) {
    wide_vec3 terms = turn->rows[row];
    return (wide_vec3){row == 0 ? vf_fma(terms.x, factor, size) : vf_mul(terms.x, factor),
                       row == 1 ? vf_fma(terms.y, factor, size) : vf_mul(terms.y, factor),
                       row == 2 ? vf_fma(terms.z, factor, size) : vf_mul(terms.z, factor)};
}

OSN_INLINE void store_row(float *locals, size_t lane, size_t row, wide_vec3 linear, vf shift) {
    float *first = locals + osn_local_offset((uint32_t)lane) + row * OSN_LOCAL_ROW;
#if defined(OSN_LEVEL_AVX2)
    vf rows[4] = {linear.x, linear.y, linear.z, shift};
    vf_transpose_halves(rows);
    for (size_t i = 0; i < 4; i++)
        vf_store(first + i * OSN_LOCAL_LANE, rows[i]);
#else
    vf_store_rows(first, OSN_LOCAL_LANE, linear.x, linear.y, linear.z, shift);
#endif
}

OSN_INLINE void fetch_upcoming(const osn_output *output, size_t group) {
    size_t bytes = OSN_GROUP * sizeof(osn_matrix);
    osn_prefetch_range((uintptr_t)output->upcoming + group * bytes, bytes);
}

OSN_INLINE void store_local(float *locals, size_t lane, wide_offset offset, wide_vec3 pivot,
                            osn_scaling scaling) {
    wide_turn turn = turn_of(offset.rotation);
    wide_vec3 scale = scaling == OSN_SCALING_LEAVES ? offset.scale : vec3_all(offset.scale.x);
    wide_vec3 shift = offset.translation;
    if (scaling != OSN_SCALING_NONE) {
        wide_vec3 scaled_pivot = vec3_mul(pivot, scale);
        shift = vec3_add(shift, vec3_sub(pivot, scaled_pivot));
        pivot = scaled_pivot;
    }
    vf size = scaling == OSN_SCALING_UNIFORM ? scale.x : vf_set(1);
    vf factor = scaling == OSN_SCALING_UNIFORM ? vf_mul(turn.factor, size) : turn.factor;
    for (size_t row = 0; row < 3; row++) {
        wide_vec3 linear = turn_row(&turn, row, factor, size);
        store_row(locals, lane, row,
                  scaling == OSN_SCALING_LEAVES ? vec3_mul(linear, scale) : linear,
                  vf_fnma(vec3_dot(turn.rows[row], pivot), turn.factor, component(shift, row)));
    }
}

OSN_INLINE void make_locals(const osn_rig *rig, osn_groups groups, const osn_lanes *pose,
                            osn_scaling scaling, osn_output output, float *locals) {
    const float *pivots = (const float *)rig->pivots[groups.first];
    for (size_t group = groups.first; group < groups.end;
         group++, pose++, pivots += 3 * OSN_GROUP, locals += OSN_LOCAL_GROUP) {
        fetch_upcoming(&output, group);
        EACH_LANE(lane) {
            store_local(locals, lane, offset_load(pose, lane, scaling != OSN_SCALING_NONE),
                        vec3_load(pivots + lane, OSN_GROUP), scaling);
        }
    }
}

/* Leaves in scales[slot + 1] the product of the scale offsets down to each bone. */
static void inherit_scales(const osn_rig *rig, osn_groups groups, const osn_lanes *pose,
                           float (*scales)[4]) {
    const osn_rig_stretch *stretch = &rig->stretches[groups.first];
    v4_store(scales[0], v4_set(1));
    for (size_t group = groups.first; group < groups.end; group++, pose++, stretch++) {
        float own[OSN_GROUP][4];
        EACH_LANE(lane) {
            wide_vec3 scale = offset_load(pose, lane, true).scale;
            vf_store_rows(own[lane], 4, scale.x, scale.y, scale.z, scale.z);
        }
        for (size_t lane = 0; lane < OSN_GROUP; lane++)
            v4_store(scales[group * OSN_GROUP + lane + 1],
                     v4_mul(v4_load((const float *)scales + stretch->parents[lane]),
                            v4_load(own[lane])));
    }
}

OSN_INLINE wide_vec3 parent_scales(const osn_rig_stretch *stretch, size_t lane,
                                   const float *scales) {
    const float *parents[WIDTH];
    for (size_t i = 0; i < WIDTH; i++)
        parents[i] = scales + stretch->parents[lane + i];
    vf columns[4];
    vf_load_rows(columns, parents, 0);
    return (wide_vec3){columns[0], columns[1], columns[2]};
}

OSN_INLINE vf off_zero(vf scale) {
    return vf_flip(vf_max(vf_abs(scale), vf_set(LEAST_SCALE)), scale);
}

/* From the parent's binding position to the bone. The parent's scale acts along its own axes, so
 * the way goes through them. */
OSN_INLINE wide_vec3 stretched_way(const osn_rig_stretch *stretch, size_t lane, wide_vec3 t,
                                   wide_vec3 above) {
    wide_vec3 axes[3], reach = vec3_load((const float *)stretch->reach + lane, OSN_GROUP);
    for (size_t row = 0; row < 3; row++)
        axes[row] = vec3_load((const float *)stretch->parent_axes[row] + lane, OSN_GROUP);
    reach = vec3_fma(axes[2], t.z, vec3_fma(axes[1], t.y, vec3_fma(axes[0], t.x, reach)));
    reach = vec3_mul(reach, above);
    return (wide_vec3){vec3_dot(axes[0], reach), vec3_dot(axes[1], reach),
                       vec3_dot(axes[2], reach)};
}

static void make_stretched_locals(const osn_rig *rig, osn_groups groups, const osn_lanes *pose,
                                  osn_output output, float *locals) {
    const osn_rig_stretch *stretch = &rig->stretches[groups.first];
    const float *pivots = (const float *)rig->pivots[groups.first];
    for (size_t group = groups.first; group < groups.end;
         group++, pose++, stretch++, pivots += 3 * OSN_GROUP, locals += OSN_LOCAL_GROUP) {
        fetch_upcoming(&output, group);
        EACH_LANE(lane) {
            wide_offset offset = offset_load(pose, lane, true);
            wide_vec3 above = parent_scales(stretch, lane, (const float *)output.scales);
            wide_vec3 way = stretched_way(stretch, lane, offset.translation, above);
            wide_vec3 own = vec3_mul(above, offset.scale);
            own = (wide_vec3){off_zero(own.x), off_zero(own.y), off_zero(own.z)};
            wide_vec3 pivot = vec3_load(pivots + lane, OSN_GROUP);
            wide_turn turn = turn_of(offset.rotation);
            for (size_t row = 0; row < 3; row++) {
                vf undo = vf_div(vf_set(1), off_zero(component(above, row)));
                wide_vec3 linear =
                    vec3_mul(turn_row(&turn, row, vf_mul(turn.factor, undo), undo), own);
                vf arrival =
                    vf_fma(component(way, row), undo, vf_load(stretch->parent_pivots[row] + lane));
                store_row(locals, lane, row, linear, vf_sub(arrival, vec3_dot(linear, pivot)));
            }
        }
    }
}

OSN_INLINE v4 multiply_row(v4 row, v4 x, v4 y, v4 z) {
    v4 sum = v4_fma(v4_splat(row, 0), x, v4_only_last(row));
    return v4_fma(v4_splat(row, 2), z, v4_fma(v4_splat(row, 1), y, sum));
}

#if defined(OSN_LEVEL_AVX2)
OSN_INLINE vf multiply_rows(vf rows, vf x, vf y, vf z) {
    vf sum = vf_fma(vf_splat_halves(rows, 0), x, _mm256_blend_ps(vf_set(0), rows, 0x88));
    return vf_fma(vf_splat_halves(rows, 2), z, vf_fma(vf_splat_halves(rows, 1), y, sum));
}
#endif

OSN_INLINE void multiply(float *product, const float *parent, const float *local) {
#if defined(OSN_LEVEL_AVX2)
    /* The first two rows share a register. */
    vf x = _mm256_broadcast_ps((const v4 *)local);
    vf y = _mm256_broadcast_ps((const v4 *)(local + OSN_LOCAL_ROW));
    vf z = _mm256_broadcast_ps((const v4 *)(local + 2 * OSN_LOCAL_ROW));
    vf rows = vf_load(parent), last = _mm256_castps128_ps256(v4_load(parent + 8));
    vf_store(product, multiply_rows(rows, x, y, z));
    v4_store(product + 8, _mm256_castps256_ps128(multiply_rows(last, x, y, z)));
#else
    v4 x = v4_load(local), y = v4_load(local + OSN_LOCAL_ROW),
       z = v4_load(local + 2 * OSN_LOCAL_ROW);
    for (size_t row = 0; row < 12; row += 4)
        v4_store(product + row, multiply_row(v4_load(parent + row), x, y, z));
#endif
}

void OSN_KERNEL(osn_kernel_compose)(const osn_rig *rig, osn_groups groups, const osn_lanes *pose,
                                    osn_scaling scaling, const osn_output *output) {
    _Alignas(32) float locals[OSN_CHUNK_GROUPS * OSN_LOCAL_GROUP];
    uint32_t end = groups.end == rig->group_count ? rig->bone_count : groups.end * OSN_GROUP;
    if (scaling == OSN_SCALING_NONE) {
        make_locals(rig, groups, pose, OSN_SCALING_NONE, *output, locals);
    } else if (scaling == OSN_SCALING_UNIFORM) {
        make_locals(rig, groups, pose, OSN_SCALING_UNIFORM, *output, locals);
    } else if (scaling == OSN_SCALING_LEAVES) {
        make_locals(rig, groups, pose, OSN_SCALING_LEAVES, *output, locals);
    } else {
        inherit_scales(rig, groups, pose, output->scales);
        make_stretched_locals(rig, groups, pose, *output, locals);
    }

    static const float identity[12] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};
    float *matrices = (float *)output->matrices;
    const osn_join *join = rig->joins + groups.first * OSN_GROUP, *stop = rig->joins + end;
    for (size_t roots = rig->root_counts[groups.first / OSN_CHUNK_GROUPS]; roots; roots--, join++)
        multiply(matrices + join->own, identity, locals + join->local);
    for (; join < stop; join++)
        multiply(matrices + join->own, matrices + join->parent, locals + join->local);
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
