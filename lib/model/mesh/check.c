/* What must hold between the parts of a mesh. */
#include "model/mesh/parts.h"

#include "base/report.h"

#include <stdio.h>

osn_target_text osn_target_describe(int target) {
    osn_target_text described = {"the shared vertices"};
    if (target != 0)
        snprintf(described.text, sizeof described.text, "submesh %lld", (long long)target - 1);
    return described;
}

osn_geometry *osn_mesh_require_geometry(const osn_mesh *mesh, int target, osn_error *error) {
    osn_geometry *geometry = osn_mesh_geometry(mesh, target);
    if (geometry)
        return geometry;
    if (target == 0)
        osn_error_set(error, OSN_ERROR_ARGUMENT, "the mesh has no shared vertices");
    else if (target > 0 && (size_t)target <= mesh->contents.submesh_count)
        osn_error_set(error, OSN_ERROR_ARGUMENT, "submesh %d has no vertices of its own",
                      target - 1);
    else
        osn_error_set(error, OSN_ERROR_ARGUMENT, "there is no %s: the mesh has %zu",
                      osn_target_describe(target).text, mesh->contents.submesh_count);
    return NULL;
}

bool osn_mesh_check_pose_ref(const osn_mesh *mesh, uint32_t pose, int target, osn_error *error) {
    if (pose >= mesh->contents.pose_count)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a key names pose %u, but there are %zu poses",
                        pose, mesh->contents.pose_count);
    const osn_pose *named = &mesh->contents.poses[pose];
    return named->target == target ||
           osn_fail(error, OSN_ERROR_ARGUMENT, "a key for %s names pose %u '%s', which is for %s",
                    osn_target_describe(target).text, pose, named->name,
                    osn_target_describe(named->target).text);
}

bool osn_track_morphs_normals(const osn_track *track) {
    const osn_morph_key *keys = osn_track_morph_keys(track);
    for (size_t k = 0; keys && k < track->key_count; k++)
        if (keys[k].normals)
            return true;
    return false;
}

static bool check_morph_keys(const osn_mesh *mesh, const osn_track *track, osn_error *error) {
    size_t vertex_count = osn_mesh_geometry(mesh, track->handle)->vertex_count;
    const osn_morph_key *keys = track->keys;
    for (size_t k = 0; k < track->key_count; k++)
        if (keys[k].vertex_count != vertex_count)
            return osn_fail(
                error, OSN_ERROR_ARGUMENT, "morph key %zu has %u vertices, not the %zu of %s", k,
                keys[k].vertex_count, vertex_count, osn_target_describe(track->handle).text);
    return true;
}

static bool check_pose_keys(const osn_mesh *mesh, const osn_track *track, osn_error *error) {
    const osn_pose_key *keys = track->keys;
    for (size_t k = 0; k < track->key_count; k++)
        for (size_t i = 0; i < keys[k].ref_count; i++)
            if (!osn_mesh_check_pose_ref(mesh, keys[k].refs[i].pose, track->handle, error))
                return false;
    return true;
}

static bool check_animation(const osn_mesh *mesh, const osn_animation *animation,
                            osn_error *error) {
    for (size_t t = 0; t < animation->track_count; t++) {
        const osn_track *track = animation->tracks[t];
        if (!(track->kind == OSN_TRACK_MORPH ? check_morph_keys : check_pose_keys)(mesh, track,
                                                                                   error)) {
            osn_error_prefix(error, "animation '%s'", animation->name);
            return false;
        }
    }
    return true;
}

bool osn_mesh_check(const osn_mesh *mesh, osn_error *error) {
    for (int target = 0; (size_t)target <= mesh->contents.submesh_count; target++) {
        const osn_geometry *geometry = osn_mesh_geometry(mesh, target);
        if (geometry && geometry->vertex_count &&
            !osn_geometry_find_element(geometry, OSN_SEMANTIC_POSITION, 0))
            return osn_fail(error, OSN_ERROR_ARGUMENT, "there are no positions in %s",
                            osn_target_describe(target).text);
    }
    for (size_t i = 0; i < mesh->animations.count; i++)
        if (!check_animation(mesh, mesh->animations.items[i], error))
            return false;
    return true;
}
