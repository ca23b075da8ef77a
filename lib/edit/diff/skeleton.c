#include "base/arena.h"
#include "edit/clip/flat_clip.h"
#include "edit/clip/flat_rig.h"
#include "edit/diff/diff.h"
#include "model/skeleton/playable.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct side {
    const osn_skeleton *skeleton;
    osn_flat_rig rig;
    osn_flat_clip clip;
    osn_transform *pose;
} side;

typedef struct comparison {
    osn_differ differ;
    side a, b;
    int *match; /* for each bone of a, b's */
} comparison;

static void compare_settings(comparison *c) {
    static const char *const modes[] = {"average", "cumulative"};
    const osn_skeleton *a = c->a.skeleton, *b = c->b.skeleton;
    if (a->blend_mode != b->blend_mode)
        osn_differ_tell(&c->differ, OSN_DIFFERENCE_MODEL, "", 0, "the blend mode is %s against %s",
                        modes[a->blend_mode], modes[b->blend_mode]);
    for (size_t i = 0; i < a->link_count || i < b->link_count; i++) {
        osn_link first = osn_skeleton_link(a, i), second = osn_skeleton_link(b, i);
        if (!first.name || !second.name)
            osn_differ_tell(&c->differ, OSN_DIFFERENCE_MODEL, "", 0,
                            "the link to '%s' is only in the %s",
                            first.name ? first.name : second.name, first.name ? "first" : "second");
        else if (!osn_same_file_name(first.name, second.name) ||
                 fabsf(first.scale - second.scale) > 1e-5f * fabsf(first.scale))
            osn_differ_tell(&c->differ, OSN_DIFFERENCE_MODEL, "", 0,
                            "link %zu is to '%s' at scale %s against '%s' at %s", i, first.name,
                            osn_float_text(first.scale).text, second.name,
                            osn_float_text(second.scale).text);
    }
}

static const char *parent_name(const side *s, int bone) {
    const char *name = osn_skeleton_bone_name(s->skeleton, s->rig.bones[bone].parent);
    return name ? name : "(none)";
}

static void compare_bone(comparison *c, int bone, const char *name) {
    int other = c->match[bone];
    const osn_flat_bone *a = &c->a.rig.bones[bone], *b = &c->b.rig.bones[other];
    if (other != bone)
        osn_differ_tell(&c->differ, OSN_DIFFERENCE_BONE, name, 0,
                        "bone '%s' has the handle %d against %d", name, bone, other);
    bool a_root = a->parent == OSN_NO_BONE, b_root = b->parent == OSN_NO_BONE;
    if (a_root != b_root || (!a_root && c->match[a->parent] != b->parent))
        osn_differ_tell(&c->differ, OSN_DIFFERENCE_BONE, name, 0,
                        "bone '%s' has the parent '%s' against '%s'", name,
                        parent_name(&c->a, bone), parent_name(&c->b, other));
    float gap = osn_transform_gap(&a->model, &b->model, a->skin);
    if (!(gap <= c->differ.options.tolerance))
        osn_differ_tell(&c->differ, OSN_DIFFERENCE_BONE, name, gap,
                        "bone '%s' is %s away in the bind pose", name, osn_rough_text(gap).text);
}

static void compare_bones(comparison *c) {
    for (int bone = 0; bone < c->a.rig.count; bone++)
        c->match[bone] =
            osn_skeleton_find_bone(c->b.skeleton, osn_skeleton_bone_name(c->a.skeleton, bone));
    for (int bone = 0; bone < c->a.rig.count; bone++) {
        const char *name = osn_skeleton_bone_name(c->a.skeleton, bone);
        if (c->match[bone] != OSN_NO_BONE)
            compare_bone(c, bone, name);
        else
            osn_differ_tell(&c->differ, OSN_DIFFERENCE_BONE, name, 0,
                            "bone '%s' is only in the first", name);
    }
    for (int bone = 0; bone < c->b.rig.count; bone++) {
        const char *name = osn_skeleton_bone_name(c->b.skeleton, bone);
        if (osn_skeleton_find_bone(c->a.skeleton, name) == OSN_NO_BONE)
            osn_differ_tell(&c->differ, OSN_DIFFERENCE_BONE, name, 0,
                            "bone '%s' is only in the second", name);
    }
}

