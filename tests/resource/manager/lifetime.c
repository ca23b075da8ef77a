/* States, groups, the budget and the queue. */
#include "resource/fixture.h"

#include <unistd.h>

static void apply(osn_resource resource, osn_action action) {
    ASSERT_OK(osn_manager_apply(manager, resource, action, &error));
}

static void write_four(void) {
    for (char name[] = "a"; name[0] <= 'd'; name[0]++)
        write_skeleton(name, "go", 1, NULL);
    add(".");
}

/* The first letters of the loaded resources. */
static void expect_loaded(const char *wanted) {
    osn_resource all[8];
    char loaded[9] = "";
    size_t count = osn_manager_list(manager, NULL, NULL, all, 8), length = 0;
    for (size_t i = 0; i < count; i++)
        if (info_of(all[i]).state == OSN_RESOURCE_LOADED)
            loaded[length++] = info_of(all[i]).name[0];
    ck_assert_str_eq(loaded, wanted);
}

START_TEST(a_resource_goes_through_its_states) {
    write_four();
    record_events();
    osn_resource a = declare("a", NULL);
    apply(a, OSN_RELOAD);
    apply(a, OSN_UNLOAD);
    ck_assert_int_eq(info_of(a).state, OSN_RESOURCE_DECLARED);
    apply(a, OSN_PREPARE);
    apply(a, OSN_PREPARE);
    text file = skeleton_text("go", 1, NULL);
    ck_assert_int_eq(info_of(a).state, OSN_RESOURCE_PREPARED);
    ck_assert_uint_eq(osn_manager_memory(manager), strlen(file.bytes));

    ck_assert(unlink("a") == 0);
    osn_skeleton *skeleton = osn_manager_acquire(manager, a, NULL, &error);
    ASSERT_OK(skeleton);
    apply(a, OSN_LOAD);
    size_t bytes = osn_skeleton_memory(skeleton) + osn_skeleton_baked_memory(skeleton);
    ck_assert(info_of(a).bytes == bytes && osn_manager_memory(manager) == bytes);
    ASSERT_FAILS(osn_manager_apply(manager, a, OSN_UNLOAD, &error), OSN_ERROR_BUSY,
                 "a: it is in use");
    osn_skeleton_release(skeleton);
    apply(a, OSN_UNLOAD);
    ASSERT_FAILS(osn_manager_apply(manager, a, OSN_PREPARE, &error), OSN_ERROR_NOT_FOUND, "\"a\"");
    apply(a, OSN_REMOVE);
    ck_assert_str_eq(events, "prepare a;load a;!unload a;unload a;!prepare a;remove a;");
    ck_assert_uint_eq(osn_manager_memory(manager), 0);
}

START_TEST(a_removed_handle_never_comes_back) {
    write_four();
    osn_resource old = declare("a", NULL);
    osn_skeleton *kept = load("a");
    apply(old, OSN_REMOVE);
    osn_skeleton *fresh = load("a");
    ck_assert(fresh != kept && declare("a", NULL) != old && x_of(kept) == 1);
    osn_resource_info info;
    ck_assert(!osn_manager_info(manager, old, &info) && !osn_manager_info(manager, 0, &info));
    ASSERT_FAILS(osn_manager_acquire(manager, old, NULL, &error), OSN_ERROR_NOT_FOUND, "handle");
    ASSERT_FAILS(osn_manager_apply(manager, old, OSN_UNLOAD, &error), OSN_ERROR_NOT_FOUND,
                 "handle");
    ASSERT_FAILS(osn_manager_queue(manager, old, OSN_LOAD, &error), OSN_ERROR_NOT_FOUND, "handle");
    ASSERT_FAILS(osn_manager_apply(manager, old, (osn_action)7, &error), OSN_ERROR_ARGUMENT, "7");
    ASSERT_FAILS(osn_manager_queue(manager, old, (osn_action)7, &error), OSN_ERROR_ARGUMENT, "7");
    osn_skeleton_release(kept);
    osn_skeleton_release(fresh);
}

static bool count_until(void *user, size_t done, size_t total) {
    size_t length = strlen(events);
    snprintf(events + length, sizeof events - length, "%zu/%zu ", done, total);
    return done != *(size_t *)user;
}

static bool apply_group(const char *group, osn_action action, size_t stop_at) {
    events[0] = 0;
    return osn_manager_apply_group(manager, group, action, count_until, &stop_at, &error);
}

