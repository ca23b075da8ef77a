#include "resource/location/archive.h"

#include "base/os/stream.h"
#include "base/report.h"
#include "resource/location/filename.h"

#include <errno.h>
#include <string.h>
#include <unzip.h>
#include <zlib.h>

enum {
    WINDOW_BYTES = 4096,
    LONGEST_NAME = 65535,
    EMPTY_ARCHIVE_BYTES = 22,
    BEST_DEFLATE_RATIO = 1032,
    ENCRYPTED = 1,
    STORED = 0
};

/* An entry's header in the central directory. */
enum {
    PACKED_SIZE_AT = 20,
    SIZE_AT = 24,
    NAME_LENGTH_AT = 28,
    OFFSET_AT = 42,
    HEADER_BYTES = 46,
    ZIP64_FIELD = 1
};

/* minizip reads headers a byte at a time, so a file is seen through a window. */
typedef struct cursor {
    const osn_archive *archive;
    osn_file_stream stream;
    uint64_t size, at, window_at;
    size_t window_size;
    bool failed;
    unzFile zip;
    unsigned char window[WINDOW_BYTES];

    /* See resolve_zip64. `header` is read in place of the bytes at `header_at`, unless that is 0.
     */
    uint64_t sought, shift, header_at;
    unsigned char header[HEADER_BYTES];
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
    for (uint64_t at = c->header_at; c->header_at && at < c->header_at + HEADER_BYTES; at++)
        if (at >= c->at && at < c->at + size)
            ((unsigned char *)data)[at - c->at] = c->header[at - c->header_at];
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
    const cursor *c = opaque;
    return c->at - c->shift;
}

static long on_seek(voidpf opaque, voidpf stream, ZPOS64_T offset, int origin) {
    (void)stream;
    cursor *c = opaque;
    uint64_t from = origin == ZLIB_FILEFUNC_SEEK_END ? c->size : c->shift;
    uint64_t to = (origin == ZLIB_FILEFUNC_SEEK_CUR ? c->at : from) + offset;
    if (to > c->size)
        return -1;
    c->at = to;
    if (origin == ZLIB_FILEFUNC_SEEK_SET)
        c->sought = to;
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
    /* minizip-ng gives these for some corrupt archives too. */
    if ((status == UNZ_INTERNALERROR || status == Z_MEM_ERROR) && errno == ENOMEM)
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
    errno = 0;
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
    if (strlen(name) != info.size_filename || !*osn_filename_last(name))
        return true;
    name += strspn(name, "/\\"); /* some tools start every name with a slash */
    if (!osn_filename_clean(name))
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

static uint64_t little_endian(const unsigned char *bytes, size_t size) {
    uint64_t value = 0;
    while (size--)
        value = value << 8 | bytes[size];
    return value;
}

/* Finds the zip64 field among an entry's extra fields. Returns how many bytes of numbers it has. */
static size_t read_zip64_field(cursor *c, const unsigned char *header, unsigned char numbers[24]) {
    c->at += little_endian(header + NAME_LENGTH_AT, 2);
    uint64_t end = c->at + little_endian(header + NAME_LENGTH_AT + 2, 2);
    unsigned char field[4];
    while (end <= c->size && c->at + sizeof field <= end && on_read(c, c, field, sizeof field)) {
        size_t length = at_most(end - c->at, little_endian(field + 2, 2));
        if (little_endian(field, 2) == ZIP64_FIELD)
            return on_read(c, c, numbers, at_most(length, 24));
        c->at += length;
    }
    return 0;
}

/* minizip 1.1, which Debian 12 has, overlooks zip64 fields where a long has 64 bits. So the entry's
 * header, which it has just read, is shown to it again with the sizes in their plain places. The
 * offset may be past 4 GiB, so that becomes 0, and `shift` is set to what seeks must add. */
static void resolve_zip64(cursor *c, uint64_t *shift) {
    static const size_t places[] = {SIZE_AT, PACKED_SIZE_AT, OFFSET_AT};
    unsigned char header[HEADER_BYTES], numbers[24];
    c->at = c->sought;
    if (on_read(c, c, header, sizeof header) < sizeof header)
        return;
    size_t length = read_zip64_field(c, header, numbers), used = 0;
    for (size_t i = 0; i < OSN_COUNT_OF(places) && used + 8 <= length; i++) {
        if (little_endian(header + places[i], 4) != UINT32_MAX)
            continue;
        uint64_t value = little_endian(numbers + used, 8);
        if (places[i] != OFFSET_AT && value >= UINT32_MAX)
            return;
        if (places[i] == OFFSET_AT) {
            *shift = value;
            memset(numbers + used, 0, 4);
        }
        memcpy(header + places[i], numbers + used, 4);
        used += 8;
    }
    memcpy(c->header, header, sizeof header);
    c->header_at = used ? c->sought : 0;
}

static bool go_to(cursor *c, const osn_catalogue_entry *entry, unz_file_info64 *info) {
    unz64_file_pos place = {entry->offset, entry->number};
    return c->zip && unzGoToFilePos64(c->zip, &place) == UNZ_OK &&
           unzGetCurrentFileInfo64(c->zip, info, NULL, 0, NULL, 0, NULL, 0) == UNZ_OK;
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
    unz_file_info64 info;
    uint64_t shift = 0;
    if (!go_to(c, entry, &info) || version_of(&info) != entry->version)
        return osn_fail(error, OSN_ERROR_IO, "the archive changed while it was being read");
    resolve_zip64(c, &shift);
    if (c->header_at && !go_to(c, entry, &info))
        return fail(c, UNZ_BADZIPFILE, "the archive's directory is corrupt", error);
    c->shift = shift;
    if (!check_entry(c, &info, error) ||
        !osn_bytes_make(c->archive->env, info.uncompressed_size, bytes, error))
        return false;
    int status = unzOpenCurrentFile(c->zip);
    if (status != UNZ_OK)
        return fail(c, status, "the entry's header is corrupt", error);
    /* The place of the closing zero is on offer too, so that a longer entry shows. */
    size_t done = 0;
    while (done <= bytes->size &&
           (status = unzReadCurrentFile(c->zip, bytes->data + done,
                                        (unsigned)at_most(bytes->size + 1 - done, 1u << 30))) > 0)
        done += (size_t)status;
    bytes->data[bytes->size] = 0;
    if (status || done != bytes->size)
        return fail(c, status, "the entry is corrupt, or not of the size that it claims", error);
    return unzCloseCurrentFile(c->zip) == UNZ_OK ||
           fail(c, UNZ_CRCERROR,
                "the entry is corrupt: its checksum is wrong, or it is not of the size that it "
                "claims",
                error);
}

bool osn_archive_extract(const osn_archive *archive, const osn_catalogue_entry *entry,
                         osn_bytes *bytes, osn_error *error) {
    cursor c;
    bool ok = begin(&c, archive, error) && extract(&c, entry, bytes, error);
    end(&c);
    return ok;
}
