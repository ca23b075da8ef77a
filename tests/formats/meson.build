test_programs += {
  'files': files('files.c', 'fixtures.c'),
  'skeleton-binary': files('fixtures.c', 'skeleton_binary.c'),
  'skeleton-xml': files('fixtures.c', 'skeleton_xml.c'),
  'xml': files('fixtures.c', 'xml.c'),
}
