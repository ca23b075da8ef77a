/* A graph player in a snapshot: the graph's hash, then the parameters, machines, clips, inertia and
 * last root motion. Weights are not saved, since they follow from those. */
#include "base/report.h"
#include "control/graph/player/player.h"

#include <stddef.h>

/* A leaf's word: its status, and these. Most leaves rest at 0 and need no more. */
enum { LEAF_STATUS = 3, LEAF_FRESH = 4, LEAF_HAS_TIME = 8, LEAF_HAS_RATE = 16, LEAF_ALL = 31 };
enum { PARAMETER_WORDS = 3, UNSCALED_ROWS = 7, SCALED_ROWS = 10 };

static osn_graph_run *run_of(const osn_stateful *part) {
    return ((const osn_graph_player *)((const char *)part - offsetof(osn_graph_player, stateful)))
        ->run;
}

static void save_machine(const osn_graph_run *run, size_t index, osn_snapshot_writer *out) {
    const osn_machine_state *state = &run->machines[index];
    const osn_tree_node *machine = run->def->machines[index];
    osn_snapshot_put_word(out, (uint32_t)state->fading << 16 | state->current);
    if (state->fading == OSN_GRAPH_ABSENT)
        return;
    osn_snapshot_put_word(out, state->previous);
    osn_snapshot_put_double(out, state->progress);
    osn_snapshot_put_double(out, state->duration);
    osn_snapshot_put_words(out, &run->fade_weights[machine->first_state], machine->child_count);
}

static void restore_machine(osn_graph_run *run, size_t index, osn_snapshot_reader *in) {
    const osn_tree_node *machine = run->def->machines[index];
    uint32_t word = osn_snapshot_get_word(in), previous = 0;
    osn_machine_state state = {.current = (uint16_t)word,
                               .fading = (uint16_t)(word >> 16),
                               .due = OSN_GRAPH_ABSENT,
                               .chosen = OSN_GRAPH_ABSENT};
    if (state.fading != OSN_GRAPH_ABSENT) {
        previous = osn_snapshot_get_word(in);
        state.previous = (uint16_t)previous;
        state.progress = osn_snapshot_get_double(in);
        state.duration = osn_snapshot_get_double(in);
        osn_snapshot_require(in, state.fading < machine->def->transition_count &&
                                     state.progress >= 0 && state.progress < 1 &&
                                     state.duration > 1e-200 && state.duration < 1e39);
        for (size_t i = 0; i < machine->child_count; i++) {
            float weight = osn_snapshot_get_float(in);
            osn_snapshot_require(in, weight >= 0 && weight <= 1);
            if (in->apply)
                run->fade_weights[machine->first_state + i] = weight;
        }
    }
    osn_snapshot_require(in,
                         state.current < machine->child_count && previous < machine->child_count);
    if (in->apply)
        run->machines[index] = state;
}

static void save_leaf(const osn_leaf_state *leaf, osn_snapshot_writer *out) {
    bool has_time = leaf->time != 0 && leaf->playback != OSN_GRAPH_STILL;
    osn_snapshot_put_word(out,
                          (uint32_t)(leaf->status | leaf->fresh * LEAF_FRESH |
                                     has_time * LEAF_HAS_TIME | (leaf->rate != 0) * LEAF_HAS_RATE));
    if (has_time)
        osn_snapshot_put_double(out, leaf->time);
    if (leaf->rate != 0)
        osn_snapshot_put_double(out, leaf->rate);
}

static void restore_leaf(osn_leaf_state *leaf, osn_snapshot_reader *in) {
    uint32_t word = osn_snapshot_get_word(in);
    double time = word & LEAF_HAS_TIME ? osn_snapshot_get_double(in) : 0;
    double rate = word & LEAF_HAS_RATE ? osn_snapshot_get_double(in) : 0;
    if (!in->apply) {
        osn_snapshot_require(in, word <= LEAF_ALL && (word & LEAF_STATUS) <= OSN_LEAF_PLAYING &&
                                     time >= 0 && time <= leaf->length && time < 1e39 &&
                                     fabs(rate) < 1e200);
        return;
    }
    leaf->status = word & LEAF_STATUS;
    leaf->fresh = word & LEAF_FRESH;
    leaf->rate = rate;
    if (leaf->playback != OSN_GRAPH_STILL)
        leaf->time = time;
}

/* A block's rows follow each other, so a full one is copied at once. The last has only its bones.
 */
static void save_lanes(const osn_lanes *lanes, size_t bones, size_t rows,
                       osn_snapshot_writer *out) {
    for (; bones >= OSN_BLOCK; bones -= OSN_BLOCK)
        osn_snapshot_put_words(out, lanes++, rows * OSN_BLOCK);
    for (size_t row = 0; bones && row < rows; row++)
        osn_snapshot_put_words(out, (const float *)lanes + row * OSN_BLOCK, bones);
}

static bool are_finite(const unsigned char *words, size_t count) {
    /* Adding 1 to a float's exponent carries into the sign bit only for an infinity or a NaN. */
    uint32_t carries[OSN_GROUP] = {0}, all = 0;
    for (; count >= OSN_GROUP; count -= OSN_GROUP, words += sizeof carries) {
        uint32_t bits[OSN_GROUP];
        osn_snapshot_copy(bits, words, OSN_GROUP);
        for (size_t i = 0; i < OSN_GROUP; i++)
            carries[i] |= (bits[i] & 0x7F800000u) + 0x00800000u;
    }
    for (size_t i = 0; i < OSN_GROUP; i++)
        all |= carries[i] |
               (i < count ? (osn_snapshot_load(words + 4 * i) & 0x7F800000u) + 0x00800000u : 0);
    return !(all >> 31);
}

