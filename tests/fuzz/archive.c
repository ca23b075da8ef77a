/* Zip archives, gzip inside them, the search by name, and links between what they hold. */
#include "fuzz/support.h"

#include <string.h>

enum { MOST_FILES = 8 };

typedef struct visit {
    osn_manager *manager;
    int count;
} visit;

static bool load_file(void *context, const char *name) {
    visit *v = context;
    osn_error error = {0};
    osn_resource resource = osn_manager_declare(v->manager, name, NULL, &error);
    if (!resource || !osn_manager_apply(v->manager, resource, OSN_LOAD, &error))
        fuzz_require(error.code != OSN_OK && strlen(error.message) > 0, "an error says why",
                     &error);
    else
        fuzz_require(osn_manager_apply(v->manager, resource, OSN_RELOAD, &error),
                     "what loads can be reloaded", &error);
    return ++v->count < MOST_FILES;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    osn_error error;
    osn_options options = fuzz_options();
    visit v = {osn_manager_create(&options, &error), 0};
    fuzz_require(v.manager != NULL, "a manager can be made", &error);
    if (osn_manager_add_archive(v.manager, "input", data, size, NULL, &error)) {
        fuzz_require(osn_manager_list_files(v.manager, NULL, NULL, load_file, &v, &error),
                     "an archive that opens can be listed", &error);
        fuzz_require(osn_manager_poll(v.manager) == 0, "nothing has changed", NULL);
        osn_manager_set_budget(v.manager, 0);
        fuzz_require(osn_manager_memory(v.manager) == 0, "all can be evicted", NULL);
    } else {
        fuzz_require(strncmp(error.message, "input: ", 7) == 0, "an error names the file", &error);
    }
    osn_manager_destroy(v.manager);
    return 0;
}
