/* The parts of a path, as this system spells them. Names inside a location or an archive are the
 * same everywhere, and are resource/location/filename.h's. */
#ifndef OSN_BASE_OS_PATH_H
#define OSN_BASE_OS_PATH_H

#include <stdbool.h>
#include <string.h>

#ifdef _WIN32
#define OSN_PATH_SEPARATORS "/\\"
#else
#define OSN_PATH_SEPARATORS "/"
#endif

static inline bool osn_path_is_separator(char c) {
    return c && strchr(OSN_PATH_SEPARATORS, c);
}

/* The length of a leading "/", and on Windows of "C:", "C:\", "\\server\share\" or "\\?\C:\". A
 * path without a root is relative. */
static inline size_t osn_path_root_length(const char *path) {
    size_t length = 0;
#ifdef _WIN32
    if (osn_path_is_separator(path[0]) && osn_path_is_separator(path[1])) {
        length = strncmp(path, "\\\\?\\UNC\\", 8) == 0 ? 8 : 2;
        length += strcspn(path + length, OSN_PATH_SEPARATORS);
        length += path[length] ? 1 + strcspn(path + length + 1, OSN_PATH_SEPARATORS) : 0;
    } else if ((path[0] | 0x20) >= 'a' && (path[0] | 0x20) <= 'z' && path[1] == ':') {
        length = 2;
    }
#endif
    return length + osn_path_is_separator(path[length]);
}

/* What follows the last folder, or the root. */
static inline const char *osn_path_name(const char *path) {
    const char *first = path + osn_path_root_length(path), *name = first + strlen(first);
    while (name > first && !osn_path_is_separator(name[-1]))
        name--;
    return name;
}

/* How much of the path names its folder. Only a root keeps its last separator. */
static inline size_t osn_path_folder_length(const char *path) {
    size_t length = (size_t)(osn_path_name(path) - path);
    return length - (length > osn_path_root_length(path));
}

#endif