static void restore_lanes(osn_lanes *lanes, size_t bones, size_t rows, osn_snapshot_reader *in) {
    if (!in->apply) {
        const unsigned char *words = osn_snapshot_skip(in, bones * rows);
        osn_snapshot_require(in, words && are_finite(words, bones * rows));
        return;
    }
    for (; bones >= OSN_BLOCK; bones -= OSN_BLOCK)
        osn_snapshot_get_words(in, lanes++, rows * OSN_BLOCK);
    for (size_t row = 0; bones && row < rows; row++)
        osn_snapshot_get_words(in, (float *)lanes + row * OSN_BLOCK, bones);
}

/* The first word is the pose's scaling plus one, or 0 if no inertial transition is under way. */
static void save_inertia(const osn_graph_run *run, osn_snapshot_writer *out) {
    const osn_inertia *inertia = &run->inertia;
    bool active = inertia->duration > 0 && run->bound;
    osn_snapshot_put_word(out, active ? inertia->scaling + 1u : 0);
    if (!active)
        return;
    osn_snapshot_put_double(out, inertia->elapsed);
    osn_snapshot_put_double(out, inertia->duration);
    for (int i = 0; i < 3; i++)
        osn_snapshot_put_double(out, inertia->root_velocity.travel[i]);
    osn_snapshot_put_double(out, inertia->root_velocity.half_angle);
    size_t rows = inertia->scaling == OSN_SCALING_NONE ? UNSCALED_ROWS : SCALED_ROWS;
    save_lanes(inertia->offset, run->instance->rig->bone_count, rows, out);
    save_lanes(inertia->velocity, run->instance->rig->bone_count, rows, out);
}

static void restore_inertia(osn_graph_run *run, osn_snapshot_reader *in) {
    osn_inertia inertia = {.offset = run->inertia.offset, .velocity = run->inertia.velocity};
    uint32_t word = osn_snapshot_get_word(in);
    if (word && osn_snapshot_require(in, run->def->inertial && word <= OSN_SCALING_ANY + 1)) {
        inertia.scaling = (osn_scaling)(word - 1);
        inertia.elapsed = osn_snapshot_get_double(in);
        inertia.duration = osn_snapshot_get_double(in);
        for (int i = 0; i < 3; i++)
            inertia.root_velocity.travel[i] = osn_snapshot_get_double(in);
        inertia.root_velocity.half_angle = osn_snapshot_get_double(in);
        osn_snapshot_require(in, inertia.elapsed >= 0 && inertia.elapsed < inertia.duration &&
                                     inertia.duration < 1e39);
        size_t rows = inertia.scaling == OSN_SCALING_NONE ? UNSCALED_ROWS : SCALED_ROWS;
        restore_lanes(inertia.offset, run->instance->rig->bone_count, rows, in);
        restore_lanes(inertia.velocity, run->instance->rig->bone_count, rows, in);
    }
    if (in->apply)
        run->inertia = inertia;
}

static void restore_parameter(const osn_graph_parameter *info, osn_parameter_state *state,
                              osn_snapshot_reader *in) {
    if (in->apply) {
        osn_snapshot_get_words(in, state, PARAMETER_WORDS);
        return;
    }
    float target = osn_snapshot_get_float(in), value = osn_snapshot_get_float(in),
          velocity = osn_snapshot_get_float(in);
    osn_snapshot_require(
        in, target == osn_parameter_limit(info, target) &&
                value == osn_parameter_limit(info, value) &&
                (velocity == 0 || info->smoothing > 0 || info->kind == OSN_GRAPH_TRIGGER));
}

static void save(const osn_stateful *part, osn_snapshot_writer *out) {
    osn_graph_run *run = run_of(part);
    const osn_graph_def *def = run->def;
    osn_graph_run_keep_up(run, NULL);
    osn_snapshot_put_long(out, def->hash);
    for (size_t i = 0; i < def->parameters.count; i++)
        osn_snapshot_put_words(out, &run->parameters[i], PARAMETER_WORDS);
    for (size_t i = 0; i < def->machine_count; i++)
        save_machine(run, i, out);
    for (size_t i = 0; i < def->leaf_count; i++)
        save_leaf(&run->leaves[i], out);
    save_inertia(run, out);
    if (def->root_motion.bone)
        osn_root_motion_save(&run->root, out);
}

static bool restore(osn_stateful *part, osn_snapshot_reader *in, osn_error *error) {
    osn_graph_run *run = run_of(part);
    const osn_graph_def *def = run->def;
    if (!in->apply && !osn_graph_run_keep_up(run, error))
        return false;
    if (osn_snapshot_get_long(in) != def->hash && !in->damaged)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "the snapshot was made with another graph than '%s'", def->name);
    for (size_t i = 0; i < def->parameters.count; i++)
        restore_parameter(&def->parameters.items[i].info, &run->parameters[i], in);
    for (size_t i = 0; i < def->machine_count; i++)
        restore_machine(run, i, in);
    for (size_t i = 0; i < def->leaf_count; i++)
        restore_leaf(&run->leaves[i], in);
    restore_inertia(run, in);
    if (def->root_motion.bone)
        osn_root_motion_restore(&run->root, in);
    if (in->apply && run->bound) {
        /* Count the restored clips as playing. Weighing would otherwise see them as just started,
         * and change their phases. */
        run->playing_count = 0;
        for (size_t i = 0; i < def->leaf_count; i++)
            run->playing_count += run->leaves[i].status == OSN_LEAF_PLAYING;
        osn_machines_survey(run);
        osn_graph_weigh(run);
    }
    return true;
}

const osn_stateful_type osn_graph_player_stateful = {OSN_STATEFUL_GRAPH_PLAYER, "a graph", save,
                                                     restore};
