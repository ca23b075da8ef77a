#include "exchange/gltf/reader.h"

static const osn_gltf_options usual = {0};

static osn_animation *add_slide(const char *name, float length, const float (*keys)[2],
                                size_t count) {
    osn_animation *clip = osn_skeleton_add_animation(skeleton, name, length, &error);
    ASSERT_OK(clip);
    osn_track *track = osn_animation_add_track(clip, OSN_TRACK_NODE, 0, &error);
    for (size_t i = 0; i < count; i++) {
        osn_transform_key key = {keys[i][0], test_shift(keys[i][1], 0, 0)};
        ASSERT_OK(track && osn_track_add_transform_keys(track, &key, 1, &error));
    }
    return clip;
}

START_TEST(a_skeleton_alone_has_joints_and_inverse_bind_matrices) {
    skeleton = test_chain(2, NULL);
    osn_transform root = {{1, 2, 3}, test_rotation_z(90).orientation, {2, 2, 2}};
    osn_skeleton_set_binding(skeleton, 0, &root);
    gltf_export(usual);
    ASSERT_NO_WARNING();
    ASSERT_JSON("scenes", "[{'nodes':[0]}]");
    ASSERT_JSON("nodes.0.children", "[1]");
    ASSERT_JSON("nodes.1", "{'name':'b1','translation':[2.0,0.0,0.0],"
                           "'extras':{'ogre_handle':1,'ogre_scale':[2.0,2.0,2.0]}}");
    ASSERT_JSON("skins.0.joints", "[0,1]");
    ck_assert(!gltf_json("meshes") && !gltf_json("animations"));
    ASSERT_VEC3(gltf_node_at(1, 0, 0), 1, 4, 3, 1e-5f);
    ck_assert(!gltf_json("nodes.0.scale"));
    ASSERT_VALUES(gltf_accessor("skins.0.inverseBindMatrices"),      /* by column */
                  0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, -2, 1, -3, 1, /* b0 */
                  0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, -4, 1, -3, 1);
}
END_TEST

START_TEST(several_roots_get_one_above_them) {
    skeleton = test_chain(2, NULL);
    ASSERT_OK(osn_skeleton_set_parent(skeleton, 1, OSN_NO_BONE, &error));
    osn_node_set_inherits_scale(osn_skeleton_bone(skeleton, 1), false);
    gltf_export(usual);
    ASSERT_JSON("scenes.0.nodes", "[2]");
    ASSERT_JSON("nodes.2.children", "[0,1]");
    ASSERT_WARNED("1 bone(s) inherit");
}
END_TEST

START_TEST(offsets_become_whole_transforms) {
    skeleton = test_chain(2, NULL);
    osn_transform binding = {{1, 0, 0}, test_rotation_z(90).orientation, {2, 2, 2}};
    osn_skeleton_set_binding(skeleton, 1, &binding);
    test_ramp(skeleton, "go", 1,
              (osn_transform){{0, 2, 0}, {HALF_ROOT, HALF_ROOT, 0, 0}, {3, 3, 3}});
    gltf_export(usual);
    ASSERT_VALUES(gltf_keys(0, 1, "translation", "output"), 1, 0, 0, 1, 2, 0);
    ASSERT_VALUES(gltf_keys(0, 1, "scale", "output"), 1, 1, 1, 3, 3, 3);
    gltf_array turns = gltf_keys(0, 1, "rotation", "output");
    ASSERT_VALUES(((gltf_array){turns.values + 4 * (turns.count - 1), 1, 4}), .5, .5, .5, .5);
    ck_assert(!gltf_json("animations.0.channels.3"));
}
END_TEST

/* Over 160 degrees, lerp and slerp part by up to 5.5 degrees. */
START_TEST(keys_are_added_until_slerp_follows_lerp) {
    skeleton = test_chain(2, NULL);
    test_ramp(skeleton, "go", 0, test_rotation_z(160));
    gltf_export(usual);
    ck_assert_uint_lt(gltf_keys(0, 0, "rotation", "input").count, 200);
    double half = 80 * M_PI / 180;
    for (int i = 0; i <= 97; i++) {
        double u = i / 97.0, angle = 2 * atan2(u * sin(half), 1 - u + u * cos(half));
        ASSERT_VEC3(gltf_node_at(1, 0, u), (float)cos(angle), (float)sin(angle), 0, 1e-4f);
    }
    osn_animation_modes slerped = {.rotation = OSN_ROTATION_SPHERICAL};
    osn_animation_set_modes(osn_skeleton_animation(skeleton, 0), &slerped);
    gltf_export(usual);
    ASSERT_VALUES(gltf_keys(0, 0, "rotation", "output"), 0, 0, 0, 1, 0, 0, sin(half), cos(half));
}
END_TEST

