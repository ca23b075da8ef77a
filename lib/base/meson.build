lib_sources += files(
  'buffer.c',
  'cpu.c',
  'env.c',
  'names.c',
  'number.c',
  'os_file.c',
  'os_stream.c',
  'os_thread.c',
  'report.c',
  'sort.c',
)
