/* Adding nodes, and the points of blend spaces. */
#include "control/graph/builder.h"

#include <math.h>
#include <string.h>

static bool find_node(const osn_graph_def *def, const char *name, const char *role, uint16_t *index,
                      osn_error *error) {
    return name ? osn_builder_find(OSN_LABELS(def->nodes, "earlier node"), name, index, error)
                : osn_fail(error, OSN_ERROR_ARGUMENT, "this node needs %s", role);
}

/* For what is read as a number: an axis, a weight or a speed. Accepts NULL. */
static bool find_level(const osn_graph_def *def, const char *name, uint16_t *index,
                       osn_error *error) {
    if (!name)
        return true;
    return osn_builder_find(OSN_LABELS(def->parameters, "parameter"), name, index, error) &&
           (def->parameters.items[*index].info.kind != OSN_GRAPH_TRIGGER ||
            osn_fail(error, OSN_ERROR_ARGUMENT, "'%s' is a trigger, not a number or a flag", name));
}

static bool make_factor(const osn_graph_def *def, osn_graph_factor factor, osn_factor_def *made,
                        osn_error *error) {
    made->constant = factor.constant != 0 ? factor.constant : 1;
    return isfinite(factor.constant)
               ? find_level(def, factor.parameter, &made->parameter, error)
               : osn_fail(error, OSN_ERROR_ARGUMENT, "a speed or a weight must be finite");
}

static bool make_clip(osn_graph_builder *builder, const osn_graph_node *node, osn_node_def *made,
                      osn_error *error) {
    if ((unsigned)node->playback > OSN_GRAPH_STILL)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a clip loops, plays once or is still");
    if (node->sync && node->unsynced)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a clip in a sync group cannot be unsynced");
    if (node->playback == OSN_GRAPH_ONCE && node->time != 0)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "only a clip that loops has a mark");
    made->playback = node->playback;
    made->time = node->time;
    made->sync = node->sync;
    made->unsynced = node->unsynced;
    return osn_builder_check_seconds(node->time, "a time in a clip", error) &&
           make_factor(builder->def, node->speed, &made->factor, error) &&
           osn_builder_name_clip(builder, node->clip ? node->clip : node->name, &made->clip, error);
}

static bool make_axes(const osn_graph_def *def, const osn_graph_node *node, osn_node_def *made,
                      osn_error *error) {
    if (!node->x)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "this node needs a parameter for x");
    return find_level(def, node->x, &made->axes[0], error) &&
           find_level(def, node->y, &made->axes[1], error);
}

static bool make_layer(const osn_graph_def *def, const osn_graph_node *node, osn_node_def *made,
                       osn_error *error) {
    if (!node->weight.parameter && (node->weight.constant < 0 || node->weight.constant > 1))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a weight must be from 0 to 1");
    return find_node(def, node->base, "a base", &made->base, error) &&
           (node->kind == OSN_GRAPH_AIM ||
            find_node(def, node->input, "an input", &made->input, error)) &&
           (!node->mask ||
            osn_builder_find(OSN_LABELS(def->masks, "mask"), node->mask, &made->mask, error)) &&
           make_factor(def, node->weight, &made->factor, error);
}

static bool make_reference(const osn_graph_def *def, const char *name, osn_node_def *made,
                           osn_error *error) {
    return !name ||
           (find_node(def, name, "a reference", &made->reference, error) &&
            (def->nodes.items[made->reference].kind == OSN_GRAPH_CLIP ||
             osn_fail(error, OSN_ERROR_ARGUMENT, "the reference '%s' must be a clip", name)));
}

static bool make_node(osn_graph_builder *builder, const osn_graph_node *node, osn_node_def *made,
                      osn_error *error) {
    const osn_graph_def *def = builder->def;
    switch (node->kind) {
    case OSN_GRAPH_CLIP:
        return make_clip(builder, node, made, error);
    case OSN_GRAPH_BLEND:
        return make_axes(def, node, made, error);
    case OSN_GRAPH_LAYER:
        return make_layer(def, node, made, error);
    case OSN_GRAPH_ADDITIVE:
        return make_layer(def, node, made, error) &&
               make_reference(def, node->reference, made, error);
    case OSN_GRAPH_AIM:
        return make_layer(def, node, made, error) && make_axes(def, node, made, error);
    case OSN_GRAPH_ONE_SHOT:
        return make_layer(def, node, made, error) &&
               osn_builder_make_one_shot(builder, node, made, error);
    case OSN_GRAPH_MACHINE:
        return true;
    }
    return osn_fail(error, OSN_ERROR_ARGUMENT, "no such kind of node");
}

