#include "edit/fixtures.h"

Suite *test_suite(void) {
    Suite *suite = suite_create("edit");
    add_bone_map_tests(test_case(suite, "bone map"));
    add_diff_tests(test_case(suite, "diff"));
    add_loop_tests(test_case(suite, "loops without bones"));
    add_merge_tests(test_case(suite, "merge"));
    add_mesh_tests(test_case(suite, "mesh"));
    add_mirror_tests(test_case(suite, "mirror"));
    add_optimise_tests(test_case(suite, "optimise"));
    add_reduce_tests(test_case(suite, "reduce"));
    add_retarget_tests(test_case(suite, "retarget"));
    add_pairing_tests(test_case(suite, "retarget: pairing"));
    add_ground_tests(test_case(suite, "retarget: ground"));
    add_timing_tests(test_case(suite, "speed, rate, loop and additive"));
    add_transform_tests(test_case(suite, "transform"));
    add_travel_tests(test_case(suite, "travel"));
    add_trim_tests(test_case(suite, "trim"));
    return suite;
}
