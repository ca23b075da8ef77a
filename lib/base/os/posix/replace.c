#include "base/os/replace.h"

#include "base/os/posix/errors.h"

#include <ossein/file.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_LINKS = 40, MOST_TRIES = 100 };

/* One file on its way into place. An empty name is not in use. */
typedef struct pending {
    char target[PATH_MAX];    /* where the path leads; empty for a device or a pipe */
    char temporary[PATH_MAX]; /* the new contents */
    char spare[PATH_MAX];     /* the old ones, while a later file may yet fail */
    bool existed, placed;
} pending;

/* The static functions leave the cause of a failure in errno. */

static bool write_all(int file, const unsigned char *data, size_t size) {
    while (size) {
        ssize_t put = write(file, data, size < OSN_LARGEST_CALL ? size : OSN_LARGEST_CALL);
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

static bool write_beside(const osn_os_output *output, pending *file) {
    struct stat old;
    file->target[0] = file->temporary[0] = file->spare[0] = '\0';
    file->placed = false;
    file->existed = stat(output->path, &old) == 0;
    if (file->existed && S_ISDIR(old.st_mode)) {
        errno = EISDIR;
        return false;
    }
    if (file->existed && !S_ISREG(old.st_mode))
        return true;
    /* Renaming would get round the old file's being read-only. */
    if (!follow_links(output->path, file->target) ||
        (file->existed && faccessat(AT_FDCWD, file->target, W_OK, AT_EACCESS) != 0))
        return false;
    bool inherits = stat(output->access_from, &old) == 0;
    int descriptor = create_beside(file->target, inherits ? 0600 : 0666, file->temporary);
    if (descriptor < 0) {
        file->temporary[0] = '\0';
        return false;
    }
    if (inherits)
        keep_access(descriptor, &old);
    return close_written(descriptor, write_all(descriptor, output->data, output->size));
}

/* Gives the old file a second name, so that putting it back takes no room on a full disk. A file
 * system without hard links moves it there instead. */
static bool set_aside(pending *file) {
    size_t stem = strlen(file->temporary) - strlen("tmp");
    memcpy(file->spare, file->temporary, stem);
    memcpy(file->spare + stem, "old", sizeof "old");
    if (link(file->target, file->spare) == 0 || rename(file->target, file->spare) == 0)
        return true;
    file->spare[0] = '\0';
    return false;
}

static bool put_in_place(const osn_os_output *output, pending *file, bool last) {
    if (!file->target[0]) {
        int device = open(output->path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
        return device >= 0 && close_written(device, write_all(device, output->data, output->size));
    }
    file->placed =
        (last || !file->existed || set_aside(file)) && rename(file->temporary, file->target) == 0;
    return file->placed;
}

/* If the old file cannot go back, its spare name stays, so that nothing is lost. */
static void clean_up(const pending *file, bool succeeded) {
    if (!file->placed && file->temporary[0])
        unlink(file->temporary);
    if (file->spare[0] && (succeeded || rename(file->spare, file->target) == 0))
        unlink(file->spare); /* renaming leaves both names when they are one file's */
    if (!succeeded && file->placed && !file->existed)
        unlink(file->target);
}

static bool replace_all(const osn_os_output *outputs, pending *files, size_t count,
                        osn_error *error) {
    size_t begun = 0;
    bool ok = true;
    for (; ok && begun < count; begun++)
        ok = write_beside(&outputs[begun], &files[begun]) ||
             osn_system_fail(error, outputs[begun].path, "write");
    for (size_t i = 0; ok && i < count; i++)
        ok = put_in_place(&outputs[i], &files[i], i + 1 == count) ||
             osn_system_fail(error, outputs[i].path, "write");
    while (begun > 0)
        clean_up(&files[--begun], ok);
    return ok;
}

bool osn_os_replace_all(const osn_env *env, const osn_os_output *files, size_t count,
                        osn_error *error) {
    pending *states = osn_alloc(env, count, sizeof *states, error);
    bool ok = states && replace_all(files, states, count, error);
    osn_free(env, states);
    return ok;
}

bool osn_file_replace(const char *path, const void *data, size_t size, osn_error *error) {
    pending state;
    return replace_all(&(osn_os_output){path, path, data, size}, &state, 1, error);
}
