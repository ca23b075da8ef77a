# CI follows the tutorial's own commands. This target is for editors and linters.
gl_dep = dependency('gl', required: false, include_type: 'system')
if have_exchange and viewer_found and gl_dep.found()
  executable(
    'window',
    'window.c',
    dependencies: [ossein_exchange_dep, dependency('glfw3', include_type: 'system'), gl_dep],
    build_by_default: false,
  )
endif
