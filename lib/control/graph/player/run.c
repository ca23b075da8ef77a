/* A run's memory, and its hold on the instance's clips and bones. */
#include "base/report.h"
#include "control/graph/player/player.h"

#include <limits.h>

/* Hands out the next part of a block. Without a block it only adds up the size. */
static void *carve(char *block, size_t *size, size_t count, size_t item) {
    size_t at = *size;
    *size += (count * item + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    return block ? block + at : NULL;
}
#define CARVE(array, count) ((array) = carve(block, &size, count, sizeof *(array)))

static size_t lay_out(osn_graph_run *run, const osn_graph_def *def, char *block) {
    size_t size = 0, most = def->tree->most_playing;
    carve(block, &size, 1, sizeof *run);
    CARVE(run->playing, most);
    CARVE(run->parameters, def->parameters.count);
    CARVE(run->machines, def->machine_count);
    CARVE(run->blends, def->blend_count);
    CARVE(run->fade_weights, def->state_count);
    CARVE(run->live, def->tree_count);
    CARVE(run->leaves, def->leaf_count);
    run->clips = carve(block, &size, def->clips.count, sizeof(osn_clip *));
    if (most > OSN_GRAPH_STACK_LEAVES) {
        CARVE(run->room.plays, most);
        CARVE(run->room.root_inputs, most);
        CARVE(run->room.inputs, most);
    }
    return size;
}

static bool make_lanes(osn_graph_run *run, osn_error *error) {
    const osn_rig *rig = run->instance->rig;
    const osn_env *env = run->instance->states.env;
    size_t scratch = osn_graph_scratch_blocks(run->def, rig);
    size_t inertia = run->def->inertial ? rig->block_count : 0;
    scratch = scratch > OSN_GRAPH_STACK_BLOCKS ? scratch : 0;
    size_t bytes = (scratch + 2 * inertia) * sizeof(osn_lanes);
    bytes += bytes ? OSN_CACHE_LINE : 0;
    void *block = bytes ? osn_alloc_zero(env, 1, bytes, error) : NULL;
    if (bytes && !block)
        return false;
    osn_free(env, run->lanes_block);
    run->lanes_block = block;
    run->lanes_bytes = bytes;
    run->rig_revision = run->instance->rig_revision;
    run->inertia = (osn_inertia){0};
    run->scratch = NULL;
    if (block) {
        run->inertia.offset = osn_align(block);
        run->inertia.velocity = run->inertia.offset + inertia;
        run->scratch = scratch ? run->inertia.velocity + inertia : NULL;
    }
    return true;
}

/* A blend space's groups, one for its loops and one for the clips that play once, take the lowest
 * numbers there are. */
static int group_of(const osn_tree_leaf *leaf, const osn_clip *clip) {
    const osn_node_def *node = leaf->node->def;
    bool once = leaf->playback == OSN_GRAPH_ONCE;
    if (node->unsynced || leaf->playback == OSN_GRAPH_STILL || !osn_length_wraps(clip->length))
        return 0;
    return node->sync    ? node->sync
           : leaf->space ? INT_MIN + 2 * leaf->space->blend + once
           : once        ? 0
                         : clip->marks.sync_group;
}

static void bind_leaf(const osn_graph_run *run, const osn_tree_leaf *from, osn_leaf_state *leaf) {
    const osn_node_def *node = from->node->def;
    const osn_clip *clip = leaf->clip = run->clips[node->clip];
    const osn_clip_marks *events = &run->def->clip_events[node->clip];
    leaf->playback = (uint8_t)from->playback;
    leaf->moves_root = run->root.rig && osn_root_motion_mask(&run->root, clip, NULL) != 0;
    leaf->group = group_of(from, clip);
    leaf->length = clip->length > 0 ? clip->length : 0;
    leaf->mark = from->playback != OSN_GRAPH_LOOP ? 0
                 : node->time != 0                ? node->time
                                                  : clip->marks.sync_mark;
    leaf->events = events->event_count ? events : NULL;
    leaf->speed = node->factor;
    leaf->time = fmin(from->playback == OSN_GRAPH_STILL ? node->time : leaf->time, leaf->length);
}

/* A name keeps a clip for as long as the animset lives, if only one without data. */
static bool bind(osn_graph_run *run, bool new_rig, osn_error *error) {
    const osn_instance *instance = run->instance;
    const osn_clip_view *view = &instance->states.view;
    osn_graph_def *def = run->def;
    for (size_t i = 0; i < def->clips.count; i++)
        run->clips[i] = view->table->clips[osn_view_id(view, def->clips.items[i].name)];
    osn_root_motion_bind(&run->root, instance->states.env, instance->rig);
    for (size_t i = 0; i < def->leaf_count; i++)
        bind_leaf(run, &def->leaves[i], &run->leaves[i]);
    run->revision = instance->revision;
    run->bound = !new_rig || ((run->masks = osn_graph_masks(def, instance->rig, error)) &&
                              make_lanes(run, error));
    return run->bound;
}

bool osn_graph_run_rebind(osn_graph_run *run, osn_error *error) {
    osn_error lack;
    if (run->revision != run->instance->revision && !osn_graph_fits(run->def, run->instance, &lack))
        osn_warn(run->instance->states.env, "%s; the graph plays on without it", lack.message);
    if (!bind(run, !run->bound || run->rig_revision != run->instance->rig_revision, error))
        return false;
    osn_graph_weigh(run);
    osn_graph_line_up(run, true);
    return true;
}

osn_graph_run *osn_graph_run_create(osn_instance *instance, osn_graph_def *def, osn_error *error) {
    size_t bytes = lay_out(&(osn_graph_run){0}, def, NULL);
    osn_graph_run *run = osn_graph_fits(def, instance, error)
                             ? osn_alloc_zero(instance->states.env, 1, bytes, error)
                             : NULL;
    if (!run) {
        osn_release(def);
        return NULL;
    }
    lay_out(run, def, (char *)run);
    run->def = def;
    run->instance = instance;
    run->bytes = bytes;
    for (size_t i = 0; i < def->parameters.count; i++)
        run->parameters[i].target = def->parameters.items[i].info.initial;
    if (osn_root_motion_configure(&run->root, instance->rig,
                                  def->root_motion.bone ? &def->root_motion : NULL, error) &&
        bind(run, true, error))
        return run;
    osn_graph_run_destroy(run);
    return NULL;
}

void osn_graph_run_destroy(osn_graph_run *run) {
    const osn_env *env = run->instance->states.env;
    osn_root_motion_configure(&run->root, run->instance->rig, NULL, NULL);
    osn_release(run->def);
    osn_free(env, run->lanes_block);
    osn_free(env, run);
}

void osn_graph_run_restart(osn_graph_run *run) {
    for (size_t i = 0; i < run->def->parameters.count; i++) {
        bool trigger = run->def->parameters.items[i].info.kind == OSN_GRAPH_TRIGGER;
        float value = trigger ? 0 : run->parameters[i].target;
        run->parameters[i] =
            (osn_parameter_state){.target = value, .value = value, .tested = value};
    }
    run->inertia.duration = 0;
    osn_root_motion_clear(&run->root);
    osn_graph_enter(run, run->def->tree);
    osn_machines_survey(run);
    if (run->bound)
        osn_graph_weigh(run);
}
