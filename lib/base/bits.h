/* Little-endian numbers at any alignment, on any host, and counting bits. Compilers turn the loads
 * into one instruction. */
#ifndef OSN_BASE_BITS_H
#define OSN_BASE_BITS_H

#include <stdint.h>
#include <string.h>

static inline uint16_t osn_load_u16(const uint8_t *p) {
    return (uint16_t)(p[0] | p[1] << 8);
}

static inline uint32_t osn_load_u32(const uint8_t *p) {
    return p[0] | (uint32_t)p[1] << 8 | (uint32_t)p[2] << 16 | (uint32_t)p[3] << 24;
}

static inline uint64_t osn_load_u64(const uint8_t *p) {
    return osn_load_u32(p) | (uint64_t)osn_load_u32(p + 4) << 32;
}

static inline float osn_float_from_bits(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint32_t osn_float_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float osn_load_f32(const uint8_t *p) {
    return osn_float_from_bits(osn_load_u32(p));
}

/* Stores the low `bytes` bytes of a number. */
static inline void osn_store_number(uint8_t *p, uint64_t value, size_t bytes) {
    for (size_t i = 0; i < bytes; i++)
        p[i] = (uint8_t)(value >> 8 * i);
}

/* Of a number below 2^16. */
static inline unsigned osn_count_bits(unsigned bits) {
#if defined(__POPCNT__) && defined(__GNUC__)
    return (unsigned)__builtin_popcount(bits);
#else
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    bits = (bits + (bits >> 4)) & 0x0F0F;
    return (bits + (bits >> 8)) & 0x1F;
#endif
}

#endif