static float shared_length(const comparison *c) {
    return fminf(c->a.clip.animation->length, c->b.clip.animation->length);
}

/* The cheap way, for clips with too many key times: each bone against its parent. */
static bool play_each_alone(comparison *c, osn_worst *worst, osn_error *error) {
    const osn_env *env = c->differ.env;
    osn_times times = {0};
    bool ok = true;
    for (int bone = 0; ok && bone < c->a.rig.count; bone++) {
        int other = c->match[bone];
        if (other == OSN_NO_BONE)
            continue;
        const osn_track *tracks[] = {c->a.clip.tracks[bone], c->b.clip.tracks[other]};
        times.count = 0;
        ok = osn_times_add_keys(&times, tracks, 2, env, error) &&
             osn_times_finish(&times, shared_length(c), true, env, error);
        for (size_t i = 0; ok && i < times.count; i++) {
            float time = times.items[i];
            osn_transform a = osn_flat_bone_local(&c->a.rig.bones[bone], tracks[0], time);
            osn_transform b = osn_flat_bone_local(&c->b.rig.bones[other], tracks[1], time);
            osn_worst_update(worst, osn_transform_gap(&a, &b, c->a.rig.size), time, (size_t)bone);
        }
    }
    osn_free(env, times.items);
    return ok;
}

static void play_at(comparison *c, float time, osn_worst *worst) {
    osn_flat_rig_pose(&c->a.rig, c->a.clip.tracks, time, c->a.pose);
    osn_flat_rig_pose(&c->b.rig, c->b.clip.tracks, time, c->b.pose);
    for (int bone = 0; bone < c->a.rig.count; bone++)
        if (c->match[bone] != OSN_NO_BONE)
            osn_worst_update(worst,
                             osn_transform_gap(&c->a.pose[bone], &c->b.pose[c->match[bone]],
                                               c->a.rig.bones[bone].skin),
                             time, (size_t)bone);
}

/* At every key time of either, and at thirds between: slerp and nlerp agree halfway. */
static bool play(comparison *c, osn_worst *worst, osn_error *error) {
    const osn_env *env = c->differ.env;
    osn_times times = {0};
    bool ok = osn_times_add_keys(&times, c->a.clip.tracks, c->a.clip.bone_count, env, error) &&
              osn_times_add_keys(&times, c->b.clip.tracks, c->b.clip.bone_count, env, error) &&
              osn_times_finish(&times, shared_length(c), true, env, error);
    bool whole = osn_times_affordable(&times, &c->a.rig) && osn_times_affordable(&times, &c->b.rig);
    for (size_t i = 0; ok && whole && i < times.count; i++) {
        float time = times.items[i], gap = i ? time - times.items[i - 1] : 0;
        for (int third = i ? 2 : 0; third >= 0; third--)
            play_at(c, time - gap * (float)third / 3, worst);
    }
    osn_free(env, times.items);
    return ok && (whole || play_each_alone(c, worst, error));
}

static bool compare_clip(comparison *c, const char *name, const osn_playable *a,
                         const osn_playable *b, osn_error *error) {
    osn_worst worst = {0};
    bool ok = osn_flat_clip_init(&c->a.clip, c->a.skeleton, a, c->differ.env, error) &&
              osn_flat_clip_init(&c->b.clip, c->b.skeleton, b, c->differ.env, error) &&
              play(c, &worst, error);
    osn_flat_clip_free(&c->a.clip);
    osn_flat_clip_free(&c->b.clip);
    if (ok && worst.gap > c->differ.options.tolerance)
        osn_differ_tell(&c->differ, OSN_DIFFERENCE_PLAYBACK, name, worst.gap,
                        "animation '%s' puts bone '%s' %s away at %s s", name,
                        osn_skeleton_bone_name(c->a.skeleton, (int)worst.index),
                        osn_rough_text(worst.gap).text, osn_float_text(worst.time).text);
    return ok;
}

/* All that a skeleton can play, under the names that play it. Asking the skeleton for each name
 * would walk all its links each time. */
