/* Options as tables. A row names the function that stores the value and the variable it goes in. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct cli_option cli_option;

/* `text` is NULL for an option without a value. Returns NULL, or the rest of a sentence that starts
 * with the option's name, such as "needs a number". */
typedef const char *cli_setter(const cli_option *option, const char *text);

/* A table ends with {0}. Given twice, an option keeps its last value, with a warning, unless it
 * gathers its values: it has no target, its setter is cli_set_list, or its help says "may repeat".
 */
struct cli_option {
    const char *name;  /* "--json", or two spellings: "-o, --output" */
    const char *value; /* what --help calls the value, or NULL if there is none */
    cli_setter *set;
    void *target;
    const char *help;
};

typedef struct cli_list {
    const char **items;
    size_t count;
} cli_list;

void cli_list_add(cli_list *list, const char *item);

/* Adds a new copy, unless an equal string is there. End with cli_free_files. */
void cli_list_add_once(cli_list *list, const char *item);

/* The warning for an option that was given twice, and keeps `text`. */
void cli_warn_of_repeat(const char *name, const char *text);

cli_setter cli_set_flag;     /* bool */
cli_setter cli_set_text;     /* const char * */
cli_setter cli_set_list;     /* cli_list, for an option that may repeat */
cli_setter cli_set_float;    /* float: finite */
cli_setter cli_set_positive; /* float: finite and above 0 */
cli_setter cli_set_count;    /* unsigned: 1 or more */
cli_setter cli_set_choice;   /* int: the place, from 0, in a `value` such as "hold|wrap" */

#endif
