/* The types that vertex attributes are stored in, to and from numbers. */
#include "model/mesh/parts.h"

#include <math.h>
#include <string.h>

typedef enum number_kind { REAL, SIGNED, UNSIGNED } number_kind;

typedef struct type_info {
    const char *name;
    number_kind kind;
    uint8_t components, unit;
    bool normalised;
    /* For components packed into one 32-bit number: where each starts, and its width. */
    uint8_t shifts[4], bits[4];
} type_info;

#define PLAIN(name, kind, components, unit)         \
    {                                               \
        name, kind, components, unit, false, {0}, { \
            0                                       \
        }                                           \
    }
#define NORMALISED(name, kind, components, unit)   \
    {                                              \
        name, kind, components, unit, true, {0}, { \
            0                                      \
        }                                          \
    }
#define COLOUR(name, red, blue)                           \
    {                                                     \
        name, UNSIGNED, 4, 4, true, {red, 8, blue, 24}, { \
            8, 8, 8, 8                                    \
        }                                                 \
    }

static const type_info types[] = {
    PLAIN("float1", REAL, 1, 4),
    PLAIN("float2", REAL, 2, 4),
    PLAIN("float3", REAL, 3, 4),
    PLAIN("float4", REAL, 4, 4),
    COLOUR("colour", 0, 16),
    PLAIN("short1", SIGNED, 1, 2),
    PLAIN("short2", SIGNED, 2, 2),
    PLAIN("short3", SIGNED, 3, 2),
    PLAIN("short4", SIGNED, 4, 2),
    PLAIN("ubyte4", UNSIGNED, 4, 1),
    COLOUR("colour_argb", 16, 0),
    COLOUR("colour_abgr", 0, 16),
    PLAIN("double1", REAL, 1, 8),
    PLAIN("double2", REAL, 2, 8),
    PLAIN("double3", REAL, 3, 8),
    PLAIN("double4", REAL, 4, 8),
    PLAIN("ushort1", UNSIGNED, 1, 2),
    PLAIN("ushort2", UNSIGNED, 2, 2),
    PLAIN("ushort3", UNSIGNED, 3, 2),
    PLAIN("ushort4", UNSIGNED, 4, 2),
    PLAIN("int1", SIGNED, 1, 4),
    PLAIN("int2", SIGNED, 2, 4),
    PLAIN("int3", SIGNED, 3, 4),
    PLAIN("int4", SIGNED, 4, 4),
    PLAIN("uint1", UNSIGNED, 1, 4),
    PLAIN("uint2", UNSIGNED, 2, 4),
    PLAIN("uint3", UNSIGNED, 3, 4),
    PLAIN("uint4", UNSIGNED, 4, 4),
    PLAIN("byte4", SIGNED, 4, 1),
    NORMALISED("byte4_norm", SIGNED, 4, 1),
    NORMALISED("ubyte4_norm", UNSIGNED, 4, 1),
    NORMALISED("short2_norm", SIGNED, 2, 2),
    NORMALISED("short4_norm", SIGNED, 4, 2),
    NORMALISED("ushort2_norm", UNSIGNED, 2, 2),
    NORMALISED("ushort4_norm", UNSIGNED, 4, 2),
    {"int_10_10_10_2_norm", SIGNED, 4, 4, true, {0, 10, 20, 30}, {10, 10, 10, 2}},
    PLAIN("half1", REAL, 1, 2),
    PLAIN("half2", REAL, 2, 2),
    PLAIN("half3", REAL, 3, 2),
    PLAIN("half4", REAL, 4, 2),
};

static const type_info *info_of(osn_vertex_type type) {
    static const type_info unknown = PLAIN(NULL, REAL, 0, 0);
    return (size_t)type < OSN_COUNT_OF(types) ? &types[type] : &unknown;
}

const char *osn_semantic_name(osn_semantic semantic) {
    static const char *const names[] = {NULL,       "position", "blend_weights", "blend_indices",
                                        "normal",   "diffuse",  "specular",      "texcoord",
                                        "binormal", "tangent"};
    return (size_t)semantic < OSN_COUNT_OF(names) ? names[semantic] : NULL;
}

const char *osn_vertex_type_name(osn_vertex_type type) {
    return info_of(type)->name;
}

size_t osn_vertex_type_components(osn_vertex_type type) {
    return info_of(type)->components;
}

size_t osn_vertex_type_unit(osn_vertex_type type) {
    return info_of(type)->unit;
}

