/* Animsets as a type of resource, read from .osn files. */
#include "runtime/animset/animset.h"

#include "formats/packed/packed.h"
#include "resource/manager/manager.h"

static void retain(void *animset) {
    osn_animset_retain(animset);
}

static void release(void *animset) {
    osn_animset_release(animset);
}

static size_t memory(const void *animset) {
    return osn_animset_memory((osn_animset *)animset);
}

static bool replace(void *animset, void *fresh, osn_error *error) {
    return osn_animset_replace(animset, fresh, error);
}

const osn_resource_type *osn_animset_type(void) {
    static const osn_resource_type type = {.name = "packed animset",
                                           .retain = retain,
                                           .release = release,
                                           .references = osn_references,
                                           .memory = memory,
                                           .replace = replace};
    return &type;
}

void *osn_load_animset(osn_task *task, const osn_loading *loading) {
    osn_packed_file file;
    bool copied =
        !task->failed && osn_packed_file_copy(&file, task->data, task->size, loading->path,
                                              loading->options, task->error);
    osn_task_end(task);
    return copied ? osn_animset_open(&file, loading->options, task->error) : NULL;
}
