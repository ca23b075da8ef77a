#include "base/number.h"
#include "formats/skeleton/format.h"
#include "formats/xml/writer.h"

#include <math.h>

enum { TYPICAL_KEY_BYTES = 256 };

/* The angle runs to 2 pi, so that the quaternion keeps its sign, on which splines depend. */
static void write_rotation(osn_xml_writer *out, const char *name, osn_quat q) {
    double x = q.x, y = q.y, z = q.z, w = q.w;
    double square = x * x + y * y + z * z, sine = sqrt(square);
    if (fabs(square + w * w - 1) > 2 * OSN_UNIT_SLACK + 1e-5)
        osn_task_warn(out->task,
                      "a rotation has the length %s, which XML cannot hold; it becomes 1",
                      osn_float_text((float)sqrt(square + w * w)).text);
    osn_xml_open(out, name);
    osn_xml_put_float(out, "angle", sine > 0 || w < 0 ? (float)(2 * atan2(sine, w)) : 0);
    osn_xml_vec3_element(
        out, "axis",
        sine > 0 ? osn_vec3_make((float)(x / sine), (float)(y / sine), (float)(z / sine))
                 : osn_vec3_make(1, 0, 0));
    osn_xml_close(out);
}

static void write_transform(osn_xml_writer *out, const char *position, const char *rotation,
                            const osn_transform *transform) {
    osn_xml_vec3_element(out, position, transform->position);
    write_rotation(out, rotation, transform->orientation);
    if (osn_has_scale(transform))
        osn_xml_vec3_element(out, "scale", transform->scale);
}

static void write_bones(osn_xml_writer *out, const osn_skeleton *skeleton) {
    osn_xml_open(out, "bones");
    for (int bone = 0; bone < osn_skeleton_bone_count(skeleton); bone++) {
        osn_transform binding = osn_skeleton_binding(skeleton, bone);
        osn_xml_open(out, "bone");
        osn_xml_put_uint(out, "id", (uint32_t)bone);
        osn_xml_put_text(out, "name", osn_skeleton_bone_name(skeleton, bone));
        write_transform(out, "position", "rotation", &binding);
        osn_xml_close(out);
    }
    osn_xml_close(out);
}

/* Written even when empty: without it Ogre's converter drops the poses and the animations. */
static void write_hierarchy(osn_xml_writer *out, const osn_skeleton *skeleton) {
    osn_xml_open(out, "bonehierarchy");
    for (int bone = 0; bone < osn_skeleton_bone_count(skeleton); bone++) {
        int parent = osn_skeleton_bone_parent(skeleton, bone);
        if (parent == OSN_NO_BONE)
            continue;
        osn_xml_open(out, "boneparent");
        osn_xml_put_text(out, "bone", osn_skeleton_bone_name(skeleton, bone));
        osn_xml_put_text(out, "parent", osn_skeleton_bone_name(skeleton, parent));
        osn_xml_close(out);
    }
    osn_xml_close(out);
}

static void write_track(osn_xml_writer *out, const osn_skeleton *skeleton, const osn_track *track) {
    osn_xml_open(out, "track");
    osn_xml_put_text(out, "bone", osn_skeleton_bone_name(skeleton, osn_track_handle(track)));
    osn_xml_open(out, "keyframes");
    const osn_transform_key *keys = osn_track_transform_keys(track);
    for (size_t i = 0, count = osn_track_key_count(track); i < count; i++) {
        osn_xml_open(out, "keyframe");
        osn_xml_put_float(out, "time", keys[i].time);
        write_transform(out, "translate", "rotate", &keys[i].offset);
        osn_xml_close(out);
    }
    osn_xml_close(out);
    osn_xml_close(out);
}

static void write_animation(osn_xml_writer *out, const osn_skeleton *skeleton,
                            const osn_animation *animation) {
    osn_xml_open(out, "animation");
    osn_xml_put_text(out, "name", osn_animation_name(animation));
    osn_xml_put_length(out, "length", osn_animation_length(animation));
    if (osn_animation_base_name(animation)) {
        osn_xml_open(out, "baseinfo");
        osn_xml_put_text(out, "baseanimationname", osn_animation_base_name(animation));
        osn_xml_put_float(out, "basekeyframetime", osn_animation_base_time(animation));
        osn_xml_close(out);
    }
    osn_xml_open(out, "tracks");
    for (size_t i = 0; i < osn_animation_track_count(animation); i++)
        if (osn_track_kind_of(osn_animation_track(animation, i)) == OSN_TRACK_NODE)
            write_track(out, skeleton, osn_animation_track(animation, i));
    osn_xml_close(out);
    osn_xml_close(out);
}

static void write_links(osn_xml_writer *out, const osn_skeleton *skeleton) {
    osn_xml_open(out, "animationlinks");
    for (size_t i = 0; i < osn_skeleton_link_count(skeleton); i++) {
        osn_link link = osn_skeleton_link(skeleton, i);
        osn_xml_open(out, "animationlink");
        osn_xml_put_text(out, "skeletonName", link.name);
        osn_xml_put_float(out, "scale", link.scale);
        osn_xml_close(out);
    }
    osn_xml_close(out);
}

osn_buffer osn_skeleton_write_xml(osn_task *task, const osn_skeleton *skeleton, size_t key_count) {
    osn_xml_writer out;
    osn_xml_writer_begin(&out, task, key_count * TYPICAL_KEY_BYTES);
    osn_xml_open(&out, "skeleton");
    bool cumulative = osn_skeleton_blend_mode(skeleton) == OSN_BLEND_CUMULATIVE;
    osn_xml_put_text(&out, "blendmode", cumulative ? "cumulative" : "average");
    write_bones(&out, skeleton);
    write_hierarchy(&out, skeleton);
    if (osn_skeleton_animation_count(skeleton)) {
        osn_xml_open(&out, "animations");
        for (size_t i = 0; i < osn_skeleton_animation_count(skeleton); i++)
            write_animation(&out, skeleton, osn_skeleton_animation(skeleton, i));
        osn_xml_close(&out);
    }
    if (osn_skeleton_link_count(skeleton))
        write_links(&out, skeleton);
    osn_xml_close(&out);
    return out.buffer;
}
