/* What the two mesh targets do with a file: read it, save it in each form, and skin it. */
#include "fuzz/support.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PLAYED = 4 };

static osn_bytes write_with(const osn_mesh *mesh, const osn_write_options *options) {
    osn_error error = {0};
    osn_bytes bytes;
    bool written = osn_mesh_write(mesh, options, &bytes, &error);
    bool excused = error.code == OSN_ERROR_LIMIT ||
                   (options->version && error.code == OSN_ERROR_UNSUPPORTED) ||
                   (options->form == OSN_FORM_BINARY && strstr(error.message, "line break"));
    fuzz_require(written || excused, "it can be written", &error);
    return bytes;
}

/* A second saving gives the bytes of the first. */
static void save_again(const osn_mesh *mesh, osn_write_options options) {
    osn_bytes saved = write_with(mesh, &options);
    if (!saved.data)
        return;
    osn_error error;
    osn_mesh *again = osn_mesh_read(saved.data, saved.size, NULL, NULL, &error);
    fuzz_require(again != NULL, "what was written loads", &error);
    fuzz_require(osn_mesh_submesh_count(again) == osn_mesh_submesh_count(mesh) &&
                     osn_mesh_pose_count(again) == osn_mesh_pose_count(mesh) &&
                     osn_mesh_animation_count(again) == osn_mesh_animation_count(mesh) &&
                     osn_mesh_lod_count(again) == osn_mesh_lod_count(mesh),
                 "every part comes back", NULL);
    if (options.form == OSN_FORM_BINARY) {
        osn_bytes second = write_with(again, &options);
        fuzz_require(second.size == saved.size && memcmp(second.data, saved.data, saved.size) == 0,
                     "binary is stable", NULL);
        osn_bytes_release(&second);
    }
    osn_mesh_release(again);
    osn_bytes_release(&saved);
}

static void give_skeleton(osn_mesh *mesh) {
    osn_skeleton *skeleton = osn_skeleton_create("fuzz.skeleton", NULL, NULL);
    osn_transform binding = {{1, 2, 3}, {0.6F, 0, 0.8F, 0}, {1, 2, 1}};
    osn_skeleton_add_bone(skeleton, "hip", OSN_NO_BONE, &binding, NULL);
    osn_skeleton_add_bone(skeleton, "knee", 0, &binding, NULL);
    osn_mesh_set_skeleton(mesh, NULL, skeleton, NULL);
    osn_skeleton_release(skeleton);
}

static void skin_target(const osn_entity *entity, int target) {
    osn_target_info info = osn_entity_target(entity, target);
    if (!info.vertex_count)
        return;
    osn_vec3 *values = malloc(info.vertex_count * 3 * sizeof *values);
    osn_skin_job job = {.target = target, .count = info.vertex_count, .positions = {values, 0}};
    if (info.normals)
        job.normals.data = values + info.vertex_count;
    if (info.tangents)
        job.tangents.data = values + info.vertex_count * 2;
    osn_error error;
    fuzz_require(osn_entity_skin(entity, &job, &error), "it can be skinned", &error);
    free(values);
}

/* The input's size picks the options. */
static void play(osn_mesh *mesh, size_t size) {
    if (osn_mesh_skeleton_name(mesh))
        give_skeleton(mesh);
    osn_entity_options options = {.influences = (uint32_t)(size % 9),
                                  .method = (osn_skin_method)(size / 9 % 2)};
    osn_error error;
    osn_entity *entity = osn_entity_create(mesh, NULL, &options, &error);
    fuzz_require(entity != NULL, "what loads makes an entity", &error);
    osn_instance *instance = osn_entity_instance(entity);
    osn_entity_set_pose_weight(entity, 0, 0.5F);
    for (size_t i = 0; i <= osn_mesh_animation_count(mesh) && i <= MOST_PLAYED; i++) {
        if (i) {
            const char *name = osn_animation_name(osn_mesh_animation(mesh, i - 1));
            osn_state_set_enabled(osn_instance_find_state(instance, name), true);
        }
        osn_instance_advance(instance, 0.3F);
        fuzz_require(osn_entity_update(entity, NULL, 0, &error), "it updates", &error);
        osn_entity_bounds(entity);
        for (int target = 0; target < osn_entity_target_count(entity); target++)
            skin_target(entity, target);
    }
    osn_entity_destroy(entity);
}

void fuzz_mesh(const uint8_t *data, size_t size, osn_form form) {
    if (osn_file_identify(data, size).form != form)
        return;
    osn_error error = {0};
    osn_options options = fuzz_options();
    osn_mesh *mesh = osn_mesh_read(data, size, "input", &options, &error);
    if (!mesh) {
        fuzz_require_named(&error);
        return;
    }
    fuzz_require(osn_mesh_check(mesh, &error), "what loads is sound", &error);
    osn_mesh *clone = osn_mesh_clone(mesh, NULL, &error);
    fuzz_require(clone != NULL, "it can be cloned", &error);
    save_again(clone, (osn_write_options){.form = OSN_FORM_BINARY});
    save_again(clone, (osn_write_options){.form = OSN_FORM_XML});
    save_again(clone, (osn_write_options){.form = OSN_FORM_BINARY,
                                          .byte_order = OSN_BYTE_ORDER_BIG,
                                          .version = size % 2 ? "1.41" : "1.8"});
    osn_mesh_release(clone);
    play(mesh, size);
    osn_mesh_release(mesh);
}
