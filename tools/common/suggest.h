/* Finding what a mistyped name may have meant. Start from {.wanted = name}, offer each real name,
 * then report. The names are borrowed. */
#ifndef CLI_SUGGEST_H
#define CLI_SUGGEST_H

#include <ossein/skeleton.h>

enum { CLI_SUGGESTIONS = 3 };

typedef struct cli_suggestions {
    const char *wanted;
    const char *names[CLI_SUGGESTIONS]; /* nearest first */
    size_t distances[CLI_SUGGESTIONS];
    size_t count;
} cli_suggestions;

void cli_suggest(cli_suggestions *suggestions, const char *name);

/* Prints `WHERE has no KIND "wanted"; nearest: ...` and returns CLI_FAILED. */
int cli_no_such(const cli_suggestions *suggestions, const char *where, const char *kind);

/* The same for a skeleton's bones, and for the animations that it can play. */
int cli_no_such_bone(const osn_skeleton *skeleton, const char *name);
int cli_no_such_animation(const osn_skeleton *skeleton, const char *name);

#endif
