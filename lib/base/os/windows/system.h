/* What the Windows layer shares: wide paths, handles and errors. Functions without an osn_error
 * leave the cause of a failure in GetLastError. */
#ifndef OSN_BASE_OS_WINDOWS_SYSTEM_H
#define OSN_BASE_OS_WINDOWS_SYSTEM_H

#include "base/report.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#ifndef ERROR_DIRECTORY_NOT_SUPPORTED /* MinGW-w64 10 lacks the name */
#define ERROR_DIRECTORY_NOT_SUPPORTED 336
#endif

/* The most bytes that one read or write is given. Network drives refuse much more. */
enum { OSN_LARGEST_CALL = 1 << 24 };

/* These three allocate from the process's heap, as the system's own path functions do. */
OSN_INTERNAL wchar_t *osn_widen(const char *text);
OSN_INTERNAL char *osn_narrow(const wchar_t *text);

/* The absolute path in the \\?\ form, which has no limit of 260 characters. */
OSN_INTERNAL wchar_t *osn_wide_path(const char *path);

/* Where the open file is, without links, in the same form. */
wchar_t *osn_final_path(HANDLE file);

/* A path from those as UTF-8, with / between folders and without the \\?\. */
OSN_INTERNAL char *osn_narrow_path(const wchar_t *path);

/* A new string of the first `length` characters of `start`, and then `end`. */
OSN_INTERNAL wchar_t *osn_wide_join(const wchar_t *start, size_t length, const wchar_t *end);

/* Frees any of those strings, and closes a handle, without changing GetLastError. */
OSN_INTERNAL void osn_system_free(void *text);
OSN_INTERNAL void osn_system_close(HANDLE handle);

/* Opens what exists, and leaves others free to write, rename and delete it. Only with an `access`
 * of 0 may it be a folder. */
HANDLE osn_open_existing(const char *path, DWORD access);

/* Reports GetLastError, as "PATH: cannot ACTION: REASON". */
void osn_set_system_error(osn_error *error, const char *path, const char *action);
#define osn_system_fail(...) (osn_set_system_error(__VA_ARGS__), osn_false())

/* The nearest value of errno. */
OSN_INTERNAL int osn_errno_for(DWORD number);

#endif
