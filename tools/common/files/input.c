#include "common/files/input.h"

#include "common/arguments/part.h"
#include "common/files/files.h"
#include "common/files/job.h"
#include "common/files/packed.h"
#include "common/print/terminal.h"

#include <ossein/material.h>
#include <ossein/optimise.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static osn_options library = {.warn = cli_warn};

static struct {
    cli_list paths;
    osn_link *links;
    size_t link_count;
    bool link_has_scale;
} search;

static const char *set_encoding(const cli_option *option, const char *text) {
    (void)option;
    if (!*text || strlen(text) >= sizeof library.names_encoding)
        return "needs the name of an encoding";
    snprintf(library.names_encoding, sizeof library.names_encoding, "%s", text);
    return NULL;
}

static const char *add_link(const cli_option *option, const char *text) {
    (void)option;
    search.links = cli_grow(search.links, search.link_count, sizeof *search.links);
    search.link_has_scale = false;
    search.links[search.link_count++] = (osn_link){.name = text, .scale = 1};
    return NULL;
}

static const char *set_link_scale(const cli_option *option, const char *text) {
    if (search.link_count == 0)
        return "must follow a --link";
    if (search.link_has_scale)
        cli_warn_of_repeat(option->name, text);
    search.link_has_scale = true;
    return cli_set_float(&(cli_option){.target = &search.links[search.link_count - 1].scale}, text);
}

const cli_option cli_read_options[] = {
    {"--names-encoding", "E", set_encoding, &library,
     "convert names from E, such as GBK, to UTF-8"},
    {0},
};

const cli_option cli_search_options[] = {
    {"--path", "FOLDER|ZIP", cli_set_list, &search.paths,
     "search it, or a resources.cfg, too; may repeat"},
    {"--link", "NAME", add_link, NULL, "also use that skeleton's animations; may repeat"},
    {"--link-scale", "S", set_link_scale, NULL, "the scale of the --link before it (1)"},
    {0},
};

osn_options cli_library_options(void) {
    return library;
}

/* `folder` may be NULL. */
static osn_manager *create_manager(const char *folder, const osn_options *options,
                                   osn_error *error) {
    osn_manager *manager = osn_manager_create(options, error);
    /* Without the folder, loading the file gives the better message. */
    bool ok = manager && (!folder || !cli_is_folder(folder) ||
                          osn_manager_add_location(manager, folder, NULL, error));
    for (size_t i = 0; ok && i < search.paths.count; i++)
        ok = osn_path_has_ending(search.paths.items[i], ".cfg")
                 ? osn_manager_add_config(manager, search.paths.items[i], error)
                 : osn_manager_add_location(manager, search.paths.items[i], NULL, error);
    if (ok)
        return manager;
    osn_manager_destroy(manager);
    return NULL;
}

osn_manager *cli_create_manager(const char *path) {
    osn_error error;
    char *folder = path ? cli_folder_of(path) : NULL;
    osn_manager *manager = create_manager(folder, &library, &error);
    cli_check(manager != NULL, &error);
    free(folder);
    return manager;
}

osn_manager *cli_create_silent_manager(void) {
    osn_options options = library;
    options.warn = NULL;
    return create_manager(NULL, &options, NULL);
}

/* The user, unlike a file, may name any path. */
static osn_skeleton *load_link(osn_manager *manager, const osn_skeleton *skeleton, const char *name,
                               osn_error *error) {
    if (cli_holds_clips_alone(name))
        return cli_load_clips(name, skeleton, error);
    osn_skeleton *target = osn_manager_load_skeleton(manager, name, error);
    if (!target && cli_exists(name))
        osn_manager_load_path(manager, name, &target, NULL, error);
    return target;
}

bool cli_has_links(void) {
    return search.link_count > 0;
}

bool cli_add_links(osn_manager *manager, osn_skeleton *skeleton) {
    if (search.link_count > 0 && !skeleton) {
        cli_error("--link needs a skeleton, and this mesh has none");
        return false;
    }
    for (size_t i = 0; i < search.link_count; i++) {
        const osn_link *link = &search.links[i];
        osn_error error;
        osn_skeleton *target = load_link(manager, skeleton, link->name, &error);
        bool ok =
            target && osn_skeleton_add_link(skeleton, link->name, target, link->scale, &error);
        if (target)
            cli_declare_input(osn_skeleton_name(target));
        osn_skeleton_release(target);
        if (!cli_check(ok, &error))
            return false;
    }
    return true;
}

