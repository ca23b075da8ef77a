/* Where a manager finds files, beyond the folders and archives of osn_manager_add_location.
 *
 * A name is tried as given in each location; then with ".xml" added or removed; then those two with
 * ".gz" added. A name from inside a file is then tried beside that file. Next all of that is tried
 * ignoring the case of ASCII letters, and in subfolders. Last, as in Ogre, its last component is
 * tried in any folder of a zip. Both / and \ separate folders. A name
 * never leaves the locations, by ".." or as an absolute path. */
#ifndef OSSEIN_LOCATION_H
#define OSSEIN_LOCATION_H

#include <ossein/manager.h>

OSN_BEGIN_DECLS

/* The name lasts until it returns. Returning false ends the listing. */
typedef bool osn_name_fn(void *context, const char *name);

/* The host's own file system. Its functions run on any thread, several at once, and must not call
 * the manager. Names are relative, with / between folders and without "." or "..". */
typedef struct osn_source {
    /* Whether there is such a file. `version` is any number that changes when the file does. */
    bool (*find)(void *user, const char *name, uint64_t *size, uint64_t *version);
    /* Fills `data` with the whole file, whose size `find` gave. `error` is never NULL. */
    bool (*read)(void *user, const char *name, void *data, size_t size, osn_error *error);
    /* Optional: calls `each` for every file. Patterns, subfolders and ignoring case need it. */
    void (*list)(void *user, osn_name_fn *each, void *context);
    /* Optional: the manager has finished with `user`. Not called if adding fails. */
    void (*close)(void *user);
    void *user;
    uint64_t reserved[4];
} osn_source;

/* `location` names it, in messages and for removal, and must be new. */
OSN_API bool osn_manager_add_source(osn_manager *manager, const char *location,
                                    const osn_source *source, const osn_location_options *options,
                                    osn_error *error);

/* A zip archive in memory, which is copied. `location` must be new. */
OSN_API bool osn_manager_add_archive(osn_manager *manager, const char *location, const void *data,
                                     size_t size, const osn_location_options *options,
                                     osn_error *error);

/* Copies a file into a location in memory, which the first call makes with `options`. It replaces
 * a file of that name, and osn_manager_poll sees the change. */
OSN_API bool osn_manager_put_file(osn_manager *manager, const char *location, const char *name,
                                  const void *data, size_t size,
                                  const osn_location_options *options, osn_error *error);

/* By the path or name that it was added with; false if there is none. What is loaded stays. */
OSN_API bool osn_manager_remove_location(osn_manager *manager, const char *location);

/* Calls `each` for the files whose names match, subfolders included, sorted and each name once.
 * In `pattern`, * stands for any run of bytes and ? for one. A NULL `group` or `pattern` means
 * all. `each` may call the manager. */
OSN_API bool osn_manager_list_files(osn_manager *manager, const char *group, const char *pattern,
                                    osn_name_fn *each, void *context, osn_error *error);

/* Finds any file by name and reads it, decompressed. On failure `bytes` is zeroed. */
OSN_API bool osn_manager_read_file(osn_manager *manager, const char *name, osn_bytes *bytes,
                                   osn_error *error);

OSN_END_DECLS
#endif
