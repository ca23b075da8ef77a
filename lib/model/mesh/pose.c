/* A mesh's poses. */
#include "model/mesh/parts.h"

#include "base/report.h"
#include "base/sort.h"

#include <string.h>

typedef struct pose_entry {
    uint32_t vertex;
    osn_vec3 offset, normal;
} pose_entry;

static bool entry_before(const void *a, const void *b) {
    return ((const pose_entry *)a)->vertex < ((const pose_entry *)b)->vertex;
}

static void free_pose(const osn_env *env, const osn_pose *pose) {
    osn_free(env, pose->name);
    osn_free(env, pose->vertices);
    osn_free(env, pose->offsets);
    osn_free(env, pose->normals);
}

void osn_mesh_free_poses(osn_mesh *mesh) {
    for (size_t i = 0; i < mesh->contents.pose_count; i++)
        free_pose(&mesh->env, &mesh->contents.poses[i]);
    osn_free(&mesh->env, mesh->contents.poses);
    osn_names_free(&mesh->contents.pose_names, &mesh->env);
}

static bool check_pose(const osn_mesh *mesh, const osn_pose *pose, osn_error *error) {
    const osn_geometry *geometry = osn_mesh_require_geometry(mesh, pose->target, error);
    if (!geometry)
        return false;
    for (size_t i = 0; i < pose->count; i++)
        if (pose->vertices[i] >= geometry->vertex_count)
            return osn_fail(error, OSN_ERROR_ARGUMENT,
                            "an offset names vertex %u, but there are %zu vertices",
                            pose->vertices[i], geometry->vertex_count);
    return (osn_points_are_finite(pose->offsets, pose->count) &&
            (!pose->normals || osn_points_are_finite(pose->normals, pose->count))) ||
           osn_fail(error, OSN_ERROR_ARGUMENT, "an offset or a normal is not finite");
}

static bool store_entries(const osn_env *env, osn_pose *pose, const pose_entry *entries,
                          bool with_normals, osn_error *error) {
    uint32_t *vertices = osn_alloc(env, pose->count, sizeof *vertices, error);
    osn_vec3 *offsets = osn_alloc(env, pose->count, sizeof *offsets, error);
    osn_vec3 *normals = with_normals ? osn_alloc(env, pose->count, sizeof *normals, error) : NULL;
    pose->vertices = vertices;
    pose->offsets = offsets;
    pose->normals = normals;
    if (!vertices || !offsets || (with_normals && !normals))
        return false;
    for (size_t i = 0; i < pose->count; i++) {
        vertices[i] = entries[i].vertex;
        offsets[i] = entries[i].offset;
        if (normals)
            normals[i] = entries[i].normal;
    }
    return true;
}

static bool copy_offsets(const osn_env *env, osn_pose *copy, const osn_pose *source,
                         osn_error *error) {
    if (source->count == 0)
        return true;
    pose_entry *entries = osn_alloc(env, source->count, sizeof *entries, error);
    if (!entries)
        return false;
    for (size_t i = 0; i < source->count; i++)
        entries[i] = (pose_entry){source->vertices[i], source->offsets[i],
                                  source->normals ? source->normals[i] : (osn_vec3){0}};
    bool ok = osn_sort(env, entries, source->count, sizeof *entries, entry_before, error);
    for (size_t i = 0; i < source->count; i++)
        if (i + 1 == source->count || entries[i].vertex != entries[i + 1].vertex)
            entries[copy->count++] = entries[i];
    ok = ok && store_entries(env, copy, entries, source->normals, error);
    osn_free(env, entries);
    return ok;
}

static bool copy_pose(osn_mesh *mesh, osn_pose *copy, const osn_pose *source, osn_error *error) {
    char *name = NULL;
    if (!osn_mesh_set_string(mesh, &name, "pose", source->name ? source->name : "", error))
        return false;
    *copy = (osn_pose){.name = name, .target = source->target};
    if (check_pose(mesh, source, error) && copy_offsets(&mesh->env, copy, source, error))
        return true;
    osn_error_prefix(error, "pose '%s'", name);
    free_pose(&mesh->env, copy);
    return false;
}

