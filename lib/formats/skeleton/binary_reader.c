/* Reads chunk after chunk, as Ogre does: what a chunk belongs to follows from those before it, and
 * the stated lengths of animations and tracks serve only to notice a cut. */
#include "formats/io/chunk.h"
#include "formats/skeleton/builder.h"
#include "formats/skeleton/format.h"

#include <stdio.h>

/* Real files overstate an animation by a few bytes, but never by a track with one key. */
enum { SMALLEST_TRACK = OSN_CHUNK_HEADER_BYTES + 2 + OSN_KEY_BYTES };

typedef struct reader {
    osn_chunk_reader in;
    osn_skeleton_builder *builder;
    bool named_bones, in_animation, in_track;
    osn_chunk animation, track; /* the latest */
} reader;

static osn_quat to_orientation(reader *state, const float xyzw[4]) {
    if (xyzw[3] != 0 || xyzw[0] != 0 || xyzw[1] != 0 || xyzw[2] != 0)
        return osn_quat_make(xyzw[3], xyzw[0], xyzw[1], xyzw[2]);
    osn_task_warn(state->in.task, "a rotation is all zeros, and is read as the identity");
    return osn_quat_identity();
}

static void read_blend_mode(reader *state) {
    uint16_t mode = osn_read_u16(&state->in);
    if (mode > 1)
        osn_task_broken(state->in.task, "the blend mode %u is neither 0 nor 1", mode);
    osn_skeleton_set_blend_mode(state->builder->skeleton,
                                mode ? OSN_BLEND_CUMULATIVE : OSN_BLEND_AVERAGE);
}

static bool at_chunk_or_end(const reader *state) {
    osn_chunk_reader ahead = state->in;
    if (ahead.size - ahead.at < sizeof(uint16_t))
        return true;
    uint16_t id = osn_read_u16(&ahead);
    return id == OSN_SKELETON_BONE || id == OSN_SKELETON_PARENT || id == OSN_SKELETON_ANIMATION ||
           id == OSN_SKELETON_LINK;
}

/* Some exporters count the name in the length, as every other chunk does. */
static bool bone_has_scale(reader *state, const osn_chunk *chunk) {
    size_t with_name = state->in.at - chunk->start;
    if (chunk->length == OSN_BONE_BYTES || chunk->length == OSN_BONE_BYTES + OSN_SCALE_BYTES)
        return chunk->length > OSN_BONE_BYTES;
    osn_task_warn(state->in.task, "a bone's chunk has the length %u, not 36 or 48",
                  (unsigned)chunk->length);
    return chunk->length > OSN_BONE_BYTES &&
           !(chunk->length == with_name && at_chunk_or_end(state));
}

static void read_bone(reader *state, const osn_chunk *chunk) {
    char number[16];
    const char *name = state->named_bones ? osn_read_name(&state->in) : number;
    uint16_t handle = osn_read_u16(&state->in);
    if (!state->named_bones)
        snprintf(number, sizeof number, "Bone%u", handle);
    float values[7];
    osn_transform *binding = osn_builder_bone(state->builder, name, handle);
    if (!binding || !osn_read_floats(&state->in, values, OSN_COUNT_OF(values)))
        return;
    binding->position = osn_vec3_make(values[0], values[1], values[2]);
    binding->orientation = to_orientation(state, values + 3);
    if (bone_has_scale(state, chunk))
        binding->scale = osn_read_vec3(&state->in);
}

static void read_parent(reader *state) {
    osn_bone_ref child = {.handle = osn_read_u16(&state->in)};
    osn_bone_ref parent = {.handle = osn_read_u16(&state->in)};
    osn_builder_parent(state->builder, child, parent);
}

static void read_animation(reader *state, const osn_chunk *chunk) {
    const char *name = osn_read_name(&state->in);
    osn_builder_animation(state->builder, name, osn_read_length(&state->in));
    state->animation = *chunk;
}

static void read_base(reader *state) {
    if (!state->in_animation || osn_animation_base_name(state->builder->animation))
        osn_task_broken(state->in.task, "a base key frame has no animation of its own");
    const char *name = osn_read_name(&state->in);
    osn_builder_base(state->builder, name, osn_read_float(&state->in));
}

