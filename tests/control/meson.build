test_programs += {
  'control': files(
    'controller/fades.c',
    'controller/instance.c',
    'controller/life.c',
    'controller/returns.c',
    'controller/slots.c',
    'fixtures.c',
    'playback/events.c',
    'playback/root_motion.c',
    'playback/splitting.c',
    'playback/sync.c',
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
