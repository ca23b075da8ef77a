#include "control/solvers/solver.h"

#include "base/hash.h"
#include "base/report.h"
#include "math/checks.h"

#include <string.h>

static const osn_solver_type *type_of(const osn_solver *solver) {
    return (const osn_solver_type *)solver->stateful.type;
}

void *osn_solver_create(osn_instance *instance, size_t size, const char *const *names, size_t count,
                        osn_error *error) {
    if (!names || !count || count > OSN_SOLVER_MOST_NAMES) {
        osn_error_set(error, OSN_ERROR_ARGUMENT, "a solver needs from 1 to %d bones",
                      OSN_SOLVER_MOST_NAMES);
        return NULL;
    }
    size_t setup_at = (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    size_t text_at = setup_at + sizeof(osn_solver_setup) + count * sizeof(char *), bytes = text_at;
    for (size_t i = 0; i < count; i++) {
        if (!names[i]) {
            osn_error_set(error, OSN_ERROR_ARGUMENT, "a solver's bone has no name");
            return NULL;
        }
        bytes += strlen(names[i]) + 1;
    }
    osn_instance_keep_up(instance);
    osn_solver *solver = osn_alloc_zero(instance->states.env, 1, bytes, error);
    if (!solver)
        return NULL;
    osn_solver_setup *setup = (void *)((char *)solver + setup_at);
    char *text = (char *)solver + text_at;
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(names[i]) + 1;
        setup->names[i] = memcpy(text, names[i], length);
        text += length;
        hash = osn_hash_word(osn_hash_text(hash, names[i]), 0);
    }
    setup->instance = instance;
    setup->bytes = bytes;
    setup->hash = (uint32_t)hash;
    solver->setup = setup;
    solver->weight = 1;
    return solver;
}

static void free_links(osn_solver_setup *setup) {
    if (!setup->links)
        return;
    osn_free(setup->instance->states.env, setup->links);
    setup->instance->steering->solver_bytes -= setup->link_bytes;
    setup->links = NULL;
}

void *osn_solver_make_links(osn_solver *solver, size_t count, size_t size, osn_error *error) {
    osn_solver_setup *setup = solver->setup;
    free_links(setup);
    setup->links = osn_alloc_zero(setup->instance->states.env, count, size, error);
    setup->link_bytes = count * size;
    if (setup->links)
        setup->instance->steering->solver_bytes += setup->link_bytes;
    return setup->links;
}

bool osn_solver_start(osn_solver *solver, const osn_solver_type *type, int order,
                      osn_error *error) {
    osn_instance *instance = solver->setup->instance;
    solver->rig_revision = instance->rig_revision;
    solver->bound = osn_steering_need(instance, error) && type->bind(solver, instance->rig, error);
    if (!solver->bound || !osn_instance_add_modifier(instance, type->solve, solver, order, error)) {
        free_links(solver->setup);
        osn_free(instance->states.env, solver);
        return false;
    }
    instance->steering->solver_bytes += solver->setup->bytes;
    osn_instance_add_stateful(instance, &solver->stateful, &type->stateful);
    return true;
}

void osn_solver_destroy(osn_solver *solver) {
    osn_instance *instance = solver->setup->instance;
    osn_instance_remove_modifier(instance, type_of(solver)->solve, solver);
    osn_instance_remove_stateful(instance, &solver->stateful);
    free_links(solver->setup);
    instance->steering->solver_bytes -= solver->setup->bytes;
    osn_free(instance->states.env, solver);
}

bool osn_solver_set_weight(osn_solver *solver, float weight) {
    if (!(weight >= 0 && weight <= 1))
        return false;
    solver->weight = weight;
    return true;
}

/* If memory runs out the solver rests, and tries again next time. */
void osn_solver_rebind(osn_solver *solver) {
    const osn_instance *instance = solver->setup->instance;
    osn_error cause;
    solver->bound = type_of(solver)->bind(solver, instance->rig, &cause);
    if (!solver->bound && cause.code == OSN_ERROR_MEMORY)
        return;
    solver->rig_revision = instance->rig_revision;
    if (!solver->bound)
        osn_warn(instance->states.env, "%s is off: %s", type_of(solver)->title, cause.message);
}

bool osn_solver_find(const osn_solver *solver, size_t name, int above, uint16_t *index,
                     osn_error *error) {
    const osn_rig *rig = solver->setup->instance->rig;
    const char *text = solver->setup->names[name];
    int found = osn_rig_require(rig, text, error);
    if (found == OSN_NO_BONE)
        return false;
    if (above != OSN_NO_BONE && (found <= above || found >= rig->bones[above].subtree_end))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "bone '%s' is not below '%s'", text,
                        rig->bones[above].name);
    *index = (uint16_t)found;
    return true;
}

bool osn_solver_check_rigid(const osn_rig *rig, int above, int below, osn_error *error) {
    for (int at = rig->bones[below].parent; at != above; at = rig->bones[at].parent)
        if (!rig->bones[at].inherits_orientation)
            return osn_fail(error, OSN_ERROR_ARGUMENT,
                            "bone '%s', within the limb, does not inherit orientation",
                            rig->bones[at].name);
    return true;
}

bool osn_solver_check_hash(const osn_solver *solver, osn_snapshot_reader *in, osn_error *error) {
    return osn_snapshot_get_word(in) == solver->setup->hash ||
           osn_fail(error, OSN_ERROR_ARGUMENT,
                    "the snapshot has another solver in place of the one for bone '%s'",
                    solver->setup->names[0]);
}

float osn_solver_read_weight(osn_snapshot_reader *in) {
    float weight = osn_snapshot_get_float(in);
    osn_snapshot_require(in, weight >= 0 && weight <= 1);
    return weight;
}

void osn_solver_put_transform(osn_snapshot_writer *out, const osn_transform *transform) {
    osn_snapshot_put_words(out, transform, sizeof *transform / 4);
}

osn_transform osn_solver_read_transform(osn_snapshot_reader *in) {
    osn_transform read;
    osn_snapshot_get_words(in, &read, sizeof read / 4);
    float square = osn_quat_dot(read.orientation, read.orientation);
    osn_snapshot_require(in, osn_transform_is_finite(&read) && fabsf(square - 1) < 1e-3f);
    return read;
}
