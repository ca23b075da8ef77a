xmlconverter_exe = executable(
  'ossein-xmlconverter',
  files('main.c', 'mesh_options.c'),
  dependencies: [cli_dep, ossein_static_dep],
  install: true,
)
