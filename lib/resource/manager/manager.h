/* The inside of a manager.
 *
 * `lock` guards the manager and its records, and is never held while a file is read or a loader,
 * a listener or a commit runs. `linking` is taken before it, and lets one thread at a time link,
 * commit and replace. Functions named _locked are called with `lock` held. Errors are never NULL.
 */
#ifndef OSN_RESOURCE_MANAGER_H
#define OSN_RESOURCE_MANAGER_H

#include "base/names.h"
#include "formats/io/task.h"
#include "resource/location/location.h"

#include <ossein/loader.h>

/* A record goes by names that any caller may use, by its file's path, and by that file's identity.
 * One file may hold resources of several types, so each kind of key has several tables. */
typedef enum osn_key_kind { OSN_KEY_NAME, OSN_KEY_PATH, OSN_KEY_FILE, OSN_KEY_KINDS } osn_key_kind;
enum { OSN_TYPES_PER_KEY = 8, OSN_MOST_WORKERS = 4 };

typedef struct osn_key {
    struct osn_key *next;
    osn_key_kind kind;
    osn_names *table; /* NULL while it is in none */
    char text[];
} osn_key;

/* What a loader made. */
typedef struct osn_contents {
    void *object;
    const osn_resource_type *type;
    osn_resource *links; /* 0 for one that came resolved */
    size_t link_count;
    osn_found **files; /* all that were read for it */
    size_t file_count, file_capacity;
    uint64_t version; /* of those files together */
} osn_contents;

typedef struct osn_record {
    osn_resource handle;
    char *name, *group;
    const char *path; /* the text of one of its keys */
    osn_key *keys;
    const osn_resource_type *type;
    bool type_assumed;    /* taken from a request, for a record that was declared without one */
    bool type_refuted;    /* no loader knew the file as one of that type */
    char handle_text[17]; /* as a key for osn_names */

    /* Where it comes from: a file, a loader, or neither if it was added as an object. */
    osn_found *file;
    osn_location *home; /* searched first: the folder of a file that was loaded by its path */
    bool seek_again;    /* its name alone leads to its file */
    osn_loader loader;

    osn_bytes prepared;
    uint64_t prepared_version;
    osn_contents contents; /* before `loaded`, they wait for their links */
    bool loaded, removed;
    bool unbaked;   /* a skeleton that so far only other skeletons have asked for */
    bool linked_to; /* ever; if not, there is no need to look for those that link to it */
    osn_status failure;
    size_t bytes;

    size_t pins;        /* threads at work on it: it is neither unloaded nor freed meanwhile */
    size_t queued;      /* jobs that will load it */
    const void *reader; /* the one thread that is reading or parsing it */
    uint64_t reloaded;  /* when the reload that gave its contents began, by `clock` */
    uint64_t reported;  /* the version of its files that a poll failed to reload */
    bool retry;         /* that failure may pass without those files changing */

    struct osn_record *newer, *older, *next_marked, *next_untold;
    size_t links_in;
    bool marked;
} osn_record;

typedef struct osn_handle_slot {
    osn_record *record;
    uint32_t generation, next_free; /* an index plus one */
} osn_handle_slot;

typedef struct osn_worker {
    osn_manager *manager;
    osn_thread thread;
    osn_resource working_on;
} osn_worker;

struct osn_manager {
    osn_env env;
    osn_mutex lock, linking;
    osn_condition changed;

    osn_location **locations;
    size_t location_count, location_capacity;
    osn_loader *loaders;
    size_t loader_count, loader_capacity;
    osn_resource_listener *listener;
    void *listener_user;

    osn_handle_slot *slots;
    size_t slot_count, slot_capacity;
    uint32_t first_free;
    osn_names keys[OSN_KEY_KINDS][OSN_TYPES_PER_KEY];
    osn_record *newest, *oldest; /* by use */
    osn_record *untold;          /* unloaded, and the listener does not know yet */
    size_t bytes, budget;
    uint64_t clock;
    struct osn_waiter *waiters;

    struct osn_job *first_job, *last_job;
    size_t unfinished_jobs, worker_count;
    osn_worker workers[OSN_MOST_WORKERS];
    bool stopping;
};

/* For a public function's error, which may be NULL: copies `local` on failure, and returns `ok`. */
bool osn_pass_error(bool ok, const osn_error *local, osn_error *error);

/* registry.c: records, their handles and their keys. */

/* A new record has one pin, as do all that are returned below without _locked in the name. */
osn_record *osn_record_create_locked(osn_manager *manager, const char *name, const char *group,
                                     const osn_resource_type *type, osn_error *error);
osn_record *osn_record_at_locked(const osn_manager *manager, osn_resource handle);
osn_record *osn_record_find_locked(const osn_manager *manager, osn_key_kind kind, const char *text,
                                   const osn_resource_type *type);

/* The key leads to the record, unless it already leads to another of the same type. */
osn_key *osn_record_add_key_locked(osn_manager *manager, osn_record *record, osn_key_kind kind,
                                   const char *text, osn_error *error);
