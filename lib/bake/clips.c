/* Gathering the clips of a skeleton and its links, with the warnings that binding them gives. */
#include "bake/bake.h"

#include "bake/keys.h"
#include "base/report.h"
#include "runtime/packed/contents.h"

#include <stdio.h>
#include <string.h>

/* How the tracks of one owner at a time reach the rig, and those that do not. */
typedef struct binding {
    osn_clip_batch *batch;
    osn_base_finder bases;
    const osn_skeleton *owner;
    int *handles;
    size_t capacity, lost_tracks;
    const osn_animation *first_lost;
    int first_lost_bone;
} binding;

static void report_lost_tracks(binding *bound) {
    const osn_skeleton *skeleton = bound->batch->skeleton;
    if (bound->lost_tracks)
        osn_warn(&skeleton->env,
                 "%s: left out %zu track%s of the linked %s with no bone to drive, first for bone "
                 "'%s' in animation '%s'",
                 skeleton->name, bound->lost_tracks, bound->lost_tracks == 1 ? "" : "s",
                 bound->owner->name, osn_skeleton_bone_name(bound->owner, bound->first_lost_bone),
                 bound->first_lost->name);
    bound->lost_tracks = 0;
}

static bool bind(binding *bound, const osn_playable *playable, osn_error *error) {
    const osn_skeleton *skeleton = bound->batch->skeleton, *owner = playable->owner;
    if (!bound->handles || owner != bound->owner) {
        report_lost_tracks(bound);
        bound->owner = owner;
        if (!OSN_RESERVE(&skeleton->env, bound->handles, bound->capacity, owner->bone_count + 1,
                         error))
            return false;
        if (osn_skeleton_match_bones(skeleton, owner, bound->handles))
            osn_warn(&skeleton->env,
                     "%s: the linked %s numbers its bones differently, so its tracks bind by name",
                     skeleton->name, owner->name);
    }
    const osn_animation *animation = playable->animation;
    for (size_t i = 0; owner != skeleton && i < animation->track_count; i++) {
        const osn_track *track = animation->tracks[i];
        if (track->kind == OSN_TRACK_NODE && bound->handles[track->handle] == OSN_NO_BONE &&
            !bound->lost_tracks++) {
            bound->first_lost = animation;
            bound->first_lost_bone = track->handle;
        }
    }
    return true;
}

static bool finish(binding *bound, bool sound) {
    if (sound)
        report_lost_tracks(bound);
    osn_free(bound->bases.env, bound->handles);
    osn_base_finder_free(&bound->bases);
    return sound;
}

bool osn_batch_add_removal(osn_clip_batch *batch, const char *name, osn_error *error) {
    if (!OSN_RESERVE(&batch->skeleton->env, batch->clips, batch->capacity, batch->count + 1, error))
        return false;
    batch->clips[batch->count++] = (osn_clip_desc){.name = name};
    return true;
}

static const osn_clip_marks *packed_marks(const osn_skeleton *skeleton,
                                          const osn_animation *animation, const char *name) {
    const osn_clip *clip = animation->packed.clip;
    return clip ? osn_marks_to_take(atomic_load(&((osn_skeleton *)skeleton)->animset), name,
                                    &clip->marks)
                : NULL;
}

/* `hidden_name` is NULL for a clip that goes by its animation's name. */
static bool add(binding *bound, const osn_playable *playable, const char *hidden_name,
                osn_error *error) {
    osn_clip_batch *batch = bound->batch;
    const osn_animation *animation = playable->animation;
    osn_playable base;
    if (!bind(bound, playable, error) || !osn_base_find(&bound->bases, playable, &base, error) ||
        !OSN_RESERVE(&batch->skeleton->env, batch->clips, batch->capacity, batch->count + 1, error))
        return false;
    batch->has_bases |= animation->base_name != NULL;
    if (animation->base_name && !base.animation) {
        batch->lacks_bases = true;
        osn_warn(&batch->skeleton->env,
                 "%s: animation '%s' plays without its base key frame: there is no animation '%s'",
                 playable->owner->name, animation->name, animation->base_name);
    }
    const osn_clip_data *data =
        osn_bake_shared_keys(batch->rig, playable, &base, bound->handles, error);
    const char *name = hidden_name ? hidden_name : animation->name;
    if (data)
        batch->clips[batch->count++] =
            (osn_clip_desc){.name = name,
                            .marks = packed_marks(batch->skeleton, animation, name),
                            .data = data,
                            .length = animation->length,
                            .link_scale = playable->scale,
                            .unlisted = hidden_name != NULL};
    return data != NULL;
}

