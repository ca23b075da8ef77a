#include "common/files/output.h"

#include "common/files/files.h"
#include "common/files/input.h"
#include "common/files/job.h"
#include "common/files/links.h"
#include "common/print/terminal.h"

#include <stdlib.h>
#include <string.h>

enum { NOT_GIVEN = -1 };

static struct {
    int order;
    const char *version;
    const char *skeleton_version, *mesh_version; /* from --ogre */
    bool transformed;
} settings = {.order = NOT_GIVEN};

/* Takes the newest formats that this release of Ogre reads: "1.7", "1.12.10" or "14". */
static const char *set_ogre(const cli_option *option, const char *text) {
    (void)option;
    char *end;
    long major = strtol(text, &end, 10), minor = *end == '.' ? strtol(end + 1, &end, 10) : 0;
    if (text[strspn(text, "0123456789.")] || !(major == 1 ? minor >= 7 : major >= 13))
        return "needs a release of Ogre: 1.7 to 1.12, or 13 and later";
    bool before_1_8 = major == 1 && minor < 8, before_1_10 = major == 1 && minor < 10;
    settings.skeleton_version = before_1_8 ? "1.10" : "1.80";
    settings.mesh_version = before_1_8 ? "1.41" : before_1_10 ? "1.8" : "1.100";
    return NULL;
}

static const char *set_backup(const cli_option *option, const char *text) {
    (void)option;
    (void)text;
    cli_keep_all_backups();
    return NULL;
}

const cli_option cli_write_options[] = {
    {"--endian", "big|little|native", cli_set_choice, &settings.order,
     "byte order (a binary source's, else little)"},
    {"--format-version", "V", cli_set_text, &settings.version,
     "skeleton: 1.10, 1.80; mesh: 1.41, 1.8, 1.100"},
    {"--ogre", "RELEASE", set_ogre, &settings, "write meshes and skeletons for it, such as 1.7"},
    {"--backup", NULL, set_backup, NULL, "keep even a named OUT as OUT.bak"},
    {0},
};

static osn_write_options write_options(const char *path, const char *version) {
    static const osn_byte_order orders[] = {OSN_BYTE_ORDER_BIG, OSN_BYTE_ORDER_LITTLE,
                                            OSN_BYTE_ORDER_NATIVE};
    osn_write_options options = {.form = osn_path_has_ending(path, ".xml") ? OSN_FORM_XML
                                                                           : OSN_FORM_BINARY,
                                 .version = version};
    if (settings.order != NOT_GIVEN)
        options.byte_order = orders[settings.order];
    return options;
}

static bool name_suits(const char *path, osn_file_kind kind) {
    osn_file_kind promised = osn_file_kind_for_name(path);
    if (promised == kind || promised == OSN_FILE_UNKNOWN)
        return true;
    cli_error("%s: this is an Ogre %s, but the name says otherwise", path,
              kind == OSN_FILE_MESH ? "mesh" : "skeleton");
    if (promised == OSN_FILE_PACKED)
        cli_note("write a .skeleton, and make the .osn file from it with \"ossein pack\"");
    return false;
}

bool cli_format_is_chosen(void) {
    return settings.order != NOT_GIVEN || settings.version || settings.mesh_version;
}

bool cli_ogre_is_chosen(void) {
    return settings.mesh_version != NULL;
}

bool cli_save_as(const osn_mesh *mesh, const osn_skeleton *skeleton, const char *path,
                 const osn_write_options *options) {
    osn_error error;
    osn_bytes bytes;
    bool ok = mesh ? osn_mesh_write(mesh, options, &bytes, &error)
                   : osn_skeleton_write(skeleton, options, &bytes, &error);
    if (!ok)
        cli_error("%s: cannot write: %s", path, error.message);
    ok = ok && cli_write_file(path, bytes.data, bytes.size);
    osn_bytes_release(&bytes);
    return ok;
}

bool cli_save_skeleton(const osn_skeleton *skeleton, const char *path, bool version) {
    osn_write_options options = write_options(
        path, version && settings.version ? settings.version : settings.skeleton_version);
    return name_suits(path, OSN_FILE_SKELETON) && cli_save_as(NULL, skeleton, path, &options);
}

