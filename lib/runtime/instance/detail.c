/* An instance at a detail level: taking one, and writing matrices by it. */
#include "base/report.h"
#include "runtime/instance/instance.h"
#include "simd/simd.h"

/* The kept bones' matrices from the last two evaluations. */
struct osn_matrix_history {
    size_t capacity; /* in kept bones */
    uint32_t shown;  /* calls since the last evaluation, counting its own, up to the interval */
    uint32_t newest; /* the half of `matrices` that it wrote */
    osn_matrix matrices[];
};

static size_t history_bytes(size_t capacity) {
    return sizeof(osn_matrix_history) + 2 * capacity * sizeof(osn_matrix);
}

static bool reserve_history(osn_instance *instance, const osn_detail *detail, osn_error *error) {
    osn_matrix_history *old = instance->history;
    if (!detail->blends || (old && old->capacity >= detail->kept_count))
        return true;
    osn_matrix_history *history =
        osn_alloc(instance->states.env, history_bytes(detail->kept_count), 1, error);
    if (!history)
        return false;
    history->capacity = detail->kept_count;
    osn_free(instance->states.env, old);
    instance->history = history;
    return true;
}

static bool take(osn_instance *instance, const osn_detail *detail, osn_error *error) {
    const osn_detail *fitted = !detail || detail->joins_hash == osn_rig_joins_hash(instance->rig)
                                   ? osn_retain(detail)
                                   : osn_detail_refit(detail, instance->rig, error);
    if (detail && !(fitted && reserve_history(instance, fitted, error))) {
        osn_release(fitted);
        return false;
    }
    osn_release(instance->detail);
    instance->detail = fitted;
    instance->in_interval = false;
    return true;
}

bool osn_instance_refit_detail(osn_instance *instance) {
    return take(instance, instance->detail, NULL);
}

bool osn_instance_set_detail(osn_instance *instance, const osn_detail *detail, size_t phase,
                             osn_error *error) {
    const osn_detail *now = instance->detail;
    if (detail == (now && now->original ? now->original : now))
        return true;
    if (instance->posing || instance->writing)
        return osn_fail(error, OSN_ERROR_BUSY,
                        "an instance's detail level cannot be changed while it is evaluated");
    osn_instance_keep_up(instance);
    if (!take(instance, detail, error))
        return false;
    instance->phase = detail ? (uint8_t)(phase % detail->interval) : 0;
    return true;
}

size_t osn_instance_detail_memory(const osn_instance *instance) {
    const osn_detail *detail = instance->detail;
    return (detail && detail->original ? detail->bytes : 0) +
           (instance->history ? history_bytes(instance->history->capacity) : 0);
}

static void write_kept(osn_instance *instance, const osn_detail *detail, osn_matrix *matrices,
                       osn_space space, osn_transform *transforms) {
    osn_pose_room room;
    osn_pose_buffer pose = osn_instance_place_pose(instance, &room);
    instance->writing = true;
    osn_instance_evaluate_pose(instance, &pose);
    instance->writing = false;
    if (transforms)
        osn_pose_write_transforms(&pose, space, transforms);
    if (matrices)
        osn_pose_write_kept(&pose, detail, instance->matrix_inheritance, matrices);
}

static void blend_history(const osn_matrix_history *history, const osn_detail *detail,
                          const osn_rig *rig, osn_matrix *matrices) {
    size_t count = detail->kept_count;
    const osn_matrix *to = history->matrices + (size_t)history->newest * count;
    if (history->shown < detail->interval) {
        rig->kernels->mix(history->matrices + !history->newest * count, to,
                          (float)history->shown / (float)detail->interval, detail->kept_handles,
                          count, matrices);
        return;
    }
    for (size_t i = 0; i < count; i++)
        matrices[detail->kept_handles[i]] = to[i];
}

static void add_to_history(osn_matrix_history *history, const osn_detail *detail, bool first,
                           const osn_matrix *matrices) {
    history->newest = !first && !history->newest;
    history->shown = first ? detail->interval : 1;
    osn_matrix *newest = history->matrices + (size_t)history->newest * detail->kept_count;
    for (size_t i = 0; i < detail->kept_count; i++)
        newest[i] = matrices[detail->kept_handles[i]];
}

/* Evaluates if the interval is over. A level that holds its matrices calls this only then. */
static void write_at_interval(osn_instance *instance, const osn_detail *detail,
                              osn_matrix *matrices) {
    osn_matrix_history *history = detail->blends ? instance->history : NULL;
    bool first = !instance->in_interval;
    if (first || !instance->wait) {
        write_kept(instance, detail, matrices, OSN_SPACE_MODEL, NULL);
        instance->wait = first ? instance->phase : (uint8_t)(detail->interval - 1);
        instance->in_interval = true;
        if (history)
            add_to_history(history, detail, first, matrices);
    } else if (history) {
        instance->wait--;
        history->shown += history->shown < detail->interval;
    }
    if (history)
        blend_history(history, detail, instance->rig, matrices);
}

void osn_instance_write_at_detail(osn_instance *instance, osn_matrix *matrices,
                                  const osn_matrix *upcoming, osn_space space,
                                  osn_transform *transforms) {
    const osn_detail *detail = instance->detail;
    if (!matrices || transforms) {
        /* Writing matrices now starts the interval again, or the next call would write older
         * ones. */
        instance->in_interval &= !matrices;
        write_kept(instance, detail, matrices, space, transforms);
    } else if (osn_instance_skips_matrices(instance)) {
        instance->wait -= detail->holds;
        return;
    } else {
        osn_prefetch_range((uintptr_t)upcoming, instance->rig->bone_count * sizeof *upcoming);
        write_at_interval(instance, detail, matrices);
    }
    for (size_t i = 0; matrices && i < detail->dropped_count; i++)
        matrices[detail->dropped[i].own] = matrices[detail->dropped[i].source];
}
