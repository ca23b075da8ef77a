/* Unloading, and the budget. Links between resources are references too, so what is in use is found
 * as a garbage collector would: mark what is held from outside, then all that it links. */
#include "base/report.h"
#include "resource/manager/manager.h"

#include <string.h>

static osn_record *linked_locked(const osn_manager *manager, const osn_record *record,
                                 size_t index) {
    osn_record *target = osn_record_at_locked(manager, record->contents.links[index]);
    return target && target->loaded ? target : NULL;
}

static size_t link_count(const osn_record *record) {
    return record->loaded ? record->contents.link_count : 0;
}

static size_t references_per_link(const osn_resource_type *type) {
    return type->references_per_link ? type->references_per_link : 1;
}

/* Whether a resource cannot be unloaded: it is pinned, it could not be loaded again, or it has
 * references besides the manager's and those of `links_in`. */
static bool is_held(const osn_record *record, size_t links_in) {
    if (record->pins)
        return true;
    return record->loaded && ((!record->file && !record->loader.load) ||
                              record->type->references(record->contents.object) > 1 + links_in);
}

/* Marks the record and what it links. Lists the newly marked from `first`; returns their bytes. */
static size_t mark_from(const osn_manager *manager, osn_record *first) {
    size_t bytes = 0;
    osn_record *last = first;
    first->marked = true;
    first->next_marked = NULL;
    for (const osn_record *record = first; record; record = record->next_marked) {
        bytes += record->bytes;
        for (size_t i = 0; i < link_count(record); i++) {
            osn_record *target = linked_locked(manager, record, i);
            if (target && !target->marked) {
                target->marked = true;
                target->next_marked = NULL;
                last = last->next_marked = target;
            }
        }
    }
    return bytes;
}

/* Marks exactly what is in use, and returns its bytes. */
static size_t mark_used(osn_manager *manager) {
    for (osn_record *record = manager->newest; record; record = record->older) {
        record->marked = false;
        record->links_in = 0;
    }
    for (const osn_record *record = manager->newest; record; record = record->older)
        for (size_t i = 0; i < link_count(record); i++) {
            osn_record *target = linked_locked(manager, record, i);
            if (target)
                target->links_in += references_per_link(record->type);
        }
    size_t bytes = 0;
    for (osn_record *record = manager->newest; record; record = record->older)
        if (!record->marked && is_held(record, record->links_in))
            bytes += mark_from(manager, record);
    return bytes;
}

/* This takes one pass for each level of links, and there are few levels. */
void osn_mark_dependents_locked(osn_manager *manager) {
    for (bool grew = true; grew;) {
        grew = false;
        for (osn_record *record = manager->oldest; record; record = record->newer)
            for (size_t i = 0; i < link_count(record) && !record->marked; i++) {
                const osn_record *target = linked_locked(manager, record, i);
                if (target && target->marked)
                    grew = record->marked = true;
            }
    }
}

static void drop(osn_manager *manager, osn_record *record) {
    if (!record->loaded && !record->prepared.data)
        return;
    osn_contents_free(&manager->env, &record->contents);
    osn_bytes_release(&record->prepared);
    record->loaded = false;
    osn_record_set_bytes_locked(manager, record, 0);
    record->pins++;
    record->next_untold = manager->untold;
    manager->untold = record;
}

/* Drops the marked records, and those that link to them: they would keep them alive. */
static void drop_marked(osn_manager *manager) {
    osn_mark_dependents_locked(manager);
    for (osn_record *record = manager->newest; record; record = record->older)
        if (record->marked)
            drop(manager, record);
}

/* Releases the lock, and tells the listener of the records that were unloaded. They stay pinned
 * until it has been told, so that no other thread can unload them again meanwhile. */
static void unlock_and_tell(osn_manager *manager) {
    osn_record *record = manager->untold;
    manager->untold = NULL;
    osn_mutex_unlock(&manager->lock);
    while (record) {
        osn_record *next = record->next_untold;
        osn_record_tell(manager, record, OSN_UNLOAD, NULL);
        osn_record_unpin(manager, record);
        record = next;
    }
}

static bool unload_locked(osn_manager *manager, osn_record *record, osn_error *error) {
    if (!record->loaded && !record->prepared.data)
        return true;
    if (!is_held(record, 0)) {
        drop(manager, record);
        return true;
    }
    if (record->linked_to)
        mark_used(manager);
    if (!record->linked_to || record->marked)
        return osn_fail(error, OSN_ERROR_BUSY, "%s: it is in use", record->name);
    for (osn_record *other = manager->newest; other; other = other->older)
        other->marked = other == record;
    drop_marked(manager);
    return true;
}

bool osn_unload(osn_manager *manager, osn_resource handle, osn_error *error) {
    osn_mutex_lock(&manager->lock);
    osn_record *record = osn_record_at_locked(manager, handle);
    bool ok = record ? unload_locked(manager, record, error)
                     : osn_fail(error, OSN_ERROR_NOT_FOUND, "no resource has that handle");
    unlock_and_tell(manager);
    return ok;
}

void osn_unload_group(osn_manager *manager, const char *group) {
    osn_mutex_lock(&manager->lock);
    mark_used(manager);
    for (osn_record *record = manager->newest; record; record = record->older)
        record->marked = !record->marked && (!group || strcmp(group, record->group) == 0);
    drop_marked(manager);
    unlock_and_tell(manager);
}

/* Keeps what is in use, then the most recently used with what they link for as long as they fit. */
static void evict(osn_manager *manager) {
    size_t kept = mark_used(manager);
    for (osn_record *record = manager->newest; record; record = record->older) {
        if (record->marked)
            continue;
        kept += mark_from(manager, record);
        if (kept > manager->budget) {
            for (osn_record *last = record; last; last = last->next_marked)
                last->marked = false;
            break;
        }
    }
    for (osn_record *record = manager->newest; record; record = record->older)
        if (!record->marked)
            drop(manager, record);
}

void osn_keep_budget(osn_manager *manager) {
    osn_mutex_lock(&manager->lock);
    if (manager->bytes > manager->budget)
        evict(manager);
    unlock_and_tell(manager);
}

void osn_manager_set_budget(osn_manager *manager, size_t bytes) {
    osn_mutex_lock(&manager->lock);
    manager->budget = bytes;
    osn_mutex_unlock(&manager->lock);
    osn_keep_budget(manager);
}
