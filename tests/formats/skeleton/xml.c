#include "formats/fixtures.h"

START_TEST(every_element_is_read) {
    osn_skeleton *skeleton = read_sample();
    assert_warning(NULL);
    ck_assert_str_eq(osn_skeleton_name(skeleton), "t");
    ck_assert_int_eq(osn_skeleton_format(skeleton).form, OSN_FORM_XML);
    ck_assert_int_eq(osn_skeleton_blend_mode(skeleton), OSN_BLEND_CUMULATIVE);
    ck_assert_int_eq(osn_skeleton_bone_count(skeleton), 2);
    ck_assert_str_eq(osn_skeleton_bone_name(skeleton, 1), "knee");
    ck_assert_int_eq(osn_skeleton_bone_parent(skeleton, 1), 0);
    ASSERT_QUAT(osn_skeleton_binding(skeleton, 0).orientation,
                osn_quat_make(0.87758256F, 0, 0, 0.47942554F), 1e-7F);
    ASSERT_VEC3(osn_skeleton_binding(skeleton, 1).position, 1.5F, 0, 0, 0);
    ASSERT_VEC3(osn_skeleton_binding(skeleton, 1).scale, 2, 1, 1, 0);

    const osn_animation *go = osn_skeleton_animation(skeleton, 0);
    ck_assert(osn_animation_length(go) == 2 && !osn_animation_base_name(go));
    ck_assert_int_eq(osn_track_handle(osn_animation_track(go, 0)), 1);
    ck_assert_uint_eq(osn_track_key_count(osn_animation_track(go, 0)), 2);
    ck_assert_uint_eq(osn_track_key_count(osn_animation_find_track(go, OSN_TRACK_NODE, 0)), 0);
    const osn_transform_key *keys = first_keys(skeleton, "go");
    ck_assert_float_eq(test_transform_gap(keys[0].offset, osn_transform_identity()), 0);
    ck_assert_float_eq(keys[1].time, 0.5F);
    ASSERT_VEC3(keys[1].offset.position, 0, 2, 0, 0);
    ASSERT_VEC3(keys[1].offset.scale, 3, 3, 3, 0);
    ASSERT_NEAR(keys[1].offset.orientation.w, -0.41614684, 1e-7);
    ASSERT_NEAR(keys[1].offset.orientation.y, 0.90929743, 1e-7);

    const osn_animation *nod = osn_skeleton_animation(skeleton, 1);
    ck_assert_str_eq(osn_animation_base_name(nod), "go");
    ck_assert_float_eq(osn_animation_base_time(nod), 0.25F);
    osn_link link = osn_skeleton_link(skeleton, 0);
    ck_assert_str_eq(link.name, "moves.skeleton");
    ck_assert(link.scale == 0.5F && !link.skeleton);
    osn_skeleton_release(skeleton);
}
END_TEST

/* Changes that must leave the result as it is, with the warning that each gives. */
static const struct {
    const char *from, *to, *warning;
} harmless[] = {
    {" id=\"1\"", "", NULL},
    {"id=\"1\"", "id=' +1.0 '", NULL},
    {"cumulative", " Cumulative ", NULL},
    {"x=\"1.5\"", "x=\" +15.0E-001 \"", NULL},
    {"x=\"1.5\" y=\"0\" z=\"0\"", "z='0' y='0' x='1.5'", NULL},
    {"<axis x=\"1\"", "<axis x=\"0\"", NULL},
    {"<axis x=\"1\"", "<axis x=\"5\"", NULL},
    {"factor=\"3\"", "x='3' y='3' z='3'", NULL},
    {"factor=\"3\"", "factor='3' x='3'", NULL},
    {"<keyframes/>", "", NULL},
    {"<skeleton", "<skeleton xmlns='urn:a' xmlns:b='urn:b' b:blendmode='c'", NULL},
    {"<bones>", "<bones><!-- R&D --><?tool on?><![CDATA[  ]]>", NULL},
    {"name=\"knee\"", "name=\"&#107;n&#x65;e\"", NULL},
    {"x=\"1.5\"", "x=\"1,5\"", "t: line 4: x=\"1,5\" has a decimal comma, and is read as 1.5"},
    {"z=\"1\"", "z=\"2\"", "line 3: a rotation's axis has the length 2"},
    {"z=\"1\"", "z=\"1e-30\"", "axis has the length 1e-30"},
    {"\"0\"><axis x=\"1\"", "'2'><axis x='0'", "axis is zero"},
    {"<rotation angle=\"0\"><axis x=\"1\" y=\"0\" z=\"0\"/></rotation>", "", "no <rotation>"},
    {"factor=\"3\"", "factor='3' y='4'", "has a factor"},
    {"time=\"0\"/>", "time='0'><translation x='1'><a/>b</translation><translation/></keyframe>",
     "line 10: the unknown element <translation> in <keyframe> is left out (2 times in all)"},
    {"<bones>", "<bones><a:bone name='x'/>", "unknown element <bone> in <bones>"},
    {"<scale x=\"2\"", "<scale x='2' Y='3'", "unknown attribute \"Y\" of <scale>"},
    {"<bones>", "<bones>3", "the text in <bones>"},
    {"<bones>", "<bones>     text    ", "the text in <bones>"},
    {"<boneparent", "<boneparent bone='knee' parent='hip'/><boneparent", "given twice"},
};

