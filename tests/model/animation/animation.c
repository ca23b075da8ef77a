/* Editing keys, tracks and animations. */
#include "model/animation/free_clip.h"

START_TEST(keys_are_added_changed_and_removed) {
    add_key(2, 20);
    add_key(1, 10);
    ASSERT_OK(osn_track_add_transform_keys(track, osn_track_transform_keys(track), 2, &error));
    osn_transform far = test_shift(77, 0, 0), bad = test_scaling(1, INFINITY, 1);
    ck_assert(osn_track_set_transform(track, 3, &far) && !osn_track_set_transform(track, 4, &far) &&
              !osn_track_set_transform(track, 0, &bad));
    osn_track_remove_keys(track, 1, 2);
    osn_track_remove_keys(track, 9, 1);
    ASSERT_FAILS(osn_track_add_transform_keys(track, &(osn_transform_key){0, bad}, 1, &error),
                 OSN_ERROR_ARGUMENT, "finite");
    ASSERT_FAILS(osn_track_add_transform_keys(track, &(osn_transform_key){NAN, far}, 1, &error),
                 OSN_ERROR_ARGUMENT, "finite");
    ASSERT_FAILS(osn_track_add_pose_keys(track, NULL, 0, &error), OSN_ERROR_ARGUMENT,
                 "no pose keys");
    const osn_transform_key *keys = osn_track_transform_keys(track);
    ck_assert(osn_track_key_count(track) == 2 && keys[0].offset.position.x == 10 &&
              keys[1].offset.position.x == 77);
    ck_assert(osn_track_key_time(track, 1) == 2 && !osn_track_morph_keys(track) &&
              !osn_track_numeric_keys(track));
    osn_track_remove_keys(track, 0, SIZE_MAX);
    ck_assert_uint_eq(osn_track_key_count(track), 0);
}
END_TEST

START_TEST(tracks_are_found_after_any_removals) {
    enum { COUNT = 300 };
    test_random random = {4};
    osn_track *tracks[COUNT] = {track};
    for (int step = 0; step < 3000; step++) {
        int changed = (int)test_below(&random, COUNT), asked = (int)test_below(&random, COUNT);
        if (tracks[changed])
            ck_assert(osn_animation_remove_track(clip, tracks[changed]));
        tracks[changed] = tracks[changed]
                              ? NULL
                              : osn_animation_add_track(clip, OSN_TRACK_NODE, changed * 128, NULL);
        ck_assert_ptr_eq(osn_animation_find_track(clip, OSN_TRACK_NODE, asked * 128),
                         tracks[asked]);
    }
    ck_assert(!osn_animation_remove_track(clip, NULL) && !osn_animation_track(clip, COUNT));
}
END_TEST

START_TEST(a_handle_has_one_track_of_each_family) {
    osn_track *morph = osn_animation_add_track(clip, OSN_TRACK_MORPH, 0, &error);
    ck_assert(osn_track_kind_of(morph) == OSN_TRACK_MORPH && osn_track_handle(morph) == 0 &&
              osn_animation_track(clip, 1) == morph);
    ck_assert(!osn_animation_find_track(clip, OSN_TRACK_POSE, 0) &&
              !osn_track_set_listener(morph, NULL, NULL));
    ASSERT_FAILS(osn_animation_add_track(clip, OSN_TRACK_POSE, 0, &error), OSN_ERROR_EXISTS,
                 "'clip'");
    ASSERT_FAILS(osn_animation_add_track(clip, OSN_TRACK_NODE, 65536, &error), OSN_ERROR_ARGUMENT,
                 "65535");
    ASSERT_FAILS(osn_animation_create("x", NAN, NULL, &error), OSN_ERROR_ARGUMENT, "NaN");
    ASSERT_FAILS(osn_animation_create(NULL, 1, NULL, &error), OSN_ERROR_ARGUMENT, "name");
    ASSERT_FAILS(osn_animation_create("long", 1, &(osn_options){.limits.name_bytes = 3}, &error),
                 OSN_ERROR_LIMIT, "3 bytes");
    ASSERT_FAILS(osn_animation_set_base(clip, "", NAN, &error), OSN_ERROR_ARGUMENT, "finite");
    ck_assert(!osn_animation_set_length(clip, NAN) && osn_animation_length(clip) == 4);
    ck_assert(
        !osn_animation_set_modes(clip, &(osn_animation_modes){.rotation = (osn_rotation_mode)2}));
}
END_TEST

