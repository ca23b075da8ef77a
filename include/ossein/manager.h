/* The resource manager: finds files by name, loads each once with all that it links, and shares
 * the result. location.h says where files are sought, resource.h controls their lifetime, and
 * loader.h adds formats and types.
 *
 * Every function that takes a manager, in all four headers, may run on any thread at any time,
 * except osn_manager_destroy. A listener, a progress callback or a loader may call the manager;
 * the allocator and the warning callback must not. */
#ifndef OSSEIN_MANAGER_H
#define OSSEIN_MANAGER_H

#include <ossein/file.h>
#include <ossein/graph.h>
#include <ossein/mesh.h>

OSN_BEGIN_DECLS

typedef struct osn_manager osn_manager;

typedef struct osn_location_options {
    const char *group; /* of the resources that are found here; "" by default */
    bool first;        /* search it before those already added, as for a mod */
    bool recursive;    /* as a last resort, search its subfolders; always so for a zip archive */
    /* Lists a folder and its subfolders once, now, and not for each name that is not there exactly
     * as given. A file that is added later is then found by its exact name alone. */
    union {
        uint64_t indexed_padding; /* keeps it where programs built for 1.0 pass zeros */
        bool indexed;
    };
    uint64_t reserved[3];
} osn_location_options;

/* Everything that it loads gets these options. */
OSN_API osn_manager *osn_manager_create(const osn_options *options, osn_error *error);

/* Drops queued work and waits for what is running. What it handed out stays usable. */
OSN_API void osn_manager_destroy(osn_manager *manager);

/* Adds a folder, or a zip archive, to search. Adding one again changes nothing. */
OSN_API bool osn_manager_add_location(osn_manager *manager, const char *path,
                                      const osn_location_options *options, osn_error *error);

/* Return a new reference, which the caller releases and which may outlive the manager. Links are
 * resolved, and the result is ready to play. Names that lead to one file give one object. */
OSN_API osn_skeleton *osn_manager_load_skeleton(osn_manager *manager, const char *name,
                                                osn_error *error);
OSN_API osn_mesh *osn_manager_load_mesh(osn_manager *manager, const char *name, osn_error *error);
OSN_API osn_graph *osn_manager_load_graph(osn_manager *manager, const char *name, osn_error *error);

/* Loads the file at `path`, in a location or not, as whichever of the two it holds. What it names
 * is sought in its own folder first. One output gets a new reference and the other NULL; both get
 * NULL on failure. Pass NULL for an output to ask for the other kind only. */
OSN_API bool osn_manager_load_path(osn_manager *manager, const char *path, osn_skeleton **skeleton,
                                   osn_mesh **mesh, osn_error *error);

OSN_END_DECLS
#endif
