/* A submesh for each part, in model space. */
#include "exchange/assimp/weld.h"
#include "exchange/scene/scene.h"

#include <math.h>

/* Ogre animates vertices only if their positions and normals have a buffer to themselves. */
typedef struct vertex {
    osn_vec3 position, normal;
} vertex;

typedef struct building {
    osn_scene *scene;
    osn_scene_part *part;
    osn_influences *influences; /* by source vertex, as `numbers` is */
    uint32_t *numbers, *originals;
    size_t count;
    osn_submesh *submesh;
} building;

static void weigh(const building *build) {
    osn_scene *scene = build->scene;
    const struct aiMesh *mesh = build->part->mesh;
    for (unsigned i = 0; build->part->joints && i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        for (unsigned k = 0; bone->mWeights && k < bone->mNumWeights; k++) {
            struct aiVertexWeight given = bone->mWeights[k];
            if (given.mVertexId >= mesh->mNumVertices || given.mWeight < 0 ||
                !isfinite(given.mWeight))
                scene->doubts[OSN_SCENE_BAD_WEIGHTS]++;
            else if (given.mWeight > 0)
                scene->doubts[OSN_SCENE_MANY_WEIGHTS] +=
                    osn_influences_add(&build->influences[given.mVertexId],
                                       scene->nodes[build->part->joints[i]].bone, given.mWeight);
        }
    }
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        bool held =
            osn_influences_finish(&build->influences[i], scene->nodes[build->part->node].bone);
        scene->doubts[OSN_SCENE_NO_WEIGHTS] += !held && mesh->mNumBones;
    }
}

/* glTF's vertices are shared already, and keep their order. */
static bool number_vertices(building *build) {
    osn_scene *scene = build->scene;
    const struct aiMesh *mesh = build->part->mesh;
    if (!scene->source->json) {
        build->count = osn_weld(scene->env, mesh, build->influences, build->numbers,
                                build->originals, scene->error);
        return build->count > 0;
    }
    for (uint32_t i = 0; i < mesh->mNumVertices; i++)
        build->numbers[i] = build->originals[i] = i;
    build->count = mesh->mNumVertices;
    return true;
}

static bool is_usable(const struct aiMesh *mesh, const struct aiFace *face, unsigned corners) {
    for (unsigned i = 0; i < face->mNumIndices; i++)
        if (face->mIndices[i] >= mesh->mNumVertices)
            return false;
    return face->mNumIndices == corners;
}

/* A submesh draws one kind of thing: triangles if there are any, else lines, else points. */
static bool set_faces(const building *build) {
    osn_scene *scene = build->scene;
    const struct aiMesh *mesh = build->part->mesh;
    unsigned corners = 1;
    for (unsigned i = 0; i < mesh->mNumFaces; i++)
        if (mesh->mFaces[i].mNumIndices > corners && mesh->mFaces[i].mNumIndices <= 3)
            corners = mesh->mFaces[i].mNumIndices;
    uint32_t *indices =
        osn_alloc(scene->env, mesh->mNumFaces, corners * sizeof *indices, scene->error);
    if (!indices)
        return false;
    bool mirrored = corners == 3 && osn_matrix_determinant(&build->part->placement) < 0;
    size_t count = 0;
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        bool usable = is_usable(mesh, face, corners);
        scene->doubts[OSN_SCENE_DROPPED_FACES] += !usable;
        for (unsigned k = 0; usable && k < corners; k++)
            indices[count++] = build->numbers[face->mIndices[mirrored ? (3 - k) % 3 : k]];
    }
    if (corners < 3)
        osn_submesh_set_operation(build->submesh, corners == 2 ? OSN_OPERATION_LINE_LIST
                                                               : OSN_OPERATION_POINT_LIST);
    bool ok = osn_submesh_set_indices(build->submesh, 0, indices, count, scene->error);
    osn_free(scene->env, indices);
    return ok;
}

/* A vertex whose normal is absent or has no direction takes that of the faces around it. */
static bool fill_normals(const building *build, vertex *vertices) {
    osn_vec3 *sums =
        osn_alloc_zero(build->scene->env, build->count, sizeof *sums, build->scene->error);
    if (!sums)
        return false;
    const uint32_t *corner = osn_submesh_indices(build->submesh, 0);
    bool faces = osn_submesh_operation(build->submesh) == OSN_OPERATION_TRIANGLE_LIST;
    for (size_t i = 0; faces && i < osn_submesh_index_count(build->submesh, 0); i += 3) {
        osn_vec3 first = vertices[corner[i]].position;
        osn_vec3 area = osn_vec3_cross(osn_vec3_sub(vertices[corner[i + 1]].position, first),
                                       osn_vec3_sub(vertices[corner[i + 2]].position, first));
        for (size_t k = i; k < i + 3; k++)
            sums[corner[k]] = osn_vec3_add(sums[corner[k]], area);
    }
    for (size_t i = 0; i < build->count; i++) {
        float length = osn_vec3_length(sums[i]);
        if (osn_vec3_length(vertices[i].normal) == 0)
            vertices[i].normal = length > 0 && isfinite(length) ? osn_vec3_normalise(sums[i])
                                                                : osn_vec3_make(0, 1, 0);
    }
    osn_free(build->scene->env, sums);
    return true;
}

