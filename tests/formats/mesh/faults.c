/* Cut files, failed allocations, limits and growth. */
#include "model/mesh/fixtures.h"

static const char *const all_words[] = {words_1_20, words_1_30, words_1_41, words_1_100};

/* A cut may pass only between the last, optional parts, and in version 1.100 not in silence. */
START_TEST(a_binary_cut_at_any_byte_is_noticed) {
    static const int most_passing[] = {2, 3, 3, 5};
    osn_bytes whole = assemble(_i ? all_words[_i] : changed(words_1_20, "[3000=9", "[3000"), false);
    int passed = 0;
    for (size_t size = 0; size < whole.size; size++) {
        osn_error error;
        osn_mesh *mesh = mesh_from_bytes(whole.data, size, &error);
        if (mesh) {
            passed++;
            ck_assert(osn_mesh_has_stored_bounds(mesh));
            assert_heard(all_words[_i] == words_1_100 ? "may be cut" : NULL);
        } else if (size > 24) {
            ck_assert_msg(error.code == OSN_ERROR_FORMAT && strstr(error.message, "cut short"),
                          "at %zu: %s", size, error.message);
        }
        osn_mesh_release(mesh);
    }
    ck_assert_int_le(passed, most_passing[_i]);
    osn_bytes_release(&whole);
}
END_TEST

START_TEST(xml_cut_at_any_byte_is_an_error) {
    const char *text = mesh_sample_xml();
    for (size_t size = 0; size < strlen(text) - 1; size++) {
        osn_error error;
        ASSERT_FAILS(mesh_from_bytes(text, size, &error), OSN_ERROR_FORMAT, "t: ");
    }
}
END_TEST

START_TEST(any_damaged_byte_gives_an_error_or_a_mesh_that_can_be_saved) {
    osn_bytes file = assemble(all_words[_i], false);
    for (size_t i = 0; i < file.size * 2; i++) {
        unsigned char flip = i % 2 ? 0x01 : 0xFF;
        file.data[i / 2] ^= flip;
        osn_mesh *mesh = osn_mesh_read(file.data, file.size, NULL, NULL, NULL);
        file.data[i / 2] ^= flip;
        if (!mesh)
            continue;
        osn_bytes saved = mesh_bytes(
            mesh, (osn_write_options){.form = i % 4 < 2 ? OSN_FORM_XML : OSN_FORM_BINARY});
        osn_error error;
        osn_mesh *again = osn_mesh_read(saved.data, saved.size, NULL, NULL, &error);
        ASSERT_OK(again);
        ck_assert_uint_eq(osn_mesh_submesh_count(again), osn_mesh_submesh_count(mesh));
        osn_mesh_release(again);
        osn_mesh_release(mesh);
        osn_bytes_release(&saved);
    }
    osn_bytes_release(&file);
}
END_TEST

static osn_bytes swept;

static bool read_clone_and_write(const osn_options *options, osn_error *error) {
    osn_mesh *mesh = osn_mesh_read(swept.data, swept.size, "t", options, error);
    osn_mesh *clone = mesh ? osn_mesh_clone(mesh, NULL, error) : NULL;
    osn_bytes binary = {0}, xml = {0};
    bool ok = clone && osn_mesh_write(clone, NULL, &binary, error) &&
              osn_mesh_write(clone, &(osn_write_options){.form = OSN_FORM_XML}, &xml, error);
    osn_bytes_release(&binary);
    osn_bytes_release(&xml);
    osn_mesh_release(clone);
    osn_mesh_release(mesh);
    return ok;
}

START_TEST(any_allocation_may_fail) {
    if (_i < COUNT(all_words)) {
        swept = assemble(all_words[_i], false);
        test_sweep_allocations(read_clone_and_write);
        osn_bytes_release(&swept);
        return;
    }
    /* Names before their submeshes make it read in passes. */
    const char *text = changed(mesh_sample_xml(), "</faces>", "</faces><geometry/>");
    if (_i > COUNT(all_words))
        text = changed(
            changed(text, "<submeshnames><submeshname name=\"cape\" index=\"1\"/></submeshnames>",
                    ""),
            "<mesh>", "<mesh><submeshnames><submeshname name='a' index='0'/></submeshnames>");
    swept = (osn_bytes){.data = (unsigned char *)text, .size = strlen(text)};
    test_sweep_allocations(read_clone_and_write);
}
END_TEST

START_TEST(the_memory_figure_is_what_was_allocated) {
    test_allocator allocator = {0};
    osn_options options = test_allocator_options(&allocator);
    osn_bytes file = assemble(all_words[_i], false);
    osn_mesh *mesh = osn_mesh_read(file.data, file.size, "t", &options, NULL);
    ck_assert_uint_eq(osn_mesh_memory(mesh), allocator.bytes);
    osn_mesh *clone = osn_mesh_clone(mesh, NULL, NULL);
    osn_mesh_release(mesh);
    ck_assert_uint_eq(osn_mesh_memory(clone), allocator.bytes);
    osn_mesh_release(clone);
    osn_bytes_release(&file);
}
END_TEST

/* Text with each "@" in `repeated` replaced by a number that counts down to 0. */
static void append_repeated(osn_buffer *text, const char *before, const char *repeated,
                            size_t count) {
    osn_buffer_append_text(text, before);
    while (count--) {
        char number[24];
        snprintf(number, sizeof number, "%zu", count);
        for (const char *at = repeated; *at; at++)
            osn_buffer_append(text, *at == '@' ? number : at, *at == '@' ? strlen(number) : 1);
    }
}

