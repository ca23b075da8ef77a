/* Materials: how the surfaces of a mesh look, as far as other tools can show it.
 *
 * An Ogre material has techniques, passes and shaders. An osn_material is what is left of one for
 * a viewer or for glTF: colours, a base and a normal texture, transparency and culling. A set holds
 * materials by name, and the image files that their textures name. docs/materials.md gives the
 * rules by which a script is read. */
#ifndef OSSEIN_MATERIAL_H
#define OSSEIN_MATERIAL_H

#include <ossein/manager.h>

OSN_BEGIN_DECLS

typedef enum osn_alpha_mode {
    OSN_ALPHA_OPAQUE,
    OSN_ALPHA_MASK, /* nothing is drawn where alpha is below the cutoff */
    OSN_ALPHA_BLEND
} osn_alpha_mode;

/* What a texture shows outside the coordinates 0 to 1. */
typedef enum osn_address_mode {
    OSN_ADDRESS_WRAP,
    OSN_ADDRESS_CLAMP,
    OSN_ADDRESS_MIRROR
} osn_address_mode;

/* Coordinates start at the image's top left. They are scaled, then rotated, then offset. */
typedef struct osn_texture {
    const char *image;           /* the file's name as the script gives it; NULL for no texture */
    uint32_t coordinate_set;     /* the index of the mesh's texture coordinates */
    osn_address_mode address[2]; /* for u and v */
    float scale[2];
    float rotation; /* in radians, from u toward v */
    float offset[2];
    uint64_t reserved[2];
} osn_texture;

/* Start from osn_material_default. Colours are red, green, blue and alpha, from 0 to 1. */
typedef struct osn_material {
    const char *name;
    float diffuse[4]; /* multiplies the base texture */
    float specular[3];
    float shininess;   /* the specular exponent */
    float emissive[3]; /* is multiplied by the base texture, as the diffuse colour is */
    osn_alpha_mode alpha_mode;
    float alpha_cutoff;
    bool two_sided;
    bool unlit;
    bool vertex_colours; /* the mesh's own colours multiply the diffuse one */
    osn_texture base;
    osn_texture normal; /* in tangent space */
    uint64_t reserved[8];
} osn_material;

/* An image file, not decoded: ossein/image.h does that. */
typedef struct osn_image_file {
    const char *name;
    const void *data;
    size_t size;
} osn_image_file;

typedef struct osn_materials osn_materials;

/* Ogre's defaults: white, opaque, lit and one-sided, with no textures. It borrows `name`. */
OSN_API osn_material osn_material_default(const char *name);

/* An empty set. */
OSN_API osn_materials *osn_materials_create(const osn_options *options, osn_error *error);
OSN_API void osn_materials_destroy(osn_materials *materials);

/* Both fail with OSN_ERROR_EXISTS if the name is taken. Numbers must be finite. */
OSN_API bool osn_materials_add(osn_materials *materials, const osn_material *material,
                               osn_error *error);
OSN_API bool osn_materials_add_image(osn_materials *materials, const osn_image_file *image,
                                     osn_error *error);

/* In the order of adding. What these return lasts as long as the set, whatever is added later. */
OSN_API size_t osn_materials_count(const osn_materials *materials);
OSN_API const osn_material *osn_materials_at(const osn_materials *materials, size_t index);
OSN_API const osn_material *osn_materials_find(const osn_materials *materials, const char *name);

/* The same for images. One is found by a texture's `image`, which may be NULL. */
OSN_API size_t osn_materials_image_count(const osn_materials *materials);
OSN_API const osn_image_file *osn_materials_image_at(const osn_materials *materials, size_t index);
OSN_API const osn_image_file *osn_materials_find_image(const osn_materials *materials,
                                                       const char *name);

/* Every material of one script, without images or imports. As in Ogre, a mistake in a script costs
 * only what it touches, and gives a warning with the line. `name` is for messages, and may be NULL.
 * Blocks may be nested as deep as the limit `xml_depth`. */
OSN_API osn_materials *osn_materials_read(const void *data, size_t size, const char *name,
                                          const osn_options *options, osn_error *error);

/* A script that every Ogre from 1.6 on reads. On failure `bytes` is zeroed. */
OSN_API bool osn_materials_write(const osn_materials *materials, osn_bytes *bytes,
                                 osn_error *error);

typedef struct osn_material_options {
    bool without_images;
    bool without_subfolders; /* search only where Ogre would */
    bool missing_is_fine;    /* no warning for a material that no script has */
    /* Optional: is told the path of each script and image that went into the result. */
    void (*used)(void *user, const char *path);
    void *used_user;
    uint64_t reserved[4];
} osn_material_options;

/* The materials that a mesh names, with their images, from the *.material scripts in the manager's
 * locations and, failing that, in their subfolders. A NULL `mesh` asks for all materials. Warnings
 * name each material or image that is missing, and the set is then without it. A name in a script
 * never leads outside the locations. The set is the caller's, and the manager keeps nothing. */
OSN_API osn_materials *osn_manager_load_materials(osn_manager *manager, const osn_mesh *mesh,
                                                  const osn_material_options *options,
                                                  osn_error *error);

/* Adds the folders and zip archives that a game's resources.cfg lists, each in the group of its
 * section. Relative paths start at the file's folder. One that is missing gives a warning. */
OSN_API bool osn_manager_add_config(osn_manager *manager, const char *path, osn_error *error);

/* Does the same for the game that `folder` is part of, if there is one: the nearest folder from
 * there upward that has a resources.cfg, itself or in bin, which lists a location in or around
 * `folder`. Since nobody chose that file, only its locations inside the game's folder are added. */
OSN_API bool osn_manager_add_game(osn_manager *manager, const char *folder, osn_error *error);

OSN_END_DECLS
#endif
