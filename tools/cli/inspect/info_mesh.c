#include "cli/inspect/info.h"

#include <stdlib.h>

typedef struct weights {
    size_t count, most_for_a_vertex, unweighted_vertices;
} weights;

static weights count_weights(const osn_geometry *geometry) {
    size_t vertices = osn_geometry_vertex_count(geometry);
    weights result = {osn_geometry_assignment_count(geometry), 0, vertices};
    const osn_bone_assignment *assignments = osn_geometry_assignments(geometry);
    uint32_t *counts = cli_allocate(vertices, sizeof *counts);
    for (size_t i = 0; i < result.count; i++) {
        size_t count = ++counts[assignments[i].vertex];
        result.unweighted_vertices -= count == 1;
        if (count > result.most_for_a_vertex)
            result.most_for_a_vertex = count;
    }
    free(counts);
    return result;
}

static int last_target(const osn_mesh *mesh) {
    return (int)osn_mesh_submesh_count(mesh);
}

static void print_submeshes(const osn_mesh *mesh) {
    cli_table table = {0};
    cli_info_section(&table, "submeshes", osn_mesh_submesh_count(mesh),
                     "index|name|material|target|operation|indices");
    for (size_t i = 0; i < osn_mesh_submesh_count(mesh); i++) {
        const osn_submesh *submesh = osn_mesh_submesh(mesh, i);
        cli_table_cell(&table, "%zu", i);
        cli_table_cell(&table, "%s", osn_submesh_name(submesh));
        cli_table_cell(&table, "%s", osn_submesh_material(submesh));
        cli_table_cell(&table, "%d", osn_submesh_target(submesh));
        cli_table_cell(&table, "%s", osn_operation_name(osn_submesh_operation(submesh)));
        cli_table_cell(&table, "%zu", osn_submesh_index_count(submesh, 0));
        cli_table_end_row(&table);
    }
    cli_table_print(&table, 2);
}

static void add_attributes(cli_table *table, const osn_geometry *geometry) {
    char *names = cli_format("%s", "");
    for (size_t i = 0; i < osn_geometry_element_count(geometry); i++) {
        const char *name = osn_semantic_name(osn_geometry_element(geometry, i)->semantic);
        char *longer = cli_format("%s%s%s", names, i ? " " : "", name);
        free(names);
        names = longer;
    }
    cli_table_cell(table, "%s", names);
    free(names);
}

static void print_geometry(const osn_mesh *mesh) {
    size_t sets = 0;
    for (int target = 0; target <= last_target(mesh); target++)
        sets += osn_mesh_geometry(mesh, target) != NULL;
    cli_table table = {0};
    cli_info_section(&table, "sets of vertices", sets,
                     "target|vertices|weights|most on a vertex|unweighted|attributes");
    for (int target = 0; target <= last_target(mesh); target++) {
        const osn_geometry *geometry = osn_mesh_geometry(mesh, target);
        if (!geometry)
            continue;
        weights found = count_weights(geometry);
        cli_table_cell(&table, "%d", target);
        cli_table_cell(&table, "%zu", osn_geometry_vertex_count(geometry));
        cli_table_cell(&table, "%zu", found.count);
        cli_table_cell(&table, "%zu", found.most_for_a_vertex);
        cli_table_cell(&table, "%zu", found.unweighted_vertices);
        add_attributes(&table, geometry);
        cli_table_end_row(&table);
    }
    cli_table_print(&table, 2);
}

static void print_poses(const osn_mesh *mesh) {
    cli_table table = {0};
    cli_info_section(&table, "poses", (size_t)osn_mesh_pose_count(mesh),
                     "index|name|target|vertices|normals");
    for (int i = 0; i < osn_mesh_pose_count(mesh); i++) {
        const osn_pose *pose = osn_mesh_pose(mesh, i);
        cli_table_cell(&table, "%d", i);
        cli_table_cell(&table, "%s", pose->name);
        cli_table_cell(&table, "%d", pose->target);
        cli_table_cell(&table, "%zu", pose->count);
        cli_table_cell(&table, "%s", pose->normals ? "yes" : "no");
        cli_table_end_row(&table);
    }
    cli_table_print(&table, 2);
}

