/* Zip archives, whole and broken. */
#include "resource/fixture.h"

/* Offsets in an entry of the central directory. */
enum {
    FLAGS = 8,
    METHOD = 10,
    CHECKSUM = 16,
    PACKED_SIZE = 20,
    SIZE = 24,
    EXTRA_LENGTH = 30,
    HEADER_AT = 42
};

static osn_bytes one_entry_zip(bool deflate, const char *contents) {
    write_zip("a.zip", deflate, (const char *[]){"a", contents, NULL});
    osn_bytes zip;
    ASSERT_OK(osn_file_load("a.zip", NULL, &zip, &error));
    return zip;
}

static bool read_entry(const unsigned char *zip, size_t size, osn_bytes *bytes) {
    osn_manager_remove_location(manager, "z");
    return osn_manager_add_archive(manager, "z", zip, size, NULL, &error) &&
           osn_manager_read_file(manager, "a", bytes, &error);
}

START_TEST(links_are_found_in_an_archive) {
    text base = skeleton_text("go", 7, NULL), other = skeleton_text("go", 8, NULL);
    write_zip("pack.zip", _i,
              (const char *[]){"pack/", "", "pack\\rigs\\Base.skeleton.xml", base.bytes, "../evil",
                               other.bytes, "a/twin", base.bytes, "b/twin", other.bytes, NULL});
    write_skeleton("owner", "own", 1, "models/base.skeleton");
    add("pack.zip");
    osn_skeleton *owner;
    ASSERT_OK(osn_manager_load_path(manager, "owner", &owner, NULL, &error));
    ck_assert_int_eq(x_of(osn_skeleton_link(owner, 0).skeleton), 7);
    osn_skeleton_release(owner);
    ck_assert_str_eq(info_of(declare("rigs/base.skeleton", NULL)).path,
                     "pack.zip/pack/rigs/Base.skeleton.xml");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "evil", &error), OSN_ERROR_NOT_FOUND,
                 "pack.zip");
    ck_assert_int_eq(x_named("b/twin"), 8);
    ck_assert_int_eq(warnings.count, 0);
    ck_assert_int_eq(x_named("twin"), 7);
    ck_assert(strstr(warnings.text, "pack.zip/a/twin: taken for \"twin\", which 2 files"));
}

START_TEST(large_and_empty_entries_come_back_whole) {
    enum { LENGTH = 200000 };
    static char contents[LENGTH + 1];
    test_random random = {1};
    for (size_t i = 0; i < LENGTH; i++)
        contents[i] = (char)('a' + test_below(&random, 26));
    write_zip("a.zip", _i, (const char *[]){"empty", "", "large", contents, NULL});
    write_zip("none.zip", _i, (const char *[]){NULL});
    add("none.zip");
    add("a.zip");
    osn_bytes bytes;
    ASSERT_OK(osn_manager_read_file(manager, "large", &bytes, &error));
    ck_assert(bytes.size == LENGTH && strcmp((char *)bytes.data, contents) == 0);
    osn_bytes_release(&bytes);
    ASSERT_OK(osn_manager_read_file(manager, "empty", &bytes, &error));
    ck_assert_uint_eq(bytes.size, 0);
    osn_bytes_release(&bytes);
}

START_TEST(a_cut_or_changed_byte_never_gives_wrong_data) {
    const char *contents = "the same bytes, the same bytes, or an error";
    osn_bytes zip = one_entry_zip(_i, contents), bytes;
    for (size_t size = 0; size < zip.size; size++)
        ASSERT_FAILS(read_entry(zip.data, size, &bytes), OSN_ERROR_FORMAT, "z");
    size_t refused = 0;
    for (size_t i = 0; i < zip.size * 8; i++) {
        zip.data[i / 8] ^= 1u << i % 8;
        if (read_entry(zip.data, zip.size, &bytes)) {
            ck_assert_str_eq((char *)bytes.data, contents);
            osn_bytes_release(&bytes);
        } else {
            ck_assert_int_ne(error.code, OSN_ERROR_MEMORY);
            refused++;
        }
        zip.data[i / 8] ^= 1u << i % 8;
    }
    ck_assert_uint_gt(refused, zip.size * 4);
    osn_bytes_release(&zip);
}

static const struct {
    size_t offset, width;
    uint32_t value;
    osn_status code;
    const char *cause;
} lies[] = {
    {SIZE, 4, 0x7fffffff, OSN_ERROR_LIMIT, "z/a: 2147483647 bytes is past the limit of 1073741824"},
    {SIZE, 4, 0x3fffffff, OSN_ERROR_FORMAT, "claims more than the archive can hold"},
    {PACKED_SIZE, 4, 0x100000, OSN_ERROR_FORMAT, "claims more than the archive can hold"},
    {SIZE, 4, 3, OSN_ERROR_FORMAT, "not of the size"},
    {SIZE, 4, 100, OSN_ERROR_FORMAT, "not of the size"},
    {CHECKSUM, 4, 1, OSN_ERROR_FORMAT, "checksum"},
    {METHOD, 2, 14, OSN_ERROR_UNSUPPORTED, "method 14"},
    {FLAGS, 2, 1, OSN_ERROR_UNSUPPORTED, "encrypted"},
    {HEADER_AT, 4, 5, OSN_ERROR_FORMAT, "header"},
};

