test_programs += {
  'graph': files(
    '../fixtures.c',
    'file.c',
    'fixtures.c',
    'player/inertia.c',
    'player/machines.c',
    'player/nodes.c',
    'player/reload.c',
    'player/rollback.c',
    'random.c',
    'suite.c',
  ),
}
