/* Finds what a mistyped name may have meant, for a message. Start from {.wanted = name} and offer
 * each real name. The names are borrowed. Nothing here allocates or fails. */
#ifndef OSSEIN_NEAREST_H
#define OSSEIN_NEAREST_H

#include <ossein/core.h>

OSN_BEGIN_DECLS

enum { OSN_NEAREST_NAMES = 3 };

typedef struct osn_nearest {
    const char *wanted;
    const char *names[OSN_NEAREST_NAMES]; /* nearest first, ignoring letter case */
    size_t distances[OSN_NEAREST_NAMES];
    size_t count;
} osn_nearest;

OSN_API void osn_nearest_offer(osn_nearest *nearest, const char *name);

OSN_END_DECLS
#endif
