/* Files that belong together, such as a mesh and its skeleton, saved all or not at all. */
#ifndef OSSEIN_FILE_SET_H
#define OSSEIN_FILE_SET_H

#include <ossein/core.h>

OSN_BEGIN_DECLS

typedef struct osn_file_entry {
    const char *path; /* the data is compressed if this ends in .gz, in any letter case */
    const void *data; /* such as osn_mesh_write gives */
    size_t size;
    const char *backup; /* where a copy of the old file goes, if there is one; NULL for nowhere */
    uint64_t reserved[2];
} osn_file_entry;

/* Writes every file beside its path, and only then renames each into place, in order, as
 * osn_file_replace does for one. After a failure all the old files are intact and nothing else is
 * left; but what went to a device or a pipe cannot be taken back. The library does not touch
 * signals: a program that must survive Ctrl-C holds it off during the call. Any thread. */
OSN_API bool osn_file_set_save(const osn_file_entry *files, size_t count,
                               const osn_options *options, osn_error *error);

OSN_END_DECLS
#endif
