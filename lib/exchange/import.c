/* Import: a reader makes a scene of the file, and the conversion a skeleton and a mesh of that. */
#include "exchange/gltf/handles.h"
#include "exchange/scene/convert.h"
#include "formats/io/task.h"

osn_reader_fn *osn_import_reader(osn_file_kind kind) {
    switch (kind) {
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
    return osn_import_reader(osn_file_kind_of(data, size)) != NULL;
}

static bool read_scene(const osn_import_source *source, osn_scene *scene, osn_error *error) {
    osn_scene_credit(scene, source->size);
    bool zae = source->kind == OSN_FILE_ZIP && osn_path_has_ending(source->name, ".zae");
    osn_reader_fn *read = zae ? osn_read_collada : osn_import_reader(source->kind);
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

static osn_import *read_bytes(const void *data, size_t size, const char *name,
                              osn_side_file_fn *read_side, const osn_import_options *import,
                              const osn_options *options, osn_error *error) {
    osn_task task;
    osn_task_begin(&task, name, options, error);
    bool open = osn_task_open(&task, data, size);
    osn_import_source source = {&task.env,        name,      task.data, task.size,
                                task.format.kind, read_side, &source};
    osn_import *result = open ? osn_import_from(&source, import, error) : NULL;
    osn_task_end(&task);
    return result;
}

osn_import *osn_import_read(const void *data, size_t size, const char *name,
                            const osn_import_options *import, const osn_options *options,
                            osn_error *error) {
    return read_bytes(data, size, name && *name ? name : "import", NULL, import, options, error);
}

osn_import *osn_import_load(const char *path, const osn_import_options *import,
                            const osn_options *options, osn_error *error) {
    osn_bytes bytes;
    if (!osn_file_load(path, options, &bytes, error))
        return NULL;
    osn_import *result =
        read_bytes(bytes.data, bytes.size, path, osn_import_read_beside, import, options, error);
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
