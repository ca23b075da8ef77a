test_programs += {
  'control': files(
    'playback/events.c',
    'controller/fades.c',
    'controller/instance.c',
    'controller/life.c',
    'controller/returns.c',
    'playback/root_motion.c',
    'controller/slots.c',
    'playback/splitting.c',
    'playback/sync.c',
    'fixtures.c',
    'snapshot/character.c',
    'snapshot/rollback.c',
    'snapshot/snapshot.c',
    'solvers/chain.c',
    'solvers/feet.c',
    'solvers/ik.c',
    'solvers/look_at.c',
    'solvers/ragdoll.c',
    'solvers/spring.c',
    'solvers/together.c',
    'suite.c',
  ),
}

subdir('graph')
