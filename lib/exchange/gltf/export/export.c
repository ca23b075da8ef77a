/* glTF export: the steps in order, and the file around what they make. */
#include "exchange/gltf/export/export.h"

static const char *const warning_texts[OSN_GLTF_WARNINGS] = {
    [OSN_GLTF_LATIN_NAMES] = "name(s) are not UTF-8, and were read as Latin-1",
    [OSN_GLTF_ENDLESS_CLIPS] = "animation(s) of infinite length end at their last key",
    [OSN_GLTF_LOOSE_TRACKS] = "track(s) that drive no bone or vertices were left out",
    [OSN_GLTF_MISSING_BASES] = "base key frame(s) name a missing animation, and were ignored",
    [OSN_GLTF_UNINHERITED] = "bone(s) inherit orientation and scale, which they did not",
    [OSN_GLTF_BAD_NORMALS] = "normal(s) without a direction now point up",
    [OSN_GLTF_BAD_NUMBERS] = "texture coordinate(s) that are not finite are now 0",
    [OSN_GLTF_NEGATIVE_WEIGHTS] = "negative bone weight(s) were left out",
    [OSN_GLTF_OTHER_ATTRIBUTES] = ("vertex attribute(s) were left out: second tangents or "
                                   "colours, or texture coordinates past u and v"),
    [OSN_GLTF_UNDRAWN] = "submesh(es) without a point, line or triangle were left out",
    [OSN_GLTF_LODS] = "level(s) of detail were left out",
};

static bool check_sources(osn_gltf *gltf) {
    const osn_mesh *mesh = gltf->mesh;
    if (!mesh)
        return gltf->skeleton ||
               osn_fail(gltf->error, OSN_ERROR_ARGUMENT, "give a skeleton or a mesh to export");
    if (!gltf->skeleton)
        gltf->skeleton = osn_mesh_skeleton(mesh);
    if (!gltf->skeleton && osn_mesh_skeleton_name(mesh))
        return osn_fail(gltf->error, OSN_ERROR_NOT_FOUND, "the link to \"%s\" is not resolved",
                        osn_mesh_skeleton_name(mesh));
    return osn_mesh_check(mesh, gltf->error);
}

/* A scene may not be empty, and a clip that moves nothing still needs a node. */
static bool write_scene(osn_gltf *gltf) {
    if (!json_array_size(gltf->scene_nodes)) {
        osn_gltf_add(gltf, gltf->root, "nodes", json_pack("{ss}", "name", "empty"));
        gltf->failed |= json_array_append_new(gltf->scene_nodes, json_integer(0)) != 0;
    }
    osn_gltf_add(gltf, gltf->root, "scenes", json_pack("{sO}", "nodes", gltf->scene_nodes));
    return true;
}

static bool assemble(osn_gltf *gltf, osn_buffer *file) {
    const osn_buffer *data = &gltf->data;
    if (gltf->overflowed)
        return osn_fail(gltf->error, OSN_ERROR_FORMAT, "a transform is too large to be finite");
    bool text = gltf->options.form == OSN_GLTF_TEXT;
    if (data->size && !data->failed)
        osn_gltf_add(gltf, gltf->root, "buffers",
                     text ? osn_json_buffer(gltf->env, data->data, data->size)
                          : json_pack("{sI}", "byteLength", (json_int_t)data->size));
    if (gltf->failed || data->failed)
        return osn_fail(gltf->error, OSN_ERROR_MEMORY, "out of memory");
    if (text) {
        osn_put_json(file, gltf->root);
        osn_buffer_append_text(file, "\n");
        return true;
    }
    if (!osn_put_glb_start(file, gltf->root, data->size ? 8 + data->size : 0, gltf->error))
        return false;
    if (data->size) {
        osn_put_uint(file, (uint32_t)data->size, 4);
        osn_buffer_append(file, "BIN", 4);
        osn_buffer_append(file, data->data, data->size);
    }
    return true;
}

static void release(osn_gltf *gltf) {
    const void *blocks[] = {gltf->joints, gltf->order,  gltf->handles,    gltf->driven,
                            gltf->parts,  gltf->shapes, gltf->pose_slots, gltf->corners.items};
    for (size_t i = 0; i < OSN_COUNT_OF(blocks); i++)
        osn_free(gltf->env, blocks[i]);
    osn_names_free(&gltf->materials, gltf->env);
    osn_names_free(&gltf->images, gltf->env);
    osn_arena_free(&gltf->arena);
    osn_base_finder_free(&gltf->bases);
    osn_curve_free(&gltf->curve, gltf->env);
    osn_buffer_free(&gltf->data);
    json_decref(gltf->scene_nodes);
    json_decref(gltf->root);
}

bool osn_gltf_write(const osn_skeleton *skeleton, const osn_mesh *mesh,
                    const osn_gltf_options *gltf, const osn_options *options, osn_bytes *bytes,
                    osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_buffer file = {.env = &env};
    osn_gltf state = {
        .env = &env,
        .error = error,
        .skeleton = skeleton,
        .mesh = mesh,
        .options = gltf ? *gltf : (osn_gltf_options){0},
        .root = json_pack("{s{ssss}si}", "asset", "version", "2.0", "generator",
                          "Ossein " OSN_VERSION, "scene", 0),
        .scene_nodes = json_array(),
        .data = {.env = &env},
        .arena = {.env = &env},
        .bases = {.env = &env},
        .corners = {.env = &env},
    };
    *bytes = (osn_bytes){0};
    bool ok = check_sources(&state) && osn_gltf_plan_rig(&state) && osn_gltf_list_clips(&state) &&
              osn_gltf_plan_splits(&state) && osn_gltf_write_rig(&state) &&
              osn_gltf_write_mesh(&state) && write_scene(&state) && osn_gltf_write_clips(&state) &&
              assemble(&state, &file) && osn_buffer_finish(&file, bytes, error);
    for (size_t kind = 0; ok && kind < OSN_GLTF_WARNINGS; kind++)
        if (state.warnings[kind])
            osn_warn(&env, "in glTF, %zu %s", state.warnings[kind], warning_texts[kind]);
    const char *name = mesh ? osn_mesh_name(mesh) : skeleton ? osn_skeleton_name(skeleton) : NULL;
    if (!ok && name && *name)
        osn_error_prefix(error, "%s", name);
    osn_buffer_free(&file);
    release(&state);
    return ok;
}

bool osn_gltf_save(const osn_skeleton *skeleton, const osn_mesh *mesh, const char *path,
                   const osn_gltf_options *gltf, const osn_options *options, osn_error *error) {
    osn_gltf_options chosen = gltf ? *gltf : (osn_gltf_options){0};
    if (chosen.form == OSN_GLTF_DEFAULT && osn_path_has_ending(path, ".gltf"))
        chosen.form = OSN_GLTF_TEXT;
    osn_bytes bytes;
    bool ok = osn_gltf_write(skeleton, mesh, &chosen, options, &bytes, error) &&
              osn_file_replace(path, bytes.data, bytes.size, error);
    osn_bytes_release(&bytes);
    return ok;
}
