#include "edit/rigging/armature.h"

#include "base/report.h"
#include "math/checks.h"
#include "model/skeleton/skeleton.h"

#include <string.h>

osn_armature *osn_armature_create(const char *name, const osn_options *options, osn_error *error) {
    osn_armature empty = {.env = osn_env_make(options)};
    empty.name = osn_string_copy(&empty.env, name ? name : "armature", error);
    osn_armature *armature =
        empty.name ? osn_alloc_copy(&empty.env, &empty, 1, sizeof empty, error) : NULL;
    if (!armature)
        osn_free(&empty.env, empty.name);
    return armature;
}

static void free_attribute(const osn_env *env, osn_armature_attribute attribute) {
    osn_free(env, attribute.key);
    osn_free(env, attribute.value);
}

void osn_armature_destroy(osn_armature *armature) {
    if (!armature)
        return;
    const osn_env *env = &armature->env;
    for (size_t i = 0; i < armature->count; i++) {
        osn_armature_record *record = &armature->records[i];
        for (size_t j = 0; j < record->attribute_count; j++)
            free_attribute(env, record->attributes[j]);
        osn_free(env, record->attributes);
        osn_free(env, record->bone.name);
    }
    osn_free(env, armature->records);
    osn_names_free(&armature->names, env);
    osn_free(env, armature->name);
    osn_free(env, armature);
}

bool osn_check_sphere(const char *what, const char *name, osn_vec3 centre, float radius,
                      osn_error *error) {
    if (!osn_vec3_is_finite(centre) || !isfinite(radius))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "%s '%s' has a number that is not finite", what,
                        name);
    return radius >= 0 ||
           osn_fail(error, OSN_ERROR_ARGUMENT, "%s '%s' has a negative radius", what, name);
}

static osn_armature_record *record_of(const osn_armature *armature, int bone) {
    return bone >= 0 && (size_t)bone < armature->count ? &armature->records[bone] : NULL;
}

static bool check_bone(const osn_armature *armature, const osn_armature_bone *bone,
                       osn_error *error) {
    const char *name = bone->name;
    if (!osn_check_name(&armature->env, "bone", name, error) ||
        !osn_check_sphere("bone", name, bone->head, bone->head_radius, error) ||
        !osn_check_sphere("bone", name, bone->tail, bone->tail_radius, error))
        return false;
    for (size_t i = 0; i < OSN_COUNT_OF(bone->colour); i++)
        if (!isfinite(bone->colour[i]))
            return osn_fail(error, OSN_ERROR_ARGUMENT, "bone '%s': the colour is not finite", name);
    if (osn_armature_find_bone(armature, name) != OSN_NO_BONE)
        return osn_fail(error, OSN_ERROR_EXISTS, "there is a bone '%s' already", name);
    if (bone->parent != OSN_NO_BONE && !record_of(armature, bone->parent))
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "bone '%s': its parent %d is no earlier bone",
                        name, bone->parent);
    return armature->count < armature->env.limits.bones ||
           osn_fail(error, OSN_ERROR_LIMIT, "more bones than the limit of %u",
                    (unsigned)armature->env.limits.bones);
}

int osn_armature_add_bone(osn_armature *armature, const osn_armature_bone *bone, osn_error *error) {
    const osn_env *env = &armature->env;
    size_t handle = armature->count;
    /* Copied first, since `bone` may be one that growing moves. */
    osn_armature_record record = {.bone = *bone};
    if (!check_bone(armature, bone, error) ||
        !OSN_RESERVE(env, armature->records, armature->capacity, handle + 1, error) ||
        !osn_names_reserve(&armature->names, env, handle + 1, error))
        return OSN_NO_BONE;
    record.bone.name = osn_string_copy(env, record.bone.name, error);
    if (!record.bone.name)
        return OSN_NO_BONE;
    osn_names_put(&armature->names, env, record.bone.name, handle, NULL);
    armature->records[armature->count++] = record;
    return (int)handle;
}

int osn_armature_bone_count(const osn_armature *armature) {
    return (int)armature->count;
}