/* Reads `file` into the input, under the input's own name. */
static bool read_file(cli_input *input, const char *file, const osn_options *options) {
    osn_error error;
    osn_bytes bytes;
    bool ok = osn_file_load(file, options, &bytes, &error);
    if (ok) {
        osn_file_kind kind = osn_file_kind_of(bytes.data, bytes.size);
        if ((kind ? kind : osn_file_kind_for_name(file)) == OSN_FILE_MESH) {
            input->mesh = osn_mesh_read(bytes.data, bytes.size, input->path, options, &error);
            ok = input->mesh != NULL;
        } else {
            input->skeleton =
                osn_skeleton_read(bytes.data, bytes.size, input->path, options, &error);
            ok = input->skeleton != NULL;
        }
        osn_bytes_release(&bytes);
    }
    return cli_check(ok, &error);
}

static bool import_through(cli_input *input, const char *folder, bool skeleton_only) {
    const osn_options options = {.warn = cli_warn};
    char *mesh = cli_join_path(folder, "import.mesh");
    char *skeleton = cli_join_path(folder, "import.skeleton");
    char *argv[11] = {"", "convert", "--no-materials", "--without-mesh", skeleton};
    char **next = argv + 5;
    if (*library.names_encoding) {
        *next++ = "--names-encoding";
        *next++ = library.names_encoding;
    }
    *next++ = "--";
    *next++ = (char *)input->path;
    *next = skeleton_only ? skeleton : mesh;
    bool ok = cli_run_part("exchange", input->path, argv) == CLI_OK &&
              read_file(input, skeleton, &options) &&
              (!cli_exists(mesh) || read_file(input, mesh, &options));
    osn_error error;
    if (ok && input->mesh)
        ok = cli_check(osn_mesh_set_skeleton(input->mesh, NULL, input->skeleton, &error), &error);
    free(mesh);
    free(skeleton);
    return ok;
}

static bool import_file(cli_input *input, bool skeleton_only) {
    cli_hold_interrupts();
    char *folder = cli_make_temporary_folder();
    bool ok = folder != NULL;
    if (ok) {
        ok = import_through(input, folder, skeleton_only);
        cli_remove_tree(folder);
    } else {
        cli_error("%s: cannot make a temporary folder: %s", input->path, strerror(errno));
    }
    cli_allow_interrupts();
    free(folder);
    return ok;
}

static bool load_linked(cli_input *input) {
    osn_error error;
    bool ok =
        osn_manager_load_path(input->manager, input->path, &input->skeleton, &input->mesh, &error);
    if (input->mesh && osn_mesh_skeleton(input->mesh))
        input->skeleton = osn_skeleton_retain(osn_mesh_skeleton(input->mesh));
    return cli_check(ok, &error);
}

static bool read_input(cli_input *input, cli_reach reach, bool skeleton_only) {
    if (reach == CLI_WITH_LINKS) {
        input->manager = cli_create_manager(input->path);
        if (!input->manager)
            return false;
    }
    bool ok = cli_needs_import(input->path) ? import_file(input, skeleton_only)
              : input->manager              ? load_linked(input)
                                            : read_file(input, input->path, &library);
    if (ok && skeleton_only && !input->skeleton) {
        cli_error("%s is a mesh%s", input->path,
                  input->manager ? " without a skeleton" : ", not a skeleton");
        return false;
    }
    return ok && (!input->manager || cli_add_links(input->manager, input->skeleton));
}

static bool open_input(cli_input *input, const char *path, cli_reach reach, bool skeleton_only) {
    *input = (cli_input){.path = path};
    cli_declare_input(path);
    cli_start_warning_once();
    if (read_input(input, reach, skeleton_only))
        return true;
    if (cli_holds_clips_alone(path))
        cli_note("give the file that has the rig, and this one with --link");
    cli_close(input);
    return false;
}

bool cli_open(cli_input *input, const char *path, cli_reach reach) {
    return open_input(input, path, reach, false);
}

bool cli_open_skeleton(cli_input *input, const char *path, cli_reach reach) {
    return open_input(input, path, reach, true);
}

void cli_optimise(const cli_input *input) {
    if (input->skeleton)
        osn_skeleton_optimise(input->skeleton, true);
    if (input->mesh)
        osn_mesh_optimise(input->mesh);
}

void cli_close(cli_input *input) {
    osn_mesh_release(input->mesh);
    osn_skeleton_release(input->skeleton);
    osn_manager_destroy(input->manager);
    *input = (cli_input){0};
}
