#include "base/sort.h"

#include <string.h>

bool osn_float_before(const void *a, const void *b) {
    return *(const float *)a < *(const float *)b;
}

static const char *end_of_run(const char *at, const char *end, size_t size, osn_before_fn *before) {
    if (at == end)
        return at;
    do
        at += size;
    while (at < end && !before(at, at - size));
    return at;
}

/* Merges neighbouring runs in pairs, and returns how many are left. */
static size_t merge_runs(const char *left, const char *end, char *out, size_t size,
                         osn_before_fn *before) {
    size_t runs = 0;
    for (; left < end; runs++) {
        const char *middle = end_of_run(left, end, size, before), *right = middle;
        const char *stop = end_of_run(middle, end, size, before);
        for (; left < middle || right < stop; out += size) {
            bool from_right = left == middle || (right < stop && before(right, left));
            const char **next = from_right ? &right : &left;
            memcpy(out, *next, size);
            *next += size;
        }
        left = stop;
    }
    return runs;
}

bool osn_sort(const osn_env *env, void *items, size_t count, size_t size, osn_before_fn *before,
              osn_error *error) {
    char *from = items;
    size_t bytes = count * size;
    if (count < 2 || end_of_run(from, from + bytes, size, before) == from + bytes)
        return true;
    char *spare = osn_alloc(env, count, size, error), *to = spare;
    if (!spare)
        return false;
    while (merge_runs(from, from + bytes, to, size, before) > 1) {
        char *merged = to;
        to = from;
        from = merged;
    }
    if (to != items)
        memcpy(items, to, bytes);
    osn_free(env, spare);
    return true;
}
