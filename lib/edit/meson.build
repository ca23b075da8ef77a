lib_sources += files(
  'optimise.c',
)
