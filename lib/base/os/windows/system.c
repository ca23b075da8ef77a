#include "base/os/windows/system.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

static const wchar_t LOCAL_PREFIX[] = L"\\\\?\\", SHARE_PREFIX[] = L"\\\\?\\UNC\\";
enum { LOCAL_LENGTH = 4, SHARE_LENGTH = 8, LONGEST_NAME = 255 };

static void *allocate(size_t size) {
    void *block = HeapAlloc(GetProcessHeap(), 0, size);
    if (!block)
        SetLastError(ERROR_NOT_ENOUGH_MEMORY);
    return block;
}

void osn_system_free(void *text) {
    DWORD cause = GetLastError();
    if (text)
        HeapFree(GetProcessHeap(), 0, text);
    SetLastError(cause);
}

void osn_system_close(HANDLE handle) {
    DWORD cause = GetLastError();
    if (handle && handle != INVALID_HANDLE_VALUE)
        CloseHandle(handle);
    SetLastError(cause);
}

wchar_t *osn_widen(const char *text) {
    int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0);
    wchar_t *wide = count ? allocate((size_t)count * sizeof *wide) : NULL;
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *osn_narrow(const wchar_t *text) {
    int count = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = count ? allocate((size_t)count) : NULL;
    if (narrow)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, count, NULL, NULL);
    return narrow;
}

wchar_t *osn_wide_join(const wchar_t *start, size_t length, const wchar_t *end) {
    size_t rest = wcslen(end) + 1;
    wchar_t *whole = allocate((length + rest) * sizeof *whole);
    if (whole) {
        wmemcpy(whole, start, length);
        wmemcpy(whole + length, end, rest);
    }
    return whole;
}

/* Takes over `path`, which a call had `room` for and filled with `length` characters. */
static wchar_t *if_filled(wchar_t *path, DWORD length, DWORD room) {
    if (length && length < room)
        return path;
    if (length) /* it grew between the two calls */
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
    osn_system_free(path);
    return NULL;
}

static wchar_t *full_path(const wchar_t *path) {
    DWORD room = GetFullPathNameW(path, 0, NULL, NULL);
    wchar_t *full = room ? allocate(room * sizeof *full) : NULL;
    return full ? if_filled(full, GetFullPathNameW(path, room, full, NULL), room) : NULL;
}

wchar_t *osn_wide_path(const char *path) {
    if (!*path) {
        SetLastError(ERROR_PATH_NOT_FOUND);
        return NULL;
    }
    wchar_t *given = osn_widen(path), *full = given ? full_path(given) : NULL;
    osn_system_free(given);
    /* Systems differ in what they call a name past their limit, and some call it missing. */
    if (full && wcslen(wcsrchr(full, '\\') ? wcsrchr(full, '\\') : full) > LONGEST_NAME + 1) {
        osn_system_free(full);
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        return NULL;
    }
    bool shared = full && full[0] == '\\' && full[1] == '\\';
    if (!full || (shared && (full[2] == '?' || full[2] == '.') && full[3] == '\\'))
        return full;
    wchar_t *whole = shared ? osn_wide_join(SHARE_PREFIX, SHARE_LENGTH, full + 2)
                            : osn_wide_join(LOCAL_PREFIX, LOCAL_LENGTH, full);
    osn_system_free(full);
    return whole;
}

wchar_t *osn_final_path(HANDLE file) {
    DWORD room = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    wchar_t *path = room ? allocate(++room * sizeof *path) : NULL;
    return path ? if_filled(path, GetFinalPathNameByHandleW(file, path, room, 0), room) : NULL;
}

char *osn_narrow_path(const wchar_t *path) {
    bool shared = wcsncmp(path, SHARE_PREFIX, SHARE_LENGTH) == 0;
    bool drive = wcsncmp(path, LOCAL_PREFIX, LOCAL_LENGTH) == 0 && path[LOCAL_LENGTH] &&
                 path[LOCAL_LENGTH + 1] == ':';
    char *narrow = osn_narrow(path + (shared ? SHARE_LENGTH - 2 : drive ? LOCAL_LENGTH : 0));
    if (narrow && shared)
        narrow[0] = '/';
    for (char *at = narrow; at && (at = strchr(at, '\\'));)
        *at = '/';
    return narrow;
}

HANDLE osn_open_existing(const char *path, DWORD access) {
    wchar_t *wide = osn_wide_path(path);
    if (!wide)
        return INVALID_HANDLE_VALUE;
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, OPEN_EXISTING, access ? 0 : FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_ACCESS_DENIED) {
        DWORD attributes = GetFileAttributesW(wide);
        bool folder =
            attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
        SetLastError(access && folder ? ERROR_DIRECTORY_NOT_SUPPORTED : ERROR_ACCESS_DENIED);
    }
    osn_system_free(wide);
    return file;
}

typedef struct cause {
    DWORD number;
    int posix;
    const char *text;
} cause;

/* The common causes read as they do on other systems. */
static const cause *find_cause(DWORD number) {
    static const char missing[] = "No such file or directory", full[] = "No space left on device";
    static const cause causes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT, missing},
        {ERROR_PATH_NOT_FOUND, ENOENT, missing},
        {ERROR_INVALID_DRIVE, ENOENT, missing},
        {ERROR_BAD_NETPATH, ENOENT, missing},
        {ERROR_BAD_NET_NAME, ENOENT, missing},
        {ERROR_INVALID_NAME, ENOENT, "The name has one of < > : \" | ? *"},
        {ERROR_NO_UNICODE_TRANSLATION, ENOENT, "The name is not UTF-8"},
        {ERROR_DIRECTORY, ENOTDIR, "Not a directory"},
        {ERROR_DIRECTORY_NOT_SUPPORTED, EISDIR, "Is a directory"},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG, "File name too long"},
        {ERROR_ACCESS_DENIED, EACCES, "Permission denied"},
        {ERROR_SHARING_VIOLATION, EBUSY, "Another program has it open"},
        {ERROR_ALREADY_EXISTS, EEXIST, "File exists"},
        {ERROR_DISK_FULL, ENOSPC, full},
        {ERROR_HANDLE_DISK_FULL, ENOSPC, full},
        {ERROR_BAD_EXE_FORMAT, ENOEXEC, "Not a program"},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM, "out of memory"},
    };
    for (size_t i = 0; i < OSN_COUNT_OF(causes); i++)
        if (causes[i].number == number)
            return &causes[i];
    return NULL;
}

int osn_errno_for(DWORD number) {
    const cause *known = find_cause(number);
    return known ? known->posix : EIO;
}

void osn_set_system_error(osn_error *error, const char *path, const char *action) {
    DWORD number = GetLastError();
    const cause *known = find_cause(number);
    if (known) {
        osn_status code = known->posix == ENOMEM ? OSN_ERROR_MEMORY : OSN_ERROR_IO;
        osn_error_set(
            error, known->posix == ENOENT || known->posix == ENOTDIR ? OSN_ERROR_NOT_FOUND : code,
            "%s: cannot %s: %s", path, action, known->text);
    } else {
        wchar_t wide[256] = {0};
        FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                           FORMAT_MESSAGE_MAX_WIDTH_MASK,
                       NULL, number, 0, wide, OSN_COUNT_OF(wide), NULL);
        char *reason = osn_narrow(wide);
        osn_error_set(error, OSN_ERROR_IO, "%s: cannot %s: %s(Windows error %lu)", path, action,
                      reason ? reason : "", number);
        osn_system_free(reason);
    }
    SetLastError(number);
}
