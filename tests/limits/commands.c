/* The commands on the largest rig, a full disk, awkward names and a decimal-comma locale. */
#include "cli/fixtures.h"
#include "limits/shapes.h"

#include <locale.h>
#include <sys/stat.h>
#include <unistd.h>

static void put_expanded(const char *path, const char *pattern, size_t count) {
    char *text = expand(pattern, count);
    test_put_text(path, text);
    free(text);
}

START_TEST(the_longest_chain_goes_through_in_1_gib) {
    cap_memory();
    put_expanded("chain.xml", SKELETON(CHAIN_BONES ANIMATIONS(LIFT("0", "0"))), OSN_MAX_BONES - 1);
    EXPECT(OSSEIN("convert", "chain.xml", "chain.skeleton", "--optimise"), 0, "more than 256");
    ck_assert_str_eq(CLEAN(OSSEIN("validate", "chain.skeleton")), "chain.skeleton: ok\n");
    const char *info = CLEAN(OSSEIN("info", "chain.skeleton"));
    ck_assert(strstr(info, "bones: 65535\n") && strlen(info) < 100 * OSN_MAX_BONES);
    const char *pose = CLEAN(OSSEIN("pose", "chain.skeleton", "--anim", "0", "--json"));
    ASSERT_VEC3(test_json_position(pose, "65534"), 65535, 1, 0, 0);
}

START_TEST(a_limit_is_named_in_1_gib) {
    static const char *const commands[] = {"info", "validate", "pose", "convert"};
    cap_memory();
    test_put_text("huge.xml", "<skeleton>");
    ck_assert_int_eq(truncate("huge.xml", (1 << 30) + 1), 0);
    put_expanded("deep.xml", SKELETON("{<a>}{</a>}"), 64);
    put_expanded("long.xml", SKELETON(LINKS(LINK_TO("{n}"))), 4097);
    for (int i = 0; i < COUNT(commands); i++) {
        EXPECT(OSSEIN(commands[i], "huge.xml"), 1, "limit of 1073741824 bytes");
        EXPECT(OSSEIN(commands[i], "deep.xml"), 1, "limit of 64");
        EXPECT(OSSEIN(commands[i], "long.xml"), 1, "limit of 4096 bytes");
    }
}

#ifndef _WIN32
/* Files may have one block of 512 or 1,024 bytes, by the shell: enough for the message. A
 * coverage build's counts go nowhere, since they would be cut short too. */
#define CRAMPED(...)                                                             \
    RUN("env", "GCOV_PREFIX=/dev/null", "GCOV_ERROR_FILE=/dev/null", "sh", "-c", \
        "ulimit -f 1 && exec \"$@\"", "sh", __VA_ARGS__)

/* The harness keeps two files of its own in the folder. */
static void assert_entries(int count) {
    ck_assert_int_eq(count_entries(".") - 2, count);
}

START_TEST(a_write_that_stops_part_way_leaves_the_old_file) {
    put_expanded("a.xml", SKELETON(CHAIN_BONES ANIMATIONS(LIFT("0", "0"))), 100);
    put_expanded("b.xml", SKELETON(CHAIN_BONES ANIMATIONS(LIFT("1", "0"))), 100);
    const char *out = _i ? "old.skeleton.xml" : "old.skeleton";
    test_put_text(out, "old");
    const test_run runs[] = {
        CRAMPED(TEST_OSSEIN, "convert", "a.xml", out),
        CRAMPED(TEST_OSSEIN, "convert", "a.xml", "new.skeleton"),
        CRAMPED(TEST_OSSEIN, "merge", "a.xml", "b.xml", "-o", out),
        CRAMPED(TEST_OSSEIN, "clip", "a.xml", "--rename", "0=x", "-o", out),
        CRAMPED(TEST_OSSEIN, "reduce", "a.xml", "--tolerance", "1", "-o", out),
        CRAMPED(TEST_OSSEIN, "transform", "a.xml", "--scale", "2", "-o", out),
        CRAMPED(TEST_XMLCONVERTER, "a.xml", out),
    };
    for (int i = 0; i < COUNT(runs); i++)
        EXPECT(runs[i], 1, "cannot write: File too large");
    ck_assert_str_eq(test_get_bytes(out, NULL), "old");
    ck_assert_int_eq(remove("OgreXMLConverter.log"), 0);
    assert_entries(3);
}

#define RESIZE TEST_OSSEIN, "transform", "sleeve.xml", "--scale", "2", "-o", "out.mesh"

