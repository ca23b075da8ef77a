/* A file that is read in pieces, as an archive is. Each error's message starts with the path. */
#ifndef OSN_BASE_OS_STREAM_H
#define OSN_BASE_OS_STREAM_H

#include "base/env.h"

typedef struct osn_file_stream {
    int descriptor;
    uint64_t size;
} osn_file_stream;

OSN_INTERNAL bool osn_stream_open(osn_file_stream *stream, const char *path, osn_error *error);

/* False unless all `size` bytes were there. */
OSN_INTERNAL bool osn_stream_read(const osn_file_stream *stream, uint64_t offset, void *data,
                                  size_t size);
OSN_INTERNAL void osn_stream_close(osn_file_stream *stream);

#endif
