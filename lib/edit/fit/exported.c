#include "edit/fit/exported.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

float osn_exported_length(const osn_animation *animation) {
    if (isfinite(animation->length))
        return fmaxf(animation->length, 0);
    float length = 0;
    for (size_t i = 0; i < animation->track_count; i++) {
        const osn_track *track = animation->tracks[i];
        if (track->key_count)
            length = fmaxf(length, osn_track_key_time(track, track->key_count - 1));
    }
    return length;
}

typedef struct listing {
    const osn_skeleton *owner; /* of the clips that are wanted, or NULL for all */
    osn_arena *arena;
    osn_error *error;
    osn_exported_clip *clips; /* NULL while they are counted */
    size_t count, capacity;
    bool failed;
} listing;

static void list_clip(void *context, const osn_playable *playable, const char *link) {
    listing *into = context;
    if ((into->owner && playable->owner != into->owner) || into->count++ >= into->capacity)
        return;
    const char *name = playable->animation->name;
    if (link) {
        size_t size = strlen(link) + strlen(name) + 2;
        char *joined = osn_arena_take(into->arena, size, 1, into->error);
        if (joined)
            snprintf(joined, size, "%s:%s", link, name);
        name = joined;
    }
    into->failed |= !name;
    into->clips[into->count - 1] = (osn_exported_clip){*playable, name};
}

osn_exported_clip *osn_exported_clips(const osn_skeleton *skeleton, bool linked, osn_arena *arena,
                                      size_t *count, osn_error *error) {
    listing into = {.owner = linked ? NULL : skeleton, .arena = arena, .error = error};
    osn_skeleton_each_playable(skeleton, list_clip, &into);
    into.capacity = into.count;
    into.count = *count = 0;
    if (!(into.clips = osn_arena_take(arena, into.capacity + 1, sizeof *into.clips, error)))
        return NULL;
    osn_skeleton_each_playable(skeleton, list_clip, &into);
    if (into.failed)
        return NULL;
    *count = into.count < into.capacity ? into.count : into.capacity;
    return into.clips;
}
