/* From a pose to skinning matrices: each bone's local matrix, a vector at a time, then one product
 * with its parent's.
 *
 * While every parent's scale is uniform, the local matrix scales and rotates about the bone's bind
 * position and then translates. Otherwise Ogre's rule is not a product of such matrices. The scales
 * then run down the tree first, and each local matrix takes its parent's scale out again before it
 * rotates. */
#include "runtime/kernels/matrices.h"

/* Stands in for an inherited scale of zero, which could not be taken out. */
#define LEAST_SCALE 1e-12f

OSN_INLINE vf factor_of(const osn_lanes *pose, size_t lane) {
    return rotation_of(offset_load(pose, lane, false).rotation).factor;
}

/* `known_factor` is the rotation's. */
OSN_INLINE void store_local(float *locals, size_t lane, wide_offset offset, vf known_factor,
                            wide_vec3 pivot, osn_scaling scaling) {
    wide_rotation rotation = rotation_of(offset.rotation);
    rotation.factor = known_factor;
    wide_vec3 scale = scaling == OSN_SCALING_LEAVES ? offset.scale : vec3_all(offset.scale.x);
    wide_vec3 shift = offset.translation;
    if (scaling != OSN_SCALING_NONE) {
        wide_vec3 scaled_pivot = vec3_mul(pivot, scale);
        shift = vec3_add(shift, vec3_sub(pivot, scaled_pivot));
        pivot = scaled_pivot;
    }
    vf size = scaling == OSN_SCALING_UNIFORM ? scale.x : vf_set(1);
    vf factor = scaling == OSN_SCALING_UNIFORM ? vf_mul(rotation.factor, size) : rotation.factor;
    for (size_t row = 0; row < 3; row++) {
        wide_vec3 linear = rotation_row(&rotation, row, factor, size);
        store_row(
            locals, lane, row, scaling == OSN_SCALING_LEAVES ? vec3_mul(linear, scale) : linear,
            vf_fnma(vec3_dot(rotation.rows[row], pivot), rotation.factor, component(shift, row)));
    }
}

OSN_INLINE void make_locals(const osn_rig *rig, osn_blocks blocks, const osn_lanes *pose,
                            osn_scaling scaling, osn_output output, float *locals) {
    const float *pivots = (const float *)rig->pivots[blocks.first];
    size_t end = rig->bone_count;
    /* The divisions go first, where they overlap. In the long loop each would hold up its vector.
     */
    _Alignas(64) float factors[OSN_CHUNK_BLOCKS][OSN_BLOCK];
    for (size_t block = blocks.first; block < blocks.end; block++)
        EACH_LANE(lane, block, end) {
            vf_store(&factors[block - blocks.first][lane],
                     factor_of(&pose[block - blocks.first], lane));
        }
    for (size_t block = blocks.first; block < blocks.end;
         block++, pose++, pivots += 3 * OSN_BLOCK, locals += OSN_LOCAL_BLOCK)
        EACH_LANE(lane, block, end) {
            fetch_upcoming(&output, block, lane);
            store_local(locals, lane, offset_load(pose, lane, scaling != OSN_SCALING_NONE),
                        vf_load(&factors[block - blocks.first][lane]), vec3_load(pivots + lane),
                        scaling);
        }
}

/* Leaves in scales[index + 1] the product of the scale offsets down to each bone. */
static void inherit_scales(const osn_rig *rig, osn_blocks blocks, const osn_lanes *pose,
                           float (*scales)[4]) {
    v4_store(scales[0], v4_set(1));
    for (size_t block = blocks.first; block < blocks.end; block++, pose++)
        EACH_LANE(lane, block, rig->bone_count) {
            float own[WIDTH][4];
            const uint32_t *parents = rig->scaling_lanes[block].parents + lane;
            wide_vec3 scale = offset_load(pose, lane, true).scale;
            vf_store_rows(own[0], 4, scale.x, scale.y, scale.z, scale.z);
            for (size_t i = 0; i < WIDTH; i++)
                v4_store(scales[block * OSN_BLOCK + lane + i + 1],
                         v4_mul(v4_load((const float *)scales + parents[i]), v4_load(own[i])));
        }
}

OSN_INLINE wide_vec3 parent_scales(const osn_scaling_lanes *table, size_t lane,
                                   const float *scales) {
    const float *parents[WIDTH];
    for (size_t i = 0; i < WIDTH; i++)
        parents[i] = scales + table->parents[lane + i];
    return first_three(gather_quat(parents, 0));
}

OSN_INLINE vf off_zero(vf scale) {
    return vf_flip(vf_max(vf_abs(scale), vf_set(LEAST_SCALE)), scale);
}

/* From the parent's bind position to the bone. The parent's scale acts along its own axes, so the
 * way goes through them. */
OSN_INLINE wide_vec3 scaled_way(const osn_scaling_lanes *table, size_t lane, wide_vec3 t,
                                wide_vec3 above) {
    const float *axes = (const float *)table->parent_axes + lane;
    wide_vec3 reach = vec3_fma(vec3_load(axes), t.x, vec3_load((const float *)table->reach + lane));
    reach = vec3_fma(vec3_load(axes + 3 * OSN_BLOCK), t.y, reach);
    reach = vec3_fma(vec3_load(axes + 6 * OSN_BLOCK), t.z, reach);
    return matrix_times(table->parent_axes, lane, vec3_mul(reach, above));
}

