/* Mirrors a clip key by key. First the skeleton is posed as the mirror image of its bind pose,
 * which for a symmetric one is the bind pose itself. Each bone then moves from there as its
 * partner moves from the bind pose, reflected in model space. That multiplies the keys by
 * constants only, so the result is exact between keys too. */
#include "base/report.h"
#include "base/text/number.h"
#include "edit/clip/change.h"
#include "edit/clip/symmetry.h"

#include <math.h>

/* Below this angle, two sides differ by rounding alone. */
static const float LEAST_ANGLE = 1e-4f;
/* As shares of the skeleton's size. */
static const float LEAST_LENGTH = 1e-3f, MOST_MISFIT = 0.02f;

typedef struct mirror_bone {
    osn_quat alignment; /* in model space, from its bind pose to the mirrored one */
    osn_vec3 misfit;    /* from where the mirror image has it to where its own lengths put it */
    bool leads_to_pair; /* it or a bone below it has a partner */
    bool in_body;       /* it or an ancestor has a child with a partner */
    bool realigned;     /* its alignment is not its parent's */
} mirror_bone;

typedef struct mirror {
    const osn_skeleton *skeleton;
    osn_flat_rig rig;
    osn_symmetry symmetry;
    mirror_bone *bones;
} mirror;

static osn_quat reflect_rotation(osn_quat q, osn_vec3 normal) {
    osn_vec3 axis = osn_reflect(osn_vec3_make(q.x, q.y, q.z), normal);
    return osn_quat_make(q.w, -axis.x, -axis.y, -axis.z);
}

/* Whether the child shows which way its parent points. An ornament on one side does not. */
static bool is_guide(const mirror *m, int child) {
    int partner = m->symmetry.bones[child].partner;
    return partner != OSN_NO_BONE && m->bones[child].leads_to_pair &&
           m->rig.bones[partner].parent == m->symmetry.bones[m->rig.bones[child].parent].partner;
}

static osn_vec3 image_of(const mirror *m, int bone) {
    return osn_reflect(osn_bone_vector(&m->rig, m->symmetry.bones[bone].partner),
                       m->symmetry.normal);
}

/* The rotation near `start` that best points the bone at its children's images. Each step swings
 * it by the mean of the swings that the children ask for, weighted by their lengths. */
static osn_quat align(const mirror *m, int bone, osn_quat start) {
    osn_quat q = start;
    for (int step = 0; step < 200; step++) {
        osn_quat sum = {0, 0, 0, 0};
        for (int child = m->symmetry.bones[bone].first_child; child != OSN_NO_BONE;
             child = m->symmetry.bones[child].next_sibling) {
            if (!is_guide(m, child))
                continue;
            osn_vec3 from = osn_quat_rotate(q, osn_bone_vector(&m->rig, child));
            osn_vec3 to = image_of(m, child);
            float weight = fminf(osn_vec3_length(from), osn_vec3_length(to)) / m->rig.size;
            osn_quat swing = osn_quat_between(from, to);
            if (weight > LEAST_LENGTH)
                sum = osn_quat_make(sum.w + weight * swing.w, sum.x + weight * swing.x,
                                    sum.y + weight * swing.y, sum.z + weight * swing.z);
        }
        osn_quat mean = osn_quat_normalise(sum);
        if (osn_quat_angle(mean, osn_quat_identity()) < (step ? LEAST_ANGLE / 100 : LEAST_ANGLE))
            break;
        q = osn_quat_normalise(osn_quat_mul(mean, q));
    }
    return q;
}

static void classify_bones(mirror *m) {
    for (int i = m->rig.count; i-- > 0;) {
        int bone = m->rig.order[i], parent = m->rig.bones[bone].parent;
        bool paired = osn_symmetry_is_paired(&m->symmetry, bone);
        m->bones[bone].leads_to_pair |= paired;
        if (parent != OSN_NO_BONE) {
            m->bones[parent].leads_to_pair |= m->bones[bone].leads_to_pair;
            m->bones[parent].in_body |= paired;
        }
    }
}

