#include "edit/retarget/stance.h"

#include "base/report.h"
#include "base/sort.h"
#include "edit/clip/flat_clip.h"
#include "math/checks.h"
#include "math/curves.h"

#include <math.h>

/* All clips share one ground, so that a clip in the air stays there. A sample of them will do. */
enum { MOST_CLIPS = 16, MOST_SAMPLES = 240 };

static const float FRAME = 1.0f / 30;

typedef struct foot_sample {
    osn_transform ankle;
    float speed; /* in leg lengths a second */
} foot_sample;

/* The body at one moment. */
typedef struct figure {
    foot_sample feet[2];
    osn_vec3 trunk, legs, left; /* unit vectors; the first two point up */
    bool opening;               /* in the first moments of the first clip */
} figure;

typedef struct survey {
    osn_flat_rig *rig;
    osn_stance_job *job;
    const int *roles;
    int top; /* the bone that the trunk points at */
    float leg;
    osn_transform *pose;
    osn_quat *sums; /* for a folded rig, each bone's orientations in the standing figures */
    figure *figures;
    size_t count, capacity;
} survey;

/* What the figures say of the ground under one up axis. */
typedef struct ground {
    osn_vec3 up;
    float level;  /* of the ankles */
    bool stands;  /* some figure is upright */
    bool steps;   /* each foot stays on it at some time while the other swings */
    bool planted; /* the level is that of feet at rest, not just of the lowest ones */
} ground;

static osn_vec3 middle(const survey *s, int role) {
    return osn_vec3_lerp(s->pose[s->roles[role]].position,
                         s->pose[s->roles[role + OSN_SIDE_ROLES]].position, 0.5f);
}

static figure read_figure(const survey *s) {
    osn_vec3 hips = middle(s, OSN_ROLE_THIGH);
    figure f = {.legs = osn_vec3_normalise(osn_vec3_sub(hips, middle(s, OSN_ROLE_FOOT)))};
    f.trunk = s->top == OSN_NO_BONE
                  ? f.legs
                  : osn_vec3_normalise(osn_vec3_sub(s->pose[s->top].position, hips));
    f.left = osn_vec3_normalise(osn_vec3_sub(s->pose[s->roles[OSN_ROLE_THIGH]].position, hips));
    for (int side = 0; side < 2; side++)
        f.feet[side].ankle = s->pose[s->roles[OSN_ROLE_FOOT + side * OSN_SIDE_ROLES]];
    return f;
}

static bool is_straight(const figure *f) {
    return osn_vec3_dot(f->trunk, f->legs) > 0.85f;
}

static bool is_upright(const figure *f, osn_vec3 up) {
    return osn_vec3_dot(f->trunk, up) > 0.6f && osn_vec3_dot(f->legs, up) > 0.7f;
}

static osn_vec3 rising(const figure *f) {
    return osn_vec3_normalise(osn_vec3_add(f->trunk, f->legs));
}

/* Adds the pose to the sums, as seen from the figure's own axes. */
static void add_to_sums(const survey *s, const figure *f) {
    osn_quat back = osn_quat_conjugate(osn_axes_from(f->left, rising(f)));
    for (int bone = 0; bone < s->rig->count; bone++) {
        osn_quat q = osn_quat_mul(back, s->pose[bone].orientation);
        s->sums[bone] =
            osn_quat_mix(s->sums[bone], 1, q, osn_quat_dot(s->sums[bone], q) < 0 ? -1.0f : 1.0f);
    }
}

static bool moves_feet(const survey *s, const osn_flat_clip *clip) {
    for (int side = 0; side < 2; side++)
        for (int bone = s->roles[OSN_ROLE_FOOT + side * OSN_SIDE_ROLES]; bone != OSN_NO_BONE;
             bone = s->rig->bones[bone].parent)
            if (clip->tracks[bone])
                return true;
    return false;
}

