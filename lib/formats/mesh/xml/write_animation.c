/* Writes the poses and animations of a .mesh.xml. */
#include "formats/mesh/xml/xml.h"

static void put_target(osn_xml_writer *out, int target) {
    osn_xml_put_text(out, "target", target ? "submesh" : "mesh");
    if (target)
        osn_xml_put_uint(out, "index", (uint32_t)target - 1);
}

static void put_vector(osn_xml_writer *out, const char *x, const char *y, const char *z,
                       osn_vec3 value) {
    osn_xml_put_float(out, x, value.x);
    osn_xml_put_float(out, y, value.y);
    osn_xml_put_float(out, z, value.z);
}

static void write_pose(osn_xml_writer *out, const osn_pose *pose) {
    osn_xml_open(out, "pose");
    put_target(out, pose->target);
    osn_xml_put_text(out, "name", pose->name);
    for (size_t i = 0; i < pose->count; i++) {
        osn_xml_open(out, "poseoffset");
        osn_xml_put_uint(out, "index", pose->vertices[i]);
        put_vector(out, "x", "y", "z", pose->offsets[i]);
        if (pose->normals)
            put_vector(out, "nx", "ny", "nz", pose->normals[i]);
        osn_xml_close(out);
    }
    osn_xml_close(out);
}

void osn_mesh_xml_write_poses(osn_xml_writer *out, const osn_mesh *mesh) {
    if (!mesh->contents.pose_count)
        return;
    osn_xml_open(out, "poses");
    for (size_t i = 0; i < mesh->contents.pose_count; i++)
        write_pose(out, &mesh->contents.poses[i]);
    osn_xml_close(out);
}

static void write_morph(osn_xml_writer *out, const osn_morph_key *key) {
    for (size_t v = 0; v < key->vertex_count; v++) {
        osn_xml_vec3_element(out, "position", key->positions[v]);
        if (key->normals)
            osn_xml_vec3_element(out, "normal", key->normals[v]);
    }
}

static void write_pose_refs(osn_xml_writer *out, const osn_pose_key *key) {
    for (size_t i = 0; i < key->ref_count; i++) {
        osn_xml_open(out, "poseref");
        osn_xml_put_uint(out, "poseindex", key->refs[i].pose);
        osn_xml_put_float(out, "influence", key->refs[i].influence);
        osn_xml_close(out);
    }
}

static void write_track(osn_xml_writer *out, const osn_track *track) {
    bool morph = track->kind == OSN_TRACK_MORPH;
    osn_xml_open(out, "track");
    put_target(out, track->handle);
    osn_xml_put_text(out, "type", morph ? "morph" : "pose");
    osn_xml_open(out, "keyframes");
    for (size_t k = 0; k < track->key_count; k++) {
        osn_xml_open(out, "keyframe");
        osn_xml_put_float(out, "time", osn_track_key_time(track, k));
        if (morph)
            write_morph(out, &osn_track_morph_keys(track)[k]);
        else
            write_pose_refs(out, &osn_track_pose_keys(track)[k]);
        osn_xml_close(out);
    }
    osn_xml_close(out);
    osn_xml_close(out);
}

static void write_animation(osn_xml_writer *out, const osn_animation *animation) {
    osn_xml_open(out, "animation");
    osn_xml_put_text(out, "name", animation->name);
    osn_xml_put_length(out, "length", animation->length);
    if (animation->base_name) {
        osn_xml_open(out, "baseinfo");
        osn_xml_put_text(out, "baseanimationname", animation->base_name);
        osn_xml_put_float(out, "basekeyframetime", animation->base_time);
        osn_xml_close(out);
    }
    osn_xml_open(out, "tracks");
    for (size_t t = 0; t < animation->track_count; t++)
        write_track(out, animation->tracks[t]);
    osn_xml_close(out);
    osn_xml_close(out);
}

void osn_mesh_xml_write_animations(osn_xml_writer *out, const osn_mesh *mesh) {
    if (!mesh->animations.count)
        return;
    osn_xml_open(out, "animations");
    for (size_t i = 0; i < mesh->animations.count; i++)
        write_animation(out, mesh->animations.items[i]);
    osn_xml_close(out);
}
