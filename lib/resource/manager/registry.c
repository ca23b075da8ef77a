#include "base/report.h"
#include "resource/manager/manager.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static uint32_t slot_of(osn_resource handle) {
    return (uint32_t)handle - 1;
}

static void leave_order(osn_manager *manager, osn_record *record) {
    *(record->newer ? &record->newer->older : &manager->newest) = record->older;
    *(record->older ? &record->older->newer : &manager->oldest) = record->newer;
}

static void join_order(osn_manager *manager, osn_record *record) {
    record->newer = NULL;
    record->older = manager->newest;
    *(record->older ? &record->older->newer : &manager->oldest) = record;
    manager->newest = record;
}

void osn_contents_free(const osn_env *env, osn_contents *contents) {
    if (contents->object)
        contents->type->release(contents->object);
    for (size_t i = 0; i < contents->file_count; i++)
        osn_found_release(contents->files[i]);
    osn_free(env, contents->files);
    osn_free(env, contents->links);
    *contents = (osn_contents){0};
}

static void free_record(const osn_env *env, osn_record *record) {
    osn_contents_free(env, &record->contents);
    osn_bytes_release(&record->prepared);
    osn_found_release(record->file);
    osn_location_release(record->home);
    while (record->keys) {
        osn_key *key = record->keys;
        record->keys = key->next;
        osn_free(env, key);
    }
    osn_free(env, record->name);
    osn_free(env, record->group);
    osn_free(env, record);
}

osn_record *osn_record_create_locked(osn_manager *manager, const char *name, const char *group,
                                     const osn_resource_type *type, osn_error *error) {
    const osn_env *env = &manager->env;
    if (!OSN_RESERVE(env, manager->slots, manager->slot_capacity, manager->slot_count + 1, error))
        return NULL;
    osn_record *record = osn_alloc_zero(env, 1, sizeof *record, error);
    if (!record)
        return NULL;
    record->name = osn_string_copy(env, name, error);
    record->group = osn_string_copy(env, group ? group : "", error);
    if (!record->name || !record->group) {
        free_record(env, record);
        return NULL;
    }
    if (!manager->first_free) {
        manager->slots[manager->slot_count++] = (osn_handle_slot){0};
        manager->first_free = (uint32_t)manager->slot_count;
    }
    osn_handle_slot *slot = &manager->slots[manager->first_free - 1];
    record->handle = (uint64_t)slot->generation << 32 | manager->first_free;
    snprintf(record->handle_text, sizeof record->handle_text, "%" PRIx64, record->handle);
    record->type = type;
    record->pins = 1;
    manager->first_free = slot->next_free;
    slot->record = record;
    join_order(manager, record);
    return record;
}

osn_record *osn_record_at_locked(const osn_manager *manager, osn_resource handle) {
    uint32_t slot = slot_of(handle);
    osn_record *record = slot < manager->slot_count ? manager->slots[slot].record : NULL;
    return record && record->handle == handle ? record : NULL;
}

osn_record *osn_record_find_locked(const osn_manager *manager, osn_key_kind kind, const char *text,
                                   const osn_resource_type *type) {
    osn_record *untyped = NULL;
    for (int i = 0; i < OSN_TYPES_PER_KEY; i++) {
        size_t slot = osn_names_find(&manager->keys[kind][i], text);
        if (slot == OSN_ABSENT)
            continue;
        osn_record *record = manager->slots[slot].record;
        if (!record->type)
            untyped = record;
        else if (type ? record->type == type : !record->type_refuted)
            return record;
    }
    return untyped;
}

