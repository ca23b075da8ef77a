/* Building the solvers' rigs on the fixture's chain, and reading the hero's bones. */
#ifndef TEST_CONTROL_SOLVERS_BONES_H
#define TEST_CONTROL_SOLVERS_BONES_H

#include "control/fixtures.h"

#include <float.h>

static inline osn_vec3 joint(int bone) {
    return test_bone(hero.instance, bone).position;
}

static inline osn_vec3 axis_of(int bone, float x, float y, float z) {
    return osn_quat_rotate(test_bone(hero.instance, bone).orientation, osn_vec3_make(x, y, z));
}

static inline void set_binding(int bone, osn_transform binding) {
    ck_assert(osn_skeleton_set_binding(chain, bone, &binding));
}

static inline float gap(osn_vec3 a, osn_vec3 b) {
    return osn_vec3_length(osn_vec3_sub(a, b));
}

static inline osn_vec3 awkward(test_random *random, uint32_t kinds) {
    static const float values[] = {0,    0,      0,       1,        -1,  2,       1e-7f,
                                   1e5f, 1e-42f, FLT_MAX, -FLT_MAX, NAN, INFINITY};
    float x = values[test_below(random, kinds)], y = values[test_below(random, kinds)];
    return osn_vec3_make(x, y, values[test_below(random, kinds)]);
}

static inline void add_bone(const char *name, int parent, osn_transform binding) {
    ASSERT_OK(osn_skeleton_add_bone(chain, name, parent, &binding, &error) != OSN_NO_BONE);
}

/* Makes the chain of "b0", "b1", ... this long. */
static inline void lengthen(int bones) {
    for (int bone = 3; bone < bones; bone++) {
        char name[16];
        snprintf(name, sizeof name, "b%d", bone);
        add_bone(name, bone - 1, test_shift(1, 0, 0));
    }
}

/* Any place and rotation, with a non-uniform scale that is sometimes a mirror. */
static inline osn_transform random_binding(test_random *random) {
    osn_transform binding;
    binding.position = test_random_vec3(random, -1, 1);
    binding.orientation = test_random_quat(random);
    binding.scale = test_random_vec3(random, 0.7f, 1.4f);
    binding.scale.x *= test_below(random, 4) ? 1 : -1;
    return binding;
}

static inline float radians(float degrees) {
    return degrees * TEST_PI / 180;
}

#endif
