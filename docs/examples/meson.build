# The manual's examples, run as tests. They need no speed, and compile sooner without it.
if not check_dep.found()
  subdir_done()
endif

examples = {
  'blend_tree': ossein_dep,
  'builder': ossein_dep,
  'character': ossein_dep,
  'convert': ossein_dep,
  'crane': ossein_dep,
  'crowd': ossein_dep,
  'edit': ossein_dep,
  'game': ossein_dep,
  'gpu': ossein_dep,
  'pipeline': ossein_dep,
  'play': ossein_dep,
  'reload': ossein_dep,
  'rollback': ossein_runtime_dep,
  'runtime': ossein_runtime_dep,
  'skin': ossein_dep,
  'solvers': ossein_dep,
}
if have_exchange
  examples += {'gltf': ossein_exchange_dep}
endif

example_programs = []
foreach name, library : examples
  example_programs += executable(
    name,
    name + '.c',
    dependencies: library,
    override_options: 'optimization=0',
  )
endforeach

if meson.is_cross_build()
  subdir_done()
endif

test(
  'example-programs',
  find_program('../../tests/docs/programs.sh'),
  args: meson.current_build_dir(),
  depends: example_programs,
  timeout: 300,
)
