lib_sources += files(
  'arena.c',
  'buffer.c',
  'cpu.c',
  'env.c',
  'names.c',
  'number.c',
  'os/posix/file.c',
  'os/posix/replace.c',
  'os/posix/stream.c',
  'os/posix/thread.c',
  'report.c',
  'sort.c',
)
