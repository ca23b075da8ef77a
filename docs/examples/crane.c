/* Builds a rig and a clip in code, hangs a load from one bone and steers another by hand. */
#include <ossein/ossein.h>

#include <stdio.h>

#define QUARTER_TURN 1.5707963f

/* A mast 3 high, a jib 2 long, and a hook. Keys are offsets from this bind pose. */
static bool build(osn_skeleton *crane, osn_error *error) {
    static const struct {
        const char *name;
        osn_vec3 position;
    } bones[] = {{"mast", {0, 0, 0}}, {"jib", {0, 3, 0}}, {"hook", {2, 0, 0}}};
    int parent = OSN_NO_BONE;
    for (size_t i = 0; i < 3; i++) {
        osn_transform binding = osn_transform_identity();
        binding.position = bones[i].position;
        parent = osn_skeleton_add_bone(crane, bones[i].name, parent, &binding, error);
        if (parent == OSN_NO_BONE)
            return false;
    }
    osn_transform_key keys[] = {{0, osn_transform_identity()}, {2, osn_transform_identity()}};
    keys[1].offset.orientation = osn_quat_from_axis_angle(osn_vec3_make(0, 1, 0), QUARTER_TURN);
    int jib = osn_skeleton_find_bone(crane, "jib");
    osn_animation *swing = osn_skeleton_add_animation(crane, "swing", 2, error);
    osn_track *track = swing ? osn_animation_add_track(swing, OSN_TRACK_NODE, jib, error) : NULL;
    return track && osn_track_add_transform_keys(track, keys, 2, error);
}

static bool operate(osn_instance *crane, osn_error *error) {
    osn_transform lowered = osn_transform_identity();
    lowered.position.y = -1;
    if (!osn_instance_set_manual(crane, osn_instance_find_bone(crane, "hook"), OSN_MANUAL_OFFSET,
                                 OSN_SPACE_MODEL, &lowered, error))
        return false;
    osn_node *load = osn_instance_create_tag_point(crane, "hook", NULL, error);
    if (!load)
        return false;
    osn_matrix matrices[3];
    bool ok = osn_state_set_enabled(osn_instance_find_state(crane, "swing"), true) &&
              osn_instance_advance(crane, 1) && osn_instance_evaluate(crane, matrices, 3) == 3;
    osn_vec3 at = osn_node_derived(load).position;
    printf("the load is at (%.2f, %.2f, %.2f)\n", at.x, at.y, at.z);
    osn_node_destroy(load);
    return ok;
}

int main(void) {
    osn_error error = {.message = "the crane did not swing"};
    osn_skeleton *skeleton = osn_skeleton_create("crane", NULL, &error);
    osn_instance *crane =
        skeleton && build(skeleton, &error) ? osn_instance_create(skeleton, &error) : NULL;
    bool ok = crane && operate(crane, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_instance_destroy(crane);
    osn_skeleton_release(skeleton);
    return !ok;
}
