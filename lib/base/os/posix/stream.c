#include "base/os/stream.h"

#include "base/report.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool osn_stream_open(osn_file_stream *stream, const char *path, osn_error *error) {
    struct stat status;
    stream->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (stream->descriptor >= 0 && fstat(stream->descriptor, &status) == 0) {
        stream->size = (uint64_t)status.st_size;
        return true;
    }
    int cause = errno;
    char text[128] = "cannot be opened";
    strerror_r(cause, text, sizeof text);
    osn_stream_close(stream);
    return osn_fail(error, cause == ENOENT ? OSN_ERROR_NOT_FOUND : OSN_ERROR_IO, "%s: %s", path,
                    text);
}

bool osn_stream_read(const osn_file_stream *stream, uint64_t offset, void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t got =
            pread(stream->descriptor, (char *)data + done, size - done, (off_t)(offset + done));
        if (got > 0)
            done += (size_t)got;
        else if (got == 0 || errno != EINTR)
            return false;
    }
    return true;
}

void osn_stream_close(osn_file_stream *stream) {
    if (stream->descriptor >= 0)
        close(stream->descriptor);
    stream->descriptor = -1;
}
