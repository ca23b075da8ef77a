/* Each default limit, passed by a real file, with 1 GiB of memory at most. */
#include "limits/suite.h"

#include "formats/io/gzip.h"

#include <unistd.h>
#include <zip.h>

enum { MIB = 1 << 20 };

static osn_error error;
static test_allocator counts;
static osn_options counted;

static void begin(void) {
    cap_memory();
    counts = (test_allocator){0};
    counted = test_allocator_options(&counts);
}

static void end(void) {
    ck_assert_uint_eq(counts.blocks, 0);
}

static void assert_refused(const void *data, size_t size, const char *limit) {
    asset read;
    ASSERT_FAILS(try_reading(&read, data, size, &counted, &error), OSN_ERROR_LIMIT, limit);
}

static void assert_text_refused(const char *pattern, size_t count, const char *limit) {
    char *text = expand(pattern, count);
    assert_refused(text, strlen(text), limit);
    free(text);
}

static bool find_huge(void *user, const char *name, uint64_t *size, uint64_t *version) {
    (void)user;
    *size = UINT64_C(1) << 40;
    *version = 1;
    return strcmp(name, "hosted") == 0;
}

static bool never_read(void *user, const char *name, void *data, size_t size, osn_error *failure) {
    (void)user, (void)data, (void)failure;
    ck_abort_msg("%zu bytes of %s were asked for", size, name);
    return false;
}

/* In raw mode the writer takes the entry's size on trust. */
static void write_huge_entry(void) {
    zipFile zip = zipOpen("pack.zip", APPEND_STATUS_CREATE);
    ck_assert(zipOpenNewFileInZip2(zip, "zipped", &(zip_fileinfo){0}, NULL, 0, NULL, 0, NULL,
                                   Z_DEFLATED, Z_DEFAULT_COMPRESSION, 1) == ZIP_OK &&
              zipWriteInFileInZip(zip, "\3\0", 2) == ZIP_OK &&
              zipCloseFileInZipRaw(zip, 1024 * MIB + 1, 0) == ZIP_OK &&
              zipClose(zip, NULL) == ZIP_OK);
}

START_TEST(a_file_past_1_gib_is_not_read_from_any_location) {
    ck_assert(osn_file_replace("plain", "<mesh>", 6, NULL) &&
              truncate("plain", 1024 * MIB + 1) == 0);
    write_huge_entry();
    ASSERT_FAILS(osn_skeleton_load("plain", &counted, &error), OSN_ERROR_LIMIT, "1073741824 bytes");
    ASSERT_FAILS(osn_mesh_load("plain", &counted, &error), OSN_ERROR_LIMIT, "1073741824 bytes");
    osn_manager *manager = osn_manager_create(&counted, &error);
    osn_source host = {.find = find_huge, .read = never_read};
    ASSERT_OK(manager && osn_manager_add_location(manager, ".", NULL, &error) &&
              osn_manager_add_location(manager, "pack.zip", NULL, &error) &&
              osn_manager_add_source(manager, "host", &host, NULL, &error));
    const char *names[] = {"plain", "zipped", "hosted"};
    for (int i = 0; i < COUNT(names); i++)
        ASSERT_FAILS(osn_manager_load_skeleton(manager, names[i], &error), OSN_ERROR_LIMIT,
                     "1073741824 bytes");
    osn_manager_destroy(manager);
    ck_assert_uint_lt(counts.peak_bytes, MIB);
}

/* The size at the end of a gzip file is that of its last member only, so this one does not tell. */
START_TEST(gzip_that_expands_past_1_gib_is_not_stored) {
    static const char zeros[MIB];
    osn_env env = osn_env_make(NULL);
    osn_bytes member;
    ASSERT_OK(osn_gzip_deflate(&env, zeros, sizeof zeros, &member, &error));
    osn_buffer file = {.env = &env};
    for (int i = 0; i < 1025; i++)
        osn_buffer_append(&file, member.data, member.size);
    assert_refused(file.data, file.size,
                   "decompressed, the file is larger than the limit of 1073741824");
    ck_assert_uint_lt(counts.peak_bytes, 2 * MIB);
    osn_buffer_free(&file);
    osn_bytes_release(&member);
}

