/* Between baked offsets and transforms, and the matrices that are made by way of transforms: those
 * of matrix inheritance, and of rigs whose bones do not all inherit. */
#include "runtime/kernels/matrices.h"
#include "runtime/kernels/single.h"

#include <string.h>

/* The rotation keeps its length. */
OSN_INLINE wide_offset unbake(const osn_bind_lanes *bind, const osn_lanes *pose, size_t lane,
                              bool scaled) {
    wide_offset offset = offset_load(pose, lane, scaled);
    offset.rotation.v = matrix_times(bind->unbake_rotation, lane, offset.rotation.v);
    offset.translation = matrix_times(bind->unbake_translation, lane, offset.translation);
    return offset;
}

OSN_INLINE wide_offset to_local(const osn_bind_lanes *bind, size_t lane, wide_offset offset) {
    wide_offset rest = offset_load(&bind->local, lane, true);
    return (wide_offset){quat_mul(rest.rotation, offset.rotation),
                         vec3_add(rest.translation, offset.translation),
                         vec3_mul(rest.scale, offset.scale)};
}

void OSN_KERNEL(osn_kernel_compose_model)(const osn_rig *rig, osn_blocks blocks,
                                          const osn_lanes *pose, osn_scaling scaling,
                                          const osn_output *output) {
    _Alignas(64) float locals[OSN_CHUNK_BLOCKS * OSN_LOCAL_BLOCK];
    float *own = locals;
    for (size_t block = blocks.first; block < blocks.end; block++, pose++, own += OSN_LOCAL_BLOCK) {
        const osn_bind_lanes *bind = &rig->bind_lanes[block];
        EACH_LANE(lane, block, rig->bone_count) {
            fetch_upcoming(output, block, lane);
            wide_offset local =
                to_local(bind, lane, unbake(bind, pose, lane, scaling != OSN_SCALING_NONE));
            wide_rotation rotation = rotation_of(local.rotation);
            for (size_t row = 0; row < 3; row++) {
                wide_vec3 axes = rotation_row(&rotation, row, rotation.factor, vf_set(1));
                store_row(own, lane, row, vec3_mul(axes, local.scale),
                          component(local.translation, row));
            }
        }
    }
    join_chunk(rig, blocks, locals, output->matrices);
}

void OSN_KERNEL(osn_kernel_unbind_matrices)(const osn_rig *rig, osn_matrix *matrices) {
    const osn_matrix *inverse = rig->inverse_chains, *end = matrices + rig->bone_count;
    for (osn_matrix *at = matrices; at < end; at++, inverse++)
        multiply((float *)at, (const float *)at, (const float *)inverse, 4);
}

OSN_INLINE wide_offset gather_transforms(const float *const *places) {
    return (wide_offset){gather_quat(places, ORIENTATION),
                         first_three(gather_quat(places, POSITION)),
                         gather_quat(places, SCALE - 1).v};
}

static const osn_transform identity = {{0, 0, 0}, {1, 0, 0, 0}, {1, 1, 1}};

/* A vector's transforms in an array that goes by handle. Lanes past the last bone get the identity.
 */
OSN_INLINE wide_offset gather_bones(const osn_rig *rig, size_t first, const float *array,
                                    size_t stride) {
    const float *places[WIDTH];
    for (size_t i = 0; i < WIDTH; i++)
        places[i] = first + i < rig->bone_count ? array + rig->handles[first + i] * stride
                                                : (const float *)&identity;
    return gather_transforms(places);
}

void OSN_KERNEL(osn_kernel_unbind_transforms)(const osn_rig *rig, osn_matrix *matrices) {
    for (size_t block = 0; block < rig->block_count; block++)
        EACH_LANE(lane, block, rig->bone_count) {
            size_t first = block * OSN_BLOCK + lane;
            wide_offset now = gather_bones(rig, first, (const float *)matrices, 12);
            wide_offset rest = offset_load(&rig->bind_lanes[block].model, lane, true);
            wide_vec3 scale = vec3_div(now.scale, rest.scale);
            wide_rotation rotation =
                rotation_of(quat_mul(now.rotation, quat_conjugate(rest.rotation)));
            osn_matrix made[WIDTH];
            for (size_t row = 0; row < 3; row++) {
                wide_vec3 linear =
                    vec3_mul(rotation_row(&rotation, row, rotation.factor, vf_set(1)), scale);
                vf_store_rows(
                    (float *)made + 4 * row, 12, linear.x, linear.y, linear.z,
                    vf_sub(component(now.translation, row), vec3_dot(linear, rest.translation)));
            }
            for (size_t i = 0; i < WIDTH && first + i < rig->bone_count; i++)
                matrices[rig->handles[first + i]] = made[i];
        }
}

