#include "common/arguments/command.h"

#include "common/os/system.h"
#include "common/print/suggest.h"

#include <stdlib.h>
#include <string.h>

int cli_usage_error(const cli_command *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = cli_format_list(format, arguments);
    va_end(arguments);
    cli_error("%s", message);
    free(message);
    const char *name = command->name, *space = *name ? " " : "";
    fprintf(stderr, "usage: %s%s%s %s\nSee \"%s%s%s --help\".\n", cli_program, space, name,
            command->usage, cli_program, space, name);
    return CLI_USAGE;
}

static const char *long_name(const cli_option *option) {
    const char *space = strchr(option->name, ' ');
    return space ? space + 1 : option->name;
}

static bool is_named(const cli_option *option, const char *name) {
    size_t length = strcspn(option->name, ",");
    return strcmp(long_name(option), name) == 0 ||
           (strlen(name) == length && memcmp(option->name, name, length) == 0);
}

static const cli_option *find_option(const cli_command *command, const char *name) {
    osn_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < CLI_OPTION_TABLES && command->options[i]; i++) {
        for (const cli_option *option = command->options[i]; option->name; option++) {
            if (is_named(option, name))
                return option;
            osn_nearest_offer(&nearest, long_name(option));
        }
    }
    osn_nearest_offer(&nearest, "--help");
    cli_usage_error(command, "unknown option %s; nearest: %s", name, nearest.names[0]);
    return NULL;
}

static int store(const cli_command *command, const cli_option *option, const char *name,
                 const char *text) {
    if (option->value && !text)
        return cli_usage_error(command, "%s needs a value: %s", name, option->value);
    if (!option->value && text)
        return cli_usage_error(command, "%s takes no value", name);
    const char *fault = option->set(option, text);
    if (!fault)
        return CLI_OK;
    if (!text)
        return cli_usage_error(command, "%s %s", name, fault);
    return cli_usage_error(command, "%s %s %s (got \"%s\")", name, option->value, fault, text);
}

/* `given` holds the name and then the value of each single-valued option so far. */
static void check_repeat(const cli_option *option, const char *text, cli_list *given) {
    if (!text || !option->target || option->set == cli_set_list ||
        strstr(option->help, "may repeat"))
        return;
    for (size_t i = 0; i < given->count; i += 2) {
        if (given->items[i] != option->name)
            continue;
        if (strcmp(given->items[i + 1], text) != 0)
            cli_warn_of_repeat(long_name(option), text);
        given->items[i + 1] = text;
        return;
    }
    cli_list_add(given, option->name);
    cli_list_add(given, text);
}

/* Takes "--name value" or "--name=value", and leaves the cursor on the last argument it used. */
static int take_option(const cli_command *command, char ***cursor, cli_list *given) {
    const char *argument = **cursor, *equals = strchr(argument, '=');
    char *name = cli_format("%.*s", (int)strcspn(argument, "="), argument);
    const cli_option *option = find_option(command, name);
    const char *text = equals ? equals + 1 : NULL;
    if (option && option->value && !text && (*cursor)[1])
        text = *++*cursor;
    int status = option ? store(command, option, name, text) : CLI_USAGE;
    if (status == CLI_OK && !command->relayed)
        check_repeat(option, text, given);
    free(name);
    return status;
}

static int parse(const cli_command *command, char **arguments, cli_list *operands, bool *help,
                 cli_list *given) {
    bool options_ended = false;
    for (char **cursor = arguments; *cursor; cursor++) {
        const char *argument = *cursor;
        if (options_ended || argument[0] != '-' || argument[1] == '\0') {
            cli_add_operand(operands, argument);
        } else if (strcmp(argument, "--") == 0) {
            options_ended = true;
        } else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            *help = true;
            return CLI_OK;
        } else if (take_option(command, &cursor, given) != CLI_OK) {
            return CLI_USAGE;
        }
    }
    if (operands->count < (size_t)command->min_operands)
        return cli_usage_error(command, "a file name is missing");
    if (command->max_operands != CLI_ANY_NUMBER && operands->count > (size_t)command->max_operands)
        return cli_usage_error(command, "unexpected argument \"%s\"",
                               operands->items[command->max_operands]);
    return CLI_OK;
}

int cli_parse(const cli_command *command, char **arguments, cli_list *operands, bool *help) {
    cli_list given = {0};
    int status = parse(command, arguments, operands, help, &given);
    free(given.items);
    return status;
}