START_TEST(one_bone_more_than_65535) {
    assert_text_refused(SKELETON("<bones>{<bone name='#'/>}</bones>"), 65536,
                        "bones than the limit of 65535");
    osn_env env = osn_env_make(NULL);
    osn_buffer file = {.env = &env};
    osn_buffer_append(&file, "\0\x10[Serializer_v1.00]\n", 21);
    for (unsigned handle = 0; handle < 65536; handle++) {
        const unsigned char bone[36] = {0, 0x20, 36, 0, 0, 0, handle & 0xFF, handle >> 8};
        osn_buffer_append(&file, bone, sizeof bone);
    }
    assert_refused(file.data, file.size, "bones than the limit of 65535");
    osn_buffer_free(&file);
}

START_TEST(links_65_deep) {
    osn_manager *manager = osn_manager_create(&counted, &error);
    for (int i = 0; i <= 65; i++) {
        char name[16], text[256];
        snprintf(name, sizeof name, "%d", i);
        snprintf(text, sizeof text, i ? SKELETON(LINKS(LINK_TO("%d"))) : "<skeleton/>", i - 1);
        ASSERT_OK(osn_manager_put_file(manager, "m", name, text, strlen(text), NULL, &error));
    }
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "65", &error), OSN_ERROR_LIMIT, "limit of 64");
    osn_skeleton *deepest = osn_manager_load_skeleton(manager, "64", &error);
    ASSERT_OK(deepest);
    osn_skeleton_release(deepest);
    osn_manager_destroy(manager);
}

START_TEST(xml_65_deep) {
    const char *pattern = _i ? "<mesh>{<a>}{</a>}</mesh>" : SKELETON("{<a>}{</a>}");
    char *deepest = expand(pattern, 63);
    release_asset(read_asset(deepest, strlen(deepest), &counted));
    free(deepest);
    assert_text_refused(pattern, 64, "nesting is deeper than the limit of 64");
    assert_text_refused(pattern, 100000, "nesting is deeper than the limit of 64");
}

#define IN_SUBMESH(attributes, parts) \
    "<mesh><sharedgeometry/><submeshes><submesh " attributes ">" parts "</submesh></submeshes>"

static const char *const names_everywhere[] = {
    SKELETON("<bones>" BONE("{n}") "</bones>"),
    SKELETON(ANIMATIONS(ANIMATION("{n}", "", ""))),
    SKELETON(
        ANIMATIONS(ANIMATION("a", "<baseinfo baseanimationname='{n}' basekeyframetime='0'/>", ""))),
    SKELETON(LINKS(LINK_TO("{n}"))),
    IN_SUBMESH("material='{n}'", "") "</mesh>",
    IN_SUBMESH("", "<textures><texture alias='{n}' name='a'/></textures>") "</mesh>",
    IN_SUBMESH("", "<textures><texture alias='a' name='{n}'/></textures>") "</mesh>",
    IN_SUBMESH("", "") "<submeshnames><submeshname index='0' name='{n}'/></submeshnames></mesh>",
    IN_SUBMESH("", "") "<skeletonlink name='{n}'/></mesh>",
    IN_SUBMESH("", "") "<poses><pose target='mesh' name='{n}'/></poses></mesh>",
    IN_SUBMESH("", "") ANIMATIONS(ANIMATION("{n}", "", "")) "</mesh>",
    IN_SUBMESH("",
               "") "<levelofdetail><lodmanual value='1' meshname='{n}'/></levelofdetail></mesh>",
};

