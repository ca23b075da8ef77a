#include "model/animation/value.h"

#include "base/report.h"

#include <math.h>

struct osn_animable {
    osn_env env;
    osn_value_type type;
    osn_value value, base;
    osn_animable_fn *changed;
    void *user;
};

static const int number_counts[] = {
    [OSN_VALUE_INT] = 0,  [OSN_VALUE_FLOAT] = 1, [OSN_VALUE_VEC2] = 2,   [OSN_VALUE_VEC3] = 3,
    [OSN_VALUE_VEC4] = 4, [OSN_VALUE_QUAT] = 4,  [OSN_VALUE_COLOUR] = 4, [OSN_VALUE_ANGLE] = 1};

static osn_quat as_quat(osn_value v) {
    return osn_quat_make(v.numbers[0], v.numbers[1], v.numbers[2], v.numbers[3]);
}

static osn_value from_quat(osn_quat q) {
    return (osn_value){{q.w, q.x, q.y, q.z}};
}

static osn_value from_whole(double number) {
    osn_value value = {{0}};
    value.integer = (int32_t)fmax(INT32_MIN, fmin(INT32_MAX, number));
    return value;
}

bool osn_value_is_finite(osn_value_type type, osn_value value) {
    for (int i = 0; i < number_counts[type]; i++)
        if (!isfinite(value.numbers[i]))
            return false;
    return true;
}

osn_value osn_value_lerp(osn_value_type type, osn_value a, osn_value b, float u) {
    if (type == OSN_VALUE_INT)
        return from_whole(a.integer + ((double)b.integer - a.integer) * u);
    if (type == OSN_VALUE_QUAT)
        return from_quat(osn_quat_nlerp(as_quat(a), as_quat(b), u, true));
    for (int i = 0; i < number_counts[type]; i++)
        a.numbers[i] += (b.numbers[i] - a.numbers[i]) * u;
    return a;
}

osn_animable *osn_animable_create(osn_value_type type, osn_value base, osn_animable_fn *changed,
                                  void *user, const osn_options *options, osn_error *error) {
    if ((size_t)type >= OSN_COUNT_OF(number_counts) || !osn_value_is_finite(type, base)) {
        osn_error_set(error, OSN_ERROR_ARGUMENT,
                      "an animable needs a known type and a finite base");
        return NULL;
    }
    osn_animable initial = {osn_env_make(options), type, base, base, changed, user};
    return osn_alloc_copy(&initial.env, &initial, 1, sizeof initial, error);
}

void osn_animable_destroy(osn_animable *animable) {
    if (animable)
        osn_free(&animable->env, animable);
}

osn_value_type osn_animable_type(const osn_animable *animable) {
    return animable->type;
}

osn_value osn_animable_value(const osn_animable *animable) {
    return animable->value;
}

bool osn_animable_set_value(osn_animable *animable, osn_value value) {
    if (!osn_value_is_finite(animable->type, value))
        return false;
    animable->value = value;
    if (animable->changed)
        animable->changed(animable->user, value);
    return true;
}

osn_value osn_animable_base(const osn_animable *animable) {
    return animable->base;
}

bool osn_animable_set_base(osn_animable *animable, osn_value base) {
    if (!osn_value_is_finite(animable->type, base))
        return false;
    animable->base = base;
    return true;
}

void osn_animable_reset(osn_animable *animable) {
    osn_animable_set_value(animable, animable->base);
}

bool osn_animable_add(osn_animable *animable, osn_value delta, float weight) {
    if (!isfinite(weight))
        return false;
    osn_value sum = animable->value;
    if (animable->type == OSN_VALUE_INT) {
        sum = from_whole(sum.integer + trunc((double)delta.integer * weight));
    } else if (animable->type == OSN_VALUE_QUAT) {
        osn_quat rotation = osn_quat_nlerp(osn_quat_identity(), as_quat(delta), weight, true);
        sum = from_quat(osn_quat_normalise(osn_quat_mul(as_quat(sum), rotation)));
    } else {
        for (int i = 0; i < number_counts[animable->type]; i++)
            sum.numbers[i] += delta.numbers[i] * weight;
    }
    return osn_animable_set_value(animable, sum);
}
