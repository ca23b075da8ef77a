/* Many instances of a scene's skeleton, in rows, each at its own time in the player's clips. */
#ifndef VIEWER_CROWD_H
#define VIEWER_CROWD_H

#include "common/play_graph.h"
#include "viewer/app/player.h"
#include "viewer/ui/framing.h"

typedef struct crowd crowd;

/* Borrows the scene. NULL after printing why. */
crowd *crowd_create(const scene *shown, size_t count, const stage *floor);
void crowd_destroy(crowd *people);

/* Evaluates every member. The result lasts until the next call. */
posed_copies crowd_pose(crowd *people, const player *playback);

/* A member's graph, if the scene plays one. */
cli_graph *crowd_graph(const crowd *people, size_t member);

/* From the middle to the furthest member. */
float crowd_radius(const crowd *people);

#endif
