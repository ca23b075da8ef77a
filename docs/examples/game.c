/* Fades from idle to a walk while the upper body waves, with root motion, footsteps and a look-at.
 * usage: game FOLDER */
#include <ossein/ossein.h>

#include <stdio.h>

enum { FRAMES_A_SECOND = 60, MOST_BONES = 64 };

static void hear(void *seconds, const osn_clip_event *event) {
    const char *what = event->kind == OSN_CLIP_EVENT_NAMED  ? event->name
                       : event->kind == OSN_CLIP_EVENT_LOOP ? "loops"
                                                            : "ends";
    printf("%.2f s  %s: %s\n", *(float *)seconds + event->offset, osn_state_name(event->state),
           what);
}

static bool set_up(osn_instance *hero, osn_controller *controller, osn_error *error) {
    osn_root_motion_options root = {
        .bone = "root", .travel = OSN_AXIS_X | OSN_AXIS_Z, .turn = OSN_AXIS_Y};
    osn_state *wave = osn_instance_find_state(hero, "wave");
    return wave && osn_state_set_layer(wave, 1, false) && osn_state_fill_mask(wave, 0, error) &&
           osn_state_set_mask_by_name(wave, "spine", true, 1, error) &&
           osn_controller_set_root_motion(controller, &root, error) &&
           osn_controller_add_event(controller, "stride", 0, "footstep", error) &&
           osn_controller_add_event(controller, "stride", 0.5f, "footstep", error) &&
           osn_controller_play(controller, "idle", NULL, error);
}

static bool play(osn_instance *hero, osn_controller *controller, osn_ik *look, osn_error *error) {
    const osn_play_options walk = {.fade = 0.5f},
                           once = {.fade = 0.25f, .ending = OSN_ENDING_RETURN};
    const osn_transform lamp = {{2, 1.6f, 5}, {1, 0, 0, 0}, {1, 1, 1}};
    osn_transform place = osn_transform_identity(), bones[MOST_BONES];
    float seconds = 0;
    osn_controller_set_listener(controller, hear, &seconds);

    for (int frame = 0; frame < 4 * FRAMES_A_SECOND; frame++) {
        seconds = (float)frame / FRAMES_A_SECOND;
        if (frame == FRAMES_A_SECOND && !(osn_controller_play(controller, "stride", &walk, error) &&
                                          osn_controller_play(controller, "wave", &once, error)))
            return false;
        if (!osn_controller_advance(controller, 1.0f / FRAMES_A_SECOND, error))
            return false;
        osn_transform motion = osn_controller_motion(controller);
        place = osn_transform_combine(&place, &motion);
        osn_ik_set_target(look, osn_transform_relative(&place, &lamp).position);
        /* A renderer would take matrices here, from osn_instance_evaluate. */
        if (osn_instance_transforms(hero, OSN_SPACE_WORLD, bones, MOST_BONES) > MOST_BONES)
            return false;
    }
    osn_quat head = bones[osn_instance_find_bone(hero, "head")].orientation;
    osn_vec3 gaze = osn_quat_rotate(head, osn_vec3_make(0, 0, 1));
    printf("walked %.2f, and looks along (%.2f, %.2f, %.2f)\n", place.position.z, gaze.x, gaze.y,
           gaze.z);
    return true;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: game FOLDER, the one with the walker"};
    osn_manager *manager = argc == 2 ? osn_manager_create(NULL, &error) : NULL;
    bool ok = manager && osn_manager_add_location(manager, argv[1], NULL, &error);
    osn_skeleton *walker =
        ok ? osn_manager_load_skeleton(manager, "walker.skeleton.xml", &error) : NULL;
    osn_instance *hero = walker ? osn_instance_create(walker, &error) : NULL;
    osn_controller *controller = hero ? osn_controller_create(hero, &error) : NULL;
    osn_ik *look = controller
                       ? osn_ik_create_aim(hero, "head", &(osn_ik_options){.limit = 1.2f}, &error)
                       : NULL;
    ok = look && set_up(hero, controller, &error) && play(hero, controller, look, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_ik_destroy(look);
    osn_controller_destroy(controller);
    osn_instance_destroy(hero);
    osn_skeleton_release(walker);
    osn_manager_destroy(manager);
    return !ok;
}
