/* Import: a reader makes a scene of the file, and the conversion a skeleton and a mesh of that. */
#include "exchange/gltf/handles.h"
#include "exchange/scene/convert.h"

typedef bool reader_fn(const osn_import_source *source, osn_scene *scene, osn_error *error);

static reader_fn *find_reader(const void *data, size_t size) {
    switch (osn_file_kind_of(data, size)) {
    case OSN_FILE_GLTF:
    case OSN_FILE_GLB:
        return osn_read_gltf;
    case OSN_FILE_BVH:
        return osn_read_bvh;
    case OSN_FILE_FBX:
        return osn_read_fbx;
    case OSN_FILE_COLLADA:
        return osn_read_collada;
    default:
        return NULL;
    }
}

bool osn_import_recognises(const void *data, size_t size) {
    return find_reader(data, size) != NULL;
}

static bool read_scene(const osn_import_source *source, osn_scene *scene, osn_error *error) {
    if (source->size > source->env->limits.file_bytes)
        return osn_fail(error, OSN_ERROR_LIMIT, "it passes the limit on a file's bytes");
    osn_scene_credit(scene, source->size);
    reader_fn *read = osn_file_kind_of(source->data, source->size) == OSN_FILE_ZIP &&
                              osn_path_has_ending(source->name, ".zae")
                          ? osn_read_collada
                          : find_reader(source->data, source->size);
    return read ? read(source, scene, error)
                : osn_fail(error, OSN_ERROR_FORMAT, "not a glTF, COLLADA, FBX or BVH file");
}

osn_import *osn_import_from(const osn_import_source *source, const osn_import_options *options,
                            osn_error *error) {
    osn_import *import = osn_alloc_zero(source->env, 1, sizeof *import, error);
    if (!import)
        return NULL;
    import->env = *source->env;
    import->scene = osn_scene_make(&import->env);
    if (read_scene(source, &import->scene, error) &&
        (import->scene.channels.count || (options && options->allow_still) ||
         osn_fail(error, OSN_ERROR_UNSUPPORTED, "nothing in it is animated")) &&
        osn_convert_scene(import, source->name, error) && osn_restore_handles(import, error)) {
        osn_scene_warn(&import->scene, source->name);
        return import;
    }
    osn_error_prefix(error, "%s", source->name);
    osn_import_destroy(import);
    return NULL;
}

osn_import *osn_import_read(const void *data, size_t size, const char *name,
                            const osn_import_options *import, const osn_options *options,
                            osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_import_source source = {
        .env = &env, .name = name && *name ? name : "import", .data = data, .size = size};
    return osn_import_from(&source, import, error);
}

osn_import *osn_import_load(const char *path, const osn_import_options *import,
                            const osn_options *options, osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_bytes bytes;
    if (!osn_file_load(path, &env, &bytes, error))
        return NULL;
    osn_import_source source = {.env = &env,
                                .name = path,
                                .data = bytes.data,
                                .size = bytes.size,
                                .read_side = osn_import_read_beside};
    source.user = &source;
    osn_import *result = osn_import_from(&source, import, error);
    osn_bytes_release(&bytes);
    return result;
}

void osn_import_destroy(osn_import *import) {
    if (!import)
        return;
    osn_mesh_release(import->mesh);
    osn_skeleton_release(import->skeleton);
    osn_scene_discard(&import->scene);
    osn_free(&import->env, import);
}

osn_skeleton *osn_import_skeleton(const osn_import *import) {
    return import->skeleton;
}

osn_mesh *osn_import_mesh(const osn_import *import) {
    return import->mesh;
}

const osn_import_material *osn_import_submesh_material(const osn_import *import, size_t submesh) {
    return submesh < import->scene.instances.count ? &import->materials[submesh] : NULL;
}
