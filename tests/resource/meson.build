test_programs += {
  'resource': files(
    'archives.c',
    'finding.c',
    'fixture.c',
    'lifetime.c',
    'links.c',
    'plugins.c',
    'reload.c',
    'suite.c',
    'sweep.c',
  ),
  'threads': files('fixture.c', 'threads.c'),
}
