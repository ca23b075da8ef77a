/* Morph targets as poses, and their weights as pose tracks. */
#include "exchange/scene/scene.h"

typedef struct pose_room {
    uint32_t *vertices;
    osn_vec3 *offsets, *normals;
} pose_room;

static bool is_zero(osn_vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

/* Fills in the vertices that the target changes. */
static void compare(const osn_scene_part *part, const struct aiAnimMesh *shape,
                    const uint32_t *originals, size_t count, const pose_room *room,
                    osn_pose *pose) {
    const struct aiMesh *mesh = part->mesh;
    bool relative = mesh->mMethod == aiMorphingMethod_MORPH_RELATIVE;
    bool lit = shape->mNormals && mesh->mNormals && !relative;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t from = originals[i];
        osn_vec3 offset = {0}, normal = {0}, turn = {0};
        if (shape->mVertices)
            offset = osn_vec3_sub(osn_scene_vector(shape->mVertices[from]),
                                  relative ? offset : osn_scene_vector(mesh->mVertices[from]));
        if (lit) {
            normal = osn_scene_place_normal(part, shape->mNormals[from]);
            turn = osn_vec3_sub(normal, osn_scene_place_normal(part, mesh->mNormals[from]));
        }
        /* One empty pose would make Ogre ignore the normals of all the others. */
        if (is_zero(offset) && osn_vec3_length(turn) < 1e-6f && (pose->count || i + 1 < count))
            continue;
        room->vertices[pose->count] = i;
        room->offsets[pose->count] = osn_matrix_direction(&part->placement, offset);
        room->normals[pose->count++] = normal;
    }
    pose->normals = lit ? room->normals : NULL;
}

bool osn_scene_make_poses(osn_scene *scene, size_t index, const uint32_t *originals, size_t count) {
    osn_scene_part *part = &scene->parts[index];
    const struct aiMesh *mesh = part->mesh;
    part->first_pose = osn_mesh_pose_count(scene->import->mesh);
    if (!mesh->mNumAnimMeshes)
        return true;
    pose_room room = {osn_alloc(scene->env, count, sizeof *room.vertices, scene->error),
                      osn_alloc(scene->env, count, sizeof *room.offsets, scene->error),
                      osn_alloc(scene->env, count, sizeof *room.normals, scene->error)};
    bool ok = room.vertices && room.offsets && room.normals;
    for (unsigned i = 0; ok && i < mesh->mNumAnimMeshes; i++) {
        const struct aiAnimMesh *shape = mesh->mAnimMeshes[i];
        osn_scene_name name = osn_scene_make_name(shape->mName.data, "pose", i, 0);
        osn_pose pose = {name.text, (int)index + 1, 0, room.vertices, room.offsets, NULL};
        ok = shape->mNumVertices == mesh->mNumVertices ||
             osn_fail(scene->error, OSN_ERROR_FORMAT, "morph target %u has the wrong vertex count",
                      i);
        if (ok)
            compare(part, shape, originals, count, &room, &pose);
        ok = ok && osn_mesh_add_pose(scene->import->mesh, &pose, scene->error) != OSN_NO_POSE;
    }
    osn_free(scene->env, room.vertices);
    osn_free(scene->env, room.offsets);
    osn_free(scene->env, room.normals);
    return ok;
}

typedef struct weighing {
    const osn_scene *scene;
    const osn_scene_part *part;
} weighing;

/* Only for glTF does Assimp give the weight that a target has without keys. */
static void sample_weights(void *user, float time, float *weights) {
    const weighing *weigh = user;
    const struct aiMesh *mesh = weigh->part->mesh;
    const osn_scene_node *node = &weigh->scene->nodes[weigh->part->node];
    for (unsigned i = 0; i < mesh->mNumAnimMeshes; i++) {
        osn_vec3 rest = {weigh->scene->source->json ? mesh->mAnimMeshes[i]->mWeight : 0, 0, 0};
        weights[i] =
            i < node->weight_count ? osn_keys_vector(&node->weights[i], time, rest).x : rest.x;
    }
}

static bool add_keys(osn_scene *scene, const osn_scene_part *part, osn_track *track) {
    const osn_curve *curve = &scene->curve;
    osn_pose_ref *refs = osn_alloc(scene->env, curve->width, sizeof *refs, scene->error);
    bool ok = refs != NULL;
    for (size_t i = 0; ok && i < curve->count; i++) {
        osn_pose_key key = {curve->times[i], 0, refs};
        for (size_t k = 0; k < curve->width; k++) {
            float weight = curve->values[i * curve->width + k];
            if (weight != 0)
                refs[key.ref_count++] =
                    (osn_pose_ref){(uint32_t)((size_t)part->first_pose + k), weight};
        }
        ok = osn_track_add_pose_keys(track, &key, 1, scene->error);
    }
    osn_free(scene->env, refs);
    return ok;
}

static bool has_weight(const osn_curve *curve) {
    for (size_t i = 0; i < curve->count * curve->width; i++)
        if (curve->values[i] != 0)
            return true;
    return false;
}

bool osn_scene_make_pose_tracks(osn_scene *scene, const char *name) {
    osn_animation *animation = NULL;
    for (size_t i = 0; i < scene->part_count; i++) {
        weighing weigh = {scene, &scene->parts[i]};
        const osn_scene_node *node = &scene->nodes[weigh.part->node];
        size_t width = weigh.part->mesh->mNumAnimMeshes;
        if (!width)
            continue;
        for (size_t k = 0; k < node->weight_count; k++)
            osn_keys_add_corners(&node->weights[k], &scene->corners);
        if (!osn_scene_fit(scene, OSN_CURVE_NUMBERS, width, sample_weights, &weigh))
            return false;
        if (!has_weight(&scene->curve))
            continue;
        if (!animation)
            animation =
                osn_mesh_add_animation(scene->import->mesh, name, scene->length, scene->error);
        osn_track *track =
            animation ? osn_animation_add_track(animation, OSN_TRACK_POSE, (int)i + 1, scene->error)
                      : NULL;
        if (!track || !add_keys(scene, weigh.part, track))
            return false;
    }
    return true;
}
