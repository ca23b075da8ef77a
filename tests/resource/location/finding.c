/* Locations, and the order in which a name is tried. */
#include "resource/fixture.h"
#include "resource/location/filename.h"

#include <sys/stat.h>
#include <unistd.h>

START_TEST(names_are_cleaned) {
    static const char *const cases[][2] = {{"a", "a"},
                                           {"./a//b/", "a/b"},
                                           {"a\\b", "a/b"},
                                           {"a/b/../../c", "c"},
                                           {"..a/...", "..a/..."},
                                           {"c:d", "c:d"},
                                           {"", NULL},
                                           {".", NULL},
                                           {"../a", NULL},
                                           {"a/../..", NULL},
                                           {"/a", NULL},
                                           {"\\a", NULL},
                                           {"C:\\a", NULL},
                                           {"a/..", NULL}};
    for (size_t i = 0; i < OSN_COUNT_OF(cases); i++) {
        char name[32];
        snprintf(name, sizeof name, "%s", cases[i][0]);
        ck_assert_pstr_eq(osn_filename_clean(name) ? name : NULL, cases[i][1]);
    }
}

START_TEST(each_rule_yields_to_the_one_before) {
    static const char *const paths[] = {
        "one/x.skeleton",    "two/x.skeleton",         "one/x.skeleton.xml",
        "two/x.skeleton.gz", "one/x.skeleton.xml.gz",  "one/sub/x.skeleton",
        "two/X.Skeleton",    "one/sub/X.SKELETON.XML", "two/deep/er/x.skeleton"};
    write_skeleton("one/sub/owner", "own", 0, "x.skeleton");
    for (int i = (int)OSN_COUNT_OF(paths) - 1; i >= 0; i--) {
        remove(paths[i]); /* on Windows, the same name in another case */
        write_skeleton(paths[i], "go", i + 1, NULL);
        remake_manager(NULL);
        add("one");
        ASSERT_OK(osn_manager_add_location(manager, "two",
                                           &(osn_location_options){.recursive = true}, &error));
        ck_assert_int_eq(x_linked("sub/owner"), i + 1);
    }
    ck_assert_int_eq(warnings.count, 0);
}

START_TEST(names_for_one_file_give_one_object) {
    write_skeleton("d/Sub/a.skeleton", "go", 1, NULL);
    add("d");
    add("d");
    add("./d/");
    osn_skeleton *first = load("Sub/a.skeleton.xml"), *by_path = NULL;
    ASSERT_OK(osn_manager_load_path(manager, "d/../d/Sub/a.skeleton", &by_path, NULL, &error));
    osn_skeleton *others[] = {load("sub\\A.skeleton"), load("Sub/../Sub/a.skeleton"), by_path};
    for (size_t i = 0; i < OSN_COUNT_OF(others); i++) {
        ck_assert_ptr_eq(others[i], first);
        osn_skeleton_release(others[i]);
    }
    ck_assert_uint_eq(osn_manager_list(manager, NULL, NULL, NULL, 0), 1);
    osn_resource resource = osn_manager_find(manager, "sub\\A.skeleton", osn_skeleton_type());
    ck_assert_str_eq(info_of(resource).path, "d/Sub/a.skeleton");
    ck_assert_uint_eq(osn_manager_find(manager, "d/Sub/a.skeleton", NULL), resource);
    ck_assert_uint_eq(osn_manager_find(manager, "d/Sub/a.skeleton", osn_mesh_type()), 0);
    remake_manager(NULL);
    ck_assert_str_eq(osn_skeleton_name(first), "Sub/a.skeleton.xml");
    osn_skeleton_release(first);
}

