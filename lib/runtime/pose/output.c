/* From a pose to matrices and transforms. */
#include "runtime/pose/buffer.h"

static void read_out(const osn_pose_buffer *pose, osn_space space, void *out, size_t stride) {
    const osn_rig *rig = pose->rig;
    for (osn_blocks blocks = {0, 0}; osn_rig_next_chunk(rig, &blocks);)
        rig->kernels->read_out(rig, blocks, pose->lanes + blocks.first,
                               pose->scaling != OSN_SCALING_NONE, space, out,
                               stride / sizeof(float));
}

void osn_pose_write_transforms(const osn_pose_buffer *pose, osn_space space,
                               osn_transform *transforms) {
    read_out(pose, space, transforms, sizeof *transforms);
}

/* While every scale is uniform, the two rules of inheritance agree. */
static bool is_sheared(const osn_pose_buffer *pose, bool matrix_inheritance) {
    return matrix_inheritance &&
           (pose->scaling > OSN_SCALING_UNIFORM || !pose->rig->uniform_binding);
}

void osn_pose_write_matrices(osn_pose_buffer *pose, bool matrix_inheritance, osn_matrix *matrices,
                             const osn_matrix *upcoming) {
    const osn_rig *rig = pose->rig;
    const osn_pose_kernels *kernels = rig->kernels;
    if (rig->irregular) {
        read_out(pose, OSN_SPACE_MODEL, matrices, sizeof *matrices);
        kernels->unbind_transforms(rig, matrices);
        return;
    }
    bool sheared = is_sheared(pose, matrix_inheritance);
    osn_compose_fn *compose = sheared ? kernels->compose_model : kernels->compose;
    /* Inherited scales borrow the joints' memory. */
    osn_output output = {matrices, upcoming, (float(*)[4])pose->joints};
    pose->has_joints &= pose->scaling != OSN_SCALING_ANY;
    for (osn_blocks blocks = {0, 0}; osn_rig_next_chunk(rig, &blocks);)
        compose(rig, blocks, pose->lanes + blocks.first, pose->scaling, &output);
    if (sheared)
        kernels->unbind_matrices(rig, matrices);
}

void osn_pose_write_kept(osn_pose_buffer *pose, const osn_detail *detail, bool matrix_inheritance,
                         osn_matrix *matrices) {
    const osn_rig *rig = pose->rig;
    if (rig->irregular || pose->scaling == OSN_SCALING_ANY ||
        is_sheared(pose, matrix_inheritance)) {
        osn_pose_write_matrices(pose, matrix_inheritance, matrices, matrices);
        return;
    }
    for (osn_blocks blocks = {0, 0}; osn_rig_next_chunk(rig, &blocks);)
        rig->kernels->compose_kept(rig, blocks, pose->lanes + blocks.first, pose->scaling, detail,
                                   matrices);
}