bool osn_graph_builder_add_node(osn_graph_builder *builder, const osn_graph_node *node,
                                osn_error *error) {
    osn_graph_def *def = builder->def;
    const uint16_t absent = OSN_GRAPH_ABSENT;
    osn_node_def made = {.kind = node->kind,
                         .clip = absent,
                         .axes = {absent, absent},
                         .base = absent,
                         .input = absent,
                         .mask = absent,
                         .first_input = (uint16_t)def->inputs.count,
                         .first_transition = (uint16_t)def->transitions.count,
                         .factor = {1, absent}};
    if (node->name && !strcmp(node->name, "any"))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "'any' stands for all states, and names no node");
    if (!osn_builder_label(builder, OSN_LABELS(def->nodes, "node"), node->name, &made.label,
                           error) ||
        !OSN_GRAPH_ROOM(builder, def->nodes, OSN_GRAPH_MOST_ITEMS, "nodes", error) ||
        !make_node(builder, node, &made, error))
        return false;
    def->transitions.count += made.transition_count;
    def->nodes.items[def->nodes.count++] = made;
    return true;
}

static bool add_input(osn_graph_builder *builder, const char *name, osn_input_def input,
                      osn_error *error) {
    osn_graph_def *def = builder->def;
    osn_node_def *owner = &def->nodes.items[def->nodes.count - 1];
    osn_labels earlier = OSN_LABELS(def->nodes, "earlier node");
    earlier.count--;
    if (!osn_builder_find(earlier, name, &input.node, error) ||
        !OSN_GRAPH_ROOM(builder, def->inputs, OSN_GRAPH_MOST_ITEMS, "points and states", error))
        return false;
    for (size_t i = owner->first_input; i < def->inputs.count; i++) {
        const osn_input_def *other = &def->inputs.items[i];
        if (owner->kind == OSN_GRAPH_MACHINE && other->node == input.node)
            return osn_fail(error, OSN_ERROR_EXISTS, "'%s' is a state of this machine already",
                            name);
        if (owner->kind != OSN_GRAPH_MACHINE && other->x == input.x && other->y == input.y)
            return osn_fail(error, OSN_ERROR_EXISTS, "'%s' is at this point already",
                            def->nodes.items[other->node].label.name);
    }
    if (owner->kind == OSN_GRAPH_AIM && input.x == 0 && input.y == 0 &&
        !make_reference(def, name, owner, error)) {
        owner->reference = 0;
        return false;
    }
    def->inputs.items[def->inputs.count++] = input;
    owner->input_count++;
    return true;
}

bool osn_graph_builder_add_point(osn_graph_builder *builder, const char *node, float x, float y,
                                 osn_error *error) {
    const osn_node_def *space = &builder->def->nodes.items[builder->def->nodes.count - 1];
    if (space->kind != OSN_GRAPH_BLEND && space->kind != OSN_GRAPH_AIM)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "a point must follow its blend space or aim offset");
    if (!isfinite(x) || !isfinite(y))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a point must be finite");
    if (y != 0 && space->axes[1] == OSN_GRAPH_ABSENT)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "'%s' has no y axis", space->label.name);
    return osn_builder_check_count(space->input_count, OSN_GRAPH_MOST_POINTS,
                                   "points in a blend space", error) &&
           add_input(builder, node, (osn_input_def){.x = x, .y = y}, error);
}

bool osn_graph_builder_add_state(osn_graph_builder *builder, const char *node, osn_error *error) {
    const osn_node_def *machine = &builder->def->nodes.items[builder->def->nodes.count - 1];
    if (machine->kind != OSN_GRAPH_MACHINE)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a state must follow its machine");
    return osn_builder_check_count(machine->input_count, OSN_GRAPH_MOST_STATES,
                                   "states in a machine", error) &&
           add_input(builder, node, (osn_input_def){0}, error);
}
