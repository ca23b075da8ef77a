/* What import asks of matrices. */
#ifndef OSN_EXCHANGE_SCENE_MATRICES_H
#define OSN_EXCHANGE_SCENE_MATRICES_H

#include <ossein/math.h>

/* A scale less uniform than this cannot be copied from a node's keys to a bone's. */
#define OSN_NON_UNIFORM 5e-5f

bool osn_matrix_is_finite(const osn_matrix *matrix);
bool osn_matrix_mirrors(const osn_matrix *matrix);

/* Whether a matrix only translates, rotates and scales uniformly. */
bool osn_matrix_is_uniform(const osn_matrix *matrix);

/* A transformed normal, of unit length or zero. */
osn_vec3 osn_matrix_normal(const osn_matrix *matrix, osn_vec3 normal);

#endif
