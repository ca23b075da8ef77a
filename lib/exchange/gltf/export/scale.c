/* Non-uniform scale. Ogre multiplies scales axis by axis and skins along the model's axes, while
 * glTF multiplies matrices, so with one joint for each bone the two part. This finds by how much.
 */
#include "exchange/gltf/export/export.h"

#include "base/text/number.h"

#include <math.h>

#define NON_UNIFORM 1e-5f
#define VISIBLE 2e-4f /* a share of the model's size */

/* Whole poses that are compared for one clip: some spread over it, and some at non-uniform keys. */
enum { SPREAD_POSES = 16, PEAK_POSES = 48 };

typedef struct posed {
    osn_transform ogre;
    osn_matrix gltf;
} posed;

typedef struct peak {
    float time, non_uniformity;
} peak;

static void pose_bone(const osn_gltf *gltf, int bone, float time, posed *poses) {
    const osn_gltf_joint *joint = &gltf->joints[bone];
    osn_transform offset = osn_gltf_offset(gltf, bone, time);
    osn_transform local = osn_skeleton_binding(gltf->skeleton, bone);
    local.position = osn_vec3_add(local.position, offset.position);
    local.orientation = osn_quat_mul(joint->rest.orientation, offset.orientation);
    local.scale = osn_vec3_mul(local.scale, offset.scale);
    osn_transform node = {osn_gltf_translation(gltf, bone, local.position), local.orientation,
                          offset.scale};
    posed pose = {local, osn_matrix_from_transform(&node)};
    int parent = osn_skeleton_bone_parent(gltf->skeleton, bone);
    if (parent != OSN_NO_BONE)
        pose = (posed){osn_transform_combine(&poses[parent].ogre, &local),
                       osn_matrix_mul(&poses[parent].gltf, &pose.gltf)};
    poses[bone] = pose;
}

static float bone_error(const osn_gltf_joint *joint, const posed *pose) {
    const osn_transform *model = &joint->model;
    osn_quat inverse = osn_quat_conjugate(model->orientation);
    osn_transform skin = {pose->ogre.position, osn_quat_mul(pose->ogre.orientation, inverse),
                          osn_vec3_div(pose->ogre.scale, model->scale)};
    osn_transform unbind = {{0, 0, 0}, inverse, {1, 1, 1}};
    osn_matrix wanted = osn_matrix_from_transform(&skin), got = osn_matrix_from_transform(&unbind);
    got = osn_matrix_mul(&pose->gltf, &got);
    osn_box about = {osn_vec3_sub(joint->reach.min, model->position),
                     osn_vec3_sub(joint->reach.max, model->position)};
    return osn_matrices_gap(&wanted, &got, &about);
}

static float pose_error(const osn_gltf *gltf, float time, posed *poses) {
    float error = 0;
    for (int i = 0; i < gltf->bone_count; i++) {
        int bone = gltf->order[i];
        pose_bone(gltf, bone, time, poses);
        error = fmaxf(error, bone_error(&gltf->joints[bone], &poses[bone]));
    }
    return error / gltf->size;
}

static peak find_peak(const osn_gltf *gltf, int bone, float length) {
    const osn_track *track = gltf->joints[bone].track;
    peak worst = {0, 0};
    for (size_t i = 0; i < osn_track_key_count(track); i++) {
        float time = fminf(fmaxf(osn_gltf_key_time(track, i), 0), length);
        float non_uniformity = osn_non_uniformity(osn_gltf_offset(gltf, bone, time).scale);
        if (non_uniformity > worst.non_uniformity)
            worst = (peak){time, non_uniformity};
    }
    return worst;
}

static float clip_error(const osn_gltf *gltf, float length, posed *poses) {
    peak peaks[PEAK_POSES] = {0}; /* the worst of every so many tracks */
    for (size_t i = 0; i < gltf->driven_count; i++) {
        peak found = find_peak(gltf, gltf->driven[i], length);
        if (found.non_uniformity > peaks[i % PEAK_POSES].non_uniformity)
            peaks[i % PEAK_POSES] = found;
    }
    float error = 0;
    for (int i = 0; i < PEAK_POSES; i++)
        if (peaks[i].non_uniformity > NON_UNIFORM)
            error = fmaxf(error, pose_error(gltf, peaks[i].time, poses));
    for (int i = 0; error > 0 && i < SPREAD_POSES; i++)
        error = fmaxf(error, pose_error(gltf, length * (float)i / (SPREAD_POSES - 1), poses));
    return error;
}

/* What lies below a split bone must be split too, since the scale no longer reaches it. */
static int split_descendants(osn_gltf *gltf) {
    int count = 0;
    for (int i = 0; i < gltf->bone_count; i++) {
        osn_gltf_joint *joint = &gltf->joints[gltf->order[i]];
        int parent = osn_skeleton_bone_parent(gltf->skeleton, gltf->order[i]);
        joint->split |= parent != OSN_NO_BONE && gltf->joints[parent].split;
        count += joint->split;
    }
    return count;
}

static void warn(osn_gltf *gltf, size_t clips, const char *worst, float error) {
    osn_number_text percent = osn_float_text(ceilf(error * 1e4f) / 100);
    if (gltf->options.plain_joints) {
        osn_warn(gltf->env,
                 "glTF cannot say the non-uniform scale of %zu animation(s) with plain joints: "
                 "\"%s\" is off by up to %s%% of the model's size",
                 clips, worst, percent.text);
        return;
    }
    gltf->has_splits = true;
    osn_warn(gltf->env,
             "glTF cannot say the non-uniform scale of %zu animation(s) with one joint for each "
             "bone (\"%s\" would be off by up to %s%% of the model's size): %d joint(s) were added",
             clips, worst, percent.text, split_descendants(gltf));
}

bool osn_gltf_plan_splits(osn_gltf *gltf) {
    posed *poses = osn_alloc(gltf->env, (size_t)gltf->bone_count, sizeof *poses, gltf->error);
    bool ok = poses != NULL;
    size_t clips = 0;
    const char *worst = "";
    float worst_error = 0;
    for (size_t i = 0; ok && i < gltf->clip_count; i++) {
        const osn_animation *animation = gltf->clips[i].playable.animation;
        float length = osn_exported_length(animation);
        ok = osn_gltf_take_clip(gltf, &gltf->clips[i].playable);
        float error = clip_error(gltf, length, poses);
        if (error <= VISIBLE)
            continue;
        clips++;
        if (error > worst_error) {
            worst = osn_animation_name(animation);
            worst_error = error;
        }
        for (size_t k = 0; !gltf->options.plain_joints && k < gltf->driven_count; k++)
            gltf->joints[gltf->driven[k]].split |=
                find_peak(gltf, gltf->driven[k], length).non_uniformity > NON_UNIFORM;
    }
    if (ok && clips)
        warn(gltf, clips, worst, worst_error);
    osn_free(gltf->env, poses);
    return ok;
}
