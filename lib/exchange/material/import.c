/* An imported scene's physically based materials as Ogre's. */
#include "exchange/import.h"

#include "base/report.h"
#include "exchange/image/shading.h"
#include "exchange/material/textures.h"

#include <stdio.h>
#include <string.h>

static bool convert_texture(osn_texture_files *files, const osn_scene_texture *from,
                            const char *material, const char *role, osn_texture *to) {
    static const osn_address_mode modes[] = {[OSN_WRAP_REPEAT] = OSN_ADDRESS_WRAP,
                                             [OSN_WRAP_CLAMP] = OSN_ADDRESS_CLAMP,
                                             [OSN_WRAP_MIRROR] = OSN_ADDRESS_MIRROR};
    if (!from->path)
        return true;
    to->coordinate_set = from->uv_set;
    for (int i = 0; i < 2; i++)
        to->address[i] = modes[from->wrap[i]];
    char fallback[128];
    snprintf(fallback, sizeof fallback, "%s_%s", material, role);
    osn_imported_image image = {from->path, from->name && *from->name ? from->name : fallback,
                                from->data, from->size};
    return osn_texture_files_add(files, &image, material, &to->image);
}

static void convert_colours(const osn_scene *scene, const osn_scene_material *from,
                            osn_material *to) {
    /* Only glTF multiplies the two. Elsewhere a texture takes the colour's place. */
    bool coloured = scene->gltf || !from->base.path;
    for (int i = 0; i < 3; i++) {
        to->diffuse[i] = coloured ? osn_srgb_from_linear(from->colour[i]) : 1;
        to->emissive[i] = osn_srgb_from_linear(from->emissive[i]);
        /* A smooth surface has a brighter highlight, and a metal's is brighter still. */
        to->specular[i] =
            roundf(50 * (1 - osn_saturate(from->roughness)) * (1 + osn_saturate(from->metallic))) /
            100;
    }
    to->diffuse[3] = osn_saturate(from->colour[3]);
    to->shininess = osn_shininess_from_roughness(from->roughness);
}

static bool add_material(osn_materials *set, osn_texture_files *files, const osn_scene *scene,
                         const osn_scene_primitive *primitive, osn_error *error) {
    static const osn_alpha_mode modes[] = {[OSN_SCENE_OPAQUE] = OSN_ALPHA_OPAQUE,
                                           [OSN_SCENE_MASKED] = OSN_ALPHA_MASK,
                                           [OSN_SCENE_BLENDED] = OSN_ALPHA_BLEND};
    const osn_scene_material *from = &scene->materials.items[primitive->material];
    if (osn_materials_find(set, from->name))
        return true;
    osn_material to = osn_material_default(from->name);
    convert_colours(scene, from, &to);
    to.alpha_mode = modes[from->alpha];
    to.alpha_cutoff = osn_saturate(from->alpha_cutoff);
    to.two_sided = from->two_sided;
    to.unlit = from->unlit;
    /* glTF always shows them. In the other formats they may be a painter's masks. */
    to.vertex_colours =
        scene->vertices.items[primitive->vertices].colours[0] && (scene->gltf || !from->base.path);
    return convert_texture(files, &from->base, from->name, "diffuse", &to.base) &&
           convert_texture(files, &from->normal, from->name, "normal", &to.normal) &&
           osn_materials_add(set, &to, error);
}

osn_materials *osn_import_load_materials(const osn_import *import, osn_manager *manager,
                                         const osn_material_options *options, osn_error *error) {
    osn_materials *set = osn_materials_create(&import->env, error);
    if (!set || !import->mesh)
        return set;
    osn_error cause; /* also of faults that only give a warning */
    osn_texture_files *files =
        osn_texture_files_create(manager, options, set, osn_mesh_name(import->mesh), &cause);
    const osn_scene *scene = &import->scene;
    bool ok = files != NULL;
    for (size_t i = 0; ok && i < scene->instances.count; i++)
        ok = add_material(set, files, scene,
                          &scene->primitives.items[scene->instances.items[i].primitive], &cause);
    osn_texture_files_destroy(files);
    if (ok)
        return set;
    osn_error_set(error, cause.code, "%s", cause.message);
    osn_materials_destroy(set);
    return NULL;
}
