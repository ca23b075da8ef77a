/* Each of the scene's animations as one of the skeleton's, and one of the mesh's if it morphs. */
#include "exchange/scene/convert.h"

#include "base/text/number.h"

#include <math.h>

#define VISIBLE 5e-4f /* a share of the model's size */

/* Keys at 0 and at the length make every version of Ogre play the ends alike. */
bool osn_convert_fit(osn_conversion *job, osn_curve_kind kind, size_t width, osn_sample_fn *sample,
                     void *user) {
    const osn_scene_animation *animation = job->animation;
    job->curve.kind = kind;
    job->curve.width = width;
    job->curve.unit = kind == OSN_CURVE_TRANSFORMS ? job->size : 1;
    osn_corners_add(&job->corners, 0);
    osn_corners_add(&job->corners, animation->length);
    return osn_curve_fit(&job->curve, &job->corners, animation->start, animation->end, sample, user,
                         job->error) &&
           osn_scene_charge(job->scene, job->curve.count, width * sizeof(float), job->error);
}

/* Hands the channel to its node. Of two that drive one thing, the later counts. */
static bool take_channel(osn_conversion *job, const osn_scene_channel *channel) {
    osn_convert_node *node = &job->nodes[channel->node];
    size_t *loose = &job->scene->warnings[OSN_WARN_LOOSE_CHANNELS];
    if (channel->path != OSN_PATH_WEIGHT) {
        *loose += node->keys[channel->path].count > 0;
        node->keys[channel->path] = channel->keys;
    } else if (channel->morph >= node->morph_count) {
        ++*loose;
    } else {
        if (!node->weights)
            node->weights = osn_alloc_zero(job->env, node->morph_count, sizeof(void *), job->error);
        if (!node->weights)
            return false;
        node->weights[channel->morph] = &channel->keys;
    }
    return true;
}

static bool make_clip(osn_conversion *job, const osn_scene_animation *from, const char *name) {
    job->animation = from;
    job->shear_error = 0;
    osn_animation *animation =
        osn_skeleton_add_animation(job->import->skeleton, name, from->length, job->error);
    bool ok = animation != NULL;
    for (size_t i = 0; ok && i < from->channel_count; i++)
        ok = take_channel(job, &job->scene->channels.items[from->first_channel + i]);
    ok = ok && osn_convert_tracks(job, animation) && osn_convert_pose_tracks(job, name);
    for (size_t i = 0; i < from->channel_count; i++) {
        osn_convert_node *node =
            &job->nodes[job->scene->channels.items[from->first_channel + i].node];
        memset(node->keys, 0, sizeof node->keys);
        osn_free(job->env, node->weights);
        node->weights = NULL;
    }
    if (!ok)
        osn_error_prefix(job->error, "animation \"%s\"", name);
    return ok;
}

bool osn_convert_clips(osn_conversion *job) {
    osn_names taken = {0};
    const char *worst = "";
    float worst_error = 0;
    size_t sheared = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < job->scene->animations.count; i++) {
        const osn_scene_animation *from = &job->scene->animations.items[i];
        const char *name = osn_convert_name(job, &taken, from->name, "animation", i);
        ok = name && make_clip(job, from, name);
        float error = job->shear_error / job->size;
        sheared += error > VISIBLE;
        if (ok && error > worst_error) {
            worst = name;
            worst_error = error;
        }
    }
    osn_names_free(&taken, job->env);
    if (ok && sheared)
        osn_warn(job->env,
                 "%s: Ogre cannot say the shear, or the non-uniform scale under rotation, of %zu "
                 "animation(s): \"%s\" is off by up to %s%% of the model's size",
                 job->file, sheared, worst, osn_float_text(ceilf(worst_error * 1e4f) / 100).text);
    return ok;
}
