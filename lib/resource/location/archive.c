#include "resource/location/archive.h"

#include "base/os/stream.h"
#include "base/report.h"
#include "resource/location/filename.h"

#include <string.h>
#include <unzip.h>
#include <zlib.h>

enum {
    WINDOW_BYTES = 4096,
    CHUNK_BYTES = 16384,
    LONGEST_NAME = 65535,
    EMPTY_ARCHIVE_BYTES = 22,
    BEST_DEFLATE_RATIO = 1032,
    ENCRYPTED = 1,
    STORED = 0
};

/* minizip reads headers a byte at a time, so a file is seen through a window. */
typedef struct cursor {
    const osn_archive *archive;
    osn_stream stream;
    uint64_t size, at, window_at;
    size_t window_size;
    bool failed;
    unzFile zip;
    unsigned char window[WINDOW_BYTES];
} cursor;

static size_t at_most(uint64_t size, size_t limit) {
    return size < limit ? (size_t)size : limit;
}

static bool read_disk(cursor *c, void *data, size_t size) {
    if (size > WINDOW_BYTES)
        return osn_stream_read(&c->stream, c->at, data, size);
    if (c->at < c->window_at || c->at + size > c->window_at + c->window_size) {
        c->window_at = c->at;
        c->window_size = at_most(c->size - c->at, WINDOW_BYTES);
        if (!osn_stream_read(&c->stream, c->at, c->window, c->window_size))
            return false;
    }
    memcpy(data, c->window + (c->at - c->window_at), size);
    return true;
}

static uLong on_read(voidpf opaque, voidpf stream, void *data, uLong wanted) {
    (void)stream;
    cursor *c = opaque;
    size_t size = at_most(c->size - c->at, wanted);
    if (c->archive->data)
        memcpy(data, c->archive->data + c->at, size);
    else if (c->failed || !read_disk(c, data, size))
        c->failed = true;
    c->at += size;
    return c->failed ? 0 : size;
}

static voidpf on_open(voidpf opaque, const void *name, int mode) {
    (void)name;
    (void)mode;
    return opaque;
}

static ZPOS64_T on_tell(voidpf opaque, voidpf stream) {
    (void)stream;
    return ((cursor *)opaque)->at;
}

static long on_seek(voidpf opaque, voidpf stream, ZPOS64_T offset, int origin) {
    (void)stream;
    cursor *c = opaque;
    uint64_t from = origin == ZLIB_FILEFUNC_SEEK_END ? c->size : 0;
    uint64_t to = (origin == ZLIB_FILEFUNC_SEEK_CUR ? c->at : from) + offset;
    if (to > c->size)
        return -1;
    c->at = to;
    return 0;
}

static int on_close(voidpf opaque, voidpf stream) {
    (void)opaque;
    (void)stream;
    return 0;
}

/* Asked after a short read, which must count as an error for a cut archive to be noticed. */
static int on_error(voidpf opaque, voidpf stream) {
    return !on_close(opaque, stream);
}

static bool fail(const cursor *c, int status, const char *cause, osn_error *error) {
    if (c->failed)
        return osn_fail(error, OSN_ERROR_IO, "the archive could not be read");
    if (status == UNZ_INTERNALERROR || status == Z_MEM_ERROR)
        return osn_fail(error, OSN_ERROR_MEMORY, "out of memory");
    return osn_fail(error, OSN_ERROR_FORMAT, "%s", cause);
}

static bool is_empty(cursor *c) {
    unsigned char start[4];
    c->at = 0;
    return c->size == EMPTY_ARCHIVE_BYTES && on_read(c, c, start, 4) == 4 &&
           memcmp(start, "PK\5\6", 4) == 0;
}

/* Leaves `zip` NULL for an archive of no files, which minizip refuses. Call `end` either way. */
static bool begin(cursor *c, const osn_archive *archive, osn_error *error) {
    *c = (cursor){.archive = archive, .size = archive->size, .stream.descriptor = -1};
    if (!archive->data) {
        if (!osn_stream_open(&c->stream, archive->path, error))
            return false;
        c->size = c->stream.size;
    }
    zlib_filefunc64_def io = {on_open, on_read, NULL, on_tell, on_seek, on_close, on_error, c};
    c->zip = unzOpen2_64("", &io);
    return c->zip || is_empty(c) ||
           fail(c, UNZ_BADZIPFILE, "not a zip archive, or one that is cut short", error);
}

static void end(cursor *c) {
    if (c->zip)
        unzClose(c->zip);
    osn_stream_close(&c->stream);
}

static uint64_t version_of(const unz_file_info64 *info) {
    return osn_version_mix(osn_version_mix(1, info->crc), info->uncompressed_size);
}

static bool index_entry(cursor *c, char *name, osn_catalogue *catalogue, osn_error *error) {
    unz_file_info64 info;
    unz64_file_pos place;
    name[LONGEST_NAME] = '\0'; /* minizip-ng takes the size as 16 bits, so cannot be told of this */
    int status = unzGetCurrentFileInfo64(c->zip, &info, name, LONGEST_NAME, NULL, 0, NULL, 0);
    if (status != UNZ_OK || unzGetFilePos64(c->zip, &place) != UNZ_OK)
        return fail(c, status, "the archive's directory is corrupt", error);
    if (strlen(name) != info.size_filename || !*osn_filename_last(name) ||
        !osn_filename_clean(name))
        return true;
    osn_catalogue_entry *entry = osn_catalogue_add(catalogue, c->archive->env, name, error);
    if (!entry)
        return false;
    entry->version = version_of(&info);
    entry->offset = place.pos_in_zip_directory;
    entry->number = place.num_of_file;
    return true;
}