/* Bones above the body stay as they are, so the mirror passes through the body's first bone. */
static void pose_mirror_image(mirror *m) {
    const mirror_bone outside = {.alignment = osn_quat_identity()};
    int worst = 0;
    classify_bones(m);
    for (int i = 0; i < m->rig.count; i++) {
        int handle = m->rig.order[i], parent = m->rig.bones[handle].parent;
        const mirror_bone *above = parent == OSN_NO_BONE ? &outside : &m->bones[parent];
        mirror_bone *bone = &m->bones[handle];
        bone->in_body |= above->in_body;
        bone->alignment = bone->in_body ? align(m, handle, above->alignment) : above->alignment;
        bone->realigned = osn_quat_angle(bone->alignment, above->alignment) > LEAST_ANGLE / 2;
        if (above->in_body && is_guide(m, handle)) {
            osn_vec3 own = osn_quat_rotate(above->alignment, osn_bone_vector(&m->rig, handle));
            bone->misfit = osn_vec3_add(above->misfit, osn_vec3_sub(own, image_of(m, handle)));
        }
        if (osn_vec3_length(bone->misfit) > osn_vec3_length(m->bones[worst].misfit))
            worst = handle;
    }
    float misfit = m->rig.count ? osn_vec3_length(m->bones[worst].misfit) : 0;
    if (misfit > MOST_MISFIT * m->rig.size)
        osn_warn(m->rig.env,
                 "the two sides differ in their proportions, so bone '%s' is about %s from its "
                 "mirror image",
                 osn_skeleton_bone_name(m->skeleton, worst), osn_float_text(misfit).text);
}

/* The bone in the bind pose, in model space; for OSN_NO_BONE the identity. */
static osn_transform bound(const mirror *m, int bone) {
    return bone == OSN_NO_BONE ? osn_transform_identity() : m->rig.bones[bone].model;
}

static osn_quat aligned(const mirror *m, int bone) {
    return bone == OSN_NO_BONE
               ? osn_quat_identity()
               : osn_quat_mul(m->bones[bone].alignment, m->rig.bones[bone].model.orientation);
}

/* The scale along whichever of the partner's axes is nearest to the image of this one. */
static float scale_along(osn_vec3 axis, osn_vec3 scale, osn_quat own, osn_quat partner,
                         osn_vec3 normal) {
    osn_vec3 v = osn_quat_rotate(osn_quat_conjugate(partner),
                                 osn_reflect(osn_quat_rotate(own, axis), normal));
    float largest = osn_vec3_largest(v);
    return fabsf(v.x) == largest ? scale.x : fabsf(v.y) == largest ? scale.y : scale.z;
}

/* The key for `bone` that mirrors a key of its partner. */
static osn_transform mirror_key(const mirror *m, int bone, osn_transform key) {
    osn_vec3 normal = m->symmetry.normal;
    int partner = m->symmetry.bones[bone].partner, parent = m->rig.bones[bone].parent;
    osn_quat from = bound(m, partner).orientation, to = aligned(m, bone);
    osn_quat into_parent = osn_quat_conjugate(aligned(m, parent));

    osn_transform space = bound(m, m->rig.bones[partner].parent);
    osn_vec3 shift = osn_quat_rotate(space.orientation, osn_vec3_mul(space.scale, key.position));
    shift = osn_quat_rotate(into_parent, osn_reflect(shift, normal));

    osn_quat rotation = osn_quat_mul(osn_quat_mul(from, key.orientation), osn_quat_conjugate(from));
    osn_quat local =
        osn_quat_mul(osn_quat_mul(into_parent, reflect_rotation(rotation, normal)), to);
    return (osn_transform){
        osn_vec3_div(shift, bound(m, parent).scale),
        osn_quat_mul(osn_quat_conjugate(m->rig.bones[bone].binding.orientation), local),
        osn_vec3_make(scale_along(osn_vec3_make(1, 0, 0), key.scale, to, from, normal),
                      scale_along(osn_vec3_make(0, 1, 0), key.scale, to, from, normal),
                      scale_along(osn_vec3_make(0, 0, 1), key.scale, to, from, normal))};
}

