/* Materials under their Ogre names, with their textures embedded and the tangents that those need.
 */
#include "exchange/gltf/export/export.h"
#include "exchange/image/image.h"
#include "exchange/image/shading.h"
#include "model/mesh/tangents.h"

#include <stdio.h>

enum { NO_IMAGE = INT32_MAX };

static const osn_material *material_of(const osn_gltf *gltf, const osn_submesh *submesh) {
    const osn_materials *set = gltf->options.materials;
    return set ? osn_materials_find(set, osn_submesh_material(submesh)) : NULL;
}

static void add_extension(osn_gltf *gltf, json_t *owner, const char *name, json_t *value) {
    if (!json_object_get(owner, "extensions"))
        osn_gltf_set(gltf, owner, "extensions", json_object());
    osn_gltf_set(gltf, json_object_get(owner, "extensions"), name, value);
    const json_t *used = json_object_get(gltf->root, "extensionsUsed");
    for (size_t i = 0; i < json_array_size(used); i++)
        if (!strcmp(json_string_value(json_array_get(used, i)), name))
            return;
    osn_gltf_add(gltf, gltf->root, "extensionsUsed", json_string(name));
}

static size_t add_image(osn_gltf *gltf, const char *name, const char *format, const void *data,
                        size_t size) {
    size_t start = gltf->data.size;
    osn_buffer_append(&gltf->data, data, size);
    json_t *image = json_pack("{soss+si}", "name", osn_gltf_name(gltf, name), "mimeType", "image/",
                              format, "bufferView", osn_gltf_view(gltf, start, OSN_GLTF_DATA));
    return (size_t)osn_gltf_add(gltf, gltf->root, "images", image);
}

/* glTF takes PNG and JPEG, which go in as they are once they are known to be whole. */
static bool embed(osn_gltf *gltf, const osn_image_file *file, size_t *index) {
    osn_error error;
    osn_image image;
    osn_bytes png = {0};
    const char *format = osn_image_format(file);
    bool as_it_is = format && (!strcmp(format, "png") || !strcmp(format, "jpeg"));
    bool ok = osn_image_decode(file, gltf->env, &image, &error) &&
              (as_it_is || osn_png_encode(gltf->env, &image, &png, &error));
    *index = !ok        ? NO_IMAGE
             : as_it_is ? add_image(gltf, file->name, format, file->data, file->size)
                        : add_image(gltf, file->name, "png", png.data, png.size);
    osn_bytes_release(&image.pixels);
    osn_bytes_release(&png);
    if (!ok && error.code == OSN_ERROR_MEMORY)
        return osn_fail(gltf->error, OSN_ERROR_MEMORY, "%s", error.message);
    if (!ok)
        osn_warn(gltf->env, "a texture is left out: %s", error.message);
    return osn_names_put(&gltf->images, gltf->env, file->name, *index, gltf->error);
}

static int add_texture(osn_gltf *gltf, const osn_texture *texture, size_t image) {
    static const int wraps[] = {
        [OSN_ADDRESS_WRAP] = 10497, [OSN_ADDRESS_CLAMP] = 33071, [OSN_ADDRESS_MIRROR] = 33648};
    json_t *made = json_pack("{si}", "source", (int)image);
    if (texture->address[0] || texture->address[1]) {
        json_t *sampler = json_pack("{sisi}", "wrapS", wraps[texture->address[0]], "wrapT",
                                    wraps[texture->address[1]]);
        osn_gltf_set(gltf, made, "sampler",
                     json_integer(osn_gltf_add(gltf, gltf->root, "samplers", sampler)));
    }
    return osn_gltf_add(gltf, gltf->root, "textures", made);
}

