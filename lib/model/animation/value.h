/* Arithmetic on the values of numeric tracks. */
#ifndef OSN_MODEL_ANIMATION_VALUE_H
#define OSN_MODEL_ANIMATION_VALUE_H

#include <ossein/animable.h>

bool osn_value_is_finite(osn_value_type type, osn_value value);
osn_value osn_value_lerp(osn_value_type type, osn_value a, osn_value b, float u);

#endif
