/* Cuts animations down, and frees them from base key frames. Each call is an edit of the skeleton
 * or mesh that owns the animation. */
#ifndef OSSEIN_TRIM_H
#define OSSEIN_TRIM_H

#include <ossein/animation.h>

OSN_BEGIN_DECLS

/* Keeps the part from `from` to `to`, which lie within the length, and moves it to start at 0. Each
 * track gains keys at the cuts. Base key frames that lie in this animation keep their values. */
OSN_API bool osn_animation_trim(osn_animation *animation, float from, float to, osn_error *error);

/* Works every base key frame that lies in `animation`, its own included, into the keys that were
 * relative to it. All play as before, and `animation` can then be changed or removed freely. */
OSN_API bool osn_animation_bake_dependants(osn_animation *animation, osn_error *error);

OSN_END_DECLS
#endif
