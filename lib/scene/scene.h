/* An instance's bones as nodes. A scene starts with anchors: a node for each bone that was asked
 * for, straight under the instance's node, which costs a frame only that bone's chain. Whoever
 * walks from bone to bone reveals the whole tree, which reads a copy of the last pose when asked.
 * Either way a bone's derived transform is its model-space one placed by the instance's node, as
 * with Ogre's tag points, so that it always agrees with the skin. */
#ifndef OSN_SCENE_H
#define OSN_SCENE_H

#include "model/node/node.h"
#include "runtime/instance/instance.h"

/* With more, copying the pose costs less than following each chain. */
enum { OSN_MOST_ANCHORS = 16 };

/* The node's `local` holds the bone's baked offset. */
typedef struct osn_anchor {
    osn_node *node;
    int index; /* or OSN_NO_BONE, while a reload has taken the bone away */
    osn_transform model;
} osn_anchor;

/* The rig's bones by handle, then those that are gone. Zero until it is revealed. */
typedef struct osn_bone_tree {
    osn_node **nodes;
    size_t count;
    void *memory; /* the pose's */
    osn_pose_buffer pose;
} osn_bone_tree;

typedef struct osn_instance_scene {
    osn_observer observer;
    osn_anchor *anchors;
    size_t anchor_count;
    osn_bone_tree *tree;
    bool posed; /* it has seen an evaluation */
    osn_node *node;
    osn_instance *instance;
    osn_bone_tree *next_tree; /* during a move to another rig */
} osn_instance_scene;

/* scene.c. The pose for nodes that are made now: the bind pose before the first evaluation, and
 * afterwards that of the states as they are. */
void osn_scene_first_pose(const osn_instance_scene *scene, osn_pose_buffer *pose);

/* Gives a node what it tells of a bone, which is NULL if that is gone. */
void osn_scene_describe_bone(osn_node *node, const osn_rig_bone *bone);

/* anchors.c */
osn_node *osn_anchors_find(const osn_instance_scene *scene, int handle);
osn_node *osn_anchors_add(osn_instance_scene *scene, int handle, osn_error *error);
void osn_anchors_follow(osn_instance_scene *scene, osn_pose_buffer *pose,
                        const osn_matrix *matrices);
void osn_anchors_move(osn_instance_scene *scene, const osn_rig *old_rig);

/* bone_tree.c. A prepared tree has the nodes that the scene has already, and new ones without an
 * owner. Freeing a tree frees only those without. */
bool osn_bone_tree_reveal(osn_instance_scene *scene, osn_error *error);
osn_bone_tree *osn_bone_tree_prepare(const osn_instance_scene *scene, const osn_rig *rig,
                                     osn_error *error);
void osn_bone_tree_move(osn_instance_scene *scene, const osn_rig *old_rig);
void osn_bone_tree_follow(osn_instance_scene *scene, const osn_pose_buffer *pose);
void osn_bone_tree_free(const osn_env *env, osn_bone_tree *tree);
size_t osn_bone_tree_memory(const osn_bone_tree *tree);

/* For a node's role. */
void osn_bone_tree_reveal_or_warn(void *scene);

#endif
