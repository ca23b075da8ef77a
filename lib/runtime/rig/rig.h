/* The inside of a rig: its bones, and the tables that the kernels read. */
#ifndef OSN_RUNTIME_RIG_H
#define OSN_RUNTIME_RIG_H

#include "base/arena.h"
#include "base/names.h"
#include "base/shared.h"
#include "runtime/rig/lanes.h"

#include <ossein/rig.h>

/* What a rig is made from, by index. */
typedef struct osn_bone_desc {
    const char *name;
    int handle, parent; /* the parent's index, or OSN_NO_BONE */
    bool inherits_orientation, inherits_scale;
    osn_transform local; /* the bind pose */
} osn_bone_desc;

typedef struct osn_rig_bone {
    int parent; /* its index, or OSN_NO_BONE */
    int subtree_end;
    uint16_t depth; /* a root's is 0 */
    bool inherits_orientation, inherits_scale;
    osn_vec3 from_parent; /* in the bind pose, along the model's axes */
    /* A key's rotation k is baked as frame * k * frame^-1, and its translation t as
     * parent_frame * (parent_scale * t). Both survive interpolation and blending, and they make a
     * skinning matrix the parent's times one rotation about the bone's bind position. */
    osn_quat frame, parent_frame;
    osn_vec3 parent_scale;
    osn_transform local, model; /* the bind pose */
    int handle;
    const char *name;
} osn_rig_bone;

/* What non-uniform scales need: the parent's bind axes, and the bone's place along them. */
typedef struct osn_scaling_lanes {
    _Alignas(64) float parent_axes[3][3][OSN_BLOCK];
    float reach[3][OSN_BLOCK];
    float parent_pivots[3][OSN_BLOCK];
    uint32_t parents[OSN_BLOCK]; /* in floats, into the inherited scales, which start with a 1 */
} osn_scaling_lanes;

/* What leads between baked offsets and transforms. The matrices are stored row by row. */
typedef struct osn_bind_lanes {
    osn_lanes local, model;
    float unbake_rotation[3][3][OSN_BLOCK]; /* its transpose bakes */
    float unbake_translation[3][3][OSN_BLOCK], bake_translation[3][3][OSN_BLOCK];
} osn_bind_lanes;

/* One product of the hierarchy pass. Offsets are in floats. */
typedef struct osn_join {
    uint32_t own, parent; /* into the skinning matrices */
    uint32_t local;       /* into the chunk's local matrices */
} osn_join;

/* Local matrices lie as a wide transpose leaves them, in runs of `span` bones: a row of lane i
 * beside the same row of lanes i + 4 and so on. A matrix's rows are then `span` floats apart. */
enum { OSN_LOCAL_BLOCK = 12 * OSN_BLOCK };
static inline uint32_t osn_local_offset(uint32_t index, uint32_t span) {
    return 12 * (index & ~(span - 1)) + index % 4 * 3 * span + (index & (span - 4));
}

/* Where a bone's parent lies in a chunk's table of transforms. The table holds the chunk's own
 * bones, then the identity, then the parents that belong to earlier chunks. A bone that does not
 * inherit a part takes it from the identity. */
enum { OSN_IDENTITY_ENTRY = OSN_CHUNK, OSN_CHUNK_ENTRIES = 2 * OSN_CHUNK + 1 };
typedef struct osn_parent_entries {
    uint16_t position, orientation, scale;
    uint16_t own;
} osn_parent_entries;

typedef struct osn_rig_chunk {
    const uint16_t *earlier_parents; /* handles */
    uint8_t earlier_count;
    uint8_t root_count; /* the joins at the start that have no parent */
} osn_rig_chunk;

