/* Playing .osn files. A file holds a rig and its packed clips, with their events and sync marks, or
 * clips alone. They play from the file's bytes where those lie, at any alignment. pack.h makes such
 * files, and loads them by path or through a manager. */
#ifndef OSSEIN_PACKED_H
#define OSSEIN_PACKED_H

#include <ossein/animset.h>

OSN_BEGIN_DECLS

/* A whole file in your memory, or mapped. The bytes must not change until `release` is called;
 * without one, until all that was made from them has ended: the animset, its instances, and any
 * clip that was retained. */
typedef struct osn_packed_file {
    const void *data;
    size_t size;
    const char *name; /* starts each message; may be NULL */
    /* Called exactly once, also if opening fails, on whichever thread lets go last. May be NULL. */
    void (*release)(void *user);
    void *user;
    uint64_t reserved[4];
} osn_packed_file;

typedef struct osn_packed_info {
    uint32_t version;
    bool has_rig; /* otherwise it holds clips alone */
    size_t bone_count, clip_count;
    float tolerance; /* that it was packed with, in model units */
    uint64_t reserved[4];
} osn_packed_info;

/* Checks the size and the checksum, and reads the header. It allocates nothing. */
OSN_API bool osn_packed_describe(const void *data, size_t size, osn_packed_info *info,
                                 osn_error *error);

/* Checks the checksum and every offset, and makes an animset with one reference. Only the rig and
 * the names are copied. A file of clips alone is an error. `options` may be NULL. */
OSN_API osn_animset *osn_animset_open(const osn_packed_file *file, const osn_options *options,
                                      osn_error *error);

/* Adds a file's clips to any animset, a skeleton's too, in place of those of the same names. They
 * must have been packed for the same bones in the same bind pose, and stay through commits and
 * reloads for as long as that holds. */
OSN_API bool osn_animset_add_packed(osn_animset *animset, const osn_packed_file *file,
                                    osn_error *error);

/* Hot reload without a manager: gives an opened animset the rig and the clips of `fresh`, which is
 * left as it is. Live instances keep their states by name. A clip keeps its events and sync mark,
 * with those that were added to it, unless the file's own have changed. */
OSN_API bool osn_animset_replace(osn_animset *animset, const osn_animset *fresh, osn_error *error);

/* Whether a clip is packed. If so, writes the bytes that it takes in its file, and the bound on its
 * error in model units, which is at most the tolerance. Either pointer may be NULL. */
OSN_API bool osn_clip_packing(const osn_clip *clip, size_t *bytes, float *error);

OSN_END_DECLS
#endif
