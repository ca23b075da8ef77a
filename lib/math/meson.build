runtime_sources += files(
  'box.c',
  'matrix.c',
  'rotation.c',
  'spline.c',
  'transform.c',
  'trig.c',
)
