/* The XML layer: encodings, names, entities, limits and values. */
#include "base/os/thread.h"
#include "formats/fixtures.h"
#include "formats/xml/reader.h"
#include "formats/xml/writer.h"

#include <libxml/globals.h>
#include <unistd.h>

static const char *const prologs[] = {
    "\xEF\xBB\xBF<?xml version='1.0' encoding='ISO-8859-1'?>\r\n",
    "\n  <?xml version=\"1.0\" encoding=\"utf-16\"?>",
    "<?xml version='1.0' encoding='no-such-code'?>",
    "<?xml-stylesheet href='<mesh'?><!-- <mesh> it's old -->",
    "<!------ rig -- <!-- v2 ------><!----><!--->-->",
    "<?note <!-- ?><!-- a -- b --->",
    "<!DOCTYPE skeleton SYSTEM \"<mesh.dtd\">",
    "<!DOCTYPE skeleton [<!ELEMENT a EMPTY><!ATTLIST scale y CDATA '9' k (a|b) 'a'>]>",
};

START_TEST(prologs_change_nothing) {
    osn_error error;
    char start[256];
    snprintf(start, sizeof start, "%s<skeleton", prologs[_i]);
    const char *text = sample_with("<skeleton", start);
    ck_assert_int_eq(osn_file_identify(text, strlen(text)).kind, OSN_FILE_SKELETON);
    osn_skeleton *skeleton = read_text(text, NULL, &error);
    ASSERT_OK(skeleton);
    assert_warning(NULL);
    assert_is_sample(skeleton);
}
END_TEST

START_TEST(wide_text_is_read) {
    osn_error error;
    size_t width = _i & 1 ? 4 : 2, size = 0;
    bool big = _i & 2, marked = _i & 4;
    unsigned char wide[8192] = {0};
    if (marked) {
        wide[big ? width - 1 : 0] = 0xFF;
        wide[big ? width - 2 : 1] = 0xFE;
        size = width;
    }
    for (const char *at = sample_xml; *at; at++, size += width)
        wide[size + (big ? width - 1 : 0)] = (unsigned char)*at;
    ck_assert_int_eq(osn_file_identify(wide, size).kind, OSN_FILE_SKELETON);
    osn_skeleton *skeleton = read_bytes(wide, size, NULL, &error);
    ASSERT_OK(skeleton);
    assert_is_sample(skeleton);
    ASSERT_FAILS(read_bytes(wide, size - 1, NULL, &error), OSN_ERROR_FORMAT,
                 "line 18: the text is not valid UTF-");
}
END_TEST

START_TEST(padding_is_passed_over_but_hides_nothing) {
    osn_error error;
    osn_skeleton *skeleton = read_bytes("<skeleton/>\x1A\0\0", 14, NULL, &error);
    ASSERT_OK(skeleton);
    osn_skeleton_release(skeleton);
    ASSERT_FAILS(read_bytes("<skeleton/>\0<a/>", 16, NULL, &error), OSN_ERROR_FORMAT, "line 1");
    ASSERT_FAILS(read_bytes("<skeleton>\0</skeleton>", 22, NULL, &error), OSN_ERROR_FORMAT,
                 "line 1");
}
END_TEST

