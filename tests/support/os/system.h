/* What the tests ask of the operating system. A test that needs what Windows lacks, such as a
 * symbolic link, a FIFO or `ulimit`, stands in #ifndef _WIN32. */
#ifndef TEST_OS_SYSTEM_H
#define TEST_OS_SYSTEM_H

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* A Check fixture that runs each test in an empty folder of its own. */
void enter_scratch_folder(void);
void leave_scratch_folder(void);

/* Runs a program with its output in two files. Returns its status, or -1 if it did not exit. */
int test_spawn(const char *const *argv, const char *out, const char *err);

#ifdef _WIN32
#include <direct.h>
#include <stdlib.h>
#include <string.h>

#define TEST_PROGRAM(name) name ".exe"
#define mkdir(path, mode) _mkdir(path)
#define setenv(name, value, replace) _putenv_s(name, value)
#define unsetenv(name) _putenv_s(name, "")
#else
#define TEST_PROGRAM(name) name
#endif

#endif
