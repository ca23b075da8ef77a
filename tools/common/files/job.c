#include "common/files/job.h"

#include "common/files/files.h"
#include "common/files/index.h"
#include "common/files/links.h"
#include "common/files/output.h"
#include "common/print/terminal.h"

#include <ossein/file_set.h>

#include <stdlib.h>
#include <string.h>

typedef struct output {
    char *path;
    unsigned rights;
    void *data; /* while it waits to be committed */
    size_t size;
    bool keep; /* the old file is worth a backup */
} output;

static struct {
    output *outputs;
    size_t count;
    cli_index by_path, by_place; /* of outputs; a place is the same for every spelling of a path */
    cli_list inputs;
    cli_index real_inputs;
    cli_index linked; /* the real paths that the first `followed` inputs lead to */
    size_t followed;
} job;

static bool backup_all;

static output *find_or_add(const char *path) {
    size_t at;
    if (cli_index_find(&job.by_path, path, &at))
        return &job.outputs[at];
    cli_index_add(&job.by_path, path, job.count);
    job.outputs = cli_grow(job.outputs, job.count, sizeof *job.outputs);
    job.outputs[job.count] = (output){.path = cli_format("%s", path)};
    return &job.outputs[job.count++];
}

void cli_declare_output(const char *path, unsigned rights) {
    find_or_add(path)->rights |= rights;
}

const char *cli_set_output(const cli_option *option, const char *text) {
    cli_declare_output(text, CLI_MAIN_OUTPUT);
    return cli_set_text(option, text);
}

void cli_keep_all_backups(void) {
    backup_all = true;
}

static void add_real_path(cli_index *files, const char *path) {
    char *real = cli_real_path(path);
    if (real)
        cli_index_add(files, real, 0);
    free(real);
}

void cli_declare_input(const char *path) {
    if (cli_is_input(path))
        return;
    cli_list_add(&job.inputs, cli_format("%s", path));
    add_real_path(&job.real_inputs, path);
}

static bool is_among(const cli_index *real_paths, const char *path) {
    char *real = cli_real_path(path);
    bool found = cli_index_find(real_paths, real, NULL);
    free(real);
    return found;
}

bool cli_is_input(const char *path) {
    return is_among(&job.real_inputs, path);
}

/* Following links means loading again, so it waits until an existing file is at stake. */
static bool is_needed_by_input(const char *path) {
    cli_list files = {0};
    if (job.followed < job.inputs.count)
        cli_list_linked_files(job.inputs.items + job.followed, job.inputs.count - job.followed,
                              &files);
    job.followed = job.inputs.count;
    for (size_t i = 0; i < files.count; i++)
        add_real_path(&job.linked, files.items[i]);
    cli_free_files(&files);
    return is_among(&job.linked, path);
}

static char *place_of(const char *path) {
    char *place = cli_real_path(path);
    if (place)
        return place;
    char *folder = cli_folder_of(path), *real = cli_real_path(folder);
    place = cli_join_path(real ? real : folder, cli_file_name(path));
    free(folder);
    free(real);
    return place;
}

bool cli_will_replace(const char *path) {
    return is_among(&job.by_place, path);
}

static bool spares_inputs(const output *file, const void *data, size_t size) {
    if (file->rights & CLI_MAY_REPLACE_INPUT || !cli_is_plain_file(file->path) ||
        cli_file_holds(file->path, data, size))
        return true;
    if (cli_is_input(file->path))
        cli_error("this would replace %s, which is an input; choose another name", file->path);
    else if (is_needed_by_input(file->path))
        cli_error("this would replace %s, which an input links to; choose another name",
                  file->path);
    else
        return true;
    return false;
}

bool cli_write_file(const char *path, const void *data, size_t size) {
    output *file = find_or_add(path);
    char *place = place_of(path);
    bool twice = cli_index_find(&job.by_place, place, NULL) &&
                 (cli_is_plain_file(path) || !cli_exists(path));
    if (twice)
        cli_error("two outputs would both be written to %s", path);
    if (twice || !spares_inputs(file, data, size)) {
        free(place);
        return false;
    }
    cli_index_add(&job.by_place, place, 0);
    free(place);
    free(file->data);
    file->data = cli_allocate(size, 1);
    file->size = size;
    if (size > 0)
        memcpy(file->data, data, size);
    return true;
}

static bool is_kept_if_changed(const output *file) {
    return file->data && (backup_all || !(file->rights & CLI_NAMED)) &&
           cli_is_plain_file(file->path);
}

/* A mesh's skeleton is kept with it even if it does not change, so that the backups are a pair. */
static void mark_files_to_keep(void) {
    for (size_t i = 0; i < job.count; i++) {
        output *file = &job.outputs[i];
        if (!is_kept_if_changed(file) || cli_file_holds(file->path, file->data, file->size))
            continue;
        file->keep = true;
        char *skeleton = osn_file_kind_for_name(file->path) == OSN_FILE_MESH
                             ? cli_skeleton_beside(file->path)
                             : NULL;
        size_t at;
        if (cli_index_find(&job.by_path, skeleton, &at))
            job.outputs[at].keep |= is_kept_if_changed(&job.outputs[at]);
        free(skeleton);
    }
}

/* The oldest copy is the one worth keeping, so an existing one stays. */
static char *choose_backup(const output *file, cli_list *notices) {
    if (!file->keep)
        return NULL;
    char *backup = cli_format("%s.bak", file->path);
    if (!cli_exists(backup) && !cli_is_symbolic_link(backup)) {
        cli_list_add(notices, cli_format("the old %s is kept as %s", file->path, backup));
        return backup;
    }
    cli_list_add(notices,
                 cli_format("%s is replaced, and the older %s stays as it is", file->path, backup));
    free(backup);
    return NULL;
}

bool cli_commit(void) {
    osn_file_entry *entries = cli_allocate(job.count, sizeof *entries);
    cli_list notices = {0};
    size_t count = 0;
    bool streams = false;
    mark_files_to_keep();
    for (size_t i = 0; i < job.count; i++) {
        output *file = &job.outputs[i];
        if (!file->data)
            continue;
        streams |= cli_exists(file->path) && !cli_is_plain_file(file->path);
        entries[count++] = (osn_file_entry){.path = file->path,
                                            .data = file->data,
                                            .size = file->size,
                                            .backup = choose_backup(file, &notices)};
        file->data = NULL;
        file->keep = false;
    }
    /* A pipe may block for ever, so writing to one must stay interruptible. */
    if (!streams)
        cli_hold_interrupts();
    osn_error error;
    bool ok = cli_check(osn_file_set_save(entries, count, NULL, &error), &error);
    for (size_t i = 0; ok && i < notices.count; i++)
        cli_note("%s", notices.items[i]);
    if (!streams)
        cli_allow_interrupts();
    for (size_t i = 0; i < count; i++) {
        free((void *)entries[i].data);
        free((void *)entries[i].backup);
    }
    free(entries);
    cli_free_files(&notices);
    return ok;
}

bool cli_end_job(bool ok) {
    ok = ok && (job.count == 0 || cli_commit());
    for (size_t i = 0; i < job.count; i++) {
        free(job.outputs[i].path);
        free(job.outputs[i].data);
    }
    free(job.outputs);
    cli_free_files(&job.inputs);
    cli_index_free(&job.by_path);
    cli_index_free(&job.by_place);
    cli_index_free(&job.real_inputs);
    cli_index_free(&job.linked);
    memset(&job, 0, sizeof job);
    return ok;
}
