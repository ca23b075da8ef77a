/* What the program set lasts through a reload. */
#include "resource/fixture.h"

#define BONE(id, name)                                                \
    "<bone id='" id "' name='" name "'><position x='0' y='0' z='0'/>" \
    "<rotation angle='0'><axis x='1' y='0' z='0'/></rotation></bone>"
#define LIFT(clip, bone, y)                                                                \
    "<animation name='" clip "' length='2'><tracks><track bone='" bone "'><keyframes>"     \
    "<keyframe time='0'><translate x='0' y='" y "' z='0'/></keyframe></keyframes></track>" \
    "</tracks></animation>"
#define SKELETON(bones, clips) \
    "<skeleton><bones>" bones "</bones><animations>" clips "</animations></skeleton>"
#define HIP_FIRST BONE("0", "hip") BONE("1", "tail")
#define TAIL_FIRST BONE("0", "tail") BONE("1", "hip")

static void reload(const char *name, const char *contents) {
    write_text(name, contents);
    ASSERT_OK(osn_manager_apply(manager, declare(name, NULL), OSN_RELOAD, &error));
}

static osn_skeleton *start(void) {
    write_text("rig", SKELETON(HIP_FIRST, LIFT("go", "hip", "1") LIFT("old", "hip", "2")));
    add(".");
    return load("rig");
}

static float height(osn_instance *instance, const char *bone) {
    osn_matrix matrices[2];
    ck_assert_uint_gt(osn_instance_evaluate(instance, matrices, 2), 0);
    return matrices[osn_skeleton_find_bone(osn_instance_skeleton(instance), bone)].m[1][3];
}

static osn_instance *play(osn_skeleton *skeleton, const char *clip) {
    osn_instance *instance = osn_instance_create(skeleton, &error);
    ASSERT_OK(instance);
    ck_assert(osn_state_set_enabled(osn_instance_find_state(instance, clip), true));
    return instance;
}

static float height_in(osn_skeleton *skeleton, const char *clip, const char *bone) {
    osn_instance *instance = play(skeleton, clip);
    float y = height(instance, bone);
    osn_instance_destroy(instance);
    return y;
}

static osn_track *add_lift(osn_animation *clip, int bone, float y) {
    osn_transform_key key = {0, osn_transform_identity()};
    key.offset.position.y = y;
    osn_track *track = clip ? osn_animation_add_track(clip, OSN_TRACK_NODE, bone, &error) : NULL;
    ASSERT_OK(track && osn_track_add_transform_keys(track, &key, 1, &error));
    return track;
}

START_TEST(added_clips_and_tracks_follow_their_bones) {
    osn_skeleton *rig = start();
    osn_track *track = add_lift(osn_skeleton_add_animation(rig, "wag", 1, &error), 1, 5);
    osn_track_set_node(track, osn_skeleton_bone(rig, 1));
    add_lift(osn_skeleton_find_animation(rig, "go"), 1, 7);
    for (int i = 0; i < 2; i++) {
        reload("rig", SKELETON(TAIL_FIRST, LIFT("go", "hip", "3")));
        ck_assert_uint_eq(osn_skeleton_animation_count(rig), 2);
        ck_assert(height_in(rig, "wag", "tail") == 5 && height_in(rig, "wag", "hip") == 0);
        ck_assert(height_in(rig, "go", "tail") == 7 && height_in(rig, "go", "hip") == 3);
        track = osn_animation_track(osn_skeleton_find_animation(rig, "wag"), 0);
        ck_assert_ptr_eq(osn_track_node(track), osn_skeleton_bone(rig, 0));
    }
    ck_assert_int_eq(warnings.count, 0);

    /* Once the file has the clip, it is the file's, and goes when the file drops it. */
    reload("rig", SKELETON(TAIL_FIRST, LIFT("wag", "hip", "9")));
    ck_assert(height_in(rig, "wag", "tail") == 0 && height_in(rig, "wag", "hip") == 9);
    reload("rig", SKELETON(TAIL_FIRST, ""));
    ck_assert_uint_eq(osn_skeleton_animation_count(rig), 0);
    osn_skeleton_release(rig);
}

