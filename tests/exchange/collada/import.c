#include "exchange/common.h"

#define FLOATS(id, count, numbers)                                                     \
    "<source id='" id "'><float_array id='" id "-a' count='" #count "'>" numbers       \
    "</float_array><technique_common><accessor source='#" id "-a' count='" #count "'>" \
    "<param name='X' type='float'/></accessor></technique_common></source>"

#define ANIMATION(id, target, times, values)                                                     \
    "<animation id='" id "' name='" id "'>" FLOATS(id "-t", 2, times)                            \
        FLOATS(id "-v", 2, values) "<sampler id='" id "-s'><input semantic='INPUT' source='#" id \
                                   "-t'/>"                                                       \
                                   "<input semantic='OUTPUT' source='#" id "-v'/></sampler>"     \
                                   "<channel source='#" id "-s' target='" target "'/></animation>"

#define CLIP(attributes, id) \
    "<animation_clip " attributes "><instance_animation url='#" id "'/></animation_clip>"
#define CLIPS(clips) "<library_animation_clips>" clips "</library_animation_clips>"

static const char *arm_with(const char *animations, const char *clips) {
    return test_replaced(test_replaced(arm_collada, "<!--animation-->", animations), "<!--clips-->",
                         clips);
}

static void expect_raised(const char *clip) {
    ck_assert_float_eq(clip_length(clip), 2);
    ASSERT_VEC3(bone_at("tip", clip, 0.5f), 2 * cosf(TEST_PI / 8), 2 * sinf(TEST_PI / 8), 0, 2e-4f);
    ASSERT_VEC3(vertex_at(1, 2, clip, 2), -1, 1, 0, 1e-6f);
}

START_TEST(a_skinned_file_plays_in_seconds) {
    ASSERT_OK(import_text(arm_collada));
    ASSERT_NO_WARNING();
    ck_assert_int_eq(osn_skeleton_bone_count(skeleton), 3);
    ck_assert_uint_eq(osn_skeleton_animation_count(skeleton), 1);
    expect_raised("raise");
}
END_TEST

START_TEST(bind_matrices_and_the_bind_shape_count) {
    const char *text = test_replaced(arm_collada, "sid='at'>1 0 0", "sid='at'>3 0 0");
    ASSERT_OK(import_text(
        test_replaced(text, "matrix>1 0 0 0 0 1 0 0 0 0 1 0", "matrix>1 0 0 0 0 1 0 0 0 0 1 4")));
    ASSERT_VEC3(bone_at("lower", NULL, 0), 1, 0, 0, 1e-6f);
    ASSERT_VEC3(vertex_at(1, 1, NULL, 0), 2, 0, 4, 1e-6f);
    ASSERT_VEC3(vertex_at(1, 1, "raise", 2), 0, 4, 4, 1e-6f);
}
END_TEST

START_TEST(the_unit_and_the_up_axis_become_metres_and_y) {
    ASSERT_OK(
        import_text(test_replaced(arm_collada, "<up_axis>Y", "<unit meter='0.5'/><up_axis>Z")));
    ASSERT_VEC3(vertex_at(1, 2, NULL, 0), 0.5f, 0, -0.5f, 1e-6f);
    ASSERT_VEC3(bone_at("tip", "raise", 2), 0, 0, -1, 1e-6f);
}
END_TEST

START_TEST(channels_without_clips_play_together) {
    ASSERT_OK(import_text(arm_with(ANIMATION("slide", "lower/at.X", "0 1", "1 3"), "")));
    ck_assert_uint_eq(osn_skeleton_animation_count(skeleton), 1);
    ck_assert_float_eq(clip_length("animation"), 2);
    ASSERT_VEC3(bone_at("lower", "animation", 2), 0, 3, 0, 1e-6f);
}
END_TEST

