/* What a viewer needs of each material. */
#include "exchange/scene/scene.h"

#include <assimp/material.h>

#include <stdlib.h>

osn_scene_name osn_scene_material_name(const osn_scene *scene, unsigned material) {
    struct aiString name = {0};
    if (material < scene->ai->mNumMaterials)
        aiGetMaterialString(scene->ai->mMaterials[material], AI_MATKEY_NAME, &name);
    return osn_scene_make_name(name.data, "material", material, 0);
}

static const char *last_component(const char *path) {
    const char *last = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\')
            last = path + 1;
    return last;
}

/* Assimp names an embedded image "*N", or by the file that it once was. */
static const struct aiTexture *find_embedded(const struct aiScene *ai, const char *name) {
    if (name[0] == '*') {
        unsigned long index = strtoul(name + 1, NULL, 10);
        return index < ai->mNumTextures ? ai->mTextures[index] : NULL;
    }
    for (unsigned i = 0; i < ai->mNumTextures; i++)
        if (!strcmp(last_component(ai->mTextures[i]->mFilename.data), last_component(name)))
            return ai->mTextures[i];
    return NULL;
}

static bool describe(osn_scene *scene, const struct aiMaterial *from,
                     osn_import_material *material) {
    struct aiColor4D colour;
    if (aiGetMaterialColor(from, AI_MATKEY_COLOR_DIFFUSE, &colour) == aiReturn_SUCCESS)
        memcpy(material->diffuse, (float[]){colour.r, colour.g, colour.b, colour.a},
               sizeof material->diffuse);
    struct aiString name = {0};
    aiGetMaterialString(from, AI_MATKEY_TEXTURE_DIFFUSE(0), &name);
    if (!name.data[0])
        return true;
    material->texture_name = osn_string_copy(scene->env, name.data, scene->error);
    const struct aiTexture *image = find_embedded(scene->ai, name.data);
    /* With no height, the width is the size of an image file. */
    if (!material->texture_name || !image || image->mHeight || !image->pcData)
        return material->texture_name != NULL;
    material->texture_data =
        osn_alloc_copy(scene->env, image->pcData, image->mWidth, 1, scene->error);
    material->texture_size = image->mWidth;
    return material->texture_data != NULL;
}

/* One more than Assimp has, for a mesh that names none of those. */
bool osn_scene_make_materials(osn_scene *scene) {
    osn_import *import = scene->import;
    unsigned count = scene->ai->mNumMaterials;
    if (!(import->submesh_materials =
              osn_alloc(scene->env, scene->part_count, sizeof(uint32_t), scene->error)) ||
        !(import->materials =
              osn_alloc(scene->env, (size_t)count + 1, sizeof *import->materials, scene->error)))
        return false;
    import->submesh_count = scene->part_count;
    for (size_t i = 0; i < scene->part_count; i++) {
        unsigned index = scene->parts[i].mesh->mMaterialIndex;
        import->submesh_materials[i] = index < count ? index : count;
    }
    for (unsigned i = 0; i <= count; i++) {
        import->materials[import->material_count++] = (osn_import_material){.diffuse = {
            1,
            1,
            1,
            1
        }};
        if (i < count && !describe(scene, scene->ai->mMaterials[i], &import->materials[i]))
            return false;
    }
    return true;
}
