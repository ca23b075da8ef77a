/* An entity: one character's use of a mesh. It joins the mesh to an instance, whose states then
 * drive the mesh's morphs and poses as well as the bones. Any number of entities may share one
 * instance, as a body and its clothes do. skinning.h and gpu.h turn an entity into vertices.
 *
 * osn_entity_update takes in one frame, and all else answers for that frame. Updating uses the
 * instance, so it needs both alone. Functions that take a const entity touch neither the instance
 * nor the mesh: any number of threads may call them, even while the mesh is reloaded. Nothing in a
 * frame allocates or locks, except one update after the mesh or the skeleton has changed.
 *
 * A target names a set of vertices: 0 the shared ones, else a submesh's index + 1. */
#ifndef OSSEIN_ENTITY_H
#define OSSEIN_ENTITY_H

#include <ossein/instance.h>
#include <ossein/skinner.h>

OSN_BEGIN_DECLS

typedef struct osn_entity osn_entity;
typedef struct osn_mesh osn_mesh;

typedef struct osn_entity_options {
    uint32_t influences; /* how many of each vertex's largest weights to keep: 1 to 8, or 0 for 4 */
    osn_skin_method method;
    uint64_t reserved[4];
} osn_entity_options;

/* What a target holds. All zero for one without vertices of its own. */
typedef struct osn_target_info {
    size_t vertex_count;
    size_t palette_size; /* matrices that its vertices use: see gpu.h */
    uint32_t influences; /* the most weights that a vertex kept; 0 if none has any */
    bool normals, tangents;
    bool morphs, poses; /* whether the mesh has any for it */
    uint32_t reserved[4];
} osn_target_info;

/* Holds a reference to the mesh, and borrows the instance, which must outlive its last update. With
 * a NULL instance the entity makes and owns one: of the mesh's skeleton, or with no bones if the
 * mesh links to none. If the instance is of another skeleton than the mesh's, bones match by name.
 * Weights for a bone that the instance lacks get one warning a mesh, and that bone stays still.
 *
 * Each of the mesh's animations gets a state in the instance, unless there is one of that name: one
 * state then drives bones and vertices together. The states stay when the entity ends.
 *
 * It first commits the mesh if that has edits pending. Several threads may create from one mesh.
 * The entity starts in the mesh's own shape. */
OSN_API osn_entity *osn_entity_create(osn_mesh *mesh, osn_instance *instance,
                                      const osn_entity_options *options, osn_error *error);
OSN_API void osn_entity_destroy(osn_entity *entity);

OSN_API osn_mesh *osn_entity_mesh(const osn_entity *entity);
OSN_API osn_instance *osn_entity_instance(const osn_entity *entity);

/* Lets a mesh's edits reach its entities, each at its next update. It needs the mesh alone, but
 * entities may work on other threads meanwhile. On failure they keep the old data. */
OSN_API bool osn_mesh_commit(osn_mesh *mesh, osn_error *error);

/* Takes in a frame: the states' morphs and poses, the direct pose weights, and a copy of the
 * skinning matrices, which are by handle. Bones from `count` on stay still. With NULL `matrices` it
 * evaluates the instance itself; for several meshes, evaluate once and pass the result to each.
 * It fails for a matrix that is not finite, or for want of memory after a change. */
OSN_API bool osn_entity_update(osn_entity *entity, const osn_matrix *matrices, size_t count,
                               osn_error *error);

/* Changes when an update takes new data from the mesh or the skeleton. Targets, vertex counts,
 * palettes and pose indices may differ after that, so make buffers anew. */
OSN_API uint32_t osn_entity_revision(const osn_entity *entity);

/* Targets run from 0 to this count less one. */
OSN_API int osn_entity_target_count(const osn_entity *entity);
OSN_API osn_target_info osn_entity_target(const osn_entity *entity, int target);

/* Direct pose weights, for faces. One adds to what the states give that pose, from the next update
 * on, and follows the pose's name across a reload. They start at 0. Finding gives the first pose of
 * that name, or -1. */
OSN_API int osn_entity_pose_count(const osn_entity *entity);
OSN_API int osn_entity_find_pose(const osn_entity *entity, const char *name);
OSN_API float osn_entity_pose_weight(const osn_entity *entity, int pose);
OSN_API bool osn_entity_set_pose_weight(osn_entity *entity, int pose, float weight);

/* A box around every vertex of this frame, morphs and poses included, in the space that the
 * matrices lead to. It costs a box for each bone, and no skinning. */
OSN_API osn_box osn_entity_bounds(const osn_entity *entity);

/* A model-space box around every vertex all through the animation `name`, played alone at weight 1.
 * The entity and its states do not change. This is for load time: it plays the clip in small steps,
 * allocates, and reads the skeleton, which must not be edited or reloaded meanwhile. */
OSN_API bool osn_entity_clip_bounds(const osn_entity *entity, const char *name, osn_box *box,
                                    osn_error *error);

OSN_END_DECLS
#endif
