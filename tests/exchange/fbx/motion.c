/* FBX's transforms, curves and layers. */
#include "exchange/fbx/fixture.h"

#define NEAR 5e-4f
#define EXPECT_AT(bone, time, x, y, z) ASSERT_VEC3(bone_at(bone, "go", time), x, y, z, NEAR)

/* FBX's order is translation, offset, pivot, pre-rotation, rotation, and the inverses of
 * post-rotation and of the pivot; then the same for scale. */
static const struct {
    const char *properties;
    osn_vec3 start, end;
} pivots[] = {
    {"", {1, 0, 1}, {0, 1, 1}},
    {PROPERTY("PreRotation", "90,0,0"), {1, 0, 1}, {0, 0, 2}},
    {PROPERTY("PreRotation", "90,0,0") PROPERTY("RotationActive", "0"), {1, 0, 1}, {0, 1, 1}},
    {PROPERTY("PostRotation", "0,0,90"), {0, -1, 1}, {1, 0, 1}},
    {PROPERTY("PreRotation", "90,0,0") PROPERTY("PostRotation", "0,90,0"), {0, -1, 1}, {0, -1, 1}},
    {PROPERTY("RotationPivot", "3,0,0"), {1, 0, 1}, {3, -2, 1}},
    {PROPERTY("RotationPivot", "3,0,0") PROPERTY("PreRotation", "90,0,0"), {1, 0, 1}, {3, 0, -1}},
    {PROPERTY("RotationOffset", "5,0,0"), {6, 0, 1}, {5, 1, 1}},
    {PROPERTY("ScalingPivot", "3,0,0") PROPERTY("Lcl Scaling", "2,2,2"), {-1, 0, 1}, {0, -1, 1}},
    {PROPERTY("ScalingOffset", "3,0,0"), {4, 0, 1}, {0, 4, 1}},
    {PROPERTY("Lcl Rotation", "90,0,0"), {1, 0, 1}, {0, 1, 1}},
    {PROPERTY("Lcl Rotation", "90,0,0") PROPERTY("RotationOrder", "5"), {1, 0, 1}, {0, 0, 2}},
};

START_TEST(pivots_go_into_their_bone) {
    fbx_set(1, pivots[_i].properties);
    fbx_animate(11, 1, "Lcl Rotation", "Z", RAMP("0,90"));
    ASSERT_OK(fbx_import(_i % FBX_FORMS));
    ASSERT_NO_WARNING();
    ck_assert_int_eq(osn_skeleton_bone_count(skeleton), 3);
    ck_assert_float_eq(clip_length("go"), 2);
    osn_vec3 start = pivots[_i].start, end = pivots[_i].end;
    ASSERT_VEC3(bone_at("lower", NULL, 0), start.x, start.y, start.z, 1e-5f);
    EXPECT_AT("lower", 0, start.x, start.y, start.z);
    EXPECT_AT("lower", 2, end.x, end.y, end.z);
}
END_TEST

START_TEST(euler_angles_are_followed_through_whole_turns) {
    fbx_animate(11, 1, "Lcl Rotation", "Z", RAMP("0,1440"));
    ASSERT_OK(fbx_import(0));
    EXPECT_AT("lower", 0.125f, 0, 1, 1);
    EXPECT_AT("lower", 1.25f, -1, 0, 1);
}
END_TEST

/* The keys are a thirtieth of a second apart, with automatic tangents. */
START_TEST(baked_angles_go_the_short_way_without_a_warning) {
    fbx_animate(11, 1, "Lcl Rotation", "Z",
                KEYS(2, "0,1539538600", "170,-170") ARRAY("KeyAttrFlags", 1, "24840"));
    ASSERT_OK(fbx_import(0));
    ASSERT_NO_WARNING();
    EXPECT_AT("lower", 1 / 60.0f, -1, 0, 1);
}
END_TEST

START_TEST(keys_outside_the_take_shape_it) {
    fbx_set_take(PROPERTY("LocalStart", SECONDS_1) PROPERTY("LocalStop", SECONDS_2));
    fbx_animate(11, 1, "Lcl Translation", "X", KEYS(2, "0," SECONDS_4, "0,8"));
    fbx_animate(11, 2, "Lcl Translation", "Y", KEYS(1, SECONDS_4, "5"));
    ASSERT_OK(fbx_import(_i));
    ck_assert_float_eq(clip_length("go"), 1);
    EXPECT_AT("lower", 0, 3, 5, 1);
    EXPECT_AT("lower", 1, 5, 5, 1);
}
END_TEST

START_TEST(a_take_without_times_spans_its_keys) {
    fbx_set_take("");
    fbx_animate(11, 1, "Lcl Translation", "X", KEYS(2, SECONDS_1 "," SECONDS_4, "0,6"));
    ASSERT_OK(fbx_import(0));
    ck_assert_float_eq(clip_length("go"), 3);
    EXPECT_AT("upper", 1, 2, 0, 1);
}
END_TEST

