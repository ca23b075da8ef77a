/* An instance's named states in a snapshot. A state is known by its clip's name and length, so a
 * snapshot outlasts new clips and a new order of them. */
#ifndef OSN_CONTROL_SNAPSHOT_STATES_H
#define OSN_CONTROL_SNAPSHOT_STATES_H

#include "control/snapshot/stream.h"
#include "runtime/instance/states.h"

/* Which state it is. Getting gives NULL for damage, and with the error for a clip that the set
 * lacks or for lack of memory. */
void osn_snapshot_put_state(osn_snapshot_writer *out, const osn_state *state);
osn_state *osn_snapshot_get_state(osn_snapshot_reader *in, osn_states *states, osn_error *error);

/* Reads a time and its residual, which must fit the state's clip. */
void osn_snapshot_get_time(osn_snapshot_reader *in, osn_state *state);

/* A list must not name a state twice. Claim each as it is checked, and drop the claims afterwards.
 */
static inline bool osn_snapshot_claim(osn_snapshot_reader *in, osn_state *state) {
    bool first = !state->claimed;
    state->claimed = true;
    return osn_snapshot_require(in, first);
}
void osn_snapshot_drop_claims(osn_states *states);

/* The masks that restoring needs: checking counts them, and applying takes them. */
typedef struct osn_spare_masks {
    osn_mask **masks;
    size_t count;
} osn_spare_masks;

/* These follow the rules of osn_stateful_type. */
void osn_states_save(const osn_states *states, osn_snapshot_writer *out);
bool osn_states_restore(osn_states *states, osn_snapshot_reader *in, osn_spare_masks *spares,
                        osn_error *error);

#endif
