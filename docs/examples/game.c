/* Fades from idle to a walk while the upper body waves, with root motion, footsteps and a look-at.
 * Then it rolls back two seconds, as a networked game does, and plays them again.
 * usage: game FOLDER */
#include <ossein/ossein.h>

#include <stdio.h>

enum { FRAMES_A_SECOND = 60, MOST_BONES = 64, SNAPSHOT_ROOM = 4096 };

typedef struct character {
    osn_instance *instance;
    osn_controller *controller;
    osn_ik *look;
    osn_transform place; /* in the world */
    osn_transform bones[MOST_BONES];
    float seconds;
} character;

static void hear(void *user, const osn_clip_event *event) {
    const character *hero = user;
    const char *what = event->kind == OSN_CLIP_EVENT_NAMED  ? event->name
                       : event->kind == OSN_CLIP_EVENT_LOOP ? "loops"
                                                            : "ends";
    printf("%.2f s  %s: %s\n", hero->seconds + event->offset, osn_state_name(event->state), what);
}

/* Events and masks are made once, however many characters use them. */
static osn_mask *set_up_shared(osn_animset *clips, osn_error *error) {
    osn_mask *upper_body = osn_mask_create(osn_animset_rig(clips), 0, error);
    if (upper_body && osn_mask_set(upper_body, "spine", true, 1, error) &&
        osn_animset_add_event(clips, "stride", 0, "footstep", error) &&
        osn_animset_add_event(clips, "stride", 0.5f, "footstep", error))
        return upper_body;
    osn_mask_release(upper_body);
    return NULL;
}

static bool set_up(character *hero, const osn_mask *upper_body, osn_error *error) {
    osn_root_motion_options root = {
        .bone = "root", .travel = OSN_AXIS_X | OSN_AXIS_Z, .turn = OSN_AXIS_Y};
    osn_state *wave = osn_instance_find_state(hero->instance, "wave");
    hero->look = osn_ik_create_aim(hero->instance, "head", &(osn_ik_options){.limit = 1.2f}, error);
    hero->controller = hero->look ? osn_controller_create(hero->instance, error) : NULL;
    if (!hero->controller)
        return false;
    osn_controller_set_listener(hero->controller, hear, hero);
    return wave && osn_state_set_layer(wave, 1, false) &&
           osn_state_use_mask(wave, upper_body, error) &&
           osn_controller_set_root_motion(hero->controller, &root, error) &&
           osn_controller_play(hero->controller, "idle", NULL, error);
}

static bool play(character *hero, int first_second, int last_second, osn_error *error) {
    const osn_play_options walk = {.fade = 0.5f},
                           once = {.fade = 0.25f, .ending = OSN_ENDING_RETURN};
    const osn_transform lamp = {{2, 1.6f, 5}, {1, 0, 0, 0}, {1, 1, 1}};
    osn_controller *controller = hero->controller;
    for (int frame = first_second * FRAMES_A_SECOND; frame < last_second * FRAMES_A_SECOND;
         frame++) {
        hero->seconds = (float)frame / FRAMES_A_SECOND;
        if (frame == FRAMES_A_SECOND && !(osn_controller_play(controller, "stride", &walk, error) &&
                                          osn_controller_play(controller, "wave", &once, error)))
            return false;
        if (!osn_controller_advance(controller, 1.0f / FRAMES_A_SECOND, error))
            return false;
        osn_transform motion = osn_controller_motion(controller);
        hero->place = osn_transform_combine(&hero->place, &motion);
        osn_ik_set_target(hero->look, osn_transform_relative(&hero->place, &lamp).position);
        /* A renderer would take matrices here, from osn_instance_evaluate. */
        if (osn_instance_transforms(hero->instance, OSN_SPACE_MODEL, hero->bones, MOST_BONES) >
            MOST_BONES)
            return false;
    }
    osn_quat head = hero->bones[osn_instance_find_bone(hero->instance, "head")].orientation;
    osn_vec3 gaze = osn_quat_rotate(head, osn_vec3_make(0, 0, 1));
    printf("walked %.2f, and looks along (%.2f, %.2f, %.2f)\n", hero->place.position.z, gaze.x,
           gaze.y, gaze.z);
    return true;
}

/* The character's place is the game's own state, so the game keeps it beside the snapshot. */
static bool play_and_roll_back(character *hero, osn_error *error) {
    if (!play(hero, 0, 2, error))
        return false;
    unsigned char snapshot[SNAPSHOT_ROOM];
    size_t size = osn_instance_save(hero->instance, snapshot, sizeof snapshot);
    osn_transform saved_place = hero->place;
    if (size > sizeof snapshot || !play(hero, 2, 4, error))
        return false;
    float walked = hero->place.position.z;
    printf("rolling back to a snapshot of %zu bytes\n", size);
    hero->place = saved_place;
    if (!osn_instance_restore(hero->instance, snapshot, size, error) || !play(hero, 2, 4, error))
        return false;
    printf("the replay ends %g from the first run\n", hero->place.position.z - walked);
    return true;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: game FOLDER, the one with the walker"};
    osn_manager *manager = argc == 2 ? osn_manager_create(NULL, &error) : NULL;
    bool ok = manager && osn_manager_add_location(manager, argv[1], NULL, &error);
    osn_skeleton *walker =
        ok ? osn_manager_load_skeleton(manager, "walker.skeleton.xml", &error) : NULL;
    character hero = {.instance = walker ? osn_instance_create(walker, &error) : NULL,
                      .place = osn_transform_identity()};
    osn_mask *upper_body =
        hero.instance ? set_up_shared(osn_instance_animset(hero.instance), &error) : NULL;
    ok = upper_body && set_up(&hero, upper_body, &error) && play_and_roll_back(&hero, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_mask_release(upper_body);
    osn_ik_destroy(hero.look);
    osn_controller_destroy(hero.controller);
    osn_instance_destroy(hero.instance);
    osn_skeleton_release(walker);
    osn_manager_destroy(manager);
    return !ok;
}
