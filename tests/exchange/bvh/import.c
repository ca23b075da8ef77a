/* BVH and FBX, and the files of Debian's assimp-testmodels where that is installed. */
#include "exchange/common.h"

#define MODELS "/usr/share/assimp/models/"

static void expect_capture(void) {
    ck_assert_ptr_null(mesh);
    ck_assert_float_eq(clip_length("Motion"), 0.5f);
    ASSERT_VEC3(bone_at("EndSite_lower", NULL, 0), 2, 0, 0, 0);
    ASSERT_VEC3(bone_at("lower", "Motion", 0.125f), HALF_ROOT, 1.5f + HALF_ROOT, 0, 1e-4f);
    ASSERT_VEC3(bone_at("EndSite_lower", "Motion", 0.25f), 0, 5, 0, 1e-6f);
    ASSERT_VEC3(bone_at("EndSite_lower", "Motion", 0.5f), 0, 4, -1, 1e-6f);
}

START_TEST(bvh_frames_become_seconds) {
    static const char *const changes[][2] = {{"\n", "\n"},
                                             {"\n", "\r\n"},
                                             {" ", "\t"},
                                             {"HIERARCHY", "\n HIERARCHY"},
                                             {"HIERARCHY", "\xEF\xBB\xBFHIERARCHY"}};
    ASSERT_OK(import_text(test_replaced(arm_bvh, changes[_i][0], changes[_i][1])));
    ASSERT_NO_WARNING();
    expect_capture();
}
END_TEST

START_TEST(a_cut_bvh_file_is_refused) {
    ASSERT_FAILS(import_bytes(arm_bvh, strlen(arm_bvh) - 10), OSN_ERROR_FORMAT, "fixture: line ");
    ASSERT_FAILS(import_text(test_replaced(arm_bvh, "Time: 0.25", "Time: 0")), OSN_ERROR_FORMAT,
                 "frame time");
}
END_TEST

/* "upper" is at (0, 0, 1), and turns a quarter about z in 2 s, or 92,372,316,000 ticks. */
static const char arm_fbx[] =
    "; FBX 7.4.0 project file\n"
    "FBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
    "GlobalSettings: {\nProperties70: {\nP: \"TimeMode\",\"enum\",\"\",\"\",6\n}\n}\n"
    "Objects: {\n"
    "Model: 1,\"Model::upper\",\"LimbNode\" {\nProperties70: {\n"
    "P: \"Lcl Translation\",\"Lcl Translation\",\"\",\"A\",0,0,1\n;more\n}\n}\n"
    "Model: 2,\"Model::lower\",\"LimbNode\" {\nProperties70: {\n"
    "P: \"Lcl Translation\",\"Lcl Translation\",\"\",\"A\",1,0,0\n}\n}\n"
    "AnimationStack: 10,\"AnimStack::raise\",\"\" {\nProperties70: {\n"
    "P: \"LocalStop\",\"KTime\",\"Time\",\"\",92372316000\n}\n}\n"
    "AnimationLayer: 11,\"AnimLayer::base\",\"\" {\n}\n"
    "AnimationCurveNode: 12,\"AnimCurveNode::R\",\"\" {\n}\n"
    "AnimationCurve: 13,\"AnimCurve::\",\"\" {\n"
    "KeyTime: *2 {\na: 0,92372316000\n}\nKeyValueFloat: *2 {\na: 0,90\n}\n}\n;objects\n}\n"
    "Connections: {\nC: \"OO\",1,0\nC: \"OO\",2,1\nC: \"OO\",11,10\nC: \"OO\",12,11\n"
    "C: \"OP\",12,1,\"Lcl Rotation\"\nC: \"OP\",13,12,\"d|Z\"\n;connections\n}\n";

#define VECTOR(name, numbers) "P: \"" name "\",\"Vector3D\",\"Vector\",\"\"," numbers "\n"

/* FBX's order is translation, pivot, pre-rotation, rotation, and the inverses of post-rotation and
 * of the pivot. */
static const struct {
    const char *properties;
    osn_vec3 start, end;
} pivots[] = {
    {"", {1, 0, 1}, {0, 1, 1}},
    {VECTOR("PreRotation", "90,0,0"), {1, 0, 1}, {0, 0, 2}},
    {VECTOR("PostRotation", "0,0,90"), {0, -1, 1}, {1, 0, 1}},
    {VECTOR("PreRotation", "90,0,0") VECTOR("PostRotation", "0,90,0"), {0, -1, 1}, {0, -1, 1}},
    {VECTOR("RotationPivot", "3,0,0"), {1, 0, 1}, {3, -2, 1}},
    {VECTOR("RotationPivot", "3,0,0") VECTOR("PreRotation", "90,0,0"), {1, 0, 1}, {3, 0, -1}},
};

START_TEST(fbx_pivots_fold_into_their_bone) {
    ASSERT_OK(import_text(test_replaced(arm_fbx, ";more\n", pivots[_i].properties)));
    ASSERT_NO_WARNING();
    ck_assert_int_eq(osn_skeleton_bone_count(skeleton), 2);
    ck_assert_float_eq(clip_length("raise"), 2);
    osn_vec3 start = pivots[_i].start, end = pivots[_i].end;
    ASSERT_VEC3(bone_at("lower", NULL, 0), start.x, start.y, start.z, 1e-5f);
    ASSERT_VEC3(bone_at("lower", "raise", 0), start.x, start.y, start.z, 1e-5f);
    ASSERT_VEC3(bone_at("lower", "raise", 2), end.x, end.y, end.z, 1e-5f);
}
END_TEST

