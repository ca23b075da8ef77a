/* `convert IN OUT --like ORIGINAL`. */
#ifndef EXCHANGE_LIKE_H
#define EXCHANGE_LIKE_H

#include "common/cli.h"

#include <ossein/exchange.h>

/* Fits `edited` onto the original, writes the result, and prints what is new, changed and gone.
 * `import` has its materials, and is NULL for an Ogre file. */
bool like_save(const cli_input *edited, const osn_import *import, const char *target);

#endif
