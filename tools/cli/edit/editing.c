#include "cli/edit/editing.h"

#include "common/files/files.h"

#include <stdlib.h>
#include <string.h>

const char *cli_output;

static struct {
    const char *map;
    cli_list only;
    osn_clip_choice choice;
    int clash;
} settings;

#define OUTPUT_OPTION \
    { "-o, --output", "OUT", cli_set_text, &cli_output, "where to write the result" }

const cli_option cli_output_option[] = {OUTPUT_OPTION, {0}};

const cli_option cli_transfer_options[] = {
    OUTPUT_OPTION,
    {"--map", "FILE", cli_set_text, &settings.map,
     "pairs of bones, a SOURCE = TARGET on each line"},
    {"--only", "NAME", cli_set_list, &settings.only, "take only this, or a pattern; may repeat"},
    {"--as", "NAME", cli_set_text, &settings.choice.name, "a new name for the one of --only"},
    {"--prefix", "TEXT", cli_set_text, &settings.choice.prefix, "put before each new name"},
    {"--existing", "fail|replace|skip", cli_set_choice, &settings.clash, "when a name is taken"},
    {0},
};

bool cli_has_output(const cli_call *call) {
    if (!cli_output)
        cli_usage_error(call->command, "-o OUT is needed");
    else
        cli_declare_output(cli_output, CLI_MAIN_OUTPUT);
    return cli_output != NULL;
}

bool cli_save_input(const cli_input *input) {
    return input->mesh ? cli_save_mesh(input->mesh, cli_output)
                       : cli_save_skeleton(input->skeleton, cli_output, true);
}

bool cli_save_mesh_and_skeleton(const cli_input *input, bool announce) {
    if (!cli_save_model(input->mesh, input->skeleton, cli_output) || !cli_commit())
        return false;
    char *beside = cli_skeleton_beside(cli_output);
    if (announce)
        cli_line("wrote %s and %s", cli_output, beside);
    free(beside);
    return true;
}

bool cli_open_rig(cli_input *input, const char *path) {
    bool mesh = osn_file_kind_at(path) == OSN_FILE_MESH;
    return cli_open_skeleton(input, path, mesh ? CLI_WITH_LINKS : CLI_ALONE);
}

bool cli_open_for_output(cli_input *input, const char *path) {
    if (osn_file_kind_for_name(cli_output) != OSN_FILE_SKELETON)
        return cli_open(input, path, CLI_ALONE);
    if (!cli_open_rig(input, path))
        return false;
    osn_mesh_release(input->mesh);
    input->mesh = NULL;
    return true;
}

int cli_no_such_mesh_animation(const osn_mesh *mesh, const char *name) {
    osn_nearest suggestions = {.wanted = name};
    for (size_t i = 0; i < osn_mesh_animation_count(mesh); i++)
        osn_nearest_offer(&suggestions, osn_animation_name(osn_mesh_animation(mesh, i)));
    cli_no_such(&suggestions, osn_mesh_name(mesh), "animation");
    if (osn_mesh_skeleton_name(mesh))
        cli_note("its skeletal animations are in %s", osn_mesh_skeleton_name(mesh));
    return CLI_FAILED;
}

bool cli_load_map(const char *path, osn_bone_map **map) {
    settings.map = path;
    if (!path)
        return true;
    cli_declare_input(path);
    osn_options options = cli_library_options();
    osn_error error;
    *map = osn_bone_map_load(path, &options, &error);
    return cli_check(*map != NULL, &error);
}

int cli_begin_transfer(const cli_call *call, osn_clip_choice *choice, osn_bone_map **map) {
    *map = NULL;
    *choice = settings.choice;
    choice->clash = (osn_name_clash)settings.clash;
    if (!cli_has_output(call))
        return CLI_USAGE;
    if (choice->name && settings.only.count != 1)
        return cli_usage_error(call->command, "--as needs --only, given once");
    return cli_load_map(settings.map, map) ? CLI_OK : CLI_FAILED;
}

bool cli_open_source(cli_input *input, const char *path) {
    if (!cli_open_rig(input, path))
        return false;
    osn_link link = osn_skeleton_link(input->skeleton, 0);
    for (size_t i = 0; link.name && !link.skeleton && i < settings.only.count; i++) {
        const char *name = settings.only.items[i];
        if (strchr(name, ':') && !osn_skeleton_find_animation(input->skeleton, name)) {
            cli_close(input);
            return cli_open_skeleton(input, path, CLI_WITH_LINKS);
        }
    }
    return true;
}

bool cli_has_animation(const cli_input *input, const char *name, bool mesh) {
    osn_playable playable;
    return mesh ? osn_mesh_find_animation(input->mesh, name) != NULL
                : osn_skeleton_find_playable(input->skeleton, name, &playable);
}

static bool add_matches(const cli_input *source, bool mesh, const char *pattern, cli_list *names) {
    size_t count = mesh ? osn_mesh_animation_count(source->mesh)
                        : osn_skeleton_playables(source->skeleton, NULL, 0);
    osn_playable *playables = cli_allocate(count, sizeof *playables);
    if (!mesh)
        osn_skeleton_playables(source->skeleton, playables, count);
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        const osn_animation *clip =
            mesh ? osn_mesh_animation(source->mesh, i) : playables[i].animation;
        if (osn_animation_matches(clip, pattern)) {
            cli_list_add_once(names, osn_animation_name(clip));
            found = true;
        }
    }
    free(playables);
    return found;
}

static bool add_chosen(const cli_input *sources, size_t count, bool mesh, const char *wanted,
                       cli_list *names) {
    for (size_t i = 0; i < count; i++) {
        if (cli_has_animation(&sources[i], wanted, mesh)) {
            cli_list_add_once(names, wanted);
            return true;
        }
    }
    bool found = false;
    for (size_t i = 0; i < count; i++)
        found |= add_matches(&sources[i], mesh, wanted, names);
    if (found)
        return true;
    if (mesh)
        cli_no_such_mesh_animation(sources->mesh, wanted);
    else
        cli_no_such_animation(sources->skeleton, wanted);
    return false;
}

bool cli_for_each_choice(const cli_input *sources, size_t count, bool mesh, osn_clip_choice *choice,
                         bool (*take)(void *context), void *context) {
    if (settings.only.count == 0)
        return take(context);
    cli_list names = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < settings.only.count; i++)
        ok = add_chosen(sources, count, mesh, settings.only.items[i], &names);
    if (ok && choice->name && names.count > 1) {
        cli_error("--as is for one animation, and --only matches %zu", names.count);
        ok = false;
    }
    for (size_t i = 0; ok && i < names.count; i++) {
        choice->only = names.items[i];
        ok = take(context);
    }
    choice->only = NULL;
    cli_free_files(&names);
    return ok;
}

static bool find_bone(const osn_skeleton *const *skeletons, size_t count, const char *name,
                      size_t line) {
    for (size_t i = 0; i < count; i++)
        if (osn_skeleton_find_bone(skeletons[i], name) != OSN_NO_BONE)
            return true;
    osn_nearest suggestions = {.wanted = name};
    for (int bone = 0; bone < osn_skeleton_bone_count(skeletons[0]); bone++)
        osn_nearest_offer(&suggestions, osn_skeleton_bone_name(skeletons[0], bone));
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
