/* Edits clips: mirrors a wave, doubles a walk's speed, and retargets both onto a giant.
 * usage: edit FOLDER OUT.skeleton */
#include <ossein/ossein.h>

#include <stdio.h>

static osn_animation *copy(osn_skeleton *skeleton, const char *clip, const char *name,
                           osn_error *error) {
    return osn_skeleton_copy_animation(skeleton, osn_skeleton_find_animation(skeleton, clip), name,
                                       error);
}

static bool edit(osn_skeleton *walker, osn_skeleton *giant, const char *out, osn_error *error) {
    osn_retarget_options mirrored = {.clips.only = "wave-left"}, quick = {.clips.only = "hurry"};
    osn_animation *hurry = copy(walker, "walk", "hurry", error);
    if (!hurry || !osn_animation_change_speed(hurry, 2, error) ||
        !copy(walker, "wave", "wave-left", error) ||
        !osn_skeleton_mirror_clip(walker, "wave-left", NULL, error) ||
        !osn_skeleton_retarget(giant, walker, &mirrored, error) ||
        !osn_skeleton_retarget(giant, walker, &quick, error) ||
        !osn_skeleton_save(giant, out, NULL, error))
        return false;

    /* A tool can pose the skeleton's own tree, with no instance. */
    osn_skeleton_reset(giant);
    if (!osn_skeleton_apply(giant, "wave-left", 1, 1, NULL, error))
        return false;
    osn_node *hand = osn_skeleton_bone(giant, osn_skeleton_find_bone(giant, "hand.L"));
    printf("the giant hurries in %.1f s, and lifts its left hand to %.1f\n",
           osn_animation_length(osn_skeleton_find_animation(giant, "hurry")),
           hand ? osn_node_derived(hand).position.y : 0);
    return true;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: edit FOLDER OUT.skeleton"};
    osn_manager *manager = argc == 3 ? osn_manager_create(NULL, &error) : NULL;
    bool ok = manager && osn_manager_add_location(manager, argv[1], NULL, &error);
    osn_skeleton *shared =
        ok ? osn_manager_load_skeleton(manager, "walker.skeleton", &error) : NULL;
    /* The giant links to the manager's walker, so the edits go to a copy. */
    osn_skeleton *walker = shared ? osn_skeleton_clone(shared, NULL, &error) : NULL;
    osn_skeleton *giant =
        walker ? osn_manager_load_skeleton(manager, "giant.skeleton", &error) : NULL;
    ok = giant && edit(walker, giant, argv[2], &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_skeleton_release(giant);
    osn_skeleton_release(walker);
    osn_skeleton_release(shared);
    osn_manager_destroy(manager);
    return !ok;
}
