/* Bone tracks. While scales are uniform, Ogre's tree multiplies as matrices do, and a bone's keys
 * are its node's. Below shear or non-uniform scale it does not, and keys are worked back from model
 * space.
 */
#include "exchange/scene/convert.h"

#include <math.h>

static bool has_keys(const osn_convert_node *node) {
    return node->keys[OSN_PATH_POSITION].count || node->keys[OSN_PATH_ROTATION].count ||
           node->keys[OSN_PATH_SCALE].count;
}

static osn_transform node_transform(const osn_convert_node *node, float time) {
    return (osn_transform){
        osn_keys_vector(&node->keys[OSN_PATH_POSITION], time, node->parts.position),
        osn_keys_rotation(&node->keys[OSN_PATH_ROTATION], time, node->parts.orientation),
        osn_keys_vector(&node->keys[OSN_PATH_SCALE], time, node->parts.scale)};
}

static void add_corners(osn_conversion *job, const osn_convert_node *node) {
    for (int path = 0; path < OSN_TRANSFORM_PATHS; path++)
        osn_keys_add_corners(&node->keys[path], &job->corners);
}

static bool is_uniform(const float *scale) {
    return osn_non_uniformity(osn_vec3_make(scale[0], scale[1], scale[2])) <= OSN_NON_UNIFORM;
}

static bool stays_uniform(const osn_convert_node *node) {
    const osn_keys *scales = &node->keys[OSN_PATH_SCALE];
    for (size_t i = 0; i < scales->count; i++) {
        const osn_scene_key *key = &scales->items[i];
        if (!is_uniform(key->value) || !is_uniform(key->slope_in) || !is_uniform(key->slope_out))
            return false;
    }
    return (scales->count || osn_matrix_is_uniform(&node->rest)) &&
           (!node->kept || osn_matrix_is_uniform(&node->binding));
}

/* What a unit of the bone's position is in model space. Curves hold positions times this, so that
 * one tolerance suits every bone. */
static float position_unit(const osn_conversion *job, int bone) {
    int parent = osn_skeleton_bone_parent(job->import->skeleton, bone);
    if (parent == OSN_NO_BONE)
        return 1;
    osn_vec3 scale = job->bones[parent].model.scale;
    int exponent; /* a power of two divides out again exactly */
    frexpf(fmaxf(fabsf(scale.x), fmaxf(fabsf(scale.y), fabsf(scale.z))), &exponent);
    return ldexpf(1, exponent - 1);
}

static void put_offset(const osn_conversion *job, int bone, const osn_transform *local,
                       float *value) {
    osn_transform binding = osn_skeleton_binding(job->import->skeleton, bone);
    osn_transform offset = {
        osn_vec3_scale(osn_vec3_sub(local->position, binding.position), position_unit(job, bone)),
        osn_quat_normalise(
            osn_quat_mul(osn_quat_conjugate(binding.orientation), local->orientation)),
        osn_vec3_div(local->scale, binding.scale)};
    memcpy(value, &offset, sizeof offset);
}

static osn_transform curve_offset(const osn_curve *curve, size_t key, size_t column) {
    osn_transform offset;
    memcpy(&offset, curve->values + key * curve->width + column * OSN_TRANSFORM_FLOATS,
           sizeof offset);
    return offset;
}

/* Takes a bone's keys from its `column` in the curve, less those that repeat both neighbours.
 * Successive quaternions stay in one hemisphere, since Ogre's splines do not look for the shorter
 * arc. */
static size_t list_keys(const osn_conversion *job, size_t column, osn_transform_key *keys) {
    const osn_curve *curve = &job->curve;
    size_t count = 0;
    for (size_t i = 0; i < curve->count; i++) {
        osn_transform offset = curve_offset(curve, i, column);
        osn_quat q = offset.orientation;
        if (osn_quat_dot(q, count ? keys[count - 1].offset.orientation : osn_quat_identity()) < 0)
            offset.orientation = osn_quat_make(-q.w, -q.x, -q.y, -q.z);
        if (osn_vec3_length(osn_vec3_sub(offset.scale, osn_vec3_make(1, 1, 1))) < 2e-6f)
            offset.scale = osn_vec3_make(1, 1, 1);
        if (count >= 2 &&
            osn_transforms_alike(&keys[count - 2].offset, &keys[count - 1].offset, job->size) &&
            osn_transforms_alike(&keys[count - 2].offset, &offset, job->size))
            count--;
        keys[count++] = (osn_transform_key){curve->times[i], offset};
    }
    return count;
}