bool osn_batch_add(osn_clip_batch *batch, osn_skeleton *owner, osn_animation *const *animations,
                   size_t count, float link_scale, osn_error *error) {
    binding bound = {.batch = batch, .bases.env = &batch->skeleton->env};
    bool sound = true;
    for (size_t i = 0; sound && i < count; i++)
        sound = add(&bound, &(osn_playable){animations[i], owner, link_scale}, NULL, error);
    return finish(&bound, sound);
}

/* Baking may walk the links again, so what a walk reaches is listed first. */
typedef struct reach {
    const osn_env *env;
    struct reached {
        osn_playable playable;
        const char *link; /* if it is hidden */
    } * items;
    size_t count, capacity;
    osn_names names; /* that are taken, to the items */
    const osn_skeleton *warned;
    osn_error *error;
    bool failed;
} reach;

static void list(void *context, const osn_playable *playable, const char *link) {
    reach *all = context;
    all->failed = all->failed ||
                  !OSN_RESERVE(all->env, all->items, all->capacity, all->count + 1, all->error) ||
                  (!link && !osn_names_put(&all->names, all->env, playable->animation->name,
                                           all->count, all->error));
    if (!all->failed)
        all->items[all->count++] = (struct reached){*playable, link};
}

/* A skeleton's own animation hides a linked one on purpose. Two links do so by accident. */
static bool add_hidden(binding *bound, reach *all, const struct reached *hidden) {
    osn_clip_batch *batch = bound->batch;
    const char *plain = hidden->playable.animation->name;
    const osn_skeleton *winner = all->items[osn_names_find(&all->names, plain)].playable.owner;
    size_t size = strlen(hidden->link) + strlen(plain) + 2;
    char *name = osn_arena_take(&batch->names, size, 1, all->error);
    if (!name)
        return false;
    snprintf(name, size, "%s:%s", hidden->link, plain);
    bool unused = osn_names_find(&all->names, name) == OSN_ABSENT;
    if (winner != batch->skeleton && all->warned != hidden->playable.owner) {
        all->warned = hidden->playable.owner;
        osn_warn(all->env,
                 "%s: the linked %s and %s both have an animation '%s'; the first plays under that "
                 "name, and the second %s'%s'",
                 batch->skeleton->name, winner->name, hidden->playable.owner->name, plain,
                 unused ? "as " : "needs a link name other than ", unused ? name : hidden->link);
    }
    return !unused ||
           (osn_names_put(&all->names, all->env, name, (size_t)(hidden - all->items), all->error) &&
            add(bound, &hidden->playable, name, all->error));
}

bool osn_batch_add_all(osn_clip_batch *batch, osn_error *error) {
    const osn_env *env = &batch->skeleton->env;
    binding bound = {.batch = batch, .bases.env = env};
    reach all = {.env = env, .error = error};
    batch->names.env = env;
    osn_skeleton_each_playable(batch->skeleton, list, &all);
    bool sound = !all.failed;
    for (size_t i = 0; sound && i < all.count; i++)
        sound = all.items[i].link ? add_hidden(&bound, &all, &all.items[i])
                                  : add(&bound, &all.items[i].playable, NULL, error);
    osn_names_free(&all.names, env);
    osn_free(env, all.items);
    return finish(&bound, sound);
}

void osn_batch_free(osn_clip_batch *batch) {
    for (size_t i = 0; i < batch->count; i++)
        osn_release(batch->clips[i].data);
    osn_free(&batch->skeleton->env, batch->clips);
    osn_arena_free(&batch->names);
}
