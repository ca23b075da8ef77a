/* The posed copies of a model that one picture shows: one, or a crowd. */
#ifndef VIEWER_POSED_COPIES_H
#define VIEWER_POSED_COPIES_H

#include <ossein/math.h>

typedef struct posed_copies {
    size_t count, bone_count;
    const osn_matrix *matrices; /* `bone_count` skinning matrices for each copy; NULL if rigid */
    const osn_matrix *places;   /* for each copy, model space to the world */
} posed_copies;

#endif
