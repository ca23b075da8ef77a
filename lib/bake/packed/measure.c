/* The exact clip as the packer sees it: its key times, its poses, and the distance from them. */
#include "bake/packed/packer.h"

#include "base/report.h"
#include "base/sort.h"
#include "math/curves.h"
#include "math/pose_error.h"
#include "runtime/kernels/kernels.h"

enum { MOST_BONE_POSES = 1 << 17, MOST_PIECES = 96 };

bool osn_time_list_add(const osn_packer *packer, osn_time_list *list, float time) {
    if (!OSN_RESERVE(packer->env, list->times, list->capacity, list->count + 1, packer->error))
        return false;
    list->times[list->count++] = time;
    return true;
}

bool osn_time_list_sort(const osn_packer *packer, osn_time_list *list) {
    if (!osn_sort(packer->env, list->times, list->count, sizeof(float), osn_float_before,
                  packer->error))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (!kept || list->times[i] > list->times[kept - 1])
            list->times[kept++] = list->times[i];
    list->count = kept;
    return true;
}

size_t osn_packer_keys_before(const osn_packer *packer, float time) {
    return osn_first_at_or_after(packer->keys.times, packer->keys.count, sizeof(float), time);
}

/* A state's time lies between 0 and the length. A repeated time is a step, whose second value
 * holds from the next float on. */
static bool add_key(osn_packer *packer, float time, bool repeated) {
    float length = packer->clip->length;
    time = repeated ? nextafterf(time, INFINITY) : time;
    return !isfinite(time) || time < fminf(length, 0) || time > fmaxf(length, 0) ||
           osn_time_list_add(packer, &packer->keys, time);
}

static bool add_exact_keys(osn_packer *packer, const osn_clip_data *data) {
    const osn_timeline *last = NULL;
    for (size_t group = 0; group < 2 * (size_t)data->block_count; group++) {
        const osn_timeline *timeline = data->groups[group / 2][group % 2].timeline;
        if (timeline == last || timeline == &osn_still_timeline)
            continue;
        last = timeline;
        for (size_t i = 0; i < timeline->count; i++)
            if (!add_key(packer, timeline->times[i],
                         i && timeline->times[i] == timeline->times[i - 1]))
                return false;
    }
    return true;
}

static bool add_packed_keys(osn_packer *packer, const osn_packed_clip *clip) {
    for (size_t index = 0; index < clip->segment_count; index++) {
        osn_segment segment = osn_segment_at(clip, index);
        for (size_t i = 0; i < segment.frame_count; i++)
            if (!add_key(packer, osn_frame_time(&segment, i), index && !i))
                return false;
    }
    return true;
}

static bool find_keys(osn_packer *packer) {
    const osn_clip_data *data = packer->clip->data;
    bool added = data->kind == OSN_CLIP_PACKED
                     ? add_packed_keys(packer, (const osn_packed_clip *)data)
                     : add_exact_keys(packer, data);
    bool moves = packer->keys.count > 0 || data->block_count > 0;
    return added && add_key(packer, 0, false) &&
           (!moves || add_key(packer, packer->clip->length, false)) &&
           osn_time_list_sort(packer, &packer->keys);
}

static void find_skins(osn_packer *packer, float distance) {
    const osn_rig *rig = packer->rig;
    osn_box box = osn_box_empty();
    for (size_t i = 0; i < packer->bones; i++)
        osn_box_add_point(&box, rig->bones[i].model.position);
    distance = osn_skin_distance(distance, osn_model_size(&box));
    /* A regular rig's joints hold their scale since the bind pose. */
    for (size_t i = 0; i < packer->bones; i++)
        packer->skins[i] =
            rig->irregular ? osn_skin_reach(distance, rig->bones[i].model.scale) : distance;
}

static bool find_extent(osn_packer *packer) {
    for (size_t key = 0; key < packer->keys.count; key++) {
        osn_sample_exact(packer, packer->keys.times[key], packer->offsets);
        osn_follow_bones(packer, packer->offsets, packer->wanted);
        for (size_t i = 0; i < packer->bones; i++) {
            float far = osn_vec3_length(packer->wanted[i].position) +
                        packer->skins[i] * osn_vec3_largest(packer->wanted[i].scale);
            if (!(far < osn_power_of_two(OSN_MOST_UNIT - 2)))
                return osn_fail(packer->error, OSN_ERROR_LIMIT, "bone '%s' goes out of range",
                                packer->rig->bones[i].name);
            packer->extent = fmaxf(packer->extent, far);
        }
    }
    return true;
}

bool osn_packer_init(osn_packer *packer, const osn_clip *clip, float skin_distance,
                     osn_error *error) {
    const osn_rig *rig = clip->rig;
    size_t bones = rig->bone_count;
    *packer = (osn_packer){.env = &rig->env,
                           .error = error,
                           .clip = clip,
                           .rig = rig,
                           .bones = bones,
                           .most_times = 2 + MOST_BONE_POSES / (bones + 1),
                           .arena.env = &rig->env};
    osn_transform **poses[] = {&packer->offsets, &packer->earlier, &packer->ends[0],
                               &packer->ends[1], &packer->wanted,  &packer->got};
    for (size_t i = 0; i < OSN_COUNT_OF(poses); i++)
        if (!OSN_ARENA_ARRAY(&packer->arena, *poses[i], bones, error))
            return false;
    if (!OSN_ARENA_ARRAY(&packer->arena, packer->lanes, OSN_CHUNK_BLOCKS, error) ||
        !OSN_ARENA_ARRAY(&packer->arena, packer->skins, bones, error) ||
        !OSN_ARENA_ARRAY(&packer->arena, packer->angles, bones, error))
        return false;
    find_skins(packer, skin_distance);
    return find_keys(packer) && find_extent(packer);
}

