#include "common/files.h"

#include "common/terminal.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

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

bool cli_is_plain_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

osn_file_kind cli_kind_by_content(const char *path) {
    FILE *file = cli_is_plain_file(path) ? fopen(path, "rb") : NULL;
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

bool cli_is_foreign(const char *path) {
    static const char *const endings[] = {".glb", ".gltf", ".dae", ".zae", ".fbx", ".bvh"};
    for (size_t i = 0; i < CLI_COUNT(endings); i++)
        if (cli_has_ending(path, endings[i]))
            return cli_kind_by_content(path) == OSN_FILE_UNKNOWN;
    return false;
}

bool cli_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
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
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
        cli_list_add(folders, name);
    else if (cli_is_plain_file(path) && (cli_kind_by_name(path) || cli_kind_by_content(path)))
        cli_list_add(names, name);
    else
        free(name);
    free(path);
}

static bool read_folder(const char *root, const char *below, cli_list *folders, cli_list *names) {
    char *path = cli_join_path(root, below);
    DIR *folder = opendir(path);
    if (!folder)
        cli_error("%s: cannot read the folder: %s", path, strerror(errno));
    free(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            sort_entry(root, cli_join_path(below, entry->d_name), folders, names);
    closedir(folder);
    return true;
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

bool cli_make_folders(const char *path) {
    char *folder = cli_format("%s", path);
    bool ok = true;
    for (char *slash = folder; ok && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        ok = cli_is_folder(folder) || mkdir(folder, 0777) == 0;
        if (!ok)
            cli_error("%s: cannot make the folder: %s", folder, strerror(errno));
        *slash = '/';
    }
    free(folder);
    return ok;
}
