/* Blending clips and poses into a pose: which kernel runs, and on what. */
#include "runtime/clip/listener.h"
#include "runtime/pose/buffer.h"
#include "simd/simd.h"

#include <string.h>

/* Rotations are left unnormalised, so many blends in a row could run out of range. */
enum { BLENDS_BETWEEN_NORMALISING = 8 };

static inline osn_blend_target target_of(const osn_pose_buffer *pose, osn_blocks blocks) {
    return (osn_blend_target){
        pose->lanes + blocks.first,        blocks, osn_rig_end(pose->rig, blocks),
        pose->scaling != OSN_SCALING_NONE, NULL,   pose->blank};
}

static void run_over_chunks(const osn_pose_buffer *pose, osn_finish_fn *kernel) {
    for (osn_blocks blocks = {0, 0}; osn_rig_next_chunk(pose->rig, &blocks);) {
        osn_blend_target target = target_of(pose, blocks);
        kernel(&target);
    }
}

void osn_pose_clear(osn_pose_buffer *pose) {
    run_over_chunks(pose, pose->rig->kernels->clear);
    pose->blank = pose->has_joints = false;
}

void osn_pose_allow_scaling(osn_pose_buffer *pose, osn_scaling scaling) {
    if (scaling <= pose->scaling)
        return;
    for (size_t block = 0;
         !pose->blank && pose->scaling == OSN_SCALING_NONE && block < pose->rig->block_count;
         block++)
        for (size_t axis = 0; axis < 3; axis++)
            for (size_t lane = 0; lane < OSN_BLOCK; lane++)
                pose->lanes[block].scale[axis][lane] = 1;
    pose->scaling = scaling;
}

static osn_scaling scaling_of(const osn_blend_input *input) {
    return input->clip ? input->clip->data->scaling : input->pose->scaling;
}

static void call_listeners(const osn_blend_input *input, const uint16_t *wanted, osn_blocks blocks,
                           osn_instance *instance, osn_lanes *samples) {
    const osn_clip_data *data = input->clip->data;
    for (const osn_clip_listener *at = data->listeners; at < data->listeners + data->listener_count;
         at++) {
        uint32_t block = at->index / OSN_BLOCK, lane = at->index % OSN_BLOCK;
        if (block < blocks.first || block >= blocks.end ||
            (wanted && !(wanted[block] >> lane & 1)) ||
            (input->mask && input->mask->weights[at->index] == 0))
            continue;
        const osn_rig_bone *bone = &data->rig->bones[at->index];
        osn_lanes *lanes = &samples[block - blocks.first];
        osn_transform baked = osn_lanes_get(lanes, lane, true);
        osn_track_sample sample = {
            OSN_TRACK_NODE, at->handle, input->time, instance, osn_rig_unbake_offset(bone, &baked),
            {{0}}};
        osn_listen(at->listener, at->user, &sample);
        sample.transform.orientation = osn_quat_normalise(sample.transform.orientation);
        baked = osn_rig_bake_offset(bone, &sample.transform);
        osn_lanes_put(lanes, lane, &baked);
    }
}

/* A clip that the kernels cannot read as they go is sampled into `samples` first. */
static inline osn_operand operand_of(const osn_pose_buffer *pose, const osn_blend_input *input,
                                     const osn_blocks *blocks, osn_instance *instance,
                                     osn_lanes *samples) {
    osn_operand operand = {.mask = input->mask,
                           .wanted = pose->wanted,
                           .time = input->time,
                           .weight = input->weight,
                           .link_scale = 1,
                           .scaled = scaling_of(input) != OSN_SCALING_NONE};
    if (!input->clip) {
        operand.lanes = input->pose->lanes + blocks->first;
        return operand;
    }
    const osn_clip_data *data = operand.data = input->clip->data;
    operand.link_scale = input->clip->link_scale;
    if (data->fused)
        return operand;
    pose->rig->kernels->sample[data->kind](data, input->time, *blocks,
                                           input->mask ? input->mask->used : pose->wanted, samples);
    if (data->listener_count)
        call_listeners(input, pose->wanted, *blocks, instance, samples);
    operand.lanes = samples;
    return operand;
}

static void count_blend(osn_pose_buffer *pose) {
    pose->has_joints = false;
    if (++pose->products < BLENDS_BETWEEN_NORMALISING)
        return;
    run_over_chunks(pose, pose->rig->kernels->normalise);
    pose->products = 0;
}

