/* The binding pose, from the stored bind matrices. */
#include "exchange/scene/scene.h"

#include <math.h>

#define AGREEMENT 1e-4f /* a share of the mesh's size */

static osn_box mesh_box(const struct aiMesh *mesh) {
    osn_box box = osn_box_empty();
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        osn_box_add_point(&box, osn_scene_vector(mesh->mVertices[i]));
    return box;
}

static bool agree(const osn_matrix *a, const osn_matrix *b, const osn_box *box) {
    osn_box placed = osn_box_transform(box, a);
    return osn_matrices_gap(a, b, box) <= AGREEMENT * osn_box_size(&placed);
}

static bool moves_vertices(const struct aiBone *bone) {
    for (unsigned i = 0; bone->mWeights && i < bone->mNumWeights; i++)
        if (bone->mWeights[i].mWeight > 0)
            return true;
    return false;
}

/* Where a mesh lies if one of its bones has this matrix. */
static osn_matrix through(const osn_matrix *matrix, const struct aiBone *bone) {
    osn_matrix offset = osn_scene_matrix(&bone->mOffsetMatrix);
    return osn_matrix_mul(matrix, &offset);
}

static bool is_regular(const osn_matrix *matrix) {
    osn_matrix inverse;
    return osn_matrix_is_finite(matrix) && osn_matrix_invert(matrix, &inverse);
}

static bool roughly_alike(const osn_matrix *a, const osn_matrix *b) {
    osn_transform first = osn_matrix_decompose(a), second = osn_matrix_decompose(b);
    osn_vec3 ratio = osn_vec3_div(first.scale, second.scale);
    return osn_quat_angle(first.orientation, second.orientation) < 0.75f &&
           osn_vec3_length(osn_vec3_sub(ratio, osn_vec3_make(1, 1, 1))) < 0.02f;
}

/* Where the file says that a mesh lay when it was bound. */
static osn_matrix stated_placement(const osn_scene *scene, const osn_scene_part *part) {
    const osn_foreign *source = scene->source;
    for (size_t i = 0; i < source->shape_count; i++)
        if (strcmp(source->shapes[i].geometry, part->mesh->mName.data) == 0)
            return osn_matrix_mul(&scene->nodes[0].world, &source->shapes[i].matrix);
    return scene->nodes[part->node].world;
}

/* Any placement plays the same; this one only decides how the model stands with no clip. It is what
 * an earlier mesh implies; or else where the tree's topmost joint puts the mesh. If the tree is not
 * in the binding pose, the stated one is the better guide, unless it is far off. */
static osn_matrix choose_placement(const osn_scene *scene, const osn_scene_part *part,
                                   const osn_box *box) {
    const struct aiMesh *mesh = part->mesh;
    osn_matrix top = osn_matrix_identity();
    int top_node = INT32_MAX;
    bool found = false, posed = false;
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        if (part->joints[i] == OSN_NO_NODE || !moves_vertices(mesh->mBones[i]))
            continue;
        const osn_scene_node *node = &scene->nodes[part->joints[i]];
        osn_matrix placed = through(node->bound ? &node->binding : &node->world, mesh->mBones[i]);
        if (!is_regular(&placed))
            continue;
        if (node->bound)
            return placed;
        posed |= found && !agree(&top, &placed, box);
        found = true;
        if (part->joints[i] < top_node) {
            top_node = part->joints[i];
            top = placed;
        }
    }
    osn_matrix stated = stated_placement(scene, part);
    return posed && roughly_alike(&stated, &top) ? stated : top;
}

