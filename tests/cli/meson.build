# A test of commands adds `command_tests += {'name': files(...)}` here, and uses cli/harness.h.
command_tests = {
  'batch': files('batch.c'),
  'clip': files('clip.c'),
  'convert': files('convert.c'),
  'edit': files('edit.c'),
  'info': files('info.c'),
  'inputs': files('inputs.c'),
  'pack': files('pack.c'),
  'play': files('play.c'),
  'rig': files('rig.c'),
  'saves': files('saves.c'),
  'skin': files('skin.c'),
  'usage': files('usage.c'),
  'xmlconverter': files('xmlconverter.c'),
}
if on_windows
  command_tests += {'windows': files('windows.c')}
endif

command_test_dep = declare_dependency(
  link_with: static_library('test-harness', 'harness.c', dependencies: test_dep),
  compile_args: [
    '-DTEST_OSSEIN="@0@"'.format(ossein_exe.full_path()),
    '-DTEST_XMLCONVERTER="@0@"'.format(xmlconverter_exe.full_path()),
  ],
  dependencies: [test_dep, cli_dep],
)

foreach name, sources : command_tests
  test(
    'cli-' + name,
    executable('test-cli-' + name, sources, dependencies: command_test_dep),
    depends: [ossein_exe, xmlconverter_exe],
    timeout: 300,
  )
endforeach

# The scripts run the commands as this machine's own.
if meson.is_cross_build()
  subdir_done()
endif

project_root = meson.project_source_root()
test(
  'cli-manual',
  find_program('manual.sh'),
  args: [project_root / 'docs' / 'commands.md', ossein_exe, xmlconverter_exe],
)

bash = find_program('bash', required: false)
if bash.found()
  test(
    'cli-completion',
    bash,
    args: [
      files('completion.sh'),
      project_root / 'tools' / 'manual' / 'ossein.bash',
      ossein_exe,
      xmlconverter_exe,
      project_root / 'data',
    ],
  )
endif
