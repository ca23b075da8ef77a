/* What a player is doing, in the words of its graph. */
#include "control/graph/player/player.h"

typedef struct listing {
    const osn_graph_run *run;
    osn_graph_activity *nodes;
    size_t count, capacity;
} listing;

static osn_graph_activity describe(const osn_graph_run *run, const osn_live_node *live, int depth) {
    const osn_tree_node *node = live->node;
    osn_graph_activity activity = {.name = node->def->label.name,
                                   .kind = node->def->kind,
                                   .depth = depth,
                                   .weight = live->weight};
    if (node->kind == OSN_TREE_CLIP)
        activity.time = (float)run->leaves[node->first_leaf].time;
    else if (node->kind == OSN_TREE_MACHINE)
        activity.state = node->children[run->machines[node->first_machine].current].def->label.name;
    return activity;
}

/* The second part of an aim offset or a one-shot is not shown, and a base comes before its layer.
 */
static void list(listing *out, const osn_live_node *live, const osn_node_def *parent, int depth) {
    const osn_live_node *all = out->run->live;
    const osn_tree_node *node = live->node;
    if (live->weight == 0 || node->kind == OSN_TREE_NONE)
        return;
    if (node->def != parent) {
        if (out->count < out->capacity)
            out->nodes[out->count] = describe(out->run, live, depth);
        out->count++;
        depth++;
    }
    if (node->kind >= OSN_TREE_LAYER) {
        list(out, all + live[1].end, node->def, depth);
        list(out, live + 1, node->def, depth);
        return;
    }
    for (const osn_live_node *child = live + 1; child < all + live->end; child = all + child->end)
        list(out, child, node->def, depth);
}

size_t osn_graph_player_activity(const osn_graph_player *player, osn_graph_activity *nodes,
                                 size_t capacity) {
    listing out = {player->run, nodes, 0, nodes ? capacity : 0};
    list(&out, player->run->live, NULL, 0);
    return out.count;
}

bool osn_graph_player_in_state(const osn_graph_player *player, osn_graph_id node) {
    const osn_graph_run *run = player->run;
    for (size_t i = 0; i < run->def->machine_count; i++) {
        const osn_tree_node *machine = run->def->machines[i];
        bool resting = machine->def->kind == OSN_GRAPH_ONE_SHOT && run->machines[i].current == 0;
        if (run->machines[i].running && !resting &&
            machine->children[run->machines[i].current].def->label.id == node)
            return true;
    }
    return false;
}
