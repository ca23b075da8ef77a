/* What the tests of files share. */
#ifndef TEST_OS_FILES_H
#define TEST_OS_FILES_H

#include "formats/fixtures.h"

void put(const char *path, const char *text);
void assert_holds(const char *path, const char *text);

void add_posix_tests(TCase *tests);

#endif
