/* Import: the steps in order, and the result. */
#include "exchange/scene/scene.h"

#include "base/os/file.h"

static const char *const doubt_texts[OSN_SCENE_DOUBT_KINDS] = {
    [OSN_SCENE_SHARED_NAMES] =
        "joint(s) share a name with another node, so their keys and weights may be that node's",
    [OSN_SCENE_LOOSE_CHANNELS] = "channel(s) that drive no node or morph target were left out",
    [OSN_SCENE_UNGROUPED] = ("animation(s) are as Assimp groups them: clips are read only from a "
                             ".dae file that is well-formed XML"),
    [OSN_SCENE_DROPPED_MORPHS] = "morph controller(s) were left out: Assimp 5.2 cannot read them",
    [OSN_SCENE_STRAIGHTENED] =
        "channel(s) with steps or curves now go straight from key to key: export them baked",
    [OSN_SCENE_TWINS] = "bone(s) were added for meshes that disagree about a binding pose",
    [OSN_SCENE_FOLDED] =
        "still node(s) that skin nothing were folded away, to fit Ogre's 256 bones",
    [OSN_SCENE_MANY_WEIGHTS] = "weight(s) past a vertex's four largest were left out",
    [OSN_SCENE_NO_WEIGHTS] = "vertex(es) without weights follow their mesh's node",
    [OSN_SCENE_BAD_WEIGHTS] =
        "weight(s) that are negative, not finite or for no vertex were left out",
    [OSN_SCENE_BAD_ATTRIBUTES] = "texture coordinate(s) or colour(s) that are not finite are now 0",
    [OSN_SCENE_DROPPED_FACES] =
        "face(s) were left out: points or lines among triangles, or with a missing vertex",
};

/* Assimp drops a glTF channel that has too few values. It counts, so that its fault is told. */
static bool is_animated(const osn_foreign *source) {
    const struct aiScene *ai = source->scene;
    const json_t *animations = json_object_get(source->json, "animations");
    for (size_t i = 0; i < json_array_size(animations); i++) {
        const json_t *channels = json_object_get(json_array_get(animations, i), "channels");
        if (json_object_get(json_object_get(json_array_get(channels, 0), "target"), "node"))
            return true;
    }
    for (unsigned i = 0; i < ai->mNumAnimations; i++)
        if (ai->mAnimations[i]->mNumChannels || ai->mAnimations[i]->mNumMorphMeshChannels)
            return true;
    return false;
}

static bool convert(osn_foreign *source, osn_import *import, osn_error *error) {
    const osn_env *env = source->env;
    osn_scene scene = {.env = env,
                       .error = error,
                       .source = source,
                       .ai = source->scene,
                       .import = import,
                       .corners = {.env = env}};
    scene.doubts[OSN_SCENE_LOOSE_CHANNELS] = source->loose_references;
    scene.doubts[OSN_SCENE_DROPPED_MORPHS] = source->dropped_morphs;
    scene.doubts[OSN_SCENE_STRAIGHTENED] = source->straightened;
    scene.doubts[OSN_SCENE_UNGROUPED] = source->ungrouped ? scene.ai->mNumAnimations : 0;
    bool ok = osn_scene_list_nodes(&scene) && osn_scene_bind_parts(&scene) &&
              osn_scene_make_skeleton(&scene) && osn_scene_make_mesh(&scene) &&
              osn_scene_make_clips(&scene);
    for (size_t kind = 0; ok && kind < OSN_SCENE_DOUBT_KINDS; kind++)
        if (scene.doubts[kind])
            osn_warn(env, "%s: %zu %s", source->name, scene.doubts[kind], doubt_texts[kind]);
    for (size_t i = 0; i < scene.part_count; i++)
        osn_free(env, scene.parts[i].joints);
    osn_free(env, scene.parts);
    osn_free(env, scene.nodes);
    osn_free(env, scene.bones);
    osn_free(env, scene.corners.items);
    osn_names_free(&scene.node_names, env);
    osn_names_free(&scene.submesh_names, env);
    osn_curve_free(&scene.curve, env);
    return ok;
}