START_TEST(a_name_stays_inside_the_locations) {
    char absolute[600], here[512];
    ck_assert(getcwd(here, sizeof here));
    snprintf(absolute, sizeof absolute, "%s/secret", here);
    const char *names[] = {"../secret", "..\\secret", "sub/../../secret", absolute};
    write_skeleton("secret", "go", 1, NULL);
    write_skeleton("d/sub/owner", "own", 0, _i == 0 ? "../../secret" : names[_i]);
    write_skeleton("d/owner", "own", 0, names[_i]);
    add("d");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "owner", &error), OSN_ERROR_NOT_FOUND,
                 "cannot lead outside");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "sub/owner", &error), OSN_ERROR_NOT_FOUND, "d");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, names[_i], &error), OSN_ERROR_NOT_FOUND, "d");
    write_skeleton("d/secret", "go", 2, NULL);
    ck_assert_int_eq(x_linked("owner"), 2);
}

START_TEST(a_link_may_be_relative_to_its_file) {
    write_skeleton("d/a/b/owner", "own", 0, "../rigs/x");
    write_skeleton("d/a/rigs/x", "go", 7, NULL);
    add("d");
    ck_assert_int_eq(x_linked("a/b/owner"), 7);
}

START_TEST(a_path_has_its_own_folder_first) {
    for (int i = 0; i < 2; i++) {
        write_skeleton(i ? "b/owner" : "a/owner", "own", 0, "base");
        write_skeleton(i ? "b/base" : "a/base", "go", i + 1, NULL);
    }
    write_skeleton("shared/base", "go", 3, NULL);
    add("shared");
    for (int i = 0; i < 2; i++) {
        osn_skeleton *owner;
        osn_mesh *mesh;
        ASSERT_OK(osn_manager_load_path(manager, i ? "b/owner" : "a/owner", &owner, &mesh, &error));
        ck_assert(!mesh && x_of(osn_skeleton_link(owner, 0).skeleton) == i + 1);
        osn_skeleton_release(owner);
    }
    ck_assert_int_eq(x_named("base"), 3);
    osn_declaration beside = {.named_by = osn_manager_find(manager, "b/owner", NULL)};
    ck_assert_str_eq(info_of(osn_manager_declare(manager, "base", &beside, &error)).path, "b/base");
    beside.named_by = 999;
    ASSERT_FAILS(osn_manager_declare(manager, "base", &beside, &error), OSN_ERROR_NOT_FOUND, "999");
}

START_TEST(wrong_paths_are_explained) {
    osn_skeleton *skeleton;
    write_skeleton("a", "go", 1, "gone");
#ifdef _WIN32
    const char *endless = "NUL";
#else
    const char *endless = "pipe";
    ck_assert(mkfifo(endless, 0600) == 0);
#endif
    ASSERT_FAILS(osn_manager_load_path(manager, "a", &skeleton, NULL, &error), OSN_ERROR_NOT_FOUND,
                 "a: link: cannot find the skeleton \"gone\": looked in the current folder");
    ASSERT_FAILS(osn_manager_load_path(manager, "b", &skeleton, NULL, &error), OSN_ERROR_NOT_FOUND,
                 "b: ");
    ASSERT_FAILS(osn_manager_load_path(manager, ".", &skeleton, NULL, &error), OSN_ERROR_IO,
                 "folder");
    ASSERT_FAILS(osn_manager_load_path(manager, "a", NULL, NULL, &error), OSN_ERROR_ARGUMENT,
                 "ask");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "a", &error), OSN_ERROR_NOT_FOUND,
                 "no location");
    ASSERT_FAILS(osn_manager_add_location(manager, "b", NULL, &error), OSN_ERROR_NOT_FOUND, "b: ");
    ASSERT_FAILS(osn_manager_add_location(manager, endless, NULL, &error), OSN_ERROR_ARGUMENT,
                 "not a folder");
    add(".");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, endless, &error), OSN_ERROR_NOT_FOUND, endless);
    ck_assert(!osn_manager_load_skeleton(manager, "a", NULL));
}

START_TEST(limits_are_named) {
    write_skeleton("a", "go", 1, NULL);
    write_skeleton("b.gz", "go", 1, NULL);
    remake_manager(&(osn_limits){.file_bytes = 300, .name_bytes = 4});
    add(".");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "a", &error), OSN_ERROR_LIMIT, "300");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "b", &error), OSN_ERROR_LIMIT, "300");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "abcde", &error), OSN_ERROR_LIMIT, "4 bytes");
}

