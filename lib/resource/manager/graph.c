/* Graphs as a type of resource. */
#include "control/graph/definition.h"
#include "resource/manager/manager.h"

static void retain(void *graph) {
    osn_graph_retain(graph);
}

static void release(void *graph) {
    osn_graph_release(graph);
}

static size_t memory(const void *graph) {
    return osn_graph_memory((osn_graph *)graph);
}

static bool replace(void *graph, void *fresh, osn_error *error) {
    (void)error;
    osn_graph_replace(graph, fresh);
    return true;
}

const osn_resource_type *osn_graph_type(void) {
    static const osn_resource_type type = {.name = "graph",
                                           .retain = retain,
                                           .release = release,
                                           .references = osn_references,
                                           .memory = memory,
                                           .replace = replace};
    return &type;
}

void *osn_load_graph(osn_task *task, osn_loading *loading) {
    if (task->format.kind && task->format.kind != OSN_FILE_GRAPH)
        osn_task_set_error(task, OSN_ERROR_FORMAT, "it is a %s, not a graph",
                           osn_file_kind_name(task->format.kind));
    loading->type = osn_graph_type();
    osn_bytes text;
    osn_graph *graph =
        osn_task_read_text(task, task->env.names_encoding, &text)
            ? osn_graph_read(text.data, text.size, loading->path, loading->options, task->error)
            : NULL;
    osn_bytes_release(&text);
    return graph;
}