/* glTF's angle runs the other way. */
static void set_transform(osn_gltf *gltf, json_t *info, const osn_texture *texture) {
    if (texture->scale[0] != 1 || texture->scale[1] != 1 || texture->rotation != 0 ||
        texture->offset[0] != 0 || texture->offset[1] != 0)
        add_extension(gltf, info, "KHR_texture_transform",
                      json_pack("{sosfso}", "offset", osn_gltf_numbers(gltf, texture->offset, 2),
                                "rotation", 0.0 - texture->rotation, "scale",
                                osn_gltf_numbers(gltf, texture->scale, 2)));
}

/* `set` numbers the coordinates as glTF does, and is negative to leave the texture out. */
static bool set_texture(osn_gltf *gltf, json_t *owner, const char *key, const osn_texture *texture,
                        int set) {
    const osn_image_file *file = osn_materials_find_image(gltf->options.materials, texture->image);
    if (!file || set < 0)
        return true;
    size_t image = osn_names_find(&gltf->images, file->name);
    if (image == OSN_ABSENT && !embed(gltf, file, &image))
        return false;
    if (image == NO_IMAGE)
        return true;
    json_t *info = json_pack("{si}", "index", add_texture(gltf, texture, image));
    if (set)
        osn_gltf_set(gltf, info, "texCoord", json_integer(set));
    set_transform(gltf, info, texture);
    osn_gltf_set(gltf, owner, key, info);
    return true;
}

static json_t *linear_colour(osn_gltf *gltf, const float *colour, size_t count) {
    float linear[4];
    for (size_t i = 0; i < count; i++)
        linear[i] = i < 3 ? osn_linear_from_srgb(colour[i]) : osn_saturate(colour[i]);
    return osn_gltf_numbers(gltf, linear, count);
}

static bool is_black(const float colour[3]) {
    return colour[0] <= 0 && colour[1] <= 0 && colour[2] <= 0;
}

static void set_modes(osn_gltf *gltf, const osn_material *look, json_t *material) {
    if (look->alpha_mode != OSN_ALPHA_OPAQUE)
        osn_gltf_set(gltf, material, "alphaMode",
                     json_string(look->alpha_mode == OSN_ALPHA_MASK ? "MASK" : "BLEND"));
    if (look->alpha_mode == OSN_ALPHA_MASK)
        osn_gltf_set(gltf, material, "alphaCutoff", json_real(osn_saturate(look->alpha_cutoff)));
    if (look->two_sided)
        osn_gltf_set(gltf, material, "doubleSided", json_true());
    if (look->unlit)
        add_extension(gltf, material, "KHR_materials_unlit", json_object());
}

static bool describe(osn_gltf *gltf, const osn_material *look, const int sets[2],
                     json_t *material) {
    json_t *surface = json_object_get(material, "pbrMetallicRoughness");
    osn_gltf_set(gltf, surface, "baseColorFactor", linear_colour(gltf, look->diffuse, 4));
    if (!is_black(look->specular))
        osn_gltf_set(gltf, surface, "roughnessFactor",
                     json_real(osn_roughness_from_shininess(look->shininess)));
    set_modes(gltf, look, material);
    if (!set_texture(gltf, surface, "baseColorTexture", &look->base, sets[0]))
        return false;
    json_t *base = json_object_get(surface, "baseColorTexture");
    if (!is_black(look->emissive)) {
        osn_gltf_set(gltf, material, "emissiveFactor", linear_colour(gltf, look->emissive, 3));
        if (base)
            osn_gltf_set(gltf, material, "emissiveTexture", json_incref(base));
    }
    return set_texture(gltf, material, "normalTexture", &look->normal, sets[1]);
}

/* glTF numbers the sets without gaps. Negative if the vertices lack the texture's set. */
static int coordinate_set(const osn_geometry *geometry, const osn_texture *texture) {
    if (!texture->image)
        return 0;
    if (!osn_geometry_find_element(geometry, OSN_SEMANTIC_TEXCOORD, texture->coordinate_set))
        return -1;
    int set = 0;
    for (uint32_t i = 0; i < texture->coordinate_set && i < OSN_MAX_VERTEX_ELEMENTS; i++)
        set += osn_geometry_find_element(geometry, OSN_SEMANTIC_TEXCOORD, i) != NULL;
    return set;
}

