#include "cli/fixtures.h"

#include <sys/stat.h>

#define XML_START "<"
#define BINARY_START "\x00\x10["
#define ASSERT_STARTS(path, start) \
    ck_assert_mem_eq(test_get_bytes(path, NULL), start, sizeof(start) - 1)

static void put_files(void) {
    ck_assert(mkdir("in", 0700) == 0 && mkdir("in/deep", 0700) == 0);
    test_put_text("in/arm.skeleton.xml", ARM);
    test_put_text("in/deep/sleeve.mesh.xml", SLEEVE);
    test_put_text("in/scene.xml", "<scene/>");
}

static float keys_in(const char *path) {
    return test_json_number(CLEAN(OSSEIN("info", path, "--json")), "reach", "keys");
}

START_TEST(default_names_add_or_strip_xml) {
    ck_assert_str_eq(CLEAN(OSSEIN("convert", "in/arm.skeleton.xml")), "");
    ASSERT_STARTS("in/arm.skeleton", BINARY_START "Serializer_v1.10]");
    CLEAN(OSSEIN("convert", "in/arm.skeleton", "packed.skeleton.gz"));
    CLEAN(OSSEIN("convert", "packed.skeleton.gz"));
    ASSERT_STARTS("packed.skeleton.xml", XML_START);
    CLEAN(OSSEIN("convert", "packed.skeleton.xml"));
    ck_assert(test_same_files("packed.skeleton", "in/arm.skeleton"));
    CLEAN(OSSEIN("convert", "in/deep/sleeve.mesh.xml", "in"));
    ASSERT_STARTS("in/sleeve.mesh", BINARY_START "MeshSerializer_v1.100]");
}
END_TEST

START_TEST(binary_keeps_its_version_and_order) {
    CLEAN(OSSEIN("convert", "in/arm.skeleton.xml", "a.skeleton", "--endian", "big",
                 "--format-version", "1.80"));
    CLEAN(OSSEIN("convert", "a.skeleton", "b.skeleton"));
    ASSERT_STARTS("b.skeleton", "\x10\x00[Serializer_v1.80]");
    CLEAN(OSSEIN("convert", "b.skeleton", "b.skeleton", "--endian=little"));
    ASSERT_STARTS("b.skeleton", BINARY_START "Serializer_v1.80]");
    CLEAN(OSSEIN("convert", "in/deep/sleeve.mesh.xml", "a.mesh", "--format-version", "1.41"));
    ASSERT_STARTS("a.mesh", BINARY_START "MeshSerializer_v1.41]");
}
END_TEST

START_TEST(keys_are_dropped_only_on_request) {
    test_put_text(
        "still.xml",
        test_replaced(ARM, LAST_KEY, LAST_KEY LAST_KEY LAST_KEY LAST_KEY LAST_KEY LAST_KEY));
    CLEAN(OSSEIN("convert", "still.xml", "a.skeleton"));
    ck_assert_float_eq(keys_in("a.skeleton"), 7);
    CLEAN(OSSEIN("convert", "still.xml", "a.skeleton", "--optimise"));
    ck_assert_float_eq(keys_in("a.skeleton"), 5);
}
END_TEST

START_TEST(names_change_encoding_on_request) {
    test_put_text("gbk.xml", test_replaced(ARM, "upper", "\xCA\xD6"));
    CLEAN(OSSEIN("convert", "gbk.xml", "a.skeleton", "--names-encoding", "GBK"));
    ASSERT_HAS(CLEAN(OSSEIN("info", "a.skeleton")), "\xE6\x89\x8B");
    EXPECT(OSSEIN("convert", "gbk.xml", "a.skeleton", "--names-encoding", "GBQ"), 1, "GBQ");
    EXPECT(OSSEIN("convert", "gbk.xml", "a.skeleton", "--names-encoding", ""), 2, "encoding");
}
END_TEST

START_TEST(a_missing_link_does_not_matter) {
    test_put_text("user.xml", BARE_ARM(LINK("lost.skeleton", "2")));
    CLEAN(OSSEIN("convert", "user.xml", "user.skeleton"));
    ASSERT_HAS(CLEAN(OSSEIN("info", "user.skeleton")), "lost.skeleton  2\n");
}
END_TEST

