/* Edits, reloads and failed allocations under live entities. */
#include "base/os/thread.h"
#include "model/mesh/mesh.h"
#include "skinning/fixtures.h"

/* Over `length` seconds, "lift" takes vertex 0 from y = 1 to y = 1 + `count`. */
static osn_mesh *version(size_t count, float length, const osn_options *options) {
    osn_mesh *mesh = test_row_mesh(count, options);
    if (count % 2)
        test_add_pose(mesh, "odd", 1, osn_vec3_make(9, 9, 9), NULL);
    test_add_pose(mesh, "lift", 0, osn_vec3_make(0, (float)count, 0), NULL);
    const osn_pose_key keys[] = {{0, 0, NULL}, {length, 1, &(osn_pose_ref){count % 2, 1}}};
    test_add_pose_clip(mesh, "lift", length, keys, 2);
    return mesh;
}

static void replace(osn_mesh *mesh, osn_mesh *fresh) {
    osn_error error;
    ASSERT_OK(osn_mesh_replace(mesh, fresh, &error));
    osn_mesh_release(fresh);
}

START_TEST(an_edit_shows_after_a_commit_and_an_update) {
    osn_mesh *mesh = version(2, 1, NULL);
    osn_entity *entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    uint32_t revision = osn_entity_revision(entity);
    osn_error error;
    ASSERT_OK(osn_geometry_set(osn_mesh_geometry(mesh, TARGET), OSN_SEMANTIC_POSITION, 0,
                               (float[]){7, 7, 7, 8, 8, 8}, 3, &error));
    test_update(entity, NULL, 0);
    ASSERT_OK(osn_mesh_commit(mesh, &error));
    ASSERT_VEC3(test_position(entity, 1), 1, 1, 0, 0);
    ck_assert_uint_eq(osn_entity_revision(entity), revision);
    test_update(entity, NULL, 0);
    ASSERT_VEC3(test_position(entity, 1), 8, 8, 8, 0);
    ASSERT_OK(osn_mesh_commit(mesh, &error));
    test_update(entity, NULL, 0);
    ck_assert_uint_eq(osn_entity_revision(entity), revision + 1);
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(a_reload_keeps_states_and_pose_weights_by_name) {
    osn_mesh *mesh = version(2, 1, NULL);
    replace(mesh, version(3, 1, NULL));
    osn_entity *entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    osn_state *lift = test_play(entity, "lift", 1, 1);
    ck_assert(osn_entity_set_pose_weight(entity, 0, 1) && osn_entity_set_pose_weight(entity, 1, 2));
    replace(mesh, version(20, 4, NULL));
    ck_assert_uint_eq(osn_entity_target(entity, TARGET).vertex_count, 3);
    test_update(entity, NULL, 0);
    ck_assert_uint_eq(osn_entity_target(entity, TARGET).vertex_count, 20);
    ck_assert_float_eq(osn_state_length(lift), 4);
    ASSERT_VEC3(test_position(entity, 0), 0, 1 + 20 * 2.25f, 0, 1e-5f);
    ASSERT_VEC3(test_position(entity, 1), 1, 1, 0, 0);

    osn_mesh *broken = version(2, 1, NULL);
    ck_assert(osn_mesh_add_submesh(broken, "", 2, NULL) && !osn_mesh_replace(mesh, broken, NULL));
    test_update(entity, NULL, 0);
    ck_assert_uint_eq(osn_entity_target(entity, TARGET).vertex_count, 20);
    ck_assert_uint_eq(osn_mesh_submesh_count(mesh), 1);
    osn_mesh_release(broken);
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(the_skeleton_may_lose_and_gain_bones) {
    osn_mesh *mesh = test_row_mesh(1, NULL);
    test_assign(mesh, &(osn_bone_assignment){0, 2, 1}, 1);
    osn_skeleton *skeleton = test_link_letters(mesh, "abc", NULL);
    osn_entity *entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    test_play(entity, "move", 1, 1);
    const char *const names[] = {"a", "abcdefgh"};
    for (int i = 0; i < 2; i++) {
        osn_skeleton *fresh = test_letter_skeleton(names[i], NULL);
        ck_assert(osn_skeleton_replace(skeleton, fresh, NULL));
        osn_skeleton_release(fresh);
        test_update(entity, NULL, 0);
        ASSERT_VEC3(test_position(entity, 0), 0, 1, i ? 3 : 0, 1e-6f);
    }
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

typedef struct race {
    osn_mesh *mesh;
    atomic_bool done;
    atomic_int frames, faults;
} race;

static bool play_frame(osn_entity *entity) {
    osn_vec3 out[64];
    if (!osn_entity_update(entity, NULL, 0, NULL))
        return false;
    osn_skin_job job = {.target = TARGET, .positions = {out, 0}};
    job.count = osn_entity_target(entity, TARGET).vertex_count;
    return osn_entity_skin(entity, &job, NULL) && out[0].y == 1 + (float)job.count;
}

static void keep_playing(void *context) {
    race *shared = context;
    for (uint32_t round = 0; !shared->done; round++) {
        osn_entity_options options = {.influences = round % 3};
        osn_entity *entity = osn_entity_create(shared->mesh, NULL, &options, NULL);
        osn_entity_set_pose_weight(entity, osn_entity_find_pose(entity, "lift"), 1);
        for (int frame = 0; frame < 8; frame++, shared->frames++) {
            shared->faults += !play_frame(entity);
            osn_thread_yield();
        }
        osn_entity_destroy(entity);
    }
}

START_TEST(threads_skin_while_the_mesh_is_reloaded) {
    race shared = {.mesh = version(2, 1, NULL)};
    osn_thread threads[3];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        ck_assert(osn_thread_start(&threads[i], keep_playing, &shared, NULL));
    for (size_t i = 0; i < 100 || shared.frames < 100; i++) {
        replace(shared.mesh, version(2 + i % 60, 1, NULL));
        osn_thread_yield();
    }
    shared.done = true;
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        osn_thread_join(&threads[i]);
    ck_assert_int_eq(shared.faults, 0);
    osn_mesh_release(shared.mesh);
}
END_TEST

static osn_mesh *rich, *boneless;
static osn_skeleton *letters;

static bool reload_and_update(osn_entity *entity, const osn_options *options, osn_error *error) {
    osn_mesh *fresh = osn_mesh_clone(boneless, options, error);
    bool ok = fresh && osn_mesh_replace(osn_entity_mesh(entity), fresh, error) &&
              osn_entity_update(entity, NULL, 0, error);
    osn_mesh_release(fresh);
    ck_assert(!ok || osn_entity_target(entity, TARGET).vertex_count == 3);
    ck_assert(isfinite(test_position(entity, 2).x));
    return ok;
}

static bool use_entities(const osn_options *options, osn_error *error) {
    osn_mesh *mesh = osn_mesh_clone(rich, options, error);
    osn_skeleton *other = mesh ? osn_skeleton_clone(letters, options, error) : NULL;
    osn_instance *instance = other ? osn_instance_create(other, error) : NULL;
    osn_entity_options dual = {.influences = 8, .method = OSN_SKIN_DUAL_QUATERNION};
    osn_entity *entity = instance ? osn_entity_create(mesh, instance, &dual, error) : NULL;
    if (instance)
        ck_assert_uint_eq(osn_states_count(osn_instance_states(instance)), entity ? 3 : 1);
    osn_box box;
    bool ok = entity && osn_entity_update(entity, NULL, 0, error) &&
              osn_entity_clip_bounds(entity, "still", &box, error) &&
              reload_and_update(entity, options, error);
    osn_entity *alone = ok ? osn_entity_create(mesh, NULL, NULL, error) : NULL;
    ok = alone != NULL;
    osn_entity_destroy(alone);
    osn_entity_destroy(entity);
    osn_instance_destroy(instance);
    osn_skeleton_release(other);
    osn_mesh_release(mesh);
    return ok;
}

START_TEST(any_allocation_may_fail) {
    rich = test_random_mesh(&(test_random){3}, NULL);
    test_add_pose_clip(rich, "still", 1, &(osn_pose_key){0, 1, &(osn_pose_ref){0, 1}}, 1);
    letters = test_link_letters(rich, RANDOM_NAMES, NULL);
    boneless = version(3, 1, NULL);
    test_sweep_allocations(use_entities);
    osn_mesh_release(boneless);
    osn_mesh_release(rich);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("entities under change");
    TCase *tests = test_case(suite, "changes");
    tcase_add_test(tests, an_edit_shows_after_a_commit_and_an_update);
    tcase_add_test(tests, a_reload_keeps_states_and_pose_weights_by_name);
    tcase_add_test(tests, the_skeleton_may_lose_and_gain_bones);
    tcase_add_test(tests, threads_skin_while_the_mesh_is_reloaded);
    tcase_add_test(tests, any_allocation_may_fail);
    return suite;
}
