#include "common/print/suggest.h"

#include "common/memory.h"

#include <stdlib.h>

int cli_no_such_bone(const osn_skeleton *skeleton, const char *name) {
    osn_nearest nearest = {.wanted = name};
    for (int bone = 0; bone < osn_skeleton_bone_count(skeleton); bone++)
        osn_nearest_offer(&nearest, osn_skeleton_bone_name(skeleton, bone));
    return cli_no_such(&nearest, osn_skeleton_name(skeleton), "bone");
}

int cli_no_such_animation(const osn_skeleton *skeleton, const char *name) {
    osn_nearest nearest = {.wanted = name};
    size_t count = osn_skeleton_playables(skeleton, NULL, 0);
    osn_playable *playables = cli_allocate(count, sizeof *playables);
    osn_skeleton_playables(skeleton, playables, count);
    for (size_t i = 0; i < count; i++)
        osn_nearest_offer(&nearest, osn_animation_name(playables[i].animation));
    free(playables);
    return cli_no_such(&nearest, osn_skeleton_name(skeleton), "animation");
}