START_TEST(two_animations_of_one_target_stay_apart) {
    ASSERT_OK(import_text(arm_with(ANIMATION("drop", "upper/turn.ANGLE", "0 1", "0 -90"), "")));
    ck_assert_uint_eq(osn_skeleton_animation_count(skeleton), 2);
    expect_raised("raise");
    ASSERT_VEC3(bone_at("lower", "drop", 1), 0, -1, 0, 1e-6f);

    ASSERT_OK(
        import_text(arm_with("<animation name='both'>" ANIMATION("a", "lower/at.X", "0 3", "1 3")
                                 ANIMATION("b", "upper/turn.ANGLE", "0 1", "0 -90") "</animation>",
                             "")));
    ck_assert_uint_eq(osn_skeleton_animation_count(skeleton), 2);
    expect_raised("raise");
    ASSERT_VEC3(bone_at("lower", "both", 3), 0, -3, 0, 1e-6f);
}
END_TEST

/* Of one length and on one bone each, which is what Assimp would join. */
START_TEST(clips_keep_their_names_and_their_channels) {
    ASSERT_OK(import_text(arm_with(ANIMATION("slide", "lower/at.X", "0 2", "1 3"),
                                   CLIPS(CLIP("name='up &amp; (away)'", "turning") CLIP(
                                       "id='out'", "slide") CLIP("id='lost'", "none")))));
    ck_assert_uint_eq(osn_skeleton_animation_count(skeleton), 2);
    expect_raised("up & (away)");
    ASSERT_VEC3(bone_at("lower", "out", 2), 3, 0, 0, 1e-6f);
    ASSERT_WARNED("1 channel(s) that drive no node");
}
END_TEST

START_TEST(clips_cut_a_shared_time_line) {
    ASSERT_OK(import_text(arm_with(
        ANIMATION("slide", "lower/at.X", "0 4", "1 5"),
        CLIPS(CLIP("id='middle' start='1' end='2.5'", "slide") CLIP("id='rest' start='3'", "slide")
                  CLIP("id='own times' start='10' end='14'", "slide")))));
    ck_assert(clip_length("middle") == 1.5f && clip_length("rest") == 1);
    ASSERT_VEC3(bone_at("lower", "middle", 0), 2, 0, 0, 1e-6f);
    ASSERT_VEC3(bone_at("lower", "middle", 1.5f), 3.5f, 0, 0, 1e-6f);
    ASSERT_VEC3(bone_at("lower", "rest", 0.5f), 4.5f, 0, 0, 1e-6f);
    ASSERT_VEC3(bone_at("lower", "own times", 1), 2, 0, 0, 1e-6f);
    expect_raised("raise"); /* which no clip names */
    ASSERT_FAILS(import_text(arm_with("", CLIPS(CLIP("end='1,5'", "turning")))), OSN_ERROR_FORMAT,
                 "a clip's end, \"1,5\", is no number");
}
END_TEST

START_TEST(steps_and_curves_are_straightened_with_a_warning) {
    ASSERT_OK(import_text(test_replaced(
        arm_collada, "<sampler id='s'>",
        "<source id='way'><Name_array id='way-a' count='2'>STEP STEP</Name_array></source>"
        "<sampler id='s'><input semantic='INTERPOLATION' source='#way'/>")));
    ASSERT_WARNED("1 channel(s) with steps or curves");
    expect_raised("raise");
}
END_TEST

START_TEST(one_sampler_may_drive_two_bones) {
    ASSERT_OK(import_text(test_replaced(
        arm_collada, "<channel ", "<channel source='#s' target='lower/turn.ANGLE'/><channel ")));
    ASSERT_VEC3(bone_at("tip", "raise", 2), -1, 1, 0, 1e-6f);
}
END_TEST

/* The first vertex gets five joints. */
START_TEST(the_four_largest_weights_stay) {
    const char *text = test_replaced(arm_collada, "'2'>upper lower", "'5'>upper lower a b c");
    text = test_replaced(text, "#names-a' count='2'", "#names-a' count='5'");
    text = test_replaced(text, "#binds-a' count='2'", "#binds-a' count='5'");
    text =
        test_replaced(text, "count='32'>",
                      "count='80'>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 "
                      "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 ");
    text = test_replaced(text, "'2'>1 0.5<", "'6'>1 0.05 0.38 0.285 0.19 0.095<");
    text = test_replaced(text, "#shares-a' count='2'", "#shares-a' count='6'");
    text = test_replaced(text, "1 1 2</vcount><v>0 0 1 0 0 1 1 1",
                         "5 1 1</vcount><v>0 4 1 1 2 2 3 5 4 3 0 0 0 0");
    text = test_replaced(text, "<node id='tip'",
                         "<node id='a' sid='a'/><node id='b' sid='b'/><node id='c' sid='c'/>"
                         "<node id='tip'");
    ASSERT_OK(import_text(text));
    ASSERT_WARNED("1 weight(s) past a vertex's four largest");
    static const char *const bones[] = {"a", "c", "upper", "b"};
    const osn_bone_assignment *kept = osn_geometry_assignments(osn_mesh_geometry(mesh, 1));
    for (int i = 0; i < 4; i++) {
        ck_assert_str_eq(osn_skeleton_bone_name(skeleton, kept[i].bone), bones[i]);
        ASSERT_NEAR(kept[i].weight, 0.4 - 0.1 * i, 1e-6);
    }
    ck_assert_uint_eq(kept[4].vertex, 1);
}
END_TEST

