/* Fitting a model onto its original: the steps in order. */
#include "edit/fit/fit.h"

#include "model/mesh/mesh.h"

static bool run(osn_fit *fit) {
    const osn_skeleton *original = fit->original.skeleton;
    if (!original && !fit->edited.mesh)
        return osn_fail(fit->error, OSN_ERROR_ARGUMENT,
                        "it holds no mesh, and the original has no skeleton");
    if (!original && fit->edited.skeleton && !osn_fit_is_rigid(fit))
        osn_warn(fit->env,
                 "%s: the original has no skeleton, so its bones and their animations are left out",
                 fit->name);
    if (original && !(fit->fitted.skeleton = osn_skeleton_clone(original, NULL, fit->error)))
        return false;
    if (original && ((fit->edited.skeleton && !osn_fit_bones(fit)) || !osn_fit_clips(fit)))
        return false;
    return !fit->edited.mesh || osn_fit_mesh(fit);
}

bool osn_fit_to_original(const osn_fit_model *edited, const osn_fit_model *original,
                         const osn_fit_options *options, osn_fit_model *fitted, osn_error *error) {
    if (!edited || !original || !fitted)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "give both models, and a place for the result");
    osn_fit fit = {.error = error,
                   .options = options ? *options : (osn_fit_options){0},
                   .edited = *edited,
                   .original = *original,
                   .match.alignment = osn_transform_identity()};
    *fitted = (osn_fit_model){0};
    if ((!fit.edited.skeleton && !fit.edited.mesh) ||
        (!fit.original.skeleton && !fit.original.mesh))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "each model needs a skeleton or a mesh");
    fit.env = fit.original.skeleton ? &fit.original.skeleton->env : &fit.original.mesh->env;
    fit.clip_names.env = fit.arena.env = fit.env;
    fit.name = fit.edited.skeleton ? fit.edited.skeleton->name : fit.edited.mesh->name;
    bool ok = run(&fit);
    osn_rig_match_free(&fit.match);
    osn_name_index_free(&fit.clip_names);
    osn_arena_free(&fit.arena);
    if (ok) {
        *fitted = fit.fitted;
        return true;
    }
    osn_error_prefix(error, "%s", fit.name);
    osn_mesh_release(fit.fitted.mesh);
    osn_skeleton_release(fit.fitted.skeleton);
    return false;
}
