/* New file formats and new types of resource. Skeletons and meshes plug in the same way.
 * Functions given here run on any thread, for several resources at once. Their `error` is never
 * NULL. */
#ifndef OSSEIN_LOADER_H
#define OSSEIN_LOADER_H

#include <ossein/resource.h>

OSN_BEGIN_DECLS

/* How to handle the objects of a type, which are reference-counted. Its address is its identity,
 * so it must outlive the manager. Its functions must not call the manager. */
struct osn_resource_type {
    const char *name; /* for messages, such as "skeleton" */
    void (*retain)(void *object);
    void (*release)(void *object);
    size_t (*references)(const void *object); /* all of them, links to it included */
    size_t (*memory)(const void *object);

    /* Optional, all three or none: the resources that an object links to. `link_name` gives the
     * name and type of one, or NULL if it is resolved already. `resolve` retains `target` in place
     * of any earlier one. In a ring, the target is not yet committed. */
    size_t (*link_count)(const void *object);
    const char *(*link_name)(const void *object, size_t index, const osn_resource_type **type);
    bool (*resolve)(void *object, size_t index, void *target, osn_error *error);
    size_t references_per_link; /* that a committed object holds to each target; 0 means 1 */

    /* Optional: makes an object ready for use, once its links are resolved. */
    bool (*commit)(void *object, osn_error *error);

    /* Optional, for reloading: gives `object` the contents of `fresh`, whose links are resolved,
     * and commits it, or leaves it as it was. The manager then releases `fresh`. */
    bool (*replace)(void *object, void *fresh, osn_error *error);
    uint64_t reserved[6];
};

/* One load in progress. It and all that it points to last until the loader returns. */
typedef struct osn_loading {
    osn_manager *manager;
    const osn_options *options; /* to make the object with */
    const char *name;           /* the resource's */
    const char *path;           /* for messages: the location and the name in it */
    const void *data;           /* decompressed, and followed by a zero byte; NULL without a file */
    size_t size;
    const osn_resource_type *type; /* what is wanted; if NULL, `load` sets it to what it made */
} osn_loading;

struct osn_loader {
    /* Whether the file is in its format and may hold the wanted type. Unused in a declaration. */
    bool (*accepts)(void *user, const osn_loading *loading);
    /* Returns a new object with one reference, which the manager takes. It may leave links for the
     * manager to resolve: a mesh can name its own file as its skeleton. */
    void *(*load)(void *user, osn_loading *loading, osn_error *error);
    void *user; /* must outlive the manager */
    uint64_t reserved[4];
};

/* Loaders are asked in the order they were added, about any file but a skeleton or a mesh of Ogre's
 * that is wanted as such. */
OSN_API bool osn_manager_add_loader(osn_manager *manager, const osn_loader *loader,
                                    osn_error *error);

/* For a loader: reads a file that the one being loaded names, such as a glTF buffer. It is sought
 * relative to that file first, then as a link is. A change to it reloads the resource too. On
 * failure `bytes` is zeroed. */
OSN_API bool osn_loading_read(osn_loading *loading, const char *name, osn_bytes *bytes,
                              osn_error *error);

OSN_END_DECLS
#endif