struct osn_rig {
    osn_shared shared;
    const struct osn_pose_kernels *kernels;
    uint32_t bone_count, block_count;
    /* Bones that do not inherit, or a bind pose with no scale left, do not fit the baked form. Such
     * a rig's frames are the identity, and its matrices are made from its transforms. */
    bool irregular;
    bool uniform_binding;
    float (*pivots)[3][OSN_BLOCK]; /* bind positions */
    osn_join *joins; /* for each chunk, by depth, so that neighbours are independent */
    osn_rig_chunk *chunks;
    osn_rig_bone *bones;
    uint16_t *indices, *handles;            /* by handle, and by index */
    osn_parent_entries *parents, *by_depth; /* by index, and in the order of the joins */
    osn_scaling_lanes *scaling_lanes;
    osn_bind_lanes *bind_lanes;
    osn_matrix *inverse_chains; /* of the bind pose under matrix inheritance, by handle */
    osn_names names;            /* to handles */
    float noise; /* relative differences this small stay harmless down the longest chain */
    float size;
    /* The same on every machine. Masks fit all rigs of one layout (names, handles and parents), and
     * clips and poses all rigs of one binding (parents, flags and the bind pose). */
    uint64_t layout_hash, binding_hash;
    osn_arena arena;
    osn_env env;
};

/* Checks the bones, so they may come from a file. Errors do not name it. */
osn_rig *osn_rig_create(const osn_env *env, const osn_bone_desc *bones, size_t count,
                        osn_error *error);

/* For rig.c: fills all that follows from the bones. */
bool osn_rig_make_tables(osn_rig *rig, osn_error *error);

size_t osn_rig_memory(const osn_rig *rig);

static inline bool osn_rig_equal(const osn_rig *a, const osn_rig *b) {
    return a->layout_hash == b->layout_hash && a->binding_hash == b->binding_hash;
}

static inline const osn_rig_bone *osn_rig_find(const osn_rig *rig, int handle) {
    return (uint32_t)handle < rig->bone_count ? &rig->bones[rig->indices[handle]] : NULL;
}

/* Only AVX-512 writes sixteen local matrices at once. */
static inline uint32_t osn_rig_local_span(const osn_rig *rig) {
    return rig->env.cpu == OSN_CPU_AVX512 ? OSN_BLOCK : OSN_GROUP;
}

/* Equal for rigs whose joins are the same. */
static inline uint64_t osn_rig_joins_hash(const osn_rig *rig) {
    return rig->layout_hash + osn_rig_local_span(rig);
}

/* The index of the bone of that name, or OSN_NO_BONE. */
int osn_rig_index(const osn_rig *rig, const char *name);

/* The same, and for no bone an error that gives the nearest names. */
int osn_rig_require(const osn_rig *rig, const char *name, osn_error *error);

/* Steps through a rig's chunks, from {0, 0}. */
static inline bool osn_rig_next_chunk(const osn_rig *rig, osn_blocks *blocks) {
    uint32_t first = blocks->end, left = rig->block_count - first;
    *blocks = (osn_blocks){first, first + (left < OSN_CHUNK_BLOCKS ? left : OSN_CHUNK_BLOCKS)};
    return left > 0;
}

/* The index after the last bone of these blocks. */
static inline uint32_t osn_rig_end(const osn_rig *rig, osn_blocks blocks) {
    return blocks.end == rig->block_count ? rig->bone_count : blocks.end * OSN_BLOCK;
}

osn_scaling osn_rig_scaling(const osn_rig *rig, size_t index, osn_vec3 scale);

/* Conjugating rotates only the vector part, so w keeps its exact value and sign. */
static inline osn_quat osn_seen_from(osn_quat frame, osn_quat q) {
    osn_vec3 axis = osn_quat_rotate(frame, osn_vec3_make(q.x, q.y, q.z));
    return osn_quat_make(q.w, axis.x, axis.y, axis.z);
}

/* Between an offset as a key gives it and a baked one. Unbaking normalises the rotation. */
static inline osn_transform osn_rig_bake_offset(const osn_rig_bone *bone,
                                                const osn_transform *offset) {
    return (osn_transform){
        osn_quat_rotate(bone->parent_frame, osn_vec3_mul(bone->parent_scale, offset->position)),
        osn_seen_from(bone->frame, offset->orientation), offset->scale};
}
osn_transform osn_rig_unbake_offset(const osn_rig_bone *bone, const osn_transform *baked);

/* Between an offset and a transform relative to the parent. */
osn_transform osn_rig_offset_to_local(const osn_rig_bone *bone, const osn_transform *offset);
osn_transform osn_rig_local_to_offset(const osn_rig_bone *bone, const osn_transform *local);

#endif
