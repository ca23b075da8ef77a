/* What holds for both forms: round trips, paths, gzip, limits, failed allocations, locales. */
#include "formats/fixtures.h"

#include <locale.h>

static osn_transform random_transform(test_random *random) {
    osn_transform t = osn_transform_identity();
    float size = powf(10, test_uniform(random, -30, 30));
    t.position = osn_vec3_scale(test_random_vec3(random, -1, 1), size);
    /* Small turns, and turns just short of a whole one, are where acos would fail. */
    float slight = powf(10, test_uniform(random, -9, 0)), sign = test_below(random, 2) ? 1 : -1;
    osn_quat q = test_random_quat(random);
    if (test_below(random, 2))
        q = osn_quat_normalise(osn_quat_make(sign, q.x * slight, q.y * slight, q.z * slight));
    t.orientation = test_below(random, 20) ? q : osn_quat_make(sign, 0, 0, 0);
    if (test_below(random, 2))
        t.scale.y = nextafterf(1, test_uniform(random, 0, 2));
    return t;
}

static osn_skeleton *random_skeleton(test_random *random, int bone_count, size_t key_count) {
    osn_skeleton *skeleton = osn_skeleton_create(NULL, NULL, NULL);
    osn_animation *animation = osn_skeleton_add_animation(skeleton, "a", 1 / 3.0F, NULL);
    for (int bone = 0; bone < bone_count; bone++) {
        char name[16];
        snprintf(name, sizeof name, "b%d", bone);
        osn_transform binding = random_transform(random);
        osn_skeleton_add_bone(skeleton, name, OSN_NO_BONE, &binding, NULL);
        if (bone)
            osn_skeleton_set_parent(skeleton, bone - 1, bone, NULL);
        osn_track *track =
            key_count ? osn_animation_add_track(animation, OSN_TRACK_NODE, bone, NULL) : NULL;
        for (size_t i = 0; i < key_count; i++) {
            osn_transform_key key = {.time = test_uniform(random, -1, 9)};
            key.offset = random_transform(random);
            osn_track_add_transform_keys(track, &key, 1, NULL);
        }
    }
    return skeleton;
}

START_TEST(nothing_is_lost_on_the_way_through_either_form) {
    test_random random = {5};
    osn_skeleton *original = random_skeleton(&random, 300, 20);
    osn_skeleton *copy = pass_through(osn_skeleton_retain(original), OSN_FORM_BINARY);
    assert_same_skeleton(original, copy, 0);
    copy = pass_through(pass_through(copy, OSN_FORM_XML), OSN_FORM_BINARY);
    assert_same_skeleton(original, copy, 1e-6);
    ck_assert_int_eq(osn_skeleton_format(original).kind, OSN_FILE_UNKNOWN);
    osn_skeleton_release(original);
    osn_skeleton_release(copy);
}
END_TEST

START_TEST(the_longest_chain_passes) {
    test_random random = {6};
    osn_skeleton *original = random_skeleton(&random, OSN_MAX_BONES, 0);
    osn_skeleton *copy = pass_through(osn_skeleton_retain(original), (osn_form)_i);
    assert_same_skeleton(original, copy, 1e-6);
    osn_skeleton_release(original);
    osn_skeleton_release(copy);
}
END_TEST

START_TEST(each_limit_is_exact_and_named) {
    osn_skeleton *sample = read_sample();
    osn_bytes bytes = write_as(sample, (osn_write_options){.form = (osn_form)_i});
    const struct {
        osn_limits enough, tight;
        const char *message;
    } cases[] = {
        {{.file_bytes = bytes.size}, {.file_bytes = bytes.size - 1}, "larger than the limit"},
        {{.bones = 2}, {.bones = 1}, "more bones than the limit of 1"},
        {{.tree_depth = 2}, {.tree_depth = 1}, "tree is deeper than the limit of 1"},
        {{.name_bytes = 14}, {.name_bytes = 13}, "name is longer than the limit of 13 bytes"},
        {{.xml_depth = 9}, {.xml_depth = 8}, "nesting is deeper than the limit of 8"},
    };
    for (int i = 0; i < COUNT(cases) - (_i == OSN_FORM_BINARY); i++) {
        osn_error error;
        osn_options options = {.limits = cases[i].enough};
        osn_skeleton *skeleton = read_bytes(bytes.data, bytes.size, &options, &error);
        ASSERT_OK(skeleton);
        assert_is_sample(skeleton);
        options.limits = cases[i].tight;
        ASSERT_FAILS(read_bytes(bytes.data, bytes.size, &options, &error), OSN_ERROR_LIMIT,
                     cases[i].message);
    }
    osn_bytes_release(&bytes);
    osn_skeleton_release(sample);
}
END_TEST

