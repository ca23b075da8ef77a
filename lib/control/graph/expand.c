/* From a graph's statements to the tree that players run. */
#include "base/hash.h"
#include "base/report.h"
#include "base/sort.h"
#include "control/graph/definition.h"

/* What a node takes from those above it. */
typedef struct context {
    uint64_t key;
    const osn_tree_node *space;
    bool once; /* a one-shot plays it */
    bool additive, relative;
} context;

typedef struct expansion {
    osn_graph_def *def;
    size_t node_count;
} expansion;

typedef struct tree_size {
    uint32_t nodes, depth;
    bool used;
} tree_size;

static bool has_space(const osn_node_def *node) {
    return node->kind == OSN_GRAPH_BLEND || node->kind == OSN_GRAPH_AIM;
}

/* The statements that a node uses, by number; absent past the last. */
static uint16_t used_by(const osn_graph_def *def, const osn_node_def *node, size_t index) {
    if (index < node->input_count)
        return def->inputs.items[node->first_input + index].node;
    index -= node->input_count;
    return node->kind == OSN_GRAPH_CLIP ? OSN_GRAPH_ABSENT
           : index == 0                 ? node->base
           : index == 1                 ? node->input
                                        : OSN_GRAPH_ABSENT;
}

static bool finish_node(osn_graph_def *def, osn_node_def *node, osn_error *error) {
    if (!node->input_count && (has_space(node) || node->kind == OSN_GRAPH_MACHINE))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "'%s' has no %s", node->label.name,
                        has_space(node) ? "points" : "states");
    if (!has_space(node))
        return true;
    osn_blend_point points[OSN_GRAPH_MOST_POINTS];
    bool centred = false;
    for (size_t i = 0; i < node->input_count; i++) {
        const osn_input_def *point = &def->inputs.items[node->first_input + i];
        points[i] = (osn_blend_point){point->x, point->y};
        centred |= point->x == 0 && point->y == 0;
    }
    if (node->kind == OSN_GRAPH_AIM && !centred)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "'%s' needs a point at 0, the pose that the others are offsets from",
                        node->label.name);
    return osn_blend_space_make(&node->space, &def->arena, points, node->input_count, error);
}

/* A node uses only earlier ones, so one pass measures them all, however large they would be. */
static bool measure(const osn_graph_def *def, size_t index, tree_size *sizes, osn_error *error) {
    const osn_node_def *node = &def->nodes.items[index];
    bool two_parts = node->kind == OSN_GRAPH_AIM || node->kind == OSN_GRAPH_ONE_SHOT;
    tree_size size = {.nodes = 1u + two_parts + (node->kind == OSN_GRAPH_ONE_SHOT), .depth = 1};
    for (size_t i = 0, used; (used = used_by(def, node, i)) != OSN_GRAPH_ABSENT; i++) {
        size.nodes += sizes[used].nodes;
        size.depth = sizes[used].depth >= size.depth ? sizes[used].depth + 1 : size.depth;
    }
    sizes[index] = size;
    if (size.depth > OSN_GRAPH_MOST_DEPTH)
        return osn_fail(error, OSN_ERROR_LIMIT, "'%s' nests more than %d nodes deep",
                        node->label.name, OSN_GRAPH_MOST_DEPTH);
    return size.nodes <= OSN_GRAPH_MOST_ITEMS ||
           osn_fail(error, OSN_ERROR_LIMIT, "'%s' has more than %d nodes, counting each use",
                    node->label.name, OSN_GRAPH_MOST_ITEMS);
}

static void warn_of_unused(const osn_graph_def *def, uint16_t output, tree_size *sizes) {
    sizes[output].used = true;
    for (size_t index = def->nodes.count - 1; index > 0; index--) {
        const osn_node_def *node = &def->nodes.items[index];
        if (!sizes[index].used) {
            osn_error warning;
            osn_error_set(&warning, OSN_OK, "nothing uses the node '%s'", node->label.name);
            osn_graph_blame(def, node->label.line, &warning);
            osn_warn(&def->env, "%s", warning.message);
        }
        sizes[node->reference].used = true;
        for (size_t i = 0, used; (used = used_by(def, node, i)) != OSN_GRAPH_ABSENT; i++)
            sizes[used].used = true;
    }
}

