/* An animset's rig and clips, as instances hold them. Clips may be added at the end of a table
 * while instances read it, which is what makes one more link cheap. Any other change to a table
 * that an instance holds is made to a copy. */
#ifndef OSN_RUNTIME_ANIMSET_TABLE_H
#define OSN_RUNTIME_ANIMSET_TABLE_H

#include "runtime/clip/clip.h"

#define OSN_NO_CLIP UINT32_MAX

/* A name keeps its id for as long as the animset lives. When its clip is taken away, a clip without
 * data stands in, which keeps the name, the length and the marks. */
typedef struct osn_clip_table {
    osn_shared shared;
    const osn_rig *rig;
    const osn_clip **clips; /* by id */
    uint32_t *order;        /* the ids of the listed clips */
    atomic_uint *cells;     /* a hash table by name, of ids plus one; twice the capacity */
    uint32_t capacity;
    size_t bytes;
} osn_clip_table;

/* The part of a table that was there when it was looked at. */
typedef struct osn_clip_view {
    osn_clip_table *table;
    uint32_t count, listed;
    uint32_t epoch; /* stays the same while clips are only added at the end */
} osn_clip_view;

/* The id of a name, or OSN_NO_CLIP. Its clip may have been taken away. */
uint32_t osn_view_id(const osn_clip_view *view, const char *name);

/* NULL unless the clip is there to be played. */
const osn_clip *osn_view_find(const osn_clip_view *view, const char *name);

/* An empty table with room for at least `count` clips. */
bool osn_view_create(osn_clip_view *view, const osn_rig *rig, size_t count, osn_error *error);

/* The same clips in a table of its own, with room for `more`. */
bool osn_view_copy(osn_clip_view *copy, const osn_clip_view *view, size_t more, osn_error *error);

/* Takes over the reference to a clip whose id is in use, or is the next one. It changes no order.
 */
void osn_view_place(osn_clip_view *view, const osn_clip *clip);

#endif
