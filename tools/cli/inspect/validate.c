/* Files that are checked together share one manager, so that what they link to is loaded once. */
#include "cli/commands.h"

#include <stdlib.h>

static bool strict;
static struct { size_t clean, warned, failed; } tally;

/* Making something playable brings out what reading alone does not, such as stray weights. */
static bool can_play(const cli_input *input) {
    osn_error error;
    if (input->mesh) {
        osn_entity *entity = osn_entity_create(input->mesh, NULL, NULL, &error);
        bool ok = entity != NULL;
        osn_entity_destroy(entity);
        return cli_check(ok, &error);
    }
    if (!input->skeleton) /* a graph, which needs a character to be tried further */
        return true;
    osn_instance *instance = osn_instance_create(input->skeleton, &error);
    bool ok = instance != NULL;
    osn_instance_destroy(instance);
    return cli_check(ok, &error);
}

static void check_fit(const cli_input *input) {
    osn_error error;
    if (input->mesh && input->skeleton && !osn_mesh_check_fit(input->mesh, input->skeleton, &error))
        cli_warning("it does not fit %s: %s. Import an edited skeleton with convert --like",
                    osn_skeleton_name(input->skeleton), error.message);
}

/* `archive` is NULL for a path on disk. A file that was already loaded as a link is loaded again,
 * so that its warnings count as its own. */
static osn_resource declare_afresh(osn_manager *manager, const char *archive, const char *name,
                                   osn_error *error) {
    const osn_declaration how = {.group = archive, .is_path = !archive};
    /* Another archive may have a file of the same name. */
    if (archive)
        osn_manager_apply(manager, osn_manager_find(manager, name, NULL), OSN_REMOVE, NULL);
    osn_resource known = osn_manager_declare(manager, name, &how, error);
    if (!known || !osn_manager_apply(manager, known, OSN_REMOVE, error))
        return 0;
    return osn_manager_declare(manager, name, &how, error);
}

static bool load(cli_input *input, osn_manager *manager, const char *archive, const char *name) {
    osn_error error;
    osn_resource file = declare_afresh(manager, archive, name, &error);
    void *object = file ? osn_manager_acquire(manager, file, NULL, &error) : NULL;
    osn_resource_info info;
    if (!cli_check(object != NULL, &error) || !osn_manager_info(manager, file, &info))
        return false;
    if (info.type == osn_graph_type()) {
        osn_graph_release(object);
        return true;
    }
    if (info.type == osn_skeleton_type()) {
        input->skeleton = object;
        return cli_add_links(manager, input->skeleton);
    }
    input->mesh = object;
    if (osn_mesh_skeleton(input->mesh))
        input->skeleton = osn_skeleton_retain(osn_mesh_skeleton(input->mesh));
    /* Nothing links to a mesh, so it need not stay in memory. */
    osn_manager_apply(manager, file, OSN_REMOVE, NULL);
    return true;
}

/* Without a manager, `name` is opened as by any other command. */
static void validate_file(osn_manager *manager, const char *archive, const char *name) {
    char *path = cli_join_path(archive ? archive : "", name);
    size_t before = cli_warning_count();
    cli_set_subject(path);
    cli_start_warning_once();
    cli_input input = {.path = path};
    /* Without their rig, clips can only be held to their checksum. */
    bool ok = !archive && cli_holds_clips_alone(path);
    if (!ok)
        ok = (manager ? load(&input, manager, archive, name)
                      : cli_open(&input, path, CLI_WITH_LINKS)) &&
             can_play(&input);
    if (ok)
        check_fit(&input);
    cli_close(&input);
    cli_set_subject(NULL);
    size_t warnings = cli_warning_count() - before;
    if (!ok) {
        cli_line("%s: failed", path);
        tally.failed++;
    } else if (warnings > 0) {
        cli_line("%s: %zu warning%s", path, warnings, warnings == 1 ? "" : "s");
        tally.warned++;
    } else {
        cli_line("%s: ok", path);
        tally.clean++;
    }
    free(path);
}

/* --link changes the skeleton, which then cannot be shared. */
static bool can_share(osn_file_kind kind) {
    return kind == OSN_FILE_GRAPH || !cli_has_links();
}

/* Other programs' files end in .graph too, so that ending alone does not make one ours. Another
 * archive may have a file of the same name, so `reader` is made a manager of this archive alone. */
static osn_file_kind kind_in_tree(osn_manager **reader, const char *archive, const char *name) {
    osn_file_kind kind = osn_file_kind_for_name(name);
    if (kind != OSN_FILE_GRAPH)
        return archive ? kind : cli_kind_of(name);
    if (!archive)
        return osn_file_kind_at(name);
    if (!*reader && (*reader = osn_manager_create(NULL, NULL)))
        osn_manager_add_location(*reader, archive, NULL, NULL);
    osn_bytes bytes;
    /* One that cannot be read counts as a graph, so that loading it reports why. */
    if (*reader && osn_manager_read_file(*reader, name, &bytes, NULL)) {
        kind = osn_file_kind_of(bytes.data, bytes.size);
        osn_bytes_release(&bytes);
    }
    return kind;
}

/* Skeletons go first, so that a mesh is not blamed for its skeleton's warnings. Returns how many
 * files were checked. */