START_TEST(a_track_whose_bone_is_gone_is_named) {
    osn_skeleton *rig = start();
    osn_animation *wag = osn_skeleton_add_animation(rig, "wag", 1, &error);
    add_lift(wag, 1, 5);
    add_lift(wag, 0, 6);
    reload("rig", SKELETON(BONE("0", "hip"), ""));
    ck_assert_float_eq(height_in(rig, "wag", "hip"), 6);
    ck_assert_msg(warnings.count == 1 && strstr(warnings.text, "'wag'"), "%s", warnings.text);
    osn_skeleton_release(rig);
}

static void scale_height(void *factor, osn_track_sample *sample) {
    sample->transform.position.y *= *(float *)factor;
}

static void count_event(void *count, osn_node *node, osn_node_event event) {
    (void)node;
    *(int *)count += event == OSN_NODE_DESTROYED;
}

START_TEST(modes_and_listeners_stay) {
    static float factor = 10;
    static int ends;
    osn_skeleton *rig = start();
    osn_animation *go = osn_skeleton_find_animation(rig, "go");
    const osn_animation_modes modes = {.interpolation = OSN_INTERPOLATION_SPLINE,
                                       .after_last = OSN_AFTER_LAST_WRAP};
    ck_assert(osn_animation_set_modes(go, &modes) &&
              osn_track_set_listener(osn_animation_track(go, 0), scale_height, &factor));
    osn_track_set_shortest_arc(osn_animation_track(go, 0), false);
    osn_node_set_listener(osn_skeleton_bone(rig, 1), count_event, &ends);
    osn_node_set_user_data(osn_skeleton_bone(rig, 1), &factor);
    osn_node_set_inherits_scale(osn_skeleton_bone(rig, 1), false);
    for (int i = 1; i <= 2; i++) {
        reload("rig", SKELETON(TAIL_FIRST, LIFT("go", "hip", "3")));
        go = osn_skeleton_find_animation(rig, "go");
        osn_animation_modes kept = osn_animation_modes_of(go);
        ck_assert(test_same_bytes(&kept, &modes, sizeof modes));
        ck_assert(!osn_track_shortest_arc(osn_animation_track(go, 0)));
        ck_assert_float_eq(height_in(rig, "go", "hip"), 30);
        const osn_node *tail = osn_skeleton_bone(rig, 0);
        ck_assert(ends == i && osn_node_user_data(tail) == &factor &&
                  !osn_node_inherits_scale(tail));
    }
    osn_skeleton_release(rig);
}

START_TEST(added_and_redirected_links_stay) {
    write_skeleton("owner", "own", 1, "base");
    write_skeleton("base", "go", 2, NULL);
    write_skeleton("mod", "go", 3, NULL);
    write_skeleton("more", "jump", 4, NULL);
    add(".");
    osn_skeleton *owner = load("owner"), *mod = load("mod"), *more = load("more");
    ASSERT_OK(osn_skeleton_resolve_link(owner, 0, mod) &&
              osn_skeleton_add_link(owner, NULL, more, 2, &error));
    osn_skeleton_release(mod);
    osn_skeleton_release(more);
    for (int i = 0; i < 2; i++) {
        reload("owner", skeleton_text("own", 5, "base").bytes);
        ck_assert_uint_eq(osn_skeleton_link_count(owner), 2);
        ck_assert(height_in(owner, "go", "hip") == 3 && height_in(owner, "jump", "hip") == 8);
    }
    /* A link that the file now has is not doubled, and is the file's to drop. */
    reload("owner", skeleton_text("own", 5, "more").bytes);
    ck_assert_uint_eq(osn_skeleton_link_count(owner), 2);
    reload("owner", skeleton_text("own", 5, NULL).bytes);
    ck_assert(osn_skeleton_link_count(owner) == 1 && osn_skeleton_link(owner, 0).skeleton == mod);
    osn_skeleton_release(owner);
}

