/* Each allocation fails in turn. A call that failed must then succeed on the same manager. */
#include "resource/fixture.h"

static bool clean;

/* Only one allocation fails in an attempt, so a second try must work. */
#define TWICE(call) \
    do { \
        if (!(call)) { \
            ck_assert_msg(failure->code == OSN_ERROR_MEMORY, "%s: %s", #call, failure->message); \
            clean = false; \
            ck_assert_msg(call, "%s failed again: %s", #call, failure->message); \
        } \
    } while (0)

static bool count_name(void *count, const char *name) {
    return *name && ++*(int *)count;
}

static void add_locations(osn_manager *m, osn_error *failure) {
    osn_bytes zip;
    ASSERT_OK(osn_file_load("pack.zip", NULL, &zip, &error));
    text c = skeleton_text("three", 3, "a");
    TWICE(osn_manager_add_location(m, "d", &(osn_location_options){.recursive = true}, failure));
    TWICE(osn_manager_add_location(m, "pack.zip", NULL, failure));
    TWICE(osn_manager_add_archive(m, "copy", zip.data, zip.size, NULL, failure));
    TWICE(osn_manager_put_file(m, "m", "C", c.bytes, strlen(c.bytes), NULL, failure));
    osn_bytes_release(&zip);
    int count = 0;
    TWICE(osn_manager_list_files(m, NULL, NULL, count_name, &count, failure));
    ck_assert_int_eq(count, 4);
}

static bool attempt(const osn_options *options, osn_error *failure) {
    osn_manager *m;
    osn_skeleton *a, *mine;
    osn_mesh *mesh;
    osn_resource resource;
    osn_bytes bytes;
    clean = true;
    TWICE(m = osn_manager_create(options, failure));
    add_locations(m, failure);
    TWICE(resource = osn_manager_declare(m, "a", NULL, failure));
    TWICE(osn_manager_apply(m, resource, OSN_PREPARE, failure));
    TWICE(osn_manager_load_path(m, "d/body", NULL, &mesh, failure));
    TWICE(a = osn_manager_load_skeleton(m, "A", failure));
    TWICE(osn_manager_apply_group(m, NULL, OSN_RELOAD, NULL, NULL, failure));
    TWICE(mine = osn_skeleton_clone(a, NULL, failure));
    TWICE(osn_manager_add_object(m, "mine", osn_skeleton_type(), mine, NULL, failure));
    TWICE(osn_manager_read_file(m, "b", &bytes, failure));
    TWICE(osn_manager_queue(m, resource, OSN_PREPARE, failure));
    osn_manager_wait(m);
    ck_assert(osn_mesh_skeleton(mesh) == a && osn_skeleton_playables(a, NULL, 0) == 3);
    ck_assert_int_eq(x_of(osn_skeleton_link(a, 0).skeleton), 2);
    osn_bytes_release(&bytes);
    osn_manager_destroy(m);
    osn_skeleton_release(mine);
    osn_skeleton_release(a);
    osn_mesh_release(mesh);
    return clean;
}

START_TEST(every_allocation_may_fail) {
    text b = skeleton_text("two", 2, "c"), body = mesh_text(1, "a");
    write_skeleton("d/sub/a.gz", "one", 1, "b");
    write_text("d/body", body.bytes);
    write_zip("pack.zip", true, (const char *[]){"rigs/b.xml", b.bytes, NULL});
    test_sweep_allocations(attempt);
}

void add_sweep_tests(Suite *suite) {
    tcase_add_test(manager_case(suite, "sweep"), every_allocation_may_fail);
}
