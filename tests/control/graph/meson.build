test_programs += {
  'graph': files(
    '../fixtures.c',
    'file.c',
    'fixtures.c',
    'inertia.c',
    'machines.c',
    'nodes.c',
    'random.c',
    'reload.c',
    'rollback.c',
    'suite.c',
  ),
}