static bool sample_clip(survey *s, const osn_flat_clip *clip, size_t most, osn_error *error) {
    float length = clip->animation->length;
    if (clip->additive || !(length >= 0 && isfinite(length)) || !moves_feet(s, clip))
        return true;
    size_t count = (size_t)fminf(length / FRAME + 1, (float)most);
    if (!OSN_RESERVE(s->rig->env, s->figures, s->capacity, s->count + count, error))
        return false;
    bool first = s->count == 0;
    float step = fminf(FRAME, length);
    for (size_t i = 0; i < count; i++) {
        /* The very first frame is passed over: converters put a T pose there. */
        float time = (length - step) * ((float)i + 0.5f) / (float)count;
        osn_flat_rig_pose(s->rig, clip->tracks, time + step, s->pose);
        figure later = read_figure(s);
        osn_flat_rig_pose(s->rig, clip->tracks, time, s->pose);
        figure now = read_figure(s);
        if (!osn_transform_is_finite(&now.feet[0].ankle) ||
            !osn_transform_is_finite(&now.feet[1].ankle))
            continue;
        for (int side = 0; side < 2 && step > 0; side++)
            now.feet[side].speed = osn_vec3_length(osn_vec3_sub(later.feet[side].ankle.position,
                                                                now.feet[side].ankle.position)) /
                                   (step * s->leg);
        now.opening = first && (i == 0 || time < 0.25f);
        if (s->sums && is_straight(&now))
            add_to_sums(s, &now);
        s->figures[s->count++] = now;
    }
    return true;
}

static bool sample_clips(survey *s, osn_error *error) {
    const osn_env *env = s->rig->env;
    size_t count = 0;
    osn_playable *playables = osn_list_playables(s->job->skeleton, env, &count, error);
    size_t taken = count < MOST_CLIPS ? count : MOST_CLIPS;
    size_t most = osn_pose_budget(0) / MOST_CLIPS / (size_t)s->rig->count + 1;
    bool ok = playables != NULL;
    for (size_t i = 0; ok && i < taken; i++) {
        osn_flat_clip clip;
        ok = osn_flat_clip_init(&clip, s->job->skeleton, &playables[i * count / taken], env,
                                error) &&
             sample_clip(s, &clip, most < MOST_SAMPLES ? most : MOST_SAMPLES, error);
        osn_flat_clip_free(&clip);
    }
    osn_free(env, playables);
    return ok;
}

static float height_of(const foot_sample *foot, osn_vec3 up) {
    return osn_vec3_dot(foot->ankle.position, up);
}

static bool tells_of(const ground *g, const figure *f, int side) {
    return (!g->stands || is_upright(f, g->up)) &&
           (!g->planted || f->feet[side].speed < OSN_PLANTED_SPEED);
}

static bool is_on(const survey *s, const ground *g, const figure *f, int side) {
    return tells_of(g, f, side) &&
           fabsf(height_of(&f->feet[side], g->up) - g->level) < 0.03f * s->leg;
}

/* Writes the heights of the feet that tell of the ground, in order. */
static bool sort_heights(const survey *s, const ground *g, float *heights, size_t *count,
                         osn_error *error) {
    *count = 0;
    for (size_t i = 0; i < 2 * s->count; i++)
        if (tells_of(g, &s->figures[i / 2], (int)(i % 2)))
            heights[(*count)++] = height_of(&s->figures[i / 2].feet[i % 2], g->up);
    return osn_sort(s->rig->env, heights, *count, sizeof *heights, osn_float_before, error);
}

/* The lowest few are passed over, as glitches of the capture. */
static bool find_ground(const survey *s, osn_vec3 up, ground *g, osn_error *error) {
    *g = (ground){.up = up};
    for (size_t i = 0; i < s->count; i++)
        g->stands |= is_upright(&s->figures[i], up);
    size_t count;
    float *heights = osn_alloc(s->rig->env, 2 * s->count, sizeof *heights, error);
    bool ok = heights && sort_heights(s, g, heights, &count, error);
    if (ok) {
        g->level = heights[count / 20];
        g->planted = true;
        ok = sort_heights(s, g, heights, &count, error);
    }
    /* A foot also comes to rest at the top of its swing. */
    g->planted = ok && count && heights[count / 20] < g->level + 0.06f * s->leg;
    if (g->planted) {
        size_t low = osn_first_at_or_after(heights, count, sizeof *heights,
                                           heights[count / 20] + 0.04f * s->leg);
        g->level = heights[low / 2];
    }
    osn_free(s->rig->env, heights);
    int steps[2] = {0, 0};
    for (size_t i = 0; g->planted && g->stands && i < 2 * s->count; i++)
        steps[i % 2] += is_on(s, g, &s->figures[i / 2], (int)(i % 2)) &&
                        s->figures[i / 2].feet[1 - i % 2].speed > 3 * OSN_PLANTED_SPEED;
    g->steps = steps[0] > 1 && steps[1] > 1;
    return ok;
}

