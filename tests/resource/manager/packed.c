/* .osn files through the manager: as skeletons, as links and as animsets. */
#include "resource/fixture.h"

static void write_packed(const char *path, int x) {
    text source = skeleton_text("go", x, NULL);
    osn_skeleton *skeleton =
        osn_skeleton_read(source.bytes, strlen(source.bytes), NULL, NULL, &error);
    osn_bytes bytes;
    ASSERT_OK(skeleton && osn_skeleton_pack(skeleton, 1e-3f, NULL, &bytes, &error));
    write_file(path, bytes.data, bytes.size);
    osn_bytes_release(&bytes);
    osn_skeleton_release(skeleton);
}

static osn_instance *instance_of(int way, const char *name) {
    osn_instance *instance;
    if (way == 2) {
        osn_resource file = osn_manager_declare(
            manager, name, &(osn_declaration){.type = osn_animset_type()}, &error);
        osn_animset *animset = osn_manager_acquire(manager, file, osn_animset_type(), &error);
        ASSERT_OK(animset);
        instance = osn_instance_create_from(animset, NULL, &error);
        osn_animset_release(animset);
    } else {
        osn_skeleton *skeleton = load(way ? "owner" : name);
        instance = osn_instance_create(skeleton, &error);
        osn_skeleton_release(skeleton);
    }
    ASSERT_OK(instance);
    return instance;
}

START_TEST(a_packed_file_loads_and_reloads) {
    const char *name = _i < 3 ? "a.osn" : "a.osn.gz";
    write_packed(name, 2);
    write_skeleton("owner", "own", 2, name);
    add(".");
    osn_instance *instance = instance_of(_i % 3, name);
    ck_assert(osn_state_set_enabled(osn_instance_find_state(instance, "go"), true));
    ASSERT_NEAR(played_y(instance), 2, 1e-3);
    write_packed(name, 30);
    ck_assert_uint_eq(osn_manager_poll(manager), 1);
    ASSERT_NEAR(played_y(instance), 30, 1e-3);

    record_events();
    write_text(name, "\x89OSN\r\n");
    osn_manager_poll(manager);
    ck_assert_ptr_nonnull(strchr(events, '!'));
    ASSERT_NEAR(played_y(instance), 30, 1e-3);
    osn_instance_destroy(instance);
}

void add_packed_tests(Suite *suite) {
    tcase_add_loop_test(manager_case(suite, "packed"), a_packed_file_loads_and_reloads, 0, 6);
}
