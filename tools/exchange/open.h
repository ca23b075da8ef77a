/* Opening an Ogre file without the skeletons that its own links to, which need not exist. */
#ifndef EXCHANGE_OPEN_H
#define EXCHANGE_OPEN_H

#include "common/cli.h"

/* A mesh gets its skeleton, and then the input has a manager. Close it even after a failure. */
bool open_with_own_skeleton(cli_input *input, const char *path);

#endif
