/* The files of Debian's assimp-testmodels, where that is installed. */
#include "exchange/common.h"

#define MODELS "/usr/share/assimp/models/"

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

void add_import_samples(TCase *tests) {
    tcase_add_loop_test(tests, others_files_play, 0, sizeof samples / sizeof *samples);
    tcase_add_test(tests, others_still_and_broken_files_are_refused);
}
