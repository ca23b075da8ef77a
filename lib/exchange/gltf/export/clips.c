/* Animations: a channel for each part of a node that leaves its rest value. */
#include "exchange/gltf/export/export.h"

#include <math.h>

float osn_gltf_key_time(const osn_track *track, size_t index) {
    float time = osn_track_key_time(track, index);
    return index && time == osn_track_key_time(track, index - 1) ? time + osn_jump_time(time)
                                                                 : time;
}

static void add_corners(osn_gltf *gltf, const osn_track *track) {
    for (size_t i = 0; track && i < osn_track_key_count(track); i++)
        osn_corners_add(&gltf->corners, osn_gltf_key_time(track, i));
}

/* Fits `gltf->curve` to the corners that were added, for the animation at hand. */
static bool fit_curve(osn_gltf *gltf, osn_curve_kind kind, size_t width, float unit,
                      osn_sample_fn *sample, void *user) {
    gltf->curve.kind = kind;
    gltf->curve.width = width;
    gltf->curve.unit = unit;
    gltf->curve.depth = gltf->depth;
    return osn_curve_fit(&gltf->curve, &gltf->corners, 0, gltf->length, sample, user, gltf->error);
}

static bool has_latest_times(const osn_gltf *gltf, const osn_curve *curve) {
    if (gltf->data.failed || gltf->time_count != curve->count)
        return false;
    for (size_t i = 0; i < curve->count; i++) {
        uint32_t bits;
        memcpy(&bits, &curve->times[i], sizeof bits);
        if (bits != osn_get_uint(gltf->data.data + gltf->time_offset + i * sizeof bits))
            return false;
    }
    return true;
}

/* Puts w last, and each key on the side of the one before, for players that lerp blindly. */
static void arrange_rotations(osn_curve *curve) {
    osn_quat before = osn_quat_identity();
    for (float *at = curve->values; at < curve->values + 4 * curve->count; at += 4) {
        osn_quat q = osn_quat_make(at[0], at[1], at[2], at[3]);
        if (osn_quat_dot(before, q) < 0)
            q = osn_quat_make(-q.w, -q.x, -q.y, -q.z);
        memcpy(at, (float[]){q.x, q.y, q.z, q.w}, sizeof q);
        before = q;
    }
}

void osn_gltf_add_channel(osn_gltf *gltf, int input, int output, int node, const char *path) {
    int sampler = osn_gltf_add(gltf, gltf->animation, "samplers",
                               json_pack("{sisi}", "input", input, "output", output));
    osn_gltf_add(
        gltf, gltf->animation, "channels",
        json_pack("{sis{siss}}", "sampler", sampler, "target", "node", node, "path", path));
}

static void write_curve(osn_gltf *gltf, int node, const char *path) {
    osn_curve *curve = &gltf->curve;
    if (!has_latest_times(gltf, curve)) {
        gltf->time_offset = gltf->data.size;
        gltf->time_count = curve->count;
        gltf->time_accessor =
            osn_gltf_floats(gltf, curve->times, curve->count, 1, OSN_GLTF_DATA, true);
    }
    if (curve->kind == OSN_CURVE_ROTATION)
        arrange_rotations(curve);
    int output =
        osn_gltf_floats(gltf, curve->values, curve->count, curve->width, OSN_GLTF_DATA, false);
    osn_gltf_add_channel(gltf, gltf->time_accessor, output, node, path);
}

typedef struct moving {
    const osn_gltf *gltf;
    int bone;
    const osn_curve *held_scale; /* the scale that split bones above hold back, or NULL */
} moving;

static void put_vector(float *value, osn_vec3 vector) {
    memcpy(value, &vector, sizeof vector);
}

static osn_vec3 apply_held_scale(const moving *motion, float time, osn_vec3 vector) {
    float by[3] = {1, 1, 1};
    if (motion->held_scale)
        osn_curve_sample(motion->held_scale, time, by);
    return osn_vec3_mul(vector, osn_vec3_make(by[0], by[1], by[2]));
}

static void sample_translation(void *user, float time, float *value) {
    const moving *motion = user;
    const osn_gltf *gltf = motion->gltf;
    osn_vec3 offset = osn_gltf_offset(gltf, motion->bone, time).position;
    osn_vec3 position = osn_vec3_add(gltf->joints[motion->bone].rest.position,
                                     osn_gltf_translation(gltf, motion->bone, offset));
    put_vector(value, apply_held_scale(motion, time, position));
}

static void sample_rotation(void *user, float time, float *value) {
    const moving *motion = user;
    osn_quat rotation = osn_gltf_offset(motion->gltf, motion->bone, time).orientation;
    rotation = osn_quat_mul(motion->gltf->joints[motion->bone].rest.orientation, rotation);
    rotation = osn_quat_normalise(rotation);
    memcpy(value, &rotation, sizeof rotation);
}

static void sample_scale(void *user, float time, float *value) {
    const moving *motion = user;
    const osn_gltf_joint *joint = &motion->gltf->joints[motion->bone];
    osn_vec3 scale = osn_gltf_offset(motion->gltf, motion->bone, time).scale;
    put_vector(value, joint->split ? apply_held_scale(motion, time, scale) : scale);
}

static bool fit_vector(osn_gltf *gltf, moving *motion, float unit, osn_sample_fn *sample) {
    add_corners(gltf, gltf->joints[motion->bone].track);
    for (size_t i = 0; motion->held_scale && i < motion->held_scale->count; i++)
        osn_corners_add(&gltf->corners, motion->held_scale->times[i]);
    return fit_curve(gltf, OSN_CURVE_NUMBERS, 3, unit, sample, motion);
}