START_TEST(what_no_file_holds_is_named) {
    osn_skeleton *skeleton = read_sample();
    osn_animation *go = osn_skeleton_animation(skeleton, 0);
    osn_node_set_inherits_scale(osn_skeleton_bone(skeleton, 1), false);
    osn_track_set_shortest_arc(osn_animation_track(go, 0), false);
    osn_animation_set_modes(go, &(osn_animation_modes){.rotation = OSN_ROTATION_SPHERICAL});
    ck_assert(osn_animation_add_track(go, OSN_TRACK_NUMERIC, 40, NULL));
    osn_bytes bytes = write_as(skeleton, (osn_write_options){.form = (osn_form)_i});
    ck_assert_int_eq(warnings.count, 4);
    ck_assert(strstr(warnings.text, "t: bone 'knee' does not inherit") &&
              strstr(warnings.text, "shorter arc") && strstr(warnings.text, "modes of playing") &&
              strstr(warnings.text, "'go' has a numeric track"));
    assert_is_sample(read_bytes(bytes.data, bytes.size, NULL, NULL));
    osn_bytes_release(&bytes);
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(what_one_form_cannot_hold_is_named) {
    osn_error error;
    osn_skeleton *skeleton = read_sample();
    ASSERT_OK(osn_skeleton_save(skeleton, "a.skeleton", NULL, &error));
    osn_skeleton_rename_bone(skeleton, 0, "two\nlines", NULL);
    ASSERT_FAILS(osn_skeleton_save(skeleton, "a.skeleton", NULL, &error), OSN_ERROR_UNSUPPORTED,
                 "a.skeleton: the name \"two\nlines\" has a line break");
    assert_is_sample(osn_skeleton_load("a.skeleton", NULL, NULL));

    osn_transform doubled = osn_transform_identity();
    doubled.orientation.w = 2;
    osn_skeleton_set_binding(skeleton, 0, &doubled);
    ASSERT_OK(osn_skeleton_save(skeleton, "a.xml", NULL, &error));
    assert_warning("a.xml: a rotation has the length 2");
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(the_ending_chooses_the_form_only_when_saving) {
    static const struct {
        const char *path;
        osn_form asked, form;
        int first_byte;
    } cases[] = {{"a.skeleton", OSN_FORM_DEFAULT, OSN_FORM_BINARY, 0},
                 {"A.SKELETON.XML", OSN_FORM_DEFAULT, OSN_FORM_XML, '<'},
                 {"a.xml", OSN_FORM_BINARY, OSN_FORM_BINARY, 0},
                 {"a", OSN_FORM_XML, OSN_FORM_XML, '<'},
                 {"a.skeleton.gz", OSN_FORM_DEFAULT, OSN_FORM_BINARY, 0x1F},
                 {"a.xml.gz", OSN_FORM_DEFAULT, OSN_FORM_XML, 0x1F}};
    osn_error error;
    osn_skeleton *sample = read_sample();
    for (int i = 0; i < COUNT(cases); i++) {
        osn_write_options options = {.form = cases[i].asked};
        ASSERT_OK(osn_skeleton_save(sample, cases[i].path, &options, &error));
        FILE *file = fopen(cases[i].path, "rb");
        ck_assert(file && fgetc(file) == cases[i].first_byte && fclose(file) == 0);
        osn_skeleton *loaded = osn_skeleton_load(cases[i].path, NULL, &error);
        ASSERT_OK(loaded);
        ck_assert_int_eq(osn_skeleton_format(loaded).form, cases[i].form);
        ck_assert_str_eq(osn_skeleton_name(loaded), cases[i].path);
        assert_is_sample(loaded);
    }
    ASSERT_FAILS(osn_skeleton_load("none", NULL, &error), OSN_ERROR_NOT_FOUND, "none: ");
    osn_skeleton_release(sample);
}
END_TEST

START_TEST(files_are_told_by_content) {
    osn_file_format format = osn_file_identify("\x10\0[MeshSerializer_v2.1 R2]\n", 27);
    ck_assert(format.kind == OSN_FILE_MESH && format.byte_order == OSN_BYTE_ORDER_BIG);
    ck_assert_str_eq(format.version, "2.1 R2");
    ck_assert_int_eq(osn_file_identify("<mesh\n>", 7).kind, OSN_FILE_MESH);
    format = osn_file_identify("<meshes/>", 9);
    ck_assert(format.kind == OSN_FILE_UNKNOWN && format.form == OSN_FORM_XML);
    ck_assert_int_eq(osn_file_identify("\0\x10[Other]\n", 10).form, OSN_FORM_DEFAULT);
    ck_assert_int_eq(osn_file_identify(NULL, 0).form, OSN_FORM_DEFAULT);
    osn_error error;
    ASSERT_FAILS(read_text("hello", NULL, &error), OSN_ERROR_FORMAT, "not an Ogre skeleton");
    ASSERT_FAILS(read_text("PK\3\4", NULL, &error), OSN_ERROR_FORMAT, "zip archive");
    ASSERT_FAILS(read_text("version https://git-lfs", NULL, &error), OSN_ERROR_FORMAT, "Git LFS");
}
END_TEST

START_TEST(gzip_is_seen_through) {
    osn_error error;
    osn_bytes head = gzip_of(sample_xml, 500);
    osn_bytes tail = gzip_of(sample_xml + 500, strlen(sample_xml) - 500);
    unsigned char both[2048] = {0};
    size_t size = head.size + tail.size;
    memcpy(both, head.data, head.size);
    memcpy(both + head.size, tail.data, tail.size);
    ck_assert_int_eq(osn_file_identify(both, size).kind, OSN_FILE_SKELETON);
    assert_is_sample(read_bytes(both, size, NULL, NULL));
    assert_is_sample(read_bytes(both, size + 10, NULL, NULL));
    for (size_t cut = 3; cut < size; cut++)
        ASSERT_FAILS(read_bytes(both, cut, NULL, &error), OSN_ERROR_FORMAT, "cut short");
    both[size - 6] ^= 1;
    ASSERT_FAILS(read_bytes(both, size, NULL, &error), OSN_ERROR_FORMAT,
                 "t: the gzip data is dama");
    osn_bytes_release(&head);
    osn_bytes_release(&tail);
}
END_TEST

START_TEST(loading_and_reading_agree_on_layers_of_gzip) {
    osn_error error;
    osn_bytes bytes = gzip_of(sample_xml, strlen(sample_xml));
    for (int layers = 1; layers <= 3; layers++) {
        ASSERT_OK(osn_file_replace("t", bytes.data, bytes.size, &error));
        if (layers < 3) {
            assert_is_sample(read_bytes(bytes.data, bytes.size, NULL, NULL));
            assert_is_sample(osn_skeleton_load("t", NULL, NULL));
        } else {
            const char *cause = "t: the file is compressed more than twice";
            ASSERT_FAILS(read_bytes(bytes.data, bytes.size, NULL, &error), OSN_ERROR_FORMAT, cause);
            ASSERT_FAILS(osn_skeleton_load("t", NULL, &error), OSN_ERROR_FORMAT, cause);
        }
        osn_bytes inner = bytes;
        bytes = gzip_of(inner.data, inner.size);
        osn_bytes_release(&inner);
    }
    osn_bytes_release(&bytes);
}
END_TEST

START_TEST(a_gzip_bomb_is_refused_before_it_takes_memory) {
    static const char zeros[2000000];
    osn_error error;
    osn_bytes bomb = gzip_of(zeros, sizeof zeros), bytes;
    test_allocator counts = {0};
    osn_options options = test_allocator_options(&counts);
    options.limits.file_bytes = sizeof zeros - 1;
    if (_i)
        memset(bomb.data + bomb.size - 4, 0, 4); /* the stated size */
    ASSERT_OK(osn_file_replace("bomb", bomb.data, bomb.size, &error));
    ASSERT_FAILS(osn_file_load("bomb", &options, &bytes, &error), OSN_ERROR_LIMIT,
                 "bomb: decompressed, the file is larger than the limit of 1999999 bytes");
    ck_assert(counts.peak_bytes < 100000 && counts.blocks == 0 && !bytes.data);
    osn_bytes_release(&bomb);
}
END_TEST

static bool convert_every_way(const osn_options *given, osn_error *error) {
    static const char *const paths[] = {"a.skeleton", "a.xml", "a.xml.gz", "a.skeleton.gz"};
    osn_options options = *given;
    if (has_converters())
        snprintf(options.names_encoding, sizeof options.names_encoding, "GBK");
    const char *text =
        sample_with("<bone id=\"0\"", "<bone id='2' name='\xB9\xC7\1'/><bone id='0'");
    osn_skeleton *skeleton = read_text(text, &options, error);
    for (int i = 0; skeleton && i < COUNT(paths); i++) {
        bool saved = osn_skeleton_save(skeleton, paths[i], NULL, error);
        osn_skeleton_release(skeleton);
        skeleton = saved ? osn_skeleton_load(paths[i], given, error) : NULL;
    }
    if (skeleton)
        ck_assert_float_eq(first_keys(skeleton, "go")[1].offset.scale.z, 3);
    osn_skeleton_release(skeleton);
    return skeleton != NULL;
}

START_TEST(any_allocation_may_fail) {
    test_sweep_allocations(convert_every_way);
    ck_assert_int_eq(count_entries("."), 4);
}
END_TEST

START_TEST(a_decimal_comma_locale_changes_nothing) {
    osn_skeleton *skeleton = read_sample();
    osn_bytes before = write_as(skeleton, (osn_write_options){.form = OSN_FORM_XML});
    osn_skeleton_release(skeleton);
    use_decimal_comma();
    /* So many digits take the slow path through the C library. */
    skeleton = read_text(sample_with("1.5", "1.500000000000000000000000001"), NULL, NULL);
    osn_bytes after = write_as(skeleton, (osn_write_options){.form = OSN_FORM_XML});
    setlocale(LC_NUMERIC, "C");
    ck_assert_mem_eq(after.data, before.data, before.size + 1);
    osn_bytes_release(&before);
    osn_bytes_release(&after);
    osn_skeleton_release(skeleton);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("files");
    TCase *tests = test_case(suite, "both forms");
    const int first = OSN_FORM_BINARY, end = OSN_FORM_XML + 1;
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_test(tests, nothing_is_lost_on_the_way_through_either_form);
    tcase_add_loop_test(tests, the_longest_chain_passes, first, end);
    tcase_add_loop_test(tests, each_limit_is_exact_and_named, first, end);
    tcase_add_loop_test(tests, what_no_file_holds_is_named, first, end);
    tcase_add_test(tests, what_one_form_cannot_hold_is_named);
    tcase_add_test(tests, the_ending_chooses_the_form_only_when_saving);
    tcase_add_test(tests, files_are_told_by_content);
    tcase_add_test(tests, gzip_is_seen_through);
    tcase_add_test(tests, loading_and_reading_agree_on_layers_of_gzip);
    tcase_add_loop_test(tests, a_gzip_bomb_is_refused_before_it_takes_memory, 0, 2);
    tcase_add_test(tests, any_allocation_may_fail);
    tcase_add_test(tests, a_decimal_comma_locale_changes_nothing);
    return suite;
}
