/* One track's values as the words and fields of runtime/packed/format.h, and what they decode to.
 */
#include "bake/packed/packer.h"

#include "math/curves.h"

#include <math.h>

/* Below this w a projection is longer than 2, and soon too long for any unit. */
#define LEAST_W (-0.6f)

enum { CONSTANT_BITS = 32 - OSN_CONSTANT_SHIFT, BASE_BITS = 32 - OSN_RANGE_SHIFT };

static osn_track_value value_of(osn_vec3 v) {
    return (osn_track_value){{v.x, v.y, v.z}};
}

/* q and -q are one rotation. The side that changes least from frame to frame gives the smallest
 * range, unless the bone goes all the way round: then each frame takes the side with w above 0. */
static void project_rotations(const osn_transform *offsets, size_t stride, size_t count,
                              osn_track_value *values) {
    float sides[OSN_MOST_FRAMES], least = 1, most = -1;
    for (size_t i = 0; i < count; i++) {
        osn_quat q = offsets[i * stride].orientation;
        bool flips = i && osn_quat_dot(q, offsets[(i - 1) * stride].orientation) < 0;
        sides[i] = !i ? 1 : flips ? -sides[i - 1] : sides[i - 1];
        least = fminf(least, sides[i] * q.w);
        most = fmaxf(most, sides[i] * q.w);
    }
    float side = least >= -most ? 1 : -1;
    bool goes_round = fmaxf(least, -most) < LEAST_W;
    for (size_t i = 0; i < count; i++) {
        osn_quat q = offsets[i * stride].orientation;
        q = osn_quat_scale(q, goes_round ? copysignf(1, q.w) : side * sides[i]);
        values[i] = value_of(osn_vec3_scale(osn_vec3_make(q.x, q.y, q.z), 1 / (1 + q.w)));
    }
}

void osn_project_offsets(const osn_transform *offsets, size_t stride, size_t count,
                         osn_track_value *values) {
    project_rotations(offsets, stride, count, values + OSN_ROTATION * count);
    for (size_t i = 0; i < count; i++, offsets += stride) {
        values[OSN_TRANSLATION * count + i] = value_of(offsets->position);
        values[OSN_SCALE * count + i] =
            value_of(osn_vec3_sub(offsets->scale, osn_vec3_make(1, 1, 1)));
    }
}

void osn_unproject(osn_track_value value, size_t channel, osn_transform *offset) {
    osn_vec3 v = osn_vec3_make(value.at[0], value.at[1], value.at[2]);
    if (channel == OSN_ROTATION) {
        float factor = 2 / (1 + osn_vec3_dot(v, v));
        offset->orientation = osn_quat_make(factor - 1, factor * v.x, factor * v.y, factor * v.z);
    } else if (channel == OSN_TRANSLATION) {
        offset->position = v;
    } else {
        offset->scale = osn_vec3_add(v, osn_vec3_make(1, 1, 1));
    }
}

/* The nearest number that a signed field of so many bits holds. */
static int32_t nearest(double value, int bits) {
    double most = (double)(1 << (bits - 1));
    return (int32_t)fmax(-most, fmin(floor(value + 0.5), most - 1));
}

typedef struct interval {
    double low, high;
} interval;

static interval interval_of(const double *values, size_t count) {
    interval all = {INFINITY, -INFINITY};
    for (size_t i = 0; i < count; i++) {
        all.low = values[i] < all.low ? values[i] : all.low;
        all.high = values[i] > all.high ? values[i] : all.high;
    }
    return all;
}

static void take_component(const osn_track_frames *frames, size_t axis, double *values) {
    for (size_t i = 0; i < frames->count; i++)
        values[i] = frames->values[i].at[axis];
}

static void quantise_constant(osn_packed_track *track, const osn_track_frames *frames,
                              const interval bounds[3], osn_quantised *out) {
    double step = osn_power_of_two(frames->unit + 1 - CONSTANT_BITS), middle[3], squared = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        const interval *own = &bounds[track->uniform ? 0 : axis];
        middle[axis] = (own->low + own->high) / 2;
        squared += middle[axis] * middle[axis];
    }
    /* A half turn has no shorter arc, so a blend goes by the sign of w, which must not change. */
    double excess = frames->channel == OSN_ROTATION ? sqrt(squared) - (1 - step) : 0;
    uint32_t codes[3];
    osn_track_value value;
    for (size_t axis = 0; axis < 3; axis++) {
        int32_t code =
            nearest(middle[axis] * (excess > 0 && excess < 2 * step ? 1 - excess : 1) / step,
                    CONSTANT_BITS);
        codes[axis] = (uint32_t)code << OSN_CONSTANT_SHIFT;
        value.at[axis] = (float)(code * step);
    }
    uint32_t low = (1u << OSN_CONSTANT_SHIFT) - 1;
    track->words[0] = codes[0] | codes[2] >> (32 - OSN_CONSTANT_SHIFT);
    track->words[1] = codes[1] | (codes[2] >> (32 - 2 * OSN_CONSTANT_SHIFT) & low);
    for (size_t i = 0; i < frames->count; i++)
        out->values[i] = value;
}

/* A component's values are base + field * step. */
typedef struct ladder {
    double base, step;
    uint32_t word;
} ladder;

