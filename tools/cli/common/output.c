#include "common/output.h"

#include "common/files.h"
#include "common/terminal.h"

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
