#include "control/snapshot/frame.h"

#include "base/hash.h"
#include "base/report.h"
#include "control/snapshot/stream.h"

enum { VERSION = 1, VERSION_AT = 4, SIZE_AT = 8, CHECKSUM_AT = 12 };
static const unsigned char magic[4] = {'O', 'S', 'N', 'S'};

static inline uint64_t load_long(const unsigned char *at) {
    return osn_snapshot_load(at) | (uint64_t)osn_snapshot_load(at + 4) << 32;
}

/* Four hashes run side by side, so that no multiplication waits for the one before. */
static uint64_t checksum(const unsigned char *bytes, size_t size) {
    uint64_t a = 1, b = 2, c = 3, d = size;
    size_t at = OSN_SNAPSHOT_HEADER;
    for (; at + 32 <= size; at += 32) {
        a = osn_hash_word(a, load_long(bytes + at));
        b = osn_hash_word(b, load_long(bytes + at + 8));
        c = osn_hash_word(c, load_long(bytes + at + 16));
        d = osn_hash_word(d, load_long(bytes + at + 24));
    }
    for (; at < size; at += 4)
        a = osn_hash_word(a, osn_snapshot_load(bytes + at));
    return osn_hash_word(osn_hash_word(osn_hash_word(osn_hash_word(0, b), c), d), a);
}

void osn_snapshot_seal(unsigned char *bytes, size_t size) {
    uint64_t sum = checksum(bytes, size);
    memcpy(bytes, magic, sizeof magic);
    osn_snapshot_store(bytes + VERSION_AT, VERSION);
    osn_snapshot_store(bytes + SIZE_AT, (uint32_t)size);
    osn_snapshot_store(bytes + CHECKSUM_AT, (uint32_t)sum);
    osn_snapshot_store(bytes + CHECKSUM_AT + 4, (uint32_t)(sum >> 32));
}

size_t osn_snapshot_verify(const unsigned char *bytes, size_t size, osn_error *error) {
    if (!bytes || size < OSN_SNAPSHOT_HEADER || memcmp(bytes, magic, sizeof magic) != 0)
        return osn_fail(error, OSN_ERROR_FORMAT, "these %zu bytes are not a snapshot", size);
    uint32_t version = osn_snapshot_load(bytes + VERSION_AT);
    size_t own_size = osn_snapshot_load(bytes + SIZE_AT);
    if (version != VERSION)
        return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                        "the snapshot has version %lu, and this library reads version %d",
                        (unsigned long)version, VERSION);
    if (own_size > size)
        return osn_fail(error, OSN_ERROR_FORMAT,
                        "the snapshot is cut short: it has %zu of %zu bytes", size, own_size);
    if (own_size < OSN_SNAPSHOT_HEADER || own_size % 4 ||
        checksum(bytes, own_size) != load_long(bytes + CHECKSUM_AT))
        return osn_fail(error, OSN_ERROR_FORMAT, "the snapshot is damaged: its checksum is wrong");
    return own_size;
}