static osn_vec3 nearest_axis(osn_vec3 v) {
    float most = osn_vec3_largest(v);
    if (fabsf(v.y) == most)
        return osn_vec3_make(0, copysignf(1, v.y), 0);
    return fabsf(v.x) == most ? osn_vec3_make(copysignf(1, v.x), 0, 0)
                              : osn_vec3_make(0, 0, copysignf(1, v.z));
}

static osn_vec3 usual_up(const survey *s) {
    osn_vec3 sum = {0, 0, 0};
    for (size_t i = 0; i < s->count; i++)
        sum = osn_vec3_add(sum, rising(&s->figures[i]));
    return nearest_axis(sum);
}

static osn_vec3 opening_left(const survey *s, osn_vec3 up) {
    osn_vec3 sum = {0, 0, 0};
    for (size_t i = 0; i < s->count && s->figures[i].opening; i++)
        sum = osn_vec3_add(sum, s->figures[i].left);
    return nearest_axis(osn_level(sum, up));
}

/* Whether ankles at this height belong to feet on the plane through the origin. */
static bool is_at_zero(const survey *s, float level) {
    return level > -0.1f * s->leg && level < 0.3f * s->leg;
}

/* The mean of the standing figures, in the frame of `axes`. */
static void unfold(const survey *s, osn_quat axes) {
    for (int at = 0; at < s->rig->count; at++) {
        int bone = s->rig->order[at];
        osn_flat_bone *flat = &s->rig->bones[bone];
        if (flat->parent != OSN_NO_BONE)
            flat->model.position =
                osn_transform_point(&s->rig->bones[flat->parent].model, flat->binding.position);
        flat->model.orientation = osn_quat_normalise(osn_quat_mul(axes, s->sums[bone]));
    }
}

static void rotate_about(osn_transform *t, osn_vec3 pivot, osn_quat rotation) {
    t->position = osn_vec3_add(pivot, osn_quat_rotate(rotation, osn_vec3_sub(t->position, pivot)));
    t->orientation = osn_quat_normalise(osn_quat_mul(rotation, t->orientation));
}

/* Rotates a foot until it lies as it does when it is on the ground. Many captures bind with splayed
 * legs, and so with the soles at a slant. If the bind pose stands well it is believed as to the
 * heel, since a clip may stay on tiptoe. */
static void flatten_foot(const survey *s, const ground *g, int side, osn_vec3 left) {
    int foot = s->roles[OSN_ROLE_FOOT + side * OSN_SIDE_ROLES];
    osn_transform rest = s->rig->bones[foot].model;
    osn_vec3 sole = {0, 0, 0};
    for (size_t i = 0; i < s->count; i++)
        if (is_on(s, g, &s->figures[i], side))
            sole = osn_vec3_add(
                sole, osn_quat_rotate(
                          osn_quat_conjugate(s->figures[i].feet[side].ankle.orientation), g->up));
    sole = osn_quat_rotate(rest.orientation, sole);
    sole = osn_vec3_normalise(s->job->moved ? sole : osn_level(sole, osn_vec3_cross(left, g->up)));
    float cosine = osn_vec3_dot(sole, g->up);
    if (cosine < (s->sums ? 0.1f : 0.75f) || (!s->job->moved && cosine > 0.985f))
        return;
    for (int bone = 0; bone < s->rig->count; bone++)
        if (bone == foot || osn_hangs_from(s->rig, bone, foot))
            rotate_about(&s->rig->bones[bone].model, rest.position, osn_quat_between(sole, g->up));
}

/* Moves the hips and all below them. The bones above the hips mark the origin, so they stay. */
static void move_body(const survey *s, osn_quat rotation, const ground *g) {
    int hips = s->roles[OSN_ROLE_HIPS];
    osn_vec3 pivot = s->rig->bones[hips].model.position;
    for (int bone = 0; bone < s->rig->count; bone++) {
        s->pose[bone] = s->rig->bones[bone].model;
        rotate_about(&s->rig->bones[bone].model, pivot, rotation);
    }
    float rise = g->level - osn_ankle_level(s->job->body, s->rig, g->up);
    for (int bone = 0; bone < s->rig->count; bone++) {
        osn_vec3 *position = &s->rig->bones[bone].model.position;
        *position = osn_vec3_add(*position, osn_vec3_scale(g->up, rise));
    }
    for (int bone = s->rig->bones[hips].parent; bone != OSN_NO_BONE;
         bone = s->rig->bones[bone].parent)
        s->rig->bones[bone].model = s->pose[bone];
}