/* A chunk's transforms, as osn_parent_entries finds them. Positions are x, y, z and a spare, and
 * scales a spare and x, y, z. */
typedef struct chunk_table {
    _Alignas(64) float orientations[OSN_CHUNK_ENTRIES][4];
    float positions[OSN_CHUNK_ENTRIES][4], scales[OSN_CHUNK_ENTRIES][4];
} chunk_table;

OSN_INLINE void put_entry(chunk_table *table, size_t entry, const osn_transform *transform) {
    const float *floats = (const float *)transform;
    v4_store(table->positions[entry], v4_load(floats + POSITION));
    v4_store(table->orientations[entry], v4_load(floats + ORIENTATION));
    v4_store(table->scales[entry], v4_load(floats + SCALE - 1));
}

/* Normalising the parents from earlier chunks keeps rounding from growing down a long chain. */
static void take_earlier_parents(const osn_rig_chunk *chunk, const float *out, size_t stride,
                                 chunk_table *table) {
    put_entry(table, OSN_IDENTITY_ENTRY, &identity);
    for (size_t i = 0; i < chunk->earlier_count; i++) {
        osn_transform parent;
        memcpy(&parent, out + chunk->earlier_parents[i] * stride, sizeof parent);
        parent.orientation = osn_quat_normalise(parent.orientation);
        put_entry(table, OSN_IDENTITY_ENTRY + 1 + i, &parent);
    }
}

OSN_INLINE void inherit_orientations_and_scales(const osn_parent_entries *bone, size_t count,
                                                chunk_table *table) {
    for (const osn_parent_entries *end = bone + count; bone < end; bone++) {
        float *orientation = table->orientations[bone->own], *scale = table->scales[bone->own];
        v4_store(orientation, v4_quat_mul(v4_load(table->orientations[bone->orientation]),
                                          v4_set(orientation[0]), v4_set(orientation[1]),
                                          v4_set(orientation[2]), v4_set(orientation[3])));
        v4_store(scale, v4_mul(v4_load(table->scales[bone->scale]), v4_load(scale)));
    }
}

/* Each bone's way from its parent, along the model's axes. */
OSN_INLINE void store_ways(const osn_parent_entries *bones, wide_vec3 local, size_t first,
                           chunk_table *table) {
    const float *parents[WIDTH];
    for (size_t i = 0; i < WIDTH; i++)
        parents[i] = (const float *)table + 4 * (size_t)bones[first + i].position;
    wide_vec3 scale = gather_quat(parents, offsetof(chunk_table, scales) / sizeof(float)).v;
    wide_vec3 way = quat_rotate(gather_quat(parents, 0), vec3_mul(scale, local));
    vf_store_rows(table->positions[first], 4, way.x, way.y, way.z, way.z);
}

OSN_INLINE void write_transform(float *out, v4 position, const chunk_table *table, size_t entry) {
    v4_store_transform(out, position, v4_load(table->orientations[entry]),
                       v4_load(table->scales[entry]));
}

void OSN_KERNEL(osn_kernel_read_out)(const osn_rig *rig, osn_blocks blocks, const osn_lanes *pose,
                                     bool scaled, osn_space space, float *out, size_t stride) {
    chunk_table table;
    wide_vec3 positions[OSN_CHUNK / WIDTH];
    size_t start = blocks.first * OSN_BLOCK, count = osn_rig_end(rig, blocks) - start;
    const uint16_t *handles = rig->handles + start;
    for (size_t first = 0; first < count; first += WIDTH) {
        size_t block = first / OSN_BLOCK, lane = first % OSN_BLOCK;
        const osn_bind_lanes *bind = &rig->bind_lanes[blocks.first + block];
        wide_offset value = unbake(bind, &pose[block], lane, scaled);
        vf inverse_length = quat_inverse_length(quat_load((const float *)&pose[block] + lane));
        if (space != OSN_SPACE_BIND_OFFSET)
            value = to_local(bind, lane, value);
        wide_quat q = quat_scale(value.rotation, inverse_length);
        wide_vec3 p = positions[first / WIDTH] = value.translation, s = value.scale;
        vf_store_rows(table.orientations[first], 4, q.w, q.v.x, q.v.y, q.v.z);
        vf_store_rows(table.scales[first], 4, s.x, s.x, s.y, s.z);
        if (space != OSN_SPACE_MODEL)
            vf_store_rows(table.positions[first], 4, p.x, p.y, p.z, p.z);
    }
    if (space != OSN_SPACE_MODEL) {
        for (size_t i = 0; i < count; i++)
            write_transform(out + handles[i] * stride, v4_load(table.positions[i]), &table, i);
        return;
    }

    const osn_parent_entries *bones = rig->parents + start;
    take_earlier_parents(&rig->chunks[blocks.first / OSN_CHUNK_BLOCKS], out, stride, &table);
    inherit_orientations_and_scales(rig->by_depth + start, count, &table);
    for (size_t first = 0; first < count; first += WIDTH)
        store_ways(bones, positions[first / WIDTH], first, &table);
    for (size_t i = 0; i < count; i++) {
        v4 position =
            v4_add(v4_load(table.positions[bones[i].position]), v4_load(table.positions[i]));
        v4_store(table.positions[i], position);
        write_transform(out + handles[i] * stride, position, &table, i);
    }
}

