/* Each of Assimp's animations as one of the skeleton's, and one of the mesh's if it morphs. */
#include "exchange/scene/scene.h"

#include "base/number.h"

#include <math.h>

#define VISIBLE 5e-4f /* a share of the model's size */

/* Keys at 0 and at the length make every version of Ogre play the ends alike. */
bool osn_scene_fit(osn_scene *scene, osn_curve_kind kind, size_t width, osn_sample_fn *sample,
                   void *user) {
    scene->curve.kind = kind;
    scene->curve.width = width;
    scene->curve.unit = kind == OSN_CURVE_TRANSFORMS ? scene->size : 1;
    osn_times_add(&scene->corners, 0);
    osn_times_add(&scene->corners, scene->length);
    return osn_curve_fit(&scene->curve, &scene->corners, scene->start, scene->end, sample, user,
                         scene->error);
}

static bool make_clip(osn_scene *scene, unsigned index, const osn_foreign_clip *clip,
                      const char *name) {
    if (!osn_scene_take_animation(scene, index, clip))
        return false;
    osn_animation *animation =
        osn_skeleton_add_animation(scene->import->skeleton, name, scene->length, scene->error);
    return animation && osn_scene_make_tracks(scene, animation) &&
           osn_scene_make_pose_tracks(scene, name);
}

bool osn_scene_make_clips(osn_scene *scene) {
    osn_scene_name worst = {""};
    float worst_error = 0;
    size_t sheared = 0;
    for (unsigned i = 0; i < scene->ai->mNumAnimations; i++) {
        const char *given = scene->ai->mAnimations[i]->mName.data;
        const osn_foreign_clip *clip;
        if (!osn_foreign_find_clip(scene->source, given, &clip))
            continue;
        size_t number = osn_skeleton_animation_count(scene->import->skeleton);
        osn_scene_name name;
        size_t retries = 0;
        do
            name = osn_scene_make_name(clip ? clip->name : given, "animation", number, retries++);
        while (osn_skeleton_find_animation(scene->import->skeleton, name.text));
        scene->shear_error = 0;
        bool ok = make_clip(scene, i, clip, name.text);
        osn_scene_drop_animation(scene);
        if (!ok) {
            osn_error_prefix(scene->error, "animation \"%s\"", name.text);
            return false;
        }
        float error = scene->shear_error / scene->size;
        sheared += error > VISIBLE;
        if (error > worst_error) {
            worst = name;
            worst_error = error;
        }
    }
    if (sheared)
        osn_warn(scene->env,
                 "%s: Ogre cannot say the shear, or the non-uniform scale under rotation, of %zu "
                 "animation(s): \"%s\" is off by up to %s%% of the model's size",
                 scene->source->name, sheared, worst.text,
                 osn_float_text(ceilf(worst_error * 1e4f) / 100).text);
    return true;
}
