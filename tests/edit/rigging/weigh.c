#include "edit/rigging/fixtures.h"

/* The points as the shared vertices, and again as submesh 1's own. Each has one old weight. */
static osn_mesh *make_mesh(const osn_vec3 *points, size_t count, const osn_options *options) {
    osn_error error;
    osn_mesh *mesh = osn_mesh_create("skin", options, &error);
    ASSERT_OK(mesh && osn_mesh_add_shared_geometry(mesh, count, &error) &&
              osn_mesh_add_submesh(mesh, "", OSN_SHARED_VERTICES, &error) &&
              osn_mesh_add_submesh(mesh, "", count, &error));
    for (int target = 0; target <= 2; target += 2) {
        osn_geometry *geometry = osn_mesh_geometry(mesh, target);
        ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_POSITION, 0, &points->x, 3, &error));
        ASSERT_OK(
            osn_geometry_set_assignments(geometry, &(osn_bone_assignment){0, 99, 1}, 1, &error));
    }
    return mesh;
}

static float weight_of(const osn_mesh *mesh, int target, uint32_t vertex, int bone) {
    const osn_geometry *geometry = osn_mesh_geometry(mesh, target);
    const osn_bone_assignment *weights = osn_geometry_assignments(geometry);
    float sum = 0;
    for (size_t i = 0; i < osn_geometry_assignment_count(geometry); i++)
        sum += weights[i].vertex == vertex && weights[i].bone == bone ? weights[i].weight : 0;
    return sum;
}

/* Bones of length 4 along x, from the origin. */
static osn_armature *make_rod(int bones, const osn_options *options) {
    osn_armature *armature = osn_armature_create("rod", options, NULL);
    for (int i = 0; i < bones; i++)
        add_rod(armature, i - 1, (osn_vec3){4 * (float)i, 0, 0}, (osn_vec3){4 * (float)i + 4, 0, 0},
                4);
    return armature;
}

/* (1, 4, 0) is 4 from the first bone and 5 from the second, whose share is (1 - 1 / (5 blend))^2.
 */
static const struct {
    osn_vec3 point;
    float second;
    osn_weigh_options options;
} SHARES[] = {
    {{1, 4, 0}, 0.36f / 1.36f, {0}},
    {{7, 0, -4}, 1 / 1.36f, {0}},
    {{1, 4, 0}, 0.64f / 1.64f, {.blend = 1}},
    {{1, 4, 0}, 0, {.blend = 0.2f}},
    {{1, 4, 0}, 0, {.influences = 1}},
    {{4, 3, 0}, 0.5f, {0}},
    {{4, 0, 0}, 0.5f, {0}},
    {{3, 0, 0}, 0, {0}},
    {{9, 1, 0}, 1, {0}},
};

START_TEST(shares_follow_the_distance) {
    osn_error error;
    osn_armature *armature = make_rod(2, NULL);
    osn_mesh *mesh = make_mesh(&SHARES[_i].point, 1, NULL);
    ASSERT_OK(osn_armature_weigh(armature, mesh, &SHARES[_i].options, &error));
    for (int target = 0; target <= 2; target += 2) {
        ASSERT_NEAR(weight_of(mesh, target, 0, 1), SHARES[_i].second, 1e-6);
        ASSERT_NEAR(weight_of(mesh, target, 0, 0), 1 - SHARES[_i].second, 1e-6);
        ck_assert_float_eq(weight_of(mesh, target, 0, 99), 0);
    }
    osn_mesh_release(mesh);
    osn_armature_destroy(armature);
}
END_TEST

START_TEST(radii_count_and_distant_kin_do_not) {
    osn_error error;
    osn_armature *armature = osn_armature_create(NULL, NULL, &error);
    /* At z = 1 the cone's radius is 3. A vertex 4 from its axis is 1 from it, as from the rod. */
    osn_armature_bone cone = {.name = "cone",
                              .parent = OSN_NO_BONE,
                              .tail = {0, 0, 4},
                              .head_radius = 2,
                              .tail_radius = 6};
    osn_armature_add_bone(armature, &cone, &error);
    for (int i = 0; i < 2; i++) {
        osn_armature_bone spacer = {
            .name = i ? "b" : "a", .parent = i, .head = {4, 0, 1}, .weightless = true};
        osn_armature_add_bone(armature, &spacer, &error);
    }
    int third = add_rod(armature, 2, (osn_vec3){6, 0, 0}, (osn_vec3){6, 0, 4}, 1);
    add_rod(armature, third, (osn_vec3){-6.1f, 0, 0}, (osn_vec3){-6.1f, 0, 4}, 1);
    osn_mesh *mesh = make_mesh((osn_vec3[]){{4, 0, 1}, {-4, 0, 1}}, 2, NULL);
    ASSERT_OK(osn_armature_weigh(armature, mesh, NULL, &error));
    ASSERT_NEAR(weight_of(mesh, 0, 0, 0), 0.5, 1e-6);
    ASSERT_NEAR(weight_of(mesh, 0, 0, third), 0.5, 1e-6);
    ck_assert_float_eq(weight_of(mesh, 0, 1, 0), 1);
    osn_mesh_release(mesh);
    osn_armature_destroy(armature);
}
END_TEST

