/* A progress line on stderr, for a terminal only, once work has lasted long enough to need one. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "common/os/system.h"

/* An osn_progress_fn whose user is a label, such as "reducing". It never cancels. */
bool cli_progress(void *label, size_t done, size_t total);

/* Erases the line. Everything in terminal.h does this first. */
void cli_progress_clear(void);

#endif
