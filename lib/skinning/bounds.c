/* A box around a frame's vertices, from the boxes of its bones. */
#include "skinning/entity.h"

/* Covers the rounding of the kernels' sums, as a share of the numbers that go into them. */
#define ROUNDING 4e-6f

static float larger(float a, float b) {
    return a > b ? a : b;
}

static float smaller(float a, float b) {
    return a < b ? a : b;
}

static osn_vec3 farthest(const osn_box *box) {
    return osn_vec3_make(larger(-box->min.x, box->max.x), larger(-box->min.y, box->max.y),
                         larger(-box->min.z, box->max.z));
}

static inline osn_box allow_for_rounding(osn_box box) {
    osn_vec3 far = farthest(&box);
    float margin = ROUNDING * (far.x + far.y + far.z);
    return osn_box_grow(box, osn_vec3_make(margin, margin, margin));
}

float osn_box_displacement(const osn_box *box, const osn_matrix *a, const osn_matrix *b) {
    osn_matrix difference;
    for (int i = 0; i < 12; i++)
        difference.m[i / 4][i % 4] = a->m[i / 4][i % 4] - b->m[i / 4][i % 4];
    osn_box moves = osn_box_transform(box, &difference);
    return osn_vec3_length(farthest(&moves));
}

/* Around every offset that the active poses can sum to. */
static osn_box pose_reach(const osn_entity_data *data, size_t target) {
    osn_box sum = {{0, 0, 0}, {0, 0, 0}};
    for (size_t i = 0; i < data->targets[target].active_count; i++) {
        osn_pose_ref ref = data->active[data->baked->targets[target].first_pose + i];
        const osn_box *reach = &data->baked->poses[ref.pose].reach;
        bool flipped = ref.influence < 0;
        osn_vec3 low = flipped ? reach->max : reach->min, high = flipped ? reach->min : reach->max;
        sum.min = osn_vec3_add(sum.min, osn_vec3_scale(low, ref.influence));
        sum.max = osn_vec3_add(sum.max, osn_vec3_scale(high, ref.influence));
    }
    return sum;
}

/* Where one bone's vertices can be before bones move them. With one bone they are all its own, and
 * the boxes of the two morph keys say more. */
static osn_box unskinned_box(const osn_target_weights *weights, const osn_target_frame *frame,
                             size_t entry) {
    if (!frame->morph_keys)
        return weights->palette[entry].box;
    if (weights->palette_size > 1)
        return weights->palette[entry].morphed_box;
    const osn_box *from = &frame->morph_boxes[frame->span.from];
    const osn_box *to = &frame->morph_boxes[frame->span.to];
    return (osn_box){osn_vec3_lerp(from->min, to->min, frame->span.u),
                     osn_vec3_lerp(from->max, to->max, frame->span.u)};
}

/* How far dual quaternions can take a vertex from where its main bone alone puts it. With p_i where
 * bone i puts it and q the blended rotation, that is at most the sum of w_i |p_i - p_0|, over |q|;
 * and |q| is at least its dot product with the main bone's rotation. */
static float dual_margin(const osn_entity_data *data, const osn_target_weights *weights,
                         size_t entry, const osn_box *box, size_t *pair) {
    const osn_palette_entry *main_bone = &weights->palette[entry];
    const float *q = data->duals[main_bone->slot].rotation;
    float distance = 0, opposition = 0;
    for (; *pair < weights->pair_count && weights->pairs[*pair].entry == entry; ++*pair) {
        uint32_t other = weights->pairs[*pair].slot;
        const float *r = data->duals[other].rotation;
        float dot = q[0] * r[0] + q[1] * r[1] + q[2] * r[2] + q[3] * r[3];
        opposition = larger(opposition, 1 - fabsf(dot));
        distance = larger(distance, osn_box_displacement(box, &data->matrices[other],
                                                         &data->matrices[main_bone->slot]));
    }
    return main_bone->others * distance / larger(1 - main_bone->others * opposition, ROUNDING);
}

/* osn_box_transform and osn_box_add_box in one, inlined: this is most of a frame's cost. */
static void add_moved_box(float low[3], float high[3], const osn_box *box, const osn_matrix *matrix,
                          float margin) {
    for (int axis = 0; axis < 3; axis++) {
        const float *row = matrix->m[axis];
        osn_vec3 along = osn_vec3_make(row[0], row[1], row[2]);
        osn_vec3 a = osn_vec3_mul(along, box->min), b = osn_vec3_mul(along, box->max);
        float least = smaller(a.x, b.x) + smaller(a.y, b.y) + smaller(a.z, b.z);
        float most = larger(a.x, b.x) + larger(a.y, b.y) + larger(a.z, b.z);
        low[axis] = smaller(low[axis], least + row[3] - margin);
        high[axis] = larger(high[axis], most + row[3] + margin);
    }
}

static osn_box target_bounds(const osn_entity_data *data, size_t target) {
    const osn_target_weights *weights = &data->weighting->targets[target];
    osn_box reach = pose_reach(data, target);
    float low[3] = {INFINITY, INFINITY, INFINITY}, high[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (size_t entry = 0, pair = 0; entry < weights->palette_size; entry++) {
        if (data->duals && osn_box_is_empty(&weights->palette[entry].box))
            continue;
        osn_box box = unskinned_box(weights, &data->targets[target], entry);
        box = allow_for_rounding(
            (osn_box){osn_vec3_add(box.min, reach.min), osn_vec3_add(box.max, reach.max)});
        float margin = data->duals ? dual_margin(data, weights, entry, &box, &pair) : 0;
        add_moved_box(low, high, &box, &data->matrices[weights->palette[entry].slot], margin);
    }
    osn_box all = {{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
    /* A weighted mean stays among the boxes, but negative weights reach beyond them. */
    float beyond = data->duals ? 0 : larger(weights->spread - 1, 0) / 2;
    return allow_for_rounding(
        osn_box_grow(all, osn_vec3_scale(osn_vec3_sub(all.max, all.min), beyond)));
}

osn_box osn_entity_bounds(const osn_entity *entity) {
    const osn_entity_data *data = &entity->data;
    osn_box all = osn_box_empty();
    for (size_t target = 0; target < data->baked->target_count; target++) {
        if (data->baked->targets[target].vertex_count == 0)
            continue;
        osn_box box = target_bounds(data, target);
        osn_box_add_box(&all, &box);
    }
    return all;
}
