#include "viewer/gl/textures.h"

#include "common/terminal.h"

#include <limits.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

typedef struct texture {
    const char *name;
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

static GLuint decode(const char *name, const void *data, size_t size) {
    int width = 0, height = 0, channels, largest = (int)gl_largest_texture();
    int bytes = size < INT_MAX ? (int)size : INT_MAX;
    if (stbi_info_from_memory(data, bytes, &width, &height, &channels) &&
        (width > largest || height > largest)) {
        cli_warning("texture %s is left out: it is %dx%d, and the OpenGL driver's limit is %d",
                    name, width, height, largest);
        return 0;
    }
    unsigned char *pixels = stbi_load_from_memory(data, bytes, &width, &height, &channels, 4);
    if (!pixels) {
        cli_warning("texture %s is left out: it is not a whole PNG, JPEG, TGA, BMP or GIF image",
                    name);
        return 0;
    }
    GLuint image = upload(pixels, width, height);
    stbi_image_free(pixels);
    return image;
}

/* Exporters often write the path that a texture had on the artist's machine. */
static const char *last_component(const char *name) {
    const char *last = name;
    for (; *name; name++)
        if (*name == '/' || *name == '\\')
            last = name + 1;
    return last;
}

static GLuint load(source *from, const char *name) {
    osn_bytes bytes;
    osn_error error;
    if (!source_read(from, name, &bytes, &error) &&
        !source_read(from, last_component(name), &bytes, &error)) {
        cli_warning("texture %s is left out: %s%s", name, error.message,
                    error.code == OSN_ERROR_NOT_FOUND ? "; --path adds a folder" : "");
        return 0;
    }
    GLuint image = decode(name, bytes.data, bytes.size);
    osn_bytes_release(&bytes);
    return image;
}

GLuint textures_get(textures *loaded, source *from, const source_look *look) {
    const char *name = look->material.texture;
    if (!name)
        return 0;
    for (size_t i = 0; i < loaded->count; i++)
        if (strcmp(loaded->items[i].name, name) == 0)
            return loaded->items[i].image;
    GLuint image =
        look->embedded ? decode(name, look->embedded, look->embedded_size) : load(from, name);
    loaded->items = cli_grow(loaded->items, loaded->count, sizeof(texture));
    loaded->items[loaded->count++] = (texture){name, image};
    return image;
}

void textures_clear(textures *loaded) {
    for (size_t i = 0; i < loaded->count; i++)
        glDeleteTextures(1, &loaded->items[i].image);
    free(loaded->items);
    *loaded = (textures){0};
}
