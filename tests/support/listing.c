#include "base/os/file.h"
#include "support/support.h"

typedef struct listing {
    char names[64][256];
    size_t count;
} listing;

static bool add_name(void *user, const char *name, osn_error *error) {
    (void)error;
    listing *list = user;
    if (strcmp(name, ".out") == 0 || strcmp(name, ".err") == 0)
        return true;
    ck_assert_uint_lt(list->count, OSN_COUNT_OF(list->names));
    snprintf(list->names[list->count++], sizeof *list->names, "%s", name);
    return true;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(a, b);
}

const char *test_listing(const char *folder) {
    static listing list;
    static char text[sizeof list.names + 1];
    osn_error error;
    list.count = 0;
    ASSERT_OK(osn_os_list(folder, add_name, &list, &error));
    qsort(list.names, list.count, sizeof *list.names, compare_names);
    text[0] = '\0';
    for (size_t i = 0, used = 0; i < list.count; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%s\n", list.names[i]);
    return text;
}
