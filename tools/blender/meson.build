# The Blender add-on, as the zip that Blender installs. Meson itself runs on Python.
if have_exchange
  addon_sources = files(
    'io_ossein/__init__.py',
    'io_ossein/character.py',
    'io_ossein/clips.py',
    'io_ossein/command.py',
    'io_ossein/exporter.py',
    'io_ossein/gltf.py',
    'io_ossein/importer.py',
    'io_ossein/preferences.py',
  )
  custom_target(
    output: 'io_ossein.zip',
    command: [
      find_program('python3'),
      ['-m', 'zipfile', '--create', '@OUTPUT@', meson.current_source_dir() / 'io_ossein'],
    ],
    depend_files: addon_sources,
    install: true,
    install_dir: get_option('datadir') / 'ossein',
  )
endif
