/* The inside of an instance. One that only plays states is a single block; steering, a driver and a
 * scene are added when something asks for them. */
#ifndef OSN_RUNTIME_INSTANCE_H
#define OSN_RUNTIME_INSTANCE_H

#include "runtime/animset/animset.h"
#include "runtime/instance/states.h"
#include "runtime/pose/bones.h"
#include "simd/simd.h"

#include <ossein/posture.h>

/* Up to this many blocks, an evaluation's pose lies on the stack. */
enum { OSN_STACK_BLOCKS = 16 };

/* What plays an instance in place of a plain step: a controller or a graph. It learns of new data
 * from the instance's `revision`. All but `advance` may be NULL. */
typedef struct osn_driver osn_driver;
typedef struct osn_driver_calls {
    bool (*advance)(osn_driver *driver, float seconds);
    /* Blends into a started pose, in place of the states. It may call osn_instance_blend_states. */
    void (*pose)(osn_driver *driver, osn_pose_buffer *pose);
    /* Changes the settled pose, before manual bones and modifiers. */
    void (*adjust)(osn_driver *driver, osn_pose_buffer *pose);
    void (*forget)(osn_driver *driver, osn_state *state); /* an added state is being removed */
    osn_transform (*motion)(const osn_driver *driver);    /* of the root, in the last step */
    size_t (*memory)(const osn_driver *driver);
} osn_driver_calls;
struct osn_driver {
    const osn_driver_calls *calls;
    bool busy; /* it is calling the user, so the instance must not take new data now */
};

/* What follows an instance's pose: its nodes, which the runtime does not know. */
typedef struct osn_observer osn_observer;
typedef struct osn_observer_calls {
    /* Fetches what `posed` will need into the cache. */
    void (*expect)(const osn_observer *observer);
    /* `matrices` are the pose's skinning matrices by Ogre's rule, or NULL. */
    void (*posed)(osn_observer *observer, osn_pose_buffer *pose, const osn_matrix *matrices);
    /* Gets ready for another rig. If that succeeds the instance moves, and `finish` follows. */
    bool (*prepare)(osn_observer *observer, const osn_rig *rig);
    void (*finish)(osn_observer *observer, const osn_rig *old_rig);
    size_t (*memory)(const osn_observer *observer);
    void (*destroy)(osn_observer *observer);
} osn_observer_calls;
struct osn_observer {
    const osn_observer_calls *calls;
};

/* A manual bone that a reload took away keeps its name, through the rig that had it. */
#define OSN_ABSENT_BONE UINT32_MAX
typedef struct osn_manual {
    uint32_t index; /* first, for osn_first_at_least; or OSN_ABSENT_BONE */
    osn_manual_mode mode;
    osn_space space;
    osn_transform transform;
    int last_index;
    const osn_rig *last_rig; /* held, and NULL unless the bone is absent */
} osn_manual;

typedef struct osn_modifier {
    osn_modifier_fn *modify;
    void *user;
    int order;
    uint32_t state_size; /* the bytes at `user` that a snapshot keeps */
} osn_modifier;

typedef struct osn_steering {
    osn_modifier *modifiers;
    size_t modifier_count, modifier_capacity;
    osn_manual *manuals; /* by index */
    size_t manual_count, manual_capacity;
    size_t solver_bytes; /* what the library's own modifiers hold, for osn_instance_memory */
} osn_steering;

typedef struct osn_matrix_history osn_matrix_history;

/* What a frame reads comes first. */
struct osn_instance {
    osn_animset *animset;
    const osn_rig *rig;
    osn_driver *driver;
    osn_steering *steering;
    osn_observer *observer;
    const osn_detail *detail; /* held; NULL for full detail */
    unsigned animset_revision;
    float elapsed; /* seconds advanced since the last evaluation */
    uint8_t blend_mode;
    bool own_blend_mode, matrix_inheritance;
    bool posing; /* an evaluation is under way */
    uint32_t revision;
    osn_states states;
    uint32_t rig_revision; /* changes only with the rig */
    bool looking_ahead;
    bool writing;     /* an evaluation that needs `detail` is under way, and may call the user */
    bool in_interval; /* a level's interval is under way; otherwise the next call evaluates */
    uint8_t wait;     /* calls before that interval's next evaluation */
    uint8_t phase;    /* the wait after a first evaluation */
    osn_matrix_history *history;
    void *workspace;               /* for a pose too large for the stack */
    struct osn_stateful *stateful; /* the drivers and solvers that a snapshot saves */
    void *user_data;
};

struct osn_posture {
    osn_instance *instance;
    osn_pose_buffer *pose;
    float seconds;
};

