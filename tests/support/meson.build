test_support = static_library(
  'test-support',
  files(
    'allocator.c',
    'main.c',
    'random.c',
    'rigs.c',
    'support.c',
  'zip.c',
  ),
  c_args: test_args,
  include_directories: test_includes,
  dependencies: [check_dep, ossein_static_dep],
)
