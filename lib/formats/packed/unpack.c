/* An .osn file as a skeleton. Each frame becomes a key, so that whatever reads or edits keys works,
 * and each animation holds on to its packed clip, which is what plays until the keys are edited. */
#include "bake/bake.h"
#include "formats/packed/packed.h"
#include "formats/skeleton/builder.h"
#include "model/skeleton/skeleton.h"
#include "runtime/kernels/kernels.h"
#include "runtime/packed/contents.h"
#include "runtime/packed/format.h"

#include <math.h>

typedef struct key_list {
    osn_transform_key *keys;
    size_t count, capacity;
} key_list;

typedef struct unpacker {
    osn_task *task;
    osn_skeleton *skeleton;
    const osn_rig *rig;
    uint64_t keys_left; /* a few bytes can stand for very many keys */
    key_list bones[OSN_CHUNK];
} unpacker;

static bool same_offset(const osn_transform *a, const osn_transform *b) {
    const osn_quat p = a->orientation, q = b->orientation;
    return a->position.x == b->position.x && a->position.y == b->position.y &&
           a->position.z == b->position.z && a->scale.x == b->scale.x && a->scale.y == b->scale.y &&
           a->scale.z == b->scale.z && p.w == q.w && p.x == q.x && p.y == q.y && p.z == q.z;
}

/* A run of equal keys keeps its first and its last. */
static void add_key(unpacker *u, key_list *list, osn_transform_key key) {
    osn_task *task = u->task;
    if (list->count >= 2 && same_offset(&list->keys[list->count - 1].offset, &key.offset) &&
        same_offset(&list->keys[list->count - 2].offset, &key.offset))
        list->keys[list->count - 1].time = key.time;
    else if (!u->keys_left--)
        osn_task_fail(task, OSN_ERROR_LIMIT, "its keys would be larger than the limit on files");
    else if (osn_task_check(task, OSN_RESERVE(&task->env, list->keys, list->capacity,
                                              list->count + 1, &task->cause)))
        list->keys[list->count++] = key;
}

/* The clip's blocks that lie in one chunk of the rig. */
typedef struct chunk {
    const osn_packed_clip *clip;
    osn_blocks blocks;
    const osn_clip_block *first, *end;
} chunk;

/* The scalar kernel gives the same keys on every machine. */
static void add_frame(unpacker *u, const chunk *part, float time) {
    const osn_clip_data *data = &part->clip->data;
    osn_lanes lanes[OSN_CHUNK_BLOCKS];
    osn_pose_kernels_scalar.sample[OSN_CLIP_PACKED](data, time, part->blocks, NULL, lanes);
    for (const osn_clip_block *block = part->first; block < part->end; block++)
        for (size_t lane = 0; lane < OSN_BLOCK && !u->task->failed; lane++) {
            if (!(block->tracked >> lane & 1))
                continue;
            size_t index = (size_t)block->index * OSN_BLOCK + lane;
            osn_transform baked = osn_lanes_get(&lanes[block->index - part->blocks.first], lane,
                                                data->scaling != OSN_SCALING_NONE);
            add_key(
                u, &u->bones[index % OSN_CHUNK],
                (osn_transform_key){time, osn_rig_unbake_offset(&u->rig->bones[index], &baked)});
        }
}

static bool moves(const osn_segment *segment, const chunk *part) {
    size_t index = part->blocks.first / OSN_CHUNK_BLOCKS;
    osn_part tracks;
    osn_part_read(&tracks, segment->first_byte + osn_load_u32(segment->parts + 4 * index),
                  part->blocks.end - part->blocks.first);
    return tracks.row_bytes > 0;
}

/* Two segments each have their own rounding of the frame that they share. The second one's holds
 * from the next float on, so that is its key's time. */
static void add_frames(unpacker *u, const chunk *part) {
    float last = -INFINITY;
    for (size_t index = 0; index < part->clip->segment_count && !u->task->failed; index++) {
        osn_segment segment = osn_segment_at(part->clip, index);
        float end = osn_segment_end(part->clip, index);
        size_t before_end = moves(&segment, part) ? segment.frame_count - 1 : 1;
        for (size_t frame = 0; frame <= before_end; frame++) {
            float time = frame == before_end ? end
                         : index && !frame   ? nextafterf(segment.start, INFINITY)
                                             : osn_frame_time(&segment, frame);
            if (time > last && time <= end)
                add_frame(u, part, last = time);
        }
    }
}

static void add_tracks(unpacker *u, osn_animation *animation, size_t first_index) {
    osn_task *task = u->task;
    for (size_t i = 0; i < OSN_CHUNK && !task->failed; i++) {
        key_list *list = &u->bones[i];
        if (!list->count)
            continue;
        osn_track *track = osn_animation_add_track(animation, OSN_TRACK_NODE,
                                                   u->rig->handles[first_index + i], &task->cause);
        osn_task_check(task, track && osn_track_add_transform_keys(track, list->keys, list->count,
                                                                   &task->cause));
        list->count = 0;
    }
}

