/* The public calls on a whole pose buffer, which check what they are given. */
#include "runtime/pose/buffer.h"

#include "math/checks.h"

#include <string.h>

_Static_assert(sizeof(osn_pose_buffer) <= OSN_CACHE_LINE, "the header takes the first cache line");

size_t osn_pose_buffer_size(const osn_rig *rig) {
    return 2 * OSN_CACHE_LINE + OSN_POSE_BYTES((size_t)rig->block_count);
}

osn_pose_buffer *osn_pose_buffer_init(void *memory, size_t bytes, const osn_rig *rig) {
    if (!memory || bytes < osn_pose_buffer_size(rig))
        return NULL;
    osn_pose_buffer *pose = osn_align(memory);
    *pose = osn_pose_place(rig, (char *)pose + OSN_CACHE_LINE);
    /* A rig at a wider CPU level may read lanes that this one never writes. */
    memset(pose->lanes, 0, rig->block_count * sizeof *pose->lanes);
    osn_pose_clear(pose);
    return pose;
}

void osn_pose_buffer_reset(osn_pose_buffer *pose) {
    osn_pose_start(pose);
    osn_pose_clear(pose);
}

static bool fits(const osn_pose_buffer *pose, const osn_rig *rig) {
    return rig->binding_hash == pose->rig->binding_hash;
}

static bool is_sound(const osn_pose_buffer *pose, const osn_blend_input *input) {
    if (!isfinite(input->weight) || (input->mask && !osn_mask_fits(input->mask, pose->rig)))
        return false;
    if (input->clip)
        return isfinite(input->time) && input->clip->data && fits(pose, input->clip->rig);
    return input->pose && fits(pose, input->pose->rig);
}

bool osn_pose_buffer_copy(osn_pose_buffer *pose, const osn_pose_buffer *source) {
    if (!fits(pose, source->rig))
        return false;
    if (pose != source) {
        osn_pose_start(pose);
        osn_pose_accumulate(pose, &(osn_blend_input){.pose = source, .weight = 1}, NULL);
    }
    return true;
}

bool osn_pose_buffer_sample(osn_pose_buffer *pose, const osn_clip *clip, float time) {
    osn_blend_input input = {.clip = clip, .time = time, .weight = 1};
    if (!is_sound(pose, &input))
        return false;
    osn_pose_start(pose);
    osn_pose_accumulate(pose, &input, NULL);
    return true;
}

bool osn_pose_buffer_blend(osn_pose_buffer *pose, const osn_blend_input *inputs, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!is_sound(pose, &inputs[i]))
            return false;
    osn_pose_blend(pose, inputs, count, NULL);
    return true;
}

bool osn_pose_buffer_add(osn_pose_buffer *pose, const osn_blend_input *input) {
    if (!is_sound(pose, input))
        return false;
    osn_pose_add(pose, input, NULL);
    return true;
}

bool osn_pose_buffer_subtract(osn_pose_buffer *pose, const osn_pose_buffer *reference) {
    if (!fits(pose, reference->rig))
        return false;
    osn_pose_subtract(pose, reference);
    return true;
}

size_t osn_pose_buffer_transforms(const osn_pose_buffer *pose, osn_space space,
                                  osn_transform *transforms, size_t capacity) {
    if (pose->rig->bone_count <= capacity)
        osn_pose_write_transforms(pose, space, transforms);
    return pose->rig->bone_count;
}

bool osn_pose_buffer_set_transforms(osn_pose_buffer *pose, osn_space space,
                                    const osn_transform *transforms, size_t count) {
    if (count != pose->rig->bone_count || (unsigned)space > OSN_SPACE_MODEL)
        return false;
    for (size_t i = 0; i < count; i++)
        if (!osn_transform_is_finite(&transforms[i]))
            return false;
    pose->scaling = pose->rig->kernels->read_in(pose->rig, space, transforms, pose->lanes);
    pose->products = 0;
    pose->has_joints = false;
    return true;
}

size_t osn_pose_buffer_matrices(osn_pose_buffer *pose, bool matrix_inheritance,
                                osn_matrix *matrices, size_t capacity) {
    if (pose->rig->bone_count <= capacity)
        osn_pose_write_matrices(pose, matrix_inheritance, matrices, matrices);
    return pose->rig->bone_count;
}
