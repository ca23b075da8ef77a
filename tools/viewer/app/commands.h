#ifndef VIEWER_COMMANDS_H
#define VIEWER_COMMANDS_H

#include "common/cli.h"

extern const cli_command render_command, view_command;

#endif
