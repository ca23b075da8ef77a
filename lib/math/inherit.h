/* Ogre's inheritance with its two switches, and the way back. */
#ifndef OSN_MATH_INHERIT_H
#define OSN_MATH_INHERIT_H

#include "base/env.h"

#include <ossein/math.h>

osn_transform osn_inherit(const osn_transform *parent, const osn_transform *local, bool orientation,
                          bool scale);
osn_transform osn_disinherit(const osn_transform *parent, const osn_transform *derived,
                             bool orientation, bool scale);

#endif
