/* The one image format that we decode ourselves. */
#include "fuzz/support.h"

#include <ossein/image.h>

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 4 || memcmp(data, "DDS ", 4) != 0)
        return 0;
    osn_error error = {0};
    osn_options options = fuzz_options();
    osn_image image;
    if (osn_image_decode(&(osn_image_file){"input", data, size}, &options, &image, &error))
        fuzz_require(image.pixels.size == (size_t)4 * image.width * image.height,
                     "every pixel has four bytes", NULL);
    else
        fuzz_require_named(&error);
    osn_bytes_release(&image.pixels);
    return 0;
}
