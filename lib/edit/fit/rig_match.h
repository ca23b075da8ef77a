/* Two skeletons that are one rig, but for the order of the bones, their axes, the model's axes and
 * its units. Motion passes between them as skinning matrices, which none of those affect. */
#ifndef OSN_EDIT_FIT_RIG_MATCH_H
#define OSN_EDIT_FIT_RIG_MATCH_H

#include "edit/clip/flat_clip.h"
#include "edit/clip/flat_rig.h"

/* How far a joint may lie from its match, as a share of the rig's size. */
#define OSN_SAME_PLACE 2e-3f

typedef struct osn_rig_match {
    const osn_env *env;
    osn_flat_rig from, to;
    int *handles;            /* for each bone of `from`: its match in `to`, or OSN_NO_BONE */
    int *sources;            /* for each bone of `to`: the bone that moves it, or OSN_NO_BONE */
    osn_transform alignment; /* from `from`'s model space to `to`'s; its scale is uniform */
} osn_rig_match;

/* Starts with no bone matched. `sources` has room for the bones of both. Free the match even after
 * a failure. */
bool osn_rig_match_init(osn_rig_match *match, const osn_skeleton *from, const osn_skeleton *to,
                        const osn_env *env, osn_error *error);
void osn_rig_match_free(osn_rig_match *match);

static inline void osn_rig_match_pair(osn_rig_match *match, int from, int to) {
    match->handles[from] = to;
    match->sources[to] = from;
}

/* Finds the alignment from the matched joints. A few that were moved do not disturb it. */
bool osn_rig_match_align(osn_rig_match *match, osn_error *error);

/* Whether the joints lie at one place, once aligned. */
bool osn_rig_match_coincide(const osn_rig_match *match, int from, int to);

/* Our glTF gives a bone with non-uniform scale a second joint, NAME_scale, which has the scale and
 * the weights. This makes each such joint the source of its bone. */
void osn_rig_match_scale_joints(osn_rig_match *match, const osn_skeleton *from);

/* Whether the matched bones are one rig whose axes an editor has changed, as against a rig in
 * another pose or of another shape. The match is aligned. */
bool osn_rig_match_has_other_axes(const osn_rig_match *match);

/* Whether a track of `from`, which may be NULL, leaves the bind pose. Editors key every node,
 * their own helpers too. */
bool osn_rig_match_moves(const osn_rig_match *match, const osn_track *track);

/* The bind pose in `to` of a bone that only `from` has, below a parent whose model-space
 * transform is `*model`, which then becomes the bone's. */
osn_transform osn_rig_match_place(const osn_rig_match *match, int from, osn_transform *model);

/* Reads `to` again, after it got new bones. Its size stays. */
bool osn_rig_match_reload(osn_rig_match *match, const osn_skeleton *to, osn_error *error);

/* Adds to `animation` a track for each bone of `to` that `clip`, which is `from`'s, moves. */
bool osn_rig_match_convert(const osn_rig_match *match, const osn_flat_clip *clip,
                           osn_animation *animation, osn_error *error);

#endif