START_TEST(a_repeated_time_is_a_jump) {
    skeleton = test_chain(1, NULL);
    add_slide("go", 2, (const float[][2]){{0, 0}, {1, 1}, {1, 9}, {1, 5}, {2, 6}}, 5);
    gltf_export(usual);
    ASSERT_VALUES(gltf_keys(0, 0, "translation", "input"), 0, 1, 1, 2);
    ASSERT_VALUES(gltf_keys(0, 0, "translation", "output"), 0, 0, 0, 1, 0, 0, 5, 0, 0, 6, 0, 0);
}
END_TEST

START_TEST(every_clip_keeps_its_length) {
    static const float keys[][2] = {{-1, 0}, {3, 4}};
    skeleton = test_chain(1, NULL);
    add_slide("cut", 2, keys, 2);
    add_slide("held", 5, keys, 2);
    add_slide("idle", 1.5f, keys, 0);
    add_slide("instant", 0, keys, 2);
    add_slide("endless", INFINITY, keys, 2);
    gltf_export(usual);
    ASSERT_VALUES(gltf_keys(0, 0, "translation", "input"), 0, 2);
    ASSERT_VALUES(gltf_keys(0, 0, "translation", "output"), 1, 0, 0, 3, 0, 0);
    ASSERT_VALUES(gltf_keys(1, 0, "translation", "input"), 0, 3, 5);
    ASSERT_VEC3(gltf_node_at(0, 1, 4), 4, 0, 0, 0);
    ASSERT_JSON("animations.2.name", "'idle'");
    ck_assert(gltf_length(2) == 1.5 && gltf_length(3) == 0 && gltf_length(4) == 3);
    ASSERT_VEC3(gltf_node_at(0, 2, 1), 0, 0, 0, 0);
    ASSERT_VEC3(gltf_node_at(0, 3, 0), 1, 0, 0, 0);
    ASSERT_WARNED("1 animation(s) of infinite length");
}
END_TEST

START_TEST(base_key_frames_are_taken_out) {
    static const float keys[][2] = {{0, 1}, {1, 3}};
    skeleton = test_chain(1, NULL);
    ASSERT_OK(osn_animation_set_base(add_slide("own", 1, keys, 2), "", 0.5f, &error));
    ASSERT_OK(osn_animation_set_base(add_slide("other", 1, keys, 2), "plain", 1, &error));
    ASSERT_OK(osn_animation_set_base(add_slide("lost", 1, keys, 2), "gone", 1, &error));
    add_slide("plain", 1, (const float[][2]){{0, 10}}, 1);
    gltf_export(usual);
    ASSERT_VALUES(gltf_keys(0, 0, "translation", "output"), -1, 0, 0, 1, 0, 0);
    ASSERT_VALUES(gltf_keys(1, 0, "translation", "output"), -9, 0, 0, -7, 0, 0);
    ASSERT_VALUES(gltf_keys(2, 0, "translation", "output"), 1, 0, 0, 3, 0, 0);
    ASSERT_WARNED("1 base key frame(s) name a missing");
}
END_TEST

START_TEST(a_base_key_frame_may_lie_in_a_link_and_past_its_end) {
    skeleton = test_chain(1, NULL);
    add_slide("plain", 1, (const float[][2]){{0, 0}, {1, 8}}, 2);
    osn_skeleton *library = skeleton;
    skeleton = test_chain(1, NULL);
    osn_animation *clip = add_slide("add", 1, (const float[][2]){{0, 1}, {1, 3}}, 2);
    ASSERT_OK(osn_animation_set_base(clip, "plain", 1.25f, &error) &&
              osn_skeleton_add_link(skeleton, "library", library, 1, &error));
    osn_skeleton_release(library);
    gltf_export(usual);
    ASSERT_VALUES(gltf_keys(0, 0, "translation", "output"), -1, 0, 0, 1, 0, 0);
}
END_TEST

