/* What an .osn file holds, checked and ready for an animset. */
#ifndef OSN_RUNTIME_PACKED_CONTENTS_H
#define OSN_RUNTIME_PACKED_CONTENTS_H

#include "runtime/clip/clip.h"

#include <ossein/packed.h>
#include <ossein/skeleton.h>

/* Names point into the file. */
typedef struct osn_packed_contents {
    const osn_rig *rig;
    osn_bone_desc *bones; /* as stored; NULL if the rig was given */
    osn_blend_mode blend_mode;
    osn_clip_desc *clips;
    size_t clip_count;
    osn_shared *file;
    osn_arena arena;
} osn_packed_contents;

/* Reads the clips for `rig`, or with NULL for the file's own. Errors do not name the file. Free the
 * contents even after a failure. */
bool osn_packed_read(osn_packed_contents *contents, const osn_packed_file *file, const osn_rig *rig,
                     const osn_env *env, osn_error *error);
void osn_packed_contents_free(osn_packed_contents *contents);

/* A file's marks for the clip of that name, or NULL if the clip keeps its own: it has taken the
 * same before, and the program may have added to them since. `animset` may be NULL. */
const osn_clip_marks *osn_marks_to_take(const osn_animset *animset, const char *name,
                                        const osn_clip_marks *marks);

#endif
