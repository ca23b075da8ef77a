/* Files that cannot be written in full, and files that were not. */
#include "limits/suite.h"

#include <signal.h>

#ifndef _WIN32
#include <sys/resource.h>
#endif

static osn_error error;

static const char *const paths[] = {"a", "a.xml", "a.gz", "a.xml.gz"};

static bool save(asset saved, const char *path) {
    return saved.mesh ? osn_mesh_save(saved.mesh, path, NULL, &error)
                      : osn_skeleton_save(saved.skeleton, path, NULL, &error);
}

static void assert_only_the_old_file(const char *path) {
    osn_bytes old;
    ck_assert(osn_file_load(path, NULL, &old, NULL));
    ck_assert_str_eq((char *)old.data, "old");
    ck_assert_int_eq(count_entries("."), 1);
    osn_bytes_release(&old);
}

static void assert_saved(asset saved, const char *path) {
    osn_bytes file;
    ASSERT_OK(osn_file_load(path, NULL, &file, &error));
    assert_same_bytes(write_asset(saved, strstr(path, "xml") ? AS_XML : AS_BINARY), &file);
    osn_bytes_release(&file);
}

START_TEST(saving_without_memory_leaves_the_old_file) {
    const char *path = paths[_i / 2];
    test_allocator counts = {0};
    osn_options options = test_allocator_options(&counts);
    asset whole = whole_asset(_i % 2, &options);
    size_t blocks = counts.blocks, nth = 0;
    ASSERT_OK(osn_file_replace(path, "old", 3, &error));
    for (counts.fail_at = counts.calls + 1; !save(whole, path);
         counts.fail_at = counts.calls + ++nth + 1) {
        ASSERT_FAILS(false, OSN_ERROR_MEMORY, "out of memory");
        ck_assert_uint_eq(counts.blocks, blocks);
        assert_only_the_old_file(path);
    }
    ck_assert_uint_gt(nth, 0);
    counts.fail_at = 0;
    assert_saved(whole, path);
    release_asset(whole);
}

#ifndef _WIN32
/* Check reports through a file of its own, so nothing is asserted while sizes are limited. */
static bool save_within(asset saved, const char *path, rlim_t bytes) {
    struct rlimit before = {0};
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, before.rlim_max});
    bool done = save(saved, path);
    setrlimit(RLIMIT_FSIZE, &before);
    return done;
}

START_TEST(saving_to_a_full_disk_leaves_the_old_file) {
    const char *path = paths[_i / 2];
    asset whole = whole_asset(_i % 2, NULL);
    ASSERT_OK(osn_file_replace(path, "old", 3, &error));
    signal(SIGXFSZ, SIG_IGN);
    rlim_t room = 0;
    for (; !save_within(whole, path, room); room += 97) {
        ASSERT_FAILS(false, OSN_ERROR_IO, "cannot write");
        assert_only_the_old_file(path);
    }
    ck_assert_uint_gt(room, 97);
    assert_saved(whole, path);
    release_asset(whole);
}
#endif

/* Each cut gets a block of its own size, so that a sanitizer sees any read past the end. */
static int count_cuts_that_load(const unsigned char *data, size_t size) {
    int loaded = 0;
    for (size_t cut = 1; cut < size; cut++) {
        unsigned char *part = malloc(cut);
        if (!part)
            abort();
        asset read;
        if (try_reading(&read, memcpy(part, data, cut), cut, NULL, &error))
            loaded++;
        else
            ASSERT_FAILS(false, OSN_ERROR_FORMAT, "t: ");
        release_asset(read);
        free(part);
    }
    return loaded;
}

/* A binary has no end mark, so it loads when cut between whole parts: a skeleton after its version,
 * a bone or a clip, and a mesh between the optional parts that follow its bounds. */
START_TEST(a_cut_is_never_read_past) {
    static const osn_write_options forms[] = {{.byte_order = OSN_BYTE_ORDER_LITTLE},
                                              {.byte_order = OSN_BYTE_ORDER_BIG},
                                              {.form = OSN_FORM_XML}};
    bool mesh = _i % 2, xml = forms[_i / 2].form == OSN_FORM_XML;
    asset whole = whole_asset(mesh, NULL);
    osn_bytes file = write_asset(whole, forms[_i / 2]);
    /* XML is whole without its last line break. */
    ck_assert_int_le(count_cuts_that_load(file.data, file.size - xml), xml ? 0 : mesh ? 4 : 11);
    osn_bytes_release(&file);
    release_asset(whole);
}

START_TEST(nor_is_one_in_utf16) {
    static const char text[] =
        "<?xml version='1.0'?>" SKELETON("<bones>" BONE("h\374fte") "</bones>");
    unsigned char wide[2 * sizeof text] = {0xFF, 0xFE};
    for (size_t i = 0; text[i]; i++)
        wide[2 + 2 * i] = (unsigned char)text[i];
    asset whole = read_asset(wide, sizeof wide, NULL);
    ck_assert_str_eq(osn_skeleton_bone_name(whole.skeleton, 0), "h\xC3\xBC"
                                                                "fte");
    ck_assert_int_eq(count_cuts_that_load(wide, sizeof wide), 0);
    release_asset(whole);
}

void add_file_tests(Suite *suite) {
    TCase *tests = folder_case(suite, "files");
    tcase_add_loop_test(tests, saving_without_memory_leaves_the_old_file, 0, 2 * COUNT(paths));
#ifndef _WIN32
    tcase_add_loop_test(tests, saving_to_a_full_disk_leaves_the_old_file, 0, 2 * COUNT(paths));
#endif
    tcase_add_loop_test(tests, a_cut_is_never_read_past, 0, 6);
    tcase_add_test(tests, nor_is_one_in_utf16);
}
