#include "open.h"

#include <string.h>

static const char *last_component(const char *path) {
    const char *slash = strrchr(path, '/'), *backslash = strrchr(slash ? slash : path, '\\');
    return backslash ? backslash + 1 : slash ? slash + 1 : path;
}

static bool open_own_skeleton(cli_input *input, const char *name) {
    if (!(input->manager = cli_create_manager(input->path)))
        return false;
    osn_options options = cli_library_options();
    osn_error error;
    osn_bytes bytes;
    if (osn_manager_read_file(input->manager, name, &bytes, &error) ||
        osn_manager_read_file(input->manager, last_component(name), &bytes, NULL))
        input->skeleton = osn_skeleton_read(bytes.data, bytes.size, name, &options, &error);
    osn_bytes_release(&bytes);
    if (!input->skeleton)
        cli_error("%s: its skeleton: %s", input->path, error.message);
    return input->skeleton != NULL;
}

bool open_with_own_skeleton(cli_input *input, const char *path) {
    if (!cli_open(input, path, CLI_ALONE))
        return false;
    const char *name = input->mesh ? osn_mesh_skeleton_name(input->mesh) : NULL;
    return !name || open_own_skeleton(input, name);
}
