/* The binary skeleton's chunks, and the two writers. */
#ifndef OSN_FORMATS_SKELETON_FORMAT_H
#define OSN_FORMATS_SKELETON_FORMAT_H

#include "formats/io/task.h"

#include <math.h>

enum {
    OSN_SKELETON_BLEND_MODE = 0x1010,
    OSN_SKELETON_BONE = 0x2000,
    OSN_SKELETON_PARENT = 0x3000,
    OSN_SKELETON_ANIMATION = 0x4000,
    OSN_SKELETON_BASE = 0x4010,
    OSN_SKELETON_TRACK = 0x4100,
    OSN_SKELETON_KEY = 0x4110,
    OSN_SKELETON_LINK = 0x5000
};

/* Chunk lengths without a scale. A bone's leaves out its name. */
enum { OSN_BONE_BYTES = 36, OSN_KEY_BYTES = 38, OSN_SCALE_BYTES = 12 };

/* How far the length of an axis or a quaternion may be from 1 through rounding to a few digits. */
#define OSN_UNIT_SLACK 1e-3

static inline bool osn_has_scale(const osn_transform *transform) {
    return transform->scale.x != 1 || transform->scale.y != 1 || transform->scale.z != 1;
}

/* XML's angle and axis as Ogre reads them, for an axis that is unit but for rounding. */
static inline osn_quat osn_xml_rotation(float angle, osn_vec3 axis) {
    axis = osn_vec3_scale(axis, (float)sin(0.5 * angle));
    return osn_quat_make((float)cos(0.5 * angle), axis.x, axis.y, axis.z);
}

/* Each returns what it wrote, for osn_task_deliver. `key_count` is that of all node tracks. */
osn_buffer osn_skeleton_write_binary(osn_task *task, const osn_skeleton *skeleton,
                                     const osn_write_options *plan, size_t key_count);
osn_buffer osn_skeleton_write_xml(osn_task *task, const osn_skeleton *skeleton, size_t key_count);

#endif
