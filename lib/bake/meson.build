lib_sources += files(
  'clips.c',
  'commit.c',
  'curves.c',
  'instance.c',
  'key_times.c',
  'keys.c',
  'rig.c',
  'rows.c',
  'shared_keys.c',
)