typedef struct clip_index {
    struct named_clip {
        osn_playable playable;
        const char *name;
        bool hidden; /* by an earlier one, so that its name is LINK:name */
    } * items;
    size_t count, capacity;
    osn_names names;
    osn_arena text;
    osn_error *error;
    bool failed;
} clip_index;

static void index_clip(void *context, const osn_playable *playable, const char *link) {
    clip_index *index = context;
    const osn_env *env = index->text.env;
    const char *name = playable->animation->name;
    if (link && !index->failed) {
        size_t size = strlen(link) + strlen(name) + 2;
        char *joined = osn_arena_take(&index->text, size, 1, index->error);
        if (joined)
            snprintf(joined, size, "%s:%s", link, name);
        name = joined;
    }
    if (index->failed || (name && link && osn_names_find(&index->names, name) != OSN_ABSENT))
        return;
    index->failed =
        !name || !OSN_RESERVE(env, index->items, index->capacity, index->count + 1, index->error) ||
        !osn_names_put(&index->names, env, name, index->count, index->error);
    if (!index->failed)
        index->items[index->count++] = (struct named_clip){*playable, name, link != NULL};
}

static void free_index(clip_index *index) {
    osn_names_free(&index->names, index->text.env);
    osn_free(index->text.env, index->items);
    osn_arena_free(&index->text);
}

/* A hidden clip counts only where both have it: its name holds a link's, and those are compared. */
static bool compare_clips(comparison *c, osn_error *error) {
    const osn_diff_options *options = &c->differ.options;
    clip_index a = {.text.env = c->differ.env, .error = error}, b = a;
    osn_skeleton_each_playable(c->a.skeleton, index_clip, &a);
    osn_skeleton_each_playable(c->b.skeleton, index_clip, &b);
    bool ok = !a.failed && !b.failed;
    for (size_t i = 0; ok && i < a.count; i++) {
        const struct named_clip *clip = &a.items[i];
        size_t at = osn_names_find(&b.names, clip->name);
        const osn_playable *other = at != OSN_ABSENT ? &b.items[at].playable : NULL;
        ok = osn_tell_progress(options->progress, options->user, i, a.count, error);
        if (ok && (other || !clip->hidden) &&
            osn_differ_pair_animations(&c->differ, clip->name, clip->playable.animation,
                                       other ? other->animation : NULL))
            ok = compare_clip(c, clip->name, &clip->playable, other, error);
    }
    for (size_t i = 0; ok && i < b.count; i++)
        if (!b.items[i].hidden && osn_names_find(&a.names, b.items[i].name) == OSN_ABSENT)
            osn_differ_pair_animations(&c->differ, b.items[i].name, NULL,
                                       b.items[i].playable.animation);
    free_index(&a);
    free_index(&b);
    return ok && osn_tell_progress(options->progress, options->user, a.count, a.count, error);
}

static bool prepare(side *s, float skin_distance, const osn_env *env, osn_error *error) {
    return osn_flat_rig_init(&s->rig, s->skeleton, skin_distance, env, error) &&
           (s->pose = osn_alloc(env, s->skeleton->bone_count, sizeof *s->pose, error));
}

bool osn_skeleton_diff(const osn_skeleton *a, const osn_skeleton *b,
                       const osn_diff_options *options, size_t *count, osn_error *error) {
    const osn_env *env = &a->env;
    float skin_distance = options ? options->skin_distance : 0;
    comparison c = {.a.skeleton = a, .b.skeleton = b};
    bool ok = prepare(&c.a, skin_distance, env, error) &&
              prepare(&c.b, skin_distance, env, error) &&
              osn_differ_init(&c.differ, env, options, c.a.rig.size, error) &&
              (c.match = osn_alloc(env, a->bone_count, sizeof *c.match, error));
    if (ok) {
        compare_settings(&c);
        compare_bones(&c);
        ok = compare_clips(&c, error);
    }
    *count = c.differ.count;
    osn_free(env, c.match);
    osn_free(env, c.a.pose);
    osn_free(env, c.b.pose);
    osn_flat_rig_free(&c.a.rig);
    osn_flat_rig_free(&c.b.rig);
    return ok;
}
