/* The node tree as an array, and small things that the later steps share. */
#include "exchange/scene/scene.h"

#include <math.h>
#include <stdio.h>

osn_matrix osn_scene_matrix(const struct aiMatrix4x4 *m) {
    return (osn_matrix){
        {{m->a1, m->a2, m->a3, m->a4}, {m->b1, m->b2, m->b3, m->b4}, {m->c1, m->c2, m->c3, m->c4}}};
}

bool osn_matrix_is_finite(const osn_matrix *matrix) {
    for (int i = 0; i < 12; i++)
        if (!isfinite(matrix->m[i / 4][i % 4]))
            return false;
    return true;
}

static osn_vec3 column(const osn_matrix *matrix, int i) {
    return osn_vec3_make(matrix->m[0][i], matrix->m[1][i], matrix->m[2][i]);
}

float osn_matrix_determinant(const osn_matrix *matrix) {
    return osn_vec3_dot(column(matrix, 0), osn_vec3_cross(column(matrix, 1), column(matrix, 2)));
}

bool osn_matrix_is_even(const osn_matrix *matrix) {
    float square = osn_vec3_dot(column(matrix, 0), column(matrix, 0));
    for (int i = 0; i < 3; i++) {
        osn_vec3 axis = column(matrix, i);
        if (fabsf(osn_vec3_dot(axis, axis) - square) > 2 * OSN_SCENE_UNEVEN * square ||
            fabsf(osn_vec3_dot(axis, column(matrix, (i + 1) % 3))) > OSN_SCENE_UNEVEN * square)
            return false;
    }
    return osn_matrix_determinant(matrix) >= 0;
}

/* The inverse transpose, but for its scale, is made of the columns' cross products. */
osn_vec3 osn_scene_place_normal(const osn_scene_part *part, struct aiVector3D normal) {
    const osn_matrix *matrix = &part->placement;
    const float shares[] = {normal.x, normal.y, normal.z};
    float side = osn_matrix_determinant(matrix) < 0 ? -1 : 1;
    osn_vec3 sum = {0};
    for (int i = 0; i < 3; i++) {
        osn_vec3 across = osn_vec3_cross(column(matrix, (i + 1) % 3), column(matrix, (i + 2) % 3));
        sum = osn_vec3_add(sum, osn_vec3_scale(across, side * shares[i]));
    }
    return isfinite(sum.x + sum.y + sum.z) ? osn_vec3_normalise(sum) : (osn_vec3){0};
}

osn_scene_name osn_scene_make_name(const char *name, const char *fallback, size_t number,
                                   size_t retries) {
    osn_scene_name made;
    if (*name && !retries)
        snprintf(made.text, sizeof made.text, "%s", name);
    else if (retries <= 1)
        snprintf(made.text, sizeof made.text, "%s_%zu", *name ? name : fallback, number);
    else
        snprintf(made.text, sizeof made.text, "%s_%zu_%zu", *name ? name : fallback, number,
                 retries);
    for (char *at = made.text; *at; at++)
        if ((unsigned char)*at < ' ')
            *at = ' ';
    return made;
}

int osn_scene_find_node(const osn_scene *scene, const char *name) {
    size_t index = osn_names_find(&scene->node_names, name);
    return index == OSN_ABSENT ? OSN_NO_NODE : (int)index;
}

int osn_scene_add_node(osn_scene *scene, const struct aiNode *source, int parent) {
    if (!OSN_RESERVE(scene->env, scene->nodes, scene->node_capacity, scene->node_count + 1,
                     scene->error))
        return OSN_NO_NODE;
    osn_scene_node node = {.source = source, .parent = parent, .next_twin = OSN_NO_NODE};
    node.rest = node.world =
        source ? osn_scene_matrix(&source->mTransformation) : osn_matrix_identity();
    if (parent != OSN_NO_NODE)
        node.world = osn_matrix_mul(&scene->nodes[parent].world, &node.rest);
    if (source && !osn_matrix_is_finite(&node.world)) {
        osn_error_set(scene->error, OSN_ERROR_FORMAT, "the transform of node \"%s\" is not finite",
                      source->mName.data);
        return OSN_NO_NODE;
    }
    node.parts = osn_matrix_decompose(&node.rest);
    node.pivot = source && scene->source->format == OSN_FOREIGN_FBX && !source->mNumMeshes &&
                 strstr(source->mName.data, "_$AssimpFbx$_");
    scene->nodes[scene->node_count] = node;
    return (int)scene->node_count++;
}

/* Of two nodes with one name, the one without a mesh is more likely the joint. */
static bool note_name(osn_scene *scene, int index) {
    const struct aiNode *source = scene->nodes[index].source;
    int other = osn_scene_find_node(scene, source->mName.data);
    if (other != OSN_NO_NODE) {
        scene->nodes[index].name_shared = scene->nodes[other].name_shared = true;
        if (source->mNumMeshes || !scene->nodes[other].source->mNumMeshes)
            return true;
    }
    return osn_names_put(&scene->node_names, scene->env, source->mName.data, (size_t)index,
                         scene->error);
}

typedef struct waiting {
    const struct aiNode *node;
    int parent;
} waiting;

static bool walk(osn_scene *scene) {
    waiting *stack = NULL;
    size_t count = 0, capacity = 0;
    bool ok = OSN_RESERVE(scene->env, stack, capacity, 1, scene->error);
    if (ok)
        stack[count++] = (waiting){scene->ai->mRootNode, OSN_NO_NODE};
    while (ok && count) {
        waiting next = stack[--count];
        int index = osn_scene_add_node(scene, next.node, next.parent);
        ok =
            index != OSN_NO_NODE && note_name(scene, index) &&
            OSN_RESERVE(scene->env, stack, capacity, count + next.node->mNumChildren, scene->error);
        for (unsigned i = next.node->mNumChildren; ok && i > 0; i--)
            stack[count++] = (waiting){next.node->mChildren[i - 1], index};
    }
    osn_free(scene->env, stack);
    return ok;
}

bool osn_scene_list_nodes(osn_scene *scene) {
    if (!walk(scene))
        return false;
    for (unsigned i = 0; i < scene->ai->mNumAnimations; i++) {
        const struct aiAnimation *animation = scene->ai->mAnimations[i];
        for (unsigned k = 0; k < animation->mNumChannels; k++) {
            int node = osn_scene_find_node(scene, animation->mChannels[k]->mNodeName.data);
            if (node != OSN_NO_NODE)
                scene->nodes[node].animated = true;
        }
    }
    for (size_t i = 1; i < scene->node_count; i++) {
        const osn_scene_node *above = &scene->nodes[scene->nodes[i].parent];
        scene->nodes[i].animated |= above->pivot && above->animated;
    }
    return true;
}
