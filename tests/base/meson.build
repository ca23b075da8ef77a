test_programs += {
  'number': files('text/number.c'),
  'os-file': files('../formats/fixtures.c', 'os/file.c'),
}
test_programs += {'containers': files('containers.c')}
if on_windows
  test_programs += {'os-windows': files('../resource/fixture.c', 'os/windows/system.c')}
endif
