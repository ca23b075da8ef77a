/* What a vertex shader is given: weights once, and a palette in each frame. The shader's sum is
 * then done in C for one vertex, beside the library's own skinning. usage: gpu FOLDER */
#include <ossein/ossein.h>

#include <stdio.h>

enum { TARGET = 1, MOST_VERTICES = 2048, MOST_BONES = 64, VERTEX = 100 };

typedef struct vertex {
    uint8_t bones[4];
    float weights[4];
} vertex;

static osn_vec3 shader(osn_vec3 position, const vertex *v, const osn_matrix *palette) {
    osn_vec3 sum = {0, 0, 0};
    for (int i = 0; i < 4; i++)
        sum = osn_vec3_add(
            sum, osn_vec3_scale(osn_matrix_point(&palette[v->bones[i]], position), v->weights[i]));
    return sum;
}

static bool draw(osn_entity *entity, osn_error *error) {
    static osn_vec3 positions[MOST_VERTICES], skinned[MOST_VERTICES];
    static vertex vertices[MOST_VERTICES];
    osn_target_info info = osn_entity_target(entity, TARGET);
    if (info.vertex_count <= VERTEX || info.vertex_count > MOST_VERTICES)
        return false;

    /* Once, for the vertex buffers. */
    osn_weights_job weights = {.target = TARGET,
                               .count = info.vertex_count,
                               .indices = {vertices->bones, sizeof *vertices},
                               .weights = {vertices->weights, sizeof *vertices},
                               .index_type = OSN_PACK_UINT8};
    const osn_geometry *geometry = osn_mesh_geometry(osn_entity_mesh(entity), TARGET);
    if (!osn_geometry_get(geometry, OSN_SEMANTIC_POSITION, 0, (float *)positions, 3) ||
        !osn_entity_pack_weights(entity, &weights, error))
        return false;

    /* In each frame, for a uniform buffer. */
    osn_matrix palette[MOST_BONES];
    osn_instance *instance = osn_entity_instance(entity);
    if (!osn_state_set_enabled(osn_instance_find_state(instance, "run"), true) ||
        !osn_instance_advance(instance, 0.2f) || !osn_entity_update(entity, NULL, 0, error) ||
        osn_entity_palette(entity, TARGET, palette, MOST_BONES) > MOST_BONES)
        return false;

    osn_skin_job job = {.target = TARGET, .count = info.vertex_count, .positions.data = skinned};
    if (!osn_entity_skin(entity, &job, error))
        return false;
    osn_vec3 shaded = shader(positions[VERTEX], &vertices[VERTEX], palette);
    printf("the vertex moved %.2f, and the two ways differ by %.4f\n",
           osn_vec3_length(osn_vec3_sub(shaded, positions[VERTEX])),
           osn_vec3_length(osn_vec3_sub(shaded, skinned[VERTEX])));
    return true;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: gpu FOLDER, the one with the walker"};
    osn_manager *manager = argc == 2 ? osn_manager_create(NULL, &error) : NULL;
    bool ok = manager && osn_manager_add_location(manager, argv[1], NULL, &error);
    osn_mesh *mesh = ok ? osn_manager_load_mesh(manager, "walker.mesh", &error) : NULL;
    osn_entity *entity = mesh ? osn_entity_create(mesh, NULL, NULL, &error) : NULL;
    ok = entity && draw(entity, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
    osn_manager_destroy(manager);
    return !ok;
}
