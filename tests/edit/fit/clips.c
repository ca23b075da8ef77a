#include "edit/fit/editor.h"

static bool same_skeleton(void) {
    return same_file((osn_fit_model){original.skeleton, NULL},
                     (osn_fit_model){fitted.skeleton, NULL});
}

static int bone_of(osn_fit_model model, const char *name) {
    return osn_skeleton_find_bone(model.skeleton, name);
}

static osn_fit_model copy_of(osn_fit_model model) {
    return (osn_fit_model){osn_skeleton_clone(model.skeleton, NULL, &error),
                           osn_mesh_clone(model.mesh, NULL, &error)};
}

/* The walker with a tail, which a new clip wags while the arm goes up. */
static osn_fit_model with_tail(void) {
    osn_fit_model model = load_walker();
    int tail =
        osn_skeleton_add_bone(model.skeleton, "tail", bone_of(model, "hips"),
                              &(osn_transform){{0, 0, -0.1f}, {1, 0, 0, 0}, {1, 1, 1}}, &error);
    osn_animation *wag = add_clip(model.skeleton, "wag", 1);
    ADD_KEYS(wag, tail, key_at(0, 0, 0), key_at(1, 0.1f, 40));
    ADD_KEYS(wag, bone_of(model, "upper_arm.L"), key_at(0, 0, 0), key_at(1, 0, 80));
    return model;
}

START_TEST(an_unedited_character_comes_back_bit_for_bit) {
    static const float rates[] = {24, 24, 30, 60};
    osn_skeleton_set_blend_mode(original.skeleton, OSN_BLEND_CUMULATIVE);
    edit(load_walker(), (uint64_t)_i, rates[_i]);
    ASSERT_OK(fit(NULL));
    ck_assert_str_eq(changes, "");
    ck_assert(same_skeleton() && same_file(original, fitted));
}
END_TEST

START_TEST(new_bones_come_last_and_new_clips_move_as_they_did) {
    osn_fit_model wanted = with_tail();
    edit(copy_of(wanted), (uint64_t)_i, 24);
    ASSERT_OK(
        osn_animation_rename(osn_skeleton_animation(edited.skeleton, 5), "Armature|wag", &error));
    ASSERT_OK(fit(NULL));
    ck_assert_str_eq(changes, "new tail;new wag;");
    ck_assert_int_eq(bone_of(fitted, "tail"), 20);
    ck_assert_float_le(skinning_gap(wanted.skeleton, "wag", fitted.skeleton, "wag", 0.5f), 1e-4);
    osn_skeleton_release(wanted.skeleton);
    osn_mesh_release(wanted.mesh);
}
END_TEST

/* "run" lasts 0.64 s, which is not a whole number of frames. */
START_TEST(an_edited_clip_keeps_its_length_and_its_other_tracks) {
    osn_fit_model model = load_walker();
    osn_animation *run = osn_skeleton_find_animation(model.skeleton, "run");
    osn_track *track = osn_animation_find_track(run, OSN_TRACK_NODE, bone_of(model, "forearm.L"));
    for (size_t i = 0; i < osn_track_key_count(track); i++) {
        osn_transform key = osn_track_transform_keys(track)[i].offset;
        key.orientation = osn_quat_mul(key.orientation, about_z(0.2f));
        osn_track_set_transform(track, i, &key);
    }
    edit(model, 1, 24);
    ASSERT_OK(fit(NULL));
    ck_assert_str_eq(changes, "changed run;");
    ck_assert(osn_animation_length(osn_skeleton_find_animation(fitted.skeleton, "run")) == 0.64f);
    osn_vec3 foot = place_at(original.skeleton, "run", 0.31f, "foot.L");
    ASSERT_VEC3(place_at(fitted.skeleton, "run", 0.31f, "foot.L"), foot.x, foot.y, foot.z, 0);
    ck_assert_float_gt(skinning_gap(original.skeleton, "run", fitted.skeleton, "run", 0.25f), 1e-3);
    ASSERT_OK(fit(&(osn_fit_options){.tolerance = 0.01f}));
    ck_assert(same_skeleton());
}
END_TEST

START_TEST(a_missing_clip_goes_unless_it_is_kept) {
    edit(load_walker(), 0, 24);
    osn_skeleton_remove_animation(edited.skeleton, "Armature|walk_Armature");
    ASSERT_OK(fit(NULL));
    ck_assert_str_eq(changes, "gone walk;");
    ck_assert(!osn_skeleton_find_animation(fitted.skeleton, "walk"));
    ASSERT_OK(fit(&(osn_fit_options){.keep_missing = true}));
    ck_assert(same_skeleton());
}
END_TEST

/* The link's "walk" is hidden by the skeleton's own, so an export calls it "moves:walk". */
START_TEST(linked_clips_stay_in_their_link) {
    osn_fit_model moves = load_walker();
    edit(load_walker(), 0, 24);
    const osn_animation *walk =
        osn_skeleton_find_animation(edited.skeleton, "Armature|walk_Armature");
    ASSERT_OK(osn_skeleton_copy_animation(edited.skeleton, walk, "moves:walk", &error));
    osn_skeleton_remove_animation(original.skeleton, "run");
    ASSERT_OK(osn_skeleton_add_link(original.skeleton, "moves", moves.skeleton, 1, &error));
    osn_skeleton_release(moves.skeleton);
    osn_mesh_release(moves.mesh);
    ASSERT_OK(fit(NULL));
    ck_assert_str_eq(changes, "");
    ck_assert(same_skeleton());
}
END_TEST

