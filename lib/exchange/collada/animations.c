/* Assimp's animations as the scene's, in seconds, and cut to their clips. */
#include "exchange/collada/collada.h"

#include <math.h>

#define DEFAULT_TICKS_PER_SECOND 25.0

static bool add_keys(osn_collada *file, const struct aiNodeAnim *from, double rate,
                     osn_scene_channel to) {
    bool scale = to.path == OSN_PATH_SCALE, rotation = to.path == OSN_PATH_ROTATION;
    to.keys.count = rotation ? from->mNumRotationKeys
                    : scale  ? from->mNumScalingKeys
                             : from->mNumPositionKeys;
    if (!OSN_SCENE_ARRAY(file->scene, to.keys.items, to.keys.count, file->error))
        return false;
    for (size_t i = 0; rotation && i < to.keys.count; i++) {
        struct aiQuatKey key = from->mRotationKeys[i];
        to.keys.items[i] =
            (osn_scene_key){.time = (float)(key.mTime / rate),
                            .value = {key.mValue.w, key.mValue.x, key.mValue.y, key.mValue.z}};
    }
    for (size_t i = 0; !rotation && i < to.keys.count; i++) {
        struct aiVectorKey key = (scale ? from->mScalingKeys : from->mPositionKeys)[i];
        to.keys.items[i] = (osn_scene_key){.time = (float)(key.mTime / rate),
                                           .value = {key.mValue.x, key.mValue.y, key.mValue.z}};
    }
    return osn_scene_add_channel(file->scene, &to, file->error);
}

static bool take_weight(osn_collada *file, const struct aiNodeAnim *from, double rate,
                        size_t target) {
    const osn_collada_morph *morph = &file->morphs.items[file->targets.items[target].morph];
    for (size_t use = morph->last_use; use; use = file->uses.items[use - 1].earlier)
        if (!add_keys(file, from, rate,
                      (osn_scene_channel){.node = file->uses.items[use - 1].node,
                                          .path = OSN_PATH_WEIGHT,
                                          .morph = target - morph->first_target}))
            return false;
    return true;
}

static bool take_channel(osn_collada *file, const struct aiNodeAnim *from, double rate) {
    size_t target = osn_assimp_marked(from->mNodeName.data, OSN_TARGET_MARK, file->targets.count);
    if (target != OSN_ABSENT)
        return take_weight(file, from, rate, target);
    int node = osn_collada_find_node(file, from->mNodeName.data);
    file->scene->warnings[OSN_WARN_LOOSE_CHANNELS] += node == OSN_NO_NODE;
    for (int path = 0; node != OSN_NO_NODE && path < OSN_TRANSFORM_PATHS; path++)
        if (!add_keys(file, from, rate,
                      (osn_scene_channel){.node = node, .path = (osn_key_path)path}))
            return false;
    return true;
}

/* Cuts the clip out of the file's time line. Some exporters give a clip's place on their own time
 * line, and yet keys that count from the clip's start: those end at its length. */
static void cut_clip(osn_scene *scene, osn_scene_animation *animation,
                     const osn_collada_clip *clip) {
    bool ends = clip->end > clip->start;
    float length = fmaxf((ends ? clip->end : animation->end) - clip->start, 0);
    float shift = ends && fabsf(animation->end - length) < 1e-4f ? 0 : clip->start;
    for (size_t i = 0; i < animation->channel_count; i++) {
        const osn_keys *keys = &scene->channels.items[animation->first_channel + i].keys;
        for (size_t key = 0; key < keys->count; key++)
            keys->items[key].time -= shift;
    }
    animation->start = 0;
    animation->end = animation->length = length;
}

static bool take_animation(osn_collada *file, const struct aiAnimation *from,
                           const osn_collada_clip *clip) {
    osn_scene *scene = file->scene;
    osn_scene_animation empty = {.name = clip ? clip->name
                                              : osn_assimp_text(&file->assimp, &from->mName)};
    if (!empty.name || !OSN_SCENE_ADD(scene, animations, &empty, file->error))
        return false;
    double rate = from->mTicksPerSecond > 0 ? from->mTicksPerSecond : DEFAULT_TICKS_PER_SECOND;
    for (unsigned i = 0; i < from->mNumChannels; i++)
        if (!take_channel(file, from->mChannels[i], rate))
            return false;
    scene->warnings[OSN_WARN_LOOSE_CHANNELS] += from->mNumMorphMeshChannels;
    scene->warnings[OSN_WARN_UNGROUPED_CLIPS] += file->ungrouped;
    osn_scene_animation *animation = &scene->animations.items[scene->animations.count - 1];
    float length = (float)(from->mDuration / rate);
    animation->length = length > 0 && isfinite(length) ? length : animation->end;
    animation->end = fmaxf(animation->end, animation->length);
    if (clip)
        cut_clip(scene, animation, clip);
    return true;
}

bool osn_collada_take_animations(osn_collada *file) {
    for (unsigned i = 0; i < file->assimp.ai->mNumAnimations; i++) {
        const struct aiAnimation *from = file->assimp.ai->mAnimations[i];
        const osn_collada_clip *clip;
        if (osn_collada_find_clip(file, from->mName.data, &clip) &&
            !take_animation(file, from, clip))
            return false;
    }
    return true;
}
