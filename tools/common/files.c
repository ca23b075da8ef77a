#include "common/files.h"

#include "common/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

size_t cli_without_gz(const char *path) {
    return strlen(path) - (cli_ends_with(path, ".gz") ? 3 : 0);
}

bool cli_has_ending(const char *path, const char *ending) {
    size_t length = cli_without_gz(path), tail = strlen(ending);
    return length >= tail && strncasecmp(path + length - tail, ending, tail) == 0;
}

osn_file_kind cli_kind_by_name(const char *path) {
    if (cli_has_ending(path, ".skeleton") || cli_has_ending(path, ".skeleton.xml"))
        return OSN_FILE_SKELETON;
    if (cli_has_ending(path, ".mesh") || cli_has_ending(path, ".mesh.xml"))
        return OSN_FILE_MESH;
    return OSN_FILE_UNKNOWN;
}

osn_file_kind cli_kind_by_content(const char *path) {
    FILE *file = cli_is_plain_file(path) ? cli_open_stream(path, "rb") : NULL;
    if (!file)
        return OSN_FILE_UNKNOWN;
    char start[4096];
    size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return osn_file_identify(start, size).kind;
}

bool cli_is_gltf_name(const char *path) {
    return cli_ends_with(path, ".glb") || cli_ends_with(path, ".gltf");
}

bool cli_is_import_name(const char *path) {
    static const char *const endings[] = {".glb", ".gltf", ".dae", ".zae", ".fbx", ".bvh"};
    for (size_t i = 0; i < CLI_COUNT(endings); i++)
        if (cli_has_ending(path, endings[i]))
            return true;
    return false;
}

bool cli_is_foreign(const char *path) {
    return cli_is_import_name(path) && cli_kind_by_content(path) == OSN_FILE_UNKNOWN;
}

const char *cli_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *cli_join_path(const char *folder, const char *name) {
    bool slash = *folder && *name && !cli_ends_with(folder, "/");
    return cli_format("%s%s%s", folder, slash ? "/" : "", name);
}

char *cli_folder_of(const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash)
        return cli_format(".");
    return cli_format("%.*s", slash == path ? 1 : (int)(slash - path), path);
}

char *cli_other_name(const char *path) {
    int length = (int)cli_without_gz(path);
    return cli_has_ending(path, ".xml") ? cli_format("%.*s", length - 4, path)
                                        : cli_format("%.*s.xml", length, path);
}

static void sort_entry(const char *root, char *name, cli_list *folders, cli_list *names) {
    char *path = cli_join_path(root, name);
    if (cli_is_folder(path) && !cli_is_symbolic_link(path))
        cli_list_add(folders, name);
    else if (cli_is_plain_file(path) && !cli_ends_with(name, ".bak") &&
             (cli_kind_by_name(path) || cli_kind_by_content(path)))
        cli_list_add(names, name);
    else
        free(name);
    free(path);
}

static bool read_folder(const char *root, const char *below, cli_list *folders, cli_list *names) {
    char *path = cli_join_path(root, below);
    cli_list entries = {0};
    bool ok = cli_list_folder(path, &entries);
    if (!ok)
        cli_error("%s: cannot read the folder: %s", path, strerror(errno));
    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i][0] != '.')
            sort_entry(root, cli_join_path(below, entries.items[i]), folders, names);
    cli_free_files(&entries);
    free(path);
    return ok;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool cli_find_files(const char *folder, cli_list *names) {
    cli_list folders = {0};
    bool ok = read_folder(folder, "", &folders, names);
    for (size_t i = 0; i < folders.count; i++)
        ok = read_folder(folder, folders.items[i], &folders, names) && ok;
    cli_free_files(&folders);
    if (names->count)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
    else if (ok)
        cli_error("%s holds no Ogre skeleton or mesh", folder);
    return ok && names->count > 0;
}

bool cli_has_file(const cli_list *names, const char *name) {
    return bsearch(&name, names->items, names->count, sizeof *names->items, compare_names) != NULL;
}

void cli_free_files(cli_list *names) {
    for (size_t i = 0; i < names->count; i++)
        free((void *)names->items[i]);
    free(names->items);
    *names = (cli_list){0};
}

void cli_remove_tree(const char *path) {
    cli_list found = {0};
    cli_list_add(&found, cli_format("%s", path));
    for (size_t i = 0; i < found.count; i++) {
        cli_list entries = {0};
        if (!cli_is_symbolic_link(found.items[i]))
            cli_list_folder(found.items[i], &entries);
        for (size_t j = 0; j < entries.count; j++)
            cli_list_add(&found, cli_join_path(found.items[i], entries.items[j]));
        cli_free_files(&entries);
    }
    for (size_t i = found.count; i-- > 0;)
        cli_remove(found.items[i]);
    cli_free_files(&found);
}

bool cli_make_folders(const char *path) {
    char *folder = cli_format("%s", path);
    bool ok = true;
    for (char *slash = folder; ok && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        ok = cli_is_folder(folder) || cli_make_folder(folder);
        if (!ok)
            cli_error("%s: cannot make the folder: %s", folder, strerror(errno));
        *slash = '/';
    }
    free(folder);
    return ok;
}