static void set(osn_pose_buffer *pose, const osn_blend_input *input, osn_instance *instance) {
    pose->scaling = osn_scaling_max(pose->scaling, scaling_of(input));
    for (osn_blocks blocks = {0, 0}; osn_rig_next_chunk(pose->rig, &blocks);) {
        osn_blend_target target = target_of(pose, blocks);
        osn_operand operand = operand_of(pose, input, &target.blocks, instance, target.pose);
        pose->rig->kernels->set(&operand, &target);
    }
    pose->products = input->clip ? 0 : input->pose->products;
    pose->blank = pose->has_joints = false;
}

static void apply(osn_pose_buffer *pose, osn_blend_fn *kernel, const osn_blend_input *input,
                  osn_instance *instance) {
    osn_lanes samples[OSN_CHUNK_BLOCKS];
    osn_pose_allow_scaling(pose, scaling_of(input));
    osn_pose_settle(pose);
    for (osn_blocks blocks = {0, 0}; osn_rig_next_chunk(pose->rig, &blocks);) {
        osn_blend_target target = target_of(pose, blocks);
        osn_operand operand = operand_of(pose, input, &target.blocks, instance, samples);
        kernel(&operand, &target);
    }
    /* A pose's rotations have drifted from unit length as often as its own count says. */
    pose->products += input->clip ? 0 : input->pose->products;
    count_blend(pose);
}

/* At full weight on the bind pose, every rule gives the input itself. */
static inline bool replaces(const osn_pose_buffer *pose, const osn_blend_input *input) {
    return pose->blank && input->weight == 1 && !input->mask &&
           (!input->clip || input->clip->link_scale == 1);
}

static inline void set_or_apply(osn_pose_buffer *pose, osn_blend_fn *kernel,
                                const osn_blend_input *input, osn_instance *instance) {
    if (replaces(pose, input))
        set(pose, input, instance);
    else
        apply(pose, kernel, input, instance);
}

void osn_pose_accumulate(osn_pose_buffer *pose, const osn_blend_input *input,
                         osn_instance *instance) {
    set_or_apply(pose, pose->rig->kernels->add, input, instance);
}

void osn_pose_add(osn_pose_buffer *pose, const osn_blend_input *input, osn_instance *instance) {
    set_or_apply(pose, pose->rig->kernels->additive, input, instance);
}

void osn_pose_subtract(osn_pose_buffer *pose, const osn_pose_buffer *reference) {
    apply(pose, pose->rig->kernels->subtract, &(osn_blend_input){.pose = reference, .weight = 1},
          NULL);
}

OSN_INLINE void blend(osn_pose_buffer *pose, osn_input_at_fn *input_at, void *context, size_t count,
                      osn_instance *instance) {
    const osn_pose_kernels *kernels = pose->rig->kernels;
    const osn_blend_input *input = NULL;
    size_t last = 0, weighted = 0;
    for (size_t i = 0; i < count; i++) {
        input = input_at(context, i);
        if (input->weight == 0)
            continue;
        osn_pose_allow_scaling(pose, scaling_of(input));
        /* The result's rotations are as far from unit length as the inputs' are, so it takes their
         * count of products. */
        if (!input->clip && input->pose->products > pose->products)
            pose->products = input->pose->products;
        last = i;
        weighted++;
    }
    if (!weighted)
        return;
    if (count == 1 && replaces(pose, input)) {
        set(pose, input, instance);
        return;
    }
    osn_lanes samples[OSN_CHUNK_BLOCKS];
    osn_layer layer;
    for (osn_blocks blocks = {0, 0}; osn_rig_next_chunk(pose->rig, &blocks);) {
        osn_blend_target target = target_of(pose, blocks);
        target.layer = weighted > 1 ? &layer : NULL;
        memset(layer.touched, 0, sizeof layer.touched);
        for (size_t i = 0; i <= last; i++) {
            input = input_at(context, i);
            if (input->weight == 0)
                continue;
            osn_operand operand = operand_of(pose, input, &target.blocks, instance, samples);
            (i == last ? kernels->overlay : kernels->gather)(&operand, &target);
        }
    }
    pose->blank = false;
    count_blend(pose);
}

void osn_pose_blend_each(osn_pose_buffer *pose, osn_input_at_fn *input_at, void *context,
                         size_t count, osn_instance *instance) {
    blend(pose, input_at, context, count, instance);
}

static const osn_blend_input *input_in_array(void *inputs, size_t index) {
    return (const osn_blend_input *)inputs + index;
}

void osn_pose_blend(osn_pose_buffer *pose, const osn_blend_input *inputs, size_t count,
                    osn_instance *instance) {
    blend(pose, input_in_array, (void *)inputs, count, instance);
}
