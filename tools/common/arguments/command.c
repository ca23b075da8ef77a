#include "common/arguments/command.h"

#include "common/arguments/part.h"
#include "common/files/job.h"
#include "common/os/system.h"
#include "common/print/suggest.h"

#include <stdlib.h>
#include <string.h>

static int run_command(const cli_command *command, char **argv) {
    if (command->part)
        return cli_exec_part(command->part, command->name, argv);
    cli_list operands = {0};
    bool help = false;
    int status = cli_parse(command, argv + 2, &operands, &help);
    if (help) {
        cli_print_help(command);
    } else if (status == CLI_OK) {
        cli_list_add(&operands, NULL);
        status = command->run(&(cli_call){command, operands.items, operands.count - 1, argv});
    }
    cli_set_subject(NULL);
    if (!cli_end_job(status == CLI_OK) && status == CLI_OK)
        status = CLI_FAILED;
    free(operands.items);
    return status;
}

static int run_named(const cli_command *const *commands, char **argv) {
    osn_nearest nearest = {.wanted = argv[1]};
    for (; *commands; commands++) {
        if (strcmp((*commands)->name, argv[1]) == 0)
            return run_command(*commands, argv);
        osn_nearest_offer(&nearest, (*commands)->name);
    }
    cli_no_such(&nearest, cli_program, "command");
    return CLI_USAGE;
}

static int dispatch(const cli_command *const *commands, int argc, char **argv) {
    static const cli_command program = {.name = "", .usage = "COMMAND [ARGUMENTS]"};
    if (argc < 2)
        return cli_usage_error(&program, "a command is missing");
    if (strcmp(argv[1], "--version") == 0) {
        printf("ossein %s (%s)\n", osn_version(), osn_cpu_name(osn_cpu_select(OSN_CPU_BEST)));
        return CLI_OK;
    }
    if (strcmp(argv[1], "help") != 0 && strcmp(argv[1], "--help") != 0 &&
        strcmp(argv[1], "-h") != 0)
        return run_named(commands, argv);
    if (argc > 2)
        return run_named(commands, (char *[]){argv[0], argv[2], "--help", NULL});
    cli_print_overview(commands);
    return CLI_OK;
}

int cli_main(const cli_command *const *commands, int argc, char **argv) {
    cli_start(&argc, &argv);
    cli_remember_program(argv[0]);
    return cli_finish(dispatch(commands, argc, argv));
}
