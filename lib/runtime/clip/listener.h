/* What a track's listener may do to a sample, for instances and node trees alike. */
#ifndef OSN_RUNTIME_CLIP_LISTENER_H
#define OSN_RUNTIME_CLIP_LISTENER_H

#include "math/checks.h"

#include <ossein/track.h>

static inline void osn_listen(osn_track_listener_fn *listener, void *user,
                              osn_track_sample *sample) {
    if (!listener)
        return;
    osn_track_sample changed = *sample;
    listener(user, &changed);
    if (osn_transform_is_finite(&changed.transform))
        sample->transform = changed.transform;
    sample->value = changed.value;
}

#endif
