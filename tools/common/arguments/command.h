/* A subcommand: its help, its options and its work. Each has a file that defines one cli_command,
 * and keeps its settings in a static struct that its option table points into. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "common/arguments/options.h"
#include "common/print/terminal.h"

enum { CLI_OPTION_TABLES = 5, CLI_ANY_NUMBER = -1 };

typedef struct cli_command cli_command;

typedef struct cli_call {
    const cli_command *command;
    const char *const *operands; /* what was not an option; NULL after the last */
    size_t count;
    char **argv; /* the whole command line, as main got it */
} cli_call;

struct cli_command {
    const char *name;
    const char *summary; /* one line, without a full stop */
    const char *usage;   /* after the name: "IN [OUT]" */
    const char *details; /* more lines for --help, or NULL */
    const char *example; /* a whole command line */
    int min_operands, max_operands;
    const cli_option *options[CLI_OPTION_TABLES]; /* its own table, then shared ones */
    int (*run)(const cli_call *call);             /* returns the exit status */
    bool relayed;     /* another program has checked the options, and warned of repeated ones */
    const char *part; /* instead of all but name and summary: the optional part that has it */
};

/* All of a program's main: finds argv[1] in `commands`, which ends with NULL, and runs it. */
int cli_main(const cli_command *const *commands, int argc, char **argv);

/* Stores the options among `arguments`, which ends with NULL, and adds the rest to `operands`.
 * Returns CLI_OK or CLI_USAGE; it stops at --help, and sets `help`. */
int cli_parse(const cli_command *command, char **arguments, cli_list *operands, bool *help);

/* Prints the message and the command's usage, and returns CLI_USAGE. */
int cli_usage_error(const cli_command *command, const char *format, ...) CLI_PRINTF(2);

void cli_print_help(const cli_command *command);
void cli_print_options(const cli_command *command);
void cli_print_overview(const cli_command *const *commands);

#endif
