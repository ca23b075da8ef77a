/* Text that came from files and users. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The length of the UTF-8 sequence that starts `text`, or 0 if it is not a valid one. */
size_t cli_decode(const char *text, uint32_t *character);

/* Whether a terminal would act on the character, or reorder text for it, rather than show it. */
bool cli_is_control(uint32_t character);

/* A copy with each control character and stray byte as \xNN. End with free. */
char *cli_escape(const char *text);

/* The columns that escaped text takes on a terminal. */
size_t cli_width(const char *text);

#endif
