# A test of commands adds `command_tests += {'name': files(...)}` here, and uses cli/harness.h.
command_tests = {}

command_test_dep = declare_dependency(
  link_with: static_library('test-harness', 'harness.c', dependencies: test_dep),
  compile_args: [
    '-DTEST_OSSEIN="@0@"'.format(ossein_exe.full_path()),
  ],
  dependencies: [test_dep, cli_dep],
)

foreach name, sources : command_tests
  test(
    'cli-' + name,
    executable('test-cli-' + name, sources, dependencies: command_test_dep),
    depends: [ossein_exe],
    timeout: 300,
  )
endforeach