START_TEST(corners_that_are_alike_become_one_vertex) {
    const char *text = test_replaced(arm_collada, "<triangles count='1'", "<triangles count='2'");
    ASSERT_OK(import_text(test_replaced(text, "<p>0 1 2", "<p>0 1 2 2 1 0")));
    ck_assert_uint_eq(osn_geometry_vertex_count(osn_mesh_geometry(mesh, 1)), 3);
    ck_assert_mem_eq(osn_submesh_indices(osn_mesh_submesh(mesh, 0), 0),
                     ((uint32_t[]){0, 1, 2, 2, 1, 0}), 24);
}
END_TEST

static const char *arm_with_morph(void) {
    const char *text = arm_with(ANIMATION("swell", "blend-weights(0)", "0 2", "0 1"), "");
    text = test_replaced(
        text, "<!--geometry-->",
        "<geometry id='tall' name='tall'><mesh><source id='t-xyz'>"
        "<float_array id='t-xyz-a' count='9'>0 0 0 2 0 0 1 5 0</float_array><technique_common>"
        "<accessor source='#t-xyz-a' count='3' stride='3'><param name='X'/><param name='Y'/>"
        "<param name='Z'/></accessor></technique_common></source>"
        "<vertices id='t-points'><input semantic='POSITION' source='#t-xyz'/></vertices>"
        "<triangles count='1'><input semantic='VERTEX' source='#t-points' offset='0'/>"
        "<p>0 1 2</p></triangles></mesh></geometry>");
    text = test_replaced(
        text, "<!--controller-->",
        "<controller id='blend'><morph source='#shape' method='NORMALIZED'><source "
        "id='blend-targets'>"
        "<IDREF_array id='blend-targets-a' count='1'>tall</IDREF_array><technique_common>"
        "<accessor source='#blend-targets-a' count='1'><param name='IDREF' "
        "type='IDREF'/></accessor>"
        "</technique_common></source>" FLOATS(
            "blend-weights", 1,
            "0") "<targets><input semantic='MORPH_TARGET' source='#blend-targets'/>"
                 "<input semantic='MORPH_WEIGHT' "
                 "source='#blend-weights'/></targets></morph></controller>");
    return text;
}

START_TEST(a_morph_plays_alone_and_under_a_skin) {
    const char *text =
        test_replaced(arm_with_morph(), "<skin source='#shape'", "<skin source='#blend'");
    ASSERT_OK(import_text(test_replaced(
        text, "<!--node-->", "<node id='plain'><instance_controller url='#blend'/></node>")));
    ASSERT_NO_WARNING();
    ASSERT_VEC3(vertex_at(1, 2, "animation", 2), -5, 1, 0, 1e-5f);
    ASSERT_VEC3(vertex_at(2, 2, "animation", 1), 1, 3, 0, 1e-5f);
    ASSERT_VEC3(vertex_at(1, 1, "animation", 2), 0, 2, 0, 1e-5f);
    ASSERT_VEC3(vertex_at(2, 1, "animation", 2), 2, 0, 0, 1e-5f);
}
END_TEST

START_TEST(a_relative_morph_adds_its_target) {
    const char *text = test_replaced(arm_with_morph(), "NORMALIZED", "RELATIVE");
    ASSERT_OK(import_text(test_replaced(
        text, "<!--node-->", "<node id='plain'><instance_controller url='#blend'/></node>")));
    ASSERT_VEC3(vertex_at(2, 2, "animation", 2), 2, 6, 0, 1e-5f);
}
END_TEST

