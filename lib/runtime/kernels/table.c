#include "runtime/kernels/wide.h"

const osn_pose_kernels OSN_KERNEL(osn_pose_kernels) = {
    OSN_KERNEL(osn_kernel_sample),    OSN_KERNEL(osn_kernel_play),   OSN_KERNEL(osn_kernel_add),
    OSN_KERNEL(osn_kernel_normalise), OSN_KERNEL(osn_kernel_gather), OSN_KERNEL(osn_kernel_overlay),
    OSN_KERNEL(osn_kernel_compose),   OSN_KERNEL(osn_kernel_place)};
