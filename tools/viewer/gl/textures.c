#include "viewer/gl/textures.h"

#include "common/print/terminal.h"

#include <ossein/image.h>

#include <stdlib.h>

typedef struct texture {
    const osn_image_file *file;
    GLuint image;
} texture;

static GLuint upload(const unsigned char *pixels, int width, int height) {
    GLuint image;
    glGenTextures(1, &image);
    glBindTexture(GL_TEXTURE_2D, image);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    /* Smaller levels would mix the patches of an atlas on a figure that is far away. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 3);
    return image;
}

static GLuint decode(const osn_image_file *file) {
    osn_image image;
    osn_error error;
    size_t largest = gl_largest_texture();
    GLuint made = 0;
    if (!osn_image_decode(file, NULL, &image, &error))
        cli_warning("a texture is left out: %s", error.message);
    else if (image.width > largest || image.height > largest)
        cli_warning("a texture is left out: %s: a side is past the OpenGL driver's limit of %zu",
                    file->name, largest);
    else
        made = upload(image.pixels.data, (int)image.width, (int)image.height);
    osn_bytes_release(&image.pixels);
    return made;
}

GLuint textures_get(textures *loaded, const osn_image_file *file) {
    if (!file)
        return 0;
    for (size_t i = 0; i < loaded->count; i++)
        if (loaded->items[i].file == file)
            return loaded->items[i].image;
    GLuint image = decode(file);
    loaded->items = cli_grow(loaded->items, loaded->count, sizeof(texture));
    loaded->items[loaded->count++] = (texture){file, image};
    return image;
}

void textures_clear(textures *loaded) {
    for (size_t i = 0; i < loaded->count; i++)
        glDeleteTextures(1, &loaded->items[i].image);
    free(loaded->items);
    *loaded = (textures){0};
}
