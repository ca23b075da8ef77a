#include "exchange/image/image.h"

#include <inttypes.h>
#include <string.h>

const char *osn_image_format(const osn_image_file *file) {
    static const char *const marks[][2] = {{"\x89PNG\r\n", "png"},
                                           {"\xFF\xD8\xFF", "jpeg"},
                                           {"DDS ", "dds"},
                                           {"BM", "bmp"},
                                           {"GIF8", "gif"}};
    for (size_t i = 0; i < OSN_COUNT_OF(marks); i++) {
        size_t length = strlen(marks[i][0]);
        if (file->size >= length && !memcmp(file->data, marks[i][0], length))
            return marks[i][1];
    }
    return NULL;
}

bool osn_image_check_size(const osn_env *env, uint32_t width, uint32_t height, osn_error *error) {
    if (!width || !height)
        return osn_fail(error, OSN_ERROR_FORMAT, "the image has no pixels");
    if (width > OSN_LARGEST_IMAGE_SIDE || height > OSN_LARGEST_IMAGE_SIDE ||
        UINT64_C(4) * width * height > env->limits.file_bytes)
        return osn_fail(error, OSN_ERROR_LIMIT,
                        "%" PRIu32 "x%" PRIu32 " pixels are past the limit for an image", width,
                        height);
    return true;
}

bool osn_image_allocate(const osn_env *env, uint32_t width, uint32_t height, osn_image *image,
                        osn_error *error) {
    size_t size = (size_t)4 * width * height;
    *image = (osn_image){width, height, {osn_alloc(env, size + 1, 1, error), size, env->allocator}};
    if (image->pixels.data)
        image->pixels.data[size] = 0;
    return image->pixels.data != NULL;
}

bool osn_image_decode(const osn_image_file *file, const osn_options *options, osn_image *image,
                      osn_error *error) {
    osn_env env = osn_env_make(options);
    const char *format = osn_image_format(file);
    bool is_dds = format && !strcmp(format, "dds");
    if ((is_dds ? osn_dds_decode : osn_stb_decode)(&env, file, image, error))
        return true;
    *image = (osn_image){0};
    osn_error_prefix(error, "%s", file->name ? file->name : "image");
    return false;
}
