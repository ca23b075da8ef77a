#include "edit/diff/diff.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool osn_differ_init(osn_differ *differ, const osn_env *env, const osn_diff_options *options,
                     float size, osn_error *error) {
    *differ = (osn_differ){env, options ? *options : (osn_diff_options){0}, 0};
    float *tolerance = &differ->options.tolerance;
    if (!(*tolerance >= 0 && isfinite(*tolerance)))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the tolerance must be finite, from 0 up");
    if (*tolerance == 0)
        *tolerance = 1e-4f * size;
    return true;
}

void osn_differ_tell(osn_differ *differ, osn_difference_kind kind, const char *name, float amount,
                     const char *format, ...) {
    differ->count++;
    if (!differ->options.report)
        return;
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    differ->options.report(differ->options.user, &(osn_difference){kind, name, message, amount});
}

bool osn_differ_pair_animations(osn_differ *differ, const char *name, const osn_animation *a,
                                const osn_animation *b) {
    if (!a || !b) {
        osn_differ_tell(differ, OSN_DIFFERENCE_ANIMATION, name, 0,
                        "animation '%s' is only in the %s", name, a ? "first" : "second");
        return false;
    }
    /* Ogre's converter writes six digits. */
    float first = osn_animation_length(a), second = osn_animation_length(b);
    if (first != second && fabsf(first - second) > 1e-5f * fminf(fabsf(first), fabsf(second)))
        osn_differ_tell(differ, OSN_DIFFERENCE_ANIMATION, name, fabsf(first - second),
                        "animation '%s' lasts %s s against %s s", name, osn_float_text(first).text,
                        osn_float_text(second).text);
    return true;
}

osn_number_text osn_rough_text(float value) {
    if (value == 0 || !isfinite(value))
        return osn_float_text(value);
    double unit = pow(10, floor(log10(fabs((double)value))) - 2);
    return osn_float_text((float)(round(value / unit) * unit));
}

void osn_worst_update(osn_worst *worst, float gap, float time, size_t index) {
    gap = isnan(gap) ? INFINITY : gap;
    if (gap > worst->gap)
        *worst = (osn_worst){gap, time, index};
}

static size_t stem_length(const char *name) {
    size_t length = strlen(name);
    return length > 4 && !strcmp(name + length - 4, ".xml") ? length - 4 : length;
}

bool osn_same_file_name(const char *a, const char *b) {
    if (!a || !b)
        return a == b;
    return stem_length(a) == stem_length(b) && !memcmp(a, b, stem_length(a));
}