START_TEST(a_name_of_4097_bytes_in_any_place_and_form) {
    for (size_t length = 4096; length <= 4097; length++) {
        char *text = expand(names_everywhere[_i], length);
        asset whole = read_asset(text, strlen(text), &(osn_options){.limits.name_bytes = 5000});
        osn_bytes binary = write_asset(whole, AS_BINARY);
        if (length == 4096) {
            release_asset(read_asset(text, strlen(text), &counted));
            release_asset(read_asset(binary.data, binary.size, &counted));
        } else {
            assert_refused(text, strlen(text), "limit of 4096 bytes");
            assert_refused(binary.data, binary.size, "limit of 4096 bytes");
        }
        osn_bytes_release(&binary);
        release_asset(whole);
        free(text);
    }
}

/* libxml2 has a limit of its own, at ten million bytes. */
START_TEST(a_name_of_many_megabytes) {
    char *piece = expand("{n}", 4096), pattern[4200];
    snprintf(pattern, sizeof pattern, SKELETON("<bones><bone name='{%s}'/></bones>"), piece);
    assert_text_refused(pattern, 3000, "limit of 4096 bytes");
    free(piece);
}

START_TEST(a_mesh_has_the_limits_of_its_format) {
    assert_text_refused("<mesh><sharedgeometry/><submeshes>{<submesh/>}</submeshes></mesh>", 65536,
                        "65535");
    assert_text_refused("<mesh><sharedgeometry/><poses>{<pose target='mesh'/>}</poses></mesh>",
                        65537, "65536");
    assert_text_refused("<mesh><levelofdetail>{<lodgenerated value='1'/>}</levelofdetail></mesh>",
                        65535, "65535");
}

/* Wherever a count or a length lies in the file, it takes its turn at being huge. */
START_TEST(no_count_is_believed_before_its_data_is_seen) {
    asset whole = whole_asset(_i % 2, NULL);
    osn_bytes file = write_asset(whole, AS_BINARY);
    for (size_t at = 0; at + 4 <= file.size; at++) {
        unsigned char was[4];
        memcpy(was, file.data + at, 4);
        memcpy(file.data + at, (unsigned char[]){0xFF, 0xFF, 0xFF, _i / 2 ? 0xFF : 0}, 4);
        asset read;
        if (try_reading(&read, file.data, file.size, &counted, &error))
            release_asset(read);
        else
            ck_assert_int_ne(error.code, OSN_ERROR_MEMORY);
        ck_assert_msg(counts.peak_bytes < 32768, "byte %zu makes it take %zu", at,
                      (size_t)counts.peak_bytes);
        memcpy(file.data + at, was, 4);
    }
    osn_bytes_release(&file);
    release_asset(whole);
}

START_TEST(nor_is_a_count_in_xml) {
    const char *text =
        "<mesh><sharedgeometry vertexcount='4000000000'><vertexbuffer positions='true'>"
        "<vertex><position x='1' y='2' z='3'/></vertex></vertexbuffer></sharedgeometry>"
        "<submeshes><submesh><faces count='4000000000'/></submesh></submeshes></mesh>";
    asset read = read_asset(text, strlen(text), &counted);
    ck_assert_uint_eq(osn_geometry_vertex_count(osn_mesh_geometry(read.mesh, 0)), 1);
    ck_assert_uint_lt(counts.peak_bytes, 32768);
    release_asset(read);
}

void add_refusal_tests(Suite *suite) {
    TCase *tests = folder_case(suite, "refusals");
    tcase_add_checked_fixture(tests, begin, end);
    tcase_add_test(tests, a_file_past_1_gib_is_not_read_from_any_location);
    tcase_add_test(tests, gzip_that_expands_past_1_gib_is_not_stored);
    tcase_add_test(tests, one_bone_more_than_65535);
    tcase_add_test(tests, links_65_deep);
    tcase_add_loop_test(tests, xml_65_deep, 0, 2);
    tcase_add_loop_test(tests, a_name_of_4097_bytes_in_any_place_and_form, 0,
                        COUNT(names_everywhere));
    tcase_add_test(tests, a_name_of_many_megabytes);
    tcase_add_test(tests, a_mesh_has_the_limits_of_its_format);
    tcase_add_loop_test(tests, no_count_is_believed_before_its_data_is_seen, 0, 4);
    tcase_add_test(tests, nor_is_a_count_in_xml);
}
