#include "base/report.h"
#include "base/text/number.h"
#include "edit/clip/change.h"

#include <ossein/clip_edit.h>

#include <math.h>

typedef struct reference {
    const osn_animation *animation;
    float time;
} reference;

static bool subtract(osn_animation *copy, const osn_animation *before, const void *user,
                     osn_error *error) {
    (void)before;
    const reference *base = user;
    osn_animation *played = osn_animation_clone(base->animation, NULL, error);
    copy->base_time = base->time;
    bool ok = played && osn_animation_make_absolute(played, base->animation, error) &&
              osn_animation_bake_base(copy, played, error);
    osn_animation_destroy(played);
    return ok;
}

bool osn_animation_make_additive(osn_animation *animation, const osn_animation *base, float time,
                                 osn_error *error) {
    if (!osn_animation_given(animation, error))
        return false;
    if (!base)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "an additive animation needs a base");
    if (!(isfinite(time) && time >= 0 && time <= base->length))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "animation '%s' runs from 0 to %s, so it has no pose at %s", base->name,
                        osn_float_text(base->length).text, osn_float_text(time).text);
    for (size_t i = 0; i < animation->track_count; i++)
        if (animation->tracks[i]->kind == OSN_TRACK_MORPH)
            return osn_fail(error, OSN_ERROR_ARGUMENT,
                            "animation '%s' has morph keys, which cannot be additive",
                            animation->name);
    osn_change change = {.apply = subtract, .absolute = true, .user = &(reference){base, time}};
    return osn_animation_change(animation, &change, error);
}
