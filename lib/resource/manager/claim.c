/* One thread reads a record, and the others wait for it. A thread gives up its claim before it
 * goes on to the record's links, so rings of links cannot deadlock. Only a loader that calls the
 * manager waits while it holds a claim, and a circle of those is detected. */
#include "base/report.h"
#include "resource/manager/manager.h"

typedef struct osn_waiter {
    struct osn_waiter *next;
    const void *thread;
    const osn_record *record;
} osn_waiter;

static bool leads_back(const osn_manager *manager, const osn_record *record, const void *thread) {
    while (record->reader != thread) {
        const osn_waiter *waiter = manager->waiters;
        while (waiter && waiter->thread != record->reader)
            waiter = waiter->next;
        if (!waiter)
            return false;
        record = waiter->record;
    }
    return true;
}

static bool await_locked(osn_manager *manager, const osn_record *record, osn_error *error) {
    osn_waiter self = {NULL, osn_thread_token(), record};
    while (record->reader) {
        if (leads_back(manager, record, self.thread))
            return osn_fail(error, OSN_ERROR_BUSY, "%s: its loader needs it to be loaded already",
                            record->name);
        self.next = manager->waiters;
        manager->waiters = &self;
        osn_condition_wait(&manager->changed, &manager->lock);
        osn_waiter **at = &manager->waiters;
        while (*at != &self)
            at = &(*at)->next;
        *at = self.next;
    }
    return true;
}

static void give_up_locked(osn_manager *manager, osn_record *record) {
    record->reader = NULL;
    osn_record_touch_locked(manager, record);
    osn_condition_wake_all(&manager->changed);
}

bool osn_prepare(osn_manager *manager, osn_record *record, osn_error *error) {
    osn_mutex_lock(&manager->lock);
    bool ok = await_locked(manager, record, error);
    bool claimed = ok && record->file && !record->prepared.data && !record->contents.object;
    if (claimed)
        record->reader = osn_thread_token();
    osn_mutex_unlock(&manager->lock);
    if (!claimed)
        return ok;

    osn_bytes bytes = {0};
    uint64_t version = 0;
    ok = osn_read_record(manager, record, &bytes, &version, error);
    osn_mutex_lock(&manager->lock);
    record->prepared = bytes;
    record->prepared_version = version;
    osn_record_set_bytes_locked(manager, record, bytes.size);
    give_up_locked(manager, record);
    osn_mutex_unlock(&manager->lock);
    if (ok)
        osn_record_tell(manager, record, OSN_PREPARE, NULL);
    return ok;
}

bool osn_fill(osn_manager *manager, osn_record *record, bool for_skeleton, bool *published,
              osn_error *error) {
    osn_mutex_lock(&manager->lock);
    bool ok = await_locked(manager, record, error);
    bool claimed = ok && !record->contents.object;
    if (claimed)
        record->reader = osn_thread_token();
    osn_mutex_unlock(&manager->lock);
    if (!claimed)
        return ok;

    osn_contents contents = {0};
    bool own_fault;
    size_t bytes = 0;
    ok = osn_parse(manager, record, &contents, &own_fault, error);
    bool unbaked = for_skeleton && contents.type == osn_skeleton_type();
    /* No other thread can reach a resource without links yet, so it is committed without a lock. */
    if (ok && !contents.link_count) {
        osn_mark_from_file(contents.type, contents.object);
        ok = unbaked || !contents.type->commit || contents.type->commit(contents.object, error);
        if (ok)
            bytes = contents.type->memory(contents.object);
        else
            osn_contents_free(&manager->env, &contents);
        *published = ok;
    }
    osn_mutex_lock(&manager->lock);
    record->contents = contents;
    record->loaded = *published;
    record->unbaked = unbaked;
    record->failure = ok ? OSN_OK : error->code;
    record->reported = 0;
    osn_record_set_bytes_locked(manager, record, bytes);
    give_up_locked(manager, record);
    osn_mutex_unlock(&manager->lock);
    return ok;
}
