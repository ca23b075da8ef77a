/* A rotation R is applied to every bone as R x R^-1, rather than to the roots alone. Ogre's
 * skinning scales along the model's axes, so only this keeps non-uniform scale keys right on the
 * skin. */
#include <ossein/transform.h>

#include "base/report.h"
#include "edit/clip/flat_rig.h"
#include "math/checks.h"
#include "model/mesh/mesh.h"

#include <string.h>

typedef struct change {
    float scale;
    osn_matrix rotation;
    bool keeps_axes; /* each row of `rotation` is one 1 or -1 */
} change;

static bool make_change(change *c, float scale, osn_quat rotation, osn_error *error) {
    if (!(scale > 0 && isfinite(scale)))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the scale must be finite and above 0");
    if (!osn_quat_is_finite(rotation))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the rotation must be finite");
    osn_transform only_rotation = {{0, 0, 0}, osn_quat_normalise(rotation), {1, 1, 1}};
    *c = (change){scale, osn_matrix_from_transform(&only_rotation), true};
    osn_matrix rounded = c->rotation;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            rounded.m[row][column] = roundf(c->rotation.m[row][column]);
            c->keeps_axes &= fabsf(rounded.m[row][column] - c->rotation.m[row][column]) <= 1e-6f;
        }
    if (c->keeps_axes)
        c->rotation = rounded;
    return true;
}

static osn_vec3 move(const change *c, osn_vec3 v, float scale) {
    return osn_vec3_scale(osn_matrix_point(&c->rotation, v), scale);
}

static osn_vec3 permute(const change *c, osn_vec3 scale) {
    osn_matrix unsigned_rotation = c->rotation;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            unsigned_rotation.m[row][column] = fabsf(c->rotation.m[row][column]);
    return osn_matrix_point(&unsigned_rotation, scale);
}

static osn_transform changed(const change *c, osn_transform t) {
    osn_quat q = t.orientation;
    osn_vec3 axis = move(c, osn_vec3_make(q.x, q.y, q.z), 1);
    return (osn_transform){move(c, t.position, c->scale),
                           osn_quat_make(q.w, axis.x, axis.y, axis.z),
                           c->keeps_axes ? permute(c, t.scale) : t.scale};
}

static bool check_transform(const change *c, osn_transform t, osn_error *error) {
    osn_vec3 spread = osn_vec3_sub(t.scale, osn_vec3_make(t.scale.y, t.scale.z, t.scale.x));
    if (!c->keeps_axes && osn_vec3_largest(spread) > 2e-5f * osn_vec3_largest(t.scale))
        return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                        "a non-uniform scale allows only rotations that carry axes onto axes");
    t = changed(c, t);
    return osn_transform_is_finite(&t) ||
           osn_fail(error, OSN_ERROR_LIMIT, "the result is too large for a float");
}

static bool check_track(const change *c, const osn_track *track, osn_error *error) {
    const osn_transform_key *keys = osn_track_transform_keys(track);
    for (size_t i = 0; keys && i < track->key_count; i++)
        if (!check_transform(c, keys[i].offset, error))
            return false;
    return true;
}

static bool check_skeleton(const change *c, const osn_skeleton *skeleton, osn_error *error) {
    for (int bone = 0; bone < osn_skeleton_bone_count(skeleton); bone++)
        if (!check_transform(c, osn_skeleton_binding(skeleton, bone), error)) {
            osn_error_prefix(error, "%s: bone '%s'", skeleton->name,
                             osn_skeleton_bone_name(skeleton, bone));
            return false;
        }
    for (size_t a = 0; a < skeleton->animations.count; a++) {
        const osn_animation *animation = skeleton->animations.items[a];
        for (size_t t = 0; t < animation->track_count; t++)
            if (!check_track(c, animation->tracks[t], error)) {
                osn_error_prefix(error, "%s: animation '%s'", skeleton->name, animation->name);
                return false;
            }
    }
    return true;
}

