/* A script is read alone and through a manager, and what was read must be read again once it is
 * written. The bytes up to a form feed are one file, and the rest a second that it can import. */
#include "fuzz/support.h"

#include <string.h>

static void write_again(const osn_materials *set) {
    osn_error error;
    osn_bytes text;
    if (!osn_materials_write(set, &text, &error)) {
        fuzz_require(error.code == OSN_ERROR_UNSUPPORTED, "only a name is refused", &error);
        return;
    }
    osn_materials *again = osn_materials_read(text.data, text.size, NULL, NULL, &error);
    fuzz_require(again != NULL, "what was written loads", &error);
    for (size_t i = 0; i < osn_materials_count(set); i++)
        fuzz_require(osn_materials_find(again, osn_materials_at(set, i)->name) != NULL,
                     "names come back", NULL);
    osn_materials_destroy(again);
    osn_bytes_release(&text);
}

static void load_with_imports(const uint8_t *data, size_t size, size_t first) {
    osn_error error;
    osn_options options = fuzz_options();
    osn_manager *manager = osn_manager_create(&options, &error);
    bool stored = manager &&
                  osn_manager_put_file(manager, "m", "a.material", data, first, NULL, &error) &&
                  osn_manager_put_file(manager, "m", "b.material", data + first + 1,
                                       size - first - 1, NULL, &error);
    osn_materials *set = stored ? osn_manager_load_materials(manager, NULL, NULL, &error) : NULL;
    fuzz_require(set || !stored, "a broken script is only a warning", &error);
    osn_materials_destroy(set);
    osn_manager_destroy(manager);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *form_feed = size ? memchr(data, '\f', size) : NULL;
    if (form_feed) {
        load_with_imports(data, size, (size_t)(form_feed - data));
        return 0;
    }
    osn_error error = {0};
    osn_options options = fuzz_options();
    osn_materials *set = osn_materials_read(data, size, "input", &options, &error);
    if (set)
        write_again(set);
    else
        fuzz_require_placed(&error);
    osn_materials_destroy(set);
    return 0;
}
