#include "model/animation/animation.h"

#include "base/report.h"
#include "base/sort.h"

#include <string.h>

static bool check_unused(const osn_animation_list *list, const char *name, osn_error *error) {
    return !name || !osn_animation_list_find(list, name) ||
           osn_fail(error, OSN_ERROR_EXISTS, "there is an animation '%s' already", name);
}

static uint32_t next_serial(const osn_animation_list *list) {
    return list->count ? list->items[list->count - 1]->serial + 1 : 0;
}

static osn_animation *add(osn_animation_list *list, const char *name, float length,
                          const osn_animation *source, osn_error *error) {
    if (!check_unused(list, name, error) ||
        !OSN_RESERVE(list->env, list->items, list->capacity, list->count + 1, error))
        return NULL;
    osn_animation *animation = osn_animation_new(list, NULL, name, length, error);
    if (!animation)
        return NULL;
    animation->serial = next_serial(list);
    if ((source && !osn_animation_copy_contents(animation, source, error)) ||
        !osn_names_put(&list->names, list->env, animation->name, animation->serial, error)) {
        osn_animation_free(animation);
        return NULL;
    }
    list->items[list->count++] = animation;
    list->bases_marked &= !list->base_missing;
    osn_animation_touch(animation);
    return animation;
}

osn_animation *osn_animation_list_add(osn_animation_list *list, const char *name, float length,
                                      osn_error *error) {
    return add(list, name, length, NULL, error);
}

osn_animation *osn_animation_list_copy(osn_animation_list *list, const osn_animation *source,
                                       const char *name, osn_error *error) {
    if (!osn_animation_given(source, error))
        return NULL;
    return add(list, name ? name : source->name, source->length, source, error);
}

void osn_animation_list_adopt(osn_animation_list *list, osn_animation *animation) {
    size_t index = osn_animation_list_index(list, animation->name);
    if (index == OSN_ABSENT) {
        animation->serial = next_serial(list);
        index = list->count++;
    } else {
        osn_animation *old = list->items[index];
        animation->serial = old->serial;
        osn_names_remove(&list->names, old->name);
        osn_animation_free(old);
    }
    animation->list = list;
    list->items[index] = animation;
    list->bases_marked = list->journal.complete = false;
    osn_names_put(&list->names, list->env, animation->name, animation->serial, NULL);
    osn_animation_touch(animation);
}

/* A serial is its animation's index until something before that is removed. */
size_t osn_animation_list_index(const osn_animation_list *list, const char *name) {
    size_t serial = osn_names_find(&list->names, name), at;
    if (serial == OSN_ABSENT || (serial < list->count && list->items[serial]->serial == serial))
        return serial;
    OSN_SEARCH(at, list->count, list->items[at]->serial < serial);
    return at;
}

osn_animation *osn_animation_list_find(const osn_animation_list *list, const char *name) {
    size_t index = osn_animation_list_index(list, name);
    return index == OSN_ABSENT ? NULL : list->items[index];
}

bool osn_animation_list_remove(osn_animation_list *list, const char *name) {
    size_t index = osn_animation_list_index(list, name);
    if (index == OSN_ABSENT)
        return false;
    osn_animation *animation = list->items[index];
    osn_names_remove(&list->names, name);
    list->bases_marked &= !animation->serves_as_base;
    memmove(&list->items[index], &list->items[index + 1],
            (--list->count - index) * sizeof(osn_animation *));
    osn_animation_touch(animation);
    osn_animation_free(animation);
    return true;
}

size_t osn_animation_list_memory(const osn_animation_list *list) {
    size_t bytes = list->capacity * sizeof *list->items + osn_names_memory(&list->names);
    for (size_t i = 0; i < list->count; i++)
        bytes += osn_animation_memory(list->items[i]);
    return bytes;
}

void osn_animation_list_free(osn_animation_list *list) {
    for (size_t i = 0; i < list->count; i++)
        osn_animation_free(list->items[i]);
    osn_free(list->env, list->items);
    osn_names_free(&list->names, list->env);
    list->items = NULL;
    list->count = list->capacity = 0;
}

static void take_items(osn_animation_list *list, const osn_animation_list *from) {
    list->items = from->items;
    list->count = from->count;
    list->capacity = from->capacity;
    list->names = from->names;
    list->journal = (osn_journal){0};
    list->bases_marked = false;
    for (size_t i = 0; i < list->count; i++) {
        list->items[i]->list = list;
        list->items[i]->env = list->env;
    }
}

void osn_animation_list_swap(osn_animation_list *a, osn_animation_list *b) {
    osn_animation_list old_a = *a;
    take_items(a, b);
    take_items(b, &old_a);
}

const osn_animation *osn_animation_base(const osn_animation *animation) {
    const char *name = animation->base_name;
    if (!name)
        return NULL;
    if (!*name || strcmp(name, animation->name) == 0)
        return animation;
    return animation->list ? osn_animation_list_find(animation->list, name) : NULL;
}

static void mark_bases(osn_animation_list *list) {
    list->base_missing = false;
    for (size_t i = 0; i < list->count; i++)
        list->items[i]->serves_as_base = false;
    for (size_t i = 0; i < list->count; i++) {
        osn_animation *base = (osn_animation *)osn_animation_base(list->items[i]);
        if (base && base != list->items[i])
            base->serves_as_base = true;
        list->base_missing |= !base && list->items[i]->base_name;
    }
    list->bases_marked = true;
}

bool osn_animation_serves_as_base(osn_animation *animation) {
    if (animation->list && !animation->list->bases_marked)
        mark_bases(animation->list);
    return animation->list && animation->serves_as_base;
}

static bool is_based_on(const osn_animation *animation, const char *name) {
    return animation->base_name && *animation->base_name && strcmp(animation->base_name, name) == 0;
}

bool osn_animation_rename(osn_animation *animation, const char *name, osn_error *error) {
    if (!osn_animation_given(animation, error))
        return false;
    osn_animation_list *list = animation->list;
    const osn_env *env = animation->env;
    if (!osn_check_name(env, "animation", name, error))
        return false;
    if (strcmp(name, animation->name) == 0)
        return true;
    if (list && !check_unused(list, name, error))
        return false;
    char *copy = osn_string_copy(env, name, error), *old = animation->name;
    bool shared = list && osn_animation_serves_as_base(animation);
    osn_animation **peers = shared ? list->items : &animation;
    size_t count = shared ? list->count : 1, size = strlen(name) + 1;

    /* Every base name gets room first, so that a failure changes none of them. */
    for (size_t i = 0; copy && i < count; i++) {
        size_t room = strlen(old) + 1;
        if (is_based_on(peers[i], old) &&
            !OSN_RESERVE(env, peers[i]->base_name, room, size, error)) {
            osn_free(env, copy);
            copy = NULL;
        }
    }
    if (!copy)
        return false;
    for (size_t i = 0; i < count; i++)
        if (is_based_on(peers[i], old))
            memcpy(peers[i]->base_name, copy, size);
    if (list) {
        osn_names_remove(&list->names, old);
        osn_names_put(&list->names, env, copy, animation->serial, NULL);
        list->journal.complete = false;
        list->bases_marked &= !list->base_missing;
    }
    animation->name = copy;
    osn_free(env, old);
    osn_animation_touch(animation);
    return true;
}
