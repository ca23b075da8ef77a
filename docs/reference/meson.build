# `meson compile reference` writes the API reference to docs/reference/html in the build folder.
doxygen = find_program('doxygen', required: false)
if doxygen.found()
  run_target(
    'reference',
    command: [doxygen, files('Doxyfile')],
    env: {
      'OSSEIN_ROOT': meson.project_source_root(),
      'OSSEIN_OUTPUT': meson.current_build_dir(),
      'OSSEIN_VERSION': meson.project_version(),
    },
  )
endif
