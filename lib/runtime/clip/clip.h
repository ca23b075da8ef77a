/* A clip as an animset has it: shared keys, under a name, with its events. */
#ifndef OSN_RUNTIME_CLIP_H
#define OSN_RUNTIME_CLIP_H

#include "runtime/clip/data.h"

#include <ossein/animset.h>

typedef struct osn_event_key {
    float time;
    const char *name;
} osn_event_key;

typedef struct osn_clip_marks {
    const osn_event_key *events; /* by time, and in the order added */
    uint32_t event_count;
    int sync_group; /* or 0 */
    float sync_mark;
    uint64_t source; /* a hash of the marks that a file gave, before any change; or 0 */
} osn_clip_marks;

/* A clip without data has no bones to play: it was taken out of its animset, or belongs to a state
 * that was added to a set. */
struct osn_clip {
    osn_shared shared;
    const osn_clip_data *data;
    float length, link_scale;
    osn_clip_marks marks;
    uint32_t id; /* stays the same for a name, through every change to the animset */
    bool listed; /* otherwise it is only found by name */
    bool pinned; /* it outlasts a new table that lacks its name, as long as it fits the rig */
    const char *name;
    uint64_t name_hash;
    const osn_rig *rig; /* held; NULL for an added state's */
    size_t bytes;
};

typedef struct osn_clip_desc {
    const char *name;
    const osn_clip_data *data;
    float length, link_scale;
    bool unlisted, pinned;
    const osn_clip_marks *marks; /* NULL keeps those that the name had */
} osn_clip_desc;

/* Copies the name and the marks, and holds the rig and the data. */
osn_clip *osn_clip_create(const osn_rig *rig, uint32_t id, const osn_clip_desc *desc,
                          osn_error *error);

static inline osn_clip_desc osn_clip_describe(const osn_clip *clip) {
    return (osn_clip_desc){clip->name,    clip->data,   clip->length, clip->link_scale,
                           !clip->listed, clip->pinned, &clip->marks};
}

#endif
