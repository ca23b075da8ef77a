skinning_fixtures = files('fixtures.c')
test_programs += {
  'skinning-bounds': skinning_fixtures + files('bounds.c'),
  'skinning-entities': skinning_fixtures + files('entities.c'),
  'skinning-gpu': skinning_fixtures + files('gpu.c'),
  'skinning-reload': skinning_fixtures + files('reload.c'),
  'skinning-tracks': skinning_fixtures + files('tracks.c'),
}
