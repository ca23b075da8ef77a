/* Moving a live player to its graph's new contents. Parameters are matched by name, and machines
 * and clips by the names on their paths from the output. Fades end at once. */
#include "base/report.h"
#include "control/graph/player/player.h"

static void keep_parameters(osn_graph_run *run, const osn_graph_run *old, bool whole) {
    for (size_t i = 0; i < run->def->parameters.count; i++) {
        const osn_graph_parameter *info = &run->def->parameters.items[i].info;
        for (size_t k = 0; k < old->def->parameters.count; k++) {
            if (old->def->parameter_ids[k] != run->def->parameter_ids[i] ||
                old->def->parameters.items[k].info.kind != info->kind)
                continue;
            const osn_parameter_state *was = &old->parameters[k];
            run->parameters[i].target = osn_parameter_limit(info, was->target);
            if (!whole)
                continue;
            run->parameters[i].value = osn_parameter_limit(info, was->value);
            run->parameters[i].velocity =
                info->smoothing > 0 || info->kind == OSN_GRAPH_TRIGGER ? was->velocity : 0;
        }
    }
}

static void keep_state(osn_graph_run *run, size_t index, const osn_graph_run *old) {
    const osn_tree_node *machine = run->def->machines[index];
    for (size_t k = 0; k < old->def->machine_count; k++) {
        const osn_tree_node *was = old->def->machines[k];
        for (uint16_t state = 0; was->key == machine->key && state < machine->child_count; state++)
            if (machine->children[state].def->label.id ==
                was->children[old->machines[k].current].def->label.id)
                run->machines[index].current = state;
    }
}

static void keep_time(osn_graph_run *run, size_t index, const osn_graph_run *old) {
    osn_leaf_state *leaf = &run->leaves[index];
    leaf->status = OSN_LEAF_IDLE;
    for (size_t k = 0; k < old->def->leaf_count && leaf->playback != OSN_GRAPH_STILL; k++) {
        const osn_leaf_state *was = &old->leaves[k];
        if (old->def->leaves[k].node->key != run->def->leaves[index].node->key ||
            was->status < leaf->status)
            continue;
        leaf->time = fmin(was->time, leaf->length);
        leaf->rate = was->rate;
        leaf->status = was->status;
        leaf->fresh = was->fresh;
    }
}

static void carry_over(osn_graph_run *run, const osn_graph_run *old) {
    /* New machines choose their first states by the parameters, so those come first. */
    keep_parameters(run, old, false);
    osn_graph_run_restart(run);
    keep_parameters(run, old, true);
    for (size_t i = 0; i < run->def->machine_count; i++)
        keep_state(run, i, old);
    for (size_t i = 0; i < run->def->leaf_count; i++)
        keep_time(run, i, old);
    osn_machines_survey(run);
    osn_graph_weigh(run);
    osn_graph_line_up(run, true);
}

bool osn_graph_player_reload(osn_graph_player *player, osn_error *error) {
    osn_instance *instance = player->run->instance;
    unsigned revision;
    osn_error failure;
    osn_graph_run *run =
        osn_graph_run_create(instance, osn_graph_take_def(player->graph, &revision), &failure);
    if (!run && failure.code == OSN_ERROR_MEMORY)
        return osn_fail(error, failure.code, "%s", failure.message);
    if (run) {
        carry_over(run, player->run);
        osn_graph_run_destroy(player->run);
        player->run = run;
    } else if (revision != player->graph_revision) {
        osn_warn(instance->states.env, "%s; the character keeps the graph as it was",
                 failure.message);
    }
    player->graph_revision = revision;
    player->refused = !run;
    player->refused_revision = instance->revision;
    return true;
}
