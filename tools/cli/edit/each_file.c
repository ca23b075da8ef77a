#include "cli/edit/each_file.h"

#include <stdlib.h>
#include <string.h>

bool cli_edits_many(const cli_call *call) {
    return cli_is_batch(call->operands, call->count) || cli_is_folder(cli_output) ||
           (*cli_output && !*cli_file_name(cli_output));
}

static cli_list list_targets(const cli_batch *batch, const cli_file_edit *edit) {
    cli_list targets = {0};
    for (size_t i = 0; i < batch->count; i++) {
        const cli_batch_file *file = &batch->files[i];
        bool packed = cli_kind_of(file->path) == OSN_FILE_PACKED;
        char *imported = packed || cli_needs_import(file->path)
                             ? cli_imported_name(file->path, packed || !edit->imports_meshes)
                             : NULL;
        cli_list_add(&targets,
                     cli_join_path(cli_output, imported ? cli_file_name(imported) : file->name));
        free(imported);
    }
    return targets;
}

static bool are_distinct(const cli_list *targets) {
    cli_list sorted = {0};
    for (size_t i = 0; i < targets->count; i++)
        cli_list_add(&sorted, targets->items[i]);
    cli_sort_files(&sorted);
    bool distinct = true;
    for (size_t i = 1; distinct && i < sorted.count; i++) {
        distinct = strcmp(sorted.items[i - 1], sorted.items[i]) != 0;
        if (!distinct)
            cli_error("two inputs would both be written to %s; give the folder that holds both",
                      sorted.items[i]);
    }
    free(sorted.items);
    return distinct;
}

static bool rewrite_file(const char *path) {
    cli_input input;
    bool ok = cli_open(&input, path, CLI_ALONE) && cli_save_input(&input);
    cli_close(&input);
    return ok;
}

/* For a file that the edit does not concern. */
static bool copy_file(const char *path, const char *target) {
    if (cli_needs_import(path))
        return true;
    if (cli_format_is_chosen() || cli_kind_of(path) == OSN_FILE_PACKED)
        return rewrite_file(path);
    if (cli_same_file(path, target))
        return true;
    osn_error error;
    osn_bytes bytes;
    bool ok = cli_check(osn_file_load(path, NULL, &bytes, &error), &error) &&
              cli_write_file(target, bytes.data, bytes.size);
    osn_bytes_release(&bytes);
    return ok;
}

static cli_outcome edit_file(const cli_file_edit *edit, const char *path, const char *target) {
    if (!cli_make_folders(target))
        return CLI_FILE_FAILED;
    /* Naming the folder does not name its files, so one that is replaced is kept as NAME.bak. */
    cli_declare_output(target, cli_same_file(path, target) ? CLI_MAY_REPLACE_INPUT : 0);
    const char *folder = cli_output;
    cli_output = target;
    cli_outcome outcome = edit->edit(path, true);
    if (outcome == CLI_FILE_LEFT && !copy_file(path, target))
        outcome = CLI_FILE_FAILED;
    cli_output = folder;
    return outcome;
}

static bool edit_batch(const cli_batch *batch, const cli_list *targets, const cli_file_edit *edit) {
    bool in_place = false;
    for (size_t i = 0; i < batch->count; i++)
        in_place = in_place || cli_batch_has(batch, targets->items[i]);
    size_t counts[CLI_FILE_LEFT + 1] = {0};
    for (size_t i = 0; i < batch->count; i++) {
        cli_begin_file(batch, i, edit->label);
        cli_outcome outcome = edit_file(edit, batch->files[i].path, targets->items[i]);
        if (!in_place && !cli_end_job(outcome != CLI_FILE_FAILED))
            outcome = CLI_FILE_FAILED;
        counts[outcome]++;
    }
    cli_set_subject(NULL);
    bool ok = (!edit->finish || edit->finish(batch, cli_output, in_place)) && batch->complete &&
              counts[CLI_FILE_FAILED] == 0;
    if (in_place && !cli_end_job(ok)) {
        cli_note("no file was changed, since an edit in place is made to all of them or to none");
        return false;
    }
    if (!edit->quiet && batch->count > 0)
        cli_line("%zu changed, %zu failed, %zu left as they were", counts[CLI_FILE_WRITTEN],
                 counts[CLI_FILE_FAILED], counts[CLI_FILE_LEFT]);
    return ok;
}

int cli_edit_each_file(const cli_call *call, const cli_file_edit *edit) {
    if (!cli_edits_many(call)) {
        cli_set_subject(call->operands[0]);
        return edit->edit(call->operands[0], false) == CLI_FILE_FAILED ? CLI_FAILED : CLI_OK;
    }
    if (!cli_is_folder(cli_output) &&
        (!*cli_output || cli_exists(cli_output) || osn_file_kind_for_name(cli_output)))
        return cli_usage_error(call->command,
                               "for a folder or several files, -o must name a folder, not \"%s\"",
                               cli_output);
    if (cli_has_links())
        return cli_usage_error(call->command, "--link is for one file at a time");
    cli_batch batch = cli_list_batch(call->operands, call->count, edit->follow);
    cli_list targets = list_targets(&batch, edit);
    bool ok = are_distinct(&targets) && edit_batch(&batch, &targets, edit);
    cli_free_files(&targets);
    cli_free_batch(&batch);
    return ok ? CLI_OK : CLI_FAILED;
}
