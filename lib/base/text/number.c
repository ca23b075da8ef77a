/* Both directions work in doubles, whose 29 spare bits decide nearly every case. The few that come
 * too close to a tie go to strtof, in a spelling that has no decimal mark for a locale to change.
 */
#include "base/text/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_POWER = -60,
    GREATEST_POWER = 59,
    WORD_DIGITS = 19,   /* that always fit 64 bits */
    EXACT_DIGITS = 120, /* a tie between two floats has at most 113 */
    HUGE_EXPONENT = 1000000000
};

/* Keeps a slow path's stack frame and registers out of its caller. */
#if defined(__GNUC__)
#define OSN_RARELY_CALLED __attribute__((cold, noinline))
#else
#define OSN_RARELY_CALLED
#endif

static const double powers[] = {
    1e-60, 1e-59, 1e-58, 1e-57, 1e-56, 1e-55, 1e-54, 1e-53, 1e-52, 1e-51, 1e-50, 1e-49,
    1e-48, 1e-47, 1e-46, 1e-45, 1e-44, 1e-43, 1e-42, 1e-41, 1e-40, 1e-39, 1e-38, 1e-37,
    1e-36, 1e-35, 1e-34, 1e-33, 1e-32, 1e-31, 1e-30, 1e-29, 1e-28, 1e-27, 1e-26, 1e-25,
    1e-24, 1e-23, 1e-22, 1e-21, 1e-20, 1e-19, 1e-18, 1e-17, 1e-16, 1e-15, 1e-14, 1e-13,
    1e-12, 1e-11, 1e-10, 1e-9,  1e-8,  1e-7,  1e-6,  1e-5,  1e-4,  1e-3,  1e-2,  1e-1,
    1e0,   1e1,   1e2,   1e3,   1e4,   1e5,   1e6,   1e7,   1e8,   1e9,   1e10,  1e11,
    1e12,  1e13,  1e14,  1e15,  1e16,  1e17,  1e18,  1e19,  1e20,  1e21,  1e22,  1e23,
    1e24,  1e25,  1e26,  1e27,  1e28,  1e29,  1e30,  1e31,  1e32,  1e33,  1e34,  1e35,
    1e36,  1e37,  1e38,  1e39,  1e40,  1e41,  1e42,  1e43,  1e44,  1e45,  1e46,  1e47,
    1e48,  1e49,  1e50,  1e51,  1e52,  1e53,  1e54,  1e55,  1e56,  1e57,  1e58,  1e59};

static double power_of_ten(int exponent) {
    return powers[exponent - LEAST_POWER];
}

static bool is_digit(char c) {
    return (unsigned char)(c - '0') < 10;
}

/* The digits from `text` to `end`, with any mark among them left out, times 10^exponent. */
OSN_RARELY_CALLED static float parse_slowly(const char *text, const char *end, long long exponent) {
    char spelling[EXACT_DIGITS + 32];
    size_t count = 0;
    bool more = false;
    for (; text < end; text++) {
        if (!is_digit(*text) || (!count && *text == '0'))
            continue;
        if (count < EXACT_DIGITS) {
            spelling[count++] = *text;
        } else {
            more |= *text != '0';
            exponent++;
        }
    }
    snprintf(spelling + count, sizeof spelling - count, "%de%lld", more, exponent - 1);
    return strtof(spelling, NULL);
}

static bool scale_quickly(uint64_t digits, long long exponent, float *value) {
    if (exponent < LEAST_POWER || exponent > GREATEST_POWER)
        return false;
    double near = (double)digits * power_of_ten((int)exponent);
    uint64_t bits;
    memcpy(&bits, &near, sizeof bits);
    const uint64_t tie = UINT64_C(1) << 28, margin = 8;
    if (((digits != 0) & (near < 1e-37)) | (near > 1e38))
        return false;
    *value = (float)near;
    return ((bits & (2 * tie - 1)) - (tie - margin)) > 2 * margin;
}

static const char *parse_exponent(const char *text, const char *end, long long *exponent) {
    if (text == end || (*text | 0x20) != 'e')
        return text;
    const char *at = text + 1;
    bool negative = at < end && *at == '-';
    at += at < end && (*at == '-' || *at == '+');
    if (at == end || !is_digit(*at))
        return text;
    long long size = 0;
    for (; at < end && is_digit(*at); at++)
        size = size < HUGE_EXPONENT ? size * 10 + (*at - '0') : size;
    *exponent += negative ? -size : size;
    return at;
}

static const char *parse_digits(const char *text, const char *end, uint64_t *digits) {
    for (; text < end && is_digit(*text); text++)
        *digits = *digits * 10 + (uint64_t)(*text - '0');
    return text;
}

