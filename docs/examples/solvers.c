/* Solvers on an idle character: one hand reaches for a handle, the other arm hangs on springs in a
 * wind, and then a ragdoll takes over. character.c plants feet. usage: solvers FOLDER */
#include <ossein/ossein.h>

#include <stdio.h>

enum { MOST_BONES = 64 };

typedef struct character {
    osn_instance *instance;
    osn_ik *reach;
    osn_spring *arm;
    osn_ragdoll *ragdoll;
    osn_transform bones[MOST_BONES];
} character;

static bool set_up(character *hero, osn_error *error) {
    osn_instance *instance = hero->instance;
    const char *bodies[] = {"hips"};
    hero->reach =
        osn_ik_create_two_bone(instance, "upper_arm.R", "forearm.R", "hand.R", NULL, error);
    hero->arm =
        hero->reach ? osn_spring_create(instance, "upper_arm.L", "hand.L", NULL, error) : NULL;
    hero->ragdoll = hero->arm ? osn_ragdoll_create(instance, bodies, 1, NULL, error) : NULL;
    return hero->ragdoll && osn_state_set_enabled(osn_instance_find_state(instance, "idle"), true);
}

/* Solvers run inside the evaluation. */
static bool play(character *hero, int frames) {
    for (int frame = 0; frame < frames; frame++)
        if (!osn_instance_advance(hero->instance, 1.0f / 60) ||
            osn_instance_transforms(hero->instance, OSN_SPACE_MODEL, hero->bones, MOST_BONES) >
                MOST_BONES)
            return false;
    return true;
}

static osn_transform bone(character *hero, const char *name) {
    return hero->bones[osn_instance_find_bone(hero->instance, name)];
}

static bool show(character *hero) {
    if (!osn_ik_set_target(hero->reach, osn_vec3_make(-0.2f, 1.1f, 0.3f)) ||
        !osn_spring_set_acceleration(hero->arm, osn_vec3_make(0, 0, -20)) || !play(hero, 120))
        return false;
    osn_vec3 hand = bone(hero, "hand.R").position;
    printf("the right hand holds (%.2f, %.2f, %.2f), and the left is blown %s\n", hand.x, hand.y,
           hand.z, bone(hero, "hand.L").position.z < -0.1f ? "back" : "nowhere");

    /* A physics engine would start its bodies from these bones, and move them. */
    osn_transform hips = bone(hero, "hips");
    hips.position.y = 0.15f;
    hips.orientation = osn_quat_from_axis_angle(osn_vec3_make(1, 0, 0), -1.57f);
    for (int frame = 1; frame <= 6; frame++)
        if (!osn_ragdoll_set_pose(hero->ragdoll, &hips, 1) ||
            !osn_ragdoll_set_weight(hero->ragdoll, (float)frame / 6) || !play(hero, 1))
            return false;
    printf("it lies with its hips at y = %.2f\n", bone(hero, "hips").position.y);
    return true;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: solvers FOLDER, the one with the walker"};
    osn_manager *manager = argc == 2 ? osn_manager_create(NULL, &error) : NULL;
    bool ok = manager && osn_manager_add_location(manager, argv[1], NULL, &error);
    osn_skeleton *walker =
        ok ? osn_manager_load_skeleton(manager, "walker.skeleton", &error) : NULL;
    character hero = {.instance = walker ? osn_instance_create(walker, &error) : NULL};
    ok = hero.instance && set_up(&hero, &error) && show(&hero);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_ragdoll_destroy(hero.ragdoll);
    osn_spring_destroy(hero.arm);
    osn_ik_destroy(hero.reach);
    osn_instance_destroy(hero.instance);
    osn_skeleton_release(walker);
    osn_manager_destroy(manager);
    return !ok;
}
