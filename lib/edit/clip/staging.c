#include "edit/clip/staging.h"

#include "base/report.h"

#include <string.h>

static char *new_name(const osn_staging *staging, const char *name, osn_error *error) {
    const char *prefix = staging->choice.prefix ? staging->choice.prefix : "";
    name = staging->choice.name ? staging->choice.name : name;
    size_t before = strlen(prefix), size = strlen(name) + 1;
    char *joined = osn_alloc(staging->target->env, before + size, 1, error);
    if (joined) {
        memcpy(joined, prefix, before + 1);
        memcpy(joined + before, name, size);
    }
    return joined;
}

static bool is_chosen(const osn_staging *staging, const char *name) {
    return !staging->choice.only || !strcmp(staging->choice.only, name);
}

bool osn_staging_takes(const osn_staging *staging, const char *name) {
    return is_chosen(staging, name) && staging->choice.clash != OSN_CLASH_SKIP;
}

bool osn_staging_copy_base(const osn_staging *staging, osn_animation *animation,
                           const osn_animation *source, osn_error *error) {
    if (osn_animation_base(source) == source)
        return osn_animation_set_base(animation, "", source->base_time, error);
    char *name = new_name(staging, source->base_name, error);
    bool ok = name && osn_animation_set_base(animation, name, source->base_time, error);
    osn_free(staging->target->env, name);
    return ok;
}

static bool stage(osn_staging *staging, const osn_playable *source, const char *name,
                  osn_stage_fn *fill, void *user, osn_error *error) {
    if (osn_animation_list_find(staging->target, name)) {
        if (staging->choice.clash == OSN_CLASH_SKIP)
            return true;
        if (staging->choice.clash == OSN_CLASH_FAIL)
            return osn_fail(error, OSN_ERROR_EXISTS, "the target has an animation '%s' already",
                            name);
    }
    osn_animation *animation =
        osn_animation_list_add(&staging->staged, name, source->animation->length, error);
    if (!animation)
        return false;
    animation->modes = source->animation->modes;
    return fill(user, source, animation, error);
}

static bool check_choice(const osn_clip_choice *choice, const osn_playable *sources, size_t count,
                         osn_error *error) {
    if ((unsigned)choice->clash > OSN_CLASH_SKIP)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "unknown rule for names that clash");
    if (choice->name && !choice->only)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a new name needs one chosen animation");
    for (size_t i = 0; i < count; i++)
        if (!choice->only || !strcmp(choice->only, sources[i].animation->name))
            return true;
    if (choice->only)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "there is no animation '%s'", choice->only);
    return osn_fail(error, OSN_ERROR_NOT_FOUND, "there are no animations to take");
}

static bool build(osn_staging *staging, const osn_playable *sources, size_t count,
                  osn_stage_fn *fill, void *user, osn_error *error) {
    osn_animation_list *target = staging->target;
    if (!check_choice(&staging->choice, sources, count, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (!is_chosen(staging, sources[i].animation->name))
            continue;
        if (!osn_tell_progress(staging->progress, staging->progress_user, i, count, error))
            return false;
        char *name = new_name(staging, sources[i].animation->name, error);
        bool ok = name && stage(staging, &sources[i], name, fill, user, error);
        osn_free(target->env, name);
        if (!ok)
            return false;
    }
    size_t total = target->count + staging->staged.count;
    return osn_tell_progress(staging->progress, staging->progress_user, count, count, error) &&
           OSN_RESERVE(target->env, target->items, target->capacity, total, error) &&
           osn_names_reserve(&target->names, target->env, total, error);
}

bool osn_staging_build(osn_staging *staging, const osn_playable *sources, size_t count,
                       osn_stage_fn *fill, void *user, osn_error *error) {
    staging->staged = (osn_animation_list){.env = staging->target->env};
    if (build(staging, sources, count, fill, user, error))
        return true;
    osn_error_prefix(error, "%s", staging->source_name);
    return false;
}

bool osn_staging_build_from(osn_staging *staging, const osn_skeleton *source, osn_stage_fn *fill,
                            void *user, osn_error *error) {
    osn_playable chosen;
    if (staging->choice.only && osn_skeleton_find_playable(source, staging->choice.only, &chosen)) {
        staging->choice.only = chosen.animation->name; /* without any LINK: before it */
        return osn_staging_build(staging, &chosen, 1, fill, user, error);
    }
    size_t count;
    osn_playable *sources = osn_list_playables(source, staging->target->env, &count, error);
    bool ok = sources && osn_staging_build(staging, sources, count, fill, user, error);
    osn_free(staging->target->env, sources);
    return ok;
}

static void warn_of_replaced_bases(const osn_staging *staging) {
    const osn_animation_list *target = staging->target;
    for (size_t i = 0; staging->choice.clash == OSN_CLASH_REPLACE && i < target->count; i++) {
        const osn_animation *animation = target->items[i], *base = osn_animation_base(animation);
        if (base && osn_animation_list_find(&staging->staged, base->name) &&
            !osn_animation_list_find(&staging->staged, animation->name))
            osn_warn(target->env, "animation '%s' takes its base key frame from the new '%s'",
                     animation->name, base->name);
    }
}

bool osn_staging_end(osn_staging *staging, bool ok) {
    osn_animation_list *staged = &staging->staged;
    staged->env = staging->target->env;
    if (ok) {
        warn_of_replaced_bases(staging);
        for (size_t i = 0; i < staged->count; i++)
            osn_animation_list_adopt(staging->target, staged->items[i]);
        staged->count = 0;
    }
    osn_animation_list_free(staged);
    return ok;
}
