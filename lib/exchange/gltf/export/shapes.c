/* Poses and morph keys as morph targets. */
#include "exchange/gltf/export/export.h"

#include "base/sort.h"

static bool shape_before(const void *a, const void *b) {
    return ((const osn_gltf_shape *)a)->target < ((const osn_gltf_shape *)b)->target;
}

typedef struct listing {
    size_t count, capacity;
} listing;

static bool add_shape(osn_gltf *gltf, listing *list, osn_gltf_shape shape) {
    if (!OSN_RESERVE(gltf->env, gltf->shapes, list->capacity, list->count + 1, gltf->error))
        return false;
    gltf->shapes[list->count++] = shape;
    gltf->parts[shape.target].shape_count++;
    return true;
}

static bool add_morph_keys(osn_gltf *gltf, listing *list, const osn_animation *animation) {
    for (size_t i = 0; i < osn_animation_track_count(animation); i++) {
        const osn_track *track = osn_animation_track(animation, i);
        size_t keys = osn_track_kind_of(track) == OSN_TRACK_MORPH ? osn_track_key_count(track) : 0;
        for (size_t key = 0; key < keys; key++)
            if (!add_shape(gltf, list, (osn_gltf_shape){osn_track_handle(track), NULL, track, key}))
                return false;
    }
    return true;
}

bool osn_gltf_list_shapes(osn_gltf *gltf) {
    const osn_mesh *mesh = gltf->mesh;
    listing list = {0};
    int poses = osn_mesh_pose_count(mesh);
    if (!(gltf->pose_slots = osn_alloc(gltf->env, (size_t)poses, sizeof(size_t), gltf->error)))
        return false;
    for (int i = 0; i < poses; i++) {
        const osn_pose *pose = osn_mesh_pose(mesh, i);
        gltf->pose_slots[i] = gltf->parts[pose->target].shape_count;
        if (!add_shape(gltf, &list, (osn_gltf_shape){pose->target, pose, NULL, 0}))
            return false;
    }
    for (size_t i = 0; i < osn_mesh_animation_count(mesh); i++)
        if (!add_morph_keys(gltf, &list, osn_mesh_animation(mesh, i)))
            return false;
    for (size_t i = 0; i < osn_mesh_submesh_count(mesh); i++)
        gltf->parts[i + 1].first_shape = gltf->parts[i].first_shape + gltf->parts[i].shape_count;
    return osn_sort(gltf->env, gltf->shapes, list.count, sizeof *gltf->shapes, shape_before,
                    gltf->error);
}

/* A shape's data. A morph key has every vertex, and positions where a pose has offsets. */
static osn_pose shape_data(const osn_gltf_shape *shape) {
    if (shape->pose)
        return *shape->pose;
    const osn_morph_key *key = &osn_track_morph_keys(shape->track)[shape->key];
    return (osn_pose){
        .count = key->vertex_count, .offsets = key->positions, .normals = key->normals};
}

/* An accessor of `values` less `base`, which may be NULL; all zero without `values`. */
static json_t *differences(osn_gltf *gltf, const osn_pose *data, const osn_vec3 *values,
                           const float *base, bool unit, size_t total, float *room) {
    if (!values || !data->count)
        return json_integer(
            osn_gltf_sparse(gltf, (uint32_t[]){0}, (float[]){0, 0, 0}, 1, total, 3));
    for (size_t i = 0; i < data->count; i++) {
        osn_vec3 value = unit ? osn_vec3_normalise(values[i]) : values[i];
        if (base) {
            const float *from = base + 3 * (data->vertices ? data->vertices[i] : i);
            bool absent =
                unit && osn_vec3_dot(value, value) == 0; /* Ogre keeps the mesh's normal */
            value = absent ? value : osn_vec3_sub(value, osn_vec3_make(from[0], from[1], from[2]));
        }
        memcpy(room + 3 * i, &value, sizeof value);
    }
    return json_integer(osn_gltf_sparse(gltf, data->vertices, room, data->count, total, 3));
}

static json_t *shape_name(osn_gltf *gltf, const osn_gltf_shape *shape, size_t slot) {
    if (shape->pose)
        return *shape->pose->name ? osn_gltf_name(gltf, shape->pose->name)
                                  : json_sprintf(OSN_SHAPE_LABEL, OSN_UNNAMED_POSE, (unsigned)slot);
    json_t *clip = osn_gltf_name(gltf, shape->track->animation->name);
    json_t *name =
        clip ? json_sprintf(OSN_SHAPE_LABEL, json_string_value(clip), (unsigned)shape->key) : NULL;
    json_decref(clip);
    return name;
}

bool osn_gltf_write_shapes(osn_gltf *gltf, int target, const float *positions, const float *normals,
                           json_t *mesh, json_t *primitive) {
    const osn_gltf_part *part = &gltf->parts[target];
    if (!part->shape_count)
        return true;
    const osn_gltf_shape *shapes = gltf->shapes + part->first_shape;
    size_t total = osn_geometry_vertex_count(osn_mesh_geometry(gltf->mesh, target));
    float *room = osn_alloc(gltf->env, total, 3 * sizeof *room, gltf->error);
    if (!room)
        return false;
    bool lit = false; /* some players need normals in every target or in none */
    for (size_t i = 0; normals && i < part->shape_count; i++)
        lit |= shape_data(&shapes[i]).normals != NULL;
    json_t *extras = json_object();
    for (size_t i = 0; i < part->shape_count; i++) {
        osn_pose data = shape_data(&shapes[i]);
        const float *base = shapes[i].pose ? NULL : positions;
        json_t *shape = json_pack("{so}", "POSITION",
                                  differences(gltf, &data, data.offsets, base, false, total, room));
        if (lit)
            osn_gltf_set(gltf, shape, "NORMAL",
                         differences(gltf, &data, data.normals, normals, true, total, room));
        osn_gltf_add(gltf, primitive, "targets", shape);
        osn_gltf_add(gltf, extras, "targetNames", shape_name(gltf, &shapes[i], i));
    }
    osn_gltf_set(gltf, mesh, "extras", extras);
    osn_free(gltf->env, room);
    return true;
}
