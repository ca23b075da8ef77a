/* A skeleton's bones, flattened. A bone's slot is its place in a walk that takes parents first.
 * Eight slots make a group, which fills the widest register, and sixteen groups make a chunk, which
 * is evaluated on the stack. */
#ifndef OSN_RUNTIME_RIG_H
#define OSN_RUNTIME_RIG_H

#include "base/arena.h"
#include "base/names.h"

#include <ossein/skeleton.h>

enum { OSN_GROUP = 8, OSN_CHUNK_GROUPS = 16, OSN_CHUNK = OSN_GROUP * OSN_CHUNK_GROUPS };

/* The offsets of a group's bones from their binding pose, turned into model space (see
 * osn_rig_bone). The rotation is w, x, y, z and need not have unit length. */
typedef struct osn_lanes {
    _Alignas(32) float rotation[4][OSN_GROUP];
    float translation[3][OSN_GROUP];
    float scale[3][OSN_GROUP];
} osn_lanes;

extern const osn_lanes osn_identity_lanes;

/* Groups from `first` up to `end`, within one chunk. Arrays of lanes passed with it start at
 * `first`. */
typedef struct osn_groups {
    uint32_t first, end;
} osn_groups;

/* Each costs more than the one before. */
typedef enum osn_scaling {
    OSN_SCALING_NONE,
    OSN_SCALING_UNIFORM,
    OSN_SCALING_LEAVES, /* differs by axis only on bones without children */
    OSN_SCALING_ANY
} osn_scaling;

typedef struct osn_rig_bone {
    const char *name;
    int handle, parent; /* the parent's slot, or OSN_NO_BONE */
    int subtree_end;
    bool inherits_orientation, inherits_scale;
    osn_transform local, model; /* the binding pose */
    /* A key's rotation k is baked as frame * k * frame^-1, and its translation t as
     * parent_frame * (parent_scale * t). Both survive interpolation and blending, and they make a
     * skinning matrix the parent's times one turn about the bone's binding position. */
    osn_quat frame, parent_frame;
    osn_vec3 parent_scale;
} osn_rig_bone;

/* What scales that differ by axis need: the parent's binding axes, and the bone's place in them. */
typedef struct osn_rig_stretch {
    float parent_axes[3][3][OSN_GROUP];
    float reach[3][OSN_GROUP];
    float parent_pivots[3][OSN_GROUP];
    uint32_t
        parents[OSN_GROUP]; /* in floats, into the inherited scales, which start with a root's 1 */
} osn_rig_stretch;

/* One product of the hierarchy pass. Offsets are in floats. */
typedef struct osn_join {
    uint32_t own, parent; /* into the skinning matrices */
    uint32_t local;       /* into the chunk's local matrices */
} osn_join;

/* A group's local matrices lie as a 256-bit transpose leaves them: a row of lane i beside the same
 * row of lane i + 4. */
enum { OSN_LOCAL_ROW = 8, OSN_LOCAL_LANE = 3 * OSN_LOCAL_ROW, OSN_LOCAL_GROUP = 12 * OSN_GROUP };
static inline uint32_t osn_local_offset(uint32_t slot) {
    return slot / OSN_GROUP * OSN_LOCAL_GROUP + slot % 4 * OSN_LOCAL_LANE + (slot & 4);
}

typedef struct osn_rig {
    uint32_t bone_count, group_count;
    /* Bones that do not inherit, or a binding pose with no scale left, do not fit the baked form.
     * Such a rig's frames are the identity, and it is composed one bone at a time. */
    bool irregular;
    bool uniform_binding;
    float (*pivots)[3][OSN_GROUP]; /* binding positions */
    osn_join *joins;           /* for each chunk, by depth, so that neighbours are independent */
    uint8_t *root_counts;      /* the joins at the start of each chunk that have no parent */
    uint16_t *slots, *handles; /* by handle, and by slot */
    osn_rig_stretch *stretches;
    osn_rig_bone *bones;
    osn_matrix *inverse_chains; /* of the binding pose under matrix inheritance, by handle */
    osn_names names;            /* to handles */
    float noise; /* relative differences this small stay harmless down the longest chain */
    float size;
} osn_rig;

/* The caller frees `names`, even after a failure. */
bool osn_rig_bake(osn_rig *rig, const osn_skeleton *skeleton, osn_arena *arena, osn_error *error);

static inline const osn_rig_bone *osn_rig_find(const osn_rig *rig, int handle) {
    return (uint32_t)handle < rig->bone_count ? &rig->bones[rig->slots[handle]] : NULL;
}

int osn_rig_handle(const osn_rig *rig, const char *name);

/* The slot in `rig` of the bone that has `slot` in `other`, by name; or OSN_NO_BONE. */
int osn_rig_match(const osn_rig *rig, const osn_rig *other, size_t slot);

osn_scaling osn_rig_scaling(const osn_rig *rig, size_t slot, osn_vec3 scale);

/* Conjugating turns only the vector part, so w keeps its exact value and sign. */
static inline osn_quat osn_seen_from(osn_quat frame, osn_quat q) {
    osn_vec3 axis = osn_quat_rotate(frame, osn_vec3_make(q.x, q.y, q.z));
    return osn_quat_make(q.w, axis.x, axis.y, axis.z);
}

static inline osn_transform osn_rig_bake_offset(const osn_rig_bone *bone,
                                                const osn_transform *offset) {
    return (osn_transform){
        osn_quat_rotate(bone->parent_frame, osn_vec3_mul(bone->parent_scale, offset->position)),
        osn_seen_from(bone->frame, offset->orientation), offset->scale};
}

/* A bone's offset, as a key would give it, in the lanes of its group. */
osn_transform osn_lanes_get(const osn_lanes *lanes, const osn_rig *rig, size_t slot);
void osn_lanes_set(osn_lanes *lanes, const osn_rig *rig, size_t slot, const osn_transform *offset);

/* Between an offset and a transform relative to the parent. */
osn_transform osn_rig_offset_to_local(const osn_rig_bone *bone, const osn_transform *offset);
osn_transform osn_rig_local_to_offset(const osn_rig_bone *bone, const osn_transform *local);

#endif
