/* Setting up a match, and finding the rotation, scale and translation between its two model spaces.
 */
#include "edit/fit/rig_match.h"

#include "base/report.h"
#include "base/sort.h"
#include "edit/fit/names.h"

#include <math.h>
#include <string.h>

enum { FREE_ROTATIONS = 8 };

static int *unmatched(const osn_env *env, size_t count, osn_error *error) {
    int *bones = osn_alloc(env, count, sizeof *bones, error);
    for (size_t i = 0; bones && i < count; i++)
        bones[i] = OSN_NO_BONE;
    return bones;
}

bool osn_rig_match_init(osn_rig_match *match, const osn_skeleton *from, const osn_skeleton *to,
                        const osn_env *env, osn_error *error) {
    *match = (osn_rig_match){.env = env, .alignment = osn_transform_identity()};
    return osn_flat_rig_init(&match->from, from, 0, env, error) &&
           osn_flat_rig_init(&match->to, to, 0, env, error) &&
           (match->handles = unmatched(env, from->bone_count, error)) &&
           (match->sources = unmatched(env, from->bone_count + to->bone_count, error));
}

void osn_rig_match_free(osn_rig_match *match) {
    if (!match->env)
        return;
    osn_flat_rig_free(&match->from);
    osn_flat_rig_free(&match->to);
    osn_free(match->env, match->handles);
    osn_free(match->env, match->sources);
}

static float distance(osn_vec3 a, osn_vec3 b) {
    return osn_vec3_length(osn_vec3_sub(a, b));
}

bool osn_rig_match_coincide(const osn_rig_match *match, int from, int to) {
    osn_vec3 placed =
        osn_transform_point(&match->alignment, match->from.bones[from].model.position);
    return distance(placed, match->to.bones[to].model.position) <= OSN_SAME_PLACE * match->to.size;
}

void osn_rig_match_scale_joints(osn_rig_match *match, const osn_skeleton *from) {
    for (int bone = 0; bone < match->from.count; bone++) {
        int parent = match->from.bones[bone].parent;
        if (match->handles[bone] != OSN_NO_BONE || parent == OSN_NO_BONE ||
            match->handles[parent] == OSN_NO_BONE)
            continue;
        const char *name = osn_skeleton_bone_name(from, bone);
        const char *stem = osn_skeleton_bone_name(from, parent);
        size_t length = strlen(stem);
        if (!strncmp(name, stem, length) && !strcmp(name + length, OSN_SCALE_JOINT_ENDING))
            osn_rig_match_pair(match, bone, match->handles[parent]);
    }
}

/* A bone that rotates takes its children along, unless it only twists about them; and an editor
 * rotates such a bone by quarter turns, which a difference of pose seldom reaches. */
static bool shows_other_axes(const osn_rig_match *match, int bone) {
    const osn_flat_bone *to = &match->to.bones[bone];
    const osn_flat_bone *from = &match->from.bones[match->sources[bone]];
    osn_quat placed = osn_quat_mul(match->alignment.orientation, from->model.orientation);
    if (osn_quat_angle(placed, to->model.orientation) > 1.5f)
        return true;
    if (from->parent == OSN_NO_BONE)
        return false;
    const osn_transform *above = &match->from.bones[from->parent].model;
    /* Editors hang a rig from a node of their own, which has their axes and units. */
    if (to->parent == OSN_NO_BONE && match->handles[from->parent] == OSN_NO_BONE)
        return true;
    if (match->handles[from->parent] == bone)
        return true; /* a second joint for scale */
    if (to->parent == OSN_NO_BONE || match->handles[from->parent] != to->parent)
        return false;
    const osn_transform *frame = &match->to.bones[to->parent].model;
    osn_vec3 arm = osn_vec3_sub(to->model.position, frame->position);
    osn_quat change = osn_quat_mul(osn_quat_mul(match->alignment.orientation, above->orientation),
                                   osn_quat_conjugate(frame->orientation));
    return osn_rig_match_coincide(match, from->parent, to->parent) &&
           distance(osn_quat_rotate(change, arm), arm) > 4 * OSN_SAME_PLACE * match->to.size;
}

