lib_sources += files(
  'clip/timeline.c',
  'instance/adopt.c',
  'instance/crowd.c',
  'instance/evaluate.c',
  'instance/instance.c',
  'instance/manual.c',
  'instance/mask.c',
  'instance/nodes.c',
  'instance/pool.c',
  'instance/state.c',
  'instance/states.c',
  'instance/states_apply.c',
  'pose/mix.c',
  'pose/posture.c',
  'rig/rig.c',
)

kernel_sources += files(
  'kernels/blend.c',
  'kernels/compose.c',
  'kernels/layers.c',
  'kernels/sample.c',
  'kernels/table.c',
)
