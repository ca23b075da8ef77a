test_programs += {
  'material-finding': files('fixture.c', 'material/load.c'),
  'resource': files(
    'fixture.c',
    'location/archives.c',
    'location/finding.c',
    'manager/carry_over.c',
    'manager/lifetime.c',
    'manager/links.c',
    'manager/packed.c',
    'manager/plugins.c',
    'manager/reload.c',
    'manager/sweep.c',
    'suite.c',
  ),
  'threads': files('fixture.c', 'manager/threads.c'),
}
