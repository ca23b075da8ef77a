test_programs += {
  'animset': files('animset/animset.c'),
  'crowd': files('instance/crowd.c'),
  'detail': files('instance/detail.c'),
  'instance': files('instance/instance.c'),
  'layers': files('kernels/layers.c'),
  'packed': files(
    'packed/accuracy.c',
    'packed/damage.c',
    'packed/opening.c',
    'packed/stored.c',
    'packed/suite.c',
    'packed/unpacking.c',
  ),
  'pose-buffers': files('pose/buffers.c'),
  'pose-kernels': files('kernels/kernels.c'),
  'posture': files('pose/posture.c'),
  'states': files('instance/states.c'),
}
