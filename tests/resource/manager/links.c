/* Links between skeletons, and from a mesh to its skeleton. */
#include "resource/fixture.h"

static float y_playing(osn_skeleton *skeleton, const char *clip) {
    osn_instance *instance = osn_instance_create(skeleton, &error);
    ASSERT_OK(instance);
    ck_assert(osn_state_set_enabled(osn_instance_find_state(instance, clip), true));
    float y = played_y(instance);
    osn_instance_destroy(instance);
    return y;
}

START_TEST(a_ring_loads_once_and_outlives_the_manager) {
    write_skeleton("a.skeleton.xml", "one", 1, "b.skeleton");
    write_skeleton("b.skeleton.xml", "two", 2, "c.skeleton");
    write_skeleton("c.skeleton.gz", "three", 3, "a.skeleton");
    record_events();
    osn_skeleton *a;
    ASSERT_OK(osn_manager_load_path(manager, "a.skeleton.xml", &a, NULL, &error));
    ck_assert_str_eq(events, "load c.skeleton;load b.skeleton;load a.skeleton.xml;");
    osn_skeleton *c = osn_skeleton_link(osn_skeleton_link(a, 0).skeleton, 0).skeleton;
    ck_assert_ptr_eq(osn_skeleton_link(c, 0).skeleton, a);
    remake_manager(NULL);
    ck_assert_uint_gt(osn_skeleton_baked_memory(a), 0);
    ASSERT_NEAR(y_playing(a, "three"), 3, 1e-6);
    ASSERT_NEAR(y_playing(c, "two"), 2, 1e-6);
    osn_skeleton_release(a);
}

START_TEST(each_skeleton_of_a_ring_is_baked_once) {
    const char *lacking = "<skeleton><bones/><animationlinks><animationlink skeletonName='a'/>"
                          "</animationlinks></skeleton>";
    write_skeleton("a", "one", 1, "b");
    write_skeleton("b", "two", 2, "c");
    write_text("c", lacking);
    add(".");
    ck_assert_int_eq(x_linked("a"), 2);
    /* Each bake of c warns that it has no bone for the tracks of a, and of b. */
    ck_assert_msg(warnings.count == 0, "%s", warnings.text);
    for (int i = 0; i < 2; i++)
        ASSERT_OK(osn_manager_apply(manager, declare("c", NULL), OSN_LOAD, &error));
    ck_assert_msg(warnings.count == 2, "%s", warnings.text);
}

START_TEST(a_skeleton_may_link_itself) {
    write_skeleton("a", "one", 1, "a");
    add(".");
    ck_assert_int_eq(x_linked("a"), 1);
    write_skeleton("a", "one", 20, "a");
    ck_assert_uint_eq(osn_manager_poll(manager), 1);
    ck_assert_int_eq(x_linked("a"), 20);
    ASSERT_OK(osn_manager_apply(manager, declare("a", NULL), OSN_UNLOAD, &error));
}

START_TEST(a_failed_link_leaves_nothing_half_loaded) {
    write_skeleton("one/a", "one", 1, "b");
    write_skeleton("two/b", "two", 2, "c");
    add("one");
    add("two");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "a", &error), OSN_ERROR_NOT_FOUND,
                 "one/a: link: two/b: link: cannot find the skeleton \"c\": looked in one, two");
    write_text("one/c", "<skeleton><bones>");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "a", &error), OSN_ERROR_FORMAT,
                 "two/b: link: one/c");
    ck_assert_int_eq(info_of(declare("b", NULL)).state, OSN_RESOURCE_DECLARED);
    ck_assert_int_eq(info_of(declare("a", NULL)).failure, OSN_ERROR_FORMAT);
    ck_assert_uint_eq(osn_manager_memory(manager), 0);
    write_skeleton("one/c", "three", 3, NULL);
    ck_assert_int_eq(x_linked("a"), 2);
    ck_assert_int_eq(info_of(declare("a", NULL)).failure, OSN_OK);
}

static void put_chain(int links) {
    for (int i = 0; i <= links; i++) {
        char name[16], next[16];
        snprintf(name, sizeof name, "%d", i);
        snprintf(next, sizeof next, "%d", i + 1);
        text t = skeleton_text(name, i, i < links ? next : NULL);
        ASSERT_OK(osn_manager_put_file(manager, "m", name, t.bytes, strlen(t.bytes), NULL, &error));
    }
}

