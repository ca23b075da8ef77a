/* DirectDraw surfaces, which stb does not read: the first picture, uncompressed or BC1 to BC5. */
#include "exchange/image/image.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    /* Places in the file. */
    HEIGHT_AT = 12,
    WIDTH_AT = 16,
    FLAGS_AT = 80,
    CODE_AT = 84,
    BITS_AT = 88,
    MASKS_AT = 92,
    HEADER_BYTES = 128,
    DX10_HEADER_BYTES = 148,
    /* Flags. */
    HAS_ALPHA = 0x3,
    HAS_CODE = 0x4,
    IS_RGB = 0x40,
    IS_LUMINANCE = 0x20000
};

typedef enum compression { NONE, BC1, BC2, BC3, BC4, BC5 } compression;

typedef struct layout {
    compression blocks;
    uint32_t pixel_bytes, masks[4]; /* without compression */
    bool premultiplied;
    size_t start;
} layout;

typedef unsigned char block_pixels[16][4];

static uint64_t little(const unsigned char *at, size_t bytes) {
    uint64_t value = 0;
    while (bytes--)
        value = value << 8 | at[bytes];
    return value;
}

static uint32_t word(const unsigned char *at) {
    return (uint32_t)little(at, 4);
}

/* The bits under the mask, spread over 0 to 255. */
static unsigned char channel(uint32_t pixel, uint32_t mask, unsigned char absent) {
    return mask ? (unsigned char)(((pixel & mask) * UINT64_C(255) + mask / 2) / mask) : absent;
}

static bool read_dxgi_format(uint32_t format, layout *form, osn_error *error) {
    enum { RGBA = 27, FIRST_BC1 = 70, LAST_UNSIGNED_BC5 = 83, SIGNED_BC4 = 81, BGRA = 87, BGRX };
    enum { TYPELESS_BGRA = 90, TYPELESS_BGRX = 92, FIRST_BC6 = 94, LAST_BC7 = 99 };
    bool bgrx = format == BGRX || format == TYPELESS_BGRX || format == TYPELESS_BGRX + 1;
    if (format >= FIRST_BC1 && format <= LAST_UNSIGNED_BC5 && format != SIGNED_BC4)
        *form = (layout){.blocks = (compression)(BC1 + (format - FIRST_BC1) / 3)};
    else if (format >= RGBA && format <= RGBA + 2)
        *form = (layout){.pixel_bytes = 4, .masks = {0xFF, 0xFF00, 0xFF0000, 0xFF000000}};
    else if (bgrx || format == BGRA || format == TYPELESS_BGRA || format == TYPELESS_BGRA + 1)
        *form =
            (layout){.pixel_bytes = 4, .masks = {0xFF0000, 0xFF00, 0xFF, bgrx ? 0 : 0xFF000000}};
    else
        return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                        "DDS format %" PRIu32 "%s cannot be read; save it as PNG or DXT5", format,
                        format >= FIRST_BC6 && format <= LAST_BC7 ? " (BC6H or BC7)" : "");
    form->start = DX10_HEADER_BYTES;
    return true;
}

static bool read_code(const unsigned char *data, size_t size, layout *form, osn_error *error) {
    static const struct {
        const char *code;
        compression blocks;
        bool premultiplied;
    } codes[] = {{"DXT1", BC1, false}, {"DXT2", BC2, true},  {"DXT3", BC2, false},
                 {"DXT4", BC3, true},  {"DXT5", BC3, false}, {"ATI1", BC4, false},
                 {"BC4U", BC4, false}, {"ATI2", BC5, false}, {"BC5U", BC5, false}};
    if (!memcmp(data + CODE_AT, "DX10", 4) && size >= DX10_HEADER_BYTES)
        return read_dxgi_format(word(data + HEADER_BYTES), form, error);
    for (size_t i = 0; i < OSN_COUNT_OF(codes); i++)
        if (!memcmp(data + CODE_AT, codes[i].code, 4)) {
            form->blocks = codes[i].blocks;
            form->premultiplied = codes[i].premultiplied;
            return true;
        }
    return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                    "DDS format 0x%" PRIX32 " cannot be read; save it as PNG or DXT5",
                    word(data + CODE_AT));
}

static bool read_layout(const unsigned char *data, size_t size, layout *form, osn_error *error) {
    uint32_t flags = word(data + FLAGS_AT), bits = word(data + BITS_AT);
    *form = (layout){.pixel_bytes = bits / 8, .start = HEADER_BYTES};
    if (flags & HAS_CODE)
        return read_code(data, size, form, error);
    if (!(flags & (IS_RGB | IS_LUMINANCE | HAS_ALPHA)) || !bits || bits % 8 || bits > 32)
        return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                        "this kind of DDS pixel cannot be read; save it as PNG or DXT5");
    for (size_t i = 0; i < 3; i++)
        form->masks[i] = word(data + MASKS_AT + (flags & IS_LUMINANCE ? 0 : 4 * i));
    form->masks[3] = flags & HAS_ALPHA ? word(data + MASKS_AT + 12) : 0;
    return true;
}

