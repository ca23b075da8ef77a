/* What Ogre plays: a clip's tracks on the skeleton's bones, with links and base key frames. */
#include "exchange/gltf/export/export.h"

#include "model/animation/sample.h"

bool osn_gltf_list_clips(osn_gltf *gltf) {
    const osn_skeleton *skeleton = gltf->skeleton;
    if (!skeleton)
        return true;
    bool linked = gltf->options.linked_animations;
    for (size_t i = 0; linked && i < osn_skeleton_link_count(skeleton); i++)
        if (!osn_skeleton_link(skeleton, i).skeleton)
            return osn_fail(gltf->error, OSN_ERROR_NOT_FOUND, "the link to \"%s\" is not resolved",
                            osn_skeleton_link(skeleton, i).name);
    gltf->clips =
        osn_exported_clips(skeleton, linked, &gltf->arena, &gltf->clip_count, gltf->error);
    return gltf->clips != NULL;
}

static bool match_bones(osn_gltf *gltf, const osn_skeleton *owner) {
    if (gltf->matched == owner)
        return true;
    size_t count = (size_t)osn_skeleton_bone_count(owner);
    int *handles = osn_resize(gltf->env, gltf->handles, count, sizeof *handles, gltf->error);
    if (!handles)
        return false;
    osn_skeleton_match_bones(gltf->skeleton, owner, handles);
    gltf->handles = handles;
    gltf->matched = owner;
    return true;
}

bool osn_gltf_take_clip(osn_gltf *gltf, const osn_playable *clip) {
    while (gltf->driven_count)
        gltf->joints[gltf->driven[--gltf->driven_count]].track = NULL;
    osn_playable base;
    if (!match_bones(gltf, clip->owner) || !osn_base_find(&gltf->bases, clip, &base, gltf->error))
        return false;
    gltf->link_scale = clip->scale;
    const osn_animation *animation = clip->animation;
    bool writing = gltf->animation != NULL; /* a clip is also taken to be measured */
    gltf->warnings[OSN_GLTF_MISSING_BASES] += writing && animation->base_name && !base.animation;
    for (size_t i = 0; i < osn_animation_track_count(animation); i++) {
        const osn_track *track = osn_animation_track(animation, i);
        int handle = osn_track_handle(track);
        int bone = osn_track_kind_of(track) == OSN_TRACK_NODE ? gltf->handles[handle] : OSN_NO_BONE;
        gltf->warnings[OSN_GLTF_LOOSE_TRACKS] += writing && bone == OSN_NO_BONE;
        if (bone == OSN_NO_BONE || !osn_track_key_count(track) || gltf->joints[bone].track)
            continue;
        gltf->joints[bone].base = osn_base_offset(
            animation, base.animation ? osn_playable_base_track(clip, &base, track) : NULL);
        gltf->joints[bone].track = track;
        gltf->driven[gltf->driven_count++] = bone;
    }
    return true;
}

osn_transform osn_gltf_offset(const osn_gltf *gltf, int bone, float time) {
    const osn_gltf_joint *joint = &gltf->joints[bone];
    osn_transform identity = osn_transform_identity();
    if (!joint->track)
        return identity;
    osn_transform key = osn_track_sample_transform(joint->track, time);
    key = osn_rebase(&key, &joint->base);
    key.orientation = osn_quat_normalise(key.orientation);
    if (gltf->link_scale != 1) {
        key.position = osn_vec3_scale(key.position, gltf->link_scale);
        key.scale = osn_vec3_lerp(identity.scale, key.scale, gltf->link_scale);
    }
    return key;
}