/* Assimp 5.2 itself leaks a few blocks for each FBX blend shape. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define CHECKS_LEAKS
#endif
#endif
#if defined(CHECKS_LEAKS) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/lsan_interface.h>
#define WITHOUT_LEAK_CHECK(statement) \
    do {                              \
        __lsan_disable();             \
        statement;                    \
        __lsan_enable();              \
    } while (0)
#else
#define WITHOUT_LEAK_CHECK(statement) statement
#endif

/* A triangle on "face", whose last corner a blend shape lifts by 4, from 0 to 50%. */
START_TEST(fbx_blend_shapes_become_poses) {
    const char *text = test_replaced(
        arm_fbx, ";objects\n",
        "Model: 3,\"Model::face\",\"Mesh\" {\n}\n"
        "Geometry: 4,\"Geometry::face\",\"Mesh\" {\nVertices: *9 {\na: 0,0,0,2,0,0,1,1,0\n}\n"
        "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n"
        "Geometry: 5,\"Geometry::tall\",\"Shape\" {\nIndexes: *1 {\na: 2\n}\n"
        "Vertices: *3 {\na: 0,4,0\n}\nNormals: *3 {\na: 0,0,0\n}\n}\n"
        "Deformer: 6,\"Deformer::blend\",\"BlendShape\" {\n}\n"
        "Deformer: 7,\"SubDeformer::tall\",\"BlendShapeChannel\" {\n}\n"
        "AnimationCurveNode: 14,\"AnimCurveNode::DeformPercent\",\"\" {\n}\n"
        "AnimationCurve: 15,\"AnimCurve::\",\"\" {\n"
        "KeyTime: *2 {\na: 0,92372316000\n}\nKeyValueFloat: *2 {\na: 0,50\n}\n}\n");
    text =
        test_replaced(text, ";connections\n",
                      "C: \"OO\",3,0\nC: \"OO\",4,3\nC: \"OO\",6,4\nC: \"OO\",7,6\nC: \"OO\",5,7\n"
                      "C: \"OO\",14,11\nC: \"OP\",14,7,\"DeformPercent\"\nC: "
                      "\"OP\",15,14,\"d|DeformPercent\"\n");
    WITHOUT_LEAK_CHECK(ASSERT_OK(import_text(text)));
    ASSERT_NO_WARNING();
    ASSERT_VEC3(vertex_at(1, 2, "raise", 1), 1, 2, 0, 1e-5f);
}
END_TEST

/* Lengths are from the files' text, and positions from the loaders of three.js. */
static const struct {
    const char *path, *clip;
    float length;
    const char *bone;
    float time;
    osn_vec3 position;
} samples[] = {
    {MODELS "BVH/01_01.bvh",
     "Motion",
     2751 * 0.0083333f,
     "LeftHand",
     10,
     {4.3326f, 16.8137f, 46.2541f}},
    {MODELS "FBX/huesitos.fbx",
     "Armature|Action",
     1.56f,
     "Bone.006_end",
     0.9f,
     {330.56f, 354.345f, -315.647f}},
    {.path = MODELS "Collada/library_animation_clips.dae", .clip = "bend", .length = 14 / 24.0f},
    {.path = MODELS "Collada/library_animation_clips.dae", .clip = "turn", .length = 20 / 24.0f},
};

static bool has_models(void) {
    if (!test_exists(MODELS))
        fprintf(stderr, "assimp-testmodels is not installed: its files are not tested\n");
    return test_exists(MODELS);
}

START_TEST(others_files_play) {
    if (!has_models())
        return;
    ASSERT_OK(import_path(samples[_i].path));
    ASSERT_NEAR(clip_length(samples[_i].clip), samples[_i].length, 1e-4);
    osn_vec3 want = samples[_i].position;
    if (samples[_i].bone)
        ASSERT_VEC3(bone_at(samples[_i].bone, samples[_i].clip, samples[_i].time), want.x, want.y,
                    want.z, 2e-4f * osn_vec3_length(want));
}
END_TEST

START_TEST(others_still_and_broken_files_are_refused) {
    if (!has_models())
        return;
    ASSERT_FAILS(import_path(MODELS "Collada/duck.zae"), OSN_ERROR_UNSUPPORTED, "nothing in it is");
    ASSERT_FAILS(import_path(MODELS "FBX/box.fbx"), OSN_ERROR_UNSUPPORTED, "nothing in it is");
    ASSERT_FAILS(import_path(MODELS "glTF2/wrongTypes/badArray.gltf"), OSN_ERROR_FORMAT,
                 "badArray.gltf: meshes[0]: ");
}
END_TEST

void add_import_capture(TCase *tests) {
    tcase_add_loop_test(tests, bvh_frames_become_seconds, 0, 5);
    tcase_add_test(tests, a_cut_bvh_file_is_refused);
    tcase_add_loop_test(tests, fbx_pivots_fold_into_their_bone, 0, sizeof pivots / sizeof *pivots);
    tcase_add_test(tests, fbx_blend_shapes_become_poses);
    tcase_add_loop_test(tests, others_files_play, 0, sizeof samples / sizeof *samples);
    tcase_add_test(tests, others_still_and_broken_files_are_refused);
}
