/* How poses are stored. Bones are sorted parents first, depth first, and a bone's place in that
 * order is its index. Sixteen bones make a block, which fills the widest register. Clips store
 * groups of eight, so that a still half of a block costs nothing. Eight blocks make a chunk, which
 * is evaluated on the stack. */
#ifndef OSN_RUNTIME_RIG_LANES_H
#define OSN_RUNTIME_RIG_LANES_H

#include <ossein/math.h>

enum {
    OSN_GROUP = 8,
    OSN_BLOCK = 16,
    OSN_CHUNK_BLOCKS = 8,
    OSN_CHUNK = OSN_BLOCK * OSN_CHUNK_BLOCKS
};

/* The baked offsets of a block's bones: their offsets from the bind pose, along the model's axes
 * (see osn_rig_bone). The rotation is w, x, y, z and need not have unit length. The scales are
 * neither written nor read while the pose's scaling is OSN_SCALING_NONE. */
typedef struct osn_lanes {
    _Alignas(64) float rotation[4][OSN_BLOCK];
    float translation[3][OSN_BLOCK];
    float scale[3][OSN_BLOCK];
} osn_lanes;

/* Blocks from `first` up to `end`, within one chunk. Arrays of lanes passed with it start at
 * `first`. */
typedef struct osn_blocks {
    uint32_t first, end;
} osn_blocks;

/* Each costs more than the one before. */
typedef enum osn_scaling {
    OSN_SCALING_NONE,
    OSN_SCALING_UNIFORM,
    OSN_SCALING_LEAVES, /* non-uniform only on bones without children */
    OSN_SCALING_ANY
} osn_scaling;

static inline osn_scaling osn_scaling_max(osn_scaling a, osn_scaling b) {
    return a > b ? a : b;
}

static inline osn_vec3 osn_lanes_vector(const float columns[3][OSN_BLOCK], size_t lane) {
    return osn_vec3_make(columns[0][lane], columns[1][lane], columns[2][lane]);
}

static inline void osn_lanes_put_vector(float columns[3][OSN_BLOCK], size_t lane, osn_vec3 v) {
    columns[0][lane] = v.x;
    columns[1][lane] = v.y;
    columns[2][lane] = v.z;
}

static inline osn_quat osn_lanes_rotation(const osn_lanes *lanes, size_t lane) {
    return osn_quat_make(lanes->rotation[0][lane], lanes->rotation[1][lane],
                         lanes->rotation[2][lane], lanes->rotation[3][lane]);
}

static inline void osn_lanes_put_rotation(osn_lanes *lanes, size_t lane, osn_quat q) {
    lanes->rotation[0][lane] = q.w;
    lanes->rotation[1][lane] = q.x;
    lanes->rotation[2][lane] = q.y;
    lanes->rotation[3][lane] = q.z;
}

static inline osn_transform osn_lanes_get(const osn_lanes *lanes, size_t lane, bool scaled) {
    return (osn_transform){osn_lanes_vector(lanes->translation, lane),
                           osn_lanes_rotation(lanes, lane),
                           scaled ? osn_lanes_vector(lanes->scale, lane) : osn_vec3_make(1, 1, 1)};
}

static inline void osn_lanes_put(osn_lanes *lanes, size_t lane, const osn_transform *baked) {
    osn_lanes_put_rotation(lanes, lane, baked->orientation);
    osn_lanes_put_vector(lanes->translation, lane, baked->position);
    osn_lanes_put_vector(lanes->scale, lane, baked->scale);
}

#endif
