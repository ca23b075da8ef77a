/* The edited mesh in the original's space and on the fitted skeleton, and the steps that fit it
 * onto the original mesh. */
#include "edit/fit/mesh.h"

#include <ossein/transform.h>

#include <math.h>
#include <string.h>

/* How far a vertex may move and count as untouched, as a share of the mesh's size. */
#define SAME_VERTEX 1e-4f

void *osn_mesh_fit_take(osn_mesh_fit *m, size_t count, size_t size) {
    void *block = osn_arena_take(&m->arena, count ? count : 1, size, m->error);
    return block ? memset(block, 0, count * size) : NULL;
}

void osn_mesh_fit_report(osn_mesh_fit *m, osn_fit_part part, osn_fit_outcome outcome,
                         const char *name) {
    m->changed |= outcome != OSN_FIT_KEPT;
    osn_fit_report(m->fit, part, outcome, name);
}

void osn_fit_warn_of_unweighted(const osn_fit *fit, int target, size_t count) {
    if (count)
        osn_warn(fit->env, "%s: in %s, %zu vertices have no weight on a bone of the rig", fit->name,
                 osn_target_describe(target).text, count);
}

static float size_of(const osn_mesh *mesh) {
    osn_box box = osn_mesh_measure(mesh).box;
    float size = osn_box_is_empty(&box) ? 0 : osn_vec3_length(osn_vec3_sub(box.max, box.min));
    return size > 1e-30f && isfinite(size) ? size : 1;
}

/* A rigid model has no joints to align by. FBX counts in centimetres, and nobody reshapes a sword
 * by a factor near 100. */
static float guess_unit(const osn_fit *fit) {
    float size = size_of(fit->edited.mesh), rig = fit->match.to.size;
    if (!fit->original.mesh && fit->match.to.count > 1 && size > 10 * rig)
        osn_warn(fit->env,
                 "%s: it is %.0f times the size of the skeleton; if it is in centimetres, as FBX "
                 "often is, scale the result by 0.01",
                 fit->name, size / rig);
    float ratio = fit->original.mesh ? size_of(fit->original.mesh) / size : 1;
    return ratio > 30 && ratio < 300 ? 100 : ratio < 1 / 30.0f && ratio > 1 / 300.0f ? 0.01f : 1;
}

static bool shift_vertices(osn_geometry *geometry, osn_vec3 shift, osn_error *error) {
    const osn_env *env = &geometry->mesh->env;
    osn_vec3 *positions = osn_alloc(env, geometry->vertex_count, sizeof *positions, error);
    for (size_t i = 0; positions && i < geometry->vertex_count; i++)
        positions[i] = osn_vec3_add(osn_geometry_position(geometry, i), shift);
    bool ok = positions &&
              osn_geometry_set(geometry, OSN_SEMANTIC_POSITION, 0, (float *)positions, 3, error);
    osn_free(env, positions);
    return ok;
}

/* Weights on a helper that no bone stands for are dropped. */
static bool rebind(const osn_fit *fit, osn_geometry *geometry, int target) {
    size_t count = 0, lost = 0;
    for (size_t i = 0; i < geometry->assignment_count; i++) {
        osn_bone_assignment given = geometry->assignments[i];
        bool known = fit->matched && given.bone < fit->match.from.count;
        given.bone = known ? fit->match.handles[given.bone] : OSN_NO_BONE;
        lost += given.bone == OSN_NO_BONE && given.weight > 0.999f;
        if (given.bone != OSN_NO_BONE)
            geometry->assignments[count++] = given;
    }
    if (count && !fit->original.mesh)
        osn_fit_warn_of_unweighted(fit, target, lost);
    return osn_geometry_set_assignments(geometry, geometry->assignments, count, fit->error);
}

static bool has_morph_tracks(const osn_mesh *mesh) {
    for (size_t i = 0; i < mesh->animations.count; i++)
        for (size_t k = 0; k < mesh->animations.items[i]->track_count; k++)
            if (mesh->animations.items[i]->tracks[k]->kind == OSN_TRACK_MORPH)
                return true;
    return false;
}

static bool place(const osn_fit *fit, osn_mesh *mesh) {
    const osn_transform *alignment = &fit->match.alignment;
    float scale = fit->matched ? alignment->scale.x : guess_unit(fit);
    bool shifted = osn_vec3_largest(alignment->position) > 0;
    if (has_morph_tracks(mesh))
        return osn_fail(fit->error, OSN_ERROR_UNSUPPORTED,
                        "its morph tracks cannot be fitted as they are; convert it to glTF first");
    bool ok = osn_mesh_set_skeleton(mesh, NULL, NULL, fit->error) &&
              ((scale == 1 && alignment->orientation.w == 1) ||
               osn_mesh_transform(mesh, scale, alignment->orientation, fit->error));
    for (int target = 0; ok && (size_t)target <= osn_mesh_submesh_count(mesh); target++) {
        osn_geometry *geometry = osn_mesh_geometry(mesh, target);
        ok =
            !geometry || ((!shifted || shift_vertices(geometry, alignment->position, fit->error)) &&
                          rebind(fit, geometry, target));
    }
    return ok;
}

/* Gives the edited submeshes the original's spelling of their materials. One without a name comes
 * back with the name that an editor or an import gave it. */
