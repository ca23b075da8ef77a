/* The life of a graph, and swapping its definition under live players. */
#include "base/hash.h"
#include "base/report.h"
#include "control/graph/definition.h"

osn_graph_id osn_graph_id_of(const char *name) {
    return (osn_graph_id)(osn_hash_text(1, name) >> 32);
}

static void destroy_def(osn_shared *shared) {
    osn_graph_def *def = (osn_graph_def *)shared;
    const void *lists[] = {def->parameters.items, def->clips.items,      def->masks.items,
                           def->mask_bones.items, def->events.items,     def->nodes.items,
                           def->inputs.items,     def->transitions.items};
    for (size_t i = 0; i < OSN_COUNT_OF(lists); i++)
        osn_free(&def->env, lists[i]);
    osn_graph_free_masks(def);
    osn_arena_free(&def->arena);
    osn_free(&def->env, def);
}

osn_graph_def *osn_graph_def_create(const char *name, const osn_env *env, osn_error *error) {
    osn_graph_def *def = osn_alloc_zero(env, 1, sizeof *def, error);
    if (!def)
        return NULL;
    osn_shared_init(&def->shared, destroy_def);
    atomic_init(&def->mask_sets, NULL);
    def->env = *env;
    def->arena.env = &def->env;
    def->name = osn_arena_string(&def->arena, name ? name : "graph", error);
    if (def->name)
        return def;
    osn_release(def);
    return NULL;
}

bool osn_graph_blame(const osn_graph_def *def, uint32_t line, osn_error *error) {
    if (line)
        osn_error_prefix(error, "%s:%u", def->name, (unsigned)line);
    else
        osn_error_prefix(error, "%s", def->name);
    return false;
}

static void destroy_graph(osn_shared *shared) {
    osn_graph *graph = (osn_graph *)shared;
    osn_release(graph->def);
    osn_free(&graph->env, graph);
}

osn_graph *osn_graph_wrap(osn_graph_def *def, osn_error *error) {
    osn_graph *graph = osn_alloc_zero(&def->env, 1, sizeof *graph, error);
    if (!graph)
        return NULL;
    osn_shared_init(&graph->shared, destroy_graph);
    atomic_flag_clear(&graph->swapping);
    atomic_init(&graph->revision, 0);
    graph->env = def->env;
    graph->def = def;
    return graph;
}

osn_graph *osn_graph_retain(osn_graph *graph) {
    return osn_retain(graph);
}

void osn_graph_release(osn_graph *graph) {
    osn_release(graph);
}

/* It is held for a few instructions, and the runtime library has no mutex. */
static void lock(osn_graph *graph) {
    while (atomic_flag_test_and_set(&graph->swapping)) {
    }
}

osn_graph_def *osn_graph_take_def(osn_graph *graph, unsigned *revision) {
    lock(graph);
    osn_graph_def *def = osn_retain(graph->def);
    if (revision)
        *revision = atomic_load(&graph->revision);
    atomic_flag_clear(&graph->swapping);
    return def;
}

void osn_graph_replace(osn_graph *graph, osn_graph *source) {
    osn_graph_def *fresh = osn_graph_take_def(source, NULL);
    lock(graph);
    osn_graph_def *old = graph->def;
    graph->def = fresh;
    atomic_fetch_add(&graph->revision, 1);
    atomic_flag_clear(&graph->swapping);
    osn_release(old);
}

#define LIST_BYTES(list) ((list).capacity * sizeof *(list).items)

size_t osn_graph_memory(osn_graph *graph) {
    const osn_graph_def *def = osn_graph_take_def(graph, NULL);
    size_t bytes = sizeof *graph + sizeof *def + def->arena.bytes + LIST_BYTES(def->parameters) +
                   LIST_BYTES(def->clips) + LIST_BYTES(def->masks) + LIST_BYTES(def->mask_bones) +
                   LIST_BYTES(def->events) + LIST_BYTES(def->nodes) + LIST_BYTES(def->inputs) +
                   LIST_BYTES(def->transitions);
    osn_release(def);
    return bytes;
}
