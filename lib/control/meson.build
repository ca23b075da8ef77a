lib_sources += files(
  'clock.c',
  'controller.c',
  'events.c',
  'fades.c',
  'ik.c',
  'ik_solve.c',
  'root_motion.c',
  'screw.c',
  'step.c',
  'sync.c',
)
