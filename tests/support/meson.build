test_support = static_library(
  'test-support',
  files(
    'allocator.c',
    'listing.c',
    'main.c',
    on_windows ? 'os/windows.c' : 'os/posix.c',
    'random.c',
    'rigs.c',
    'support.c',
  ),
  get_option('runtime_only') ? [] : files('zip.c'),
  c_args: test_args,
  include_directories: test_includes,
  dependencies: [check_dep, ossein_static_dep, on_windows ? cli_dep : []],
)
test_resources = on_windows ? import('windows').compile_resources('os/utf8.rc') : []
