#include "exchange/fbx/curves.h"

#include "exchange/fbx/fbx.h"

#include <math.h>

/* KeyAttrFlags. */
enum {
    CONSTANT = 0x2,
    CUBIC = 0x8,
    CONSTANT_NEXT = 0x100,
    USER_TANGENT = 0x400,
    CLAMPED = 0x1000 | 0x4000,
    WEIGHTED_RIGHT = 0x1000000,
    WEIGHTED_NEXT_LEFT = 0x2000000
};

#define WEIGHT_UNITS 9999.0f
#define THIRD (1.0f / 3)

static float bezier(float a, float b, float c, float d, float u) {
    float v = 1 - u;
    return v * v * (v * a + 3 * u * b) + u * u * (3 * v * c + u * d);
}

static float curved_value(const osn_fbx_key *key, float share) {
    float u = share, gap = key[1].time - key->time;
    if (key->weights[0] != THIRD || key->weights[1] != THIRD) {
        float step = u = 0.5f;
        for (int i = 0; i < 24; i++) {
            step /= 2;
            u += bezier(0, key->weights[0], 1 - key->weights[1], 1, u) < share ? step : -step;
        }
    }
    return bezier(key->value, key->value + key->slopes[0] * key->weights[0] * gap,
                  key[1].value - key->slopes[1] * key->weights[1] * gap, key[1].value, u);
}

float osn_fbx_curve_value(const osn_fbx_curve *curve, float time, float absent) {
    if (!curve->count)
        return absent;
    size_t index = osn_first_at_or_after(curve->keys, curve->count - 1, sizeof *curve->keys, time);
    const osn_fbx_key *to = &curve->keys[index];
    if (!index || time >= to->time || to[-1].interpolation == OSN_FBX_HOLD_NEXT)
        return to->value;
    const osn_fbx_key *from = to - 1;
    float share = (time - from->time) / (to->time - from->time);
    return from->interpolation == OSN_FBX_HOLD ? from->value
           : from->interpolation == OSN_FBX_BEZIER
               ? curved_value(from, share)
               : from->value + (to->value - from->value) * share;
}

bool osn_fbx_curve_varies(const osn_fbx_curve *curve) {
    for (size_t i = 1; i < curve->count; i++)
        if (curve->keys[i].value != curve->keys[0].value)
            return true;
    return false;
}

/* The file does not hold an automatic tangent, and the rule for it is not published. This estimate
 * goes through the neighbours, and a clamped one is flat at an end or an extreme. */
static float automatic_slope(const osn_fbx_curve *curve, size_t index, bool clamped) {
    const osn_fbx_key *key = &curve->keys[index];
    const osn_fbx_key *before = key - (index > 0), *after = key + (index + 1 < curve->count);
    if (clamped && (key->value - before->value) * (after->value - key->value) <= 0)
        return 0;
    return after->time > before->time
               ? (after->value - before->value) / (after->time - before->time)
               : 0;
}

static uint32_t as_bits(double number) {
    return number >= INT32_MIN && number <= UINT32_MAX ? (uint32_t)(int64_t)number : 0;
}

/* From version 7200 on, the text form too gives a slope as the bits of a float. */
static float as_slope(const osn_fbx_records *file, double number) {
    float slope = (float)number;
    if (file->binary || file->version >= 7200)
        memcpy(&slope, &(uint32_t){as_bits(number)}, sizeof slope);
    return slope;
}

/* Sets the way from a key to the next, and returns whether that is only an estimate. `data` has the
 * two slopes and then the packed weights. */