/* A clip may well lie, swim or hover throughout. So a bind pose that stands is overruled only by
 * steps, or if it does not stand at zero and the motion clearly has its ground elsewhere. */
static bool choose_ground(const survey *s, osn_vec3 bound_up, ground *g, osn_error *error) {
    float bound_level = osn_ankle_level(s->job->body, s->rig, bound_up);
    bool bound_at_zero = is_at_zero(s, bound_level);
    if (osn_vec3_dot(g->up, bound_up) < 0.7f) {
        s->job->moved = g->steps || (g->stands && !bound_at_zero && is_at_zero(s, g->level));
        if (s->job->moved)
            return true;
    }
    if (!osn_vec3_equal(g->up, bound_up) && !find_ground(s, bound_up, g, error))
        return false;
    s->job->moved = fabsf(g->level - bound_level) > 0.25f * s->leg &&
                    (g->steps || (!bound_at_zero && (g->stands || is_at_zero(s, g->level))));
    if (!s->job->moved && !g->steps)
        g->level = bound_level;
    return true;
}

static bool stand(survey *s, const figure *bound, osn_error *error) {
    size_t straight = 0;
    for (size_t i = 0; i < s->count; i++)
        straight += is_straight(&s->figures[i]);
    /* An animal's legs are at right angles to its trunk in most of its motion too. */
    bool doubled_up = osn_vec3_dot(bound->trunk, bound->legs) < -0.7f;
    bool folded = s->sums && straight > (doubled_up ? 0 : s->count / 2);
    if (doubled_up && !folded)
        osn_warn(s->rig->env,
                 "%s: stands neither in its bind pose nor in its animations, so its height and "
                 "facing are a guess",
                 s->job->skeleton->name);
    ground g;
    osn_quat axes;
    if (!find_ground(s, usual_up(s), &g, error))
        return false;
    if (folded) {
        s->job->moved = true;
        axes = osn_axes_from(opening_left(s, g.up), g.up);
        unfold(s, axes);
    } else if (!osn_humanoid_axes(s->job->body, s->rig, &axes)) {
        return true;
    } else if (!choose_ground(s, osn_quat_rotate(axes, osn_vec3_make(0, 1, 0)), &g, error)) {
        return false;
    }
    if (!s->job->moved && s->job->keep_standing)
        return true;
    osn_quat wanted = s->job->moved ? osn_axes_from(opening_left(s, g.up), g.up) : axes;
    move_body(s, osn_quat_mul(wanted, osn_quat_conjugate(axes)), &g);
    for (int side = 0; side < 2 && g.stands && !s->job->keep_feet; side++)
        flatten_foot(s, &g, side, osn_quat_rotate(wanted, osn_vec3_make(1, 0, 0)));
    return true;
}

bool osn_stand_rig(osn_flat_rig *rig, osn_stance_job *job, osn_error *error) {
    const osn_humanoid *body = job->body;
    survey s = {.rig = rig, .job = job, .roles = body->bones, .top = osn_humanoid_top(body)};
    s.leg = fminf(osn_leg_length(body, rig, 0), osn_leg_length(body, rig, 1));
    if (!(s.leg > 0) || body->bones[OSN_ROLE_HIPS] == OSN_NO_BONE)
        return true;
    if (!(s.pose = osn_alloc(rig->env, (size_t)rig->count, sizeof *s.pose, error)))
        return false;
    for (int bone = 0; bone < rig->count; bone++)
        s.pose[bone] = rig->bones[bone].model;
    figure bound = read_figure(&s);
    bool ok = (osn_vec3_dot(bound.trunk, bound.legs) > 0.5f ||
               (s.sums = osn_alloc_zero(rig->env, (size_t)rig->count, sizeof *s.sums, error))) &&
              sample_clips(&s, error) && (!s.count || stand(&s, &bound, error));
    osn_free(rig->env, s.pose);
    osn_free(rig->env, s.sums);
    osn_free(rig->env, s.figures);
    return ok;
}
