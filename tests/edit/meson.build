test_programs += {
  'edit': files(
    'bodies.c',
    'clip/loop.c',
    'clip/mirror.c',
    'clip/optimise.c',
    'clip/timing.c',
    'clip/travel.c',
    'clip/trim.c',
    'diff/diff.c',
    'fixtures.c',
    'merge/merge.c',
    'mesh.c',
    'reduce/reduce.c',
    'retarget/bone_map.c',
    'retarget/ground.c',
    'retarget/pairing.c',
    'retarget/retarget.c',
    'suite.c',
    'transform.c',
  ),
}

test_programs += {
  'fit': files('fit/clips.c', 'fit/editor.c', 'fit/mesh.c', 'fit/shapes.c', 'fixtures.c'),
}

subdir('rigging')