static bool index_entries(cursor *c, char *name, osn_catalogue *catalogue, osn_error *error) {
    unz_global_info64 whole = {0};
    unzGetGlobalInfo64(c->zip, &whole);
    for (uint64_t i = 0; i < whole.number_entry; i++) {
        int status = i ? unzGoToNextFile(c->zip) : unzGoToFirstFile(c->zip);
        if (status != UNZ_OK)
            return fail(c, status, "the archive's directory is corrupt", error);
        if (!index_entry(c, name, catalogue, error))
            return false;
    }
    return true;
}

bool osn_archive_index(const osn_archive *archive, osn_catalogue *catalogue, osn_error *error) {
    char *name = osn_alloc(archive->env, LONGEST_NAME + 1, 1, error);
    if (!name)
        return false;
    cursor c;
    bool ok = begin(&c, archive, error) && (!c.zip || index_entries(&c, name, catalogue, error));
    end(&c);
    osn_free(archive->env, name);
    return ok;
}

static voidpf zlib_allocate(voidpf env, uInt count, uInt size) {
    return osn_alloc(env, count, size, NULL);
}

static void zlib_release(voidpf env, voidpf block) {
    osn_free(env, block);
}

/* One byte more than the stated size is on offer, so that a longer entry shows at once. */
static int inflate_entry(cursor *c, osn_bytes *bytes) {
    z_stream z = {
        .zalloc = zlib_allocate, .zfree = zlib_release, .opaque = (voidpf)c->archive->env};
    int status = inflateInit2(&z, -MAX_WBITS);
    if (status != Z_OK)
        return status;
    unsigned char chunk[CHUNK_BYTES];
    size_t done = 0;
    while (status == Z_OK && done <= bytes->size) {
        if (!z.avail_in) {
            int got = unzReadCurrentFile(c->zip, chunk, sizeof chunk);
            z.next_in = chunk;
            z.avail_in = got > 0 ? (uInt)got : 0;
        }
        z.next_out = bytes->data + done;
        z.avail_out = (uInt)at_most(bytes->size + 1 - done, 1u << 30);
        status = inflate(&z, Z_NO_FLUSH);
        done = (size_t)(z.next_out - bytes->data);
    }
    inflateEnd(&z);
    if (status == Z_MEM_ERROR)
        return status;
    return status == Z_STREAM_END && done == bytes->size ? Z_OK : Z_DATA_ERROR;
}

static int copy_entry(cursor *c, osn_bytes *bytes) {
    for (size_t done = 0; done < bytes->size;) {
        unsigned wanted = (unsigned)at_most(bytes->size - done, 1u << 30);
        int got = unzReadCurrentFile(c->zip, bytes->data + done, wanted);
        if (got <= 0)
            return Z_DATA_ERROR;
        done += (size_t)got;
    }
    return Z_OK;
}

static bool check_entry(const cursor *c, const unz_file_info64 *info, osn_error *error) {
    if (info->flag & ENCRYPTED)
        return osn_fail(error, OSN_ERROR_UNSUPPORTED, "the entry is encrypted");
    if (info->compression_method != STORED && info->compression_method != Z_DEFLATED)
        return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                        "zip compression method %lu cannot be read: use deflate or none",
                        info->compression_method);
    uint64_t size = info->uncompressed_size, packed = info->compressed_size;
    bool possible =
        info->compression_method == STORED ? size == packed : size / BEST_DEFLATE_RATIO <= packed;
    /* A size past the limit gets the message that names the limit. */
    if (size <= c->archive->env->limits.file_bytes && (!possible || packed > c->size))
        return fail(c, UNZ_BADZIPFILE, "the entry claims more than the archive can hold", error);
    return true;
}

static bool extract(cursor *c, const osn_catalogue_entry *entry, osn_bytes *bytes,
                    osn_error *error) {
    unz64_file_pos place = {entry->offset, entry->number};
    unz_file_info64 info;
    if (!c->zip || unzGoToFilePos64(c->zip, &place) != UNZ_OK ||
        unzGetCurrentFileInfo64(c->zip, &info, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK ||
        version_of(&info) != entry->version)
        return osn_fail(error, OSN_ERROR_IO, "the archive changed while it was being read");
    if (!check_entry(c, &info, error) ||
        !osn_bytes_make(c->archive->env, info.uncompressed_size, bytes, error))
        return false;
    int status = unzOpenCurrentFile2(c->zip, NULL, NULL, 1);
    if (status != UNZ_OK)
        return fail(c, status, "the entry's header is corrupt", error);
    status = info.compression_method == STORED ? copy_entry(c, bytes) : inflate_entry(c, bytes);
    if (status != Z_OK)
        return fail(c, status, "the entry is corrupt, or not of the size that it claims", error);
    return crc32_z(0, bytes->data, bytes->size) == info.crc ||
           fail(c, UNZ_CRCERROR, "the entry is corrupt: its checksum is wrong", error);
}

bool osn_archive_extract(const osn_archive *archive, const osn_catalogue_entry *entry,
                         osn_bytes *bytes, osn_error *error) {
    cursor c;
    bool ok = begin(&c, archive, error) && extract(&c, entry, bytes, error);
    end(&c);
    return ok;
}
