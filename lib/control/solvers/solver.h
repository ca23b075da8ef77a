/* What every solver has: a place among its instance's modifiers and in its snapshots, a weight, and
 * the names of its bones, which it looks up again after a reload. */
#ifndef OSN_CONTROL_SOLVERS_SOLVER_H
#define OSN_CONTROL_SOLVERS_SOLVER_H

#include "control/snapshot/stream.h"
#include "runtime/instance/instance.h"

typedef struct osn_solver osn_solver;

typedef struct osn_solver_type {
    osn_stateful_type stateful; /* first, so that its address is the type's */
    const char *title;          /* for the warning, as in "foot planting is off" */
    osn_modifier_fn *solve;
    bool (*bind)(osn_solver *solver, const osn_rig *rig, osn_error *error);
} osn_solver_type;

/* What a frame does not read. It lies behind the solver, in the same block. */
typedef struct osn_solver_setup {
    osn_instance *instance;
    size_t bytes, link_bytes;
    void *links;
    uint32_t hash; /* tells one solver from another in a snapshot */
    const char *names[];
} osn_solver_setup;

/* The first member of each solver. */
struct osn_solver {
    osn_stateful stateful;
    osn_solver_setup *setup;
    uint32_t rig_revision; /* that the bones were looked up in */
    float weight;
    bool bound;
};

/* The most bones that a solver can be given by name. */
enum { OSN_SOLVER_MOST_NAMES = 1 << 16 };

/* Gives a zeroed solver of `size` bytes, with a weight of 1 and copies of the names. Fill it in,
 * and then start it, which frees it if it fails. */
void *osn_solver_create(osn_instance *instance, size_t size, const char *const *names, size_t count,
                        osn_error *error);
bool osn_solver_start(osn_solver *solver, const osn_solver_type *type, int order, osn_error *error);
void osn_solver_destroy(osn_solver *solver);

bool osn_solver_set_weight(osn_solver *solver, float weight);

/* Takes a reload if there was one, and says whether the solver has its bones. */
void osn_solver_rebind(osn_solver *solver);
static inline bool osn_solver_is_ready(osn_solver *solver, const osn_instance *instance) {
    if (solver->rig_revision != instance->rig_revision)
        osn_solver_rebind(solver);
    return solver->bound;
}

/* For `bind`. Finds the bone of a name, which must lie below `above` unless that is OSN_NO_BONE. */
bool osn_solver_find(const osn_solver *solver, size_t name, int above, uint16_t *index,
                     osn_error *error);

/* For `bind`. Refuses a bone between the two that would stay behind when `above` rotates. */
bool osn_solver_check_rigid(const osn_rig *rig, int above, int below, osn_error *error);

/* For `bind`. Zeroed memory for a number of links that depends on the rig, in place of the last. */
void *osn_solver_make_links(osn_solver *solver, size_t count, size_t size, osn_error *error);

/* For `restore`. Reads the hash that a solver saves first, and refuses another solver's. */
bool osn_solver_check_hash(const osn_solver *solver, osn_snapshot_reader *in, osn_error *error);
float osn_solver_read_weight(osn_snapshot_reader *in);

/* The orientation has unit length. */
void osn_solver_put_transform(osn_snapshot_writer *out, const osn_transform *transform);
osn_transform osn_solver_read_transform(osn_snapshot_reader *in);

static inline osn_vec3 osn_direction_or(osn_vec3 given, osn_vec3 usual) {
    return osn_vec3_length(given) > 0 ? osn_vec3_normalise(given) : usual;
}

#endif
