/* Root motion, for the controller and graph players. A clip's motion is what carries its root from
 * where it stands at time 0 to where it stands now, as far as the chosen axes go. A step reports
 * how that changed, blended as the clips are, and the pose keeps the rest. So a character that
 * takes the motion, with the pose that is left, stands where the clip puts it. */
#ifndef OSN_CONTROL_PLAYBACK_ROOT_MOTION_H
#define OSN_CONTROL_PLAYBACK_ROOT_MOTION_H

#include "control/playback/playback.h"
#include "control/playback/screw.h"
#include "control/snapshot/stream.h"
#include "runtime/rig/mask.h"

/* A position and a heading, along a screw's axes. The heading is half the angle. */
typedef struct osn_root_place {
    float position[3], cos, sin;
} osn_root_place;

/* Saves sampling a clip's start, and the time where the last step ended. Results are the same bits
 * with it or without, so it is no part of a snapshot. */
typedef struct osn_root_cache {
    const osn_clip *clip;
    osn_root_place start, last;
    float last_time;
} osn_root_cache;
enum { OSN_ROOT_CACHES = 4 };

/* All zero is off. */
typedef struct osn_root_motion {
    const osn_rig *rig; /* NULL while it is off, or the bone is gone */
    uint16_t index;     /* in `last_rig` */
    uint8_t axes[3];    /* the model's axis for each of a screw's */
    bool travels[3], turns;
    float pivot[2];          /* the bone's bind position, across the axis of rotation */
    osn_screw motion;        /* of the last step */
    const osn_rig *last_rig; /* held: the last one that had the bone, which keeps its name */
    osn_root_cache caches[OSN_ROOT_CACHES];
} osn_root_motion;

/* Checks and takes the options; NULL turns it off, and must come before `root` is freed. */
bool osn_root_motion_configure(osn_root_motion *root, const osn_rig *rig,
                               const osn_root_motion_options *options, osn_error *error);

/* Call it whenever the instance has taken a new rig or new clips. Warns if the bone is gone. */
void osn_root_motion_bind(osn_root_motion *root, const osn_env *env, const osn_rig *rig);

/* The calls from here to osn_root_motion_remove need `root->rig`. */

/* What multiplies a clip's weight for the root: the mask's weight, or 0 without a track. */
static inline float osn_root_motion_mask(const osn_root_motion *root, const osn_clip *clip,
                                         const osn_mask *mask) {
    const osn_clip_data *data = clip->data;
    float weight = mask ? mask->weights[root->index] : 1;
    if (!data || weight == 0)
        return 0;
    uint32_t block = root->index / OSN_BLOCK, at = osn_clip_seek_block(data, block);
    bool tracked = at < data->block_count && data->blocks[at].index == block &&
                   data->blocks[at].tracked >> root->index % OSN_BLOCK & 1;
    return tracked ? weight : 0;
}

/* A clip that has a track for the root. List them in the same order in every frame. */
typedef struct osn_root_input {
    const osn_clip *clip;
    const osn_playback *play; /* osn_root_motion_remove does not need it */
    float share;              /* of the root's pose, after masks, layers and normalising */
    bool additive;
} osn_root_input;

/* Sets the inputs' shares to those of a moment in the sub-step. */
typedef void osn_root_share_fn(void *user, osn_root_input *inputs, size_t count, double seconds);

/* Adds a sub-step's motion, once its time ranges are known. Without `set_shares`, the shares that
 * the inputs have hold throughout: give their means. */
void osn_root_motion_add(osn_root_motion *root, osn_root_input *inputs, size_t count,
                         double seconds, osn_root_share_fn *set_shares, void *user);

/* The longest step that is summed in one go, and the most clip time that it may cover. */
#define OSN_ROOT_LONGEST_FRAME (1.0 / 20)
#define OSN_ROOT_LONGEST_SPAN 0.0999

enum { OSN_ROOT_MOST_SPANS = 16 };

/* The clip times that an input goes between. */
typedef struct osn_root_span {
    float from, to;
} osn_root_span;

/* A quicker way to the same bits, for a whole step within those three limits in which no share
 * changes and no clip loops. It needs no `play`, and no clearing before it. */
void osn_root_motion_set(osn_root_motion *root, const osn_root_input *inputs,
                         const osn_root_span *spans, size_t count);

/* Takes the motion out of the root's baked offset in the blended pose. */
void osn_root_motion_remove(osn_root_motion *root, const osn_root_input *inputs, size_t count,
                            osn_transform *baked);

/* At the start of each step. */
static inline void osn_root_motion_clear(osn_root_motion *root) {
    root->motion = osn_screw_identity();
}

osn_transform osn_root_motion_transform(const osn_root_motion *root);

/* The last step's motion in a snapshot. Restoring follows the rules of osn_stateful_type. */
void osn_root_motion_save(const osn_root_motion *root, osn_snapshot_writer *out);
void osn_root_motion_restore(osn_root_motion *root, osn_snapshot_reader *in);

/* The bone and the axes, for a driver whose user may change them. They come before the motion. */
void osn_root_motion_save_options(const osn_root_motion *root, osn_snapshot_writer *out);
void osn_root_motion_restore_options(osn_root_motion *root, const osn_rig *rig,
                                     osn_snapshot_reader *in);

#endif
