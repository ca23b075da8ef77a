test_programs += {
  'control': files(
    'controller/events.c',
    'controller/fades.c',
    'controller/life.c',
    'controller/root_motion.c',
    'controller/splitting.c',
    'controller/sync.c',
    'fixtures.c',
    'solvers/ik.c',
    'suite.c',
  ),
}
