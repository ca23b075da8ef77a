/* Bone tracks. While scales are even, Ogre's tree multiplies as matrices do, and a bone's keys are
 * its node's. Below shear or uneven scale it does not, and keys are worked back from model space.
 */
#include "exchange/scene/scene.h"

#include <math.h>

static bool has_keys(const osn_scene_node *node) {
    return node->keys[OSN_PATH_POSITION].count || node->keys[OSN_PATH_ROTATION].count ||
           node->keys[OSN_PATH_SCALE].count;
}

static osn_transform node_transform(const osn_scene_node *node, float time) {
    if (node->bypassed)
        return osn_transform_identity();
    return (osn_transform){
        osn_keys_vector(&node->keys[OSN_PATH_POSITION], time, node->parts.position),
        osn_keys_rotation(&node->keys[OSN_PATH_ROTATION], time, node->parts.orientation),
        osn_keys_vector(&node->keys[OSN_PATH_SCALE], time, node->parts.scale)};
}

static void add_corners(osn_scene *scene, const osn_scene_node *node) {
    for (int path = 0; path < OSN_PATHS; path++)
        osn_keys_add_corners(&node->keys[path], &scene->corners);
}

static bool is_even(const float *scale) {
    return osn_unevenness(osn_vec3_make(scale[0], scale[1], scale[2])) <= OSN_SCENE_UNEVEN;
}

static bool stays_even(const osn_scene_node *node) {
    const osn_keys *scales = &node->keys[OSN_PATH_SCALE];
    for (size_t i = 0; i < scales->count; i++) {
        const osn_foreign_key *key = &scales->items[i];
        if (!is_even(key->value) || !is_even(key->slope_in) || !is_even(key->slope_out))
            return false;
    }
    return (scales->count || node->bypassed || osn_matrix_is_even(&node->rest)) &&
           (!node->kept || osn_matrix_is_even(&node->binding));
}

/* What a unit of the bone's position is in model space. Curves hold positions times this, so that
 * one tolerance suits every bone. */
static float position_unit(const osn_scene *scene, int bone) {
    int parent = osn_skeleton_bone_parent(scene->import->skeleton, bone);
    if (parent == OSN_NO_BONE)
        return 1;
    osn_vec3 scale = scene->bones[parent].model.scale;
    int exponent; /* a power of two divides out again exactly */
    frexpf(fmaxf(fabsf(scale.x), fmaxf(fabsf(scale.y), fabsf(scale.z))), &exponent);
    return ldexpf(1, exponent - 1);
}

static void put_offset(const osn_scene *scene, int bone, const osn_transform *local, float *value) {
    osn_transform binding = osn_skeleton_binding(scene->import->skeleton, bone);
    osn_transform offset = {
        osn_vec3_scale(osn_vec3_sub(local->position, binding.position), position_unit(scene, bone)),
        osn_quat_normalise(
            osn_quat_mul(osn_quat_conjugate(binding.orientation), local->orientation)),
        osn_vec3_div(local->scale, binding.scale)};
    memcpy(value, &offset, sizeof offset);
}

static osn_transform curve_offset(const osn_curve *curve, size_t key, size_t slot) {
    osn_transform offset;
    memcpy(&offset, curve->values + key * curve->width + slot * OSN_TRANSFORM_FLOATS,
           sizeof offset);
    return offset;
}

/* Takes a bone's keys from its `slot` in the curve, less those that repeat both neighbours.
 * Rotations stay on one side, since Ogre's splines do not look for the shorter arc. */
static size_t list_keys(const osn_scene *scene, size_t slot, osn_transform_key *keys) {
    const osn_curve *curve = &scene->curve;
    size_t count = 0;
    for (size_t i = 0; i < curve->count; i++) {
        osn_transform offset = curve_offset(curve, i, slot);
        osn_quat q = offset.orientation;
        if (osn_quat_dot(q, count ? keys[count - 1].offset.orientation : osn_quat_identity()) < 0)
            offset.orientation = osn_quat_make(-q.w, -q.x, -q.y, -q.z);
        if (osn_vec3_length(osn_vec3_sub(offset.scale, osn_vec3_make(1, 1, 1))) < 2e-6f)
            offset.scale = osn_vec3_make(1, 1, 1);
        if (count >= 2 &&
            osn_transforms_alike(&keys[count - 2].offset, &keys[count - 1].offset, scene->size) &&
            osn_transforms_alike(&keys[count - 2].offset, &offset, scene->size))
            count--;
        keys[count++] = (osn_transform_key){curve->times[i], offset};
    }
    return count;
}

