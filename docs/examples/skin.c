/* Plays a second of a mesh's animation on the CPU. usage: skin FOLDER MESH ANIMATION */
#include <ossein/ossein.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct vertex {
    osn_vec3 position, normal;
    float u, v; /* skinning leaves these alone */
} vertex;

static bool play(osn_entity *entity, int target, vertex *vertices, osn_error *error) {
    osn_target_info info = osn_entity_target(entity, target);
    osn_skin_job job = {.target = target, .count = info.vertex_count};
    job.positions = (osn_stream){&vertices->position, sizeof *vertices};
    if (info.normals)
        job.normals = (osn_stream){&vertices->normal, sizeof *vertices};

    for (int frame = 0; frame < 60; frame++) {
        osn_instance_advance(osn_entity_instance(entity), 1.0f / 60);
        if (!osn_entity_update(entity, NULL, 0, error) || !osn_entity_skin(entity, &job, error))
            return false;
        osn_box box = osn_entity_bounds(entity);
        printf("first vertex at y = %.3f, none above %.3f\n", vertices->position.y, box.max.y);
    }
    return true;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: skin FOLDER MESH ANIMATION"};
    osn_manager *manager = argc == 4 ? osn_manager_create(NULL, &error) : NULL;
    bool ok = manager && osn_manager_add_location(manager, argv[1], NULL, &error);
    osn_mesh *mesh = ok ? osn_manager_load_mesh(manager, argv[2], &error) : NULL;
    osn_entity *entity = mesh ? osn_entity_create(mesh, NULL, NULL, &error) : NULL;
    ok = entity &&
         osn_state_set_enabled(osn_instance_find_state(osn_entity_instance(entity), argv[3]), true);
    if (entity && !ok)
        snprintf(error.message, sizeof error.message, "no animation '%s'", argv[3]);
    if (ok && osn_mesh_submesh_count(mesh) > 0) {
        int target = osn_submesh_target(osn_mesh_submesh(mesh, 0));
        vertex *vertices = calloc(osn_entity_target(entity, target).vertex_count, sizeof *vertices);
        ok = vertices && play(entity, target, vertices, &error);
        free(vertices);
    }
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
    osn_manager_destroy(manager);
    return !ok;
}