START_TEST(order_follows_first_and_groups) {
    write_skeleton("game/a", "go", 1, NULL);
    write_skeleton("game/b", "go", 1, NULL);
    write_skeleton("mod/a", "go", 2, NULL);
    write_skeleton("level/b", "go", 3, NULL);
    add("game");
    osn_location_options mod = {.first = true, .group = "mods"}, level = {.group = "level"};
    ASSERT_OK(osn_manager_add_location(manager, "mod", &mod, &error));
    ASSERT_OK(osn_manager_add_location(manager, "level", &level, &error));
    ck_assert_str_eq(info_of(declare("a", NULL)).group, "mods");
    ck_assert_str_eq(info_of(declare("b", "level")).path, "level/b");
    ck_assert_int_eq(x_named("a"), 2);
    ck_assert(osn_manager_remove_location(manager, "mod"));
    ck_assert(!osn_manager_remove_location(manager, "mod"));
    ck_assert_int_eq(x_named("a"), 2);
    ASSERT_OK(osn_manager_apply(manager, declare("a", NULL), OSN_RELOAD, &error));
    ck_assert_int_eq(x_named("a"), 1);
    ck_assert_str_eq(info_of(declare("a", NULL)).path, "game/a");
}

static bool append(void *context, const char *name) {
    size_t length = strlen(context);
    snprintf((char *)context + length, 256 - length, "%s ", name);
    return strcmp(name, "stop") != 0;
}

static void expect_files(const char *group, const char *pattern, const char *wanted) {
    char listed[256] = "";
    ASSERT_OK(osn_manager_list_files(manager, group, pattern, append, listed, &error));
    ck_assert_str_eq(listed, wanted);
}

START_TEST(files_are_listed_and_read) {
    write_text("d/b.txt", "folder");
    write_text("d/sub/a.txt.gz", "packed");
#ifndef _WIN32
    ck_assert(symlink("..", "d/sub/round") == 0 && symlink("nowhere", "d/dangling") == 0);
#endif
    add("d");
    osn_location_options options = {.group = "g"};
    const char *names[] = {"b.txt", "a.png", "./stop", "z"};
    for (size_t i = 0; i < OSN_COUNT_OF(names); i++)
        ASSERT_OK(osn_manager_put_file(manager, "memory", names[i], "x", i % 2, &options, &error));
    expect_files(NULL, "*.???*", "a.png b.txt sub/a.txt.gz ");
    expect_files("g", NULL, "a.png b.txt stop ");
    osn_bytes bytes;
    ASSERT_OK(osn_manager_read_file(manager, "SUB/a.txt", &bytes, &error));
    ck_assert_str_eq((char *)bytes.data, "packed");
    osn_bytes_release(&bytes);
    ASSERT_OK(osn_manager_read_file(manager, "A.PNG", &bytes, &error));
    ck_assert_str_eq((char *)bytes.data, "x");
    osn_bytes_release(&bytes);
    ASSERT_FAILS(osn_manager_read_file(manager, "a.txt", &bytes, &error), OSN_ERROR_NOT_FOUND,
                 "looked in d, memory");
    ASSERT_FAILS(osn_manager_put_file(manager, "d", "a", "", 0, NULL, &error), OSN_ERROR_EXISTS,
                 "d");
    ASSERT_FAILS(osn_manager_put_file(manager, "new", "../a", "", 0, NULL, &error),
                 OSN_ERROR_ARGUMENT, "new/../a");
    ck_assert(!osn_manager_remove_location(manager, "new"));
}

typedef struct host {
    text file;
    uint64_t version;
    bool broken;
    int closed;
} host;

static bool host_find(void *user, const char *name, uint64_t *size, uint64_t *version) {
    const host *h = user;
    *size = strlen(h->file.bytes);
    *version = h->version;
    return strcmp(name, "rigs/Hero") == 0;
}

static bool host_read(void *user, const char *name, void *data, size_t size, osn_error *failure) {
    (void)name;
    (void)failure;
    const host *h = user;
    memcpy(data, h->file.bytes, size);
    return !h->broken;
}