START_TEST(masks_and_manual_control_wait_for_their_bone) {
    osn_skeleton *rig = start();
    osn_instance *masked = play(rig, "go"), *steered = play(rig, "go");
    osn_transform up = osn_transform_identity();
    up.position.y = 20;
    ASSERT_OK(
        osn_state_set_mask_by_name(osn_instance_find_state(masked, "go"), "hip", false, 0.5f,
                                   &error) &&
        osn_instance_set_manual(steered, 0, OSN_MANUAL_OVERRIDE, OSN_SPACE_PARENT, &up, &error));
    reload("rig", SKELETON(BONE("0", "tail"), LIFT("go", "tail", "4")));
    ck_assert(height(masked, "tail") == 4 && height(steered, "tail") == 4);
    reload("rig", SKELETON(TAIL_FIRST, LIFT("go", "hip", "6")));
    ck_assert(height(masked, "hip") == 3 && height(steered, "hip") == 20);
    osn_instance_destroy(masked);
    osn_instance_destroy(steered);
    osn_skeleton_release(rig);
}

#define POSE(name)                                 \
    "<pose target='submesh' index='0' name='" name \
    "'><poseoffset index='0' x='0' y='1' z='0'/></pose>"
#define VERTEX "<vertex><position x='0' y='0' z='0'/></vertex>"
#define BODY(vertices, poses)                                                                     \
    "<mesh><submeshes><submesh><faces><face v1='0' v2='0' v3='0'/></faces><geometry>"             \
    "<vertexbuffer positions='true'>" vertices "</vertexbuffer></geometry></submesh></submeshes>" \
    "<skeletonlink name='one'/><poses>" poses "</poses></mesh>"

START_TEST(a_mesh_keeps_its_skeleton_and_its_added_clips) {
    write_skeleton("one", "go", 1, NULL);
    write_skeleton("two", "go", 2, NULL);
    write_text("body", BODY(VERTEX, POSE("smile")));
    add(".");
    osn_mesh *mesh = osn_manager_load_mesh(manager, "body", &error);
    osn_skeleton *two = load("two");
    ASSERT_OK(mesh && osn_mesh_set_skeleton(mesh, NULL, two, &error));
    osn_pose wink = *osn_mesh_pose(mesh, 0);
    wink.name = "wink";
    ck_assert_int_eq(osn_mesh_add_pose(mesh, &wink, &error), 1);
    const osn_pose_key key = {0, 2, (const osn_pose_ref[]){{0, 0.25f}, {1, 0.5f}}};
    osn_track *track = osn_animation_add_track(osn_mesh_add_animation(mesh, "talk", 1, &error),
                                               OSN_TRACK_POSE, 1, &error);
    ASSERT_OK(track && osn_track_add_pose_keys(track, &key, 1, &error));
    for (int i = 0; i < 2; i++) {
        reload("body", BODY(VERTEX, POSE("frown") POSE("smile")));
        ck_assert(osn_mesh_skeleton(mesh) == two && osn_mesh_pose_count(mesh) == 3);
        const osn_pose_key *kept =
            osn_track_pose_keys(osn_animation_track(osn_mesh_find_animation(mesh, "talk"), 0));
        ck_assert(kept->ref_count == 2 && kept->refs[0].pose == 1 && kept->refs[1].pose == 2);
        ck_assert_str_eq(osn_mesh_pose(mesh, 2)->name, "wink");
    }
    ck_assert_int_eq(warnings.count, 0);

    /* The pose's offsets were for other vertices. */
    reload("body", BODY(VERTEX VERTEX, ""));
    ck_assert(osn_mesh_pose_count(mesh) == 0 && osn_mesh_find_animation(mesh, "talk"));
    ck_assert_msg(strstr(warnings.text, "'wink'"), "%s", warnings.text);
    osn_skeleton_release(two);
    osn_mesh_release(mesh);
}

void add_carry_over_tests(Suite *suite) {
    TCase *tests = manager_case(suite, "carry over");
    tcase_add_test(tests, added_clips_and_tracks_follow_their_bones);
    tcase_add_test(tests, a_track_whose_bone_is_gone_is_named);
    tcase_add_test(tests, modes_and_listeners_stay);
    tcase_add_test(tests, added_and_redirected_links_stay);
    tcase_add_test(tests, masks_and_manual_control_wait_for_their_bone);
    tcase_add_test(tests, a_mesh_keeps_its_skeleton_and_its_added_clips);
}
