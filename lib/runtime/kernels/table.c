#include "runtime/kernels/wide.h"

const osn_pose_kernels OSN_KERNEL(osn_pose_kernels) = {
    .sample = {[OSN_CLIP_ROWS] = OSN_KERNEL(osn_kernel_sample_rows),
               [OSN_CLIP_CURVES] = OSN_KERNEL(osn_kernel_sample_curves),
               [OSN_CLIP_PACKED] = OSN_KERNEL(osn_kernel_sample_packed)},
    .clear = OSN_KERNEL(osn_kernel_clear),
    .set = OSN_KERNEL(osn_kernel_set),
    .add = OSN_KERNEL(osn_kernel_add),
    .additive = OSN_KERNEL(osn_kernel_additive),
    .subtract = OSN_KERNEL(osn_kernel_subtract),
    .overlay = OSN_KERNEL(osn_kernel_overlay),
    .gather = OSN_KERNEL(osn_kernel_gather),
    .normalise = OSN_KERNEL(osn_kernel_normalise),
    .follow = OSN_KERNEL(osn_kernel_follow),
    .compose = OSN_KERNEL(osn_kernel_compose),
    .compose_model = OSN_KERNEL(osn_kernel_compose_model),
    .unbind_matrices = OSN_KERNEL(osn_kernel_unbind_matrices),
    .unbind_transforms = OSN_KERNEL(osn_kernel_unbind_transforms),
    .read_out = OSN_KERNEL(osn_kernel_read_out),
    .read_in = OSN_KERNEL(osn_kernel_read_in),
    .place = OSN_KERNEL(osn_kernel_place),
};
