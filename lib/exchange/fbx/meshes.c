/* FBX's meshes and materials, through Assimp. Only its vertices, faces and weights are taken: where
 * a mesh lies, and how it is bound, comes from the file itself. */
#include "exchange/assimp/assimp.h"
#include "exchange/fbx/fbx.h"

/* What is known of an object while the meshes come in. */
typedef struct object_use {
    size_t first_mesh;             /* of a model, plus 1 */
    const osn_fbx_object *cluster; /* of a model: the one that binds it to the mesh at hand */
    size_t target; /* of a shape, or of a channel its next shape: the index in the mesh at hand */
} object_use;

typedef struct taking {
    osn_fbx *file;
    osn_assimp assimp;
    object_use *uses; /* by object */
    bool *taken;      /* by mesh */
} taking;

static object_use *use_of(const taking *job, const osn_fbx_object *object) {
    return &job->uses[object - job->file->objects];
}

/* Assimp puts text of its own around names, and may join two. The last mark counts. */
static const osn_fbx_object *find_marked(const taking *job, const struct aiString *name) {
    size_t index = OSN_ABSENT;
    for (const char *at = name->data; (at = strstr(at, OSN_FBX_MARK)); at++)
        index = osn_assimp_marked(at, OSN_FBX_MARK, job->file->object_count);
    return index == OSN_ABSENT ? NULL : &job->file->objects[index];
}

/* FBX lists a matrix column by column. One that is absent is the identity. */
static bool read_matrix(osn_fbx *file, const osn_fbx_object *cluster, const char *name,
                        osn_matrix *matrix) {
    osn_fbx_array numbers;
    if (!osn_fbx_read_array(&file->records, cluster->record, name, false, &numbers))
        return false;
    *matrix = osn_matrix_identity();
    for (int i = 0; numbers.count == 16 && i < 12; i++)
        matrix->m[i % 3][i / 3] = (float)numbers.items[i / 3 * 4 + i % 3];
    return true;
}

static void list_clusters(const taking *job, const osn_fbx_mesh *mesh) {
    OSN_FBX_EACH(skin, mesh->geometry, OSN_FBX_SKIN) {
        osn_fbx_text type = osn_fbx_value_at(&job->file->records,
                                             osn_fbx_child(skin->object->record, "SkinningType"), 0)
                                .text;
        job->file->scene->warnings[OSN_WARN_DUAL_QUATERNIONS] += osn_fbx_is(type, "DualQuaternion");
        OSN_FBX_EACH(cluster, skin->object, OSN_FBX_CLUSTER) {
            OSN_FBX_EACH(model, cluster->object, OSN_FBX_MODEL) {
                use_of(job, model->object)->cluster = cluster->object;
            }
        }
    }
}

/* A cluster's Transform goes from the mesh's model to the joint, and its TransformLink from there
 * to the root. The geometric transform comes before both. */
static bool take_skin(const taking *job, const osn_fbx_mesh *mesh, osn_assimp_mesh *made) {
    osn_fbx *file = job->file;
    size_t count = made->mesh->mNumBones;
    osn_scene_joint *joints;
    osn_matrix *shape, transform, link;
    if (!OSN_SCENE_ARRAY(file->scene, joints, count, file->error) ||
        !OSN_SCENE_ARRAY(file->scene, shape, 1, file->error))
        return false;
    list_clusters(job, mesh);
    for (size_t i = 0; i < count; i++) {
        const osn_fbx_object *model = find_marked(job, &made->mesh->mBones[i]->mName);
        const osn_fbx_object *cluster = model ? use_of(job, model)->cluster : NULL;
        if (!cluster)
            return osn_fbx_fault(&file->records, mesh->geometry->record->start,
                                 "the mesh has a joint without a cluster");
        if (!(joints[i].name = osn_fbx_name(file, model)) ||
            !read_matrix(file, cluster, "Transform", &transform) ||
            !read_matrix(file, cluster, "TransformLink", &link))
            return false;
        joints[i].node = model->node;
        joints[i].inverse_bind =
            osn_matrix_mul(&transform, &file->scene->nodes.items[mesh->node].rest);
        *shape = osn_matrix_mul(&link, &joints[i].inverse_bind);
    }
    return osn_assimp_take_skin(made, &(osn_scene_skin){joints, count, shape, NULL});
}

/* Assimp names a target after its shape or, in some versions, only after its channel. Those keep
 * the order of a channel's shapes. */
