/* What is left after a failed allocation. */
#include "limits/suite.h"

#include "support/rigs.h"

static osn_error error;

enum { SKELETON_EDITS = 11, EDITS = 20 };

static bool edit_skeleton(osn_skeleton *skeleton, int which) {
    static const osn_transform_key early[] = {{0.25f, {{1, 2, 3}, {1, 0, 0, 0}, {1, 1, 1}}},
                                              {-4, {{4, 5, 6}, {1, 0, 0, 0}, {1, 1, 1}}}};
    osn_animation *go = osn_skeleton_animation(skeleton, 0),
                  *nod = osn_skeleton_animation(skeleton, 1);
    switch (which) {
    case 0:
        return osn_skeleton_add_bone(skeleton, "foot", 0, NULL, &error) != OSN_NO_BONE;
    case 1:
        return osn_skeleton_rename_bone(skeleton, 0, "shin", &error);
    case 2:
        return osn_skeleton_add_animation(skeleton, "new", 1, &error);
    case 3:
        return osn_skeleton_copy_animation(skeleton, go, "again", &error);
    case 4:
        return osn_animation_rename(go, "a longer name, which the base key frame follows", &error);
    case 5:
        return osn_animation_set_base(go, "nod", 0.5f, &error);
    case 6:
        return osn_animation_add_track(nod, OSN_TRACK_NODE, 1, &error);
    case 7:
        return osn_track_add_transform_keys(osn_animation_track(go, 0), early, 2, &error);
    case 8:
        return osn_skeleton_add_link(skeleton, "self", skeleton, 2, &error);
    case 9:
        return osn_animation_trim(go, 0.3f, 1, &error);
    default:
        return osn_skeleton_add_clip(skeleton, skeleton, "go", "merged", NULL, &error);
    }
}

static bool edit_mesh(osn_mesh *mesh, int which) {
    static const float values[9] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    static const osn_vec3 offsets[] = {{1, 0, 0}, {0, 2, 0}};
    const osn_pose pose = {"frown", 0, 2, (const uint32_t[]){2, 0}, offsets, NULL};
    osn_animation *talk = osn_mesh_animation(mesh, 0);
    osn_geometry *shared = osn_mesh_geometry(mesh, 0);
    switch (which) {
    case 0:
        return osn_mesh_add_submesh(mesh, "more", OSN_SHARED_VERTICES, &error);
    case 1:
        return osn_geometry_set(shared, OSN_SEMANTIC_TANGENT, 0, values, 3, &error);
    case 2:
        return osn_geometry_set_assignments(shared, &(osn_bone_assignment){1, 2, 0.5f}, 1, &error);
    case 3:
        return osn_submesh_set_indices(osn_mesh_submesh(mesh, 0), 1, (uint32_t[]){1, 2, 0}, 3,
                                       &error);
    case 4:
        return osn_mesh_add_pose(mesh, &pose, &error) != OSN_NO_POSE;
    case 5:
        return osn_mesh_set_pose(mesh, 0, &pose, &error);
    case 6:
        return osn_mesh_copy_animation(mesh, talk, "again", &error);
    case 7:
        return osn_track_add_morph_keys(osn_animation_track(talk, 1),
                                        &(osn_morph_key){0.5f, 2, offsets, NULL}, 1, &error);
    default:
        return osn_mesh_add_lod(mesh, 30, "farther.mesh", &error);
    }
}

static bool edit(asset edited, int which) {
    return edited.mesh ? edit_mesh(edited.mesh, which - SKELETON_EDITS)
                       : edit_skeleton(edited.skeleton, which);
}

/* The skeleton is baked, so that a change to its links bakes it again. */
static asset editable(bool mesh, const osn_options *options) {
    asset made = whole_asset(mesh, options);
    ASSERT_OK(mesh || (osn_skeleton_remove_link(made.skeleton, 0, &error) &&
                       osn_skeleton_commit(made.skeleton, &error)));
    return made;
}

START_TEST(a_failed_edit_changes_nothing_and_works_the_next_time) {
    asset model = editable(_i >= SKELETON_EDITS, NULL);
    osn_bytes before = write_asset(model, AS_XML);
    ASSERT_OK(edit(model, _i));
    osn_bytes after = write_asset(model, AS_XML);
    ck_assert(strcmp((char *)before.data, (char *)after.data) != 0);
    size_t failures = 0;
    for (size_t nth = 1, reached = 1; reached; nth++) {
        test_allocator counts = {0};
        osn_options options = test_allocator_options(&counts);
        asset tried = editable(model.mesh, &options);
        counts.fail_at = counts.calls + nth;
        bool done = edit(tried, _i);
        reached = counts.calls >= counts.fail_at;
        counts.fail_at = 0;
        if (!done) {
            failures++;
            ASSERT_FAILS(done, OSN_ERROR_MEMORY, "out of memory");
            assert_same_bytes(write_asset(tried, AS_XML), &before);
            ASSERT_OK(edit(tried, _i));
        }
        assert_same_bytes(write_asset(tried, AS_XML), &after);
        ASSERT_OK(tried.mesh ? osn_mesh_commit(tried.mesh, &error)
                             : osn_skeleton_commit(tried.skeleton, &error));
        release_asset(tried);
        ck_assert_uint_eq(counts.blocks, 0);
    }
    ck_assert_uint_gt(failures, 0);
    osn_bytes_release(&before);
    osn_bytes_release(&after);
    release_asset(model);
}

