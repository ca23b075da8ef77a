#include "common.h"

osn_submesh *add_submesh(const char *material, const float *positions, size_t count) {
    osn_submesh *submesh = osn_mesh_add_submesh(mesh, material, count, &error);
    ASSERT_OK(submesh && osn_geometry_set(osn_submesh_geometry(submesh), OSN_SEMANTIC_POSITION, 0,
                                          positions, 3, &error));
    return submesh;
}

osn_geometry *make_arm(void) {
    static const osn_bone_assignment weights[] = {{0, 0, 1}, {1, 1, 1}, {2, 0, 0.5f}, {2, 1, 0.5f}};
    skeleton = test_chain(2, &options);
    mesh = osn_mesh_create("arm", &options, &error);
    ASSERT_OK(mesh && osn_mesh_set_skeleton(mesh, NULL, skeleton, &error));
    osn_geometry *geometry =
        osn_submesh_geometry(add_submesh("skin", (float[]){0, 0, 0, 2, 0, 0, 1, 1, 0}, 3));
    ASSERT_OK(osn_geometry_set_assignments(geometry, weights, 4, &error));
    return geometry;
}

/* "upper" turns a quarter about z in two seconds. The comments are places for tests to fill. */
const char arm_collada[] =
    "<?xml version='1.0'?>\n"
    "<COLLADA xmlns='http://www.collada.org/2005/11/COLLADASchema' version='1.4.1'>\n"
    "<asset><up_axis>Y_UP</up_axis></asset>\n"
    "<library_geometries><geometry id='shape'><mesh>\n"
    "<source id='xyz'><float_array id='xyz-a' count='9'>0 0 0 2 0 0 1 1 0</float_array>\n"
    "<technique_common><accessor source='#xyz-a' count='3' stride='3'><param name='X'/>"
    "<param name='Y'/><param name='Z'/></accessor></technique_common></source>\n"
    "<vertices id='points'><input semantic='POSITION' source='#xyz'/></vertices>\n"
    "<triangles count='1'><input semantic='VERTEX' source='#points' offset='0'/><p>0 1 2</p>"
    "</triangles></mesh></geometry><!--geometry--></library_geometries>\n"
    "<library_controllers><controller id='skin'><skin source='#shape'>\n"
    "<bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>\n"
    "<source id='names'><Name_array id='names-a' count='2'>upper lower</Name_array>\n"
    "<technique_common><accessor source='#names-a' count='2'><param name='JOINT' type='name'/>"
    "</accessor></technique_common></source>\n"
    "<source id='binds'><float_array id='binds-a' count='32'>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 "
    "1 0 0 -1 0 1 0 0 0 0 1 0 0 0 0 1</float_array>\n"
    "<technique_common><accessor source='#binds-a' count='2' stride='16'>"
    "<param name='TRANSFORM' type='float4x4'/></accessor></technique_common></source>\n"
    "<source id='shares'><float_array id='shares-a' count='2'>1 0.5</float_array>\n"
    "<technique_common><accessor source='#shares-a' count='2'><param name='WEIGHT' type='float'/>"
    "</accessor></technique_common></source>\n"
    "<joints><input semantic='JOINT' source='#names'/>"
    "<input semantic='INV_BIND_MATRIX' source='#binds'/></joints>\n"
    "<vertex_weights count='3'><input semantic='JOINT' source='#names' offset='0'/>"
    "<input semantic='WEIGHT' source='#shares' offset='1'/>\n"
    "<vcount>1 1 2</vcount><v>0 0 1 0 0 1 1 1</v></vertex_weights></skin></controller>\n"
    "<!--controller--></library_controllers>\n"
    "<library_animations><animation id='turning' name='raise'>\n"
    "<source id='t'><float_array id='t-a' count='2'>0 2</float_array>\n"
    "<technique_common><accessor source='#t-a' count='2'><param name='TIME' type='float'/>"
    "</accessor></technique_common></source>\n"
    "<source id='deg'><float_array id='deg-a' count='2'>0 90</float_array>\n"
    "<technique_common><accessor source='#deg-a' count='2'><param name='ANGLE' type='float'/>"
    "</accessor></technique_common></source>\n"
    "<sampler id='s'><input semantic='INPUT' source='#t'/><input semantic='OUTPUT' source='#deg'/>"
    "</sampler><channel source='#s' target='upper/turn.ANGLE'/></animation>\n"
    "<!--animation--></library_animations><!--clips-->\n"
    "<library_visual_scenes><visual_scene id='stage'>\n"
    "<node id='upper' sid='upper' type='JOINT'><rotate sid='turn'>0 0 1 0</rotate>\n"
    "<node id='lower' sid='lower' type='JOINT'><translate sid='at'>1 0 0</translate>"
    "<rotate sid='turn'>0 0 1 0</rotate>\n"
    "<node id='tip' type='JOINT'><translate>1 0 0</translate></node></node></node>\n"
    "<node id='body'><instance_controller url='#skin'><skeleton>#upper</skeleton>"
    "</instance_controller></node><!--node-->\n"
    "</visual_scene></library_visual_scenes>\n"
    "<scene><instance_visual_scene url='#stage'/></scene></COLLADA>\n";

/* It rises by 3 and turns a quarter about z; then "lower" turns a quarter about z, and about y. */
const char arm_bvh[] = "HIERARCHY\nROOT upper\n{\nOFFSET 0 0 0\n"
                       "CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation\n"
                       "JOINT lower\n{\nOFFSET 1 0 0\nCHANNELS 3 Zrotation Xrotation Yrotation\n"
                       "End Site\n{\nOFFSET 1 0 0\n}\n}\n}\n"
                       "MOTION\nFrames: 3\nFrame Time: 0.25\n"
                       "0 0 0 0 0 0 0 0 0\n0 3 0 90 0 0 0 0 0\n0 3 0 90 0 0 90 0 90\n";
