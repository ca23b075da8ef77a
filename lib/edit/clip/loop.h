/* Closing a loop, for an edit that is under way. */
#ifndef OSN_EDIT_CLIP_LOOP_H
#define OSN_EDIT_CLIP_LOOP_H

#include "edit/clip/change.h"

/* What osn_animation_close_loop does, to a free copy, which a failure leaves half done. */
bool osn_loop_close(osn_animation *copy, float blend, osn_error *error);

#endif
