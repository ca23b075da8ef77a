#define _DEFAULT_SOURCE /* NOLINT: the C library's switch for madvise */

#include "base/os/file.h"

#include "base/buffer.h"
#include "base/os/posix/errors.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIPE_STEP = 1 << 16 };

void osn_set_system_error(osn_error *error, const char *path, const char *action) {
    int number = errno;
    char reason[128] = "unknown error";
    strerror_r(number, reason, sizeof reason);
    osn_status code = number == ENOENT || number == ENOTDIR ? OSN_ERROR_NOT_FOUND : OSN_ERROR_IO;
    osn_error_set(error, code, "%s: cannot %s: %s", path, action, reason);
}

bool osn_os_stat(const char *path, osn_path_status *status, osn_error *error) {
    struct stat facts;
    if (stat(path, &facts) != 0)
        return osn_system_fail(error, path, "open");
    osn_path_kind other = S_ISDIR(facts.st_mode) ? OSN_PATH_FOLDER : OSN_PATH_OTHER;
    uint64_t modified =
        (uint64_t)facts.st_mtim.tv_sec * 1000000000 + (uint64_t)facts.st_mtim.tv_nsec;
    *status = (osn_path_status){.kind = S_ISREG(facts.st_mode) ? OSN_PATH_FILE : other,
                                .size = (uint64_t)facts.st_size,
                                .modified_ns = (int64_t)modified,
                                .device = (uint64_t)facts.st_dev,
                                .inode = (uint64_t)facts.st_ino};
    return true;
}

bool osn_os_has_case(const char *path, size_t length) {
    (void)path;
    (void)length;
    return true;
}

/* Asking for fresh pages in one call costs half of what faulting them in one by one does. */
static void map_pages_now(unsigned char *block, size_t size) {
#ifdef MADV_POPULATE_WRITE
    const size_t grain = 1 << 16; /* a multiple of every page size */
    size_t lead = -(uintptr_t)block % grain;
    if (size > 2 * grain)
        madvise(block + lead, (size - lead) / grain * grain, MADV_POPULATE_WRITE);
#else
    (void)block;
    (void)size;
#endif
}

/* Stops early, leaving the buffer failed, when memory runs out. */
static bool read_all(int file, const char *path, osn_buffer *buffer, osn_error *error) {
    struct stat facts;
    if (fstat(file, &facts) != 0)
        return osn_system_fail(error, path, "read");
    uint64_t limit = buffer->env->limits.file_bytes;
    uint64_t size = S_ISREG(facts.st_mode) ? (uint64_t)facts.st_size : 0;
    /* One byte over, so that the read which finds the end needs no larger block. */
    size_t step = size < SIZE_MAX ? (size_t)size + 1 : SIZE_MAX;
    while (size <= limit && buffer->size <= limit) {
        unsigned char *room = osn_buffer_room(buffer, step);
        if (!room)
            return true;
        map_pages_now(room, step);
        size_t space = buffer->capacity - buffer->size - 1;
        ssize_t got = read(file, room, space < OSN_LARGEST_CALL ? space : OSN_LARGEST_CALL);
        if (got == 0)
            return true;
        if (got < 0 && errno != EINTR)
            return osn_system_fail(error, path, "read");
        buffer->size += got > 0 ? (size_t)got : 0;
        step = buffer->size > size ? PIPE_STEP : 1;
    }
    return osn_fail(error, OSN_ERROR_LIMIT,
                    "%s: the file is larger than the limit of %" PRIu64 " bytes", path, limit);
}

bool osn_os_read(const osn_env *env, const char *path, osn_bytes *bytes, osn_error *error) {
    *bytes = (osn_bytes){0};
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (file < 0)
        return osn_system_fail(error, path, "open");
    osn_buffer buffer = {.env = env};
    bool done = read_all(file, path, &buffer, error);
    close(file);
    if (done && !osn_buffer_finish(&buffer, bytes, NULL))
        done = osn_fail(error, OSN_ERROR_MEMORY, "%s: out of memory", path);
    osn_buffer_free(&buffer);
    return done;
}

bool osn_os_list(const char *folder, osn_entry_fn *visit, void *user, osn_error *error) {
    DIR *entries = opendir(folder);
    if (!entries)
        return osn_system_fail(error, folder, "list");
    bool done = true;
    while (done) {
        errno = 0;
        const struct dirent *entry = readdir(entries);
        if (!entry) {
            done = errno == 0 || osn_system_fail(error, folder, "list");
            break;
        }
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            done = visit(user, entry->d_name, error);
    }
    closedir(entries);
    return done;
}

char *osn_os_real_path(const osn_env *env, const char *path, osn_error *error) {
    char real[PATH_MAX];
    if (realpath(path, real))
        return osn_string_copy(env, real, error);
    osn_set_system_error(error, path, "open");
    return NULL;
}