static bool mirror_track(const mirror *m, osn_animation *copy, int bone, const osn_track *source,
                         osn_error *error) {
    const osn_transform_key still = {0, osn_transform_identity()};
    bool has_keys = source && source->key_count;
    const osn_transform_key *keys = has_keys ? source->keys : &still;
    size_t count = has_keys ? source->key_count : m->bones[bone].realigned;
    osn_track *out = osn_animation_find_track(copy, OSN_TRACK_NODE, bone);
    if (!out && !count)
        return true;
    if (!out && !(out = osn_animation_add_track(copy, OSN_TRACK_NODE, bone, error)))
        return false;
    osn_track_remove_keys(out, 0, SIZE_MAX);
    out->shortest_arc = !has_keys || source->shortest_arc;
    for (size_t k = 0; k < count; k++) {
        osn_transform_key key = {keys[k].time, mirror_key(m, bone, keys[k].offset)};
        if (!osn_track_add_transform_keys(out, &key, 1, error))
            return false;
    }
    return true;
}

/* A limb that found no partner is mirrored where it is, which is seldom what was meant. */
static void warn_of_lone_limb(const mirror *m) {
    for (int i = 0; i < m->rig.count; i++) {
        int bone = m->rig.order[i], parent = m->rig.bones[bone].parent;
        const osn_symmetry_bone *own = &m->symmetry.bones[bone];
        float aside = fabsf(osn_vec3_dot(osn_bone_vector(&m->rig, bone), m->symmetry.normal));
        if (own->partner == bone && own->first_child != OSN_NO_BONE && parent != OSN_NO_BONE &&
            m->bones[parent].in_body && !m->bones[bone].leads_to_pair &&
            aside > MOST_MISFIT * m->rig.size) {
            osn_warn(m->rig.env,
                     "bone '%s' lies to one side and has no partner, so it is mirrored on its own; "
                     "a map can pair it",
                     osn_skeleton_bone_name(m->skeleton, bone));
            return;
        }
    }
}

static bool apply(osn_animation *copy, const osn_animation *before, const void *user,
                  osn_error *error) {
    const mirror *m = user;
    int lone = OSN_NO_BONE, lone_count = 0;
    for (int bone = 0; bone < m->rig.count; bone++) {
        int partner = m->symmetry.bones[bone].partner;
        if (partner != OSN_NO_BONE) {
            if (!mirror_track(m, copy, bone,
                              osn_animation_find_track(before, OSN_TRACK_NODE, partner), error))
                return false;
        } else if (osn_animation_find_track(before, OSN_TRACK_NODE, bone) && lone_count++ == 0) {
            lone = bone;
        }
    }
    if (lone_count)
        osn_warn(m->rig.env,
                 "%d bone(s), first '%s', have no partner on the other side, and keep their own "
                 "motion",
                 lone_count, osn_skeleton_bone_name(m->skeleton, lone));
    return true;
}

bool osn_skeleton_mirror_clip(osn_skeleton *skeleton, const char *name,
                              const osn_mirror_options *options, osn_error *error) {
    const osn_env *env = &skeleton->env;
    osn_mirror_options chosen = options ? *options : (osn_mirror_options){0};
    if (!isfinite(osn_vec3_length(chosen.normal)))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the mirror's normal must be finite");
    osn_animation *clip = osn_skeleton_own_clip(skeleton, name, error);
    mirror m = {.skeleton = skeleton};
    bool ok = clip && osn_skeleton_check_inheritance(skeleton, error) &&
              osn_flat_rig_init(&m.rig, skeleton, 0, env, error) &&
              osn_symmetry_find(&m.symmetry, skeleton, &m.rig, &chosen, error) &&
              (m.bones = osn_alloc_zero(env, skeleton->bone_count, sizeof *m.bones, error));
    if (ok) {
        if (m.symmetry.pair_count == 0 && osn_vec3_length(chosen.normal) == 0)
            osn_warn(env, "no bones pair as left and right, so each is mirrored on its own, in x");
        pose_mirror_image(&m);
        warn_of_lone_limb(&m);
        ok = osn_animation_change(clip, &(osn_change){.apply = apply, .absolute = true, .user = &m},
                                  error);
    }
    osn_free(env, m.bones);
    osn_free(env, m.symmetry.bones);
    osn_flat_rig_free(&m.rig);
    return ok;
}