START_TEST(a_node_may_not_instance_itself) {
    const char *ring = "<node id='ring'><node><instance_node url='#ring'/></node></node>";
    ASSERT_FAILS(import_text(test_replaced(arm_collada, "<!--node-->", ring)), OSN_ERROR_FORMAT,
                 "node \"ring\" instances itself");
}
END_TEST

START_TEST(a_clip_from_blender_has_its_action_s_name) {
    const char *action = "<animation id='action_container-Rig' name='Rig'>" ANIMATION(
        "Rig_Wave_2_arm_1_pose_matrix", "Rig_arm_1/turn.ANGLE", "0 1", "0 -90") "</animation>";
    const char *text = arm_with(action, CLIPS(CLIP("name='other'", "turning")));
    text = test_replaced(text, "<node id='upper'",
                         "<node id='Rig_arm_1'><rotate sid='turn'>0 0 1 0"
                         "</rotate></node><node id='upper'");
    ASSERT_OK(import_text(text));
    ASSERT_NEAR(clip_length("Wave_2"), 1, 1e-6);
}
END_TEST

static bool import_archive(const char *const *entries) {
    write_zip("a.zae", true, entries);
    return import_path("a.zae");
}

START_TEST(an_archive_gives_the_document_that_its_manifest_names) {
    const char *document = arm_with(ANIMATION("drop", "upper/turn.ANGLE", "0 1", "0 -90"),
                                    CLIPS(CLIP("name='fall' start='0' end='1'", "drop")));
    ASSERT_OK(import_archive(
        (const char *[]){"a.dae", "not this one", "models/my arm.dae", document, "manifest.xml",
                         "<dae_root>\n ./models/my%20arm.dae#scene\n</dae_root>", NULL}));
    ASSERT_VEC3(bone_at("lower", "fall", 1), 0, -1, 0, 1e-5f);
    ASSERT_OK(import_archive((const char *[]){"a.txt", "", "ARM.DAE", document, NULL}));
    ASSERT_VEC3(bone_at("lower", "fall", 1), 0, -1, 0, 1e-5f);
}
END_TEST

START_TEST(an_archive_is_checked_like_a_plain_document) {
    const char *ring = "<node id='ring'><instance_node url='#ring'/></node>";
    const char *document = test_replaced(arm_collada, "<!--node-->", ring);
    ASSERT_FAILS(import_archive((const char *[]){"a.dae", document, NULL}), OSN_ERROR_FORMAT,
                 "node \"ring\" instances itself");
    ASSERT_FAILS(import_archive((const char *[]){"a.txt", "", NULL}), OSN_ERROR_FORMAT,
                 "no .dae file");
    ASSERT_FAILS(import_archive((const char *[]){"manifest.xml", "<a/>", NULL}), OSN_ERROR_FORMAT,
                 "no <dae_root>");
}
END_TEST

START_TEST(doubled_instances_obey_the_limit) {
    char nodes[4096] = "<node id='n30'/>";
    for (int i = 0; i < 30; i++)
        snprintf(nodes + strlen(nodes), sizeof nodes - strlen(nodes),
                 "<node id='n%d'><instance_node url='#n%d'/><instance_node url='#n%d'/></node>", i,
                 i + 1, i + 1);
    ASSERT_FAILS(import_text(test_replaced(arm_collada, "<!--node-->", nodes)), OSN_ERROR_LIMIT,
                 "instances pass the limit");
}
END_TEST

START_TEST(a_count_must_fit_the_file) {
    ASSERT_FAILS(import_text(test_replaced(arm_collada, "count='9'", "count='900000000'")),
                 OSN_ERROR_FORMAT, "too short for a count of 900000000");
}
END_TEST

START_TEST(blanks_before_numbers_are_read) {
    ASSERT_OK(import_text(
        test_replaced(test_replaced(arm_collada, "<v>", "<v>\r\n\t"), "<vcount>", "<vcount>\n ")));
    expect_raised("raise");
}
END_TEST

