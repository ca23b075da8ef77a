/* An instance's life and settings. */
#include "runtime/instance/instance.h"

size_t osn_workspace_bytes(const osn_rig *rig) {
    return rig->block_count > OSN_STACK_BLOCKS
               ? OSN_CACHE_LINE + OSN_POSE_BYTES((size_t)rig->block_count)
               : 0;
}

osn_instance *osn_instance_create_from(osn_animset *animset, const osn_instance_options *options,
                                       osn_error *error) {
    const osn_env *env = &animset->env;
    osn_animset_version version = osn_animset_acquire(animset);
    const osn_clip_table *table = version.view.table;
    bool on_demand = options && options->states_on_demand;
    size_t count = on_demand ? 0 : version.view.count,
           workspace_bytes = osn_workspace_bytes(table->rig);
    osn_instance *instance = osn_alloc(env, sizeof *instance + count * sizeof(osn_state), 1, error);
    void *workspace =
        instance && workspace_bytes ? osn_alloc(env, workspace_bytes, 1, error) : NULL;
    if (!instance || (workspace_bytes && !workspace)) {
        osn_free(env, instance);
        osn_release(table);
        return NULL;
    }
    *instance = (osn_instance){.animset = osn_animset_retain(animset),
                               .rig = table->rig,
                               .animset_revision = version.revision,
                               .blend_mode = (uint8_t)version.blend_mode,
                               .states = {.view = version.view,
                                          .on_demand = on_demand,
                                          .block_count = (uint32_t)count,
                                          .block = (osn_state *)(instance + 1),
                                          .env = env},
                               .workspace = workspace};
    for (size_t id = 0; id < count; id++)
        instance->states.block[id] = osn_state_initial(&instance->states, table->clips[id]);
    return instance;
}

void osn_instance_destroy(osn_instance *instance) {
    if (!instance)
        return;
    osn_animset *animset = instance->animset;
    if (instance->observer)
        instance->observer->calls->destroy(instance->observer);
    osn_steering_free(instance);
    osn_release(instance->detail);
    osn_free(&animset->env, instance->history);
    osn_states_free_contents(&instance->states);
    osn_free(&animset->env, instance->workspace);
    osn_free(&animset->env, instance);
    osn_animset_release(animset);
}

size_t osn_instance_memory(const osn_instance *instance) {
    const osn_driver *driver = instance->driver;
    const osn_observer *observer = instance->observer;
    return sizeof *instance + osn_states_memory(&instance->states) +
           osn_workspace_bytes(instance->rig) + osn_instance_detail_memory(instance) +
           (instance->steering ? osn_steering_memory(instance->steering) : 0) +
           (driver && driver->calls->memory ? driver->calls->memory(driver) : 0) +
           (observer ? observer->calls->memory(observer) : 0);
}

void osn_states_announce_removal(osn_states *states, osn_state *state) {
    if (!states->view.table)
        return;
    osn_driver *driver =
        ((osn_instance *)((char *)states - offsetof(osn_instance, states)))->driver;
    if (driver && driver->calls->forget)
        driver->calls->forget(driver, state);
}

osn_animset *osn_instance_animset(const osn_instance *instance) {
    return instance->animset;
}

const osn_rig *osn_instance_rig(const osn_instance *instance) {
    return instance->rig;
}

const osn_clip *osn_instance_find_clip(osn_instance *instance, const char *name) {
    return osn_view_find(&osn_instance_states(instance)->view, name);
}

osn_states *osn_instance_states(osn_instance *instance) {
    osn_instance_keep_up(instance);
    return &instance->states;
}

osn_state *osn_instance_find_state(osn_instance *instance, const char *name) {
    return osn_states_find(osn_instance_states(instance), name);
}

bool osn_instance_advance(osn_instance *instance, float seconds) {
    OSN_PREFETCH(&instance->states);
    if (instance->driver)
        osn_instance_fetch_parts(instance);
    osn_instance_keep_up(instance);
    return isfinite(seconds) && osn_instance_step(instance, seconds);
}

osn_blend_mode osn_instance_blend_mode(const osn_instance *instance) {
    return (osn_blend_mode)instance->blend_mode;
}

bool osn_instance_set_blend_mode(osn_instance *instance, osn_blend_mode mode) {
    if ((unsigned)mode > OSN_BLEND_LAYERED)
        return false;
    instance->blend_mode = (uint8_t)mode;
    instance->own_blend_mode = true;
    return true;
}

bool osn_instance_matrix_inheritance(const osn_instance *instance) {
    return instance->matrix_inheritance;
}

void osn_instance_set_matrix_inheritance(osn_instance *instance, bool enabled) {
    instance->matrix_inheritance = enabled;
}

int osn_instance_bone_count(osn_instance *instance) {
    osn_instance_keep_up(instance);
    return osn_rig_bone_count(instance->rig);
}

int osn_instance_find_bone(osn_instance *instance, const char *name) {
    osn_instance_keep_up(instance);
    return osn_rig_find_bone(instance->rig, name);
}

const char *osn_instance_bone_name(const osn_instance *instance, int bone) {
    return osn_rig_bone_name(instance->rig, bone);
}

int osn_instance_bone_parent(const osn_instance *instance, int bone) {
    return osn_rig_bone_parent(instance->rig, bone);
}

osn_transform osn_instance_binding(const osn_instance *instance, int bone) {
    return osn_rig_binding(instance->rig, bone);
}

uint32_t osn_instance_revision(osn_instance *instance) {
    osn_instance_keep_up(instance);
    return instance->revision;
}

void *osn_instance_user_data(const osn_instance *instance) {
    return instance->user_data;
}

void osn_instance_set_user_data(osn_instance *instance, void *data) {
    instance->user_data = data;
}