/* A zero quaternion counts as the identity, as it does in osn_quat_normalise. */
OSN_INLINE wide_quat to_unit(wide_quat q) {
    q.w = vf_select(vf_less(vf_set(0), quat_dot(q, q)), q.w, vf_set(1));
    return quat_normalise(q);
}

OSN_INLINE wide_offset disinherit(const osn_rig *rig, size_t first, const osn_transform *transforms,
                                  wide_offset model) {
    const float *parents[WIDTH];
    unsigned own_orientation = 0, own_scale = 0;
    for (size_t i = 0; i < WIDTH; i++) {
        const osn_rig_bone *bone = first + i < rig->bone_count ? &rig->bones[first + i] : NULL;
        bool has_parent = bone && bone->parent != OSN_NO_BONE;
        parents[i] =
            (const float *)(has_parent ? &transforms[rig->handles[bone->parent]] : &identity);
        own_orientation |= (unsigned)(bone && !bone->inherits_orientation) << i;
        own_scale |= (unsigned)(bone && !bone->inherits_scale) << i;
    }
    wide_offset parent = gather_transforms(parents);
    wide_quat back = quat_conjugate(to_unit(parent.rotation));
    wide_quat q = quat_mul(back, model.rotation);
    vm keeps = vm_from_bits(own_orientation);
    return (wide_offset){
        {vf_select(keeps, model.rotation.w, q.w), vec3_select(keeps, model.rotation.v, q.v)},
        vec3_div(quat_rotate(back, vec3_sub(model.translation, parent.translation)), parent.scale),
        vec3_select(vm_from_bits(own_scale), model.scale, vec3_div(model.scale, parent.scale))};
}

OSN_INLINE osn_scaling scaling_of(wide_vec3 scale, float noise) {
    vf apart = vf_max(vf_abs(vf_sub(scale.y, scale.x)), vf_abs(vf_sub(scale.z, scale.x)));
    if (vm_any(vf_less(vf_mul(vf_abs(scale.x), vf_set(noise)), apart)))
        return OSN_SCALING_ANY;
    return vm_any(vf_less(vf_set(noise), vf_abs(vf_sub(scale.x, vf_set(1))))) ? OSN_SCALING_UNIFORM
                                                                              : OSN_SCALING_NONE;
}

osn_scaling OSN_KERNEL(osn_kernel_read_in)(const osn_rig *rig, osn_space space,
                                           const osn_transform *transforms, osn_lanes *pose) {
    osn_scaling scaling = OSN_SCALING_NONE;
    for (size_t block = 0; block < rig->block_count; block++) {
        const osn_bind_lanes *bind = &rig->bind_lanes[block];
        EACH_LANE(lane, block, rig->bone_count) {
            size_t first = block * OSN_BLOCK + lane;
            wide_offset value = gather_bones(rig, first, (const float *)transforms, 10);
            value.rotation = to_unit(value.rotation);
            if (space == OSN_SPACE_MODEL)
                value = disinherit(rig, first, transforms, value);
            if (space != OSN_SPACE_BIND_OFFSET) {
                wide_offset rest = offset_load(&bind->local, lane, true);
                value = (wide_offset){quat_mul(quat_conjugate(rest.rotation), value.rotation),
                                      vec3_sub(value.translation, rest.translation),
                                      vec3_div(value.scale, rest.scale)};
            }
            value.rotation.v = transpose_times(bind->unbake_rotation, lane, value.rotation.v);
            value.translation = matrix_times(bind->bake_translation, lane, value.translation);
            offset_store(&pose[block], lane, value, true);
            scaling = osn_scaling_max(scaling, scaling_of(value.scale, rig->noise));
        }
    }
    return scaling;
}
