lib_sources += files(
  'clip.c',
  'clip_curves.c',
  'clip_rows.c',
  'clip_times.c',
  'commit.c',
)
