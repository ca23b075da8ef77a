runtime_sources += files(
  'arena.c',
  'buffer.c',
  'cpu.c',
  'env.c',
  'names.c',
  'report.c',
  'sort.c',
  'text/lines.c',
  'text/nearest.c',
  'text/number.c',
)

lib_sources += files('text/pattern.c')
subdir('os')