/* Binds the joint, or if it is bound elsewhere finds or adds a twin that suits this mesh. */
static bool bind_joint(osn_scene *scene, osn_scene_part *part, unsigned index, const osn_box *box) {
    const struct aiBone *bone = part->mesh->mBones[index];
    bool needed = moves_vertices(bone);
    osn_matrix offset = osn_scene_matrix(&bone->mOffsetMatrix), binding;
    int at = part->joints[index];
    if (at == OSN_NO_NODE || !osn_matrix_is_finite(&offset) ||
        !osn_matrix_invert(&offset, &binding))
        return !needed ||
               osn_fail(scene->error, OSN_ERROR_FORMAT, "bone \"%s\" has no %s", bone->mName.data,
                        at == OSN_NO_NODE ? "node in the scene" : "usable bind matrix");
    while (scene->nodes[at].bound) {
        osn_matrix placed = through(&scene->nodes[at].binding, bone);
        if (!needed || agree(&part->placement, &placed, box)) {
            part->joints[index] = at;
            return true;
        }
        if (scene->nodes[at].next_twin == OSN_NO_NODE) {
            int twin = osn_scene_add_node(scene, NULL, part->joints[index]);
            if (twin == OSN_NO_NODE)
                return false;
            scene->nodes[at].next_twin = twin;
            scene->doubts[OSN_SCENE_TWINS]++;
        }
        at = scene->nodes[at].next_twin;
    }
    scene->nodes[at].binding = osn_matrix_mul(&part->placement, &binding);
    scene->nodes[at].bound = scene->nodes[at].joint = true;
    part->joints[index] = at;
    return true;
}

static bool find_loose_vertices(osn_scene *scene, osn_scene_part *part) {
    const struct aiMesh *mesh = part->mesh;
    bool *held = osn_alloc_zero(scene->env, mesh->mNumVertices, sizeof *held, scene->error);
    if (!held)
        return false;
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        for (unsigned k = 0; bone->mWeights && k < bone->mNumWeights; k++) {
            struct aiVertexWeight weight = bone->mWeights[k];
            if (weight.mVertexId < mesh->mNumVertices && weight.mWeight > 0 &&
                isfinite(weight.mWeight))
                held[weight.mVertexId] = true;
        }
    }
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        part->has_loose_vertices |= !held[i];
    osn_free(scene->env, held);
    return true;
}

static bool bind_part(osn_scene *scene, osn_scene_part *part) {
    const struct aiMesh *mesh = part->mesh;
    part->joints = osn_alloc(scene->env, mesh->mNumBones, sizeof *part->joints, scene->error);
    if (!part->joints || !find_loose_vertices(scene, part))
        return false;
    for (unsigned i = 0; i < mesh->mNumBones; i++)
        part->joints[i] = osn_scene_find_node(scene, mesh->mBones[i]->mName.data);
    osn_box box = mesh_box(mesh);
    part->placement = choose_placement(scene, part, &box);
    for (unsigned i = 0; i < mesh->mNumBones; i++)
        if (!bind_joint(scene, part, i, &box))
            return false;
    return true;
}

static bool add_part(osn_scene *scene, int node, unsigned index) {
    const struct aiMesh *mesh = index < scene->ai->mNumMeshes ? scene->ai->mMeshes[index] : NULL;
    if (!mesh || !mesh->mNumVertices || !mesh->mVertices || !mesh->mNumFaces)
        return true;
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        if (!isfinite(mesh->mVertices[i].x + mesh->mVertices[i].y + mesh->mVertices[i].z))
            return osn_fail(scene->error, OSN_ERROR_FORMAT,
                            "vertex %u of mesh \"%s\" is not finite", i, mesh->mName.data);
    if (!OSN_RESERVE(scene->env, scene->parts, scene->part_capacity, scene->part_count + 1,
                     scene->error))
        return false;
    osn_scene_part *part = &scene->parts[scene->part_count++];
    *part = (osn_scene_part){.mesh = mesh, .node = node, .has_loose_vertices = !mesh->mNumBones};
    return !mesh->mNumBones || bind_part(scene, part);
}

bool osn_scene_bind_parts(osn_scene *scene) {
    for (size_t i = 0; i < scene->node_count && scene->nodes[i].source; i++) {
        const struct aiNode *source = scene->nodes[i].source;
        for (unsigned k = 0; k < source->mNumMeshes; k++)
            if (!add_part(scene, (int)i, source->mMeshes[k]))
                return false;
    }
    return true;
}
