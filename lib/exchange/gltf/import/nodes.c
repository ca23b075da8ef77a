/* The default scene's node tree, the skins, and the meshes at the nodes. */
#include "exchange/gltf/import/reader.h"

static osn_matrix from_columns(const float *numbers) {
    osn_matrix matrix;
    for (int i = 0; i < 12; i++)
        matrix.m[i / 4][i % 4] = numbers[i % 4 * 4 + i / 4];
    return matrix;
}

static void read_transform(osn_gltf_reader *reader, const json_t *json, osn_scene_node *node) {
    float matrix[16], p[3] = {0, 0, 0}, q[4] = {0, 0, 0, 1}, s[3] = {1, 1, 1};
    if (osn_gltf_read_numbers(reader, json, "matrix", matrix, 16)) {
        node->rest = from_columns(matrix);
        node->parts = osn_matrix_decompose(&node->rest);
        return;
    }
    osn_gltf_read_numbers(reader, json, "translation", p, 3);
    osn_gltf_read_numbers(reader, json, "rotation", q, 4);
    osn_gltf_read_numbers(reader, json, "scale", s, 3);
    node->parts = (osn_transform){{p[0], p[1], p[2]},
                                  osn_quat_normalise(osn_quat_make(q[3], q[0], q[1], q[2])),
                                  {s[0], s[1], s[2]}};
    node->rest = osn_matrix_from_transform(&node->parts);
}

static void read_node(osn_gltf_reader *reader, size_t index, int parent) {
    const json_t *json = osn_gltf_item(reader, "nodes", index);
    osn_scene_node node = {.name = osn_gltf_text(reader, json, "name"),
                           .parent = parent,
                           .number = index,
                           .attachment = json_object_get(json, "mesh") ||
                                         json_object_get(json, "camera") ||
                                         osn_gltf_extension(json, "KHR_lights_punctual"),
                           .extras = json_object_get(json, "extras")};
    read_transform(reader, json, &node);
    reader->scene->warnings[OSN_WARN_GPU_INSTANCES] +=
        osn_gltf_extension(json, "EXT_mesh_gpu_instancing") != NULL;
    reader->nodes[index].place = (int)reader->scene->nodes.count;
    (void)OSN_GLTF_ADD(reader, nodes, &node);
    osn_gltf_place(reader, "nodes", index);
}

/* One index of an array of them. */
static size_t node_at(osn_gltf_reader *reader, const json_t *array, size_t at) {
    size_t index = osn_gltf_index(reader, json_array_get(array, at), "nodes");
    if (index == OSN_ABSENT)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "a list of nodes holds null");
    return index;
}

static bool find_parents(osn_gltf_reader *reader) {
    for (size_t i = 0; i < osn_gltf_count(reader, "nodes"); i++) {
        const json_t *children =
            osn_gltf_member(reader, osn_gltf_item(reader, "nodes", i), "children", JSON_ARRAY);
        reader->nodes[i].place = OSN_NO_NODE;
        for (size_t k = 0; k < json_array_size(children); k++) {
            size_t child = node_at(reader, children, k);
            if (child == OSN_ABSENT)
                break;
            if (reader->nodes[child].has_parent)
                osn_gltf_fail(reader, OSN_ERROR_FORMAT, "nodes[%zu] has more than one parent",
                              child);
            reader->nodes[child].has_parent = true;
        }
        if (!osn_gltf_place(reader, "nodes", i))
            return false;
    }
    return true;
}

typedef struct waiting {
    size_t node;
    int parent;
} waiting;

/* Stacks the scene's roots, the first on top. Without a scene, they are all that have no parent.
 * Since a root has no parent and no node has two, the walk from them meets each node once. */
static size_t stack_roots(osn_gltf_reader *reader, waiting *stack) {
    size_t chosen = osn_gltf_index(reader, json_object_get(reader->root, "scene"), "scenes");
    chosen = chosen == OSN_ABSENT ? 0 : chosen;
    const json_t *scene = osn_gltf_item(reader, "scenes", chosen);
    const json_t *roots = osn_gltf_member(reader, scene, "nodes", JSON_ARRAY);
    reader->scene->extras = json_object_get(scene, "extras");
    size_t count = 0;
    for (size_t i = scene ? json_array_size(roots) : osn_gltf_count(reader, "nodes");
         !reader->failed && i-- > 0;) {
        size_t node = scene ? node_at(reader, roots, i) : i;
        if (node != OSN_ABSENT && !reader->nodes[node].has_parent) {
            stack[count++] = (waiting){node, 0};
            reader->nodes[node].has_parent = true;
        } else if (scene) {
            osn_gltf_fail(reader, OSN_ERROR_FORMAT,
                          "its root nodes[%zu] is listed twice, has a parent, or is in a ring",
                          node);
        }
    }
    return osn_gltf_place(reader, "scenes", chosen) ? count : 0;
}

