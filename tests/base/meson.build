test_programs += {
  'number': files('number.c'),
  'os-file': files('../formats/fixtures.c', 'os_file.c'),
}
test_programs += {'containers': files('containers.c')}
if on_windows
  test_programs += {'os-windows': files('../resource/fixture.c', 'os_windows.c')}
endif
