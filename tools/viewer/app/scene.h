/* The opened files, ready to be posed and drawn. */
#ifndef VIEWER_SCENE_H
#define VIEWER_SCENE_H

#include "viewer/gl/model.h"

/* One file of a character. The first gives the skeleton, and may have no mesh. */
typedef struct piece {
    source source;
    osn_entity *entity; /* these two are NULL for a bare skeleton */
    model *model;
    int bone; /* that carries it, as a hand does a sword; OSN_NO_BONE if it is skinned */
} piece;

typedef struct scene {
    piece *pieces;
    size_t piece_count;
    watch files;
    osn_instance *instance;
    size_t bone_count;
    osn_transform *bindings; /* in model space */
    osn_matrix *matrices;    /* of the last scene_pose */
    osn_matrix upright;      /* model space to the world, where y is up */
    float floor;             /* its height in the world */
} scene;

/* Opens `path`, and the further meshes of the options. Needs an OpenGL context. It is in the
 * bind pose, with no state enabled. */
scene *scene_open(const char *path);
void scene_close(scene *shown);

static inline const char *scene_path(const scene *shown) {
    return shown->pieces[0].source.input.path;
}

/* Starts the PLAY options' states and graph, and sets each --pose. */
bool scene_apply_options(scene *shown);

/* Evaluates the instance's states as they are now. */
void scene_pose(scene *shown);

posed_copies scene_copies(const scene *shown);

/* With `skinned`, what a bone carries does not count. */
bool scene_has_mesh(const scene *shown, bool skinned);

/* These are in the world. The box holds the meshes, or without one the joints. */
osn_vec3 scene_joint(const scene *shown, const posed_copies *copies, size_t copy, int bone);
osn_matrix scene_place(const scene *shown, const piece *part, const posed_copies *copies,
                       size_t copy);
osn_box scene_bounds(const scene *shown);

typedef enum scene_reach {
    SCENE_BODY,      /* the skinned meshes' vertices, or without any the joints */
    SCENE_MESHES,    /* and those of what it carries */
    SCENE_EVERYTHING /* and the joints */
} scene_reach;

/* In the world. End with free. */
osn_vec3 *scene_points(const scene *shown, scene_reach reach, size_t *count);

/* Of `count` times evenly spread from 0 to `span`, marks those nearest to the clip's key frames. */
void scene_mark_keys(const scene *shown, const char *clip, float span, bool *marks, size_t count);

#endif
