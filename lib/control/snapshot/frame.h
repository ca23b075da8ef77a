/* The header of a snapshot, which lets any damage be found before the rest is read. */
#ifndef OSN_CONTROL_SNAPSHOT_FRAME_H
#define OSN_CONTROL_SNAPSHOT_FRAME_H

#include <ossein/core.h>

/* In bytes: "OSNS", the version, the size of the whole, and a 64-bit checksum of what follows. */
enum { OSN_SNAPSHOT_HEADER = 20 };

/* Writes the header. `size` includes it, and is a multiple of 4. */
void osn_snapshot_seal(unsigned char *bytes, size_t size);

/* Returns the snapshot's own size, which is at most `size`; or 0 with the error. */
size_t osn_snapshot_verify(const unsigned char *bytes, size_t size, osn_error *error);

#endif
