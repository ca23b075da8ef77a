#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "common/cli.h"

#define COMMAND(name) extern const cli_command cli_##name##_command;
#include "commands.def"
#undef COMMAND

#endif
