test_programs += {
  'files': files('io/files.c', 'fixtures.c'),
  'kinds': files('io/kinds.c', 'fixtures.c'),
  'material-scripts': files('material/script.c'),
  'mesh-files': files(
    '../model/mesh/fixtures.c',
    'mesh/binary/assemble.c',
    'mesh/binary/versions.c',
    'mesh/faults.c',
    'mesh/repair.c',
    'mesh/written.c',
    'mesh/xml/read.c',
  ),
  'skeleton-binary': files('fixtures.c', 'skeleton/binary.c'),
  'skeleton-xml': files('fixtures.c', 'skeleton/xml.c'),
  'unpacking': files(
    '../runtime/packed/fixtures.c',
    '../runtime/packed/stored_rig.c',
    'packed/unpacking.c',
  ),
  'xml': files('fixtures.c', 'xml/xml.c'),
}
