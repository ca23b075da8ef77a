# The manual's programs, run as tests. skin.c runs with the tests of skinning.
if not check_dep.found()
  subdir_done()
endif

data_folder = meson.project_source_root() / 'data'

# NAME.c, and the arguments to run it with.
examples = {
  'game': [data_folder],
}

foreach name, arguments : examples
  test(
    'example-' + name,
    executable('example-' + name, name + '.c', dependencies: [ossein_dep, math_dep]),
    args: arguments,
  )
endforeach
