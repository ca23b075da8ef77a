/* An entity's getters, and the checks that its jobs share. */
#include "base/report.h"
#include "skinning/entity.h"

osn_mesh *osn_entity_mesh(const osn_entity *entity) {
    return entity->mesh;
}

osn_instance *osn_entity_instance(const osn_entity *entity) {
    return entity->instance;
}

uint32_t osn_entity_revision(const osn_entity *entity) {
    return entity->revision;
}

int osn_entity_target_count(const osn_entity *entity) {
    return (int)entity->data.baked->target_count;
}

osn_target_info osn_entity_target(const osn_entity *entity, int target) {
    if (!osn_entity_has_target(entity, target))
        return (osn_target_info){0};
    const osn_baked_target *source = &entity->data.baked->targets[target];
    const osn_target_weights *weights = &entity->data.weighting->targets[target];
    return (osn_target_info){.vertex_count = source->vertex_count,
                             .palette_size = weights->palette_size,
                             .influences = weights->influences,
                             .normals = source->bind.lanes[OSN_NORMALS] != NULL,
                             .tangents = source->bind.lanes[OSN_TANGENTS] != NULL,
                             .morphs = source->morph_reach != NULL,
                             .poses = source->pose_count > 0};
}

int osn_entity_pose_count(const osn_entity *entity) {
    return (int)entity->data.baked->pose_count;
}

int osn_entity_find_pose(const osn_entity *entity, const char *name) {
    size_t pose = osn_names_find(&entity->data.baked->pose_names, name);
    return pose == OSN_ABSENT ? OSN_NO_POSE : (int)pose;
}

float osn_entity_pose_weight(const osn_entity *entity, int pose) {
    return osn_entity_has_pose(entity, pose) ? entity->data.direct[pose] : 0;
}

bool osn_entity_set_pose_weight(osn_entity *entity, int pose, float weight) {
    if (!osn_entity_has_pose(entity, pose) || !isfinite(weight))
        return false;
    entity->data.direct[pose] = weight;
    return true;
}

bool osn_entity_check_range(const osn_entity *entity, int target, size_t first, size_t count,
                            osn_error *error) {
    const osn_baked_mesh *baked = entity->data.baked;
    if (!osn_entity_has_target(entity, target))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "%s: target %d is outside 0 to %zu", baked->name,
                        target, baked->target_count - 1);
    size_t vertices = baked->targets[target].vertex_count;
    if (first > vertices || count > vertices - first)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "%s: %zu vertices from %zu on lie outside target %d, which has %zu",
                        baked->name, count, first, target, vertices);
    return true;
}