static bool add_track(osn_scene *scene, osn_animation *animation, int bone, size_t slot) {
    osn_transform_key *keys = osn_alloc(scene->env, scene->curve.count, sizeof *keys, scene->error);
    if (!keys)
        return false;
    size_t count = list_keys(scene, slot, keys);
    osn_transform identity = osn_transform_identity();
    float unit = position_unit(scene, bone);
    bool moves = false, ok = true;
    for (size_t i = 0; i < count; i++) {
        moves |= !osn_transforms_alike(&identity, &keys[i].offset, scene->size);
        keys[i].offset.position = osn_vec3_scale(keys[i].offset.position, 1 / unit);
    }
    if (moves) {
        osn_track *track = osn_animation_add_track(animation, OSN_TRACK_NODE, bone, scene->error);
        ok = track && osn_track_add_transform_keys(track, keys, count, scene->error);
    }
    osn_free(scene->env, keys);
    return ok;
}

/* The node above, unless that is a bone's. */
static const osn_scene_node *folded_parent(const osn_scene *scene, const osn_scene_node *node) {
    return node->parent == OSN_NO_NODE || scene->nodes[node->parent].kept
               ? NULL
               : &scene->nodes[node->parent];
}

typedef struct even_bone {
    const osn_scene *scene;
    int bone;
} even_bone;

static void sample_even(void *user, float time, float *value) {
    const even_bone *even = user;
    const osn_scene *scene = even->scene;
    const osn_scene_node *node = &scene->nodes[scene->bones[even->bone].node];
    osn_transform local = node_transform(node, time);
    while ((node = folded_parent(scene, node))) {
        osn_transform above = node_transform(node, time);
        local = osn_transform_combine(&above, &local);
    }
    put_offset(scene, even->bone, &local, value);
}

static bool add_even_track(osn_scene *scene, osn_animation *animation, int bone) {
    for (const osn_scene_node *node = &scene->nodes[scene->bones[bone].node]; node;
         node = folded_parent(scene, node))
        add_corners(scene, node);
    even_bone even = {scene, bone};
    return osn_scene_fit(scene, OSN_CURVE_TRANSFORMS, OSN_TRANSFORM_FLOATS, sample_even, &even) &&
           add_track(scene, animation, bone, 0);
}

/* The derived transform that brings Ogre's skinning matrix nearest to the node's. */
static void derive(osn_scene *scene, osn_scene_bone *bone, const osn_matrix *world) {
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
    scene->shear_error = fmaxf(scene->shear_error, osn_matrices_gap(&wanted, &got, &bone->reach));
}

/* The offsets of all the uneven bones. */
static void sample_uneven(void *user, float time, float *value) {
    osn_scene *scene = user;
    for (size_t i = 0; i < scene->node_count; i++) {
        osn_scene_node *node = &scene->nodes[i];
        osn_transform parts = node_transform(node, time);
        node->world =
            has_keys(node) || node->bypassed ? osn_matrix_from_transform(&parts) : node->rest;
        if (i)
            node->world = osn_matrix_mul(&scene->nodes[node->parent].world, &node->world);
        if (!node->kept)
            continue;
        osn_scene_bone *bone = &scene->bones[node->bone];
        derive(scene, bone, &node->world);
        if (!node->uneven)
            continue;
        int parent = i ? scene->nodes[node->parent].bone : OSN_NO_BONE;
        osn_transform local = bone->derived;
        if (parent != OSN_NO_BONE)
            local = osn_transform_relative(&scene->bones[parent].derived, &bone->derived);
        put_offset(scene, node->bone, &local, value);
        value += OSN_TRANSFORM_FLOATS;
    }
}

bool osn_scene_make_tracks(osn_scene *scene, osn_animation *animation) {
    size_t uneven = 0;
    for (size_t i = 0; i < scene->node_count; i++) {
        osn_scene_node *node = &scene->nodes[i];
        node->uneven = (i && scene->nodes[node->parent].uneven) || !stays_even(node);
        uneven += node->kept && node->uneven;
        if (node->kept && !node->uneven && !add_even_track(scene, animation, node->bone))
            return false;
    }
    if (!uneven)
        return true;
    for (size_t i = 0; i < scene->node_count; i++)
        add_corners(scene, &scene->nodes[i]);
    if (!osn_scene_fit(scene, OSN_CURVE_TRANSFORMS, uneven * OSN_TRANSFORM_FLOATS, sample_uneven,
                       scene))
        return false;
    size_t slot = 0;
    for (int bone = 0; bone < scene->bone_count; bone++)
        if (scene->nodes[scene->bones[bone].node].uneven &&
            !add_track(scene, animation, bone, slot++))
            return false;
    return true;
}