START_TEST(harmless_changes_give_the_same_skeleton) {
    osn_error error;
    osn_skeleton *skeleton =
        read_text(sample_with(harmless[_i].from, harmless[_i].to), NULL, &error);
    ASSERT_OK(skeleton);
    assert_warning(harmless[_i].warning);
    assert_is_sample(skeleton);
}
END_TEST

static const struct {
    const char *from, *to, *message;
} broken[] = {
    {"id=\"0\"", "id='2'", "t: line 4: bone 'knee' has the id 1, but none has 0"},
    {"id=\"1\"", "id='0'", "line 4: the bones 'hip' and 'knee' both have the id 0"},
    {"id=\"1\"", "id='-1'", "id=\"-1\" in <bone> is not a whole number"},
    {"id=\"1\"", "id='1.5'", "whole number"},
    {"id=\"1\"", "id='4294967297'", "whole number"},
    {" name=\"knee\"", "", "<bone> has no attribute \"name\""},
    {"name=\"knee\"", "name='hip'", "line 4: there is a bone 'hip' already"},
    {"parent=\"hip\"", "parent='knee'", "line 6: bone 'knee' cannot be its own parent"},
    {"parent=\"hip\"", "parent='ghost'", "line 6: the hierarchy names the bone 'ghost'"},
    {"</bonehierarchy>", "<boneparent bone='hip' parent='knee'/></bonehierarchy>", "ring"},
    {"</bones>\n<bonehierarchy>",
     "<bone name='toe'/></bones><bonehierarchy><boneparent bone='knee' parent='toe'/>",
     "bone 'knee' has two parents, 'toe' and 'hip'"},
    {"<track bone=\"hip\"", "<track bone='ghost'", "line 13: a track names the bone 'ghost'"},
    {"<track bone=\"hip\"", "<track bone='knee'", "'go' has two tracks for the bone 'knee'"},
    {"name=\"nod\"", "name='go'", "line 15: there is an animation 'go' already"},
    {"x=\"1.5\"", "x='-1.#IND'", "line 4: x=\"-1.#IND\" in <position> is not a finite number"},
    {"x=\"1.5\"", "x='inf'", "finite number"},
    {"x=\"1.5\"", "x='1e39'", "finite number"},
    {"x=\"1.5\"", "x=''", "finite number"},
    {"x=\"1.5\"", "x='1,234.5'", "finite number"},
    {" x=\"1.5\"", "", "<position> has no attribute \"x\""},
    {"length=\"2\"", "length='nan'", "finite number"},
    {"length=\"2\"", "length='-inf'", "finite number"},
    {" length=\"2\"", "", "<animation> has no attribute \"length\""},
    {" time=\"0\"", "", "<keyframe> has no attribute \"time\""},
    {"<axis x=\"0\" y=\"1\" z=\"0\"/>", "\n", "line 11: <rotate> has no <axis>"},
    {"<scale x=\"2\"/>", "<scale/><scale/>", "<bone> has a second <scale>"},
    {"cumulative", "additive", "blendmode=\"additive\" in <skeleton> is not one of average, cum"},
    {"</bones>", "</bone>", "line 5: not well-formed XML"},
    {"</skeleton>", "</skeleton><skeleton/>", "not well-formed XML"},
    {"<skeleton", "<scene", "the root element is <scene>, not <skeleton>"},
    {"<skeleton", "<skeletons", "the root element is <skeletons>"},
    {"<skeleton", "<mesh", "t: this is a mesh, not a skeleton"},
};

START_TEST(broken_files_name_the_line_and_the_cause) {
    osn_error error;
    const char *text = sample_with(broken[_i].from, broken[_i].to);
    ASSERT_FAILS(read_text(text, NULL, &error), OSN_ERROR_FORMAT, broken[_i].message);
    ck_assert_ptr_null(osn_skeleton_read(text, strlen(text), NULL, NULL, NULL));
}
END_TEST