static void add_animation(unpacker *u, const osn_clip_desc *desc) {
    osn_task *task = u->task;
    osn_animation *animation =
        osn_skeleton_add_animation(u->skeleton, desc->name, desc->length, &task->cause);
    if (!osn_task_check(task, animation != NULL))
        return;
    const osn_clip_data *data = desc->data;
    chunk part = {.clip = (const osn_packed_clip *)data, .end = data->blocks};
    while (!task->failed && osn_rig_next_chunk(u->rig, &part.blocks)) {
        for (part.first = part.end;
             part.end < data->blocks + data->block_count && part.end->index < part.blocks.end;)
            part.end++;
        if (part.first == part.end)
            continue;
        add_frames(u, &part);
        add_tracks(u, animation, (size_t)part.blocks.first * OSN_BLOCK);
    }
    const osn_clip *clip = task->failed ? NULL : osn_clip_create(u->rig, 0, desc, &task->cause);
    if (osn_task_check(task, clip != NULL))
        animation->packed = (osn_packed_source){clip, u->skeleton->edits, .current = true,
                                                .has_marks = clip->marks.source != 0};
}

/* The rig has normalised its bind pose, so the very bits come from the file or from `owner`. */
static osn_skeleton *make_bones(osn_task *task, const osn_packed_contents *contents,
                                const osn_skeleton *owner) {
    const osn_rig *rig = contents->rig;
    osn_skeleton_builder builder;
    if (!osn_builder_begin(&builder, task))
        return NULL;
    for (size_t i = 0; i < rig->bone_count; i++) {
        const osn_rig_bone *bone = &rig->bones[i];
        osn_transform *binding = osn_builder_bone(&builder, bone->name, (uint32_t)bone->handle);
        if (binding)
            *binding = owner ? osn_skeleton_binding(owner, bone->handle) : contents->bones[i].local;
        if (bone->parent != OSN_NO_BONE)
            osn_builder_parent(&builder, (osn_bone_ref){NULL, (uint32_t)bone->handle},
                               (osn_bone_ref){NULL, rig->handles[bone->parent]});
    }
    osn_skeleton *skeleton = osn_builder_end(&builder, NULL);
    for (size_t i = 0; skeleton && i < rig->bone_count; i++) {
        osn_node *node = osn_skeleton_bone(skeleton, rig->bones[i].handle);
        osn_node_set_inherits_orientation(node, rig->bones[i].inherits_orientation);
        osn_node_set_inherits_scale(node, rig->bones[i].inherits_scale);
    }
    return skeleton;
}

static osn_skeleton *make_skeleton(osn_task *task, const osn_packed_contents *contents,
                                   const osn_skeleton *owner) {
    unpacker u = {.task = task,
                  .skeleton = make_bones(task, contents, owner),
                  .rig = contents->rig,
                  .keys_left = task->env.limits.file_bytes / sizeof(osn_transform_key)};
    if (!u.skeleton)
        return NULL;
    u.skeleton->origin = (osn_origin){.packed = true};
    osn_skeleton_set_blend_mode(u.skeleton, contents->blend_mode);
    for (size_t i = 0; i < contents->clip_count && !task->failed; i++)
        add_animation(&u, &contents->clips[i]);
    for (size_t i = 0; i < OSN_CHUNK; i++)
        osn_free(&task->env, u.bones[i].keys);
    if (!task->failed)
        return u.skeleton;
    osn_skeleton_release(u.skeleton);
    return NULL;
}

osn_skeleton *osn_skeleton_unpack(osn_task *task, const osn_skeleton *owner) {
    const osn_rig *rig = owner ? osn_bake_rig(owner, &task->cause) : NULL;
    osn_packed_contents contents = {.arena.env = &task->env};
    osn_packed_file file;
    osn_skeleton *skeleton = NULL;
    if ((rig || !owner) &&
        osn_packed_file_copy(&file, task->data, task->size, NULL, &task->env, &task->cause) &&
        osn_packed_read(&contents, &file, rig, &task->env, &task->cause))
        skeleton = make_skeleton(task, &contents, owner);
    else
        osn_task_adopt_cause(task);
    osn_packed_contents_free(&contents);
    osn_release(rig);
    return skeleton;
}

osn_skeleton *osn_skeleton_read_clips(const void *data, size_t size, const char *name,
                                      const osn_skeleton *bones, osn_error *error) {
    osn_task task;
    osn_task_begin(&task, name, &bones->env, error);
    osn_skeleton *skeleton =
        osn_task_open(&task, data, size) ? osn_skeleton_unpack(&task, bones) : NULL;
    osn_task_end(&task);
    return skeleton;
}
