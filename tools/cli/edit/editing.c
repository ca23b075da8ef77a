#include "cli/edit/editing.h"

#include "common/files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *cli_output;

static struct {
    const char *map;
    osn_clip_choice choice;
    int clash;
} settings;

#define OUTPUT_OPTION \
    { "-o, --output", "OUT", cli_set_text, &cli_output, "the file to write" }

const cli_option cli_output_option[] = {OUTPUT_OPTION, {0}};

const cli_option cli_transfer_options[] = {
    OUTPUT_OPTION,
    {"--map", "FILE", cli_set_text, &settings.map,
     "pairs of bones, a SOURCE = TARGET on each line"},
    {"--only", "NAME", cli_set_text, &settings.choice.only, "take this animation alone"},
    {"--as", "NAME", cli_set_text, &settings.choice.name, "a new name for the one of --only"},
    {"--prefix", "TEXT", cli_set_text, &settings.choice.prefix, "put before each new name"},
    {"--existing", "fail|replace|skip", cli_set_choice, &settings.clash, "when a name is taken"},
    {0},
};

bool cli_has_output(const cli_call *call) {
    if (!cli_output)
        cli_usage_error(call->command, "-o OUT is needed");
    return cli_output != NULL;
}

bool cli_save_input(const cli_input *input) {
    return input->mesh ? cli_save_mesh(input->mesh, cli_output)
                       : cli_save_skeleton(input->skeleton, cli_output, true);
}

bool cli_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* x.skeleton for x.mesh, and x.skeleton.xml for x.mesh.xml. */
static char *skeleton_path(void) {
    char *stem = cli_format("%.*s", (int)cli_without_gz(cli_output), cli_output);
    bool xml = cli_ends_with(stem, ".xml");
    stem[strlen(stem) - (xml ? strlen(".xml") : 0)] = 0;
    stem[strlen(stem) - (cli_ends_with(stem, ".mesh") ? strlen(".mesh") : 0)] = 0;
    char *path = cli_format("%s.skeleton%s", stem, xml ? ".xml" : "");
    free(stem);
    return path;
}

/* The old mesh would be left with a skeleton that no longer fits it. */
static bool spares_input(const cli_input *input, const char *path) {
    if (!osn_mesh_skeleton_name(input->mesh))
        return true;
    char *folder = cli_folder_of(input->path);
    char *linked = cli_join_path(folder, osn_mesh_skeleton_name(input->mesh));
    char *other = cli_other_name(linked);
    bool hits = cli_same_file(path, cli_same_file(linked, linked) ? linked : other) &&
                !cli_same_file(input->path, cli_output);
    if (hits)
        cli_error("the new skeleton would replace %s, which %s needs; choose another OUT", path,
                  input->path);
    free(folder);
    free(linked);
    free(other);
    return !hits;
}

/* Links name the binary file by custom, but that must not lead to an older one beside it. */
static bool link_to(const cli_input *input, const char *path) {
    char *binary = cli_ends_with(path, ".xml") ? cli_other_name(path) : NULL;
    const char *chosen = binary && !cli_same_file(binary, binary) ? binary : path;
    const char *slash = strrchr(chosen, '/');
    osn_error error;
    bool ok =
        osn_mesh_set_skeleton(input->mesh, slash ? slash + 1 : chosen, input->skeleton, &error);
    free(binary);
    return cli_check(ok, &error);
}

bool cli_save_mesh_and_skeleton(const cli_input *input, bool announce) {
    char *path = skeleton_path();
    bool ok = spares_input(input, path) && link_to(input, path) &&
              cli_save_both(input->mesh, cli_output, input->skeleton, path);
    if (ok && announce)
        cli_line("wrote %s and %s", cli_output, path);
    free(path);
    return ok;
}

bool cli_open_rig(cli_input *input, const char *path) {
    bool mesh = cli_kind_by_content(path) == OSN_FILE_MESH;
    return cli_open_skeleton(input, path, mesh ? CLI_WITH_LINKS : CLI_ALONE);
}

bool cli_open_for_output(cli_input *input, const char *path) {
    if (cli_kind_by_name(cli_output) != OSN_FILE_SKELETON)
        return cli_open(input, path, CLI_ALONE);
    if (!cli_open_rig(input, path))
        return false;
    osn_mesh_release(input->mesh);
    input->mesh = NULL;
    return true;
}

int cli_no_such_mesh_animation(const osn_mesh *mesh, const char *name) {
    cli_suggestions suggestions = {.wanted = name};
    for (size_t i = 0; i < osn_mesh_animation_count(mesh); i++)
        cli_suggest(&suggestions, osn_animation_name(osn_mesh_animation(mesh, i)));
    cli_no_such(&suggestions, osn_mesh_name(mesh), "animation");
    if (osn_mesh_skeleton_name(mesh))
        cli_note("its skeletal animations are in %s", osn_mesh_skeleton_name(mesh));
    return CLI_FAILED;
}

int cli_begin_transfer(const cli_call *call, osn_clip_choice *choice, osn_bone_map **map) {
    *map = NULL;
    *choice = settings.choice;
    choice->clash = (osn_name_clash)settings.clash;
    if (!cli_has_output(call))
        return CLI_USAGE;
    if (choice->name && !choice->only)
        return cli_usage_error(call->command, "--as needs --only");
    if (!settings.map)
        return CLI_OK;
    osn_options options = cli_library_options();
    osn_error error;
    *map = osn_bone_map_load(settings.map, &options, &error);
    return *map ? CLI_OK : cli_fail(&error);
}

static bool find_bone(const osn_skeleton *const *skeletons, size_t count, const char *name,
                      size_t line) {
    for (size_t i = 0; i < count; i++)
        if (osn_skeleton_find_bone(skeletons[i], name) != OSN_NO_BONE)
            return true;
    cli_suggestions suggestions = {.wanted = name};
    for (int bone = 0; bone < osn_skeleton_bone_count(skeletons[0]); bone++)
        cli_suggest(&suggestions, osn_skeleton_bone_name(skeletons[0], bone));
    char *where = cli_format("%s:%zu: %s", settings.map, line, osn_skeleton_name(skeletons[0]));
    cli_no_such(&suggestions, where, "bone");
    free(where);
    return false;
}

bool cli_check_map(const osn_bone_map *map, const osn_skeleton *target, const cli_input *sources,
                   size_t count) {
    enum { MOST_FAULTS = 10 };
    const osn_skeleton **skeletons = cli_allocate(count, sizeof *skeletons);
    for (size_t i = 0; i < count; i++)
        skeletons[i] = sources[i].skeleton;
    size_t faults = 0;
    for (size_t i = 0; map && i < osn_bone_map_count(map) && faults < MOST_FAULTS; i++) {
        osn_bone_pair pair = osn_bone_map_pair(map, i);
        if (find_bone(skeletons, count, pair.source, pair.line)) {
            faults += pair.target && !find_bone(&target, 1, pair.target, pair.line);
        } else if (!faults++ && osn_skeleton_find_bone(target, pair.source) != OSN_NO_BONE) {
            cli_note("the source's bone goes before the =, and the target's after it");
            break;
        }
    }
    free(skeletons);
    return !faults;
}

bool cli_check_transfer(bool ok, const osn_error *error) {
    if (!cli_check(ok, error) && error->code == OSN_ERROR_EXISTS &&
        strstr(error->message, "has an animation"))
        cli_note("use --prefix TEXT to keep both, or --existing replace or skip");
    return ok;
}
