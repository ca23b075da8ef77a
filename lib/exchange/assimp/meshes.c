/* Assimp's meshes as the scene's primitives, skins and instances. */
#include "exchange/assimp/collada.h"

/* One of Assimp's meshes at a node. */
typedef struct placed {
    osn_collada *file;
    const struct aiMesh *mesh;
    const osn_collada_morph *morph; /* or NULL */
    unsigned part;                  /* its place among the meshes of the morph's geometry */
    osn_scene_vertices set;
    osn_scene_instance instance;
} placed;

/* Copies the first `width` of each vertex's `stride` numbers. Does nothing if `from` is NULL. */
static bool copy_attribute(const placed *at, const void *from, size_t stride, size_t width,
                           void *to) {
    float *values = NULL;
    if (from && !OSN_SCENE_ARRAY(at->file->scene, values, at->set.count * width, at->file->error))
        return false;
    for (size_t i = 0; values && i < at->set.count * width; i++)
        values[i] = ((const ai_real *)from)[i / width * stride + i % width];
    memcpy(to, (void *)&values, sizeof values);
    return true;
}

static osn_vec3 vector(struct aiVector3D v) {
    return osn_vec3_make(v.x, v.y, v.z);
}

static bool take_attributes(placed *at) {
    const struct aiMesh *mesh = at->mesh;
    osn_scene_vertices *set = &at->set;
    set->count = mesh->mNumVertices;
    bool ok = copy_attribute(at, mesh->mVertices, 3, 3, (void *)&set->positions) &&
              copy_attribute(at, mesh->mNormals, 3, 3, (void *)&set->normals);
    for (size_t i = 0; ok && i < OSN_SCENE_UV_SETS && i < AI_MAX_NUMBER_OF_TEXTURECOORDS; i++)
        ok = copy_attribute(at, mesh->mTextureCoords[i], 3, 2, (void *)&set->uvs[i]);
    return ok && copy_attribute(at, mesh->mColors[0], 4, 4, (void *)&set->colours[0]);
}

static bool take_weights(placed *at) {
    osn_collada *file = at->file;
    osn_weight_list list = {0};
    bool ok = true;
    for (unsigned i = 0; i < at->mesh->mNumBones; i++) {
        const struct aiBone *bone = at->mesh->mBones[i];
        for (unsigned k = 0; ok && bone->mWeights && k < bone->mNumWeights; k++)
            ok = osn_weight_list_add(file->scene, &list, bone->mWeights[k].mVertexId,
                                     (osn_scene_weight){i, bone->mWeights[k].mWeight}, file->error);
    }
    ok = ok && osn_scene_set_weights(file->scene, &at->set, &list, file->error);
    osn_free(file->env, list.items);
    return ok;
}

static bool take_skin(placed *at) {
    osn_collada *file = at->file;
    const struct aiMesh *mesh = at->mesh;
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
        joints[i] = (osn_scene_joint){osn_collada_text(file, &bone->mName),
                                      osn_collada_find_node(file, bone->mName.data),
                                      osn_collada_matrix(&bone->mOffsetMatrix)};
        if (!joints[i].name)
            return false;
    }
    osn_scene_skin skin = {joints, mesh->mNumBones, shape, NULL};
    at->instance.skin = (int)file->scene->skins.count;
    return OSN_SCENE_ADD(file->scene, skins, &skin, file->error) && take_weights(at);
}

static bool take_target(const placed *at, const osn_collada_target *target,
                        osn_scene_morph *morph) {
    osn_collada *file = at->file;
    const struct aiMesh *base = at->mesh, *shape = NULL;
    morph->name = target->name;
    if (target->node && at->part < target->node->mNumMeshes)
        shape = file->ai->mMeshes[target->node->mMeshes[at->part]];
    if (!shape || shape->mNumVertices != base->mNumVertices) {
        file->scene->warnings[OSN_WARN_DROPPED_MORPHS]++;
        return true;
    }
    uint32_t *vertices;
    osn_vec3 *offsets, *normals = NULL;
    if (!OSN_SCENE_ARRAY(file->scene, vertices, at->set.count, file->error) ||
        !OSN_SCENE_ARRAY(file->scene, offsets, at->set.count, file->error) ||
        (base->mNormals && shape->mNormals &&
         !OSN_SCENE_ARRAY(file->scene, normals, at->set.count, file->error)))
        return false;
    float own = at->morph->relative ? 0 : 1; /* how much of the base the target holds */
    for (uint32_t i = 0; i < at->set.count; i++) {
        vertices[i] = i;
        offsets[i] = osn_vec3_sub(vector(shape->mVertices[i]),
                                  osn_vec3_scale(vector(base->mVertices[i]), own));
        if (normals)
            normals[i] = osn_vec3_sub(vector(shape->mNormals[i]),
                                      osn_vec3_scale(vector(base->mNormals[i]), own));
    }
    *morph = (osn_scene_morph){target->name, at->set.count, vertices, offsets, normals};
    return true;
}

