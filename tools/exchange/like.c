#include "like.h"

#include "materials.h"
#include "open.h"

#include <stdlib.h>
#include <string.h>

/* FBX writers drop a key that is within 0.2% of the one before, in each of three Euler angles. */
#define FBX_TOLERANCE 0.015f

enum { PARTS = OSN_FIT_MESH_ANIMATION + 1 };

static const char *const part_names[PARTS][2] = {{"bone", "bones"},
                                                 {"animation", "animations"},
                                                 {"submesh", "submeshes"},
                                                 {"pose", "poses"},
                                                 {"mesh animation", "mesh animations"}};

typedef struct summary {
    bool with_mesh;
    cli_table changes;
    size_t kept[PARTS];
    bool skeleton_changed, mesh_changed, lost_clips;
} summary;

static void record(void *user, osn_fit_part part, osn_fit_outcome outcome, const char *name) {
    static const char *const outcomes[] = {"kept", "new", "changed", "gone"};
    summary *found = user;
    bool of_skeleton = part == OSN_FIT_BONE || part == OSN_FIT_ANIMATION;
    if (!of_skeleton && !found->with_mesh)
        return;
    if (outcome == OSN_FIT_KEPT) {
        found->kept[part]++;
        return;
    }
    found->skeleton_changed |= of_skeleton;
    found->mesh_changed |= !of_skeleton;
    found->lost_clips |=
        outcome == OSN_FIT_GONE && (part == OSN_FIT_ANIMATION || part == OSN_FIT_MESH_ANIMATION);
    cli_table_cell(&found->changes, "%s", outcomes[outcome]);
    cli_table_cell(&found->changes, "%s", part_names[part][0]);
    cli_table_cell(&found->changes, "%s", name);
    cli_table_end_row(&found->changes);
}

static bool show_progress(void *user, size_t done, size_t total) {
    (void)user;
    return cli_progress("fitting", done, total);
}

static void print_kept(const summary *found) {
    char *line = NULL;
    for (size_t part = 0; part < PARTS; part++) {
        size_t count = found->kept[part];
        if (!count)
            continue;
        char *longer = cli_format("%s %zu %s", line ? line : "as in the original:", count,
                                  part_names[part][count != 1]);
        free(line);
        line = cli_format("%s,", longer);
        free(longer);
    }
    if (line)
        cli_line("%.*s", (int)strlen(line) - 1, line);
    free(line);
}

/* The original's links only tell which clips came from them, so one that is missing is no fault. */
static bool open_original(cli_input *original, const char *path) {
    if (cli_needs_import(path)) {
        cli_error("--like needs an Ogre mesh or skeleton, and %s is neither", path);
        return false;
    }
    if (!open_with_own_skeleton(original, path))
        return false;
    if (!original->manager && !(original->manager = cli_create_manager(path)))
        return false;
    for (size_t i = 0; original->skeleton && i < osn_skeleton_link_count(original->skeleton); i++) {
        const char *name = osn_skeleton_link(original->skeleton, i).name;
        osn_skeleton *target = osn_manager_load_skeleton(original->manager, name, NULL);
        osn_skeleton_resolve_link(original->skeleton, i, target);
        osn_skeleton_release(target);
    }
    return true;
}

/* A mesh under the original's own file name replaces it in the game, so its skeleton keeps its name
 * too; and in the original's own place, its folder. End with free. */
static char *replaced_skeleton(const cli_input *original, const char *target) {
    const char *link = original->mesh ? osn_mesh_skeleton_name(original->mesh) : NULL;
    if (!link || strcmp(cli_file_name(target), cli_file_name(original->path)) != 0)
        return NULL;
    char *found = cli_find_link(original->manager, original->path, link);
    bool on_disk = found && cli_is_plain_file(found);
    if (on_disk && cli_same_file(target, original->path))
        return found;
    char *beside = cli_format("%.*s%s", (int)(cli_file_name(target) - target), target,
                              cli_file_name(on_disk ? found : link));
    free(found);
    return beside;
}

/* Armour and the like links to the game's own skeleton. A copy goes with it only if the link would
 * otherwise lead nowhere. */
static bool save_on_game_skeleton(const osn_fit_model *fitted, const cli_input *original,
                                  const char *target) {
    const char *path = original->mesh ? osn_mesh_skeleton_name(original->mesh) : original->path;
    const char *name = cli_file_name(path);
    osn_manager *manager = cli_create_manager(target);
    osn_bytes bytes = {0};
    bool found = manager && osn_manager_read_file(manager, name, &bytes, NULL);
    char *copy = cli_format("%.*s%s", (int)(cli_file_name(target) - target), target, name);
    bool ok = manager && cli_link_mesh(fitted->mesh, fitted->skeleton, path) &&
              cli_save_mesh(fitted->mesh, target) &&
              (found || cli_save_skeleton(fitted->skeleton, copy, false));
    free(copy);
    osn_bytes_release(&bytes);
    osn_manager_destroy(manager);
    return ok;
}

