/* Reads a .mesh.xml. Its parts may come in any order. The usual one is read in a single pass; when
 * something refers ahead, the file is read again, a pass for each kind of part. */
#include "formats/mesh/xml/xml.h"

bool osn_mesh_xml_needs(osn_mesh_xml *reader, unsigned parts) {
    if (!reader->in_passes && (reader->seen & parts) != parts && !reader->task->failed)
        reader->out_of_order = reader->task->failed = true;
    return !reader->task->failed;
}

void osn_mesh_xml_check_count(osn_mesh_xml *reader, uint32_t stated, size_t found,
                              const char *what) {
    if (stated != MESH_XML_UNSTATED && stated != found)
        osn_task_warn_as(reader->task, what, "the file states %u %s, but has %zu", stated, what,
                         found);
}

static void begin_shared(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    osn_geometry *geometry = osn_mesh_add_shared_geometry(reader->mesh, 0, &reader->task->cause);
    osn_task_check(reader->task, geometry);
    osn_mesh_xml_begin_vertices(xml, reader, geometry);
    reader->seen |= MESH_XML_SHARED;
}

static void mark_submeshes_seen(osn_xml *xml, void *user) {
    (void)xml;
    ((osn_mesh_xml *)user)->seen |= MESH_XML_SUBMESHES;
}

static void mark_poses_seen(osn_xml *xml, void *user) {
    (void)xml;
    ((osn_mesh_xml *)user)->seen |= MESH_XML_POSES;
}

static void read_skeleton_link(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    const char *name = osn_xml_text(xml, "name");
    osn_task_check(reader->task, osn_mesh_set_skeleton(reader->mesh, *name ? name : NULL, NULL,
                                                       &reader->task->cause));
}

static void read_name(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    uint32_t index = osn_xml_uint(xml, "index", UINT32_MAX);
    if (osn_mesh_xml_needs(reader, MESH_XML_SUBMESHES))
        osn_build_submesh_name(&reader->build, index, osn_xml_text(xml, "name"));
}

static void begin_extremes(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    uint32_t index = osn_xml_uint(xml, "index", UINT32_MAX);
    if (osn_mesh_xml_needs(reader, MESH_XML_SUBMESHES))
        reader->submesh = osn_build_submesh(&reader->build, index, "extremes");
}

static void read_extreme(osn_xml *xml, void *user) {
    osn_append_vec3(&((osn_mesh_xml *)user)->build.points, osn_xml_vec3(xml));
}

static void end_extremes(osn_xml *xml, void *user) {
    (void)xml;
    osn_mesh_xml *reader = user;
    osn_build_extremes(&reader->build, reader->submesh);
}

/* Ogre takes any element here, whatever its name. */
static const osn_xml_element in_names[] = {
    {.name = "submeshname", .begin = read_name},
    {.name = "submesh", .begin = read_name},
    {0},
};

static const osn_xml_element in_submesh_extremes[] = {
    {.name = "position", .begin = read_extreme},
    {0},
};

static const osn_xml_element in_extremes[] = {
    {"submesh_extremes", begin_extremes, end_extremes, in_submesh_extremes, 0},
    {0},
};

static const struct {
    int pass;
    osn_xml_element element;
} parts[] = {
    {1, {"sharedgeometry", begin_shared, osn_mesh_xml_end_vertices, osn_mesh_xml_in_geometry, 0}},
    {2, {"submeshes", mark_submeshes_seen, NULL, osn_mesh_xml_in_submeshes, 0}},
    {3, {"skeletonlink", read_skeleton_link, NULL, NULL, 0}},
    {3, {"boneassignments", NULL, NULL, osn_mesh_xml_in_shared_assignments, 0}},
    {3, {"levelofdetail", osn_mesh_xml_begin_lods, osn_mesh_xml_end_lods, osn_mesh_xml_in_lods, 0}},
    {3, {"submeshnames", NULL, NULL, in_names, 0}},
    {3, {"extremes", NULL, NULL, in_extremes, 0}},
    {3, {"poses", mark_poses_seen, NULL, osn_mesh_xml_in_poses, 0}},
    {4, {"animations", NULL, NULL, osn_mesh_xml_in_animations, 0}},
};
enum { ALL_AT_ONCE = 0, LAST_PASS = 4 };

