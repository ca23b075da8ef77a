/* Which nodes become bones. The others never move, and their transforms go into the bones and
 * meshes below. */
#include "exchange/scene/convert.h"

#include <math.h>

enum { OGRE_BONES = 256 };

static bool is_helper(const osn_convert_node *node) {
    return node->source && node->source->helper;
}

static bool is_essential(const osn_convert_node *node) {
    return !is_helper(node) && (node->joint || node->animated);
}

/* Whether the root is a reader's own, and changes nothing. */
static bool is_idle_root(const osn_convert_node *root) {
    osn_matrix identity = osn_matrix_identity();
    osn_box unit = {{0, 0, 0}, {1, 1, 1}};
    return root->source->implicit && !is_essential(root) && root->has_children &&
           osn_matrices_gap(&root->rest, &identity, &unit) == 0;
}

/* Keeps all but the branches that end only in still meshes, cameras and lights. */
static void choose(osn_conversion *job) {
    for (size_t i = 0; i < job->node_count; i++) {
        osn_convert_node *node = &job->nodes[i];
        node->kept = is_essential(node) || (!node->has_children && !node->source->attachment);
    }
    for (size_t i = job->node_count - 1; i > 0; i--) {
        osn_convert_node *node = &job->nodes[i];
        job->nodes[node->parent].kept |= node->kept;
        node->kept &= !is_helper(node);
    }
    job->nodes[0].kept &= !is_idle_root(&job->nodes[0]);
}

static void number_bones(osn_conversion *job) {
    job->bone_count = 0;
    for (size_t i = 0; i < job->node_count; i++) {
        osn_convert_node *node = &job->nodes[i];
        node->bone = node->kept ? job->bone_count++
                     : i        ? job->nodes[node->parent].bone
                                : OSN_NO_BONE;
    }
}

/* Ogre wants a bone for every vertex, so the root stays for those that have no other. */
static bool needs_root(const osn_conversion *job) {
    for (size_t i = 0; i < job->part_count; i++)
        if (job->parts[i].has_loose_vertices &&
            job->nodes[job->parts[i].instance->node].bone == OSN_NO_BONE)
            return true;
    return job->bone_count == 0;
}

static void settle(osn_conversion *job) {
    number_bones(job);
    job->nodes[0].kept |= needs_root(job);
    number_bones(job);
}

/* If Ogre's limit can be met by giving no bone to still nodes that skin nothing, picks as few as
 * it can. */
static void fit_ogre(osn_conversion *job) {
    int spare = 0, excess = job->bone_count - OGRE_BONES;
    for (size_t i = 0; i < job->node_count; i++)
        spare += job->nodes[i].kept && !is_essential(&job->nodes[i]);
    if (excess <= 0 || excess > spare)
        return;
    for (size_t i = job->node_count; excess > 0 && i-- > 0;) {
        osn_convert_node *node = &job->nodes[i];
        if (node->kept && !is_essential(node)) {
            node->kept = false;
            excess--;
            job->scene->warnings[OSN_WARN_MERGED_NODES]++;
        }
    }
    settle(job);
}

/* A node without a stored matrix keeps its place relative to its parent. A bone that rests
 * flattened, as hidden things do, is bound at full size so that keys can bring it back. */
static void bind_node(osn_conversion *job, osn_convert_node *node) {
    if (node->bound)
        return;
    node->binding = node->rest;
    if (node->parent != OSN_NO_NODE)
        node->binding = osn_matrix_mul(&job->nodes[node->parent].binding, &node->rest);
    osn_matrix inverse;
    if (node->kept && !osn_matrix_invert(&node->binding, &inverse)) {
        osn_transform whole = osn_matrix_decompose(&node->binding);
        whole.scale = osn_vec3_make(1, 1, 1);
        node->binding = osn_matrix_from_transform(&whole);
    }
}

/* Of bones that want one name, a joint or an animated node gets it before a still one, and a node
 * that the file lacks gets it last. */
static int name_rank(const osn_convert_node *node) {
    if (!node->source || node->source->implicit)
        return 2;
    return is_essential(node) ? 0 : 1;
}

/* Names that need no number are given out first, so that no numbered one takes any of them. */
static bool name_bones(osn_conversion *job, const char **names) {
    osn_names taken = {0};
    bool ok = true;
    for (int rank = 0; rank <= 2; rank++) {
        for (size_t i = 0; ok && i < job->node_count; i++) {
            const osn_convert_node *node = &job->nodes[i];
            if (!node->kept || names[node->bone] || name_rank(node) > rank)
                continue;
            const osn_scene_node *named =
                node->source ? node->source : job->nodes[node->parent].source;
            if (rank < 2 && (!*named->name || osn_names_find(&taken, named->name) != OSN_ABSENT))
                continue;
            size_t number = node->source ? named->number : (size_t)node->bone;
            names[node->bone] = osn_convert_name(job, &taken, named->name, "node", number);
            ok = names[node->bone] != NULL;
        }
    }
    osn_names_free(&taken, job->env);
    return ok;
}

static bool add_bone(osn_conversion *job, int index, const char *name) {
    const osn_convert_node *node = &job->nodes[index];
    osn_skeleton *skeleton = job->import->skeleton;
    osn_convert_bone *bone = &job->bones[node->bone];
    *bone = (osn_convert_bone){
        .node = index, .model = osn_matrix_decompose(&node->binding), .reach = osn_box_empty()};
    osn_matrix_invert(&node->binding, &bone->unbind);
    int parent = index ? job->nodes[node->parent].bone : OSN_NO_BONE;
    bone->depth = parent == OSN_NO_BONE ? 1 : job->bones[parent].depth + 1;
    job->curve.depth = bone->depth > job->curve.depth ? bone->depth : job->curve.depth;
    osn_transform local = bone->model;
    if (parent != OSN_NO_BONE)
        local = osn_transform_relative(&job->bones[parent].model, &bone->model);
    /* Decomposing leaves noise, and Ogre's files store a scale only where it is not exactly 1. */
    if (osn_vec3_length(osn_vec3_sub(local.scale, osn_vec3_make(1, 1, 1))) < 2e-6f)
        local.scale = osn_vec3_make(1, 1, 1);
    job->import->bone_nodes[node->bone] = node->source ? index : OSN_NO_NODE;
    return osn_skeleton_add_bone(skeleton, name, parent, &local, job->error) != OSN_NO_BONE;
}

bool osn_convert_skeleton(osn_conversion *job) {
    choose(job);
    settle(job);
    fit_ogre(job);
    size_t count = (size_t)job->bone_count;
    const char **names;
    if (!(job->bones = osn_alloc(job->env, count, sizeof *job->bones, job->error)) ||
        !OSN_SCENE_ARRAY(job->scene, job->import->bone_nodes, count, job->error) ||
        !OSN_SCENE_ARRAY(job->scene, names, count, job->error) || !name_bones(job, names))
        return false;
    job->import->skeleton = osn_skeleton_create(job->file, job->env, job->error);
    if (!job->import->skeleton)
        return false;
    osn_box box = osn_box_empty();
    for (size_t i = 0; i < job->node_count; i++) {
        osn_convert_node *node = &job->nodes[i];
        bind_node(job, node);
        if (!node->kept)
            continue;
        if (!add_bone(job, (int)i, names[node->bone]))
            return false;
        osn_box_add_point(&box, job->bones[node->bone].model.position);
    }
    job->size = osn_box_size(&box);
    return true;
}
