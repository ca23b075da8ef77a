test_programs += {
  'rigging': files(
    'fixtures.c',
    'test_anatomy.c',
    'test_armature.c',
    'test_marks.c',
    'test_weigh.c',
  ),
}
