/* Finds the bones nearest to a point, through a balanced tree of boxes. */
#ifndef OSN_EDIT_RIGGING_BONE_SEARCH_H
#define OSN_EDIT_RIGGING_BONE_SEARCH_H

#include "edit/rigging/armature.h"

enum { OSN_NEAREST_BONES = 8 };

typedef struct osn_near_bone {
    int bone;
    double distance; /* to its axis, from head to tail */
    double gap;      /* that, less its radius there: negative inside it */
} osn_near_bone;

typedef struct osn_search_item {
    float key; /* for sorting */
    int bone;
} osn_search_item;

typedef struct osn_search_node {
    osn_box axes;
    float radius;
    size_t first, count; /* its items */
    size_t children;     /* the first of two nodes, or 0 for a leaf */
} osn_search_node;

typedef struct osn_bone_search {
    const osn_armature *armature;
    osn_search_item *items;
    size_t count;
    osn_search_node *nodes; /* the first holds all */
} osn_bone_search;

/* Takes the bones that are not weightless. Free the search even after a failure. */
bool osn_bone_search_init(osn_bone_search *search, const osn_armature *armature, osn_error *error);
void osn_bone_search_free(osn_bone_search *search);

/* Writes the bones with the least gap, nearest first, and returns how many. */
size_t osn_bone_search_find(const osn_bone_search *search, osn_vec3 point,
                            osn_near_bone nearest[OSN_NEAREST_BONES]);

#endif