START_TEST(link_depth_is_limited_whatever_is_loaded) {
    put_chain(65);
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "0", &error), OSN_ERROR_LIMIT, "64");
    osn_skeleton *deepest = load("1");
    ASSERT_NEAR(y_playing(deepest, "65"), 65, 1e-5);
    osn_skeleton_release(deepest);
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "0", &error), OSN_ERROR_LIMIT, "64");
    remake_manager(&(osn_limits){.link_depth = 65});
    put_chain(65);
    ck_assert_int_eq(x_linked("0"), 1);
}

START_TEST(a_mesh_gets_its_skeleton) {
    text body = mesh_text(5, "rig.skeleton");
    write_text("d/body", body.bytes);
    write_skeleton("d/rig.skeleton.xml", "one", 1, "base");
    write_skeleton("d/base", "two", 2, NULL);
    remake_manager(&(osn_limits){.link_depth = 1});
    add("d");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "body", &error), OSN_ERROR_FORMAT,
                 "d/body: it is a mesh, not a skeleton");
    ASSERT_FAILS(osn_manager_load_mesh(manager, "base", &error), OSN_ERROR_FORMAT,
                 "d/base: it is a skeleton, not a mesh");
    osn_skeleton *none;
    osn_mesh *mesh;
    ASSERT_OK(osn_manager_load_path(manager, "d/body", &none, &mesh, &error));
    osn_mesh *again = osn_manager_load_mesh(manager, "body", &error);
    osn_skeleton *rig = load("rig.skeleton");
    ck_assert(!none && again == mesh && osn_mesh_skeleton(mesh) == rig);
    ck_assert_str_eq(osn_mesh_skeleton_name(mesh), "rig.skeleton");
    osn_skeleton_release(rig);
    osn_mesh_release(again);

    osn_resource base = osn_manager_find(manager, "d/base", osn_skeleton_type());
    ASSERT_FAILS(osn_manager_acquire(manager, base, osn_mesh_type(), &error), OSN_ERROR_ARGUMENT,
                 "a skeleton, not a mesh");
    ASSERT_FAILS(osn_manager_apply(manager, base, OSN_UNLOAD, &error), OSN_ERROR_BUSY, "in use");
    osn_mesh_release(mesh);
    ASSERT_OK(osn_manager_apply(manager, base, OSN_UNLOAD, &error));
    ck_assert_uint_eq(osn_manager_memory(manager), 0);
}

START_TEST(a_wrong_guess_at_the_type_does_not_stick) {
    write_skeleton("a", "one", 1, NULL);
    write_text("junk.mesh", "junk");
    add(".");
    osn_resource a = declare("a", NULL);
    ASSERT_FAILS(osn_manager_acquire(manager, a, osn_mesh_type(), &error), OSN_ERROR_FORMAT,
                 "mesh");
    ck_assert_ptr_null(info_of(a).type);
    ASSERT_OK(osn_manager_apply(manager, a, OSN_LOAD, &error));
    ck_assert_ptr_eq(info_of(a).type, osn_skeleton_type());
    ASSERT_FAILS(osn_manager_apply(manager, declare("junk.mesh", NULL), OSN_LOAD, &error),
                 OSN_ERROR_FORMAT, "junk.mesh");
}

START_TEST(a_library_is_baked_only_when_it_is_asked_for) {
    write_skeleton("owner", "own", 1, "library");
    write_skeleton("library", "go", 2, NULL);
    write_text("body", mesh_text(1, "library").bytes);
    add(".");
    osn_skeleton *owner = load("owner"), *library = osn_skeleton_link(owner, 0).skeleton;
    ck_assert(osn_skeleton_baked_memory(owner) && !osn_skeleton_baked_memory(library));
    ASSERT_OK(osn_manager_apply(manager, declare(_i ? "body" : "library", NULL), OSN_LOAD, &error));
    ck_assert_uint_gt(osn_skeleton_baked_memory(library), 0);
    ck_assert_uint_eq(info_of(declare("library", NULL)).bytes,
                      osn_skeleton_memory(library) + osn_skeleton_baked_memory(library));
    osn_skeleton_release(owner);
}

void add_link_tests(Suite *suite) {
    TCase *tests = manager_case(suite, "links");
    tcase_add_test(tests, a_ring_loads_once_and_outlives_the_manager);
    tcase_add_test(tests, each_skeleton_of_a_ring_is_baked_once);
    tcase_add_test(tests, a_skeleton_may_link_itself);
    tcase_add_test(tests, a_failed_link_leaves_nothing_half_loaded);
    tcase_add_test(tests, link_depth_is_limited_whatever_is_loaded);
    tcase_add_test(tests, a_mesh_gets_its_skeleton);
    tcase_add_test(tests, a_wrong_guess_at_the_type_does_not_stick);
    tcase_add_loop_test(tests, a_library_is_baked_only_when_it_is_asked_for, 0, 2);
}