static const struct {
    const char *declared, *option, *written, *name, *warning;
} names[] = {
    {"", "",
     "R\xFC"
     "cken",
     "R\xFC"
     "cken",
     "line 2: the text is not UTF-8"},
    {"UTF-8", "", "\xB9\xC7&#233;", "\xB9\xC7\xC3\xA9", "not UTF-8"},
    {"", "", "\xED\xA0\x80\xC0\x80\xF4\x90\x80\x80", "\xED\xA0\x80\xC0\x80\xF4\x90\x80\x80",
     "UTF-8"},
    {"", "", "R\xC3\xBC\xF0\x9F\xA6\xB4", "R\xC3\xBC\xF0\x9F\xA6\xB4", NULL},
    {"", "", "a&#01;&#x1b;\x07&#10;&amp;&apos;", "a\x01\x1B\x07\n&'", NULL},
    {"", "", "R&D &; &", "R&D &; &", "should be &amp;"},
    /* From here on they need converters. */
    {"", "GBK", "\xB9\xC7", "\xE9\xAA\xA8", NULL},
    {"", "GBK", "\xC3\xBC", "\xC3\xBC", NULL},
    {"gb2312", "latin1", "\xB9\xC7", "\xE9\xAA\xA8", NULL},
    {"windows-1252", "", "\x80", "\xE2\x82\xAC", NULL},
};
enum { NAMES_WITHOUT_CONVERTERS = 6 };

static osn_skeleton *read_named(const char *declared, const char *option, const char *name,
                                osn_error *error) {
    char text[512];
    snprintf(text, sizeof text,
             "<?xml version='1.0' encoding='%s'?>\n<skeleton><animations>"
             "<animation name='%s' length='1'/></animations></skeleton>",
             declared, name);
    osn_options options = {0};
    snprintf(options.names_encoding, sizeof options.names_encoding, "%s", option);
    return read_text(text, &options, error);
}

START_TEST(names_keep_their_bytes_or_are_converted) {
    osn_error error;
    osn_skeleton *skeleton =
        read_named(names[_i].declared, names[_i].option, names[_i].written, &error);
    ASSERT_OK(skeleton);
    assert_warning(names[_i].warning);
    ck_assert_str_eq(osn_animation_name(osn_skeleton_animation(skeleton, 0)), names[_i].name);
    osn_skeleton_release(skeleton);
}
END_TEST

/* Release 1.0 read each of these as GBK. */
START_TEST(a_declaration_counts_even_if_it_is_not_well_formed) {
    static const char *const declarations[] = {
        "<?xml encoding='GBK' ?>",
        "\r\n<?XML version='1.0' encoding = 'GBK' standalone='maybe'?>",
        "<?xml version='1.0' encoding=GBK?>",
        "<?xml version=1.0 encoding='GBK'?>",
        "<?xml version='1.0'encoding='GBK'?>",
        "<?xml version='1.0', encoding='GBK'?>",
        "<?xml version='1.0' encoding='GBK?>"};
    for (int i = 0; i < COUNT(declarations); i++) {
        char text[256];
        snprintf(text, sizeof text,
                 "%s<skeleton><animations><animation name='\xB9\xC7' "
                 "length='1'/></animations></skeleton>",
                 declarations[i]);
        osn_error error;
        osn_skeleton *skeleton = read_text(text, NULL, &error);
        ASSERT_OK(skeleton);
        assert_warning(NULL);
        ck_assert_str_eq(osn_animation_name(osn_skeleton_animation(skeleton, 0)), "\xE9\xAA\xA8");
        osn_skeleton_release(skeleton);
    }
}
END_TEST

START_TEST(wrong_encodings_are_errors) {
    osn_error error;
    ASSERT_FAILS(read_named("nonsense", "", "\xFC", &error), OSN_ERROR_UNSUPPORTED, "\"nonsense\"");
    ASSERT_FAILS(read_named("", "nonsense", "a", &error), OSN_ERROR_ARGUMENT, "\"nonsense\"");
    ASSERT_FAILS(read_named("", "GBK//IGNORE", "a", &error), OSN_ERROR_ARGUMENT, "not known");
    ASSERT_FAILS(read_named("ascii", "", "\xFC", &error), OSN_ERROR_FORMAT,
                 "line 2: the text is not");
}
END_TEST

