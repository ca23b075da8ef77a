/* An instance's life and settings. */
#include "runtime/instance/instance.h"

size_t osn_scales_bytes(const osn_rig *rig) {
    return rig->group_count > OSN_STACK_GROUPS
               ? ((size_t)rig->group_count * OSN_GROUP + 1) * sizeof(float[4])
               : 0;
}

osn_instance *osn_instance_create(osn_skeleton *skeleton, osn_error *error) {
    if (!osn_skeleton_freshen(skeleton, error))
        return NULL;
    const osn_env *env = &skeleton->env;
    osn_baked *baked = osn_baked_acquire(skeleton);
    size_t count = baked->clip_count, scales_bytes = osn_scales_bytes(&baked->rig);
    size_t bytes = sizeof(osn_instance) + count * (sizeof(osn_state) + sizeof(osn_state *));
    osn_instance *instance = osn_alloc(env, bytes, 1, error);
    void *scales = instance && scales_bytes ? osn_alloc(env, scales_bytes, 1, error) : NULL;
    if (!instance || (scales_bytes && !scales)) {
        osn_free(env, instance);
        osn_baked_release(&baked->header);
        return NULL;
    }
    osn_state *states = (osn_state *)(instance + 1), **table = (osn_state **)(states + count);
    *instance = (osn_instance){.skeleton = osn_skeleton_retain(skeleton),
                               .blend_mode = (uint8_t)baked->blend_mode,
                               .states = {.baked = baked,
                                          .env = env,
                                          .table = table,
                                          .listed = (uint32_t)count,
                                          .total = (uint32_t)count},
                               .scales = scales,
                               .block_bytes = bytes};
    for (size_t i = 0; i < count; i++) {
        states[i] = osn_state_initial(&instance->states, &baked->clips[i]);
        table[i] = &states[i];
    }
    return instance;
}

void osn_instance_destroy(osn_instance *instance) {
    if (!instance)
        return;
    osn_skeleton *skeleton = instance->skeleton;
    osn_scene_free(instance);
    osn_posture_free(instance->posture);
    osn_states_free_contents(&instance->states);
    osn_baked_release((osn_baked_header *)&instance->states.baked->header);
    osn_free(&skeleton->env, instance->scales);
    osn_free(&skeleton->env, instance);
    osn_skeleton_release(skeleton);
}

size_t osn_instance_memory(const osn_instance *instance) {
    return instance->block_bytes + osn_states_memory(&instance->states) +
           osn_scales_bytes(osn_instance_rig(instance)) + osn_posture_memory(instance->posture) +
           osn_scene_memory(instance->scene);
}

osn_skeleton *osn_instance_skeleton(const osn_instance *instance) {
    return instance->skeleton;
}

osn_states *osn_instance_states(osn_instance *instance) {
    osn_instance_keep_up(instance);
    return &instance->states;
}

osn_state *osn_instance_find_state(osn_instance *instance, const char *name) {
    return osn_states_find(osn_instance_states(instance), name);
}

bool osn_instance_advance(osn_instance *instance, float seconds) {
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
    return (int)osn_instance_rig(instance)->bone_count;
}

int osn_instance_find_bone(osn_instance *instance, const char *name) {
    osn_instance_keep_up(instance);
    return osn_rig_handle(osn_instance_rig(instance), name);
}

const char *osn_instance_bone_name(const osn_instance *instance, int bone) {
    const osn_rig_bone *found = osn_rig_find(osn_instance_rig(instance), bone);
    return found ? found->name : NULL;
}

int osn_instance_bone_parent(const osn_instance *instance, int bone) {
    const osn_rig *rig = osn_instance_rig(instance);
    const osn_rig_bone *found = osn_rig_find(rig, bone);
    return found && found->parent != OSN_NO_BONE ? rig->handles[found->parent] : OSN_NO_BONE;
}

osn_transform osn_instance_binding(const osn_instance *instance, int bone) {
    const osn_rig_bone *found = osn_rig_find(osn_instance_rig(instance), bone);
    return found ? found->local : osn_transform_identity();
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
