/* Manual bones, and the memory of the user's modifiers, in a snapshot. These follow the rules of
 * osn_stateful_type. */
#ifndef OSN_CONTROL_SNAPSHOT_STEERING_H
#define OSN_CONTROL_SNAPSHOT_STEERING_H

#include "control/snapshot/stream.h"

void osn_steering_save(const osn_instance *instance, osn_snapshot_writer *out);
bool osn_steering_restore(osn_instance *instance, osn_snapshot_reader *in, osn_error *error);

#endif
