/* From the parameters and the machines to the list of nodes that play, and their weights. */
#include "control/graph/player/player.h"

typedef struct weighing {
    osn_graph_run *run;
    double fade_seconds;
    float smoothing_seconds;
    uint32_t live_count, playing_count;
    bool has_newcomer;
} weighing;

/* A node's shares of the whole pose; osn_leaf_state describes each. This and a blend's weights are
 * passed by pointer, since reading a whole struct just after writing its members stalls the
 * processor. */
typedef struct shares {
    float weight, in_mean, root;
} shares;

static float fade_share(const osn_graph_run *run, const osn_tree_node *machine, double seconds) {
    const osn_machine_state *state = &run->machines[machine->first_machine];
    double progress = state->progress + state->rate * seconds;
    float u = progress < 0 ? 0 : progress < 1 ? (float)progress : 1;
    switch (osn_machine_transitions(run, machine)[state->fading].curve) {
    case OSN_GRAPH_SMOOTH:
        return u * u * (3 - 2 * u);
    case OSN_GRAPH_EASE_IN:
        return u * u;
    case OSN_GRAPH_EASE_OUT:
        return u * (2 - u);
    case OSN_GRAPH_INERTIAL:
        return 1;
    default:
        return u;
    }
}

static float faded(float start, float share, bool current) {
    float weight = current ? start + (1 - start) * share : start * (1 - share);
    return weight < 0 ? 0 : weight < 1 ? weight : 1;
}

float osn_machine_weight(const osn_graph_run *run, const osn_tree_node *machine, size_t state,
                         double seconds) {
    const osn_machine_state *own = &run->machines[machine->first_machine];
    if (own->fading == OSN_GRAPH_ABSENT)
        return state == own->current ? 1.0f : 0.0f;
    return faded(run->fade_weights[machine->first_state + state], fade_share(run, machine, seconds),
                 state == own->current);
}

static inline float value_of(const weighing *work, uint16_t parameter, float absent) {
    if (parameter == OSN_GRAPH_ABSENT)
        return absent;
    const osn_parameter_state *state = &work->run->parameters[parameter];
    return work->smoothing_seconds == 0 ? state->value
                                        : state->value + state->velocity * work->smoothing_seconds;
}

/* `later` is room for the weights after more smoothing. */
static const osn_blend_weights *blend_weights(const weighing *work, const osn_tree_node *node,
                                              osn_blend_weights *later) {
    const osn_node_def *def = node->def;
    const osn_parameter_state *parameters = work->run->parameters;
    osn_blend_state *state = &work->run->blends[node->blend];
    float x = parameters[def->axes[0]].value,
          y = def->axes[1] == OSN_GRAPH_ABSENT ? 0 : parameters[def->axes[1]].value;
    if (!state->weights.count || x != state->x || y != state->y) {
        state->x = x;
        state->y = y;
        osn_blend_space_weigh(&def->space, x, y, &state->weights);
    }
    if (work->smoothing_seconds == 0)
        return &state->weights;
    osn_blend_space_weigh(&def->space, value_of(work, def->axes[0], 0),
                          value_of(work, def->axes[1], 0), later);
    bool same_points = later->count == state->weights.count &&
                       !memcmp(later->points, state->weights.points, later->count);
    return same_points ? later : &state->weights;
}

/* Each of these returns how much of the root's pose the node makes, and so hides of what is below.
 */
static float weigh_branch(weighing *work, const osn_tree_node *node, float local,
                          const shares *above);

static inline float weigh_node(weighing *work, const osn_tree_node *node, float local,
                               const shares *above) {
    if (node->kind != OSN_TREE_CLIP)
        return weigh_branch(work, node, local, above);
    osn_graph_run *run = work->run;
    osn_leaf_state *leaf = &run->leaves[node->first_leaf];
    uint16_t place = (uint16_t)work->playing_count++, index = (uint16_t)work->live_count++;
    run->live[index] = (osn_live_node){
        node, local, above->weight, (uint16_t)(index + 1), place, (uint16_t)(place + 1)};
    run->playing[place] = node->first_leaf;
    work->has_newcomer |= leaf->status != OSN_LEAF_PLAYING;
    leaf->weight = above->weight;
    leaf->in_mean = above->in_mean;
    leaf->root_share = leaf->moves_root ? above->root : 0;
    return leaf->moves_root;
}