static void change_skeleton(const change *c, osn_skeleton *skeleton) {
    for (int bone = 0; bone < osn_skeleton_bone_count(skeleton); bone++) {
        osn_transform binding = changed(c, osn_skeleton_binding(skeleton, bone));
        osn_skeleton_set_binding(skeleton, bone, &binding);
    }
    for (size_t a = 0; a < skeleton->animations.count; a++) {
        const osn_animation *animation = skeleton->animations.items[a];
        for (size_t t = 0; t < animation->track_count; t++) {
            osn_track *track = animation->tracks[t];
            osn_transform_key *keys = track->keys;
            for (size_t i = 0; track->kind == OSN_TRACK_NODE && i < track->key_count; i++)
                keys[i].offset = changed(c, keys[i].offset);
        }
    }
    osn_skeleton_touch(skeleton);
    if (skeleton->link_count)
        osn_warn(&skeleton->env,
                 "%s: the skeletons that it links to, first '%s', need the same change",
                 skeleton->name, skeleton->links[0]->name);
}

bool osn_skeleton_transform(osn_skeleton *skeleton, float scale, osn_quat rotation,
                            osn_error *error) {
    change c;
    if (!make_change(&c, scale, rotation, error) || !check_skeleton(&c, skeleton, error))
        return false;
    change_skeleton(&c, skeleton);
    return true;
}

/* The mesh is a private copy, so its arrays are changed where they lie. `vectors` may be NULL. */
static bool move_all(const change *c, const osn_vec3 *vectors, size_t count, float scale,
                     osn_error *error) {
    for (size_t i = 0; vectors && i < count; i++) {
        ((osn_vec3 *)vectors)[i] = move(c, vectors[i], scale);
        if (!osn_vec3_is_finite(vectors[i]))
            return osn_fail(error, OSN_ERROR_LIMIT, "the result is too large for a float");
    }
    return true;
}

static bool holds_any_number(osn_vertex_type type) {
    return type <= OSN_VERTEX_FLOAT4 || (type >= OSN_VERTEX_DOUBLE1 && type <= OSN_VERTEX_DOUBLE4);
}

static bool change_attribute(const change *c, osn_geometry *geometry, osn_vertex_element element,
                             osn_error *error) {
    const osn_env *env = &geometry->mesh->env;
    bool position = element.semantic == OSN_SEMANTIC_POSITION;
    osn_vec3 *vectors = osn_alloc(env, geometry->vertex_count, sizeof *vectors, error);
    if (!vectors)
        return false;
    osn_geometry_get(geometry, element.semantic, element.index, (float *)vectors, 3);
    /* Exporters leave NaN in the tangents of degenerate triangles. */
    for (size_t i = 0; i < geometry->vertex_count; i++)
        if (!osn_vec3_is_finite(vectors[i]))
            vectors[i] = osn_vec3_make(0, 0, 0);
    /* Packed positions would be clamped, and flat ones flattened: they become three floats. */
    if (osn_vertex_type_components(element.type) < 3 ||
        (position && !holds_any_number(element.type)))
        osn_geometry_remove(geometry, element.semantic, element.index);
    bool ok =
        move_all(c, vectors, geometry->vertex_count, position ? c->scale : 1, error) &&
        osn_geometry_set(geometry, element.semantic, element.index, (float *)vectors, 3, error);
    osn_free(env, vectors);
    return ok;
}

static bool rotates(const change *c) {
    return !c->keeps_axes || c->rotation.m[0][0] != 1 || c->rotation.m[1][1] != 1;
}

static bool change_geometry(const change *c, osn_geometry *geometry, osn_error *error) {
    osn_vertex_element elements[OSN_MAX_VERTEX_ELEMENTS];
    size_t count = 0;
    for (size_t i = 0; i < geometry->element_count; i++) {
        osn_semantic semantic = geometry->elements[i].semantic;
        bool direction = semantic == OSN_SEMANTIC_NORMAL || semantic == OSN_SEMANTIC_TANGENT ||
                         semantic == OSN_SEMANTIC_BINORMAL;
        if (semantic == OSN_SEMANTIC_POSITION || (direction && rotates(c)))
            elements[count++] = geometry->elements[i];
    }
    for (size_t i = 0; i < count; i++)
        if (!change_attribute(c, geometry, elements[i], error))
            return false;
    return true;
}