static bool set_interpolation(const osn_fbx_records *file, const osn_fbx_curve *curve, size_t index,
                              uint32_t flags, const double *data, float frame) {
    osn_fbx_key *key = &curve->keys[index];
    if (flags & CONSTANT)
        key->interpolation = flags & CONSTANT_NEXT ? OSN_FBX_HOLD_NEXT : OSN_FBX_HOLD;
    if (!(flags & CUBIC) || key[1].time - key->time <= frame)
        return false;
    key->interpolation = OSN_FBX_BEZIER;
    bool stored = (flags & USER_TANGENT) && data;
    for (size_t end = 0; end < 2; end++) {
        bool weighted = data && (flags & (end ? WEIGHTED_NEXT_LEFT : WEIGHTED_RIGHT));
        key->weights[end] =
            weighted ? fminf((float)(as_bits(data[2]) >> 16 * end & 0xFFFF) / WEIGHT_UNITS, 1)
                     : THIRD;
        key->slopes[end] = stored ? as_slope(file, data[end])
                                  : automatic_slope(curve, index + end, (flags & CLAMPED) != 0);
    }
    return !stored && (key->value != key[1].value || key->slopes[0] != 0 || key->slopes[1] != 0);
}

/* Runs of keys share their attributes. */
static bool read_attributes(osn_fbx_records *file, const osn_fbx_record *record,
                            const osn_fbx_span *span, const osn_fbx_curve *curve) {
    osn_fbx_array flags, data, runs;
    if (!osn_fbx_read_array(file, record, "KeyAttrFlags", false, &flags) ||
        !osn_fbx_read_array(file, record, "KeyAttrDataFloat", true, &data) ||
        !osn_fbx_read_array(file, record, "KeyAttrRefCount", false, &runs))
        return false;
    bool estimated = false;
    for (size_t run = 0, i = 0; run < flags.count; run++) {
        size_t left = run < runs.count ? as_bits(runs.items[run]) : curve->count;
        for (; left && i + 1 < curve->count; left--, i++)
            estimated |= set_interpolation(file, curve, i, as_bits(flags.items[run]),
                                           4 * run + 4 <= data.count ? data.items + 4 * run : NULL,
                                           span->frame) &&
                         curve->keys[i + 1].time > 0 &&
                         curve->keys[i].time < span->stop - span->start;
    }
    file->scene->warnings[OSN_WARN_AUTOMATIC_TANGENTS] += estimated;
    return true;
}

/* Whether the curve does anything but hold on that side. The type is a letter. */
static bool extrapolates(const osn_fbx_records *file, const osn_fbx_record *record,
                         const char *side) {
    osn_fbx_value type =
        osn_fbx_value_at(file, osn_fbx_child(osn_fbx_child(record, side), "Type"), 0);
    return type.end && !osn_fbx_is(type.text, "C") && type.integer != 'C';
}

bool osn_fbx_read_curve(osn_fbx_records *file, const osn_fbx_record *record,
                        const osn_fbx_span *span, osn_fbx_curve *curve) {
    osn_fbx_array times, values;
    if (!osn_fbx_read_array(file, record, "KeyTime", false, &times) ||
        !osn_fbx_read_array(file, record, "KeyValueFloat", false, &values))
        return false;
    if (times.count != values.count)
        return osn_fbx_fault(file, record->start, "a curve does not have a value for each time");
    osn_fbx_key *keys = osn_fbx_take(file, &file->arrays, times.count, sizeof *keys);
    if (!keys)
        return false;
    for (size_t i = 0; i < times.count; i++) {
        keys[i].time = (float)(times.items[i] / OSN_FBX_TICKS - span->start);
        keys[i].value = (float)values.items[i];
        if (!isfinite(keys[i].time + keys[i].value) || (i && keys[i].time < keys[i - 1].time))
            return osn_fbx_fault(file, record->start, "a curve's keys are not finite and in order");
    }
    *curve = (osn_fbx_curve){keys, times.count};
    file->scene->warnings[OSN_WARN_EXTRAPOLATION] +=
        osn_fbx_curve_varies(curve) &&
        ((keys[0].time > 0 && extrapolates(file, record, "Pre-Extrapolation")) ||
         (keys[times.count - 1].time < (float)(span->stop - span->start) &&
          extrapolates(file, record, "Post-Extrapolation")));
    return read_attributes(file, record, span, curve);
}