osn_import *osn_import_from(osn_foreign *source, const osn_import_options *options,
                            osn_error *error) {
    osn_import *import = osn_alloc_zero(source->env, 1, sizeof *import, error);
    if (!import)
        return NULL;
    import->env = *source->env;
    bool ok = osn_foreign_open(source, error) &&
              (is_animated(source) || (options && options->allow_still) ||
               osn_fail(error, OSN_ERROR_UNSUPPORTED, "nothing in it is animated")) &&
              convert(source, import, error);
    osn_foreign_close(source);
    if (ok)
        return import;
    osn_error_prefix(error, "%s", source->name);
    osn_import_destroy(import);
    return NULL;
}

osn_import *osn_import_read(const void *data, size_t size, const char *name,
                            const osn_import_options *import, const osn_options *options,
                            osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_foreign source = {
        .env = &env, .name = name && *name ? name : "import", .data = data, .size = size};
    return osn_import_from(&source, import, error);
}

/* The real path of `name` in the folder of the source's file. */
static char *real_path_beside(const osn_foreign *source, const char *name, osn_error *error) {
    const char *slash = strrchr(source->name, '/');
    osn_buffer path = {.env = source->env};
    osn_buffer_append(&path, source->name, slash ? (size_t)(slash + 1 - source->name) : 0);
    osn_buffer_append_text(&path, name);
    const char *text = osn_buffer_text(&path);
    char *real = text ? osn_os_real_path(source->env, text, error) : NULL;
    if (!text)
        osn_error_set(error, OSN_ERROR_MEMORY, "out of memory");
    osn_buffer_free(&path);
    return real;
}

static bool read_beside(void *user, const char *name, osn_bytes *bytes, osn_error *error) {
    const osn_foreign *source = user;
    char *folder = real_path_beside(source, ".", error);
    char *path = folder && name[0] != '/' ? real_path_beside(source, name, error) : NULL;
    size_t length = folder && folder[1] ? strlen(folder) : 0;
    osn_path_status status;
    bool ok = folder && (path || name[0] == '/');
    if (ok && (!path || strncmp(path, folder, length) != 0 || path[length] != '/'))
        ok = osn_fail(error, OSN_ERROR_NOT_FOUND, "it names \"%s\", which is outside its folder",
                      name);
    ok = ok && osn_os_stat(path, &status, error) &&
         (status.kind == OSN_PATH_FILE ||
          osn_fail(error, OSN_ERROR_IO, "it names \"%s\", which is not a file", name)) &&
         osn_os_read(source->env, path, bytes, error);
    osn_free(source->env, path);
    osn_free(source->env, folder);
    return ok;
}

osn_import *osn_import_load(const char *path, const osn_import_options *import,
                            const osn_options *options, osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_bytes bytes;
    if (!osn_file_load(path, &env, &bytes, error))
        return NULL;
    osn_foreign source = {.env = &env,
                          .name = path,
                          .data = bytes.data,
                          .size = bytes.size,
                          .read_side = read_beside};
    source.user = &source;
    osn_import *result = osn_import_from(&source, import, error);
    osn_bytes_release(&bytes);
    return result;
}

void osn_import_destroy(osn_import *import) {
    if (!import)
        return;
    for (size_t i = 0; i < import->material_count; i++) {
        osn_free(&import->env, import->materials[i].texture_name);
        osn_free(&import->env, import->materials[i].texture_data);
    }
    osn_free(&import->env, import->materials);
    osn_free(&import->env, import->submesh_materials);
    osn_mesh_release(import->mesh);
    osn_skeleton_release(import->skeleton);
    osn_free(&import->env, import);
}

osn_skeleton *osn_import_skeleton(const osn_import *import) {
    return import->skeleton;
}

osn_mesh *osn_import_mesh(const osn_import *import) {
    return import->mesh;
}

const osn_import_material *osn_import_submesh_material(const osn_import *import, size_t submesh) {
    return submesh < import->submesh_count ? &import->materials[import->submesh_materials[submesh]]
                                           : NULL;
}
