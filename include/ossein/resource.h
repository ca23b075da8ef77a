/* The life of a manager's resources: declared, prepared, loaded, reloaded, unloaded, removed.
 *
 * A resource is in use while anything outside the manager holds its object, or while one that is
 * in use links to it. Unloading loses edits made to the object. */
#ifndef OSSEIN_RESOURCE_H
#define OSSEIN_RESOURCE_H

#include <ossein/manager.h>

OSN_BEGIN_DECLS

/* A handle, or 0 for none. It is never reused: a removed one gives OSN_ERROR_NOT_FOUND. */
typedef uint64_t osn_resource;

/* loader.h defines these. */
typedef struct osn_resource_type osn_resource_type;
typedef struct osn_loader osn_loader;

/* The types whose objects are osn_skeleton, osn_mesh and osn_graph. Static. */
OSN_API const osn_resource_type *osn_skeleton_type(void);
OSN_API const osn_resource_type *osn_mesh_type(void);
OSN_API const osn_resource_type *osn_graph_type(void);

typedef struct osn_declaration {
    const osn_resource_type *type; /* by default, whatever the file holds */
    /* Its group, whose locations are searched first. By default that of the file's location. */
    const char *group;
    osn_resource named_by;    /* seek the name as if this resource's file had it as a link */
    const osn_loader *loader; /* makes the object, without a file; the name must be new */
    bool is_path;             /* the name is a path, as for osn_manager_load_path */
    uint64_t reserved[4];
} osn_declaration;

typedef enum osn_resource_state {
    OSN_RESOURCE_DECLARED,
    OSN_RESOURCE_PREPARED, /* the file is in memory */
    OSN_RESOURCE_LOADING,  /* queued, or being worked on */
    OSN_RESOURCE_LOADED
} osn_resource_state;

/* Its strings last until the resource is removed. */
typedef struct osn_resource_info {
    osn_resource resource;
    const char *name, *group;
    const char *path;              /* the location and the name in it; NULL without a file */
    const osn_resource_type *type; /* NULL while it is not known */
    osn_resource_state state;
    osn_status failure; /* of the latest attempt to prepare, load or reload it */
    size_t bytes;       /* held now: the prepared file, or the object as it was loaded */
    uint64_t reserved[4];
} osn_resource_info;

typedef enum osn_action {
    OSN_PREPARE, /* reads the file, so that loading need not */
    OSN_LOAD,    /* with all that it links */
    /* Gives a loaded object the contents of its file, which is sought again. Live instances take
     * them and keep their states. On failure the old contents stay. Other threads may create and
     * evaluate instances meanwhile, but must not read the object itself. */
    OSN_RELOAD,
    /* Back to declared, with the unused resources that link to it. OSN_ERROR_BUSY if it is in use,
     * or was added as an object. */
    OSN_UNLOAD,
    OSN_REMOVE /* forgets it; those who hold its object keep it */
} osn_action;

/* Tells of an action that was done to a resource or, if `error` is not NULL, that failed.
 * Runs on the thread that did the work. */
typedef void osn_resource_listener(void *user, const osn_resource_info *info, osn_action action,
                                   const osn_error *error);

/* Finds the file, without reading it. A name or a file that is already declared for this type gives
 * the handle it has, and keeps its group. `declaration` may be NULL. */
OSN_API osn_resource osn_manager_declare(osn_manager *manager, const char *name,
                                         const osn_declaration *declaration, osn_error *error);

/* Shares an object made in code under a new name, which files may link to. Retains it, resolves
 * its open links and commits it. `group` may be NULL. */
OSN_API osn_resource osn_manager_add_object(osn_manager *manager, const char *name,
                                            const osn_resource_type *type, void *object,
                                            const char *group, osn_error *error);

/* Loads it if need be, and returns a new reference to its object. That fails unless the object is
 * of `type`; NULL accepts any. */
OSN_API void *osn_manager_acquire(osn_manager *manager, osn_resource resource,
                                  const osn_resource_type *type, osn_error *error);

/* An action with nothing to do, such as reloading what is not loaded, succeeds. */
OSN_API bool osn_manager_apply(osn_manager *manager, osn_resource resource, osn_action action,
                               osn_error *error);

/* The same for each resource of a group, or with NULL of all. It goes on past a failure and reports
 * the first. Unloading passes over what is in use. `progress` may be NULL. */
OSN_API bool osn_manager_apply_group(osn_manager *manager, const char *group, osn_action action,
                                     osn_progress_fn *progress, void *user, osn_error *error);

/* Leaves the action to the manager's own threads, which start on demand. The listener and
 * osn_manager_info tell the outcome. Acquiring does not wait for the queue. */
OSN_API bool osn_manager_queue(osn_manager *manager, osn_resource resource, osn_action action,
                               osn_error *error);

/* Returns when all queued work is done. Not from a listener or a loader. */
OSN_API void osn_manager_wait(osn_manager *manager);

/* Reloads each loaded resource whose files have changed, and returns how many it reloaded. One that
 * fails keeps its old contents, and says why once, to the listener and as a warning. */
OSN_API size_t osn_manager_poll(osn_manager *manager);

/* By a name that it was declared with, or by its info's path. `type` may be NULL for any. */
OSN_API osn_resource osn_manager_find(osn_manager *manager, const char *name,
                                      const osn_resource_type *type);

/* Resources whose names match, as for osn_manager_list_files. Writes at most `capacity` and
 * returns how many there are. */
OSN_API size_t osn_manager_list(osn_manager *manager, const char *group, const char *pattern,
                                osn_resource *resources, size_t capacity);

/* False if there is no such resource. */
OSN_API bool osn_manager_info(osn_manager *manager, osn_resource resource, osn_resource_info *info);

/* NULL for none. Work that is already running may still call the old one. */
OSN_API void osn_manager_set_listener(osn_manager *manager, osn_resource_listener *listener,
                                      void *user);

/* Now and after each load or poll, unloads the least recently acquired of the resources that are
 * not in use, until all take at most `bytes`. The default is SIZE_MAX. */
OSN_API void osn_manager_set_budget(osn_manager *manager, size_t bytes);

/* The sum of every resource's bytes. */
OSN_API size_t osn_manager_memory(osn_manager *manager);

OSN_END_DECLS
#endif
