#include <ossein/ossein.h>

#include <stdio.h>

int main(void) {
    osn_error error;
    osn_manager *manager = osn_manager_create(NULL, &error);
    osn_skeleton *skeleton = NULL;
    if (manager && osn_manager_add_location(manager, "data", NULL, &error))
        skeleton = osn_manager_load_skeleton(manager, "walker.skeleton", &error);
    osn_instance *hero = skeleton ? osn_instance_create(skeleton, &error) : NULL;
    osn_skeleton_release(skeleton); /* the instance keeps what it needs */
    osn_manager_destroy(manager);
    if (!hero) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    osn_matrix matrices[64];
    bool ok = osn_state_set_enabled(osn_instance_find_state(hero, "stride"), true) &&
              osn_instance_advance(hero, 0.5f) && osn_instance_evaluate(hero, matrices, 64) <= 64;
    if (ok)
        printf("after half a second the root is at z = %.2f\n", matrices[0].m[2][3]);
    else
        fputs("the skeleton has no stride, or more than 64 bones\n", stderr);
    osn_instance_destroy(hero);
    return !ok;
}
