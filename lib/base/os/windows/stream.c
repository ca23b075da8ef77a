#include "base/os/stream.h"

#include "base/os/windows/system.h"

static HANDLE handle_of(const osn_file_stream *stream) {
    return LongToHandle(stream->descriptor);
}

bool osn_stream_open(osn_file_stream *stream, const char *path, osn_error *error) {
    /* Only the low 32 bits of a handle count, and the invalid one is -1. */
    stream->descriptor = HandleToLong(osn_open_existing(path, GENERIC_READ));
    LARGE_INTEGER size;
    if (stream->descriptor != -1 && GetFileSizeEx(handle_of(stream), &size)) {
        stream->size = (uint64_t)size.QuadPart;
        return true;
    }
    osn_stream_close(stream);
    return osn_system_fail(error, path, "open");
}

bool osn_stream_read(const osn_file_stream *stream, uint64_t offset, void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        OVERLAPPED place = {.Offset = (DWORD)(offset + done),
                            .OffsetHigh = (DWORD)((offset + done) >> 32)};
        DWORD wanted = (DWORD)min(size - done, OSN_LARGEST_CALL), got = 0;
        if (!ReadFile(handle_of(stream), (char *)data + done, wanted, &got, &place) || got == 0)
            return false;
        done += got;
    }
    return true;
}

void osn_stream_close(osn_file_stream *stream) {
    osn_system_close(handle_of(stream));
    stream->descriptor = -1;
}
