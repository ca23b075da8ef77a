/* Values other than transforms that a numeric track can drive: a light's colour, a field of view.
 */
#ifndef OSSEIN_ANIMABLE_H
#define OSSEIN_ANIMABLE_H

#include <ossein/math.h>

OSN_BEGIN_DECLS

typedef struct osn_animable osn_animable;

typedef enum osn_value_type {
    OSN_VALUE_INT,
    OSN_VALUE_FLOAT,
    OSN_VALUE_VEC2,
    OSN_VALUE_VEC3,
    OSN_VALUE_VEC4,
    OSN_VALUE_QUAT,   /* w, x, y, z */
    OSN_VALUE_COLOUR, /* r, g, b, a */
    OSN_VALUE_ANGLE   /* radians */
} osn_value_type;

/* `integer` for OSN_VALUE_INT; for the others, as many `numbers` as the type has. */
typedef union osn_value {
    float numbers[4];
    int32_t integer;
} osn_value;

/* Told of each new value, so that it can reach the host's own object. */
typedef void osn_animable_fn(void *user, osn_value value);

/* Starts at `base`. `changed` may be NULL. */
OSN_API osn_animable *osn_animable_create(osn_value_type type, osn_value base,
                                          osn_animable_fn *changed, void *user,
                                          const osn_options *options, osn_error *error);

/* Remove the tracks that drive it first. */
OSN_API void osn_animable_destroy(osn_animable *animable);

OSN_API osn_value_type osn_animable_type(const osn_animable *animable);
OSN_API osn_value osn_animable_value(const osn_animable *animable);
OSN_API bool osn_animable_set_value(osn_animable *animable, osn_value value);

/* The value that osn_animable_reset returns to, and that tracks are offsets from. */
OSN_API osn_value osn_animable_base(const osn_animable *animable);
OSN_API bool osn_animable_set_base(osn_animable *animable, osn_value base);
OSN_API void osn_animable_reset(osn_animable *animable);

/* Adds delta times weight; for an integer that product is cut toward zero. A quaternion rotates by
 * that share of the delta instead. */
OSN_API bool osn_animable_add(osn_animable *animable, osn_value delta, float weight);

OSN_END_DECLS
#endif