void cli_info_mesh(const osn_mesh *mesh) {
    const char *skeleton = osn_mesh_skeleton_name(mesh);
    osn_box box = osn_mesh_bounds(mesh).box;
    cli_line("skeleton: %s", skeleton ? skeleton : "none");
    cli_line("bounds: (%g, %g, %g) to (%g, %g, %g)", box.min.x, box.min.y, box.min.z, box.max.x,
             box.max.y, box.max.z);
    cli_line("levels of detail: %zu", osn_mesh_lod_count(mesh));
    cli_line("edge lists: %s", osn_mesh_has_edge_lists(mesh) ? "yes" : "no");
    print_submeshes(mesh);
    print_geometry(mesh);
    print_poses(mesh);
    cli_table table = {0};
    cli_info_section(&table, "animations", osn_mesh_animation_count(mesh),
                     CLI_INFO_ANIMATION_HEADING);
    for (size_t i = 0; i < osn_mesh_animation_count(mesh); i++)
        cli_info_animation(&table, osn_mesh_animation(mesh, i));
    cli_table_print(&table, 2);
}

static void submesh_json(cli_json *json, const osn_submesh *submesh) {
    cli_json_object(json, NULL);
    cli_json_text(json, "name", osn_submesh_name(submesh));
    cli_json_text(json, "material", osn_submesh_material(submesh));
    cli_json_integer(json, "target", osn_submesh_target(submesh));
    cli_json_text(json, "operation", osn_operation_name(osn_submesh_operation(submesh)));
    cli_json_integer(json, "indices", (long long)osn_submesh_index_count(submesh, 0));
    cli_json_integer(json, "extremes", (long long)osn_submesh_extreme_count(submesh));
    cli_json_end(json);
}

static void geometry_json(cli_json *json, const osn_geometry *geometry, int target) {
    weights found = count_weights(geometry);
    cli_json_object(json, NULL);
    cli_json_integer(json, "target", target);
    cli_json_integer(json, "vertices", (long long)osn_geometry_vertex_count(geometry));
    cli_json_integer(json, "weights", (long long)found.count);
    cli_json_integer(json, "most_weights", (long long)found.most_for_a_vertex);
    cli_json_integer(json, "unweighted", (long long)found.unweighted_vertices);
    cli_json_array(json, "attributes");
    for (size_t i = 0; i < osn_geometry_element_count(geometry); i++) {
        const osn_vertex_element *element = osn_geometry_element(geometry, i);
        cli_json_object(json, NULL);
        cli_json_text(json, "semantic", osn_semantic_name(element->semantic));
        cli_json_integer(json, "index", element->index);
        cli_json_text(json, "type", osn_vertex_type_name(element->type));
        cli_json_end(json);
    }
    cli_json_end(json);
    cli_json_end(json);
}

static void pose_json(cli_json *json, const osn_pose *pose) {
    cli_json_object(json, NULL);
    cli_json_text(json, "name", pose->name);
    cli_json_integer(json, "target", pose->target);
    cli_json_integer(json, "vertices", (long long)pose->count);
    cli_json_bool(json, "normals", pose->normals != NULL);
    cli_json_end(json);
}

void cli_info_mesh_json(cli_json *json, const osn_mesh *mesh) {
    osn_bounds bounds = osn_mesh_bounds(mesh);
    cli_json_text(json, "skeleton", osn_mesh_skeleton_name(mesh));
    cli_json_object(json, "bounds");
    cli_json_vec3(json, "min", bounds.box.min);
    cli_json_vec3(json, "max", bounds.box.max);
    cli_json_float(json, "radius", bounds.radius);
    cli_json_end(json);
    cli_json_integer(json, "levels_of_detail", (long long)osn_mesh_lod_count(mesh));
    cli_json_bool(json, "edge_lists", osn_mesh_has_edge_lists(mesh));

    cli_json_array(json, "submeshes");
    for (size_t i = 0; i < osn_mesh_submesh_count(mesh); i++)
        submesh_json(json, osn_mesh_submesh(mesh, i));
    cli_json_end(json);

    cli_json_array(json, "geometry");
    for (int target = 0; target <= last_target(mesh); target++)
        if (osn_mesh_geometry(mesh, target))
            geometry_json(json, osn_mesh_geometry(mesh, target), target);
    cli_json_end(json);

    cli_json_array(json, "poses");
    for (int i = 0; i < osn_mesh_pose_count(mesh); i++)
        pose_json(json, osn_mesh_pose(mesh, i));
    cli_json_end(json);

    cli_json_array(json, "animations");
    for (size_t i = 0; i < osn_mesh_animation_count(mesh); i++)
        cli_info_animation_json(json, osn_mesh_animation(mesh, i));
    cli_json_end(json);
}
