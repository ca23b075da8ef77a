/* An opened file, ready to be posed and drawn. */
#ifndef VIEWER_SCENE_H
#define VIEWER_SCENE_H

#include "viewer/gl/model.h"

typedef struct scene {
    source source;
    osn_entity *entity; /* these two are NULL for a bare skeleton */
    model *model;
    osn_instance *instance;
    size_t bone_count;
    osn_transform *bindings; /* in model space */
    osn_matrix *matrices;    /* of the last scene_pose */
    osn_matrix upright;      /* model space to the world, where y is up */
} scene;

/* Needs an OpenGL context. It is in the binding pose, with no state enabled. */
scene *scene_open(const char *path);
void scene_close(scene *shown);

/* Enables the PLAY options' states and sets each --pose. */
bool scene_apply_options(scene *shown);

/* Evaluates the instance's states as they are now. */
void scene_pose(scene *shown);

cast scene_cast(const scene *shown);

/* These are in the world. The box holds the mesh, or without one the joints. */
osn_vec3 scene_joint(const scene *shown, const cast *copies, size_t copy, int bone);
osn_box scene_bounds(const scene *shown);

/* Every vertex, and every joint if `joints` or if there is no mesh. End with free. */
osn_vec3 *scene_points(const scene *shown, bool joints, size_t *count);

/* Of `count` times evenly spread from 0 to `span`, marks those nearest to the clip's key frames. */
void scene_mark_keys(const scene *shown, const char *clip, float span, bool *marks, size_t count);

#endif
