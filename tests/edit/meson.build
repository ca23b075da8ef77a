test_programs += {
  'edit': files(
    'bodies.c',
    'fixtures.c',
    'suite.c',
    'test_bone_map.c',
    'test_diff.c',
    'test_merge.c',
    'test_mesh.c',
    'test_optimise.c',
    'test_reduce.c',
    'test_retarget.c',
    'test_transform.c',
    'test_trim.c',
  ),
}
