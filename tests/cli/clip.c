/* The edits of `clip`, and choosing clips by name. */
#include "cli/fixtures.h"

#define OUT "out.skeleton"
#define EDIT(...) OSSEIN("clip", "arm.xml", "-o", OUT, __VA_ARGS__)

static void put_files(void) {
    test_put_text("arm.xml", ARM);
}

START_TEST(edits_act_in_order) {
    CLEAN(EDIT("--copy", "reach=back", "--speed", "back=-2", "--resample", "back=4"));
    ASSERT_LOWER_AT(OUT, "back", "0.25", 2, 1, 6);
    ASSERT_LOWER_AT(OUT, "reach", "0.25", 2, 1, 1);
    CLEAN(EDIT("--loop", "reach", "--loop-blend", "1"));
    ASSERT_LOWER_AT(OUT, "reach", "1", 2, 1, 4);
    ASSERT_LOWER_AT(OUT, "reach", "2", 2, 1, 0);
    EXPECT(EDIT("--additive", "reach=reach:1"), 0, "--blend-mode cumulative");
    CLEAN(EDIT("--additive", "reach=:1", "--blend-mode", "cumulative"));
    ASSERT_LOWER_AT(OUT, "reach", "0", 2, 1, -4);
    CLEAN(EDIT("--mirror", "reach", "--mirror-axis", "z"));
    ASSERT_LOWER_AT(OUT, "reach", "1", 2, 1, -4);
}
END_TEST

START_TEST(travel_is_edited_about_the_up_axis) {
    EXPECT(EDIT("--in-place", "lift"), 0, "is another axis up?");
    CLEAN(EDIT("--in-place", "lift", "--up", "z"));
    ASSERT_LOWER_AT(OUT, "lift", "2", 2, 1, 0);
    CLEAN(EDIT("--recentre", "lift", "--rotate", "lift=90", "--up", "z"));
    ASSERT_LOWER_AT(OUT, "lift", "1", -4, 2, 0);
    EXPECT(EDIT("--recentre", "lift", "--root", "uper"), 1, "nearest: \"upper\"");
}
END_TEST

START_TEST(a_take_is_split_and_patterns_choose) {
    CLEAN(EDIT("--split", "reach=a_in::1,a_out:1:", "--keep", "a_*", "--rename", "a_*=b.*"));
    ASSERT_LOWER_AT(OUT, "b.in", "2", 2, 1, 4);
    ASSERT_LOWER_AT(OUT, "b.out", "0.5", 2, 1, 6);
    ck_assert(!test_has(CLEAN(OSSEIN("info", OUT)), "lift"));
    CLEAN(EDIT("--rename", "lift=*", "--remove", "*"));
    ASSERT_LOWER_AT(OUT, "reach", "1", 2, 1, 4);
    EXPECT(EDIT("--remove", "x*"), 1, "no animation \"x*\"");
    EXPECT(EDIT("--rename", "*=same"), 1, "'same' already");
    EXPECT(EDIT("--speed", "lift=0"), 2, "other than 0");
    EXPECT(EDIT("--split", "lift=a:1"), 2, "needs parts");
}
END_TEST

START_TEST(the_second_of_two_linked_clips_has_a_name) {
    test_put_text("far.skeleton.xml", test_replaced(ARM, "z='8'", "z='80'"));
    test_put_text("near.skeleton.xml", ARM);
    test_put_text("bare.xml", BARE_ARM(""));
    test_put_text("sleeve.xml", SLEEVE);
    test_put_text("arm.skeleton.xml",
                  BARE_ARM("<animationlinks><animationlink skeletonName='near.skeleton'/>"
                           "<animationlink skeletonName='far.skeleton'/></animationlinks>"));
#define SECOND "--only", "far.skeleton:reach", "-o", OUT
    test_run run = _i == 0   ? OSSEIN("retarget", "arm.skeleton.xml", "bare.xml", SECOND)
                   : _i == 1 ? OSSEIN("merge", "bare.xml", "sleeve.xml", SECOND)
                             : OSSEIN("merge", "bare.xml", "arm.skeleton.xml", SECOND);
    ck_assert_msg(run.status == 0, "%s", run.err);
    ASSERT_LOWER_AT(OUT, "reach", "1", 2, 1, 40);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("clip");
    TCase *tests = test_command_case(suite, "clip");
    tcase_add_checked_fixture(tests, put_files, NULL);
    tcase_add_test(tests, edits_act_in_order);
    tcase_add_test(tests, travel_is_edited_about_the_up_axis);
    tcase_add_test(tests, a_take_is_split_and_patterns_choose);
    tcase_add_loop_test(tests, the_second_of_two_linked_clips_has_a_name, 0, 3);
    return suite;
}
