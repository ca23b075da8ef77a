/* Assimp's materials as the scene's. */
#include "exchange/assimp/assimp.h"

#include <assimp/material.h>

#include <math.h>

static bool take_texture(osn_assimp *file, const struct aiMaterial *from, enum aiTextureType type,
                         osn_scene_texture *texture) {
    struct aiString path = {0};
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(from, type, 0, &path, NULL, &texture->uv_set, NULL, NULL, modes,
                             NULL) != aiReturn_SUCCESS ||
        !path.data[0])
        return true;
    for (int i = 0; i < 2; i++)
        texture->wrap[i] = modes[i] == aiTextureMapMode_Clamp    ? OSN_WRAP_CLAMP
                           : modes[i] == aiTextureMapMode_Mirror ? OSN_WRAP_MIRROR
                                                                 : OSN_WRAP_REPEAT;
    if (!(texture->path = osn_assimp_text(file, &path)))
        return false;
    /* Assimp names an embedded image "*N", or by the file that it once was. */
    size_t index = osn_assimp_marked(path.data, "*", file->ai->mNumTextures);
    for (unsigned i = 0; index == OSN_ABSENT && i < file->ai->mNumTextures; i++)
        if (strcmp(file->ai->mTextures[i]->mFilename.data, path.data) == 0)
            index = i;
    const struct aiTexture *image = index == OSN_ABSENT ? NULL : file->ai->mTextures[index];
    /* With no height, the width is the size of an image file. */
    if (!image || image->mHeight || !image->pcData)
        return true;
    texture->size = image->mWidth;
    texture->data =
        osn_scene_text(file->scene, (const char *)image->pcData, image->mWidth, file->error);
    return texture->data != NULL;
}

static void take_colour(const struct aiMaterial *from, const char *key, unsigned type,
                        unsigned index, float *colour, size_t count) {
    struct aiColor4D given;
    if (aiGetMaterialColor(from, key, type, index, &given) == aiReturn_SUCCESS)
        memcpy(colour, (float[]){given.r, given.g, given.b, given.a}, count * sizeof *colour);
}

static bool take_material(osn_assimp *file, const struct aiMaterial *from) {
    osn_scene_material material = osn_scene_plain_material();
    struct aiString name = {0};
    int two_sided = 0;
    ai_real opacity = 1;
    aiGetMaterialString(from, AI_MATKEY_NAME, &name);
    aiGetMaterialIntegerArray(from, AI_MATKEY_TWOSIDED, &two_sided, NULL);
    aiGetMaterialFloatArray(from, AI_MATKEY_OPACITY, &opacity, NULL);
    take_colour(from, AI_MATKEY_COLOR_DIFFUSE, material.colour, 4);
    take_colour(from, AI_MATKEY_COLOR_EMISSIVE, material.emissive, 3);
    /* Exporters disagree about which end of the scale is opaque, so 0 does not hide a mesh. */
    if (opacity > 0 && opacity < 1)
        material.colour[3] = fminf(material.colour[3], opacity);
    material.alpha = material.colour[3] < 1 ? OSN_SCENE_BLENDED : OSN_SCENE_OPAQUE;
    material.two_sided = two_sided != 0;
    return (material.name = osn_assimp_text(file, &name)) &&
           take_texture(file, from, aiTextureType_DIFFUSE, &material.base) &&
           take_texture(file, from, aiTextureType_NORMALS, &material.normal) &&
           OSN_SCENE_ADD(file->scene, materials, &material, file->error);
}

bool osn_assimp_take_materials(osn_assimp *file) {
    for (unsigned i = 0; i < file->ai->mNumMaterials; i++)
        if (!take_material(file, file->ai->mMaterials[i]))
            return false;
    return true;
}
