/* A chain of three bones for each test, and an instance of it once the test asks for one. */
#ifndef TEST_CHAIN_H
#define TEST_CHAIN_H

#include "support/rigs.h"

static osn_error error;
static osn_skeleton *chain;
static osn_instance *hero;

static void make_chain(void) {
    chain = test_chain(3, NULL);
    hero = NULL;
}

static void free_chain(void) {
    osn_instance_destroy(hero);
    osn_skeleton_release(chain);
}

static inline TCase *chain_case(Suite *suite) {
    TCase *tests = test_case(suite, "chain");
    tcase_add_checked_fixture(tests, make_chain, free_chain);
    return tests;
}

/* Makes a hero whose whole chain points along y, with b1 one step further out. */
static inline void raise_hero(void) {
    test_ramp(chain, "raise", 0, test_rotation_z(90));
    test_ramp(chain, "raise", 1, test_shift(1, 0, 0));
    hero = test_instance(chain);
    test_play(hero, "raise", 1, 1);
}

/* Where skinning takes a point that is bound to one of the hero's bones. */
static inline osn_vec3 skinned(int bone, float x, float y, float z) {
    osn_matrix matrices[8];
    ck_assert_uint_le(osn_instance_evaluate(hero, matrices, 8), 8);
    return osn_matrix_point(&matrices[bone], osn_vec3_make(x, y, z));
}

#endif
