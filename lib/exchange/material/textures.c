#include "exchange/material/textures.h"

#include "base/text/ascii.h"
#include "exchange/image/image.h"
#include "resource/location/filename.h"
#include "resource/material/index.h"

#include <ossein/file.h>

#include <stdio.h>
#include <string.h>

enum { LONGEST_STEM = 100, NAME_BYTES = LONGEST_STEM + 32 };

struct osn_texture_files {
    osn_manager *manager;
    osn_material_options options;
    osn_materials *set;
    const char *file;
    osn_error *error;
    osn_file_index index; /* opened for the first image that is not embedded */
    bool indexed, warned_of_nameless;
    osn_names by_path, by_lowered_name;
    const char **names; /* where `by_path` leads */
    size_t count, capacity;
    osn_arena arena;
};

osn_texture_files *osn_texture_files_create(osn_manager *manager,
                                            const osn_material_options *options, osn_materials *set,
                                            const char *file, osn_error *error) {
    osn_texture_files *files = osn_alloc(&manager->env, 1, sizeof *files, error);
    if (files)
        *files = (osn_texture_files){.manager = manager,
                                     .options = options ? *options : (osn_material_options){0},
                                     .set = set,
                                     .file = file,
                                     .error = error,
                                     .arena = {.env = &manager->env}};
    return files;
}

/* Only these endings are ever given, so that an import cannot plant a script or a program. */
static const char *image_ending(const char *name) {
    static const char *const endings[] = {".bmp",  ".dds", ".exr", ".gif",  ".hdr",
                                          ".jpeg", ".jpg", ".ktx", ".ktx2", ".png",
                                          ".psd",  ".tga", ".tif", ".tiff", ".webp"};
    for (size_t i = 0; i < OSN_COUNT_OF(endings); i++)
        if (osn_path_has_ending(name, endings[i]))
            return name + strlen(name) - strlen(endings[i]);
    return NULL;
}

static bool has_mark(const osn_image_file *file, size_t at, const char *mark) {
    return file->size >= at + strlen(mark) &&
           !memcmp((const char *)file->data + at, mark, strlen(mark));
}

/* Ogre chooses its decoder by the ending, so the content counts for more than the given name. */
static const char *choose_ending(const osn_image_file *file) {
    static const char *const by_format[][2] = {
        {"png", ".png"}, {"jpeg", ".jpg"}, {"dds", ".dds"}, {"bmp", ".bmp"}, {"gif", ".gif"}};
    const char *format = osn_image_format(file), *given = image_ending(file->name);
    for (size_t i = 0; format && i < OSN_COUNT_OF(by_format); i++) {
        if (strcmp(format, by_format[i][0]) != 0)
            continue;
        bool agrees = given && (osn_path_has_ending(given, format) ||
                                osn_path_has_ending(given, by_format[i][1]));
        return agrees ? given : by_format[i][1];
    }
    return has_mark(file, 8, "WEBP") ? ".webp" : has_mark(file, 1, "KTX 20") ? ".ktx2" : given;
}

/* Without its folders, its ending, and what a file system or a script would take amiss. */
static void make_stem(const char *name, char stem[LONGEST_STEM + 1]) {
    const char *ending = image_ending(name);
    size_t length = ending ? (size_t)(ending - name) : strlen(name);
    if (length > LONGEST_STEM)
        for (length = LONGEST_STEM; length && (name[length] & 0xC0) == 0x80;)
            length--;
    for (size_t i = 0; i < length; i++) {
        bool unsafe = (unsigned char)name[i] < ' ' || strchr("/\\:*?\"<>|\x7F", name[i]) ||
                      (i == 0 && strchr(".-$ ", name[i]));
        stem[i] = (char)(unsafe ? '_' : name[i]);
    }
    stem[length] = '\0';
    if (!length)
        memcpy(stem, "texture", sizeof "texture");
}

