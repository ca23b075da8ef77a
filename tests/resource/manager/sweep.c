/* Each allocation fails in turn. A call that failed must then succeed on the same manager. */
#include "resource/fixture.h"

static bool clean;

/* Only one allocation fails in an attempt, so a second try must work. */
#define TWICE(call)                                                                              \
    do {                                                                                         \
        if (!(call)) {                                                                           \
            ck_assert_msg(failure->code == OSN_ERROR_MEMORY, "%s: %s", #call, failure->message); \
            clean = false;                                                                       \
            ck_assert_msg(call, "%s failed again: %s", #call, failure->message);                 \
        }                                                                                        \
    } while (0)

static bool count_name(void *count, const char *name) {
    return *name && ++*(int *)count;
}

static void find_files(osn_manager *m, osn_error *failure) {
    osn_bytes bytes;
    int count = 0;
    ASSERT_OK(osn_file_load("pack.zip", NULL, &bytes, &error));
    TWICE(osn_manager_add_location(m, "d", &(osn_location_options){.recursive = true}, failure));
    TWICE(osn_manager_add_location(m, "pack.zip", NULL, failure));
    TWICE(osn_manager_add_archive(m, "copy", bytes.data, bytes.size, NULL, failure));
    osn_bytes_release(&bytes);
    TWICE(osn_manager_list_files(m, NULL, NULL, count_name, &count, failure));
    ck_assert_int_eq(count, 3);
    TWICE(osn_manager_read_file(m, "rigs/B", &bytes, failure));
    ck_assert_str_eq((char *)bytes.data, "zipped");
    osn_bytes_release(&bytes);
    TWICE(osn_manager_read_file(m, "sub/packed.gz", &bytes, failure));
    ck_assert_str_eq((char *)bytes.data, "packed");
    osn_bytes_release(&bytes);
    TWICE(osn_manager_read_file(m, "none", &bytes, failure) ||
          failure->code == OSN_ERROR_NOT_FOUND);
}

static void put_ring(osn_manager *m, osn_error *failure) {
    text a = skeleton_text("one", 1, "b"), b = skeleton_text("two", 2, "a");
    TWICE(osn_manager_put_file(m, "m", "a", a.bytes, strlen(a.bytes), NULL, failure));
    TWICE(osn_manager_put_file(m, "m", "b", b.bytes, strlen(b.bytes), NULL, failure));
}

static void load_and_reload_a_mesh(osn_manager *m, osn_error *failure) {
    osn_mesh *mesh;
    put_ring(m, failure);
    TWICE(osn_manager_load_path(m, "d/body", NULL, &mesh, failure));
    osn_skeleton *a = osn_mesh_skeleton(mesh);
    TWICE(osn_skeleton_copy_animation(a, osn_skeleton_animation(a, 0), "added", failure));
    TWICE(osn_manager_apply_group(m, NULL, OSN_RELOAD, NULL, NULL, failure));
    ck_assert(osn_skeleton_playables(a, NULL, 0) == 3 &&
              x_of(osn_skeleton_link(a, 0).skeleton) == 2);
    osn_mesh_release(mesh);
    ASSERT_OK(osn_manager_apply_group(m, NULL, OSN_UNLOAD, NULL, NULL, &error));
    ck_assert_uint_eq(osn_manager_memory(m), 0);
}

static void prepare_and_add_an_object(osn_manager *m, osn_error *failure) {
    osn_resource a;
    put_ring(m, failure);
    TWICE(a = osn_manager_declare(m, "a", NULL, failure));
    TWICE(osn_manager_declare(m, "A", NULL, failure) == a);
    TWICE(osn_manager_apply(m, a, OSN_PREPARE, failure));
    osn_skeleton *mine = osn_skeleton_create("mine", NULL, NULL);
    ASSERT_OK(osn_skeleton_add_link(mine, "a", NULL, 1, &error));
    TWICE(osn_manager_add_object(m, "mine", osn_skeleton_type(), mine, NULL, failure));
    ck_assert_int_eq(x_of(osn_skeleton_link(mine, 0).skeleton), 1);
    osn_skeleton_release(mine);
    TWICE(osn_manager_queue(m, a, OSN_REMOVE, failure));
    osn_manager_wait(m);
}

static void (*const stories[])(osn_manager *, osn_error *) = {find_files, load_and_reload_a_mesh,
                                                              prepare_and_add_an_object};
static int story;

static bool attempt(const osn_options *options, osn_error *failure) {
    osn_manager *m;
    clean = true;
    TWICE(m = osn_manager_create(options, failure));
    stories[story](m, failure);
    osn_manager_destroy(m);
    if (!clean)
        failure->code = OSN_ERROR_MEMORY;
    return clean;
}

START_TEST(every_allocation_may_fail) {
    text body = mesh_text(1, "a");
    write_text("d/body", body.bytes);
    write_text("d/sub/packed.gz", "packed");
    write_zip("pack.zip", true, (const char *[]){"rigs/b", "zipped", NULL});
    story = _i;
    test_sweep_allocations(attempt);
}

void add_sweep_tests(Suite *suite) {
    tcase_add_loop_test(manager_case(suite, "sweep"), every_allocation_may_fail, 0, 3);
}
