#include "base/text/number.h"
#include "formats/skeleton/format.h"
#include "formats/xml/writer.h"

#include <math.h>

enum { TYPICAL_KEY_BYTES = 256, MOST_PUSHES = 10 };

/* Both are in the units of a quaternion, which near it are half radians. */
#define HALF_TURN_SLACK 1e-6f
#define PUSH 3e-8

typedef struct rotation {
    float angle;
    osn_vec3 axis;
} rotation;

/* The angle runs to 2 pi, so that the quaternion keeps its sign, on which splines depend. */
static rotation rotation_of(double w, double x, double y, double z) {
    double sine = sqrt(x * x + y * y + z * z);
    return (rotation){sine > 0 || w < 0 ? (float)(2 * atan2(sine, w)) : 0,
                      sine > 0
                          ? osn_vec3_make((float)(x / sine), (float)(y / sine), (float)(z / sine))
                          : osn_vec3_make(1, 0, 0)};
}

/* A rotation that another is blended with, as it is and as it will be read back. */
typedef struct neighbour {
    osn_quat exact, read;
} neighbour;

static bool keeps_arcs(osn_quat exact, rotation written, const neighbour *others, size_t count) {
    osn_quat read = osn_xml_rotation(written.angle, written.axis);
    for (size_t i = 0; i < count; i++)
        if ((osn_quat_dot(others[i].exact, exact) < 0) != (osn_quat_dot(others[i].read, read) < 0))
            return false;
    return true;
}

/* A blend takes the shorter arc. At half a turn from a neighbour, rounding would decide which that
 * is, so the rotation is pushed, by less than 1e-6 rad, until it stays on its own side. */
static rotation round_rotation(osn_quat q, const neighbour *others, size_t count) {
    rotation nearest = rotation_of(q.w, q.x, q.y, q.z);
    osn_quat push = {0};
    for (size_t i = 0; i < count; i++) {
        float dot = osn_quat_dot(others[i].exact, q);
        float side = fabsf(dot) >= HALF_TURN_SLACK ? 0.0f : dot < 0 ? -1.0f : 1.0f;
        osn_quat by = others[i].read;
        push = osn_quat_make(push.w + side * by.w, push.x + side * by.x, push.y + side * by.y,
                             push.z + side * by.z);
    }
    double length = sqrt((double)osn_quat_dot(push, push));
    for (int step = 0; length > 0 && step <= MOST_PUSHES; step++) {
        double by = step * PUSH / length;
        rotation pushed =
            rotation_of(q.w + by * push.w, q.x + by * push.x, q.y + by * push.y, q.z + by * push.z);
        if (keeps_arcs(q, pushed, others, count))
            return pushed;
    }
    return nearest;
}

/* Returns the orientation as it will be read back. */
static osn_quat write_transform(osn_xml_writer *out, const char *position, const char *orientation,
                                const osn_transform *transform, const neighbour *others,
                                size_t count) {
    float square = osn_quat_dot(transform->orientation, transform->orientation);
    if (fabsf(square - 1) > 2 * OSN_UNIT_SLACK + 1e-5)
        osn_task_warn(out->task,
                      "a rotation has the length %s, which XML cannot hold; it becomes 1",
                      osn_float_text(sqrtf(square)).text);
    rotation written = round_rotation(transform->orientation, others, count);
    osn_xml_vec3_element(out, position, transform->position);
    osn_xml_open(out, orientation);
    osn_xml_put_float(out, "angle", written.angle);
    osn_xml_vec3_element(out, "axis", written.axis);
    osn_xml_close(out);
    if (osn_has_scale(transform))
        osn_xml_vec3_element(out, "scale", transform->scale);
    return osn_xml_rotation(written.angle, written.axis);
}

static void write_bones(osn_xml_writer *out, const osn_skeleton *skeleton) {
    osn_xml_open(out, "bones");
    for (int bone = 0; bone < osn_skeleton_bone_count(skeleton); bone++) {
        osn_transform binding = osn_skeleton_binding(skeleton, bone);
        osn_xml_open(out, "bone");
        osn_xml_put_uint(out, "id", (uint32_t)bone);
        osn_xml_put_text(out, "name", osn_skeleton_bone_name(skeleton, bone));
        write_transform(out, "position", "rotation", &binding, NULL, 0);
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
    /* A key is blended with no rotation at a partial weight, with the key before it, and if it is
     * the last, with the first. */
    neighbour others[3] = {{osn_quat_identity(), osn_quat_identity()}};
    for (size_t i = 0, count = osn_track_key_count(track); i < count; i++) {
        osn_xml_open(out, "keyframe");
        osn_xml_put_float(out, "time", keys[i].time);
        size_t known = i == 0 ? 1 : i + 1 < count ? 2 : 3;
        osn_quat read = write_transform(out, "translate", "rotate", &keys[i].offset, others, known);
        others[1] = (neighbour){keys[i].offset.orientation, read};
        if (i == 0)
            others[2] = others[1];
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
