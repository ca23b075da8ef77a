/* Which nodes become bones. The others never move, and fold into the bones and meshes below. */
#include "exchange/scene/scene.h"

#include <math.h>

enum { OGRE_BONES = 256 };

static bool is_essential(const osn_scene_node *node) {
    return !node->pivot && (node->joint || node->animated);
}

/* The root that Assimp puts above a file's own nodes. */
static bool is_made_up_root(const osn_scene *scene) {
    const osn_scene_node *root = &scene->nodes[0];
    osn_matrix identity = osn_matrix_identity();
    osn_box unit = {{0, 0, 0}, {1, 1, 1}};
    return !is_essential(root) && root->source->mNumChildren &&
           osn_matrices_gap(&root->rest, &identity, &unit) == 0 &&
           (!scene->source->json || !strcmp(root->source->mName.data, "ROOT"));
}

static void pass_over(osn_scene *scene, const struct aiString *name) {
    int index = osn_scene_find_node(scene, name->data);
    if (index != OSN_NO_NODE && !is_essential(&scene->nodes[index]))
        scene->nodes[index].kept = false;
}

/* Keeps all but the branches that end only in still meshes, cameras and lights. */
static void choose(osn_scene *scene) {
    for (size_t i = 0; i < scene->node_count; i++) {
        osn_scene_node *node = &scene->nodes[i];
        node->kept =
            is_essential(node) || (!node->source->mNumChildren && !node->source->mNumMeshes);
        scene->doubts[OSN_SCENE_SHARED_NAMES] += node->name_shared && is_essential(node);
    }
    for (unsigned i = 0; i < scene->ai->mNumCameras; i++)
        pass_over(scene, &scene->ai->mCameras[i]->mName);
    for (unsigned i = 0; i < scene->ai->mNumLights; i++)
        pass_over(scene, &scene->ai->mLights[i]->mName);
    for (size_t i = scene->node_count - 1; i > 0; i--) {
        osn_scene_node *node = &scene->nodes[i];
        scene->nodes[node->parent].kept |= node->kept;
        node->kept &= !node->pivot;
    }
    scene->nodes[0].kept &= !is_made_up_root(scene);
}

static void number_bones(osn_scene *scene) {
    scene->bone_count = 0;
    for (size_t i = 0; i < scene->node_count; i++) {
        osn_scene_node *node = &scene->nodes[i];
        node->bone = node->kept ? scene->bone_count++
                     : i        ? scene->nodes[node->parent].bone
                                : OSN_NO_BONE;
    }
}

/* Ogre wants a bone for every vertex, so the root stays for those that have no other. */
static bool needs_root(const osn_scene *scene) {
    for (size_t i = 0; i < scene->part_count; i++)
        if (scene->parts[i].has_loose_vertices &&
            scene->nodes[scene->parts[i].node].bone == OSN_NO_BONE)
            return true;
    return scene->bone_count == 0;
}

static void settle(osn_scene *scene) {
    number_bones(scene);
    scene->nodes[0].kept |= needs_root(scene);
    number_bones(scene);
}

/* If Ogre's limit can be met by folding still nodes that skin nothing, folds as few as it can. */
static void fit_ogre(osn_scene *scene) {
    int spare = 0, excess = scene->bone_count - OGRE_BONES;
    for (size_t i = 0; i < scene->node_count; i++)
        spare += scene->nodes[i].kept && !is_essential(&scene->nodes[i]);
    if (excess <= 0 || excess > spare)
        return;
    for (size_t i = scene->node_count; excess > 0 && i-- > 0;) {
        osn_scene_node *node = &scene->nodes[i];
        if (node->kept && !is_essential(node)) {
            node->kept = false;
            excess--;
            scene->doubts[OSN_SCENE_FOLDED]++;
        }
    }
    settle(scene);
}

/* A node without a stored matrix keeps its place relative to its parent. A bone that rests
 * flattened, as hidden things do, is bound at full size so that keys can bring it back. */
static void bind_node(osn_scene *scene, osn_scene_node *node) {
    if (node->bound)
        return;
    node->binding = node->rest;
    if (node->parent != OSN_NO_NODE)
        node->binding = osn_matrix_mul(&scene->nodes[node->parent].binding, &node->rest);
    osn_matrix inverse;
    if (node->kept && !osn_matrix_invert(&node->binding, &inverse)) {
        osn_transform whole = osn_matrix_decompose(&node->binding);
        whole.scale = osn_vec3_make(1, 1, 1);
        node->binding = osn_matrix_from_transform(&whole);
    }
}

static bool add_bone(osn_scene *scene, int index) {
    const osn_scene_node *node = &scene->nodes[index];
    osn_skeleton *skeleton = scene->import->skeleton;
    osn_scene_bone *bone = &scene->bones[node->bone];
    *bone = (osn_scene_bone){
        .node = index, .model = osn_matrix_decompose(&node->binding), .reach = osn_box_empty()};
    osn_matrix_invert(&node->binding, &bone->unbind);
    int parent = index ? scene->nodes[node->parent].bone : OSN_NO_BONE;
    bone->depth = parent == OSN_NO_BONE ? 1 : scene->bones[parent].depth + 1;
    scene->curve.depth = bone->depth > scene->curve.depth ? bone->depth : scene->curve.depth;
    osn_transform local = bone->model;
    if (parent != OSN_NO_BONE)
        local = osn_transform_relative(&scene->bones[parent].model, &bone->model);
    /* Decomposing leaves noise, and Ogre's files store a scale only where it is not exactly 1. */
    if (osn_vec3_length(osn_vec3_sub(local.scale, osn_vec3_make(1, 1, 1))) < 2e-6f)
        local.scale = osn_vec3_make(1, 1, 1);
    const struct aiNode *named = node->source ? node->source : scene->nodes[node->parent].source;
    osn_scene_name name;
    size_t retries = 0;
    do
        name = osn_scene_make_name(named->mName.data, "bone", (size_t)node->bone, retries++);
    while (osn_skeleton_find_bone(skeleton, name.text) != OSN_NO_BONE);
    return osn_skeleton_add_bone(skeleton, name.text, parent, &local, scene->error) != OSN_NO_BONE;
}

bool osn_scene_make_skeleton(osn_scene *scene) {
    choose(scene);
    settle(scene);
    fit_ogre(scene);
    scene->bones =
        osn_alloc(scene->env, (size_t)scene->bone_count, sizeof *scene->bones, scene->error);
    if (!scene->bones)
        return false;
    scene->import->skeleton = osn_skeleton_create(scene->source->name, scene->env, scene->error);
    if (!scene->import->skeleton)
        return false;
    osn_box box = osn_box_empty();
    for (size_t i = 0; i < scene->node_count; i++) {
        osn_scene_node *node = &scene->nodes[i];
        bind_node(scene, node);
        if (!node->kept)
            continue;
        if (!add_bone(scene, (int)i))
            return false;
        osn_box_add_point(&box, scene->bones[node->bone].model.position);
    }
    scene->size = osn_box_size(&box);
    return true;
}
