#include "viewer/app/watch.h"

#include "common/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct watched_file {
    char *path;
    struct stat seen; /* zero while the file is missing */
} watched_file;

static bool has_changed(watched_file *file) {
    struct stat now, before = file->seen;
    if (stat(file->path, &now) != 0)
        memset(&now, 0, sizeof now);
    file->seen = now;
    return now.st_ino != before.st_ino || now.st_size != before.st_size ||
           now.st_mtim.tv_sec != before.st_mtim.tv_sec ||
           now.st_mtim.tv_nsec != before.st_mtim.tv_nsec;
}

void watch_add(watch *list, const char *path) {
    watched_file file = {.path = cli_format("%s", path)};
    struct stat status;
    for (char *slash;
         stat(file.path, &status) != 0 && errno == ENOTDIR && (slash = strrchr(file.path, '/'));)
        *slash = '\0';
    has_changed(&file);
    list->files = cli_grow(list->files, list->count, sizeof file);
    list->files[list->count++] = file;
}

bool watch_poll(watch *list) {
    bool changed = false;
    for (size_t i = 0; i < list->count; i++)
        changed |= has_changed(&list->files[i]);
    bool settled = list->settling && !changed;
    list->settling = changed;
    return settled;
}

void watch_clear(watch *list) {
    for (size_t i = 0; i < list->count; i++)
        free(list->files[i].path);
    free(list->files);
    *list = (watch){0};
}
