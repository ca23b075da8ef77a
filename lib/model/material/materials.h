/* A set of materials and their image files. Each is allocated once, and never moves. */
#ifndef OSN_MODEL_MATERIAL_MATERIALS_H
#define OSN_MODEL_MATERIAL_MATERIALS_H

#include "base/arena.h"
#include "base/names.h"

#include <ossein/material.h>

typedef struct osn_named_list {
    const void **items;
    size_t count, capacity;
    osn_names names;
} osn_named_list;

struct osn_materials {
    osn_env env;
    osn_arena arena;
    osn_named_list materials, images;
};

#endif