START_TEST(failure_leaves_the_destination) {
    test_put_text("old.skeleton", "old");
    test_put_text("cut.xml", "<skeleton><bones>");
    test_put_text("sum.xml", test_replaced(ARM, "<skeleton>", "<skeleton blendmode='cumulative'>"));
    EXPECT(OSSEIN("convert", "cut.xml", "old.skeleton"), 1, "cut.xml");
    EXPECT(OSSEIN("convert", "absent.xml", "old.skeleton"), 1, "absent.xml");
    EXPECT(OSSEIN("convert", "sum.xml", "old.skeleton", "--format-version", "1.10"), 1, "1.10");
    EXPECT(OSSEIN("convert", "in/deep/sleeve.mesh.xml", "old.skeleton"), 1, "is an Ogre mesh");
    ck_assert_str_eq(test_get_bytes("old.skeleton", NULL), "old");
    EXPECT(OSSEIN("convert", "sum.xml", "sum.mesh"), 1, "is an Ogre skeleton");
    EXPECT(OSSEIN("convert", "sum.xml", "sum.fbx"), 2, "must end in");
    EXPECT(OSSEIN("convert", "sum.xml", "sum.skeleton", "--to", "xml"), 2, "--to");
    EXPECT(OSSEIN("convert", "sum.xml", "absent/sum.skeleton"), 1, "absent/sum.skeleton");
    ck_assert(!test_exists("sum.mesh") && !test_exists("sum.fbx") && !test_exists("sum.skeleton"));
}
END_TEST

START_TEST(a_folder_is_mirrored) {
    ck_assert_str_eq(CLEAN(OSSEIN("convert", "in", "out/new")), "2 converted, 0 failed, 0 left\n");
    ASSERT_STARTS("out/new/arm.skeleton", BINARY_START);
    ASSERT_STARTS("out/new/deep/sleeve.mesh", BINARY_START);
    ck_assert(!test_exists("in/arm.skeleton") && !test_exists("out/new/scene"));
    EXPECT(OSSEIN("convert", "in", "in/scene.xml"), 1, "cannot make the folder");
}
END_TEST

START_TEST(a_folder_goes_on_past_a_broken_file) {
    test_put_text("in/a-cut.skeleton.xml", "<skeleton>");
    ck_assert_str_eq(EXPECT(OSSEIN("convert", "in/"), 1, "in/a-cut.skeleton.xml"),
                     "2 converted, 1 failed, 0 left\n");
    ck_assert(test_exists("in/deep/sleeve.mesh") && !test_exists("in/a-cut.skeleton"));
    ck_assert_int_eq(mkdir("empty", 0700), 0);
    EXPECT(OSSEIN("convert", "empty"), 1, "holds no Ogre");
}
END_TEST

START_TEST(both_forms_never_overwrite_each_other) {
    CLEAN(OSSEIN("convert", "in"));
    const char *edited = test_replaced(ARM, FIRST_KEY, FIRST_KEY FIRST_KEY);
    test_put_text("in/arm.skeleton.xml", edited);
    ASSERT_HAS(EXPECT(OSSEIN("convert", "in"), 0, "--to"), "0 converted, 0 failed, 4 left");
    ASSERT_HAS(EXPECT(OSSEIN("convert", "in", "./in/"), 0, "--to"), "0 converted");
    ck_assert_float_eq(keys_in("in/arm.skeleton"), 2);
    ASSERT_HAS(EXPECT(OSSEIN("convert", "in", "--to", "binary"), 0, "arm.skeleton.bak"),
               "2 converted, 0 failed, 2 left");
    ck_assert_float_eq(keys_in("in/arm.skeleton"), 3);
    ck_assert_str_eq(test_get_bytes("in/arm.skeleton.xml", NULL), edited);
}
END_TEST

START_TEST(a_folder_named_twice_is_rewritten) {
    CLEAN(OSSEIN("convert", "in", "out"));
    ASSERT_HAS(CLEAN(OSSEIN("convert", "out", "--to", "binary", "--endian", "big")), "2 left");
    EXPECT(OSSEIN("convert", "out", "out", "--to", "binary", "--endian", "big"), 0,
           "arm.skeleton.bak");
    ASSERT_STARTS("out/deep/sleeve.mesh", "\x10\x00[");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("convert");
    TCase *tests = test_command_case(suite, "convert");
    tcase_add_checked_fixture(tests, put_files, NULL);
    tcase_add_test(tests, default_names_add_or_strip_xml);
    tcase_add_test(tests, binary_keeps_its_version_and_order);
    tcase_add_test(tests, keys_are_dropped_only_on_request);
    tcase_add_test(tests, names_change_encoding_on_request);
    tcase_add_test(tests, a_missing_link_does_not_matter);
    tcase_add_test(tests, failure_leaves_the_destination);
    tcase_add_test(tests, a_folder_is_mirrored);
    tcase_add_test(tests, a_folder_goes_on_past_a_broken_file);
    tcase_add_test(tests, both_forms_never_overwrite_each_other);
    tcase_add_test(tests, a_folder_named_twice_is_rewritten);
    return suite;
}
