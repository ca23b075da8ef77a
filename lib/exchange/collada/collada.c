/* The steps of a COLLADA import, in order. */
#include "exchange/collada/collada.h"

static bool run_assimp(osn_collada *file, const void *data, size_t size) {
    osn_buffer text = {.env = file->env};
    bool ok = osn_collada_rewrite(file, data, size, &text) &&
              osn_assimp_run(&file->assimp, "(input).dae", text.data, text.size);
    osn_buffer_free(&text);
    return ok;
}

bool osn_collada_read_document(const void *data, size_t size, osn_scene *scene, osn_error *error) {
    const osn_env *env = scene->env;
    osn_collada file = {.env = env, .scene = scene, .error = error, .assimp = {scene, error, NULL}};
    bool ok = run_assimp(&file, data, size) && osn_collada_take_nodes(&file) &&
              osn_assimp_take_materials(&file.assimp) && osn_collada_take_meshes(&file) &&
              osn_collada_take_animations(&file);
    aiReleaseImport(file.assimp.ai);
    const void *arrays[] = {file.clips,         file.shape_matrices, file.morphs.items,
                            file.targets.items, file.nodes.items,    file.uses.items};
    for (size_t i = 0; i < OSN_COUNT_OF(arrays); i++)
        osn_free(env, arrays[i]);
    osn_names_free(&file.shapes, env);
    osn_names_free(&file.node_names, env);
    osn_names_free(&file.shared_names, env);
    return ok;
}

bool osn_read_collada(const osn_import_source *source, osn_scene *scene, osn_error *error) {
    return source->kind == OSN_FILE_ZIP
               ? osn_collada_read_archive(source, scene, error)
               : osn_collada_read_document(source->data, source->size, scene, error);
}