static void read_track(reader *state, const osn_chunk *chunk) {
    if (!state->in_animation)
        osn_task_broken(state->in.task, "a track is outside any animation");
    /* Settling as we go keeps one track's keys waiting, and not the whole file's. */
    osn_builder_settle(state->builder);
    osn_builder_track(state->builder, (osn_bone_ref){.handle = osn_read_u16(&state->in)});
    state->track = *chunk;
}

static void read_key(reader *state, const osn_chunk *chunk) {
    if (!state->in_track)
        osn_task_broken(state->in.task, "a key frame is outside any track");
    bool scaled = chunk->length > OSN_KEY_BYTES;
    if (chunk->length != OSN_KEY_BYTES + (scaled ? OSN_SCALE_BYTES : 0U))
        osn_task_warn(state->in.task, "a key frame's chunk has the length %u, not 38 or 50",
                      (unsigned)chunk->length);
    float values[11];
    if (!osn_read_floats(&state->in, values, scaled ? 11 : 8))
        return;
    osn_transform *offset = osn_builder_key(state->builder, values[0]);
    if (!offset)
        return;
    offset->orientation = to_orientation(state, values + 1);
    offset->position = osn_vec3_make(values[5], values[6], values[7]);
    if (scaled)
        offset->scale = osn_vec3_make(values[8], values[9], values[10]);
}

static void read_link(reader *state) {
    const char *name = osn_read_name(&state->in);
    osn_builder_link(state->builder, name, osn_read_float(&state->in));
}

static void read_chunk(reader *state, const osn_chunk *chunk) {
    switch (chunk->id) {
    case OSN_SKELETON_KEY:
        read_key(state, chunk);
        return;
    case OSN_SKELETON_TRACK:
        read_track(state, chunk);
        break;
    case OSN_SKELETON_BASE:
        read_base(state);
        break;
    case OSN_SKELETON_ANIMATION:
        read_animation(state, chunk);
        break;
    case OSN_SKELETON_BLEND_MODE:
        read_blend_mode(state);
        break;
    case OSN_SKELETON_BONE:
        read_bone(state, chunk);
        break;
    case OSN_SKELETON_PARENT:
        read_parent(state);
        break;
    case OSN_SKELETON_LINK:
        read_link(state);
        break;
    default:
        osn_chunk_skip_unknown(&state->in, chunk);
        return;
    }
    state->in_track = chunk->id == OSN_SKELETON_TRACK;
    state->in_animation =
        state->in_track || chunk->id == OSN_SKELETON_BASE || chunk->id == OSN_SKELETON_ANIMATION;
}

static size_t bytes_missing(const reader *state, const osn_chunk *chunk) {
    size_t present = state->in.size - chunk->start;
    return chunk->length > present ? chunk->length - present : 0;
}

static void check_for_cut(reader *state) {
    osn_task *task = state->in.task;
    if (state->in_track && bytes_missing(state, &state->track)) {
        task->place = state->track.start;
        osn_task_broken(task, "the file is cut short: a track runs %zu bytes past its end",
                        bytes_missing(state, &state->track));
    } else if (state->in_animation && bytes_missing(state, &state->animation) >= SMALLEST_TRACK) {
        task->place = state->animation.start;
        osn_task_warn(task,
                      "the last animation claims %zu more bytes than the file has, so tracks "
                      "may have been cut off",
                      bytes_missing(state, &state->animation));
    }
}

void osn_skeleton_read_binary(osn_skeleton_builder *builder) {
    osn_task *task = builder->task;
    const char *version = task->format.version;
    reader state = {.builder = builder, .named_bones = strcmp(version, "1.00") != 0};
    osn_chunk_reader_begin(&state.in, task);
    if (state.named_bones && strcmp(version, "1.10") != 0 && strcmp(version, "1.80") != 0)
        osn_task_fail(task, OSN_ERROR_UNSUPPORTED,
                      "skeleton version %s cannot be read, only 1.00, 1.10 and 1.80", version);
    for (osn_chunk chunk; osn_chunk_next(&state.in, &chunk);)
        read_chunk(&state, &chunk);
    check_for_cut(&state);
    osn_chunk_reader_end(&state.in);
}
