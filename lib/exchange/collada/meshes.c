/* The meshes at each node, with their skins and morph targets. */
#include "exchange/collada/collada.h"

/* One of Assimp's meshes at a node. */
typedef struct placed {
    osn_collada *file;
    osn_assimp_mesh made;
    const osn_collada_morph *morph; /* or NULL */
    unsigned part;                  /* its place among the meshes of the morph's geometry */
} placed;

static bool take_skin(placed *at) {
    osn_collada *file = at->file;
    const struct aiMesh *mesh = at->made.mesh;
    osn_scene_joint *joints;
    osn_matrix *shape = NULL;
    size_t stated = osn_names_find(&file->shapes, mesh->mName.data);
    if (!OSN_SCENE_ARRAY(file->scene, joints, mesh->mNumBones, file->error) ||
        (stated != OSN_ABSENT && !OSN_SCENE_ARRAY(file->scene, shape, 1, file->error)))
        return false;
    if (shape)
        *shape = file->shape_matrices[stated];
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        joints[i] = (osn_scene_joint){osn_assimp_text(&file->assimp, &bone->mName),
                                      osn_collada_find_node(file, bone->mName.data),
                                      osn_collada_matrix(&bone->mOffsetMatrix)};
        if (!joints[i].name)
            return false;
    }
    osn_scene_skin skin = {joints, mesh->mNumBones, shape, NULL};
    return osn_assimp_take_skin(&at->made, &skin);
}

static bool take_target(const placed *at, const osn_collada_target *target,
                        osn_scene_morph *morph) {
    osn_collada *file = at->file;
    const struct aiMesh *base = at->made.mesh, *shape = NULL;
    morph->name = target->name;
    if (target->node && at->part < target->node->mNumMeshes)
        shape = file->assimp.ai->mMeshes[target->node->mMeshes[at->part]];
    if (!shape || shape->mNumVertices != base->mNumVertices) {
        file->scene->warnings[OSN_WARN_DROPPED_MORPHS]++;
        return true;
    }
    return osn_assimp_take_morph(&at->made, shape->mVertices, shape->mNormals, at->morph->relative,
                                 morph);
}

static bool take_morphs(placed *at) {
    osn_collada *file = at->file;
    size_t count = at->made.set.morph_count = at->morph->target_count;
    osn_scene_morph *morphs;
    float *weights;
    if (!OSN_SCENE_ARRAY(file->scene, morphs, count, file->error) ||
        !OSN_SCENE_ARRAY(file->scene, weights, count, file->error))
        return false;
    at->made.set.morphs = morphs;
    at->made.instance.morph_weights = weights;
    for (size_t i = 0; i < count; i++) {
        const osn_collada_target *target = &file->targets.items[at->morph->first_target + i];
        weights[i] = target->weight;
        if (!take_target(at, target, &morphs[i]))
            return false;
    }
    return true;
}

static bool take_mesh(placed *at) {
    osn_assimp_mesh *made = &at->made;
    const char *name = osn_assimp_text(made->file, &made->mesh->mName);
    if (!name || !osn_assimp_start_mesh(made, name))
        return false;
    return !made->set.count || ((!made->mesh->mNumBones || take_skin(at)) &&
                                (!at->morph || take_morphs(at)) && osn_assimp_add_mesh(made));
}

/* A node's weights are for one morph, so a second at the same node is left out. */
static const osn_collada_morph *find_morph(osn_collada *file, const struct aiNode *node) {
    const osn_collada_morph *morph = NULL;
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        size_t at =
            osn_assimp_marked(node->mChildren[i]->mName.data, OSN_MORPH_MARK, file->morphs.count);
        if (at != OSN_ABSENT && morph)
            file->scene->warnings[OSN_WARN_DROPPED_MORPHS] += file->morphs.items[at].target_count;
        else if (at != OSN_ABSENT)
            morph = &file->morphs.items[at];
    }
    return morph;
}

bool osn_collada_take_meshes(osn_collada *file) {
    for (size_t i = 0; i < file->nodes.count; i++) {
        const struct aiNode *node = file->nodes.items[i];
        const osn_collada_morph *morph = find_morph(file, node);
        for (unsigned k = 0, part = 0; k < node->mNumMeshes; k++) {
            placed at = {.file = file,
                         .made = {.file = &file->assimp,
                                  .mesh = file->assimp.ai->mMeshes[node->mMeshes[k]],
                                  .instance.node = (int)i}};
            if (morph && strcmp(at.made.mesh->mName.data, morph->geometry) == 0) {
                at.morph = morph;
                at.part = part++;
            }
            if (!take_mesh(&at))
                return false;
        }
    }
    return true;
}
