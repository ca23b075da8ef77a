/* Telling a file's kind, and turning its bytes into text. */
#include "formats/fixtures.h"
#include "formats/io/encoding.h"

static const struct {
    const char *start;
    osn_file_kind kind;
} files[] = {
    {"<?xml version='1.0'?><!-- <mesh> --><skeleton>", OSN_FILE_SKELETON},
    {"<mesh/>", OSN_FILE_MESH},
    {"<!-- <mesh> -->\n<COLLADA xmlns=''>", OSN_FILE_COLLADA},
    {"<scene><!-- <COLLADA> -->", OSN_FILE_UNKNOWN},
    {"\xEF\xBB\xBF {\r\n \"asset\"", OSN_FILE_GLTF},
    {"{ material", OSN_FILE_UNKNOWN},
    {"\n hierarchy\r\nROOT a", OSN_FILE_BVH},
    {"HIERARCHYA", OSN_FILE_UNKNOWN},
    {"; ---\n; FBX 7.4.0 project file", OSN_FILE_FBX},
    {"FBXHeaderExtension:  {", OSN_FILE_FBX},
    {"; settings\nFBX = 1", OSN_FILE_UNKNOWN},
    {"# A walker, from FBX\r\rossein-graph 1", OSN_FILE_GRAPH},
    /* From here on they are binary. */
    {"\x89OSN", OSN_FILE_PACKED},
    {"glTF\2", OSN_FILE_GLB},
    {"Kaydara FBX Binary  ", OSN_FILE_FBX},
    {"PK\3\4", OSN_FILE_ZIP},
};
enum { TEXT_FILES = 12 };

START_TEST(content_tells_the_kind_whatever_the_name_or_packing) {
    const char *start = files[_i].start;
    osn_file_kind kind = files[_i].kind;
    ck_assert_int_eq(osn_file_kind_of(start, strlen(start)), kind);
    ck_assert_int_eq(osn_file_identify(start, strlen(start)).kind,
                     kind <= OSN_FILE_MESH ? kind : OSN_FILE_UNKNOWN);
    osn_bytes packed = gzip_of(start, strlen(start));
    ck_assert(osn_file_replace("a.mesh", packed.data, packed.size, NULL));
    ck_assert_int_eq(osn_file_kind_at("a.mesh"), kind);
    osn_bytes_release(&packed);
    char wide[256] = "\xFF\xFE";
    for (size_t i = 0; start[i]; i++)
        wide[2 + 2 * i] = start[i];
    if (_i < TEXT_FILES)
        ck_assert_int_eq(osn_file_kind_of(wide, 2 + 2 * strlen(start)), kind);
}
END_TEST

START_TEST(a_file_of_another_kind_is_named) {
    osn_error error;
    ASSERT_FAILS(read_text("<COLLADA/>", NULL, &error), OSN_ERROR_FORMAT,
                 "t: this is a COLLADA file, not a skeleton");
    ASSERT_FAILS(read_text("HIERARCHY\n", NULL, &error), OSN_ERROR_FORMAT,
                 "t: this is a BVH file, not a skeleton");
}
END_TEST

START_TEST(text_formats_are_unpacked_from_memory_as_from_a_path) {
    osn_error error;
    osn_bytes text, packed = gzip_of("a = b\n", 6);
    osn_bone_map *map = osn_bone_map_read(packed.data, packed.size, "m", NULL, &error);
    ASSERT_OK(map);
    ck_assert_uint_eq(osn_bone_map_count(map), 1);
    osn_bone_map_destroy(map);
    osn_bytes_release(&packed);

    ASSERT_OK(osn_file_load(TEST_SOURCE_DIR "/data/hound.marks", NULL, &text, &error));
    packed = gzip_of(text.data, text.size);
    osn_marks *marks = osn_marks_read(packed.data, packed.size, "m", NULL, &error);
    ASSERT_OK(marks);
    osn_marks_destroy(marks);
    ASSERT_FAILS(osn_marks_read(packed.data, packed.size - 1, "m", NULL, &error), OSN_ERROR_FORMAT,
                 "m: the gzip data is cut short");
    osn_bytes_release(&packed);
    osn_bytes_release(&text);

    packed = gzip_of("material M {}", 13);
    osn_materials *set = osn_materials_read(packed.data, packed.size, "m", NULL, &error);
    ASSERT_OK(set && osn_materials_find(set, "M"));
    osn_materials_destroy(set);
    osn_bytes_release(&packed);
}
END_TEST