/* The second pair has an & that makes it broken XML, which Assimp reads all the same. */
START_TEST(utf16_is_read) {
    static unsigned char wide[16384];
    const char *text =
        test_replaced(arm_collada, "<node id='body'>", "<node id='^'/><node id='body'>");
    text = _i >= 2 ? test_replaced(text, "<!--node-->", "&") : text;
    size_t size = 0, big = (size_t)_i % 2;
    for (const char *at = text; *at; at++) {
        const unsigned mark[] = {0xFEFF, '<'}, bone[] = {0xD83E, 0xDDB4}, plain[] = {(unsigned)*at};
        const unsigned *units = at == text ? mark : *at == '^' ? bone : plain;
        for (int i = 0; i < (units == plain ? 1 : 2); i++, size += 2) {
            wide[size + big] = units[i] & 255;
            wide[size + !big] = (unsigned char)(units[i] >> 8);
        }
    }
    ASSERT_OK(import_bytes(wide, size));
    expect_raised("raise");
    ck_assert_int_ne(osn_skeleton_find_bone(skeleton, "\xF0\x9F\xA6\xB4"), OSN_NO_BONE);
    ck_assert((strstr(warnings.text, "are as Assimp groups them") != NULL) == (_i >= 2));
}
END_TEST

START_TEST(entities_are_never_expanded) {
    test_put_text("name.txt", "leaked");
    const char *text = test_replaced(
        arm_with("", CLIPS(CLIP("name='&inner;'", "turning"))), "<COLLADA ",
        "<!DOCTYPE COLLADA [<!ENTITY inner 'grown'><!ENTITY outer SYSTEM 'name.txt'>]><COLLADA ");
    ASSERT_OK(import_text(test_replaced(text, "<!--node-->", "&outer;")));
    ASSERT_WARNED("1 animation(s) are as Assimp groups them");
    expect_raised("raise");
}
END_TEST

static const char *swept;

static bool read_swept(const osn_options *sweeping, osn_error *fault) {
    osn_import *import = osn_import_read(swept, strlen(swept), NULL, NULL, sweeping, fault);
    ck_assert(!import || osn_skeleton_find_animation(osn_import_skeleton(import), "up"));
    osn_import_destroy(import);
    return import != NULL;
}

START_TEST(any_allocation_of_a_collada_import_may_fail) {
    swept = test_replaced(arm_with_morph(), "<library_visual",
                          CLIPS(CLIP("id='up'", "turning")) "<library_visual");
    test_sweep_allocations(read_swept);
}
END_TEST

void add_import_collada(TCase *tests) {
    tcase_add_test(tests, a_skinned_file_plays_in_seconds);
    tcase_add_test(tests, bind_matrices_and_the_bind_shape_count);
    tcase_add_test(tests, the_unit_and_the_up_axis_become_metres_and_y);
    tcase_add_test(tests, channels_without_clips_play_together);
    tcase_add_test(tests, two_animations_of_one_target_stay_apart);
    tcase_add_test(tests, clips_keep_their_names_and_their_channels);
    tcase_add_test(tests, clips_cut_a_shared_time_line);
    tcase_add_test(tests, steps_and_curves_are_straightened_with_a_warning);
    tcase_add_test(tests, one_sampler_may_drive_two_bones);
    tcase_add_test(tests, the_four_largest_weights_stay);
    tcase_add_test(tests, corners_that_are_alike_become_one_vertex);
    tcase_add_test(tests, a_morph_plays_alone_and_under_a_skin);
    tcase_add_test(tests, a_relative_morph_adds_its_target);
    tcase_add_test(tests, a_node_may_not_instance_itself);
    tcase_add_test(tests, an_archive_gives_the_document_that_its_manifest_names);
    tcase_add_test(tests, an_archive_is_checked_like_a_plain_document);
    tcase_add_test(tests, a_clip_from_blender_has_its_action_s_name);
    tcase_add_test(tests, doubled_instances_obey_the_limit);
    tcase_add_test(tests, a_count_must_fit_the_file);
    tcase_add_test(tests, blanks_before_numbers_are_read);
    tcase_add_loop_test(tests, utf16_is_read, 0, 4);
    tcase_add_test(tests, entities_are_never_expanded);
    tcase_add_test(tests, any_allocation_of_a_collada_import_may_fail);
}