static osn_tree_kind kind_of(const osn_node_def *node, bool inner) {
    static const osn_tree_kind kinds[][2] = {
        [OSN_GRAPH_CLIP] = {OSN_TREE_CLIP},
        [OSN_GRAPH_BLEND] = {OSN_TREE_BLEND},
        [OSN_GRAPH_LAYER] = {OSN_TREE_LAYER},
        [OSN_GRAPH_ADDITIVE] = {OSN_TREE_ADDITIVE},
        [OSN_GRAPH_AIM] = {OSN_TREE_ADDITIVE, OSN_TREE_BLEND},
        [OSN_GRAPH_ONE_SHOT] = {OSN_TREE_LAYER, OSN_TREE_MACHINE},
        [OSN_GRAPH_MACHINE] = {OSN_TREE_MACHINE}};
    return node->kind == OSN_GRAPH_CLIP && node->clip == OSN_GRAPH_ABSENT
               ? OSN_TREE_NONE
               : kinds[node->kind][inner];
}

/* Numbers the node, and says what its children take from it. */
static void enter(osn_graph_def *def, osn_tree_node *node, context *below) {
    const osn_node_def *from = node->def;
    if (node->kind == OSN_TREE_CLIP) {
        bool once = below->once && from->playback == OSN_GRAPH_LOOP;
        osn_tree_leaf leaf = {node, below->space, once ? OSN_GRAPH_ONCE : from->playback,
                              below->additive, below->relative};
        node->most_playing = 1;
        def->leaves[def->leaf_count++] = leaf;
        node->has_once = leaf.playback == OSN_GRAPH_ONCE;
    } else if (node->kind == OSN_TREE_BLEND) {
        node->blend = (uint16_t)def->blend_count++;
        node->child_count = from->input_count;
        below->space = below->space ? below->space : node;
    } else if (node->kind == OSN_TREE_MACHINE) {
        below->once = from->kind == OSN_GRAPH_ONE_SHOT;
        below->space = NULL;
        node->child_count = below->once ? 2 : from->input_count;
        node->first_state = (uint16_t)def->state_count;
        def->state_count += node->child_count;
        def->machines[def->machine_count++] = node;
    } else if (node->kind != OSN_TREE_NONE) {
        node->child_count = 2;
    }
}

static void record_inertia(osn_graph_def *def, const osn_tree_node *machine) {
    for (size_t i = 0; i < machine->def->transition_count; i++) {
        const osn_transition_def *way = &def->transitions.items[machine->def->first_transition + i];
        def->inertial |= way->fade > 0 && (way->curve == OSN_GRAPH_INERTIAL || way->repeats ||
                                           machine->children[way->to].has_once);
    }
}

/* Returns how many scratch poses the node needs; see player/pose.c. `inner` asks for the second
 * part of an aim offset or a one-shot. */
static uint32_t expand(expansion *work, osn_tree_node *node, const osn_node_def *from, bool inner,
                       context above) {
    osn_graph_def *def = work->def;
    *node = (osn_tree_node){.def = from,
                            .kind = (uint8_t)kind_of(from, inner),
                            .first_leaf = (uint16_t)def->leaf_count,
                            .first_machine = (uint16_t)def->machine_count,
                            .key = osn_hash_word(above.key, from->label.id)};
    bool layered = node->kind >= OSN_TREE_LAYER;
    enter(def, node, &above);
    osn_tree_node *children = def->tree + work->node_count;
    work->node_count += node->child_count;
    node->children = children;
    node->flat = !layered;
    uint32_t scratch = 0, most_in_child = 0;
    for (size_t i = 0; i < node->child_count; i++) {
        context below = above;
        uint16_t used = layered ? (i == OSN_TREE_BASE ? from->base : from->input)
                        : from->kind == OSN_GRAPH_ONE_SHOT ? (i ? from->input : 0)
                                                           : used_by(def, from, i);
        bool is_input = layered && i == OSN_TREE_INPUT;
        bool part = is_input && (from->kind == OSN_GRAPH_AIM || from->kind == OSN_GRAPH_ONE_SHOT);
        /* A base keeps its key when a reload puts a layer over it, or takes one away. */
        below.key = layered && !is_input ? above.key : node->key;
        below.space = is_input ? NULL : above.space;
        below.once &= !is_input;
        below.additive |= is_input && node->kind == OSN_TREE_ADDITIVE;
        below.relative |= is_input && from->reference;
        uint32_t needed =
            expand(work, &children[i], part ? from : &def->nodes.items[used], part, below);
        if (is_input)
            needed += from->reference ? 2 : node->kind == OSN_TREE_ADDITIVE || !children[i].flat;
        scratch = needed > scratch ? needed : scratch;
        node->flat &= children[i].flat;
        node->has_once |= children[i].has_once;
        node->most_playing += children[i].most_playing;
        most_in_child =
            children[i].most_playing > most_in_child ? children[i].most_playing : most_in_child;
    }
    if (node->kind == OSN_TREE_BLEND && def->machine_count == node->first_machine &&
        node->most_playing > 3 * most_in_child)
        node->most_playing = (uint16_t)(3 * most_in_child);
    node->end_leaf = (uint16_t)def->leaf_count;
    node->end_machine = (uint16_t)def->machine_count;
    if (node->kind == OSN_TREE_MACHINE)
        record_inertia(def, node);
    return scratch + (!layered && !node->flat ? 2 : 0);
}

