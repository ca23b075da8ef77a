lib_sources += files(
  'cpu.c',
  'env.c',
  'names.c',
  'os_thread.c',
  'report.c',
  'sort.c',
)
