#include "exchange/gltf/reader.h"
#include "exchange/gltf/writer.h"

#include <locale.h>
#include <sys/stat.h>
#include <unistd.h>

START_TEST(formats_are_told_by_content) {
    static const char *const known[] = {"glTF",      " {\n\"asset\"",      "<?xml?><COLLADA>",
                                        "HIERARCHY", "Kaydara FBX Binary", "; FBX 7.4"};
    static const char *const unknown[] = {"", "{1}", "<skeleton>", "; a comment", "PK\3\4", "glT"};
    for (int i = 0; i < 6; i++) {
        ck_assert_msg(osn_import_recognises(known[i], strlen(known[i])), "%s", known[i]);
        ck_assert_msg(!osn_import_recognises(unknown[i], strlen(unknown[i])), "%s", unknown[i]);
        ASSERT_FAILS(import_text(unknown[i]), OSN_ERROR_FORMAT, "fixture: not a glTF, COLLADA");
        bool absent = !TEST_HAS_ASSIMP && (strstr(known[i], "COLLADA") || strstr(known[i], "FBX"));
        ASSERT_FAILS(import_text(known[i]), absent ? OSN_ERROR_UNSUPPORTED : OSN_ERROR_FORMAT,
                     "fixture: ");
    }
    test_put_text("capture.fbx", arm_bvh);
    ASSERT_OK(import_path("capture.fbx"));
    ASSERT_FAILS(import_path("absent.fbx"), OSN_ERROR_NOT_FOUND, "absent.fbx");
    options.limits.file_bytes = 100;
    ASSERT_FAILS(import_text(arm_bvh), OSN_ERROR_LIMIT, "limit");
}
END_TEST

START_TEST(gzip_is_imported_from_memory_as_from_a_path) {
    osn_file_entry file = {.path = "arm.bvh.gz", .data = arm_bvh, .size = strlen(arm_bvh)};
    ASSERT_OK(osn_file_set_save(&file, 1, NULL, &error) && import_path("arm.bvh.gz"));
    int bones = osn_skeleton_bone_count(osn_import_skeleton(imported));
    size_t size;
    const char *packed = test_get_bytes("arm.bvh.gz", &size);
    ck_assert(packed[0] == 0x1F && osn_import_recognises(packed, size));
    ASSERT_OK(import_bytes(packed, size));
    ck_assert_int_eq(osn_skeleton_bone_count(osn_import_skeleton(imported)), bones);
    ASSERT_FAILS(import_bytes(packed, size - 1), OSN_ERROR_FORMAT, "fixture: the gzip data is cut");
}
END_TEST

START_TEST(a_cut_glb_file_is_refused) {
    make_arm();
    test_ramp(skeleton, "go", 0, test_shift(1, 0, 0));
    osn_bytes bytes;
    ASSERT_OK(osn_gltf_write(NULL, mesh, NULL, NULL, &bytes, &error));
    for (size_t size = 4; size < bytes.size; size += 13)
        ASSERT_FAILS(import_bytes(bytes.data, size), OSN_ERROR_FORMAT, "fixture: ");
    ASSERT_OK(import_bytes(bytes.data, bytes.size));
    osn_bytes_release(&bytes);
}
END_TEST

START_TEST(a_still_file_is_read_on_request) {
    builder_set("animations", NULL);
    builder_save("a.gltf", "a.bin", "a.bin");
    imported = osn_import_load("a.gltf", &(osn_import_options){.allow_still = true}, NULL, &error);
    ASSERT_OK(imported);
    ck_assert_int_eq(osn_skeleton_bone_count(osn_import_skeleton(imported)), 3);
}
END_TEST

