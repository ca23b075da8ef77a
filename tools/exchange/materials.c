#include "materials.h"

#include "common/cli.h"
#include "common/files/materials.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A script that starts so is the next import's to replace. */
static const char MARK[] =
    "// Written by ossein convert. Delete this line to keep your changes from the next import.";

typedef struct saving {
    const osn_materials *imported;
    const osn_mesh *mesh, *original; /* the second may be NULL */
    char *folder, *stem;
    char *script;            /* the path to write */
    osn_materials *previous; /* what an earlier import wrote there, or NULL */
    osn_materials *games[2]; /* what the scripts around the mesh and the original define, or NULL */
    osn_materials *written;
    const char **files; /* by imported image: the name that it is written under, or NULL */
} saving;

osn_materials *materials_of_import(const osn_import *import, const char *path) {
    osn_manager *manager = cli_create_manager(path);
    if (!manager)
        return NULL;
    osn_error error;
    osn_materials *set = osn_import_load_materials(import, manager, NULL, &error);
    cli_check(set != NULL, &error);
    osn_manager_destroy(manager);
    return set;
}

static char *stem_of(const char *mesh_path) {
    char *stem = cli_format("%s", cli_file_name(mesh_path));
    stem[cli_without_gz(stem)] = '\0';
    static const char *const endings[] = {".xml", ".mesh"};
    for (size_t i = 0; i < CLI_COUNT(endings); i++)
        if (osn_path_has_ending(stem, endings[i]))
            stem[strlen(stem) - strlen(endings[i])] = '\0';
    return stem;
}

static char *path_in_folder(const saving *job, char *name) {
    char *path =
        strcmp(job->folder, ".") ? cli_join_path(job->folder, name) : cli_format("%s", name);
    free(name);
    return path;
}

/* The first of NAME.material, NAME_2.material and so on that is free, or an earlier import's. */
static void choose_script(saving *job) {
    job->script = path_in_folder(job, cli_format("%s.material", job->stem));
    for (unsigned number = 2; cli_exists(job->script); number++) {
        osn_bytes old = {0};
        if (cli_is_plain_file(job->script) && osn_file_load(job->script, NULL, &old, NULL) &&
            old.size >= strlen(MARK) && !memcmp(old.data, MARK, strlen(MARK)))
            job->previous = osn_materials_read(old.data, old.size, job->script, NULL, NULL);
        osn_bytes_release(&old);
        if (job->previous)
            return;
        free(job->script);
        job->script = path_in_folder(job, cli_format("%s_%u.material", job->stem, number));
    }
}

static const osn_material *find_in_game(const saving *job, const char *name) {
    if (job->previous && osn_materials_find(job->previous, name))
        return NULL;
    const osn_material *found = NULL;
    for (size_t i = 0; !found && i < CLI_COUNT(job->games); i++)
        found = job->games[i] ? osn_materials_find(job->games[i], name) : NULL;
    return found;
}

/* Export converts an image and an editor drops its folders, so only the name up to the dot counts.
 */
static bool is_same_image(const char *a, const char *b) {
    if (!a || !b)
        return a == b;
    a = cli_file_name(a);
    b = cli_file_name(b);
    size_t length = strcspn(a, ".");
    return length == strcspn(b, ".") && !strncmp(a, b, length);
}

/* A texture that was missing on export is missing here too, which is no change. */
static bool looks_alike(const osn_material *imported, const osn_material *game) {
    for (int i = 0; i < 3 && !imported->base.image; i++)
        if (!game->base.image && fabsf(imported->diffuse[i] - fminf(game->diffuse[i], 1)) > 0.02f)
            return false;
    return !imported->base.image || is_same_image(imported->base.image, game->base.image);
}

static bool was_written_before(const saving *job, const char *image) {
    for (size_t i = 0; job->previous && i < osn_materials_count(job->previous); i++) {
        const osn_material *old = osn_materials_at(job->previous, i);
        if ((old->base.image && !strcmp(old->base.image, image)) ||
            (old->normal.image && !strcmp(old->normal.image, image)))
            return true;
    }
    return false;
}

/* Another character's texture may have the same name, as `Image_0.png` often does. */
static bool may_take(const saving *job, const char *name, const osn_image_file *image) {
    if (osn_materials_find_image(job->written, name) ||
        (strcmp(name, image->name) != 0 && osn_materials_find_image(job->imported, name)))
        return false;
    char *path = path_in_folder(job, cli_format("%s", name));
    bool may = !cli_exists(path)
                   ? !cli_is_symbolic_link(path)
                   : cli_is_plain_file(path) && (cli_file_holds(path, image->data, image->size) ||
                                                 was_written_before(job, name));
    free(path);
    return may;
}

