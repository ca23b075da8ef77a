test_programs += {
  'resource': files(
    'fixture.c',
    'location/archives.c',
    'location/finding.c',
    'manager/lifetime.c',
    'manager/links.c',
    'manager/plugins.c',
    'manager/reload.c',
    'manager/sweep.c',
    'suite.c',
  ),
  'threads': files('fixture.c', 'manager/threads.c'),
}
