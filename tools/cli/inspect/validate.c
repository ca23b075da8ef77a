#include "cli/commands.h"

#include <stdlib.h>

static bool strict;

typedef struct tally {
    size_t clean, doubtful, broken;
} tally;

/* Making something playable brings out what reading alone does not, such as stray weights. */
static bool can_play(const cli_input *input) {
    osn_error error;
    if (input->mesh) {
        osn_entity *entity = osn_entity_create(input->mesh, NULL, NULL, &error);
        bool ok = entity != NULL;
        osn_entity_destroy(entity);
        return cli_check(ok, &error);
    }
    osn_instance *instance = osn_instance_create(input->skeleton, &error);
    bool ok = instance != NULL;
    osn_instance_destroy(instance);
    return cli_check(ok, &error);
}

static void validate_file(const char *path, tally *files) {
    size_t before = cli_warning_count();
    cli_input input;
    bool ok = cli_open(&input, path, CLI_WITH_LINKS) && can_play(&input);
    cli_close(&input);
    size_t warnings = cli_warning_count() - before;
    if (!ok) {
        cli_line("%s: failed", path);
        files->broken++;
    } else if (warnings > 0) {
        cli_line("%s: %zu warning%s", path, warnings, warnings == 1 ? "" : "s");
        files->doubtful++;
    } else {
        cli_line("%s: ok", path);
        files->clean++;
    }
}

static void validate_folder(const char *folder, tally *files) {
    cli_list names = {0};
    if (!cli_find_files(folder, &names))
        files->broken++;
    for (size_t i = 0; i < names.count; i++) {
        char *path = cli_join_path(folder, names.items[i]);
        validate_file(path, files);
        free(path);
    }
    cli_free_files(&names);
}

static int run(const cli_call *call) {
    tally files = {0};
    for (size_t i = 0; i < call->count; i++)
        (cli_is_folder(call->operands[i]) ? validate_folder : validate_file)(call->operands[i],
                                                                             &files);
    if (files.clean + files.doubtful + files.broken > 1)
        cli_line("%zu ok, %zu with warnings, %zu failed", files.clean, files.doubtful,
                 files.broken);
    return files.broken > 0 || (strict && files.doubtful > 0) ? CLI_FAILED : CLI_OK;
}

static const cli_option options[] = {
    {"--strict", NULL, cli_set_flag, &strict, "fail on warnings too"},
    {0},
};

const cli_command cli_validate_command = {
    .name = "validate",
    .summary = "Load files with all that they link, and list every problem",
    .usage = "FILE... [--strict]",
    .details = "A folder stands for every Ogre file in and below it.",
    .example = "ossein validate --strict models/",
    .min_operands = 1,
    .max_operands = CLI_ANY_NUMBER,
    .options = {options, cli_search_options, cli_read_options},
    .run = run,
};
