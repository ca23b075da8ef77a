/* Fits a model that has been through an editor back onto its original, so that the game's other
 * meshes, clips and code still work with it. Editors renumber bones, change their axes, change
 * units, add helper bones, rename clips and resample them at whole frames; fitting undoes all of
 * that and keeps the edits. docs/modding.md has the rules.
 *
 * The inputs are only read. Results and warnings go through the original's options. */
#ifndef OSSEIN_FIT_H
#define OSSEIN_FIT_H

#include <ossein/mesh.h>

OSN_BEGIN_DECLS

/* Either may be NULL. The mesh's weights name this skeleton's bones. */
typedef struct osn_fit_model {
    osn_skeleton *skeleton;
    osn_mesh *mesh;
} osn_fit_model;

typedef enum osn_fit_part {
    OSN_FIT_BONE,
    OSN_FIT_ANIMATION, /* the skeleton's */
    OSN_FIT_SUBMESH,
    OSN_FIT_POSE,
    OSN_FIT_MESH_ANIMATION
} osn_fit_part;

typedef enum osn_fit_outcome {
    OSN_FIT_KEPT, /* it is the original's, bit for bit */
    OSN_FIT_NEW,
    OSN_FIT_CHANGED,
    OSN_FIT_GONE
} osn_fit_outcome;

/* Called once for each part of either model. `name` lasts until it returns; for a submesh without
 * one it is the material's. */
typedef void osn_fit_report_fn(void *user, osn_fit_part part, osn_fit_outcome outcome,
                               const char *name);

typedef struct osn_fit_options {
    bool keep_missing; /* keep the original's animations that the edited model lacks */
    /* A track that is within this of the original's at each of the editor's frames was not edited.
     * In radians; a translation by a fifth of the rig's size counts as 1. By default 0.0005. */
    float tolerance;
    osn_fit_report_fn *report;
    osn_progress_fn *progress;
    void *user; /* for both callbacks */
    uint64_t reserved[4];
} osn_fit_options;

/* Makes `fitted`, whose parts the caller releases; on failure both are NULL.
 *
 * It has a skeleton if the original has: the original's bones, bind pose, links and file format,
 * then any new bones, with the edited animations. Resolve the original's links first, or linked
 * clips that come back count as new. An edited model without any animation keeps the original's.
 *
 * It has a mesh if the edited model has, bound to that skeleton under the original's link name.
 * With an original mesh it also takes that one's submeshes, vertex layout and file format. A mesh
 * that no bone moves is rigid, and has no link.
 *
 * Fails with OSN_ERROR_NOT_FOUND if the two skeletons have no bone name in common. */
OSN_API bool osn_fit_to_original(const osn_fit_model *edited, const osn_fit_model *original,
                                 const osn_fit_options *options, osn_fit_model *fitted,
                                 osn_error *error);

/* Whether the mesh's vertices lie about the bones that they are weighted to. It is false, with
 * OSN_ERROR_FORMAT and the cause, when they plainly do not, as after the bones were renumbered or
 * resized. Only the bind pose is examined, so a swap of two nearby bones can pass. */
OSN_API bool osn_mesh_check_fit(const osn_mesh *mesh, const osn_skeleton *skeleton,
                                osn_error *error);

OSN_END_DECLS
#endif
