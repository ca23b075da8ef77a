/* No command loses a file. */
#include "cli/fixtures.h"
#include "common/files/files.h"
#include "common/files/job.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#ifndef _WIN32
#include <sys/wait.h>
#endif

static void put_files(void) {
    test_put_text("moves.xml", ARM);
    test_put_text("rig.xml", BARE_ARM(LINK("moves.skeleton", "1")));
    test_put_text("sleeve.xml", SLEEVE);
    CLEAN(OSSEIN("convert", "moves.xml", "moves.skeleton"));
    CLEAN(OSSEIN("convert", "rig.xml", "arm.skeleton"));
    CLEAN(OSSEIN("convert", "sleeve.xml", "arm.mesh"));
}

static void copy_file(const char *from, const char *to) {
    size_t size;
    const char *bytes = test_get_bytes(from, &size);
    test_put_bytes(to, bytes, size);
}

static bool same_contents(const char *a, const char *b) {
    size_t first_size, second_size;
    const char *first = test_get_bytes(a, &first_size), *second = test_get_bytes(b, &second_size);
    return first_size == second_size && memcmp(first, second, first_size) == 0;
}

static void assert_no_temporary(void) {
    cli_list names = {0};
    ck_assert(cli_list_folder(".", &names));
    for (size_t i = 0; i < names.count; i++)
        ck_assert_msg(!test_has(names.items[i], ".ossein-"), "%s is left", names.items[i]);
    cli_free_files(&names);
}

START_TEST(an_unnamed_file_is_kept_once) {
    test_put_text("giant.skeleton", "precious");
    test_put_text("giant.mesh", "named");
    EXPECT(OSSEIN("transform", "arm.mesh", "-o", "giant.mesh", "--scale", "2"), 0,
           "kept as giant.skeleton.bak");
    ck_assert(!test_exists("giant.mesh.bak"));
    ck_assert(
        !test_has(OSSEIN("transform", "arm.mesh", "-o", "giant.mesh", "--scale", "2").err, "bak"));
    EXPECT(OSSEIN("transform", "arm.mesh", "-o", "giant.mesh", "--scale", "3"), 0,
           "stays as it is");
    ck_assert_str_eq(test_get_bytes("giant.skeleton.bak", NULL), "precious");

    test_put_text("moves.skeleton.xml", "by hand");
    EXPECT(OSSEIN("convert", "moves.skeleton"), 0, "moves.skeleton.xml.bak");
    ck_assert_str_eq(test_get_bytes("moves.skeleton.xml.bak", NULL), "by hand");
    test_put_text("out.skeleton.gz", "old");
    EXPECT(OSSEIN("convert", "moves.skeleton", "out.skeleton.gz", "--backup"), 0, ".gz.bak");
    ck_assert_str_eq(test_get_bytes("out.skeleton.gz.bak", NULL), "old");
    CLEAN(OSSEIN("diff", "moves.skeleton", "out.skeleton.gz"));
}
END_TEST

START_TEST(backups_are_a_pair) {
    OSSEIN("transform", "arm.mesh", "-o", "giant.mesh", "--scale", "2");
    test_put_text("giant.mesh", "old");
    EXPECT(OSSEIN("transform", "arm.mesh", "-o", "giant.mesh", "--scale", "2", "--backup"), 0,
           "kept as giant.skeleton.bak");
    ck_assert_str_eq(test_get_bytes("giant.mesh.bak", NULL), "old");
}
END_TEST

START_TEST(inputs_and_their_links_are_never_replaced) {
    copy_file("moves.skeleton", "before");
    EXPECT(OSSEIN("transform", "arm.mesh", "-o", "moves.mesh", "--scale", "2"), 1,
           "would replace moves.skeleton, which an input links to");
    ck_assert(!test_exists("moves.mesh"));
    EXPECT(OSSEIN("retarget", "moves.skeleton", "rig.xml", "-o", "o.skeleton", "--save-map",
                  "./moves.skeleton"),
           1, "which is an input");
    EXPECT(OSSEIN("retarget", "moves.xml", "moves.skeleton", "-o", "moves.skeleton", "--save-map",
                  "moves.skeleton"),
           2, "the same file");
    ck_assert(same_contents("moves.skeleton", "before") && !test_exists("o.skeleton"));
}
END_TEST

START_TEST(a_mesh_that_shares_the_skeleton_is_named) {
    copy_file("arm.mesh", "armour.mesh");
    EXPECT(OSSEIN("transform", "arm.mesh", "-o", "arm.mesh", "--scale", "2"), 0,
           "armour.mesh uses arm.skeleton too");
}
END_TEST

