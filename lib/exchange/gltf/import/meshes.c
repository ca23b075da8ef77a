/* Meshes. Strips, fans and loops become lists. */
#include "exchange/gltf/import/reader.h"

enum { POINTS, LINES, LINE_LOOP, LINE_STRIP, TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN };

static size_t count_faces(size_t mode, size_t corners, size_t count) {
    if (mode == POINTS || mode == LINES || mode == TRIANGLES)
        return count / corners;
    return count < corners ? 0 : mode == LINE_LOOP ? count : count - corners + 1;
}

/* Which of `count` indices is this corner of this face. */
static size_t corner_place(size_t mode, size_t corners, size_t count, size_t face, size_t corner) {
    switch (mode) {
    case LINE_LOOP:
    case LINE_STRIP:
        return (face + corner) % count;
    case TRIANGLE_STRIP:
        return face + (face % 2 && corner ? 3 - corner : corner);
    case TRIANGLE_FAN:
        return corner == 2 ? 0 : face + corner + 1;
    default:
        return face * corners + corner;
    }
}

static void read_faces(osn_gltf_reader *reader, const json_t *json,
                       osn_scene_primitive *primitive) {
    size_t mode = osn_gltf_integer(reader, json, "mode", TRIANGLES);
    if (mode > TRIANGLE_FAN)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "%zu is no mode of a primitive", mode);
    size_t corners = primitive->corners = mode == POINTS ? 1 : mode < TRIANGLES ? 2 : 3;
    size_t vertex_count = reader->scene->vertices.items[primitive->vertices].count;
    size_t accessor = osn_gltf_index(reader, json_object_get(json, "indices"), "accessors");
    size_t count = vertex_count, *dropped = &reader->scene->warnings[OSN_WARN_DROPPED_FACES];
    const uint32_t *given =
        accessor == OSN_ABSENT ? NULL : osn_gltf_read_indices(reader, accessor, &count);
    size_t faces = count_faces(mode, corners, count);
    *dropped += (mode == LINES || mode == TRIANGLES) && count % corners;
    uint32_t *indices = osn_gltf_take(reader, faces, corners * sizeof *indices);
    for (size_t face = 0; indices && face < faces; face++) {
        bool whole = true;
        for (size_t k = 0; k < corners; k++) {
            size_t place = corner_place(mode, corners, count, face, k);
            uint32_t vertex = given ? given[place] : (uint32_t)place;
            indices[primitive->index_count + k] = vertex;
            whole &= vertex < vertex_count;
        }
        primitive->index_count += whole ? corners : 0;
        *dropped += !whole;
    }
    primitive->indices = indices;
}

static void read_primitive(osn_gltf_reader *reader, const json_t *mesh, const json_t *json) {
    size_t material = osn_gltf_index(reader, json_object_get(json, "material"), "materials");
    osn_scene_primitive primitive = {.name = osn_gltf_text(reader, mesh, "name"),
                                     .vertices = osn_gltf_read_vertices(reader, mesh, json),
                                     .material =
                                         material == OSN_ABSENT ? OSN_SCENE_NONE : (int)material,
                                     .extras = json_object_get(json, "extras"),
                                     .mesh_extras = json_object_get(mesh, "extras")};
    if (primitive.vertices == OSN_SCENE_NONE) {
        reader->scene->warnings[OSN_WARN_NO_POSITIONS]++;
        return;
    }
    read_faces(reader, json, &primitive);
    if (primitive.index_count)
        (void)OSN_GLTF_ADD(reader, primitives, &primitive);
}

const osn_gltf_mesh *osn_gltf_read_mesh(osn_gltf_reader *reader, size_t index) {
    osn_gltf_mesh *mesh = &reader->meshes[index];
    if (mesh->read)
        return mesh;
    const json_t *json = osn_gltf_item(reader, "meshes", index);
    const json_t *primitives = osn_gltf_member(reader, json, "primitives", JSON_ARRAY);
    mesh->read = true;
    mesh->first_primitive = reader->scene->primitives.count;
    for (size_t i = 0; !reader->failed && i < json_array_size(primitives); i++) {
        const json_t *primitive = json_array_get(primitives, i);
        size_t targets = json_array_size(json_object_get(primitive, "targets"));
        mesh->morph_count = targets > mesh->morph_count ? targets : mesh->morph_count;
        read_primitive(reader, json, primitive);
    }
    mesh->primitive_count = reader->scene->primitives.count - mesh->first_primitive;
    return osn_gltf_place(reader, "meshes", index) ? mesh : NULL;
}