/* adopt.c. If memory runs out the instance keeps its old data, and tries again next time. */
void osn_instance_adopt(osn_instance *instance);

static inline void osn_instance_keep_up(osn_instance *instance) {
    if (atomic_load_explicit(&instance->animset->revision, memory_order_relaxed) !=
        instance->animset_revision)
        osn_instance_adopt(instance);
}

/* Asks for what a step reads first, so that in a crowd the waits for memory overlap. Inlining is
 * forced because gcc drops a call to a function that only prefetches. */
OSN_INLINE void osn_instance_fetch_parts(const osn_instance *instance) {
    osn_prefetch_range((uintptr_t)instance->states.first_enabled, 2 * OSN_CACHE_LINE);
    osn_prefetch_range((uintptr_t)instance->states.last_enabled, 2 * OSN_CACHE_LINE);
    if (instance->driver)
        osn_prefetch_range((uintptr_t)instance->driver, 11 * OSN_CACHE_LINE);
    /* Prefetching NULL would cost a walk of the page tables. */
    if (instance->steering)
        OSN_PREFETCH(instance->steering);
    if (instance->observer)
        OSN_PREFETCH(instance->observer);
}

/* `seconds` is finite. A driver's own call to advance adds to `elapsed` itself. */
static inline bool osn_instance_step(osn_instance *instance, float seconds) {
    if (instance->driver)
        return instance->driver->calls->advance(instance->driver, seconds);
    instance->elapsed += seconds;
    return osn_states_step(&instance->states, seconds);
}

/* instance.c */
size_t osn_workspace_bytes(const osn_rig *rig); /* 0 if the stack will do */

/* blend_states.c. Blends the enabled states and slots into a started pose, in the instance's mode.
 */
void osn_instance_blend_states(osn_instance *instance, osn_pose_buffer *pose);

/* evaluate.c. None of these takes new data first. */

/* Everything up to the modifiers, which are told `seconds`, into a started pose. It changes
 * neither `elapsed` nor the instance's nodes. */
void osn_instance_make_pose(osn_instance *instance, float seconds, osn_pose_buffer *pose);

/* A started pose for the instance, in `stack` or in its workspace. */
typedef struct osn_pose_room {
    _Alignas(OSN_CACHE_LINE) unsigned char bytes[OSN_POSE_BYTES(OSN_STACK_BLOCKS)];
} osn_pose_room;
static inline osn_pose_buffer osn_instance_place_pose(const osn_instance *instance,
                                                      osn_pose_room *stack) {
    const osn_rig *rig = instance->rig;
    return osn_pose_place(rig, rig->block_count > OSN_STACK_BLOCKS ? osn_align(instance->workspace)
                                                                   : stack->bytes);
}

/* The same for the time since the last evaluation, and the nodes follow. */
void osn_instance_evaluate_pose(osn_instance *instance, osn_pose_buffer *pose);

/* Returns the bone count. */
size_t osn_instance_write(osn_instance *instance, osn_matrix *matrices, size_t capacity,
                          const osn_matrix *upcoming);

/* detail.c */
bool osn_instance_refit_detail(osn_instance *instance);
size_t osn_instance_detail_memory(const osn_instance *instance);

/* NULL for full detail, which also stands in while there is no memory to follow a reload. */
static inline const osn_detail *osn_instance_fitted_detail(osn_instance *instance) {
    const osn_detail *detail = instance->detail;
    if (!detail || detail->joins_hash == osn_rig_joins_hash(instance->rig))
        return detail;
    return osn_instance_refit_detail(instance) ? instance->detail : NULL;
}

/* Whether the next call for matrices alone will leave them as they are. */
static inline bool osn_instance_skips_matrices(const osn_instance *instance) {
    const osn_detail *detail = instance->detail;
    return detail && (detail->unseen || (detail->holds && instance->in_interval && instance->wait));
}

/* For an instance that has a fitted level. Either output may be NULL. */
void osn_instance_write_at_detail(osn_instance *instance, osn_matrix *matrices,
                                  const osn_matrix *upcoming, osn_space space,
                                  osn_transform *transforms);

/* posture.c */
osn_steering *osn_steering_need(osn_instance *instance, osn_error *error);
void osn_steering_apply(osn_posture *posture);
void osn_steering_free(osn_instance *instance);
size_t osn_steering_memory(const osn_steering *steering);

/* manual.c. Remapping gives the list for another rig; moving takes it, before the rig changes. */
void osn_manuals_apply(const osn_steering *steering, osn_pose_buffer *pose);
osn_manual *osn_manuals_remap(const osn_instance *instance, const osn_rig *rig, osn_error *error);
void osn_manuals_move(osn_instance *instance, osn_manual *manuals);

#endif
