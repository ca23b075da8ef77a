os_tests = files('../formats/fixtures.c', 'os/file.c')
if on_windows
  test_programs += {'os-windows': files('../resource/fixture.c', 'os/windows/system.c')}
else
  os_tests += files('os/posix/replace.c')
endif
test_programs += {
  'containers': files('containers.c'),
  'number': files('text/number.c'),
  'os-file': os_tests,
  'words': files('text/words.c'),
}
