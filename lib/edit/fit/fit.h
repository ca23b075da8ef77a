/* One fit in progress. The steps run in the order in which they are declared. */
#ifndef OSN_EDIT_FIT_H
#define OSN_EDIT_FIT_H

#include "base/report.h"
#include "edit/fit/names.h"
#include "edit/fit/rig_match.h"

#include <ossein/fit.h>

typedef struct osn_fit {
    const osn_env *env;
    osn_error *error;
    const char *name; /* of the edited model, for messages */
    osn_fit_options options;
    osn_fit_model edited, original, fitted;

    /* From the edited skeleton to the fitted one. After osn_fit_bones, `handles` gives every edited
     * bone the fitted bone that takes its weights, if any does. */
    osn_rig_match match;
    bool matched;              /* some bone is in both; otherwise the edited model is rigid */
    osn_name_index clip_names; /* of the original skeleton's `clips`, to their indices */
    osn_exported_clip *clips;
    osn_arena arena;
    float frame_rate; /* at which the editor sampled, as far as it is known; else 0 */
} osn_fit;

static inline void osn_fit_report(const osn_fit *fit, osn_fit_part part, osn_fit_outcome outcome,
                                  const char *name) {
    if (fit->options.report)
        fit->options.report(fit->options.user, part, outcome, name);
}

/* bones.c: matches the bones, aligns the two, and adds the new bones to the fitted skeleton. */
bool osn_fit_bones(osn_fit *fit);

/* Whether the edited model has a mesh, and each of its parts follows one bone. */
bool osn_fit_is_rigid(const osn_fit *fit);

/* clips.c */
bool osn_fit_clips(osn_fit *fit);

/* mesh.c */
bool osn_fit_mesh(osn_fit *fit);
void osn_fit_warn_of_unweighted(const osn_fit *fit, int target, size_t count);

/* clip_names.c: the value in `originals` of the clip that came back under this name, or
 * OSN_ABSENT; and the name that the editor shows for it. */
size_t osn_fit_find_clip(const osn_fit *fit, const osn_name_index *originals, const char *name);
const char *osn_fit_shown_name(const osn_fit *fit, const char *name);

/* The name of the fitted skeleton's clip that came back under this one, or else the shown name. */
const char *osn_fit_clip_name(const osn_fit *fit, const char *name);

/* resampling.c */

#define OSN_FIT_USUAL_RATE 24.0f /* Blender's */

/* A jump that falls on a frame may have been sampled on either side. */
#define OSN_JUMP_SECONDS 1e-4f

/* Whether an editor at this rate may have made one length of the other. */
bool osn_fit_same_length(float edited, float original, float rate);

/* How far a bone's track is from being the original's, sampled at `rate`, up to `end`: in radians,
 * or a like measure for translation and scale. Either track may be NULL. */
float osn_fit_track_gap(const osn_fit *fit, int bone, const osn_track *edited,
                        const osn_track *original, float rate, float end);

/* The frame rates worth trying for a clip, the likeliest first. Returns how many. */
enum { OSN_FIT_RATES = 12 };
size_t osn_fit_rates(const osn_fit *fit, const osn_animation *edited, float rates[OSN_FIT_RATES]);

#endif
