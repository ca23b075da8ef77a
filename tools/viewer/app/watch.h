/* Notices when files change. Start from {0}. */
#ifndef VIEWER_WATCH_H
#define VIEWER_WATCH_H

#include <stdbool.h>
#include <stddef.h>

typedef struct watch {
    struct watched_file *files;
    size_t count;
    bool settling;
} watch;

/* For a path that leads into an archive, the archive is watched. */
void watch_add(watch *list, const char *path);

/* True once for each change, at the first call that finds no further one, so that a file is not
 * read while an exporter is still writing it. */
bool watch_poll(watch *list);

void watch_clear(watch *list);

#endif