/* An untouched mesh is copied, which keeps even a version that is too old to be written. */
static bool save_mesh(const osn_mesh *mesh, const cli_input *original, const summary *found,
                      const char *target) {
    bool copies = original->mesh && !found->mesh_changed && !cli_format_is_chosen() &&
                  !osn_mesh_skeleton_name(mesh) == !osn_mesh_skeleton_name(original->mesh) &&
                  osn_mesh_format(original->mesh).form == OSN_FORM_BINARY &&
                  osn_path_has_ending(original->path, ".mesh") &&
                  osn_path_has_ending(target, ".mesh");
    if (!copies)
        return cli_save_mesh(mesh, target);
    osn_error error;
    osn_bytes bytes = {0};
    bool ok = cli_check(osn_file_load(original->path, NULL, &bytes, &error), &error) &&
              cli_write_file(target, bytes.data, bytes.size);
    osn_bytes_release(&bytes);
    return ok;
}

static bool save_model(const osn_fit_model *fitted, const cli_input *original, const summary *found,
                       const char *target) {
    bool skeleton_changed = found->skeleton_changed;
    if (!osn_mesh_skeleton(fitted->mesh))
        return save_mesh(fitted->mesh, original, found, target);
    if ((!original->mesh || cli_exchange_chosen().new_mesh) && !skeleton_changed)
        return save_on_game_skeleton(fitted, original, target);
    char *path = replaced_skeleton(original, target);
    if (!path)
        return cli_save_model(fitted->mesh, fitted->skeleton, target);
    bool in_place = cli_same_file(target, original->path);
    if (in_place)
        cli_declare_output(path, CLI_MAY_REPLACE_INPUT);
    bool ok = save_mesh(fitted->mesh, original, found, target) &&
              ((in_place && !skeleton_changed && cli_exists(path)) ||
               cli_save_skeleton(fitted->skeleton, path, false));
    free(path);
    return ok;
}

/* If the game has all the materials, what the edited file lacks of them is of no interest. */
static bool save_materials(const osn_import *import, const char *path, const osn_mesh *mesh,
                           const cli_input *original, const char *target) {
    bool known = original->mesh != NULL;
    for (size_t i = 0; known && i < osn_mesh_submesh_count(mesh); i++)
        known = mesh_uses_material(original->mesh, osn_submesh_material(osn_mesh_submesh(mesh, i)));
    cli_route_messages(NULL, known);
    osn_materials *materials = materials_of_import(import, path);
    cli_route_messages(NULL, false);
    bool ok = materials && materials_save(materials, mesh, target, original);
    osn_materials_destroy(materials);
    return ok;
}

static bool can_write(const cli_input *edited, const cli_input *original, bool to_mesh) {
    if (to_mesh && !edited->mesh)
        cli_error("%s holds no mesh: convert it to a .skeleton", edited->path);
    else if (cli_exchange_chosen().new_mesh && !original->skeleton)
        cli_error("%s has no skeleton to put a new mesh on", original->path);
    else if (!to_mesh && !original->skeleton)
        cli_error("%s has no skeleton: convert to a .mesh", original->path);
    else
        return true;
    return false;
}

bool like_save(const cli_input *edited, const osn_import *import, const char *target) {
    cli_exchange_settings chosen = cli_exchange_chosen();
    summary found = {.with_mesh = osn_file_kind_for_name(target) == OSN_FILE_MESH};
    cli_input original = {0};
    cli_set_subject(chosen.like);
    bool ok = open_original(&original, chosen.like);
    cli_set_subject(edited->path);
    osn_fit_model from = {edited->skeleton, edited->mesh}, fitted = {0};
    osn_fit_model onto = {original.skeleton,
                          found.with_mesh && !chosen.new_mesh ? original.mesh : NULL};
    osn_file_kind kind = osn_file_kind_at(edited->path);
    /* A new mesh is seldom exported with all of its skeleton's clips, and most editors can write
     * only one clip into a COLLADA file. */
    bool partial =
        (found.with_mesh && !onto.mesh) ||
        (kind == OSN_FILE_COLLADA && osn_skeleton_animation_count(edited->skeleton) == 1);
    osn_fit_options options = {.keep_missing = chosen.keep_missing || partial,
                               .tolerance = kind == OSN_FILE_FBX ? FBX_TOLERANCE : 0,
                               .report = record,
                               .progress = show_progress,
                               .user = &found};
    osn_error error;
    ok = ok && can_write(edited, &original, found.with_mesh) &&
         cli_check(osn_fit_to_original(&from, &onto, &options, &fitted, &error), &error);
    cli_set_subject(NULL);
    if (ok && found.with_mesh)
        ok = save_model(&fitted, &original, &found, target) &&
             (!import || chosen.no_materials ||
              save_materials(import, edited->path, fitted.mesh, &original, target));
    else if (ok)
        ok = cli_save_skeleton(fitted.skeleton, target, true);
    if (ok && (ok = cli_commit())) {
        cli_table_print(&found.changes, 0);
        print_kept(&found);
        if (found.lost_clips)
            cli_note("--keep-missing keeps the animations that %s lacks", edited->path);
    }
    cli_table_free(&found.changes);
    osn_mesh_release(fitted.mesh);
    osn_skeleton_release(fitted.skeleton);
    cli_close(&original);
    return ok;
}
