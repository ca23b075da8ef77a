#include "support/support.h"

static uint32_t next(test_random *random) {
    uint64_t mixed = random->state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 31) * UINT64_C(0xD1B54A32D192ED03);
    mixed = (mixed ^ mixed >> 29) * UINT64_C(0xAEF17502108EF2D9);
    return (uint32_t)(mixed >> 32);
}

uint32_t test_below(test_random *random, uint32_t limit) {
    return (uint32_t)((uint64_t)next(random) * limit >> 32);
}

float test_uniform(test_random *random, float low, float high) {
    return low + (high - low) * (float)(next(random) >> 8) / 16777216.0f;
}

osn_vec3 test_random_vec3(test_random *random, float low, float high) {
    osn_vec3 v;
    v.x = test_uniform(random, low, high);
    v.y = test_uniform(random, low, high);
    v.z = test_uniform(random, low, high);
    return v;
}

osn_quat test_random_quat(test_random *random) {
    osn_vec3 v = test_random_vec3(random, -1, 1);
    return osn_quat_normalise(osn_quat_make(test_uniform(random, -1, 1), v.x, v.y, v.z));
}
