#include "base/os/replace.h"

#include "base/os/file.h"
#include "base/os/windows/system.h"

#include <stdio.h>
#include <wchar.h>

enum { MOST_TRIES = 100, MOST_WAITS = 7 };

/* One file on its way into place. A name that is NULL is not in use. */
typedef struct pending {
    wchar_t *target;    /* where the path leads; NULL for a device or a pipe */
    wchar_t *temporary; /* the new contents */
    wchar_t *spare;     /* the old ones, while they may yet be needed */
    bool existed, placed;
} pending;

/* The static functions leave the cause of a failure in GetLastError. */

static bool refuse(DWORD cause) {
    SetLastError(cause);
    return false;
}

static bool write_and_close(HANDLE file, const unsigned char *data, size_t size) {
    bool ok = file != INVALID_HANDLE_VALUE;
    for (DWORD put = 0; ok && size; data += put, size -= put)
        ok = WriteFile(file, data, (DWORD)min(size, OSN_LARGEST_CALL), &put, NULL);
    if (ok)
        return CloseHandle(file);
    osn_system_close(file);
    return false;
}

/* Virus scanners and indexers open a new file for a moment, and so block its renaming. */
static bool move(const wchar_t *from, const wchar_t *to) {
    for (int wait = 0; !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING); wait++) {
        if (GetLastError() != ERROR_SHARING_VIOLATION || wait == MOST_WAITS)
            return false;
        Sleep(5U << wait);
    }
    return true;
}

/* Who may do what with the file, or NULL if it has no such list. End with HeapFree. */
static void *access_list_of(const wchar_t *path) {
    DWORD size = 0;
    GetFileSecurityW(path, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *list = size ? HeapAlloc(GetProcessHeap(), 0, size) : NULL;
    if (list && GetFileSecurityW(path, DACL_SECURITY_INFORMATION, list, size, &size))
        return list;
    osn_system_free(list);
    return NULL;
}

static HANDLE create_beside(pending *file, const wchar_t *model) {
    const DWORD kept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    DWORD attributes = model ? GetFileAttributesW(model) : INVALID_FILE_ATTRIBUTES;
    bool inherits = attributes != INVALID_FILE_ATTRIBUTES;
    SECURITY_ATTRIBUTES access = {sizeof access, inherits ? access_list_of(model) : NULL, FALSE};
    size_t folder = (size_t)(wcsrchr(file->target, '\\') + 1 - file->target);
    HANDLE handle = INVALID_HANDLE_VALUE;
    for (int i = 0; i < MOST_TRIES && !file->temporary; i++) {
        LARGE_INTEGER now;
        QueryPerformanceCounter(&now);
        wchar_t name[64];
        swprintf(name, OSN_COUNT_OF(name), L".ossein-%lx-%lx.tmp", GetCurrentThreadId(),
                 now.LowPart + (DWORD)i);
        wchar_t *path = osn_wide_join(file->target, folder, name);
        if (path)
            handle = CreateFileW(path, GENERIC_WRITE, 0, &access, CREATE_NEW,
                                 inherits ? attributes & kept : 0, NULL);
        if (handle != INVALID_HANDLE_VALUE)
            file->temporary = path;
        else if (osn_system_free(path), GetLastError() != ERROR_FILE_EXISTS)
            break;
    }
    osn_system_free(access.lpSecurityDescriptor);
    return handle;
}

/* Follows links. Renaming would get round the old file's being read-only, so that is refused. */
static bool find_target(const char *path, pending *file) {
    HANDLE old = file->existed ? osn_open_existing(path, 0) : INVALID_HANDLE_VALUE;
    file->target = old != INVALID_HANDLE_VALUE ? osn_final_path(old) : NULL;
    osn_system_close(old);
    if (!file->target && !(file->target = osn_wide_path(path)))
        return false;
    if (!file->existed)
        return true;
    old = osn_open_existing(path, FILE_WRITE_DATA);
    osn_system_close(old);
    if (GetFileAttributesW(file->target) & FILE_ATTRIBUTE_READONLY)
        return refuse(ERROR_ACCESS_DENIED);
    return old != INVALID_HANDLE_VALUE || GetLastError() != ERROR_ACCESS_DENIED;
}

static bool write_beside(const osn_os_output *output, pending *file) {
    osn_path_status old;
    file->existed = osn_os_stat(output->path, &old, NULL);
    if (file->existed && old.kind != OSN_PATH_FILE)
        return old.kind == OSN_PATH_OTHER || refuse(ERROR_DIRECTORY_NOT_SUPPORTED);
    if (!find_target(output->path, file))
        return false;
    wchar_t *model = osn_wide_path(output->access_from);
    HANDLE handle = create_beside(file, model);
    osn_system_free(model);
    return write_and_close(handle, output->data, output->size);
}

static bool set_aside(pending *file) {
    wchar_t *spare = osn_wide_join(file->temporary, wcslen(file->temporary) - 3, L"old");
    if (spare && move(file->target, spare))
        file->spare = spare;
    else
        osn_system_free(spare);
    return file->spare != NULL;
}

/* Windows renames nothing over a file that is open, but lets that file itself be renamed if its
 * readers allow it, as ours do. */
static bool put_in_place(const osn_os_output *output, pending *file, bool last) {
    if (!file->target)
        return write_and_close(osn_open_existing(output->path, GENERIC_WRITE), output->data,
                               output->size);
    if (last || !file->existed)
        file->placed = move(file->temporary, file->target);
    if (!file->placed && file->existed)
        file->placed = set_aside(file) && move(file->temporary, file->target);
    return file->placed;
}

/* If the old file cannot go back, its spare name stays, so that nothing is lost. */
static void clean_up(pending *file, bool succeeded) {
    if (!file->placed && file->temporary)
        DeleteFileW(file->temporary);
    if (file->spare && succeeded)
        DeleteFileW(file->spare);
    else if (file->spare)
        move(file->spare, file->target);
    else if (!succeeded && file->placed && !file->existed)
        DeleteFileW(file->target);
    osn_system_free(file->target);
    osn_system_free(file->temporary);
    osn_system_free(file->spare);
}

static bool replace_all(const osn_os_output *outputs, pending *files, size_t count,
                        osn_error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = write_beside(&outputs[i], &files[i]) ||
             osn_system_fail(error, outputs[i].path, "write");
    for (size_t i = 0; ok && i < count; i++)
        ok = put_in_place(&outputs[i], &files[i], i + 1 == count) ||
             osn_system_fail(error, outputs[i].path, "write");
    while (count > 0)
        clean_up(&files[--count], ok);
    return ok;
}

bool osn_os_replace_all(const osn_env *env, const osn_os_output *files, size_t count,
                        osn_error *error) {
    pending *states = osn_alloc_zero(env, count, sizeof *states, error);
    bool ok = states && replace_all(files, states, count, error);
    osn_free(env, states);
    return ok;
}

bool osn_file_replace(const char *path, const void *data, size_t size, osn_error *error) {
    return replace_all(&(osn_os_output){path, path, data, size}, &(pending){0}, 1, error);
}