static bool read_tree(osn_gltf_reader *reader) {
    waiting *stack = osn_gltf_take(reader, osn_gltf_count(reader, "nodes"), sizeof *stack);
    size_t count = stack ? stack_roots(reader, stack) : 0;
    if (count == 1)
        stack[0].parent = OSN_NO_NODE;
    else if (!reader->failed)
        osn_gltf_check(reader, osn_scene_add_root(reader->scene, "ROOT", reader->error));
    while (!reader->failed && count) {
        waiting next = stack[--count];
        read_node(reader, next.node, next.parent);
        const json_t *children =
            json_object_get(osn_gltf_item(reader, "nodes", next.node), "children");
        for (size_t i = json_array_size(children); i-- > 0;)
            stack[count++] =
                (waiting){node_at(reader, children, i), reader->nodes[next.node].place};
    }
    return !reader->failed;
}

static void read_skin(osn_gltf_reader *reader, const json_t *json) {
    const json_t *list = osn_gltf_member(reader, json, "joints", JSON_ARRAY);
    size_t count = json_array_size(list), given = count;
    size_t accessor =
        osn_gltf_index(reader, json_object_get(json, "inverseBindMatrices"), "accessors");
    const float *matrices =
        accessor == OSN_ABSENT ? NULL : osn_gltf_read_floats(reader, accessor, 16, false, &given);
    if (!count || given < count)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "it lacks joints, or their matrices");
    osn_scene_joint *joints = osn_gltf_take(reader, count, sizeof *joints);
    for (size_t i = 0; joints && i < count; i++) {
        size_t node = node_at(reader, list, i);
        if (node == OSN_ABSENT)
            return;
        joints[i] =
            (osn_scene_joint){osn_gltf_text(reader, osn_gltf_item(reader, "nodes", node), "name"),
                              reader->nodes[node].place,
                              matrices ? from_columns(matrices + 16 * i) : osn_matrix_identity()};
    }
    osn_scene_skin skin = {joints, count, NULL, json_object_get(json, "extras")};
    (void)OSN_GLTF_ADD(reader, skins, &skin);
}

static void read_instances(osn_gltf_reader *reader, size_t index) {
    const json_t *json = osn_gltf_item(reader, "nodes", index);
    size_t number = osn_gltf_index(reader, json_object_get(json, "mesh"), "meshes");
    size_t skin = osn_gltf_index(reader, json_object_get(json, "skin"), "skins");
    const osn_gltf_mesh *mesh = number == OSN_ABSENT ? NULL : osn_gltf_read_mesh(reader, number);
    if (!mesh)
        return;
    osn_gltf_node *node = &reader->nodes[index];
    node->morph_count = mesh->morph_count;
    float *weights = osn_gltf_take(reader, mesh->morph_count, sizeof *weights);
    if (weights && (osn_gltf_read_numbers(reader, json, "weights", weights, mesh->morph_count) ||
                    osn_gltf_read_numbers(reader, osn_gltf_item(reader, "meshes", number),
                                          "weights", weights, mesh->morph_count)))
        node->morph_weights = weights;
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        osn_scene_instance instance = {node->place, (int)(mesh->first_primitive + i),
                                       skin == OSN_ABSENT ? OSN_SCENE_NONE : (int)skin,
                                       node->morph_weights};
        if (!OSN_GLTF_ADD(reader, instances, &instance))
            return;
    }
}

bool osn_gltf_read_nodes(osn_gltf_reader *reader) {
    osn_scene *scene = reader->scene;
    if (!find_parents(reader) || !read_tree(reader))
        return false;
    for (size_t i = 0; i < osn_gltf_count(reader, "skins"); i++) {
        read_skin(reader, osn_gltf_item(reader, "skins", i));
        if (!osn_gltf_place(reader, "skins", i))
            return false;
    }
    for (size_t i = scene->nodes.items[0].implicit; i < scene->nodes.count; i++) {
        read_instances(reader, scene->nodes.items[i].number);
        if (!osn_gltf_place(reader, "nodes", scene->nodes.items[i].number))
            return false;
    }
    for (size_t i = 0; i < osn_gltf_count(reader, "meshes"); i++)
        scene->warnings[OSN_WARN_OTHER_SCENES] += !reader->meshes[i].read;
    return true;
}