START_TEST(renamed_and_moved_bones_are_named) {
    edit(load_walker(), 0, 24);
    ASSERT_OK(osn_skeleton_rename_bone(edited.skeleton, bone_of(edited, "neck"), "throat", &error));
    ASSERT_OK(
        osn_skeleton_rename_bone(edited.skeleton, bone_of(edited, "foot.L"), "foot_L", &error));
    ASSERT_OK(fit(NULL));
    ck_assert(same_skeleton());
    ck_assert_ptr_nonnull(strstr(warnings.text, "'throat' is taken for the original's 'neck'"));
    osn_transform toe = osn_skeleton_binding(edited.skeleton, bone_of(edited, "toe.R"));
    toe.position.x += 0.1f;
    osn_skeleton_set_binding(edited.skeleton, bone_of(edited, "toe.R"), &toe);
    ASSERT_OK(fit(NULL));
    ck_assert_ptr_nonnull(
        strstr(warnings.text, "1 bone(s) lie elsewhere in the bind pose, first 'toe.R'"));
}
END_TEST

START_TEST(another_rig_and_wrong_calls_are_refused) {
    edited.skeleton = make_chain("abc", 1, NULL);
    ASSERT_FAILS(fit(NULL), OSN_ERROR_NOT_FOUND, "use retarget");
    ASSERT_FAILS(osn_fit_to_original(NULL, &original, NULL, &fitted, &error), OSN_ERROR_ARGUMENT,
                 "");
    edit(load_walker(), 0, 24);
    ASSERT_FAILS(fit(&(osn_fit_options){.progress = cancel_later, .user = &(int){2}}),
                 OSN_ERROR_CANCELLED, "");
    ck_assert(!fitted.skeleton && !fitted.mesh);
}
END_TEST

START_TEST(a_merge_undoes_the_editors_axes) {
    osn_fit_model wanted = with_tail();
    edit(copy_of(wanted), (uint64_t)_i, 24);
    osn_merge_options options = {.clips = {.only = "Armature|wag_Armature", .name = "wag"},
                                 .add_bones = _i >= 2};
    ASSERT_OK(osn_skeleton_merge(original.skeleton, edited.skeleton, &options, &error));
    ck_assert_float_le(_i >= 2
                           ? skinning_gap(wanted.skeleton, "wag", original.skeleton, "wag", 0.5f)
                           : skinning_gap(original.skeleton, "wag", wanted.skeleton, "wag", 0.5f),
                       1e-4);
    ck_assert_int_eq(warnings.count, _i < 2);
    ck_assert(_i >= 2 || strstr(warnings.text, "1 unmatched bone(s), first 'tail'"));
    osn_skeleton_release(wanted.skeleton);
    osn_mesh_release(wanted.mesh);
}
END_TEST

START_TEST(a_merge_from_another_shape_with_other_axes_names_retarget) {
    osn_fit_model model = load_walker();
    for (int bone = 0; bone < 20; bone++) {
        osn_transform binding = osn_skeleton_binding(model.skeleton, bone);
        binding.position.y *= 1 + (float)bone / 20;
        osn_skeleton_set_binding(model.skeleton, bone, &binding);
    }
    edit(model, 0, 24);
    ASSERT_OK(osn_skeleton_merge(original.skeleton, edited.skeleton, NULL, &error));
    ck_assert_ptr_nonnull(strstr(warnings.text, "will twist the target's mesh; use retarget"));
}
END_TEST

static bool attempt_fit(const osn_options *options, osn_error *failure) {
    osn_fit_model onto = {osn_skeleton_clone(original.skeleton, options, failure), original.mesh};
    osn_fit_model made = {0};
    bool ok = onto.skeleton && osn_fit_to_original(&edited, &onto, NULL, &made, failure);
    osn_mesh_release(made.mesh);
    osn_skeleton_release(made.skeleton);
    osn_skeleton_release(onto.skeleton);
    return ok;
}

START_TEST(fitting_survives_failed_allocations) {
    static const char *const long_clips[] = {"idle", "walk", "stride", "wave"};
    osn_fit_model model = with_tail();
    for (size_t i = 0; i < 4; i++) {
        osn_skeleton_remove_animation(original.skeleton, long_clips[i]);
        osn_skeleton_remove_animation(model.skeleton, long_clips[i]);
    }
    ASSERT_OK(osn_submesh_set_material(osn_mesh_submesh(model.mesh, 1), "other", &error));
    edit(model, 1, 4);
    test_sweep_allocations(attempt_fit);
}
END_TEST

void add_fit_clip_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_unedited_character_comes_back_bit_for_bit, 0, 4);
    tcase_add_loop_test(tests, new_bones_come_last_and_new_clips_move_as_they_did, 0, 2);
    tcase_add_test(tests, an_edited_clip_keeps_its_length_and_its_other_tracks);
    tcase_add_test(tests, a_missing_clip_goes_unless_it_is_kept);
    tcase_add_test(tests, linked_clips_stay_in_their_link);
    tcase_add_test(tests, renamed_and_moved_bones_are_named);
    tcase_add_test(tests, another_rig_and_wrong_calls_are_refused);
    tcase_add_loop_test(tests, a_merge_undoes_the_editors_axes, 0, 4);
    tcase_add_test(tests, a_merge_from_another_shape_with_other_axes_names_retarget);
    tcase_add_test(tests, fitting_survives_failed_allocations);
}
