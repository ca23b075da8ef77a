/* Chooses the moments at which a clip is measured, or thins each track alone if those are too many.
 */
#include "edit/reduce/reduce.h"

#include "model/animation/animation.h"

#include <math.h>

/* Error between two moments grows with the square of the angle between them. */
static float rotation_step(const osn_thinning *job) {
    return fminf(0.1f, fmaxf(0.005f, 1.5f * sqrtf(job->tolerance / job->rig->size)));
}

static bool find_times(osn_thinning *job, osn_times *times, osn_error *error) {
    const osn_flat_rig *rig = job->rig;
    job->animation->modes.after_last = OSN_AFTER_LAST_WRAP;
    return osn_times_add_keys(times, job->tracks, (size_t)rig->count, rig->env, error) &&
           osn_times_finish(times, job->animation->length, false, rig->env, error) &&
           (!osn_times_affordable(times, rig) ||
            osn_times_subdivide(times, rig, job->tracks, rotation_step(job), 2, error));
}

/* What holds of a bone at any time, whatever the others do. */
typedef struct extent {
    float offset, scale; /* the largest, relative to its parent */
    float reach, parent_scale, error;
    int tracks_above, tracks_below; /* in the longest chain through it; above counts itself */
} extent;

static void find_extents(const osn_thinning *job, extent *extents) {
    const osn_flat_rig *rig = job->rig;
    for (int at = 0; at < rig->count; at++) {
        int bone = rig->order[at], parent = rig->bones[bone].parent;
        const osn_transform *binding = &rig->bones[bone].binding;
        const osn_track *track = job->tracks[bone];
        extent *e = &extents[bone];
        for (size_t i = 0; i < (track ? track->key_count : 1); i++) {
            osn_transform key =
                track ? osn_track_transform_keys(track)[i].offset : osn_transform_identity();
            e->offset =
                fmaxf(e->offset, osn_vec3_length(osn_vec3_add(binding->position, key.position)));
            e->scale = fmaxf(e->scale, osn_vec3_largest(osn_vec3_mul(binding->scale, key.scale)));
        }
        e->reach = rig->bones[bone].skin;
        e->parent_scale =
            parent == OSN_NO_BONE ? 1 : extents[parent].parent_scale * extents[parent].scale;
        e->tracks_above = (parent == OSN_NO_BONE ? 0 : extents[parent].tracks_above) + !!track;
    }
    for (int at = rig->count - 1; at >= 0; at--) {
        int bone = rig->order[at], parent = rig->bones[bone].parent;
        if (parent == OSN_NO_BONE)
            continue;
        const extent *e = &extents[bone];
        int below = e->tracks_below + !!job->tracks[bone];
        extents[parent].reach = fmaxf(extents[parent].reach, e->offset + e->scale * e->reach);
        if (below > extents[parent].tracks_below)
            extents[parent].tracks_below = below;
    }
}

static bool thin_alone(const osn_thinning *job, int bone, extent *e, osn_error *error) {
    osn_lone_bone storage;
    osn_flat_rig rig = osn_flat_rig_of_one(job->rig, bone, &storage);
    storage.bone.skin = e->reach;
    float share = (float)(e->tracks_above + e->tracks_below) * fmaxf(e->parent_scale, 1e-20f);
    osn_thinning one = {&rig, job->animation, &job->tracks[bone], &job->marks[bone],
                        .tolerance = job->tolerance / share};
    osn_times times = {0};
    bool ok = find_times(&one, &times, error) && osn_thin_at(&one, &times, error);
    osn_free(rig.env, times.items);
    e->error += one.worst_error > 0 ? one.worst_error * e->parent_scale : 0;
    return ok;
}

/* Errors add up along a chain at worst, so each track gets an even share. This keeps more keys. */
static bool thin_each_alone(osn_thinning *job, osn_error *error) {
    const osn_flat_rig *rig = job->rig;
    extent *extents = osn_alloc_zero(rig->env, (size_t)rig->count, sizeof *extents, error);
    bool ok = extents != NULL;
    if (ok)
        find_extents(job, extents);
    for (int at = 0; ok && at < rig->count; at++) {
        int bone = rig->order[at], parent = rig->bones[bone].parent;
        extents[bone].error = parent == OSN_NO_BONE ? 0 : extents[parent].error;
        ok = !job->tracks[bone] || thin_alone(job, bone, &extents[bone], error);
        if (extents[bone].error > job->worst_error) {
            job->worst_error = extents[bone].error;
            job->worst_bone = bone;
        }
    }
    osn_free(rig->env, extents);
    return ok;
}

bool osn_thin(osn_thinning *job, osn_error *error) {
    osn_after_last after_last = job->animation->modes.after_last;
    osn_times times = {0};
    job->worst_error = 0;
    job->worst_bone = OSN_NO_BONE;
    bool ok = find_times(job, &times, error) &&
              (osn_times_affordable(&times, job->rig) ? osn_thin_at(job, &times, error)
                                                      : thin_each_alone(job, error));
    osn_free(job->rig->env, times.items);
    job->animation->modes.after_last = after_last;
    return ok;
}
