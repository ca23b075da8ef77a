test_programs += {
  'control': files(
    'fixtures.c',
    'suite.c',
    'test_events.c',
    'test_fades.c',
    'test_ik.c',
    'test_life.c',
    'test_root_motion.c',
    'test_splitting.c',
    'test_sync.c',
  ),
}
