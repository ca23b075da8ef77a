#include "common/arguments/options.h"

#include "common/print/terminal.h"

#include <ossein/file.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

void cli_list_add(cli_list *list, const char *item) {
    list->items = cli_grow(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = item;
}

void cli_list_add_once(cli_list *list, const char *item) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], item) == 0)
            return;
    cli_list_add(list, cli_format("%s", item));
}

void cli_warn_of_repeat(const char *name, const char *text) {
    cli_warning("%s is given more than once; only the last value, \"%s\", is used", name, text);
}

const char *cli_set_flag(const cli_option *option, const char *text) {
    (void)text;
    *(bool *)option->target = true;
    return NULL;
}

const char *cli_set_text(const cli_option *option, const char *text) {
    *(const char **)option->target = text;
    return NULL;
}

const char *cli_set_list(const cli_option *option, const char *text) {
    cli_list_add(option->target, text);
    return NULL;
}

const char *cli_set_float(const cli_option *option, const char *text) {
    return osn_float_from_text(text, option->target) ? NULL : "needs a finite number";
}

const char *cli_set_positive(const cli_option *option, const char *text) {
    float *value = option->target;
    return osn_float_from_text(text, value) && *value > 0 ? NULL : "needs a number above 0";
}

const char *cli_set_count(const cli_option *option, const char *text) {
    char *end;
    long long value = strtoll(text, &end, 10);
    if (*end || value < 1 || value > INT_MAX)
        return "needs a whole number from 1 to 2147483647";
    *(unsigned *)option->target = (unsigned)value;
    return NULL;
}

const char *cli_set_choice(const cli_option *option, const char *text) {
    const char *choice = option->value;
    for (int index = 0; *choice; index++) {
        size_t length = strcspn(choice, "|");
        if (strlen(text) == length && memcmp(text, choice, length) == 0) {
            *(int *)option->target = index;
            return NULL;
        }
        choice += length + (choice[length] == '|');
    }
    return "needs one of the listed words";
}