static void host_list(void *user, osn_name_fn *each, void *context) {
    (void)user;
    each(context, "rigs/Hero");
}

static void host_close(void *user) {
    ((host *)user)->closed++;
}

START_TEST(the_host_can_be_a_location) {
    host h = {skeleton_text("go", 4, NULL), 0, true, 0};
    osn_source source = {host_find, host_read, host_list, host_close, &h, {0}};
    ASSERT_OK(osn_manager_add_source(manager, "pak", &source, NULL, &error));
    ASSERT_FAILS(osn_manager_add_source(manager, "pak", &source, NULL, &error), OSN_ERROR_EXISTS,
                 "pak");
    ASSERT_FAILS(osn_manager_add_source(manager, "b", &(osn_source){0}, NULL, &error),
                 OSN_ERROR_ARGUMENT, "find and read");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "rigs/hero", &error), OSN_ERROR_IO,
                 "pak/rigs/Hero: the host could not read it");
    h.broken = false;
    ck_assert_int_eq(x_named("rigs/hero"), 4);
    h.file = skeleton_text("go", 5, NULL);
    ck_assert_uint_eq(osn_manager_poll(manager), 0);
    h.version++;
    ck_assert_uint_eq(osn_manager_poll(manager), 1);
    ck_assert_int_eq(x_named("rigs/hero"), 5);
    ck_assert_int_eq(h.closed, 0);
    remake_manager(NULL);
    ck_assert_int_eq(h.closed, 1);

    source = (osn_source){.find = host_find, .read = host_read, .user = &h};
    ASSERT_OK(osn_manager_add_source(manager, "pak", &source, NULL, &error));
    ck_assert_int_eq(x_named("rigs/Hero"), 5);
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "rigs/hero", &error), OSN_ERROR_NOT_FOUND,
                 "pak");
}

/* A program built for 1.0 may leave anything in the padding after `recursive`. */
_Static_assert(offsetof(osn_location_options, indexed) ==
                   sizeof(osn_location_options) - 4 * sizeof(uint64_t),
               "a new option lies in what was reserved");

START_TEST(an_indexed_folder_is_listed_once) {
    write_skeleton("game/a/Hero.skeleton", "go", 1, NULL);
    write_skeleton("game/ab/HERO.skeleton", "go", 2, NULL);
    write_skeleton("game/ab/user.skeleton", "use", 3, "hero.skeleton");
    const osn_location_options options = {.recursive = true, .indexed = true};
    ASSERT_OK(osn_manager_add_location(manager, "game", &options, &error));
    osn_skeleton *user = NULL;
    ASSERT_OK(osn_manager_load_path(manager, "game/ab/user.skeleton", &user, NULL, &error));
    ck_assert_int_eq(x_of(osn_skeleton_link(user, 0).skeleton), 2);
    osn_skeleton_release(user);
    ck_assert_int_eq(x_named("A/hero.skeleton"), 1);
    write_skeleton("game/a/late.skeleton", "go", 4, NULL);
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "late.skeleton", &error), OSN_ERROR_NOT_FOUND,
                 "late");
    ck_assert_int_eq(x_named("a/late.skeleton"), 4);
}

void add_finding_tests(Suite *suite) {
    TCase *tests = manager_case(suite, "finding");
    tcase_add_test(tests, names_are_cleaned);
    tcase_add_test(tests, each_rule_yields_to_the_one_before);
    tcase_add_test(tests, names_for_one_file_give_one_object);
    tcase_add_loop_test(tests, a_name_stays_inside_the_locations, 0, 4);
    tcase_add_test(tests, a_link_may_be_relative_to_its_file);
    tcase_add_test(tests, a_path_has_its_own_folder_first);
    tcase_add_test(tests, an_indexed_folder_is_listed_once);
    tcase_add_test(tests, wrong_paths_are_explained);
    tcase_add_test(tests, limits_are_named);
    tcase_add_test(tests, order_follows_first_and_groups);
    tcase_add_test(tests, files_are_listed_and_read);
    tcase_add_test(tests, the_host_can_be_a_location);
}
