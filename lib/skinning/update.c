/* Taking in a frame. */
#include "base/report.h"
#include "skinning/entity.h"

#include <string.h>

/* Without a branch for each number, so that compilers vectorise it: only the exponent of an
 * infinity or a NaN carries into the top bit. */
static bool all_finite(const osn_matrix *matrices, size_t count) {
    uint32_t carried = 0;
    for (size_t i = 0; i < count * 12; i++) {
        uint32_t bits;
        memcpy(&bits, (const char *)matrices + i * sizeof bits, sizeof bits);
        carried |= (bits & 0x7F800000u) + 0x00800000u;
    }
    return carried >> 31 == 0;
}

static void take_matrices(osn_entity_data *data, const osn_matrix *matrices, size_t count) {
    static const osn_matrix still = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    size_t slots = data->weighting->slot_count - 1;
    for (size_t slot = 0; slot < slots; slot++) {
        size_t bone = (size_t)data->bones[slot]; /* OSN_NO_BONE is past any count */
        data->matrices[slot] = *(bone < count ? &matrices[bone] : &still);
    }
    for (size_t slot = 0; data->duals && slot < slots; slot++)
        data->duals[slot] = osn_dual_bone_make(&data->matrices[slot]);
}

static void take_frame(osn_entity *entity, const osn_matrix *matrices, size_t count) {
    take_matrices(&entity->data, matrices, count);
    osn_entity_play(&entity->data, osn_instance_states(entity->instance));
}

/* Writes the instance's matrices to `evaluated`, unless a reload has just outgrown that. */
static bool evaluate(osn_entity *entity, osn_error *error) {
    osn_entity_data *data = &entity->data;
    if (!data->evaluated && !OSN_TAKE(&data->arena, data->evaluated, data->bone_count, error))
        return false;
    osn_instance_evaluate(entity->instance, data->evaluated, data->bone_count);
    return true;
}

void osn_entity_replay(osn_entity *entity) {
    osn_entity_data *data = &entity->data;
    osn_instance_evaluate(entity->instance, data->evaluated, data->bone_count);
    take_frame(entity, data->evaluated, data->bone_count);
}

bool osn_entity_update(osn_entity *entity, const osn_matrix *matrices, size_t count,
                       osn_error *error) {
    osn_entity_data *data = &entity->data;
    if (matrices && !all_finite(matrices, count))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "%s: a skinning matrix is not finite",
                        data->baked->name);
    /* Evaluating may itself bring the instance new bones. */
    do {
        if (!osn_entity_refresh(entity, error) || (!matrices && !evaluate(entity, error)))
            return false;
    } while (!matrices && osn_instance_revision(entity->instance) != data->instance_revision);
    take_frame(entity, matrices ? matrices : data->evaluated, matrices ? count : data->bone_count);
    return true;
}