START_TEST(buffers_lie_in_the_folder_or_below) {
    builder_channel(UPPER, "translation", "STEP", "0 1", "VEC3 0 0 0 0 4 0");
    ck_assert(mkdir("in", 0700) == 0 && mkdir("in/sub", 0700) == 0);
    builder_save("in/a.gltf", "in/sub/a b\xC3\xA9.bin", "sub/a%20b%C3%a9.bin");
    ASSERT_OK(import_path("in/a.gltf"));
    ASSERT_VEC3(bone_at("upper", "go", 1), 0, 4, 0, 0);
    ASSERT_FAILS(import_text(test_get_bytes("in/a.gltf", NULL)), OSN_ERROR_NOT_FOUND,
                 "so load it from a file");

    builder_save("in/a.gltf", "in.bin", "../in.bin");
#ifdef _WIN32
    const char *const outside[] = {"../in.bin", "..%5Cin.bin", "%5Cin.bin"};
#else
    char absolute[4096];
    ck_assert(realpath("in.bin", absolute) && symlink("../in.bin", "in/link.bin") == 0);
    const char *const outside[] = {"../in.bin", "link.bin", absolute};
#endif
    for (int i = 0; i < 3; i++) {
        builder_save("in/a.gltf", "in.bin", outside[i]);
        ASSERT_FAILS(import_path("in/a.gltf"), OSN_ERROR_NOT_FOUND, "outside its folder");
    }
    builder_save("in/a.gltf", "in.bin", "sub");
    ASSERT_FAILS(import_path("in/a.gltf"), OSN_ERROR_IO, "which is not a file");
    builder_save("in/a.gltf", "in.bin", "gone.bin");
    ASSERT_FAILS(import_path("in/a.gltf"), OSN_ERROR_NOT_FOUND, "gone.bin");
}
END_TEST

static osn_manager *make_manager(const osn_options *with, bool still, osn_error *fault) {
    osn_manager *manager = osn_manager_create(with, fault);
    if (manager && osn_manager_add_location(manager, ".", NULL, fault) &&
        osn_import_add_loader(manager, &(osn_import_options){.allow_still = still}, fault))
        return manager;
    osn_manager_destroy(manager);
    return NULL;
}

START_TEST(the_manager_shares_and_reloads_an_imported_file) {
    builder_raise();
    ck_assert(mkdir("art", 0700) == 0);
    builder_save("art/a.gltf", "art/a.bin", "a.bin");
    osn_manager *manager = make_manager(&options, false, &error);
    ASSERT_OK((mesh = osn_manager_load_mesh(manager, "art/a.gltf", &error)));
    ASSERT_OK((skeleton = osn_manager_load_skeleton(manager, "art/a.gltf", &error)));
    ck_assert_ptr_eq(osn_mesh_skeleton(mesh), skeleton);
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), 0, 2, 0, 1e-6f);

    builder_channel(UPPER, "translation", "LINEAR", "0 1", "VEC3 0 0 0 0 0 3");
    builder_save("art/a.gltf", "art/a.bin", "a.bin");
    ASSERT_OK(osn_manager_apply(
        manager, osn_manager_find(manager, "art/a.gltf", osn_skeleton_type()), OSN_RELOAD, &error));
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), 0, 2, 3, 1e-6f);
    osn_manager_destroy(manager);
}
END_TEST

START_TEST(an_ogre_skeleton_links_to_a_capture) {
    test_put_text("a.bvh", arm_bvh);
    test_put_text("a.dae", arm_collada);
    osn_skeleton *chain = test_chain(3, NULL), *none;
    ASSERT_OK(osn_skeleton_add_link(chain, "a.bvh", NULL, 1, &error) &&
              osn_skeleton_save(chain, "chain.skeleton", NULL, &error));
    osn_skeleton_release(chain);
    osn_manager *manager = make_manager(NULL, false, &error);
    ASSERT_OK((skeleton = osn_manager_load_skeleton(manager, "chain.skeleton", &error)));
    ASSERT_VEC3(bone_at("b2", "Motion", 0.25f), 0, 5, 0, 1e-6f);
    ASSERT_FAILS(osn_manager_load_mesh(manager, "a.bvh", &error), OSN_ERROR_FORMAT,
                 "holds no mesh");
    ASSERT_OK(osn_manager_load_path(manager, "a.dae", &none, &mesh, &error));
    ck_assert(mesh && !none);
    osn_manager_destroy(manager);
}
END_TEST

