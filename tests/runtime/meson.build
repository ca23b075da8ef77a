test_programs += {
  'crowd': files('instance/crowd.c'),
  'instance': files('instance/instance.c'),
  'layers': files('kernels/layers.c'),
  'packed': files(
    'packed/accuracy.c',
    'packed/suite.c',
  ),
  'pose-kernels': files('kernels/kernels.c'),
  'posture': files('pose/posture.c'),
  'states': files('instance/states.c'),
}
