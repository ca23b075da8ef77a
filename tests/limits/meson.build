limits_shared = files('../formats/fixtures.c', 'asset.c', 'shapes.c')

test_programs += {
  'limits': limits_shared + files('files.c', 'growth.c', 'numbers.c', 'refusals.c', 'suite.c', 'sweeps.c'),
}

test(
  'cli-limits',
  executable('test-cli-limits', limits_shared, 'commands.c', dependencies: command_test_dep),
  depends: [ossein_exe, xmlconverter_exe],
  timeout: 300,
)
