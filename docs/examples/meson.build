# The manual's examples, run as tests.
if not check_dep.found()
  subdir_done()
endif

example_programs = []
foreach name : ['character', 'crane', 'game', 'pack', 'play', 'skin']
  example_programs += executable(name, name + '.c', dependencies: ossein_dep)
endforeach

if meson.is_cross_build()
  subdir_done()
endif

test(
  'example-programs',
  find_program('../../tests/docs/programs.sh'),
  args: meson.current_build_dir(),
  depends: example_programs,
)
