/* The inside of an entity. */
#ifndef OSN_SKINNING_ENTITY_H
#define OSN_SKINNING_ENTITY_H

#include "skinning/weighting.h"

/* What the last update found playing on one target. */
typedef struct osn_target_frame {
    const osn_morph_key *morph_keys; /* NULL when no morph plays */
    const osn_box *morph_boxes;
    osn_key_span span;
    size_t active_count; /* in `active`, from the target's first_pose */
    bool posed_normals;
} osn_target_frame;

typedef struct osn_state_clip {
    const osn_state *state;
    const osn_vertex_clip *clip;
} osn_state_clip;

/* All that is made anew when the mesh or the skeleton changes. */
typedef struct osn_entity_data {
    osn_arena arena;
    osn_baked_mesh *baked;
    const osn_weighting *weighting;
    uint32_t instance_revision, states_revision;

    /* By slot. */
    int *bones; /* handles in the instance */
    osn_matrix *matrices;
    osn_dual_bone *duals; /* NULL for the linear method */

    osn_matrix *evaluated; /* by handle; made when the entity first evaluates for itself */
    size_t bone_count;

    osn_state_clip *clips; /* a hash table by the state's address, under half full */
    size_t clip_capacity;

    float *direct, *pose_weights;
    osn_pose_ref *active; /* grouped as pose_order is */
    osn_target_frame *targets;
} osn_entity_data;

struct osn_entity {
    osn_env env;
    osn_mesh *mesh;
    osn_instance *instance;
    bool owns_instance;
    uint32_t revision;
    osn_entity_data data;
};

/* A new entity on the same baked copy, with an instance of its own. */
osn_entity *osn_entity_stand_in(const osn_entity *entity, osn_error *error);

/* Updates a stand-in from its own instance, without looking for new data. */
void osn_entity_replay(osn_entity *entity);

/* Takes new data if the mesh or the skeleton has any. On failure the entity is as it was. */
bool osn_entity_refresh(osn_entity *entity, osn_error *error);

/* Gives each of the mesh's animations a state. `old` is the copy that came before, or NULL. */
bool osn_entity_add_states(osn_entity_data *data, const osn_baked_mesh *old, osn_states *states,
                           osn_error *error);

/* Samples the enabled states' morphs and poses. */
void osn_entity_play(osn_entity_data *data, const osn_states *states);

/* The farthest that the two matrices put any point of the box apart, or a little more. */
float osn_box_displacement(const osn_box *box, const osn_matrix *a, const osn_matrix *b);

/* Fails unless the target exists and has the range. */
bool osn_entity_check_range(const osn_entity *entity, int target, size_t first, size_t count,
                            osn_error *error);

static inline bool osn_entity_has_target(const osn_entity *entity, int target) {
    return target >= 0 && (size_t)target < entity->data.baked->target_count;
}

static inline bool osn_entity_has_pose(const osn_entity *entity, int pose) {
    return pose >= 0 && (size_t)pose < entity->data.baked->pose_count;
}

static inline osn_box osn_box_grow(osn_box box, osn_vec3 margin) {
    return (osn_box){osn_vec3_sub(box.min, margin), osn_vec3_add(box.max, margin)};
}

#endif
