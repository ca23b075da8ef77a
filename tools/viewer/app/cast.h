/* The posed copies of a model that one picture shows: one, or a crowd. */
#ifndef VIEWER_CAST_H
#define VIEWER_CAST_H

#include <ossein/math.h>

typedef struct cast {
    size_t count, bone_count;
    const osn_matrix *matrices; /* `bone_count` skinning matrices for each copy; NULL if rigid */
    const osn_matrix *places;   /* for each copy, model space to the world */
} cast;

#endif
