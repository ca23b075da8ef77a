/* The error for a mistyped name, with what it may have meant. */
#ifndef CLI_SUGGEST_H
#define CLI_SUGGEST_H

#include <ossein/nearest.h>
#include <ossein/skeleton.h>

/* Prints `WHERE has no KIND "wanted"; nearest: ...` and returns CLI_FAILED. */
int cli_no_such(const osn_nearest *suggestions, const char *where, const char *kind);

/* The same for a skeleton's bones, and for the animations that it can play. */
int cli_no_such_bone(const osn_skeleton *skeleton, const char *name);
int cli_no_such_animation(const osn_skeleton *skeleton, const char *name);

#endif