static bool fill_vertex_tracks(osn_animation *animation, osn_error *failure) {
    osn_vec3 vectors[] = {{1, 2, 3}, {0, 1, 0}};
    osn_pose_ref ref = {7, 0.5f};
    osn_morph_key shapes[] = {{1, 1, &vectors[0], &vectors[1]}, {0, 1, &vectors[1], NULL}};
    osn_pose_key faces[] = {{1, 1, &ref}, {0, 0, NULL}};
    osn_track *morph = osn_animation_add_track(animation, OSN_TRACK_MORPH, 1, failure);
    osn_track *pose = morph ? osn_animation_add_track(animation, OSN_TRACK_POSE, 2, failure) : NULL;
    return pose && osn_track_add_morph_keys(morph, shapes, 2, failure) &&
           osn_track_add_pose_keys(pose, faces, 2, failure);
}

static bool clone_vertex_tracks(const osn_options *options, osn_error *failure) {
    osn_animation *source = osn_animation_create("face", 1, options, failure), *clone = NULL;
    if (source && fill_vertex_tracks(source, failure) &&
        osn_animation_set_base(source, "face", 0.5f, failure) &&
        osn_animation_rename(source, "a longer face", failure))
        clone = osn_animation_clone(source, "copy", failure);
    osn_animation_destroy(source);
    if (!clone)
        return false;
    const osn_morph_key *shapes = osn_track_morph_keys(osn_animation_track(clone, 0));
    const osn_pose_key *faces = osn_track_pose_keys(osn_animation_track(clone, 1));
    ck_assert(!shapes[0].normals && shapes[1].positions[0].z == 3 && shapes[1].normals[0].y == 1);
    ck_assert(faces[0].ref_count == 0 && faces[1].refs[0].pose == 7);
    ck_assert(strcmp(osn_animation_base_name(clone), "") == 0 &&
              osn_animation_base_time(clone) == 0.5f);
    osn_animation_destroy(clone);
    return true;
}

START_TEST(vertex_keys_are_deep_copies_whatever_allocation_fails) {
    test_sweep_allocations(clone_vertex_tracks);
    ASSERT_OK(fill_vertex_tracks(clip, &error));
    osn_morph_key shape = {0, 1, &(osn_vec3){0, NAN, 0}, NULL};
    osn_pose_key face = {0, 1, &(osn_pose_ref){0, INFINITY}};
    ASSERT_FAILS(osn_track_add_morph_keys(osn_animation_track(clip, 1), &shape, 1, &error),
                 OSN_ERROR_ARGUMENT, "finite");
    ASSERT_FAILS(osn_track_add_pose_keys(osn_animation_track(clip, 2), &face, 1, &error),
                 OSN_ERROR_ARGUMENT, "finite");
}
END_TEST

START_TEST(a_skeleton_keeps_its_animations_by_name) {
    osn_skeleton *skeleton = test_chain(1, NULL);
    osn_animation *first = osn_skeleton_copy_animation(skeleton, clip, NULL, &error);
    osn_animation *second = osn_skeleton_add_animation(skeleton, "second", 1, &error);
    ASSERT_OK(osn_animation_set_base(second, "clip", 0, &error) &&
              osn_animation_rename(first, "first", &error) &&
              osn_animation_rename(first, "first", &error));
    ck_assert_str_eq(osn_animation_base_name(second), "first");
    ASSERT_FAILS(osn_animation_rename(first, "second", &error), OSN_ERROR_EXISTS, "second");
    ASSERT_FAILS(osn_skeleton_add_animation(skeleton, "first", 1, &error), OSN_ERROR_EXISTS,
                 "first");
    ASSERT_FAILS(osn_animation_add_track(first, OSN_TRACK_NODE, 1, &error), OSN_ERROR_NOT_FOUND,
                 "handle 1");
    ASSERT_FAILS(osn_animation_add_track(first, OSN_TRACK_POSE, 0, &error), OSN_ERROR_ARGUMENT,
                 "mesh");
    osn_animation_destroy(first);
    ck_assert(!osn_skeleton_remove_animation(skeleton, "clip") &&
              osn_skeleton_remove_animation(skeleton, "first"));
    ck_assert(osn_skeleton_animation_count(skeleton) == 1 &&
              osn_skeleton_find_animation(skeleton, "second") == second);
    osn_skeleton_release(skeleton);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("animation");
    TCase *tests = clip_case(suite);
    tcase_add_test(tests, keys_are_added_changed_and_removed);
    tcase_add_test(tests, tracks_are_found_after_any_removals);
    tcase_add_test(tests, a_handle_has_one_track_of_each_family);
    tcase_add_test(tests, vertex_keys_are_deep_copies_whatever_allocation_fails);
    tcase_add_test(tests, a_skeleton_keeps_its_animations_by_name);
    return suite;
}
