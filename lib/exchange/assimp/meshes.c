/* One of Assimp's meshes as a primitive and an instance of the scene. */
#include "exchange/assimp/assimp.h"

#include "math/checks.h"

/* Copies the first `width` of each vertex's `stride` numbers. Does nothing if `from` is NULL. */
static bool copy_attribute(const osn_assimp_mesh *at, const void *from, size_t stride, size_t width,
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

static bool take_tangents(osn_assimp_mesh *at) {
    const struct aiMesh *mesh = at->mesh;
    float *tangents;
    if (!mesh->mNormals || !mesh->mTangents || !mesh->mBitangents)
        return true;
    if (!OSN_SCENE_ARRAY(at->file->scene, tangents, 4 * at->set.count, at->file->error))
        return false;
    for (size_t i = 0; i < at->set.count; i++) {
        osn_vec3 tangent = vector(mesh->mTangents[i]);
        osn_vec3 across = osn_vec3_cross(vector(mesh->mNormals[i]), tangent);
        memcpy(tangents + 4 * i, &tangent, sizeof tangent);
        tangents[4 * i + 3] = osn_vec3_dot(across, vector(mesh->mBitangents[i])) < 0 ? -1 : 1;
    }
    at->set.tangents = tangents;
    return true;
}

static bool take_attributes(osn_assimp_mesh *at) {
    const struct aiMesh *mesh = at->mesh;
    osn_scene_vertices *set = &at->set;
    set->count = mesh->mNumVertices;
    bool ok = copy_attribute(at, mesh->mVertices, 3, 3, (void *)&set->positions) &&
              copy_attribute(at, mesh->mNormals, 3, 3, (void *)&set->normals);
    for (size_t i = 0; ok && i < OSN_SCENE_UV_SETS && i < AI_MAX_NUMBER_OF_TEXTURECOORDS; i++)
        ok = copy_attribute(at, mesh->mTextureCoords[i], 3, 2, (void *)&set->uvs[i]);
    return ok && take_tangents(at) &&
           copy_attribute(at, mesh->mColors[0], 4, 4, (void *)&set->colours[0]);
}

bool osn_assimp_take_skin(osn_assimp_mesh *at, const osn_scene_skin *skin) {
    osn_assimp *file = at->file;
    osn_weight_list list = {0};
    at->instance.skin = (int)file->scene->skins.count;
    bool ok = OSN_SCENE_ADD(file->scene, skins, skin, file->error);
    for (unsigned i = 0; i < at->mesh->mNumBones; i++) {
        const struct aiBone *bone = at->mesh->mBones[i];
        for (unsigned k = 0; ok && bone->mWeights && k < bone->mNumWeights; k++)
            ok = osn_weight_list_add(file->scene, &list, bone->mWeights[k].mVertexId,
                                     (osn_scene_weight){i, bone->mWeights[k].mWeight}, file->error);
    }
    ok = ok && osn_scene_set_weights(file->scene, &at->set, &list, file->error);
    osn_free(file->scene->env, list.items);
    return ok;
}

static bool is_usable(const struct aiMesh *mesh, const struct aiFace *face, unsigned corners) {
    for (unsigned i = 0; i < face->mNumIndices; i++)
        if (face->mIndices[i] >= mesh->mNumVertices)
            return false;
    return face->mNumIndices == corners;
}

/* A primitive draws one kind of thing: triangles if there are any, else lines, else points. */
static bool take_faces(const osn_assimp_mesh *at, osn_scene_primitive *primitive) {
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

bool osn_assimp_start_mesh(osn_assimp_mesh *at, const char *name) {
    const osn_scene *scene = at->file->scene;
    unsigned material = at->mesh->mMaterialIndex;
    at->primitive = (osn_scene_primitive){
        .name = name,
        .vertices = (int)scene->vertices.count,
        .material = material < scene->materials.count ? (int)material : OSN_SCENE_NONE};
    at->instance.primitive = (int)scene->primitives.count;
    at->instance.skin = OSN_SCENE_NONE;
    return take_faces(at, &at->primitive) &&
           (!at->mesh->mVertices || !at->primitive.index_count || take_attributes(at));
}

static osn_vec3 offset_at(const struct aiVector3D *shape, const struct aiVector3D *base,
                          bool relative, size_t index) {
    if (!shape || !base)
        return (osn_vec3){0};
    return relative ? vector(shape[index])
                    : osn_vec3_sub(vector(shape[index]), vector(base[index]));
}

/* Assimp lists every vertex of a target. The first pass counts those that it changes. */
bool osn_assimp_take_morph(const osn_assimp_mesh *at, const struct aiVector3D *positions,
                           const struct aiVector3D *normals, bool relative,
                           osn_scene_morph *morph) {
    osn_assimp *file = at->file;
    uint32_t *vertices = NULL;
    osn_vec3 *offsets = NULL, *normal_offsets = NULL, zero = {0};
    for (int pass = 0; pass < 2; pass++) {
        if (pass && (!OSN_SCENE_ARRAY(file->scene, vertices, morph->count, file->error) ||
                     !OSN_SCENE_ARRAY(file->scene, offsets, morph->count, file->error) ||
                     (normals && at->mesh->mNormals &&
                      !OSN_SCENE_ARRAY(file->scene, normal_offsets, morph->count, file->error))))
            return false;
        morph->count = 0;
        for (uint32_t i = 0; i < at->set.count; i++) {
            osn_vec3 offset = offset_at(positions, at->mesh->mVertices, relative, i);
            osn_vec3 normal = offset_at(normals, at->mesh->mNormals, relative, i);
            if (osn_vec3_equal(offset, zero) && osn_vec3_equal(normal, zero))
                continue;
            if (pass) {
                vertices[morph->count] = i;
                offsets[morph->count] = offset;
            }
            if (normal_offsets)
                normal_offsets[morph->count] = normal;
            morph->count++;
        }
    }
    morph->vertices = vertices;
    morph->offsets = offsets;
    morph->normal_offsets = normal_offsets;
    return true;
}

bool osn_assimp_add_mesh(const osn_assimp_mesh *at) {
    osn_scene *scene = at->file->scene;
    osn_error *error = at->file->error;
    return OSN_SCENE_ADD(scene, vertices, &at->set, error) &&
           OSN_SCENE_ADD(scene, primitives, &at->primitive, error) &&
           osn_scene_weld_from(scene, scene->primitives.count - 1, error) &&
           OSN_SCENE_ADD(scene, instances, &at->instance, error);
}
