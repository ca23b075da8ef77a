/* FBX's skins and blend shapes. */
#include "exchange/fbx/fixture.h"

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

#define BODY(properties)                                       \
    OBJECT("Model", 4, "body", "Mesh", PROPERTIES(properties)) \
    OBJECT("Geometry", 5, "skin", "Mesh",                      \
           ARRAY("Vertices", 9, "0,0,0,2,0,0,1,1,0") ARRAY("PolygonVertexIndex", 3, "0,1,-3"))
#define BODY_LINKS LINK(4, 0) LINK(5, 4)

#define MATRIX(name, position) ARRAY(name, 16, "1,0,0,0,0,1,0,0,0,0,1,0," position ",1")
#define CLUSTER(id, count, vertices, weights, position, inverse)              \
    OBJECT("Deformer", id, "", "Cluster",                                     \
           ARRAY("Indexes", count, vertices) ARRAY("Weights", count, weights) \
               MATRIX("Transform", inverse) MATRIX("TransformLink", position))

/* It lifts the last corner along z. */
#define SHAPE(id, name, lift)                                         \
    OBJECT("Geometry", id, name, "Shape",                             \
           ARRAY("Indexes", 1, "2") ARRAY("Vertices", 3, "0,0," lift) \
               ARRAY("Normals", 3, "0,0,0"))
#define CHANNEL(body)                                 \
    OBJECT("Deformer", 6, "shapes", "BlendShape", "") \
    OBJECT("Deformer", 7, "tall", "BlendShapeChannel", body)
#define CHANNEL_LINKS LINK(6, 5) LINK(7, 6)

/* The second vertex is on another joint that is also called "lower". */
static void add_skin(void) {
    fbx_add(BODY(PROPERTY("GeometricTranslation", "0,0,3"))
                OBJECT("Model", 9, "lower", "LimbNode", "") OBJECT("Deformer", 6, "", "Skin", "")
                    CLUSTER(7, 2, "0,2", "1,1", "1,0,1", "-1,0,-1")
                        CLUSTER(8, 1, "1", "1", "0,0,1", "0,0,-1"),
            BODY_LINKS LINK(9, 1) LINK(6, 5) LINK(7, 6) LINK(2, 7) LINK(8, 6) LINK(9, 8));
    fbx_animate(11, 9, "Lcl Rotation", "Y", RAMP("0,90"));
}

START_TEST(a_geometric_transform_comes_before_the_skin) {
    add_skin();
    ASSERT_OK(fbx_import(_i));
    ASSERT_NO_WARNING();
    ASSERT_VEC3(vertex_at(1, 1, NULL, 0), 2, 0, 3, 1e-5f);
    ASSERT_VEC3(vertex_at(1, 1, "go", 2), 2, 0, -1, 1e-5f);
    ASSERT_VEC3(vertex_at(1, 2, "go", 2), 1, 1, 3, 1e-5f);
}
END_TEST

START_TEST(a_geometric_transform_moves_a_rigid_mesh_but_no_child) {
    fbx_add(BODY(PROPERTY("GeometricScaling", "2,2,2")) OBJECT(
                "Model", 9, "child", "Null", PROPERTIES(PROPERTY("Lcl Translation", "1,0,0"))),
            BODY_LINKS LINK(9, 4));
    fbx_animate(11, 4, "Lcl Translation", "Y", RAMP("0,5"));
    ASSERT_OK(fbx_import(_i));
    ASSERT_VEC3(vertex_at(1, 1, "go", 2), 4, 5, 0, 1e-5f);
    ASSERT_VEC3(bone_at("child", "go", 2), 1, 5, 0, 1e-5f);
}
END_TEST

START_TEST(in_between_shapes_are_passed_in_order) {
    fbx_add(BODY("") CHANNEL(ARRAY("FullWeights", 2, "25,100")) SHAPE(8, "part", "4")
                SHAPE(9, "full", "-2"),
            BODY_LINKS CHANNEL_LINKS LINK(8, 7) LINK(9, 7));
    fbx_animate(11, 7, "DeformPercent", "DeformPercent", RAMP("0,100"));
    WITHOUT_LEAK_CHECK(ASSERT_OK(fbx_import(_i)));
    ASSERT_NO_WARNING();
    ASSERT_VEC3(vertex_at(1, 2, "go", 0.25f), 1, 1, 2, 1e-3f);
    ASSERT_VEC3(vertex_at(1, 2, "go", 0.5f), 1, 1, 4, 1e-3f);
    ASSERT_VEC3(vertex_at(1, 2, "go", 1.25f), 1, 1, 1, 1e-3f);
    ASSERT_VEC3(vertex_at(1, 2, "go", 2), 1, 1, -2, 1e-3f);
}
END_TEST

START_TEST(a_shape_without_keys_has_its_default_weight) {
    fbx_add(BODY("") CHANNEL(PROPERTIES(PROPERTY("DeformPercent", "25"))) SHAPE(8, "full", "4"),
            BODY_LINKS CHANNEL_LINKS LINK(8, 7));
    fbx_animate(11, 1, "Lcl Translation", "Y", RAMP("0,5"));
    WITHOUT_LEAK_CHECK(ASSERT_OK(fbx_import(_i)));
    ASSERT_NO_WARNING();
    ASSERT_VEC3(vertex_at(1, 2, "go", 1), 1, 1, 1, 1e-5f);
}
END_TEST

START_TEST(a_surface_that_is_not_polygons_is_told) {
    fbx_add(OBJECT("Geometry", 5, "patch", "NurbsSurface", ""), LINK(5, 3));
    fbx_animate(11, 1, "Lcl Translation", "Y", RAMP("0,5"));
    ASSERT_OK(fbx_import(0));
    ASSERT_WARNED("1 mesh(es) that are not polygons");
}
END_TEST

static bool import_binary(const osn_options *sweeping, osn_error *fault) {
    size_t size;
    const unsigned char *bytes = fbx_binary(7400, &size);
    osn_import *import = osn_import_read(bytes, size, "fixture", NULL, sweeping, fault);
    osn_import_destroy(import);
    return import != NULL;
}

START_TEST(any_allocation_of_an_fbx_import_may_fail) {
    add_skin();
    test_sweep_allocations(import_binary);
}
END_TEST

void add_import_fbx_meshes(TCase *tests) {
    tcase_add_checked_fixture(tests, fbx_start, NULL);
    tcase_add_loop_test(tests, a_geometric_transform_comes_before_the_skin, 0, FBX_FORMS);
    tcase_add_loop_test(tests, a_geometric_transform_moves_a_rigid_mesh_but_no_child, 0, FBX_FORMS);
    tcase_add_loop_test(tests, in_between_shapes_are_passed_in_order, 0, FBX_FORMS);
    tcase_add_loop_test(tests, a_shape_without_keys_has_its_default_weight, 0, FBX_FORMS);
    tcase_add_test(tests, a_surface_that_is_not_polygons_is_told);
    tcase_add_test(tests, any_allocation_of_an_fbx_import_may_fail);
}