/* "up" is 5 above its base, which is a linked clip that hides a later one of its name. */
static bool play_on_a_linked_base(const osn_options *options, osn_error *failure) {
    static const char *const texts[] = {
        SKELETON("<bones>" BONE("0") "</bones>" ANIMATIONS(
            ANIMATION("up", "<baseinfo baseanimationname='rest' basekeyframetime='0'/>",
                      KEYS_OF("0", KEY("0", "7"))))),
        SKELETON("<bones>" BONE("0") "</bones>" ANIMATIONS(
            LIFT("up", "0") ANIMATION("rest", "", KEYS_OF("0", KEY("0", "2"))))),
        SKELETON("<bones>" BONE("0") "</bones>" ANIMATIONS(LIFT("rest", "0") LIFT("own", "0")))};
    osn_skeleton *skeletons[3];
    for (int i = 0; i < 3; i++)
        skeletons[i] = read_asset(texts[i], strlen(texts[i]), NULL).skeleton;
    osn_skeleton *top = osn_skeleton_clone(skeletons[0], options, failure);
    bool linked = top && osn_skeleton_add_link(top, "a", skeletons[1], 1, failure) &&
                  osn_skeleton_add_link(top, "b", skeletons[2], 1, failure);
    osn_instance *instance = linked ? osn_instance_create(top, failure) : NULL;
    bool done = instance != NULL;
    if (done) {
        ck_assert_uint_eq(osn_states_count(osn_instance_states(instance)), 3);
        test_play(instance, "up", 0, 1);
        ASSERT_VEC3(test_bone(instance, 0).position, 1 + 5, 0, 0, 1e-6);
    }
    osn_instance_destroy(instance);
    osn_skeleton_release(top);
    for (int i = 0; i < 3; i++)
        osn_skeleton_release(skeletons[i]);
    return done;
}

/* Halfway through "rest", pose 0 weighs (0.25 + 0.125 + 0.125) / 2, and pose 1 weighs 1 / 2. */
static bool deform_on_a_base(const osn_options *options, osn_error *failure) {
    static const char text[] =
        "<mesh><sharedgeometry><vertexbuffer positions='true'><vertex><position x='0' y='0' z='0'/>"
        "</vertex></vertexbuffer></sharedgeometry><poses>"
        "<pose target='mesh'><poseoffset index='0' x='1' y='0' z='0'/></pose>"
        "<pose target='mesh'><poseoffset index='0' x='0' y='1' z='0'/></pose>"
        "<pose target='mesh'><poseoffset index='0' x='0' y='0' z='1'/></pose></poses>" ANIMATIONS(
            ANIMATION(
                "up", "<baseinfo baseanimationname='rest' basekeyframetime='1'/>",
                "<track target='mesh' type='pose'><keyframes><keyframe time='0'><poseref "
                "poseindex='2'/>"
                "<poseref poseindex='0'/><poseref poseindex='1'/></keyframe></keyframes></track>")
                ANIMATION("rest", "",
                          "<track target='mesh' type='pose'><keyframes><keyframe time='0'>"
                          "<poseref poseindex='0' influence='0.25'/><poseref poseindex='1'/>"
                          "<poseref poseindex='0' influence='0.125'/></keyframe><keyframe time='2'>"
                          "<poseref poseindex='0' "
                          "influence='0.125'/></keyframe></keyframes></track>")) "</mesh>";
    osn_mesh *mesh = osn_mesh_read(text, strlen(text), "t", options, failure);
    osn_entity *entity = mesh ? osn_entity_create(mesh, NULL, NULL, failure) : NULL;
    bool done = entity != NULL;
    if (done) {
        osn_vec3 position = {0};
        test_play(osn_entity_instance(entity), "up", 0, 1);
        ASSERT_OK(osn_entity_update(entity, NULL, 0, &error) &&
                  osn_entity_skin(entity, &(osn_skin_job){.count = 1, .positions = {&position, 0}},
                                  &error));
        ASSERT_VEC3(position, 0.75f, 0.5f, 1, 1e-6);
    }
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
    return done;
}

START_TEST(base_key_frames_are_found_whatever_allocation_fails) {
    test_sweep_allocations(_i ? deform_on_a_base : play_on_a_linked_base);
}

void add_sweep_tests(Suite *suite) {
    TCase *tests = test_case(suite, "sweeps");
    tcase_add_loop_test(tests, a_failed_edit_changes_nothing_and_works_the_next_time, 0, EDITS);
    tcase_add_loop_test(tests, base_key_frames_are_found_whatever_allocation_fails, 0, 2);
}
