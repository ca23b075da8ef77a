/* Reading .mesh.xml. */
#include "model/mesh/fixtures.h"

static osn_mesh *read_changed(const mesh_change *change, osn_error *error) {
    return mesh_from_text(changed(mesh_sample_xml(), change->from, change->to), error);
}

static const mesh_change harmless[] = {
    {"<mesh>", "\xef\xbb\xbf<?xml version='1.0'?><!DOCTYPE mesh SYSTEM 'ogremeshxml.dtd'><mesh>",
     NULL},
    {" vertexcount=\"3\"", "", NULL},
    {"vertexcount=\"3\"", "count=\"3\"", NULL},
    {" usesharedvertices=\"true\" operationtype=\"triangle_list\"", "", NULL},
    {" usesharedvertices=\"false\"", "", NULL},
    {"positions=\"true\"", "positions=\"True\" tangents=\"false\" tangent_dimensions=\"0\"", NULL},
    {"texture_coords=\"1\"",
     "texture_coords=\"1\" texture_coord_dimensions_0=\"float2\" "
     "texture_coord_dimensions_1=\"3\"",
     NULL},
    {"</vertexbuffer>", "</vertexbuffer><vertexbuffer><vertex/></vertexbuffer>", NULL},
    {"</faces>", "</faces><geometry vertexcount=\"0\"/><boneassignments/>", NULL},
    {"<submeshname ", "<submesh ", NULL},
    {"value=\"10\"", "fromdepthsquared=\"100\" meshname=\"\"", NULL},
    {"target=\"mesh\" name", "target=\"mesh\" index=\"0\" name", NULL},
    {"vertexcount=\"3\"", "vertexcount=\"4000000000\"",
     "line 2: the file states 4000000000 vertices"},
    {"faces count=\"1\"", "faces count=\"3\"", "states 3 faces, but has 1"},
    {"numlevels=\"3\"", "numlevels=\"2\"", "states 2 levels of detail"},
    {"v=\"0.1\"", "v=\"0,1\"", "comma"},
    {"<texcoord u=\"0\" v=\"0\"/>", "<texcoord u=\"0\"/>", "lacks 'v'"},
    {"</vertex>", "<tangent x=\"1\" y=\"1\" z=\"1\"/></vertex>",
     "<tangent> that the vertex buffer"},
    {"</vertex>", "<texcoord u=\"1\" v=\"1\"/></vertex>", "<texcoord> that the vertex buffer"},
    {"\"1 1 1 1\"", "\"255 255 255 255\"", "clamped"},
    {"<submeshes>", "<materials/><submeshes>", "<materials>"},
    {"</faces>",
     "</faces><geometry><vertexbuffer positions=\"true\"><vertex><position x=\"0\" y=\"0\" "
     "z=\"0\"/>"
     "</vertex></vertexbuffer></geometry>",
     "its own are left out"},
};

START_TEST(oddities_give_the_clean_mesh) {
    osn_error error;
    osn_mesh *mesh = read_changed(&harmless[_i], &error);
    ASSERT_OK(mesh);
    assert_heard(harmless[_i].says);
    assert_mesh_is_sample(mesh);
}
END_TEST

/* Each part in turn moves to the end, and then to the start. */
START_TEST(parts_may_come_in_any_order) {
    static const char *const parts[] = {"sharedgeometry", "submeshes", "levelofdetail",
                                        "submeshnames",   "poses",     "animations",
                                        "extremes"};
    char open[32], close[32], part[4096], moved[4200];
    snprintf(open, sizeof open, "<%s", parts[_i / 2]);
    snprintf(close, sizeof close, "</%s>", parts[_i / 2]);
    const char *text = mesh_sample_xml(), *start = strstr(text, open);
    snprintf(part, sizeof part, "%.*s%s", (int)(strstr(text, close) - start), start, close);
    snprintf(moved, sizeof moved, _i % 2 ? "<mesh>%s" : "%s</mesh>", part);
    text = changed(changed(text, part, ""), _i % 2 ? "<mesh>" : "</mesh>", moved);
    osn_error error;
    osn_mesh *mesh = mesh_from_text(changed(text, "<skeletonlink", "<odd/><skeletonlink"), &error);
    ASSERT_OK(mesh);
    assert_heard("<odd>");
    ck_assert_ptr_null(strstr(heard.text, "times"));
    assert_mesh_is_sample(mesh);
}
END_TEST

