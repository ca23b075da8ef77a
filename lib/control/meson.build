lib_sources += files(
  'controller/clock.c',
  'controller/controller.c',
  'controller/events.c',
  'controller/fades.c',
  'controller/root_motion.c',
  'controller/screw.c',
  'controller/step.c',
  'controller/sync.c',
  'solvers/ik.c',
  'solvers/ik_solve.c',
)
