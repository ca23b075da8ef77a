#include "model/material/materials.h"

#include "base/report.h"

#include <math.h>
#include <string.h>

osn_material osn_material_default(const char *name) {
    return (osn_material){.name = name,
                          .diffuse = {1, 1, 1, 1},
                          .alpha_cutoff = 0.5f,
                          .base = {.scale = {1, 1}},
                          .normal = {.scale = {1, 1}}};
}

osn_materials *osn_materials_create(const osn_options *options, osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_materials *set = osn_alloc_zero(&env, 1, sizeof *set, error);
    if (set) {
        set->env = env;
        set->arena.env = &set->env;
    }
    return set;
}

static void free_list(const osn_env *env, osn_named_list *list) {
    osn_free(env, list->items);
    osn_names_free(&list->names, env);
}

void osn_materials_destroy(osn_materials *materials) {
    if (!materials)
        return;
    free_list(&materials->env, &materials->materials);
    free_list(&materials->env, &materials->images);
    osn_arena_free(&materials->arena);
    osn_free(&materials->env, materials);
}

static const void *item_at(const osn_named_list *list, size_t index) {
    return index < list->count ? list->items[index] : NULL;
}

static const void *find_item(const osn_named_list *list, const char *name) {
    return name ? item_at(list, osn_names_find(&list->names, name)) : NULL;
}

static bool check_name(const osn_named_list *list, const char *what, const char *name,
                       osn_error *error) {
    if (!name)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "every %s needs a name", what);
    return !find_item(list, name) ||
           osn_fail(error, OSN_ERROR_EXISTS, "the %s \"%s\" is there already", what, name);
}

static bool append(const osn_env *env, osn_named_list *list, const char *name, const void *item,
                   osn_error *error) {
    if (!OSN_RESERVE(env, list->items, list->capacity, list->count + 1, error) ||
        !osn_names_put(&list->names, env, name, list->count, error))
        return false;
    list->items[list->count++] = item;
    return true;
}

/* Replaces a string, which may be NULL, with the set's own copy. */
static bool own(osn_materials *set, const char **text, osn_error *error) {
    return !*text || (*text = osn_arena_string(&set->arena, *text, error)) != NULL;
}

static bool all_finite(const float *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!isfinite(values[i]))
            return false;
    return true;
}

static bool is_valid_texture(const osn_texture *texture) {
    return all_finite(texture->scale, 2) && all_finite(texture->offset, 2) &&
           isfinite(texture->rotation) && (unsigned)texture->address[0] <= OSN_ADDRESS_MIRROR &&
           (unsigned)texture->address[1] <= OSN_ADDRESS_MIRROR;
}

static bool is_valid(const osn_material *material) {
    return all_finite(material->diffuse, 4) && all_finite(material->specular, 3) &&
           all_finite(material->emissive, 3) && isfinite(material->shininess) &&
           isfinite(material->alpha_cutoff) && (unsigned)material->alpha_mode <= OSN_ALPHA_BLEND &&
           is_valid_texture(&material->base) && is_valid_texture(&material->normal);
}

bool osn_materials_add(osn_materials *materials, const osn_material *material, osn_error *error) {
    if (!check_name(&materials->materials, "material", material->name, error))
        return false;
    if (!is_valid(material))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "the material \"%s\" has a number that is not finite, or an unknown mode",
                        material->name);
    osn_material *copy;
    if (!OSN_ARENA_ARRAY(&materials->arena, copy, 1, error))
        return false;
    *copy = *material;
    return own(materials, &copy->name, error) && own(materials, &copy->base.image, error) &&
           own(materials, &copy->normal.image, error) &&
           append(&materials->env, &materials->materials, copy->name, copy, error);
}

bool osn_materials_add_image(osn_materials *materials, const osn_image_file *image,
                             osn_error *error) {
    osn_image_file *copy;
    unsigned char *data;
    if (!check_name(&materials->images, "image", image->name, error) ||
        !OSN_ARENA_ARRAY(&materials->arena, copy, 1, error) ||
        !OSN_ARENA_ARRAY(&materials->arena, data, image->size, error))
        return false;
    if (image->size)
        memcpy(data, image->data, image->size);
    *copy = (osn_image_file){image->name, data, image->size};
    return own(materials, &copy->name, error) &&
           append(&materials->env, &materials->images, copy->name, copy, error);
}

size_t osn_materials_count(const osn_materials *materials) {
    return materials->materials.count;
}

const osn_material *osn_materials_at(const osn_materials *materials, size_t index) {
    return item_at(&materials->materials, index);
}

const osn_material *osn_materials_find(const osn_materials *materials, const char *name) {
    return find_item(&materials->materials, name);
}

size_t osn_materials_image_count(const osn_materials *materials) {
    return materials->images.count;
}

const osn_image_file *osn_materials_image_at(const osn_materials *materials, size_t index) {
    return item_at(&materials->images, index);
}

const osn_image_file *osn_materials_find_image(const osn_materials *materials, const char *name) {
    return find_item(&materials->images, name);
}
