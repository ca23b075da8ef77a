#include "cli/commands.h"

#include <stdlib.h>

static bool as_json;

typedef struct pose {
    const osn_skeleton *skeleton;
    int count;
    osn_transform *derived;
    osn_matrix *matrices;
    osn_graph_activity *nodes; /* NULL without a graph */
    size_t node_count;
} pose;

static void print_nodes_as_json(const pose *result, cli_json *json) {
    cli_json_array(json, "nodes");
    for (size_t i = 0; i < result->node_count; i++) {
        const osn_graph_activity *node = &result->nodes[i];
        cli_json_object(json, NULL);
        cli_json_text(json, "node", node->name);
        cli_json_integer(json, "depth", node->depth);
        cli_json_float(json, "weight", node->weight);
        if (node->kind == OSN_GRAPH_CLIP)
            cli_json_float(json, "time", node->time);
        if (node->state)
            cli_json_text(json, "state", node->state);
        cli_json_end(json);
    }
    cli_json_end(json);
}

static void print_nodes(const pose *result) {
    cli_table table = {0};
    cli_table_heading(&table, "node|weight|at");
    for (size_t i = 0; i < result->node_count; i++) {
        const osn_graph_activity *node = &result->nodes[i];
        cli_table_cell(&table, "%*s%s", 2 * node->depth, "", node->name);
        cli_table_cell(&table, "%.3f", node->weight);
        if (node->kind == OSN_GRAPH_CLIP)
            cli_table_cell(&table, "%.3f s", node->time);
        if (node->state)
            cli_table_cell(&table, "%s", node->state);
        cli_table_end_row(&table);
    }
    putchar('\n');
    cli_table_print(&table, 0);
}

static void print_json(const pose *result) {
    cli_json json = {.out = stdout};
    cli_json_object(&json, NULL);
    cli_json_array(&json, "bones");
    for (int bone = 0; bone < result->count; bone++) {
        cli_json_object(&json, NULL);
        cli_json_bone(&json, result->skeleton, bone);
        cli_json_transform(&json, &result->derived[bone]);
        cli_json_matrix(&json, "matrix", &result->matrices[bone]);
        cli_json_end(&json);
    }
    cli_json_end(&json);
    if (result->nodes)
        print_nodes_as_json(result, &json);
    cli_json_end(&json);
}

static void add_numbers(cli_table *table, const float *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        cli_table_cell(table, "% .5f", values[i]);
}

static void print_table(const pose *result) {
    cli_table table = {0};
    cli_table_heading(&table, "handle|bone| x| y| z| qw| qx| qy| qz| sx| sy| sz");
    for (int bone = 0; bone < result->count; bone++) {
        osn_vec3 p = result->derived[bone].position, s = result->derived[bone].scale;
        osn_quat q = result->derived[bone].orientation;
        const float numbers[] = {p.x, p.y, p.z, q.w, q.x, q.y, q.z, s.x, s.y, s.z};
        cli_table_cell(&table, "%d", bone);
        cli_table_cell(&table, "%s", osn_skeleton_bone_name(result->skeleton, bone));
        add_numbers(&table, numbers, CLI_COUNT(numbers));
        cli_table_end_row(&table);
    }
    cli_table_print(&table, 0);
    if (result->nodes)
        print_nodes(result);
}

static void print_pose(osn_instance *instance) {
    pose result = {.skeleton = osn_instance_skeleton(instance),
                   .count = osn_instance_bone_count(instance)};
    size_t count = (size_t)result.count;
    result.derived = cli_allocate(count, sizeof *result.derived);
    result.matrices = cli_allocate(count, sizeof *result.matrices);
    osn_instance_transforms(instance, OSN_SPACE_WORLD, result.derived, count);
    osn_instance_evaluate(instance, result.matrices, count);
    if (cli_graph_of(instance))
        result.nodes = cli_graph_activity(cli_graph_of(instance), &result.node_count);
    (as_json ? print_json : print_table)(&result);
    free(result.nodes);
    free(result.derived);
    free(result.matrices);
}

static int run(const cli_call *call) {
    cli_input input;
    if (!cli_open_skeleton(&input, call->operands[0], CLI_WITH_LINKS))
        return CLI_FAILED;
    cli_play_prepare(input.skeleton);
    osn_error error;
    osn_instance *instance = osn_instance_create(input.skeleton, &error);
    bool ok = cli_check(instance != NULL, &error) && cli_play_instance(instance, input.path);
    if (ok)
        print_pose(instance);
    cli_graph_warn_of_late_values(0);
    cli_graph_stop(instance);
    osn_instance_destroy(instance);
    cli_close(&input);
    return ok ? CLI_OK : CLI_FAILED;
}

static const cli_option options[] = {
    {"--json", NULL, cli_set_flag, &as_json, "print JSON, with the skinning matrices"},
    {0},
};

const cli_command cli_pose_command = {
    .name = "pose",
    .summary = "Print each bone's model-space transform in one pose",
    .usage = "SKELETON [PLAY] [--json]",
    .details = "Without --anim or --graph it is the bind pose. A mesh stands for its skeleton.",
    .example = "ossein pose walker.skeleton --anim walk --time 0.3 --json",
    .min_operands = 1,
    .max_operands = 1,
    .options = {options, cli_play_options, cli_search_options, cli_read_options},
    .run = run,
};
