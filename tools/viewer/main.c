/* `ossein` becomes this program for its view and render commands. */
#include "viewer/app/commands.h"

int main(int argc, char **argv) {
    static const cli_command *const commands[] = {&render_command, &view_command, NULL};
    return cli_main(commands, argc, argv);
}