static bool add_track(osn_conversion *job, osn_animation *animation, int bone, size_t column) {
    osn_transform_key *keys = osn_alloc(job->env, job->curve.count, sizeof *keys, job->error);
    if (!keys)
        return false;
    size_t count = list_keys(job, column, keys);
    osn_transform identity = osn_transform_identity();
    float unit = position_unit(job, bone);
    bool moves = false, ok = true;
    for (size_t i = 0; i < count; i++) {
        moves |= !osn_transforms_alike(&identity, &keys[i].offset, job->size);
        keys[i].offset.position = osn_vec3_scale(keys[i].offset.position, 1 / unit);
    }
    if (moves) {
        osn_track *track = osn_animation_add_track(animation, OSN_TRACK_NODE, bone, job->error);
        ok = track && osn_track_add_transform_keys(track, keys, count, job->error);
    }
    osn_free(job->env, keys);
    return ok;
}

/* The node above, unless that is a bone's. */
static const osn_convert_node *boneless_parent(const osn_conversion *job,
                                               const osn_convert_node *node) {
    return node->parent == OSN_NO_NODE || job->nodes[node->parent].kept ? NULL
                                                                        : &job->nodes[node->parent];
}

typedef struct uniform_bone {
    const osn_conversion *job;
    int bone;
} uniform_bone;

static void sample_uniform(void *user, float time, float *value) {
    const uniform_bone *uniform = user;
    const osn_conversion *job = uniform->job;
    const osn_convert_node *node = &job->nodes[job->bones[uniform->bone].node];
    osn_transform local = node_transform(node, time);
    while ((node = boneless_parent(job, node))) {
        osn_transform above = node_transform(node, time);
        local = osn_transform_combine(&above, &local);
    }
    put_offset(job, uniform->bone, &local, value);
}

static bool add_uniform_track(osn_conversion *job, osn_animation *animation, int bone) {
    for (const osn_convert_node *node = &job->nodes[job->bones[bone].node]; node;
         node = boneless_parent(job, node))
        add_corners(job, node);
    uniform_bone uniform = {job, bone};
    return osn_convert_fit(job, OSN_CURVE_TRANSFORMS, OSN_TRANSFORM_FLOATS, sample_uniform,
                           &uniform) &&
           add_track(job, animation, bone, 0);
}

/* The derived transform that brings Ogre's skinning matrix nearest to the node's. */
static void derive(osn_conversion *job, osn_convert_bone *bone, const osn_matrix *world) {
    osn_matrix wanted = osn_matrix_mul(world, &bone->unbind);
    osn_transform skin = osn_matrix_decompose(&wanted);
    bone->derived = (osn_transform){osn_vec3_make(world->m[0][3], world->m[1][3], world->m[2][3]),
                                    osn_quat_mul(skin.orientation, bone->model.orientation),
                                    osn_vec3_mul(skin.scale, bone->model.scale)};
    if (osn_box_is_empty(&bone->reach))
        return;
    skin.position = bone->derived.position;
    skin.position = osn_transform_point(&skin, osn_vec3_scale(bone->model.position, -1));
    osn_matrix got = osn_matrix_from_transform(&skin);
    job->shear_error = fmaxf(job->shear_error, osn_matrices_gap(&wanted, &got, &bone->reach));
}

/* The offsets of all the non-uniform bones. */
static void sample_non_uniform(void *user, float time, float *value) {
    osn_conversion *job = user;
    for (size_t i = 0; i < job->node_count; i++) {
        osn_convert_node *node = &job->nodes[i];
        osn_transform parts = node_transform(node, time);
        node->world = has_keys(node) ? osn_matrix_from_transform(&parts) : node->rest;
        if (i)
            node->world = osn_matrix_mul(&job->nodes[node->parent].world, &node->world);
        if (!node->kept)
            continue;
        osn_convert_bone *bone = &job->bones[node->bone];
        derive(job, bone, &node->world);
        if (!node->non_uniform)
            continue;
        int parent = i ? job->nodes[node->parent].bone : OSN_NO_BONE;
        osn_transform local = bone->derived;
        if (parent != OSN_NO_BONE)
            local = osn_transform_relative(&job->bones[parent].derived, &bone->derived);
        put_offset(job, node->bone, &local, value);
        value += OSN_TRANSFORM_FLOATS;
    }
}

bool osn_convert_tracks(osn_conversion *job, osn_animation *animation) {
    size_t non_uniform = 0;
    for (size_t i = 0; i < job->node_count; i++) {
        osn_convert_node *node = &job->nodes[i];
        node->non_uniform = (i && job->nodes[node->parent].non_uniform) || !stays_uniform(node);
        non_uniform += node->kept && node->non_uniform;
        if (node->kept && !node->non_uniform && !add_uniform_track(job, animation, node->bone))
            return false;
    }
    if (!non_uniform)
        return true;
    for (size_t i = 0; i < job->node_count; i++)
        add_corners(job, &job->nodes[i]);
    if (!osn_convert_fit(job, OSN_CURVE_TRANSFORMS, non_uniform * OSN_TRANSFORM_FLOATS,
                         sample_non_uniform, job))
        return false;
    size_t column = 0;
    for (int bone = 0; bone < job->bone_count; bone++)
        if (job->nodes[job->bones[bone].node].non_uniform &&
            !add_track(job, animation, bone, column++))
            return false;
    return true;
}
