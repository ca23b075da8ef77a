test_programs += {
  'limits': files(
    'growth.c',
    'shapes.c',
    'suite.c',
  ),
}