START_TEST(the_loader_takes_still_files_on_request) {
    builder_set("animations", NULL);
    builder_save("a.gltf", "a.bin", "a.bin");
    osn_manager *manager = make_manager(NULL, _i, &error);
    mesh = osn_manager_load_mesh(manager, "a.gltf", &error);
    ck_assert(_i ? mesh != NULL : !mesh && strstr(error.message, "nothing in it is animated"));
    osn_manager_destroy(manager);
}
END_TEST

static bool load_through_manager(const osn_options *sweeping, osn_error *fault) {
    osn_manager *manager = make_manager(sweeping, false, fault);
    osn_mesh *loaded = manager ? osn_manager_load_mesh(manager, "a.gltf", fault) : NULL;
    osn_mesh_release(loaded);
    osn_manager_destroy(manager);
    return loaded != NULL;
}

START_TEST(any_allocation_of_the_loader_may_fail) {
    builder_channel(UPPER, "translation", "STEP", "0 1", "VEC3 0 0 0 0 4 0");
    builder_save("a.gltf", "a.bin", "a.bin");
    test_sweep_allocations(load_through_manager);
}
END_TEST

static osn_bytes convert_all(void) {
    osn_bytes bytes;
    ASSERT_OK(import_text(arm_bvh));
    ck_assert_float_eq(clip_length("Motion"), 0.5f);
    ASSERT_OK(
        import_text(test_replaced(arm_collada, "<!--clips-->",
                                  "<library_animation_clips><animation_clip id='half' "
                                  "start='0.5' end='1.75'><instance_animation url='#turning'/>"
                                  "</animation_clip></library_animation_clips>")));
    ASSERT_OK(osn_gltf_save(NULL, mesh, "a.gltf", NULL, NULL, &error) && import_path("a.gltf"));
    ck_assert_float_eq(clip_length("half"), 1.25f);
    ASSERT_OK(osn_gltf_write(NULL, mesh, NULL, NULL, &bytes, &error));
    return bytes;
}

START_TEST(a_decimal_comma_locale_changes_nothing) {
    osn_bytes before = convert_all();
    use_decimal_comma();
    osn_bytes after = convert_all();
    setlocale(LC_NUMERIC, "C");
    ck_assert(after.size == before.size && !memcmp(after.data, before.data, before.size));
    osn_bytes_release(&before);
    osn_bytes_release(&after);
}
END_TEST

START_TEST(a_build_without_assimp_says_what_it_lacks) {
    ASSERT_FAILS(import_text(arm_collada), OSN_ERROR_UNSUPPORTED, "fixture: COLLADA needs Assimp");
    ASSERT_FAILS(import_text("; FBX 7.4"), OSN_ERROR_UNSUPPORTED, "fixture: FBX needs Assimp");
}
END_TEST

void add_import_files(TCase *tests) {
    tcase_add_test(tests, formats_are_told_by_content);
    tcase_add_test(tests, gzip_is_imported_from_memory_as_from_a_path);
    tcase_add_test(tests, a_cut_glb_file_is_refused);
    tcase_add_test(tests, a_still_file_is_read_on_request);
    tcase_add_test(tests, buffers_lie_in_the_folder_or_below);
    tcase_add_test(tests, the_manager_shares_and_reloads_an_imported_file);
    tcase_add_loop_test(tests, the_loader_takes_still_files_on_request, 0, 2);
    tcase_add_test(tests, any_allocation_of_the_loader_may_fail);
    if (!TEST_HAS_ASSIMP) {
        tcase_add_test(tests, a_build_without_assimp_says_what_it_lacks);
        return;
    }
    tcase_add_test(tests, an_ogre_skeleton_links_to_a_capture);
    tcase_add_test(tests, a_decimal_comma_locale_changes_nothing);
}
