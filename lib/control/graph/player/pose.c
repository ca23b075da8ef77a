/* From the nodes that play to a pose. Each node is laid over the pose below it, so a bone that its
 * clips have no track for keeps what it had. A node that is one weighted mean of clips, however it
 * nests, is one blend with no pose in between. */
#include "control/graph/player/player.h"

typedef struct posing {
    osn_graph_run *run;
    osn_graph_probe probe;
    osn_blend_input *inputs;
    const uint16_t *wanted; /* the bones that a detail level keeps, or NULL */
} posing;

static float probe_time(const osn_leaf_state *leaf, osn_graph_probe probe) {
    double from = leaf->time, distance = leaf->rate * probe.seconds, to = from + distance;
    if (leaf->playback == OSN_GRAPH_LOOP && (to < 0 || to > leaf->length) &&
        osn_length_wraps(leaf->length))
        from = to < 0 ? leaf->length : 0;
    return (float)fmax(0, fmin(probe.moved ? from + distance : from, leaf->length));
}

/* Lists the clips of a weighted mean in `work->inputs`, and returns their count. */
static inline size_t list_inputs(const posing *work, const osn_live_node *live, float weight,
                                 const osn_mask *mask) {
    const osn_graph_run *run = work->run;
    size_t count = 0;
    for (size_t i = live->first_leaf; i < live->end_leaf; i++) {
        const osn_leaf_state *leaf = &run->leaves[run->playing[i]];
        if (leaf->in_mean == 0 || !leaf->clip->data)
            continue;
        float time = work->probe.seconds == 0 ? (float)leaf->time : probe_time(leaf, work->probe);
        work->inputs[count++] = (osn_blend_input){
            .clip = leaf->clip, .mask = mask, .time = time, .weight = weight * leaf->in_mean};
    }
    return count;
}

static inline void lay_mean(const posing *work, const osn_live_node *live, float weight,
                            const osn_mask *mask, osn_pose_buffer *pose) {
    size_t count = list_inputs(work, live, weight, mask);
    if (count)
        osn_pose_blend(pose, work->inputs, count, work->run->instance);
}

static void lay_pose(osn_pose_buffer *pose, osn_pose_buffer *above, float weight,
                     const osn_mask *mask) {
    osn_pose_settle(above);
    osn_pose_blend(pose, &(osn_blend_input){.pose = above, .mask = mask, .weight = weight}, 1,
                   NULL);
}

/* Copies `source` into the first free scratch pose, and moves `scratch` on to the next. */
static void take_copy(const posing *work, osn_pose_buffer *copy, osn_pose_buffer *source,
                      osn_lanes **scratch) {
    *copy = osn_graph_place_pose(work->run, *scratch);
    copy->wanted = work->wanted;
    *scratch += copy->rig->block_count;
    if (source && !source->blank)
        lay_pose(copy, source, 1, NULL);
}

static void lay_node(const posing *work, const osn_live_node *live, osn_pose_buffer *pose,
                     osn_lanes *scratch);

/* A blend space or a machine with layers in it. The last child that has weight is made in place,
 * and the mean of the others is laid over it. */
static void lay_mixture(const posing *work, const osn_live_node *live, osn_pose_buffer *pose,
                        osn_lanes *scratch) {
    const osn_live_node *all = work->run->live, *waiting = NULL;
    osn_pose_buffer mean = {0};
    float total = 0;
    for (const osn_live_node *child = live + 1; child < all + live->end; child = all + child->end) {
        if (child->local == 0)
            continue;
        if (waiting && total == 0) {
            take_copy(work, &mean, pose, &scratch);
            lay_node(work, waiting, &mean, scratch);
        } else if (waiting) {
            osn_lanes *rest = scratch;
            osn_pose_buffer own;
            take_copy(work, &own, pose, &rest);
            lay_node(work, waiting, &own, rest);
            lay_pose(&mean, &own, waiting->local / (total + waiting->local), NULL);
        }
        total += waiting ? waiting->local : 0;
        waiting = child;
    }
    if (waiting)
        lay_node(work, waiting, pose, scratch);
    if (total > 0)
        lay_pose(pose, &mean, total, NULL);
}

static void lay_input(const posing *work, const osn_live_node *input, const osn_mask *mask,
                      osn_pose_buffer *pose, osn_lanes *scratch) {
    if (input->node->flat) {
        lay_mean(work, input, input->local, mask, pose);
        return;
    }
    osn_pose_buffer own;
    take_copy(work, &own, pose, &scratch);
    lay_node(work, input, &own, scratch);
    lay_pose(pose, &own, input->local, mask);
}

static void take_reference(const posing *work, osn_pose_buffer *reference, const osn_node_def *node,
                           osn_lanes **scratch) {
    take_copy(work, reference, NULL, scratch);
    const osn_clip *clip = work->run->clips[node->clip];
    float time = node->playback == OSN_GRAPH_STILL ? node->time : 0;
    if (clip->data)
        osn_pose_blend(reference, &(osn_blend_input){.clip = clip, .time = time, .weight = 1}, 1,
                       work->run->instance);
    osn_pose_settle(reference);
}

