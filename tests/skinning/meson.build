skinning_fixtures = files('fixtures.c')
test_programs += {
  'skinning-bounds': skinning_fixtures + files('test_bounds.c'),
  'skinning-entities': skinning_fixtures + files('test_entities.c'),
  'skinning-gpu': skinning_fixtures + files('test_gpu.c'),
  'skinning-kernels': skinning_fixtures + files('reference.c', 'test_kernels.c'),
  'skinning-reload': skinning_fixtures + files('test_reload.c'),
  'skinning-tracks': skinning_fixtures + files('test_tracks.c'),
}
