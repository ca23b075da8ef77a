/* Graph files and the builder: mistakes, limits, and what version 1 stored. */
#include "control/graph/fixtures.h"

#define FOLDER TEST_SOURCE_DIR "/tests/control/graph/"

START_TEST(a_mistake_names_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"clap a", "g:2: no statement"},
        {"clip walk\nblend b x v", "g:3: no parameter"},
        {"clip walk\noutput wlak", "walk"},
        {"clip a onse", "once"},
        {"clip a\n\nclip a", "g:4: line 2 has a node 'a' already"},
        {"clip a speed 1,5", "a number such as 0.5, not '1,5'"},
        {"clip a speed", "the line ends where it needs a speed"},
        {"clip a once once", "'once' is given twice"},
        {"clip \"a", "no closing quote"},
        {"clip a at 1 once", "'at' holds a clip still"},
        {"number n range 1 2", "outside its range"},
        {"number n\nblend b x n\noutput b", "g:3: 'b' has no points"},
        {"number n\nblend b x n y n\npoint none 1", "needs both x and y"},
        {"number n\nblend b x n\npoint b 1", "g:4: no earlier node"},
        {"number n\nblend b x n\npoint none 1\npoint none 1", "at this point already"},
        {"number n\naim a base none x n\npoint none 1\noutput a", "needs a point at 0"},
        {"trigger t\nblend b x t", "'t' is a trigger"},
        {"layer l base none", "needs an input"},
        {"one-shot o base none input none", "needs a trigger"},
        {"state none", "must follow its machine"},
        {"machine m\nstate none\ntransition none -> none", "needs a condition or an exit"},
        {"machine m\nstate none\ntransition none->none exit 1", "-> between spaces"},
        {"flag f\nmachine m\nstate none\ntransition any -> none when f > 0", "not a number"},
        {"flag f\nmachine m\nstate none\ntransition any -> none when f and", "ends where it needs"},
        {"flag f\nmachine m\nstate none\ntransition any -> none when f fade 1", "at 'fade 1'"},
        {"root-motion b0 turn xy", "one axis of turn"},
        {"clip a", "no line 'output NODE'"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        ASSERT_FAILS(read_graph(cases[i][0]), OSN_ERROR_FORMAT, cases[i][1]);
    ASSERT_FAILS(osn_graph_read("clip a", 6, "g", NULL, &error), OSN_ERROR_FORMAT, "starts with");
    ASSERT_FAILS(osn_graph_read(NULL, 0, "g", NULL, &error), OSN_ERROR_FORMAT, "empty");
    ASSERT_FAILS(osn_graph_read("ossein-graph 2", 14, "g", NULL, &error), OSN_ERROR_UNSUPPORTED,
                 "g:1: version 2 needs a later Ossein");
}

START_TEST(what_the_instance_lacks_is_named_with_its_line) {
    static const char *const cases[][3] = {{"clip wlak\noutput wlak", "g:2: no clip", "walk"},
                                           {"\nmask m B1\noutput none", "g:3: no bone", "b1"},
                                           {"event walk 3 e\noutput none", "g:2: 3 s", "at 1 s"}};
    add_slide("walk", 1, 0, 0);
    lead.instance = test_instance(chain);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        osn_graph_release(graph);
        ASSERT_OK(graph = read_graph(cases[i][0]));
        ck_assert_ptr_null(osn_graph_player_create(lead.instance, graph, &error));
        ck_assert_msg(strstr(error.message, cases[i][1]) && strstr(error.message, cases[i][2]),
                      "%s", error.message);
    }
}

START_TEST(an_unused_node_is_a_warning) {
    ASSERT_OK(graph = read_graph("clip a\nclip b\noutput b"));
    ck_assert_int_eq(warnings.count, 1);
    ck_assert_ptr_nonnull(strstr(warnings.text, "g:2: nothing uses the node 'a'"));
}

/* Each layer lies over the one before; `doubled`, it has that as its input too. */
static osn_graph *read_stack(int layers, bool doubled) {
    char text[4096] = "clip n0\n";
    size_t at = strlen(text);
    for (int i = 1; i <= layers; i++)
        at += (size_t)snprintf(text + at, sizeof text - at, "layer n%d base n%d input n%d\n", i,
                               i - 1, doubled ? i - 1 : 0);
    snprintf(text + at, sizeof text - at, "output n%d", layers);
    return read_graph(text);
}

START_TEST(depth_and_size_have_limits) {
    ASSERT_FAILS(read_stack(32, false), OSN_ERROR_LIMIT, "g:34: 'n32' nests more than 32");
    ASSERT_FAILS(read_stack(30, true), OSN_ERROR_LIMIT, "'n12' has more than 4096 nodes");
    add_slide("n0", 1, 0, 10);
    ASSERT_OK(graph = read_stack(11, true));
    start_character(&lead, test_instance(chain));
    advance(0.5f);
    ASSERT_NEAR(root_x(), 5, 1e-4);
}

