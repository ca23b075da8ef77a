#include "model/mesh/mesh.h"
#include "model/skeleton/skeleton.h"

#include <ossein/optimise.h>

#include <math.h>

static const float TOLERANCE = 1e-3f;

static bool near(osn_vec3 a, osn_vec3 b) {
    return fabsf(a.x - b.x) <= TOLERANCE && fabsf(a.y - b.y) <= TOLERANCE &&
           fabsf(a.z - b.z) <= TOLERANCE;
}

/* The angle comes from a float cosine, as in Ogre, so that the same keys go. That takes any two
 * overlong quaternions as equal, hence the second, exact look. */
static bool same_rotation(osn_quat a, osn_quat b, float rough_angle) {
    return rough_angle <= TOLERANCE &&
           osn_quat_angle(osn_quat_normalise(a), osn_quat_normalise(b)) <= 2 * TOLERANCE;
}

static float clamped_acos(float cosine) {
    return acosf(fmaxf(-1, fminf(1, cosine)));
}

static bool same_key(const osn_transform *a, const osn_transform *b) {
    float dot = osn_quat_dot(a->orientation, b->orientation);
    return near(a->position, b->position) && near(a->scale, b->scale) &&
           same_rotation(a->orientation, b->orientation, clamped_acos(2 * dot * dot - 1));
}

static bool is_identity(const osn_transform *key) {
    osn_transform identity = osn_transform_identity();
    osn_quat q = key->orientation;
    bool has_axis = q.x * q.x + q.y * q.y + q.z * q.z > 0;
    return near(key->position, identity.position) && near(key->scale, identity.scale) &&
           same_rotation(q, identity.orientation, has_axis ? 2 * clamped_acos(q.w) : 0);
}

static bool has_influence(const osn_pose_key *key) {
    for (uint32_t i = 0; i < key->ref_count; i++)
        if (key->refs[i].influence != 0)
            return true;
    return false;
}

static bool has_effect(const osn_track *track) {
    if (track->listener || track->kind == OSN_TRACK_NUMERIC)
        return true;
    if (track->kind == OSN_TRACK_MORPH)
        return track->key_count > 0;
    for (size_t i = 0; i < track->key_count; i++)
        if (track->kind == OSN_TRACK_NODE ? !is_identity(&osn_track_transform_keys(track)[i].offset)
                                          : has_influence(&osn_track_pose_keys(track)[i]))
            return true;
    return false;
}

/* Two keys stay at each end of a run, so that a spline keeps its tangents. */
static void thin_runs(osn_track *track) {
    osn_transform_key *keys = track->keys;
    size_t kept = 0, run = 0;
    osn_transform first = osn_transform_identity();
    for (size_t i = 0; i < track->key_count; i++) {
        if (i == 0 || !same_key(&keys[i].offset, &first)) {
            first = keys[i].offset;
            run = 0;
        }
        if (++run > 4) {
            keys[kept - 2] = keys[kept - 1];
            kept--;
        }
        keys[kept++] = keys[i];
    }
    osn_track_remove_keys(track, kept, SIZE_MAX);
}

static void thin_tracks(osn_animation *animation) {
    for (size_t i = 0; i < animation->track_count; i++)
        if (animation->tracks[i]->kind == OSN_TRACK_NODE)
            thin_runs(animation->tracks[i]);
}

/* Each doomed track is moved to the end first, where removing it is cheap. */
static void remove_tracks(osn_animation *animation,
                          bool (*doomed)(const osn_track *track, const void *user),
                          const void *user) {
    osn_track **tracks = animation->tracks;
    size_t kept = 0;
    for (size_t i = 0; i < animation->track_count; i++) {
        osn_track *track = tracks[i];
        if (!doomed(track, user)) {
            tracks[i] = tracks[kept];
            tracks[kept++] = track;
        }
    }
    while (animation->track_count > kept)
        osn_animation_remove_track(animation, tracks[animation->track_count - 1]);
}

static bool is_idle(const osn_track *track, const void *nodes_too) {
    return (track->kind != OSN_TRACK_NODE || *(const bool *)nodes_too) && !has_effect(track);
}

/* Against another animation a zero is an offset, and Ogre wants a base track for each track. */
static const osn_animation *other_base(const osn_animation *animation) {
    const osn_animation *base = osn_animation_base(animation);
    return base == animation ? NULL : base;
}

static bool shares_a_base(const osn_animation *animation) {
    const osn_animation_list *list = animation->list;
    for (size_t i = 0; list && i < list->count; i++)
        if (other_base(list->items[i]) == animation)
            return true;
    return other_base(animation) != NULL;
}

void osn_animation_optimise(osn_animation *animation, bool drop_identity_tracks) {
    if (!animation)
        return;
    bool any_idle = false;
    for (size_t i = 0; i < animation->track_count && !any_idle; i++)
        any_idle = is_idle(animation->tracks[i], &drop_identity_tracks);
    /* shares_a_base comes second because it is slow: it looks at all of the owner's animations. */
    if (any_idle && !shares_a_base(animation))
        remove_tracks(animation, is_idle, &drop_identity_tracks);
    thin_tracks(animation);
}

void osn_mesh_optimise(osn_mesh *mesh) {
    osn_animation_list *list = &mesh->animations;
    list->bases_marked = false; /* an old mark may have outlived its dependants */
    for (size_t i = 0; i < list->count; i++)
        if (!osn_animation_serves_as_base(list->items[i]) && !other_base(list->items[i]))
            remove_tracks(list->items[i], is_idle, &(bool){false});
}

static bool is_on_still_bone(const osn_track *track, const void *moved) {
    const unsigned char *bits = moved;
    return track->kind == OSN_TRACK_NODE && !(bits[track->handle / 8] >> track->handle % 8 & 1);
}

void osn_skeleton_optimise(osn_skeleton *skeleton, bool drop_identity_tracks) {
    const osn_animation_list *list = &skeleton->animations;
    unsigned char moved[OSN_MAX_BONES / 8 + 1] = {0};
    for (size_t a = 0; a < list->count; a++)
        for (size_t t = 0; t < list->items[a]->track_count; t++) {
            const osn_track *track = list->items[a]->tracks[t];
            if (track->kind == OSN_TRACK_NODE && (!drop_identity_tracks || has_effect(track)))
                moved[track->handle / 8] |= 1 << track->handle % 8;
        }
    for (size_t a = 0; a < list->count; a++) {
        remove_tracks(list->items[a], is_on_still_bone, moved);
        thin_tracks(list->items[a]);
    }
}
