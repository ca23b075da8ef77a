/* Making an entity, and making it again when its mesh or skeleton changes. */
#include "skinning/entity.h"

#include "base/report.h"

#include <string.h>

static void free_data(osn_entity_data *data) {
    osn_arena_free(&data->arena);
    osn_release(data->baked);
}

static void warn_of_missing_bones(const osn_entity *entity, const osn_entity_data *data) {
    size_t missing = 0;
    uint32_t first = 0;
    for (size_t slot = 0; slot + 1 < data->weighting->slot_count; slot++)
        if (data->bones[slot] == OSN_NO_BONE && missing++ == 0)
            first = data->weighting->bones[slot];
    if (missing > 0 && atomic_exchange(&data->baked->warned_of, missing) != missing)
        osn_warn(&entity->env,
                 "%s: weights name %zu bone%s that the skeleton lacks, starting with handle %u",
                 data->baked->name, missing, missing == 1 ? "" : "s", (unsigned)first);
}

static void warn_of_unweighted(const osn_entity *entity, const osn_entity_data *data) {
    osn_baked_mesh *baked = data->baked;
    if (atomic_exchange(&baked->warned_of_unweighted, true))
        return;
    size_t count = 0;
    for (size_t i = 0; i < baked->target_count; i++)
        count += baked->targets[i].influences.unweighted;
    if (count > 0)
        osn_warn(&entity->env,
                 "%s: %zu %s no bone weights; as in Ogre, such a vertex follows the "
                 "lowest-numbered bone that the others of its set use",
                 baked->name, count, count == 1 ? "vertex has" : "vertices have");
}

/* The mesh's own skeleton is read through an instance, which is safe while it is reloaded. */
static bool match_bones(osn_entity_data *data, osn_instance *instance, osn_error *error) {
    osn_skeleton *own = data->baked->skeleton;
    osn_instance *names = NULL;
    if (own && own != osn_instance_skeleton(instance)) {
        names = osn_instance_create(own, error);
        if (!names)
            return false;
    }
    for (size_t slot = 0; slot < data->weighting->slot_count; slot++) {
        int bone = (int)data->weighting->bones[slot];
        const char *name = names ? osn_instance_bone_name(names, bone) : NULL;
        if (name)
            data->bones[slot] = osn_instance_find_bone(instance, name);
        else
            data->bones[slot] = !names && (size_t)bone < data->bone_count ? bone : OSN_NO_BONE;
    }
    osn_instance_destroy(names);
    return true;
}

static bool allocate(osn_entity_data *data, osn_error *error) {
    osn_arena *arena = &data->arena;
    const osn_baked_mesh *baked = data->baked;
    size_t slots = data->weighting->slot_count, poses = baked->pose_count;
    return OSN_TAKE(arena, data->bones, slots, error) &&
           OSN_TAKE(arena, data->matrices, slots, error) &&
           OSN_TAKE(arena, data->targets, baked->target_count, error) &&
           (data->weighting->method == OSN_SKIN_LINEAR ||
            OSN_TAKE(arena, data->duals, slots, error)) &&
           (poses == 0 || (OSN_TAKE(arena, data->direct, poses, error) &&
                           OSN_TAKE(arena, data->pose_weights, poses, error) &&
                           OSN_TAKE(arena, data->active, poses, error)));
}

/* Names need not be unique, so a pose that has kept both its index and its name comes first. */
static void carry_pose_weights(osn_entity_data *data, const osn_entity_data *old) {
    const osn_baked_mesh *baked = data->baked;
    for (size_t i = 0; old->baked && i < old->baked->pose_count; i++) {
        if (old->direct[i] == 0)
            continue;
        const char *name = old->baked->poses[i].pose.name;
        bool stayed = i < baked->pose_count && strcmp(baked->poses[i].pose.name, name) == 0;
        size_t pose = stayed ? i : osn_names_find(&baked->pose_names, name);
        if (pose != OSN_ABSENT)
            data->direct[pose] = old->direct[i];
    }
}

