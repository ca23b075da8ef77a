#include "commands.h"

#include <stdlib.h>
#include <string.h>

typedef enum form { FORM_OTHER = -1, FORM_BINARY, FORM_XML, FORM_GLB, FORM_GLTF } form;

static struct {
    int to;
    bool optimise;
} settings = {.to = FORM_OTHER};

/* The name that `source` gets in a form. End with free. */
static char *name_in(const char *source, form wanted) {
    if (wanted == FORM_OTHER)
        return cli_other_name(source);
    int stem = (int)cli_without_gz(source) - (osn_path_has_ending(source, ".xml") ? 4 : 0);
    if (wanted == FORM_BINARY || wanted == FORM_XML)
        return cli_format("%.*s%s", stem, source, wanted == FORM_XML ? ".xml" : "");
    /* A skeleton keeps its ending, or it would take the name of the mesh beside it. */
    if (osn_file_kind_for_name(source) == OSN_FILE_MESH)
        stem -= (int)strlen(".mesh");
    return cli_format("%.*s.%s", stem, source, wanted == FORM_GLB ? "glb" : "gltf");
}

static char *import_name(const char *source, form wanted) {
    char *binary = cli_imported_name(source, cli_kind_of(source) == OSN_FILE_PACKED);
    char *name = name_in(binary, wanted == FORM_OTHER ? FORM_BINARY : wanted);
    free(binary);
    return name;
}

static bool is_own_argument(const cli_call *call, char *const *at) {
    return *at == call->operands[0] || *at == call->operands[1] || strcmp(*at, "--") == 0 ||
           strcmp(*at, "--to") == 0 || strcmp(at[-1], "--to") == 0 || strncmp(*at, "--to=", 5) == 0;
}

/* Gives the exchange program this one pair of files, and the user's other options. */
static bool exchange(const cli_call *call, const char *source, const char *target) {
    cli_list arguments = {0};
    for (char **at = call->argv; *at; at++)
        if (at < call->argv + 2 || !is_own_argument(call, at))
            cli_list_add(&arguments, *at);
    if (target != call->operands[1])
        cli_list_add(&arguments, "--backup");
    const char *const last[] = {"--", source, target, NULL};
    for (size_t i = 0; i < CLI_COUNT(last); i++)
        cli_list_add(&arguments, last[i]);
    const char *purpose = cli_is_gltf_name(target) ? target : source;
    int status = cli_run_part("exchange", purpose, (char **)arguments.items);
    free(arguments.items);
    return status == CLI_OK;
}

/* `in_place` is whether the file that links to it is being replaced. */
static bool convert_linked_file(const cli_batch_file *file, const char *folder, bool in_place) {
    char *name = name_in(file->name, FORM_BINARY), *target = cli_join_path(folder, name);
    bool ok = true;
    if (!in_place && cli_same_file(file->path, target)) {
        cli_note("%s is left as it is; write into another folder to convert it too", file->path);
    } else {
        cli_declare_output(target, in_place ? CLI_MAY_REPLACE_INPUT : 0);
        cli_set_subject(file->path);
        cli_input input = {0};
        ok = cli_make_folders(target) && cli_open_skeleton(&input, file->path, CLI_ALONE) &&
             cli_save_skeleton(input.skeleton, target, false);
        cli_close(&input);
    }
    free(name);
    free(target);
    return ok;
}

/* A file for a given Ogre is of no use if that Ogre cannot read what it links to. */
static bool convert_linked_files(const char *source, const char *target) {
    cli_batch batch = cli_list_batch(&source, 1, CLI_FOLLOW_ALL);
    char *folder = cli_format("%.*s", (int)(cli_file_name(target) - target), target);
    bool ok = batch.complete, in_place = cli_same_file(source, target);
    for (size_t i = 1; ok && i < batch.count; i++)
        ok = convert_linked_file(&batch.files[i], folder, in_place);
    free(folder);
    cli_free_batch(&batch);
    return ok;
}

static bool convert_file(const cli_call *call, const char *source, const char *target) {
    if (cli_is_gltf_name(target) || cli_needs_import(source) || cli_exchange_chosen().like)
        return exchange(call, source, target);
    cli_declare_output(target,
                       target == call->operands[1] ? CLI_MAIN_OUTPUT : CLI_MAY_REPLACE_INPUT);
    cli_set_subject(source);
    cli_input input;
    if (!cli_open(&input, source, CLI_ALONE))
        return cli_end_job(false);
    if (settings.optimise)
        cli_optimise(&input);
    bool ok = input.mesh ? cli_save_mesh(input.mesh, target)
                         : cli_save_skeleton(input.skeleton, target, true);
    cli_close(&input);
    if (ok && cli_ogre_is_chosen() && source == call->operands[0] &&
        cli_is_ogre_kind(osn_file_kind_for_name(target)) && !osn_path_has_ending(target, ".xml"))
        ok = convert_linked_files(source, target);
    return cli_end_job(ok);
}

/* Whether another of the files is `name` in the other Ogre form, or without its compression. */
static bool has_twin(const cli_list *names, const char *name, form twins_form) {
    char *twin = name_in(name, twins_form);
    bool found = strcmp(twin, name) != 0 && cli_has_file(names, twin);
    free(twin);
    return found;
}

