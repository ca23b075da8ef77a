#include "formats/io/chunk.h"
#include "formats/skeleton/format.h"

static const osn_animation *first_with_base(const osn_skeleton *skeleton) {
    for (size_t i = 0; i < osn_skeleton_animation_count(skeleton); i++)
        if (osn_animation_base_name(osn_skeleton_animation(skeleton, i)))
            return osn_skeleton_animation(skeleton, i);
    return NULL;
}

/* Whether to write version 1.80, which adds the blend mode and base key frames to 1.10. */
static bool choose_version(osn_task *task, const osn_skeleton *skeleton, const char *asked) {
    bool cumulative = osn_skeleton_blend_mode(skeleton) == OSN_BLEND_CUMULATIVE;
    const osn_animation *based = first_with_base(skeleton);
    if (!asked)
        return cumulative || based || strcmp(osn_skeleton_format(skeleton).version, "1.80") == 0;
    if (strcmp(asked, "1.80") == 0)
        return true;
    if (strcmp(asked, "1.10") != 0)
        osn_task_fail(task, OSN_ERROR_UNSUPPORTED,
                      "skeleton version %s cannot be written, only 1.10 and 1.80", asked);
    else if (cumulative)
        osn_task_fail(task, OSN_ERROR_UNSUPPORTED,
                      "version 1.10 cannot hold the cumulative blend mode; write 1.80");
    else if (based)
        osn_task_fail(task, OSN_ERROR_UNSUPPORTED,
                      "version 1.10 cannot hold the base key frame of animation '%s'; write 1.80",
                      osn_animation_name(based));
    return false;
}

static void write_bone(osn_chunk_writer *out, const osn_skeleton *skeleton, int bone) {
    osn_transform binding = osn_skeleton_binding(skeleton, bone);
    bool scaled = osn_has_scale(&binding);
    osn_write_header(out, OSN_SKELETON_BONE, OSN_BONE_BYTES + (scaled ? OSN_SCALE_BYTES : 0));
    osn_write_name(out, osn_skeleton_bone_name(skeleton, bone));
    osn_write_u16(out, (uint16_t)bone);
    osn_write_vec3(out, binding.position);
    osn_quat q = binding.orientation;
    osn_write_array(out, (float[]){q.x, q.y, q.z, q.w}, 4, sizeof(float));
    if (scaled)
        osn_write_vec3(out, binding.scale);
}

static void write_parent(osn_chunk_writer *out, int bone, int parent) {
    size_t chunk = osn_chunk_open(out, OSN_SKELETON_PARENT);
    osn_write_u16(out, (uint16_t)bone);
    osn_write_u16(out, (uint16_t)parent);
    osn_chunk_close(out, chunk);
}

static void write_key(osn_chunk_writer *out, const osn_transform_key *key) {
    osn_quat q = key->offset.orientation;
    osn_vec3 p = key->offset.position, s = key->offset.scale;
    const float values[] = {key->time, q.x, q.y, q.z, q.w, p.x, p.y, p.z, s.x, s.y, s.z};
    bool scaled = osn_has_scale(&key->offset);
    osn_write_header(out, OSN_SKELETON_KEY, OSN_KEY_BYTES + (scaled ? OSN_SCALE_BYTES : 0));
    osn_write_array(out, values, scaled ? 11 : 8, sizeof *values);
}

static void write_track(osn_chunk_writer *out, const osn_track *track) {
    size_t chunk = osn_chunk_open(out, OSN_SKELETON_TRACK);
    osn_write_u16(out, (uint16_t)osn_track_handle(track));
    const osn_transform_key *keys = osn_track_transform_keys(track);
    for (size_t i = 0, count = osn_track_key_count(track); i < count; i++)
        write_key(out, &keys[i]);
    osn_chunk_close(out, chunk);
}

/* Base key frames and links are both a name and a number. */
static void write_named(osn_chunk_writer *out, uint16_t id, const char *name, float value) {
    size_t chunk = osn_chunk_open(out, id);
    osn_write_name(out, name);
    osn_write_float(out, value);
    osn_chunk_close(out, chunk);
}

static void write_animation(osn_chunk_writer *out, const osn_animation *animation) {
    size_t chunk = osn_chunk_open(out, OSN_SKELETON_ANIMATION);
    osn_write_name(out, osn_animation_name(animation));
    osn_write_length(out, osn_animation_length(animation));
    const char *base = osn_animation_base_name(animation);
    if (base)
        write_named(out, OSN_SKELETON_BASE, base, osn_animation_base_time(animation));
    for (size_t i = 0; i < osn_animation_track_count(animation); i++)
        if (osn_track_kind_of(osn_animation_track(animation, i)) == OSN_TRACK_NODE)
            write_track(out, osn_animation_track(animation, i));
    osn_chunk_close(out, chunk);
}

osn_buffer osn_skeleton_write_binary(osn_task *task, const osn_skeleton *skeleton,
                                     const osn_write_options *plan, size_t key_count) {
    bool newer = choose_version(task, skeleton, plan->version);
    osn_chunk_writer out;
    osn_chunk_writer_begin(&out, task, plan->byte_order,
                           newer ? "[Serializer_v1.80]" : "[Serializer_v1.10]");
    osn_buffer_room(&out.buffer, key_count * (OSN_KEY_BYTES + OSN_SCALE_BYTES));
    if (newer) {
        size_t chunk = osn_chunk_open(&out, OSN_SKELETON_BLEND_MODE);
        osn_write_u16(&out, osn_skeleton_blend_mode(skeleton) == OSN_BLEND_CUMULATIVE);
        osn_chunk_close(&out, chunk);
    }
    int bone_count = osn_skeleton_bone_count(skeleton);
    for (int bone = 0; bone < bone_count; bone++)
        write_bone(&out, skeleton, bone);
    for (int bone = 0; bone < bone_count; bone++)
        if (osn_skeleton_bone_parent(skeleton, bone) != OSN_NO_BONE)
            write_parent(&out, bone, osn_skeleton_bone_parent(skeleton, bone));
    for (size_t i = 0; i < osn_skeleton_animation_count(skeleton); i++)
        write_animation(&out, osn_skeleton_animation(skeleton, i));
    for (size_t i = 0; i < osn_skeleton_link_count(skeleton); i++) {
        osn_link link = osn_skeleton_link(skeleton, i);
        write_named(&out, OSN_SKELETON_LINK, link.name, link.scale);
    }
    return out.buffer;
}