START_TEST(groups_report_progress_and_go_past_failures) {
    write_four();
    write_text("b", "broken");
    declare("a", "level");
    declare("b", "level");
    declare("c", "level");
    osn_resource d = declare("d", "menu"), found;
    ck_assert(osn_manager_list(manager, "menu", "?", &found, 1) == 1 && found == d);
    ck_assert_uint_eq(osn_manager_list(manager, NULL, "c*", NULL, 0), 1);
    ASSERT_FAILS(apply_group("level", OSN_LOAD, 0), OSN_ERROR_CANCELLED, "0 of 3");
    ASSERT_FAILS(apply_group("level", OSN_LOAD, 1), OSN_ERROR_CANCELLED, "1 of 3");
    expect_loaded("a");
    ASSERT_FAILS(apply_group("level", OSN_LOAD, 9), OSN_ERROR_FORMAT, "./b");
    ck_assert_str_eq(events, "0/3 1/3 2/3 3/3 ");
    ASSERT_OK(apply_group("menu", OSN_LOAD, 1));
    expect_loaded("acd");
    osn_skeleton *c = load("c");
    ASSERT_OK(apply_group("level", OSN_UNLOAD, 9));
    ck_assert_str_eq(events, "0/3 3/3 ");
    expect_loaded("cd");
    ASSERT_OK(apply_group("level", OSN_REMOVE, 9));
    ck_assert_uint_eq(osn_manager_list(manager, NULL, NULL, NULL, 0), 1);
    osn_skeleton_release(c);
}

START_TEST(the_budget_evicts_the_least_recently_used) {
    write_four();
    osn_skeleton *held = load("a");
    size_t each = osn_manager_memory(manager);
    osn_manager_set_budget(manager, 3 * each);
    ck_assert_int_eq(x_named("b") + x_named("c") + x_named("b"), 3);
    record_events();
    ck_assert_int_eq(x_named("d"), 1);
    ck_assert_str_eq(events, "load d;unload c;");
    expect_loaded("abd");
    osn_manager_set_budget(manager, 0);
    expect_loaded("a");
    osn_skeleton_release(held);
    osn_manager_poll(manager);
    ck_assert_uint_eq(osn_manager_memory(manager), 0);
}

START_TEST(a_ring_is_in_use_or_unused_as_a_whole) {
    write_skeleton("a", "one", 1, "b");
    write_skeleton("b", "two", 2, "a");
    write_skeleton("c", "three", 3, "a");
    add(".");
    ck_assert_int_eq(x_linked("c"), 1);
    osn_skeleton *b = load("b");
    osn_manager_set_budget(manager, 0);
    expect_loaded("ab");

    osn_skeleton *mine = osn_skeleton_clone(b, NULL, &error);
    osn_skeleton_release(b);
    ASSERT_OK(osn_manager_apply_group(manager, NULL, OSN_UNLOAD, NULL, NULL, &error));
    expect_loaded("ab");
    osn_skeleton_release(mine);
    apply(declare("a", NULL), OSN_UNLOAD);
    expect_loaded("");
}

START_TEST(queued_work_keeps_its_order) {
    write_four();
    write_text("d", "broken");
    osn_resource a = declare("a", NULL), d = declare("d", NULL);
    record_events();
    static const osn_action actions[] = {OSN_PREPARE, OSN_LOAD, OSN_RELOAD, OSN_UNLOAD, OSN_LOAD};
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++)
        ASSERT_OK(osn_manager_queue(manager, a, actions[i], &error));
    ck_assert_int_ge(info_of(a).state, OSN_RESOURCE_LOADING);
    osn_manager_wait(manager);
    ck_assert_str_eq(events, "prepare a;load a;reload a;unload a;load a;");
    osn_manager_set_listener(manager, NULL, NULL);
    ASSERT_OK(osn_manager_queue(manager, d, OSN_LOAD, &error));
    ASSERT_OK(osn_manager_queue(manager, a, OSN_REMOVE, &error));
    osn_manager_wait(manager);
    ck_assert(info_of(d).state == OSN_RESOURCE_DECLARED && info_of(d).failure == OSN_ERROR_FORMAT);
    ck_assert_uint_eq(osn_manager_find(manager, "a", NULL), 0);
    /* The fixture destroys the manager with these still waiting. */
    for (int i = 0; i < 200; i++)
        ASSERT_OK(osn_manager_queue(manager, d, OSN_LOAD, &error));
}

void add_lifetime_tests(Suite *suite) {
    TCase *tests = manager_case(suite, "lifetime");
    tcase_add_test(tests, a_resource_goes_through_its_states);
    tcase_add_test(tests, a_removed_handle_never_comes_back);
    tcase_add_test(tests, groups_report_progress_and_go_past_failures);
    tcase_add_test(tests, the_budget_evicts_the_least_recently_used);
    tcase_add_test(tests, a_ring_is_in_use_or_unused_as_a_whole);
    tcase_add_test(tests, queued_work_keeps_its_order);
}
