/* What the tests of packed clips share. */
#ifndef TEST_PACKED_H
#define TEST_PACKED_H

#include "support/rigs.h"

extern osn_error error;

void add_damage_tests(Suite *suite);
void add_opening_tests(Suite *suite);
void add_stored_tests(Suite *suite);

osn_bytes pack_or_fail(osn_skeleton *skeleton, float tolerance, const osn_pack_options *options);

/* The bytes must outlive it. */
osn_animset *open_bytes(const osn_bytes *bytes, const osn_options *options);

/* Three bones. "lift" raises the root to y = `height` in a second, with an event "top" at its end,
 * and "bend" rotates the middle bone by a quarter, in sync group 3. */
osn_skeleton *small_rig(float height, const osn_options *options);

/* Two chunks of bones, with clips of several segments, of steps and scales, and of no track. */
osn_skeleton *stored_rig(void);

/* How far apart any bone, or a point `skin` from it along its axes, gets while two animsets play a
 * clip: at every sixteenth of a second, just after each, and at `count` times between. */
float played_gap(osn_animset *a, osn_animset *b, const char *clip, float skin, int count);

bool is_packed(const osn_animset *animset, const char *clip);

#endif
