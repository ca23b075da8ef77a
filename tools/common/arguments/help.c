#include "common/arguments/command.h"

#include <stdlib.h>
#include <string.h>

enum { HELP_COLUMN = 28 };

static void print_option(const char *name, const char *value, const char *help) {
    int width = printf("  %s%s%s", name, value ? " " : "", value ? value : "");
    if (width > HELP_COLUMN - 2) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", help);
}

void cli_print_options(const cli_command *command) {
    puts("options:");
    for (size_t i = 0; i < CLI_OPTION_TABLES && command->options[i]; i++)
        for (const cli_option *option = command->options[i]; option->name; option++)
            print_option(option->name, option->value, option->help);
    print_option("-h, --help", NULL, "show this help");
}

void cli_print_help(const cli_command *command) {
    printf("usage: %s %s %s\n\n%s.\n", cli_program, command->name, command->usage,
           command->summary);
    if (command->details)
        printf("\n%s\n", command->details);
    putchar('\n');
    cli_print_options(command);
    printf("\nexample:\n  %s\n", command->example);
}

void cli_print_overview(const cli_command *const *commands) {
    puts("usage: ossein COMMAND [ARGUMENTS]\n\n"
         "Reads, plays, edits and converts Ogre skeletons and meshes.\n\n"
         "commands:");
    for (; *commands; commands++)
        printf("  %-11s%s\n", (*commands)->name, (*commands)->summary);
    puts("\noptions:\n"
         "  --version  show the version and the kernel level\n"
         "  --help     show this help; each command has its own\n\n"
         "example:\n"
         "  ossein convert walker.skeleton.xml");
}
