#include "base/os/file.h"

#include "base/buffer.h"
#include "base/os/windows/system.h"

#include <inttypes.h>
#include <wchar.h>

enum { PIPE_STEP = 1 << 16 };

/* Some drivers, as of RAM disks, cannot say where a file is. Those have no links either. */
static wchar_t *place_of(HANDLE file, const char *path) {
    wchar_t *place = osn_final_path(file);
    return place ? place : osn_wide_path(path);
}

/* The C library's inode is always 0 here. ReFS needs the 128-bit number, FAT has only the 64-bit
 * one, and some network drives have none, so that only the path tells files apart. */
static uint64_t identify(HANDLE file, const char *path, const BY_HANDLE_FILE_INFORMATION *facts) {
    const uint64_t odd = UINT64_C(0x100000001B3);
    FILE_ID_INFO wide;
    uint64_t halves[2] = {(uint64_t)facts->nFileIndexHigh << 32 | facts->nFileIndexLow, 0};
    if (GetFileInformationByHandleEx(file, FileIdInfo, &wide, sizeof wide))
        memcpy(halves, &wide.FileId, sizeof halves);
    uint64_t number = halves[0] ^ halves[1] * odd;
    wchar_t *place = number ? NULL : place_of(file, path);
    for (const wchar_t *at = place; at && *at; at++)
        number = (number ^ *at) * odd;
    osn_system_free(place);
    return number;
}

static bool describe(HANDLE file, const char *path, osn_path_status *status) {
    const uint64_t ticks_before_1970 = UINT64_C(116444736000000000);
    *status = (osn_path_status){.kind = OSN_PATH_OTHER};
    if (GetFileType(file) != FILE_TYPE_DISK)
        return true;
    BY_HANDLE_FILE_INFORMATION facts;
    if (!GetFileInformationByHandle(file, &facts))
        return false;
    uint64_t ticks =
        (uint64_t)facts.ftLastWriteTime.dwHighDateTime << 32 | facts.ftLastWriteTime.dwLowDateTime;
    status->kind =
        facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OSN_PATH_FOLDER : OSN_PATH_FILE;
    status->size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
    status->modified_ns = (int64_t)((ticks - ticks_before_1970) * 100);
    status->device = facts.dwVolumeSerialNumber;
    status->inode = identify(file, path, &facts);
    return true;
}

/* Opening a pipe takes the one connection that its server offers, even to ask what it is. */
static bool is_pipe(const char *path) {
    return _strnicmp(path, "\\\\.\\pipe\\", 9) == 0 || _strnicmp(path, "//./pipe/", 9) == 0;
}

bool osn_os_stat(const char *path, osn_path_status *status, osn_error *error) {
    if (is_pipe(path)) {
        *status = (osn_path_status){.kind = OSN_PATH_OTHER};
        return true;
    }
    HANDLE file = osn_open_existing(path, 0);
    bool ok = file != INVALID_HANDLE_VALUE && describe(file, path, status);
    osn_system_close(file);
    return ok || osn_system_fail(error, path, "open");
}

static bool differs_in_case(const wchar_t *a, const wchar_t *b) {
    for (; *a && *b; a++, b++)
        if ((*a ^ *b) == 0x20 && (*a | 0x20) >= 'a' && (*a | 0x20) <= 'z')
            return true;
    return false;
}

bool osn_os_has_case(const char *path, size_t length) {
    wchar_t *wide = osn_wide_path(path);
    bool same = true;
    for (const char *at = path + strlen(path) - length; wide && same && at;) {
        wchar_t *slash = wcsrchr(wide, '\\');
        WIN32_FIND_DATAW entry;
        HANDLE search =
            FindFirstFileExW(wide, FindExInfoBasic, &entry, FindExSearchNameMatch, NULL, 0);
        if (!slash || search == INVALID_HANDLE_VALUE)
            break;
        FindClose(search);
        same = !differs_in_case(slash + 1, entry.cFileName);
        *slash = 0;
        at = strchr(at + 1, '/');
    }
    osn_system_free(wide);
    return same;
}