START_TEST(a_script_has_its_own_limit_packed_or_not) {
    enum { SIZE = (16 << 20) + 1 };
    osn_error error;
    char *blanks = malloc(SIZE);
    ck_assert_ptr_nonnull(blanks);
    osn_bytes packed = gzip_of(memset(blanks, ' ', SIZE), SIZE);
    ASSERT_FAILS(osn_materials_read(blanks, SIZE, "m", NULL, &error), OSN_ERROR_LIMIT,
                 "m: the file is larger than the limit of 16777216 bytes");
    ASSERT_FAILS(osn_materials_read(packed.data, packed.size, "m", NULL, &error), OSN_ERROR_LIMIT,
                 "m: decompressed, the file is larger than the limit of 16777216 bytes");
    osn_bytes_release(&packed);
    free(blanks);
}
END_TEST

START_TEST(names_promise_a_kind) {
    ck_assert_int_eq(osn_file_kind_for_name("a.mesh/B.Skeleton.XML.gz"), OSN_FILE_SKELETON);
    ck_assert_int_eq(osn_file_kind_for_name("a.zae"), OSN_FILE_COLLADA);
    ck_assert_int_eq(osn_file_kind_for_name("a.xml"), OSN_FILE_UNKNOWN);
    ck_assert(osn_path_has_ending("a.GZ", ".gz") && !osn_path_has_ending("z", ".gz"));
    ck_assert_str_eq(osn_file_kind_name(OSN_FILE_BVH), "BVH file");
    ck_assert_str_eq(osn_file_kind_name((osn_file_kind)99), osn_file_kind_name(OSN_FILE_UNKNOWN));
    ck_assert_int_eq(osn_file_kind_at("."), OSN_FILE_UNKNOWN);
    ck_assert_int_eq(osn_file_kind_at("missing.mesh"), OSN_FILE_UNKNOWN);
}
END_TEST

static const struct {
    const char *bytes;
    size_t size;
    const char *encoding, *text;
} texts[] = {
    {NULL, 0, NULL, ""},
    {"\xEF\xBB\xBF\xC3\xBC", 5, "GBK", "\xC3\xBC"},
    {"\xC3\xBC", 2, "GBK", "\xC3\xBC"},
    {"<?xm\xFC", 5, "", "<?xm\xFC"},
    /* From here on they need converters. */
    {"\xFC", 1, "latin1", "\xC3\xBC"},
    {"\xFF\xFE\xFC\0", 4, "GBK", "\xC3\xBC"},
    {"\xFE\xFF\0\xFC", 4, NULL, "\xC3\xBC"},
};
enum { TEXTS_WITHOUT_CONVERTERS = 4 };

START_TEST(bytes_become_text) {
    osn_env env = osn_env_make(NULL);
    osn_error error;
    osn_bytes text;
    ASSERT_OK(
        osn_text_decode(&env, texts[_i].bytes, texts[_i].size, texts[_i].encoding, &text, &error));
    ck_assert_str_eq((const char *)text.data, texts[_i].text);
    osn_bytes_release(&text);
}
END_TEST

/* The valid sequences are those of the Unicode standard's table 3-7. */
START_TEST(utf8_is_valid_only_in_its_shortest_form) {
    size_t wrong = 0;
    for (unsigned lead = 0x80; lead < 0x100; lead++)
        for (unsigned next = 0; next < 0x100; next++) {
            const unsigned char text[] = {(unsigned char)lead, (unsigned char)next, 0x80, 0xBF};
            unsigned least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
            unsigned most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
            bool valid = lead >= 0xC2 && lead <= 0xF4 && next >= least && next <= most;
            size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
            wrong += osn_utf8_length(text, text + 4) != (valid ? length : 0);
            wrong += osn_utf8_length(text, text + length - 1) != 0;
        }
    ck_assert_uint_eq(wrong, 0);
    ck_assert_uint_eq(osn_utf8_span((const unsigned char *)"a\xC3\xBC\xE9\xAA!", 6), 3);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("kinds");
    TCase *tests = test_case(suite, "kinds");
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_loop_test(tests, content_tells_the_kind_whatever_the_name_or_packing, 0,
                        COUNT(files));
    tcase_add_test(tests, a_file_of_another_kind_is_named);
    tcase_add_test(tests, text_formats_are_unpacked_from_memory_as_from_a_path);
    tcase_add_test(tests, a_script_has_its_own_limit_packed_or_not);
    tcase_add_test(tests, utf8_is_valid_only_in_its_shortest_form);
    tcase_add_test(tests, names_promise_a_kind);
    tcase_add_loop_test(tests, bytes_become_text, 0,
                        has_converters() ? COUNT(texts) : TEXTS_WITHOUT_CONVERTERS);
    return suite;
}