START_TEST(a_pair_is_written_whole_or_not_at_all) {
    test_put_text("big.mesh", "old");
    ck_assert(cli_make_folder("big.skeleton"));
    EXPECT(OSSEIN("transform", "arm.mesh", "-o", "big.mesh", "--scale", "2"), 1, "big.skeleton");
    ck_assert_str_eq(test_get_bytes("big.mesh", NULL), "old");
    assert_no_temporary();

#ifndef _WIN32
    /* This one fails only after the first file is in place. */
    const osn_file_entry files[] = {
        {.path = "big.mesh", .data = "new", .size = 3, .backup = "kept"},
        {.path = "/dev/full", .data = "new", .size = 3}};
    osn_error error;
    ASSERT_FAILS(osn_file_set_save(files, 2, NULL, &error), OSN_ERROR_IO, "/dev/full");
    ck_assert_str_eq(test_get_bytes("big.mesh", NULL), "old");
    ck_assert(!test_exists("kept"));
    assert_no_temporary();
#endif
}
END_TEST

static bool save_set(const osn_options *options, osn_error *error) {
    const osn_file_entry files[] = {{.path = "rig.xml", .data = "a", .size = 1, .backup = "kept"},
                                    {.path = "b.gz", .data = "b", .size = 1}};
    return osn_file_set_save(files, 2, options, error);
}

START_TEST(saving_a_set_survives_failed_allocations) {
    test_sweep_allocations(save_set);
    assert_no_temporary();
}
END_TEST

#ifndef _WIN32
static int renames_until_signal, signal_to_raise;

/* Stands in for the C library's, so that a signal comes at an exact step of a save. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): its names are reserved
__attribute__((visibility("default"))) int rename(const char *from, const char *to) {
    if (renames_until_signal > 0 && --renames_until_signal == 0)
        raise(signal_to_raise);
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

/* With 0 renames, the signal comes before the commit. */
static void interrupt_save(int number, int renames) {
    pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        signal(number, SIG_DFL);
        signal_to_raise = number;
        renames_until_signal = renames;
        cli_declare_output("arm.mesh", CLI_MAIN_OUTPUT);
        cli_declare_output("arm.skeleton", CLI_MAIN_OUTPUT);
        bool ok = cli_write_file("arm.mesh", "new", 3) && cli_write_file("arm.skeleton", "new", 3);
        if (renames == 0)
            raise(number);
        _exit(!cli_end_job(ok));
    }
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == number);
}

START_TEST(an_interrupt_leaves_the_old_pair_or_the_new) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    int renames = _i % 3;
    test_put_text("arm.mesh", "old");
    test_put_text("arm.skeleton", "old");
    interrupt_save(signals[_i / 3], renames);
    ck_assert_str_eq(test_get_bytes("arm.mesh", NULL), renames ? "new" : "old");
    ck_assert_str_eq(test_get_bytes("arm.skeleton", NULL), renames ? "new" : "old");
    assert_no_temporary();
}
END_TEST
#endif

START_TEST(one_option_writes_both_files_for_an_ogre) {
    OSSEIN("transform", "arm.mesh", "-o", "old.mesh", "--scale", "2", "--ogre", "1.7");
    ASSERT_HAS(CLEAN(OSSEIN("info", "old.mesh")), "1.41");
    ASSERT_HAS(CLEAN(OSSEIN("info", "old.skeleton")), "1.10");
    OSSEIN("transform", "old.mesh", "-o", "new.mesh", "--scale", "2", "--ogre", "14");
    ASSERT_HAS(CLEAN(OSSEIN("info", "new.mesh")), "1.100");
    ASSERT_HAS(CLEAN(OSSEIN("info", "new.skeleton")), "1.80");
    EXPECT(OSSEIN("convert", "arm.mesh", "x.mesh", "--ogre", "2.1"), 2, "a release of Ogre");
}
END_TEST

START_TEST(a_repeated_option_takes_both_or_warns) {
    CLEAN(OSSEIN("merge", "rig.xml", "moves.xml", "--only", "lift", "--only", "reach", "--only",
                 "lift", "-o", "o.skeleton"));
    const char *out = CLEAN(OSSEIN("info", "o.skeleton"));
    ck_assert(test_has(out, "lift") && test_has(out, "reach"));
    EXPECT(OSSEIN("transform", "moves.xml", "-o", "o.skeleton", "--scale", "2", "--scale", "3"), 0,
           "--scale is given more than once");
    EXPECT(OSSEIN("pose", "moves.xml", "--anim", "lift", "--time", "1", "--time", "2"), 0,
           "--time is given more than once");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("saves");
    TCase *tests = test_command_case(suite, "saves");
    tcase_add_checked_fixture(tests, put_files, NULL);
    tcase_add_test(tests, an_unnamed_file_is_kept_once);
    tcase_add_test(tests, backups_are_a_pair);
    tcase_add_test(tests, inputs_and_their_links_are_never_replaced);
    tcase_add_test(tests, a_mesh_that_shares_the_skeleton_is_named);
    tcase_add_test(tests, a_pair_is_written_whole_or_not_at_all);
    tcase_add_test(tests, saving_a_set_survives_failed_allocations);
#ifndef _WIN32
    tcase_add_loop_test(tests, an_interrupt_leaves_the_old_pair_or_the_new, 0, 9);
#endif
    tcase_add_test(tests, one_option_writes_both_files_for_an_ogre);
    tcase_add_test(tests, a_repeated_option_takes_both_or_warns);
    return suite;
}
