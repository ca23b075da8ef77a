subdir('common')

# Linked statically, because exporters and scripts start it once for each file.
ossein_exe = executable(
  'ossein',
  files(
    'main.c',
    'view.c',
  ),
  dependencies: [cli_dep, ossein_static_dep],
  install: true,
)