static bool set_vertices(const building *build) {
    static const osn_vertex_element layout[] = {
        {OSN_SEMANTIC_POSITION, 0, OSN_VERTEX_FLOAT3, 0, offsetof(vertex, position)},
        {OSN_SEMANTIC_NORMAL, 0, OSN_VERTEX_FLOAT3, 0, offsetof(vertex, normal)}};
    osn_scene *scene = build->scene;
    const osn_scene_part *part = build->part;
    vertex *vertices = osn_alloc_zero(scene->env, build->count, sizeof *vertices, scene->error);
    if (!vertices)
        return false;
    for (size_t i = 0; i < build->count; i++) {
        uint32_t from = build->originals[i];
        vertices[i].position =
            osn_matrix_point(&part->placement, osn_scene_vector(part->mesh->mVertices[from]));
        if (part->mesh->mNormals)
            vertices[i].normal = osn_scene_place_normal(part, part->mesh->mNormals[from]);
        const osn_influences *held = &build->influences[from];
        for (int k = 0; k < OSN_INFLUENCES && held->weights[k] > 0; k++)
            osn_box_add_point(&scene->bones[held->bones[k]].reach, vertices[i].position);
    }
    bool ok =
        fill_normals(build, vertices) &&
        osn_geometry_add_buffer(osn_submesh_geometry(build->submesh), layout, OSN_COUNT_OF(layout),
                                vertices, sizeof *vertices, scene->error);
    osn_free(scene->env, vertices);
    return ok;
}

/* Takes the first `width` of each source vertex's `stride` numbers. */
static bool set_attribute(const building *build, osn_semantic semantic, uint32_t index,
                          const void *source, size_t stride, size_t width) {
    osn_scene *scene = build->scene;
    float *values = osn_alloc(scene->env, build->count, width * sizeof *values, scene->error);
    if (!values)
        return false;
    for (size_t i = 0; i < build->count * width; i++) {
        float value = ((const ai_real *)source)[build->originals[i / width] * stride + i % width];
        scene->doubts[OSN_SCENE_BAD_ATTRIBUTES] += !isfinite(value);
        values[i] = isfinite(value) ? value : 0;
    }
    bool ok = osn_geometry_set(osn_submesh_geometry(build->submesh), semantic, index, values, width,
                               scene->error);
    osn_free(scene->env, values);
    return ok;
}

static bool set_surface(const building *build) {
    const struct aiMesh *mesh = build->part->mesh;
    for (uint32_t i = 0, set = 0; i < AI_MAX_NUMBER_OF_TEXTURECOORDS; i++)
        if (mesh->mTextureCoords[i] &&
            !set_attribute(build, OSN_SEMANTIC_TEXCOORD, set++, mesh->mTextureCoords[i], 3, 2))
            return false;
    return !mesh->mColors[0] ||
           set_attribute(build, OSN_SEMANTIC_DIFFUSE, 0, mesh->mColors[0], 4, 4);
}

static bool set_weights(const building *build) {
    osn_scene *scene = build->scene;
    osn_bone_assignment *all =
        osn_alloc(scene->env, build->count, OSN_INFLUENCES * sizeof *all, scene->error);
    if (!all)
        return false;
    size_t count = 0;
    for (uint32_t i = 0; i < build->count; i++) {
        const osn_influences *held = &build->influences[build->originals[i]];
        for (int k = 0; k < OSN_INFLUENCES && held->weights[k] > 0; k++)
            all[count++] = (osn_bone_assignment){i, held->bones[k], held->weights[k]};
    }
    bool ok = osn_geometry_set_assignments(osn_submesh_geometry(build->submesh), all, count,
                                           scene->error);
    osn_free(scene->env, all);
    return ok;
}

static bool fill_submesh(building *build, size_t index) {
    osn_scene *scene = build->scene;
    const struct aiMesh *mesh = build->part->mesh;
    weigh(build);
    if (!number_vertices(build))
        return false;
    osn_scene_name material = osn_scene_material_name(scene, mesh->mMaterialIndex);
    build->submesh =
        osn_mesh_add_submesh(scene->import->mesh, material.text, build->count, scene->error);
    osn_scene_name name;
    size_t retries = 0;
    do
        name = osn_scene_make_name(mesh->mName.data, "submesh", index, retries++);
    while (osn_names_find(&scene->submesh_names, name.text) != OSN_ABSENT);
    return build->submesh && osn_submesh_set_name(build->submesh, name.text, scene->error) &&
           osn_names_put(&scene->submesh_names, scene->env, osn_submesh_name(build->submesh), index,
                         scene->error) &&
           set_faces(build) && set_vertices(build) && set_surface(build) && set_weights(build) &&
           osn_scene_make_poses(scene, index, build->originals, build->count);
}

static bool add_submesh(osn_scene *scene, size_t index) {
    building build = {.scene = scene, .part = &scene->parts[index]};
    size_t count = build.part->mesh->mNumVertices;
    if (!build.part->joints)
        build.part->placement = scene->nodes[build.part->node].binding;
    build.influences = osn_alloc_zero(scene->env, count, sizeof *build.influences, scene->error);
    build.numbers = osn_alloc(scene->env, count, 2 * sizeof *build.numbers, scene->error);
    bool ok = build.influences && build.numbers;
    if (ok) {
        build.originals = build.numbers + count;
        ok = fill_submesh(&build, index);
    }
    osn_free(scene->env, build.influences);
    osn_free(scene->env, build.numbers);
    if (!ok)
        osn_error_prefix(scene->error, "mesh \"%s\"", build.part->mesh->mName.data);
    return ok;
}

bool osn_scene_make_mesh(osn_scene *scene) {
    if (!scene->part_count)
        return true;
    osn_mesh *mesh = scene->import->mesh =
        osn_mesh_create(scene->source->name, scene->env, scene->error);
    if (!mesh || !osn_mesh_set_skeleton(mesh, NULL, scene->import->skeleton, scene->error))
        return false;
    for (size_t i = 0; i < scene->part_count; i++)
        if (!add_submesh(scene, i))
            return false;
    osn_bounds bounds = osn_mesh_bounds(mesh);
    scene->size = osn_box_size(&bounds.box);
    return osn_scene_make_materials(scene);
}
