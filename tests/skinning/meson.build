skinning_fixtures = files('fixtures.c')
test_programs += {
  'skinning-bounds': skinning_fixtures + files('test_bounds.c'),
  'skinning-entities': skinning_fixtures + files('test_entities.c'),
  'skinning-gpu': skinning_fixtures + files('test_gpu.c'),
  'skinning-kernels': skinning_fixtures + files('reference.c', 'test_kernels.c'),
  'skinning-reload': skinning_fixtures + files('test_reload.c'),
  'skinning-tracks': skinning_fixtures + files('test_tracks.c'),
}

test(
  'example-skin',
  executable('example-skin', files('../../docs/examples/skin.c'), dependencies: ossein_dep),
  args: [meson.project_source_root() / 'data', 'walker.mesh.xml', 'walk'],
)
