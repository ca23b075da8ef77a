/* The tables that the kernels read, from a rig's bones. Lanes past the last bone hold zeros. */
#include "runtime/rig/rig.h"

#include <string.h>

static osn_matrix axes_of(osn_quat rotation) {
    return osn_matrix_from_transform(&(osn_transform){{0, 0, 0}, rotation, {1, 1, 1}});
}

static void fill_lane(osn_rig *rig, size_t index) {
    const osn_rig_bone *bone = &rig->bones[index];
    size_t lane = index % OSN_BLOCK;
    osn_scaling_lanes *scaling = &rig->scaling_lanes[index / OSN_BLOCK];
    osn_bind_lanes *bind = &rig->bind_lanes[index / OSN_BLOCK];
    osn_matrix own = axes_of(bone->frame), above = axes_of(bone->parent_frame);
    const float scale[] = {bone->parent_scale.x, bone->parent_scale.y, bone->parent_scale.z};
    for (int column = 0; column < 3; column++) {
        float inverse_scale = 1 / scale[column];
        for (int row = 0; row < 3; row++) {
            scaling->parent_axes[row][column][lane] = above.m[row][column];
            bind->unbake_rotation[column][row][lane] = own.m[row][column];
            bind->unbake_translation[column][row][lane] = above.m[row][column] * inverse_scale;
            bind->bake_translation[row][column][lane] = above.m[row][column] * scale[column];
        }
    }
    osn_lanes_put(&bind->local, lane, &bone->local);
    osn_lanes_put(&bind->model, lane, &bone->model);
    osn_lanes_put_vector(scaling->reach, lane,
                         osn_vec3_mul(bone->parent_scale, bone->local.position));
    if (bone->parent != OSN_NO_BONE)
        osn_lanes_put_vector(scaling->parent_pivots, lane, rig->bones[bone->parent].model.position);
    scaling->parents[lane] = 4 * (uint32_t)(bone->parent + 1);
    osn_lanes_put_vector(rig->pivots[index / OSN_BLOCK], lane, bone->model.position);
}

static void invert_chains(osn_rig *rig) {
    osn_matrix *chains = rig->inverse_chains;
    for (const osn_rig_bone *bone = rig->bones; bone < rig->bones + rig->bone_count; bone++) {
        osn_matrix own = osn_matrix_from_transform(&bone->local);
        chains[bone->handle] = bone->parent == OSN_NO_BONE
                                   ? own
                                   : osn_matrix_mul(&chains[rig->handles[bone->parent]], &own);
    }
    for (size_t i = 0; i < rig->bone_count; i++)
        osn_matrix_invert(&chains[i], &chains[i]);
}

/* In depth-first order, the bones that share a parent in an earlier chunk come before those of any
 * higher such parent, so only the last one listed can repeat. */
static void list_parents(osn_rig *rig, uint32_t first, uint32_t count, uint16_t *earlier) {
    osn_rig_chunk *chunk = &rig->chunks[first / OSN_CHUNK];
    *chunk = (osn_rig_chunk){.earlier_parents = earlier};
    for (uint32_t i = 0; i < count; i++) {
        const osn_rig_bone *bone = &rig->bones[first + i];
        uint16_t entry = OSN_IDENTITY_ENTRY;
        if (bone->parent >= (int)first) {
            entry = (uint16_t)((uint32_t)bone->parent - first);
        } else if (bone->parent != OSN_NO_BONE) {
            uint16_t handle = rig->handles[bone->parent];
            if (!chunk->earlier_count || earlier[chunk->earlier_count - 1] != handle)
                earlier[chunk->earlier_count++] = handle;
            entry += chunk->earlier_count;
        }
        rig->parents[first + i] = (osn_parent_entries){
            entry, bone->inherits_orientation ? entry : (uint16_t)OSN_IDENTITY_ENTRY,
            bone->inherits_scale ? entry : (uint16_t)OSN_IDENTITY_ENTRY, (uint16_t)i};
    }
}

/* A counting sort of one chunk's bones by their depth within it. Roots alone have depth 0. */
static void order_joins(osn_rig *rig, uint32_t first, uint32_t count) {
    uint8_t depths[OSN_CHUNK];
    uint32_t starts[OSN_CHUNK + 2] = {0};
    for (uint32_t i = 0; i < count; i++) {
        int parent = rig->bones[first + i].parent, within = parent - (int)first;
        depths[i] = parent == OSN_NO_BONE ? 0 : within < 0 ? 1 : (uint8_t)(depths[within] + 1);
        starts[depths[i] + 1]++;
    }
    rig->chunks[first / OSN_CHUNK].root_count = (uint8_t)starts[1];
    for (uint32_t depth = 1; depth <= OSN_CHUNK; depth++)
        starts[depth] += starts[depth - 1];
    for (uint32_t i = 0; i < count; i++) {
        const osn_rig_bone *bone = &rig->bones[first + i];
        uint32_t at = first + starts[depths[i]]++;
        uint32_t parent = bone->parent == OSN_NO_BONE ? 0 : rig->handles[bone->parent];
        rig->joins[at] = (osn_join){(uint32_t)bone->handle * 12, parent * 12,
                                    osn_local_offset(i, osn_rig_local_span(rig))};
        rig->by_depth[at] = rig->parents[first + i];
    }
}

bool osn_rig_make_tables(osn_rig *rig, osn_error *error) {
    osn_arena *arena = &rig->arena;
    uint32_t count = rig->bone_count, blocks = rig->block_count;
    uint16_t *earlier;
    if (!OSN_ARENA_ARRAY(arena, rig->pivots, blocks, error) ||
        !OSN_ARENA_ARRAY(arena, rig->scaling_lanes, blocks, error) ||
        !OSN_ARENA_ARRAY(arena, rig->bind_lanes, blocks, error) ||
        !OSN_ARENA_ARRAY(arena, rig->parents, (size_t)blocks * OSN_BLOCK, error) ||
        !OSN_ARENA_ARRAY(arena, rig->by_depth, count, error) ||
        !OSN_ARENA_ARRAY(arena, rig->joins, count, error) ||
        !OSN_ARENA_ARRAY(arena, rig->chunks, count / OSN_CHUNK + 1, error) ||
        !OSN_ARENA_ARRAY(arena, earlier, count, error) ||
        !OSN_ARENA_ARRAY(arena, rig->inverse_chains, count, error))
        return false;
    memset(rig->pivots, 0, blocks * sizeof *rig->pivots);
    memset(rig->scaling_lanes, 0, blocks * sizeof *rig->scaling_lanes);
    memset(rig->bind_lanes, 0, blocks * sizeof *rig->bind_lanes);
    for (size_t i = count; i < (size_t)blocks * OSN_BLOCK; i++)
        rig->parents[i] = (osn_parent_entries){.position = OSN_IDENTITY_ENTRY};
    for (size_t i = 0; i < count; i++)
        fill_lane(rig, i);
    invert_chains(rig);
    for (uint32_t first = 0; first < count; first += OSN_CHUNK) {
        uint32_t in_chunk = count - first < OSN_CHUNK ? count - first : OSN_CHUNK;
        list_parents(rig, first, in_chunk, earlier + first);
        order_joins(rig, first, in_chunk);
    }
    return true;
}
