/* Reads the poses and animations of a .mesh.xml. */
#include "formats/mesh/xml/xml.h"

static int read_target(osn_xml *xml, osn_mesh_xml *reader) {
    static const char *const words[] = {"mesh", "submesh", NULL};
    bool submesh = osn_xml_choice(xml, "target", words, -1);
    osn_mesh_xml_needs(reader, submesh ? MESH_XML_SUBMESHES : MESH_XML_SHARED);
    if (submesh)
        return (int)osn_xml_uint_or(xml, "index", UINT16_MAX, 0) + 1;
    osn_xml_has(xml, "index");
    return 0;
}

static void begin_pose(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    int target = read_target(xml, reader);
    osn_build_pose_begin(&reader->build, osn_xml_text_or(xml, "name", ""), target);
}

static void end_pose(osn_xml *xml, void *user) {
    (void)xml;
    osn_build_pose_end(&((osn_mesh_xml *)user)->build);
}

static void read_offset(osn_xml *xml, void *user) {
    static const char *const names[] = {"nx", "ny", "nz"};
    osn_mesh_xml *reader = user;
    uint32_t vertex = osn_xml_uint(xml, "index", UINT32_MAX);
    osn_vec3 offset = osn_xml_vec3(xml);
    /* The DTD's default for these is the empty string. */
    bool with_normal = false;
    for (size_t i = 0; i < 3; i++)
        with_normal |= *osn_xml_text_or(xml, names[i], "") != '\0';
    float n[3] = {0};
    for (size_t i = 0; with_normal && i < 3; i++)
        n[i] = osn_xml_float(xml, names[i]);
    osn_vec3 normal = osn_vec3_make(n[0], n[1], n[2]);
    osn_build_pose_offset(&reader->build, vertex, offset, with_normal ? &normal : NULL);
}

static void begin_animation(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    const char *name = osn_xml_text(xml, "name");
    reader->animation = osn_mesh_add_animation(reader->mesh, name, osn_xml_length(xml, "length"),
                                               &reader->task->cause);
    osn_task_check(reader->task, reader->animation);
}

static void read_base(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    float time = osn_xml_float_or(xml, "basekeyframetime", 0);
    const char *name = osn_xml_text_or(xml, "baseanimationname", "");
    osn_task_check(reader->task,
                   osn_animation_set_base(reader->animation, name, time, &reader->task->cause));
}

static void begin_track(osn_xml *xml, void *user) {
    static const char *const words[] = {"morph", "pose", NULL};
    osn_mesh_xml *reader = user;
    osn_track_kind kind = osn_xml_choice(xml, "type", words, -1) ? OSN_TRACK_POSE : OSN_TRACK_MORPH;
    osn_build_track_begin(&reader->build, reader->animation, kind, read_target(xml, reader));
}

static void end_track(osn_xml *xml, void *user) {
    (void)xml;
    osn_build_track_end(&((osn_mesh_xml *)user)->build);
}

static void begin_key(osn_xml *xml, void *user) {
    ((osn_mesh_xml *)user)->key_time = osn_xml_float(xml, "time");
}

static void end_key(osn_xml *xml, void *user) {
    (void)xml;
    osn_mesh_xml *reader = user;
    osn_build_key(&reader->build, reader->key_time);
}

static bool in_track_of(osn_xml *xml, osn_mesh_xml *reader, osn_track_kind kind) {
    return reader->build.track->kind == kind ||
           osn_task_broken(reader->task, "a <%s> does not belong in a %s track",
                           osn_xml_element_name(xml), kind == OSN_TRACK_POSE ? "morph" : "pose");
}

static void read_position(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    if (in_track_of(xml, reader, OSN_TRACK_MORPH))
        osn_append_vec3(&reader->build.points, osn_xml_vec3(xml));
}

static void read_normal(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    if (in_track_of(xml, reader, OSN_TRACK_MORPH))
        osn_append_vec3(&reader->build.normals, osn_xml_vec3(xml));
}

static void read_pose_ref(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    if (!in_track_of(xml, reader, OSN_TRACK_POSE) || !osn_mesh_xml_needs(reader, MESH_XML_POSES))
        return;
    uint32_t pose = osn_xml_uint(xml, "poseindex", UINT16_MAX);
    osn_build_pose_ref(&reader->build, pose, osn_xml_float_or(xml, "influence", 1));
}

static const osn_xml_element in_pose[] = {{.name = "poseoffset", .begin = read_offset}, {0}};

const osn_xml_element osn_mesh_xml_in_poses[] = {{"pose", begin_pose, end_pose, in_pose, 0}, {0}};

static const osn_xml_element in_key[] = {
    {.name = "position", .begin = read_position},
    {.name = "normal", .begin = read_normal},
    {.name = "poseref", .begin = read_pose_ref},
    {0},
};

static const osn_xml_element in_keys[] = {{"keyframe", begin_key, end_key, in_key, 0}, {0}};
static const osn_xml_element in_track[] = {{"keyframes", NULL, NULL, in_keys, OSN_XML_ONCE}, {0}};
static const osn_xml_element in_tracks[] = {{"track", begin_track, end_track, in_track, 0}, {0}};

static const osn_xml_element in_animation[] = {
    {"tracks", NULL, NULL, in_tracks, OSN_XML_ONCE},
    {"baseinfo", read_base, NULL, NULL, OSN_XML_ONCE},
    {0},
};

const osn_xml_element osn_mesh_xml_in_animations[] = {
    {"animation", begin_animation, NULL, in_animation, 0},
    {0},
};
