/* The materials of a mesh, from all the scripts in a manager's locations. */
#include "formats/material/script.h"
#include "resource/location/filename.h"
#include "resource/material/index.h"

#include <string.h>

enum { MOST_SUSPECTS = 5 }; /* broken scripts to name when a material is missing */

typedef struct wanted_material {
    const char *name;
    osn_script *script; /* NULL until a script defines it */
    const osn_statement *block;
} wanted_material;

typedef struct loading {
    const osn_env *env;
    osn_error *error;
    osn_material_options options;
    const osn_mesh *mesh;
    osn_file_index index;
    osn_scripts scripts;
    size_t searched; /* files of the index */
    wanted_material *wanted;
    size_t count, capacity, defined;
    osn_names by_name, missing_images;
    osn_materials *set;
} loading;

/* A broken file costs only what it holds. */
static bool warn_and_go_on(const loading *l) {
    if (l->error->code != OSN_ERROR_MEMORY)
        osn_warn(l->env, "%s", l->error->message);
    return l->error->code != OSN_ERROR_MEMORY;
}

static void tell_of_use(const loading *l, const char *path) {
    if (l->options.used)
        l->options.used(l->options.used_user, path);
}

static bool parse(loading *l, osn_indexed_file *file) {
    if (file->tried)
        return true;
    file->tried = true;
    const char *path;
    osn_bytes bytes;
    bool ok = osn_file_index_read(&l->index, file, &path, &bytes);
    if (path) {
        file->script = osn_script_parse(&l->scripts, path, bytes.data, bytes.size);
        ok = file->script || warn_and_go_on(l);
    }
    if (file->script)
        file->script->source = file;
    osn_bytes_release(&bytes);
    return ok;
}

static bool open_import(void *user, const osn_script *from, const char *name, osn_script **found) {
    loading *l = user;
    osn_indexed_file *file;
    if (!osn_file_index_find(&l->index, name, from->source, &file) || (file && !parse(l, file)))
        return false;
    if ((*found = file ? file->script : NULL))
        tell_of_use(l, (*found)->path);
    return true;
}

static bool want(loading *l, const char *name) {
    if (osn_names_find(&l->by_name, name) != OSN_ABSENT)
        return true;
    if (!OSN_RESERVE(l->env, l->wanted, l->capacity, l->count + 1, l->error) ||
        !osn_names_put(&l->by_name, l->env, name, l->count, l->error))
        return false;
    l->wanted[l->count++] = (wanted_material){.name = name};
    return true;
}

/* Ogre has these without any script. */
static bool is_built_in(const char *name) {
    return !strcmp(name, "BaseWhite") || !strcmp(name, "BaseWhiteNoLighting");
}

static bool add_built_in(loading *l, const char *name) {
    osn_material material = osn_material_default(name);
    material.unlit = material.vertex_colours = !strcmp(name, "BaseWhiteNoLighting");
    return osn_materials_find(l->set, name) || osn_materials_add(l->set, &material, l->error);
}

static bool want_those_of_mesh(loading *l) {
    for (size_t i = 0; l->mesh && i < osn_mesh_submesh_count(l->mesh); i++) {
        const char *name = osn_submesh_material(osn_mesh_submesh(l->mesh, i));
        if (*name && !(is_built_in(name) ? add_built_in : want)(l, name))
            return false;
    }
    return true;
}

/* One file can be listed twice, when one location lies inside another. */
static bool is_same_place(const osn_statement *a, const osn_statement *b) {
    return a->script != b->script && a->line == b->line &&
           !strcmp(osn_filename_last(a->script->path), osn_filename_last(b->script->path));
}

static bool take_definitions(loading *l, osn_script *script) {
    for (size_t i = 0; i < script->block_count; i++) {
        const osn_statement *block = script->blocks[i];
        if (!osn_defines_material(block))
            continue;
        if (!l->mesh && !want(l, block->name))
            return false;
        size_t at = osn_names_find(&l->by_name, block->name);
        if (at == OSN_ABSENT)
            continue;
        if (!l->wanted[at].block) {
            l->wanted[at] = (wanted_material){block->name, script, block};
            l->defined++;
        } else if (!is_same_place(l->wanted[at].block, block)) {
            osn_warn_of_second_material(&l->scripts, l->wanted[at].block, block);
        }
    }
    return true;
}