static bool change_morphs(const change *c, const osn_animation *animation, osn_error *error) {
    for (size_t t = 0; t < animation->track_count; t++) {
        const osn_morph_key *keys = osn_track_morph_keys(animation->tracks[t]);
        for (size_t i = 0; keys && i < animation->tracks[t]->key_count; i++)
            if (!move_all(c, keys[i].positions, keys[i].vertex_count, c->scale, error) ||
                !move_all(c, keys[i].normals, keys[i].vertex_count, 1, error))
                return false;
    }
    return true;
}

static bool change_extent(const change *c, osn_mesh *mesh, const osn_bounds *stored) {
    bool ok = true;
    if (stored) {
        osn_bounds bounds = {osn_box_transform(&stored->box, &c->rotation),
                             stored->radius * c->scale};
        if (!osn_box_is_empty(&bounds.box))
            bounds.box = (osn_box){osn_vec3_scale(bounds.box.min, c->scale),
                                   osn_vec3_scale(bounds.box.max, c->scale)};
        ok = osn_mesh_set_bounds(mesh, &bounds);
    }
    const char *strategy = osn_mesh_lod_strategy(mesh);
    bool distances = !strncmp(strategy, "distance", 8) || !strcmp(strategy, "Distance");
    for (size_t level = 1; ok && level < osn_mesh_lod_count(mesh); level++) {
        osn_lod lod = osn_mesh_lod(mesh, level);
        ok = !distances || osn_mesh_set_lod_value(mesh, level, lod.value * c->scale);
        if (lod.mesh_name)
            osn_warn(&mesh->env, "%s: its level of detail '%s' needs the same change", mesh->name,
                     lod.mesh_name);
    }
    return ok;
}

static bool change_mesh(const change *c, osn_mesh *mesh, osn_error *error) {
    osn_bounds bounds = osn_mesh_bounds(mesh);
    bool stored = osn_mesh_has_stored_bounds(mesh), ok = true;
    size_t submeshes = osn_mesh_submesh_count(mesh);
    for (size_t target = 0; ok && target <= submeshes; target++) {
        osn_geometry *geometry = osn_mesh_geometry(mesh, (int)target);
        const osn_submesh *submesh = target ? osn_mesh_submesh(mesh, target - 1) : NULL;
        ok = (!geometry || change_geometry(c, geometry, error)) &&
             (!submesh || move_all(c, submesh->extremes, submesh->extreme_count, c->scale, error));
    }
    for (int i = 0; ok && i < osn_mesh_pose_count(mesh); i++) {
        const osn_pose *pose = osn_mesh_pose(mesh, i);
        ok = move_all(c, pose->offsets, pose->count, c->scale, error) &&
             move_all(c, pose->normals, pose->count, 1, error);
    }
    for (size_t i = 0; ok && i < mesh->animations.count; i++)
        ok = change_morphs(c, mesh->animations.items[i], error);
    return ok && (change_extent(c, mesh, stored ? &bounds : NULL) ||
                  osn_fail(error, OSN_ERROR_LIMIT, "the result is too large for a float"));
}

bool osn_mesh_transform(osn_mesh *mesh, float scale, osn_quat rotation, osn_error *error) {
    osn_skeleton *skeleton = osn_mesh_skeleton(mesh);
    change c;
    if (!make_change(&c, scale, rotation, error) ||
        (skeleton && !check_skeleton(&c, skeleton, error)))
        return false;
    osn_mesh *copy = osn_mesh_clone(mesh, NULL, error);
    bool ok = copy && change_mesh(&c, copy, error);
    if (ok) {
        osn_mesh_swap(mesh, copy);
        osn_mesh_touch(mesh);
        if (skeleton)
            change_skeleton(&c, skeleton);
    } else {
        osn_error_prefix(error, "%s", mesh->name);
    }
    osn_mesh_release(copy);
    return ok;
}