/* The finest one of this width that has a value within half a step of all in `bounds`. */
static bool find_ladder(interval bounds, int unit, unsigned width, ladder *found) {
    double grain = osn_power_of_two(unit + 1 - BASE_BITS), middle = (bounds.low + bounds.high) / 2;
    if (!width) {
        int32_t base = nearest(middle / grain, BASE_BITS);
        *found = (ladder){base * grain, 0, (uint32_t)base << OSN_RANGE_SHIFT};
        return fabs(found->base - middle) <= grain;
    }
    for (int32_t code = 0; code < OSN_RANGE_CODES; code++) {
        double range = osn_power_of_two(unit + OSN_LEAST_RANGE + code / 4) * (1 + code % 4 / 4.0);
        if (range < bounds.high - bounds.low)
            continue;
        double step = range / (1 << width), centred = middle - (range - step) / 2;
        int32_t base = nearest((centred / grain - code) / OSN_RANGE_CODES, 32 - OSN_BASE_SHIFT) *
                           OSN_RANGE_CODES +
                       code;
        *found = (ladder){base * grain, step, (uint32_t)base << OSN_RANGE_SHIFT};
        if (found->base - step / 2 <= bounds.low && found->base - step / 2 + range >= bounds.high)
            return true;
    }
    return false;
}

static uint8_t width_for(interval bounds, int unit, double step) {
    double span = bounds.high - bounds.low;
    if (span <= step && osn_power_of_two(unit + 1 - BASE_BITS) <= step)
        return 0;
    ladder widest = {0};
    find_ladder(bounds, unit, OSN_MOST_WIDTH, &widest);
    uint8_t width = 1;
    while (width < OSN_MOST_WIDTH && widest.step * (1 << (OSN_MOST_WIDTH - width)) > step)
        width++;
    return width;
}

/* Takes from `values` the multiple of an earlier component that leaves least, by least squares, and
 * returns it as a field of `bits`. */
static uint32_t shear_away(double *values, const uint32_t *fields, double step, size_t count,
                           int bits) {
    double mean = 0, variance = 0, covariance = 0;
    for (size_t i = 0; i < count; i++)
        mean += fields[i];
    mean /= (double)count;
    for (size_t i = 0; i < count; i++) {
        variance += (fields[i] - mean) * (fields[i] - mean);
        covariance += (fields[i] - mean) * values[i];
    }
    if (variance <= 0)
        return 0;
    double grain = osn_power_of_two(OSN_SHEAR_POWER + 1 - bits);
    int32_t code = nearest(covariance / variance / step / grain, bits);
    for (size_t i = 0; i < count; i++)
        values[i] -= code * grain * step * fields[i];
    return (uint32_t)code << (32 - bits);
}

/* Each component is sheared by the fields before it as they were rounded, so their errors do not
 * add up. False if what is left lies outside the unit, which cannot happen without a shear. */
static bool quantise_moving(osn_packed_track *track, const osn_track_frames *frames, float step,
                            bool sheared, osn_quantised *out) {
    size_t count = frames->count;
    ladder ladders[3];
    double left[OSN_MOST_FRAMES];
    track->words[3] = 0;
    for (size_t axis = 0; axis < (track->uniform ? 1u : 3u); axis++) {
        take_component(frames, axis, left);
        for (size_t from = 0; sheared && from < axis; from++) {
            int skipped = (int)(axis - 1 + from) * OSN_SHEAR_BITS;
            track->words[3] |= shear_away(left, out->fields[from], ladders[from].step, count,
                                          from ? 32 - skipped : OSN_SHEAR_BITS) >>
                               skipped;
        }
        interval bounds = interval_of(left, count);
        if (step > 0)
            track->widths[axis] = width_for(bounds, frames->unit, step);
        ladder *own = &ladders[axis];
        *own = (ladder){0};
        if (!find_ladder(bounds, frames->unit, track->widths[axis], own) && sheared)
            return false;
        track->words[axis] = own->word;
        double most = (1 << track->widths[axis]) - 1, per_step = own->step > 0 ? 1 / own->step : 0;
        for (size_t i = 0; i < count; i++) {
            double field = (left[i] - own->base) * per_step + 0.5;
            out->fields[axis][i] = (uint32_t)(field < 0 ? 0 : field > most ? most : field);
            out->values[i].at[axis] = (float)(frames->values[i].at[axis] - left[i] + own->base +
                                              out->fields[axis][i] * own->step);
        }
    }
    return true;
}

/* With x's base and a shear of 1, y and z decode to the very same float. */
static void repeat_x(osn_packed_track *track, size_t count, osn_quantised *out) {
    uint32_t one = 1u << (31 - OSN_SHEAR_POWER);
    track->words[1] = track->words[2] = track->words[0];
    track->words[3] = one | one >> OSN_SHEAR_BITS;
    track->widths[1] = track->widths[2] = 0;
    for (size_t i = 0; i < count; i++)
        out->values[i].at[1] = out->values[i].at[2] = out->values[i].at[0];
}

static osn_track_form form_for(const interval bounds[3], int unit, double step) {
    double span = osn_power_of_two(unit + 1 - CONSTANT_BITS), far = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        span = fmax(span, bounds[axis].high - bounds[axis].low);
        far = fmax(far, fmax(bounds[axis].high, -bounds[axis].low));
    }
    return far <= step / 4 ? OSN_AT_BIND_POSE : span <= step ? OSN_CONSTANT : OSN_MOVING;
}

void osn_quantise(osn_packed_track *track, const osn_track_frames *frames, float step,
                  osn_quantised *out) {
    interval bounds[3];
    double values[OSN_MOST_FRAMES];
    for (size_t axis = 0; axis < 3; axis++) {
        take_component(frames, axis, values);
        bounds[axis] = interval_of(values, frames->count);
    }
    if (step > 0)
        track->form = form_for(bounds, frames->unit, step);
    if (track->form == OSN_AT_BIND_POSE) {
        memset(out->values, 0, frames->count * sizeof *out->values);
    } else if (track->form == OSN_CONSTANT) {
        quantise_constant(track, frames, bounds, out);
    } else {
        if (!quantise_moving(track, frames, step, true, out))
            quantise_moving(track, frames, step, false, out);
        if (track->uniform)
            repeat_x(track, frames->count, out);
    }
}