START_TEST(an_entry_that_lies_is_refused) {
    osn_bytes zip = one_entry_zip(true, "aaaaaaaaaaaaaaaaaaaaaaaa"), bytes;
    unsigned char *entry = zip.data + zip.size - 22 - 47;
    ck_assert_mem_eq(entry, "PK\1\2", 4);
    for (size_t i = 0; i < lies[_i].width; i++) {
        /* The entry's own header has the same fields, two bytes earlier. */
        entry[lies[_i].offset + i] = (unsigned char)(lies[_i].value >> 8 * i);
        if (lies[_i].offset != HEADER_AT)
            zip.data[lies[_i].offset - 2 + i] = entry[lies[_i].offset + i];
    }
    ASSERT_FAILS(read_entry(zip.data, zip.size, &bytes), lies[_i].code, lies[_i].cause);
    osn_bytes_release(&zip);
}

START_TEST(names_are_found_as_ogre_finds_them) {
    text one = skeleton_text("go", 1, NULL), two = skeleton_text("go", 2, NULL);
    write_zip("a.zip", true, (const char *[]){"/rigs/one", one.bytes, "two", two.bytes, NULL});
    write_skeleton("folder/three", "go", 3, NULL);
    add("folder");
    add("a.zip");
    ck_assert_int_eq(x_named("rigs/one"), 1);
    ck_assert_int_eq(x_named("/rigs/one"), 1);
    ck_assert_int_eq(x_named("media/ONE"), 1);
    ck_assert_int_eq(x_named("media\\two"), 2);
    ck_assert_int_eq(warnings.count, 0);
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "media/three", &error), OSN_ERROR_NOT_FOUND,
                 "a.zip");
}

static size_t put(unsigned char *bytes, uint64_t value, size_t width) {
    for (size_t i = 0; i < width; i++)
        bytes[i] = (unsigned char)(value >> 8 * i);
    return width;
}

/* The bits of `_i` choose which of an entry's numbers move to a zip64 field, and if it is deflated.
 */
START_TEST(zip64_fields_are_read) {
    static const size_t places[] = {SIZE, PACKED_SIZE, HEADER_AT};
    const char *contents = "the same bytes, the same bytes, the same bytes";
    write_zip("a.zip", _i & 8, (const char *[]){"first", "other bytes", "a", contents, NULL});
    osn_bytes plain, bytes;
    ASSERT_OK(osn_file_load("a.zip", NULL, &plain, &error));
    unsigned char zip[512];
    size_t size = plain.size - 22;
    memcpy(zip, plain.data, size);
    unsigned char *entry = zip + size - 47;
    ck_assert_mem_eq(entry, "PK\1\2", 4);
    size += put(zip + size, 0x1234, 4); /* an empty field of no known kind */
    unsigned char *field = zip + size;
    size += put(field, 1, 4);
    for (size_t i = 0; i < 3; i++)
        if (_i >> i & 1) {
            put(zip + size, 0, 8);
            memcpy(zip + size, entry + places[i], 4);
            size += 8;
            field[2] += 8;
            put(entry + places[i], UINT32_MAX, 4);
        }
    entry[EXTRA_LENGTH] = field[2] + 8;
    memcpy(zip + size, plain.data + plain.size - 22, 22);
    zip[size + 12] += entry[EXTRA_LENGTH]; /* the size of the directory */
    ASSERT_OK(read_entry(zip, size + 22, &bytes));
    ck_assert_str_eq((char *)bytes.data, contents);
    osn_bytes_release(&bytes);
    osn_bytes_release(&plain);
}

START_TEST(a_replaced_archive_reloads_what_changed) {
    text one = skeleton_text("go", 1, NULL), two = skeleton_text("go", 20, NULL);
    write_zip("a.zip", true, (const char *[]){"a", one.bytes, "b", one.bytes, NULL});
    add("a.zip");
    ck_assert_int_eq(x_named("a") + x_named("b"), 2);
    write_zip("a.zip", false, (const char *[]){"b", two.bytes, "a", one.bytes, NULL});
    ck_assert_uint_eq(osn_manager_poll(manager), 1);
    ck_assert_int_eq(x_named("b"), 20);
    write_text("a.zip", "half a download");
    ck_assert_uint_eq(osn_manager_poll(manager), 0);
    ck_assert(strstr(warnings.text, "a.zip: not a zip archive"));
    ck_assert_int_eq(x_named("b"), 20);
    remake_manager(NULL);
    ASSERT_FAILS(osn_manager_add_location(manager, "a.zip", NULL, &error), OSN_ERROR_FORMAT,
                 "a.zip: not a zip archive");
}

void add_archive_tests(Suite *suite) {
    TCase *tests = manager_case(suite, "archives");
    tcase_add_loop_test(tests, links_are_found_in_an_archive, 0, 2);
    tcase_add_loop_test(tests, large_and_empty_entries_come_back_whole, 0, 2);
    tcase_add_loop_test(tests, a_cut_or_changed_byte_never_gives_wrong_data, 0, 2);
    tcase_add_loop_test(tests, an_entry_that_lies_is_refused, 0, sizeof lies / sizeof *lies);
    tcase_add_test(tests, names_are_found_as_ogre_finds_them);
    tcase_add_loop_test(tests, zip64_fields_are_read, 0, 16);
    tcase_add_test(tests, a_replaced_archive_reloads_what_changed);
}
