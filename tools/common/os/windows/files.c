/* Files and folders on Windows, through the library's own layer for wide paths. */
#include "common/files/files.h"
#include "base/os/file.h"
#include "base/os/path.h"
#include "base/os/windows/system.h"
#include "common/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

static bool succeeded(bool ok) {
    if (!ok)
        errno = osn_errno_for(GetLastError());
    return ok;
}

static bool status_of(const char *path, osn_path_status *status) {
    return succeeded(osn_os_stat(path, status, NULL));
}

bool cli_exists(const char *path) {
    return status_of(path, &(osn_path_status){0});
}

bool cli_is_folder(const char *path) {
    osn_path_status status;
    return status_of(path, &status) && status.kind == OSN_PATH_FOLDER;
}

bool cli_is_plain_file(const char *path) {
    osn_path_status status;
    return status_of(path, &status) && status.kind == OSN_PATH_FILE;
}

long long cli_file_size(const char *path) {
    osn_path_status status;
    return status_of(path, &status) ? (long long)status.size : 0;
}

bool cli_same_file(const char *a, const char *b) {
    osn_path_status first, second;
    return status_of(a, &first) && status_of(b, &second) && first.kind != OSN_PATH_OTHER &&
           first.device == second.device && first.inode == second.inode;
}

char *cli_real_path(const char *path) {
    osn_env env = osn_env_make(NULL);
    char *real = osn_os_real_path(&env, path, NULL);
    char *copy = succeeded(real) ? cli_format("%s", real) : NULL;
    osn_free(&env, real);
    return copy;
}

FILE *cli_open_stream(const char *path, const char *mode) {
    wchar_t *wide = osn_wide_path(path), *wide_mode = osn_widen(mode);
    FILE *stream = succeeded(wide && wide_mode) ? _wfopen(wide, wide_mode) : NULL;
    osn_system_free(wide);
    osn_system_free(wide_mode);
    return stream;
}

bool cli_remove(const char *path) {
    wchar_t *wide = osn_wide_path(path);
    bool ok = wide && (DeleteFileW(wide) || RemoveDirectoryW(wide));
    osn_system_free(wide);
    return succeeded(ok);
}

/* Junctions count as links. A cloud drive's folders are reparse points too, but name no other. */
bool cli_is_symbolic_link(const char *path) {
    wchar_t *wide = osn_wide_path(path);
    WIN32_FIND_DATAW entry;
    HANDLE search = wide ? FindFirstFileW(wide, &entry) : INVALID_HANDLE_VALUE;
    osn_system_free(wide);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    return entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(entry.dwReserved0);
}

static bool add_name(void *names, const char *name, osn_error *error) {
    (void)error;
    cli_list_add(names, cli_format("%s", name));
    return true;
}

bool cli_list_folder(const char *path, cli_list *names) {
    return succeeded(osn_os_list(path, add_name, names, NULL));
}

bool cli_make_folder(const char *path) {
    wchar_t *wide = osn_wide_path(path);
    bool ok = wide && CreateDirectoryW(wide, NULL);
    osn_system_free(wide);
    return succeeded(ok);
}

/* The user's folder for temporary files is private already. */
char *cli_make_temporary_folder(void) {
    wchar_t wide[MAX_PATH + 1];
    char *base = GetTempPathW(MAX_PATH + 1, wide) ? osn_narrow_path(wide) : NULL, *folder = NULL;
    for (DWORD i = 0; succeeded(base) && !folder; i++) {
        folder = cli_format("%sossein-%lx-%lx", base, GetCurrentProcessId(), GetTickCount() + i);
        if (cli_make_folder(folder))
            break;
        free(folder);
        folder = NULL;
        if (GetLastError() != ERROR_ALREADY_EXISTS)
            break;
    }
    osn_system_free(base);
    return folder;
}

void cli_add_operand(cli_list *operands, const char *argument) {
    static cli_list kept; /* to the end, as the arguments are */
    const char *name = osn_path_name(argument);
    wchar_t *pattern = strpbrk(name, "*?") ? osn_wide_path(argument) : NULL;
    WIN32_FIND_DATAW entry;
    HANDLE search = pattern ? FindFirstFileW(pattern, &entry) : INVALID_HANDLE_VALUE;
    osn_system_free(pattern);
    size_t first = kept.count;
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &entry)) {
        char *found = entry.cFileName[0] != '.' ? osn_narrow(entry.cFileName) : NULL;
        if (found)
            cli_list_add(&kept, cli_format("%.*s%s", (int)(name - argument), argument, found));
        osn_system_free(found);
    }
    if (search != INVALID_HANDLE_VALUE)
        FindClose(search);
    if (kept.count == first)
        cli_list_add(operands, argument);
    else
        cli_sort_files(&(cli_list){kept.items + first, kept.count - first});
    for (size_t i = first; i < kept.count; i++)
        cli_list_add(operands, kept.items[i]);
}