osn_key *osn_record_add_key_locked(osn_manager *manager, osn_record *record, osn_key_kind kind,
                                   const char *text, osn_error *error) {
    size_t size = strlen(text) + 1;
    /* A record may have many names, so this list is not searched for one. The caller has looked it
     * up in the tables. */
    osn_key *key = kind == OSN_KEY_NAME ? NULL : record->keys;
    while (key && (key->kind != kind || strcmp(key->text, text) != 0))
        key = key->next;
    if (!key) {
        key = osn_alloc(&manager->env, 1, sizeof *key + size, error);
        if (!key)
            return NULL;
        *key = (osn_key){record->keys, kind, NULL};
        memcpy(key->text, text, size);
        record->keys = key;
    }
    if (key->table || record->removed || osn_record_find_locked(manager, kind, text, record->type))
        return key;
    for (int i = 0; i < OSN_TYPES_PER_KEY; i++) {
        osn_names *table = &manager->keys[kind][i];
        if (osn_names_find(table, text) != OSN_ABSENT)
            continue;
        if (!osn_names_put(table, &manager->env, key->text, slot_of(record->handle), error))
            return NULL;
        key->table = table;
        return key;
    }
    osn_error_set(error, OSN_ERROR_LIMIT, "%s: past the limit of %d types of resource for one name",
                  text, OSN_TYPES_PER_KEY);
    return NULL;
}

static void withdraw(osn_key *key) {
    if (key->table)
        osn_names_remove(key->table, key->text);
    key->table = NULL;
}

bool osn_record_set_file_locked(osn_manager *manager, osn_record *record, osn_found *file,
                                osn_error *error) {
    osn_key *path = osn_record_add_key_locked(manager, record, OSN_KEY_PATH, file->path, error);
    osn_key *identity =
        path ? osn_record_add_key_locked(manager, record, OSN_KEY_FILE, file->identity, error)
             : NULL;
    if (!identity)
        return false;
    /* The keys of an earlier file are withdrawn but not freed, since callers may have borrowed its
     * path. */
    for (osn_key *key = record->keys; key; key = key->next)
        if (key->kind != OSN_KEY_NAME && key != path && key != identity)
            withdraw(key);
    record->path = path->text;
    osn_found_retain(file);
    osn_found_release(record->file);
    record->file = file;
    return true;
}

void osn_record_assume_type_locked(osn_record *record, const osn_resource_type *type) {
    if (type && !record->type) {
        record->type = type;
        record->type_assumed = true;
    }
}

void osn_record_touch_locked(osn_manager *manager, osn_record *record) {
    if (record->removed)
        return;
    leave_order(manager, record);
    join_order(manager, record);
}

void osn_record_set_bytes_locked(osn_manager *manager, osn_record *record, size_t bytes) {
    if (record->removed)
        return;
    manager->bytes += bytes - record->bytes;
    record->bytes = bytes;
}

void osn_record_remove_locked(osn_manager *manager, osn_record *record) {
    if (record->removed)
        return;
    osn_record_set_bytes_locked(manager, record, 0);
    record->removed = true;
    for (osn_key *key = record->keys; key; key = key->next)
        withdraw(key);
    leave_order(manager, record);
    osn_handle_slot *slot = &manager->slots[slot_of(record->handle)];
    slot->record = NULL;
    /* A slot whose generations have run out is retired, so that no handle comes back. */
    if (++slot->generation) {
        slot->next_free = manager->first_free;
        manager->first_free = (uint32_t)record->handle;
    }
}

osn_record *osn_record_pin(osn_manager *manager, osn_resource handle, osn_error *error) {
    osn_mutex_lock(&manager->lock);
    osn_record *record = osn_record_at_locked(manager, handle);
    if (record)
        record->pins++;
    osn_mutex_unlock(&manager->lock);
    if (!record)
        osn_error_set(error, OSN_ERROR_NOT_FOUND, "no resource has the handle %" PRIu64, handle);
    return record;
}

void osn_record_unpin_locked(osn_manager *manager, osn_record *record) {
    if (--record->pins)
        return;
    if (record->removed)
        free_record(&manager->env, record);
    else if (!record->loaded)
        osn_contents_free(&manager->env, &record->contents);
}

void osn_record_unpin(osn_manager *manager, osn_record *record) {
    osn_mutex_lock(&manager->lock);
    osn_record_unpin_locked(manager, record);
    osn_mutex_unlock(&manager->lock);
}