static size_t validate_all(osn_manager *manager, const char *archive, const cli_list *names) {
    static const osn_file_kind order[] = {OSN_FILE_SKELETON, OSN_FILE_PACKED, OSN_FILE_MESH,
                                          OSN_FILE_GRAPH};
    osn_file_kind *kinds = cli_allocate(names->count, sizeof *kinds);
    osn_manager *reader = NULL;
    for (size_t i = 0; i < names->count; i++)
        kinds[i] = kind_in_tree(&reader, archive, names->items[i]);
    osn_manager_destroy(reader);
    size_t done = 0;
    for (size_t pass = 0; pass < CLI_COUNT(order); pass++) {
        for (size_t i = 0; i < names->count; i++) {
            if (kinds[i] != order[pass])
                continue;
            cli_progress("validating", done++, names->count);
            validate_file(archive || can_share(kinds[i]) ? manager : NULL, archive,
                          names->items[i]);
        }
    }
    free(kinds);
    return done;
}

static bool add_name(void *names, const char *name) {
    /* macOS adds a hidden twin of each file to a zip. */
    if (cli_file_name(name)[0] != '.')
        cli_list_add(names, cli_format("%s", name));
    return true;
}

static bool add_archive(osn_manager *manager, const char *path) {
    osn_error error;
    osn_manager_remove_location(manager, path); /* as a --path, it has no group */
    if (osn_manager_add_location(manager, path, &(osn_location_options){.group = path}, &error))
        return true;
    cli_fail(&error);
    cli_line("%s: failed", path);
    tally.failed++;
    return false;
}

static size_t validate_archive(osn_manager *manager, const char *path) {
    osn_error error;
    cli_list names = {0};
    if (!cli_check(osn_manager_list_files(manager, path, NULL, add_name, &names, &error), &error))
        tally.failed++;
    size_t count = validate_all(manager, path, &names);
    cli_free_files(&names);
    return count;
}

static void put_in_folder(const char *folder, cli_list *names) {
    for (size_t i = 0; i < names->count; i++) {
        char *path = cli_join_path(folder, names->items[i]);
        free((void *)names->items[i]);
        names->items[i] = path;
    }
}

static size_t validate_folder(osn_manager *manager, const char *folder) {
    osn_error error;
    cli_list paths = {0}, archives = {0};
    if (!cli_list_tree(folder, &paths, &archives) ||
        !cli_check(cli_search_tree(manager, folder, &error), &error))
        tally.failed++;
    put_in_folder(folder, &paths);
    put_in_folder(folder, &archives);
    for (size_t i = 0; i < archives.count; i++)
        add_archive(manager, archives.items[i]);
    size_t count = validate_all(manager, NULL, &paths);
    for (size_t i = 0; i < archives.count; i++)
        count += validate_archive(manager, archives.items[i]);
    cli_free_files(&paths);
    cli_free_files(&archives);
    return count;
}

/* A folder or a zip. Each has a manager of its own, since two games do not link to each other. */
static void validate_tree(const char *path) {
    osn_manager *manager = cli_create_manager(NULL);
    size_t failed = tally.failed, count = 0;
    if (!manager)
        tally.failed++;
    else if (cli_is_folder(path))
        count = validate_folder(manager, path);
    else if (add_archive(manager, path))
        count = validate_archive(manager, path);
    if (count == 0 && tally.failed == failed) {
        cli_error("%s holds no Ogre skeleton or mesh", path);
        tally.failed++;
    }
    osn_manager_destroy(manager);
}

static int run(const cli_call *call) {
    cli_list_also(OSN_FILE_PACKED);
    cli_list_also(OSN_FILE_GRAPH);
    osn_manager *manager = cli_create_manager(NULL);
    if (!manager)
        return CLI_FAILED;
    for (size_t i = 0; i < call->count; i++) {
        const char *path = call->operands[i];
        osn_file_kind kind = osn_file_kind_at(path);
        bool shares = (kind == OSN_FILE_GRAPH || cli_is_ogre_kind(kind)) && can_share(kind);
        if (cli_is_folder(path) || cli_is_archive(path))
            validate_tree(path);
        else
            validate_file(shares ? manager : NULL, NULL, path);
    }
    osn_manager_destroy(manager);
    if (tally.clean + tally.warned + tally.failed > 1)
        cli_line("%zu ok, %zu with warnings, %zu failed", tally.clean, tally.warned, tally.failed);
    return tally.failed > 0 || (strict && tally.warned > 0) ? CLI_FAILED : CLI_OK;
}

static const cli_option options[] = {
    {"--strict", NULL, cli_set_flag, &strict, "fail on warnings too"},
    {0},
};

const cli_command cli_validate_command = {
    .name = "validate",
    .summary = "Load files with all that they link, and list every problem",
    .usage = "FILE... [--strict]",
    .details =
        "A folder or a zip stands for every Ogre file, .osn file and graph in and below it.\n"
        "Links are sought anywhere in it. The zips in a folder count as part of it.",
    .example = "ossein validate --strict models/",
    .min_operands = 1,
    .max_operands = CLI_ANY_NUMBER,
    .options = {options, cli_search_options, cli_read_options},
    .run = run,
};
