/* Morph targets as poses. */
#include "exchange/scene/convert.h"

#include "math/checks.h"

typedef struct pose_room {
    uint32_t *vertices;
    osn_vec3 *offsets, *normals;
} pose_room;

/* In Ogre, all the poses of one set of vertices have normals or none has. */
static bool has_posed_normals(const osn_scene_vertices *vertices) {
    for (size_t i = 0; vertices->normals && i < vertices->morph_count; i++)
        if (vertices->morphs[i].normal_offsets)
            return true;
    return false;
}

/* Fills in the vertices that the target changes, and returns how many there are. */
static size_t place_morph(const osn_convert_part *part, const osn_scene_morph *morph,
                          const pose_room *room) {
    const osn_matrix *placement = &part->placement;
    const osn_vec3 *normals = part->vertices->normals, zero = {0};
    size_t count = 0;
    for (size_t i = 0; i < morph->count; i++) {
        osn_vec3 rest = normals ? normals[morph->vertices[i]] : zero;
        osn_vec3 offset = normals && morph->normal_offsets ? morph->normal_offsets[i] : zero;
        osn_vec3 normal = osn_matrix_normal(placement, osn_vec3_add(rest, offset));
        if (osn_vec3_equal(morph->offsets[i], zero) &&
            osn_vec3_length(osn_vec3_sub(normal, osn_matrix_normal(placement, rest))) < 1e-6f)
            continue;
        room->vertices[count] = morph->vertices[i];
        room->offsets[count] = osn_matrix_direction(placement, morph->offsets[i]);
        room->normals[count++] = normal;
    }
    if (count)
        return count;
    /* One empty pose would make Ogre ignore the normals of all the others. */
    room->vertices[0] = (uint32_t)part->vertices->count - 1;
    room->offsets[0] = zero;
    room->normals[0] = normals ? osn_matrix_normal(placement, normals[room->vertices[0]]) : zero;
    return 1;
}

bool osn_convert_poses(osn_conversion *job, osn_convert_part *part) {
    const osn_scene_vertices *from = part->vertices;
    part->first_pose = osn_mesh_pose_count(job->import->mesh);
    if (!from->morph_count)
        return true;
    pose_room room = {osn_alloc(job->env, from->count, sizeof *room.vertices, job->error),
                      osn_alloc(job->env, from->count, sizeof *room.offsets, job->error),
                      osn_alloc(job->env, from->count, sizeof *room.normals, job->error)};
    bool ok = room.vertices && room.offsets && room.normals, lit = has_posed_normals(from);
    const float *defaults = part->instance->morph_weights;
    for (size_t i = 0; ok && i < from->morph_count; i++) {
        osn_pose pose = {osn_convert_name(job, NULL, from->morphs[i].name, "pose", i),
                         part->target,
                         place_morph(part, &from->morphs[i], &room),
                         room.vertices,
                         room.offsets,
                         lit ? room.normals : NULL};
        ok =
            pose.name &&
            osn_scene_charge(job->scene, from->morphs[i].count, 2 * sizeof(osn_vec3), job->error) &&
            osn_mesh_add_pose(job->import->mesh, &pose, job->error) != OSN_NO_POSE;
        job->scene->warnings[OSN_WARN_UNPLAYED_WEIGHTS] +=
            !job->scene->animations.count && defaults && defaults[i] != 0;
    }
    osn_free(job->env, room.vertices);
    osn_free(job->env, room.offsets);
    osn_free(job->env, room.normals);
    return ok;
}
