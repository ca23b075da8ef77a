/* A rig is a skeleton's bones in their bind pose, baked for playing, and a mask is a weight for
 * each of them. Rigs come from an animset or an instance. A rig never changes, so any thread may
 * use it. */
#ifndef OSSEIN_RIG_H
#define OSSEIN_RIG_H

#include <ossein/math.h>

OSN_BEGIN_DECLS

typedef struct osn_rig osn_rig;

/* Keeps a borrowed rig past a reload of what it came from. Retain returns its argument. */
OSN_API const osn_rig *osn_rig_retain(const osn_rig *rig);
OSN_API void osn_rig_release(const osn_rig *rig);

/* Bones are named by handle. A root's parent is OSN_NO_BONE. Names last as long as the rig. */
OSN_API int osn_rig_bone_count(const osn_rig *rig);
OSN_API int osn_rig_find_bone(const osn_rig *rig, const char *name); /* or OSN_NO_BONE */
OSN_API const char *osn_rig_bone_name(const osn_rig *rig, int bone);
OSN_API int osn_rig_bone_parent(const osn_rig *rig, int bone);

/* The bind pose, relative to the parent. */
OSN_API osn_transform osn_rig_binding(const osn_rig *rig, int bone);

/* One mask can serve a whole crowd: see osn_state_use_mask. Setting a weight needs the mask, and
 * all that uses it, alone. */
typedef struct osn_mask osn_mask;

/* Gives every bone `weight`. The mask holds a reference to the rig, and its users hold one to the
 * mask, so it may be released at any time. */
OSN_API osn_mask *osn_mask_create(const osn_rig *rig, float weight, osn_error *error);
OSN_API void osn_mask_release(osn_mask *mask);

/* With `subtree`, for all bones below it too. */
OSN_API bool osn_mask_set(osn_mask *mask, const char *bone, bool subtree, float weight,
                          osn_error *error);
OSN_API float osn_mask_weight(const osn_mask *mask, int bone);

OSN_END_DECLS
#endif
