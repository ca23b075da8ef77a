#include "commands.h"

static const cli_command *const commands[] = {
#define COMMAND(name) &cli_##name##_command,
#include "commands.def"
#undef COMMAND
    NULL,
};

int main(int argc, char **argv) {
    return cli_main(commands, argc, argv);
}