/* Two roots, children before their parents, a non-uniform binding scale and a non-uniform key. */
START_TEST(bones_come_back_with_their_handles) {
    skeleton = test_chain(4, NULL);
    static const int parents[] = {OSN_NO_BONE, 3, 1, OSN_NO_BONE};
    for (int bone = 3; bone > 0; bone--)
        ASSERT_OK(osn_skeleton_set_parent(skeleton, bone, parents[bone], &error));
    osn_transform wide = {{0, 1, 0}, test_rotation_z(30).orientation, {2, 1, 1}};
    osn_skeleton_set_binding(skeleton, 1, &wide);
    osn_skeleton_set_blend_mode(skeleton, OSN_BLEND_CUMULATIVE);
    test_ramp(skeleton, "go", 3, test_scaling(1, 3, 1));
    test_ramp(skeleton, "go", 1, test_rotation_z(40));
    osn_vec3 tip = bone_at("b2", "go", 1);
    ASSERT_OK(osn_gltf_save(skeleton, NULL, "a.glb", NULL, NULL, &error) && import_path("a.glb"));
    ASSERT_NO_WARNING();
    ck_assert_int_eq(osn_skeleton_bone_count(skeleton), 4);
    for (int bone = 0; bone < 4; bone++) {
        ck_assert_int_eq(osn_skeleton_bone_name(skeleton, bone)[1], '0' + bone);
        ck_assert_int_eq(osn_skeleton_bone_parent(skeleton, bone), parents[bone]);
    }
    ck_assert_float_le(test_transform_gap(osn_skeleton_binding(skeleton, 1), wide), 1e-5f);
    ck_assert(osn_skeleton_blend_mode(skeleton) == OSN_BLEND_CUMULATIVE);
    ASSERT_VEC3(bone_at("b2", "go", 1), tip.x, tip.y, tip.z, 1e-4f);
}
END_TEST

START_TEST(linked_clips_come_on_request_scaled_and_matched_by_name) {
    static const osn_gltf_options linked = {.linked_animations = true};
    skeleton = test_chain(2, NULL);
    osn_skeleton *library = test_chain(3, NULL);
    ASSERT_OK(osn_skeleton_rename_bone(library, 1, "spare", &error) &&
              osn_skeleton_rename_bone(library, 2, "b1", &error));
    test_ramp(library, "hop", 2, (osn_transform){{0, 1, 0}, {1, 0, 0, 0}, {2, 2, 2}});
    test_ramp(library, "hop", 1, test_shift(7, 7, 7));
    test_ramp(library, "own", 0, test_shift(7, 7, 7));
    test_ramp(skeleton, "own", 0, test_shift(0, 0, 1));
    ASSERT_OK(osn_skeleton_add_link(skeleton, "library", library, 3, &error));
    osn_skeleton_release(library);
    gltf_export(usual);
    ck_assert(gltf_json("animations.0") && !gltf_json("animations.1"));
    gltf_export(linked);
    ck_assert_ptr_nonnull(strchr(json_string_value(gltf_json("animations.2.name")), ':'));
    ck_assert(!gltf_json("animations.3"));
    ASSERT_VEC3(gltf_node_at(0, 0, 1), 0, 0, 1, 0);
    ASSERT_JSON("animations.1.name", "'hop'");
    ASSERT_VALUES(gltf_keys(1, 1, "translation", "output"), 1, 0, 0, 1, 3, 0);
    ASSERT_VALUES(gltf_keys(1, 1, "scale", "output"), 1, 1, 1, 4, 4, 4);
    ASSERT_WARNED("1 track(s) that drive no bone");

    osn_bytes bytes;
    osn_skeleton_resolve_link(skeleton, 0, NULL);
    ASSERT_FAILS(osn_gltf_write(skeleton, NULL, &linked, NULL, &bytes, &error), OSN_ERROR_NOT_FOUND,
                 "chain: the link to \"library\" is not resolved");
}
END_TEST

/* Ogre stretches along the model's x, and a plain joint along its own x, which is the model's y.
 * So the corner (3, 4) is off by 0.12345 * 5, in a model of size 5. */
START_TEST(non_uniform_scale_warns_with_the_size_of_the_error) {
    static const osn_bone_assignment weights[] = {{0, 0, 1}, {1, 0, 1}, {2, 0, 1}};
    osn_geometry *geometry = make_arm();
    ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_POSITION, 0,
                               (float[]){0, 0, 0, 3, 0, 0, 0, 4, 0}, 3, &error) &&
              osn_geometry_set_assignments(geometry, weights, 3, &error));
    osn_transform turned = test_rotation_z(90);
    osn_skeleton_set_binding(skeleton, 0, &turned);
    test_ramp(skeleton, "slight", 0, test_scaling(1.01f, 1, 1));
    test_ramp(skeleton, "wide", 0, test_scaling(1.12345f, 1, 1));

    gltf_export((osn_gltf_options){.plain_joints = true});
    ASSERT_WARNED("2 animation(s) with plain joints: \"wide\" is off by up to 12.35%");
    ASSERT_JSON("skins.0.joints", "[0,1]");
    ASSERT_VEC3(gltf_vertex_at(0, 2, 1, 1), 0, 4.4938f, 0, 1e-5f);

    gltf_export(usual);
    ASSERT_WARNED("would be off by up to 12.35% of the model's size): 2 joint(s) were added");
    ASSERT_JSON("nodes.2.name", "'b0_scale'");
    ASSERT_VEC3(gltf_vertex_at(0, 1, 1, 1), 3.37035f, 0, 0, 1e-5f);
    ASSERT_VEC3(gltf_vertex_at(0, 2, 1, 1), 0, 4, 0, 1e-5f);
    ASSERT_VEC3(gltf_node_at(1, 1, 1), 0, 1.12345f, 0, 1e-5f);
}
END_TEST