/* Stops early, leaving the buffer failed, when memory runs out. */
static bool read_all(HANDLE file, const char *path, osn_buffer *buffer, osn_error *error) {
    LARGE_INTEGER length = {0};
    if (GetFileType(file) == FILE_TYPE_DISK && !GetFileSizeEx(file, &length))
        return osn_system_fail(error, path, "read");
    uint64_t limit = buffer->env->limits.file_bytes, size = (uint64_t)length.QuadPart;
    /* One byte over, so that the read which finds the end needs no larger block. */
    size_t step = size < SIZE_MAX ? (size_t)size + 1 : SIZE_MAX;
    for (DWORD got = 0; size <= limit && buffer->size <= limit;) {
        unsigned char *room = osn_buffer_room(buffer, step);
        if (!room)
            return true;
        size_t space = buffer->capacity - buffer->size - 1;
        if (!ReadFile(file, room, (DWORD)min(space, OSN_LARGEST_CALL), &got, NULL))
            return GetLastError() == ERROR_BROKEN_PIPE || osn_system_fail(error, path, "read");
        if (got == 0)
            return true;
        buffer->size += got;
        step = buffer->size > size ? PIPE_STEP : 1;
    }
    return osn_fail(error, OSN_ERROR_LIMIT,
                    "%s: the file is larger than the limit of %" PRIu64 " bytes", path, limit);
}

bool osn_os_read(const osn_env *env, const char *path, osn_bytes *bytes, osn_error *error) {
    *bytes = (osn_bytes){0};
    HANDLE file = osn_open_existing(path, GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE)
        return osn_system_fail(error, path, "open");
    osn_buffer buffer = {.env = env};
    bool done = read_all(file, path, &buffer, error);
    CloseHandle(file);
    if (done && !osn_buffer_finish(&buffer, bytes, NULL))
        done = osn_fail(error, OSN_ERROR_MEMORY, "%s: out of memory", path);
    osn_buffer_free(&buffer);
    return done;
}

static HANDLE find_first(const char *folder, WIN32_FIND_DATAW *entry) {
    wchar_t *path = osn_wide_path(folder);
    size_t length = path ? wcslen(path) : 0;
    wchar_t *pattern =
        path ? osn_wide_join(path, length - (path[length - 1] == '\\'), L"\\*") : NULL;
    HANDLE search =
        pattern ? FindFirstFileExW(pattern, FindExInfoBasic, entry, FindExSearchNameMatch, NULL, 0)
                : INVALID_HANDLE_VALUE;
    osn_system_free(pattern);
    osn_system_free(path);
    return search;
}

bool osn_os_list(const char *folder, osn_entry_fn *visit, void *user, osn_error *error) {
    WIN32_FIND_DATAW entry;
    HANDLE search = find_first(folder, &entry);
    /* The root of a drive has no "." and "..", so there even the first entry may be missing. */
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND || osn_system_fail(error, folder, "list");
    bool done = true;
    do {
        char name[3 * MAX_PATH];
        WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            done = visit(user, name, error);
    } while (done && FindNextFileW(search, &entry));
    done =
        done && (GetLastError() == ERROR_NO_MORE_FILES || osn_system_fail(error, folder, "list"));
    FindClose(search);
    return done;
}

char *osn_os_real_path(const osn_env *env, const char *path, osn_error *error) {
    HANDLE file = osn_open_existing(path, 0);
    wchar_t *wide = file != INVALID_HANDLE_VALUE ? place_of(file, path) : NULL;
    char *narrow = wide ? osn_narrow_path(wide) : NULL;
    if (!narrow)
        osn_set_system_error(error, path, "open");
    char *real = narrow ? osn_string_copy(env, narrow, error) : NULL;
    osn_system_free(narrow);
    osn_system_free(wide);
    osn_system_close(file);
    return real;
}
