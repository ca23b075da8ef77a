/* What a manager tells of its resources. */
#include "base/text/pattern.h"
#include "resource/location/filename.h"
#include "resource/manager/manager.h"

#include <string.h>

static osn_resource_state state_of(const osn_record *record) {
    if (record->loaded)
        return OSN_RESOURCE_LOADED;
    if (record->queued || record->reader || record->contents.object)
        return OSN_RESOURCE_LOADING;
    return record->prepared.data ? OSN_RESOURCE_PREPARED : OSN_RESOURCE_DECLARED;
}

static osn_resource_info describe(const osn_record *record) {
    return (osn_resource_info){.resource = record->handle,
                               .name = record->name,
                               .group = record->group,
                               .path = record->path,
                               .type = record->type,
                               .state = state_of(record),
                               .failure = record->failure,
                               .bytes = record->bytes};
}

const char *osn_record_label(osn_manager *manager, const osn_record *record) {
    osn_mutex_lock(&manager->lock);
    const char *label = record->path ? record->path : record->name;
    osn_mutex_unlock(&manager->lock);
    return label;
}

void osn_record_tell(osn_manager *manager, osn_record *record, osn_action action,
                     const osn_error *failure) {
    osn_mutex_lock(&manager->lock);
    if (action != OSN_UNLOAD && action != OSN_REMOVE)
        record->failure = failure ? failure->code : OSN_OK;
    osn_resource_info info = describe(record);
    osn_resource_listener *listener = manager->listener;
    void *user = manager->listener_user;
    osn_mutex_unlock(&manager->lock);
    if (listener)
        listener(user, &info, action, failure);
}

void osn_manager_set_listener(osn_manager *manager, osn_resource_listener *listener, void *user) {
    osn_mutex_lock(&manager->lock);
    manager->listener = listener;
    manager->listener_user = user;
    osn_mutex_unlock(&manager->lock);
}

bool osn_manager_info(osn_manager *manager, osn_resource resource, osn_resource_info *info) {
    osn_mutex_lock(&manager->lock);
    const osn_record *record = osn_record_at_locked(manager, resource);
    *info = record ? describe(record) : (osn_resource_info){0};
    osn_mutex_unlock(&manager->lock);
    return record != NULL;
}

osn_resource osn_manager_find(osn_manager *manager, const char *name,
                              const osn_resource_type *type) {
    osn_mutex_lock(&manager->lock);
    const osn_record *record = osn_record_find_locked(manager, OSN_KEY_NAME, name, type);
    if (!record)
        record = osn_record_find_locked(manager, OSN_KEY_PATH, name, type);
    osn_resource handle = record ? record->handle : 0;
    osn_mutex_unlock(&manager->lock);
    return handle;
}

size_t osn_manager_list(osn_manager *manager, const char *group, const char *pattern,
                        osn_resource *resources, size_t capacity) {
    size_t count = 0;
    osn_mutex_lock(&manager->lock);
    for (size_t i = 0; i < manager->slot_count; i++) {
        const osn_record *record = manager->slots[i].record;
        if (!record || (group && strcmp(group, record->group) != 0) ||
            !osn_matches(pattern, record->name))
            continue;
        if (count < capacity)
            resources[count] = record->handle;
        count++;
    }
    osn_mutex_unlock(&manager->lock);
    return count;
}

size_t osn_manager_memory(osn_manager *manager) {
    osn_mutex_lock(&manager->lock);
    size_t bytes = manager->bytes;
    osn_mutex_unlock(&manager->lock);
    return bytes;
}
