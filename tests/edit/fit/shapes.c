/* Clips of shapes. The walker has the pose "smile" on its head, and morph keys on its torso. */
#include "edit/fit/editor.h"

enum { HEAD = 2, TORSO = 3, MOST_VERTICES = 256 };

static const osn_fit_options KEEP = {.keep_missing = true};

static void add_pose_clip(const char *name, float length, int target, const osn_pose_key *keys,
                          size_t count) {
    osn_animation *clip = osn_mesh_add_animation(edited.mesh, name, length, &error);
    ASSERT_OK(clip);
    osn_track *track = osn_animation_add_track(clip, OSN_TRACK_POSE, target, &error);
    ASSERT_OK(track && osn_track_add_pose_keys(track, keys, count, &error));
}

static const osn_track *track_of(osn_fit_model model, const char *clip, osn_track_kind kind,
                                 int target) {
    const osn_animation *animation = osn_mesh_find_animation(model.mesh, clip);
    ck_assert_ptr_nonnull(animation);
    ck_assert_uint_eq(osn_animation_track_count(animation), 1);
    const osn_track *track = osn_animation_find_track(animation, kind, target);
    ck_assert(track && osn_track_kind_of(track) == kind);
    return track;
}

START_TEST(a_changed_pose_clip_takes_the_edited_weights) {
    edit(load_walker(), (uint64_t)_i, 24);
    const osn_pose_key keys[] = {
        {0, 0, NULL}, {1, 1, &(osn_pose_ref){0, 0.5f}}, {2, 1, &(osn_pose_ref){0, 0.25f}}};
    add_pose_clip("smile", 2, HEAD, keys, 3);
    ASSERT_OK(fit(&KEEP));
    ck_assert_str_eq(changes, "changed smile;");
    const osn_track *track = track_of(fitted, "smile", OSN_TRACK_POSE, HEAD);
    ck_assert_uint_eq(osn_track_key_count(track), 3);
    for (size_t i = 0; i < 3; i++) {
        const osn_pose_key *got = &osn_track_pose_keys(track)[i];
        ck_assert_float_eq(got->time, keys[i].time);
        ck_assert_uint_eq(got->ref_count, keys[i].ref_count);
        ck_assert(!got->ref_count || test_same_bytes(got->refs, keys[i].refs, sizeof *got->refs));
    }
}
END_TEST

/* Ogre cannot mix poses and morphs on one submesh, so the clip must come back as morph keys. */
START_TEST(a_new_clip_on_a_morphed_submesh_becomes_morph_keys) {
    static osn_vec3 rest[MOST_VERTICES], offsets[MOST_VERTICES];
    static uint32_t vertices[MOST_VERTICES];
    const osn_morph_key *full =
        &osn_track_morph_keys(track_of(original, "breathe", OSN_TRACK_MORPH, TORSO))[1];
    ck_assert_uint_le(full->vertex_count, MOST_VERTICES);
    ck_assert(osn_geometry_get(osn_mesh_geometry(original.mesh, TORSO), OSN_SEMANTIC_POSITION, 0,
                               (float *)rest, 3));
    for (uint32_t i = 0; i < full->vertex_count; i++) {
        vertices[i] = i;
        offsets[i] = osn_vec3_sub(full->positions[i], rest[i]);
    }
    /* An editor has the second morph key as a shape, and its user adds one that moves vertex 4. */
    const osn_vec3 dent = {0, 0, -0.125f};
    const osn_pose shapes[] = {
        {.name = "breathe_1",
         .target = TORSO,
         .count = full->vertex_count,
         .vertices = vertices,
         .offsets = offsets},
        {.name = "dent", .target = TORSO, .count = 1, .vertices = &vertices[4], .offsets = &dent}};
    osn_fit_model model = load_walker();
    osn_mesh_remove_animation(model.mesh, "breathe");
    ASSERT_OK(osn_mesh_add_pose(model.mesh, &shapes[0], &error) == 1 &&
              osn_mesh_add_pose(model.mesh, &shapes[1], &error) == 2);
    edit(model, (uint64_t)_i, 24);
    const osn_pose_ref both[] = {{1, 0.5f}, {2, 0.25f}};
    add_pose_clip("gasp", 1, TORSO, (osn_pose_key[]){{0, 0, NULL}, {1, 2, both}}, 2);
    ASSERT_OK(fit(&KEEP));
    ck_assert_ptr_nonnull(strstr(changes, "new gasp;"));

    const osn_track *track = track_of(fitted, "gasp", OSN_TRACK_MORPH, TORSO);
    const osn_morph_key *keys = osn_track_morph_keys(track);
    ck_assert_uint_eq(osn_track_key_count(track), 2);
    ck_assert_uint_eq(keys[1].vertex_count, full->vertex_count);
    for (uint32_t i = 0; i < full->vertex_count; i++) {
        osn_vec3 wanted = osn_vec3_add(rest[i], osn_vec3_scale(offsets[i], 0.5f));
        wanted.z += i == 4 ? 0.25f * dent.z : 0;
        ck_assert_float_le(test_vec3_gap(keys[0].positions[i], rest[i]), 1e-6f);
        ck_assert_float_le(test_vec3_gap(keys[1].positions[i], wanted), 1e-5f);
    }
    osn_entity *entity = osn_mesh_set_skeleton(fitted.mesh, NULL, original.skeleton, &error)
                             ? osn_entity_create(fitted.mesh, NULL, NULL, &error)
                             : NULL;
    ASSERT_OK(entity);
    osn_entity_destroy(entity);
}
END_TEST

void add_fit_shape_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_changed_pose_clip_takes_the_edited_weights, 0, 2);
    tcase_add_loop_test(tests, a_new_clip_on_a_morphed_submesh_becomes_morph_keys, 0, 2);
}