/* Takes over the reference to `baked`, even when it fails. */
static bool adopt(osn_entity *entity, osn_baked_mesh *baked, size_t limit, osn_skin_method method,
                  osn_error *error) {
    osn_instance *instance = entity->instance;
    osn_entity_data data = {.arena = {.env = &entity->env}, .baked = baked};
    data.instance_revision = osn_instance_revision(instance);
    data.bone_count = (size_t)osn_instance_bone_count(instance);
    data.weighting = osn_baked_weighting(baked, limit, method, error);
    bool evaluates = entity->owns_instance || entity->data.evaluated;
    if (!baked || !data.weighting || !allocate(&data, error) ||
        !match_bones(&data, instance, error) ||
        (evaluates && !OSN_TAKE(&data.arena, data.evaluated, data.bone_count, error)) ||
        !osn_entity_add_states(&data, entity->data.baked, osn_instance_states(instance), error)) {
        free_data(&data);
        return false;
    }
    for (size_t slot = 0; slot < data.weighting->slot_count; slot++) {
        data.matrices[slot] = osn_matrix_identity();
        if (data.duals)
            data.duals[slot] = osn_dual_bone_make(&data.matrices[slot]);
    }
    warn_of_missing_bones(entity, &data);
    warn_of_unweighted(entity, &data);
    carry_pose_weights(&data, &entity->data);
    free_data(&entity->data);
    entity->data = data;
    entity->revision++;
    return true;
}

bool osn_entity_refresh(osn_entity *entity, osn_error *error) {
    const osn_entity_data *data = &entity->data;
    if (atomic_load(&entity->mesh->baked) == &data->baked->header &&
        osn_instance_revision(entity->instance) == data->instance_revision)
        return true;
    return adopt(entity, osn_mesh_baked(entity->mesh), data->weighting->limit,
                 data->weighting->method, error);
}

static osn_instance *make_instance(const osn_baked_mesh *baked, osn_error *error) {
    if (baked->skeleton)
        return osn_instance_create(baked->skeleton, error);
    if (baked->skeleton_name) {
        osn_error_set(error, OSN_ERROR_NOT_FOUND, "%s: its skeleton \"%s\" is not loaded",
                      baked->name, baked->skeleton_name);
        return NULL;
    }
    osn_skeleton *empty = osn_skeleton_create(baked->name, &baked->env, error);
    osn_instance *instance = empty ? osn_instance_create(empty, error) : NULL;
    osn_skeleton_release(empty);
    return instance;
}

/* Takes over the reference to `baked` and an instance that `model` owns, even when it fails. */
static osn_entity *make(const osn_entity *model, osn_baked_mesh *baked, size_t limit,
                        osn_skin_method method, osn_error *error) {
    osn_entity *entity =
        model->instance ? osn_alloc_copy(&model->env, model, 1, sizeof *model, error) : NULL;
    if (!entity) {
        osn_instance_destroy(model->owns_instance ? model->instance : NULL);
        osn_release(baked);
        return NULL;
    }
    osn_mesh_retain(entity->mesh);
    if (adopt(entity, baked, limit, method, error))
        return entity;
    osn_entity_destroy(entity);
    return NULL;
}

osn_entity *osn_entity_create(osn_mesh *mesh, osn_instance *instance,
                              const osn_entity_options *options, osn_error *error) {
    osn_entity_options chosen = options ? *options : (osn_entity_options){0};
    if (!osn_check_influences(chosen.influences, error))
        return NULL;
    if (chosen.method != OSN_SKIN_LINEAR && chosen.method != OSN_SKIN_DUAL_QUATERNION) {
        osn_error_set(error, OSN_ERROR_ARGUMENT, "%d is no skinning method", (int)chosen.method);
        return NULL;
    }
    if (!osn_mesh_commit(mesh, error))
        return NULL;
    osn_baked_mesh *baked = osn_mesh_baked(mesh);
    osn_entity model = {.env = mesh->env, .mesh = mesh, .owns_instance = !instance};
    model.instance = instance ? instance : make_instance(baked, error);
    return make(&model, baked, chosen.influences ? chosen.influences : OSN_DEFAULT_INFLUENCES,
                chosen.method, error);
}

osn_entity *osn_entity_stand_in(const osn_entity *entity, osn_error *error) {
    const osn_entity_data *data = &entity->data;
    osn_entity model = {.env = entity->env, .mesh = entity->mesh, .owns_instance = true};
    model.instance = osn_instance_create(osn_instance_skeleton(entity->instance), error);
    osn_retain(data->baked);
    return make(&model, data->baked, data->weighting->limit, data->weighting->method, error);
}

void osn_entity_destroy(osn_entity *entity) {
    if (!entity)
        return;
    free_data(&entity->data);
    if (entity->owns_instance)
        osn_instance_destroy(entity->instance);
    osn_mesh_release(entity->mesh);
    osn_free(&entity->env, entity);
}
