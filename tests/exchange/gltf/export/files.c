#include "exchange/gltf/reader.h"

#include <signal.h>

#ifndef _WIN32
#include <sys/resource.h>
#endif

static void open_saved(const char *path, osn_gltf_form form, const char *start) {
    osn_gltf_options chosen = {.form = form};
    ASSERT_OK(osn_gltf_save(NULL, mesh, path, &chosen, NULL, &error));
    size_t size;
    const char *data = test_get_bytes(path, &size);
    ck_assert_mem_eq(data, start, strlen(start));
    gltf_open(data, size);
    ASSERT_VEC3(gltf_vertex_at(0, 1, 0, 0.5), 2, 1.5f, 0, 0);
}

START_TEST(the_ending_or_the_option_chooses_the_form) {
    make_arm();
    test_ramp(skeleton, "go", 1, test_shift(0, 3, 0));
    open_saved("a.glb", OSN_GLTF_DEFAULT, "glTF");
    open_saved("a", OSN_GLTF_DEFAULT, "glTF");
    open_saved("a.GlTF", OSN_GLTF_DEFAULT, "{");
    open_saved("b.gltf", OSN_GLTF_BINARY, "glTF");
    open_saved("b.glb", OSN_GLTF_TEXT, "{");
}
END_TEST

START_TEST(any_name_survives) {
    static const char odd[] = "a \"b\" \\ /\n\t\x01\x7F \xE9\xAA\xA8 \xF0\x9F\xA6\xB4 %s";
    make_arm();
    test_ramp(skeleton, odd, 1, test_shift(0, 3, 0));
    osn_submesh *submesh = osn_mesh_submesh(mesh, 0);
    ASSERT_OK(osn_skeleton_rename_bone(skeleton, 0, odd, &error) &&
              osn_skeleton_rename_bone(skeleton, 1, "gar\xE7on", &error) &&
              osn_submesh_set_name(submesh, odd, &error) &&
              osn_submesh_set_material(submesh, odd, &error));
    gltf_export((osn_gltf_options){.form = (osn_gltf_form)_i});
    static const char *const lists[] = {"nodes", "meshes", "materials", "animations"};
    for (int i = 0; i < 4; i++)
        ck_assert_pstr_eq(json_string_value(gltf_json("%s.0.name", lists[i])), odd);
    ASSERT_JSON("nodes.1.name", "'gar\xC3\xA7on'");
    ASSERT_WARNED("1 name(s) are not UTF-8");
}
END_TEST

START_TEST(an_empty_skeleton_is_still_valid) {
    skeleton = osn_skeleton_create(NULL, NULL, &error);
    gltf_export((osn_gltf_options){.form = (osn_gltf_form)_i});
    ASSERT_JSON("scenes.0.nodes", "[0]");
    ck_assert(gltf_json("nodes.0") && !gltf_json("buffers") && !gltf_json("skins"));
    ASSERT_OK(osn_skeleton_add_animation(skeleton, "wait", 2, &error));
    gltf_export((osn_gltf_options){.form = (osn_gltf_form)_i});
    ck_assert(gltf_length(0) == 2);
}
END_TEST

#define ASSERT_REFUSED(from_skeleton, from_mesh, status, text)                                 \
    do {                                                                                       \
        ASSERT_FAILS(osn_gltf_save(from_skeleton, from_mesh, "a.glb", NULL, &options, &error), \
                     status, text);                                                            \
        ck_assert(!test_exists("a.glb"));                                                      \
    } while (0)

START_TEST(what_cannot_be_written_is_named) {
    ASSERT_REFUSED(NULL, NULL, OSN_ERROR_ARGUMENT, "give a skeleton or a mesh");
    make_arm();
    ASSERT_OK(osn_mesh_set_skeleton(mesh, "lost.skeleton", NULL, &error));
    ASSERT_REFUSED(NULL, mesh, OSN_ERROR_NOT_FOUND, "arm: the link to \"lost.skeleton\"");

    test_ramp(skeleton, "spin", 0, test_rotation_z(170));
    options.limits.file_bytes = 200;
    ASSERT_REFUSED(skeleton, NULL, OSN_ERROR_LIMIT, "animation \"spin\": the keys pass the limit");
    options.limits.file_bytes = 0;

    osn_transform vast = test_scaling(1e30f, 1e30f, 1e30f);
    osn_skeleton_set_binding(skeleton, 0, &vast);
    osn_skeleton_set_binding(skeleton, 1, &vast);
    ASSERT_REFUSED(skeleton, NULL, OSN_ERROR_FORMAT, "too large to be finite");
}
END_TEST

START_TEST(a_failed_write_leaves_the_old_file) {
    make_arm();
    ck_assert(!osn_gltf_save(NULL, mesh, "no/such/a.glb", NULL, NULL, &error));
    ASSERT_HAS(error.message, "no/such/a.glb");

#ifndef _WIN32
    test_put_text("a.glb", "old");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, before.rlim_max});
    bool saved = osn_gltf_save(NULL, mesh, "a.glb", NULL, NULL, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    ASSERT_FAILS(saved, OSN_ERROR_IO, "a.glb");
    ck_assert_str_eq(test_get_bytes("a.glb", NULL), "old");
    ck_assert_str_eq(test_listing("."), "a.glb\n");
#endif
}
END_TEST

void add_export_files(TCase *tests) {
    tcase_add_test(tests, the_ending_or_the_option_chooses_the_form);
    tcase_add_loop_test(tests, any_name_survives, OSN_GLTF_BINARY, OSN_GLTF_TEXT + 1);
    tcase_add_loop_test(tests, an_empty_skeleton_is_still_valid, OSN_GLTF_BINARY,
                        OSN_GLTF_TEXT + 1);
    tcase_add_test(tests, what_cannot_be_written_is_named);
    tcase_add_test(tests, a_failed_write_leaves_the_old_file);
}