static bool parse(osn_mesh_xml *reader, int pass) {
    osn_xml_element children[OSN_COUNT_OF(parts) + 1] = {{0}};
    for (size_t i = 0; i < OSN_COUNT_OF(parts); i++) {
        children[i] = parts[i].element;
        bool now = pass == ALL_AT_ONCE || pass == parts[i].pass;
        children[i].flags = now ? OSN_XML_ONCE : OSN_XML_IGNORED;
    }
    osn_xml_element root = {.name = "mesh", .children = children};
    return osn_xml_parse(reader->task, &root, reader);
}

/* Every pass repeats the warnings about the file as a whole, so those that are known are dropped.
 */
static void parse_one_pass(osn_mesh_xml *reader, int pass) {
    osn_task *task = reader->task;
    size_t earlier = task->warning_count, kept = earlier;
    for (size_t i = 0; i < earlier; i++)
        task->warnings[i].kind = NULL;
    parse(reader, pass);
    for (size_t i = earlier; i < task->warning_count; i++) {
        size_t same = 0;
        while (same < earlier && strcmp(task->warnings[same].text, task->warnings[i].text) != 0)
            same++;
        if (same == earlier)
            task->warnings[kept++] = task->warnings[i];
    }
    task->warning_count = kept;
}

/* Returns whether the parts were out of order. */
static bool read_into(osn_task *task, osn_mesh *mesh, bool in_passes) {
    osn_mesh_xml reader = {
        .task = task, .mesh = mesh, .in_passes = in_passes, .indices = {.env = &task->env}};
    osn_build_begin(&reader.build, task, mesh);
    if (!in_passes)
        parse(&reader, ALL_AT_ONCE);
    for (int pass = 1; in_passes && pass <= LAST_PASS && !task->failed; pass++)
        parse_one_pass(&reader, pass);
    osn_geometry_free(reader.ignored_geometry);
    osn_buffer_free(&reader.indices);
    osn_build_end(&reader.build);
    return reader.out_of_order;
}

static bool uses_shared_geometry(const osn_mesh *mesh) {
    bool used = mesh->contents.shared->vertex_count > 0;
    for (size_t i = 0; i < mesh->contents.submesh_count; i++)
        used |= !mesh->contents.submeshes[i]->geometry;
    for (size_t i = 0; i < mesh->contents.pose_count; i++)
        used |= mesh->contents.poses[i].target == 0;
    for (size_t i = 0; i < mesh->animations.count; i++)
        used |= osn_animation_find_track(mesh->animations.items[i], OSN_TRACK_MORPH, 0) ||
                osn_animation_find_track(mesh->animations.items[i], OSN_TRACK_POSE, 0);
    return used;
}

bool osn_mesh_read_xml(osn_task *task, osn_mesh *mesh) {
    size_t earlier_warnings = task->warning_count;
    if (read_into(task, mesh, false)) {
        task->failed = false;
        task->warning_count = earlier_warnings;
        osn_mesh *fresh = osn_mesh_create(NULL, &task->env, &task->cause);
        if (!osn_task_check(task, fresh))
            return false;
        osn_mesh_swap(mesh, fresh);
        osn_mesh_release(fresh);
        read_into(task, mesh, true);
    }
    /* Exporters write an empty <sharedgeometry> to say that there is none. */
    if (!task->failed && mesh->contents.shared && !uses_shared_geometry(mesh)) {
        osn_geometry_free(mesh->contents.shared);
        mesh->contents.shared = NULL;
    }
    return !task->failed;
}