/* Names differ by more than case, as they must on Windows. A number tells equal ones apart. */
static const char *unique_name(osn_texture_files *files, const char *given, const char *ending) {
    char stem[LONGEST_STEM + 1], name[NAME_BYTES], lowered[NAME_BYTES];
    make_stem(given, stem);
    snprintf(name, sizeof name, "%s%s", stem, ending);
    for (size_t number = files->count + 1;; number++) {
        memcpy(lowered, name, strlen(name) + 1);
        osn_make_lower(lowered);
        if (osn_names_find(&files->by_lowered_name, lowered) == OSN_ABSENT)
            break;
        snprintf(name, sizeof name, "%s_%zu%s", stem, number, ending);
    }
    const char *key = osn_arena_string(&files->arena, lowered, files->error);
    return key && osn_names_put(&files->by_lowered_name, files->arena.env, key, 0, files->error)
               ? osn_arena_string(&files->arena, name, files->error)
               : NULL;
}

static bool read_named(osn_texture_files *files, const char *name, const char *material,
                       osn_bytes *bytes) {
    /* Blender's FBX has this path for an image that is packed into the .blend file. */
    if (strcmp(name, ".") == 0) {
        osn_warn(files->arena.env,
                 "%s: material \"%s\": a texture has no file name: embed the textures on export, "
                 "or save them as files first",
                 files->file, material);
        return true;
    }
    if (!files->indexed) {
        files->indexed = true;
        if (!osn_file_index_open(&files->index, files->manager, !files->options.without_subfolders,
                                 files->error))
            return false;
    }
    osn_indexed_file *file;
    const char *path;
    if (!osn_file_index_find(&files->index, name, NULL, &file) ||
        !osn_file_index_read(&files->index, file, &path, bytes))
        return false;
    if (!path)
        osn_warn(files->arena.env,
                 "%s: material \"%s\": cannot find the texture \"%s\" in the locations",
                 files->file, material, name);
    else if (files->options.used)
        files->options.used(files->options.used_user, path);
    return true;
}

static bool add_file(osn_texture_files *files, osn_image_file file, const char *material,
                     const char **name) {
    const char *ending = choose_ending(&file);
    if (!ending) {
        if (file.data)
            osn_warn(
                files->arena.env,
                "%s: material \"%s\": the texture \"%s\" is left out: it is no known kind of image",
                files->file, material, file.name);
        return true;
    }
    file.name = *name = unique_name(files, file.name, ending);
    return *name && (!file.data || files->options.without_images ||
                     osn_materials_add_image(files->set, &file, files->error));
}

/* Blender's FBX export names each packed image that never had a file after the folder for textures,
 * and then embeds only the first. Every image that came to Blender inside a .glb is such a one. */
static void warn_of_nameless_image(osn_texture_files *files, const char *path) {
    if (files->warned_of_nameless || !osn_path_has_ending(path, ".fbm"))
        return;
    files->warned_of_nameless = true;
    osn_warn(files->arena.env,
             "%s: its textures have no file names, so it holds only the first and all materials "
             "show that one; in Blender, unpack the images first, or export glTF",
             files->file);
}

bool osn_texture_files_add(osn_texture_files *files, const osn_imported_image *image,
                           const char *material, const char **name) {
    const osn_env *env = files->arena.env;
    size_t known = osn_names_find(&files->by_path, image->path);
    *name = known == OSN_ABSENT ? NULL : files->names[known];
    if (known != OSN_ABSENT) {
        warn_of_nameless_image(files, image->path);
        return true;
    }
    osn_bytes bytes = {0};
    bool ok = image->data || files->options.without_images ||
              read_named(files, image->path, material, &bytes);
    osn_image_file file = {image->path[0] == '*' ? image->name : osn_filename_last(image->path),
                           image->data ? image->data : bytes.data,
                           image->data ? image->size : bytes.size};
    ok = ok && add_file(files, file, material, name) &&
         OSN_RESERVE(env, files->names, files->capacity, files->count + 1, files->error) &&
         osn_names_put(&files->by_path, env, image->path, files->count, files->error);
    if (ok)
        files->names[files->count++] = *name;
    osn_bytes_release(&bytes);
    return ok;
}

void osn_texture_files_destroy(osn_texture_files *files) {
    if (!files)
        return;
    const osn_env *env = files->arena.env;
    if (files->indexed)
        osn_file_index_free(&files->index, files->manager);
    osn_names_free(&files->by_path, env);
    osn_names_free(&files->by_lowered_name, env);
    osn_free(env, files->names);
    osn_arena_free(&files->arena);
    osn_free(env, files);
}