bool cli_save_mesh(const osn_mesh *mesh, const char *path) {
    osn_write_options options =
        write_options(path, settings.version ? settings.version : settings.mesh_version);
    return name_suits(path, OSN_FILE_MESH) && cli_save_as(mesh, NULL, path, &options);
}

char *cli_skeleton_beside(const char *mesh_path) {
    const char *xml = osn_path_has_ending(mesh_path, ".xml") ? ".xml" : "";
    size_t stem = cli_without_gz(mesh_path) - strlen(xml);
    if (osn_file_kind_for_name(mesh_path) == OSN_FILE_MESH)
        stem -= strlen(".mesh");
    return cli_format("%.*s.skeleton%s", (int)stem, mesh_path, xml);
}

/* Links name the binary file by custom, but that must not lead to an older one beside it. */
bool cli_link_mesh(osn_mesh *mesh, osn_skeleton *skeleton, const char *skeleton_path) {
    char *binary =
        osn_path_has_ending(skeleton_path, ".xml") ? cli_other_name(skeleton_path) : NULL;
    const char *chosen = binary && !cli_exists(binary) ? binary : skeleton_path;
    osn_error error;
    bool ok = osn_mesh_set_skeleton(mesh, cli_file_name(chosen), skeleton, &error);
    free(binary);
    return cli_check(ok, &error);
}

static bool uses_skeleton(const char *mesh_path, const char *skeleton_path) {
    osn_manager *manager = cli_create_silent_manager();
    char *found = cli_find_skeleton_of(manager, mesh_path);
    osn_manager_destroy(manager);
    bool uses = found && cli_same_file(found, skeleton_path);
    free(found);
    return uses;
}

bool cli_save_model(osn_mesh *mesh, osn_skeleton *skeleton, const char *path) {
    char *beside = cli_skeleton_beside(path);
    if (cli_is_input(path) && uses_skeleton(path, beside))
        cli_declare_output(beside, CLI_MAY_REPLACE_INPUT);
    bool ok = cli_link_mesh(mesh, skeleton, beside) && cli_save_mesh(mesh, path) &&
              cli_save_skeleton(skeleton, beside, false);
    if (ok)
        cli_warn_of_other_meshes(skeleton, beside);
    free(beside);
    return ok;
}

static bool is_near(osn_vec3 a, osn_vec3 b) {
    return osn_vec3_length(osn_vec3_sub(a, b)) <= 1e-4f * (1 + osn_vec3_length(a));
}

/* Whether a mesh that was weighted for `old` still fits. */
static bool keeps_bones(const osn_skeleton *old, const osn_skeleton *skeleton) {
    for (int bone = 0; bone < osn_skeleton_bone_count(old); bone++) {
        osn_transform a = osn_skeleton_binding(old, bone), b = osn_skeleton_binding(skeleton, bone);
        if (osn_skeleton_find_bone(skeleton, osn_skeleton_bone_name(old, bone)) != bone ||
            !is_near(a.position, b.position) || !is_near(a.scale, b.scale) ||
            osn_quat_angle(a.orientation, b.orientation) > 1e-3f)
            return false;
    }
    return true;
}

void cli_expect_transformed_skeletons(void) {
    settings.transformed = true;
}

void cli_warn_of_other_meshes(const osn_skeleton *skeleton, const char *path) {
    osn_skeleton *old = cli_is_plain_file(path) ? osn_skeleton_load(path, NULL, NULL) : NULL;
    char *folder = cli_folder_of(path);
    cli_list names = {0};
    if (old && (settings.transformed || !keeps_bones(old, skeleton)))
        cli_list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *mesh = cli_join_path(path == cli_file_name(path) ? "" : folder, names.items[i]);
        if (osn_file_kind_for_name(mesh) == OSN_FILE_MESH && !cli_will_replace(mesh) &&
            uses_skeleton(mesh, path))
            cli_warning("%s uses %s too, and no longer fits it", mesh, path);
        free(mesh);
    }
    cli_free_files(&names);
    free(folder);
    osn_skeleton_release(old);
}
