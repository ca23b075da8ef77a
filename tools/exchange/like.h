/* `convert IN OUT --like ORIGINAL`. */
#ifndef EXCHANGE_LIKE_H
#define EXCHANGE_LIKE_H

#include "common/cli.h"

/* Fits `edited` onto the original, writes the result, and prints what is new, changed and gone.
 * `materials` are the edited model's, or NULL. */
bool like_save(const cli_input *edited, const osn_materials *materials, const char *target);

#endif