bool osn_rig_match_has_other_axes(const osn_rig_match *match) {
    int matched = 0, coinciding = 0;
    bool shown = false;
    for (int bone = 0; bone < match->to.count; bone++) {
        if (match->sources[bone] == OSN_NO_BONE)
            continue;
        matched++;
        if (osn_rig_match_coincide(match, match->sources[bone], bone)) {
            coinciding++;
            shown |= shows_other_axes(match, bone);
        }
    }
    /* Any two joints can be aligned, and any three nearly. */
    bool in_place =
        match->alignment.orientation.w == 1 && osn_vec3_largest(match->alignment.position) == 0;
    return shown && matched >= (in_place ? 2 : 4) && coinciding * 10 >= matched * 9;
}

bool osn_rig_match_moves(const osn_rig_match *match, const osn_track *track) {
    osn_transform identity = osn_transform_identity();
    float reach = match->from.size;
    for (size_t i = 0; track && i < track->key_count; i++)
        if (osn_transform_gap(&osn_track_transform_keys(track)[i].offset, &identity, reach) >
            1e-3f * reach)
            return true;
    return false;
}

/* Skinning cancels a binding scale, so a new bone just has its parent's. */
osn_transform osn_rig_match_place(const osn_rig_match *match, int from, osn_transform *model) {
    osn_transform parent = *model;
    *model = osn_transform_combine(&match->alignment, &match->from.bones[from].model);
    model->scale = parent.scale;
    return osn_transform_relative(&parent, model);
}

bool osn_rig_match_reload(osn_rig_match *match, const osn_skeleton *to, osn_error *error) {
    float size = match->to.size;
    osn_flat_rig_free(&match->to);
    bool ok = osn_flat_rig_init(&match->to, to, 0, match->env, error);
    match->to.size = size;
    return ok;
}

typedef struct joint_pair {
    osn_vec3 from, to;
} joint_pair;

typedef struct aligning {
    osn_rig_match *match;
    joint_pair *pairs;
    float *scratch;
    size_t count;
    float scale, least_cost;
    bool failed;
} aligning;

static float median(aligning *a, size_t count) {
    a->failed |= !osn_sort(a->match->env, a->scratch, count, sizeof(float), osn_float_before, NULL);
    return a->scratch[count / 2];
}

/* Changes of unit are mostly powers of ten, which should not be left with rounding in them. */
static float snap_scale(float scale) {
    float power = powf(10, roundf(log10f(scale)));
    return fabsf(scale / power - 1) < 1e-4f ? power : scale;
}

/* By the distances between joints. A rig that is one point has only its bones' own scale to go by,
 * which is where FBX puts its units. */
static float find_scale(aligning *a, float bone_scale) {
    size_t count = 0;
    for (size_t i = 1; i < a->count; i++) {
        float from = distance(a->pairs[i].from, a->pairs[i - 1].from);
        float to = distance(a->pairs[i].to, a->pairs[i - 1].to);
        if (from > 1e-4f * a->match->from.size && to > 1e-4f * a->match->to.size)
            a->scratch[count++] = to / from;
    }
    float scale = count ? median(a, count) : bone_scale;
    return scale > 0 && isfinite(scale) ? snap_scale(scale) : 1;
}

static osn_vec3 find_shift(aligning *a, const osn_transform *unshifted) {
    float shift[3];
    for (int axis = 0; axis < 3; axis++) {
        for (size_t i = 0; i < a->count; i++) {
            osn_vec3 gap =
                osn_vec3_sub(a->pairs[i].to, osn_transform_point(unshifted, a->pairs[i].from));
            a->scratch[i] = axis == 0 ? gap.x : axis == 1 ? gap.y : gap.z;
        }
        shift[axis] = median(a, a->count);
    }
    return osn_vec3_make(shift[0], shift[1], shift[2]);
}

/* The square root makes many exact joints count for more than a few far ones. Candidates come
 * plainest first, and a later one must be clearly better. */
static void consider(aligning *a, const osn_transform *candidate) {
    float cost = 0;
    for (size_t i = 0; i < a->count; i++) {
        osn_vec3 placed = osn_transform_point(candidate, a->pairs[i].from);
        cost += sqrtf(distance(placed, a->pairs[i].to) / a->match->to.size + 1e-4f);
    }
    if (cost < 0.8f * a->least_cost) {
        a->least_cost = cost;
        a->match->alignment = *candidate;
    }
}