static float gap_to(const osn_armature_bone *bone, osn_vec3 point) {
    osn_vec3 axis = osn_vec3_sub(bone->tail, bone->head);
    float u = osn_vec3_dot(osn_vec3_sub(point, bone->head), axis) / osn_vec3_dot(axis, axis);
    osn_vec3 foot = osn_vec3_lerp(bone->head, bone->tail, fminf(fmaxf(u, 0), 1));
    return osn_vec3_length(osn_vec3_sub(point, foot)) - bone->head_radius;
}

START_TEST(the_search_agrees_with_trying_every_bone) {
    enum { POINTS = 200 };
    static const int counts[] = {1, 4, 5, 9, 300};
    osn_error error;
    test_random random = {(uint64_t)_i + 1};
    osn_armature *armature = osn_armature_create(NULL, NULL, &error);
    for (int i = 0; i < counts[_i]; i++) {
        osn_vec3 head = test_random_vec3(&random, -9, 9), axis = test_random_vec3(&random, -2, 2);
        add_rod(armature, OSN_NO_BONE, head, osn_vec3_add(head, axis), test_uniform(&random, 0, 2));
    }
    osn_vec3 points[POINTS];
    for (int i = 0; i < POINTS; i++)
        points[i] = test_random_vec3(&random, -12, 12);
    osn_mesh *mesh = make_mesh(points, POINTS, NULL);
    ASSERT_OK(osn_armature_weigh(armature, mesh, &(osn_weigh_options){.influences = 1}, &error));
    for (uint32_t i = 0; i < POINTS; i++) {
        int best = 0;
        for (int bone = 1; bone < counts[_i]; bone++)
            if (gap_to(osn_armature_get_bone(armature, bone), points[i]) <
                gap_to(osn_armature_get_bone(armature, best), points[i]))
                best = bone;
        ck_assert_float_eq(weight_of(mesh, 2, i, best), 1);
    }
    osn_mesh_release(mesh);
    osn_armature_destroy(armature);
}
END_TEST

typedef struct watcher {
    size_t calls, done, total, stop_at;
} watcher;

static bool watch(void *user, size_t done, size_t total) {
    watcher *seen = user;
    seen->done = done;
    seen->total = total;
    return ++seen->calls != seen->stop_at;
}

START_TEST(a_long_chain_is_weighed_with_progress) {
    enum { BONES = 10000 };
    osn_error error;
    osn_armature *armature = make_rod(BONES, NULL);
    osn_vec3 *points = malloc(BONES * sizeof *points);
    for (int i = 0; i < BONES; i++)
        points[i] = osn_vec3_make(4 * (float)i + 2, 0.5f, 0);
    osn_mesh *mesh = make_mesh(points, BONES, NULL);
    watcher seen = {.stop_at = 4};
    osn_weigh_options options = {.progress = watch, .progress_user = &seen};
    ASSERT_FAILS(osn_armature_weigh(armature, mesh, &options, &error), OSN_ERROR_CANCELLED, "");
    ck_assert(seen.done > BONES && weight_of(mesh, 0, 0, 99) == 1);
    ASSERT_OK(osn_armature_weigh(armature, mesh, &options, &error));
    ck_assert(seen.done == seen.total && seen.total == (size_t)2 * BONES);
    for (int i = 0; i < BONES; i += 101)
        ck_assert_float_eq(weight_of(mesh, 2, (uint32_t)i, i), 1);
    free(points);
    osn_mesh_release(mesh);
    osn_armature_destroy(armature);
}
END_TEST

