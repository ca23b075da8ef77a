/* Image files, behind ossein/image.h. Messages name the cause, and the caller adds the file. */
#ifndef OSN_EXCHANGE_IMAGE_IMAGE_H
#define OSN_EXCHANGE_IMAGE_IMAGE_H

#include "base/report.h"

#include <ossein/image.h>

enum { OSN_LARGEST_IMAGE_SIDE = 16384 };

/* image.c */

/* "png", "jpeg", "dds", "bmp" or "gif" by the first bytes, or NULL. TGA files have no such mark. */
const char *osn_image_format(const osn_image_file *file);

bool osn_image_check_size(const osn_env *env, uint32_t width, uint32_t height, osn_error *error);

/* Room for the pixels, which is not cleared. */
bool osn_image_allocate(const osn_env *env, uint32_t width, uint32_t height, osn_image *image,
                        osn_error *error);

/* dds.c */

bool osn_dds_decode(const osn_env *env, const osn_image_file *file, osn_image *image,
                    osn_error *error);

/* stb.c */

bool osn_stb_decode(const osn_env *env, const osn_image_file *file, osn_image *image,
                    osn_error *error);

/* An image without transparency is written without alpha, and its pixels are then spoilt. */
bool osn_png_encode(const osn_env *env, osn_image *image, osn_bytes *png, osn_error *error);

#endif