static bool has_tracks_of(const osn_clip_data *data, const osn_clip_data *other) {
    if (data == other || !data || !other || data->block_count != other->block_count)
        return data == other;
    for (size_t i = 0; i < data->block_count; i++)
        if (data->blocks[i].index != other->blocks[i].index ||
            other->blocks[i].tracked & ~data->blocks[i].tracked)
            return false;
    return true;
}

/* Whether nothing of a clip would show through the node, as is usual for an aim offset's centre. */
static bool hides(const osn_graph_run *run, const osn_live_node *live, const osn_clip *clip) {
    float total = 0;
    for (size_t i = live->first_leaf; live->node->flat && i < live->end_leaf; i++) {
        const osn_leaf_state *leaf = &run->leaves[run->playing[i]];
        total += has_tracks_of(leaf->clip->data, clip->data) ? leaf->in_mean : 0;
    }
    return total > 1 - 1e-6f;
}

/* The input is laid over its reference, so that it adds nothing where it has no track. */
static void add_input(const posing *work, const osn_node_def *node, const osn_live_node *input,
                      const osn_mask *mask, osn_pose_buffer *pose, osn_lanes *scratch) {
    osn_instance *instance = work->run->instance;
    if (!node->reference && input->node->flat && input->end_leaf - input->first_leaf == 1) {
        if (list_inputs(work, input, input->local, mask))
            osn_pose_add(pose, work->inputs, instance);
        return;
    }
    const osn_node_def *base = &work->run->def->nodes.items[node->reference];
    osn_pose_buffer reference;
    if (node->reference)
        take_reference(work, &reference, base, &scratch);
    bool shows = node->reference && !hides(work->run, input, work->run->clips[base->clip]);
    osn_pose_buffer own;
    take_copy(work, &own, shows ? &reference : NULL, &scratch);
    lay_node(work, input, &own, scratch);
    osn_pose_settle(&own);
    if (node->reference)
        osn_pose_subtract(&own, &reference);
    osn_pose_add(pose, &(osn_blend_input){.pose = &own, .mask = mask, .weight = input->local},
                 instance);
}

static void lay_node(const posing *work, const osn_live_node *live, osn_pose_buffer *pose,
                     osn_lanes *scratch) {
    const osn_tree_node *node = live->node;
    if (node->flat) {
        lay_mean(work, live, 1, NULL, pose);
        return;
    }
    if (node->kind < OSN_TREE_LAYER) {
        lay_mixture(work, live, pose, scratch);
        return;
    }
    const osn_live_node *input = live + 1;
    lay_node(work, &work->run->live[input->end], pose, scratch);
    if (input->local == 0 || input->first_leaf == input->end_leaf)
        return;
    const osn_mask *mask =
        node->def->mask == OSN_GRAPH_ABSENT ? NULL : work->run->masks[node->def->mask];
    if (node->kind == OSN_TREE_LAYER)
        lay_input(work, input, mask, pose, scratch);
    else
        add_input(work, node->def, input, mask, pose, scratch);
}

/* A clip that is added relative to a reference counts as starting from that. */
static void remove_motion(osn_graph_run *run, osn_pose_buffer *pose) {
    osn_root_input stack[OSN_GRAPH_STACK_LEAVES];
    osn_root_input *inputs =
        run->playing_count > OSN_GRAPH_STACK_LEAVES ? run->room.root_inputs : stack;
    size_t count = 0;
    for (size_t i = 0; i < run->playing_count; i++) {
        const osn_leaf_state *leaf = &run->leaves[run->playing[i]];
        const osn_tree_leaf *def = &run->def->leaves[run->playing[i]];
        if (leaf->root_share != 0 && !def->relative)
            inputs[count++] = (osn_root_input){leaf->clip, NULL, leaf->root_share, def->additive};
    }
    uint32_t index = run->root.index;
    osn_transform baked = osn_pose_baked(pose, index);
    osn_root_motion_remove(&run->root, inputs, count, &baked);
    osn_lanes *lanes = &pose->lanes[index / OSN_BLOCK];
    osn_lanes_put_rotation(lanes, index % OSN_BLOCK, baked.orientation);
    osn_lanes_put_vector(lanes->translation, index % OSN_BLOCK, baked.position);
    osn_pose_forget_joints(pose);
}

void osn_graph_make_pose(osn_graph_run *run, osn_graph_probe probe, osn_pose_buffer *pose,
                         osn_lanes *scratch) {
    osn_blend_input stack[OSN_GRAPH_STACK_LEAVES];
    posing work = {run, probe,
                   run->playing_count > OSN_GRAPH_STACK_LEAVES ? run->room.inputs : stack,
                   pose->wanted};
    lay_node(&work, run->live, pose, scratch);
    osn_pose_settle(pose);
    if (run->root.rig)
        remove_motion(run, pose);
    if (run->inertia.duration > 0)
        osn_inertia_apply(run, probe.moved ? probe.seconds : 0, pose, scratch);
}
