#ifndef CLI_OS_WINDOWS_PROCESS_H
#define CLI_OS_WINDOWS_PROCESS_H

#include "base/os/windows/system.h"
#include "common/os/system.h"

/* As cli_run_program, with these inheritable handles as its stdout and stderr. */
cli_ending cli_run_redirected(char **argv, HANDLE out, HANDLE err, int *code);

#endif