/* Two colours and two between them. In BC1, ends in rising order give one between and a hole. */
static void decode_colours(const unsigned char *block, bool may_have_hole, block_pixels out) {
    static const uint32_t masks[] = {0xF800, 0x07E0, 0x001F};
    uint32_t first = (uint32_t)little(block, 2), second = (uint32_t)little(block + 2, 2);
    bool hole = may_have_hole && first <= second;
    unsigned char palette[4][4] = {
        {0, 0, 0, 255}, {0, 0, 0, 255}, {0, 0, 0, 255}, {0, 0, 0, hole ? 0 : 255}};
    for (int c = 0; c < 3; c++) {
        int a = palette[0][c] = channel(first, masks[c], 0);
        int b = palette[1][c] = channel(second, masks[c], 0);
        palette[2][c] = (unsigned char)(hole ? (a + b) / 2 : (2 * a + b + 1) / 3);
        palette[3][c] = (unsigned char)(hole ? 0 : (a + 2 * b + 1) / 3);
    }
    for (int i = 0; i < 16; i++)
        memcpy(out[i], palette[word(block + 4) >> 2 * i & 3], 4);
}

/* Two levels and six between them, or in rising order four between them, 0 and 255. */
static void decode_levels(const unsigned char *block, int c, block_pixels out) {
    int a = block[0], b = block[1], steps = a > b ? 7 : 5;
    unsigned char palette[8] = {block[0], block[1], 0, 0, 0, 0, 0, 255};
    for (int i = 1; i < steps; i++)
        palette[i + 1] = (unsigned char)(((steps - i) * a + i * b + steps / 2) / steps);
    uint64_t choices = little(block + 2, 6);
    for (int i = 0; i < 16; i++)
        out[i][c] = palette[choices >> 3 * i & 7];
}

/* BC5 holds the x and y of normals, whose length gives z. */
static unsigned char normal_z(const unsigned char pixel[4]) {
    float x = (float)pixel[0] / 127.5f - 1, y = (float)pixel[1] / 127.5f - 1;
    return (unsigned char)(128 + 127.5f * sqrtf(fmaxf(1 - x * x - y * y, 0)));
}

static void decode_block(const unsigned char *block, compression kind, block_pixels out) {
    if (kind <= BC3)
        decode_colours(kind == BC1 ? block : block + 8, kind == BC1, out);
    if (kind >= BC3)
        decode_levels(block, kind == BC3 ? 3 : 0, out);
    if (kind == BC5)
        decode_levels(block + 8, 1, out);
    for (int i = 0; i < 16; i++) {
        if (kind == BC2)
            out[i][3] = (unsigned char)(17 * (block[i / 2] >> 4 * (i % 2) & 15));
        if (kind == BC4)
            out[i][1] = out[i][2] = out[i][0];
        if (kind == BC5)
            out[i][2] = normal_z(out[i]);
        if (kind >= BC4)
            out[i][3] = 255;
    }
}

static size_t block_bytes(compression kind) {
    return kind == BC1 || kind == BC4 ? 8 : 16;
}

static void decode_blocks(const unsigned char *at, compression kind, osn_image *image) {
    size_t width = image->width, height = image->height;
    for (size_t y = 0; y < height; y += 4)
        for (size_t x = 0; x < width; x += 4, at += block_bytes(kind)) {
            block_pixels block = {{0}};
            decode_block(at, kind, block);
            for (size_t i = 0; i < 16; i++)
                if (x + i % 4 < width && y + i / 4 < height)
                    memcpy(image->pixels.data + 4 * ((y + i / 4) * width + x + i % 4), block[i], 4);
        }
}

static void decode_plain(const unsigned char *at, const layout *form, osn_image *image) {
    for (size_t i = 0; i < image->pixels.size; i += 4, at += form->pixel_bytes)
        for (size_t c = 0; c < 4; c++)
            image->pixels.data[i + c] =
                channel((uint32_t)little(at, form->pixel_bytes), form->masks[c], c == 3 ? 255 : 0);
}

static void divide_by_alpha(osn_image *image) {
    for (unsigned char *p = image->pixels.data; p < image->pixels.data + image->pixels.size; p += 4)
        for (int c = 0; c < 3; c++)
            p[c] = (unsigned char)(p[c] >= p[3] ? 255 : 255 * p[c] / p[3]);
}

bool osn_dds_decode(const osn_env *env, const osn_image_file *file, osn_image *image,
                    osn_error *error) {
    const unsigned char *data = file->data;
    if (file->size < HEADER_BYTES)
        return osn_fail(error, OSN_ERROR_FORMAT, "the DDS header is cut short");
    uint32_t width = word(data + WIDTH_AT), height = word(data + HEIGHT_AT);
    layout form;
    if (!read_layout(data, file->size, &form, error) ||
        !osn_image_check_size(env, width, height, error))
        return false;
    size_t needed = form.blocks ? block_bytes(form.blocks) * ((width + 3) / 4) * ((height + 3) / 4)
                                : (size_t)form.pixel_bytes * width * height;
    if (file->size - form.start < needed)
        return osn_fail(error, OSN_ERROR_FORMAT, "the DDS image is cut short");
    if (!osn_image_allocate(env, width, height, image, error))
        return false;
    if (form.blocks)
        decode_blocks(data + form.start, form.blocks, image);
    else
        decode_plain(data + form.start, &form, image);
    if (form.premultiplied)
        divide_by_alpha(image);
    return true;
}