static void make_non_uniform_locals(const osn_rig *rig, osn_blocks blocks, const osn_lanes *pose,
                                    osn_output output, float *locals) {
    for (size_t block = blocks.first; block < blocks.end;
         block++, pose++, locals += OSN_LOCAL_BLOCK) {
        const osn_scaling_lanes *table = &rig->scaling_lanes[block];
        EACH_LANE(lane, block, rig->bone_count) {
            fetch_upcoming(&output, block, lane);
            wide_offset offset = offset_load(pose, lane, true);
            wide_vec3 above = parent_scales(table, lane, (const float *)output.scales);
            wide_vec3 way = scaled_way(table, lane, offset.translation, above);
            wide_vec3 own = vec3_mul(above, offset.scale);
            own = (wide_vec3){off_zero(own.x), off_zero(own.y), off_zero(own.z)};
            wide_vec3 pivot = vec3_load((const float *)rig->pivots[block] + lane);
            wide_rotation rotation = rotation_of(offset.rotation);
            for (size_t row = 0; row < 3; row++) {
                vf undo = vf_div(vf_set(1), off_zero(component(above, row)));
                wide_vec3 linear = vec3_mul(
                    rotation_row(&rotation, row, vf_mul(rotation.factor, undo), undo), own);
                vf arrival =
                    vf_fma(component(way, row), undo, vf_load(table->parent_pivots[row] + lane));
                store_row(locals, lane, row, linear, vf_sub(arrival, vec3_dot(linear, pivot)));
            }
        }
    }
}

void OSN_KERNEL(osn_kernel_compose)(const osn_rig *rig, osn_blocks blocks, const osn_lanes *pose,
                                    osn_scaling scaling, const osn_output *output) {
    _Alignas(64) float locals[OSN_CHUNK_BLOCKS * OSN_LOCAL_BLOCK];
    if (scaling == OSN_SCALING_NONE) {
        make_locals(rig, blocks, pose, OSN_SCALING_NONE, *output, locals);
    } else if (scaling == OSN_SCALING_UNIFORM) {
        make_locals(rig, blocks, pose, OSN_SCALING_UNIFORM, *output, locals);
    } else if (scaling == OSN_SCALING_LEAVES) {
        make_locals(rig, blocks, pose, OSN_SCALING_LEAVES, *output, locals);
    } else {
        inherit_scales(rig, blocks, pose, output->scales);
        make_non_uniform_locals(rig, blocks, pose, *output, locals);
    }
    join_chunk(rig, blocks, locals, output->matrices);
}

OSN_INLINE void make_kept_locals(const osn_rig *rig, osn_blocks blocks, const osn_lanes *pose,
                                 osn_scaling scaling, const uint16_t *kept, float *locals) {
    for (size_t block = blocks.first; block < blocks.end;
         block++, pose++, locals += OSN_LOCAL_BLOCK)
        for (size_t lane = 0; lane < OSN_BLOCK; lane += WIDTH)
            if (bits_of(kept[block], lane))
                store_local(locals, lane, offset_load(pose, lane, scaling != OSN_SCALING_NONE),
                            factor_of(pose, lane),
                            vec3_load((const float *)rig->pivots[block] + lane), scaling);
}

void OSN_KERNEL(osn_kernel_compose_kept)(const osn_rig *rig, osn_blocks blocks,
                                         const osn_lanes *pose, osn_scaling scaling,
                                         const osn_detail *detail, osn_matrix *matrices) {
    _Alignas(64) float locals[OSN_CHUNK_BLOCKS * OSN_LOCAL_BLOCK];
    if (scaling == OSN_SCALING_NONE)
        make_kept_locals(rig, blocks, pose, OSN_SCALING_NONE, detail->kept, locals);
    else
        make_kept_locals(rig, blocks, pose, scaling, detail->kept, locals);
    const uint32_t *start = &detail->chunk_starts[blocks.first / OSN_CHUNK_BLOCKS];
    join_bones(rig, blocks, detail->joins + start[0], detail->joins + start[1], locals, matrices);
}

void OSN_KERNEL(osn_kernel_mix)(const osn_matrix *from, const osn_matrix *to, float u,
                                const uint16_t *handles, size_t count, osn_matrix *matrices) {
    v4 share = v4_set(u), rest = v4_set(1 - u);
    for (size_t i = 0; i < count; i++)
        for (size_t row = 0; row < 3; row++)
            v4_store(matrices[handles[i]].m[row],
                     v4_fma(v4_load(to[i].m[row]), share, v4_mul(v4_load(from[i].m[row]), rest)));
}

void OSN_KERNEL(osn_kernel_place)(const osn_matrix *placement, osn_matrix *matrices, size_t count) {
    const osn_matrix before = *placement;
    for (osn_matrix *at = matrices; at < matrices + count; at++)
        multiply((float *)at, (const float *)&before, (const float *)at, 4);
}
