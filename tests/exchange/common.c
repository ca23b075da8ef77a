#include "common.h"
#include "exchange/gltf/reader.h"
#include "exchange/gltf/writer.h"

osn_error error;
osn_options options;
osn_skeleton *skeleton;
osn_mesh *mesh;
osn_import *imported;

static void forget_model(void) {
    osn_mesh_release(mesh);
    osn_skeleton_release(skeleton);
    osn_import_destroy(imported);
    mesh = NULL;
    skeleton = NULL;
    imported = NULL;
    warnings = (test_warnings){0};
}

static bool take(osn_import *import) {
    imported = import;
    skeleton = import ? osn_skeleton_retain(osn_import_skeleton(import)) : NULL;
    mesh = import && osn_import_mesh(import) ? osn_mesh_retain(osn_import_mesh(import)) : NULL;
    return import != NULL;
}

bool import_bytes(const void *data, size_t size) {
    forget_model();
    return take(osn_import_read(data, size, "fixture", NULL, &options, &error));
}

bool import_text(const char *text) {
    return import_bytes(text, strlen(text));
}

bool import_path(const char *path) {
    forget_model();
    return take(osn_import_load(path, NULL, &options, &error));
}

osn_vec3 bone_at(const char *bone, const char *clip, float time) {
    int handle = osn_skeleton_find_bone(skeleton, bone);
    ck_assert_msg(handle != OSN_NO_BONE, "no bone \"%s\"", bone);
    osn_skeleton_reset(skeleton);
    ASSERT_OK(!clip || osn_skeleton_apply(skeleton, clip, time, 1, NULL, &error));
    return osn_node_derived(osn_skeleton_bone(skeleton, handle)).position;
}

osn_vec3 vertex_at(int target, size_t vertex, const char *clip, float time) {
    osn_entity *entity = osn_entity_create(mesh, NULL, NULL, &error);
    ASSERT_OK(entity);
    if (clip)
        test_play(osn_entity_instance(entity), clip, time, 1);
    osn_vec3 points[8] = {0};
    ck_assert_uint_lt(vertex, 8);
    osn_skin_job job = {.target = target, .first = vertex, .count = 1, .positions = {points, 0}};
    ASSERT_OK(osn_entity_update(entity, NULL, 0, &error) && osn_entity_skin(entity, &job, &error));
    osn_entity_destroy(entity);
    return points[vertex];
}

float clip_length(const char *clip) {
    const osn_animation *animation = osn_skeleton_find_animation(skeleton, clip);
    ck_assert_msg(animation, "no clip \"%s\"", clip);
    return osn_animation_length(animation);
}

static void start(void) {
    options = (osn_options){.warn = test_warn, .warn_user = &warnings};
    builder_start();
}

static void finish(void) {
    forget_model();
    gltf_close();
    builder_end();
}

static TCase *add_case(Suite *suite, const char *name) {
    TCase *tests = test_command_case(suite, name);
    tcase_add_checked_fixture(tests, start, finish);
    return tests;
}

Suite *test_suite(void) {
    Suite *suite = suite_create("exchange");
    add_export_files(add_case(suite, "export files"));
    add_export_materials(add_case(suite, "export materials"));
    add_export_mesh(add_case(suite, "export mesh"));
    add_export_motion(add_case(suite, "export motion"));
    add_import_bvh(add_case(suite, "import BVH"));
    if (TEST_HAS_ASSIMP) {
        add_import_collada(add_case(suite, "import COLLADA"));
        add_import_fbx_meshes(add_case(suite, "import FBX meshes"));
        add_import_fbx_motion(add_case(suite, "import FBX motion"));
        add_import_samples(add_case(suite, "import samples"));
    }
    add_import_gltf_forms(add_case(suite, "import glTF forms"));
    add_import_files(add_case(suite, "import files"));
    add_import_gltf_keys(add_case(suite, "import glTF keys"));
    add_import_gltf_rig(add_case(suite, "import glTF rig"));
    add_commands(add_case(suite, "commands"));
    return suite;
}
