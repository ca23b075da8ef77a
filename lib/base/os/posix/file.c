#define _DEFAULT_SOURCE /* NOLINT: the C library's switch for madvise */

#include "base/os/file.h"

#include "base/buffer.h"
#include "base/report.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_LINKS = 40, MOST_TRIES = 100, PIPE_STEP = 1 << 16, LARGEST_CALL = 1 << 30 };

/* Reports errno. */
static void set_system_error(osn_error *error, const char *path, const char *action) {
    int number = errno;
    char reason[128] = "unknown error";
    strerror_r(number, reason, sizeof reason);
    osn_status code = number == ENOENT || number == ENOTDIR ? OSN_ERROR_NOT_FOUND : OSN_ERROR_IO;
    osn_error_set(error, code, "%s: cannot %s: %s", path, action, reason);
}
#define system_fail(...) (set_system_error(__VA_ARGS__), osn_false())

bool osn_os_stat(const char *path, osn_path_status *status, osn_error *error) {
    struct stat facts;
    if (stat(path, &facts) != 0)
        return system_fail(error, path, "open");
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
        return system_fail(error, path, "read");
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
        ssize_t got = read(file, room, space < LARGEST_CALL ? space : LARGEST_CALL);
        if (got == 0)
            return true;
        if (got < 0 && errno != EINTR)
            return system_fail(error, path, "read");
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
        return system_fail(error, path, "open");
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
        return system_fail(error, folder, "list");
    bool done = true;
    while (done) {
        errno = 0;
        const struct dirent *entry = readdir(entries);
        if (!entry) {
            done = errno == 0 || system_fail(error, folder, "list");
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
    set_system_error(error, path, "open");
    return NULL;
}

/* The functions below leave the cause of a failure in errno. */

static bool write_all(int file, const unsigned char *data, size_t size) {
    while (size) {
        ssize_t put = write(file, data, size < LARGEST_CALL ? size : LARGEST_CALL);
        if (put < 0 && errno != EINTR)
            return false;
        data += put > 0 ? put : 0;
        size -= put > 0 ? (size_t)put : 0;
    }
    return true;
}

/* Some file systems report a full disk only on closing. */
static bool close_written(int file, bool written) {
    int cause = errno;
    bool closed = close(file) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

/* Puts `name` in place of the last component of `path`. */
static bool replace_last(char path[PATH_MAX], const char *name) {
    const char *slash = strrchr(path, '/');
    size_t kept = slash && name[0] != '/' ? (size_t)(slash - path) + 1 : 0;
    if ((size_t)snprintf(path + kept, PATH_MAX - kept, "%s", name) < PATH_MAX - kept)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static bool follow_links(const char *path, char target[PATH_MAX]) {
    target[0] = '\0';
    char next[PATH_MAX];
    for (int i = 0; i <= MOST_LINKS; i++) {
        if (!replace_last(target, i ? next : path))
            return false;
        ssize_t length = readlink(target, next, sizeof next - 1);
        if (length < 0)
            return true;
        next[length] = '\0';
    }
    errno = ELOOP;
    return false;
}

/* Not mkstemp: a new file must get the permissions that the umask gives. */
static int create_beside(const char *target, mode_t mode, char temporary[PATH_MAX]) {
    memcpy(temporary, target, strlen(target) + 1);
    for (int i = 0; i < MOST_TRIES; i++) {
        struct timespec now = {0};
        clock_gettime(CLOCK_REALTIME, &now);
        char name[64];
        snprintf(name, sizeof name, ".ossein-%lx-%lx.tmp", (long)getpid(), now.tv_nsec + i);
        if (!replace_last(temporary, name))
            break;
        int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
    return -1;
}

/* As far as the user and the file system allow. */
static void keep_access(int file, const struct stat *old) {
    bool same_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    /* What the old group could do must not pass to another. */
    mode_t everyone = old->st_mode & 07;
    fchmod(file, same_group ? old->st_mode & 0777 : (old->st_mode & 0707) | everyone << 3);
}

static bool write_and_rename(const char *path, const struct stat *old, const void *data,
                             size_t size) {
    char target[PATH_MAX], temporary[PATH_MAX];
    /* Renaming would get round the old file's being read-only. */
    if (!follow_links(path, target) || (old && faccessat(AT_FDCWD, target, W_OK, AT_EACCESS) != 0))
        return false;
    int file = create_beside(target, old ? 0600 : 0666, temporary);
    if (file < 0)
        return false;
    if (old)
        keep_access(file, old);
    if (close_written(file, write_all(file, data, size)) && rename(temporary, target) == 0)
        return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

static bool write_directly(const char *path, const void *data, size_t size) {
    int file = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
    return file >= 0 && close_written(file, write_all(file, data, size));
}

bool osn_file_replace(const char *path, const void *data, size_t size, osn_error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    bool done = exists && !S_ISREG(old.st_mode)
                    ? write_directly(path, data, size)
                    : write_and_rename(path, exists ? &old : NULL, data, size);
    return done || system_fail(error, path, "write");
}
