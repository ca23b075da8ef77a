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
  'os/posix/file.c',
  'os/posix/replace.c',
  'os/posix/stream.c',
  'os/posix/thread.c',
  'pattern.c',
)
