#include "limits/suite.h"

TCase *folder_case(Suite *suite, const char *name) {
    TCase *tests = test_case(suite, name);
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    return tests;
}

asset whole_asset(bool mesh, const osn_options *options) {
    const char *path = mesh ? TEST_SOURCE_DIR "/tests/fuzz/seeds/whole.mesh.xml"
                            : TEST_SOURCE_DIR "/tests/fuzz/seeds/whole.skeleton.xml";
    osn_error error;
    asset whole = {mesh ? NULL : osn_skeleton_load(path, options, &error),
                   mesh ? osn_mesh_load(path, options, &error) : NULL};
    ASSERT_OK(whole.skeleton || whole.mesh);
    return whole;
}

Suite *test_suite(void) {
    Suite *suite = suite_create("limits");
    add_refusal_tests(suite);
    add_growth_tests(suite);
    add_sweep_tests(suite);
    add_file_tests(suite);
    add_number_tests(suite);
    return suite;
}
