/* Keeping the clips of a sync group in one phase as they come and go. */
#include "control/graph/player/player.h"

/* A difference of phase that is only rounding. */
#define NOISE 1e-9

static double phase_of(const osn_leaf_state *leaf) {
    return (leaf->time - leaf->mark) / leaf->length;
}

static void take_phase(osn_leaf_state *leaf, const osn_leaf_state *setter) {
    double phase = phase_of(setter), gap = phase - phase_of(leaf);
    bool loops = leaf->playback == OSN_GRAPH_LOOP;
    if (leaf->status != OSN_LEAF_PLAYING)
        leaf->fresh = setter->fresh;
    if (fabs(loops ? gap - round(gap) : gap) < NOISE)
        return;
    double place = phase + (double)leaf->mark / leaf->length;
    leaf->time = (loops || place < 0 ? place - floor(place) : place) * leaf->length;
}

/* The clip whose phase a starting clip takes: the first in its group that was already playing, or
 * else the one at which its blend space was paused. */
static const osn_leaf_state *phase_setter(const osn_graph_run *run, size_t index) {
    const osn_tree_leaf *leaves = run->def->leaves;
    const osn_leaf_state *paused = NULL;
    for (size_t i = 0; i < run->def->leaf_count; i++) {
        const osn_leaf_state *other = &run->leaves[i];
        if (other->group != run->leaves[index].group)
            continue;
        if (other->status == OSN_LEAF_PLAYING)
            return other;
        if (other->status == OSN_LEAF_PAUSED && leaves[index].space &&
            leaves[i].space == leaves[index].space)
            paused = other;
    }
    return paused;
}

static bool group_plays(const osn_graph_run *run, int group) {
    for (size_t i = 0; i < run->playing_count; i++)
        if (run->leaves[run->playing[i]].group == group)
            return true;
    return false;
}

void osn_graph_line_up(osn_graph_run *run, bool all) {
    for (size_t i = 0; i < run->playing_count; i++) {
        osn_leaf_state *leaf = &run->leaves[run->playing[i]];
        /* A clip that is already playing keeps its time. If another in its group has stopped at its
         * end, taking that one's phase would make it jump. */
        bool joins = leaf->group && (all || leaf->status != OSN_LEAF_PLAYING);
        const osn_leaf_state *setter = joins ? phase_setter(run, run->playing[i]) : NULL;
        if (setter && setter != leaf)
            take_phase(leaf, setter);
        leaf->status = OSN_LEAF_PLAYING;
    }
    /* The list is in the order of the leaves. */
    for (size_t i = 0, next = 0; i < run->def->leaf_count; i++) {
        osn_leaf_state *leaf = &run->leaves[i];
        if (next < run->playing_count && run->playing[next] == i) {
            next++;
        } else if (leaf->status != OSN_LEAF_IDLE) {
            leaf->status =
                leaf->group && !group_plays(run, leaf->group) ? OSN_LEAF_PAUSED : OSN_LEAF_IDLE;
            leaf->rate = 0;
        }
    }
}
