/* What tells a snapshot of one graph from that of another. */
#include "base/hash.h"
#include "control/graph/definition.h"

/* Indices and kinds are small, so floats hold them exactly. */
#define HASH(hash, ...) \
    osn_hash_floats(hash, (const float[]){__VA_ARGS__}, sizeof((float[]){__VA_ARGS__}))

uint64_t osn_graph_hash(const osn_graph_def *def, uint16_t output) {
    uint64_t hash = HASH(0, output, def->root_motion.travel, def->root_motion.turn);
    hash = osn_hash_text(hash, def->root_motion.bone ? def->root_motion.bone : "");
    for (size_t i = 0; i < def->parameters.count; i++) {
        const osn_graph_parameter *p = &def->parameters.items[i].info;
        hash = HASH(osn_hash_text(hash, p->name), p->kind, p->low, p->high, p->smoothing, p->hold);
    }
    for (size_t i = 0; i < def->mask_bones.count; i++) {
        const osn_mask_bone_def *entry = &def->mask_bones.items[i];
        hash = HASH(osn_hash_text(hash, entry->bone.name), entry->mask, entry->weight);
    }
    for (size_t i = 1; i < def->nodes.count; i++) {
        const osn_node_def *n = &def->nodes.items[i];
        hash = osn_hash_text(hash, n->kind == OSN_GRAPH_CLIP ? def->clips.items[n->clip].name : "");
        hash = HASH(hash, n->kind, n->axes[0], n->axes[1], n->base, n->input, n->mask, n->reference,
                    n->input_count, n->transition_count, n->factor.constant, n->factor.parameter,
                    n->playback, n->time, (float)n->sync, n->unsynced);
    }
    for (size_t i = 0; i < def->inputs.count; i++)
        hash =
            HASH(hash, def->inputs.items[i].node, def->inputs.items[i].x, def->inputs.items[i].y);
    for (size_t i = 0; i < def->transitions.count; i++) {
        const osn_transition_def *t = &def->transitions.items[i];
        hash = HASH(hash, t->from, t->to, t->exit, t->fade, t->curve, t->interruption, t->ahead,
                    t->resume);
        for (const osn_test_def *test = t->tests; test && test < t->tests + t->test_count; test++)
            hash = HASH(hash, test->parameter, test->sides, test->value, test->last);
    }
    return hash;
}
