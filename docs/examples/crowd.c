/* A crowd on a pool of threads: the near at full detail, the far with fewer bones and less often,
 * and the unseen with no pose at all. usage: crowd FOLDER */
#include <ossein/ossein.h>

#include <stdio.h>

enum { COUNT = 300, MOST_BONES = 20 };

static osn_crowd_member members[COUNT];
static osn_matrix matrices[COUNT][MOST_BONES];

static bool spawn(osn_animset *clips, osn_error *error) {
    const osn_rig *rig = osn_animset_rig(clips);
    osn_mask *large = osn_mask_create(rig, 1, error);
    bool ok = large && osn_mask_set(large, "toe.L", true, 0, error) &&
              osn_mask_set(large, "toe.R", true, 0, error);
    osn_detail_options distant = {.bones = large, .interval = 4}, hidden = {.unseen = true};
    osn_detail *levels[] = {NULL, ok ? osn_detail_create(rig, &distant, error) : NULL,
                            ok ? osn_detail_create(rig, &hidden, error) : NULL};
    ok = levels[1] && levels[2];
    for (size_t i = 0; ok && i < COUNT; i++) {
        osn_instance *instance = osn_instance_create_from(clips, NULL, error);
        members[i] = (osn_crowd_member){instance, matrices[i], MOST_BONES};
        /* A game chooses the level anew in each frame, by distance and view. */
        ok = instance && osn_state_set_enabled(osn_instance_find_state(instance, "stride"), true) &&
             osn_instance_set_detail(instance, levels[i % 3], i, error);
    }
    osn_detail_release(levels[1]); /* the instances keep them */
    osn_detail_release(levels[2]);
    osn_mask_release(large);
    return ok;
}

/* An engine passes its own job system in place of the pool. */
static bool play(osn_pool *pool) {
    osn_crowd_options options = {
        .seconds = 1.0f / 60, .parallel_for = osn_pool_parallel_for, .parallel_for_user = pool};
    for (int frame = 0; frame < 30; frame++)
        if (!osn_crowd_evaluate(members, COUNT, &options))
            return false;
    printf("the near is at z = %.2f, the far at %.2f, and the unseen has played %.2f s\n",
           matrices[0][0].m[2][3], matrices[1][0].m[2][3],
           osn_state_time(osn_instance_find_state(members[2].instance, "stride")));
    return true;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: crowd FOLDER, the one with the walker"};
    osn_manager *manager = argc == 2 ? osn_manager_create(NULL, &error) : NULL;
    bool ok = manager && osn_manager_add_location(manager, argv[1], NULL, &error);
    osn_skeleton *walker =
        ok ? osn_manager_load_skeleton(manager, "walker.skeleton", &error) : NULL;
    osn_animset *clips = walker ? osn_skeleton_animset(walker, &error) : NULL;
    osn_pool *pool = clips ? osn_pool_create(0, NULL, &error) : NULL;
    ok = pool && spawn(clips, &error) && play(pool);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    for (size_t i = 0; i < COUNT; i++)
        osn_instance_destroy(members[i].instance);
    osn_pool_destroy(pool);
    osn_skeleton_release(walker);
    osn_manager_destroy(manager);
    return !ok;
}
