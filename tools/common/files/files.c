#include "common/files/files.h"

#include "common/os/path.h"
#include "common/print/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

size_t cli_without_gz(const char *path) {
    return strlen(path) - (osn_path_has_ending(path, ".gz") ? 3 : 0);
}

bool cli_is_ogre_kind(osn_file_kind kind) {
    return kind == OSN_FILE_SKELETON || kind == OSN_FILE_MESH;
}

osn_file_kind cli_kind_of(const char *path) {
    osn_file_kind kind = osn_file_kind_at(path);
    return kind ? kind : osn_file_kind_for_name(path);
}

bool cli_is_gltf_name(const char *path) {
    osn_file_kind kind = osn_file_kind_for_name(path);
    return kind == OSN_FILE_GLTF || kind == OSN_FILE_GLB;
}

bool cli_needs_import(const char *path) {
    switch (cli_kind_of(path)) {
    case OSN_FILE_GLTF:
    case OSN_FILE_GLB:
    case OSN_FILE_BVH:
    case OSN_FILE_FBX:
    case OSN_FILE_COLLADA:
        return true;
    case OSN_FILE_ZIP:
        return osn_path_has_ending(path, ".zae");
    default:
        return false;
    }
}

bool cli_is_archive(const char *path) {
    return cli_kind_of(path) == OSN_FILE_ZIP && !cli_needs_import(path);
}

const char *cli_file_name(const char *path) {
    return osn_path_name(path);
}

bool cli_file_holds(const char *path, const void *data, size_t size) {
    osn_bytes old;
    bool same = osn_file_load(path, NULL, &old, NULL) && old.size == size &&
                (size == 0 || memcmp(old.data, data, size) == 0);
    osn_bytes_release(&old);
    return same;
}

char *cli_join_path(const char *folder, const char *name) {
    bool slash = *folder && *name && !osn_path_is_separator(folder[strlen(folder) - 1]) &&
                 !(folder[1] == ':' && osn_path_root_length(folder) == strlen(folder));
    return cli_format("%s%s%s", folder, slash ? "/" : "", name);
}

char *cli_folder_of(const char *path) {
    int length = (int)osn_path_folder_length(path);
    return length ? cli_format("%.*s", length, path) : cli_format(".");
}

char *cli_other_name(const char *path) {
    int length = (int)cli_without_gz(path);
    return osn_path_has_ending(path, ".xml") ? cli_format("%.*s", length - 4, path)
                                             : cli_format("%.*s.xml", length, path);
}

char *cli_imported_name(const char *path, bool skeleton_only) {
    int stem = (int)cli_without_gz(path);
    for (int at = stem; at-- > cli_file_name(path) - path + 1;) {
        if (path[at] == '.') {
            stem = at;
            break;
        }
    }
    bool mesh = !skeleton_only && cli_kind_of(path) != OSN_FILE_BVH;
    return cli_format("%.*s.%s", stem, path, mesh ? "mesh" : "skeleton");
}

static unsigned also_listed; /* a bit for each kind */

void cli_list_also(osn_file_kind kind) {
    also_listed |= 1u << kind;
}

static bool is_listed(osn_file_kind kind) {
    return cli_is_ogre_kind(kind) || (also_listed >> kind & 1);
}

typedef struct tree_walk {
    const char *root;
    cli_list folders;
    cli_list *names, *archives;
} tree_walk;

/* Takes over `name`. */
static void sort_entry(tree_walk *walk, char *name) {
    char *path = cli_join_path(walk->root, name);
    bool file = cli_is_plain_file(path) && !osn_path_has_ending(name, ".bak");
    if (!file && cli_is_folder(path) && !cli_is_symbolic_link(path))
        cli_list_add(&walk->folders, name);
    else if (file && is_listed(cli_kind_of(path)))
        cli_list_add(walk->names, name);
    else if (file && walk->archives && osn_path_has_ending(name, ".zip"))
        cli_list_add(walk->archives, name);
    else
        free(name);
    free(path);
}

static bool read_folder(tree_walk *walk, const char *below) {
    char *path = cli_join_path(walk->root, below);
    cli_list entries = {0};
    bool ok = cli_list_folder(path, &entries);
    if (!ok)
        cli_error("%s: cannot read the folder: %s", path, strerror(errno));
    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i][0] != '.')
            sort_entry(walk, cli_join_path(below, entries.items[i]));
    cli_free_files(&entries);
    free(path);
    return ok;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void cli_sort_files(cli_list *names) {
    if (names->count)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
}

bool cli_list_tree(const char *folder, cli_list *names, cli_list *archives) {
    tree_walk walk = {.root = folder, .names = names, .archives = archives};
    bool ok = read_folder(&walk, "");
    for (size_t i = 0; i < walk.folders.count; i++)
        ok = read_folder(&walk, walk.folders.items[i]) && ok;
    cli_free_files(&walk.folders);
    cli_sort_files(names);
    if (archives)
        cli_sort_files(archives);
    return ok;
}

bool cli_find_files(const char *folder, cli_list *names) {
    bool ok = cli_list_tree(folder, names, NULL);
    if (ok && !names->count)
        cli_error("%s holds no Ogre skeleton or mesh", folder);
    return ok && names->count > 0;
}

size_t cli_find_file(const cli_list *sorted, const char *name) {
    const char **found = sorted->count ? bsearch(&name, sorted->items, sorted->count,
                                                 sizeof *sorted->items, compare_names)
                                       : NULL;
    return found ? (size_t)(found - sorted->items) : sorted->count;
}

bool cli_has_file(const cli_list *sorted, const char *name) {
    return cli_find_file(sorted, name) < sorted->count;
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
    for (char *slash = folder + osn_path_root_length(folder);
         ok && (slash = strpbrk(slash, OSN_PATH_SEPARATORS)); slash++) {
        *slash = '\0';
        ok = cli_is_folder(folder) || cli_make_folder(folder);
        if (!ok)
            cli_error("%s: cannot make the folder: %s", folder, strerror(errno));
        *slash = path[slash - folder];
    }
    free(folder);
    return ok;
}
