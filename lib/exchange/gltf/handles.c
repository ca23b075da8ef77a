/* Makes a skeleton of the bones that have handles, and fits the import onto that. */
#include "exchange/gltf/handles.h"

#include "base/report.h"
#include "base/sort.h"

#include <ossein/fit.h>

typedef struct numbered_bone {
    double handle;
    int bone;
} numbered_bone;

typedef struct imported_bone {
    int handle;             /* or OSN_NO_BONE */
    int anchor;             /* the nearest bone at or above it that has a handle, or OSN_NO_BONE */
    osn_transform imported; /* the bind pose in model space */
    osn_transform restored; /* the same with Ogre's scale */
} imported_bone;

typedef struct restoring {
    osn_import *import;
    osn_error *error;
    int bone_count, count;
    numbered_bone *numbered; /* `count` of them, by handle */
    imported_bone *bones;
    bool in_place; /* the import has just these bones, as they should be */
    bool cumulative;
} restoring;

static const json_t *extra(const restoring *r, int bone, const char *key) {
    int node = r->import->bone_nodes[bone];
    return node == OSN_NO_NODE ? NULL
                               : json_object_get(r->import->scene.nodes.items[node].extras, key);
}

static bool handle_before(const void *a, const void *b) {
    return ((const numbered_bone *)a)->handle < ((const numbered_bone *)b)->handle;
}

/* An editor's copy of a bone has its extras too, so only the first with each handle counts. */
static bool number_bones(restoring *r) {
    size_t found = 0;
    for (int bone = 0; bone < r->bone_count; bone++) {
        const json_t *handle = extra(r, bone, OSN_EXTRA_HANDLE);
        if (json_is_number(handle))
            r->numbered[found++] = (numbered_bone){json_number_value(handle), bone};
        r->bones[bone].handle = OSN_NO_BONE;
        r->cumulative |= json_number_value(extra(r, bone, OSN_EXTRA_CUMULATIVE)) != 0;
    }
    if (!osn_sort(&r->import->env, r->numbered, found, sizeof *r->numbered, handle_before,
                  r->error))
        return false;
    int shifted = 0;
    r->in_place = true;
    for (size_t i = 0; i < found; i++) {
        numbered_bone next = r->numbered[i];
        if (r->count && next.handle == r->numbered[r->count - 1].handle)
            continue;
        shifted += next.handle != r->count;
        r->in_place &= next.bone == r->count && !extra(r, next.bone, OSN_EXTRA_SCALE);
        r->bones[next.bone].handle = r->count;
        r->numbered[r->count++] = next;
    }
    r->in_place &= r->count == r->bone_count;
    if (shifted)
        osn_warn(&r->import->env,
                 "%s: bones were removed since its export, so %d have other handles than they had; "
                 "fit it to the original to keep them",
                 osn_skeleton_name(r->import->skeleton), shifted);
    return true;
}

static osn_vec3 ogre_scale(const restoring *r, int bone, osn_vec3 imported) {
    float parts[3];
    for (size_t i = 0; i < 3; i++) {
        double part = json_number_value(json_array_get(extra(r, bone, OSN_EXTRA_SCALE), i));
        if (!(part * part > 1e-30 && part * part < 1e30))
            return imported;
        parts[i] = (float)part;
    }
    return osn_vec3_make(parts[0], parts[1], parts[2]);
}

/* Imported bones come after their parents. */
static bool place_bone(const restoring *r, int bone, osn_skeleton *made) {
    imported_bone *it = &r->bones[bone];
    int parent = osn_skeleton_bone_parent(r->import->skeleton, bone);
    int anchor = parent == OSN_NO_BONE ? OSN_NO_BONE : r->bones[parent].anchor;
    osn_transform local = osn_skeleton_binding(r->import->skeleton, bone);
    it->imported = it->restored =
        parent == OSN_NO_BONE ? local : osn_transform_combine(&r->bones[parent].imported, &local);
    it->restored.scale = ogre_scale(r, bone, it->imported.scale);
    it->anchor = it->handle == OSN_NO_BONE ? anchor : bone;
    if (it->handle == OSN_NO_BONE)
        return true;
    if (anchor == OSN_NO_BONE)
        local = it->restored;
    else if (anchor != parent || extra(r, bone, OSN_EXTRA_SCALE) ||
             extra(r, parent, OSN_EXTRA_SCALE))
        local = osn_transform_relative(&r->bones[anchor].restored, &it->restored);
    osn_skeleton_set_binding(made, it->handle, &local);
    return anchor == OSN_NO_BONE ||
           osn_skeleton_set_parent(made, it->handle, r->bones[anchor].handle, r->error);
}

static bool refit(const restoring *r) {
    osn_import *import = r->import;
    osn_skeleton *made =
        osn_skeleton_create(osn_skeleton_name(import->skeleton), &import->env, r->error);
    bool ok = made != NULL;
    for (int i = 0; ok && i < r->count; i++)
        ok = osn_skeleton_add_bone(made,
                                   osn_skeleton_bone_name(import->skeleton, r->numbered[i].bone),
                                   OSN_NO_BONE, NULL, r->error) != OSN_NO_BONE;
    for (int bone = 0; ok && bone < r->bone_count; bone++)
        ok = place_bone(r, bone, made);
    osn_fit_model imported = {import->skeleton, import->mesh}, fitted;
    ok =
        ok && osn_fit_to_original(&imported, &(osn_fit_model){made, NULL}, NULL, &fitted, r->error);
    osn_skeleton_release(made);
    if (!ok)
        return false;
    osn_mesh_release(import->mesh);
    osn_skeleton_release(import->skeleton);
    import->mesh = fitted.mesh;
    import->skeleton = fitted.skeleton;
    return !import->mesh || osn_mesh_set_skeleton(import->mesh, NULL, import->skeleton, r->error);
}

bool osn_restore_handles(osn_import *import, osn_error *error) {
    if (!import->scene.gltf)
        return true;
    restoring r = {import, error, .bone_count = osn_skeleton_bone_count(import->skeleton)};
    size_t count = (size_t)r.bone_count;
    bool ok = OSN_SCENE_ARRAY(&import->scene, r.numbered, count, error) &&
              OSN_SCENE_ARRAY(&import->scene, r.bones, count, error) && number_bones(&r) &&
              (!r.count || r.in_place || refit(&r));
    if (ok && r.cumulative)
        osn_skeleton_set_blend_mode(import->skeleton, OSN_BLEND_CUMULATIVE);
    return ok;
}
