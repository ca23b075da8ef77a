test_programs += {
  'control': files(
    'controller/events.c',
    'controller/fades.c',
    'controller/instance.c',
    'controller/life.c',
    'controller/returns.c',
    'controller/root_motion.c',
    'controller/slots.c',
    'controller/splitting.c',
    'controller/sync.c',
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