static char *choose_image_name(const saving *job, const osn_image_file *image) {
    char *name = cli_format("%s", image->name);
    for (unsigned number = 1; !may_take(job, name, image); number++) {
        free(name);
        name = number == 1 ? cli_format("%s_%s", job->stem, image->name)
                           : cli_format("%s_%u_%s", job->stem, number, image->name);
    }
    return name;
}

/* Writes the image once, and has the texture name its file. */
static bool save_texture(saving *job, osn_texture *texture) {
    const osn_image_file *image = osn_materials_find_image(job->imported, texture->image);
    if (!image)
        return true;
    size_t index = 0;
    while (osn_materials_image_at(job->imported, index) != image)
        index++;
    bool ok = true;
    if (!job->files[index]) {
        char *name = choose_image_name(job, image);
        osn_error error;
        ok = cli_check(
            osn_materials_add_image(job->written, &(osn_image_file){.name = name}, &error), &error);
        job->files[index] = ok ? osn_materials_find_image(job->written, name)->name : NULL;
        char *path = path_in_folder(job, name);
        ok = ok && (cli_file_holds(path, image->data, image->size) ||
                    cli_write_file(path, image->data, image->size));
        free(path);
    }
    texture->image = job->files[index];
    return ok;
}

bool mesh_uses_material(const osn_mesh *mesh, const char *name) {
    for (size_t i = 0; i < osn_mesh_submesh_count(mesh); i++)
        if (!strcmp(osn_submesh_material(osn_mesh_submesh(mesh, i)), name))
            return true;
    return false;
}

/* The game must define what the original uses, even if none of its scripts is within reach. */
static bool is_used_by_original(const saving *job, const char *name) {
    return mesh_uses_material(job->original, name) &&
           !(job->previous && osn_materials_find(job->previous, name));
}

static bool add_materials(saving *job) {
    size_t kept = 0;
    for (size_t i = 0; i < osn_materials_count(job->imported); i++) {
        osn_material material = *osn_materials_at(job->imported, i);
        const osn_material *game = find_in_game(job, material.name);
        osn_error error;
        /* A fit gives "Skin.001" its old name back, which leaves that material unused. */
        if (job->original && !game &&
            (!mesh_uses_material(job->mesh, material.name) ||
             is_used_by_original(job, material.name)))
            continue;
        if (game && !looks_alike(&material, game))
            cli_warning("material \"%s\" keeps the look that another script gives it; rename it in "
                        "the editor to have the new look written",
                        material.name);
        else if (game)
            kept += game->base.image != NULL;
        else if (!save_texture(job, &material.base) || !save_texture(job, &material.normal) ||
                 !cli_check(osn_materials_add(job->written, &material, &error), &error))
            return false;
    }
    if (kept)
        cli_note("%zu material(s) and their textures stay as the existing scripts define them",
                 kept);
    return true;
}

static bool save_script(const saving *job) {
    if (!osn_materials_count(job->written))
        return true;
    osn_error error;
    osn_bytes script;
    if (!cli_check(osn_materials_write(job->written, &script, &error), &error))
        return false;
    char *text = cli_format("%s\n\n%s", MARK, (const char *)script.data);
    bool ok = cli_write_file(job->script, text, strlen(text));
    free(text);
    osn_bytes_release(&script);
    return ok;
}

bool materials_save(const osn_materials *imported, const osn_mesh *mesh, const char *mesh_path,
                    const cli_input *original) {
    static const osn_material_options as_ogre = {
        .without_images = true, .without_subfolders = true, .missing_is_fine = true};
    saving job = {.imported = imported,
                  .mesh = mesh,
                  .original = original ? original->mesh : NULL,
                  .folder = cli_folder_of(mesh_path),
                  .stem = stem_of(mesh_path),
                  .files = cli_allocate(osn_materials_image_count(imported), sizeof *job.files)};
    choose_script(&job);
    osn_error error;
    bool ok = cli_check((job.written = osn_materials_create(NULL, &error)) != NULL, &error) &&
              (!cli_is_folder(job.folder) ||
               (job.games[0] = cli_load_materials(mesh_path, mesh, &as_ogre)) != NULL) &&
              (!original ||
               (job.games[1] = cli_load_materials(original->path, mesh, &as_ogre)) != NULL) &&
              add_materials(&job) && save_script(&job);
    for (size_t i = 0; i < CLI_COUNT(job.games); i++)
        osn_materials_destroy(job.games[i]);
    osn_materials_destroy(job.previous);
    osn_materials_destroy(job.written);
    free(job.files);
    free(job.script);
    free(job.stem);
    free(job.folder);
    return ok;
}
