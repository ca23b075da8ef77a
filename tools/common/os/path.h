/* Roots and separators. The commands must split a path exactly as the library does, so this folder
 * alone may include the library's own layer over the system. */
#ifndef CLI_OS_PATH_H
#define CLI_OS_PATH_H

#include "base/os/path.h"

#endif