static void try_rotation(aligning *a, osn_quat rotation, bool shifted) {
    osn_transform candidate = {{0, 0, 0}, rotation, {a->scale, a->scale, a->scale}};
    if (shifted)
        candidate.position = find_shift(a, &candidate);
    consider(a, &candidate);
}

/* The 24 rotations that carry axes onto axes: one of six ways up, then a rotation about y. */
static void try_axes(aligning *a) {
    const float h = 0.70710678f;
    const osn_quat ups[] = {{1, 0, 0, 0}, {h, -h, 0, 0}, {h, h, 0, 0},
                            {0, 1, 0, 0}, {h, 0, 0, h},  {h, 0, 0, -h}};
    const osn_quat facings[] = {{1, 0, 0, 0}, {0, 0, 1, 0}, {h, 0, h, 0}, {h, 0, -h, 0}};
    for (int shifted = 0; shifted < 2; shifted++)
        for (size_t facing = 0; facing < OSN_COUNT_OF(facings); facing++)
            for (size_t up = 0; up < OSN_COUNT_OF(ups); up++)
                try_rotation(a, osn_quat_mul(facings[facing], ups[up]), shifted);
}

static joint_pair relative_to(const aligning *a, size_t origin, size_t other) {
    return (joint_pair){osn_vec3_sub(a->pairs[other].from, a->pairs[origin].from),
                        osn_vec3_sub(a->pairs[other].to, a->pairs[origin].to)};
}

/* The rotation that a triangle of joints gives: `origin`, the joint farthest from it, and the one
 * farthest from the line through those. */
static osn_quat rotation_from(const aligning *a, size_t origin) {
    joint_pair along = {0}, across = {0};
    for (size_t i = 0; i < a->count; i++)
        if (osn_vec3_length(relative_to(a, origin, i).to) > osn_vec3_length(along.to))
            along = relative_to(a, origin, i);
    for (size_t i = 0; i < a->count; i++) {
        joint_pair side = relative_to(a, origin, i);
        side =
            (joint_pair){osn_vec3_cross(along.from, side.from), osn_vec3_cross(along.to, side.to)};
        if (osn_vec3_length(side.to) > osn_vec3_length(across.to))
            across = side;
    }
    osn_quat swing = osn_quat_between(along.from, along.to);
    osn_vec3 axis = osn_vec3_normalise(along.to), to = osn_vec3_normalise(across.to);
    osn_vec3 from = osn_vec3_normalise(osn_quat_rotate(swing, across.from));
    float twist = atan2f(osn_vec3_dot(osn_vec3_cross(from, to), axis), osn_vec3_dot(from, to));
    return osn_quat_normalise(osn_quat_mul(osn_quat_from_axis_angle(axis, twist), swing));
}

static void align(aligning *a) {
    const osn_rig_match *match = a->match;
    float bone_scale = 1;
    for (int i = match->to.count - 1; i >= 0; i--) {
        int bone = match->to.order[i], source = match->sources[bone];
        if (source == OSN_NO_BONE)
            continue;
        const osn_transform *from = &match->from.bones[source].model;
        a->pairs[a->count++] = (joint_pair){from->position, match->to.bones[bone].model.position};
        bone_scale =
            osn_vec3_largest(match->to.bones[bone].model.scale) / osn_vec3_largest(from->scale);
    }
    if (!a->count)
        return;
    a->scale = find_scale(a, bone_scale);
    try_axes(a);
    for (size_t i = 0; i < FREE_ROTATIONS; i++)
        try_rotation(a, rotation_from(a, i * a->count / FREE_ROTATIONS), true);
}

bool osn_rig_match_align(osn_rig_match *match, osn_error *error) {
    aligning a = {.match = match, .least_cost = INFINITY};
    size_t most = (size_t)match->to.count;
    bool ok = (a.pairs = osn_alloc(match->env, most, sizeof *a.pairs, error)) &&
              (a.scratch = osn_alloc(match->env, most, sizeof *a.scratch, error));
    if (ok)
        align(&a);
    osn_free(match->env, a.pairs);
    osn_free(match->env, a.scratch);
    return ok && (!a.failed || osn_fail(error, OSN_ERROR_MEMORY, "out of memory"));
}
