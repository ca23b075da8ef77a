#include "common/output.h"

#include "common/files.h"
#include "common/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_ORDER = -1 };

static struct {
    int order;
    const char *version;
} settings = {.order = DEFAULT_ORDER};

const cli_option cli_write_options[] = {
    {"--endian", "big|little|native", cli_set_choice, &settings.order,
     "byte order (a binary source's, else little)"},
    {"--format-version", "V", cli_set_text, &settings.version,
     "skeleton: 1.10, 1.80; mesh: 1.41, 1.8, 1.100"},
    {0},
};

static osn_write_options write_options(bool version) {
    static const osn_byte_order orders[] = {OSN_BYTE_ORDER_BIG, OSN_BYTE_ORDER_LITTLE,
                                            OSN_BYTE_ORDER_NATIVE};
    osn_write_options options = {.version = version ? settings.version : NULL};
    if (settings.order != DEFAULT_ORDER)
        options.byte_order = orders[settings.order];
    return options;
}

static bool name_suits(const char *path, osn_file_kind kind) {
    osn_file_kind promised = cli_kind_by_name(path);
    if (promised == kind || (promised == OSN_FILE_UNKNOWN && !cli_is_foreign(path)))
        return true;
    cli_error("%s: this is an Ogre %s, but the name says otherwise", path,
              kind == OSN_FILE_MESH ? "mesh" : "skeleton");
    return false;
}

bool cli_save_skeleton(const osn_skeleton *skeleton, const char *path, bool version) {
    osn_write_options options = write_options(version);
    osn_error error;
    return name_suits(path, OSN_FILE_SKELETON) &&
           cli_check(osn_skeleton_save(skeleton, path, &options, &error), &error);
}

bool cli_save_mesh(const osn_mesh *mesh, const char *path) {
    osn_write_options options = write_options(true);
    osn_error error;
    return name_suits(path, OSN_FILE_MESH) &&
           cli_check(osn_mesh_save(mesh, path, &options, &error), &error);
}

/* Gives a file a second name, so that putting it back takes no room on a full disk. A file system
 * without hard links moves it there instead. End the name with free. */
static char *set_aside(const char *path) {
    char *folder = cli_folder_of(path);
    char *spare = cli_format("%s/.ossein-%lx.old", folder, (long)getpid());
    free(folder);
    if (access(path, W_OK) == 0 && (link(path, spare) == 0 || rename(path, spare) == 0))
        return spare;
    cli_error("%s: cannot write: %s", path, strerror(errno));
    free(spare);
    return NULL;
}

/* Through a symbolic link, it is the file that goes and not the link. */
static void take_back(const char *path) {
    char *real = realpath(path, NULL);
    if (real && cli_is_plain_file(real))
        remove(real);
    free(real);
}

bool cli_save_both(const osn_mesh *mesh, const char *mesh_path, const osn_skeleton *skeleton,
                   const char *skeleton_path) {
    char *old = cli_is_plain_file(skeleton_path) ? realpath(skeleton_path, NULL) : NULL;
    char *spare = old ? set_aside(old) : NULL;
    bool began = (spare || !old) && cli_save_skeleton(skeleton, skeleton_path, false);
    bool ok = began && cli_save_mesh(mesh, mesh_path);
    if (!ok && spare && rename(spare, old) != 0)
        cli_error("%s: its old contents are in %s: %s", old, spare, strerror(errno));
    else if (spare)
        remove(spare); /* renaming leaves both names when they are one file's */
    else if (began && !ok)
        take_back(skeleton_path);
    free(old);
    free(spare);
    return ok;
}