static inline float weigh_child(weighing *work, const osn_tree_node *parent, size_t child,
                                float local, const shares *above) {
    shares own = {above->weight * local, parent->flat ? above->in_mean * local : 1,
                  above->root * local};
    return local * weigh_node(work, &parent->children[child], local, &own);
}

/* Points without weight are skipped, unless they hold a state machine, which must not miss a
 * transition. */
static float weigh_blend(weighing *work, const osn_tree_node *node, const shares *above) {
    osn_blend_weights later;
    const osn_blend_weights *weights = blend_weights(work, node, &later);
    float cover = 0;
    if (node->first_machine == node->end_machine) {
        for (size_t i = 0; i < weights->count; i++)
            cover += weigh_child(work, node, weights->points[i], weights->weights[i], above);
        return cover;
    }
    for (size_t point = 0, next = 0; point < node->child_count; point++) {
        const osn_tree_node *child = &node->children[point];
        bool weighted = next < weights->count && weights->points[next] == point;
        if (weighted || child->first_machine != child->end_machine)
            cover += weigh_child(work, node, point, weighted ? weights->weights[next++] : 0, above);
    }
    return cover;
}

static float weigh_machine(weighing *work, const osn_tree_node *node, const shares *above) {
    const osn_machine_state *state = &work->run->machines[node->first_machine];
    if (state->fading == OSN_GRAPH_ABSENT)
        return weigh_child(work, node, state->current, 1, above);
    const float *starts = &work->run->fade_weights[node->first_state];
    float share = fade_share(work->run, node, work->fade_seconds), cover = 0;
    for (size_t i = 0; i < node->child_count; i++)
        if (starts[i] > 0 || i == state->current)
            cover +=
                weigh_child(work, node, i, faded(starts[i], share, i == state->current), above);
    return cover;
}

static float weigh_layer(weighing *work, const osn_tree_node *node, const shares *above) {
    const osn_graph_run *run = work->run;
    const osn_node_def *def = node->def;
    float weight = def->factor.constant * value_of(work, def->factor.parameter, 1);
    weight = weight > 0 ? weight < 1 ? weight : 1 : 0;
    float on_root = def->mask == OSN_GRAPH_ABSENT || !run->root.rig
                        ? weight
                        : weight * run->masks[def->mask]->weights[run->root.index];
    float cover = on_root * weigh_node(work, &node->children[OSN_TREE_INPUT], weight,
                                       &(shares){above->weight * weight, 1, above->root * on_root});
    float rest = node->kind == OSN_TREE_ADDITIVE ? 1 : cover < 1 ? 1 - cover : 0;
    return 1 - rest +
           rest * weigh_node(work, &node->children[OSN_TREE_BASE], 1,
                             &(shares){above->weight, 1, above->root * rest});
}

static float weigh_branch(weighing *work, const osn_tree_node *node, float local,
                          const shares *above) {
    osn_live_node *live = &work->run->live[work->live_count++];
    *live = (osn_live_node){node, local, above->weight, 0, (uint16_t)work->playing_count, 0};
    float cover = node->kind == OSN_TREE_BLEND     ? weigh_blend(work, node, above)
                  : node->kind == OSN_TREE_MACHINE ? weigh_machine(work, node, above)
                  : node->kind == OSN_TREE_NONE    ? 0
                                                   : weigh_layer(work, node, above);
    live->end = (uint16_t)work->live_count;
    live->end_leaf = (uint16_t)work->playing_count;
    return cover;
}

void osn_graph_weigh_at(osn_graph_run *run, double fade_seconds, float smoothing_seconds) {
    weighing work = {run, fade_seconds, smoothing_seconds, 0, 0, false};
    weigh_node(&work, run->def->tree, 1, &(shares){1, 1, 1});
    bool changed = work.has_newcomer || work.playing_count != run->playing_count;
    run->live_count = work.live_count;
    run->playing_count = work.playing_count;
    if (changed)
        osn_graph_line_up(run, false);
}