/* Gives each clip its events in order of time, as the code that fires them wants them. */
static bool list_events(osn_graph_def *def, osn_error *error) {
    osn_event_key *keys;
    if (!OSN_ARENA_ARRAY(&def->arena, def->clip_events, def->clips.count, error) ||
        !OSN_ARENA_ARRAY(&def->arena, keys, def->events.count, error))
        return false;
    for (size_t clip = 0; clip < def->clips.count; clip++) {
        uint32_t count = 0;
        for (size_t i = 0; i < def->events.count; i++)
            if (def->events.items[i].clip == clip)
                keys[count++] =
                    (osn_event_key){def->events.items[i].time, def->events.items[i].name};
        if (!osn_sort(&def->env, keys, count, sizeof *keys, osn_float_before, error))
            return false;
        def->clip_events[clip] = (osn_clip_marks){.events = keys, .event_count = count};
        keys += count;
    }
    return true;
}

static bool list_parameters(osn_graph_def *def, osn_error *error) {
    if (!OSN_ARENA_ARRAY(&def->arena, def->parameter_ids, def->parameters.count, error))
        return false;
    for (size_t i = 0; i < def->parameters.count; i++)
        def->parameter_ids[i] = def->parameters.items[i].label.id;
    return true;
}

static bool make_tree(osn_graph_def *def, uint16_t output, size_t most, osn_error *error) {
    if (!OSN_ARENA_ARRAY(&def->arena, def->tree, most, error) ||
        !OSN_ARENA_ARRAY(&def->arena, def->leaves, most, error) ||
        !OSN_ARENA_ARRAY(&def->arena, def->machines, most, error))
        return false;
    const osn_node_def *top = &def->nodes.items[output];
    def->leaf_count = def->machine_count = def->blend_count = def->state_count = 0;
    def->inertial = false;
    def->scratch_count = expand(&(expansion){def, 1}, def->tree, top, false, (context){0});
    def->tree_count = (uint32_t)most;
    def->hash = osn_graph_hash(def, output);
    if (def->scratch_count <= OSN_GRAPH_MOST_SCRATCH)
        return true;
    osn_error_set(error, OSN_ERROR_LIMIT, "'%s' nests layers in blends too deeply",
                  top->label.name);
    return osn_graph_blame(def, top->label.line, error);
}

bool osn_graph_expand(osn_graph_def *def, uint16_t output, osn_error *error) {
    tree_size *sizes = osn_alloc_zero(&def->env, def->nodes.count, sizeof *sizes, error);
    bool ok = sizes != NULL;
    for (size_t i = 0; ok && i < def->nodes.count; i++) {
        osn_node_def *node = &def->nodes.items[i];
        ok = (finish_node(def, node, error) && measure(def, i, sizes, error)) ||
             osn_graph_blame(def, node->label.line, error);
    }
    ok = ok && list_events(def, error) && list_parameters(def, error) &&
         make_tree(def, output, sizes[output].nodes, error);
    if (ok)
        warn_of_unused(def, output, sizes);
    osn_free(&def->env, sizes);
    return ok;
}