bool osn_record_set_file_locked(osn_manager *manager, osn_record *record, osn_found *file,
                                osn_error *error);
void osn_record_assume_type_locked(osn_record *record, const osn_resource_type *type);
void osn_record_touch_locked(osn_manager *manager, osn_record *record);
void osn_record_set_bytes_locked(osn_manager *manager, osn_record *record, size_t bytes);

/* The record must be pinned; it is freed with its last pin. */
void osn_record_remove_locked(osn_manager *manager, osn_record *record);
osn_record *osn_record_pin(osn_manager *manager, osn_resource handle, osn_error *error);
void osn_record_unpin_locked(osn_manager *manager, osn_record *record);
void osn_record_unpin(osn_manager *manager, osn_record *record);
void osn_contents_free(const osn_env *env, osn_contents *contents);

/* inspect.c */

/* Its file's path, or else its name. The record must be pinned. */
const char *osn_record_label(osn_manager *manager, const osn_record *record);

/* Tells the listener, and records the outcome of a load. `failure` is NULL for success. */
void osn_record_tell(osn_manager *manager, osn_record *record, osn_action action,
                     const osn_error *failure);

/* locations.c */

typedef struct osn_search_path {
    osn_location **locations;
    size_t count;
} osn_search_path;

/* `home` if there is one, the locations of `group` if there is one, then the rest. */
bool osn_search_path_make(osn_manager *manager, osn_location *home, const char *group,
                          osn_search_path *path, osn_error *error);
void osn_search_path_free(const osn_manager *manager, osn_search_path *path);

/* seek.c */

typedef struct osn_query {
    const char *name;
    const char *what; /* for the message, such as "skeleton" */
    const char *group;
    osn_location *home;
    const osn_found *named_by;
    bool relative_first;
} osn_query;

/* `anyone` tells whether the name would lead there without `home` and `named_by`. */
osn_found *osn_seek(osn_manager *manager, const osn_query *query, bool *anyone, osn_error *error);

/* declare.c */

osn_record *osn_declare(osn_manager *manager, const char *name, const osn_declaration *declaration,
                        osn_error *error);
osn_record *osn_declare_link(osn_manager *manager, osn_record *owner, const char *name,
                             const osn_resource_type *type, osn_error *error);

/* parse.c: from a record to its contents, with their links declared. */

/* `own_fault` is set if the record's own file was read and refused. */
bool osn_parse(osn_manager *manager, osn_record *record, osn_contents *contents, bool *own_fault,
               osn_error *error);
bool osn_declare_links(osn_manager *manager, osn_record *record, osn_contents *contents,
                       osn_error *error);
bool osn_read_record(osn_manager *manager, osn_record *record, osn_bytes *bytes, uint64_t *version,
                     osn_error *error);

/* claim.c: one thread reads a record, and the others wait for it. */

bool osn_prepare(osn_manager *manager, osn_record *record, osn_error *error);

/* Gives the record contents if it has none. Contents without links are published at once, and then
 * `published` is set. A skeleton that is read `for_skeleton`, to lend it clips, is not baked. */
bool osn_fill(osn_manager *manager, osn_record *record, bool for_skeleton, bool *published,
              osn_error *error);

/* load.c. The record must be pinned. These tell the listener of successes only. */

bool osn_load(osn_manager *manager, osn_record *record, osn_error *error);
bool osn_reload(osn_manager *manager, osn_record *record, bool *own_fault, osn_error *error);

/* unload.c */

bool osn_unload(osn_manager *manager, osn_resource handle, osn_error *error);
void osn_unload_group(osn_manager *manager, const char *group);
void osn_keep_budget(osn_manager *manager);

/* Marks those that link to a marked record, directly or not. */
void osn_mark_dependents_locked(osn_manager *manager);

/* actions.c */

bool osn_check_action(osn_action action, osn_error *error);

/* queue.c */

void osn_queue_stop(osn_manager *manager);

/* animset.c. Ends the task, which is open. */

void *osn_load_animset(osn_task *task, const osn_loading *loading);

/* carry_over.c. Each does nothing for a type other than a skeleton or a mesh. */

/* Marks all that a newly loaded and linked object holds, so that later additions can be told. */
void osn_mark_from_file(const osn_resource_type *type, void *object);

/* Before a reload: gives `fresh` what the program set on `object`. */
bool osn_carry_over(const osn_resource_type *type, const void *object, void *fresh,
                    osn_error *error);

/* After it: the same for listeners and user data, from the bones that `old` now holds. */
void osn_carry_bone_listeners(const osn_resource_type *type, void *object, const void *old);

/* graph.c. Ends the task, which is open. */
void *osn_load_graph(osn_task *task, osn_loading *loading);

/* ogre.c */

/* NULL unless the kind is a skeleton, packed or not, or a mesh. */
const osn_resource_type *osn_ogre_type(osn_file_kind kind);

/* Ends the task, which is open. Given any other file, it says what is wrong with that. */
void *osn_load_ogre_file(osn_task *task, osn_loading *loading);

#endif