static bool take_morphs(placed *at) {
    osn_collada *file = at->file;
    size_t count = at->set.morph_count = at->morph->target_count;
    osn_scene_morph *morphs;
    float *weights;
    if (!OSN_SCENE_ARRAY(file->scene, morphs, count, file->error) ||
        !OSN_SCENE_ARRAY(file->scene, weights, count, file->error))
        return false;
    at->set.morphs = morphs;
    at->instance.morph_weights = weights;
    for (size_t i = 0; i < count; i++) {
        const osn_collada_target *target = &file->targets.items[at->morph->first_target + i];
        weights[i] = target->weight;
        if (!take_target(at, target, &morphs[i]))
            return false;
    }
    return true;
}

static bool is_usable(const struct aiMesh *mesh, const struct aiFace *face, unsigned corners) {
    for (unsigned i = 0; i < face->mNumIndices; i++)
        if (face->mIndices[i] >= mesh->mNumVertices)
            return false;
    return face->mNumIndices == corners;
}

/* A primitive draws one kind of thing: triangles if there are any, else lines, else points. */
static bool take_faces(const placed *at, osn_scene_primitive *primitive) {
    const struct aiMesh *mesh = at->mesh;
    unsigned corners = 1;
    for (unsigned i = 0; i < mesh->mNumFaces; i++)
        if (mesh->mFaces[i].mNumIndices > corners && mesh->mFaces[i].mNumIndices <= 3)
            corners = mesh->mFaces[i].mNumIndices;
    uint32_t *indices;
    if (!OSN_SCENE_ARRAY(at->file->scene, indices, (size_t)mesh->mNumFaces * corners,
                         at->file->error))
        return false;
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        bool usable = is_usable(mesh, &mesh->mFaces[i], corners);
        at->file->scene->warnings[OSN_WARN_DROPPED_FACES] += !usable;
        for (unsigned k = 0; usable && k < corners; k++)
            indices[primitive->index_count++] = mesh->mFaces[i].mIndices[k];
    }
    primitive->corners = corners;
    primitive->indices = indices;
    return true;
}

static bool take_mesh(placed *at) {
    osn_collada *file = at->file;
    osn_scene *scene = file->scene;
    const struct aiMesh *mesh = at->mesh;
    osn_scene_primitive primitive = {.name = osn_collada_text(file, &mesh->mName),
                                     .vertices = (int)scene->vertices.count,
                                     .material = mesh->mMaterialIndex < scene->materials.count
                                                     ? (int)mesh->mMaterialIndex
                                                     : OSN_SCENE_NONE};
    if (!primitive.name || !take_faces(at, &primitive))
        return false;
    if (!mesh->mVertices || !primitive.index_count)
        return true;
    at->instance.primitive = (int)scene->primitives.count;
    return take_attributes(at) && (!mesh->mNumBones || take_skin(at)) &&
           (!at->morph || take_morphs(at)) &&
           OSN_SCENE_ADD(scene, vertices, &at->set, file->error) &&
           OSN_SCENE_ADD(scene, primitives, &primitive, file->error) &&
           osn_scene_weld_from(scene, scene->primitives.count - 1, file->error) &&
           OSN_SCENE_ADD(scene, instances, &at->instance, file->error);
}

/* A node's weights are for one morph, so a second at the same node is left out. */
static const osn_collada_morph *find_morph(osn_collada *file, const struct aiNode *node) {
    const osn_collada_morph *morph = NULL;
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        size_t at =
            osn_collada_marked(node->mChildren[i]->mName.data, OSN_MORPH_MARK, file->morphs.count);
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
                         .mesh = file->ai->mMeshes[node->mMeshes[k]],
                         .instance = {.node = (int)i, .skin = OSN_SCENE_NONE}};
            if (morph && strcmp(at.mesh->mName.data, morph->geometry) == 0) {
                at.morph = morph;
                at.part = part++;
            }
            if (!take_mesh(&at))
                return false;
        }
    }
    return true;
}
