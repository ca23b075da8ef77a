#include "workshop.h"

#include "common/memory.h"

#include <png.h>

test_run workshop_run(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *command = cli_format_list(format, arguments);
    va_end(arguments);
    test_run run = RUN("sh", "-c", command);
    free(command);
    return run;
}

static void furnish(void) {
    setenv("OSSEIN", TEST_OSSEIN, 1);
    setenv("DATA", TEST_SOURCE_DIR "/data", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1); /* the same pixels on every machine */
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    CLEAN(workshop_run(
        "cp \"$DATA\"/walker.* \"$DATA\"/giant.* \"$DATA\"/moves.* . && chmod u+w ./*"));
}

TCase *workshop_case(Suite *suite, const char *name) {
    TCase *tests = test_command_case(suite, name);
    tcase_add_checked_fixture(tests, furnish, NULL);
    return tests;
}

image image_read(const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(&png, path));
    png.format = PNG_FORMAT_RGB;
    image picture = {(int)png.width, (int)png.height, cli_allocate(PNG_IMAGE_SIZE(png), 1)};
    ck_assert(png_image_finish_read(&png, NULL, picture.pixels, 0, NULL));
    return picture;
}

static bool has_hue(const unsigned char *pixel, hue kind) {
    int r = pixel[0], g = pixel[1], b = pixel[2];
    switch (kind) {
    case HUE_RED:
        return r > 100 && 2 * r > 5 * g && 2 * r > 5 * b && 4 * g > r;
    case HUE_TEAL:
        return g > 60 && g > 3 * r && abs(g - b) < 16;
    case HUE_ORANGE:
        return r > 110 && abs(255 * g - 150 * r) < 4 * 255 && abs(255 * b - 40 * r) < 4 * 255;
    case HUE_GREEN:
        return g > r + 50 && g > b + 25;
    case HUE_MAGENTA:
        return r > g + 80 && b > g + 80;
    default:
        return r < 110 || g < 110 || b < 110 || r > b + 20;
    }
}

patch image_find(const image *picture, hue kind, int left, int right) {
    patch found = {.left = right, .top = picture->height};
    for (int y = 0; y < picture->height; y++)
        for (int x = left; x < right; x++) {
            if (!has_hue(picture->pixels + 3 * (y * picture->width + x), kind))
                continue;
            found.count++;
            found.left = x < found.left ? x : found.left;
            found.right = x > found.right ? x : found.right;
            found.top = y < found.top ? y : found.top;
            found.bottom = y;
        }
    return found;
}
