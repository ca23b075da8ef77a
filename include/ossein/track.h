/* Tracks and their key frames. A track belongs to its animation and lasts until it is removed.
 *
 * Keys lie in one array, sorted by time; keys with equal times stay in the order they were added.
 * Times may be negative or past the animation's length. A function for one kind of track fails, or
 * returns NULL or false, when given another kind. */
#ifndef OSSEIN_TRACK_H
#define OSSEIN_TRACK_H

#include <ossein/animable.h>
#include <ossein/node.h>

OSN_BEGIN_DECLS

typedef struct osn_track osn_track;
typedef struct osn_instance osn_instance;

typedef enum osn_track_kind {
    OSN_TRACK_NODE,    /* handle: a bone's, or any number for a plain node */
    OSN_TRACK_NUMERIC, /* handle: any number */
    OSN_TRACK_MORPH,   /* handle: 0 for shared geometry, else the submesh's index + 1 */
    OSN_TRACK_POSE     /* handle: as for a morph */
} osn_track_kind;

/* An offset from the bind pose: the position is added in the parent's space, the orientation
 * rotates the bone about its own axes, and the scale multiplies. */
typedef struct osn_transform_key {
    float time;
    osn_transform offset;
} osn_transform_key;

typedef struct osn_numeric_key {
    float time;
    osn_value value;
} osn_numeric_key;

typedef struct osn_morph_key {
    float time;
    uint32_t vertex_count;
    const osn_vec3 *positions;
    const osn_vec3 *normals; /* or NULL */
} osn_morph_key;

typedef struct osn_pose_ref {
    uint32_t pose; /* an index into the mesh's poses */
    float influence;
} osn_pose_ref;

typedef struct osn_pose_key {
    float time;
    uint32_t ref_count;
    const osn_pose_ref *refs;
} osn_pose_key;

/* A time lies `u` of the way from key `from` to key `to`. On a key, or outside them all, the two
 * are the same and u is 0. */
typedef struct osn_key_span {
    size_t from, to;
    float u;
} osn_key_span;

/* What a listener is asked about. The field of the track's kind holds the sample, after any base
 * key frame. */
typedef struct osn_track_sample {
    osn_track_kind kind;
    int handle;
    float time;
    osn_instance *instance; /* the one that is playing, or NULL */
    osn_transform transform;
    osn_value value;
} osn_track_sample;

/* May change the sample's transform or value; a change that is not finite is ignored. It runs on
 * whichever thread evaluates, and must not evaluate or change the instance. */
typedef void osn_track_listener_fn(void *user, osn_track_sample *sample);

OSN_API osn_track_kind osn_track_kind_of(const osn_track *track);
OSN_API int osn_track_handle(const osn_track *track);
OSN_API size_t osn_track_key_count(const osn_track *track);
OSN_API float osn_track_key_time(const osn_track *track, size_t index);

/* The whole array, which lasts until the track's keys change. */
OSN_API const osn_transform_key *osn_track_transform_keys(const osn_track *track);
OSN_API const osn_numeric_key *osn_track_numeric_keys(const osn_track *track);
OSN_API const osn_morph_key *osn_track_morph_keys(const osn_track *track);
OSN_API const osn_pose_key *osn_track_pose_keys(const osn_track *track);

/* Copies keys in, with the arrays they point to. Any order will do, but each call that is out of
 * order sorts the track, so give many keys at once. Every number must be finite. */
OSN_API bool osn_track_add_transform_keys(osn_track *track, const osn_transform_key *keys,
                                          size_t count, osn_error *error);
OSN_API bool osn_track_add_numeric_keys(osn_track *track, const osn_numeric_key *keys, size_t count,
                                        osn_error *error);
OSN_API bool osn_track_add_morph_keys(osn_track *track, const osn_morph_key *keys, size_t count,
                                      osn_error *error);
OSN_API bool osn_track_add_pose_keys(osn_track *track, const osn_pose_key *keys, size_t count,
                                     osn_error *error);

/* Changes a key's value and leaves its time. */
OSN_API bool osn_track_set_transform(osn_track *track, size_t index, const osn_transform *offset);
OSN_API bool osn_track_set_value(osn_track *track, size_t index, osn_value value);

/* Removes those of the keys from `first` on that exist; SIZE_MAX as `count` means all. */
OSN_API void osn_track_remove_keys(osn_track *track, size_t first, size_t count);

/* The keys around a time, under the animation's rule for after the last key. False without keys. */
OSN_API bool osn_track_find_keys(const osn_track *track, float time, osn_key_span *span);

/* The value at a time, in the animation's modes, before any base key frame or listener.
 * Without keys: the identity, or zero. */
OSN_API osn_transform osn_track_sample_transform(const osn_track *track, float time);
OSN_API osn_value osn_track_sample_value(const osn_track *track, float time);

/* Whether rotations take the shorter arc; on at first. No file format stores it. */
OSN_API bool osn_track_shortest_arc(const osn_track *track);
OSN_API void osn_track_set_shortest_arc(osn_track *track, bool shortest);

/* What osn_animation_apply drives. The track borrows it; NULL lets go. A numeric track takes its
 * value type from the animable that it is created with, and a later one must match. */
OSN_API osn_node *osn_track_node(const osn_track *track);
OSN_API bool osn_track_set_node(osn_track *track, osn_node *node);
OSN_API osn_animable *osn_track_animable(const osn_track *track);
OSN_API bool osn_track_set_animable(osn_track *track, osn_animable *animable);

/* For node and numeric tracks. One listener for each; NULL removes it. */
OSN_API bool osn_track_set_listener(osn_track *track, osn_track_listener_fn *listener, void *user);

OSN_END_DECLS
#endif
