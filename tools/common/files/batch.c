#include "common/files/batch.h"

#include "common/files/files.h"
#include "common/files/input.h"
#include "common/files/links.h"
#include "common/os/path.h"
#include "common/print/progress.h"
#include "common/print/terminal.h"

#include <stdlib.h>
#include <string.h>

bool cli_is_batch(const char *const *operands, size_t count) {
    return count > 1 || cli_is_folder(operands[0]);
}

/* Takes over `path` and `name`. */
static void add_file(cli_batch *batch, char *path, char *name, bool in_folder) {
    char *real = cli_real_path(path);
    real = real ? real : cli_format("%s", "");
    cli_index_add(&batch->real_paths, real, 0);
    batch->files = cli_grow(batch->files, batch->count, sizeof *batch->files);
    cli_batch_file *file = &batch->files[batch->count++];
    *file = (cli_batch_file){.real_path = real, .in_folder = in_folder};
    file->path = path;
    file->name = name;
}

static void add_operand(cli_batch *batch, const char *operand) {
    if (!cli_is_folder(operand)) {
        add_file(batch, cli_format("%s", operand), cli_format("%s", cli_file_name(operand)), false);
        return;
    }
    cli_list names = {0};
    batch->complete &= cli_find_files(operand, &names);
    for (size_t i = 0; i < names.count; i++)
        add_file(batch, cli_join_path(operand, names.items[i]), (char *)names.items[i], true);
    free(names.items);
}

static int compare_files(const void *a, const void *b) {
    const cli_batch_file *x = *(cli_batch_file *const *)a, *y = *(cli_batch_file *const *)b;
    int order = strcmp(x->real_path, y->real_path);
    order = order ? order : strcmp(x->name, y->name);
    return order ? order : (x > y) - (x < y);
}

static void drop_repeats(cli_batch *batch) {
    cli_batch_file **sorted = cli_allocate(batch->count, sizeof *sorted);
    for (size_t i = 0; i < batch->count; i++)
        sorted[i] = &batch->files[i];
    qsort(sorted, batch->count, sizeof *sorted, compare_files);
    for (size_t i = batch->count; i-- > 1;) {
        cli_batch_file *file = sorted[i];
        if (*file->real_path && strcmp(file->real_path, sorted[i - 1]->real_path) == 0 &&
            strcmp(file->name, sorted[i - 1]->name) == 0) {
            free(file->path);
            free(file->name);
            free(file->real_path);
            file->path = NULL;
        }
    }
    free(sorted);
    size_t kept = 0;
    for (size_t i = 0; i < batch->count; i++)
        if (batch->files[i].path)
            batch->files[kept++] = batch->files[i];
    batch->count = kept;
}

bool cli_batch_has(const cli_batch *batch, const char *path) {
    char *real = cli_real_path(path);
    bool found = cli_index_find(&batch->real_paths, real, NULL);
    free(real);
    return found;
}

/* The linked file is named so that, among the outputs, the link still leads to it. */
static void follow_link(cli_batch *batch, osn_manager *manager, size_t index, const char *link) {
    const cli_batch_file *file = &batch->files[index];
    char *path = cli_find_link(manager, file->path, link);
    if (!path || !cli_is_plain_file(path))
        cli_warning("%s links to %s, which is left out: no such file was found outside a zip",
                    file->path, link);
    if (!path || !cli_is_plain_file(path) || cli_batch_has(batch, path)) {
        free(path);
        return;
    }
    bool leads_down = osn_path_root_length(link) == 0 && !strstr(link, "..");
    char *name =
        cli_format("%.*s%.*s%s", (int)(cli_file_name(file->name) - file->name), file->name,
                   leads_down ? (int)(cli_file_name(link) - link) : 0, link, cli_file_name(path));
    add_file(batch, path, name, false);
}

/* A file that cannot be loaded is reported when the command comes to it. */
static void follow_links(cli_batch *batch, osn_manager *manager, size_t index, cli_follow follow) {
    osn_options options = cli_library_options();
    options.warn = NULL;
    const char *path = batch->files[index].path;
    osn_file_kind kind = osn_file_kind_at(path);
    if (kind == OSN_FILE_MESH) {
        osn_mesh *mesh = osn_mesh_load(path, &options, NULL);
        if (mesh && osn_mesh_skeleton_name(mesh))
            follow_link(batch, manager, index, osn_mesh_skeleton_name(mesh));
        osn_mesh_release(mesh);
    } else if (kind == OSN_FILE_SKELETON && follow == CLI_FOLLOW_ALL) {
        osn_skeleton *skeleton = osn_skeleton_load(path, &options, NULL);
        for (size_t i = 0; skeleton && i < osn_skeleton_link_count(skeleton); i++)
            follow_link(batch, manager, index, osn_skeleton_link(skeleton, i).name);
        osn_skeleton_release(skeleton);
    }
}

cli_batch cli_list_batch(const char *const *operands, size_t count, cli_follow follow) {
    cli_batch batch = {.complete = true};
    for (size_t i = 0; i < count; i++)
        add_operand(&batch, operands[i]);
    drop_repeats(&batch);
    if (follow == CLI_FOLLOW_NONE)
        return batch;
    osn_manager *manager = cli_create_manager(NULL);
    batch.complete &= manager != NULL;
    for (size_t i = 0; manager && follow == CLI_FOLLOW_ALL && i < count; i++)
        if (cli_is_folder(operands[i]))
            cli_search_tree(manager, operands[i], NULL);
    for (size_t i = 0; manager && i < batch.count; i++) {
        cli_progress("following links", i, batch.count);
        if (follow == CLI_FOLLOW_ALL || !batch.files[i].in_folder)
            follow_links(&batch, manager, i, follow);
    }
    osn_manager_destroy(manager);
    return batch;
}

void cli_free_batch(cli_batch *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        free(batch->files[i].path);
        free(batch->files[i].name);
        free(batch->files[i].real_path);
    }
    free(batch->files);
    cli_index_free(&batch->real_paths);
    *batch = (cli_batch){0};
}

void cli_begin_file(const cli_batch *batch, size_t index, const char *label) {
    cli_set_subject(batch->files[index].path);
    cli_progress((void *)label, index, batch->count);
}
