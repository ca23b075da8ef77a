if not have_exchange
  subdir_done()
endif

test(
  'exchange',
  executable(
    'test-exchange',
    '../formats/fixtures.c',
    'arm.c',
    'assimp/samples.c',
    'bvh/import.c',
    'collada/import.c',
    'commands.c',
    'common.c',
    'fbx/fixture.c',
    'fbx/meshes.c',
    'fbx/motion.c',
    'gltf/export/files.c',
    'gltf/export/materials.c',
    'gltf/export/mesh.c',
    'gltf/export/motion.c',
    'gltf/import/forms.c',
    'gltf/player.c',
    'gltf/reader.c',
    'gltf/writer.c',
    'import_files.c',
    'scene/keys.c',
    'scene/rig.c',
    c_args: [
      '-DTEST_EXCHANGE="@0@"'.format(exchange_exe.full_path()),
      '-DTEST_HAS_ASSIMP=@0@'.format(have_assimp.to_int()),
    ],
    dependencies: [command_test_dep, ossein_exchange_static_dep],
  ),
  depends: [ossein_exe, exchange_exe],
  timeout: 300,
)

test(
  'imported-materials',
  executable(
    'test-imported-materials',
    'material/import.c',
    dependencies: [command_test_dep, ossein_exchange_static_dep],
  ),
  depends: [ossein_exe, exchange_exe],
)

test(
  'images',
  executable('test-images', 'image/decode.c', dependencies: [test_dep, ossein_exchange_static_dep]),
)