size_t osn_vertex_type_size(osn_vertex_type type) {
    const type_info *info = info_of(type);
    return info->bits[0] ? info->unit : (size_t)info->unit * info->components;
}

static uint32_t load_bits(const unsigned char *bytes, size_t unit) {
    uint16_t narrow;
    uint32_t wide;
    if (unit == 1)
        return *bytes;
    if (unit == 2) {
        memcpy(&narrow, bytes, 2);
        return narrow;
    }
    memcpy(&wide, bytes, 4);
    return wide;
}

static void store_bits(unsigned char *bytes, size_t unit, uint32_t bits) {
    uint16_t narrow = (uint16_t)bits;
    if (unit == 1)
        *bytes = (unsigned char)bits;
    else
        memcpy(bytes, unit == 2 ? (const void *)&narrow : &bits, unit);
}

static double from_half(uint32_t half) {
    int exponent = (int)(half >> 10 & 31), fraction = (int)(half & 1023);
    double size = exponent == 31  ? (fraction ? NAN : INFINITY)
                  : exponent == 0 ? ldexp(fraction, -24)
                                  : ldexp(fraction + 1024, exponent - 25);
    return half & 0x8000 ? -size : size;
}

static uint32_t to_half(double value) {
    const double largest = 65504, smallest_normal = 0x1p-14;
    double size = fmin(fabs(value), largest);
    int exponent;
    frexp(fmax(size, smallest_normal), &exponent);
    /* A fraction that rounds up to 2048 carries into the exponent by itself. */
    uint32_t bits = (uint32_t)(exponent + 13) * 1024 + (uint32_t)rint(ldexp(size, 11 - exponent));
    return signbit(value) ? bits | 0x8000 : bits;
}

static double load_real(const unsigned char *bytes, size_t unit) {
    float single;
    double wide;
    if (unit == 2)
        return from_half(load_bits(bytes, 2));
    if (unit == 4) {
        memcpy(&single, bytes, 4);
        return single;
    }
    memcpy(&wide, bytes, 8);
    return wide;
}

static void store_real(unsigned char *bytes, size_t unit, double value) {
    float single = (float)value;
    if (unit == 2)
        store_bits(bytes, 2, to_half(value));
    else
        memcpy(bytes, unit == 4 ? (const void *)&single : &value, unit);
}

static int64_t largest_integer(const type_info *info, unsigned width) {
    return ((INT64_C(1) << width) - 1) >> (info->kind == SIGNED);
}

static double from_integer(const type_info *info, uint32_t bits, unsigned width) {
    int64_t largest = largest_integer(info, width), span = INT64_C(1) << width;
    int64_t value = bits & (span - 1);
    if (value > largest)
        value -= span;
    return info->normalised ? fmax((double)value / (double)largest, -1) : (double)value;
}

static uint32_t to_integer(const type_info *info, double value, unsigned width) {
    double largest = (double)largest_integer(info, width);
    double least = info->kind == UNSIGNED ? 0 : info->normalised ? -largest : -largest - 1;
    double scaled = round(info->normalised ? value * largest : value);
    return (uint32_t)((int64_t)fmin(fmax(scaled, least), largest) & ((INT64_C(1) << width) - 1));
}

void osn_vertex_decode(osn_vertex_type type, const unsigned char *bytes, double values[4]) {
    const type_info *info = info_of(type);
    values[0] = values[1] = values[2] = 0;
    values[3] = 1;
    for (size_t i = 0; i < info->components; i++) {
        if (info->bits[0])
            values[i] = from_integer(info, load_bits(bytes, 4) >> info->shifts[i], info->bits[i]);
        else if (info->kind == REAL)
            values[i] = load_real(bytes + i * info->unit, info->unit);
        else
            values[i] =
                from_integer(info, load_bits(bytes + i * info->unit, info->unit), info->unit * 8u);
    }
}

void osn_vertex_encode(osn_vertex_type type, const double values[4], unsigned char *bytes) {
    const type_info *info = info_of(type);
    uint32_t packed = 0;
    for (size_t i = 0; i < info->components; i++) {
        if (info->bits[0])
            packed |= to_integer(info, values[i], info->bits[i]) << info->shifts[i];
        else if (info->kind == REAL)
            store_real(bytes + i * info->unit, info->unit, values[i]);
        else
            store_bits(bytes + i * info->unit, info->unit,
                       to_integer(info, values[i], info->unit * 8u));
    }
    if (info->bits[0])
        store_bits(bytes, 4, packed);
}