#define ATTRIBUTES(flags, data)      \
    ARRAY("KeyAttrFlags", 1, #flags) \
    ARRAY("KeyAttrDataFloat", 4, data) ARRAY("KeyAttrRefCount", 1, "2")

/* From 0 to 8 in two seconds. 1090519040 is the float 8, and 655304463 two weights of 1. */
static const struct {
    const char *curve;
    float time, value;
} curves[] = {
    {RAMP("0,8") ATTRIBUTES(4, "0,0,0,0"), 0.5f, 2},
    {RAMP("0,8") ATTRIBUTES(2, "0,0,0,0"), 1.99f, 0},
    {RAMP("0,8") ATTRIBUTES(258, "0,0,0,0"), 0.01f, 8},
    {RAMP("0,8") ATTRIBUTES(1032, "0,0,0,0"), 0.5f, 1.25f},
    {RAMP("0,8") ATTRIBUTES(1032, "1090519040,0,0,0"), 1, 6},
    {RAMP("0,8") ATTRIBUTES(50332680, "0,0,655304463,0"), 0.875f, 1.25f},
};

START_TEST(steps_and_tangents_are_played) {
    fbx_animate(11, 1, "Lcl Translation", "X", curves[_i].curve);
    for (int form = 0; form < FBX_FORMS; form++) {
        ASSERT_OK(fbx_import(form));
        ASSERT_NO_WARNING();
        ASSERT_VEC3(bone_at("upper", "go", curves[_i].time), curves[_i].value, 0, 1, 2e-3f);
    }
}
END_TEST

#define LAYER(properties) OBJECT("AnimationLayer", 12, "more", "", PROPERTIES(properties))

/* The base layer ends with "upper" at x = 4, a quarter turn about z and a scale of 2. */
static const struct {
    const char *layer, *property, *axis, *curve;
    osn_vec3 lower;
} layers[] = {
    {LAYER(""), "Lcl Translation", "X", RAMP("0,2"), {6, 2, 1}},
    {LAYER(PROPERTY("Weight", "50")), "Lcl Translation", "X", RAMP("0,2"), {5, 2, 1}},
    {LAYER(PROPERTY("BlendMode", "1")), "Lcl Translation", "X", RAMP("0,2"), {2, 2, 1}},
    {LAYER(PROPERTY("BlendMode", "1") PROPERTY("Weight", "25")),
     "Lcl Translation",
     "X",
     RAMP("0,2"),
     {3.5f, 2, 1}},
    {LAYER(PROPERTY("Mute", "1")), "Lcl Translation", "X", RAMP("0,2"), {4, 2, 1}},
    {LAYER(""), "Lcl Rotation", "Y", RAMP("0,90"), {4, 0, -1}},
    {LAYER(PROPERTY("RotationAccumulationMode", "1")),
     "Lcl Rotation",
     "Z",
     RAMP("0,90"),
     {2, 0, 1}},
    {LAYER(""), "Lcl Scaling", "X", RAMP("1,3"), {4, 6, 1}},
    {LAYER(PROPERTY("ScaleAccumulationMode", "1")), "Lcl Scaling", "X", RAMP("0,3"), {4, 5, 1}},
};

START_TEST(layers_blend) {
    fbx_add(layers[_i].layer, LINK(12, 10));
    fbx_animate(11, 1, "Lcl Translation", "X", RAMP("0,4"));
    fbx_animate(11, 1, "Lcl Rotation", "Z", RAMP("0,90"));
    fbx_animate(11, 1, "Lcl Scaling", "X", RAMP("1,2"));
    fbx_animate(12, 1, layers[_i].property, layers[_i].axis, layers[_i].curve);
    ASSERT_OK(fbx_import(0));
    ASSERT_NO_WARNING();
    EXPECT_AT("lower", 2, layers[_i].lower.x, layers[_i].lower.y, layers[_i].lower.z);
}
END_TEST

START_TEST(a_compensated_joint_is_moved_but_not_scaled) {
    fbx_set(2, PROPERTY("InheritType", "2"));
    fbx_animate(11, 1, "Lcl Scaling", "X", RAMP("1,3"));
    ASSERT_OK(fbx_import(_i));
    ASSERT_NO_WARNING();
    ck_assert_int_eq(osn_skeleton_bone_count(skeleton), 3);
    EXPECT_AT("lower", 1, 2, 0, 1);
    EXPECT_AT("tip", 1, 3, 0, 1);
}
END_TEST

START_TEST(joints_of_one_name_keep_their_own_keys) {
    fbx_add(OBJECT("Model", 4, "lower", "LimbNode", "") OBJECT("Model", 5, "end", "LimbNode", ""),
            LINK(4, 1) LINK(5, 4));
    fbx_animate(11, 4, "Lcl Translation", "Y", RAMP("0,2"));
    ASSERT_OK(fbx_import(0));
    EXPECT_AT("end", 2, 0, 2, 1);
    EXPECT_AT("tip", 2, 2, 0, 1);
}
END_TEST

static const struct {
    const char *objects, *property, *curve, *warning;
} inexact[] = {
    {"", "Lcl Translation", RAMP("0,8") ATTRIBUTES(24840, "0,0,0,0"), "automatic or TCB tangents"},
    {"", "Lcl Translation", KEYS(2, "0," SECONDS_1, "0,1") "Post-Extrapolation: {\nType: R\n}\n",
     "that cycle"},
    {"", "RotationPivot", RAMP("0,1"), "visibility, pivots"},
    {"", "Lcl Scaling", RAMP("1,2"), "inherit non-uniform scale"},
    {OBJECT("Constraint", 20, "aim", "Aim", ""), "Lcl Translation", RAMP("0,1"), "constraint(s)"},
};

START_TEST(what_is_not_exact_is_told) {
    fbx_add(inexact[_i].objects, "");
    fbx_animate(11, 2, "Lcl Rotation", "Z", RAMP("0,90"));
    fbx_animate(11, 1, inexact[_i].property, "X", inexact[_i].curve);
    ASSERT_OK(fbx_import(0));
    ASSERT_WARNED(inexact[_i].warning);
    ck_assert_int_eq(warnings.count, 1);
}
END_TEST

START_TEST(a_broken_file_is_refused_with_its_place) {
    static const char *const changes[][3] = {
        {"7400", "6100", "FBX version 6100 is too old"},
        {"a: 0,90", "a: 0,ninety", "line 38: a number should stand here"},
        {"a: 0,90", "a: 0", "a curve does not have a value for each time"},
        {"a: 0," SECONDS_2, "a: " SECONDS_2 ",0", "not finite and in order"},
        {";connections", "C: \"OO\",1,3", "a model is given a second parent"},
        {";connections\n}", "", "the file ends before a closing brace"}};
    fbx_animate(11, 1, "Lcl Rotation", "Z", RAMP("0,90"));
    ASSERT_FAILS(import_text(test_replaced(fbx_text(), changes[_i][0], changes[_i][1])),
                 _i ? OSN_ERROR_FORMAT : OSN_ERROR_UNSUPPORTED, changes[_i][2]);
}
END_TEST

START_TEST(a_cut_binary_file_is_refused) {
    fbx_animate(11, 1, "Lcl Rotation", "Z", RAMP("0,90"));
    size_t size;
    const unsigned char *bytes = fbx_binary(7400, &size);
    for (size_t cut = 18; cut < size - 13; cut += 7)
        ASSERT_FAILS(import_bytes(bytes, cut), OSN_ERROR_FORMAT, "fixture: byte ");
}
END_TEST

START_TEST(an_array_may_not_state_more_than_the_limit) {
    fbx_animate(11, 1, "Lcl Rotation", "Z", RAMP("0,90"));
    size_t size, at = 0;
    unsigned char *bytes = (unsigned char *)fbx_binary(7400, &size);
    while (memcmp(bytes + at, "KeyTimel", 8) != 0)
        at++;
    bytes[at + 11] = 0x7F;
    ASSERT_FAILS(import_bytes(bytes, size), OSN_ERROR_LIMIT, "limit");
}
END_TEST

#define LOOP(test, table) tcase_add_loop_test(tests, test, 0, sizeof(table) / sizeof *(table))

void add_import_fbx_motion(TCase *tests) {
    tcase_add_checked_fixture(tests, fbx_start, NULL);
    LOOP(pivots_go_into_their_bone, pivots);
    tcase_add_test(tests, euler_angles_are_followed_through_whole_turns);
    tcase_add_test(tests, baked_angles_go_the_short_way_without_a_warning);
    tcase_add_loop_test(tests, keys_outside_the_take_shape_it, 0, FBX_FORMS);
    tcase_add_test(tests, a_take_without_times_spans_its_keys);
    LOOP(steps_and_tangents_are_played, curves);
    LOOP(layers_blend, layers);
    tcase_add_loop_test(tests, a_compensated_joint_is_moved_but_not_scaled, 0, FBX_FORMS);
    tcase_add_test(tests, joints_of_one_name_keep_their_own_keys);
    LOOP(what_is_not_exact_is_told, inexact);
    tcase_add_loop_test(tests, a_broken_file_is_refused_with_its_place, 0, 6);
    tcase_add_test(tests, a_cut_binary_file_is_refused);
    tcase_add_test(tests, an_array_may_not_state_more_than_the_limit);
}
