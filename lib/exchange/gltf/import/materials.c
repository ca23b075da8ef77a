/* Materials, with their colour and normal textures. */
#include "exchange/gltf/import/reader.h"

#include <stdio.h>
#include <string.h>

enum { CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

static const json_t *older_workflow(const json_t *material) {
    return osn_gltf_extension(material, "KHR_materials_pbrSpecularGlossiness");
}

static const json_t *colour_texture(osn_gltf_reader *reader, const json_t *material) {
    const json_t *pbr = osn_gltf_member(reader, material, "pbrMetallicRoughness", JSON_OBJECT);
    return older_workflow(material)
               ? osn_gltf_member(reader, older_workflow(material), "diffuseTexture", JSON_OBJECT)
               : osn_gltf_member(reader, pbr, "baseColorTexture", JSON_OBJECT);
}

const json_t *osn_gltf_base_texture(osn_gltf_reader *reader, const json_t *primitive) {
    size_t index = osn_gltf_index(reader, json_object_get(primitive, "material"), "materials");
    return colour_texture(reader, osn_gltf_item(reader, "materials", index));
}

size_t osn_gltf_uv_set(osn_gltf_reader *reader, const json_t *reference) {
    return osn_gltf_integer(reader, osn_gltf_extension(reference, "KHR_texture_transform"),
                            "texCoord", osn_gltf_integer(reader, reference, "texCoord", 0));
}

/* A binary file's own bytes do not last as long as the scene, so a view is copied. */
static osn_gltf_span read_embedded(osn_gltf_reader *reader, const json_t *image, const char *uri) {
    if (*uri)
        return osn_gltf_decode_data(reader, uri);
    size_t index = osn_gltf_needed_index(reader, image, "bufferView", "bufferViews");
    osn_gltf_span view = reader->failed ? (osn_gltf_span){0} : osn_gltf_read_view(reader, index);
    void *copy = osn_gltf_take(reader, view.size, 1);
    return (osn_gltf_span){copy && view.data ? memcpy(copy, view.data, view.size) : NULL,
                           view.size};
}

static void read_image(osn_gltf_reader *reader, size_t index, osn_scene_texture *texture) {
    const json_t *image = osn_gltf_item(reader, "images", index);
    const char *uri = osn_gltf_text(reader, image, "uri");
    texture->name = osn_gltf_text(reader, image, "name");
    if (*uri && !osn_gltf_is_data_uri(uri)) {
        texture->path = osn_gltf_uri_path(reader, uri);
    } else {
        enum { PATH_BYTES = 24 };
        if (!reader->images[index].data)
            reader->images[index] = read_embedded(reader, image, uri);
        char *path = osn_gltf_take(reader, PATH_BYTES, 1);
        if (path)
            snprintf(path, PATH_BYTES, "*%zu", index);
        texture->path = path;
        texture->data = reader->images[index].data;
        texture->size = reader->images[index].size;
    }
    osn_gltf_place(reader, "images", index);
}

/* An image of a kind that needs an extension, such as WebP, is named inside that extension. */
static const json_t *image_number(const json_t *texture) {
    const json_t *number = json_object_get(texture, "source");
    json_t *extensions = json_object_get(texture, "extensions");
    for (void *at = json_object_iter(extensions); at && !number;
         at = json_object_iter_next(extensions, at))
        number = json_object_get(json_object_iter_value(at), "source");
    return number;
}

static void read_texture(osn_gltf_reader *reader, const json_t *reference, osn_scene_texture *to) {
    if (!reference)
        return;
    const json_t *texture = osn_gltf_item(
        reader, "textures", osn_gltf_needed_index(reader, reference, "index", "textures"));
    const json_t *sampler =
        osn_gltf_item(reader, "samplers",
                      osn_gltf_index(reader, json_object_get(texture, "sampler"), "samplers"));
    for (int i = 0; i < 2; i++) {
        size_t wrap = osn_gltf_integer(reader, sampler, i ? "wrapT" : "wrapS", 0);
        to->wrap[i] = wrap == CLAMP_TO_EDGE     ? OSN_WRAP_CLAMP
                      : wrap == MIRRORED_REPEAT ? OSN_WRAP_MIRROR
                                                : OSN_WRAP_REPEAT;
    }
    to->uv_set = (unsigned)osn_gltf_uv_set(reader, reference);
    size_t image = osn_gltf_index(reader, image_number(texture), "images");
    if (image != OSN_ABSENT)
        read_image(reader, image, to);
}

static void read_material(osn_gltf_reader *reader, const json_t *json) {
    osn_scene_material material = osn_scene_plain_material();
    const json_t *pbr = osn_gltf_member(reader, json, "pbrMetallicRoughness", JSON_OBJECT);
    const json_t *older = older_workflow(json);
    const char *alpha = osn_gltf_text(reader, json, "alphaMode");
    material.name = osn_gltf_text(reader, json, "name");
    osn_gltf_read_numbers(reader, older ? older : pbr, older ? "diffuseFactor" : "baseColorFactor",
                          material.colour, 4);
    osn_gltf_read_numbers(reader, json, "emissiveFactor", material.emissive, 3);
    material.roughness = older ? 1 - osn_gltf_number(reader, older, "glossinessFactor", 1)
                               : osn_gltf_number(reader, pbr, "roughnessFactor", 1);
    material.metallic = older ? 0 : osn_gltf_number(reader, pbr, "metallicFactor", 1);
    material.alpha = strcmp(alpha, "MASK") == 0    ? OSN_SCENE_MASKED
                     : strcmp(alpha, "BLEND") == 0 ? OSN_SCENE_BLENDED
                                                   : OSN_SCENE_OPAQUE;
    material.alpha_cutoff = osn_gltf_number(reader, json, "alphaCutoff", material.alpha_cutoff);
    material.two_sided = json_is_true(json_object_get(json, "doubleSided"));
    material.unlit = osn_gltf_extension(json, "KHR_materials_unlit") != NULL;
    material.extras = json_object_get(json, "extras");
    read_texture(reader, colour_texture(reader, json), &material.base);
    read_texture(reader, osn_gltf_member(reader, json, "normalTexture", JSON_OBJECT),
                 &material.normal);
    /* The scene has no emissive texture, and without it the whole surface would glow. */
    const json_t *glow = osn_gltf_member(reader, json, "emissiveTexture", JSON_OBJECT);
    osn_scene_texture emissive = {0};
    read_texture(reader, glow, &emissive);
    if (glow &&
        !(emissive.path && material.base.path && !strcmp(emissive.path, material.base.path)))
        memset(material.emissive, 0, sizeof material.emissive);
    (void)OSN_GLTF_ADD(reader, materials, &material);
}

bool osn_gltf_read_materials(osn_gltf_reader *reader) {
    for (size_t i = 0; i < osn_gltf_count(reader, "materials"); i++) {
        read_material(reader, osn_gltf_item(reader, "materials", i));
        if (!osn_gltf_place(reader, "materials", i))
            return false;
    }
    return true;
}
