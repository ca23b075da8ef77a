/* Other tools' formats: glTF 2.0 out; glTF, COLLADA, FBX and BVH in. This is a second library,
 * ossein-exchange, and ossein.h does not include it. Built without Assimp, it refuses COLLADA and
 * FBX with OSN_ERROR_UNSUPPORTED.
 *
 * Every function may run on any thread; calls into Assimp are serialised. Assimp, Jansson and
 * libxml2 take their own memory from the C library, not from the options' allocator. */
#ifndef OSSEIN_EXCHANGE_H
#define OSSEIN_EXCHANGE_H

#include <ossein/material.h>

OSN_BEGIN_DECLS

/* Export. */

typedef enum osn_gltf_form {
    OSN_GLTF_DEFAULT, /* text for a path that ends in .gltf, in any letter case, else binary */
    OSN_GLTF_BINARY,
    OSN_GLTF_TEXT /* one file: the buffer is inside it, as base64 */
} osn_gltf_form;

typedef struct osn_gltf_options {
    osn_gltf_form form;
    bool linked_animations; /* also those of linked skeletons, which must be resolved */
    /* Exactly one joint for each bone. By default a bone that clips scale non-uniformly gets a
     * second, without which glTF cannot say its motion. A warning gives the size of that error. */
    bool plain_joints;
    /* The mesh's materials, from osn_manager_load_materials. Their images are embedded, as PNG if
     * they are not JPEG. A material that is not among them is white, and has only its name. */
    union {
        const osn_materials *materials;
        uint64_t materials_padding; /* keeps the struct's size where pointers are smaller */
    };
    uint64_t reserved[5];
} osn_gltf_options;

/* Give a skeleton, a mesh or both. A NULL `skeleton` takes the mesh's own, which must be resolved
 * if it names one. Warnings and allocations go through `options`. On failure `bytes` is zeroed;
 * saving replaces the file as osn_file_replace does. */
OSN_API bool osn_gltf_write(const osn_skeleton *skeleton, const osn_mesh *mesh,
                            const osn_gltf_options *gltf, const osn_options *options,
                            osn_bytes *bytes, osn_error *error);
OSN_API bool osn_gltf_save(const osn_skeleton *skeleton, const osn_mesh *mesh, const char *path,
                           const osn_gltf_options *gltf, const osn_options *options,
                           osn_error *error);

/* Import. */

/* What one file held: a skeleton with its clips, and perhaps a mesh with its materials. */
typedef struct osn_import osn_import;

typedef struct osn_import_options {
    bool allow_still; /* accept a file in which nothing is animated */
    uint64_t reserved[6];
} osn_import_options;

/* How a submesh looks. Texture coordinates start at the image's top left, as in Ogre. */
typedef struct osn_import_material {
    float diffuse[4]; /* red, green, blue, alpha; white if the file gives none */
    /* The diffuse texture's name as the file gives it, usually a path relative to the file; NULL
     * without a texture. It is not checked, and may lead anywhere. */
    const char *texture_name;
    /* The image file itself, such as a PNG or a JPEG, if it is embedded; else NULL. */
    const void *texture_data;
    size_t texture_size;
    uint64_t reserved[4];
} osn_import_material;

/* Whether the bytes start as one of the four formats does. */
OSN_API bool osn_import_recognises(const void *data, size_t size);

/* The format is told by content. Files that this one names, such as glTF buffers, must lie in its
 * folder or below; bytes in memory can name none. `name` is for messages, and may be NULL. */
OSN_API osn_import *osn_import_load(const char *path, const osn_import_options *import,
                                    const osn_options *options, osn_error *error);
OSN_API osn_import *osn_import_read(const void *data, size_t size, const char *name,
                                    const osn_import_options *import, const osn_options *options,
                                    osn_error *error);
OSN_API void osn_import_destroy(osn_import *import);

/* Borrowed: retain them to keep them longer. There is always a skeleton. The mesh, which is NULL
 * for a file without one, is linked to it. */
OSN_API osn_skeleton *osn_import_skeleton(const osn_import *import);
OSN_API osn_mesh *osn_import_mesh(const osn_import *import);

/* By the index of a submesh. */
OSN_API const osn_import_material *osn_import_submesh_material(const osn_import *import,
                                                               size_t submesh);

/* The materials of the import's mesh, ready for osn_materials_write or for export. Each image gets
 * a plain file name of its own. One that is not embedded is sought in the manager's locations, as a
 * script's is; if it is missing, a warning names it. `options` may be NULL. The set is the
 * caller's, and is empty for a file without a mesh. */
OSN_API osn_materials *osn_import_load_materials(const osn_import *import, osn_manager *manager,
                                                 const osn_material_options *options,
                                                 osn_error *error);

/* Lets the manager load these formats, each file as a skeleton and as a mesh. */
OSN_API bool osn_import_add_loader(osn_manager *manager, const osn_import_options *import,
                                   osn_error *error);

OSN_END_DECLS
#endif
