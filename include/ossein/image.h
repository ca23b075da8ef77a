/* The pixels of a texture's file. This is part of the second library, ossein-exchange, and ossein.h
 * does not include it. Any thread. */
#ifndef OSSEIN_IMAGE_H
#define OSSEIN_IMAGE_H

#include <ossein/material.h>

OSN_BEGIN_DECLS

typedef struct osn_image {
    uint32_t width, height;
    osn_bytes pixels; /* red, green, blue and alpha, a byte each, in rows from the top */
} osn_image;

/* Reads PNG, JPEG, TGA, BMP, GIF, PSD and DDS, told by content. A DDS file may be uncompressed or
 * BC1 to BC5, and gives its first and largest picture. A side may have 16,384 pixels, and the
 * pixels as many bytes as the limit on a file. Working memory comes from the C library. End with
 * osn_bytes_release on `pixels`. On failure `image` is zeroed. */
OSN_API bool osn_image_decode(const osn_image_file *file, const osn_options *options,
                              osn_image *image, osn_error *error);

OSN_END_DECLS
#endif