static bool add_unless_resting(osn_gltf *gltf, const void *rest, int node, const char *path) {
    float value[4];
    memcpy(value, rest, gltf->curve.width * sizeof *value);
    bool moves = !osn_curve_stays_at(&gltf->curve, value);
    if (moves)
        write_curve(gltf, node, path);
    return moves;
}

/* `held_scales` has a curve for each bone if any is split, and takes this one's. */
static bool write_bone(osn_gltf *gltf, int bone, osn_curve *held_scales) {
    const osn_gltf_joint *joint = &gltf->joints[bone];
    int parent = osn_skeleton_bone_parent(gltf->skeleton, bone);
    moving motion = {gltf, bone, NULL};
    if (held_scales && parent != OSN_NO_BONE && held_scales[parent].count)
        motion.held_scale = &held_scales[parent];
    if (!joint->track && !motion.held_scale)
        return true;
    if (!fit_vector(gltf, &motion, gltf->size, sample_translation))
        return false;
    add_unless_resting(gltf, &joint->rest.position, bone, "translation");

    add_corners(gltf, joint->track);
    if (!fit_curve(gltf, OSN_CURVE_ROTATION, 4, 1, sample_rotation, &motion))
        return false;
    add_unless_resting(gltf, &joint->rest.orientation, bone, "rotation");

    if (!fit_vector(gltf, &motion, 1, sample_scale))
        return false;
    if (add_unless_resting(gltf, &joint->rest.scale, joint->skin_joint, "scale") && joint->split &&
        held_scales) {
        held_scales[bone] = gltf->curve;
        gltf->curve = (osn_curve){0};
    }
    return true;
}

static bool write_bones(osn_gltf *gltf) {
    bool ok = true;
    if (!gltf->has_splits) {
        for (size_t i = 0; ok && i < gltf->driven_count; i++)
            ok = write_bone(gltf, gltf->driven[i], NULL);
        return ok;
    }
    size_t count = (size_t)gltf->bone_count;
    osn_curve *held_scales = osn_alloc_zero(gltf->env, count, sizeof *held_scales, gltf->error);
    if (!held_scales)
        return false;
    for (size_t i = 0; ok && i < count; i++)
        ok = write_bone(gltf, gltf->order[i], held_scales);
    for (size_t i = 0; i < count; i++)
        osn_curve_free(&held_scales[i], gltf->env);
    osn_free(gltf->env, held_scales);
    return ok;
}

static void sample_first_node(void *user, float time, float *value) {
    const osn_gltf *gltf = user;
    (void)time;
    put_vector(value, gltf->bone_count ? gltf->joints[0].rest.position : osn_vec3_make(0, 0, 0));
}

/* A glTF animation needs a channel, and has no length but that of its keys. */
static bool keep_length(osn_gltf *gltf) {
    if (json_object_get(gltf->animation, "channels"))
        return true;
    if (!fit_curve(gltf, OSN_CURVE_NUMBERS, 3, 1, sample_first_node, gltf))
        return false;
    write_curve(gltf, 0, "translation");
    return true;
}

/* A skeleton's and a mesh's animation of one name share a state, with the skeleton's length. */
static bool write_animation(osn_gltf *gltf, const osn_exported_clip *clip,
                            const osn_animation *shapes) {
    const osn_animation *leader = clip ? clip->playable.animation : shapes;
    const char *name = clip ? clip->name : osn_animation_name(shapes);
    gltf->length = osn_exported_length(leader);
    if (isinf(osn_animation_length(leader))) {
        gltf->warnings[OSN_GLTF_ENDLESS_CLIPS]++;
        gltf->length = fmaxf(gltf->length, shapes ? osn_exported_length(shapes) : 0);
    }
    gltf->animation = json_pack("{so}", "name", osn_gltf_name(gltf, name));
    bool ok = (!clip || (osn_gltf_take_clip(gltf, &clip->playable) && write_bones(gltf))) &&
              (!shapes || osn_gltf_write_shape_channels(gltf, shapes)) && keep_length(gltf);
    osn_gltf_add(gltf, gltf->root, "animations", gltf->animation);
    gltf->animation = NULL;
    if (ok && gltf->data.size > gltf->env->limits.file_bytes)
        ok = osn_fail(gltf->error, OSN_ERROR_LIMIT, "the keys pass the limit on a file's bytes");
    if (!ok)
        osn_error_prefix(gltf->error, "animation \"%s\"", name);
    return ok;
}

static bool is_clip(const osn_gltf *gltf, const char *name) {
    osn_playable clip;
    return gltf->skeleton && (gltf->options.linked_animations
                                  ? osn_skeleton_find_playable(gltf->skeleton, name, &clip)
                                  : osn_skeleton_find_animation(gltf->skeleton, name) != NULL);
}

bool osn_gltf_write_clips(osn_gltf *gltf) {
    const osn_mesh *mesh = gltf->mesh;
    for (size_t i = 0; i < gltf->clip_count; i++) {
        const char *name = gltf->clips[i].name;
        if (!write_animation(gltf, &gltf->clips[i],
                             mesh ? osn_mesh_find_animation(mesh, name) : NULL))
            return false;
    }
    for (size_t i = 0; mesh && i < osn_mesh_animation_count(mesh); i++) {
        const osn_animation *shapes = osn_mesh_animation(mesh, i);
        if (!is_clip(gltf, osn_animation_name(shapes)) && !write_animation(gltf, NULL, shapes))
            return false;
    }
    return true;
}
