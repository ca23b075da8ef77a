/* A vertex's four largest bone weights, chosen as Ogre chooses them. Zero is none yet. */
#ifndef OSN_EXCHANGE_INFLUENCES_H
#define OSN_EXCHANGE_INFLUENCES_H

#include <ossein/core.h>

enum { OSN_INFLUENCES = 4 };

/* Largest first. Unused places hold bone 0 with weight 0. */
typedef struct osn_influences {
    int bones[OSN_INFLUENCES];
    float weights[OSN_INFLUENCES];
} osn_influences;

/* The weight must be above zero. Returns whether some weight had to go. */
bool osn_influences_add(osn_influences *influences, int bone, float weight);

/* Joins the weights of a bone that is there twice, and makes the sum 1. Without any weight,
 * `fallback` gets it all and the result is false. */
bool osn_influences_finish(osn_influences *influences, int fallback);

#endif
