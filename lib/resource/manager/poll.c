/* Hot reload. */
#include "base/report.h"
#include "resource/manager/manager.h"

/* The version that the resource's files have now, or 0 if there is nothing to watch. It is not
 * pinned meanwhile, because that would keep other threads from unloading it. */
static uint64_t current_version(osn_manager *manager, osn_resource handle) {
    uint64_t version = 0;
    for (size_t i = 0;; i++) {
        osn_mutex_lock(&manager->lock);
        const osn_record *record = osn_record_at_locked(manager, handle);
        osn_found *file = record && record->loaded && i < record->contents.file_count
                              ? osn_found_retain(record->contents.files[i])
                              : NULL;
        osn_mutex_unlock(&manager->lock);
        if (!file)
            return version;
        version = osn_version_mix(version, osn_found_version(file));
        osn_found_release(file);
    }
}

static osn_record *pin_if_changed(osn_manager *manager, osn_resource handle, uint64_t version) {
    osn_mutex_lock(&manager->lock);
    osn_record *record = osn_record_at_locked(manager, handle);
    bool changed = record && record->loaded && version && version != record->contents.version &&
                   (version != record->reported || record->retry);
    if (changed)
        record->pins++;
    osn_mutex_unlock(&manager->lock);
    return changed ? record : NULL;
}

static bool refresh(osn_manager *manager, osn_resource handle) {
    uint64_t version = current_version(manager, handle);
    osn_record *record = pin_if_changed(manager, handle, version);
    if (!record)
        return false;
    osn_error error;
    bool own_fault, ok = osn_reload(manager, record, &own_fault, &error);
    if (!ok) {
        osn_mutex_lock(&manager->lock);
        bool news = record->reported != version || record->failure != error.code;
        record->reported = version;
        record->retry = !own_fault;
        osn_mutex_unlock(&manager->lock);
        if (news) {
            osn_warn(&manager->env, "%s; the old contents stay", error.message);
            osn_record_tell(manager, record, OSN_RELOAD, &error);
        }
    }
    osn_record_unpin(manager, record);
    return ok;
}

size_t osn_manager_poll(osn_manager *manager) {
    size_t reloaded = 0;
    for (size_t i = 0;; i++) {
        osn_mutex_lock(&manager->lock);
        bool more = i < manager->slot_count;
        const osn_record *record = more ? manager->slots[i].record : NULL;
        osn_resource handle = record ? record->handle : 0;
        osn_mutex_unlock(&manager->lock);
        if (!more)
            break;
        reloaded += refresh(manager, handle);
    }
    osn_keep_budget(manager);
    return reloaded;
}
