/* The common formats, through stb. It is compiled in, since on most systems it is only headers. */
#include "base/buffer.h"
#include "exchange/image/image.h"

#include <limits.h>
#include <stdlib.h>
#include <zlib.h>

/* stb's own compressor makes larger files, and aborts when it runs out of memory. */
static unsigned char *deflate_rows(unsigned char *rows, int size, int *packed_size, int quality) {
    (void)quality;
    uLongf room = compressBound((uLong)size);
    unsigned char *packed = malloc(room);
    if (packed && compress2(packed, &room, rows, (uLong)size, Z_DEFAULT_COMPRESSION) != Z_OK) {
        free(packed);
        return NULL;
    }
    *packed_size = (int)room;
    return packed;
}

#ifndef __clang_analyzer__ /* which would analyse all of stb */
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#ifdef __GNUC__ /* stb declares functions that these settings leave undefined */
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
#define STBI_ASSERT(condition) ((void)0)
#define STBI_MAX_DIMENSIONS (1 << 16)
#define STBI_NO_HDR
#define STBI_NO_LINEAR
#define STBI_NO_PIC
#define STBI_NO_PNM
#define STBI_NO_STDIO
#define STBI_WRITE_NO_STDIO
#define STBIW_ASSERT(condition) ((void)0)
#define STBIW_ZLIB_COMPRESS deflate_rows
#include <stb_image.h>
#include <stb_image_write.h>

/* From memory, stb makes up the pixels that a short TGA or BMP file lacks. Through callbacks, its
 * reading past the end can be seen. */
typedef struct stream {
    const char *at, *end;
    bool overrun;
} stream;

static int read_stream(void *user, char *data, int size) {
    stream *s = user;
    size_t left = (size_t)(s->end - s->at), count = (size_t)size < left ? (size_t)size : left;
    s->overrun |= size > 0 && left == 0;
    memcpy(data, s->at, count);
    memset(data + count, 0, (size_t)size - count);
    s->at += count;
    return (int)count;
}

static void skip_stream(void *user, int size) {
    stream *s = user;
    s->at = size >= 0 && size < s->end - s->at ? s->at + size : s->end;
}

static int stream_ended(void *user) {
    const stream *s = user;
    return s->at == s->end;
}

bool osn_stb_decode(const osn_env *env, const osn_image_file *file, osn_image *image,
                    osn_error *error) {
    static const stbi_io_callbacks callbacks = {read_stream, skip_stream, stream_ended};
    int width, height, channels;
    if (!file->size || file->size > INT_MAX ||
        !stbi_info_from_memory(file->data, (int)file->size, &width, &height, &channels))
        return osn_fail(error, OSN_ERROR_FORMAT,
                        "not a PNG, JPEG, TGA, BMP, GIF, PSD or DDS image");
    /* A BMP file whose rows start at the top gives a negative height. */
    if (!osn_image_check_size(env, (uint32_t)width,
                              height < 0 ? 0 - (uint32_t)height : (uint32_t)height, error))
        return false;
    stream s = {file->data, (const char *)file->data + file->size, false};
    unsigned char *pixels = stbi_load_from_callbacks(&callbacks, &s, &width, &height, &channels, 4);
    bool ok = pixels && !s.overrun
                  ? osn_image_allocate(env, (uint32_t)width, (uint32_t)height, image, error)
                  : osn_fail(error, OSN_ERROR_FORMAT, "the image is broken or cut short");
    if (ok)
        memcpy(image->pixels.data, pixels, image->pixels.size);
    stbi_image_free(pixels);
    return ok;
}

static void append_png(void *buffer, void *data, int size) {
    osn_buffer_append(buffer, data, (size_t)size);
}

static int drop_unused_alpha(osn_image *image) {
    unsigned char *pixels = image->pixels.data;
    for (size_t i = 3; i < image->pixels.size; i += 4)
        if (pixels[i] != 255)
            return 4;
    for (size_t i = 1; i < image->pixels.size / 4; i++)
        memmove(pixels + 3 * i, pixels + 4 * i, 3);
    return 3;
}

bool osn_png_encode(const osn_env *env, osn_image *image, osn_bytes *png, osn_error *error) {
    osn_buffer file = {.env = env};
    int channels = drop_unused_alpha(image);
    if (!stbi_write_png_to_func(append_png, &file, (int)image->width, (int)image->height, channels,
                                image->pixels.data, 0))
        file.failed = true;
    return osn_buffer_finish(&file, png, error);
}