START_TEST(non_uniform_scale_without_rotation_needs_no_warning) {
    make_arm();
    test_ramp(skeleton, "wide", 0, test_scaling(2, 3, 1));
    gltf_export(usual);
    ASSERT_NO_WARNING();
    ASSERT_JSON("skins.0.joints", "[0,1]");
    ASSERT_VEC3(gltf_vertex_at(0, 2, 0, 1), 2, 3, 0, 1e-6f);
}
END_TEST

enum { BONES = 6, MOMENTS = 7 };

static void make_random_model(test_random *random, const test_rig *rig, osn_vec3 *points) {
    osn_bone_assignment weights[BONES];
    skeleton = test_random_rig(random, rig, NULL);
    mesh = osn_mesh_create("random", NULL, &error);
    for (int i = 0; i < BONES; i++) {
        points[i] = test_random_vec3(random, -2, 2);
        weights[i] = (osn_bone_assignment){(uint32_t)i, i, 1};
    }
    osn_submesh *submesh = add_submesh("m", (const float *)points, BONES);
    ASSERT_OK(osn_geometry_set_assignments(osn_submesh_geometry(submesh), weights, BONES, &error));
}

/* Against the skeleton's plain playback; then after importing it again. */
START_TEST(random_rigs_play_alike_in_gltf_and_back) {
    test_random random = {(uint64_t)_i + 1};
    test_rig rig = {.bones = BONES,
                    .clips = 1,
                    .binding_scale = (test_scale)(_i % 3),
                    .key_scale = (test_scale)(_i / 3 % 3),
                    .odd_keys = _i >= 9,
                    .modes = {.interpolation = (osn_interpolation)(_i % 2),
                              .after_last = (osn_after_last)(_i / 2 % 2)},
                    .prefix = "clip"};
    osn_vec3 points[BONES], wanted[MOMENTS][BONES];
    make_random_model(&random, &rig, points);
    gltf_export(usual);
    float times[MOMENTS], size = 1;
    for (int t = 0; t < MOMENTS; t++) {
        osn_matrix matrices[BONES];
        times[t] = test_uniform(&random, 0, clip_length("clip0"));
        osn_skeleton_reset(skeleton);
        ASSERT_OK(osn_skeleton_apply(skeleton, "clip0", times[t], 1, NULL, &error));
        osn_skeleton_matrices(skeleton, matrices);
        for (int i = 0; i < BONES; i++) {
            wanted[t][i] = osn_matrix_point(&matrices[i], points[i]);
            size = fmaxf(size, osn_vec3_length(wanted[t][i]));
        }
    }
    for (int t = 0; t < MOMENTS; t++)
        for (size_t i = 0; i < BONES; i++)
            ck_assert_float_le(test_vec3_gap(gltf_vertex_at(0, i, 0, times[t]), wanted[t][i]),
                               5e-4f * size);
    ASSERT_OK(osn_gltf_save(skeleton, mesh, "a.glb", NULL, NULL, &error) && import_path("a.glb"));
    ASSERT_NO_WARNING();
    for (int t = 0; t < MOMENTS; t++)
        for (size_t i = 0; i < BONES; i++)
            ck_assert_float_le(test_vec3_gap(vertex_at(1, i, "clip0", times[t]), wanted[t][i]),
                               1e-3f * size);
}
END_TEST

void add_export_motion(TCase *tests) {
    tcase_add_test(tests, a_skeleton_alone_has_joints_and_inverse_bind_matrices);
    tcase_add_test(tests, several_roots_get_one_above_them);
    tcase_add_test(tests, offsets_become_whole_transforms);
    tcase_add_test(tests, keys_are_added_until_slerp_follows_lerp);
    tcase_add_test(tests, a_repeated_time_is_a_jump);
    tcase_add_test(tests, every_clip_keeps_its_length);
    tcase_add_test(tests, base_key_frames_are_taken_out);
    tcase_add_test(tests, a_base_key_frame_may_lie_in_a_link_and_past_its_end);
    tcase_add_test(tests, bones_come_back_with_their_handles);
    tcase_add_test(tests, linked_clips_come_on_request_scaled_and_matched_by_name);
    tcase_add_test(tests, non_uniform_scale_warns_with_the_size_of_the_error);
    tcase_add_test(tests, non_uniform_scale_without_rotation_needs_no_warning);
    tcase_add_loop_test(tests, random_rigs_play_alike_in_gltf_and_back, 0, 18);
}
