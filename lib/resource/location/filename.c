#include "resource/location/filename.h"

#include "base/text/ascii.h"

static bool is_separator(char c) {
    return c == '/' || c == '\\';
}

char *osn_concatenate(const osn_env *env, const char *a, const char *b, const char *c,
                      osn_error *error) {
    size_t first = strlen(a), second = strlen(b), third = strlen(c);
    char *text = osn_alloc(env, first + second + third + 1, 1, error);
    if (text) {
        memcpy(text, a, first + 1);
        memcpy(text + first, b, second + 1);
        memcpy(text + first + second, c, third + 1);
    }
    return text;
}

char *osn_filename_join(const osn_env *env, const char *folder, const char *name,
                        osn_error *error) {
    bool bare = !*folder || folder[strlen(folder) - 1] == '/';
    return osn_concatenate(env, folder, bare ? "" : "/", name, error);
}

bool osn_filename_clean(char *name) {
    bool has_drive = osn_is_letter(name[0]) && name[1] == ':';
    if (is_separator(name[0]) || (has_drive && is_separator(name[2])))
        return false;
    size_t kept = 0;
    for (const char *part = name; *part;) {
        size_t length = strcspn(part, "/\\");
        const char *next = part + length + (part[length] != 0);
        if (length == 2 && part[0] == '.' && part[1] == '.') {
            if (!kept)
                return false;
            do
                kept--;
            while (kept && name[kept] != '/');
        } else if (length > 1 || (length == 1 && part[0] != '.')) {
            if (kept)
                name[kept++] = '/';
            memmove(name + kept, part, length);
            kept += length;
        }
        part = next;
    }
    name[kept] = 0;
    return kept > 0;
}

const char *osn_filename_last(const char *name) {
    const char *last = name + strlen(name);
    while (last > name && !is_separator(last[-1]))
        last--;
    return last;
}