START_TEST(limits_are_named) {
    osn_error error;
    osn_env env = osn_env_make(NULL);
    osn_buffer text = {.env = &env};
    append_repeated(&text, "1.100 [3000 b0 [5000 i0 [5100 ", "[5110 h0 0 7 0 @ ] ", 257);
    osn_buffer_append_text(&text, "] ] ]");
    ASSERT_FAILS(mesh_from_words(osn_buffer_text(&text), &error), OSN_ERROR_LIMIT,
                 "256 vertex elements");
    osn_buffer_free(&text);
    ASSERT_FAILS(
        mesh_from_text(changed(mesh_sample_xml(), "coords=\"1\"", "coords=\"999999\""), &error),
        OSN_ERROR_LIMIT, "256 vertex elements");

    const char *xml = mesh_sample_xml();
    osn_bytes file = assemble(words_1_100, false);
    osn_options short_names = {.limits.name_bytes = 8}, shallow = {.limits.xml_depth = 4};
    ASSERT_FAILS(osn_mesh_read(file.data, file.size, NULL, &short_names, &error), OSN_ERROR_LIMIT,
                 "8 bytes");
    ASSERT_FAILS(osn_mesh_read(xml, strlen(xml), NULL, &short_names, &error), OSN_ERROR_LIMIT,
                 "8 bytes");
    ASSERT_FAILS(osn_mesh_read(xml, strlen(xml), NULL, &shallow, &error), OSN_ERROR_LIMIT,
                 "nesting");
    osn_bytes_release(&file);
}
END_TEST

START_TEST(empty_levels_cannot_swell_a_file_past_the_limit) {
    osn_error error;
    osn_bytes bytes;
    osn_mesh *mesh = osn_mesh_create(NULL, &(osn_options){.limits.file_bytes = 100000}, &error);
    for (int i = 0; i < 500; i++)
        ASSERT_OK(osn_mesh_add_submesh(mesh, "", 0, &error) &&
                  osn_mesh_add_lod(mesh, 1, NULL, &error));
    osn_write_options options = {.form = _i ? OSN_FORM_XML : OSN_FORM_BINARY};
    ASSERT_FAILS(osn_mesh_write(mesh, &options, &bytes, &error), OSN_ERROR_LIMIT, "100000 bytes");
    osn_mesh_release(mesh);
}
END_TEST

/* `count` of everything, each in reverse order, through XML and binary. */
static void measure(size_t count, size_t *calls, size_t *peak_bytes) {
    osn_env env = osn_env_make(NULL);
    osn_buffer text = {.env = &env};
    append_repeated(&text, "<mesh><sharedgeometry><vertexbuffer positions='1'>",
                    "<vertex><position x='@' y='0' z='0'/></vertex>", count);
    append_repeated(&text, "</vertexbuffer></sharedgeometry><submeshes>",
                    "<submesh><faces><face v1='@' v2='0' v3='0'/></faces></submesh>", count);
    append_repeated(&text, "</submeshes><levelofdetail><lodgenerated value='1'>",
                    "<lodfacelist submeshindex='@'/>", count);
    append_repeated(&text, "</lodgenerated></levelofdetail><poses><pose target='mesh'>",
                    "<poseoffset index='@' x='1' y='1' z='1'/>", count);
    append_repeated(&text, "</pose>", "<pose target='mesh' name='@'/>", count);
    append_repeated(&text, "</poses><animations>", "<animation name='@' length='1'/>", count);
    append_repeated(
        &text,
        "<animation name='a' length='1'><tracks><track target='mesh' type='pose'><keyframes>",
        "<keyframe time='@'><poseref poseindex='@'/></keyframe>", count);
    osn_buffer_append_text(&text, "</keyframes></track></tracks></animation></animations></mesh>");
    test_allocator allocator = {0};
    osn_options options = test_allocator_options(&allocator);
    osn_error error;
    osn_mesh *mesh = osn_mesh_read(text.data, text.size, NULL, &options, &error);
    ASSERT_OK(mesh);
    swept = mesh_bytes(mesh, (osn_write_options){0});
    ASSERT_OK(read_clone_and_write(&options, &error));
    ck_assert_int_eq(osn_mesh_find_pose(mesh, "0"), (int)count);
    osn_bytes_release(&swept);
    osn_mesh_release(mesh);
    osn_buffer_free(&text);
    *calls = allocator.calls;
    *peak_bytes = allocator.peak_bytes;
}

START_TEST(memory_grows_in_step_with_the_file) {
    size_t calls[2], peak_bytes[2];
    measure(1000, &calls[0], &peak_bytes[0]);
    measure(8000, &calls[1], &peak_bytes[1]);
    ck_assert_uint_le(calls[1], calls[0] * 9);
    ck_assert_uint_le(peak_bytes[1], peak_bytes[0] * 10);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("mesh files");
    add_binary_tests(suite);
    add_xml_tests(suite);
    add_repair_tests(suite);
    add_written_tests(suite);
    TCase *tests = test_case(suite, "faults");
    tcase_add_loop_test(tests, a_binary_cut_at_any_byte_is_noticed, 0, COUNT(all_words));
    tcase_add_test(tests, xml_cut_at_any_byte_is_an_error);
    tcase_add_loop_test(tests, any_damaged_byte_gives_an_error_or_a_mesh_that_can_be_saved, 0,
                        COUNT(all_words));
    tcase_add_loop_test(tests, any_allocation_may_fail, 0, COUNT(all_words) + 2);
    tcase_add_loop_test(tests, the_memory_figure_is_what_was_allocated, 0, COUNT(all_words));
    tcase_add_test(tests, limits_are_named);
    tcase_add_loop_test(tests, empty_levels_cannot_swell_a_file_past_the_limit, 0, 2);
    tcase_add_test(tests, memory_grows_in_step_with_the_file);
    return suite;
}