START_TEST(the_builder_makes_what_a_file_does) {
    add_slide("a", 1, 0, 0);
    add_slide("b", 1, 8, 8);
    osn_graph_builder *builder = osn_graph_builder_create(NULL, NULL, &error);
    const osn_graph_node machine = {.name = "m", .kind = OSN_GRAPH_MACHINE};
    const osn_graph_transition way = {.to = "b", .when = "n > 1", .fade = 1};
    ASSERT_OK(
        osn_graph_builder_add_parameter(builder, &(osn_graph_parameter){.name = "n"}, &error) &&
        osn_graph_builder_add_node(builder, &(osn_graph_node){.name = "a"}, &error) &&
        osn_graph_builder_add_node(builder, &(osn_graph_node){.name = "b"}, &error) &&
        osn_graph_builder_add_node(builder, &machine, &error) &&
        osn_graph_builder_add_state(builder, "a", &error));
    ASSERT_FAILS(osn_graph_builder_add_transition(builder, &way, &error), OSN_ERROR_NOT_FOUND, "b");
    ASSERT_OK(osn_graph_builder_add_state(builder, "b", &error) &&
              osn_graph_builder_add_transition(builder, &way, &error));
    ASSERT_OK(graph = osn_graph_builder_finish(builder, "m", &error));
    osn_graph_builder_destroy(builder);
    start_character(&lead, test_instance(chain));
    set("n", 2);
    advance(0.25f);

    /* A snapshot fits only the same graph. */
    char bytes[512];
    size_t size = osn_instance_save(lead.instance, bytes, sizeof bytes);
    run_graph("number n\nclip a\nclip b\nmachine m\nstate a\nstate b\n"
              "transition any -> b fade 1 when n > 1\noutput m");
    ASSERT_OK(osn_instance_restore(lead.instance, bytes, size, &error));
    ASSERT_NEAR(root_x(), 2, 1e-5);
    run_graph("number n\nclip a\nclip b\nmachine m\nstate a\nstate b\n"
              "transition any -> b fade 2 when n > 1\noutput m");
    ASSERT_FAILS(osn_instance_restore(lead.instance, bytes, size, &error), OSN_ERROR_ARGUMENT,
                 "another graph");
}

static void add_stored_clips(void) {
    add_slide("idle", 2, 0, 0);
    add_slide("walk", 1, 0, 1);
    add_slide("run", 0.5f, 0, 2);
    add_slide("big leap", 1, 0, 3);
    add_track("walk", 1, 1, test_shift(0, 0, 0), test_shift(0, 4, 0));
    add_track("nod", 1, 2, test_shift(0, -8, 0), test_shift(0, 8, 0));
}

static osn_graph *read_stored(const osn_options *options, osn_error *failure) {
    osn_bytes bytes;
    ASSERT_OK(osn_file_load(FOLDER "v1.graph", NULL, &bytes, &error));
    osn_graph *stored = osn_graph_read(bytes.data, bytes.size, "v1.graph", options, failure);
    osn_bytes_release(&bytes);
    return stored;
}

static void start_stored(void) {
    add_stored_clips();
    ASSERT_OK(graph = read_stored(NULL, &error));
    start_character(&lead, test_instance(chain));
}

/* Half of the walk's 3 at b1, under half of the sway's 2.5. At b2, a quarter of the nod's 4, and
 * half of the aim's 4. */
START_TEST(a_file_of_version_1_plays) {
    start_stored();
    set("pitch", 0.5f);
    ck_assert_ptr_nonnull(strstr(advance(0.75f), "walk:left foot@0.25 "));
    ASSERT_NEAR(lead.place.position.x, 0.375, 1e-5);
    ASSERT_NEAR(local_pose(1).position.y, (1.5 + 2.5) / 2, 1e-5);
    ASSERT_NEAR(local_pose(2).position.y, 1 + 2, 1e-5);
}

/* It was saved in the middle of smoothing, a fade and an inertial transition. */
START_TEST(a_snapshot_of_version_1_plays_on) {
    start_stored();
    advance(0.3f);
    set("speed", 1.5f);
    set("jump", 1);
    set("hit", 1);
    advance(0.05f);
    advance(0.025f);
    const osn_transform want[] = {local_pose(0), local_pose(1), local_pose(2)};
    osn_graph_player_restart(lead.player);
    osn_bytes bytes;
    ASSERT_OK(osn_file_load(FOLDER "v1.snapshot", NULL, &bytes, &error) &&
              osn_instance_restore(lead.instance, bytes.data, bytes.size, &error));
    osn_bytes_release(&bytes);
    advance(0.025f);
    ck_assert(in_state("leap") && in_state("nod"));
    for (int bone = 0; bone < 3; bone++)
        ck_assert_float_le(test_transform_gap(local_pose(bone), want[bone]), 1e-4f);
}

static bool read_and_drop(const osn_options *options, osn_error *failure) {
    osn_graph *stored = read_stored(options, failure);
    osn_graph_release(stored);
    return stored != NULL;
}

START_TEST(any_allocation_may_fail) {
    test_sweep_allocations(read_and_drop);
    add_stored_clips();
    ASSERT_OK(graph = read_stored(NULL, &error));
    lead.instance = test_instance(chain);
    for (size_t i = 1; !lead.player; i++) {
        allocator.fail_at = allocator.calls + i;
        lead.player = osn_graph_player_create(lead.instance, graph, &error);
        ck_assert(lead.player || error.code == OSN_ERROR_MEMORY);
    }
    allocator.fail_at = 0;
}

void add_graph_file_tests(TCase *tests) {
    tcase_add_test(tests, a_mistake_names_its_line_and_cause);
    tcase_add_test(tests, what_the_instance_lacks_is_named_with_its_line);
    tcase_add_test(tests, an_unused_node_is_a_warning);
    tcase_add_test(tests, depth_and_size_have_limits);
    tcase_add_test(tests, the_builder_makes_what_a_file_does);
    tcase_add_test(tests, a_file_of_version_1_plays);
    tcase_add_test(tests, a_snapshot_of_version_1_plays_on);
    tcase_add_test(tests, any_allocation_may_fail);
}