START_TEST(odd_poses_and_empty_parts) {
    osn_error error;
    osn_mesh *mesh = read_changed(
        &(mesh_change){"nx=\"0\" ny=\"1\" nz=\"0\"", "nx=\"\" ny=\"\" nz=\"\"", NULL}, &error);
    assert_heard("normals for some vertices only");
    ASSERT_ITEMS(osn_mesh_pose(mesh, 0)->normals, float, 1, 0, 0, 0, 0, 0);
    osn_mesh_release(mesh);

    mesh = read_changed(
        &(mesh_change){"\"mesh\" name=\"blank\"", "\"submesh\" index=\"1\" name=\"blank\"", NULL},
        &error);
    assert_heard("empty pose 'blank' of other vertices");
    const osn_track *track = osn_animation_track(osn_mesh_animation(mesh, 0), 0);
    ck_assert_uint_eq(osn_track_pose_keys(track)[1].ref_count, 1);
    osn_mesh_release(mesh);

    mesh = mesh_from_text("<mesh><sharedgeometry vertexcount='0'/><submeshes><submesh/></submeshes>"
                          "<skeletonlink name=''/></mesh>",
                          &error);
    ck_assert(osn_mesh_geometry(mesh, 0) && !osn_mesh_skeleton_name(mesh));
    osn_mesh_release(mesh);
    mesh = mesh_from_text("<mesh><sharedgeometry vertexcount='0'/></mesh>", &error);
    ck_assert_ptr_null(osn_mesh_geometry(mesh, 0));
    mesh = mesh_through(mesh, (osn_write_options){0});
    ck_assert_float_eq(osn_mesh_bounds(mesh).box.max.x, 0);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(texture_coordinates_in_ogres_other_types) {
    osn_error error;
    osn_mesh *mesh = mesh_from_text(
        "<mesh><sharedgeometry><vertexbuffer positions='true' texture_coords='3' "
        "texture_coord_dimensions_0='ubyte4' texture_coord_dimensions_1='colour' "
        "texture_coord_dimensions_2='half3'><vertex><position x='0' y='0' z='0'/>"
        "<texcoord u='1' v='0.2' w='0' x='0.4'/><texcoord u='0.2 0.4 1 0'/>"
        "<texcoord u='0.1' v='-2' w='1000.3'/></vertex></vertexbuffer></sharedgeometry></mesh>",
        &error);
    ASSERT_OK(mesh);
    assert_heard(NULL);
    ASSERT_ATTRIBUTE(osn_mesh_geometry(mesh, 0), TEXCOORD, 0, 4, 255, 51, 0, 102);
    ASSERT_ATTRIBUTE(osn_mesh_geometry(mesh, 0), TEXCOORD, 1, 4, 0.2f, 0.4f, 1, 0);
    ASSERT_ATTRIBUTE(osn_mesh_geometry(mesh, 0), TEXCOORD, 2, 3, 0.0999755859375f, -2, 1000.5f);
    osn_mesh_release(mesh);
}
END_TEST

static const mesh_change broken[] = {
    {"v3=\"2\"", "v3=\"-1\"", "-1"},
    {" v3=\"2\"", "", "v3"},
    {"boneindex=\"3\"", "boneindex=\"65536\"", "65536"},
    {"weight=\"0.5\"", "weight=\"-1.#IND\"", "-1.#IND"},
    {"x=\"3\"", "x=\"nan\"", "nan"},
    {"</faces>",
     "</faces><boneassignments><vertexboneassignment vertexindex=\"0\" boneindex=\"0\"/>"
     "</boneassignments>",
     "submesh 0 has no vertices of its own"},
    {"triangle_strip", "quads", "quads"},
    {"\"short2\"", "\"long2\"", "long2"},
    {"<normal x=\"0\" y=\"1\" z=\"0\"/>", "", "line 5: vertex 1 lacks a <normal>"},
    {"\"1 0.2 0\"", "\"1 0.2\"", "1 0.2"},
    {"</geometry>", "<vertexbuffer normals=\"true\"/></geometry>",
     "has 0 vertices, and the first has 2"},
    {"positions=\"true\" normals", "normals", "3 vertices have no positions"},
    {"</geometry>", "</geometry><geometry/>", "a second <geometry>"},
    {"submeshindex=\"1\"", "submeshindex=\"2\"", "a face list for submesh 2, but there are 2"},
    {"submeshindex=\"1\"", "submeshindex=\"0\"", "two face lists for submesh 0"},
    {"extremes index=\"1\"", "extremes index=\"5\"", "extremes for submesh 5"},
    {"\"mesh\" name=\"smile\"", "\"submesh\" name=\"smile\"", "submesh 0 has no vertices"},
    {"<position x=\"2\" y=\"2\" z=\"2\"/>", "",
     "1 positions and 0 normals for the 2 vertices of submesh 1"},
    {"z=\"3\"/><normal x=\"0\" y=\"0\" z=\"1\"/>", "z=\"3\"/>", "2 positions and 1 normals"},
    {"type=\"pose\"", "type=\"morph\"", "<poseref> does not belong in a morph track"},
    {"type=\"morph\"", "type=\"pose\"", "<position> does not belong in a pose track"},
    {"<keyframe time=\"0\"/>", "<keyframe time=\"0\"><normal/></keyframe>",
     "<normal> does not belong"},
    {"index=\"1\" type", "index=\"9\" type", "there is no submesh 9"},
    {"</animations>", "<animation name=\"talk\" length=\"1\"/></animations>", "'talk'"},
};

START_TEST(broken_files_name_the_cause) {
    osn_error error;
    ASSERT_FAILS(read_changed(&broken[_i], &error), OSN_ERROR_FORMAT, broken[_i].says);
    ck_assert(strncmp(error.message, "t: line ", 8) == 0);
}
END_TEST

START_TEST(what_is_missing_for_good_is_an_error) {
    osn_error error;
    ASSERT_FAILS(
        mesh_from_text("<mesh><submeshes><submesh usesharedvertices='true'/></submeshes></mesh>",
                       &error),
        OSN_ERROR_FORMAT, "uses shared vertices, but the mesh has none");
    ASSERT_FAILS(mesh_from_text("<mesh><boneassignments><vertexboneassignment vertexindex='0' "
                                "boneindex='0'/></boneassignments></mesh>",
                                &error),
                 OSN_ERROR_FORMAT, "the mesh has no shared vertices");
    ASSERT_FAILS(mesh_from_text("<skeleton/>", &error), OSN_ERROR_FORMAT, "not a mesh");
}
END_TEST

void add_xml_tests(Suite *suite) {
    TCase *tests = test_case(suite, "xml");
    tcase_add_loop_test(tests, oddities_give_the_clean_mesh, 0, COUNT(harmless));
    tcase_add_loop_test(tests, parts_may_come_in_any_order, 0, 14);
    tcase_add_test(tests, odd_poses_and_empty_parts);
    tcase_add_test(tests, texture_coordinates_in_ogres_other_types);
    tcase_add_loop_test(tests, broken_files_name_the_cause, 0, COUNT(broken));
    tcase_add_test(tests, what_is_missing_for_good_is_an_error);
}