/* A resized mesh must never be left beside its old skeleton, nor the other way round. */
START_TEST(a_mesh_and_its_skeleton_are_written_both_or_neither) {
    bool large_mesh = _i;
    put_expanded("arm.xml", SKELETON(CHAIN_BONES), large_mesh ? 1 : 100);
    put_expanded("sleeve.xml", test_replaced(SLEEVE, "cloth", "{cloth}"), large_mesh ? 400 : 1);
    CLEAN(OSSEIN("convert", "arm.xml", "arm.skeleton"));
    const char *cause = large_mesh ? "out.mesh: cannot write" : "out.skeleton: cannot write";
    EXPECT(CRAMPED(RESIZE), 1, cause);
    assert_entries(3);

    test_put_text("out.mesh", "old mesh");
    test_put_text("shared", "old skeleton");
    ck_assert(symlink("shared", "out.skeleton") == 0 && chmod("shared", 0640) == 0);
    EXPECT(CRAMPED(RESIZE), 1, cause);
    ck_assert_str_eq(test_get_bytes("out.mesh", NULL), "old mesh");
    ck_assert_str_eq(test_get_bytes("out.skeleton", NULL), "old skeleton");
    assert_entries(6);

    EXPECT(RUN(RESIZE), 0, "kept as out.skeleton.bak");
    ASSERT_VEC3(test_json_position(CLEAN(OSSEIN("pose", "shared", "--json")), "1"), 4, 0, 0, 0);
    struct stat status = {0};
    ck_assert(stat("shared", &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_entries(7);
}
#endif

/* Quotes, markup, a format, a terminal's escape in 7 and in 8 bits, a reversal and a stray byte. */
#define AWKWARD "\"'<&%s\\\x1B[2J\r\xC2\x9B\xE2\x80\xAE\xFF"
#define AS_TEXT "\"'<&%s\\\\x1b[2J\\x0d\\xc2\\x9b\\xe2\\x80\\xae\\xff"
#define AS_JSON "\\\"'<&%s\\\\\\u001b[2J\\u000d\\u009b\\u202e\\u00ff\""

static void assert_printable(const char *text) {
    for (const char *at = text; *at; at++)
        ck_assert_msg(*at == '\n' || (*at >= ' ' && *at <= '~'), "byte %d after %.*s", *at,
                      (int)(at - text), text);
}

static void assert_shown(test_run run, int status, const char *form) {
    assert_printable(run.out);
    assert_printable(run.err);
    ck_assert_msg(run.status == status && (strstr(run.out, form) || strstr(run.err, form)),
                  "status %d, and no %s in %.900s%.900s", run.status, form, run.out, run.err);
}

static void put_awkward_files(void) {
    osn_error error;
    osn_skeleton *arm = read_asset(ARM, strlen(ARM), NULL).skeleton;
    osn_mesh *sleeve = read_asset(SLEEVE, strlen(SLEEVE), NULL).mesh;
    osn_submesh *submesh = osn_mesh_submesh(sleeve, 0);
    ASSERT_OK(osn_skeleton_save(arm, "arm.skeleton", NULL, &error) &&
              osn_skeleton_rename_bone(arm, 1, "bone" AWKWARD, &error) &&
              osn_animation_rename(osn_skeleton_animation(arm, 0), "clip" AWKWARD, &error) &&
              osn_skeleton_save(arm, "a.skeleton", NULL, &error) &&
              osn_skeleton_add_link(arm, "link" AWKWARD, NULL, 1, &error) &&
              osn_skeleton_save(arm, "linked.skeleton", NULL, &error) &&
              osn_submesh_set_name(submesh, "part" AWKWARD, &error) &&
              osn_submesh_set_material(submesh, "cloth" AWKWARD, &error) &&
              osn_mesh_add_pose(sleeve, &(osn_pose){.name = "pose" AWKWARD, .target = 1}, &error) >
                  0 &&
              osn_mesh_add_animation(sleeve, "talk" AWKWARD, 1, &error) &&
              osn_mesh_save(sleeve, "a.mesh", NULL, &error));
    osn_skeleton_release(arm);
    osn_mesh_release(sleeve);
#ifndef _WIN32 /* where no file or argument has such a name */
    test_put_text("file" AWKWARD, ARM);
#endif
}

START_TEST(names_stay_text_in_every_command) {
    put_awkward_files();
    assert_shown(OSSEIN("info", "linked.skeleton"), 0, "link" AS_TEXT);
    assert_shown(OSSEIN("info", "linked.skeleton", "--json"), 0, "clip" AS_JSON);
    assert_shown(OSSEIN("info", "a.mesh"), 0, "pose" AS_TEXT);
    assert_shown(OSSEIN("info", "a.mesh", "--json"), 0, "cloth" AS_JSON);
#ifndef _WIN32
    assert_shown(OSSEIN("validate", "."), 1, "file" AS_TEXT ": ok");
#endif
    assert_shown(OSSEIN("pose", "linked.skeleton"), 1, "link" AS_TEXT);
    assert_shown(OSSEIN("pose", "a.skeleton", "--json"), 0, "bone" AS_JSON);
    assert_shown(OSSEIN("pose", "a.skeleton", "--anim", "clip"), 1, "clip" AS_TEXT);
    assert_shown(OSSEIN("skin", "a.mesh", "--anim", "talk"), 1, "talk" AS_TEXT);
    assert_shown(OSSEIN("bench", "a.skeleton", "--anim", "clip"), 1, "clip" AS_TEXT);
    assert_shown(OSSEIN("diff", "a.skeleton", "arm.skeleton"), 1, "bone" AS_TEXT);
    assert_shown(OSSEIN("diff", "a.skeleton", "arm.skeleton", "--json"), 1, "bone" AS_JSON);
    assert_shown(OSSEIN("merge", "a.skeleton", "a.skeleton", "-o", "o"), 1, "clip" AS_TEXT);
    assert_shown(OSSEIN("clip", "a.mesh", "--remove", "talk", "-o", "o"), 1, "talk" AS_TEXT);
    assert_shown(OSSEIN("retarget", "a.skeleton", "arm.skeleton", "--prefix", "x", "-o", "o"), 0,
                 "bone" AS_TEXT);
    assert_shown(OSSEIN("reduce", "a.skeleton", "--only", "clip", "--tolerance", "1", "-o", "o"), 1,
                 "clip" AS_TEXT);
#ifndef _WIN32
    const char *out = "o" AWKWARD;
    assert_shown(OSSEIN("transform", "a.mesh", "--scale", "2", "-o", out), 0, "o" AS_TEXT);
#endif
    test_put_text("marks",
                  "point a\x1B[2J 0 0 0 1\npoint b\x1B[2J 0 1 0 1\nlink a\x1B[2J c\x1B[2J\n");
    assert_shown(OSSEIN("rig", "marks", "-o", "o"), 1, "c\\x1b[2J");
#ifndef _WIN32
    assert_shown(OSSEIN("pose", "--" AWKWARD), 2, AS_TEXT);
    assert_shown(RUN(TEST_XMLCONVERTER, "no" AWKWARD ".mesh"), 1, "no" AS_TEXT);
#endif
}

START_TEST(and_come_back_from_xml) {
    put_awkward_files();
    const char *files[][3] = {{"linked.skeleton", "b.skeleton.xml", "b.skeleton"},
                              {"a.mesh", "b.mesh.xml", "b.mesh"}};
    EXPECT(OSSEIN("convert", files[_i][0], files[_i][1]), 0, "warning");
    const char *xml = test_get_bytes(files[_i][1], NULL);
    ck_assert(strstr(xml, "&quot;") && strstr(xml, "&lt;&amp;%s") && !strpbrk(xml, "\x1B\r"));
    EXPECT(OSSEIN("convert", files[_i][1], files[_i][2]), 0, "warning");
    size_t before, after;
    const char *first = test_get_bytes(files[_i][0], &before),
               *last = test_get_bytes(files[_i][2], &after);
    ck_assert(before == after && memcmp(first, last, before) == 0);
}

static void run_with_fractions(const char *results[5]) {
    results[0] = CLEAN(OSSEIN("pose", "arm.skeleton.xml", "--anim", "reach", "--time", "0.3"));
    results[1] =
        OSSEIN("skin", "sleeve.mesh.xml", "--anim", "reach", "--weight", "0.5", "--time", "0.3")
            .out;
    results[2] = CLEAN(OSSEIN("reduce", "arm.skeleton.xml", "--tolerance", "0.5", "-o", "o.xml"));
    CLEAN(OSSEIN("transform", "arm.skeleton.xml", "--scale", "0.25", "-o", "o.xml"));
    results[3] = test_get_bytes("o.xml", NULL);
    results[4] = OSSEIN("diff", "arm.skeleton.xml", "o.xml", "--tolerance", "0.5").out;
}

START_TEST(a_decimal_comma_changes_no_result) {
    test_put_text("arm.skeleton.xml", ARM);
    test_put_text("sleeve.mesh.xml", SLEEVE);
    const char *plain[5], *local[5];
    run_with_fractions(plain);
    use_decimal_comma();
    run_with_fractions(local);
    setlocale(LC_NUMERIC, "C");
    ASSERT_HAS(local[0], "1.20000");
    for (int i = 0; i < COUNT(plain); i++)
        ck_assert_msg(*plain[i] && strcmp(plain[i], local[i]) == 0, "%d: %.900s", i, local[i]);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("commands at their limits");
    TCase *tests = test_command_case(suite, "limits");
    tcase_add_test(tests, the_longest_chain_goes_through_in_1_gib);
    tcase_add_test(tests, a_limit_is_named_in_1_gib);
#ifndef _WIN32
    tcase_add_loop_test(tests, a_write_that_stops_part_way_leaves_the_old_file, 0, 2);
    tcase_add_loop_test(tests, a_mesh_and_its_skeleton_are_written_both_or_neither, 0, 2);
#endif
    tcase_add_test(tests, names_stay_text_in_every_command);
    tcase_add_loop_test(tests, and_come_back_from_xml, 0, 2);
    tcase_add_test(tests, a_decimal_comma_changes_no_result);
    return suite;
}
