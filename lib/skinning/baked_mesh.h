/* The copy of a mesh that its entities share. It never points into the mesh, and once published it
 * changes only by gaining weightings. */
#ifndef OSN_SKINNING_BAKED_MESH_H
#define OSN_SKINNING_BAKED_MESH_H

#include "model/mesh/influences.h"
#include "model/mesh/mesh.h"
#include "runtime/skinning/skinning.h"

#include <math.h>

typedef struct osn_weighting osn_weighting;

typedef struct osn_baked_target {
    size_t vertex_count;
    osn_bind_vertices bind;

    osn_influence_table influences;

    osn_box *morph_reach;          /* for each vertex, around all its morph keys; or NULL */
    size_t first_pose, pose_count; /* in pose_order */
} osn_baked_target;

typedef struct osn_baked_pose {
    osn_pose pose;
    osn_box reach; /* around its offsets, and zero */
} osn_baked_pose;

/* A free copy of one of the mesh's animations, with its base key frame worked into the keys. */
typedef struct osn_vertex_clip {
    osn_animation *animation;
    osn_box **key_boxes; /* for each morph track, a box for each key */
} osn_vertex_clip;

typedef struct osn_baked_mesh {
    osn_baked_header header;
    osn_env env;
    osn_arena arena;
    const osn_skin_kernels *kernels;
    const char *name, *skeleton_name; /* the second may be NULL */
    osn_skeleton *skeleton;

    osn_baked_target *targets;
    size_t target_count;

    osn_baked_pose *poses;
    uint32_t *pose_order; /* grouped by target */
    size_t pose_count;
    osn_names pose_names;

    osn_vertex_clip *clips;
    size_t clip_count;
    osn_names clip_names;

    atomic_size_t warned_of; /* the missing bones in the last warning, so that a crowd gets one */
    atomic_bool warned_of_unweighted;

    /* By method, then by influences less one. Made when first asked for. */
    _Atomic(osn_weighting *) weightings[2][OSN_MAX_INFLUENCES];
} osn_baked_mesh;

/* A step in making one, after the targets. */
bool osn_bake_mesh_animation(osn_baked_mesh *baked, const osn_mesh *source, osn_error *error);

/* A new reference to the mesh's published copy, which must exist. Any thread. */
osn_baked_mesh *osn_mesh_baked(osn_mesh *mesh);

/* Adds `scale` times the influences of a pose track at a time to `weights`, which is by pose. */
void osn_add_pose_weights(const osn_track *track, float time, float scale, float *weights);

#endif
