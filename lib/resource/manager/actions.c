/* Actions on one resource and on a group. */
#include "base/report.h"
#include "resource/manager/manager.h"

static bool act_on(osn_manager *manager, osn_record *record, osn_action action, osn_error *error) {
    bool own_fault;
    switch (action) {
    case OSN_PREPARE:
        return osn_prepare(manager, record, error);
    case OSN_LOAD:
        return osn_load(manager, record, error);
    case OSN_RELOAD:
        return osn_reload(manager, record, &own_fault, error);
    default:
        break;
    }
    osn_mutex_lock(&manager->lock);
    bool first = !record->removed;
    osn_record_remove_locked(manager, record);
    osn_mutex_unlock(&manager->lock);
    if (first)
        osn_record_tell(manager, record, OSN_REMOVE, NULL);
    return true;
}

bool osn_check_action(osn_action action, osn_error *error) {
    return (unsigned)action <= OSN_REMOVE ||
           osn_fail(error, OSN_ERROR_ARGUMENT, "%d is not an action", (int)action);
}

bool osn_manager_apply(osn_manager *manager, osn_resource resource, osn_action action,
                       osn_error *error) {
    osn_error local;
    if (!osn_check_action(action, error))
        return false;
    /* A pin would count as a use. */
    if (action == OSN_UNLOAD && osn_unload(manager, resource, &local))
        return true;
    osn_record *record = osn_record_pin(manager, resource, &local);
    if (!osn_pass_error(record, &local, error))
        return false;
    bool ok = action != OSN_UNLOAD && act_on(manager, record, action, &local);
    if (!ok)
        osn_record_tell(manager, record, action, &local);
    else if (action != OSN_REMOVE)
        osn_keep_budget(manager);
    osn_record_unpin(manager, record);
    return osn_pass_error(ok, &local, error);
}

static bool go_on(osn_progress_fn *progress, void *user, size_t done, size_t total,
                  osn_error *error) {
    return !progress || progress(user, done, total) || done == total ||
           osn_fail(error, OSN_ERROR_CANCELLED, "cancelled after %zu of %zu resources", done,
                    total);
}

bool osn_manager_apply_group(osn_manager *manager, const char *group, osn_action action,
                             osn_progress_fn *progress, void *user, osn_error *error) {
    size_t capacity = osn_manager_list(manager, group, NULL, NULL, 0);
    if (!osn_check_action(action, error) || !go_on(progress, user, 0, capacity, error))
        return false;
    if (action == OSN_UNLOAD) {
        osn_unload_group(manager, group);
        return !capacity || go_on(progress, user, capacity, capacity, error);
    }
    osn_resource *members = osn_alloc_zero(&manager->env, capacity, sizeof *members, error);
    if (!members)
        return false;
    osn_manager_list(manager, group, NULL, members, capacity);
    bool ok = true;
    for (size_t i = 0; i < capacity; i++) {
        osn_error local;
        osn_resource_info info;
        /* It is no failure if another thread has removed the member since the list was made. */
        if (!osn_manager_apply(manager, members[i], action, &local) && ok &&
            osn_manager_info(manager, members[i], &info))
            ok = osn_pass_error(false, &local, error);
        if (!go_on(progress, user, i + 1, capacity, ok ? error : NULL)) {
            ok = false;
            break;
        }
    }
    osn_free(&manager->env, members);
    return ok;
}