static bool respell_materials(const osn_fit *fit, osn_mesh *edited) {
    const osn_mesh *original = fit->original.mesh;
    osn_name_index index = {.env = fit->env};
    bool ok = true;
    for (size_t i = 0; ok && i < osn_mesh_submesh_count(original); i++)
        ok = osn_name_index_add(&index, osn_mesh_submesh(original, i)->material, i, fit->error);
    for (size_t i = 0; ok && i < osn_mesh_submesh_count(edited); i++) {
        osn_submesh *submesh = osn_mesh_submesh(edited, i);
        size_t found = osn_name_index_find_copy(&index, submesh->material);
        if (found == OSN_ABSENT &&
            !strncmp(submesh->material + !!*submesh->material, "aterial_", 8))
            found = osn_names_find(&index.exact, "");
        ok = found == OSN_ABSENT ||
             osn_submesh_set_material(submesh, osn_mesh_submesh(original, found)->material,
                                      fit->error);
    }
    osn_name_index_free(&index);
    return ok;
}

/* Stored bounds often allow for the animations, so they only grow. */
static void keep_bounds(osn_mesh *made, const osn_mesh *original) {
    if (!original->contents.has_bounds)
        return;
    osn_bounds bounds = osn_mesh_measure(made);
    osn_box_add_box(&bounds.box, &original->contents.bounds.box);
    bounds.radius = fmaxf(bounds.radius, original->contents.bounds.radius);
    osn_mesh_set_bounds(made, &bounds);
}

static osn_mesh *fit_onto_original(osn_fit *fit, osn_mesh *edited) {
    const osn_mesh *original = fit->original.mesh;
    osn_mesh_fit m = {.fit = fit,
                      .error = fit->error,
                      .arena.env = fit->env,
                      .tolerance = SAME_VERTEX * size_of(original)};
    bool ok = osn_mesh_check(original, fit->error) && respell_materials(fit, edited) &&
              (m.made = osn_mesh_create(original->name, fit->env, fit->error)) &&
              osn_fit_surface_init(&m, &m.original, original) &&
              osn_fit_surface_init(&m, &m.edited, edited) && osn_fit_faces(&m) &&
              osn_fit_pieces(&m) && osn_fit_sets(&m) && osn_fit_shapes(&m) &&
              osn_fit_shape_clips(&m);
    osn_arena_free(&m.arena);
    if (ok && m.changed) {
        m.made->contents.origin = original->contents.origin;
        keep_bounds(m.made, original);
        return m.made;
    }
    osn_mesh_release(m.made);
    return ok ? osn_mesh_clone(original, fit->env, fit->error) : NULL;
}

/* Without an original mesh, all of the edited one is new. */
static bool take_as_new(const osn_fit *fit, osn_mesh *mesh) {
    for (size_t i = 0; i < osn_mesh_submesh_count(mesh); i++) {
        const osn_submesh *submesh = osn_mesh_submesh(mesh, i);
        osn_fit_report(fit, OSN_FIT_SUBMESH, OSN_FIT_NEW,
                       submesh->name ? submesh->name : submesh->material);
    }
    for (int i = 0; i < osn_mesh_pose_count(mesh); i++)
        osn_fit_report(fit, OSN_FIT_POSE, OSN_FIT_NEW, osn_mesh_pose(mesh, i)->name);
    for (size_t i = 0; i < mesh->animations.count; i++) {
        osn_animation *animation = mesh->animations.items[i];
        const char *name = osn_fit_clip_name(fit, osn_mesh_animation(fit->edited.mesh, i)->name);
        if (!osn_mesh_find_animation(mesh, name) &&
            !osn_animation_rename(animation, name, fit->error))
            return false;
        osn_fit_report(fit, OSN_FIT_MESH_ANIMATION, OSN_FIT_NEW, animation->name);
    }
    return true;
}

static bool has_weights(const osn_mesh *mesh) {
    for (int target = 0; (size_t)target <= osn_mesh_submesh_count(mesh); target++)
        if (osn_mesh_geometry(mesh, target) && osn_mesh_geometry(mesh, target)->assignment_count)
            return true;
    return false;
}

/* An original without weights may still have a skeleton, for things to be attached to. */
static bool link_skeleton(const osn_fit *fit, osn_mesh *mesh) {
    const osn_mesh *original = fit->original.mesh;
    const char *name = original ? osn_mesh_skeleton_name(original) : NULL;
    if (has_weights(mesh) || (name && !has_weights(original)))
        return osn_mesh_set_skeleton(mesh, name, fit->fitted.skeleton, fit->error);
    if (name)
        osn_warn(fit->env,
                 "%s: no bone moves its mesh, which is rigid now; export it with its armature to "
                 "keep it skinned",
                 fit->name);
    return osn_mesh_set_skeleton(mesh, NULL, NULL, fit->error);
}

bool osn_fit_mesh(osn_fit *fit) {
    osn_mesh *edited = osn_mesh_clone(fit->edited.mesh, fit->env, fit->error);
    if (edited && osn_mesh_check(edited, fit->error) && place(fit, edited)) {
        if (fit->original.mesh)
            fit->fitted.mesh = fit_onto_original(fit, edited);
        else if (take_as_new(fit, edited))
            fit->fitted.mesh = osn_mesh_retain(edited);
    }
    osn_mesh_release(edited);
    return fit->fitted.mesh && link_skeleton(fit, fit->fitted.mesh);
}
