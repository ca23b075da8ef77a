if not have_exchange
  subdir_done()
endif

test(
  'exchange',
  executable(
    'test-exchange',
    '../formats/fixtures.c',
    'arm.c',
    'commands.c',
    'common.c',
    'export_files.c',
    'export_mesh.c',
    'export_motion.c',
    'import_capture.c',
    'import_collada.c',
    'import_files.c',
    'import_gltf_keys.c',
    'import_gltf_rig.c',
    'player.c',
    'reader.c',
    'writer.c',
    c_args: '-DTEST_EXCHANGE="@0@"'.format(exchange_exe.full_path()),
    dependencies: [command_test_dep, ossein_exchange_static_dep],
  ),
  depends: [ossein_exe, exchange_exe],
  timeout: 300,
)
