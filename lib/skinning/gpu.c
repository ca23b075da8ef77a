/* Palettes, poses and morphs for a vertex shader. */
#include "skinning/entity.h"

#include <ossein/gpu.h>

#include <string.h>

size_t osn_entity_palette_bones(const osn_entity *entity, int target, int *bones, size_t capacity) {
    size_t size = osn_entity_target(entity, target).palette_size;
    for (size_t i = 0; i < size && size <= capacity; i++)
        bones[i] = entity->data.bones[entity->data.weighting->targets[target].palette[i].slot];
    return size;
}

size_t osn_entity_palette(const osn_entity *entity, int target, osn_matrix *matrices,
                          size_t capacity) {
    const osn_entity_data *data = &entity->data;
    size_t size = osn_entity_target(entity, target).palette_size;
    for (size_t i = 0; i < size && size <= capacity; i++)
        matrices[i] = data->matrices[data->weighting->targets[target].palette[i].slot];
    return size;
}

static void spread_out(osn_vec3 *dense, size_t count, const osn_pose *pose,
                       const osn_vec3 *values) {
    if (!dense)
        return;
    memset(dense, 0, count * sizeof *dense);
    for (size_t i = 0; values && i < pose->count; i++)
        dense[pose->vertices[i]] = values[i];
}

size_t osn_entity_pack_pose(const osn_entity *entity, int pose, osn_vec3 *offsets,
                            osn_vec3 *normals, size_t capacity) {
    if (!osn_entity_has_pose(entity, pose))
        return 0;
    const osn_pose *source = &entity->data.baked->poses[pose].pose;
    size_t count = entity->data.baked->targets[source->target].vertex_count;
    if (count <= capacity) {
        spread_out(offsets, count, source, source->offsets);
        spread_out(normals, count, source, source->normals);
    }
    return count;
}

size_t osn_entity_active_poses(const osn_entity *entity, int target, osn_pose_ref *poses,
                               size_t capacity) {
    if (!osn_entity_has_target(entity, target))
        return 0;
    const osn_entity_data *data = &entity->data;
    size_t count = data->targets[target].active_count;
    for (size_t i = 0; i < count; i++) {
        osn_pose_ref ref = data->active[data->baked->targets[target].first_pose + i];
        size_t at = i < capacity ? i : capacity;
        for (; at > 0 && fabsf(poses[at - 1].influence) < fabsf(ref.influence); at--)
            if (at < capacity)
                poses[at] = poses[at - 1];
        if (at < capacity)
            poses[at] = ref;
    }
    return count;
}

bool osn_entity_active_morph(const osn_entity *entity, int target, osn_morph_pair *pair) {
    if (!osn_entity_has_target(entity, target) || !entity->data.targets[target].morph_keys)
        return false;
    const osn_target_frame *frame = &entity->data.targets[target];
    *pair = (osn_morph_pair){frame->morph_keys[frame->span.from], frame->morph_keys[frame->span.to],
                             frame->span.u};
    return true;
}

void osn_matrices_to_columns(const osn_matrix *matrices, size_t count, float *columns) {
    for (size_t i = 0; i < count; i++)
        for (int column = 0; column < 4; column++) {
            for (int row = 0; row < 3; row++)
                *columns++ = matrices[i].m[row][column];
            *columns++ = column == 3 ? 1.0f : 0.0f;
        }
}

void osn_matrices_to_dual_quaternions(const osn_matrix *matrices, size_t count,
                                      float *dual_quaternions) {
    for (size_t i = 0; i < count; i++) {
        osn_transform parts = osn_matrix_decompose(&matrices[i]);
        osn_vec3 half = osn_vec3_scale(parts.position, 0.5f);
        osn_quat real = parts.orientation;
        osn_quat dual = osn_quat_mul(osn_quat_make(0, half.x, half.y, half.z), real);
        float values[8] = {real.x, real.y, real.z, real.w, dual.x, dual.y, dual.z, dual.w};
        memcpy(dual_quaternions + 8 * i, values, sizeof values);
    }
}

size_t osn_matrices_to_texture(const osn_matrix *matrices, size_t count, size_t width,
                               float *texels, size_t capacity) {
    size_t across = width / 3;
    size_t height = across ? count / across + (count % across != 0) : 0;
    for (size_t row = 0; row < height && height <= capacity; row++, texels += 4 * width) {
        size_t left = count - row * across, used = left < across ? left : across;
        memcpy(texels, matrices + row * across, used * sizeof *matrices);
        memset(texels + 12 * used, 0, (4 * width - 12 * used) * sizeof *texels);
    }
    return height;
}
