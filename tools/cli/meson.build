subdir('common')

# Linked statically, because exporters and scripts start it once for each file.
ossein_exe = executable(
  'ossein',
  files(
    'bench.c',
    'bench_mesh.c',
    'bench_skeleton.c',
    'clip.c',
    'convert.c',
    'deform.c',
    'diff.c',
    'editing.c',
    'info.c',
    'info_mesh.c',
    'info_skeleton.c',
    'main.c',
    'merge.c',
    'pose.c',
    'reduce.c',
    'retarget.c',
    'rig.c',
    'skin.c',
    'transform.c',
    'validate.c',
    'view.c',
  ),
  dependencies: [cli_dep, ossein_static_dep],
  install: true,
)