static bool search_new_files(loading *l) {
    for (; l->searched < l->index.count; l->searched++) {
        osn_indexed_file *file = l->index.files[l->searched];
        if (osn_path_has_ending(file->name, ".material") &&
            (!parse(l, file) || (file->script && !take_definitions(l, file->script))))
            return false;
    }
    return true;
}

static bool search(loading *l) {
    if (l->mesh && !l->count)
        return true;
    return search_new_files(l) &&
           ((l->mesh && l->defined == l->count) ||
            (osn_file_index_add_subfolders(&l->index) && search_new_files(l)));
}

static bool add_image(loading *l, const wanted_material *material, const char *name) {
    if (!name || l->options.without_images || osn_materials_find_image(l->set, name) ||
        osn_names_find(&l->missing_images, name) != OSN_ABSENT)
        return true;
    osn_indexed_file *file;
    const char *path;
    osn_bytes bytes;
    if (!osn_file_index_find(&l->index, name, material->script->source, &file) ||
        !osn_file_index_read(&l->index, file, &path, &bytes))
        return false;
    if (!path) {
        osn_warn(l->env, "%s: material \"%s\": cannot find the texture \"%s\" in the locations",
                 material->script->path, material->name, name);
        return osn_names_put(&l->missing_images, l->env, name, 0, l->error);
    }
    tell_of_use(l, path);
    bool ok =
        osn_materials_add_image(l->set, &(osn_image_file){name, bytes.data, bytes.size}, l->error);
    osn_bytes_release(&bytes);
    return ok;
}

static bool add_material(loading *l, const wanted_material *wanted) {
    osn_material material;
    tell_of_use(l, wanted->script->path);
    if (!osn_translate_material(&l->scripts, wanted->script, wanted->block, &material)) {
        osn_error_prefix(l->error, "material \"%s\" is left out", wanted->name);
        return warn_and_go_on(l);
    }
    return osn_materials_add(l->set, &material, l->error) &&
           add_image(l, wanted, material.base.image) && add_image(l, wanted, material.normal.image);
}

/* A mistake of syntax in any script may be what hides a material. */
static void warn_of_missing(loading *l) {
    size_t scripts = 0, suspects = 0;
    for (osn_script *script = l->scripts.first; script; script = script->next, scripts++)
        if (script->fault && suspects++ < MOST_SUSPECTS)
            osn_script_report(&l->scripts, script);
    const char *mesh = osn_mesh_name(l->mesh);
    for (size_t i = 0; i < l->count; i++)
        if (!l->wanted[i].block)
            osn_warn(l->env, "%s%scannot find the material \"%s\": %s", mesh, *mesh ? ": " : "",
                     l->wanted[i].name,
                     scripts ? "no script in the locations defines it"
                             : "there is no .material script in the locations");
}

static bool load(loading *l, osn_manager *manager) {
    if (!osn_file_index_open(&l->index, manager, !l->options.without_subfolders, l->error) ||
        !(l->set = osn_materials_create(l->env, l->error)) || !want_those_of_mesh(l) || !search(l))
        return false;
    for (size_t i = 0; i < l->count; i++)
        if (l->wanted[i].block && !add_material(l, &l->wanted[i]))
            return false;
    if (l->defined < l->count && !l->options.missing_is_fine)
        warn_of_missing(l);
    return true;
}

osn_materials *osn_manager_load_materials(osn_manager *manager, const osn_mesh *mesh,
                                          const osn_material_options *options, osn_error *error) {
    osn_error local;
    loading l = {.env = &manager->env,
                 .error = &local,
                 .options = options ? *options : (osn_material_options){0},
                 .mesh = mesh};
    l.scripts = (osn_scripts){.env = l.env,
                              .error = &local,
                              .arena = {.env = l.env},
                              .open_import = open_import,
                              .user = &l};
    if (!osn_pass_error(load(&l, manager), &local, error)) {
        osn_materials_destroy(l.set);
        l.set = NULL;
    }
    osn_names_free(&l.by_name, l.env);
    osn_names_free(&l.missing_images, l.env);
    osn_free(l.env, l.wanted);
    osn_scripts_free(&l.scripts);
    osn_file_index_free(&l.index, manager);
    return l.set;
}
