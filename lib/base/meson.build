runtime_sources += files(
  'arena.c',
  'buffer.c',
  'cpu.c',
  'env.c',
  'lines.c',
  'names.c',
  'nearest.c',
  'number.c',
  'report.c',
  'sort.c',
)

lib_sources += files(
  'pattern.c',
)
subdir('os')