START_TEST(any_name_comes_back_from_xml) {
    static const char *const odd[] = {"",
                                      " a  b ",
                                      "]]>--><!--",
                                      "&#65;&amp;",
                                      "\xEF\xBF\xBF",
                                      "\xF4\x8F\xB9\x81",
                                      "\xF4\x8F\xB8\x80",
                                      "\xC3\x01\xA9"};
    osn_options options = {.warn = test_warn, .warn_user = &warnings};
    osn_skeleton *skeleton = osn_skeleton_create(NULL, &options, NULL);
    for (int byte = 1; byte < 256; byte++)
        osn_skeleton_add_bone(skeleton, (char[]){'<', (char)byte, 0}, byte - 2, NULL, NULL);
    for (size_t i = 0; i < OSN_COUNT_OF(odd); i++)
        ck_assert(osn_skeleton_add_animation(skeleton, odd[i], 1, NULL));
    osn_bytes bytes = write_as(skeleton, (osn_write_options){.form = OSN_FORM_XML});
    ck_assert(warnings.count == 2 && strstr(warnings.text, "not UTF-8") &&
              strstr(warnings.text, "control character"));
    for (size_t i = 0; i < bytes.size; i++)
        if (bytes.data[i] < ' ' && bytes.data[i] != '\t' && bytes.data[i] != '\n')
            ck_abort_msg("byte %zu is a control character", i);
    osn_error error;
    osn_skeleton *back = read_bytes(bytes.data, bytes.size, NULL, &error);
    ASSERT_OK(back);
    assert_same_skeleton(skeleton, back, 0);
    osn_skeleton_release(back);
    osn_skeleton_release(skeleton);
    osn_bytes_release(&bytes);
}
END_TEST

START_TEST(entities_are_refused_and_dtds_never_loaded) {
    static const char *const cases[] = {
        "<!DOCTYPE skeleton [<!ENTITY e 'average'>]><skeleton blendmode='&e;'/>",
        "<!DOCTYPE skeleton [<!ENTITY e SYSTEM 'outside.dtd'>]><skeleton>&e;</skeleton>",
        "<!DOCTYPE skeleton [<!ENTITY % e SYSTEM 'outside.dtd'>%e;]><skeleton/>",
        "<!DOCTYPE skeleton SYSTEM 'outside.dtd'><skeleton blendmode='&e;'/>",
        "<skeleton>&e;</skeleton>"};
    osn_error error;
    const char *dtd = "<!ENTITY e 'average'> this is no DTD";
    ASSERT_OK(osn_file_replace("outside.dtd", dtd, strlen(dtd), &error));
    for (size_t i = 0; i < OSN_COUNT_OF(cases); i++)
        ASSERT_FAILS(read_text(cases[i], NULL, &error), OSN_ERROR_FORMAT,
                     "entity \"e\" is refused");
    osn_skeleton *skeleton =
        read_text("<!DOCTYPE skeleton SYSTEM 'outside.dtd'><skeleton/>", NULL, &error);
    ASSERT_OK(skeleton);
    osn_skeleton_release(skeleton);
}
END_TEST

/* `start`, then `count` times `before`, a number unless `after` is NULL, and `after`; then `end`.
 */
static bool read_repeated(const char *start, const char *before, const char *after, int count,
                          const char *end, osn_error *error) {
    osn_env env = osn_env_make(NULL);
    osn_buffer text = {.env = &env};
    osn_buffer_append_text(&text, start);
    for (int i = 0; i < count; i++) {
        char piece[64];
        snprintf(piece, sizeof piece, "%d%s", i, after ? after : "");
        osn_buffer_append_text(&text, before);
        osn_buffer_append_text(&text, after ? piece : "");
    }
    osn_buffer_append_text(&text, end);
    osn_skeleton *skeleton = read_text(osn_buffer_text(&text), NULL, error);
    osn_buffer_free(&text);
    osn_skeleton_release(skeleton);
    return skeleton != NULL;
}