START_TEST(sections_bones_and_keys_come_in_any_order) {
    osn_error error;
    osn_skeleton *skeleton = read_text(
        "<skeleton><animations><animation name='a' length='1'><tracks>"
        "<track bone='top'><keyframes><keyframe time='1'><scale factor='2'/></keyframe>"
        "<keyframe time='-1'/><keyframe time='1'><scale factor='3'/></keyframe></keyframes></track>"
        "<track bone='low'><keyframes><keyframe time='7'/></keyframes></track>"
        "</tracks></animation></animations>"
        "<bonehierarchy><boneparent bone='low' parent='top'/></bonehierarchy>"
        "<bones><bone id='1' name='top'/><bone id='0' name='low'/></bones></skeleton>",
        NULL, &error);
    ASSERT_OK(skeleton);
    ck_assert(warnings.count == 2 && strstr(warnings.text, "no <position>"));
    ck_assert_int_eq(osn_skeleton_find_bone(skeleton, "top"), 1);
    ck_assert_int_eq(osn_skeleton_bone_parent(skeleton, 0), 1);
    const osn_transform_key *keys = first_keys(skeleton, "a");
    ck_assert(keys[0].time == -1 && keys[1].offset.scale.x == 2 && keys[2].offset.scale.x == 3);
    const osn_track *low = osn_animation_track(osn_skeleton_animation(skeleton, 0), 1);
    ck_assert(osn_track_key_count(low) == 1 && osn_track_key_time(low, 0) == 7);
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(optional_parts_have_defaults) {
    osn_error error;
    osn_skeleton *flat = read_text(
        sample_with("<bonehierarchy><boneparent bone=\"knee\" parent=\"hip\"/></bonehierarchy>",
                    ""),
        NULL, &error);
    ASSERT_OK(flat);
    ck_assert_int_eq(osn_skeleton_bone_parent(flat, 1), OSN_NO_BONE);
    ASSERT_VEC3(first_keys(flat, "go")[1].offset.position, 0, 2, 0, 0);
    osn_skeleton_release(flat);

    osn_skeleton *bare = read_text(
        "<skeleton><animationlinks><animationlink skeletonName='a'/></animationlinks></skeleton>",
        NULL, &error);
    ASSERT_OK(bare);
    ck_assert(osn_skeleton_bone_count(bare) == 0 && osn_skeleton_link(bare, 0).scale == 1);
    ck_assert_int_eq(osn_skeleton_blend_mode(bare), OSN_BLEND_AVERAGE);
    osn_skeleton_release(bare);
}
END_TEST

START_TEST(odd_lengths_pass_through_both_forms_with_a_warning) {
    osn_error error;
    const char *text = sample_with("length=\"2\"", _i ? "length='-2'" : "length='INF'");
    const char *warning = _i ? "negative length -2" : "length inf";
    osn_skeleton *skeleton = read_text(text, NULL, &error);
    ASSERT_OK(skeleton);
    assert_warning(warning);
    for (osn_form form = OSN_FORM_BINARY; form <= OSN_FORM_XML; form++) {
        osn_bytes bytes = write_as(skeleton, (osn_write_options){.form = form});
        assert_warning(warning);
        osn_bytes_release(&bytes);
        skeleton = pass_through(skeleton, form);
        assert_warning(warning);
    }
    ck_assert(osn_animation_length(osn_skeleton_animation(skeleton, 0)) == (_i ? -2 : INFINITY));
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(a_cut_anywhere_is_an_error) {
    for (size_t size = 0; size < strlen(sample_xml); size++) {
        osn_error error;
        ASSERT_FAILS(read_bytes(sample_xml, size, NULL, &error), OSN_ERROR_FORMAT,
                     size ? "the file is cut short" : "the file is empty");
    }
}
END_TEST

START_TEST(the_text_that_is_written_is_ogres) {
    osn_skeleton *skeleton = osn_skeleton_create(NULL, NULL, NULL);
    osn_transform binding = {.position = {0.1F, 2, -3}, .scale = {1, 1, 1}};
    binding.orientation = osn_quat_make(0, 0, 1, 0);
    osn_skeleton_add_bone(skeleton, "a<\"&>", OSN_NO_BONE, &binding, NULL);
    osn_bytes bytes = write_as(skeleton, (osn_write_options){.form = OSN_FORM_XML});
    ck_assert_str_eq((char *)bytes.data, "<?xml version=\"1.0\"?>\n"
                                         "<skeleton blendmode=\"average\">\n"
                                         "\t<bones>\n"
                                         "\t\t<bone id=\"0\" name=\"a&lt;&quot;&amp;&gt;\">\n"
                                         "\t\t\t<position x=\"0.1\" y=\"2\" z=\"-3\"/>\n"
                                         "\t\t\t<rotation angle=\"3.1415927\">\n"
                                         "\t\t\t\t<axis x=\"0\" y=\"1\" z=\"0\"/>\n"
                                         "\t\t\t</rotation>\n"
                                         "\t\t</bone>\n"
                                         "\t</bones>\n"
                                         "\t<bonehierarchy/>\n"
                                         "</skeleton>\n");
    osn_bytes_release(&bytes);
    osn_skeleton_release(skeleton);
}
END_TEST

static int add_numbered_bone(osn_skeleton *skeleton) {
    char name[16];
    snprintf(name, sizeof name, "b%d", osn_skeleton_bone_count(skeleton));
    return osn_skeleton_add_bone(skeleton, name, OSN_NO_BONE, NULL, NULL);
}

/* Keys half a turn from the bind pose and from each other, give or take the last bits. */
START_TEST(half_turns_keep_their_direction) {
    enum { KEYS = 4, TRACKS = 200 };
    osn_error error;
    test_random random = {(uint64_t)_i + 1};
    osn_skeleton *skeleton = osn_skeleton_create("t", NULL, NULL);
    osn_animation *clip = osn_skeleton_add_animation(skeleton, "go", KEYS, NULL);
    osn_transform_key keys[TRACKS][KEYS];
    for (int bone = 0; bone < TRACKS; bone++) {
        ck_assert_int_eq(add_numbered_bone(skeleton), bone);
        osn_track *track = osn_animation_add_track(clip, OSN_TRACK_NODE, bone, &error);
        osn_quat rotation = _i ? test_random_quat(&random) : osn_quat_identity();
        for (int k = 0; k < KEYS; k++) {
            osn_vec3 axis = test_random_vec3(&random, -1, 1);
            rotation = osn_quat_mul(rotation, osn_quat_from_axis_angle(axis, TEST_PI));
            keys[bone][k] = (osn_transform_key){(float)k, osn_transform_identity()};
            keys[bone][k].offset.orientation = rotation;
        }
        ASSERT_OK(osn_track_add_transform_keys(track, keys[bone], KEYS, &error));
    }
    osn_skeleton *again = pass_through(osn_skeleton_retain(skeleton), OSN_FORM_XML);
    assert_same_skeleton(skeleton, again, 1e-6);
    for (size_t bone = 0; bone < TRACKS; bone++) {
        const osn_transform_key *read =
            osn_track_transform_keys(osn_animation_track(osn_skeleton_animation(again, 0), bone));
        for (int k = 0; k < KEYS; k++) {
            osn_quat before = keys[bone][k].offset.orientation, after = read[k].offset.orientation;
            int next = (k + 1) % KEYS;
            ck_assert((before.w < 0) == (after.w < 0));
            ck_assert((osn_quat_dot(before, keys[bone][next].offset.orientation) < 0) ==
                      (osn_quat_dot(after, read[next].offset.orientation) < 0));
        }
    }
    osn_skeleton_release(again);
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(more_bones_than_ogre_takes_are_written_with_a_warning) {
    osn_skeleton *skeleton = read_sample();
    for (int count = 3; count <= 257; count++) {
        ck_assert_int_eq(add_numbered_bone(skeleton), count - 1);
        if (count < 256)
            continue;
        osn_bytes bytes = write_as(skeleton, (osn_write_options){.form = (osn_form)_i});
        assert_warning(count > 256 ? "257 bones, and Ogre refuses" : NULL);
        osn_bytes_release(&bytes);
    }
    osn_skeleton_release(skeleton);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("skeleton_xml");
    TCase *tests = test_case(suite, "xml");
    tcase_add_test(tests, every_element_is_read);
    tcase_add_loop_test(tests, harmless_changes_give_the_same_skeleton, 0, COUNT(harmless));
    tcase_add_loop_test(tests, broken_files_name_the_line_and_the_cause, 0, COUNT(broken));
    tcase_add_test(tests, sections_bones_and_keys_come_in_any_order);
    tcase_add_test(tests, optional_parts_have_defaults);
    tcase_add_loop_test(tests, odd_lengths_pass_through_both_forms_with_a_warning, 0, 2);
    tcase_add_test(tests, a_cut_anywhere_is_an_error);
    tcase_add_test(tests, the_text_that_is_written_is_ogres);
    tcase_add_loop_test(tests, half_turns_keep_their_direction, 0, 2);
    tcase_add_loop_test(tests, more_bones_than_ogre_takes_are_written_with_a_warning,
                        OSN_FORM_BINARY, OSN_FORM_XML + 1);
    return suite;
}
