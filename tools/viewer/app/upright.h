/* Which way is up, and where the floor is. Files say neither, so both are told from how the
 * character stands in its bind pose and as its clips start, whichever clip is then shown. */
#ifndef VIEWER_UPRIGHT_H
#define VIEWER_UPRIGHT_H

#include "viewer/app/scene.h"

/* Sets the scene's `upright` and `floor`, by the options if they say. No state may be enabled. */
void upright_find(scene *shown);

#endif