START_TEST(what_would_slow_libxml2_is_past_a_limit) {
    osn_error error;
    const char *open = "<skeleton>", *close = "</skeleton>";
    ASSERT_FAILS(read_repeated(open, "<a>", NULL, 63, "", &error), OSN_ERROR_FORMAT, "cut short");
    ASSERT_FAILS(read_repeated(open, "<a>", NULL, 64, "", &error), OSN_ERROR_LIMIT, "limit of 64");
    ASSERT_FAILS(read_repeated("<skeleton", " a", "=''", 100000, "/>", &error), OSN_ERROR_LIMIT,
                 "attributes");
    ASSERT_FAILS(read_repeated(open, "<a", "/>", 20000, close, &error), OSN_ERROR_LIMIT, "names");
    ASSERT_FAILS(read_repeated(open, "<?a", "?>", 20000, close, &error), OSN_ERROR_LIMIT, "names");
    ASSERT_FAILS(read_repeated("<!DOCTYPE a [", "<!ATTLIST a b", " CDATA 'c'>", 300,
                               "]><skeleton/>", &error),
                 OSN_ERROR_LIMIT, "declarations");
    ASSERT_OK(read_repeated("<skeleton><!--", "=", NULL, 100000, "--></skeleton>", &error));
    ASSERT_OK(read_repeated("<skeleton", " a", "=''", 100, "/>", &error));
    ASSERT_OK(read_repeated(open, "<a", "/>", 100, close, &error));
    ck_assert(warnings.count == 9 && strstr(warnings.text, "<a8> in <skeleton> is left out (92 "));
}
END_TEST

static void host_handler(void *user, void *error) {
    (void)error;
    ++*(int *)user;
}

START_TEST(libxml2_prints_nothing_and_keeps_the_hosts_handler) {
    int before = dup(STDERR_FILENO);
    ck_assert(freopen("stderr", "w", stderr));
    ck_assert(!read_text("<skeleton a:b='' xmlns='bad uri'><!-- \xFF", NULL, NULL));
    ck_assert(fflush(stderr) == 0 && lseek(STDERR_FILENO, 0, SEEK_END) == 0);
    ck_assert(dup2(before, STDERR_FILENO) >= 0 && close(before) == 0);
    int calls = 0;
    xmlSetStructuredErrorFunc(&calls, (xmlStructuredErrorFunc)(void (*)(void))host_handler);
    ck_assert(!read_text("<skeleton></bones>", NULL, NULL));
    ck_assert(calls == 0 && xmlStructuredErrorContext == &calls);
    xmlSetStructuredErrorFunc(NULL, NULL);
}
END_TEST

static void read_many(void *right) {
    for (size_t i = 0; i < 50; i++) {
        osn_error error;
        osn_skeleton *whole = osn_skeleton_read(sample_xml, strlen(sample_xml), NULL, NULL, NULL);
        *(int *)right += whole && !osn_skeleton_read(sample_xml, 100 + i, NULL, NULL, &error) &&
                         strstr(error.message, "line 3: the file is cut short");
        osn_skeleton_release(whole);
    }
}

START_TEST(threads_read_at_once) {
    osn_thread threads[4];
    int right[4] = {0};
    for (int i = 0; i < 4; i++)
        ck_assert(osn_thread_start(&threads[i], read_many, &right[i], NULL));
    for (int i = 0; i < 4; i++) {
        osn_thread_join(&threads[i]);
        ck_assert_int_eq(right[i], 50);
    }
}
END_TEST

typedef struct values {
    float floats[4];
    size_t float_count;
    uint32_t number;
    bool flag;
    int choice;
} values;

static void begin_values(osn_xml *xml, void *user) {
    static const char *const words[] = {"one", "two", NULL};
    values *got = user;
    got->float_count = osn_xml_floats(xml, "f", got->floats, 3, 4);
    got->number = osn_xml_uint(xml, "n", 9);
    got->flag = osn_xml_bool_or(xml, "b", true);
    got->choice = osn_xml_choice(xml, "c", words, -1);
    ck_assert_str_eq(osn_xml_element_name(xml), "v");
}

