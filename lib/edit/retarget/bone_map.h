/* The inside of a bone map. */
#ifndef OSN_EDIT_RETARGET_BONE_MAP_H
#define OSN_EDIT_RETARGET_BONE_MAP_H

#include "base/names.h"

#include <ossein/bone_map.h>
#include <ossein/file.h>

struct osn_bone_map {
    osn_env env;
    char *name;
    osn_bone_pair *pairs;
    size_t count, capacity;
    osn_names sources;
};

bool osn_bone_map_add_pair(osn_bone_map *map, osn_bone_pair pair, osn_error *error);

/* Whether the map, which may be NULL, has a pair for this source bone. */
bool osn_bone_map_names(const osn_bone_map *map, const char *source);

#endif
