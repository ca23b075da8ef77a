#include "base/env.h"

#include "base/report.h"

#include <stdlib.h>
#include <string.h>

static void *system_allocate(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void *system_reallocate(void *user, void *block, size_t size) {
    (void)user;
    return realloc(block, size);
}

static void system_release(void *user, void *block) {
    (void)user;
    free(block);
}

static uint32_t or_default(uint32_t value, uint32_t fallback) {
    return value ? value : fallback;
}

osn_env osn_env_make(const osn_options *options) {
    osn_env env = options ? *options : (osn_env){0};
    if (!env.allocator.allocate || !env.allocator.reallocate || !env.allocator.release)
        env.allocator = (osn_allocator){system_allocate, system_reallocate, system_release, NULL};
    osn_limits *limits = &env.limits;
    if (!limits->file_bytes)
        limits->file_bytes = UINT64_C(1) << 30;
    if (!limits->bones || limits->bones > OSN_MAX_BONES)
        limits->bones = OSN_MAX_BONES;
    limits->tree_depth = or_default(limits->tree_depth, OSN_MAX_BONES);
    limits->link_depth = or_default(limits->link_depth, 64);
    limits->xml_depth = or_default(limits->xml_depth, 64);
    limits->name_bytes = or_default(limits->name_bytes, 4096);
    env.cpu = osn_cpu_select(env.cpu);
    env.names_encoding[sizeof env.names_encoding - 1] = '\0';
    return env;
}

const char *osn_version(void) {
    return OSN_VERSION;
}

/* Its name has the version in it; see exchange/core_version.c. */
OSN_INTERNAL void OSN_CORE_VERSION(void);
void OSN_CORE_VERSION(void) {}

void *osn_resize(const osn_env *env, void *block, size_t count, size_t size, osn_error *error) {
    const osn_allocator *allocator = &env->allocator;
    void *resized = NULL;
    if (!size || count <= (size_t)PTRDIFF_MAX / size) {
        size_t bytes = count && size ? count * size : 1;
        resized = block ? allocator->reallocate(allocator->user, block, bytes)
                        : allocator->allocate(allocator->user, bytes);
    }
    if (!resized)
        osn_fail(error, OSN_ERROR_MEMORY, "out of memory");
    return resized;
}

void *osn_alloc(const osn_env *env, size_t count, size_t size, osn_error *error) {
    return osn_resize(env, NULL, count, size, error);
}

void *osn_alloc_zero(const osn_env *env, size_t count, size_t size, osn_error *error) {
    void *block = osn_alloc(env, count, size, error);
    return block ? memset(block, 0, count * size) : NULL;
}

void *osn_alloc_copy(const osn_env *env, const void *source, size_t count, size_t size,
                     osn_error *error) {
    void *block = osn_alloc(env, count, size, error);
    return block && count ? memcpy(block, source, count * size) : block;
}

char *osn_string_copy_n(const osn_env *env, const char *text, size_t length, osn_error *error) {
    char *copy = osn_alloc(env, length + 1, 1, error);
    if (!copy)
        return NULL;
    if (length)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *osn_string_copy(const osn_env *env, const char *text, osn_error *error) {
    return osn_string_copy_n(env, text, strlen(text), error);
}

void osn_free(const osn_env *env, const void *block) {
    if (block)
        env->allocator.release(env->allocator.user, (void *)block);
}

bool osn_reserve(const osn_env *env, void *array, size_t *capacity, size_t needed, size_t size,
                 osn_error *error) {
    if (needed <= *capacity)
        return true;
    size_t grown = *capacity + *capacity / 2;
    if (grown < needed)
        grown = needed;
    void *items;
    memcpy(&items, array, sizeof items);
    items = osn_resize(env, items, grown, size, error);
    if (!items)
        return false;
    memcpy(array, &items, sizeof items);
    *capacity = grown;
    return true;
}
