test_programs += {
  'crowd': files('crowd.c'),
  'editing-live': files('live.c'),
  'instance': files('instance.c'),
  'layers': files('layers.c'),
  'pose-kernels': files('kernels.c'),
  'posture': files('posture.c'),
  'states': files('states.c'),
}