static bool read_values(const char *text, values *got, osn_error *error) {
    static const osn_xml_element inside[] = {{"note", NULL, NULL, NULL, OSN_XML_IGNORED}, {0}};
    static const osn_xml_element root = {"v", begin_values, NULL, inside, 0};
    osn_options options = {.warn = test_warn, .warn_user = &warnings};
    osn_task task;
    osn_task_begin(&task, NULL, &options, error);
    if (osn_task_open(&task, text, strlen(text)) && osn_task_expect(&task, OSN_FILE_MESH))
        osn_xml_parse(&task, &root, got);
    return osn_task_end(&task);
}

START_TEST(lists_flags_and_choices) {
    osn_error error;
    osn_task task;
    osn_xml_writer out;
    osn_bytes bytes;
    osn_task_begin(&task, NULL, NULL, &error);
    osn_xml_writer_begin(&out, &task, 0);
    osn_xml_open(&out, "v");
    osn_xml_put_floats(&out, "f", (float[]){1, 0.5F, -2}, 3);
    osn_xml_put_uint(&out, "n", 9);
    osn_xml_put_bool(&out, "b", false);
    osn_xml_put_text(&out, "c", "TWO");
    osn_xml_close(&out);
    ASSERT_OK(osn_task_deliver(&task, &out.buffer, &bytes));
    ck_assert(strstr((char *)bytes.data, "<v f=\"1 0.5 -2\" n=\"9\" b=\"false\" c=\"TWO\"/>"));
    values got = {0};
    ASSERT_OK(read_values((char *)bytes.data, &got, &error));
    ck_assert(got.float_count == 3 && got.floats[2] == -2 && got.number == 9);
    ck_assert(!got.flag && got.choice == 1);
    osn_bytes_release(&bytes);

    ASSERT_OK(read_values("<v f=' 1  2 3 4 ' n='0' c='one'><note a=''>b</note></v>", &got, &error));
    ck_assert(got.float_count == 4 && got.floats[3] == 4 && got.flag);
    assert_warning(NULL);
    static const char *const wrong[][2] = {{"<v f='1 2'/>", "not 3 to 4 numbers"},
                                           {"<v f='1 2 3 4 5'/>", "not 3 to 4 numbers"},
                                           {"<v/>", "no attribute \"f\""},
                                           {"<v f='1 2 3' n='10'/>", "from 0 to 9"},
                                           {"<v f='1 2 3' n='1' b='maybe'/>", "true or false"},
                                           {"<v f='1 2 3' n='1' b='Yes'/>", "no attribute \"c\""}};
    for (size_t i = 0; i < OSN_COUNT_OF(wrong); i++)
        ASSERT_FAILS(read_values(wrong[i][0], &got, &error), OSN_ERROR_FORMAT, wrong[i][1]);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("xml");
    TCase *tests = test_case(suite, "layer");
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_loop_test(tests, prologs_change_nothing, 0, COUNT(prologs));
    tcase_add_loop_test(tests, wide_text_is_read, 0, has_converters() ? 8 : 0);
    tcase_add_test(tests, padding_is_passed_over_but_hides_nothing);
    tcase_add_loop_test(tests, names_keep_their_bytes_or_are_converted, 0,
                        has_converters() ? COUNT(names) : NAMES_WITHOUT_CONVERTERS);
    tcase_add_test(tests, wrong_encodings_are_errors);
    if (has_converters())
        tcase_add_test(tests, a_declaration_counts_even_if_it_is_not_well_formed);
    tcase_add_test(tests, any_name_comes_back_from_xml);
    tcase_add_test(tests, entities_are_refused_and_dtds_never_loaded);
    tcase_add_test(tests, what_would_slow_libxml2_is_past_a_limit);
    tcase_add_test(tests, libxml2_prints_nothing_and_keeps_the_hosts_handler);
    tcase_add_test(tests, threads_read_at_once);
    tcase_add_test(tests, lists_flags_and_choices);
    return suite;
}
