if not viewer_found
  subdir_done()
endif

viewer_tests = {
  'player': [],
  'render': [],
  'shader': [],
}
if have_exchange
  viewer_tests += {'import': []}
endif
x11_dep = dependency('x11', required: false, include_type: 'system')
if (
  x11_dep.found()
  and find_program('Xvfb', required: false).found()
  and find_program('xdotool', required: false).found()
)
  viewer_tests += {'window': files('desktop.c')}
endif

foreach name, more : viewer_tests
  test(
    'viewer-' + name,
    executable(
      'test-viewer-' + name,
      [name + '.c', 'workshop.c'] + more,
      dependencies: [command_test_dep, viewer_dep, x11_dep],
    ),
    depends: [ossein_exe, viewer_exe],
    timeout: 300,
  )
endforeach
