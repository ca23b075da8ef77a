/* The images of an imported file, as files that can lie beside a script. The file may embed an
 * image without a name, or give any path at all. */
#ifndef OSN_EXCHANGE_MATERIAL_TEXTURES_H
#define OSN_EXCHANGE_MATERIAL_TEXTURES_H

#include <ossein/material.h>

typedef struct osn_imported_image {
    const char *path; /* as the file gives it, or "*N"; the same wherever the image is used */
    const char *name; /* what to call it if `path` is "*N" */
    const void *data; /* NULL unless it is embedded */
    size_t size;
} osn_imported_image;

typedef struct osn_texture_files osn_texture_files;

/* All is borrowed. `file` is the imported one, for messages. Later failures go to `error` too,
 * which must not be NULL. */
osn_texture_files *osn_texture_files_create(osn_manager *manager,
                                            const osn_material_options *options, osn_materials *set,
                                            const char *file, osn_error *error);
void osn_texture_files_destroy(osn_texture_files *files);

/* Adds the image to the set, once, and gives its name there. A missing image gets a warning, and
 * still has a name. What is no image gets a warning and NULL. */
bool osn_texture_files_add(osn_texture_files *files, const osn_imported_image *image,
                           const char *material, const char **name);

#endif