static bool take_targets(const taking *job, const osn_fbx_mesh *mesh, osn_assimp_mesh *made) {
    osn_fbx *file = job->file;
    const osn_fbx_target *targets = file->targets.items + mesh->first_target;
    osn_scene_morph *morphs;
    float *weights;
    if (!OSN_SCENE_ARRAY(file->scene, morphs, mesh->target_count, file->error) ||
        !OSN_SCENE_ARRAY(file->scene, weights, mesh->target_count, file->error))
        return false;
    for (size_t i = mesh->target_count; i-- > 0;) {
        use_of(job, targets[i].shape)->target = use_of(job, targets[i].channel)->target = i;
        morphs[i].name = targets[i].name;
        weights[i] = osn_fbx_target_weight(&targets[i], targets[i].percent);
    }
    for (unsigned i = 0; i < made->mesh->mNumAnimMeshes; i++) {
        const struct aiAnimMesh *shape = made->mesh->mAnimMeshes[i];
        const osn_fbx_object *named = find_marked(job, &shape->mName);
        size_t at = named ? use_of(job, named)->target++ : OSN_ABSENT;
        if (at < mesh->target_count &&
            (targets[at].shape == named || targets[at].channel == named) &&
            shape->mNumVertices == made->set.count &&
            !osn_assimp_take_morph(made, shape->mVertices, shape->mNormals, false, &morphs[at]))
            return false;
    }
    for (size_t i = 0; i < mesh->target_count; i++)
        file->scene->warnings[OSN_WARN_DROPPED_MORPHS] += !morphs[i].vertices;
    made->set.morphs = morphs;
    made->set.morph_count = mesh->target_count;
    made->instance.morph_weights = weights;
    return true;
}

static bool take_mesh(taking *job, size_t index, const struct aiMesh *from) {
    osn_fbx *file = job->file;
    const osn_fbx_mesh *mesh = &file->meshes.items[index];
    osn_assimp_mesh made = {.file = &job->assimp, .mesh = from, .instance.node = mesh->node};
    const char *name = osn_fbx_name(file, mesh->geometry);
    if (!name ||
        !osn_assimp_start_mesh(&made, *name ? name : file->scene->nodes.items[mesh->node].name))
        return false;
    job->taken[index] |= made.set.count > 0;
    return !made.set.count ||
           ((!from->mNumBones || take_skin(job, mesh, &made)) &&
            (!mesh->target_count || take_targets(job, mesh, &made)) && osn_assimp_add_mesh(&made));
}

/* It recurses no deeper than Assimp did to build the tree. */
static bool take_branch(taking *job, const struct aiNode *node) {
    const osn_fbx *file = job->file;
    const osn_fbx_object *model = find_marked(job, &node->mName);
    for (unsigned i = 0; model && i < node->mNumMeshes; i++) {
        const struct aiMesh *from = job->assimp.ai->mMeshes[node->mMeshes[i]];
        const osn_fbx_object *geometry = find_marked(job, &from->mName);
        size_t at = use_of(job, model)->first_mesh - 1;
        while (at < file->meshes.count && file->meshes.items[at].model == model &&
               file->meshes.items[at].geometry != geometry)
            at++;
        if (at < file->meshes.count && file->meshes.items[at].model == model &&
            !take_mesh(job, at, from))
            return false;
    }
    for (unsigned i = 0; i < node->mNumChildren; i++)
        if (!take_branch(job, node->mChildren[i]))
            return false;
    return true;
}

/* Assimp recurses on the tree, and gives each morph target every corner of its mesh. */
static bool check_size(osn_fbx *file) {
    for (size_t i = 0; i < file->models.count; i++)
        if (file->models.items[i].depth > OSN_ASSIMP_LEVELS)
            return osn_fail(file->error, OSN_ERROR_LIMIT, "its nodes are more than %d deep",
                            OSN_ASSIMP_LEVELS);
    for (size_t i = 0; i < file->meshes.count; i++) {
        const osn_fbx_mesh *mesh = &file->meshes.items[i];
        osn_fbx_array corners = {0};
        if (mesh->target_count &&
            (!osn_fbx_read_array(&file->records, mesh->geometry->record, "PolygonVertexIndex",
                                 false, &corners) ||
             !osn_scene_charge(file->scene, mesh->target_count,
                               (uint64_t)corners.count * sizeof(osn_vec3), file->error)))
            return false;
    }
    return true;
}

static bool take_meshes(osn_fbx *file) {
    osn_fbx_records *records = &file->records;
    taking job = {file,
                  {file->scene, file->error, NULL},
                  osn_fbx_take(records, &records->arena, file->object_count, sizeof *job.uses),
                  osn_fbx_take(records, &records->arena, file->meshes.count, sizeof *job.taken)};
    osn_buffer bytes = {.env = file->scene->env};
    bool ok = job.uses && job.taken && check_size(file) && osn_fbx_rewrite(file, &bytes) &&
              osn_assimp_run(&job.assimp, "(input).fbx", bytes.data, bytes.size);
    osn_buffer_free(&bytes);
    for (size_t i = file->meshes.count; ok && i-- > 0;)
        use_of(&job, file->meshes.items[i].model)->first_mesh = i + 1;
    ok =
        ok && osn_assimp_take_materials(&job.assimp) && take_branch(&job, job.assimp.ai->mRootNode);
    for (size_t i = 0; ok && i < file->meshes.count; i++)
        file->scene->warnings[OSN_WARN_DROPPED_MESHES] += !job.taken[i];
    aiReleaseImport(job.assimp.ai);
    return ok;
}

bool osn_read_fbx(const osn_import_source *source, osn_scene *scene, osn_error *error) {
    osn_fbx file;
    bool ok =
        osn_fbx_open(&file, source, scene, error) && (!file.meshes.count || take_meshes(&file));
    osn_fbx_close(&file);
    return ok;
}
