/* The insides of tracks and animations, and the list in which skeletons and meshes keep them. */
#ifndef OSN_MODEL_ANIMATION_H
#define OSN_MODEL_ANIMATION_H

#include "base/names.h"

#include <ossein/animation.h>

typedef struct osn_animation_list osn_animation_list;

struct osn_track {
    osn_animation *animation;
    osn_track_kind kind;
    int handle;
    void *keys; /* of the kind's key type; each starts with its time */
    size_t key_count, key_capacity;
    bool shortest_arc;
    bool from_file; /* as a manager loaded it; a reload keeps the others */
    osn_value_type value_type;
    osn_node *node;
    osn_animable *animable;
    osn_track_listener_fn *listener;
    void *listener_user;
};

/* An animation as it was baked for some bind pose. It lies inside `keys`, which is an osn_shared
 * that the animation holds until it is edited. Guarded by the link lock. */
typedef struct osn_baked_form {
    struct osn_baked_form *next;
    const void *keys;
    uint64_t signature; /* of all that went into it, apart from the animation */
} osn_baked_form;

/* The clip of an .osn file that an animation was unpacked from. */
typedef struct osn_packed_source {
    const void *clip; /* an osn_clip, which is held; NULL for any other animation */
    uint64_t edits;   /* its skeleton's count at the time */
    bool current;     /* the animation has not been edited since */
    bool has_marks;   /* events, or a sync mark */
} osn_packed_source;

struct osn_animation {
    const osn_env *env; /* the list's, or for a free animation its own */
    osn_animation_list *list;
    char *name, *base_name;
    float length, base_time;
    osn_animation_modes modes, file_modes; /* now, and as a manager loaded it */
    bool from_file;
    osn_track **tracks;
    size_t track_count, track_capacity;
    osn_track **lookup; /* a hash table by kind and handle */
    size_t lookup_capacity;
    bool serves_as_base; /* see osn_animation_serves_as_base */
    uint32_t serial;     /* rises along its list, and stays when others are removed */
    uint32_t clip_id;    /* one more than its id in its skeleton's animset, or 0 */
    osn_baked_form *baked_forms;
    osn_packed_source packed;
};

/* The few changes to a list since its skeleton was baked, so that baking can go to just those. */
enum { OSN_JOURNAL_ENTRIES = 16 };
typedef struct osn_journal {
    bool complete; /* otherwise anything may have changed */
    uint8_t edited_count, removed_count;
    osn_animation *edited[OSN_JOURNAL_ENTRIES]; /* or added */
    uint32_t removed[OSN_JOURNAL_ENTRIES];      /* clip ids */
} osn_journal;

/* Zero, with `env` set, is an empty list. The owner's functions may be NULL. */
struct osn_animation_list {
    const osn_env *env;
    void *owner;
    void (*changed)(void *owner);
    bool (*accepts_track)(void *owner, osn_track_kind kind, int handle, osn_error *error);
    osn_animation **items;
    size_t count, capacity;
    osn_names names; /* to serials */
    osn_journal journal;
    bool bases_marked; /* every base has `serves_as_base` set */
    bool base_missing; /* when they were marked, a base key frame named no animation */
};

osn_animation *osn_animation_list_add(osn_animation_list *list, const char *name, float length,
                                      osn_error *error);
osn_animation *osn_animation_list_copy(osn_animation_list *list, const osn_animation *source,
                                       const char *name, osn_error *error);
size_t osn_animation_list_index(const osn_animation_list *list,
                                const char *name); /* or OSN_ABSENT */
osn_animation *osn_animation_list_find(const osn_animation_list *list, const char *name);
bool osn_animation_list_remove(osn_animation_list *list, const char *name);
size_t osn_animation_list_memory(const osn_animation_list *list);
void osn_animation_list_free(osn_animation_list *list);

/* Exchanges the animations of two lists that have the same allocator. */
void osn_animation_list_swap(osn_animation_list *a, osn_animation_list *b);

/* The animation that the base key frame names, within the same list. NULL if it is off or absent.
 */
OSN_INTERNAL const osn_animation *osn_animation_base(const osn_animation *animation);

/* False only if no other animation in its list has its base key frame in it. The answers are kept
 * until a base is set, so asking for each animation takes one pass in all. Only for edits. */
bool osn_animation_serves_as_base(osn_animation *animation);

/* Gives the list an animation from another with the same allocator, in place of any of that name.
 * `items` and `names` must have room for one more. */
void osn_animation_list_adopt(osn_animation_list *list, osn_animation *animation);

/* Must follow every edit, or the old keys go on playing. */
void osn_animation_touch(osn_animation *animation);

/* Takes an animation that is about to end out of its list's journal. */
void osn_journal_remove(osn_journal *journal, const osn_animation *animation);
void osn_journal_add(osn_journal *journal, osn_animation *animation);

/* Fails for a name past the limit. `what` is "bone", "animation" and so on. */
bool osn_check_name(const osn_env *env, const char *what, const char *name, osn_error *error);

/* For animation.c and its list. */
osn_animation *osn_animation_new(osn_animation_list *list, const osn_options *options,
                                 const char *name, float length, osn_error *error);
bool osn_animation_copy_contents(osn_animation *target, const osn_animation *source,
                                 osn_error *error);
void osn_animation_free(osn_animation *animation);

/* Fails for the NULL of a look-up that found nothing. */
bool osn_animation_given(const osn_animation *animation, osn_error *error);

size_t osn_animation_memory(const osn_animation *animation);
bool osn_track_copy_contents(osn_track *target, const osn_track *source, osn_error *error);
size_t osn_track_key_size(const osn_track *track);
void osn_track_free(osn_track *track);
size_t osn_track_memory(const osn_track *track);

#endif