void osn_packer_free(osn_packer *packer) {
    osn_free(packer->env, packer->keys.times);
    osn_free(packer->env, packer->checks.times);
    osn_arena_free(&packer->arena);
}

void osn_sample_clip(const osn_packer *packer, const osn_clip_data *data, float time,
                     osn_transform *offsets) {
    for (size_t i = 0; i < packer->bones; i++)
        offsets[i] = osn_transform_identity();
    const osn_clip_block *block = data->blocks, *end = block + data->block_count;
    for (osn_blocks blocks = {0, 0}; osn_rig_next_chunk(packer->rig, &blocks);) {
        osn_pose_kernels_scalar.sample[data->kind](data, time, blocks, NULL, packer->lanes);
        for (; block < end && block->index < blocks.end; block++)
            for (size_t lane = 0; lane < OSN_BLOCK; lane++) {
                if (!(block->tracked >> lane & 1))
                    continue;
                osn_transform *offset = &offsets[(size_t)block->index * OSN_BLOCK + lane];
                *offset = osn_lanes_get(&packer->lanes[block->index - blocks.first], lane,
                                        data->scaling != OSN_SCALING_NONE);
                offset->orientation = osn_quat_normalise(offset->orientation);
            }
    }
}

void osn_sample_exact(const osn_packer *packer, float time, osn_transform *offsets) {
    float scale = packer->clip->link_scale;
    osn_sample_clip(packer, packer->clip->data, time, offsets);
    for (size_t i = 0; scale != 1 && i < packer->bones; i++) {
        offsets[i].position = osn_vec3_scale(offsets[i].position, scale);
        offsets[i].scale = osn_vec3_lerp(osn_vec3_make(1, 1, 1), offsets[i].scale, scale);
    }
}

void osn_follow_bones(const osn_packer *packer, const osn_transform *offsets, osn_joint *joints) {
    const osn_joint above_roots = osn_transform_identity();
    for (size_t i = 0; i < packer->bones; i++) {
        const osn_rig_bone *bone = &packer->rig->bones[i];
        joints[i] = osn_joint_follow(
            packer->rig, bone, bone->parent == OSN_NO_BONE ? &above_roots : &joints[bone->parent],
            &offsets[i]);
    }
}

float osn_worst_gap(const osn_packer *packer, const osn_joint *wanted, const osn_joint *got) {
    float worst = 0;
    for (size_t i = 0; i < packer->bones; i++) {
        float gap = osn_transform_gap(&wanted[i], &got[i], packer->skins[i]);
        if (!(gap <= worst))
            worst = isnan(gap) ? INFINITY : gap;
    }
    return worst;
}

float osn_error_at(const osn_packer *packer, float time, const osn_transform *offsets) {
    osn_follow_bones(packer, offsets, packer->got);
    osn_sample_exact(packer, time, packer->offsets);
    osn_follow_bones(packer, packer->offsets, packer->wanted);
    return osn_worst_gap(packer, packer->wanted, packer->got);
}

osn_transform osn_mix_frames(const osn_transform *from, const osn_transform *to, float u) {
    float share = osn_quat_dot(from->orientation, to->orientation) < 0 ? -u : u;
    return (osn_transform){osn_vec3_lerp(from->position, to->position, u),
                           osn_quat_mix(from->orientation, 1 - u, to->orientation, share),
                           osn_vec3_lerp(from->scale, to->scale, u)};
}

/* About the most that any chain has rotated, joint by joint, since the last call. */
static float rotation_since(const osn_packer *packer, float time, bool first) {
    float most = 0;
    osn_sample_exact(packer, time, packer->offsets);
    for (size_t i = 0; !first && i < packer->bones; i++) {
        int parent = packer->rig->bones[i].parent;
        float cosine =
            fabsf(osn_quat_dot(packer->earlier[i].orientation, packer->offsets[i].orientation));
        packer->angles[i] = (parent == OSN_NO_BONE ? 0 : packer->angles[parent]) +
                            (cosine < 0.999999f ? sqrtf(8 * (1 - cosine)) : 0);
        most = fmaxf(most, packer->angles[i]);
    }
    memcpy(packer->earlier, packer->offsets, packer->bones * sizeof *packer->earlier);
    return most;
}

static bool add_pieces(const osn_packer *packer, float to, unsigned least, osn_time_list *checks) {
    float from = checks->times[checks->count - 1];
    float pieces =
        fminf(ceilf((float)least * (1 + rotation_since(packer, to, false)) - 0.3f), MOST_PIECES);
    for (int i = 1; i < (int)pieces; i++) {
        float time = (float)(from + ((double)to - from) * i / pieces);
        if (time > checks->times[checks->count - 1] && time < to &&
            !osn_time_list_add(packer, checks, time))
            return false;
    }
    return osn_time_list_add(packer, checks, to);
}

bool osn_list_checks(const osn_packer *packer, const float *frames, size_t count, unsigned pieces,
                     osn_time_list *checks) {
    const osn_time_list *keys = &packer->keys;
    size_t key = osn_packer_keys_before(packer, frames[0]);
    checks->count = 0;
    rotation_since(packer, frames[0], true);
    bool listed = osn_time_list_add(packer, checks, frames[0]);
    for (size_t i = 1; listed && i < count; i++) {
        for (; listed && key < keys->count && keys->times[key] < frames[i]; key++)
            listed = keys->times[key] == frames[i - 1] ||
                     add_pieces(packer, keys->times[key], pieces, checks);
        listed = listed && add_pieces(packer, frames[i], pieces, checks);
    }
    return listed;
}
