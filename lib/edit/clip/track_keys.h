/* Building one track's keys from what another plays. `out` has the kind of `track`, which has keys.
 */
#ifndef OSN_EDIT_CLIP_TRACK_KEYS_H
#define OSN_EDIT_CLIP_TRACK_KEYS_H

#include "edit/clip/flat_clip.h"

/* Adds a key with what `track` plays at `time`. */
bool osn_track_add_sample(osn_track *out, const osn_track *track, float time, osn_error *error);

/* Adds keys that play as `track` does from `from` to `to`, with one at each of the two. `to` may be
 * infinite. */
bool osn_track_add_range(osn_track *out, const osn_track *track, float from, float to,
                         osn_error *error);

/* Changes each key's time t into (t - start) / speed, and keeps the keys sorted. */
void osn_track_retime(osn_track *track, float start, float speed);

void osn_track_swap_keys(osn_track *a, osn_track *b);

#endif
