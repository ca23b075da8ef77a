/* The inside of an instance. One that only plays states is a single block; a posture and a scene
 * are added when something asks for them. */
#ifndef OSN_RUNTIME_INSTANCE_H
#define OSN_RUNTIME_INSTANCE_H

#include "runtime/instance/states.h"

#include <ossein/posture.h>

/* Up to this many groups, the scratch for inherited scales lies on the stack. */
enum { OSN_STACK_GROUPS = 64 };

typedef struct osn_scene osn_scene;

typedef struct osn_driver {
    bool (*advance)(struct osn_driver *driver, float seconds);
} osn_driver;

struct osn_instance {
    osn_skeleton *skeleton;
    osn_posture *posture;
    osn_driver *driver; /* moves the states in place of a plain step; or NULL */
    uint8_t blend_mode;
    bool own_blend_mode, matrix_inheritance;
    uint32_t revision;
    osn_states states;
    float (*scales)[4];
    osn_scene *scene;
    void *user_data;
    size_t block_bytes;
};

typedef struct osn_manual {
    uint32_t slot; /* first, for osn_first_at_least */
    osn_manual_mode mode;
    osn_space space;
    osn_transform transform;
} osn_manual;

typedef struct osn_modifier {
    osn_modifier_fn *modify;
    void *user;
    int order;
} osn_modifier;

/* The whole pose, kept so that bones can be read and set, in one block sized for the rig. */
typedef struct osn_posture_buffers {
    void *block;
    size_t bytes;
    osn_lanes *lanes;
    osn_transform *model; /* by slot; good where the stamp is the current one */
    uint64_t *stamps;
    uint16_t *path;
} osn_posture_buffers;

struct osn_posture {
    osn_instance *instance;
    osn_posture_buffers buffers;
    uint64_t stamp;
    osn_scaling scaling;
    osn_manual *manuals; /* by slot */
    size_t manual_count, manual_capacity;
    osn_modifier *modifiers;
    size_t modifier_count, modifier_capacity;
};

static inline const osn_rig *osn_instance_rig(const osn_instance *instance) {
    return &instance->states.baked->rig;
}

/* adopt.c. If memory runs out the instance keeps its old data, and tries again next time. */
void osn_instance_adopt(osn_instance *instance);

static inline void osn_instance_keep_up(osn_instance *instance) {
    if (atomic_load_explicit(&instance->skeleton->baked, memory_order_relaxed) !=
        &instance->states.baked->header)
        osn_instance_adopt(instance);
}

/* `seconds` is finite. */
static inline bool osn_instance_step(osn_instance *instance, float seconds) {
    return instance->driver ? instance->driver->advance(instance->driver, seconds)
                            : osn_states_step(&instance->states, seconds);
}

/* instance.c */
size_t osn_scales_bytes(const osn_rig *rig); /* 0 if the stack will do */

/* mix.c: blending the states. A mix holds what is the same for every chunk. */
typedef struct osn_mix {
    float factor;
    osn_scaling scaling;
    bool scaled; /* the pose's scales are written */
} osn_mix;
osn_mix osn_mix_plan(const osn_instance *instance);
void osn_mix_groups(osn_instance *instance, const osn_mix *mix, osn_groups groups, osn_lanes *pose);

/* evaluate.c. Returns the bone count; it does not take new data first. */
size_t osn_instance_write(osn_instance *instance, osn_matrix *matrices, size_t capacity,
                          const osn_matrix *upcoming);

/* posture.c */
bool osn_posture_buffers_make(osn_posture_buffers *buffers, const osn_env *env, const osn_rig *rig,
                              osn_error *error);
osn_posture *osn_posture_need(osn_instance *instance, osn_error *error);
void osn_posture_free(osn_posture *posture);
size_t osn_posture_memory(const osn_posture *posture);
osn_transform osn_posture_local(const osn_posture *posture, size_t slot);

/* manual.c */
void osn_posture_steer(osn_posture *posture);
bool osn_manuals_remap(const osn_posture *posture, const osn_rig *rig, osn_manual **manuals,
                       size_t *count, osn_error *error);

/* scene.c. A new rig's nodes are made first, so that moving to them cannot fail. */
typedef struct osn_scene_nodes {
    osn_node **nodes; /* the rig's by handle, then those of bones that an edit took away */
    size_t count;
} osn_scene_nodes;
bool osn_scene_prepare(osn_instance *instance, const osn_rig *rig, osn_scene_nodes *nodes,
                       osn_error *error);
void osn_scene_abandon(const osn_instance *instance, const osn_scene_nodes *nodes);
void osn_scene_move(osn_instance *instance, const osn_scene_nodes *nodes);
void osn_scene_mark_stale(const osn_scene *scene);
void osn_scene_free(osn_instance *instance);
size_t osn_scene_memory(const osn_scene *scene);

#endif