/* The table has room for every pose, so these cannot fail. */
static void index_name(osn_mesh *mesh, size_t index) {
    osn_names *names = &mesh->contents.pose_names;
    const char *name = mesh->contents.poses[index].name;
    if (osn_names_find(names, name) == OSN_ABSENT)
        osn_names_put(names, &mesh->env, name, index, NULL);
}

static void index_names(osn_mesh *mesh) {
    for (size_t i = 0; i < mesh->contents.pose_count; i++)
        index_name(mesh, i);
}

static void forget_names(osn_mesh *mesh) {
    for (size_t i = 0; i < mesh->contents.pose_count; i++)
        osn_names_remove(&mesh->contents.pose_names, mesh->contents.poses[i].name);
}

int osn_mesh_add_pose(osn_mesh *mesh, const osn_pose *pose, osn_error *error) {
    osn_mesh_contents *contents = &mesh->contents;
    size_t index = contents->pose_count;
    if (index == OSN_MAX_POSES) {
        osn_error_set(error, OSN_ERROR_LIMIT, "more than the limit of %d poses", OSN_MAX_POSES);
        return OSN_NO_POSE;
    }
    osn_pose source = *pose; /* it may lie in the array that is about to grow */
    if (!OSN_RESERVE(&mesh->env, contents->poses, contents->pose_capacity, index + 1, error) ||
        !osn_names_reserve(&contents->pose_names, &mesh->env, index + 1, error) ||
        !copy_pose(mesh, &contents->poses[index], &source, error))
        return OSN_NO_POSE;
    index_name(mesh, contents->pose_count++);
    return (int)index;
}

bool osn_mesh_set_pose(osn_mesh *mesh, int index, const osn_pose *pose, osn_error *error) {
    if (!osn_mesh_pose(mesh, index))
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "there is no pose %d", index);
    osn_pose copy, *slot = &mesh->contents.poses[index];
    if (!copy_pose(mesh, &copy, pose, error))
        return false;
    osn_pose old = *slot;
    if (strcmp(old.name, copy.name) == 0) {
        /* The table goes on borrowing the old string. */
        old.name = copy.name;
        copy.name = slot->name;
        *slot = copy;
    } else {
        forget_names(mesh);
        *slot = copy;
        index_names(mesh);
    }
    free_pose(&mesh->env, &old);
    return true;
}

static void remove_refs(osn_track *track, uint32_t pose) {
    osn_pose_key *keys = track->keys;
    for (size_t k = 0; k < track->key_count; k++) {
        osn_pose_ref *refs = (osn_pose_ref *)keys[k].refs; /* the track's own copy */
        uint32_t kept = 0;
        for (size_t i = 0; i < keys[k].ref_count; i++)
            if (refs[i].pose != pose)
                refs[kept++] =
                    (osn_pose_ref){refs[i].pose - (refs[i].pose > pose), refs[i].influence};
        keys[k].ref_count = kept;
    }
}

bool osn_mesh_remove_pose(osn_mesh *mesh, int index) {
    osn_mesh_contents *contents = &mesh->contents;
    if (!osn_mesh_pose(mesh, index))
        return false;
    forget_names(mesh);
    free_pose(&mesh->env, &contents->poses[index]);
    contents->file_pose_count -= (size_t)index < contents->file_pose_count;
    memmove(&contents->poses[index], &contents->poses[index + 1],
            (--contents->pose_count - (size_t)index) * sizeof *contents->poses);
    index_names(mesh);
    for (size_t a = 0; a < mesh->animations.count; a++) {
        const osn_animation *animation = mesh->animations.items[a];
        for (size_t t = 0; t < animation->track_count; t++)
            if (animation->tracks[t]->kind == OSN_TRACK_POSE)
                remove_refs(animation->tracks[t], (uint32_t)index);
    }
    osn_mesh_touch(mesh);
    return true;
}

int osn_mesh_pose_count(const osn_mesh *mesh) {
    return (int)mesh->contents.pose_count;
}

const osn_pose *osn_mesh_pose(const osn_mesh *mesh, int index) {
    return index >= 0 && index < osn_mesh_pose_count(mesh) ? &mesh->contents.poses[index] : NULL;
}

int osn_mesh_find_pose(const osn_mesh *mesh, const char *name) {
    size_t index = osn_names_find(&mesh->contents.pose_names, name);
    return index == OSN_ABSENT ? OSN_NO_POSE : (int)index;
}