const char *osn_parse_float(const char *text, const char *end, char point, float *value) {
    if (text == end)
        return NULL;
    /* Signs follow no pattern, so they get arithmetic and not branches. */
    uint32_t negative = *text == '-';
    text += negative | (*text == '+');
    uint64_t digits = 0;
    const char *at = parse_digits(text, end, &digits);
    long long count = at - text, exponent = 0;
    if (at < end && *at == point) {
        const char *fraction = at + 1;
        at = parse_digits(fraction, end, &digits);
        exponent = fraction - at;
        count -= exponent;
    }
    if (!count)
        return NULL;
    const char *stop = parse_exponent(at, end, &exponent);
    float size;
    if (count > WORD_DIGITS || !scale_quickly(digits, exponent, &size))
        size = parse_slowly(text, at, exponent);
    uint32_t bits;
    memcpy(&bits, &size, sizeof bits);
    bits |= negative << 31;
    memcpy(value, &bits, sizeof bits);
    return stop;
}

bool osn_float_from_text(const char *text, float *value) {
    const char *end = text + strlen(text);
    float parsed;
    if (osn_parse_float(text, end, '.', &parsed) != end || !isfinite(parsed))
        return false;
    *value = parsed;
    return true;
}

size_t osn_print_uint(uint32_t value, char *text) {
    size_t length = 1;
    for (uint64_t bound = 10; bound <= value; bound *= 10)
        length++;
    size_t at = length;
    for (; at >= 2; at -= 2, value /= 100) {
        uint32_t pair = value % 100;
        text[at - 2] = (char)('0' + pair / 10);
        text[at - 1] = (char)('0' + pair % 10);
    }
    if (at)
        text[0] = (char)('0' + value);
    return length;
}

typedef struct decimal {
    uint32_t digits;
    int exponent;
} decimal;

static bool reads_as(uint32_t digits, int exponent, float value) {
    char text[10];
    return parse_slowly(text, text + osn_print_uint(digits, text), exponent) == value;
}

/* The outermost whole number that reads back as `value`, given an edge of its rounding interval. */
static uint32_t inside_edge(double edge, bool upper, int exponent, float value) {
    const double margin = 1e-5;
    uint32_t below = (uint32_t)(edge + margin);
    if (edge - below > margin)
        return below + !upper;
    if (reads_as(below, exponent, value))
        return below;
    return upper ? below - 1 : below + 1;
}

/* For a finite value above zero. */
static decimal shortest(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    uint32_t field = bits >> 23;
    uint64_t half_gap_bits = (uint64_t)((field ? field : 1) + 1023 - 151) << 52, wide_bits;
    double wide = value, above;
    memcpy(&above, &half_gap_bits, sizeof above);
    memcpy(&wide_bits, &wide, sizeof wide_bits);
    double below = field > 1 && !(bits & 0x7FFFFF) ? above / 2 : above;

    /* 1233 / 4096 is log10(2); the scaled value has nine or ten digits. */
    int exponent = (((int)(wide_bits >> 52) - 1023 + 4096) * 1233 >> 12) - 1233 - 8;
    double scale = power_of_ten(-exponent);
    uint32_t low = inside_edge((wide - below) * scale, false, exponent, value);
    uint32_t high = inside_edge((wide + above) * scale, true, exponent, value);
    for (; (low + 9) / 10 <= high / 10; exponent++) {
        low = (low + 9) / 10;
        high /= 10;
    }
    double rounded_up = wide * power_of_ten(-exponent) + 0.5;
    uint32_t nearest = (uint32_t)rounded_up;
    return (decimal){nearest < low ? low : nearest > high ? high : nearest, exponent};
}

static char *put_mark(char *digits, size_t count, size_t before) {
    if (before == count)
        return digits + count;
    for (size_t i = count; i > before; i--)
        digits[i] = digits[i - 1];
    digits[before] = '.';
    return digits + count + 1;
}

static char *spell(decimal number, char *at) {
    char digits[10] = {0};
    size_t count = osn_print_uint(number.digits, digits);
    int before = (int)count + number.exponent; /* digits ahead of the mark */
    if (before <= 0 && before > -5) {
        memcpy(at, "0.00000", 8);
        at += 2 - before;
        memcpy(at, digits, sizeof digits);
        return at + count;
    }
    memcpy(at, digits, sizeof digits);
    if (before > 0 && before <= 9) {
        if (number.exponent < 0)
            return put_mark(at, count, (size_t)before);
        memset(at + count, '0', 8);
        return at + before;
    }
    at = put_mark(at, count, 1);
    *at++ = 'e';
    if (before <= 0)
        *at++ = '-';
    return at + osn_print_uint((uint32_t)abs(before - 1), at);
}

size_t osn_float_to_text(float value, char text[OSN_FLOAT_TEXT_BYTES]) {
    char *at = text;
    if (signbit(value) && !isnan(value))
        *at++ = '-';
    float size = fabsf(value);
    if (!isfinite(size)) {
        memcpy(at, isnan(size) ? "nan" : "inf", 4);
        at += 3;
    } else if (size == 0 || size == 1) {
        *at++ = size == 0 ? '0' : '1';
    } else {
        at = spell(shortest(size), at);
    }
    *at = '\0';
    return (size_t)(at - text);
}
