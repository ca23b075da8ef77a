#include "runtime/animset/table.h"

#include "base/hash.h"
#include "base/report.h"

#include <string.h>

enum { LEAST_CAPACITY = 16, MOST_CLIPS = 1 << 24 };

static void destroy(osn_shared *shared) {
    const osn_clip_table *table = (const osn_clip_table *)shared;
    const osn_rig *rig = table->rig;
    for (size_t id = 0; id < table->capacity; id++)
        osn_release(table->clips[id]);
    osn_free(&rig->env, table);
    osn_release(rig);
}

bool osn_view_create(osn_clip_view *view, const osn_rig *rig, size_t count, osn_error *error) {
    if (count > MOST_CLIPS)
        return osn_fail(error, OSN_ERROR_LIMIT, "there are more than %d clips", MOST_CLIPS);
    size_t capacity = LEAST_CAPACITY;
    while (capacity < count)
        capacity *= 2;
    size_t bytes = sizeof(osn_clip_table) +
                   capacity * (sizeof(osn_clip *) + sizeof(uint32_t) + 2 * sizeof(atomic_uint));
    osn_clip_table *table = osn_alloc_zero(&rig->env, 1, bytes, error);
    if (!table)
        return false;
    osn_shared_init(&table->shared, destroy);
    table->rig = osn_retain(rig);
    table->clips = (const osn_clip **)(table + 1);
    table->order = (uint32_t *)(table->clips + capacity);
    table->cells = (atomic_uint *)(table->order + capacity);
    table->capacity = (uint32_t)capacity;
    table->bytes = bytes;
    *view = (osn_clip_view){.table = table};
    return true;
}

/* The cell that holds the name, or the first one that the view does not cover. Cells are filled in
 * order of id, so no name of the view lies past such a cell. An address differs from run to run, so
 * a file cannot be made of names that collide. */
static atomic_uint *probe(const osn_clip_view *view, const char *name, uint32_t *id) {
    const osn_clip_table *table = view->table;
    size_t mask = 2 * (size_t)table->capacity - 1;
    for (size_t at = (size_t)(osn_hash_text((uintptr_t)table, name) >> 32);; at++) {
        *id = atomic_load_explicit(&table->cells[at & mask], memory_order_relaxed) - 1;
        if (*id >= view->count)
            *id = OSN_NO_CLIP;
        if (*id == OSN_NO_CLIP || strcmp(table->clips[*id]->name, name) == 0)
            return &table->cells[at & mask];
    }
}

uint32_t osn_view_id(const osn_clip_view *view, const char *name) {
    uint32_t id = OSN_NO_CLIP;
    if (view->count)
        probe(view, name, &id);
    return id;
}

const osn_clip *osn_view_find(const osn_clip_view *view, const char *name) {
    uint32_t id = osn_view_id(view, name);
    return id != OSN_NO_CLIP && view->table->clips[id]->data ? view->table->clips[id] : NULL;
}

void osn_view_place(osn_clip_view *view, const osn_clip *clip) {
    osn_release(view->table->clips[clip->id]);
    view->table->clips[clip->id] = clip;
    if (clip->id < view->count)
        return;
    uint32_t absent;
    atomic_store_explicit(probe(view, clip->name, &absent), clip->id + 1, memory_order_relaxed);
    view->count++;
}

bool osn_view_copy(osn_clip_view *copy, const osn_clip_view *view, size_t more, osn_error *error) {
    if (!osn_view_create(copy, view->table->rig, view->count + more, error))
        return false;
    for (size_t id = 0; id < view->count; id++)
        osn_view_place(copy, osn_retain(view->table->clips[id]));
    memcpy(copy->table->order, view->table->order, view->listed * sizeof *view->table->order);
    copy->listed = view->listed;
    copy->epoch = view->epoch;
    return true;
}