/* No two files may be written to one name, and none over another's source unless --to says so. */
static bool is_passed_over(const cli_list *names, const char *name, bool in_place) {
    form own = osn_path_has_ending(name, ".xml") ? FORM_XML : FORM_BINARY;
    bool twin = has_twin(names, name, FORM_OTHER);
    if (has_twin(names, name, own)) {
        cli_warning("%s was left: it is there uncompressed as well", name);
        return true;
    }
    if (settings.to == FORM_OTHER && twin && in_place) {
        cli_warning("%s was left: it is there in both forms, so say which to write with --to",
                    name);
        return true;
    }
    if (settings.to == FORM_GLB || settings.to == FORM_GLTF)
        return twin && own == FORM_XML;
    return settings.to == (int)own && (twin || in_place);
}

static int convert_folder(const cli_call *call, const char *from, const char *to) {
    cli_list names = {0};
    bool listed = cli_find_files(from, &names);
    /* Naming the folder twice, with --to, rewrites files that have that form already. */
    bool in_place = !to || (settings.to == FORM_OTHER && cli_same_file(from, to));
    size_t converted = 0, failed = 0;
    for (size_t i = 0; i < names.count; i++) {
        cli_progress("converting", i, names.count);
        cli_set_subject(NULL);
        if (is_passed_over(&names, names.items[i], in_place))
            continue;
        char *name = name_in(names.items[i], (form)settings.to);
        char *source = cli_join_path(from, names.items[i]);
        char *target = cli_join_path(to ? to : from, name);
        if (cli_make_folders(target) && convert_file(call, source, target))
            converted++;
        else
            failed++;
        free(name);
        free(source);
        free(target);
    }
    if (names.count > 0)
        cli_line("%zu converted, %zu failed, %zu left", converted, failed,
                 names.count - converted - failed);
    cli_free_files(&names);
    return listed && failed == 0 ? CLI_OK : CLI_FAILED;
}

/* A name without any ending, such as /dev/stdout, gets binary. */
static bool is_known_ending(const char *path) {
    return cli_is_ogre_kind(osn_file_kind_for_name(path)) || osn_path_has_ending(path, ".xml") ||
           cli_is_gltf_name(path) || !strchr(cli_file_name(path), '.');
}

static int convert_into(const cli_call *call, const char *source, const char *folder) {
    bool packed = cli_kind_of(source) == OSN_FILE_PACKED;
    /* The name beside it is most likely that of the exact skeleton which it was packed from. */
    if (packed && !folder)
        return cli_usage_error(call->command, "an .osn file needs OUT, such as unpacked.skeleton");
    char *name =
        (packed || cli_needs_import(source) ? import_name : name_in)(source, (form)settings.to);
    char *target = folder ? cli_join_path(folder, cli_file_name(name)) : cli_format("%s", name);
    bool ok = convert_file(call, source, target);
    free(name);
    free(target);
    return ok ? CLI_OK : CLI_FAILED;
}

static int run(const cli_call *call) {
    const char *source = call->operands[0], *target = call->operands[1];
    const cli_exchange_settings chosen = cli_exchange_chosen();
    if ((chosen.keep_missing || chosen.new_mesh) && !chosen.like)
        return cli_usage_error(call->command, "--keep-missing and --new-mesh go with --like");
    if (chosen.like &&
        (cli_is_folder(source) || settings.to >= FORM_GLB || (target && cli_is_gltf_name(target))))
        return cli_usage_error(call->command, "--like turns one file into a mesh or a skeleton");
    if (cli_is_folder(source))
        return convert_folder(call, source, target);
    if (!target || cli_is_folder(target))
        return convert_into(call, source, target);
    if (settings.to != FORM_OTHER)
        return cli_usage_error(call->command, "--to is for when OUT is a folder, or is left out");
    if (osn_file_kind_for_name(target) == OSN_FILE_PACKED)
        return cli_usage_error(call->command, "\"ossein pack\" writes .osn files");
    if (!is_known_ending(target))
        return cli_usage_error(call->command,
                               "cannot write %s: OUT must end in .skeleton, .mesh, .xml, .glb or "
                               ".gltf",
                               target);
    return convert_file(call, source, target) ? CLI_OK : CLI_FAILED;
}

static const cli_option options[] = {
    {"--to", "binary|xml|glb|gltf", cli_set_choice, &settings.to,
     "the form, when OUT is a folder or is left out"},
    {"--optimise", NULL, cli_set_flag, &settings.optimise,
     "drop idle tracks and repeated keys, as Ogre does"},
    {0},
};

const cli_command cli_convert_command = {
    .name = "convert",
    .summary = "Convert between binary, XML, glTF, COLLADA, FBX and BVH",
    .usage = "IN [OUT]",
    .details = "OUT's ending says what to write: .skeleton, .mesh, .xml, .glb or .gltf. Without\n"
               "OUT, .xml is added or stripped. A folder as IN converts every Ogre file in and\n"
               "below it, in place or into the folder OUT. Links matter only to glTF output,\n"
               "and to --ogre, which also writes the skeletons that IN links to.",
    .example = "ossein convert walker.skeleton.xml walker.skeleton",
    .min_operands = 1,
    .max_operands = 2,
    .options = {options, cli_exchange_options, cli_write_options, cli_read_options,
                cli_search_options},
    .run = run,
};