/* A material is written again for vertices that have other sets of coordinates. */
static char *make_key(osn_gltf *gltf, const char *name, const int sets[2]) {
    size_t size = strlen(name) + 32;
    char *key = osn_arena_take(&gltf->arena, size, 1, gltf->error);
    if (key)
        snprintf(key, size, "%d %d %s", sets[0], sets[1], name);
    return key;
}

bool osn_gltf_set_material(osn_gltf *gltf, const osn_submesh *submesh, json_t *primitive) {
    const char *name = osn_submesh_material(submesh);
    const osn_material *look = material_of(gltf, submesh);
    const osn_geometry *geometry = osn_submesh_geometry(submesh);
    int sets[2] = {look ? coordinate_set(geometry, &look->base) : 0,
                   look ? coordinate_set(geometry, &look->normal) : 0};
    const char *key = make_key(gltf, name, sets);
    if (!key)
        return false;
    size_t index = osn_names_find(&gltf->materials, key);
    if (index == OSN_ABSENT) {
        json_t *material = json_pack("{sos{si}}", "name", osn_gltf_name(gltf, name),
                                     "pbrMetallicRoughness", "metallicFactor", 0);
        bool ok = !look || describe(gltf, look, sets, material);
        index = (size_t)osn_gltf_add(gltf, gltf->root, "materials", material);
        if (!ok || !osn_names_put(&gltf->materials, gltf->env, key, index, gltf->error))
            return false;
        if (look && (sets[0] < 0 || sets[1] < 0))
            osn_warn(gltf->env,
                     "material \"%s\": the texture \"%s\" is left out where vertices lack its "
                     "coordinates",
                     name, sets[0] < 0 ? look->base.image : look->normal.image);
        if (look && !look->vertex_colours &&
            osn_geometry_find_element(geometry, OSN_SEMANTIC_DIFFUSE, 0))
            osn_warn(gltf->env,
                     "material \"%s\" ignores the vertex colours, but in glTF they tint it", name);
    }
    osn_gltf_set(gltf, primitive, "material", json_integer((json_int_t)index));
    return true;
}

static const osn_texture *normal_map_of(const osn_gltf *gltf, int target) {
    size_t end = target ? (size_t)target : osn_mesh_submesh_count(gltf->mesh);
    for (size_t i = target ? end - 1 : 0; i < end; i++) {
        const osn_submesh *submesh = osn_mesh_submesh(gltf->mesh, i);
        const osn_material *look = material_of(gltf, submesh);
        if (osn_submesh_target(submesh) == target && look && look->normal.image)
            return &look->normal;
    }
    return NULL;
}

bool osn_gltf_write_tangents(osn_gltf *gltf, int target, float *room, json_t *attributes) {
    const osn_geometry *geometry = osn_mesh_geometry(gltf->mesh, target);
    const osn_vertex_element *own = osn_geometry_find_element(geometry, OSN_SEMANTIC_TANGENT, 0);
    const osn_texture *map = normal_map_of(gltf, target);
    if (!own && (!map || coordinate_set(geometry, map) < 0))
        return true;
    size_t count = osn_geometry_vertex_count(geometry);
    if (!osn_geometry_get(geometry, OSN_SEMANTIC_TANGENT, 0, room, 4))
        memset(room, 0, 4 * count * sizeof *room);
    for (size_t i = 0; own && osn_vertex_type_components(own->type) < 4 && i < count; i++)
        room[4 * i + 3] = 0;
    if (!osn_mesh_tangents(gltf->mesh, target, map ? map->coordinate_set : 0, room, gltf->error))
        return false;
    osn_gltf_set(gltf, attributes, "TANGENT",
                 json_integer(osn_gltf_floats(gltf, room, count, 4, OSN_GLTF_VERTICES, false)));
    return true;
}
