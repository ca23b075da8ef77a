#include "runtime/clip/clip.h"

#include "base/hash.h"

#include <string.h>

static void destroy(osn_shared *shared) {
    const osn_clip *clip = (const osn_clip *)shared;
    const osn_rig *rig = clip->rig;
    osn_release(clip->data);
    osn_free(&rig->env, clip);
    osn_release(rig);
}

static const char *copy_text(char **room, const char *text) {
    size_t size = strlen(text) + 1;
    *room += size;
    return memcpy(*room - size, text, size);
}

osn_clip *osn_clip_create(const osn_rig *rig, uint32_t id, const osn_clip_desc *desc,
                          osn_error *error) {
    osn_clip_marks marks = desc->marks ? *desc->marks : (osn_clip_marks){0};
    size_t bytes = sizeof(osn_clip) + strlen(desc->name) + 1;
    for (size_t i = 0; i < marks.event_count; i++)
        bytes += sizeof *marks.events + strlen(marks.events[i].name) + 1;
    osn_clip *clip = osn_alloc(&rig->env, 1, bytes, error);
    if (!clip)
        return NULL;
    osn_event_key *events = (osn_event_key *)(clip + 1);
    char *room = (char *)(events + marks.event_count);
    for (size_t i = 0; i < marks.event_count; i++)
        events[i] = (osn_event_key){marks.events[i].time, copy_text(&room, marks.events[i].name)};
    marks.events = events;
    *clip = (osn_clip){.data = osn_retain(desc->data),
                       .length = desc->length,
                       .link_scale = desc->link_scale,
                       .marks = marks,
                       .id = id,
                       .listed = desc->data && !desc->unlisted,
                       .pinned = desc->pinned,
                       .name = copy_text(&room, desc->name),
                       .name_hash = osn_hash_text(0, desc->name),
                       .rig = osn_retain(rig),
                       .bytes = bytes};
    osn_shared_init(&clip->shared, destroy);
    return clip;
}

const osn_clip *osn_clip_retain(const osn_clip *clip) {
    return osn_retain(clip);
}

void osn_clip_release(const osn_clip *clip) {
    osn_release(clip);
}

const char *osn_clip_name(const osn_clip *clip) {
    return clip ? clip->name : NULL;
}

float osn_clip_length(const osn_clip *clip) {
    return clip ? clip->length : 0;
}

size_t osn_clip_event_count(const osn_clip *clip) {
    return clip ? clip->marks.event_count : 0;
}

const char *osn_clip_event_at(const osn_clip *clip, size_t index, float *time) {
    if (!clip || index >= clip->marks.event_count)
        return NULL;
    if (time)
        *time = clip->marks.events[index].time;
    return clip->marks.events[index].name;
}

int osn_clip_sync(const osn_clip *clip, float *mark) {
    if (mark)
        *mark = clip ? clip->marks.sync_mark : 0;
    return clip ? clip->marks.sync_group : 0;
}