int osn_armature_find_bone(const osn_armature *armature, const char *name) {
    size_t handle = osn_names_find(&armature->names, name);
    return handle == OSN_ABSENT ? OSN_NO_BONE : (int)handle;
}

const osn_armature_bone *osn_armature_get_bone(const osn_armature *armature, int bone) {
    const osn_armature_record *record = record_of(armature, bone);
    return record ? &record->bone : NULL;
}

/* The attribute's index, or the count if there is none. */
static size_t place_of(const osn_armature_record *record, const char *key) {
    size_t at = 0;
    while (at < record->attribute_count && strcmp(record->attributes[at].key, key) != 0)
        at++;
    return at;
}

static void remove_attribute(const osn_env *env, osn_armature_record *record, size_t at) {
    free_attribute(env, record->attributes[at]);
    memmove(&record->attributes[at], &record->attributes[at + 1],
            (--record->attribute_count - at) * sizeof *record->attributes);
}

bool osn_armature_set_attribute(osn_armature *armature, int bone, const char *key,
                                const char *value, osn_error *error) {
    const osn_env *env = &armature->env;
    osn_armature_record *record = record_of(armature, bone);
    if (!record)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "no bone has the handle %d", bone);
    size_t at = place_of(record, key);
    if (!value) {
        if (at < record->attribute_count)
            remove_attribute(env, record, at);
        return true;
    }
    osn_armature_attribute copy = {osn_string_copy(env, key, error), NULL};
    copy.value = copy.key ? osn_string_copy(env, value, error) : NULL;
    if (!copy.value ||
        !OSN_RESERVE(env, record->attributes, record->attribute_capacity, at + 1, error)) {
        free_attribute(env, copy);
        return false;
    }
    if (at < record->attribute_count)
        free_attribute(env, record->attributes[at]);
    else
        record->attribute_count++;
    record->attributes[at] = copy;
    return true;
}

const char *osn_armature_find_attribute(const osn_armature *armature, int bone, const char *key) {
    const osn_armature_record *record = record_of(armature, bone);
    return record ? osn_armature_get_attribute(armature, bone, place_of(record, key)).value : NULL;
}

size_t osn_armature_attribute_count(const osn_armature *armature, int bone) {
    const osn_armature_record *record = record_of(armature, bone);
    return record ? record->attribute_count : 0;
}

osn_armature_attribute osn_armature_get_attribute(const osn_armature *armature, int bone,
                                                  size_t index) {
    if (index >= osn_armature_attribute_count(armature, bone))
        return (osn_armature_attribute){0};
    return armature->records[bone].attributes[index];
}

/* Each offset is taken from where the parent really lands, so that rounding does not add up down a
 * long chain. */
static bool add_bones(const osn_armature *armature, osn_skeleton *skeleton, osn_vec3 *landed,
                      osn_error *error) {
    for (size_t i = 0; i < armature->count; i++) {
        const osn_armature_bone *bone = &armature->records[i].bone;
        osn_vec3 from = bone->parent == OSN_NO_BONE ? osn_vec3_make(0, 0, 0) : landed[bone->parent];
        osn_transform binding = osn_transform_identity();
        binding.position = osn_vec3_sub(bone->head, from);
        landed[i] = osn_vec3_add(from, binding.position);
        if (osn_skeleton_add_bone(skeleton, bone->name, bone->parent, &binding, error) ==
            OSN_NO_BONE)
            return false;
    }
    size_t most = armature->env.limits.tree_depth;
    return osn_skeleton_depth(skeleton) <= most ||
           osn_fail(error, OSN_ERROR_LIMIT, "a chain of more bones than the limit of %zu", most);
}

osn_skeleton *osn_armature_create_skeleton(const osn_armature *armature, osn_error *error) {
    const osn_env *env = &armature->env;
    osn_vec3 *landed = osn_alloc_zero(env, armature->count, sizeof *landed, error);
    osn_skeleton *skeleton = landed ? osn_skeleton_create(armature->name, env, error) : NULL;
    bool ok = skeleton && add_bones(armature, skeleton, landed, error);
    osn_free(env, landed);
    if (ok)
        return skeleton;
    osn_skeleton_release(skeleton);
    osn_error_prefix(error, "%s", armature->name);
    return NULL;
}
