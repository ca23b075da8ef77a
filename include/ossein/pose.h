/* Pose buffers: the stages of an evaluation as separate calls over your own memory, for a blend
 * tree of your own, or to hand a pose to physics and take it back.
 *
 * A pose holds each bone's offset from the bind pose, as structure-of-arrays. Nothing here
 * allocates or locks. A call that returns bool refuses, and changes nothing, when a number is not
 * finite, or when a clip, a mask or another pose was made for different bones. */
#ifndef OSSEIN_POSE_H
#define OSSEIN_POSE_H

#include <ossein/animset.h>
#include <ossein/node.h>

OSN_BEGIN_DECLS

typedef struct osn_pose_buffer osn_pose_buffer;

/* The bytes that a pose of this rig needs, at any alignment: about 90 for each bone. */
OSN_API size_t osn_pose_buffer_size(const osn_rig *rig);

/* Makes the bind pose inside `memory`, which must then stay where it is, and borrows the rig. There
 * is nothing to destroy. NULL if `bytes` is too few. */
OSN_API osn_pose_buffer *osn_pose_buffer_init(void *memory, size_t bytes, const osn_rig *rig);

/* Returns to the bind pose. */
OSN_API void osn_pose_buffer_reset(osn_pose_buffer *pose);
OSN_API bool osn_pose_buffer_copy(osn_pose_buffer *pose, const osn_pose_buffer *source);

/* Sets the pose to the clip at `time`, in seconds, which does not wrap: past an end it holds. Bones
 * without a track take the bind pose. */
OSN_API bool osn_pose_buffer_sample(osn_pose_buffer *pose, const osn_clip *clip, float time);

/* A clip at a time, or else a pose. A clip is sampled and blended in one pass, and only for the
 * bones that it has tracks for and that the mask lets through. */
typedef struct osn_blend_input {
    const osn_clip *clip;
    const osn_pose_buffer *pose;
    const osn_mask *mask; /* multiplies the weight for each bone; or NULL */
    float time, weight;   /* a negative weight counts as 0 */
    uint64_t reserved;
} osn_blend_input;

/* Lays the weighted mean of the inputs over the pose, for each bone as strongly as its weights sum
 * to, at most 1. One input is a cross-fade or a masked layer; several are a blend space. */
OSN_API bool osn_pose_buffer_blend(osn_pose_buffer *pose, const osn_blend_input *inputs,
                                   size_t count);

/* Adds the input's offsets, times its weight of at most 1, to the pose. */
OSN_API bool osn_pose_buffer_add(osn_pose_buffer *pose, const osn_blend_input *input);

/* Makes the pose additive: adding it to `reference` then gives what it was. */
OSN_API bool osn_pose_buffer_subtract(osn_pose_buffer *pose, const osn_pose_buffer *reference);

/* One bone, by handle. It costs that bone's chain alone. Children follow a bone that is set. */
OSN_API osn_transform osn_pose_buffer_get(osn_pose_buffer *pose, int bone, osn_space space);
OSN_API bool osn_pose_buffer_set(osn_pose_buffer *pose, int bone, osn_space space,
                                 const osn_transform *transform);

/* Every bone, by handle. Reading returns the bone count, and writes nothing if that is above
 * `capacity`. Setting needs exactly the bone count. */
OSN_API size_t osn_pose_buffer_transforms(const osn_pose_buffer *pose, osn_space space,
                                          osn_transform *transforms, size_t capacity);
OSN_API bool osn_pose_buffer_set_transforms(osn_pose_buffer *pose, osn_space space,
                                            const osn_transform *transforms, size_t count);

/* The skinning matrices, as osn_instance_evaluate writes them. See
 * osn_instance_set_matrix_inheritance for the flag. */
OSN_API size_t osn_pose_buffer_matrices(osn_pose_buffer *pose, bool matrix_inheritance,
                                        osn_matrix *matrices, size_t capacity);

OSN_END_DECLS
#endif
