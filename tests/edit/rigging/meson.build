test_programs += {
  'rigging': files(
    'anatomy.c',
    'armature.c',
    'fixtures.c',
    'marks.c',
    'weigh.c',
  ),
}