START_TEST(misfits_warn_and_wrong_calls_fail) {
    osn_error error;
    test_warnings warnings = {0};
    osn_options options = {.warn = test_warn, .warn_user = &warnings};
    osn_armature *armature = make_rod(3, NULL), *empty = make_rod(0, NULL);
    osn_mesh *far = make_mesh(&(osn_vec3){3e38f, -3e38f, 0}, 1, &options);
    osn_mesh *tiny = make_mesh(&(osn_vec3){0.01f, 0, 0}, 1, &options);
    ASSERT_OK(osn_armature_weigh(armature, far, NULL, &error));
    ASSERT_OK(osn_armature_weigh(armature, tiny, NULL, &error));
    ck_assert_ptr_nonnull(strstr(warnings.text, "skin: 2 of 2 vertices lie far from the bones"));
    ck_assert_ptr_nonnull(strstr(warnings.text, "skin: 2 of the 3 bones of rod move no vertex"));
    ASSERT_FAILS(osn_armature_weigh(empty, far, NULL, &error), OSN_ERROR_ARGUMENT, "rod: no bone");
    ASSERT_FAILS(osn_armature_weigh(armature, far, &(osn_weigh_options){.influences = 9}, &error),
                 OSN_ERROR_ARGUMENT, "8 influences");
    ASSERT_FAILS(osn_armature_weigh(armature, far, &(osn_weigh_options){.blend = NAN}, &error),
                 OSN_ERROR_ARGUMENT, "blend");
    ASSERT_OK(osn_mesh_add_submesh(far, "no positions", 3, &error));
    ck_assert(!osn_armature_weigh(armature, far, NULL, &error));
    osn_mesh_release(far);
    osn_mesh_release(tiny);
    osn_armature_destroy(armature);
    osn_armature_destroy(empty);
}
END_TEST

START_TEST(the_hounds_legs_keep_to_their_own_bones) {
    osn_error error;
    osn_bytes text = load_hound_marks();
    osn_armature *armature = armature_of((char *)text.data, text.size, NULL, &error);
    osn_mesh *mesh = osn_mesh_load(TEST_SOURCE_DIR "/data/hound.mesh.xml", NULL, &error);
    ASSERT_OK(armature && mesh && osn_armature_weigh(armature, mesh, NULL, &error));
    const osn_geometry *geometry = osn_mesh_geometry(mesh, 1);
    size_t count = osn_geometry_vertex_count(geometry), low = 0;
    osn_vec3 *points = malloc(count * sizeof *points);
    osn_geometry_get(geometry, OSN_SEMANTIC_POSITION, 0, &points->x, 3);
    double sum = 0;
    for (size_t i = 0; i < osn_geometry_assignment_count(geometry); i++) {
        osn_bone_assignment weight = osn_geometry_assignments(geometry)[i];
        osn_vec3 point = points[weight.vertex];
        sum += weight.weight;
        if (point.y > 0.35f)
            continue;
        const char *name = osn_armature_get_bone(armature, weight.bone)->name;
        bool own = strstr(name, point.z > 0 ? "limb1" : "limb2") &&
                   strstr(name, point.x > 0 ? ".L" : ".R");
        /* The thick trunk fades out about the elbows. */
        bool fading = strstr(name, "spine") && point.y > 0.3f && weight.weight < 0.05f;
        ck_assert_msg(own || fading, "vertex %u has %g of %s", (unsigned)weight.vertex,
                      weight.weight, name);
        low++;
    }
    ck_assert_uint_gt(low, 200);
    ASSERT_NEAR(sum, (double)count, 1e-3);
    free(points);
    osn_mesh_release(mesh);
    osn_armature_destroy(armature);
    osn_bytes_release(&text);
}
END_TEST

static bool attempt_weigh(const osn_options *options, osn_error *error) {
    static const osn_vec3 points[] = {{1, 1, 0}, {4, 1, 0}, {9, 1, 0}};
    osn_mesh *original = make_mesh(points, 3, NULL);
    osn_mesh *mesh = osn_mesh_clone(original, options, error);
    osn_armature *armature = mesh ? osn_armature_create(NULL, options, error) : NULL;
    bool ok = armature != NULL;
    for (int i = 0; ok && i < 6; i++) {
        osn_armature_bone bone = {.name = &"abcdef"[i], .parent = i - 1, .head = {(float)-i, 0, 0}};
        ok = osn_armature_add_bone(armature, &bone, error) != OSN_NO_BONE;
    }
    ok = ok && osn_armature_weigh(armature, mesh, NULL, error);
    ck_assert(!mesh || (weight_of(mesh, 0, 0, 99) == !ok && weight_of(mesh, 2, 0, 99) == !ok));
    osn_armature_destroy(armature);
    osn_mesh_release(mesh);
    osn_mesh_release(original);
    return ok;
}

START_TEST(weighing_survives_failed_allocations) {
    test_sweep_allocations(attempt_weigh);
}
END_TEST

void add_weigh_tests(TCase *tests) {
    tcase_add_loop_test(tests, shares_follow_the_distance, 0, COUNT_OF(SHARES));
    tcase_add_test(tests, radii_count_and_distant_kin_do_not);
    tcase_add_loop_test(tests, the_search_agrees_with_trying_every_bone, 0, 5);
    tcase_add_test(tests, a_long_chain_is_weighed_with_progress);
    tcase_add_test(tests, misfits_warn_and_wrong_calls_fail);
    tcase_add_test(tests, the_hounds_legs_keep_to_their_own_bones);
    tcase_add_test(tests, weighing_survives_failed_allocations);
}
