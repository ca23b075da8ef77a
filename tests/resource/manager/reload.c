/* Hot reload. */
#include "resource/fixture.h"

#include <unistd.h>

/* Plays "go", which `base` has, on `owner`, which links to it. */
static osn_instance *start(void) {
    write_skeleton("owner", "own", 1, "base");
    write_skeleton("base", "go", 2, NULL);
    add(".");
    osn_skeleton *owner = load("owner");
    osn_instance *instance = osn_instance_create(owner, &error);
    ASSERT_OK(instance);
    osn_skeleton_release(owner);
    osn_state *go = osn_instance_find_state(instance, "go");
    ck_assert(osn_state_set_enabled(go, true) && osn_state_set_weight(go, 0.5f) &&
              osn_state_set_time(go, 1.5f));
    ASSERT_NEAR(played_y(instance), 1, 1e-6);
    record_events();
    return instance;
}

START_TEST(instances_take_new_data_and_keep_their_states) {
    osn_instance *instance = start();
    osn_state *go = osn_instance_find_state(instance, "go");
    ck_assert_uint_eq(osn_manager_poll(manager), 0);
    write_skeleton("base", "go", 10, "more");
    write_skeleton("more", "extra", 3, NULL);
    ck_assert_uint_eq(osn_manager_poll(manager), 1);
    ck_assert_uint_eq(osn_manager_poll(manager), 0);
    ck_assert_str_eq(events, "load more;reload base;");
    ASSERT_NEAR(played_y(instance), 5, 1e-6);
    ck_assert(osn_instance_find_state(instance, "go") == go && osn_state_time(go) == 1.5f);
    ck_assert_ptr_nonnull(osn_instance_find_state(instance, "extra"));
    const osn_skeleton *owner = osn_instance_skeleton(instance);
    ck_assert_uint_eq(info_of(declare("owner", NULL)).bytes,
                      osn_skeleton_memory(owner) + osn_skeleton_baked_memory(owner));

    write_skeleton("owner", "go", 400, NULL);
    ck_assert_uint_eq(osn_manager_poll(manager), 1);
    ASSERT_NEAR(played_y(instance), 200, 1e-4);
    ASSERT_OK(osn_manager_apply(manager, declare("base", NULL), OSN_UNLOAD, &error));
    osn_instance_destroy(instance);
}

START_TEST(a_broken_file_leaves_the_old_data_and_says_why_once) {
    static const char *const causes[] = {"./base", "cannot find the file \"base\"",
                                         "cannot find the skeleton \"late\""};
    osn_instance *instance = start();
    if (_i == 0)
        write_text("base", "<skeleton><bones><bone");
    else if (_i == 1)
        ck_assert(unlink("base") == 0);
    else
        write_skeleton("base", "go", 10, "late");
    for (int i = 0; i < 3; i++)
        ck_assert_uint_eq(osn_manager_poll(manager), 0);
    ck_assert_str_eq(events, "!reload base;");
    ck_assert_msg(warnings.count == 1 && strstr(warnings.text, causes[_i]), "%s", warnings.text);
    ck_assert_int_eq(info_of(declare("base", NULL)).state, OSN_RESOURCE_LOADED);
    ASSERT_NEAR(played_y(instance), 1, 1e-6);

    write_skeleton(_i == 2 ? "late" : "base", "go", 10, NULL);
    ck_assert_uint_eq(osn_manager_poll(manager), 1);
    ck_assert_int_eq(info_of(declare("base", NULL)).failure, OSN_OK);
    ASSERT_NEAR(played_y(instance), 5, 1e-6);
    osn_instance_destroy(instance);
}

START_TEST(a_mesh_in_memory_reloads_with_another_skeleton) {
    write_skeleton("one", "go", 1, NULL);
    write_skeleton("two", "go", 2, NULL);
    add(".");
    text before = mesh_text(5, "one"), after = mesh_text(6, "two");
    size_t size = strlen(before.bytes);
    ASSERT_OK(osn_manager_put_file(manager, "m", "body", before.bytes, size, NULL, &error));
    osn_mesh *mesh = osn_manager_load_mesh(manager, "body", &error);
    ASSERT_OK(mesh);
    ASSERT_OK(osn_manager_put_file(manager, "m", "body", after.bytes, size, NULL, &error));
    ck_assert_uint_eq(osn_manager_poll(manager), 1);
    ck_assert_int_eq(x_of(osn_mesh_skeleton(mesh)), 2);
    ASSERT_OK(osn_manager_apply(manager, declare("one", NULL), OSN_UNLOAD, &error));
    osn_mesh_release(mesh);
}

START_TEST(a_graph_is_reloaded_under_its_player) {
    write_skeleton("art/a.skeleton.xml", "walk", 4, NULL);
    write_text("art/a.graph", "ossein-graph 1\nclip walk\noutput walk\n");
    add("art");
    osn_skeleton *skeleton = load("a.skeleton.xml");
    osn_instance *instance = osn_instance_create(skeleton, &error);
    osn_graph *graph = osn_manager_load_graph(manager, "a.graph", &error);
    ASSERT_OK(graph);
    osn_graph_player *player = osn_graph_player_create(instance, graph, &error);
    ASSERT_OK(player);
    osn_graph_release(graph);
    osn_resource resource = osn_manager_find(manager, "a.graph", osn_graph_type());
    ASSERT_FAILS(osn_manager_apply(manager, resource, OSN_UNLOAD, &error), OSN_ERROR_BUSY, "");
    ASSERT_NEAR(played_y(instance), 4, 1e-6);

    write_text("art/a.graph", "ossein-graph 1\nclip walk\noutput wlak # a slip\n");
    ck_assert_uint_eq(osn_manager_poll(manager), 0);
    ck_assert_ptr_nonnull(strstr(warnings.text, "a.graph:3: no earlier node"));
    write_text("art/a.graph",
               "ossein-graph 1\nclip walk\nlayer l base none input walk weight 0.25\noutput l\n");
    ck_assert_uint_eq(osn_manager_poll(manager), 1);
    ck_assert(osn_instance_advance(instance, 0.1f));
    ASSERT_NEAR(played_y(instance), 1, 1e-6);

    ASSERT_FAILS(osn_manager_load_graph(manager, "a.skeleton.xml", &error), OSN_ERROR_FORMAT,
                 "it is a skeleton, not a graph");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "a.graph", &error), OSN_ERROR_FORMAT, "graph");
    write_text("art/b.txt.gz", "ossein-graph 1\noutput none\n");
    osn_resource untyped = declare("b.txt.gz", NULL);
    ASSERT_OK(osn_manager_apply(manager, untyped, OSN_LOAD, &error));
    ck_assert_ptr_eq(info_of(untyped).type, osn_graph_type());
    osn_graph_player_destroy(player);
    osn_instance_destroy(instance);
    osn_skeleton_release(skeleton);
}

void add_reload_tests(Suite *suite) {
    TCase *tests = manager_case(suite, "reload");
    tcase_add_test(tests, instances_take_new_data_and_keep_their_states);
    tcase_add_loop_test(tests, a_broken_file_leaves_the_old_data_and_says_why_once, 0, 3);
    tcase_add_test(tests, a_mesh_in_memory_reloads_with_another_skeleton);
    tcase_add_test(tests, a_graph_is_reloaded_under_its_player);
}
