test_programs += {
  'mesh-model': files('fixtures.c', 'model.c', 'vertices.c'),
  'mesh-files': files('assemble.c', 'binary.c', 'faults.c', 'fixtures.c', 'written.c', 'xml.c'),
}
