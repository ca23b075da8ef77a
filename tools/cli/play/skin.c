#include "cli/play/deform.h"

#include <stdlib.h>

static bool as_json, whole_clips;

typedef struct frame {
    osn_entity *entity;
    cli_vertex *vertices;
    osn_box exact, from_bones;
    osn_box clips; /* with --clip-bounds */
} frame;

static void json_box(cli_json *json, const char *key, const osn_box *box) {
    if (osn_box_is_empty(box)) {
        cli_json_text(json, key, NULL);
        return;
    }
    cli_json_object(json, key);
    cli_json_vec3(json, "min", box->min);
    cli_json_vec3(json, "max", box->max);
    cli_json_end(json);
}

static void json_target(cli_json *json, int target, osn_target_info info,
                        const cli_vertex *vertices) {
    size_t count = info.vertex_count;
    osn_vec3 *values = cli_allocate(count, sizeof *values);
    cli_json_object(json, NULL);
    cli_json_integer(json, "target", target);
    for (size_t i = 0; i < count; i++)
        values[i] = vertices[i].position;
    cli_json_floats(json, "positions", (const float *)values, 3 * count);
    if (info.normals) {
        for (size_t i = 0; i < count; i++)
            values[i] = vertices[i].normal;
        cli_json_floats(json, "normals", (const float *)values, 3 * count);
    }
    cli_json_end(json);
    free(values);
}

static void print_json(const frame *result) {
    cli_json json = {.out = stdout};
    cli_json_object(&json, NULL);
    cli_json_array(&json, "geometry");
    const cli_vertex *vertices = result->vertices;
    for (int target = 0; target < osn_entity_target_count(result->entity); target++) {
        osn_target_info info = osn_entity_target(result->entity, target);
        if (osn_mesh_geometry(osn_entity_mesh(result->entity), target))
            json_target(&json, target, info, vertices);
        vertices += info.vertex_count;
    }
    cli_json_end(&json);
    json_box(&json, "bounds", &result->exact);
    json_box(&json, "bone_bounds", &result->from_bones);
    if (whole_clips)
        json_box(&json, "clip_bounds", &result->clips);
    cli_json_end(&json);
}

static void add_vec3(cli_table *table, osn_vec3 value) {
    cli_table_cell(table, "% .5f", value.x);
    cli_table_cell(table, "% .5f", value.y);
    cli_table_cell(table, "% .5f", value.z);
}

static void add_box(cli_table *table, const char *name, const osn_box *box) {
    if (osn_box_is_empty(box))
        return;
    cli_table_cell(table, "%s", name);
    add_vec3(table, box->min);
    add_vec3(table, box->max);
    cli_table_end_row(table);
}

static void print_tables(const frame *result) {
    cli_table table = {0};
    cli_table_heading(&table, "target|vertex| x| y| z| nx| ny| nz");
    const cli_vertex *vertex = result->vertices;
    for (int target = 0; target < osn_entity_target_count(result->entity); target++) {
        osn_target_info info = osn_entity_target(result->entity, target);
        for (size_t i = 0; i < info.vertex_count; i++, vertex++) {
            cli_table_cell(&table, "%d", target);
            cli_table_cell(&table, "%zu", i);
            add_vec3(&table, vertex->position);
            if (info.normals)
                add_vec3(&table, vertex->normal);
            cli_table_end_row(&table);
        }
    }
    cli_table_print(&table, 0);
    cli_line("%s", "");
    cli_table_heading(&table, "bounds| min x| min y| min z| max x| max y| max z");
    add_box(&table, "vertices", &result->exact);
    add_box(&table, "from bones", &result->from_bones);
    add_box(&table, "whole clips", &result->clips);
    cli_table_print(&table, 0);
}

static bool measure(frame *result, size_t count, osn_error *error) {
    for (size_t i = 0; i < count; i++)
        osn_box_add_point(&result->exact, result->vertices[i].position);
    result->from_bones = osn_entity_bounds(result->entity);
    const osn_states *states = osn_instance_states(osn_entity_instance(result->entity));
    for (osn_state *state = NULL;
         whole_clips && (state = osn_states_next_enabled(states, state));) {
        osn_box box;
        if (!osn_entity_clip_bounds(result->entity, osn_state_name(state), &box, error))
            return false;
        osn_box_add_box(&result->clips, &box);
    }
    return true;
}

static bool print_frame(osn_entity *entity) {
    size_t count = cli_deform_count(entity);
    frame result = {.entity = entity, .exact = osn_box_empty(), .clips = osn_box_empty()};
    result.vertices = cli_allocate(count, sizeof *result.vertices);
    osn_error error;
    bool ok = cli_deform(entity, result.vertices, &error) && measure(&result, count, &error);
    if (cli_check(ok, &error))
        (as_json ? print_json : print_tables)(&result);
    free(result.vertices);
    return ok;
}

static int run(const cli_call *call) {
    cli_input input;
    if (!cli_open(&input, call->operands[0], CLI_WITH_LINKS))
        return CLI_FAILED;
    osn_entity *entity = NULL;
    if (input.mesh) {
        cli_deform_prepare(&input);
        entity = cli_deform_create(&input);
    } else {
        cli_error("%s is not a mesh; `ossein pose` plays a skeleton", input.path);
    }
    bool ok =
        entity && cli_play_instance(osn_entity_instance(entity), input.path) && print_frame(entity);
    cli_graph_warn_of_late_values(0);
    if (entity)
        cli_graph_stop(osn_entity_instance(entity));
    osn_entity_destroy(entity);
    cli_close(&input);
    return ok ? CLI_OK : CLI_FAILED;
}

static const cli_option options[] = {
    {"--json", NULL, cli_set_flag, &as_json, "print JSON"},
    {"--clip-bounds", NULL, cli_set_flag, &whole_clips,
     "also a box that holds each --anim, played alone"},
    {0},
};

const cli_command cli_skin_command = {
    .name = "skin",
    .summary = "Print a mesh's deformed vertices and their bounds",
    .usage = "MESH [PLAY] [--json]",
    .details = "Morphs and poses apply first, then bones. Target 0 is the shared vertices, and\n"
               "any other is a submesh's index + 1.",
    .example = "ossein skin walker.mesh --anim walk --time 0.3 --pose smile=1 --json",
    .min_operands = 1,
    .max_operands = 1,
    .options = {options, cli_play_options, cli_deform_options, cli_search_options,
                cli_read_options},
    .run = run,
};
